package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// The rules here put a subject or an object in doubt. See doubts.go.

// Lengths, in tokens, past which a phrase is in doubt.
const (
	longestPhrase   = 20
	longestCompound = 8
)

// mostPrepositions is the number of prepositions other than "of" past which an agent has likely swallowed
// part of its clause.
const mostPrepositions = 2

// oddSubject finds a subject that a participle heads or is joined to, that is only the sentence's opening, or that
// has a heading or a label in it, as "Pumps Figure 2" does.
func (x *extractor) oddSubject(u int32) bool {
	first, _ := x.span(u)
	isOpening := x.Tag[u] == corpus.Adverb || x.hasOpenAppositive(u)
	endsInLabel := x.Child(u, "num") > u && first < u && x.Label[u-1] == "nn" && x.plural(u-1)
	isJoinedToVerb := x.noun(u) && x.verbal(x.either(u, "conj_and", "conj_or"))
	isParticiple := x.s.Tokens[u].XPOS == "VBN"
	return x.holdsHeading(u) || isOpening || endsInLabel || isJoinedToVerb || isParticiple
}

// holdsHeading finds a common word with a capital directly after a noun: "Safety rules Workers wear helmets".
func (x *extractor) holdsHeading(u int32) bool {
	first, end := x.span(u)
	for i := first + 1; i < end; i++ {
		isCommon := x.Tag[i] == corpus.Noun || x.Tag[i] == corpus.Adjective
		followsNoun := x.Tag[i-1] == corpus.Noun && !x.personalName(i-1) && !strings.Contains(x.Lower[i-1], "-")
		if isCommon && followsNoun && x.personalName(i) {
			return true
		}
	}
	return false
}

// hasOpenAppositive finds "In short, a fee is due", where the opening was taken for the subject.
func (x *extractor) hasOpenAppositive(u int32) bool {
	next := x.Child(u, "appos")
	return next >= 0 && x.indefinite(next) && x.setOff(next) && !x.closed(next)
}

// torn reports whether words are missing from the middle of a phrase, other than an aside in commas or brackets.
func (x *extractor) torn(tokens []int32) bool {
	for i := 1; i < len(tokens); i++ {
		if gap := tokens[i-1] + 1; gap < tokens[i] && x.Tag[gap] != corpus.Punctuation && x.Label[gap] != "cc" {
			return true
		}
	}
	return false
}

// oddCompound finds nouns that ran together: too many of them, a plural or a comma after one but the
// last, or one word twice.
func (x *extractor) oddCompound(u int32) bool {
	first, end := x.core(u)
	for i := first; i < u; i++ {
		endsAPhrase := x.Tag[i] == corpus.Noun && (x.plural(i) || x.Lower[i+1] == ",")
		isRepeated := x.Tag[i] != corpus.Punctuation && slices.Contains(x.Lower[i+1:end], x.Lower[i])
		if endsAPhrase || isRepeated {
			return true
		}
	}
	return end-first > longestCompound
}

// splitCompound finds a phrase that a noun outside it touches, and so may be part of a longer one: "pitch"
// in "yaw and pitch motors".
func (x *extractor) splitCompound(u int32) bool {
	isNoun := func(i int32) bool {
		return i >= 0 && int(i) < len(x.Tag) && x.tagged(i, corpus.Noun, corpus.Name)
	}
	first, end := x.core(u)
	isMemberBeforeNoun := x.conjunct(u) && isNoun(u) && isNoun(end)
	if isMemberBeforeNoun && (x.Head[end] != u || x.conjunct(end)) {
		return true
	}
	opensWithDigits := strings.Trim(x.Lower[first], "0123456789.") == "" // "In Figure 4.2 loads are compared"
	isSubject := strings.HasPrefix(x.Label[u], "nsubj") || x.Head[u] < 0
	followsNumber := first > 0 && x.Label[first-1] == "num"
	mayContinue, mayBeContinued := isNoun(first) || opensWithDigits, isNoun(first-1) || followsNumber
	return isSubject && mayContinue && mayBeContinued
}

// sprawls finds an agent u with too many prepositions among its tokens.
func (x *extractor) sprawls(u int32, tokens []int32) bool {
	prepositions := 0
	for _, i := range tokens {
		if x.Tag[i] == corpus.Adposition && x.Lower[i] != "of" {
			prepositions++
		}
	}
	return x.Label[u] == "agent" && prepositions > mostPrepositions
}

// cutShort finds a phrase that ends in a conjunction, a preposition or a hyphen, in half of a range, or in an
// adjective that awaits its noun.
func (x *extractor) cutShort(tokens []int32) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	tag, next := x.Tag[last], x.after(last)
	endsInHyphen := tag != corpus.Punctuation && strings.HasSuffix(x.Lower[last], "-")
	leadsInList := tag == corpus.Adposition && next == ":"
	opensRange := tag == corpus.Number && next == "–"
	awaitsNoun := tag == corpus.Adjective && x.Child(last, "poss") >= 0
	return x.labelled(last, "cc", "prep") || endsInHyphen || leadsInList || opensRange || awaitsNoun
}

// headless finds "through the relaxed", whose noun went elsewhere.
func (x *extractor) headless(u int32) bool {
	return x.prepositional(u) && !x.noun(u) && x.Tag[u] != corpus.Number && x.Child(u, "det") >= 0
}

// doubtfulPhrase finds a phrase with no noun, two phrases run together, and a member of a list that
// is unlike the one before it.
func (x *extractor) doubtfulPhrase(u int32, a *Argument) bool {
	isTooLong := strings.Count(a.Text, " ") >= longestPhrase
	runsTogether := x.oddCompound(u) || x.splitCompound(u) || x.runsIntoNextPhrase(u)
	return x.headless(u) || a.misshapen || isTooLong || runsTogether || x.unlikeMember(u)
}

// runsIntoNextPhrase finds "the pump the valve", where no comma or bracket sets the second apart.
func (x *extractor) runsIntoNextPhrase(u int32) bool {
	next := x.Child(u, "appos")
	return next >= 0 && x.Child(next, "det") >= 0 && !x.setOff(next) && !x.bracketed(next)
}

// unlikeMember finds a member of a list that differs in kind or number from those before it: "oil" in
// "pumps, valves and oil".
func (x *extractor) unlikeMember(u int32) bool {
	if !x.conjunct(u) || x.predicate(u) || x.copula(u) >= 0 {
		return false
	}
	h, first := x.Head[u], u
	for x.conjunct(first) {
		first = x.Head[first]
	}
	if x.losesModifier(u, first) {
		return true
	}
	isBareSingular := x.Tag[u] == corpus.Noun && !x.plural(u) && x.Child(u, "det") < 0 && !x.proper(u)
	isShortPair := h == first && len(x.Lower) <= shortSentence
	differsInNumber := isBareSingular && x.plural(first) && !isShortPair
	return x.noun(u) != x.noun(h) || strings.HasPrefix(x.Lower[u], "etc") || differsInNumber
}

// losesModifier finds a bare member of a subject, which the adjective of the first member may limit too:
// "farms" in "no other barns or farms stand there".
func (x *extractor) losesModifier(u, first int32) bool {
	start, _ := x.span(u)
	isBare := start == u || start == u-1 && x.Label[start] == "cc"
	return isBare && !x.proper(u) && strings.HasPrefix(x.Label[first], "nsubj") && x.Child(first, "amod") >= 0
}
