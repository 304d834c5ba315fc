// Package funql reads logical forms, compiles them to queries, and prints queries as forms. They are in
// FunQL, the variable-free query language of Kate, Wong and Mooney (2005).
// docs/funql.md gives the meaning of each operator.
package funql

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"semparse/internal/questions/schema"
)

// The operators, which mean the same in every domain, and the two atoms.
const (
	OpAnswer       = "answer"
	OpCount        = "count"
	OpSum          = "sum"
	OpAverage      = "average"
	OpMax          = "max"
	OpMin          = "min"
	OpIntersection = "intersection"
	OpUnion        = "union"
	OpExclude      = "exclude"
	OpNot          = "not"
	OpLargestOne   = "largest_one"
	OpSmallestOne  = "smallest_one"
	OpMost         = "most"
	OpFewest       = "fewest"
	OpLargestBy    = "largest_by"
	OpSmallestBy   = "smallest_by"
	OpHaving       = "having"
	OpTop          = "top"
	OpNth          = "nth"
	OpGreater      = "greater"
	OpLess         = "less"
	OpAtLeast      = "at_least"
	OpAtMost       = "at_most"
	OpBetween      = "between"
	OpDate         = "date"

	AtomAll  = "all"
	AtomEach = "each"
)

// FormKind tells a call from the two kinds of leaf.
type FormKind uint8

// The kinds of form.
const (
	KindCall FormKind = iota // head(args)
	KindName                 // texas, 'new york', _, all
	KindNum
)

// Form is a logical form. Forms may share parts, so nothing changes one in place.
type Form struct {
	Head   string // the function, the name, or the number as written
	Args   []*Form
	Kind   FormKind
	Quoted bool // a name is printed in quotes even if it needs none
	Number float64
}

// Call returns head(args).
func Call(head string, args ...*Form) *Form { return &Form{Head: head, Args: args} }

// Atom returns a name that has quotes only if it needs them, such as a unit.
func Atom(name string) *Form { return &Form{Head: name, Kind: KindName} }

// All stands for every entity.
func All() *Form { return Atom(AtomAll) }

// Each stands for one member at a time, in largest_by, smallest_by and having.
func Each() *Form { return Atom(AtomEach) }

// Num returns a number.
func Num(x float64) *Form {
	return &Form{Head: strconv.FormatFloat(x, 'f', -1, 64), Kind: KindNum, Number: x}
}

// Date returns a year, a month or a day: 1990, 1990-05 or 1990-05-17.
func Date(iso string) *Form { return Call(OpDate, &Form{Head: iso, Kind: KindName, Quoted: true}) }

// Constant returns the form of a name, as the domain's dialect spells it.
func Constant(d *schema.Schema, t schema.TypeID, names ...string) *Form {
	f := &Form{Head: d.Types[t].Constant, Args: make([]*Form, len(names))}
	for i, arg := range names {
		f.Args[i] = &Form{Head: arg, Kind: KindName, Quoted: !d.Dialect.Bare && (i == 0 || arg != AnyQualifier)}
	}
	return f
}

// String prints the form on one line, with no spaces outside names.
func (f *Form) String() string { return string(f.appendTo(make([]byte, 0, 128))) }

func (f *Form) appendTo(text []byte) []byte {
	switch {
	case f.Kind == KindCall:
		text = append(append(text, f.Head...), '(')
		for i, arg := range f.Args {
			if i > 0 {
				text = append(text, ',')
			}
			text = arg.appendTo(text)
		}
		return append(text, ')')
	case f.Kind == KindNum || !f.Quoted && f.Head != "" && !strings.ContainsFunc(f.Head, endsWord):
		return append(text, f.Head...)
	}
	text = append(text, '\'')
	for _, c := range []byte(f.Head) {
		switch {
		case c == '\'':
			text = append(text, "''"...)
		case c < ' ':
			text = append(text, ' ')
		default:
			text = append(text, c)
		}
	}
	return append(text, '\'')
}

// endsWord reports whether r cannot be part of a name without quotes.
func endsWord(r rune) bool {
	switch r {
	case '(', ')', ',', '\'', '"', '‘', '’', '“', '”':
		return true
	}
	return r <= ' ' || unicode.IsSpace(r)
}

// Parts lists a form and all that is in it, each part before its arguments.
func (f *Form) Parts() []*Form { return f.appendParts(nil) }

func (f *Form) appendParts(parts []*Form) []*Form {
	parts = append(parts, f)
	for _, arg := range f.Args {
		parts = arg.appendParts(parts)
	}
	return parts
}

// Equal reports whether two forms print the same, but for quotes.
func (f *Form) Equal(g *Form) bool {
	return f.Head == g.Head && f.Kind == g.Kind && slices.EqualFunc(f.Args, g.Args, (*Form).Equal)
}
