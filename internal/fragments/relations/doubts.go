package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// The rules here find trees that English allows, but that parsers often get wrong. Their facts are listed
// as doubtful.

// Lengths, in tokens, past which a tree is in doubt.
const (
	// longestUnfinished is for a sentence with no final stop. A short one may be whole without it.
	longestUnfinished = 12
	// longestReach is from a verb to the one that it is joined to.
	longestReach = 15
)

// doubtfulClause reports whether the tree around the predicate v may well be wrong.
func (x *extractor) doubtfulClause(v int32) bool {
	h := x.Head[v]
	switch {
	case x.crowded(v), x.outsideSentence(v), x.onlyPicksOut(v), x.strayCondition(v), x.oddVerbGroup(v):
		return true
	case x.Label[v] == "rcmod" && x.doubtfulRelative(v):
		return true
	case x.ownSubject(v) >= 0:
		isUnattached := x.Label[v] == "dep" || x.lacksOpener(v)
		return x.lacksTense(v) || x.mistagged(v) || isUnattached || x.doubtfulSubject(x.ownSubject(v))
	case h < 0:
		return false
	case x.conjunct(v):
		return x.farConjunct(v) || x.doubtfulClause(h)
	case x.describesNoun(v):
		mayDescribeOtherNoun := x.looseParticiple(v) || x.ambiguousHead(v) && x.describedNoun(v) == h
		return mayDescribeOtherNoun || x.mayDescribeClause(v)
	}
	isUnderDoubtfulClause := x.predicate(h) && x.doubtfulClause(h)
	return isUnderDoubtfulClause || x.Label[v] == "advcl" && x.dangles(v)
}

// doubtfulRelative finds a relative clause that may be about something else than its head, or whose head only
// names a circumstance: "the way that it works".
func (x *extractor) doubtfulRelative(v int32) bool {
	return x.ambiguousHead(v) || x.mayDescribeClause(v) || x.is(x.Head[v], x.lists.Circumstances)
}

func (x *extractor) doubtfulSubject(u int32) bool { return x.lostItsLimit(u) || x.oddSubject(u) }

// oddVerbGroup reports whether the words around v do not fit it.
func (x *extractor) oddVerbGroup(v int32) bool {
	// In "the oil spreads and cools the shaft", the first verb was taken into the subject.
	subject := x.ownSubject(v)
	followsConjunction := subject >= 0 && subject < v && x.Label[v-1] == "cc"
	return followsConjunction || x.joinedToNoun(v) || x.strayParticle(v) || x.participleInChain(v)
}

// joinedToNoun finds a noun that was taken for a verb: "thrust" in "is thrust or the release of energy".
func (x *extractor) joinedToNoun(v int32) bool {
	next := x.either(v, "conj_and", "conj_or")
	followsClosely := next >= 0 && next <= v+3
	return x.verbal(v) && followsClosely && x.noun(next) && !x.predicate(next)
}

// strayParticle finds "up" in "is high up in the list", which no part of the fact would show.
func (x *extractor) strayParticle(v int32) bool { return x.copula(v) >= 0 && x.Child(v, "prt") >= 0 }

// participleInChain finds one that may not be about the subject of the verb above: "a drill is used called the
// wheel", "they find lifting it hard".
func (x *extractor) participleInChain(v int32) bool {
	tag, h := x.tensed(v).XPOS, x.Head[v]
	if x.Label[v] != "xcomp" {
		return false
	}
	switch tag {
	case "VBN":
		return x.passive(h)
	case "VBG":
		return x.is(h, x.lists.Finite.Entails)
	}
	return false
}

// lacksOpener finds an adverbial clause with a subject and a tense, but no word that ties it to its head.
func (x *extractor) lacksOpener(v int32) bool {
	first, _ := x.span(v)
	isOpened := x.Child(v, "mark") >= 0 || x.lists.TimeMarkers.Has(x.Lower[first]) || x.opensWith(v, x.lists.TimeMarkers) || x.embeddedQuestion(v)
	return x.Label[v] == "advcl" && x.finite(v) && !isOpened
}

