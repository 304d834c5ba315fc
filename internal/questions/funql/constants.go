package funql

import (
	"slices"
	"strconv"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// AnyQualifier is the second argument of a constant that leaves the qualifier open.
const AnyQualifier = "_"

// Names finds how the words of a name are stored. A profile does, and so does a session.
type Names interface {
	Lookup(key string) []profile.Value
}

// NamesIn lists the names and qualifiers in a form's constants, as they are written.
func NamesIn(s *schema.Schema, f *Form) (names []string) {
	for _, part := range f.Parts() {
		if part.Kind != KindCall || s.ConstantTypes(functionName(s, part.Head)) == nil {
			continue
		}
		for i, arg := range part.Args {
			if arg.Kind != KindCall && (i == 0 || arg.Head != AnyQualifier) {
				names = append(names, arg.Head)
			}
		}
	}
	return names
}

// constant finds what a name denotes in each of some types.
func (c *compiler) constant(f *Form, types []schema.TypeID) *term {
	n := &term{form: f, op: constantLeaf, gives: givesEntities, types: types, named: map[schema.TypeID]query.Condition{}}
	if c.names == nil {
		return n
	}
	name := f.Args[0].Head
	values := c.wholeValues(name)
	for _, id := range types {
		t := c.schema.Types[id]
		named := namedBy(t, name, values)
		if len(f.Args) == 2 && f.Args[1].Head != AnyQualifier {
			named = allHold(named, c.qualifiedBy(t, f.Args[1].Head))
		}
		if !isNever(named) {
			n.named[id] = named
		}
	}
	if len(n.named) == 0 && !slices.ContainsFunc(c.unknownNames, f.Equal) {
		c.unknownNames = append(c.unknownNames, f)
	}
	return n
}

func (c *compiler) wholeValues(name string) []profile.Value {
	return keep(c.names.Lookup(profile.Key(name)), func(v profile.Value) bool { return !v.Partial })
}

func keep[T any](list []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !test(item) })
}

// namedBy picks the entities that have a name as their own, or else as another name, or else as an alias.
func namedBy(t *schema.Type, name string, values []profile.Value) query.Condition {
	if own := keep(values, func(v profile.Value) bool { return v.Names(t) && !v.Alias }); len(own) > 0 {
		return spelledAs(t.Label, profile.Closest(own, name))
	}
	if id, err := strconv.ParseInt(name, 10, 64); err == nil && t.Keyed { // a profile has no ids that are numbers
		if strconv.FormatInt(id, 10) != name {
			return query.OneOf{Of: query.Column{Column: t.Label}, Values: []string{name}}
		}
		return query.Compare{Left: query.Column{Column: t.Label}, Right: query.Literal{Value: id}}
	}
	if other := inColumns(t.Also, values); !isNever(other) {
		return other
	}
	return spelledAs(t.Label, keep(values, func(v profile.Value) bool { return v.Names(t) }))
}

func (c *compiler) qualifiedBy(t *schema.Type, qualifier string) query.Condition {
	return inColumns(t.Qualifiers, profile.Closest(keep(c.wholeValues(qualifier), func(v profile.Value) bool {
		return slices.Contains(t.Qualifiers, v.Column)
	}), qualifier))
}

func inColumns(columns []*schema.Column, values []profile.Value) query.Condition {
	var ways []query.Condition
	for _, column := range columns {
		ways = append(ways, spelledAs(column, keep(values, func(v profile.Value) bool { return v.Column == column })))
	}
	return anyHolds(ways...)
}

func spelledAs(column *schema.Column, values []profile.Value) query.Condition {
	var spellings []string
	for _, v := range values {
		spellings = append(spellings, v.Spellings...)
	}
	if len(spellings) == 0 {
		return query.Or{}
	}
	slices.Sort(spellings)
	return query.OneOf{Of: query.Column{Column: column}, Values: slices.Compact(spellings)}
}
