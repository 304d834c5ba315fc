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
	// FirstWord cuts every list of the lexicon to its first word, to measure
	// what learning recovers.
	FirstWord bool `yaml:"first_word" json:"first_word"`
	// WordNet matches the neighbours that the domain lists for its words.
	WordNet bool `yaml:"wordnet" json:"wordnet"`
	// Spelling matches misspelt and derived words, and parts of phrases and names.
	Spelling bool `yaml:"spelling" json:"spelling"`
	// Open lets a word outside the lexicon stand for any predicate.
	Open bool `yaml:"open" json:"open"`
}

// A Meaning is a symbol of the domain or an operator.
type Meaning struct {
	Symbol *schema.Symbol
	Op     text.Operator
	// Pole is 1 or -1 for an adjective: "long" or "short", "much" or "little".
	Pole int8
	// Counts is set for an adjective that grades a number of things: "few".
	Counts bool
}

// A Source says why a word is taken to have a meaning.
type Source uint8

// The sources, from most to least sure.
const (
	Listed  Source = iota // the lexicon says so, or it is a name or a number
	Learned               // training found it
	Similar               // WordNet puts it near a listed word
	Spelled               // it looks like a listed word, or is part of a phrase or name
	Open                  // nothing speaks for it but its place in the question
)

func (s Source) String() string {
	return [...]string{"listed", "learned", "similar", "spelled", "open"}[s]
}

// sense is a meaning, with how sure we are that a word has it.
type sense struct {
	Meaning
	source   Source
	strength float64
}

// phrase is a sense of several words, filed under the stem of the first.
type phrase struct {
	rest []string
	sense
}

// A Lexicon indexes a domain's and a language's words by stem. It is read only.
type Lexicon struct {
	Schema   *schema.Schema
	Profile  *profile.Profile
	Language *text.Language

	settings    Settings
	words       map[string][]sense
	phrases     map[string][]phrase
	parts       map[string][]sense // the words of phrases
	neighbours  map[string][]sense
	stems       []string        // the keys of words and parts, sorted
	spellings   map[string]bool // the listed words as they are written
	ignored     map[string]bool
	unsupported map[string][]refusal
	learned     map[string]Entry          // by stem
	adjectives  map[string][]Entry        // the learned entries that hold before a noun, by stem
	personal    []bool                    // by type
	numbered    map[string][]*schema.Type // by the key of a noun
	longestNoun int                       // words in those keys
	entries     int
}

// New indexes the words of a domain and a language. Entries whose symbol the
// domain no longer has are passed over.
func New(d *schema.Schema, p *profile.Profile, l *text.Language, s Settings, learned []Entry) *Lexicon {
	x := &Lexicon{
		Schema: d, Profile: p, Language: l, settings: s,
		words: map[string][]sense{}, phrases: map[string][]phrase{}, parts: map[string][]sense{},
		neighbours: map[string][]sense{}, ignored: map[string]bool{}, spellings: map[string]bool{}, unsupported: map[string][]refusal{},
	}
	for _, sym := range d.Symbols {
		if Predicate(sym) {
			entries := x.entries
			x.list(sym.Words, Meaning{Symbol: sym})
			if other := named(sym); other != sym && slices.Equal(other.Words, sym.Words) {
				x.entries = entries // one entry names both directions
			}
			x.list(sym.More, Meaning{Symbol: sym, Pole: 1})
			x.list(sym.Less, Meaning{Symbol: sym, Pole: -1})
		}
	}
	poles := map[text.Operator]int8{text.Many: 1, text.Up: 1, text.Top: 1, text.Few: -1, text.Down: -1, text.Bottom: -1}
	for _, op := range text.Operators() {
		switch words := l.Operators[op]; {
		case op.Temporal() && !slices.ContainsFunc(d.Symbols, Temporal):
			x.refuse(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return l.Analyse(word).Class != 0 }), "a date")
		case op == text.Late || op == text.Early:
			x.listTemporal(words, op)
		default:
			x.list(words, Meaning{Op: op, Pole: poles[op], Counts: op == text.Many || op == text.Few})
		}
	}
	x.stems = slices.Sorted(maps.Keys(x.words))
	x.stems = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(x.stems, maps.Keys(x.parts)))))
	x.learned, x.adjectives = map[string]Entry{}, map[string][]Entry{}
	for _, e := range learned {
		if stem := l.Stem(e.Word); e.Before == "" {
			x.learned[stem] = e
		} else {
			x.adjectives[stem] = append(x.adjectives[stem], e)
		}
	}
	for _, t := range d.Types {
		x.personal = append(x.personal, t.Noun != nil && slices.ContainsFunc(t.Noun.Words, func(word string) bool {
			return l.Analyse(word).Class&text.Who != 0
		}))
	}
	x.listNumberedNouns()
	for _, word := range d.Ignore {
		x.ignored[l.Stem(text.Key(word))] = true
	}
	for _, what := range slices.Sorted(maps.Keys(l.Unsupported)) {
		x.refuse(l.Unsupported[what], what)
	}
	return x
}

