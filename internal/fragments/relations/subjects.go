package relations

import (
	"semparse/internal/fragments/corpus"
)

// subjects returns the grammatical subjects of a predicate, wherever the sentence has them.
func (x *extractor) subjects(v int32) []filler {
	m := &x.memo[v]
	if !m.hasSubjects {
		m.hasSubjects = true
		m.subjects = x.findSubjects(v)
	}
	return m.subjects
}

func (x *extractor) findSubjects(v int32) []filler {
	if s := x.ownSubject(v); s >= 0 {
		return x.resolve(s, v)
	}
	if s := x.either(v, "csubj", "csubjpass"); s >= 0 && s < v {
		return []filler{{node: s}} // "riding a horse is hard"
	}
	if there := x.Child(v, "expl"); there >= 0 {
		return []filler{{node: there}}
	}
	h := x.Head[v]
	switch {
	case h < 0:
		return nil
	case x.conjunct(v) && x.predicate(h):
		return x.subjects(h)
	case x.Label[v] != "rcmod" && x.describesNoun(v):
		return x.antecedents(x.describedNoun(v), v)
	case x.noun(h) && x.infinitive(v) && x.is(h, x.lists.ActingNouns):
		return x.owners(h)
	}
	switch c := x.controller(v); {
	case c == h:
		return x.subjects(h)
	case c >= 0:
		return x.resolve(c, h)
	}
	return nil
}

// describedNoun is the head of the participle v, but for "phosphorylation of X induced by Y", where it is
// the phosphorylation that is induced.
func (x *extractor) describedNoun(v int32) int32 {
	h := x.Head[v]
	if x.Label[h] == "prep_of" && x.Child(v, "agent") >= 0 && x.lists.Changes(x.verbKey(v)) {
		if _, event := x.lists.VerbOfEvent(x.word(x.Head[h])); event {
			return x.Head[h]
		}
	}
	return h
}

// controller says who acts in a clause v that has no subject. It returns the object of the verb above for
// "ordered him to pay", that verb itself where they share its subject, as in "promised him to pay", or -1.
func (x *extractor) controller(v int32) int32 {
	h, label := x.Head[v], x.Label[v]
	if !x.predicate(h) || x.noun(h) || x.ownSubject(v) >= 0 {
		return -1
	}
	object := x.either(h, "dobj", "iobj")
	isComplement := x.isComplement(v)
	followsObject := object >= 0 && object < v
	switch {
	case x.isBe(h), x.extraposed(h), x.hasGap(v):
		return -1
	case followsObject && isComplement && x.objectActs(h),
		followsObject && x.labelled(v, "prepc_from", "prepc_of", "prepc_into"):
		return object
	case x.prepositionalActor(v) >= 0:
		return x.prepositionalActor(v)
	case x.infinitive(v) && x.strayPurpose(v, h):
		return -1
	case isComplement, x.Tag[h] == corpus.Adjective && x.gerundive(v):
		return h
	case label == "advcl" || label == "vmod" || x.gerundive(v):
		// In "it was tested by heating it", the tester heats.
		isActiveUnderPassive := x.passive(h) && !x.passive(v) && !x.opensWith(v, x.lists.TimeMarkers)
		if isActiveUnderPassive || x.commentsOnClause(v) {
			return -1
		}
		// A purpose deep in a sentence may be anyone's, and so may a reason: "blamed him for losing".
		isDanglingPurpose := label == "advcl" && x.infinitive(v) && x.dangles(v)
		if isDanglingPurpose || label == "prepc_for" {
			return -1
		}
		return h
	}
	return -1
}

// prepositionalActor returns "firm" in "calls for the firm to pay" and "relies on the firm to pay", or -1.
func (x *extractor) prepositionalActor(v int32) int32 {
	first, _ := x.span(v)
	for u := range x.children(x.Head[v]) {
		takesActor := x.is(x.Head[v], x.lists.ActorPrepositions.Under(x.preposition(u)))
		if _, end := x.span(u); takesActor && end == first && x.infinitive(v) {
			return u
		}
	}
	return -1
}

