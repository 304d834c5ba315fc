package induce

import (
	"strings"
	"unicode"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
)

// A lexicon holds what the text says of each word before any sampling.
type lexicon struct {
	Words      []string                   `json:"words"`
	Labels     []string                   `json:"labels"`
	TraitNames []string                   `json:"trait_names"`
	Traits     [][grammar.NumTraits]int32 `json:"traits"` // by word
}

func newLexicon(c *corpus.Corpus) lexicon {
	tags := make([][corpus.NumTags]int32, c.Words.Len())
	for u, w := range c.Word {
		tags[w][c.Tag[u]]++
	}
	names := corpus.NewVocabulary(nil)
	l := lexicon{Words: c.Words.Names(), Labels: c.Labels.Names(), Traits: make([][grammar.NumTraits]int32, len(tags))}
	for w, counts := range tags {
		usual := 0
		for tag, n := range counts {
			if n > counts[usual] {
				usual = tag
			}
		}
		for i, name := range traitsOf(c.Words.Name(int32(w)), c.Spelling[w], corpus.Tag(usual)) {
			l.Traits[w][i] = names.Add(name)
		}
	}
	l.TraitNames = names.Names()
	return l
}

// isVerb reports whether a word is usually a verb.
func (l *lexicon) isVerb(word int32) bool {
	return l.TraitNames[l.Traits[word][0]] == tagTrait(corpus.Verb)
}

func tagTrait(tag corpus.Tag) string { return "tag " + tag.String() }

// traitsOf names a word's part of speech, shape and affix.
func traitsOf(word, spelling string, tag corpus.Tag) [grammar.NumTraits]string {
	const affixLength = 3
	word, _, _ = strings.Cut(word, "/")
	shape, letters := shapeOf(spelling), []rune(word)
	// Words show their kind at the end, and symbols such as IL-2 or CD4 at the start.
	affix := "-" + string(letters[max(0, len(letters)-affixLength):])
	if shape == "symbol" {
		affix = string(letters[:min(len(letters), 2)]) + "-"
	}
	return [...]string{tagTrait(tag), "shape " + shape, "affix " + affix}
}

func shapeOf(spelling string) string {
	var upper, lower, digits, tail int
	for _, r := range spelling {
		tail++
		switch {
		case unicode.IsUpper(r):
			upper, tail = upper+1, 0
		case unicode.IsLetter(r):
			lower++
		case unicode.IsDigit(r):
			digits, tail = digits+1, 0
		default:
			tail = 0
		}
	}
	switch hyphen := strings.Contains(spelling, "-"); {
	case upper+lower == 0:
		return "number"
	case hyphen && tail > 5:
		return "compound"
	case upper+digits > 0 || hyphen || tail < 3:
		return "symbol"
	}
	return "plain"
}
