package relations

import "strings"

// The rules here keep the words of a verb group that a triple would overstate its sentence without.

// lead returns what stands before the verb in the predicate of v: "will", "help", "will help" or nothing.
func (x *extractor) lead(v int32) string {
	var words []string
	if x.future(v) {
		words = append(words, "will")
	}
	for x.sharesAuxiliaries(v) {
		v = x.Head[v]
	}
	if x.continues(v) && x.isVerb(x.Head[v], x.lists.Aiding) {
		words = append(words, "help")
	}
	return strings.Join(words, " ")
}

// future reports whether v has "will", or takes its tense from a verb that does.
func (x *extractor) future(v int32) bool {
	for x.childIn(v, "aux", x.lists.FutureModals) < 0 {
		borrowsTense := x.sharesAuxiliaries(v) || !x.finite(v) && !x.describesNoun(v) && x.predicate(x.Head[v])
		if !borrowsTense {
			return false
		}
		v = x.Head[v]
	}
	return true
}

// adverbs spells the adverbs in the verb groups of a clause: "usually", "only partly". Of those before a verb that
// it is joined to, it shares the ones that say how often.
func (x *extractor) adverbs(c *clause) []string {
	var adverbs []string
	for v, joined := c.head, false; ; v = x.Head[v] {
		for u := range x.children(v) {
			isAdverb := x.Label[u] == "advmod" && x.inVerbGroup(u, v) && !x.connective(u) && !x.inComplement(u, c)
			if isAdverb && (!joined || x.is(u, x.lists.Frequencies)) {
				adverbs = append(adverbs, x.furtherPhrase(u))
			}
		}
		if x.sharesAuxiliaries(v) {
			joined = true
		} else if !x.continues(v) {
			return adverbs
		}
	}
}

// inComplement finds an adverb after a copula that the object or the predicate already shows: "very" in "is very
// safe", and "more" in "is more useful for".
func (x *extractor) inComplement(u int32, c *clause) bool {
	v := c.head
	copula := x.copula(v)
	if x.Head[u] != v || copula < 0 || u <= copula {
		return false
	}
	isInAdjectivePhrase := c.object == v && !x.noun(v) && x.insidePredicate(u, v)
	return isInAdjectivePhrase || x.is(u, x.lists.Degrees)
}
