// Package profile holds what a parser needs to know about the rows: how many there
// are, the range of each column, and which columns hold the words of a question.
//
// It reads small tables whole and large ones by a sample, so its size is bounded.
package profile

import (
	"slices"
	"strings"

	"github.com/edsrzf/mmap-go"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Profile does not change once it is made, and is safe for many goroutines.
type Profile struct {
	schema *schema.Schema
	facts
	// declared are the aliases and listed names of domain.yaml, by key.
	declared map[string][]Value
	file     string    // in the cache, or ""
	mapped   mmap.MMap // the cached file, into which the index points
}

// facts are what was read from the rows. The cache holds them as they are.
type facts struct {
	Shape   string // of the schema that they describe
	Version string // of the database when it was read
	Tables  map[string]tableFacts
	Types   []typeFacts // by TypeID
	Columns []Stats     // by Column.ID
	Links   []linkFacts // by Link.ID
	Index   index
	// Unreadable has a cell such as "about 5", for each SQLite column of numbers or dates that has one.
	Unreadable map[schema.StoredColumn]string
}

type typeFacts struct {
	Rows    int
	Sampled bool
}

type linkFacts struct {
	Pairs int
	ToOne bool
}

// Stats describe a column. For a large table they are estimates.
type Stats struct {
	// Filled counts the entities that have a value, or of which a flag is true.
	Filled, Distinct int
	// Low and High bound its numbers, or its dates as days since 1970. For a text
	// column they bound the values that are numbers, such as ids.
	Low, High float64
	Whole     bool     // it has numbers, and all are integers
	Decimals  int      `json:"-"` // the most digits that its numbers have after the point
	Examples  []string // the commonest values first
}

// A Value is one value of one column, which some words may name.
type Value struct {
	Column *schema.Column
	// Spellings are as stored, and differ only in letter case, spaces or a closing full stop.
	Spellings []string
	// Rows counts the entities that have it.
	Rows int
	// Uses counts the links that touch those entities, or the rows of a Value type's value.
	Uses int
	// Name is the entity's label, where Column is one of its type's Also or Qualifiers and no other name has this value.
	Name    string
	Partial bool // the words are only its start or its end, and of no other value of the column
	Alias   bool // the words are another name for it
}

// Rows is the number of a type's entities.
func (p *Profile) Rows(t *schema.Type) int { return p.Types[t.ID].Rows }

// TableRows is the number of rows in all the tables that the schema reads.
func (p *Profile) TableRows() (rows int) {
	for _, table := range p.Tables {
		rows += table.Rows
	}
	return rows
}

// Sampled reports whether only some of a type's entities were read.
func (p *Profile) Sampled(t *schema.Type) bool { return p.Types[t.ID].Sampled }

// Of describes a column.
func (p *Profile) Of(c *schema.Column) Stats { return p.Columns[c.ID] }

// ToOne reports whether a link gives each entity one target at most, as the rows have it.
func (p *Profile) ToOne(l *schema.Link) bool { return p.Links[l.ID].ToOne }

// Pairs is the number of pairs that a link joins. Between large tables it is a guess above 0.
func (p *Profile) Pairs(l *schema.Link) int { return p.Links[l.ID].Pairs }

// LongestValue is the number of words in the longest key that Lookup knows.
func (p *Profile) LongestValue() int { return p.Index.Longest }

// Lookup returns the values that a key from text.Key names, in any text column. Ids
// that are numbers are left out. Callers must not change what it returns.
func (p *Profile) Lookup(key string) []Value {
	found := p.Index.find(p.schema, key, wholeValue)
	found = append(found, p.declared[key]...)
	return append(found, p.Index.find(p.schema, key, partOfValue)...)
}

// LookupQualified returns what a name and any of its qualifiers pick out, as in "austin
// texas": a value of the first qualifier, "tx", with its Name.
func (p *Profile) LookupQualified(key string) []Value {
	return p.Index.find(p.schema, key, qualifiedName)
}

// LookupWord returns the columns in which several values have a word: "kettle" in the names of
// products. Its one spelling is the word, and Rows counts those values.
func (p *Profile) LookupWord(word string) []Value { return p.Index.find(p.schema, word, wordOfValues) }

// Key is text.Key, but a value without any word is its own key.
func Key(value string) string {
	if key := text.Key(value); key != "" {
		return key
	}
	return value
}

// Names reports whether a value is a name of an entity of type t.
func (v *Value) Names(t *schema.Type) bool { return v.Column == t.Label || v.Column.Values == t }

// declare adds the names and aliases that domain.yaml lists.
func (p *Profile) declare() {
	p.declared = map[string][]Value{}
	add := func(words string, v Value) {
		key := Key(words)
		p.declared[key] = append(p.declared[key], v)
		p.Index.Longest = max(p.Index.Longest, strings.Count(key, " ")+1)
	}
	for _, t := range p.schema.EntityTypes() {
		for _, name := range t.Spec.Names {
			if name != "" && len(p.named(t, name)) == 0 {
				add(name, Value{Column: t.Label, Spellings: []string{name}})
			}
		}
		for _, alias := range t.Spec.Aliases {
			values := p.named(t, alias.Name)
			if len(values) == 0 && p.Sampled(t) {
				values = []Value{{Column: t.Label, Spellings: []string{alias.Name}}}
			}
			for _, v := range values {
				v.Alias = true
				for _, also := range alias.Also {
					add(also, v)
				}
			}
		}
	}
}

// named returns the values that give an entity of type t this very name.
func (p *Profile) named(t *schema.Type, name string) []Value {
	values := slices.DeleteFunc(p.Lookup(Key(name)), func(v Value) bool { return v.Partial || v.Alias || !v.Names(t) })
	return Closest(values, name)
}

// SameName reports whether two spellings differ only in letter case, spaces or a closing full stop.
func SameName(a, b string) bool { return fold(a) == fold(b) }

// Closest keeps the values that are spelt like name, if any are. "A" and "A-" have one key.
func Closest(values []Value, name string) []Value {
	name = fold(name)
	differs := func(v Value) bool { return fold(v.Spellings[0]) != name }
	if same := slices.DeleteFunc(slices.Clone(values), differs); len(same) > 0 {
		return same
	}
	return values
}

// Warnings lists the aliases of names that nothing has.
func (p *Profile) Warnings() (warnings []string) {
	for _, t := range p.schema.EntityTypes() {
		for _, alias := range t.Spec.Aliases {
			if !p.Sampled(t) && len(p.named(t, alias.Name)) == 0 {
				warnings = append(warnings, alias.Errorf("aliases: no %s is called %q; if no row has it, list it under names", t.Name, alias.Name).Error())
			}
		}
	}
	return warnings
}
