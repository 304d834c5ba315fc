// Package termlist lists the terms of a text, best first.
//
// A candidate is a row of words that could be a term, also where it lies inside a longer one. A logistic model
// gives each the chance that it is a term. Its features compare the text with general English or another text, and
// draw on the units that sampling learned. A second model revises that chance by those of the candidate's neighbours.
package termlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// maxWords is the length of the longest candidate.
const maxWords = 6

// leastSize is the least size, in words, that a text is taken to have. In a shorter one every word would seem frequent.
const leastSize = 20_000

// A Text holds the candidates of an analysed corpus, and the counts of its words.
type Text struct {
	corpus    *corpus.Corpus
	analysis  corpus.Analysis
	fragments corpus.Fragments

	size        int // in words, with punctuation
	words       map[string]*word
	spellings   map[string]spelling
	pluralVotes map[string]int
	candidates  []*candidate // in order of first use
	byKey       map[string]*candidate
	families    map[string]int // uses, by familyOf

	abbreviations dictionary
}

// A candidate is a word or phrase, in all its spellings and both numbers.
type candidate struct {
	id  int // its place among the candidates
	key string
	// words and roles are those of the first use that has the most words: "wind farm" and not "windfarm".
	words []*word
	roles []role
	uses  []use
}

// A use is one occurrence of a candidate.
type use struct {
	form string
	// before and after are the modifier and the noun that go on with the phrase, or nil.
	before, after *word
	// around are the two words on either side, whatever they are, or nil at an end of the sentence.
	around       [2]*word
	sentence     int32
	head         int32 // node
	role         role  // of the head
	isUnit       bool  // its words are exactly one learned fragment
	inUnit       bool  // its words are all in one learned fragment
	beforeOf     bool
	beforeNumber bool
}

// isFree reports whether the use is a whole phrase, and no part of a longer one.
func (u use) isFree() bool { return u.before == nil && u.after == nil }

// NewText finds the candidates of a corpus.
func NewText(c *corpus.Corpus, a corpus.Analysis) (*Text, error) {
	votes, err := pluralVotes(c)
	if err != nil {
		return nil, err
	}
	t := &Text{
		corpus: c, analysis: a, fragments: corpus.FindFragments(c, a), pluralVotes: votes,
		words: map[string]*word{}, spellings: map[string]spelling{}, byKey: map[string]*candidate{}, families: map[string]int{},
	}
	defined := definitions{}
	var s conllu.Sentence
	var nodes []int32
	var items []item
	for i, stored := range c.Sentences {
		if err := s.Load(stored.Raw); err != nil {
			return nil, err
		}
		nodes = nodes[:0]
		for range s.Tokens {
			nodes = append(nodes, -1)
		}
		for u := stored.First; u < stored.End; u++ {
			nodes[c.Token[u]] = u
		}
		items = t.readItems(items[:0], &s, nodes)
		t.addSentence(sentence{&s, int32(i), nodes, items})
		defined.add(stored.Doc, &s)
	}
	t.size = max(t.size, leastSize)
	t.abbreviations = defined.dictionary()
	for _, w := range t.words {
		t.families[familyOf(w.text)] += w.uses
	}
	for _, c := range t.candidates {
		if len(c.words) == 2 {
			c.words[0].pairs++
			c.words[0].recurringPairs += count(len(c.uses) > 1)
		}
	}
	return t, nil
}

// A sentence is being searched for candidates.
type sentence struct {
	parsed *conllu.Sentence
	index  int32
	nodes  []int32 // by token, or -1
	items  []item
}

func (t *Text) addSentence(s sentence) {
	for first := range s.items {
		t.countWord(s.items, first)
		if role := s.items[first].role; role == outside || role == of {
			continue
		}
		for end := first + 1; end <= min(first+maxWords, len(s.items)); end++ {
			span := s.items[first:end]
			root, isUnit := t.fragmentOf(s, span)
			if head, ok := patternHead(span); ok {
				t.addUse(s, first, end, span[head], root >= 0, isUnit)
			} else if isUnit && len(span) > 1 {
				// A learned unit needs no pattern: "interleukin 2", or the French "turbine éolienne".
				head := slices.IndexFunc(span, func(it item) bool { return it.node == root && it.role == noun })
				if head >= 0 && isWellClosed(s.parsed, span) {
					t.addUse(s, first, end, span[head], true, true)
				}
			}
		}
	}
}

