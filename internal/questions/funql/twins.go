package funql

import (
	"slices"

	"semparse/internal/questions/schema"
)

// Two relations are twins on a type if the domain reads both from the same columns there. In
// Geoquery, a river's loc and its traverse are one table. The normal form has the narrower name.

// narrowByArgument returns the twin of a relation for the one type that its argument gives: loc_1(river(all)).
func narrowByArgument(d *schema.Schema, relation *schema.Symbol, arg *Form) *schema.Symbol {
	for keepsType(d.Symbol(arg.Head)) && len(arg.Args) == 1 && !takesOneType(d.Symbol(arg.Head)) {
		arg = arg.Args[0]
	}
	types := d.ConstantTypes(arg.Head)
	if s := d.Symbol(arg.Head); keepsType(s) && takesOneType(s) {
		types = []schema.TypeID{s.Signatures[0].Arg}
	}
	if len(types) != 1 || arg.Kind != KindCall {
		return relation
	}
	return twin(d, relation, func(sig schema.Signature) bool { return sig.Arg == types[0] })
}

// narrowByResult rewrites a form of which only the entities of one type are used: river(loc_2(X)).
func narrowByResult(d *schema.Schema, f *Form, used schema.TypeID) *Form {
	switch s := d.Symbol(f.Head); {
	case s == nil || len(f.Args) != 1:
	case s.Kind == schema.Adjective:
		return Call(f.Head, narrowByResult(d, f.Args[0], used))
	case s.Kind == schema.Relation:
		return Call(twin(d, s, func(sig schema.Signature) bool { return sig.Result == used }).Name, f.Args[0])
	}
	return f
}

func keepsType(s *schema.Symbol) bool {
	return s != nil && (s.Kind == schema.Noun || s.Kind == schema.Adjective || s.Kind == schema.Superlative)
}

func takesOneType(s *schema.Symbol) bool {
	return !slices.ContainsFunc(s.Signatures, func(sig schema.Signature) bool { return sig.Arg != s.Signatures[0].Arg })
}

// twin returns a relation that is just the part of another that is in use, or else that other.
func twin(d *schema.Schema, relation *schema.Symbol, inUse func(schema.Signature) bool) *schema.Symbol {
	part := slices.DeleteFunc(slices.Clone(relation.Signatures), func(sig schema.Signature) bool { return !inUse(sig) })
	for _, other := range d.Symbols {
		if len(part) < len(relation.Signatures) && other.Kind == schema.Relation && slices.EqualFunc(other.Signatures, part, samePairs) {
			return other
		}
	}
	return relation
}

func samePairs(a, b schema.Signature) bool {
	sameColumns := func(f, g *schema.FieldSpec) bool {
		return f.Table == g.Table && slices.Equal(f.Column, g.Column) && slices.Equal(f.On, g.On) && slices.Equal(f.OnBy, g.OnBy) &&
			slices.Equal(f.By, g.By) && f.Split == g.Split && f.Symmetric == g.Symmetric && f.Add == g.Add
	}
	return a.Arg == b.Arg && a.Result == b.Result && a.Link.Forward == b.Link.Forward && slices.EqualFunc(a.Link.Fields, b.Link.Fields, sameColumns)
}
