package corpus

import (
	"strings"

	"semparse/internal/conllu"
)

// A Tree is a sentence with its function words dropped and its prepositions and conjunctions folded
// into labels. Its slices run over all tokens, by index. The zero value is ready for Collapse.
type Tree struct {
	// Head is a kept token's nearest kept ancestor, or -1. A dropped token has the kept token that it
	// serves: "the" and "of" both have "cell" in "growth of the cell".
	Head  []int32
	Label []string
	Tag   []Tag
	Kept  []bool
	// Lower is the form in lower case.
	Lower []string

	first, next []int32 // children in text order, as linked lists
	heads       []int32
}

// Collapse fills t from the sentence.
func (t *Tree) Collapse(s *conllu.Sentence) {
	t.Head, t.Label, t.Tag, t.Kept, t.Lower = t.Head[:0], t.Label[:0], t.Tag[:0], t.Kept[:0], t.Lower[:0]
	for i := range s.Tokens {
		token := &s.Tokens[i]
		t.Head = append(t.Head, int32(token.Head-1))
		t.Label = append(t.Label, commonLabel(token.Label))
		t.Tag = append(t.Tag, tagOf(token))
		t.Kept = append(t.Kept, true)
		t.Lower = append(t.Lower, strings.ToLower(token.Form))
	}
	t.link()
	t.demoteCopulas(s)
	t.demotePrepositions()
	t.markNegation(s)
	t.dropFunctionWords()
	t.foldLabels(s)
	t.skipDropped()
}

// First returns the first token that hangs from u, kept or not, or -1.
func (t *Tree) First(u int32) int32 { return t.first[u] }

// Next returns the next token with the same head as u, or -1.
func (t *Tree) Next(u int32) int32 { return t.next[u] }

// Child returns the first token that hangs from u by the label, or -1.
func (t *Tree) Child(u int32, label string) int32 { return t.seek(t.first[u], label) }

// seek returns v or its first later sibling with the label, or -1.
func (t *Tree) seek(v int32, label string) int32 {
	for v >= 0 && t.Label[v] != label {
		v = t.next[v]
	}
	return v
}

func (t *Tree) link() {
	t.first, t.next = t.first[:0], t.next[:0]
	for range t.Head {
		t.first, t.next = append(t.first, -1), append(t.next, -1)
	}
	for u := len(t.Head) - 1; u >= 0; u-- {
		if h := t.Head[u]; h >= 0 {
			t.next[u], t.first[h] = t.first[h], int32(u)
		}
	}
}

// promote puts u in the place of its head, which then hangs from u by the label. The head's other
// dependents move to u, unless they stay.
func (t *Tree) promote(u int32, label string, stay func(v int32) bool) {
	h := t.Head[u]
	for v := t.first[h]; v >= 0; v = t.next[v] {
		if v != u && t.Head[v] == h && !stay(v) {
			t.Head[v] = u
		}
	}
	t.Head[u], t.Label[u] = t.Head[h], t.Label[h]
	t.Head[h], t.Label[h] = u, label
	t.link()
}

// demoteCopulas makes the predicate the head where spaCy has "be".
func (t *Tree) demoteCopulas(s *conllu.Sentence) {
	for u, label := range t.Label {
		h := t.Head[u]
		isPredicate := h >= 0 && (label == "attr" || label == "acomp")
		if isPredicate && t.Label[h] != "cop" && Lemma(&s.Tokens[h], Verb) == "be" {
			t.promote(int32(u), "cop", func(int32) bool { return false })
		}
	}
}

// demotePrepositions hangs each preposition from its object, as UD does. The object takes the label
// "obl", or "oblc" where it is a clause.
func (t *Tree) demotePrepositions() {
	for u, label := range t.Label {
		p := t.Head[u]
		isObject := label == "pobj" || label == "pcomp"
		if p < 0 || !isObject {
			continue
		}
		t.promote(int32(u), "case", func(v int32) bool { return t.partOfPreposition(v, p, int32(u)) })
		switch t.Label[u] {
		case "prep", "pcomp", "pobj", "iobj", "dep", "advmod":
			t.Label[u] = "obl"
			if label == "pcomp" && t.Tag[u] == Verb {
				t.Label[u] = "oblc"
			}
		}
	}
}

