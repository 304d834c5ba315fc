// Package schema holds what questions are about: the types, columns and links
// of a domain.yaml, and the words for them. It holds no rows, and knows no database.
//
// A Spec is the file as written. New turns it into a Schema, which shows the same
// things in two ways: as types with columns and links, of which queries are made,
// and as the symbols that name them in a logical form.
package schema

import "slices"

// Schema does not change once it is made, and is safe for many goroutines.
type Schema struct {
	Name, Language string
	Types          []*Type
	Columns        []*Column                     // of all types, by Column.ID
	Links          []*Link                       // in both directions, by Link.ID
	Symbols        []*Symbol                     // in the order of the file
	Similar        map[string]map[string]float64 // listed word -> neighbour -> 0..1
	Ignore         []string                      // words that mean nothing here
	Dialect        Dialect
	Spec           *Spec

	symbols   map[string]*Symbol
	constants map[string][]TypeID
}

// TypeID is an index into Schema.Types.
type TypeID int32

// The types of the values in a logical form. The types of entities follow them.
const (
	Number TypeID = iota
	Date
	Text
	firstEntityType
)

// A Type is a kind of entity, or Number, Date or Text.
type Type struct {
	ID       TypeID
	Name     string
	Constant string  // stateid
	Noun     *Symbol // its own filter, which has its words, or nil
	// Value is set for the distinct values of some text columns, which have no table of their own.
	Value     bool
	Keyed     bool // its entities have no names, only keys: order 17
	Qualified bool // its constant has a second argument: cityid('austin','tx')
	View      bool // its table is a view; that is known once its source is open
	Spec      *TypeSpec

	// Label is what an entity is shown as: its name, or else its id or key, or
	// else the number of its row. A Value type's label is the value.
	Label *Column
	// Number is the id by which people pick out an entity, as in "order 17", or
	// nil. It is the Label of a type that has no name.
	Number *Column
	// Qualifiers tell namesakes apart, and Also are other names.
	Qualifiers, Also []*Column
	// Columns are all that hold one value for each entity, those above included.
	Columns []*Column
	// Links are all that start here.
	Links []*Link
}

// Table is the name of the table that holds the type's entities.
func (t *Type) Table() string { return t.Spec.TableName() }

// A ColumnKind says what a column holds.
type ColumnKind uint8

// The kinds of column.
const (
	TextColumn ColumnKind = iota
	NumberColumn
	DateColumn
	FlagColumn // yes or no
)

// A Quantity says what a number is, and so how the numbers of a group combine.
type Quantity string

// The kinds of quantity. A number for which domain.yaml gives none may be any.
const (
	Amount Quantity = "amount" // adds up: sales, population
	Level  Quantity = "level"  // is averaged or ranked, and does not add up: price, age
	Code   Quantity = "code"   // only names something: a room, a class
)

// A Column is one value that each entity of a type has, or lacks.
type Column struct {
	ID    int
	Name  string
	Owner *Type
	Kind  ColumnKind
	// Symbol names the column in a form, and has its words. It is nil for a label,
	// number, qualifier or other name that domain.yaml does not list as a field.
	Symbol *Symbol
	// Values is the type of a text's values, if it is under texts.
	Values   *Type
	Quantity Quantity
	Unit     string
	Year     bool // its numbers are years
	// Doubt says why its values may be misread, if they may. Answers that use it are unsure.
	Doubt string
	// Fields say where it is stored. Of several, the first that has a value
	// counts; a flag holds if any does. The label of a Value type has none, and
	// nor has a label that is the number of a row.
	Fields []*FieldSpec
}

// Temporal reports whether the column holds dates or years.
func (c *Column) Temporal() bool { return c.Kind == DateColumn || c.Year }

func (c *Column) String() string { return c.Owner.Name + "." + c.Name }

// A Link is one direction of a relation between two types. Every field under
// texts is a link to its Value type, whether or not it is also a Column.
type Link struct {
	ID       int
	From, To *Type
	Reverse  *Link
	Symbol   *Symbol
	// Forward is set for the direction that domain.yaml declares.
	Forward bool
	// Column holds the same fact, if the link is a text with one value for each entity.
	Column *Column
	// Fields say where the pairs are stored, in the forward direction. The link holds for those of any.
	Fields []*FieldSpec
}

// ToOne reports whether the way in which the link is stored gives each entity one target at most.
func (l *Link) ToOne() bool { return l.Forward && len(l.Fields) == 1 && l.Fields[0].single() }

func (l *Link) String() string { return l.From.Name + "." + l.Symbol.Name + "." + l.To.Name }

// Symbol returns the symbol of that name, or nil.
func (s *Schema) Symbol(name string) *Symbol { return s.symbols[name] }

// ConstantTypes lists the types whose entities the constant of that name denotes.
func (s *Schema) ConstantTypes(name string) []TypeID { return s.constants[name] }

// EntityTypes lists the types without Number, Date and Text.
func (s *Schema) EntityTypes() []*Type { return s.Types[firstEntityType:] }

// Type returns the type of that name, or nil.
func (s *Schema) Type(name string) *Type {
	types := s.EntityTypes()
	if i := slices.IndexFunc(types, func(t *Type) bool { return t.Name == name }); i >= 0 {
		return types[i]
	}
	return nil
}
