package relations

import (
	"cmp"
	"slices"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/wordlists"
)

// embedding is the status that v has from the word above it. A clause under another is hedged, unless a
// rule here knows that the text asserts it.
func (x *extractor) embedding(v int32) Status {
	h := x.Head[v]
	switch label := x.Label[v]; {
	case h < 0 && x.asked():
		return Status{Hedge: Possible}
	case h < 0:
		return Status{}
	case label == "conj_or" && !x.status(h).Negated:
		return Status{Hedge: cmp.Or(x.frame(h).Hedge, Possible)}
	case x.conjunct(v), x.runsOn(v):
		return x.besides(v, h)
	case x.describesNoun(v):
		return Status{Hedge: x.relativeHedge(v, h)}
	case label == "advcl" && !x.completes(v), x.gerundive(v) && x.lists.MannerPrepositions.Has(x.preposition(v)), label == "prepc_without",
		label == "vmod" && x.verbal(h) && !x.infinitive(v):
		return Status{Hedge: x.adverbialHedge(v, h)}
	case x.finite(v):
		return x.underFinite(v, h)
	}
	return x.underNonfinite(v, h)
}

// besides is the status of a clause that stands beside h, and so in the same frame.
func (x *extractor) besides(v, h int32) Status {
	if x.predicate(h) {
		return x.frame(h)
	}
	if !x.finite(v) {
		return Status{Hedge: Possible}
	}
	return Status{Hedge: x.surroundingHedge(h)}
}

// runsOn finds a clause that only punctuation ties to its head: "Salt is cheap; it damages roads". spaCy
// labels the first ccomp, as it does the quotation in "Salt is cheap, he says".
func (x *extractor) runsOn(v int32) bool {
	h := x.Head[v]
	if x.Child(v, "mark") >= 0 || !x.finite(v) {
		return false
	}
	switch x.Label[v] {
	case "parataxis", "dep", "list":
		return !x.isComment(h) && (x.predicate(h) || x.governingHedge(h) == Plain)
	case "ccomp":
		saturated := x.either(h, "dobj", "cop") >= 0 || x.passive(h) || x.isBe(h)
		if v > h {
			return x.setOff(v) && x.either(h, "dobj", "cop") >= 0 && !x.takesClause(h)
		}
		endsAtColon := slices.Contains(x.Lower[v:h], ":") && !x.takesClause(h)
		hasNoPlaceForIt := saturated && x.governingHedge(h) == Plain
		return slices.Contains(x.Lower[v:h], ";") || endsAtColon || hasNoPlaceForIt
	}
	return false
}

// describesNoun finds relative clauses and participles, as against the content of "the claim that it works".
func (x *extractor) describesNoun(v int32) bool {
	if x.trailingAdjective(v) {
		return true
	}
	switch x.Label[v] {
	case "rcmod":
		return !x.infinitive(v) && !x.contentClause(v)
	case "vmod":
		isWholeClause := x.either(v, "mark", "nsubj") >= 0 || x.Child(v, "nsubjpass") >= 0
		return !x.verbal(x.Head[v]) && !x.infinitive(v) && !isWholeClause
	}
	return false
}

// contentClause finds "the rumour that X bribed Y" where a parser took it for a relative clause: no place
// in it is left for the noun, or the noun is one that takes such a clause.
func (x *extractor) contentClause(v int32) bool {
	if subject := x.ownSubject(v); subject < 0 || x.lists.RelativePronouns.Has(x.Lower[subject]) {
		return false
	}
	first, _ := x.span(v)
	isFull := x.Child(v, "dobj") >= 0 || x.passive(v) || x.Child(v, "cop") >= 0
	return x.has(v, "mark", "that") && isFull || x.Lower[first] == "that" && x.governingHedge(x.Head[v]) != Plain
}

