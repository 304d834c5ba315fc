package corpus

import (
	"strings"

	"semparse/internal/conllu"
)

// A Tag is a coarse part of speech.
type Tag uint8

// The tags. Other also stands for a missing one.
const (
	Other Tag = iota
	Noun
	Name
	Verb
	Adjective
	Adverb
	Number
	Pronoun
	Determiner
	Adposition
	Conjunction
	Punctuation
	NumTags
)

func (t Tag) String() string {
	return [NumTags]string{"other", "noun", "name", "verb", "adj", "adv", "num", "pron", "det", "adp", "conj", "punct"}[t]
}

// tagOf reads the universal tag or the Penn tag, in whichever column it stands.
func tagOf(t *conllu.Token) Tag {
	if tag := namedTag(t.UPOS); tag != Other {
		return tag
	}
	if tag := namedTag(strings.ToUpper(t.UPOS)); tag != Other {
		return tag
	}
	return namedTag(t.XPOS)
}

func namedTag(name string) Tag {
	switch name {
	case "NOUN", "NN", "NNS":
		return Noun
	case "PROPN", "NNP", "NNPS":
		return Name
	case "VERB", "AUX", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD":
		return Verb
	case "ADJ", "JJ", "JJR", "JJS":
		return Adjective
	case "ADV", "RB", "RBR", "RBS", "WRB":
		return Adverb
	case "NUM", "CD":
		return Number
	case "PRON", "PRP", "PRP$", "WP", "WP$", "WDT", "EX":
		return Pronoun
	case "DET", "DT", "PDT":
		return Determiner
	case "ADP", "SCONJ", "IN", "TO":
		return Adposition
	case "CCONJ", "CONJ", "CC":
		return Conjunction
	case "PUNCT", ".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH":
		return Punctuation
	}
	return Other
}

// Participle reports whether the token is a past participle.
func Participle(t *conllu.Token) bool {
	return t.XPOS == "VBN" || t.UPOS == "VBN" ||
		conllu.Attribute(t.Feats, "VerbForm") == "Part" && conllu.Attribute(t.Feats, "Tense") == "Past"
}

// Plural reports whether the token is a plural noun. Where the file does not say, a lemma that differs
// from the form does.
func Plural(t *conllu.Token) bool {
	if t.XPOS == "NNS" || t.UPOS == "NNS" || t.XPOS == "NNPS" {
		return true
	}
	if t.UPOS != "NOUN" && t.UPOS != "PROPN" {
		return false
	}
	isInflected := HasLemma(t) && !strings.EqualFold(t.Lemma, t.Form)
	return isInflected || conllu.Attribute(t.Feats, "Number") == "Plur"
}