// objectActs reports whether an infinitive after the object of h is that object's doing. So it is as a
// rule, and for "induces cells to divide"; but not for "promises" nor for "blocks the channel to stop pain".
func (x *extractor) objectActs(h int32) bool {
	if x.is(h, x.lists.SubjectControl) {
		return false
	}
	return !x.lists.Changes(x.verbKey(h)) || x.is(h, x.lists.Nonfinite.Entails)
}

// isComplement reports whether a clause with no subject completes the word above it.
func (x *extractor) isComplement(v int32) bool {
	switch x.Label[v] {
	case "xcomp", "acomp":
		return true
	case "ccomp":
		return !x.finite(v)
	case "advcl":
		return x.completes(v)
	}
	return false
}

// extraposed finds "it is hard to ride", whose "it" does nothing.
func (x *extractor) extraposed(h int32) bool {
	subject := x.ownSubject(h)
	isIt := subject >= 0 && x.Lower[subject] == "it" || x.has(h, "expl", "it")
	if !isIt {
		return false
	}
	judges := x.Child(h, "cop") >= 0 && !x.is(h, x.lists.Nonfinite.Enables)
	requires := x.passive(h) && x.governingHedge(h) == Required // "it is required to"
	return judges || requires
}

// hasGap finds "the horse is hard to ride", where the horse does not ride.
func (x *extractor) hasGap(v int32) bool {
	h := x.Head[v]
	return x.Tag[h] == corpus.Adjective && x.infinitive(v) && x.is(h, x.lists.GapAdjectives)
}

// commentsOnClause finds ", suggesting that" and ", leading to": their subject is all that went before.
func (x *extractor) commentsOnClause(v int32) bool {
	return !x.finite(v) && !x.infinitive(v) && x.is(v, x.lists.Commenting)
}

// strayPurpose reports whether the infinitive v may belong to a phrase between it and its head h, and not to the
// subject of h. In "A suppresses radicals that serve as messengers to activate Y", parsers often hang "activate"
// from "suppresses".
func (x *extractor) strayPurpose(v, h int32) bool {
	for u := h + 1; u < v; u++ {
		isDescribingVerb := x.verbal(u) && x.labelled(u, "vmod", "rcmod")
		isActingNoun := x.noun(u) && x.is(u, x.lists.ActingNouns)
		if isDescribingVerb || isActingNoun {
			return true
		}
	}
	return false
}

// owners finds X in "the ability of X", "X's ability" and "X has the ability".
func (x *extractor) owners(ability int32) []filler {
	if owner := x.either(ability, "prep_of", "poss"); owner >= 0 {
		return x.fillers(owner)
	}
	if h := x.Head[ability]; x.Label[ability] == "dobj" && x.isVerb(h, x.lists.HavingVerbs) {
		return x.subjects(h)
	}
	return nil
}

// resolve is fillers for an argument of v that may be a relative pronoun.
func (x *extractor) resolve(u, v int32) []filler {
	if x.lists.RelativePronouns.Has(x.Lower[u]) {
		for x.conjunct(v) || x.Label[v] == "xcomp" && x.Head[v] >= 0 {
			v = x.Head[v]
		}
		if x.Label[v] == "rcmod" && !x.verbal(x.Head[v]) {
			return x.antecedents(x.Head[v], v)
		}
	}
	return x.fillers(u)
}

// antecedents returns what the noun h stands for in its clause v: X in "X is a drug that" and "X, a drug that".
func (x *extractor) antecedents(h, v int32) []filler {
	if x.Child(h, "cop") >= 0 && x.either(h, "neg", "case") < 0 && (!x.plural(h) || !x.definite(h)) {
		if subjects := x.subjects(h); len(subjects) > 0 && !x.vague(subjects[0].node) {
			return subjects
		}
	}
	if x.Label[h] == "appos" && x.indefinite(h) {
		return []filler{{node: x.Head[h], Status: Status{Negated: x.denied(h)}, antecedent: true}}
	}
	var before []filler
	for _, f := range x.fillers(h) {
		if f.node < v || f.node == h {
			// What denies the noun in the clause above says nothing of this one.
			before = append(before, filler{node: f.node, antecedent: true})
		}
	}
	return before
}
