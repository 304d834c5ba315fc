package relations

import (
	"slices"

	"semparse/internal/fragments/corpus"
)

// further returns the dependents that say more about a clause: where, when, how, why, and what was said.
// Those after the verb come first.
func (x *extractor) further(c *clause) []int32 {
	var after, before []int32
	add := func(v int32, keep func(u int32) bool) {
		for u := range x.children(v) {
			switch {
			case u == c.object, !keep(u), !x.adds(u, v):
			case c.object == v && x.insidePredicate(u, v):
			case u > c.head:
				after = append(after, u)
			default:
				before = append(before, u)
			}
		}
	}
	v := c.head
	add(v, func(int32) bool { return true })
	if next := x.joinedVerb(v); next >= 0 {
		add(next, func(u int32) bool { return u > next })
	}
	// In "In 1990, he came and tried to stay", the year holds for each verb.
	for x.continues(v) || x.joinedPredicate(v) {
		below, chained := v, x.continues(v)
		v = x.Head[v]
		add(v, func(u int32) bool { return u != below && (chained || u < x.ownSubject(v)) })
	}
	for _, u := range [...]int32{x.sharedOpening(v), x.subjectCondition(v)} {
		if u >= 0 {
			before = append(before, u)
		}
	}
	if x.concernsHead(c.head) {
		after = append(after, x.Head[c.head])
	}
	if clause := x.trailingClause(c); clause >= 0 {
		after = slices.Insert(after, 0, clause)
	}
	return slices.Concat(after, before)
}

// joinedPredicate finds "stayed" in "he came and stayed", which has no subject of its own.
func (x *extractor) joinedPredicate(v int32) bool {
	return x.conjunct(v) && x.predicate(x.Head[v]) && x.ownSubject(v) < 0
}

// concernsHead finds a clause whose further phrase is above it in the tree: the town of "the town where
// he lives", and the statement of "It works, he says".
func (x *extractor) concernsHead(v int32) bool {
	h := x.Head[v]
	switch x.Label[v] {
	case "rcmod":
		return x.placedInHead(v) && !x.predicate(h)
	case "parataxis":
		return x.isComment(v) && x.predicate(h)
	}
	return false
}

// placedInHead finds a relative clause that opens with "where" or "in which".
func (x *extractor) placedInHead(v int32) bool {
	return x.opensWith(v, x.lists.RelativeAdverbs) || x.has(v, "prep_in", "which") && x.Child(v, "prep_in") < v
}

// trailingClause returns a clause that narrows a lone object down, and is too long to be part of it:
// "(a phenomenon) that has to be tackled by all". It returns -1 if there is none.
func (x *extractor) trailingClause(c *clause) int32 {
	if len(c.objects) != 1 || c.objects[0].antecedent || c.Form == Passive && !c.Passive {
		return -1
	}
	u := c.objects[0].node
	clause := x.narrowingClause(u)
	if clause < 0 || x.takesIn(u, clause) {
		return -1
	}
	// To have read a book on birds that sing is to have read a book on birds. Not so for "the books", or under "not".
	n := x.Head[clause]
	isParticular := !x.proper(n) && x.has(n, "det", "the")
	needsClause := x.bare(n) || c.Negated || isParticular
	if !needsClause {
		return -1
	}
	return clause
}

// adds reports whether the dependent u of the predicate v is a further phrase.
func (x *extractor) adds(u, v int32) bool {
	first, _ := x.span(u)
	isCitation := x.Lower[first] == "["
	isAside := isCitation || x.connective(u) || x.bracketed(u)
	if !x.Kept[u] || isAside || x.digresses(u, v) {
		return false
	}
	switch x.Label[u] {
	case "iobj", "dobj", "agent", "tmod", "npadvmod", "xcomp", "acomp", "attr":
		return !x.lists.RelativePronouns.Has(x.Lower[u])
	case "ccomp":
		return !x.runsOn(u)
	case "advcl":
		return x.qualifies(u)
	case "advmod":
		return !x.inVerbGroup(u, v) && !x.lists.RelativeAdverbs.Has(x.Lower[u]) && !x.lists.TimeMarkers.Has(x.Lower[u])
	}
	isPhrase := x.prepositional(u) || x.gerundive(u)
	isLooseExample := example(x.Label[u]) && x.setOff(u)
	return isPhrase && !isLooseExample && !x.lists.RelativePronouns.Has(x.Lower[u])
}

// digresses finds a long phrase that stands apart from its clause, after a comma or before the subject. Such
// a phrase is more about the sentence than about one fact. A complement, a condition or an opening scene always counts.
func (x *extractor) digresses(u, v int32) bool {
	const longestAfter, longestBefore = 5, 10
	first, end := x.span(u)
	isLong := end-first > longestBefore
	if u > v {
		isLong = x.setOff(u) && end-first > longestAfter
	}
	isComplement := x.Label[u] == "ccomp" || x.Label[u] == "xcomp" && x.infinitive(u) || x.completesPassive(u)
	limits := x.isCondition(u) || x.setsTime(u) || u < v && x.setsScene(u)
	return isLong && !isComplement && !limits
}

