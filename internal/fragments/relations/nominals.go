package relations

import (
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// nominalFacts states the facts that a noun holds.
func (x *extractor) nominalFacts(n int32) {
	var subjects []filler
	status := Asserted
	if copula := x.Child(n, "cop"); copula >= 0 && x.Child(n, "case") < copula {
		subjects, status = x.subjects(n), x.status(n)
		x.verb("be", "be", 4)
		x.state(Fact{Verb: "be", Class: x.marks[n].Class, Status: status}, subjects, []filler{{node: n}})
	} else if x.Label[n] == "appos" {
		subjects = []filler{{node: x.Head[n], negated: x.denied(n)}}
	} else if a := x.Child(n, "appos"); a >= 0 && x.proper(a) && !x.proper(n) {
		subjects = x.fillers(a) // "an inhibitor of Y, X"
	}
	of := x.Child(n, "prep_of")
	if base := verbOfAgent(x.word(n)); base != "" && of >= 0 && len(subjects) > 0 && x.childIn(n, "amod", alteringModifiers) < 0 {
		x.guess(Fact{Verb: x.stem(base), Form: Nominal, Class: x.marks[n].Class, Status: status}, subjects, x.fillers(of))
	}
	x.eventFacts(n, of)
	if x.word(n) == "effect" {
		x.effectFacts(n, of)
	}
}

// effectFacts states "X has an effect on Y" and "the inhibitory effect of X on Y".
func (x *extractor) effectFacts(n, of int32) {
	base := "affect"
	switch {
	case x.childIn(n, "amod", " inhibitory suppressive repressive ") >= 0:
		base = "inhibit"
	case x.childIn(n, "amod", " stimulatory ") >= 0:
		base = "stimulate"
	}
	f := Fact{Verb: x.stem(base), Form: Nominal, Class: x.marks[n].Class, Status: x.eventStatus(n)}
	on, h := x.Child(n, "prep_on"), x.Head[n]
	var subjects []filler
	switch {
	case x.Label[n] == "dobj" && x.isVerb(h, " have exert "):
		subjects, f.Status = x.subjects(h), max(f.Status, x.status(h))
		if on < 0 {
			on = x.Child(h, "prep_on")
		}
		if x.childIn(n, "amod", " minimal negligible insignificant ") >= 0 {
			f.Status = Negated
		}
	case of >= 0 && base != "affect" && !x.isVerb(h, testingVerbs):
		subjects = x.fillers(of)
	}
	if on >= 0 && len(subjects) > 0 {
		x.verb(f.Verb, base, 2)
		x.state(f, subjects, x.fillers(on))
	}
}

func (x *extractor) eventKey(n int32) string {
	base, _ := verbOfEvent(x.word(n))
	return x.stem(base)
}

// eventFacts states "inhibition of Y by X", "Y inhibition by X" and "binding of X to Y".
func (x *extractor) eventFacts(n, of int32) {
	by := x.Child(n, "prep_by")
	if by < 0 && of >= 0 {
		// Parsers often hang "by X" from Y.
		if _, event := verbOfEvent(x.word(of)); !event && x.listed(x.eventKey(n), changing) {
			by = x.Child(of, "prep_by")
		}
	}
	if by < 0 && (of < 0 || x.either(n, "prep_to", "prep_with") < 0) {
		return
	}
	base, sure := verbOfEvent(x.word(n))
	f := Fact{Verb: x.stem(base), Form: Nominal, Class: x.marks[n].Class, Status: x.eventStatus(n)}
	state := x.guess
	if sure {
		state = x.state
		x.verb(f.Verb, base, 2)
	}
	switch {
	case by >= 0 && of >= 0:
		state(f, x.agents(by), x.fillers(of))
	case by >= 0 && n > 0 && x.Head[n-1] == n && x.Label[n-1] == "nn":
		first, _ := x.core(n)
		for x.Tag[first] == corpus.Adjective || x.Tag[first] == corpus.Verb || x.Tag[first] == corpus.Adverb {
			if first++; first == n {
				return
			}
		}
		state(f, x.agents(by), []filler{x.part(n-1, first, n, "")})
	case by < 0:
		for _, preposition := range []string{"to", "with"} {
			if u := x.Child(n, "prep_"+preposition); u >= 0 && sure && UsualPreposition(f.Verb) == preposition {
				f.Preposition = preposition
				state(f, x.fillers(of), x.fillers(u))
			}
		}
	}
}

// UsualPreposition returns the preposition that a verb's object takes, or "": "with" for "interact".
func UsualPreposition(key string) string {
	switch key {
	case "bind", "lead", "contribut", "respond", "belong", "adher", "attach":
		return "to"
	case "interact", "associ", "correl", "cooper", "interfer", "synerg", "compet":
		return "with"
	case "result", "particip":
		return "in"
	case "depend", "act", "reli":
		return "on"
	case "differenti":
		return "into"
	case "consist":
		return "of"
	}
	return ""
}

// causedFacts states that X inhibits Y where "X causes inhibition of Y".
func (x *extractor) causedFacts(f Fact, subjects, events []filler) {
	for _, event := range events {
		base, _ := verbOfEvent(x.word(event.node))
		key, target := x.stem(base), x.either(event.node, "prep_of", "prep_in")
		if target < 0 || !x.listed(key, downward+upward) || x.Child(event.node, "prep_by") >= 0 ||
			x.childIn(event.node, "amod", alteringModifiers) >= 0 ||
			x.Label[target] == "prep_in" && !x.listed(key, " increase decrease reduce ") {
			continue
		}
		caused := Fact{Verb: key, Form: Nominal, Class: x.marks[event.node].Class, Status: f.Status}
		if event.negated {
			caused.Status = Negated
		}
		x.verb(key, base, 2)
		x.state(caused, subjects, x.fillers(target))
	}
}

// compoundFacts states that X induces Y where the text has "X-induced Y".
func (x *extractor) compoundFacts(u int32) {
	n, form := x.Head[u], x.s.Tokens[u].Form
	cut := strings.LastIndexByte(form, '-')
	if cut < 1 || n < u || !x.noun(n) || !strings.HasSuffix(form, "ed") || nonSubject.has(strings.ToLower(form[:cut])) {
		return
	}
	f := Fact{Verb: x.stem(strings.ToLower(form[cut+1:])), Form: Compound, Class: x.marks[u].Class}
	first, _ := x.core(u)
	start, end := x.core(n)
	if x.listed(f.Verb, notActing) || x.denied(u) || x.denied(n) || strings.HasPrefix(x.Lower[u], "non") ||
		strings.HasSuffix(form[:cut], "ly") || u+1 >= end || end-u > 2*maxNameWords ||
		x.Tag[u+1] == corpus.Conjunction || x.Tag[u+1] == corpus.Punctuation {
		return
	}
	object := []filler{x.part(n, u+1, end, "")}
	subject := []filler{x.part(u, first, u, form[:cut])}
	if first == start || x.Label[first-1] != "nn" && x.Label[first-1] != "amod" {
		x.guess(f, subject, object)
		return
	}
	// Parsers leave "phorbol ester-induced" flat. The learned units say if the word before belongs to the subject.
	wider := x.part(u, first-1, u, form[:cut])
	unit := wider.made.Names[0].Key
	x.note(finding{Fact: f, guessed: true, unit: unit}, []filler{wider}, object)
	if names.Proper(form[:cut], false) && cut > 2 {
		x.note(finding{Fact: f, guessed: true, unit: unit, unless: true}, subject, object)
	}
}