// doubtfulCopula finds "there is a need for action", which does not say where the need is, and "the two kinds
// are rigid and hinged", where each may be only one of these.
func (x *extractor) doubtfulCopula(c *clause) bool {
	v := c.head
	if x.copula(v) < 0 {
		return false
	}
	if x.existential(v) {
		return !x.lists.PlacePrepositions.Has(c.Preposition)
	}
	isListed := x.conjunct(v) || x.Child(v, "conj_and") >= 0
	return isListed && x.Tag[v] == corpus.Adjective && x.Child(c.subjects[0].node, "num") >= 0
}

// mistagged finds a verb by its dependents that the tagger took for a noun.
func (x *extractor) mistagged(v int32) bool {
	return x.verbal(v) && strings.HasPrefix(x.s.Tokens[v].XPOS, "NN")
}

// lostItsLimit finds a subject that is true of the predicate only with a clause that its phrase leaves out:
// "riders who lean forward when they are afraid fall".
func (x *extractor) lostItsLimit(subject int32) bool {
	clause := x.narrowingClause(subject)
	return clause >= 0 && !x.takesIn(subject, clause) && !x.proper(x.Head[clause])
}

// doubtfulFurther finds a further phrase that stops at a conjunction, opens the sentence and runs over a semicolon,
// or has no noun; or an adverb that leads a clause of its own.
func (x *extractor) doubtfulFurther(u int32) bool {
	first, end := x.span(u)
	stopsShort := x.Label[end-1] == "cc" || x.Label[end-1] == "mark"
	runsOverSemicolon := u < x.Head[u] && slices.Contains(x.Lower[first:end], ";")
	leadsAClause := x.Label[u] == "advmod" && x.Child(u, "advcl") >= 0
	return stopsShort || runsOverSemicolon || x.headless(u) || leadsAClause
}

// dangles finds a participle that may not be about the subject of its head: "as shown below", and any under
// a copula or a subordinate clause.
func (x *extractor) dangles(v int32) bool {
	h := x.Head[v]
	return x.has(v, "mark", "as") || x.Child(h, "cop") >= 0 || x.Head[h] >= 0
}

// crowded finds a predicate with two subjects, two objects, or a dependent that it has no place for.
func (x *extractor) crowded(v int32) bool {
	subjects, objects := 0, 0
	for u := range x.children(v) {
		if x.outOfPlace(u, v) {
			return true
		}
		switch x.Label[u] {
		case "nsubj", "nsubjpass", "csubj":
			subjects++
		case "dobj":
			objects++
		}
	}
	return subjects > 1 || objects > 1
}

// outOfPlace reports whether the dependent u is one that the predicate v is unlikely to have.
func (x *extractor) outOfPlace(u, v int32) bool {
	switch x.Label[u] {
	case "nsubj", "nsubjpass", "csubj":
		return x.infinitive(u)
	case "dobj":
		return x.lateObject(u, v)
	case "dep": // the parser could not name it
		return x.Kept[u] && !x.bracketed(u) && !x.connective(u)
	case "neg": // "not all drugs work"
		return u < x.ownSubject(v) && x.Lower[u] == "not"
	case "prep_of":
		return x.strayOf(u, v)
	case "prep": // a preposition with no noun
		return x.Tag[u] == corpus.Adposition && (u < x.ownSubject(v) || x.losesItsNoun(u))
	case "ccomp": // a bare clause, under a verb that takes none
		return u > v && x.Child(u, "mark") < 0 && !x.takesClause(v)
	}
	return false
}

// lateObject finds an object that comes after another phrase and a comma: "works in town, a place of trade".
func (x *extractor) lateObject(u, v int32) bool {
	phrase := max(x.firstPrepositional(v), x.Child(v, "xcomp"), x.Child(v, "advcl"))
	return v < phrase && phrase < u && x.setOff(u)
}

// strayOf finds the "of" phrase in "has gained somewhat of a name".
func (x *extractor) strayOf(u, v int32) bool {
	followsAdverb := u > v && x.Label[v+1] == "advmod"
	return x.intransitive(v) && followsAdverb && !x.is(v, x.lists.ComposingVerbs)
}

// intransitive reports whether v is an active verb with no object.
func (x *extractor) intransitive(v int32) bool {
	return x.verbal(v) && x.Child(v, "dobj") < 0 && !x.passive(v)
}

// losesItsNoun finds a preposition with no noun that is not just stranded, as in "is accounted for": it has
// other words under it, or it ends a sentence that leads in a list.
func (x *extractor) losesItsNoun(u int32) bool {
	return x.Child(u, "amod") >= 0 || x.Child(u, "cc") >= 0 || x.after(u) == ":"
}