// qualifies tells a clause that limits its head, as a condition or a purpose does, from one that is a
// statement beside it: "although it is cheap", ", thereby saving time".
func (x *extractor) qualifies(u int32) bool {
	if x.isCondition(u) || x.setsTime(u) {
		return true
	}
	return u > x.Head[u] && (!x.setOff(u) || x.completesPassive(u))
}

// completesPassive finds "to jump" in "is trained, from the start, to jump".
func (x *extractor) completesPassive(u int32) bool { return x.infinitive(u) && x.passive(x.Head[u]) }

// connective finds "however" and "for example".
func (x *extractor) connective(u int32) bool {
	first, end := x.span(u)
	return x.lists.Connectives.Has(x.Lower[u]) && end-first <= 2
}

// inVerbGroup finds the adverb of "has often been seen".
func (x *extractor) inVerbGroup(u, v int32) bool {
	if u > v {
		return false
	}
	if subject := x.ownSubject(v); subject >= 0 && subject < v {
		return u > subject
	}
	return u == v-1
}

// insidePredicate reports whether u is part of the phrase after a copula, and not of the clause around it.
func (x *extractor) insidePredicate(u, v int32) bool {
	if x.Tag[v] == corpus.Adjective && u > v {
		return false
	}
	belongsToClause := x.setOff(u) || x.hungFromCopula(u) || x.labelled(u, "advcl", "ccomp")
	return u > x.copula(v) && !belongsToClause
}

// hungFromCopula reports whether the parser hung u's phrase from "is", before the predicate took its place.
func (x *extractor) hungFromCopula(u int32) bool {
	if own := x.Child(u, "case"); own >= 0 && x.s.Tokens[u].Head-1 == int(own) {
		u = own
	}
	h := x.s.Tokens[u].Head - 1
	return h >= 0 && x.Label[h] == "cop"
}

// completesObject finds "to divide" in "induces cells to divide", which does not induce cells, and "larger"
// in "makes them larger".
func (x *extractor) completesObject(u int32, c *clause) bool {
	if c.object < 0 || x.Label[c.object] != "dobj" || u < c.object {
		return false
	}
	describesObject := !x.predicate(u) && x.labelled(u, "xcomp", "acomp")
	return x.controller(u) == c.object || describesObject
}

// phrasesOf spells the further phrases of the predicate v.
func (x *extractor) phrasesOf(nodes []int32, v int32) []string {
	var phrases []string
	for _, u := range nodes {
		var phrase string
		if u == x.Head[v] {
			phrase = x.phraseAround(v)
		} else {
			phrase = x.furtherPhrase(u)
		}
		if phrase != "" {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

func (x *extractor) furtherPhrase(u int32) string {
	m := &x.memo[u]
	if m.further == "" {
		if x.predicate(u) {
			x.includeClause(u)
		} else {
			x.include(u, wholePhrase)
			if clause := x.narrowingClause(u); clause >= 0 {
				x.includeClause(clause)
			}
		}
		m.further = x.spell(x.takeIncluded())
	}
	return m.further
}

// phraseAround spells the phrase or the clause that v hangs from, without v.
func (x *extractor) phraseAround(v int32) string {
	if h := x.Head[v]; x.predicate(h) {
		x.includeClause(h)
	} else {
		x.include(h, oneMember)
	}
	first, end := x.span(v)
	clear(x.included[first:end])
	return x.spell(x.takeIncluded())
}

// wording returns the predicate in the sentence's own words, from the first verb of its chain to the
// preposition of its object: "may not have tried to bind to".
func (x *extractor) wording(c *clause) string {
	v := c.head
	x.includeVerbGroup(v, c.object != v)
	if c.object >= 0 {
		x.includePreposition(c.object)
	}
	for {
		h := x.Head[v]
		if x.continues(v) {
			x.includeVerbGroup(h, true)
		} else if x.sharesAuxiliaries(v) {
			x.includeAuxiliaries(h, v)
		} else {
			break
		}
		v = h
	}
	return x.spell(x.takeIncluded())
}

// includeVerbGroup marks what goes with the predicate v and, if asked, v itself.
func (x *extractor) includeVerbGroup(v int32, itself bool) {
	x.included[v] = itself
	for u := range x.children(v) {
		isAdverb := x.Label[u] == "advmod" && x.inVerbGroup(u, v) && !x.connective(u)
		switch {
		case x.auxiliary(u), x.Label[u] == "prt",
			x.Label[u] == "neg" && x.Lower[u] != "no",
			x.Label[u] == "mark" && x.Lower[u] == "to",
			isAdverb && (itself || u < x.copula(v)):
			x.includeClause(u)
		}
	}
}

// includeAuxiliaries marks the auxiliaries of h that its conjunct v shares.
func (x *extractor) includeAuxiliaries(h, v int32) {
	for u := range x.children(h) {
		switch x.Label[u] {
		case "aux", "neg":
			x.included[u] = true
		case "auxpass", "cop":
			x.included[u] = x.passive(v) || !x.verbal(v)
		}
	}
}

func (x *extractor) includePreposition(u int32) {
	for v := range x.children(u) {
		if v < u && (x.Label[v] == "case" || x.Label[v] == "mwe" && !x.Kept[v]) {
			x.included[v] = true
		}
	}
}
