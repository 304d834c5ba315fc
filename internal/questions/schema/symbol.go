package schema

// Dialect is how a data set spells its forms.
type Dialect struct {
	Intersection, Union string   // printed names
	Not                 bool     // writes not(X), not exclude(A,X)
	Suffixes            []string // of a relation's two directions
	Constant            string   // one constant for all types, in place of stateid and so on
	Bare                bool     // quotes only those names that need it
}

// Kind says what a symbol takes and gives.
type Kind uint8

// The kinds of symbol.
const (
	Noun        Kind = iota // state, capital: keeps some entities
	Adjective               // major: likewise
	Relation                // loc_1: entities to entities
	Attribute               // population_1: entities to numbers, dates or plain text
	Selector                // population_2: such values to entities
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
	// A relation has a Link, a type's own noun has neither, and every other symbol has a Column.
	Link   *Link
	Column *Column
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
