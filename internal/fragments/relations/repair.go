package relations

import (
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
		joinPrepositions(tokens, i)
		joinDeniedApposition(tokens, i)
	}
	x.Collapse(x.s)
	if untagged := !slices.ContainsFunc(x.Tag, func(t corpus.Tag) bool { return t != corpus.Other }); untagged {
		for i := range tokens {
			tokens[i].UPOS = x.guessTag(int32(i))
		}
		x.Collapse(x.s)
	}
}

// raiseOuterClause rebuilds UD's "The problem is that salt damages roads", where "problem" hangs from
// "damages" as nsubj:outer. The copula becomes the head of that subject and of the inner clause.
func raiseOuterClause(tokens []conllu.Token, subject int) {
	label, outer := strings.CutSuffix(tokens[subject].Label, ":outer")
	inner := tokens[subject].Head
	if !outer || inner == 0 {
		return
	}
	copula := slices.IndexFunc(tokens, func(t conllu.Token) bool { return t.Head == inner && t.Label == "cop" })
	if copula < 0 {
		tokens[subject].Label = "dislocated" // with no copula, it is a topic
		return
	}
	for i := range tokens {
		t := &tokens[i]
		if t.Head == inner && (i < copula || i == subject || i == copula+1 && corpus.Lemma(t, corpus.Other) == "not") {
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

// joinDeniedApposition makes a conjunct of "the tide" in "the storm, not the tide,", and hangs "not" from it.
func joinDeniedApposition(tokens []conllu.Token, not int) {
	if not == 0 || tokens[not].Form != "not" || tokens[not-1].Form != "," || not+1 == len(tokens) {
		return
	}
	for u := not + 1; u > not; u = tokens[u].Head - 1 {
		t := &tokens[u]
		if (t.Label == "appos" || t.Label == "conj") && t.Head-1 < not && (tokens[not].Head == t.Head || tokens[not].Head == u+1) {
			t.Label, tokens[not].Head = "conj", u+1
			return
		}
	}
}

// guessTag tells a part of speech from the labels around a token.
func (x *extractor) guessTag(u int32) string {
	hasCopula := x.Child(u, "cop") >= 0
	switch label := x.Label[u]; {
	case label == "aux" || label == "auxpass" || label == "cop":
		return "AUX"
	case !hasCopula && (x.ownSubject(u) >= 0 || x.Child(u, "dobj") >= 0 || label == "xcomp" && x.infinitive(u)):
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
