package relations

import (
	"cmp"
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
	"semparse/internal/fragments/wordlists"
)

// nominalFacts states the facts that a noun holds.
func (x *extractor) nominalFacts(n int32) {
	of := x.Child(n, "prep_of")
	x.agentFacts(n, of)
	x.eventFacts(n, of)
	if x.word(n) == "effect" {
		x.effectFacts(n, of)
	}
}

// nominal starts a fact that the noun n states, with the verb whose base is given.
func (x *extractor) nominal(n int32, base string, status Status) Fact {
	return Fact{Verb: x.stem(base), Form: Nominal, Class: x.marks[n].Class, Status: status, risks: 1}
}

// agentFacts states "X is an inhibitor of Y", "X, an inhibitor of Y" and "an inhibitor of Y, X".
func (x *extractor) agentFacts(n, of int32) {
	base := x.lists.VerbOfAgent(x.word(n))
	if base == "" || of < 0 || x.childIn(n, "amod", x.lists.AlteringModifiers) >= 0 {
		return
	}
	var subjects []filler
	f := x.nominal(n, base, Status{})
	if copula := x.Child(n, "cop"); copula >= 0 && x.Child(n, "case") < copula {
		subjects, f.Status, f.lead = x.subjects(n), x.status(n), x.lead(n)
	} else if x.Label[n] == "appos" {
		subjects, f.Negated = []filler{{node: x.Head[n]}}, x.denied(n)
	} else if a := x.Child(n, "appos"); a >= 0 && x.proper(a) && !x.proper(n) {
		subjects = x.fillers(a)
	}
	x.guess(f, subjects, x.fillers(of))
}

// effectFacts states "X has an effect on Y" and "the inhibitory effect of X on Y".
func (x *extractor) effectFacts(n, of int32) {
	directed := x.lists.Effects.Heading(func(adjectives wordlists.List) bool { return x.childIn(n, "amod", adjectives) >= 0 })
	base := cmp.Or(directed, "affect")
	f := x.nominal(n, base, x.nounStatus(n))
	on, h := x.Child(n, "prep_on"), x.Head[n]
	var subjects []filler
	switch {
	case x.Label[n] == "dobj" && x.isVerb(h, x.lists.HavingVerbs):
		subjects = x.subjects(h)
		f.Hedge, f.lead = x.status(h).Hedge, x.lead(h)
		f.Negated = f.Negated || x.is(h, x.lists.RemovingVerbs) || x.childIn(n, "amod", x.lists.NoEffects) >= 0
		if on < 0 {
			on = x.Child(h, "prep_on")
		}
	case of >= 0 && directed != "":
		subjects = x.fillers(of)
	}
	if on >= 0 && len(subjects) > 0 {
		x.verb(f.Verb, base, nounRank)
		x.state(f, subjects, x.fillers(on))
	}
}

func (x *extractor) eventKey(n int32) string {
	base, _ := x.lists.VerbOfEvent(x.word(n))
	return x.stem(base)
}

// eventFacts states "inhibition of Y by X", "Y inhibition by X" and "binding of X to Y".
func (x *extractor) eventFacts(n, of int32) {
	by := x.Child(n, "prep_by")
	if by < 0 && of >= 0 {
		// Parsers often hang "by X" from Y.
		if _, event := x.lists.VerbOfEvent(x.word(of)); !event && x.lists.Changes(x.eventKey(n)) {
			by = x.Child(of, "prep_by")
		}
	}
	hasTwoParties := of >= 0 && x.either(n, "prep_to", "prep_with") >= 0
	if by < 0 && !hasTwoParties {
		return
	}
	base, sure := x.lists.VerbOfEvent(x.word(n))
	f := x.nominal(n, base, x.nounStatus(n))
	f.Hedge = cmp.Or(f.Hedge, x.eventHedge(n))
	state := x.guess
	if sure {
		state = x.state
		x.verb(f.Verb, base, nounRank)
	}
	switch {
	case by >= 0 && of >= 0:
		state(f, x.agents(by, n), x.fillers(of))
	case by >= 0 && x.endsCompound(n):
		first, _ := x.core(n)
		for x.Tag[first] == corpus.Adjective || x.Tag[first] == corpus.Verb || x.Tag[first] == corpus.Adverb {
			first++
			if first == n {
				return
			}
		}
		state(f, x.agents(by, n), []filler{x.part(n-1, first, n, "")})
	case by < 0:
		for _, preposition := range []string{"to", "with"} {
			if u := x.Child(n, "prep_"+preposition); u >= 0 && sure && x.lists.UsualPreposition(f.Verb) == preposition {
				f.Preposition = preposition
				state(f, x.fillers(of), x.fillers(u))
			}
		}
	}
}

