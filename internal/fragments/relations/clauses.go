package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// A clause is a predicate on its way to becoming facts.
type clause struct {
	Fact
	head              int32
	subjects, objects []filler
	// object is the dependent that the objects came from, or -1.
	object int32
}

// clauseFacts states the facts of a verb, or of a word with a copula.
func (x *extractor) clauseFacts(v int32) {
	c := clause{head: v, subjects: x.subjects(v), object: -1}
	if len(c.subjects) == 0 || x.misparsed(v) || x.handsOver(v) || x.framesOnly(v) {
		return
	}
	c.Class, c.Status = x.marks[v].Class, x.status(v)
	if x.copula(v) >= 0 || x.trailingAdjective(v) {
		x.readCopula(&c)
	} else {
		x.readVerb(&c)
	}
	if c.object >= 0 && len(c.objects) == 0 {
		return
	}
	if len(c.objects) > 1 && x.isVerb(v, x.lists.ComposingVerbs) {
		c.objects = x.together(c.objects)
	}
	further := x.further(&c)
	saysNothing := len(further) == 0 && !x.standsAlone(v)
	if c.object < 0 && (x.bareParticiple(v) || saysNothing) {
		return
	}
	c.Further, c.Wording = x.phrasesOf(further, v), x.wording(&c)
	c.lead, c.Adverbs = x.lead(v), x.adverbs(&c)
	c.wordedDenial = c.Negated && x.wordsShowDenial(v)
	c.clausal = x.hasComplementClause(v)
	c.risks = x.clauseRisks(&c) + doubt(slices.ContainsFunc(further, x.doubtfulFurther))
	c.Partial = slices.ContainsFunc(further, func(u int32) bool { return x.completesObject(u, &c) })
	if x.actTogether(&c) {
		c.subjects = x.together(c.subjects)
	}
	if c.Form == Passive && !c.Passive {
		c.subjects, c.objects = c.objects, c.subjects
	}
	x.state(c.Fact, c.subjects, c.objects)
	if x.causes(&c) {
		x.causedFacts(c.Fact, c.subjects, c.objects)
	}
}

// bareParticiple finds "used" in "the methods used", which has no subject and shares none with another verb.
func (x *extractor) bareParticiple(v int32) bool {
	sharesSubject := x.conjunct(v) || x.Label[v] == "xcomp" || x.gerundive(v)
	return x.ownSubject(v) < 0 && !sharesSubject
}

// wordsShowDenial reports whether the denial of a clause is among the words of its verb group.
func (x *extractor) wordsShowDenial(v int32) bool {
	if x.continues(v) || x.sharesAuxiliaries(v) {
		return true
	}
	return x.negated(v) && x.Label[v] != "prepc_without" && !x.has(v, "neg", "no")
}

// awaitsComplement finds a clause with no object that is not whole: a bare "be" or "become", or one that leads in a
// formula, a list or a question.
func (x *extractor) awaitsComplement(v int32) bool {
	if clause := x.either(v, "ccomp", "xcomp"); clause >= 0 {
		return !x.has(clause, "mark", "that") && !x.infinitive(clause) && clause > v
	}
	isSubordinate := x.Head[v] >= 0 && x.Label[v] != "ccomp" && !x.continues(v)
	endsOpen := x.Lower[len(x.Lower)-1] == ":" || x.lacksStop() && x.s.Tokens[v].XPOS != "_"
	links := x.isBe(v) || x.isVerb(v, x.lists.LinkingVerbs)
	isActiveSubordinate := isSubordinate && !x.passive(v)
	return links || isActiveSubordinate || endsOpen || x.announces(v)
}

// announces reports whether what v is about comes after a colon, or after the end of the sentence: "comprised:",
// "is written as;".
func (x *extractor) announces(v int32) bool {
	next := int(v) + 1
	for next < len(x.Lower) && (x.Tag[next] == corpus.Adposition || x.Lower[next] == "as") {
		next++
	}
	return next < len(x.Lower) && (x.Lower[next] == ":" || x.Lower[next] == ";" && next == len(x.Lower)-1)
}

