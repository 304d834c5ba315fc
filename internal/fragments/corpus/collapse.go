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
		if h >= 0 && (label == "attr" || label == "acomp") && t.Label[h] != "cop" && Lemma(&s.Tokens[h], Verb) == "be" {
			t.promote(int32(u), "cop", func(int32) bool { return false })
		}
	}
}

// demotePrepositions hangs each preposition from its object, as UD does. The object takes the label
// "obl", or "oblc" where it is a clause.
func (t *Tree) demotePrepositions() {
	for u, label := range t.Label {
		p := t.Head[u]
		if p < 0 || label != "pobj" && label != "pcomp" {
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
	return t.Label[v] == "mwe" || t.Label[v] == "dep" && v < object && v < preposition+3 && t.first[v] < 0
}

// markNegation gives every negation the label "neg", on the word that it denies.
func (t *Tree) markNegation(s *conllu.Sentence) {
	for i, word := range t.Lower {
		u, h := int32(i), t.Head[i]
		if h < 0 || !negation(word, t.Label[u], s.Tokens[u].Feats) {
			continue
		}
		switch t.Label[u] {
		case "cc", "advmod", "det", "preconj", "dep", "neg":
			// "not only" denies nothing.
			if i+1 < len(t.Lower) && word == "not" && (t.Lower[i+1] == "only" || t.Lower[i+1] == "just") {
				t.Label[u], t.Label[u+1] = "preconj", "preconj"
				continue
			}
		default:
			continue
		}
		// "A but not B" denies B, wherever the parser hangs "not".
		if v := t.following(u, "conj"); v >= 0 && (t.Label[u] == "cc" || u > h && t.Lower[u-1] == "but") {
			t.Head[u] = v
		}
		t.Label[u] = "neg"
	}
	t.link()
}

// following returns the first later sibling of u with the label, or -1.
func (t *Tree) following(u int32, label string) int32 { return t.seek(t.next[u], label) }

func (t *Tree) dropFunctionWords() {
	for u, label := range t.Label {
		t.Kept[u] = !functionLabel(label) && strings.TrimSpace(t.Lower[u]) != "" &&
			(t.Tag[u] != Punctuation || t.first[u] >= 0 && t.Head[u] >= 0)
	}
	for u, label := range t.Label {
		if h := t.Head[u]; h >= 0 && t.first[u] < 0 && functionLabel(t.Label[h]) && t.Label[h] != "quantmod" &&
			(label == "mwe" || label == "dep" || t.Label[h] == "cc" && label == "advmod") {
			t.Kept[u] = false
		}
	}
}

// keepFunctionWords brings back the dropped words that no label stands for, as collapsed Stanford trees have them.
func (t *Tree) keepFunctionWords() {
	for u, label := range t.Label {
		isFolded := label == "case" || label == "prep" || label == "cc" || label == "possessive"
		if functionLabel(label) && !isFolded && label != "punct" && t.Head[u] >= 0 {
			t.Kept[u] = true
		}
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
			if m := t.Child(u, "mark"); m >= 0 && t.Lower[m] != "to" && strings.HasSuffix(t.Lower[u], "ing") && t.Child(u, "nsubj") < 0 {
				t.Label[u] = "prepc_" + t.Lower[m]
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
	case t.Lower[p] == "by" && h >= 0 && t.Tag[h] == Verb &&
		(t.Child(h, "auxpass") >= 0 || Participle(&s.Tokens[h]) && t.Child(h, "nsubj") < 0 && t.Child(h, "dobj") < 0):
		return "agent"
	}
	return "prep_" + t.phrase(p)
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

// conjunctionLabel names a conjunct after the nearest conjunction. UD v2 hangs that from the conjunct
// after it, Stanford from the first conjunct, and spaCy from the one before it.
func (t *Tree) conjunctionLabel(u int32) string {
	h := t.Head[u]
	if h < 0 {
		return "conj"
	}
	cc := t.Child(u, "cc")
	if cc < 0 || cc > u {
		last := cc
		cc = -1
		for v := t.first[h]; v >= 0 && (cc < 0 || v < u); v = t.next[v] {
			if v > h && t.Label[v] == "cc" {
				cc = v
			} else if v > u && last < 0 {
				last = t.Child(v, "cc")
			}
		}
		if cc < 0 {
			cc = last
		}
	}
	if n := t.Child(u, "neg"); n >= 0 && t.Tag[u] != Verb && t.Lower[n] == "not" && t.Child(u, "cop") < 0 {
		return "conj_negcc"
	}
	if cc >= 0 {
		switch word := t.Lower[cc]; word {
		case "rather", "instead":
			return "conj_negcc"
		case "or", "nor", "but":
			return "conj_" + word
		}
	}
	return "conj_and"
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
