package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// denied reports whether the words of a phrase deny it: "no drug", "none of them", "but not by aspirin".
func (x *extractor) denied(u int32) bool {
	nouns, before := x.lists.DenyingNouns, x.lists.DenyingBefore
	switch {
	case x.Label[u] == "conj_negcc" || x.Label[u] == "conj_nor" || nouns.Has(x.Lower[u]),
		x.has(u, "amod", "little") && x.Child(u, "det") < 0,
		x.Label[u] == "prep_of" && nouns.Has(x.Lower[x.Head[u]]):
		return true
	}
	if n := x.Child(u, "neg"); n >= 0 && n < u && (x.Child(u, "cop") < 0 || x.Lower[n] == "no") {
		return true
	}
	// Parsers hang "not" in many places, so the words before the phrase count too.
	first, _ := x.core(u)
	i := first - 1
	for i >= 0 && !before.Has(x.Lower[i]) && (x.Tag[i] == corpus.Determiner || x.Label[i] == "case") {
		if i--; i >= 0 && x.Lower[i] == "instead" {
			return true
		}
	}
	if i < 0 || !before.Has(x.Lower[i]) {
		return false
	}
	if x.Lower[i] == "than" {
		return i > 0 && (x.Lower[i-1] == "rather" || x.Lower[i-1] == "other")
	}
	// In "is not a drug", the clause has the denial already.
	return x.Label[i] != "neg" || !x.predicate(x.Head[i]) || x.opensDeniedPhrase(i, x.Head[i])
}

// rejects reports whether v is a verb such as "refute" or "rule out".
func (x *extractor) rejects(v int32) bool {
	return x.isVerb(v, x.lists.RejectingVerbs) || x.verbal(v) && x.verbKey(v) == "rule" && x.has(v, "prt", "out")
}

// rejected reports whether the sentence turns down the idea or event n: "rule out n", "argue against n",
// "contrary to n", "n is false".
func (x *extractor) rejected(n int32) bool {
	switch h := x.Head[n]; x.Label[n] {
	case "dobj", "nsubjpass":
		return x.rejects(h)
	case "prep_against":
		return x.is(h, x.lists.Arguing)
	case "prep_to", "prep_contrary_to":
		first, _ := x.core(n)
		return slices.Contains(x.Lower[max(0, first-3):first], "contrary")
	case "nsubj":
		return x.is(h, x.lists.FailingAdjectives)
	}
	return false
}

// nounStatus says whether the sentence takes what a noun names as real: the inhibition in "inhibition of Y
// by X", the evidence in "evidence that".
func (x *extractor) nounStatus(n int32) Status {
	h, lists := x.Head[n], x.lists
	underNoun := x.noun(h) && x.prepositional(n)
	switch {
	case x.denied(n) || x.rejected(n) || x.Label[n] == "prep_without" || strings.Contains(x.Label[n], "absence"):
		return Status{Negated: true}
	case h < 0:
		return Status{}
	case x.conjunct(n):
		return x.nounStatus(h)
	case underNoun && x.is(h, lists.FailingNouns),
		underNoun && x.word(h) == "evidence" && x.nounStatus(h).Negated:
		return Status{Negated: true}
	case x.Label[n] == "dobj" && x.isVerb(h, lists.RemovingVerbs) && x.is(n, lists.ActingNouns):
		return Status{Negated: true} // "lost the ability to"
	case x.Label[n] == "nsubj" && x.is(h, lists.DoubtingAdjectives), x.isVerb(h, lists.TestingVerbs):
		return Status{Hedge: Possible}
	case underNoun && x.governingHedge(h) != Plain:
		return Status{Hedge: x.governingHedge(h)} // "the possibility of"
	case x.isVerb(h, lists.FindingVerbs) || x.Child(h, "expl") >= 0 || x.Label[n] == "dobj" && !x.lists.Changes(x.verbKey(h)):
		return x.status(h)
	}
	if hedge := x.surroundingHedge(n); hedge == Required || hedge == Conditional {
		return Status{Hedge: hedge}
	}
	return Status{}
}

// deniedInEnglish tells "no drug" and "nobody" from a phrase that only UD's features deny.
func (x *extractor) deniedInEnglish(u int32) bool {
	return x.lists.DenyingNouns.Has(x.Lower[u]) || x.has(u, "neg", "no") || x.has(u, "neg", "neither") || x.conjunct(u)
}