// standsAlone reports whether a verb with nothing but its subject states something: "the bridge collapsed" does,
// and "the methods used", "as Lee says" and "they did" do not.
func (x *extractor) standsAlone(v int32) bool {
	isJoinedToMain := x.conjunct(v) && x.standsAlone(x.Head[v])
	isMain := x.Head[v] < 0 || x.has(v, "mark", "that") || x.continues(v) || isJoinedToMain
	return isMain && !x.isBe(v) && x.verbKey(v) != "do" && x.governingHedge(v) == Plain
}

// copula returns the copula of v, or the one that it shares: "is cheap and safe".
func (x *extractor) copula(v int32) int32 {
	for x.Child(v, "cop") < 0 && x.conjunct(v) && x.Tag[v] == corpus.Adjective && x.ownSubject(v) < 0 {
		v = x.Head[v]
	}
	if x.verbal(v) && x.either(v, "dobj", "agent") >= 0 {
		return -1
	}
	return x.Child(v, "cop")
}

// trailingAdjective finds "familiar" in "people familiar with the case", which is a clause without its "who are".
func (x *extractor) trailingAdjective(v int32) bool {
	isAfterNoun := x.Label[v] == "amod" && x.noun(x.Head[v]) && v > x.Head[v]
	return isAfterNoun && x.Tag[v] == corpus.Adjective && x.objectOfAdjective(v) >= 0
}

// objectOfAdjective returns "children" in "safe for children", or -1.
func (x *extractor) objectOfAdjective(v int32) int32 {
	if u := x.firstPrepositional(v); u >= 0 && x.adjoins(u, v) && x.preposition(u) != "than" && x.Child(v, "det") < 0 {
		return u
	}
	return -1
}

// handsOver finds "tried" in "tried to bind Y", which is stated as part of "bind".
func (x *extractor) handsOver(v int32) bool {
	next := x.Child(v, "xcomp")
	return next >= 0 && x.continues(next)
}

// hasComplementClause finds "says that it works" and "tries to work".
func (x *extractor) hasComplementClause(v int32) bool { return x.either(v, "ccomp", "xcomp") >= 0 }

// framesOnly finds "it is clear" in "it is clear that X binds Y", whose "it" names nothing. Nor does
// the "what" of "what he does".
func (x *extractor) framesOnly(v int32) bool {
	return x.extraposed(v) && x.hasComplementClause(v) || x.has(v, "nsubj", "what") || x.has(v, "dobj", "what")
}

// continues reports whether v is the next verb in a chain with one subject and no object: "seems to bind".
func (x *extractor) continues(v int32) bool {
	h := x.Head[v]
	return x.Label[v] == "xcomp" && x.predicate(v) && x.controller(v) == h && x.Child(h, "dobj") < 0
}

// readCopula reads "X is a drug", "X is safe", "X is in Y" and "X is safe for Y".
func (x *extractor) readCopula(c *clause) {
	v := c.head
	c.Verb, c.object, c.objects = "be", v, x.fillers(v)
	x.verb("be", "be", lemmaRank)
	if x.existential(v) {
		// "There are cracks in the blade" says that cracks are in the blade.
		u := x.firstPrepositional(v)
		c.objects = nil
		if u >= 0 && x.preposition(u) != "of" {
			c.subjects = []filler{{node: v, Status: Status{Negated: x.denied(v) && !c.Negated}, extent: beforePhrases}}
			c.Preposition, c.object, c.objects = x.preposition(u), u, x.fillers(u)
		}
		return
	}
	if own := x.Child(v, "case"); own > x.copula(v) && own < v {
		c.Preposition = strings.Clone(x.Lower[own])
		return
	}
	if x.Tag[v] != corpus.Adjective && !x.verbal(v) {
		// In "the members are A, B and C", they are not A.
		if len(c.subjects) == 1 && x.plural(c.subjects[0].node) && len(c.objects) > 1 {
			c.objects = x.together(c.objects)
		}
		return
	}
	c.objects = c.objects[:1] // each joined adjective has a clause of its own
	if u := x.objectOfAdjective(v); u >= 0 {
		// "more", "too" and the like belong to the predicate.
		first := v
		for first > 0 && x.Head[first-1] == v && x.Label[first-1] == "advmod" && x.is(first-1, x.lists.Degrees) {
			first--
		}
		c.Verb = AdjectiveKey(strings.Join(x.Lower[first:v+1], " "))
		x.verb(c.Verb, c.Verb, lemmaRank)
		c.Preposition, c.object, c.objects = x.preposition(u), u, x.resolve(u, v)
	}
}

