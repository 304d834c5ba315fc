// Package lexicon finds what the words of a question may mean: the symbols of
// a domain, its names, the generic operators, and bounds on numbers and dates.
package lexicon

import (
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Settings say which matches to propose.
type Settings struct {
	// FirstWord cuts every list of the lexicon to its first word, to measure what learning recovers.
	FirstWord bool `yaml:"first_word" json:"first_word"`
	// WordNet matches the neighbours that the domain lists for its words.
	WordNet bool `yaml:"wordnet" json:"wordnet"`
	// Open lets a word outside the lexicon stand for any predicate.
	Open bool `yaml:"open" json:"open"`
	// NoPairs makes no constituent of two matches that mean one thing together, as "population density" does.
	NoPairs bool `yaml:"no_pairs" json:"no_pairs,omitempty" config:"added"`
	// NoBorrowing keeps an adjective to the measures that list it: a bare "largest" then
	// grades no other measure, and "longest" does not grade "duration".
	NoBorrowing bool `yaml:"no_borrowing" json:"no_borrowing,omitempty" config:"added"`
}

// A Meaning is a symbol of the domain or an operator.
type Meaning struct {
	Symbol *schema.Symbol
	Op     text.Operator
	// Pole is 1 or -1 for an adjective: "long" or "short", "much" or "little".
	Pole int8
}

// GradesAnyMeasure reports whether the meaning is that of "large" or "few", which name no measure themselves.
func (m Meaning) GradesAnyMeasure() bool { return m.Symbol == nil && m.Pole != 0 }

// Counts reports whether the meaning can grade a number of things, as "few" can.
func (m Meaning) Counts() bool { return m.Op == text.Many || m.Op == text.Few }

// Is reports whether the meaning is a symbol of the given kind.
func (m Meaning) Is(kind schema.Kind) bool { return m.Symbol != nil && m.Symbol.Kind == kind }

// A Source says why a word is taken to have a meaning.
type Source uint8

// The sources, from most to least sure.
const (
	Listed  Source = iota // the lexicon says so, or it is a name or a number
	Similar               // WordNet puts it near a listed word
	Open                  // nothing speaks for it but its place in the question
)

// A Sense is a meaning, with how sure we are that some words have it.
type Sense struct {
	Meaning
	Degree   text.Degree
	Source   Source
	Strength float64
}

// A phrase is a meaning of several words. It is filed under the stem of the first.
type phrase struct {
	rest []string
	Meaning
}

// A Lexicon indexes a domain's and a language's words by stem. It is read only.
type Lexicon struct {
	Schema   *schema.Schema
	Profile  *profile.Profile
	Language *text.Language

	settings   Settings
	words      map[string][]Sense
	neighbours map[string][]Sense
	phrases    map[string][]phrase
	ignored    map[string]bool
	entries    int
}

// New indexes the words of a domain and a language.
func New(d *schema.Schema, p *profile.Profile, l *text.Language, s Settings) *Lexicon {
	x := &Lexicon{
		Schema: d, Profile: p, Language: l, settings: s,
		words: map[string][]Sense{}, neighbours: map[string][]Sense{}, phrases: map[string][]phrase{}, ignored: map[string]bool{},
	}
	for _, sym := range d.Symbols {
		if !isPredicate(sym) {
			continue
		}
		if entries := x.list(sym.Words, Meaning{Symbol: sym}); !sharesWordsWithForward(sym) {
			x.entries += entries
		}
		x.entries += x.list(sym.More, Meaning{Symbol: sym, Pole: 1}) + x.list(sym.Less, Meaning{Symbol: sym, Pole: -1})
	}
	for _, op := range text.Operators() {
		x.entries += x.listOperator(op)
	}
	for _, word := range d.Ignore {
		x.ignored[l.Stem(text.Key(word))] = true
	}
	return x
}

// isPredicate reports whether words can stand for the symbol itself. The others
// are reached through an attribute, or are a symmetric relation's second name.
func isPredicate(sym *schema.Symbol) bool {
	switch sym.Kind {
	case schema.Attribute:
		return sym.Signatures[0].Result != schema.Text
	case schema.Noun, schema.Adjective:
		return true
	case schema.Relation:
		return !sym.Symmetric || sym.Forward || sym.Inverse == nil
	default:
		return false
	}
}

// sharesWordsWithForward reports whether a symbol is the backward direction of a relation that has one list for both.
func sharesWordsWithForward(sym *schema.Symbol) bool {
	return sym.Kind == schema.Relation && !sym.Forward && sym.Inverse != nil && slices.Equal(sym.Inverse.Words, sym.Words)
}

// isTemporal reports whether a symbol is an attribute whose values are dates or years.
func isTemporal(sym *schema.Symbol) bool {
	return sym.Kind == schema.Attribute && (sym.Year || sym.Signatures[0].Result == schema.Date)
}

// listOperator files an operator's words, and returns their number. The words for
// time count only in a domain with dates, where "late" is an adjective of each.
func (x *Lexicon) listOperator(op text.Operator) (entries int) {
	poles := map[text.Operator]int8{
		text.Many: 1, text.Up: 1, text.Top: 1, text.Late: 1, text.Few: -1, text.Down: -1, text.Bottom: -1, text.Early: -1,
	}
	words := x.Language.Operators[op]
	dates := slices.DeleteFunc(slices.Clone(x.Schema.Symbols), func(sym *schema.Symbol) bool { return !isTemporal(sym) })
	switch {
	case op.Temporal() && len(dates) == 0:
	case op == text.Late || op == text.Early:
		for _, date := range dates {
			entries = x.list(words, Meaning{Symbol: date, Pole: poles[op]})
		}
	default:
		entries = x.list(words, Meaning{Op: op, Pole: poles[op]})
	}
	return entries
}

// list files the words of one meaning, and returns their number.
func (x *Lexicon) list(words []string, m Meaning) int {
	if x.settings.FirstWord {
		words = words[:min(len(words), 1)]
	}
	for _, word := range words {
		stems := strings.Fields(x.Language.Stem(text.Key(word)))
		switch {
		case len(stems) == 1:
			x.words[stems[0]] = add(x.words[stems[0]], Sense{Meaning: m, Source: Listed, Strength: 1})
		case len(stems) > 1:
			x.phrases[stems[0]] = append(x.phrases[stems[0]], phrase{stems[1:], m})
		}
		if !x.settings.WordNet || m.Symbol == nil {
			continue
		}
		near := x.Schema.Similar[word]
		for _, other := range slices.Sorted(maps.Keys(near)) {
			stem := x.Language.Stem(text.Key(other))
			x.neighbours[stem] = add(x.neighbours[stem], Sense{Meaning: m, Source: Similar, Strength: near[other]})
		}
	}
	return len(words)
}

// add keeps one sense for each meaning: the stronger of two in one degree, or else the first.
func add(senses []Sense, s Sense) []Sense {
	i := slices.IndexFunc(senses, func(old Sense) bool { return old.Meaning == s.Meaning })
	if i < 0 {
		return append(senses, s)
	}
	if s.Strength > senses[i].Strength && s.Degree == senses[i].Degree {
		senses[i] = s
	}
	return senses
}

// Size counts the lexicon's entries, the language's operator words included,
// and the functions that they serve. A relation's word is one entry for its two
// directions. Selectors are not counted as functions, since each is an attribute
// read backwards.
func (x *Lexicon) Size() (words, functions int) {
	for _, op := range schema.Operators() {
		if !slices.Contains([]string{funql.OpAnswer, funql.AtomAll, funql.AtomEach, funql.OpDate}, op) {
			functions++
		}
	}
	for _, sym := range x.Schema.Symbols {
		if sym.Kind != schema.Selector {
			functions++
		}
	}
	return x.entries, functions
}
