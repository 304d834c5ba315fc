package relations

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"semparse/internal/fragments/corpus"
)

// verblessFacts states what a noun phrase says with no verb.
func (x *extractor) verblessFacts(n int32) {
	if x.clauseOf(n) < 0 {
		return // a heading, or a line of a list
	}
	x.titleFact(n)
	for u := range x.children(n) {
		switch {
		case x.Label[u] == "appos":
			x.appositionFacts(n, u)
		case x.Label[u] == "prep_such_as" && x.plural(n):
			x.stateIdentity(x.fillers(u), []filler{{node: n, antecedent: true}}, !x.ambiguousHead(u))
		}
	}
}

// stateIdentity states that the subjects are the objects.
func (x *extractor) stateIdentity(subjects, objects []filler, sure bool) {
	f := Fact{Verb: "be", Form: Apposition, risks: 1 + doubt(!sure), Class: x.marks[objects[0].node].Class}
	x.verb(f.Verb, "be", lemmaRank)
	x.state(f, subjects, objects)
}

// appositionFacts states "Lee, the mayor," and "the mayor, Lee,". Parsers give the same label to members
// of lists, so one side must be a name and the other not, or the second must start with "a".
func (x *extractor) appositionFacts(n, a int32) {
	if !x.mayRename(n, a) {
		return
	}
	first, second := []filler{{node: n, antecedent: true}}, x.fillers(a)
	switch {
	case !x.setOff(a):
		if x.namesDirectly(n, a) {
			start, _ := x.core(n)
			start = x.withOwner(n, start)
			x.stateIdentity(second, []filler{x.part(n, start, n+1, "")}, x.role(n))
		}
	case x.before(a) == ";" || x.before(a) == ":":
	case x.indefinite(a), x.describesName(n, a):
		isOnePhrase := x.closed(a) && len(second) == 1
		x.stateIdentity(first, second, isOnePhrase && !x.indefinite(n) && x.describes(a))
	case x.namesDescription(n, a):
		x.stateIdentity(second, first, x.closed(a) && x.role(n))
	case x.closed(a) && (x.describes(a) || x.Child(a, "poss") >= 0):
		x.stateIdentity(first, second, false)
	}
}

// mayRename reports whether the appositive a is a noun phrase of its own, which may name the same thing as n.
func (x *extractor) mayRename(n, a int32) bool {
	isNominal := x.noun(a) || x.Child(a, "prep_of") >= 0
	endsAMember := x.conjunct(n) && !x.setOff(a)
	isPartOfName := x.continuesName(a) || x.bracketed(a) || endsAMember
	isDenied := x.denied(a) || x.denied(n)
	return isNominal && !isPartOfName && !isDenied && !x.inLongList(n, a)
}

// namesDirectly finds "his son Zane".
func (x *extractor) namesDirectly(n, a int32) bool {
	isOneCommonThing := x.Tag[n] != corpus.Name && !x.plural(n)
	isPerson := x.Tag[a] == corpus.Name && x.personalName(a)
	return isOneCommonThing && isPerson && x.adjoins(a, n)
}

// describesName finds "Lee, the mayor," and "Lee, Mayor of Leeds,".
func (x *extractor) describesName(n, a int32) bool {
	isBareName := x.Tag[a] == corpus.Name && x.Child(a, "det") < 0 && !x.is(a, x.lists.Titles)
	return x.Tag[n] == corpus.Name && !isBareName
}

// namesDescription finds "the mayor, Lee," and "our mayor, Lee,".
func (x *extractor) namesDescription(n, a int32) bool {
	isDescription := x.Tag[n] != corpus.Name && x.either(n, "det", "prep_of") >= 0
	return x.Tag[a] == corpus.Name && (isDescription || x.Child(n, "poss") >= 0)
}

// describes reports whether an appositive has an article, or says what a person does.
func (x *extractor) describes(a int32) bool { return x.Child(a, "det") >= 0 || x.role(a) }

// withOwner moves the start of n's phrase back over its owner, if it has one: "Lee's son".
func (x *extractor) withOwner(n, start int32) int32 {
	if owner := x.Child(n, "poss"); owner >= 0 && owner < start && x.Tag[owner] != corpus.Pronoun {
		start, _ = x.core(owner)
	}
	return start
}

// closed reports whether an apposition ends with a mark, as it starts with one.
func (x *extractor) closed(a int32) bool {
	_, end := x.span(a)
	return int(end) == len(x.Tag) || x.Tag[end] == corpus.Punctuation
}

// role reports whether a noun says what a person does: "mayor", "wholesaler", "pianist".
func (x *extractor) role(n int32) bool {
	word := x.word(n)
	return x.lists.Titles.Has(word) || x.lists.VerbOfAgent(word) != "" || strings.HasSuffix(word, "ist") || strings.HasSuffix(word, "man")
}

// inLongList finds "a saddle" in "a bit, a saddle, and a whip".
func (x *extractor) inLongList(n, a int32) bool {
	next := x.either(a, "conj_and", "conj_or")
	followsMember := x.conjunct(n) && !x.definite(n)
	areAlike := x.indefinite(n) == x.indefinite(a) && x.Tag[n] == x.Tag[a]
	return followsMember || next >= 0 && areAlike
}

// titleFact states "President Lee" and "hardware wholesaler Ann Lee".
func (x *extractor) titleFact(n int32) {
	if x.Tag[n] != corpus.Name || modifier(x.Label[n]) || !x.personalName(n) || x.is(n, x.lists.Titles) {
		return
	}
	first, end := x.core(n)
	title := n - 1
	for title >= first && x.Tag[title] == corpus.Name && !x.lists.Titles.Has(x.Lower[title]) {
		title--
	}
	if title < first || x.Label[title] != "nn" {
		return
	}
	isListed := x.lists.Titles.Has(x.Lower[title])
	isDescription := x.Tag[title] == corpus.Noun && x.Lower[title] == x.s.Tokens[title].Form && title < n-1
	// After an article, the title is more often part of a name: "the Queen Street".
	hasArticle := x.either(n, "det", "num") >= 0 || x.conjunct(n) && x.Child(x.Head[n], "det") >= 0
	if isDescription || isListed && !hasArticle {
		name, description := x.part(n, title+1, end, ""), x.part(title, x.withOwner(n, first), title+1, "")
		x.stateIdentity([]filler{name}, []filler{description}, x.role(title) && x.before(n) != "of")
	}
}

// personalName reports whether a name is spelt like a person's, with a capital and then small letters.
func (x *extractor) personalName(u int32) bool {
	first, size := utf8.DecodeRuneInString(x.s.Tokens[u].Form)
	rest := x.s.Tokens[u].Form[size:]
	return unicode.IsUpper(first) && strings.ContainsFunc(rest, unicode.IsLower) && !strings.ContainsFunc(rest, unicode.IsDigit)
}
