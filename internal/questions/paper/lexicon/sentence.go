package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Span is the words from Start up to, but without, End.
type Span struct{ Start, End int }

// Has reports whether word i is in the span.
func (s Span) Has(i int) bool { return s.Start <= i && i < s.End }

// A Kind says which fields of a Match hold its meaning.
type Kind uint8

// The kinds of match.
const (
	Function Kind = iota // Sense
	Constant             // Name
	Limit                // Bound: "over 5"
	Most                 // Sense.Pole: "the largest number of"
)

// A Match is one thing that a span may mean: a constituent c with a symbol s, in the paper.
type Match struct {
	Span
	Kind Kind
	Sense
	Name  Name
	Bound Bound
}

// A Sentence is a question with everything that its words may mean.
type Sentence struct {
	Words   []Word
	Matches []Match
	// Heads, if not nil, gives each word's head in a dependency tree; -1 for the root.
	Heads []int
}

// Is reports whether there is a word at i, and it is in any of the classes.
func (s *Sentence) Is(i int, c text.Class) bool {
	return i >= 0 && i < len(s.Words) && s.Words[i].Is(c)
}

// Find returns the first word of a span that is in any of the classes, or -1.
func (s *Sentence) Find(span Span, c text.Class) int {
	for i := span.Start; i < span.End; i++ {
		if s.Is(i, c) {
			return i
		}
	}
	return -1
}

// ContentWords counts the words of a span that are not stop words.
func (s *Sentence) ContentWords(span Span) (n int) {
	for _, w := range s.Words[span.Start:span.End] {
		if !w.Is(text.Stop) {
			n++
		}
	}
	return n
}

// Explains reports whether word i has a match that is at least as sure as the source.
func (s *Sentence) Explains(i int, source Source) bool {
	return slices.ContainsFunc(s.Matches, func(m Match) bool { return m.Has(i) && m.Source <= source })
}

// A Lookup finds the values of a database by text.Key.
type Lookup func(key string) []profile.Value

// reader matches one question against a lexicon.
type reader struct {
	*Sentence
	lexicon *Lexicon
	lookup  Lookup
}

// Read finds what the words of a question may mean.
func (x *Lexicon) Read(q text.Question, lookup Lookup) (*Sentence, error) {
	spellings := text.Words(q.Text)
	if len(spellings) == 0 {
		return nil, errors.New("the question has no words")
	}
	if len(spellings) > graph.MaxTokens {
		return nil, fmt.Errorf("the question has %d words, and the limit is %d", len(spellings), graph.MaxTokens)
	}
	r := reader{&Sentence{Words: make([]Word, len(spellings))}, x, lookup}
	for i, spelling := range spellings {
		r.Words[i] = x.look(spelling)
	}
	if len(q.Heads) == len(spellings) {
		r.Heads = q.Heads
	}
	r.matchNames(spellings)
	for i := range spellings {
		r.matchPhrases(i)
		r.matchWord(i)
	}
	if !x.settings.NoPairs {
		r.matchPairs()
	}
	r.matchLimits()
	for i := range spellings {
		r.matchOpen(i)
	}
	return r.Sentence, nil
}

func (r reader) add(m Match) { r.Matches = append(r.Matches, m) }

func (r reader) matchPhrases(i int) {
	// A sign such as ">=" is one word that is spelled as several.
	first, sign, isSign := strings.Cut(r.Words[i].Stem, " ")
	for _, p := range r.lexicon.phrases[first] {
		sense, end := Sense{Meaning: p.Meaning, Strength: 1}, i+1+len(p.rest)
		switch {
		case isSign && strings.Join(p.rest, " ") == sign:
			r.add(Match{Span: Span{i, i + 1}, Sense: sense})
		case !isSign && end <= len(r.Words) && slices.EqualFunc(p.rest, r.Words[i+1:end], func(stem string, w Word) bool { return stem == w.Stem }):
			r.add(Match{Span: Span{i, end}, Sense: sense})
		}
	}
}

func (r reader) matchWord(i int) {
	w := &r.Words[i]
	// "Where" asks for something only at the start.
	opensAClause := w.Is(text.Relative) && r.ContentWords(Span{0, i}) > 0
	if opensAClause || w.Is(text.Who) || w.Named && !w.listed {
		return
	}
	for _, s := range w.senses {
		r.add(Match{Span: Span{i, i + 1}, Sense: s})
	}
}

// matchOpen lets a word outside the lexicon be any predicate, since nothing could
// be learned of it otherwise, and lets a bare "largest" grade any measure.
func (r reader) matchOpen(i int) {
	w := &r.Words[i]
	guess := Sense{Source: Open}
	superlative, isBare := r.bareSuperlative(i)
	switch {
	case isBare:
		guess.Pole, guess.Degree = superlative.Pole, text.Superlative
	case !r.lexicon.settings.Open || !r.isUnlistedContent(i):
		return
	}
	for _, guess.Symbol = range r.lexicon.Schema.Symbols {
		isNew := !slices.ContainsFunc(w.senses, func(s Sense) bool { return s.Meaning == guess.Meaning })
		if isNew && isPredicate(guess.Symbol) && (!isBare || guess.Is(schema.Attribute)) {
			r.add(Match{Span: Span{i, i + 1}, Sense: guess})
		}
	}
}

// isUnlistedContent reports whether word i is a content word that is no number, and no part of a name or a listed phrase.
func (r reader) isUnlistedContent(i int) bool {
	w := &r.Words[i]
	isContent := !w.Is(text.Stop) && !text.HasDigit(w.Text)
	return isContent && !w.listed && !r.Explains(i, Listed)
}

// bareSuperlative returns the sense of a word like "largest", if no measure is named after it.
func (r reader) bareSuperlative(i int) (Sense, bool) {
	senses := r.Words[i].senses
	at := slices.IndexFunc(senses, func(s Sense) bool { return s.GradesAnyMeasure() && s.Degree == text.Superlative })
	if at < 0 || senses[at].Counts() || r.lexicon.settings.NoBorrowing {
		return Sense{}, false
	}
	hasMeasure := slices.ContainsFunc(r.Matches, func(m Match) bool {
		isNextMeasure := m.Start == i+1 && m.Source == Listed && m.Is(schema.Attribute)
		opensAPhrase := m.Start == i && m.End > i+1
		return isNextMeasure || opensAPhrase
	})
	return senses[at], !hasMeasure
}
