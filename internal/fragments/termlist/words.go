package termlist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// A role is what a word can be in a term.
type role uint8

const (
	outside    role = iota // verbs, function words, punctuation, numbers and symbols
	noun                   // common or proper
	adjective              // "aerodynamic"
	participle             // a verb that modifies a noun: "floating platform"
	of                     // "angle of attack"
)

func (r role) canModify() bool { return r == noun || r == adjective || r == participle }

// A word has the counts of one word of a text, in lower case and in the singular.
type word struct {
	text string
	uses int
	// These count the uses that have a dependent with "of"; that modify a noun as a noun; that take an adverb or are
	// a predicate; and that have a capital or a number within two words.
	withOf, asCompound, graded, nearNames int
	// pairs counts the distinct two-word candidates that it opens, and recurringPairs those that are used twice.
	pairs, recurringPairs int
}

// familyOf returns the first six bytes of a word, which "corrupt", "corruption" and "corruptly" share.
func familyOf(word string) string { return word[:min(6, len(word))] }

// An item is one word of a sentence. It has several tokens where the parser split it at hyphens.
type item struct {
	first, end int   // tokens
	node       int32 // of its last token, or -1
	role       role
	form, key  string
	word       *word
}

// A spelling holds what is worked out once for each written form.
type spelling struct {
	key      string
	word     *word
	wordLike bool
}

// pluralVotes has, for each form in lower case, its plural uses less its other uses as a noun. Taggers waver over
// words such as "diabetes", which would then be listed twice.
func pluralVotes(c *corpus.Corpus) (map[string]int, error) {
	votes := map[string]int{}
	var s conllu.Sentence
	for _, stored := range c.Sentences {
		if err := s.Load(stored.Raw); err != nil {
			return nil, err
		}
		for u := stored.First; u < stored.End; u++ {
			if token := &s.Tokens[c.Token[u]]; corpus.Plural(token) {
				votes[strings.ToLower(token.Form)]++
			} else if c.Tag[u] == corpus.Noun {
				votes[strings.ToLower(token.Form)]--
			}
		}
	}
	return votes, nil
}

// readItems cuts a sentence into items. nodes has each token's node, or -1.
func (t *Text) readItems(items []item, s *conllu.Sentence, nodes []int32) []item {
	for first := 0; first < len(s.Tokens); {
		end := first + 1
		for hyphenJoins(s, end) {
			end += 2
		}
		it := item{first: first, end: end, node: nodes[end-1], form: s.Span(first, end)}
		known, ok := t.spellings[it.form]
		if !ok {
			known = spelling{names.Fold(it.form), t.word(it.form), isWordLike(it.form)}
			if t.pluralVotes[strings.ToLower(s.Tokens[end-1].Form)] > 0 {
				known.key = corpus.Singular(known.key)
			}
			t.spellings[it.form] = known
		}
		it.key, it.word = known.key, known.word
		if known.wordLike {
			it.role = t.roleOf(it)
		}
		items, first = append(items, it), end
	}
	return items
}

// hyphenJoins reports whether token i is a hyphen with no space on either side.
func hyphenJoins(s *conllu.Sentence, i int) bool {
	return i+1 < len(s.Tokens) && s.Tokens[i].Form == "-" && !s.Tokens[i-1].SpaceAfter() && !s.Tokens[i].SpaceAfter()
}

func (t *Text) word(form string) *word {
	text := corpus.Singular(strings.ToLower(form))
	w := t.words[text]
	if w == nil {
		w = &word{text: text}
		t.words[text] = w
	}
	return w
}

// isWordLike accepts "IL-2", "CD4+" and "drag/lift". It rejects "%", "3.5", "e.g." and the half word "pre-".
func isWordLike(form string) bool {
	isAlphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
	first, _ := utf8.DecodeRuneInString(form)
	return isAlphanumeric(first) && strings.ContainsFunc(form, unicode.IsLetter) && !strings.HasSuffix(form, "-") &&
		!strings.ContainsFunc(form, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("-‐–/+'’", r) })
}

func (t *Text) roleOf(it item) role {
	if it.word.text == "of" {
		return of
	}
	if it.node < 0 {
		return outside
	}
	switch t.corpus.Tag[it.node] {
	case corpus.Noun, corpus.Name:
		return noun
	case corpus.Adjective:
		return adjective
	case corpus.Verb:
		if label := t.label(it.node); label == "amod" || label == "nn" {
			return participle
		}
	}
	return outside
}

func (t *Text) label(node int32) string { return t.corpus.Labels.Name(t.corpus.Label[node]) }

// countWord notes the use of item i.
func (t *Text) countWord(items []item, i int) {
	const reach = 2
	it, w := items[i], items[i].word
	t.size++
	w.uses++
	if it.node < 0 {
		return
	}
	w.asCompound += count(t.label(it.node) == "nn")
	for _, child := range t.corpus.Children(it.node) {
		label := t.label(child)
		w.withOf += count(label == "prep_of")
		w.graded += count(label == "advmod" || label == "nsubj" && it.role == adjective)
	}
	// The first word of a sentence has a capital whatever it is.
	for j := max(1, i-reach); j <= min(i+reach, len(items)-1); j++ {
		if first, _ := utf8.DecodeRuneInString(items[j].form); j != i && (unicode.IsUpper(first) || unicode.IsDigit(first)) {
			w.nearNames++
			break
		}
	}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
