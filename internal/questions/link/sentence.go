// Package link finds what the words of a question may refer to: the types,
// columns and links of a schema, the values in its tables, numbers and dates, and
// the cue words of constructions. It keeps every candidate, and the parser chooses.
package link

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// MaxWords is the length of the longest question.
const MaxWords = 64

// A Span is the words from Start up to, but without, End.
type Span struct{ Start, End int }

// Len is the number of words.
func (s Span) Len() int { return s.End - s.Start }

// Words is the span as a set.
func (s Span) Words() WordSet { return (1<<s.Len() - 1) << s.Start }

// Through is the span from the first word of two spans to the last.
func (s Span) Through(other Span) Span { return Span{min(s.Start, other.Start), max(s.End, other.End)} }

// A WordSet is some of the words of a question.
type WordSet uint64

// Has reports whether word i is in the set.
func (w WordSet) Has(i int) bool { return i >= 0 && w>>i&1 == 1 }

// Len is the number of words.
func (w WordSet) Len() int { return bits.OnesCount64(uint64(w)) }

// All yields the position of each word, in order.
func (w WordSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w != 0 && yield(bits.TrailingZeros64(uint64(w))) {
			w &= w - 1
		}
	}
}

// A Word is one word of a question.
type Word struct {
	text.Word
	Typed text.Token
	// Learned is the strength of its strongest learned meaning, or 0.
	Learned float64
}

// A Target is a type, a column or a link. Just one is set.
type Target struct {
	Type   *schema.Type
	Column *schema.Column
	Link   *schema.Link
}

// A Mention is a span that may name a target.
type Mention struct {
	Span
	Target
	// Match is the loosest way in which a word of the span matched, and Strength,
	// from 0 to 1, is the mean over the words.
	Match    Match
	Strength float64
	Coverage Coverage
	// Synonym is set if the name is not the first that the target has.
	Synonym bool
	// Reordered is set if its words are not in the order of the name: "date of birth" for "birth date".
	Reordered bool
	// Pole is 1 or -1 for an adjective of a column, such as "long" or "short".
	Pole int8
	// Elsewhere are the other words of the name, where the question has them outside the span.
	Elsewhere WordSet
	// Unsaid is the number of the name's words that the question has nowhere.
	Unsaid int
	// Learned is the strength of a learned word in this meaning, or 0.
	Learned float64
}

// A Match says why a word is taken for a word of a name.
type Match string

// The matches, from the closest to the loosest.
const (
	Exact     Match = "exact"
	Inflected Match = "stem"
	Joined    Match = "joined"   // two words are written as one, in the name or in the question
	Derived   Match = "derived"  // direct, director
	Shortened Match = "prefix"   // the word is the start of the name's
	Clipped   Match = "clipped"  // the name has the start of the word, or some of its consonants
	Misspelt  Match = "misspelt" // by one letter
	Label     Match = "label"    // "name" or "id", for whatever names or numbers a type
	Measured  Match = "unit"     // the column is in that unit
	Related   Match = "related"  // the language file has both in one group
	Similar   Match = "similar"  // by WordNet
	Surmised  Match = "learned"  // by a learned word that more likely means something else
	Guessed   Match = "guessed"  // nothing else explains the word
)

// isByMeaning reports whether the two words are different ones.
func (m Match) isByMeaning() bool { return m == Related || m == Similar }

// Coverage says how much of a name a span has.
type Coverage string

// The degrees of coverage, with examples for the column "customer first name".
const (
	Whole     Coverage = "whole"     // "customer first name"
	Scattered Coverage = "scattered" // "first and last name of the customer": the rest is elsewhere, or is the table's name
	Head      Coverage = "head"      // "name"
	Modifier  Coverage = "modifier"  // "first"
)

// A Value is a span that may be a value in the tables.
type Value struct {
	Span
	profile.Value
	// Inflected is set for a value in its plural or possessive.
	Inflected bool
}

// A Literal is a span that spells a number or a date.
type Literal struct {
	Span
	text.Literal
	// Until is the end of a run such as "30-40" or "1990s".
	Until *text.Literal
	// Time is the time of day after a date.
	Time string
	// Month and Weekday count from 1, for a month with no year and a day of the week.
	Month, Weekday int
	Ordinal        bool // "second"
	Percent        bool
	Unit           text.Unit
	// Scale, if not 0, is what the letter of its unit means for a column in no such unit: "5m" may be five million.
	Scale float64
}

// A Cue is a span that may call for a construction.
type Cue struct {
	Span
	Operator text.Operator
	Degree   text.Degree
}

// A Sentence is a question with everything that its words may refer to.
type Sentence struct {
	Question string
	Words    []Word
	Mentions []Mention
	// Denied are the flags that a word denies: "unpaid".
	Denied []Mention
	Values []Value
	// InValues are the unknown words that several values of a column have among theirs.
	InValues []Value
	Literals []Literal
	Cues     []Cue
	// Glosses are the learned words. Each is also among the mentions, values or cues, unless it has a cut.
	Glosses []Gloss
	// Strings are the spans in quotes, and the runs of words that look like a name.
	Strings []Span

	// HasCodes is that of the vocabulary.
	HasCodes bool

	Content WordSet // the words that are not stop words
	Quoted  WordSet
	Actions WordSet // common verbs, though many are nouns too
	// Unknown are the content words that are in no close mention, value, literal or cue.
	Unknown WordSet
}

// Text returns the words of a span.
func (s *Sentence) Text(span Span) string {
	if span.Len() == 1 {
		return s.Words[span.Start].Text
	}
	words := make([]string, 0, span.Len())
	for i := span.Start; i < span.End; i++ {
		words = append(words, s.Words[i].Text)
	}
	return strings.Join(words, " ")
}

// Typed returns a span as it was typed.
func (s *Sentence) Typed(span Span) string {
	return s.Question[s.Words[span.Start].Typed.Start:s.Words[span.End-1].Typed.End]
}

// Is reports whether there is a word at i, and it is in any of the classes.
func (s *Sentence) Is(i int, c text.Class) bool {
	return i >= 0 && i < len(s.Words) && s.Words[i].Is(c)
}

// CuesOf yields the cues of any of some operators.
func (s *Sentence) CuesOf(operators ...text.Operator) iter.Seq[Cue] {
	return func(yield func(Cue) bool) {
		for _, c := range s.Cues {
			if slices.Contains(operators, c.Operator) && !yield(c) {
				return
			}
		}
	}
}

// Cued returns the words that are in a cue of any of some operators.
func (s *Sentence) Cued(operators ...text.Operator) (words WordSet) {
	for c := range s.CuesOf(operators...) {
		words |= c.Words()
	}
	return words
}

// IsAllUnknown reports whether no word is like anything in the domain or the language.
func (s *Sentence) IsAllUnknown() bool {
	isLikeness := func(m Mention) bool { return m.Match != Guessed }
	return len(s.Values)+len(s.Literals)+len(s.Cues) == 0 && !slices.ContainsFunc(s.Mentions, isLikeness)
}