func (x *extractor) existential(v int32) bool { return x.has(v, "expl", "there") }

// adjoins reports whether u's phrase starts right after v.
func (x *extractor) adjoins(u, v int32) bool {
	first, _ := x.span(u)
	return first == v+1
}

// readVerb finds a verb's object: its agent, its direct object, what its subject becomes, or the noun
// under its first preposition.
func (x *extractor) readVerb(c *clause) {
	v := c.head
	c.Verb = x.verbKey(v)
	if token := &x.s.Tokens[v]; corpus.HasLemma(token) {
		c.base = strings.Clone(corpus.Lemma(token, corpus.Verb))
	}
	if particle := x.Child(v, "prt"); particle >= 0 {
		c.Preposition = strings.Clone(x.Lower[particle])
	}
	if x.passive(v) {
		c.Form, c.Passive = Passive, true
		if agent := x.shared(v, "agent"); agent >= 0 && x.acts(agent) {
			c.Passive, c.object, c.objects = false, agent, x.agents(agent, v)
			return
		}
		c.base = "be " + x.Lower[v]
		if stranded := x.Child(v, "prep"); stranded == v+1 && x.First(stranded) < 0 && x.Tag[stranded] == corpus.Adposition {
			c.base += " " + x.Lower[stranded] // "is accounted for"
		}
	}
	if u := x.directObject(v); u >= 0 {
		c.object, c.objects = u, x.resolve(u, v)
		return
	}
	if gap := x.gapObject(v); gap >= 0 {
		c.object, c.objects = gap, x.antecedents(gap, v)
		return
	}
	if u := x.firstPrepositional(v); u >= 0 && !x.hasComplementClause(v) {
		c.Preposition = strings.TrimSpace(c.Preposition + " " + x.preposition(u))
		c.object, c.objects = u, x.resolve(u, v)
	}
}

// directObject returns the object of v, or what its subject is said to be: "became king", "is called a trot".
func (x *extractor) directObject(v int32) int32 {
	if u := x.shared(v, "dobj"); u >= 0 && x.Tag[u] != corpus.Adverb && (!x.passive(v) || x.adjoins(u, v)) {
		return u
	}
	for u := range x.children(v) {
		if label := x.Label[u]; (label == "attr" || label == "acomp" || label == "xcomp") && !x.predicate(u) {
			return u
		}
		if x.Label[u] == "npadvmod" && x.adjoins(u, v) && x.is(v, x.lists.LinkingVerbs) {
			return u
		}
	}
	return x.Child(v, "iobj")
}

// gapObject returns "book" in "the book he wrote", or -1.
func (x *extractor) gapObject(v int32) int32 {
	n := x.Head[v]
	isRelative := x.Label[v] == "rcmod" && !x.contentClause(v) && x.noun(n)
	wantsObject := !x.passive(v) && !x.isBe(v) && !x.hasComplementClause(v)
	if !isRelative || !wantsObject {
		return -1
	}
	if x.is(n, x.lists.Times) || x.is(n, x.lists.Circumstances) {
		return -1
	}
	subject := x.ownSubject(v)
	if subject < 0 || x.lists.RelativePronouns.Has(x.Lower[subject]) || x.has(subject, "poss", "whose") {
		return -1
	}
	first, _ := x.span(v)
	if start, _ := x.span(subject); start != first || x.Child(subject, "prep_of") >= 0 {
		return -1
	}
	return n
}

// firstPrepositional returns the first noun after v that hangs from it by a preposition, and can be an object.
func (x *extractor) firstPrepositional(v int32) int32 {
	for u := range x.children(v) {
		isPhrase := x.prepositional(u) && !example(x.Label[u]) || x.Label[u] == "agent"
		if u <= v || !isPhrase {
			continue
		}
		switch {
		case x.connective(u), x.setOff(u), x.measure(u), x.insidePreposition(u):
		case x.lists.DenyingBefore.Has(x.preposition(u)):
		default:
			return u
		}
	}
	return -1
}

