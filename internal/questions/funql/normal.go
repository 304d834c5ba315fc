package funql

import (
	"slices"
	"strings"

	"semparse/internal/questions/schema"
)

// Normal applies four rewrites that cannot change a form's meaning on any
// database: a type's noun on a constant of that type is dropped, a symmetric
// relation has one direction, twin relations have one name, and the arguments
// of nested intersections are one sorted list. Names are put in lower case. Compare the results by String.
func Normal(d *schema.Schema, f *Form) *Form { return normal(d, f, nil) }

// normal keeps the relation that most or fewest counts by, if f holds it, last in its list.
func normal(d *schema.Schema, f, counted *Form) *Form {
	switch f.Kind {
	case KindName:
		return Atom(strings.ToLower(f.Head))
	case KindNum:
		return Num(f.Number)
	}
	head := functionName(d, f.Head)
	if head == OpIntersection {
		return normalIntersection(d, f, counted)
	}
	if (head == OpMost || head == OpFewest) && len(f.Args) == 1 {
		counted = countedRelation(d, f.Args[0])
	}
	args := make([]*Form, len(f.Args))
	for i, arg := range f.Args {
		if arg.Kind != KindCall && (head == OpDate || d.ConstantTypes(head) != nil) {
			args[i] = &Form{Head: strings.ToLower(arg.Head), Kind: KindName, Quoted: !d.Dialect.Bare && arg.Head != AnyQualifier}
		} else {
			args[i] = normal(d, arg, counted)
		}
	}
	switch s := d.Symbol(head); {
	case head == OpUnion:
		head = d.Dialect.Union
	case s == nil:
	case s.Symmetric && s.Forward:
		head = s.Inverse.Name
	case len(args) == 1 && args[0].Kind == KindCall:
		if types := d.ConstantTypes(args[0].Head); len(types) == 1 && d.Types[types[0]].Noun == s {
			return args[0]
		}
		if s.Kind == schema.Relation {
			head = narrowByArgument(d, s, args[0]).Name
		}
		if s.Kind != schema.Selector && takesOneType(s) {
			args[0] = narrowByResult(d, args[0], s.Signatures[0].Arg)
		}
	}
	return Call(head, args...)
}

func normalIntersection(d *schema.Schema, f, counted *Form) *Form {
	var args, last []*Form
	var gather func(f *Form)
	gather = func(f *Form) {
		for _, arg := range f.Args {
			switch {
			case arg.Kind == KindCall && functionName(d, arg.Head) == OpIntersection:
				gather(arg)
			case counted != nil && countedRelation(d, arg) == counted:
				last = append(last, normal(d, arg, counted))
			default:
				args = append(args, normal(d, arg, nil))
			}
		}
	}
	gather(f)
	slices.SortFunc(args, func(a, b *Form) int { return strings.Compare(a.String(), b.String()) })
	return Call(d.Dialect.Intersection, append(args, last...)...)
}

// countedRelation is term.countedRelation for a form that need not be well made.
func countedRelation(d *schema.Schema, f *Form) *Form {
	if len(f.Args) == 0 {
		return nil
	}
	head := functionName(d, f.Head)
	switch s := d.Symbol(head); {
	case s != nil && s.Kind == schema.Relation:
		return f
	case s != nil && s.Kind <= schema.Adjective || head == OpExclude:
		return countedRelation(d, f.Args[0])
	case head == OpIntersection:
		for _, arg := range slices.Backward(f.Args) {
			if relation := countedRelation(d, arg); relation != nil {
				return relation
			}
		}
	}
	return nil
}