// endsCompound finds "inhibition" in "kinase inhibition".
func (x *extractor) endsCompound(n int32) bool {
	return n > 0 && x.Head[n-1] == n && x.Label[n-1] == "nn"
}

// eventHedge is the hedge of an event that may not have happened: "the planned takeover", "opposed the takeover".
// A change such as "activation of Y by X" is known to occur, whatever is done to it.
func (x *extractor) eventHedge(n int32) Hedge {
	for u := range x.children(n) {
		if x.Label[u] == "amod" {
			key := x.stem(x.Lower[u])
			if hedge := hedgeOf(&x.lists.Governs, func(list wordlists.List) bool { return list.HasVerb(key) }); hedge == Reported || hedge == Possible {
				return hedge
			}
		}
	}
	if x.Label[n] == "dobj" && !x.lists.Changes(x.eventKey(n)) && x.is(x.Head[n], x.lists.Deciding) {
		return Possible
	}
	return Plain
}

// causedFacts states that X inhibits Y where "X causes inhibition of Y".
func (x *extractor) causedFacts(f Fact, subjects, events []filler) {
	for _, event := range events {
		base, _ := x.lists.VerbOfEvent(x.word(event.node))
		key, target := x.stem(base), x.either(event.node, "prep_of", "prep_in")
		if target < 0 || !x.lists.Directed(key) {
			continue
		}
		hasOwnCause := x.Child(event.node, "prep_by") >= 0
		isAltered := x.childIn(event.node, "amod", x.lists.AlteringModifiers) >= 0
		namesAPlace := x.Label[target] == "prep_in" && !x.lists.ChangesIn.HasVerb(key)
		if hasOwnCause || isAltered || namesAPlace {
			continue
		}
		caused := x.nominal(event.node, base, event.under(f.Status))
		caused.lead, caused.Adverbs = f.lead, f.Adverbs
		x.verb(key, base, nounRank)
		x.state(caused, subjects, x.fillers(target))
	}
}

// compoundFacts states that X induces Y where the text has "X-induced Y".
func (x *extractor) compoundFacts(u int32) {
	n, form := x.Head[u], x.s.Tokens[u].Form
	cut := strings.LastIndexByte(form, '-')
	isHyphenatedParticiple := cut > 0 && strings.HasSuffix(form, "ed")
	precedesNoun := n >= u && x.noun(n)
	if !isHyphenatedParticiple || !precedesNoun || x.lists.Prefixes.Has(strings.ToLower(form[:cut])) {
		return
	}
	f := Fact{Verb: x.stem(strings.ToLower(form[cut+1:])), Form: Compound, Class: x.marks[u].Class}
	first, _ := x.core(u)
	start, end := x.core(n)
	// In "mass-produced", a common noun says how and not who. Before a verb of change, it does name the cause.
	namesActor := names.Proper(form[:cut], u == 0) || x.lists.Changes(f.Verb)
	f.risks = doubt(!namesActor)
	isDenied := x.denied(u) || x.denied(n) || strings.HasPrefix(x.Lower[u], "non")
	isManner := strings.HasSuffix(form[:cut], "ly")
	hasObject := u+1 < end && end-u <= 2*maxNameWords && !x.tagged(u+1, corpus.Conjunction, corpus.Punctuation)
	if x.lists.NotActing.HasVerb(f.Verb) || isDenied || isManner || !hasObject {
		return
	}
	object := []filler{x.part(n, u+1, end, "")}
	subject := []filler{x.part(u, first, u, form[:cut])}
	followsModifier := first != start && x.labelled(first-1, "nn", "amod")
	if !followsModifier {
		x.guess(f, subject, object)
		return
	}
	// Parsers leave "phorbol ester-induced" flat. The learned units say if the word before belongs to the subject.
	wider := x.part(u, first-1, u, form[:cut])
	unit := wider.made.Key
	x.note(finding{Fact: f, guessed: true, unit: unit}, []filler{wider}, object)
	if names.Proper(form[:cut], false) && cut > 2 {
		x.note(finding{Fact: f, guessed: true, unit: unit, unless: true}, subject, object)
	}
}
