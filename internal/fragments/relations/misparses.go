package relations

import (
	"slices"
	"strings"
	"unicode"

	"semparse/internal/fragments/corpus"
)

// Parsers err on headings, lists, formulas and long sentences. A tree with a shape that English does not
// have is no evidence, so each rule here gives up a clause or a phrase.

// misparsed reports whether the clause of v is not to be trusted.
func (x *extractor) misparsed(v int32) bool {
	if x.verbal(v) && !strings.ContainsFunc(x.Lower[v], unicode.IsLetter) {
		return true // the "=" of a formula
	}
	if subject := x.ownSubject(v); subject >= 0 {
		return x.cutOff(subject, v)
	}
	if x.conjunct(v) {
		return x.misparsed(x.Head[v]) || x.unlikeConjunct(v) || x.crossesClause(v)
	}
	if x.describesNoun(v) {
		return false
	}
	return x.predicate(x.Head[v]) && x.misparsed(x.Head[v])
}

// cutOff finds a subject that a colon or a stop parts from its verb: "Half-pass: shows the horse".
func (x *extractor) cutOff(subject, v int32) bool {
	_, end := x.span(subject)
	return end < v && (x.Lower[end] == ":" || x.Lower[end] == "." || x.Lower[end] == ";")
}

// unlikeConjunct finds a verb that is joined to one of another form, and so belongs to some other phrase:
// "testing" in "they build rotors and testing rigs".
func (x *extractor) unlikeConjunct(v int32) bool {
	own, first := x.s.Tokens[v].XPOS, x.s.Tokens[x.Head[v]].XPOS
	if x.infinitive(v) {
		return x.finite(x.Head[v])
	}
	if !x.verbal(v) || x.tensed(v) != &x.s.Tokens[v] {
		return false
	}
	isPair := func(a, b string) bool { return own == a && first == b || own == b && first == a }
	isOneGerund := (own == "VBG") != (first == "VBG")
	isBareAfterTensed := own == "VB" && (first == "VBZ" || first == "VBD")
	return isOneGerund || isPair("VBZ", "VBP") || isBareAfterTensed
}

// crossesClause finds a verb that takes its subject from beyond a stop, or beyond another clause's subject.
func (x *extractor) crossesClause(v int32) bool {
	for u := x.Head[v] + 1; u < v; u++ {
		isOtherClause := x.predicate(u) && x.ownSubject(u) >= 0 && x.Label[u] != "ccomp"
		hasSameForm := x.s.Tokens[u].XPOS == x.s.Tokens[v].XPOS
		isRival := isOtherClause && hasSameForm && !x.setOff(v)
		if isRival || x.Lower[u] == ";" || x.Lower[u] == ":" {
			return true
		}
	}
	return false
}

// nameable reports whether u can head a subject or an object, as a preposition or a bracket cannot.
func (x *extractor) nameable(u int32) bool {
	tag := x.Tag[u]
	return tag != corpus.Adposition && tag != corpus.Conjunction && tag != corpus.Punctuation || x.lists.Pronouns.Has(x.Lower[u])
}

// garbled reports whether the tokens of a phrase hold part of a formula, or close a bracket that they do not open.
func (x *extractor) garbled(tokens []int32) bool {
	open := 0
	return slices.ContainsFunc(tokens, func(i int32) bool {
		switch x.Lower[i] {
		case "(", "[":
			open++
		case ")", "]":
			open--
		}
		return open < 0 || x.Lower[i] == "=" && open == 0
	})
}
