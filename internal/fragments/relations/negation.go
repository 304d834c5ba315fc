package relations

import (
	"strings"

	"semparse/internal/fragments/corpus"
)

// status says whether the sentence claims the predicate v. Two negations do not make a claim.
func (x *extractor) status(v int32) Status {
	m := &x.memo[v]
	if !m.hasStatus {
		m.status, m.hasStatus = x.findStatus(v), true
	}
	return m.status
}

func (x *extractor) findStatus(v int32) Status {
	if x.Child(v, "neg") >= 0 || x.childIn(v, "advmod", denyingAdverbs) >= 0 || x.childIn(v, "cc", " nor ") >= 0 ||
		x.Label[v] == "conj_nor" || x.Label[v] == "conj_negcc" || x.Label[v] == "prepc_without" || x.deniedAdverb(v) {
		return Negated
	}
	status := x.inherited(v)
	if x.childIn(v, "mark", doubtingMarkers) >= 0 || x.childIn(v, "aux", doubtingMarkers) >= 0 ||
		x.Head[v] < 0 && x.Lower[len(x.Lower)-1] == "?" {
		return max(status, Doubtful)
	}
	return status
}

// deniedAdverb finds "no longer", and "in no case".
func (x *extractor) deniedAdverb(v int32) bool {
	for u := x.First(v); u >= 0; u = x.Next(u) {
		if (x.Label[u] == "advmod" || u < v && strings.HasPrefix(x.Label[u], "prep_")) && x.childIn(u, "neg", " no not ") >= 0 {
			return true
		}
	}
	return false
}

// inherited is the status that v has from the clause above it.
func (x *extractor) inherited(v int32) Status {
	m := &x.memo[v]
	if !m.hasInherited {
		m.inherited, m.hasInherited = x.findInherited(v), true
	}
	return m.inherited
}

func (x *extractor) findInherited(v int32) Status {
	h := x.Head[v]
	if h < 0 {
		return Asserted
	}
	switch label := x.Label[v]; {
	case x.conjunct(v):
		// "does not bind or activate" denies both; "does not bind and activates" only the first.
		status := x.status(h)
		own := x.either(v, "nsubj", "nsubjpass") >= 0 || x.either(v, "aux", "auxpass") >= 0 || label == "conj_but" ||
			label == "conj_and" && x.s.Tokens[v].XPOS != x.s.Tokens[h].XPOS
		if own && status == Negated {
			return x.inherited(h)
		}
		return status
	case label == "rcmod" || label == "vmod" && x.noun(h) && !x.infinitive(v) && x.either(v, "mark", "nsubj") < 0:
		return Asserted
	case label == "xcomp" && x.infinitive(v) && x.Tag[h] == corpus.Verb && !x.isVerb(h, claimingVerbs) && !x.purpose(v):
		return max(Doubtful, x.governs(h, label)) // "threatened to", "pledged to"
	case label == "xcomp" || label == "ccomp" || label == "acomp" || label == "vmod" || strings.HasPrefix(label, "prepc_"):
		return x.governs(h, label)
	}
	return Asserted
}

// purpose finds "binds Y to activate Z", where the clause above is whole without the infinitive.
func (x *extractor) purpose(v int32) bool {
	for u := x.First(x.Head[v]); u >= 0 && u < v; u = x.Next(u) {
		if u > x.Head[v] && x.Tag[u] == corpus.Noun && (x.Label[u] == "dobj" || strings.HasPrefix(x.Label[u], "prep_")) {
			return true
		}
	}
	return false
}

// governs is the status that h gives to the clause that hangs from it by the label.
func (x *extractor) governs(h int32, label string) Status {
	word, above := x.word(h), x.Head[h]
	switch {
	case failingOthers.has(word) || failingNouns.has(word) || x.isVerb(h, failingVerbs) || label == "prepc_from":
		return Negated
	case doubtingNouns.has(word) || x.isVerb(h, doubtingVerbs):
		return max(Doubtful, x.status(h))
	case !x.noun(h) || x.Child(h, "cop") >= 0:
		if s := x.either(h, "nsubj", "dobj"); label == "ccomp" && s >= 0 && x.denied(s) {
			return Negated // "no study shows that"
		}
		return x.status(h)
	case x.denied(h) || x.isVerb(above, removingVerbs):
		return Negated
	case x.isVerb(above, testingVerbs):
		return Doubtful
	case above >= 0 && x.Label[h] == "dobj" && !x.isVerb(above, changing):
		return x.status(above) // "does not have the ability to"
	}
	return Asserted
}

// eventStatus is status for a noun such as "inhibition".
func (x *extractor) eventStatus(n int32) Status {
	h := x.Head[n]
	switch {
	case x.denied(n) || x.Label[n] == "prep_without" || strings.Contains(x.Label[n], "absence"):
		return Negated
	case h < 0:
		return Asserted
	case x.conjunct(n):
		return x.eventStatus(h)
	case x.noun(h) && strings.HasPrefix(x.Label[n], "prep_") &&
		(failingNouns.has(x.word(h)) || x.word(h) == "evidence" && x.eventStatus(h) == Negated):
		return Negated
	case x.isVerb(h, findingVerbs) || x.Child(h, "expl") >= 0:
		return x.status(h)
	}
	return Asserted
}

// denied reports whether the words of a phrase deny it: "no drug", "none of them", "but not by aspirin".
func (x *extractor) denied(u int32) bool {
	if x.Label[u] == "conj_negcc" || x.Label[u] == "conj_nor" || denyingNouns.has(x.Lower[u]) || x.childIn(u, "amod", " little ") >= 0 && x.Child(u, "det") < 0 {
		return true
	}
	if x.Label[u] == "prep_of" && denyingNouns.has(x.Lower[x.Head[u]]) {
		return true
	}
	if n := x.Child(u, "neg"); n >= 0 && n < u && (x.Child(u, "cop") < 0 || x.Lower[n] == "no") {
		return true
	}
	// Parsers hang "not" in many places, so the words before the phrase count too.
	first, _ := x.core(u)
	i := first - 1
	for i >= 0 && !denyingBefore.has(x.Lower[i]) && (x.Tag[i] == corpus.Determiner || x.Label[i] == "case") {
		if i--; i >= 0 && x.Lower[i] == "instead" {
			return true
		}
	}
	return i >= 0 && denyingBefore.has(x.Lower[i]) && (x.Lower[i] != "than" || i > 0 && (x.Lower[i-1] == "rather" || x.Lower[i-1] == "other"))
}