// relativeHedge is the hedge of a clause v that describes the noun n. It is true of a thing that exists:
// "the man who took the bribe". It is not of one that is only thought of: "they want a drug that cures it".
func (x *extractor) relativeHedge(v, n int32) Hedge {
	clause := x.clauseOf(n)
	switch {
	case !x.setOff(v) && x.nonspecific(n):
		return Conditional
	case clause < 0:
		return Plain
	}
	status := x.status(clause)
	isSought := x.Label[n] == "dobj" && x.governingHedge(clause) != Plain && x.verbKey(clause) != "have"
	// A rule or an aim speaks of whatever fits its words: "shall take the measures that are needed".
	isGeneral := status.Hedge == Required || status.Hedge == Conditional || status.Hedge == Possible && x.infinitive(clause)
	switch {
	case clause == n:
		return status.Hedge // "may be a drug that"
	case x.definite(n) && (x.setOff(v) || x.past(v) || !isGeneral):
		return Plain
	case isGeneral && !x.setOff(v):
		return Conditional
	case isSought, status.Negated && x.indefinite(n):
		return cmp.Or(status.Hedge, Possible)
	case isGeneral, status.Hedge == Reported, x.indefinite(n):
		return status.Hedge
	}
	return Plain
}

// nonspecific finds "any person", "no drug" and "those".
func (x *extractor) nonspecific(n int32) bool {
	return x.lists.Nonspecific.Has(x.Lower[n]) || x.childIn(n, "det", x.lists.Nonspecific) >= 0 || x.has(n, "neg", "no")
}

// surroundingHedge is the hedge of the clause that u is in.
func (x *extractor) surroundingHedge(u int32) Hedge {
	if clause := x.clauseOf(u); clause >= 0 {
		return x.status(clause).Hedge
	}
	return Plain
}

// completes finds an infinitive that a parser took for a purpose, under a word that takes one: "ordered him to pay".
func (x *extractor) completes(v int32) bool {
	h := x.Head[v]
	if !x.infinitive(v) || v <= h || x.setOff(v) {
		return false
	}
	requires := x.is(h, x.lists.Governs.Required) && x.verbKey(h) != "have"
	return requires || x.is(h, x.lists.Forbidding)
}

// adverbialHedge is the hedge of a clause that gives a reason, a time, a manner or a purpose of h.
func (x *extractor) adverbialHedge(v, h int32) Hedge {
	opener := x.Child(v, "mark")
	switch {
	case x.infinitive(v), x.has(v, "mark", "so") && !x.setOff(v), x.has(v, "mark", "before"):
		return Possible // a purpose, or what may not have come to pass
	case opener >= 0 && !x.lists.AssertingMarkers.Has(x.Lower[opener]) && !x.lists.TimeMarkers.Has(x.Lower[opener]) && !x.gerundive(v):
		return Possible
	case !x.predicate(h):
		return x.surroundingHedge(h)
	case x.finite(v):
		return x.frame(h).Hedge
	}
	// What has no tense of its own happens only if h does.
	status := x.status(h)
	if status.Negated && !x.setOff(v) {
		return cmp.Or(status.Hedge, Possible)
	}
	return status.Hedge
}

// governor returns the word that a clause under h is about: "problem" in "the problem is that", or else h.
func (x *extractor) governor(v, h int32) int32 {
	if subject := x.ownSubject(h); x.isBe(h) && subject >= 0 {
		return subject
	}
	// Parsers hang the clause of "found evidence that" and "spread the rumour that" from the verb.
	if object := x.Child(h, "dobj"); object >= 0 && x.has(v, "mark", "that") && (x.is(object, x.lists.Finite.Entails) || x.governingHedge(object) != Plain) {
		return object
	}
	return h
}

// governingHedge is the hedge that a list gives to clauses under the word, or Plain if none has it.
func (x *extractor) governingHedge(word int32) Hedge {
	return hedgeOf(&x.lists.Governs, func(list wordlists.List) bool { return x.is(word, list) })
}

// governorStatus is the status of h, with what its subject adds: "no study shows", "few believe".
func (x *extractor) governorStatus(h int32) Status {
	if !x.predicate(h) {
		return x.nounStatus(h)
	}
	status := x.status(h)
	if x.noun(h) && x.rejected(h) {
		status.Negated = true
	}
	for _, subject := range x.subjects(h) {
		status.Negated = status.Negated || subject.Negated
		status.Hedge = cmp.Or(status.Hedge, subject.Hedge)
	}
	return status
}

