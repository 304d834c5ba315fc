package lexicon

import (
	"math/bits"
	"strconv"
	"strings"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Span is the words from Start up to, but without, End.
type Span struct{ Start, End int }

// Mask has a bit for each word of the span.
func (s Span) Mask() uint64 { return (1<<(s.End-s.Start) - 1) << s.Start }

// Len is the number of words.
func (s Span) Len() int { return s.End - s.Start }

// A Kind says which fields of a Match hold its meaning.
type Kind uint8

// The kinds of match.
const (
	Word     Kind = iota // Meaning and Degree
	Name                 // Name
	Limit                // Bound, and Meaning if an adjective names the measure
	Quantity             // Bound.A things are wanted: "top 5"
	Ordinal              // the thing in place Bound.A is wanted: "second largest"
	Most                 // "the largest number of", with Pole
	Often                // "the most common", with Pole
	Blank                // stands for a noun that is left unsaid: "who"
)

// A Match is one thing that a span may mean: a constituent, in the paper.
type Match struct {
	Span
	Kind Kind
	Meaning
	Degree   text.Degree
	Name     Named
	Bound    Bound
	Source   Source
	Strength float64
	// Rank is the attribute, with Pole, behind a noun like "highest point".
	Rank *schema.Symbol
	// Inflected marks a name in its plural or possessive.
	Inflected bool
}

// A Duty is a span that no reading may pass over, since the answer to the rest
// of the question would look right and be wrong.
type Duty struct {
	Span
	What string // "a negation"
	// Unsupported is set if the query language has nothing for it.
	Unsupported bool
}

// A Sentence is a question with everything that its words may mean.
type Sentence struct {
	Words   []*text.Word
	Matches []Match
	Duties  []Duty
	// Heads, if not nil, gives each word's head in a dependency tree; -1 for the root.
	Heads []int

	Content uint64 // the words that are not stop words
	Known   uint64 // the words with a match that is not Open or Blank
	Named   uint64 // the content words that are in a whole name
	Bound   uint64 // the words of Duties
	Strange uint64 // the content words that are in no lexicon, name or number
	// Tentative are the words whose learned meaning is only a best guess.
	Tentative uint64
}

// Text returns the words of a span.
func (s *Sentence) Text(span Span) string {
	return s.join(span, func(w *text.Word) string { return w.Text })
}

// Stems returns the stems of a span.
func (s *Sentence) Stems(span Span) string {
	return s.join(span, func(w *text.Word) string { return w.Stem })
}

func (s *Sentence) join(span Span, part func(*text.Word) string) string {
	if span.Len() == 1 {
		return part(s.Words[span.Start])
	}
	words := make([]string, 0, span.Len())
	for _, w := range s.Words[span.Start:span.End] {
		words = append(words, part(w))
	}
	return strings.Join(words, " ")
}

// Template is the same for questions that differ only in names of one type.
func (s *Sentence) Template() string {
	var b strings.Builder
	for i, w := range s.Words {
		if s.Named>>i&1 == 0 {
			b.WriteString(w.Stem + " ")
		}
	}
	for _, m := range s.Matches {
		if m.Kind == Name {
			b.WriteString(strconv.Itoa(int(m.Name.Type)) + " ")
		}
	}
	return b.String()
}

// Guesses returns what WordNet and spelling suggest for word i, with their strength.
func (s *Sentence) Guesses(i int) map[Entry]float64 {
	guesses := map[Entry]float64{}
	for _, m := range s.Matches {
		if m.Span == (Span{i, i + 1}) && m.Symbol != nil && (m.Source == Similar || m.Source == Spelled) {
			guesses[Entry{Symbol: named(m.Symbol).Name, Pole: m.Pole}] = m.Strength
		}
	}
	return guesses
}

// Is reports whether there is a word at i, and it is in any of the classes.
func (s *Sentence) Is(i int, c text.Class) bool {
	return i >= 0 && i < len(s.Words) && s.Words[i].Is(c)
}

// Had reports whether word i is something that one has: "with a manager", "has no manager".
func (s *Sentence) Had(i int) bool {
	for i--; s.Is(i, text.Determiner) || i >= 0 && s.Bound>>i&1 == 1; i-- {
		if !s.Is(i-1, text.Determiner) && !s.Is(i-1, text.Genitive) && (s.Is(i-1, text.Preposition) || i > 0 && s.Bound>>(i-1)&1 == 1) {
			return true
		}
	}
	return false
}

// Find returns the words that are in any of the classes.
func (s *Sentence) Find(c text.Class) (mask uint64) {
	for i, w := range s.Words {
		if w.Is(c) {
			mask |= 1 << i
		}
	}
	return mask
}

// Each yields the position of each word in a mask.
func Each(mask uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for ; mask != 0 && yield(bits.TrailingZeros64(mask)); mask &= mask - 1 {
		}
	}
}
