// Package domain holds what questions are about: types of entity, the symbols
// that forms are made of, their words, and the tables behind them.
//
// A Spec says which columns mean what. Build turns a Spec and its tables into a
// Domain, which is flat arrays: every entity is one number, a set of entities is
// a sorted list, and a relation is an adjacency list in each direction.
package domain

import (
	"slices"
	"sync"

	"semparse/internal/questions/table"
)

// TypeID is an index into Domain.Types.
type TypeID int32

// The types of values. The types of entities follow them.
const (
	Number TypeID = iota
	Date
	firstEntityType
)

// Entity numbers a thing among all those of its domain. Each type is one range.
type Entity = int32

// Domain does not change once it is loaded, and is safe for many goroutines.
type Domain struct {
	Name, Language string
	Types          []*Type
	Symbols        []*Symbol                     // in the order of the file
	Similar        map[string]map[string]float64 // lexicon word -> neighbour -> 0..1
	Ignore         []string                      // words that mean nothing here
	Dialect        Dialect
	Spec           *Spec
	Warnings       []string // what is odd in the tables, but no fault

	symbols   map[string]*Symbol
	constants map[string][]TypeID
	names     nameIndex
	counted   map[string][]TypeID // the key of a noun -> types whose entities are "noun 17"
	longest   int                 // words in the longest of those nouns
	every     func() []Entity
	hash      func() string
}

// Dialect is how a data set spells its forms.
type Dialect struct {
	Intersection, Union string   // printed names
	Not                 bool     // writes not(X), not exclude(A,X)
	Suffixes            []string // of a relation's two directions
	Constant            string   // one constant for all types, in place of stateid and so on
	Bare                bool     // quotes only those names that need it
}

// Type is a type of entity, or Number or Date.
type Type struct {
	ID        TypeID
	Name      string
	Constant  string  // stateid
	Noun      *Symbol // its own filter, or nil
	Size      int     // entities
	Value     bool    // the distinct values of text columns, with no table of its own
	Keyed     bool    // its entities have no names, only keys: order 17
	Qualified bool    // its constant has a second argument: cityid('austin','tx')
	First     Entity

	spec   *TypeSpec
	labels []*table.Strings // of each entity: the name, the qualifiers, then the other names
	links  []*Adjacency     // all that start here
}

// Kind says what a symbol takes and gives.
type Kind uint8

// The kinds of symbol.
const (
	Noun        Kind = iota // state, capital: keeps some entities
	Adjective               // major: likewise
	Relation                // loc_1: entities to entities
	Attribute               // population_1: entities to numbers or dates
	Selector                // population_2: numbers or dates to entities
	Superlative             // largest
	Comparative             // higher_2
	Threshold               // salary_greater_than
)

func (k Kind) String() string {
	return [...]string{"noun", "adjective", "relation", "attribute", "selector", "superlative", "comparative", "threshold"}[k]
}

// Signature is one pair of types for which a symbol has a meaning.
type Signature struct {
	Arg, Result TypeID
	ToOne       bool    // each argument has at most one result
	Low, High   float64 // the range of an attribute's values; dates as days since 1970

	// The meaning: one of these is set, by the symbol's kind.
	Members *Members
	Links   *Adjacency
	Column  *Column
}

// Symbol is a function that the domain declares.
type Symbol struct {
	Name       string
	Kind       Kind
	Words      []string
	Signatures []Signature

	Inverse   *Symbol // a relation's other direction; an attribute's selector, and back
	Forward   bool    // the direction that a relation's words name as a noun: the capital of X
	Symmetric bool
	Implicit  bool // may go unsaid: "texas cities"

	More, Less []string // adjectives for an attribute's two poles: long, short
	Year       bool     // an attribute's numbers are years

	// An attribute's named superlatives, comparatives and thresholds, or nil.
	Max, Min, Above, Below, AtLeast, AtMost *Symbol

	Measure *Symbol            // the attribute behind one of those
	Unit    string             // a threshold's printed second argument
	Units   map[string]float64 // other units, each as a multiple of Unit

	Label string // the field's name, without a suffix
	place Place
}

// Rising reports whether a superlative, comparative or threshold looks for high values.
func (s *Symbol) Rising() bool {
	return s == s.Measure.Max || s == s.Measure.Above || s == s.Measure.AtLeast
}

// Symbol returns the symbol of that name, or nil.
func (d *Domain) Symbol(name string) *Symbol { return d.symbols[name] }

// ConstantTypes lists the types whose entities the constant of that name denotes.
func (d *Domain) ConstantTypes(name string) []TypeID { return d.constants[name] }

// EntityTypes lists the types without Number and Date.
func (d *Domain) EntityTypes() []*Type { return d.Types[firstEntityType:] }

// Size is the number of entities.
func (d *Domain) Size() int {
	last := d.Types[len(d.Types)-1]
	return int(last.First) + last.Size
}

// Every lists all entities. Callers share the list, as they do every other set.
func (d *Domain) Every() []Entity { return d.every() }

// All lists the entities of one type.
func (d *Domain) All(id TypeID) []Entity {
	t := d.Types[id]
	return d.every()[t.First:][:t.Size:t.Size]
}

// Has reports whether an entity has this type.
func (t *Type) Has(e Entity) bool { return e >= t.First && int(e-t.First) < t.Size }

// Within returns the part of a sorted set that has this type.
func (t *Type) Within(set []Entity) []Entity {
	end := t.First + Entity(t.Size)
	switch {
	case len(set) == 0 || set[0] >= end || set[len(set)-1] < t.First:
		return nil
	case set[0] >= t.First && set[len(set)-1] < end:
		return set
	}
	from, _ := slices.BinarySearch(set, t.First)
	to, _ := slices.BinarySearch(set, end)
	return set[from:to:to]
}

// TypeOf returns the type of an entity.
func (d *Domain) TypeOf(e Entity) *Type {
	types := d.EntityTypes()
	i, _ := slices.BinarySearchFunc(types, e, func(t *Type, e Entity) int { return int(t.First) + t.Size - 1 - int(e) })
	return types[i]
}

// NameOf returns an entity's name, and its qualifier if it has one.
func (t *Type) NameOf(e Entity) (name, qualifier string) {
	if t.Qualified {
		qualifier = t.labels[1].At(int(e - t.First))
	}
	return t.labels[0].At(int(e - t.First)), qualifier
}

// number gives each type its range of entities.
func (d *Domain) number() {
	var total Entity
	for _, t := range d.EntityTypes() {
		t.First, t.Size = total, t.labels[0].Len()
		total += Entity(t.Size)
	}
	d.every = sync.OnceValue(func() []Entity {
		all := make([]Entity, total)
		for i := range all {
			all[i] = Entity(i)
		}
		return all
	})
}
