package relations

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// The rules here put a whole sentence in doubt. See doubts.go.

// notProse reports whether the sentence is a piece of a list, a table or a formula, or runs on from a heading.
func (x *extractor) notProse() bool {
	n := len(x.Lower)
	if x.unfinished() || x.numberedHeading() || x.inCapitals() || x.opensWithHeading() {
		return true
	}
	words := 0
	for i := range int32(n) {
		if x.Tag[i] != corpus.Number && x.Tag[i] != corpus.Other {
			words++
		}
		isLaterBullet := i > 0 && x.Lower[i] == "•"
		if x.opensSentenceMidway(i) || isLaterBullet || x.ofFormula(i) || x.gluedByDash(i) {
			return true
		}
	}
	return 2*words < n
}

// inCapitals finds a heading such as "TECHNICAL NOTES".
func (x *extractor) inCapitals() bool {
	hasSmall := func(t conllu.Token) bool { return strings.ContainsFunc(t.Form, unicode.IsLower) }
	hasCapital := func(t conllu.Token) bool { return strings.ContainsFunc(t.Form, unicode.IsUpper) }
	return !slices.ContainsFunc(x.s.Tokens, hasSmall) && slices.ContainsFunc(x.s.Tokens, hasCapital)
}

// opensWithHeading finds "Introduction Offshore turbines are old".
func (x *extractor) opensWithHeading() bool {
	return len(x.Lower) > 1 && x.lists.Headings.Has(x.Lower[0]) && x.personalName(1)
}

// numberedHeading finds the number of a section that a parser took for a count: "2.3 Rotors Rotors have blades".
func (x *extractor) numberedHeading() bool {
	if len(x.Lower) < 2 || x.Tag[0] != corpus.Number || !strings.Contains(strings.Trim(x.Lower[0], "."), ".") {
		return false
	}
	next, _ := utf8.DecodeRuneInString(x.s.Tokens[1].Form)
	return modifier(x.Label[0]) && unicode.IsUpper(next)
}

func (x *extractor) ofFormula(i int32) bool {
	return strings.Trim(x.Lower[i], "=<>≤≥") == "" || strings.HasSuffix(x.Lower[i], "′")
}

// gluedByDash finds two words that were left as one token: "trot—the".
func (x *extractor) gluedByDash(i int32) bool {
	return x.Tag[i] != corpus.Punctuation && strings.Contains(x.Lower[i], "—")
}

// broken reports whether some part of the tree is not English. The parser has then given that part's words
// to another.
func (x *extractor) broken() bool {
	for u := range int32(len(x.Head)) {
		if !x.Kept[u] {
			continue
		}
		isStrayVerb := x.predicate(u) && (x.orphaned(u) || x.unjoined(u))
		if x.straySubject(u) || isStrayVerb {
			return true
		}
	}
	return false
}

// straySubject finds a subject that does not fit its verb, or that has no verb.
func (x *extractor) straySubject(u int32) bool {
	h := x.Head[u]
	if h < 0 || x.ownSubject(h) != u {
		return false
	}
	// In a short sentence with a subject and an object, a tag is more likely wrong than the tree.
	isSimple := len(x.Lower) <= shortSentence && x.Child(h, "dobj") >= 0
	lacksVerb := !x.predicate(h) && !x.labelled(h, "ccomp", "advcl")
	return lacksVerb || x.disagrees(u, h) && !isSimple
}

// disagrees finds "Leg yield to the rail", where a noun was taken for a verb of the wrong number.
func (x *extractor) disagrees(subject, v int32) bool {
	if x.Label[v] == "rcmod" && x.lists.RelativePronouns.Has(x.Lower[subject]) {
		subject = x.Head[v]
	}
	isList := x.either(subject, "conj_and", "conj_or") >= 0 || x.conjunct(subject)
	isCollection := x.Child(subject, "prep_of") >= 0 && x.is(subject, x.lists.Collectives)
	if isList || isCollection || x.Child(subject, "num") >= 0 || x.Child(v, "expl") >= 0 {
		return false
	}
	switch number, verb := x.s.Tokens[subject].XPOS, x.tensed(v).XPOS; {
	case number == "NN" && !x.is(subject, x.lists.Collectives):
		return verb == "VBP" || verb == "VB" && x.Head[v] < 0
	case number == "NNS":
		return verb == "VBZ"
	}
	return false
}

