package relations

import (
	"iter"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
	"semparse/internal/fragments/wordlists"
)

// This file has the plain questions that rules ask of a tree. A node that is missing is -1.

func (x *extractor) children(u int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for v := x.First(u); v >= 0 && yield(v); {
			v = x.Next(v)
		}
	}
}

// either returns a child of u by one of two labels.
func (x *extractor) either(u int32, label, other string) int32 {
	if v := x.Child(u, label); v >= 0 {
		return v
	}
	return x.Child(u, other)
}

// childIn returns a child of u that has the label and is one of the words.
func (x *extractor) childIn(u int32, label string, words wordlists.List) int32 {
	for v := range x.children(u) {
		if x.Label[v] == label && words.Has(x.Lower[v]) {
			return v
		}
	}
	return -1
}

// has reports whether the word hangs from u by the label.
func (x *extractor) has(u int32, label, word string) bool {
	for v := range x.children(u) {
		if x.Label[v] == label && x.Lower[v] == word {
			return true
		}
	}
	return false
}

// span returns the range of the tokens at and under u.
func (x *extractor) span(u int32) (first, end int32) {
	m := &x.memo[u]
	if m.spanEnd == 0 {
		m.spanFirst, m.spanEnd = u, u+1
		for v := range x.children(u) {
			if x.Tag[v] != corpus.Punctuation {
				from, to := x.span(v)
				m.spanFirst, m.spanEnd = min(m.spanFirst, from), max(m.spanEnd, to)
			}
		}
	}
	return m.spanFirst, m.spanEnd
}

// before returns the word before u's phrase, or "".
func (x *extractor) before(u int32) string {
	if first, _ := x.span(u); first > 0 {
		return x.Lower[first-1]
	}
	return ""
}

// after returns the word after the token i, or "".
func (x *extractor) after(i int32) string {
	if int(i)+1 < len(x.Lower) {
		return x.Lower[i+1]
	}
	return ""
}

// setOff reports whether a comma, a dash or the like stands before u's phrase.
func (x *extractor) setOff(u int32) bool {
	switch x.before(u) {
	case ",", ";", ":", "--", "—", "–":
		return true
	}
	return false
}

func (x *extractor) bracketed(u int32) bool { return x.before(u) == "(" || x.before(u) == "[" }

func (x *extractor) word(u int32) string {
	m := &x.memo[u]
	if m.word == "" {
		m.word = names.Word(&x.s.Tokens[u])
	}
	return m.word
}

// is reports whether the node is a form of a word in the list.
func (x *extractor) is(u int32, list wordlists.List) bool {
	if u >= 0 && x.Tag[u] == corpus.Verb {
		return list.HasVerb(x.verbKey(u))
	}
	return u >= 0 && list.Has(x.word(u))
}

// isVerb is is for verbs alone.
func (x *extractor) isVerb(u int32, list wordlists.List) bool { return x.verbal(u) && x.is(u, list) }

func (x *extractor) verbal(u int32) bool { return u >= 0 && x.Tag[u] == corpus.Verb }

func (x *extractor) isBe(u int32) bool { return x.verbal(u) && x.verbKey(u) == "be" }

func (x *extractor) noun(u int32) bool {
	return u >= 0 && x.tagged(u, corpus.Noun, corpus.Name, corpus.Pronoun)
}

func (x *extractor) proper(u int32) bool {
	return x.Tag[u] == corpus.Name || names.Proper(x.s.Tokens[u].Form, u == 0)
}

func (x *extractor) plural(u int32) bool { return corpus.Plural(&x.s.Tokens[u]) }

func (x *extractor) indefinite(u int32) bool { return x.has(u, "det", "a") || x.has(u, "det", "an") }

func (x *extractor) definite(u int32) bool {
	return x.Tag[u] == corpus.Name || x.has(u, "det", "the") || x.Child(u, "poss") >= 0 || x.childIn(u, "det", x.lists.Demonstratives) >= 0
}

// predicate reports whether u heads a clause: it is a verb, or has a copula.
func (x *extractor) predicate(u int32) bool {
	return x.verbal(u) && !modifier(x.Label[u]) || u >= 0 && x.Child(u, "cop") >= 0
}

