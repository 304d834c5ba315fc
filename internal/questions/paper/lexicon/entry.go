package lexicon

import (
	"cmp"
	"fmt"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// An Entry is a meaning that training found for a word. With no Symbol and no
// Operator, it says that the word has none, whatever WordNet suggests.
type Entry struct {
	Word     string        `json:"word"`
	Symbol   string        `json:"symbol"`
	Pole     int8          `json:"pole,omitempty"`
	Operator text.Operator `json:"operator,omitempty"`
	// Before, if set, is a type. The word has this meaning just before a noun of
	// that type, and keeps its others. An attribute's value must then be past Cut.
	Before   string  `json:"before,omitempty"`
	Cut      float64 `json:"cut,omitempty"`
	Strength float64 `json:"strength"`
	// Tentative marks a best guess: it is used, and makes an answer unsure.
	Tentative bool `json:"tentative,omitempty"`
}

// Label names the entry's meaning: "size more", or "city with size > 150000".
func (e Entry) Label() string {
	switch {
	case e.Before == "":
		return cmp.Or(e.Symbol, string(e.Operator), "(none)") + [...]string{" less", "", " more"}[e.Pole+1]
	case e.Pole == 0:
		return e.Symbol + " " + e.Before
	}
	return fmt.Sprintf("%s with %s %c %s", e.Before, e.Symbol, "< >"[e.Pole+1], answer.Format(e.Cut))
}

// Compare orders entries by their meaning.
func (e Entry) Compare(other Entry) int {
	return cmp.Or(cmp.Compare(e.Symbol, other.Symbol), cmp.Compare(e.Pole, other.Pole), cmp.Compare(e.Operator, other.Operator))
}

// Learnable lists the operators that training may give to a word.
func Learnable() []text.Operator { return []text.Operator{text.Not, text.Sum, text.Average} }

// Candidates lists the meanings that training may try for any word.
func (x *Lexicon) Candidates() (entries []Entry) {
	for _, sym := range x.Schema.Symbols {
		if Predicate(sym) && named(sym) == sym {
			entries = append(entries, Entry{Symbol: sym.Name})
		}
	}
	for _, op := range Learnable() {
		entries = append(entries, Entry{Operator: op})
	}
	return entries
}

// named returns the direction of a relation under which entries list it.
func named(sym *schema.Symbol) *schema.Symbol {
	if sym.Kind == schema.Relation && !sym.Forward && sym.Inverse != nil {
		return sym.Inverse
	}
	return sym
}

// senses returns the senses of an entry: a relation's word names both directions.
func (x *Lexicon) senses(e Entry) []sense {
	if e.Operator != "" {
		return []sense{{Meaning{Op: e.Operator}, Learned, e.Strength}}
	}
	sym := x.Schema.Symbol(e.Symbol)
	if sym == nil || !Predicate(sym) {
		return nil
	}
	senses := []sense{{Meaning{Symbol: sym, Pole: e.Pole}, Learned, e.Strength}}
	if sym.Kind == schema.Relation && sym.Inverse != nil && !sym.Symmetric {
		senses = append(senses, sense{Meaning{Symbol: sym.Inverse}, Learned, e.Strength})
	}
	return senses
}

// matchAdjective gives word i the meaning of an entry that holds before the next word.
func (r *Reader) matchAdjective(i int, e Entry) {
	sym, span := r.Schema.Symbol(e.Symbol), Span{i, i + 1}
	noun := slices.ContainsFunc(r.s.Matches, func(m Match) bool {
		return m.Start == i+1 && m.Symbol != nil && m.Symbol.Kind == schema.Noun && r.Schema.Types[m.Symbol.Signatures[0].Result].Name == e.Before
	})
	// What the domain lists today comes first.
	listed := slices.ContainsFunc(r.s.Matches, func(m Match) bool {
		return m.Mask()&span.Mask() != 0 && (m.Kind == Name && !m.Name.Partial || m.Source == Listed && m.Pole == 0)
	})
	if sym == nil || !noun || listed || r.s.Is(i, text.Stop) {
		return
	}
	m := Match{Span: span, Meaning: Meaning{Symbol: sym}, Source: Learned, Strength: e.Strength}
	if sym.Kind == schema.Attribute {
		m.Kind, m.Bound = Limit, Bound{Op: Comparison(e.Pole), A: text.Literal{Number: e.Cut}}
	}
	if sym.Kind == schema.Attribute || sym.Kind == schema.Adjective {
		r.add(m)
		r.doubt(i, e.Tentative)
	}
}

// doubt notes whether word i has a tentative meaning.
func (r *Reader) doubt(i int, tentative bool) {
	if tentative {
		r.s.Tentative |= 1 << i
	}
}

// matchAdjectives applies the entries that hold before a noun.
func (r *Reader) matchAdjectives(trial []Entry) {
	for i, w := range r.words {
		for _, e := range r.adjectives[w.Stem] {
			r.matchAdjective(i, e)
		}
		for _, e := range trial {
			if e.Before != "" && r.word(e.Word, nil).Stem == w.Stem {
				r.matchAdjective(i, e)
			}
		}
	}
}