// patternHead returns the head of a span that is one noun or adjective, modifiers and a noun, or two such phrases
// joined by "of".
func patternHead(span []item) (head int, ok bool) {
	if len(span) == 1 {
		return 0, span[0].role != participle && !isSymbol(span[0].form)
	}
	if at := slices.IndexFunc(span, func(it item) bool { return it.role == of }); at >= 0 {
		return at - 1, isNounPhrase(span[:at]) && isNounPhrase(span[at+1:])
	}
	return len(span) - 1, isNounPhrase(span)
}

func isNounPhrase(span []item) bool {
	return len(span) > 0 && span[len(span)-1].role == noun &&
		!slices.ContainsFunc(span, func(it item) bool { return !it.role.canModify() })
}

// isSymbol finds the variables of formulas, such as "x" and "λr". They can only be part of a term.
func isSymbol(form string) bool {
	letters := utf8.RuneCountInString(form)
	isGreek := func(r rune) bool { return unicode.Is(unicode.Greek, r) }
	return letters == 1 && form[0] < utf8.RuneSelf || letters <= 2 && strings.ContainsFunc(form, isGreek)
}

// isWellClosed reports whether a span ends in a content word, and has no comma or bracket.
func isWellClosed(s *conllu.Sentence, span []item) bool {
	last := span[len(span)-1]
	return last.node >= 0 && !strings.HasSuffix(last.form, "-") && !strings.ContainsAny(s.Span(span[0].first, last.end), ",;()[]")
}

// fragmentOf returns the root of the compartment that holds all of a span's nodes, or -1, and whether it has no others.
func (t *Text) fragmentOf(s sentence, span []item) (root int32, exactly bool) {
	root, size := -1, int32(0)
	for _, u := range s.nodes[span[0].first:span[len(span)-1].end] {
		if u < 0 {
			continue
		}
		if root >= 0 && t.analysis.Root[u] != root {
			return -1, false
		}
		root, size = t.analysis.Root[u], size+1
	}
	return root, root >= 0 && size == t.fragments.Size[t.fragments.ID[root]]
}

func (t *Text) addUse(s sentence, first, end int, head item, inUnit, isUnit bool) {
	span := s.items[first:end]
	u := use{
		form: s.parsed.Span(span[0].first, span[len(span)-1].end), sentence: s.index,
		head: head.node, role: head.role, inUnit: inUnit, isUnit: isUnit,
	}
	var previous, next item
	if first > 0 {
		previous = s.items[first-1]
	}
	if end < len(s.items) {
		next = s.items[end]
	}
	if previous.role.canModify() {
		u.before = previous.word
	}
	if next.role == noun {
		u.after = next.word
	}
	u.around = [2]*word{previous.word, next.word}
	u.beforeOf, u.beforeNumber = next.role == of, opensWithDigit(next.form)

	key := span[0].key
	for _, it := range span[1:] {
		key += it.key
	}
	c := t.byKey[key]
	if c == nil {
		c = &candidate{id: len(t.candidates), key: key}
		t.byKey[key], t.candidates = c, append(t.candidates, c)
	}
	c.uses = append(c.uses, u)
	if len(span) > len(c.words) {
		c.words, c.roles = make([]*word, len(span)), make([]role, len(span))
		for i, it := range span {
			c.words[i], c.roles[i] = it.word, it.role
		}
	}
}

func opensWithDigit(form string) bool {
	first, _ := utf8.DecodeRuneInString(form)
	return unicode.IsDigit(first)
}

// usesOf counts the uses of the candidate that has a key.
func (t *Text) usesOf(key string) int {
	if c := t.byKey[key]; c != nil {
		return len(c.uses)
	}
	return 0
}

func (c *candidate) isPhrase() bool { return len(c.words) > 1 }

// usesWhere counts the uses that pass a test.
func (c *candidate) usesWhere(test func(use) bool) int {
	n := 0
	for _, u := range c.uses {
		n += count(test(u))
	}
	return n
}

// isMerePart reports whether a candidate recurs only inside one longer phrase, as "folic" does in "folic acid".
func (c *candidate) isMerePart() bool {
	first, n := c.uses[0], len(c.uses)
	sameBefore := first.before != nil && c.usesWhere(func(u use) bool { return u.before == first.before }) == n
	sameAfter := first.after != nil && c.usesWhere(func(u use) bool { return u.after == first.after }) == n
	return n > 1 && (sameBefore || sameAfter)
}