// partOfPreposition finds "such" in "such as" and "in response" in "in response to".
func (t *Tree) partOfPreposition(v, preposition, object int32) bool {
	const reach = 2 // words after the preposition
	isStrayWord := t.Label[v] == "dep" && t.isLeaf(v)
	isBeside := v < object && v <= preposition+reach
	return t.Label[v] == "mwe" || isStrayWord && isBeside
}

func (t *Tree) isLeaf(u int32) bool { return t.first[u] < 0 }

// markNegation gives every negation the label "neg", on the word that it denies.
func (t *Tree) markNegation(s *conllu.Sentence) {
	for i, word := range t.Lower {
		u, h := int32(i), t.Head[i]
		if h < 0 || !negation(word, t.Label[u], s.Tokens[u].Feats) {
			continue
		}
		switch t.Label[u] {
		case "cc", "advmod", "det", "preconj", "dep", "neg":
			if t.opensNotOnly(u) {
				t.Label[u], t.Label[u+1] = "preconj", "preconj"
				continue
			}
		default:
			continue
		}
		// "A but not B" denies B, wherever the parser hangs "not".
		followsBut := u > h && t.Lower[u-1] == "but"
		conjunct := t.following(u, "conj")
		if conjunct >= 0 && (t.Label[u] == "cc" || followsBut) {
			t.Head[u] = conjunct
		}
		t.Label[u] = "neg"
	}
	t.link()
}

// opensNotOnly finds the "not" of "not only" and "not just", which denies nothing.
func (t *Tree) opensNotOnly(u int32) bool {
	if t.Lower[u] != "not" || int(u)+1 == len(t.Lower) {
		return false
	}
	return t.Lower[u+1] == "only" || t.Lower[u+1] == "just"
}

// following returns the first later sibling of u with the label, or -1.
func (t *Tree) following(u int32, label string) int32 { return t.seek(t.next[u], label) }

func (t *Tree) dropFunctionWords() {
	for u := range int32(len(t.Label)) {
		isFunctionWord := functionLabel(t.Label[u]) || t.completesFunctionWord(u)
		t.Kept[u] = !isFunctionWord && !t.isBlankOrMark(u)
	}
}

// isBlankOrMark finds spaces and punctuation. A mark through which words hang from the tree counts as a word.
func (t *Tree) isBlankOrMark(u int32) bool {
	joinsWords := !t.isLeaf(u) && t.Head[u] >= 0
	return strings.TrimSpace(t.Lower[u]) == "" || t.Tag[u] == Punctuation && !joinsWords
}

// completesFunctionWord finds "because" in "because of", and the first "as" of "as well as".
func (t *Tree) completesFunctionWord(u int32) bool {
	h := t.Head[u]
	if h < 0 || !t.isLeaf(u) {
		return false
	}
	switch t.Label[u] {
	case "mwe", "dep":
		return functionLabel(t.Label[h]) && t.Label[h] != "quantmod"
	case "advmod":
		return t.Label[h] == "cc"
	}
	return false
}

// keepFunctionWords brings back the dropped words that no label stands for, as collapsed Stanford trees have them.
func (t *Tree) keepFunctionWords() {
	for u, label := range t.Label {
		switch label {
		case "case", "prep", "cc", "possessive", "punct":
		default:
			t.keepIfFunctionWord(u)
		}
	}
}

// unfold brings back every function word and mark, and takes their words out of the labels.
func (t *Tree) unfold() {
	for u, label := range t.Label {
		t.keepIfFunctionWord(u)
		switch kind, _, isFolded := strings.Cut(label, "_"); {
		case isFolded && kind == "conj":
			t.Label[u] = "conj"
		case isFolded || label == "agent":
			t.Label[u] = "obl"
		}
	}
}

func (t *Tree) keepIfFunctionWord(u int) {
	if functionLabel(t.Label[u]) && t.Head[u] >= 0 {
		t.Kept[u] = true
	}
}

