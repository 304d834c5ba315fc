package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Linker reads questions, on one goroutine.
type Linker struct {
	*Vocabulary
	// Glossary is the vocabulary's learned words, unless others are put in their place.
	Glossary Glossary
	// LookupWord, if not nil, finds the columns in whose values a word stands.
	LookupWord func(word string) []profile.Value

	lookup  func(key string) []profile.Value
	longest int
	cache   map[string]*analysis
	words   []placed // of the present question
}

// An analysis is all that can be said of a word without its neighbours.
type analysis struct {
	text.Word
	ownStem      string // where Stem is that of another spelling
	isAction     bool
	misspeltCues []text.Operator
	roots        []string
	likenesses   []likeness
	asAdjective  []likeness // those of its plain degree
}

type placed struct {
	*analysis
	withNext *entry // the entry that is this word and the next, written as one
}

// cachedWords bounds a Linker's memory on a long stream of new words.
const cachedWords = 1 << 16

// NewLinker returns a linker with an empty cache of words.
// It finds values of up to so many words through lookup.
func (v *Vocabulary) NewLinker(lookup func(key string) []profile.Value, longest int) *Linker {
	return &Linker{Vocabulary: v, Glossary: v.learned, lookup: lookup, longest: longest, cache: map[string]*analysis{}}
}

// Read finds what the words of a question may refer to.
func (l *Linker) Read(question string) (*Sentence, error) {
	tokens := text.Tokens(question)
	if len(tokens) == 0 {
		return nil, errors.New("the question has no words")
	}
	if len(tokens) > MaxWords {
		return nil, fmt.Errorf("the question has %d words, and the limit is %d", len(tokens), MaxWords)
	}
	s := &Sentence{Question: question, Words: make([]Word, len(tokens)), HasCodes: l.HasCodes}
	l.words = l.words[:0]
	for i, token := range tokens {
		a := l.analyse(token.Word)
		s.Words[i], l.words = Word{Word: a.Word, Typed: token}, append(l.words, placed{analysis: a})
		if !a.Is(text.Stop) {
			s.Content |= 1 << i
		}
		if a.isAction {
			s.Actions |= 1 << i
		}
	}
	for i := range len(tokens) - 1 {
		l.words[i].withNext = l.joined(&s.Words[i], &s.Words[i+1])
	}
	s.findQuotes()
	for i := range tokens {
		l.findCues(s, i)
	}
	l.findLiterals(s)
	s.dropInnerCues()
	l.findMentions(s)
	l.findUnits(s)
	l.findDenied(s)
	s.dropPieces()
	s.dropSynonymsOfNames()
	l.findValues(s)
	s.dropWholeLists()
	l.preferTables(s)
	s.findUnknown()
	l.findWordsOfValues(s)
	l.findLearned(s)
	l.findNames(s, s.TypesInPlay(l.Schema))
	s.findNames()
	return s, nil
}

func (l *Linker) analyse(word string) *analysis {
	if a, ok := l.cache[word]; ok {
		return a
	}
	if len(l.cache) == cachedWords {
		clear(l.cache)
	}
	a := &analysis{Word: l.Language.Analyse(strings.Clone(word))}
	if own := l.Language.Stem(word); own != a.Stem {
		a.ownStem = own
	}
	a.roots, a.likenesses = l.Language.Roots(&a.Word), l.likenesses(&a.Word)
	a.isAction = l.Language.IsAction(&a.Word)
	// Where there are reservations, "reserved" is no slip for "reversed".
	if !slices.ContainsFunc(a.likenesses, func(like likeness) bool { return like.match == Exact || like.match == Inflected }) {
		a.misspeltCues = l.misspeltCues(&a.Word)
	}
	for _, base := range a.Bases {
		for _, like := range l.likenesses(&text.Word{Text: base, Stem: base}) {
			if like.match == Exact || like.match == Inflected || like.match.isByMeaning() {
				a.asAdjective = append(a.asAdjective, like)
			}
		}
	}
	if l.ignored[a.Stem] {
		a.Class |= text.Stop
	}
	l.cache[a.Text] = a
	return a
}

func (l *Linker) joined(first, next *Word) *entry {
	if e := l.byText[first.Text+next.Text]; e != nil || next.Text == next.Stem {
		return e
	}
	return l.byText[first.Text+next.Stem]
}

func (s *Sentence) findQuotes() {
	start := 0
	for i := range s.Words {
		if s.Words[i].Typed.OpensQuote {
			start = i
		}
		if s.Words[i].Typed.ClosesQuote {
			quote := Span{start, i + 1}
			s.Strings, s.Quoted = append(s.Strings, quote), s.Quoted|quote.Words()
		}
	}
}

func (s *Sentence) findUnknown() {
	s.Unknown = s.Content
	for i := range s.Mentions {
		if s.Mentions[i].IsClose() {
			s.Unknown &^= s.Mentions[i].Words()
		}
	}
	for i := range s.Denied {
		s.Unknown &^= s.Denied[i].Words()
	}
	for i := range s.Values {
		if !s.Values[i].Partial {
			s.Unknown &^= s.Values[i].Words()
		}
	}
	for i := range s.Literals {
		s.Unknown &^= s.Literals[i].Words()
	}
	for _, c := range s.Cues {
		s.Unknown &^= c.Words()
	}
}

// findNames adds the runs of words with capitals, within a sentence, to the strings.
func (s *Sentence) findNames() {
	isName := func(i int) bool {
		opensSentence := i == 0 || s.Words[i-1].Typed.Pause == '.'
		return i < len(s.Words) && s.Words[i].Typed.Capital && !opensSentence && !s.Quoted.Has(i)
	}
	for i := 0; i < len(s.Words); i++ {
		start := i
		for isName(i) && (i == start || s.Words[i-1].Typed.Pause == 0) {
			i++
		}
		if i > start {
			s.Strings = append(s.Strings, Span{start, i})
			i--
		}
	}
}

// TypesInPlay lists the types that the question mentions, or whose columns or
// values it does. In a schema with one type, that type is always in play.
func (s *Sentence) TypesInPlay(of *schema.Schema) []*schema.Type {
	inPlay := make([]bool, len(of.Types))
	for i := range s.Mentions {
		switch m := &s.Mentions[i]; {
		case m.Type != nil:
			inPlay[m.Type.ID] = true
		case m.Column != nil && m.Coverage == Whole && m.IsClose():
			inPlay[m.Column.Owner.ID] = true
		case m.Link != nil && m.Coverage == Whole && m.IsClose():
			inPlay[m.Link.To.ID] = true
		}
	}
	for i := range s.Values {
		inPlay[s.Values[i].Column.Owner.ID] = true
	}
	things := slices.DeleteFunc(slices.Clone(of.EntityTypes()), func(t *schema.Type) bool { return t.Value })
	if mentioned := slices.DeleteFunc(slices.Clone(things), func(t *schema.Type) bool { return !inPlay[t.ID] }); len(mentioned) > 0 {
		return mentioned
	}
	const few = 8
	return things[:min(len(things), few)]
}
