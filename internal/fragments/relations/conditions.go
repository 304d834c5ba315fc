package relations

import (
	"slices"

	"semparse/internal/fragments/corpus"
)

// The rules here find what a clause is true only under, where no "if" says so.

// setsTime finds a clause that says when its head holds: "when it rains", "as soon as it rains", "after it
// rains", "hums while it turns", "as the load increases".
func (x *extractor) setsTime(v int32) bool {
	first, _ := x.span(v)
	isEveryTime := x.everyTime(first) || x.everyTime(first-2)
	if isEveryTime && x.Head[v] >= 0 && x.ownSubject(v) >= 0 && !x.conjunct(v) {
		return true
	}
	if x.Label[v] == "rcmod" || x.Head[v] < 0 {
		return false
	}
	if x.opensWith(v, x.lists.TimeMarkers) {
		return true
	}
	if x.Label[v] != "advcl" || !x.finite(v) {
		return false
	}
	opensWithAdverb := x.Tag[first] != corpus.Adposition && x.lists.TimeMarkers.Has(x.Lower[first])
	isAsSoonAs := slices.Contains(x.Lower[max(0, first-1):min(first+2, v)], "soon") && x.has(v, "mark", "as")
	isMeanwhile := x.has(v, "mark", "while") && v > x.Head[v] && !x.setOff(v)
	isInStep := x.has(v, "mark", "as") && x.changesByItself(v)
	return opensWithAdverb || isAsSoonAs || isMeanwhile || isInStep || x.has(v, "mark", "after")
}

// everyTime reports whether "each time" or "every time" starts at the token i.
func (x *extractor) everyTime(i int32) bool {
	return i >= 0 && (x.Lower[i] == "each" || x.Lower[i] == "every") && x.after(i) == "time"
}

// followsFrom finds a clause that holds only if the one that it is joined to comes true: "pull the cord and
// the bell will ring", "only then can it dry, and the paint holds".
func (x *extractor) followsFrom(v int32) bool {
	h := x.Head[v]
	if !x.joinedClause(v) {
		return false
	}
	isOrder := x.Head[h] < 0 && x.tensed(h).XPOS == "VB" && x.ownSubject(h) < 0
	isNeed := x.handsOver(h) && x.governingHedge(h) == Required
	isOnlyThen := x.inverted(h) && x.Lower[0] == "only"
	if isOrder || isOnlyThen {
		return true
	}
	return x.future(v) && (isNeed || x.status(h).Hedge != Plain)
}

// joinedClause finds a clause with a subject of its own after "and": "the lake freezes and the ferry stops".
func (x *extractor) joinedClause(v int32) bool {
	return x.Label[v] == "conj_and" && x.ownSubject(v) >= 0 && x.predicate(x.Head[v])
}

// sharedOpening returns the phrase that opens the sentence before the clause that v is joined to, and so
// sets the scene for both: "in winter" for "in winter, the lake freezes and the ferry stops". It returns -1
// if there is none.
func (x *extractor) sharedOpening(v int32) int32 {
	if !x.joinedClause(v) || x.opening(v) >= 0 {
		return -1
	}
	return x.opening(x.Head[v])
}

// opening returns the first phrase before v's subject that says where, when or how, or -1.
func (x *extractor) opening(v int32) int32 {
	for u := range x.children(v) {
		if u < x.ownSubject(v) && x.setsScene(u) && x.adds(u, v) {
			return u
		}
	}
	return -1
}

// setsScene finds "in cold lands", "by pulling the cord" and "when it rains".
func (x *extractor) setsScene(u int32) bool {
	return x.lists.ScenePrepositions.Has(x.preposition(u)) || x.setsTime(u)
}

// subjectCondition returns "when oiled" in "the chain, when oiled, lasts a year", where it hangs from the
// subject. It returns -1 if there is none.
func (x *extractor) subjectCondition(v int32) int32 {
	subject := x.ownSubject(v)
	if subject < 0 {
		return -1
	}
	_, end := x.span(subject)
	for u := subject + 1; u < end; u++ {
		if x.predicate(u) && !x.finite(u) && x.setOff(u) && x.opensWith(u, x.lists.TimeMarkers) {
			return u
		}
	}
	return -1
}

// strayCondition finds a condition after a comma that hangs from some word under v, and may be meant for v:
// "sets the speed of the belt, assuming no slip".
func (x *extractor) strayCondition(v int32) bool {
	_, end := x.span(v)
	for u := v + 1; u < end; u++ {
		h := x.Head[u]
		hangsFromPhrase := h != v && h >= 0 && !x.finite(h)
		if hangsFromPhrase && x.conditionAfterComma(u) {
			return true
		}
	}
	return false
}

// conditionAfterComma finds ", assuming no slip".
func (x *extractor) conditionAfterComma(u int32) bool {
	first, _ := x.span(u)
	return x.predicate(u) && x.setOff(u) && x.lists.Hedges.Conditional.Has(x.Lower[first])
}

// onlyPicksOut finds a clause that says which things are meant, and may claim nothing of them: "fines people
// who litter", "the date set by the court". One about what happened, or about a named thing, does claim it.
func (x *extractor) onlyPicksOut(v int32) bool {
	n := x.Head[v]
	isNarrowing := x.narrows(v) && x.describesNoun(v) || x.trailingAdjective(v)
	if !isNarrowing || x.proper(n) || x.predicate(n) || x.Label[n] == "appos" {
		return false
	}
	if clause := x.clauseOf(n); clause >= 0 && x.past(clause) {
		return false
	}
	if x.Label[v] == "rcmod" {
		addsToOne := x.has(v, "nsubj", "which") && !x.plural(n) // writers often leave out its comma
		return !x.past(v) && !x.definite(n) && x.Child(n, "num") < 0 && !addsToOne
	}
	return x.Child(v, "agent") < 0 || x.definite(n)
}

// changesByItself finds "increases" and "becomes" where they are active and have no object.
func (x *extractor) changesByItself(v int32) bool {
	return x.intransitive(v) && (x.lists.Changes(x.verbKey(v)) || x.is(v, x.lists.LinkingVerbs))
}
