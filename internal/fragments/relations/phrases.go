package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// An extent says how much of a node's phrase is meant.
type extent uint8

const (
	// oneMember leaves out what ties the phrase to its sentence: its preposition, and the rest of its list.
	oneMember extent = iota
	// beforePhrases is oneMember as far as its first preposition other than "of".
	beforePhrases
	// wholeList has every member of the list.
	wholeList
	// wholePhrase has the preposition too.
	wholePhrase
)

// include marks the tokens of u's phrase. Clauses and asides stay out.
func (x *extractor) include(u int32, e extent) {
	x.included[u] = true
	for v := range x.children(u) {
		switch {
		case x.ofClause(v, u), x.aside(v, u), e != wholePhrase && x.ties(v, u):
		case e < wholeList && x.inList(v, u), e == beforePhrases && x.prepositional(v) && x.Label[v] != "prep_of":
		case x.gerundive(v) || x.infinitive(v) || x.prepositional(v) && x.predicate(v):
			x.includeClause(v)
		default:
			x.include(v, wholePhrase)
		}
	}
}

// includeClause marks everything at and under u.
func (x *extractor) includeClause(u int32) {
	x.included[u] = x.Tag[u] != corpus.Punctuation
	for v := range x.children(u) {
		x.includeClause(v)
	}
}

// ofClause reports whether v belongs to the clause that u heads as a predicate, and not to its phrase.
func (x *extractor) ofClause(v, u int32) bool {
	if x.copula(u) < 0 {
		return false
	}
	isInPhrase := x.insidePredicate(v, u) || x.inList(v, u)
	isJoinedClause := x.conjunct(v) && x.predicate(v)
	return !isInPhrase || v <= x.copula(u) || isJoinedClause || x.Label[v] == "nsubj"
}

// aside reports whether v can be left out of u's phrase with no change in what the phrase names.
func (x *extractor) aside(v, u int32) bool {
	switch label := x.Label[v]; label {
	case "punct", "rcmod", "advcl", "parataxis", "ccomp", "discourse", "list", "conj_negcc", "meta", "intj":
		return true
	case "vmod":
		return v > u && !x.infinitive(v)
	case "dep":
		return v > u+2
	case "cc":
		return x.Child(u, "conj_negcc") >= 0
	case "appos":
		return x.indefinite(v) || x.setOff(v) && !x.continuesName(v)
	default:
		isMark := x.Tag[v] == corpus.Punctuation && !x.Kept[v]
		isLoosePhrase := v > u && x.prepositional(v) && x.setOff(v)
		return isMark || example(label) || isLoosePhrase
	}
}

// continuesName finds "Utah" in "Provo, Utah", and the year of a date.
func (x *extractor) continuesName(v int32) bool {
	first, end := x.span(v)
	isName := x.Tag[v] == corpus.Name && x.s.Tokens[v].Form != x.Lower[v]
	isShortAndBare := end-first <= 2 && x.Child(v, "det") < 0
	isNameOrNumber := isName || x.Tag[v] == corpus.Number
	return x.Tag[x.Head[v]] == corpus.Name && isNameOrNumber && isShortAndBare
}

// ties reports whether v only ties u's phrase to its sentence.
func (x *extractor) ties(v, u int32) bool {
	switch x.Label[v] {
	case "case":
		return v < u || x.Label[u] == "poss"
	case "possessive", "neg", "preconj", "mark", "aux", "nsubj":
		return true
	case "advmod":
		return x.connective(v) && v != u-1 || x.noun(u) && !x.is(v, x.lists.Degrees)
	case "mwe", "dep":
		return !x.Kept[v]
	case "prep_by":
		return x.Label[u] == "prep_of" // it belongs to the noun above
	}
	return v < u && x.prepositional(v) || !x.Kept[v] && x.lists.Connectives.Has(x.Lower[v])
}

// inList reports whether v is a later member of the list that u opens, or a conjunction in it.
func (x *extractor) inList(v, u int32) bool {
	if x.Label[v] == "cc" {
		return !x.namePart(v)
	}
	if x.Label[v] == "det" {
		return x.Lower[v] == "both" && x.Child(u, "conj_and") >= 0
	}
	return x.conjunct(v) && !x.namePart(v)
}

// namePart finds "&" and "Tench" in "Marlow & Tench".
func (x *extractor) namePart(v int32) bool {
	first, _ := x.core(v)
	return x.Lower[v] == "&" || first > 0 && x.Lower[first-1] == "&"
}

// takeIncluded returns the marked tokens, with the punctuation that stands alone between them, and clears
// the marks. The next call overwrites the result.
func (x *extractor) takeIncluded() []int32 {
	x.taken = x.taken[:0]
	last := -1
	for i, included := range x.included {
		if !included {
			continue
		}
		x.included[i] = false
		gap := last + 1
		for last >= 0 && gap < i && x.Tag[gap] == corpus.Punctuation {
			gap++
		}
		for j := last + 1; last >= 0 && gap == i && j < i; j++ {
			x.taken = append(x.taken, int32(j))
		}
		x.taken, last = append(x.taken, int32(i)), i
	}
	x.pairQuotationMarks()
	return x.taken
}

// pairQuotationMarks closes a quotation that the taken tokens open, or else drops its marks.
func (x *extractor) pairQuotationMarks() {
	isMark := func(i int32) bool {
		return int(i) < len(x.Tag) && x.Tag[i] == corpus.Punctuation && strings.Trim(x.Lower[i], "\"'`“”‘’") == ""
	}
	open := false
	for _, i := range x.taken {
		open = open != isMark(i)
	}
	if !open {
		return
	}
	if next := x.taken[len(x.taken)-1] + 1; isMark(next) {
		x.taken = append(x.taken, next)
	} else if len(x.taken) > 1 {
		x.taken = slices.DeleteFunc(x.taken, isMark)
	}
}

// spell joins tokens as the sentence does, and closes a bracket that they leave open.
func (x *extractor) spell(tokens []int32) string {
	var phrase strings.Builder
	open := 0
	for n, i := range tokens {
		form := x.s.Tokens[i].Form
		if n > 0 && x.spaced(tokens[n-1], i) {
			phrase.WriteByte(' ')
		}
		phrase.WriteString(form)
		open += strings.Count(form, "(") - strings.Count(form, ")")
	}
	for ; open > 0; open-- {
		phrase.WriteByte(')')
	}
	return phrase.String()
}

// spaced reports whether a space goes between two tokens. A sentence with no text of its own is spaced as usual.
func (x *extractor) spaced(last, next int32) bool {
	if last == next-1 && !x.s.Tokens[last].SpaceAfter() {
		return false
	}
	return x.hasText && last == next-1 || !strings.Contains(",;)]", x.Lower[next]) && !strings.Contains("([", x.Lower[last])
}

// keyOf folds tokens into a key, without articles, punctuation and what stands in brackets.
func (x *extractor) keyOf(tokens []int32) string {
	var key strings.Builder
	open := 0
	for _, i := range tokens {
		open += strings.Count(x.Lower[i], "(") - strings.Count(x.Lower[i], ")")
		if open <= 0 && x.Label[i] != "det" && x.Tag[i] != corpus.Punctuation {
			key.WriteString(x.word(i))
		}
	}
	return key.String()
}
