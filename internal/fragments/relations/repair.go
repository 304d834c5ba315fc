package relations

import (
	"regexp"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// collapse fills the tree from the sentence, after it has brought some constructions to the one shape
// that the rules know. It changes the sentence's tokens.
func (x *extractor) collapse() {
	tokens := x.s.Tokens
	for i := range tokens {
		raiseOuterClause(tokens, i)
		labelMisspeltNot(&tokens[i])
		labelQuotationMark(&tokens[i])
		restoreSilentE(&tokens[i])
		joinPrepositions(tokens, i)
		joinDeniedApposition(tokens, i)
	}
	x.Collapse(x.s)
	untagged := !slices.ContainsFunc(x.Tag, func(t corpus.Tag) bool { return t != corpus.Other })
	for u := range int32(len(tokens)) {
		if untagged {
			tokens[u].UPOS = x.guessTag(u)
		} else if x.actsAsVerb(u) {
			tokens[u].UPOS, x.Tag[u] = "VERB", corpus.Verb
		}
	}
	if untagged {
		x.Collapse(x.s)
	}
}

// actsAsVerb finds a word with a verb's dependents, whatever its tag: "informed" in "were informed" as an adjective.
func (x *extractor) actsAsVerb(u int32) bool {
	return x.ownSubject(u) >= 0 && x.either(u, "dobj", "auxpass") >= 0 && x.Child(u, "cop") < 0
}

// raiseOuterClause rebuilds UD's "The problem is that salt damages roads", where "problem" hangs from
// "damages" as nsubj:outer. The copula becomes the head of that subject and of the inner clause.
func raiseOuterClause(tokens []conllu.Token, subject int) {
	label, outer := strings.CutSuffix(tokens[subject].Label, ":outer")
	inner := tokens[subject].Head
	if !outer && label != "nsubj" || inner == 0 {
		return
	}
	copula := slices.IndexFunc(tokens, func(t conllu.Token) bool { return t.Head == inner && t.Label == "cop" })
	if copula < 0 && outer {
		tokens[subject].Label = "dislocated" // with no copula, it is a topic
	}
	// Older treebanks have plain nsubj, and only the "that" or "to" after the copula tells.
	opensClause := func(t conllu.Token) bool { return t.Head == inner && t.Label == "mark" }
	if copula < 0 {
		return
	}
	isOlderForm := copula >= subject && slices.ContainsFunc(tokens[copula:], opensClause)
	if !outer && !isOlderForm {
		return
	}
	for i := range tokens {
		t := &tokens[i]
		deniesCopula := i == copula+1 && corpus.Lemma(t, corpus.Other) == "not"
		isOuter := i < copula || i == subject || deniesCopula
		if t.Head == inner && isOuter {
			t.Head = copula + 1
		}
	}
	clause := &tokens[inner-1]
	tokens[subject].Label = label
	tokens[copula].Head, tokens[copula].Label = clause.Head, clause.Label
	clause.Head, clause.Label = copula+1, "ccomp"
}

// joinPrepositions makes one preposition of "depending on", "because of" and "such as", which spaCy and
// Stanford give as one word under another.
func joinPrepositions(tokens []conllu.Token, second int) {
	t := &tokens[second]
	if second == 0 || t.XPOS != "IN" && t.XPOS != "TO" {
		return
	}
	first := &tokens[second-1]
	if first.Head == second+1 && (first.Form == "such" || strings.EqualFold(first.Form, "due")) {
		first.Label = "mwe"
	}
	if t.Head != second || first.Label != "prep" || t.Label != "prep" && t.Label != "pcomp" {
		return
	}
	for i := range tokens {
		if i != second && tokens[i].Head == second {
			tokens[i].Head = second + 1
		}
	}
	t.Head, t.Label = first.Head, "prep"
	first.Head, first.Label = second+1, "mwe"
}

// labelMisspeltNot finds the "nt" of "dont" by its lemma.
func labelMisspeltNot(t *conllu.Token) {
	if t.Label == "advmod" && (t.Lemma == "not" || t.Form == "nt") && !strings.EqualFold(t.Form, "not") {
		t.Label = "neg"
	}
}

// shortSyllable matches a word of one syllable that doubles its last letter before "-ed" and "-ing".
var shortSyllable = regexp.MustCompile(`^[^aeiou]+[aeiou][bdgklmnprt]$`)

// restoreSilentE mends a lemma that cannot have given its form: "rid" has "rids" and "ridding", so "rides" and
// "riding" are of "ride".
func restoreSilentE(t *conllu.Token) {
	ending, ok := strings.CutPrefix(t.Form, t.Lemma)
	hidesE := ok && slices.Contains([]string{"es", "ed", "ing"}, ending)
	if hidesE && t.UPOS == "VERB" && shortSyllable.MatchString(t.Lemma) {
		t.Lemma += "e"
	}
}

// labelQuotationMark finds a closing mark that was taken for the apostrophe of a possessive.
func labelQuotationMark(t *conllu.Token) {
	if t.Label == "case" && t.XPOS == "''" {
		t.Label = "punct"
	}
}

// joinDeniedApposition makes a conjunct of "the tide" in "the storm, not the tide,", and hangs "not" from it.
func joinDeniedApposition(tokens []conllu.Token, not int) {
	if not == 0 || tokens[not].Form != "not" || tokens[not-1].Form != "," || not+1 == len(tokens) {
		return
	}
	for u := not + 1; u > not; u = tokens[u].Head - 1 {
		t := &tokens[u]
		standsBeside := (t.Label == "appos" || t.Label == "conj") && t.Head-1 < not
		hasTheNot := tokens[not].Head == t.Head || tokens[not].Head == u+1
		if standsBeside && hasTheNot {
			t.Label, tokens[not].Head = "conj", u+1
			return
		}
	}
}

// guessTag tells a part of speech from the labels around a token.
func (x *extractor) guessTag(u int32) string {
	hasCopula := x.Child(u, "cop") >= 0
	hasArguments := x.ownSubject(u) >= 0 || x.Child(u, "dobj") >= 0
	isInfinitive := x.Label[u] == "xcomp" && x.infinitive(u)
	switch label := x.Label[u]; {
	case label == "aux" || label == "auxpass" || label == "cop":
		return "AUX"
	case !hasCopula && (hasArguments || isInfinitive):
		return "VERB"
	case x.conjunct(u) && x.Head[u] < u:
		return x.s.Tokens[x.Head[u]].UPOS
	case label == "amod", hasCopula && x.either(u, "det", "case") < 0:
		return "ADJ"
	case label == "advmod" || label == "neg":
		return "ADV"
	case label == "det":
		return "DET"
	case label == "punct":
		return "PUNCT"
	case label == "num":
		return "NUM"
	case !x.Kept[u]:
		return "X"
	}
	return "NOUN"
}