// clauseOf returns the nearest predicate at or above u.
func (x *extractor) clauseOf(u int32) int32 {
	for u >= 0 && !x.predicate(u) {
		u = x.Head[u]
	}
	return u
}

func (x *extractor) conjunct(u int32) bool {
	return x.Head[u] >= 0 && strings.HasPrefix(x.Label[u], "conj")
}

// prepositional reports whether u is a noun under a preposition, and gerundive whether it is a clause under one.
func (x *extractor) prepositional(u int32) bool { return strings.HasPrefix(x.Label[u], "prep_") }
func (x *extractor) gerundive(u int32) bool     { return strings.HasPrefix(x.Label[u], "prepc_") }

// preposition returns the preposition in u's label, or "".
func (x *extractor) preposition(u int32) string {
	if x.Label[u] == "agent" {
		return "by"
	}
	if !x.prepositional(u) && !x.gerundive(u) {
		return ""
	}
	_, words, _ := strings.Cut(x.Label[u], "_")
	return strings.ReplaceAll(words, "_", " ")
}

// ownSubject returns the subject that hangs from v. Of two, the nearer is the likelier: parsers take a
// heading that runs into its text for the other.
func (x *extractor) ownSubject(v int32) int32 {
	subject := int32(-1)
	for u := range x.children(v) {
		if (x.Label[u] == "nsubj" || x.Label[u] == "nsubjpass") && (subject < 0 || u < v) {
			subject = u
		}
	}
	return subject
}

func (x *extractor) infinitive(v int32) bool { return x.has(v, "aux", "to") || x.has(v, "mark", "to") }

// tensed returns the word that carries the tense of v's clause: its first auxiliary, or v.
func (x *extractor) tensed(v int32) *conllu.Token {
	for u := range x.children(v) {
		if x.auxiliary(u) {
			return &x.s.Tokens[u]
		}
	}
	return &x.s.Tokens[v]
}

func (x *extractor) auxiliary(u int32) bool {
	return x.Label[u] == "aux" || x.Label[u] == "auxpass" || x.Label[u] == "cop"
}

// finite reports whether v's clause has a tense. Where the tags do not say, one with a subject does.
func (x *extractor) finite(v int32) bool {
	t := x.tensed(v)
	switch {
	case x.infinitive(v):
		return false
	case strings.HasPrefix(t.XPOS, "VB"):
		switch t.XPOS {
		case "VBG":
			return false
		case "VBN", "VB":
			return x.has(v, "mark", "that")
		}
		return true
	case t.XPOS == "MD":
		return true
	}
	form := conllu.Attribute(t.Feats, "VerbForm")
	return form == "Fin" || form != "Inf" && form != "Ger" && x.ownSubject(v) >= 0
}

func (x *extractor) past(v int32) bool {
	t := x.tensed(v)
	return t.XPOS == "VBD" || conllu.Attribute(t.Feats, "Tense") == "Past" || strings.HasSuffix(t.Form, "ed")
}

func (x *extractor) passive(v int32) bool {
	switch {
	case x.either(v, "auxpass", "nsubjpass") >= 0 || x.Child(v, "agent") >= 0:
		return true
	case x.Tag[v] != corpus.Verb || !corpus.Participle(&x.s.Tokens[v]) || x.either(v, "aux", "dobj") >= 0:
		return false
	case x.conjunct(v):
		return x.passive(x.Head[v])
	}
	return x.Label[v] == "vmod" || x.Label[v] == "advcl" && x.ownSubject(v) < 0
}

// example reports whether a label gives examples of its head: "drugs such as aspirin".
func example(label string) bool {
	return label == "prep_such_as" || label == "prep_including" || label == "prep_like"
}

func modifier(label string) bool {
	return label == "nn" || label == "amod" || label == "num" || label == "number" || label == "npadvmod"
}

// labelled reports whether u has one of the labels.
func (x *extractor) labelled(u int32, labels ...string) bool {
	return slices.Contains(labels, x.Label[u])
}

// tagged reports whether u has one of the parts of speech.
func (x *extractor) tagged(u int32, tags ...corpus.Tag) bool { return slices.Contains(tags, x.Tag[u]) }
