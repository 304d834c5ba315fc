package funql

import (
	"slices"
	"strings"

	"semparse/internal/questions/domain"
)

// Normal applies three rewrites that cannot change a form's meaning on any
// database: a type's noun on a constant of that type is dropped, a symmetric
// relation has one direction, and the arguments of nested intersections are one
// sorted list. Names are put in lower case. Compare the results by String.
func Normal(d *domain.Domain, f *Form) *Form {
	switch f.Kind {
	case KindName:
		return Atom(strings.ToLower(f.Head))
	case KindNum:
		return Num(f.Number)
	}
	head := canonical(d, f.Head)
	isConstant := head == OpDate || d.ConstantTypes(head) != nil
	args := make([]*Form, 0, len(f.Args))
	for _, arg := range f.Args {
		if isConstant && arg.Kind != KindCall {
			args = append(args, &Form{Head: strings.ToLower(arg.Head), Kind: KindName, Quoted: !d.Dialect.Bare && arg.Head != domain.Any})
		} else if arg = Normal(d, arg); head == OpIntersection && arg.Kind == KindCall && arg.Head == d.Dialect.Intersection {
			args = append(args, arg.Args...)
		} else {
			args = append(args, arg)
		}
	}
	switch s := d.Symbol(head); {
	case head == OpIntersection:
		head = d.Dialect.Intersection
		slices.SortFunc(args, func(a, b *Form) int { return strings.Compare(a.String(), b.String()) })
	case head == OpUnion:
		head = d.Dialect.Union
	case s == nil:
	case s.Symmetric && s.Forward:
		head = s.Inverse.Name
	case len(args) == 1 && args[0].Kind == KindCall:
		if types := d.ConstantTypes(args[0].Head); len(types) == 1 && d.Types[types[0]].Noun == s {
			return args[0]
		}
	}
	return Call(head, args...)
}