// underFinite is the status of a clause with a tense under h: "h that X binds Y".
func (x *extractor) underFinite(v, h int32) Status {
	word, above, lists := x.governor(v, h), x.governorStatus(h), &x.lists.Finite
	if x.Label[word] == "dobj" {
		above.Negated = above.Negated || x.nounStatus(word).Negated
		above.Hedge = cmp.Or(above.Hedge, x.nounStatus(word).Hedge)
	}
	holds := Status{Hedge: above.Hedge}
	switch {
	case x.embeddedQuestion(v):
	case x.is(word, lists.Presupposes) && x.predicate(h):
		return Status{Hedge: x.frame(h).Hedge}
	case x.is(word, lists.Presupposes):
		return Status{}
	case x.is(word, lists.Equals):
		return above
	case x.is(word, lists.Doubts) && above.Negated && x.undisputed(h):
		return holds
	case x.is(word, lists.Contradicts) && !above.Negated:
		return Status{Negated: true, Hedge: above.Hedge}
	case above.Negated:
	case x.is(word, lists.Entails), x.is(word, lists.Announces) && x.byTheWriter(h):
		return holds
	default:
		return Status{Hedge: cmp.Or(x.governingHedge(word), Reported)}
	}
	return Status{Hedge: cmp.Or(x.governingHedge(word), Possible)}
}

// embeddedQuestion finds "who took the bribe" and "how it works" under another verb.
func (x *extractor) embeddedQuestion(v int32) bool {
	first, _ := x.span(v)
	word := x.Lower[first]
	return word != "that" && (x.lists.Questions.Openers.Has(word) || x.lists.RelativeAdverbs.Has(word))
}

// undisputed tells "no doubt", "nobody denies" and "cannot deny" from "the minister did not deny".
func (x *extractor) undisputed(h int32) bool {
	return !x.verbal(h) || !x.negated(h) || x.byTheWriter(h) || x.childIn(h, "aux", x.lists.AbilityModals) >= 0
}

func (x *extractor) byTheWriter(h int32) bool {
	if x.childIn(h, "poss", x.lists.FirstPerson) >= 0 {
		return true
	}
	return slices.ContainsFunc(x.subjects(h), func(f filler) bool { return x.lists.FirstPerson.Has(x.Lower[f.node]) })
}

// underNonfinite is the status of an infinitive or a gerund under h: "h to bind Y", "h X from binding Y".
func (x *extractor) underNonfinite(v, h int32) Status {
	word, lists := x.governor(v, h), &x.lists.Nonfinite
	above := x.governorStatus(h)
	if x.predicate(h) && x.controller(v) == h {
		above = x.status(h) // a denied subject is v's own, and counts there
	}
	hedged := Status{Negated: above.Negated, Hedge: cmp.Or(above.Hedge, x.governingHedge(word), Possible)}
	if x.Label[v] == "prepc_in" && x.Tag[h] == corpus.Adjective {
		hedged.Hedge = cmp.Or(above.Hedge, Possible) // "important in blocking" requires nothing
	}
	switch {
	case x.is(word, x.lists.Forbidding):
		return Status{Negated: !above.Negated, Hedge: Required}
	case word != h, x.isPurpose(v):
		return Status{Hedge: hedged.Hedge} // "the goal is to", "bought salt to"
	case x.is(h, lists.Opposes):
		return Status{Negated: !above.Negated, Hedge: above.Hedge}
	case x.is(h, lists.Contradicts), x.Label[v] == "prepc_from" && x.Child(h, "dobj") >= 0:
		return Status{Negated: true}.under(above)
	case x.is(h, lists.Equals), x.is(h, lists.Enables) && (above.Negated || x.predicate(h) && x.past(h)):
		return above
	case x.is(h, lists.Entails) && !above.Negated && x.entailsHere(v, h):
		return above
	}
	return hedged
}

// isPurpose finds an infinitive after an object that is not its actor: "stopped the car to rest".
func (x *extractor) isPurpose(v int32) bool {
	h := x.Head[v]
	if !x.infinitive(v) || !x.verbal(h) || x.Child(h, "dobj") < 0 || x.is(h, x.lists.Nonfinite.Entails) {
		return false
	}
	return x.controller(v) == h || x.is(h, x.lists.Nonfinite.Opposes) || x.is(h, x.lists.Nonfinite.Contradicts)
}

// entailsHere leaves out the uses in which a listed word means something else: "a drive to cut costs",
// "is going to", "use for cutting", "helps riders to relax".
func (x *extractor) entailsHere(v, h int32) bool {
	if x.Tag[h] == corpus.Noun || x.is(h, x.lists.Aiding) && !x.continues(v) {
		return false
	}
	return x.Lower[h] != "going" && (!x.gerundive(v) || x.Tag[h] == corpus.Adjective || x.Label[v] != "prepc_for")
}