func (t *Tree) foldLabels(s *conllu.Sentence) {
	for i, label := range t.Label {
		u := int32(i)
		switch label {
		case "obl", "oblc", "nmod":
			t.Label[u] = t.prepositionLabel(s, u)
		case "advcl", "vmod":
			// UD's "by blocking it".
			marker := t.Child(u, "mark")
			isGerund := strings.HasSuffix(t.Lower[u], "ing") && t.Child(u, "nsubj") < 0
			if isGerund && marker >= 0 && t.Lower[marker] != "to" {
				t.Label[u] = "prepc_" + t.Lower[marker]
			}
		case "conj":
			t.Label[u] = t.conjunctionLabel(u)
		}
	}
}

func (t *Tree) prepositionLabel(s *conllu.Sentence, u int32) string {
	p, h := t.Child(u, "case"), t.Head[u]
	switch {
	case p < 0 && t.Label[u] == "nmod" && u < h:
		return "nn"
	case p < 0:
		return "npadvmod"
	case t.Label[u] == "oblc":
		return "prepc_" + t.phrase(p)
	case t.Lower[p] == "by" && h >= 0 && t.isPassive(s, h):
		return "agent"
	}
	return "prep_" + t.phrase(p)
}

// isPassive finds "was blocked", and the bare participle of "cells blocked by".
func (t *Tree) isPassive(s *conllu.Sentence, u int32) bool {
	if t.Tag[u] != Verb {
		return false
	}
	isBareParticiple := Participle(&s.Tokens[u]) && t.Child(u, "nsubj") < 0 && t.Child(u, "dobj") < 0
	return t.Child(u, "auxpass") >= 0 || isBareParticiple
}

// phrase joins a function word and the dropped words that complete it.
func (t *Tree) phrase(p int32) string {
	before, after := "", ""
	for v := t.first[p]; v >= 0; v = t.next[v] {
		switch {
		case t.Kept[v] || t.Tag[v] == Determiner || t.Tag[v] == Punctuation:
		case v < p:
			before += t.Lower[v] + "_"
		default:
			after += "_" + t.Lower[v]
		}
	}
	return before + t.Lower[p] + after
}

// conjunctionLabel names a conjunct after its conjunction.
func (t *Tree) conjunctionLabel(u int32) string {
	if t.Head[u] < 0 {
		return "conj"
	}
	if t.isDeniedPhrase(u) {
		return "conj_negcc"
	}
	if cc := t.conjunction(u); cc >= 0 {
		switch word := t.Lower[cc]; word {
		case "rather", "instead":
			return "conj_negcc"
		case "or", "nor", "but":
			return "conj_" + word
		}
	}
	return "conj_and"
}

// isDeniedPhrase finds "B" in "A but not B", and no clause that has a "not" of its own.
func (t *Tree) isDeniedPhrase(u int32) bool {
	denial := t.Child(u, "neg")
	isClause := t.Tag[u] == Verb || t.Child(u, "cop") >= 0
	return denial >= 0 && t.Lower[denial] == "not" && !isClause
}

// conjunction returns the one nearest to a conjunct, or -1. UD v2 hangs it from the conjunct
// after it, Stanford from the first conjunct, and spaCy from the one before it.
func (t *Tree) conjunction(u int32) int32 {
	h, own := t.Head[u], t.Child(u, "cc")
	if own >= 0 && own < u {
		return own
	}
	// Of those that hang from the head, the last before u is nearest, or else the first after it.
	ofHead, ofLater := int32(-1), own
	for v := t.first[h]; v >= 0 && (ofHead < 0 || v < u); v = t.next[v] {
		if v > h && t.Label[v] == "cc" {
			ofHead = v
		} else if v > u && ofLater < 0 {
			ofLater = t.Child(v, "cc")
		}
	}
	if ofHead >= 0 {
		return ofHead
	}
	return ofLater
}

// skipDropped hangs every token from its nearest kept ancestor.
func (t *Tree) skipDropped() {
	t.heads = append(t.heads[:0], t.Head...)
	for u, h := range t.heads {
		for h >= 0 && !t.Kept[h] {
			h = t.heads[h]
		}
		t.Head[u] = h
		if h < 0 && t.Kept[u] {
			t.Label[u] = "root"
		}
	}
	t.link()
}