// insidePreposition finds "means" in "by means of", and the "compared with" that parsers take for a preposition.
func (x *extractor) insidePreposition(u int32) bool {
	first, _ := x.span(u)
	leadsOn := int(u)+1 < len(x.Lower) && (x.Tag[u+1] == corpus.Adposition || x.Lower[u+1] == "that")
	return x.lists.PrepositionNouns.Has(x.Lower[u]) && leadsOn || x.verbal(first) && !x.Kept[first]
}

// measure finds "by 50%", "threefold" and "in vitro".
func (x *extractor) measure(u int32) bool {
	word := x.word(u)
	return x.lists.Measures.Has(word) || strings.HasSuffix(word, "fold") || strings.HasSuffix(word, "%")
}

// acts reports whether the noun after "by" can be an agent, as those of "by noon", "by 50%" and "by hand" cannot.
func (x *extractor) acts(u int32) bool {
	isMeans := x.lists.Means.Has(x.Lower[u]) && x.Child(u, "det") < 0
	isTime := x.is(u, x.lists.Times) && (x.Tag[u] != corpus.Name || x.Child(u, "nn") < 0) || x.dated(u)
	isDegree := x.tagged(u, corpus.Number, corpus.Adverb) || x.measure(u)
	return !isDegree && !isTime && !isMeans && !x.insidePreposition(u)
}

// dated finds "Q3, 2008": a word with a digit in it, and then a number.
func (x *extractor) dated(u int32) bool {
	year := x.either(u, "appos", "num")
	return year > u && x.Tag[year] == corpus.Number && len(x.Lower[year]) == len("2008") && strings.ContainsAny(x.Lower[u], "0123456789")
}

// agents is resolve without the phrases that cannot act.
func (x *extractor) agents(u, v int32) []filler {
	return slices.DeleteFunc(slices.Clone(x.resolve(u, v)), func(f filler) bool { return !x.acts(f.node) })
}

// shared returns the verb's child by the label, or the one that it shares: "binds and activates X".
func (x *extractor) shared(v int32, label string) int32 {
	if u := x.Child(v, label); u >= 0 {
		return u
	}
	if x.conjunct(v) && x.verbal(x.Head[v]) {
		if u := x.Child(x.Head[v], label); u > v {
			return u
		}
	}
	if next := x.joinedVerb(v); next >= 0 {
		return x.shared(next, label)
	}
	return -1
}

// joinedVerb returns the verb that follows v with only a conjunction or commas between them, or -1.
func (x *extractor) joinedVerb(v int32) int32 {
	for next := v + 1; int(next) < len(x.Head); next++ {
		isJoined := x.Head[next] == v && x.conjunct(next)
		if isJoined && x.verbsOfOneVoice(v, next) {
			return next
		}
		if x.Label[next] != "cc" && x.Lower[next] != "," {
			break
		}
	}
	return -1
}

func (x *extractor) verbsOfOneVoice(a, b int32) bool {
	return x.verbal(a) && x.verbal(b) && x.passive(a) == x.passive(b)
}

// actTogether finds joined subjects of which the predicate is not true one by one: "A and B interact",
// "A and B are the two halves".
func (x *extractor) actTogether(c *clause) bool {
	if len(c.subjects) < 2 {
		return false
	}
	if c.object == c.head {
		isPluralOfSingulars := x.plural(c.head) && !x.plural(c.subjects[0].node) && x.Child(c.head, "case") < 0
		return x.Child(c.head, "num") >= 0 || isPluralOfSingulars || x.is(c.head, x.lists.MutualVerbs)
	}
	return c.object < 0 && x.is(c.head, x.lists.MutualVerbs)
}

// causes reports whether the clause's objects are brought about by its subjects.
func (x *extractor) causes(c *clause) bool {
	if c.Form != Active || c.Partial {
		return false
	}
	return c.Preposition == "" && x.lists.CausingVerbs.HasVerb(c.Verb) || x.lists.CausingPhrases.Under(c.Preposition).HasVerb(c.Verb)
}
