package relations

import (
	"slices"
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
		x.Label[v] == "conj_nor" || x.Label[v] == "conj_negcc" || x.Label[v] == "prepc_without" || x.deniedAdverb(v) ||
		x.fallsShort(v) {
		return Negated
	}
	status := x.inherited(v)
	if x.childIn(v, "mark", doubtingMarkers) >= 0 || x.childIn(v, "aux", doubtingMarkers) >= 0 ||
		x.childIn(v, "advmod", doubtingAdverbs) >= 0 || x.supposed(v) ||
		x.Head[v] < 0 && x.Lower[len(x.Lower)-1] == "?" {
		return max(status, Doubtful)
	}
	return status
}

// fallsShort finds "almost activated", "too weak to activate" and "does anything but activate".
func (x *extractor) fallsShort(v int32) bool {
	// In "almost abolished" most of it was done.
	if x.childIn(v, "advmod", " almost nearly ") == v-1 && v > 0 && !x.isVerb(v, downward+removingVerbs+" double triple ") {
		return true
	}
	if v > 1 && x.Lower[v-1] == "but" && x.Lower[v-2] == "anything" {
		return true
	}
	return x.Head[v] >= 0 && x.infinitive(v) && x.childIn(x.Head[v], "advmod", " too ") >= 0
}

// supposed finds "had X activated Y", "could have activated", and the "was thought" of a belief that has been given up.
func (x *extractor) supposed(v int32) bool {
	if aux := x.childIn(v, "aux", " had "); aux >= 0 && x.Head[v] >= 0 && aux < x.either(v, "nsubj", "nsubjpass") {
		return true
	}
	if x.childIn(v, "aux", " could might ") >= 0 && x.childIn(v, "aux", " have ") >= 0 {
		return true
	}
	return x.isVerb(v, believingVerbs) && x.childIn(v, "advmod", formerAdverbs) >= 0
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

// strayPurpose reports whether the infinitive v may belong to a phrase between it and its head h, and not to the
// subject of h. In "A suppresses radicals that serve as messengers to activate Y", parsers often hang "activate"
// from "suppresses". That is trusted only where no clause or ability lies between, and where it would not
// make a cause of what takes something away, as in "A removes the signal to activate Y".
func (x *extractor) strayPurpose(v, h int32) bool {
	if !x.purpose(v) {
		return false
	}
	if x.isVerb(h, downward+removingVerbs+takingVerbs) && !x.isVerb(v, downward) {
		return true
	}
	for u := h + 1; u < v; u++ {
		if x.Tag[u] == corpus.Verb && (x.Label[u] == "vmod" || x.Label[u] == "rcmod") || abilityNouns.has(x.word(u)) {
			return true
		}
	}
	return false
}

// governs is the status that h gives to the clause that hangs from it by the label.
func (x *extractor) governs(h int32, label string) Status {
	word, above := x.word(h), x.Head[h]
	switch {
	case failingOthers.has(word) || failingNouns.has(word) || x.rejects(h) || label == "prepc_from":
		return Negated
	case doubtingNouns.has(word) || doubtingOthers.has(word) || x.isVerb(h, doubtingVerbs):
		return max(Doubtful, x.status(h))
	case !x.noun(h) || x.Child(h, "cop") >= 0:
		if s := x.either(h, "nsubj", "dobj"); label == "ccomp" && s >= 0 && (x.denied(s) || x.Lower[s] == "few") {
			return Negated // "no study shows that"
		}
		return x.status(h)
	case x.denied(h) || x.isVerb(above, removingVerbs) || x.rejected(h):
		return Negated
	case x.isVerb(above, testingVerbs):
		return Doubtful
	case above >= 0 && x.Label[h] == "dobj" && !x.isVerb(above, changing):
		return x.status(above) // "does not have the ability to"
	}
	return Asserted
}

// rejects reports whether v is a verb such as "refute" or "rule out".
func (x *extractor) rejects(v int32) bool {
	return x.isVerb(v, failingVerbs) || x.isVerb(v, " rule ") && x.childIn(v, "prt", " out ") >= 0
}

// rejected reports whether the sentence turns down the idea or event n: "rule out n", "argue against n",
// "contrary to n", "n is false".
func (x *extractor) rejected(n int32) bool {
	switch h := x.Head[n]; x.Label[n] {
	case "dobj", "nsubjpass":
		return x.rejects(h)
	case "prep_against":
		return x.isVerb(h, " argue speak ") || x.word(h) == "evidence"
	case "prep_to", "prep_contrary_to":
		first, _ := x.core(n)
		return slices.Contains(x.Lower[max(0, first-3):first], "contrary")
	case "nsubj":
		return failingOthers.has(x.word(h))
	}
	return false
}

// eventStatus is status for a noun such as "inhibition".
func (x *extractor) eventStatus(n int32) Status {
	h := x.Head[n]
	switch {
	case x.denied(n) || x.rejected(n) || x.Label[n] == "prep_without" || strings.Contains(x.Label[n], "absence"):
		return Negated
	case h < 0:
		return Asserted
	case x.conjunct(n):
		return x.eventStatus(h)
	case x.noun(h) && strings.HasPrefix(x.Label[n], "prep_") &&
		(failingNouns.has(x.word(h)) || x.word(h) == "evidence" && x.eventStatus(h) == Negated):
		return Negated
	case x.Label[n] == "nsubj" && doubtingOthers.has(x.word(h)):
		return Doubtful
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
