package schema

import (
	"slices"

	"semparse/internal/textfile"
)

// FormatVersion is the version of domain.yaml and of snapshots.
const FormatVersion = 1

// Spec is a domain.yaml, with any file that it extends merged in. Snapshots
// store it as JSON, so the names of its fields are part of that format.
type Spec struct {
	Name, Language string
	Tables         string `json:"-"`          // the path of the source, resolved against the file's folder
	Encoding       string `json:",omitempty"` // of text files that are not UTF-8
	Ignore         []string
	Secrets        []string `json:",omitempty"` // what questions call the columns that are left out as secrets
	Dialect        Dialect
	Types          []*TypeSpec
	Values         []*TypeSpec `json:",omitempty"`
	Words          []*WordSpec `json:",omitempty"`
	Similar        string      `json:",omitempty"` // the text of similar.tsv
	Translated     bool        `json:",omitzero"`  // its names are not words of its language

	extends string
	at      Place
}

// Place is where something is written.
type Place struct {
	File string
	Line int
}

// Errorf returns an error at that place.
func (p Place) Errorf(format string, args ...any) error {
	return textfile.Errorf(p.File, p.Line, format, args...)
}

// TypeSpec describes a type of entity or, under Values, a Value type.
type TypeSpec struct {
	Place      `json:"-"`
	Name       string
	Table      string       `json:",omitempty"`
	Key        []string     `json:",omitempty"`
	ID         []string     `json:",omitempty"` // numbers the entities, and merges no rows
	NameColumn []string     `json:",omitempty"`
	Qualifier  []string     `json:",omitempty"`
	Also       []string     `json:",omitempty"`
	Constant   string       `json:",omitempty"`
	NoNoun     bool         `json:",omitzero"`
	NoTotals   bool         `json:",omitzero"` // a row that is kept, though it may be a total, is data
	Words      []string     `json:",omitzero"` // nil stands for the name
	Aliases    []Alias      `json:",omitempty"`
	Names      []string     `json:",omitempty"`
	Fields     []*FieldSpec `json:",omitempty"`
}

// Alias gives other spellings of a name.
type Alias struct {
	Place `json:"-"`
	Name  string
	Also  []string
}

// Section is the heading under which a field stands.
type Section string

// The sections of a type.
const (
	Numbers Section = "numbers"
	Dates   Section = "dates"
	Texts   Section = "texts"
	Links   Section = "links"
	Flags   Section = "flags"
	Kinds   Section = "kinds"
	// PlainColumns are names, ids and long text, which make no type of their values.
	PlainColumns Section = "columns"
)

// FieldSpec is one thing that tables say about the entities of a type.
type FieldSpec struct {
	Place   `json:"-"`
	Section Section
	Name    string
	Column  []string `json:",omitempty"`
	Words   []string `json:",omitzero"` // nil stands for the name

	// A field in another table: On holds the entity's key, or its columns OnBy.
	Table    string   `json:",omitempty"`
	On, OnBy []string `json:",omitempty"`

	// Numbers and dates.
	Spelling, Times, Per string             `json:",omitempty"`
	More, Less           []string           `json:",omitempty"`
	Is                   Quantity           `json:",omitempty"`
	Year                 bool               `json:",omitzero"`
	Past                 bool               `json:",omitzero"` // a year of two digits is never in the future
	Doubt                string             `json:",omitempty"`
	Symbol               string             `json:",omitempty"`
	Max, Min             string             `json:",omitempty"`
	Above, Below         string             `json:",omitempty"`
	AtLeast, AtMost      string             `json:",omitempty"`
	Unit                 string             `json:",omitempty"`
	Units                map[string]float64 `json:",omitempty"`

	// Links and texts.
	To             string   `json:",omitempty"` // the target's type, or the Value type
	By             []string `json:",omitempty"`
	Split          string   `json:",omitempty"`
	Symmetric, Add bool     `json:",omitzero"`
	Implicit       *bool    `json:",omitempty"`

	// Flags and kinds.
	Where []string `json:",omitempty"`
}

// WordSpec replaces the words of one symbol. A nil list changes nothing.
type WordSpec struct {
	Place             `json:"-"`
	Name              string
	Words, More, Less []string `json:",omitzero"`
	Implicit          *bool    `json:",omitempty"`
}

// Type returns the type or Value type of that name, or nil.
func (s *Spec) Type(name string) *TypeSpec {
	for _, list := range [][]*TypeSpec{s.Types, s.Values} {
		if i := slices.IndexFunc(list, func(t *TypeSpec) bool { return t.Name == name }); i >= 0 {
			return list[i]
		}
	}
	return nil
}