// lacksTense finds a main clause with a subject and only a participle, as in the heading "Horse jumping fences".
func (x *extractor) lacksTense(v int32) bool {
	tag := x.tensed(v).XPOS
	if x.Label[v] == "ccomp" || x.gerundive(v) {
		return false
	}
	// With an object, a participle is more likely a past tense that the tagger mistook.
	lacksObject := x.verbal(v) && x.Child(v, "dobj") < 0
	isPastParticiple := tag == "VBN" && (lacksObject || x.has(v, "neg", "not"))
	isMainInfinitive := x.Head[v] < 0 && x.infinitive(v)
	return tag == "VBG" || isPastParticiple || isMainInfinitive
}

// orphaned finds a verb with a tense and no subject.
func (x *extractor) orphaned(v int32) bool {
	tag := x.tensed(v).XPOS
	hasTense := tag == "VBZ" || tag == "VBP" || tag == "MD"
	return hasTense && len(x.subjects(v)) == 0 && !x.labelled(v, "advcl", "dobj")
}

// unjoined finds a conjunct with no conjunction or comma before it: "are graded" in "they set up fences and
// the riders are graded", where the riders were joined to the fences.
func (x *extractor) unjoined(v int32) bool {
	first, _ := x.span(v)
	return x.conjunct(v) && x.ownSubject(v) < 0 && first > 0 && x.endsPhrase(first-1) && x.Label[first] != "cc"
}

func (x *extractor) endsPhrase(i int32) bool {
	return x.noun(i) || x.Tag[i] == corpus.Number || x.Lower[i] == ")"
}

// unfinished finds a sentence that has lost its start or its end. A short one may be whole with no stop, if
// it has a verb.
func (x *extractor) unfinished() bool {
	if x.lacksStop() {
		root := slices.Index(x.Label, "root")
		return len(x.Lower) > longestUnfinished || root >= 0 && !x.wholeWithoutStop(int32(root))
	}
	startsSmall := !strings.ContainsFunc(x.s.Tokens[0].Form, func(r rune) bool { return !unicode.IsLower(r) })
	return x.hasText && startsSmall || x.endsInAbbreviation()
}

// wholeWithoutStop tells a short statement from a heading, "Lessons learned from Spain", and from a line
// that breaks off: "This is the normal".
func (x *extractor) wholeWithoutStop(root int32) bool {
	mayBeParticiple := x.verbal(root) && strings.HasSuffix(x.tensed(root).Form, "ed") && x.Child(root, "dobj") < 0
	return x.predicate(root) && !mayBeParticiple && (x.Tag[root] != corpus.Adjective || x.Child(root, "det") < 0)
}

// endsInAbbreviation finds a sentence that was cut at the stop of "approx.".
func (x *extractor) endsInAbbreviation() bool {
	last := len(x.Lower) - 1
	if last > 0 && x.Lower[last] == "." {
		last--
	}
	return x.lists.OpenAbbreviations.Has(strings.TrimSuffix(x.Lower[last], "."))
}

// lacksStop reports whether the sentence's text ends in a word or a comma.
func (x *extractor) lacksStop() bool {
	last := len(x.Lower) - 1
	return x.hasText && (x.Tag[last] != corpus.Punctuation || x.Lower[last] == ",")
}

// opensSentenceMidway finds "The" in "2.3 Rotor design The rotor has three blades".
func (x *extractor) opensSentenceMidway(i int32) bool {
	form := x.s.Tokens[i].Form
	first, size := utf8.DecodeRuneInString(form)
	isCapitalized := unicode.IsUpper(first) && size < len(form) && form[size:] == x.Lower[i][min(size, len(x.Lower[i])):]
	if i == 0 || !isCapitalized {
		return false
	}
	isFunctionWord := x.tagged(i, corpus.Determiner, corpus.Pronoun, corpus.Adposition, corpus.Adverb, corpus.Number) || x.Label[i] == "prep"
	isAdjectiveAfterHeading := x.Tag[i] == corpus.Adjective && i == 1 && x.Tag[0] == corpus.Noun
	mayFollowHeading := !x.tagged(i-1, corpus.Punctuation, corpus.Adposition) && !x.verbal(i-1) && (i > 1 || x.noun(0))
	return (isFunctionWord || isAdjectiveAfterHeading) && mayFollowHeading
}
