package relations

import (
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
	"semparse/internal/fragments/wordlists"
)

// verbKey is VerbKey of a node, or of its lemma.
func (x *extractor) verbKey(u int32) string {
	m := &x.memo[u]
	if m.verbKey == "" {
		m.verbKey = x.stem(names.Fold(corpus.Lemma(&x.s.Tokens[u], corpus.Verb)))
	}
	return m.verbKey
}

func (x *extractor) stem(base string) string {
	key, ok := x.verbKeys[base]
	if !ok {
		key = strings.Clone(wordlists.Stem(base))
		x.verbKeys[strings.Clone(base)] = key
	}
	return key
}

// The sources of a verb's base form, the least trusted first.
const (
	guessedRank  = iota + 1 // "-ed" or "-ing" undone
	nounRank                // made from a noun
	singularRank            // "-s" undone
	lemmaRank
)

func (x *extractor) noteVerb(u int32) {
	token := &x.s.Tokens[u]
	base, rank := corpus.Lemma(token, corpus.Verb), guessedRank
	switch {
	case corpus.HasLemma(token) || base != x.Lower[u] || token.XPOS == "VB" || token.XPOS == "VBP":
		rank = lemmaRank
	case token.XPOS == "VBZ" || strings.HasSuffix(base, "s"):
		base, rank = corpus.Singular(base), singularRank
	default:
		base = guessBase(base)
	}
	verb := x.verb(x.verbKey(u), base, rank)
	verb.uses++
	if x.either(u, "dobj", "nsubjpass") >= 0 {
		verb.transitiveUses++
	}
	verb.classes[x.marks[u].Class]++
}

// guessBase undoes "-ed" and "-ing" by the usual spelling rules. It names verbs that the text has in no other form.
func guessBase(form string) string {
	root, ok := strings.CutSuffix(form, "ed")
	if !ok {
		root, ok = strings.CutSuffix(form, "ing")
	}
	n := len(root)
	if !ok || n < 3 {
		return form
	}
	vowel := func(i int) bool { return strings.IndexByte("aeiou", root[i]) >= 0 }
	switch last, end := root[n-1], root[n-2:]; {
	case last == 'i':
		return root[:n-1] + "y"
	case last == root[n-2] && strings.IndexByte("bgmnprt", last) >= 0:
		return root[:n-1]
	case last == root[n-2]:
		return root
	case strings.IndexByte("cguvsz", last) >= 0 && end != "ng", last == 'l' && !vowel(n-2) && end != "rl",
		(!vowel(n-3) || root[n-3] == 'u') && strings.Contains("at ut ot ad id ud od in ir ur ar ib ak ik ok am im um ap il ul", end):
		return root + "e"
	}
	return root
}

// verb returns the entry of a key, and offers it a base form.
func (x *extractor) verb(key, base string, rank int) *Verb {
	verb := x.verbs[key]
	if verb == nil {
		verb = &Verb{classes: map[int32]int{}}
		x.verbs[key] = verb
	}
	verb.name(base, rank)
	return verb
}