func (x *extractor) takesClause(v int32) bool {
	return x.governingHedge(v) != Plain || x.is(v, x.lists.Finite.Entails) || x.is(v, x.lists.Finite.Presupposes) || x.is(v, x.lists.Nonfinite.Entails)
}

// outsideSentence finds a clause under a root that is no clause, as where a noun was taken for
// the main verb. After a heading and its colon, that is as it should be.
func (x *extractor) outsideSentence(v int32) bool {
	root := v
	for x.Head[root] >= 0 {
		root = x.Head[root]
	}
	afterHeading := root < v && slices.Contains(x.Lower[root:v], ":")
	return !x.predicate(root) && !afterHeading && len(x.Lower) > longestUnfinished
}

// ambiguousHead finds "zones of the stations ranging from 120 m", where the clause may describe either noun.
// A relative clause whose verb agrees with only one of them is sure.
func (x *extractor) ambiguousHead(v int32) bool {
	n, rival := x.Head[v], x.rivalHead(v)
	if rival < 0 || !x.noun(n) || x.onlyQuantifies(rival) || x.subjectSettlesHead(v) {
		return false
	}
	tag := x.tensed(v).XPOS
	showsNumber := tag == "VBZ" || tag == "VBP"
	return !showsNumber || x.plural(rival) == x.plural(n)
}

// rivalHead returns another noun that the clause v may describe: the one above its head, or the one
// just before it. It returns -1 if there is none.
func (x *extractor) rivalHead(v int32) int32 {
	n := x.Head[v]
	first, _ := x.span(v)
	switch {
	case x.prepositional(n) && x.noun(x.Head[n]):
		return x.Head[n]
	case first > n+2 && x.noun(first-1) && x.Head[first-1] != n:
		return first - 1
	}
	return -1
}

// onlyQuantifies finds "number" in "a number of stations", and "group" in "a group of stations".
func (x *extractor) onlyQuantifies(n int32) bool {
	return x.is(n, x.lists.Amounts) || x.is(n, x.lists.Collectives)
}

// subjectSettlesHead finds a clause whose subject is "who", or a phrase of its own: "that the crew built".
func (x *extractor) subjectSettlesHead(v int32) bool {
	subject := x.ownSubject(v)
	return subject >= 0 && (x.Lower[subject] == "who" || !x.lists.RelativePronouns.Has(x.Lower[subject]))
}

// looseParticiple finds a participle that may describe another noun than its head: after a comma at the end
// of a long phrase, or in a heading. One with an agent is sure enough there: "fever induced by infection".
func (x *extractor) looseParticiple(v int32) bool {
	n := x.Head[v]
	if x.clauseOf(n) < 0 && x.Child(v, "agent") < 0 {
		return true
	}
	_, end := x.core(n)
	first, _ := x.span(v)
	return x.setOff(v) && (first > end+1 || x.prepositional(n))
}

// mayDescribeClause finds "…, which is a benefit" and "… the length dividing it by 30" at the end of a clause.
// They may be about all of that clause, and not about its last noun.
func (x *extractor) mayDescribeClause(v int32) bool {
	n := x.Head[v]
	if clause := x.clauseOf(n); clause < 0 || n <= clause {
		return false
	}
	if x.Label[v] == "vmod" {
		return !x.passive(v) && n != x.clauseOf(n)
	}
	isLooseWhich := x.has(v, "nsubj", "which") && x.setOff(v) && x.tensed(v).XPOS == "VBZ"
	comments := x.Child(v, "cop") >= 0 || x.is(v, x.lists.Commenting)
	return isLooseWhich && comments && !x.proper(n)
}

// farConjunct finds a verb that may be joined to a nearer one than its head.
func (x *extractor) farConjunct(v int32) bool {
	h := x.Head[v]
	for u := h + 1; u < v; u++ {
		if x.predicate(u) && x.finite(u) && x.Head[u] != v {
			return true
		}
	}
	isTensedAfterInfinitive := x.infinitive(h) && x.finite(v)
	isBareActive := x.verbal(v) && !x.passive(v) && x.tensed(v) == &x.s.Tokens[v]
	return v-h > longestReach || isTensedAfterInfinitive || isBareActive && x.passive(h)
}