// Personal reports whether the domain says that "who" asks for a type.
func (x *Lexicon) Personal(t schema.TypeID) bool { return x.personal[t] }

// refuse files phrases that ask for something which cannot be given.
func (x *Lexicon) refuse(phrases []string, what string) {
	for _, p := range phrases {
		if words := text.Words(p); len(words) > 0 {
			x.unsupported[words[0]] = append(x.unsupported[words[0]], refusal{words[1:], what})
		}
	}
}

// Temporal reports whether a symbol is an attribute whose values are dates or years.
func Temporal(sym *schema.Symbol) bool {
	return sym.Kind == schema.Attribute && (sym.Year || sym.Signatures[0].Result == schema.Date)
}

// Predicate reports whether words can stand for the symbol itself. The others
// are reached through an attribute, or are a symmetric relation's second name.
func Predicate(sym *schema.Symbol) bool {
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

// list files the words of one meaning.
func (x *Lexicon) list(words []string, m Meaning) {
	if x.settings.FirstWord {
		words = words[:min(len(words), 1)]
	}
	x.entries += len(words)
	for _, word := range words {
		key := text.Key(word)
		x.spellings[key] = true
		stems := strings.Fields(x.Language.Stem(key))
		switch {
		case len(stems) == 1:
			x.words[stems[0]] = add(x.words[stems[0]], sense{m, Listed, 1})
		case len(stems) > 1:
			x.phrases[stems[0]] = append(x.phrases[stems[0]], phrase{stems[1:], sense{m, Listed, 1}})
			x.listParts(stems, m)
		}
		if x.settings.WordNet && m.Symbol != nil {
			near := x.Schema.Similar[word]
			for _, other := range slices.Sorted(maps.Keys(near)) {
				stem := x.Language.Stem(text.Key(other))
				x.neighbours[stem] = add(x.neighbours[stem], sense{m, Similar, near[other]})
			}
		}
	}
}

// listTemporal makes "late" or "early" an adjective of every date and year.
func (x *Lexicon) listTemporal(words []string, op text.Operator) {
	entries, pole := x.entries+len(words), int8(1)
	if op == text.Early {
		pole = -1
	}
	for _, sym := range x.Schema.Symbols {
		if Temporal(sym) {
			x.list(words, Meaning{Symbol: sym, Pole: pole})
		}
	}
	x.entries = entries
}

// listParts lets each word of a phrase stand for it. The last is most often its head.
func (x *Lexicon) listParts(stems []string, m Meaning) {
	if !x.settings.Spelling || m.Symbol == nil {
		return
	}
	const head, modifier = 0.8, 0.7
	for i, stem := range stems {
		strength := modifier
		if i == len(stems)-1 {
			strength = head
		}
		x.parts[stem] = add(x.parts[stem], sense{m, Spelled, strength})
	}
}

// add keeps the stronger of two senses with one meaning.
func add(senses []sense, s sense) []sense {
	i := slices.IndexFunc(senses, func(old sense) bool { return old.Meaning == s.Meaning })
	if i < 0 {
		return append(senses, s)
	}
	if s.strength > senses[i].strength {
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
