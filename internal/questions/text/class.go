package text

import "fmt"

// A Class is a set of kinds of grammar word.
type Class uint32

// The classes.
const (
	Stop         Class = 1 << iota // adds nothing to a query by itself
	Determiner                     // the
	Genitive                       // of
	Preposition                    // in, with
	Agent                          // by: what follows does the deed
	Naming                         // called
	Copula                         // is
	Auxiliary                      // does
	Verb                           // has, is: may be the main verb of a question
	Relative                       // that
	Which                          // which, what
	Who                            // who
	When                           // when
	How                            // how
	Than                           // than
	RangeStart                     // from
	RangeEnd                       // to
	Existential                    // there, any: "are there any" is no yes-or-no question
	Universal                      // every
	Both                           // both
	Roughly                        // about
	Prefix                         // non: denies one word
	Equal                          // equal
	Percent                        // %
	Label                          // name
	Grouping                       // by
	Accompanying                   // with: what follows is shown beside something
	Person                         // people: the one class that is no stop word
)

// classes has the name under which a language file lists the words of each class but Stop.
var classes = []struct {
	class Class
	name  string
}{
	{Determiner, "determiner"},
	{Genitive, "genitive"},
	{Preposition, "preposition"},
	{Agent, "agent"},
	{Naming, "naming"},
	{Copula, "copula"},
	{Auxiliary, "auxiliary"},
	{Verb, "verb"},
	{Relative, "relative"},
	{Which, "which"},
	{Who, "who"},
	{When, "when"},
	{How, "how"},
	{Than, "than"},
	{RangeStart, "range_start"},
	{RangeEnd, "range_end"},
	{Existential, "existential"},
	{Universal, "universal"},
	{Both, "both"},
	{Roughly, "roughly"},
	{Prefix, "prefix"},
	{Equal, "equal"},
	{Percent, "percent"},
	{Label, "label"},
	{Grouping, "grouping"},
	{Accompanying, "accompanying"},
	{Person, "person"},
}

// Name is that of the first of a set of classes, as a language file has it.
func (c Class) Name() string {
	for _, named := range classes {
		if c&named.class != 0 {
			return named.name
		}
	}
	return "stop"
}

// classNamed is the reverse of Name.
func classNamed(name string) (Class, error) {
	var names []string
	for _, named := range classes {
		if named.name == name {
			return named.class, nil
		}
		names = append(names, named.name)
	}
	return 0, fmt.Errorf("unknown class %q; there are %v", name, names)
}
