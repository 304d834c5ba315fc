package funql

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// This file prints conditions as sets, in the way in which Geoquery's gold forms are mostly spelled.

// A printedSet is a form whose members of one type are those wanted.
type printedSet struct {
	form *Form
	pure bool // it has no member of another type
	bare bool // it reads well without a noun around it
}

// nounOf returns the noun that keeps just the entities of a type, or nil.
func nounOf(t *schema.Type) *schema.Symbol {
	if t.Noun != nil && len(t.Noun.Signatures) == 1 {
		return t.Noun
	}
	return nil
}

// only leaves out the members of other types.
func (p printer) only(t *schema.Type, s printedSet) *Form {
	switch {
	case s.form == nil || s.pure:
		return s.form
	case nounOf(t) != nil:
		return Call(t.Noun.Name, s.form)
	}
	return nil
}

// set is the form of the entities of a type that meet some conditions.
func (p printer) set(t *schema.Type, conditions []query.Condition) *Form {
	return p.only(t, p.looseSet(t, conditions))
}

// looseSet puts a noun around the conditions, and around that the adjectives that several types share: major(city(loc_2(…))).
func (p printer) looseSet(t *schema.Type, conditions []query.Condition) printedSet {
	var inner, outer []*schema.Symbol
	var rest, excluded []query.Condition
	for _, c := range conditions {
		flag, isFlag := c.(query.Flag)
		not, isNot := c.(query.Not)
		switch {
		case isFlag && (flag.Symbol.Kind == schema.Noun || len(flag.Symbol.Signatures) == 1):
			inner = append(inner, flag.Symbol)
		case isFlag:
			outer = append(outer, flag.Symbol)
		case isNot && !p.schema.Dialect.Not:
			excluded = append(excluded, not.Condition)
		default:
			rest = append(rest, c)
		}
	}
	s := p.intersection(t, rest)
	if s.form == nil {
		return s
	}
	for _, filter := range inner {
		s.form = Call(filter.Name, s.form)
		if len(filter.Signatures) == 1 {
			s.pure, s.bare = true, s.bare || filter.Kind == schema.Noun
		}
	}
	if noun := nounOf(t); noun != nil && !s.bare {
		s = printedSet{Call(noun.Name, s.form), true, true}
	}
	for _, adjective := range outer {
		s.form = Call(adjective.Name, s.form)
	}
	for _, c := range excluded {
		left := p.part(t, c)
		if left.form == nil {
			return left
		}
		s.form = Call(OpExclude, s.form, left.form)
	}
	return s
}

func (p printer) intersection(t *schema.Type, conditions []query.Condition) printedSet {
	var parts []printedSet
	for conditions = slices.Clone(conditions); len(conditions) > 0; conditions = conditions[1:] {
		part := printedSet{}
		for i := 1; i < len(conditions) && part.form == nil; i++ {
			if part = p.pair(t, conditions[0], conditions[i]); part.form == nil {
				part = p.pair(t, conditions[i], conditions[0])
			}
			if part.form != nil {
				conditions = slices.Delete(conditions, i, i+1)
			}
		}
		if part.form == nil {
			part = p.part(t, conditions[0])
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return printedSet{form: All()}
	}
	s := joinSets(p.schema.Dialect.Intersection, parts)
	s.pure = slices.ContainsFunc(parts, func(part printedSet) bool { return part.pure })
	return s
}

func joinSets(operator string, parts []printedSet) printedSet {
	switch {
	case len(parts) == 0 || slices.ContainsFunc(parts, func(part printedSet) bool { return part.form == nil }):
		return printedSet{}
	case len(parts) == 1:
		return parts[0]
	}
	s := printedSet{form: Call(operator), pure: true}
	for _, part := range parts {
		s.form.Args, s.pure = append(s.form.Args, part.form), s.pure && part.pure
	}
	return s
}

// pair prints two conditions that are one in FunQL: a name and its qualifier, or the two ends of a range.
func (p printer) pair(t *schema.Type, first, second query.Condition) printedSet {
	if name, ok := first.(query.OneOf); ok && isLabel(t, name.Of) && len(distinctNames(name.Values)) == 1 {
		qualifier, _ := second.(query.OneOf)
		if column, _ := qualifier.Of.(query.Column); slices.Contains(t.Qualifiers, column.Column) && len(distinctNames(qualifier.Values)) == 1 {
			return p.constant(t, name.Values[0], qualifier.Values[0])
		}
	}
	low, _ := first.(query.Compare)
	high, _ := second.(query.Compare)
	column := attributeOf(low.Left)
	if column == nil || column != attributeOf(high.Left) || low.Op != query.AtLeast || high.Op != query.AtMost {
		return printedSet{}
	}
	a, b := p.written(column, low.Right), p.written(column, high.Right)
	inOrder := a != nil && b != nil && (a.Kind == KindNum && a.Number <= b.Number ||
		a.Kind == KindCall && len(a.Args[0].Head) == len(b.Args[0].Head) && a.Args[0].Head <= b.Args[0].Head)
	if !inOrder || column.Symbol.AtLeast != nil && column.Symbol.AtMost != nil {
		return printedSet{}
	}
	return selector(column, Call(OpBetween, a, b))
}

func isLabel(t *schema.Type, e query.Expr) bool {
	column, _ := e.(query.Column)
	return (column.Column == t.Label || query.Is[query.Entity](e)) && t.Label.Kind != schema.DateColumn
}

// attributeOf returns the column that an expression is, if an attribute gives its values.
func attributeOf(e query.Expr) *schema.Column {
	if c, ok := e.(query.Column); ok && c.Symbol != nil && c.Symbol.Kind == schema.Attribute {
		return c.Column
	}
	return nil
}

// distinctNames keeps one spelling of each name.
func distinctNames(spellings []string) (names []string) {
	for _, s := range spellings {
		if !slices.ContainsFunc(names, func(name string) bool { return profile.SameName(name, s) }) {
			names = append(names, s)
		}
	}
	return names
}

func (p printer) constant(t *schema.Type, name, qualifier string) printedSet {
	f := Constant(p.schema, t.ID, either(t.Qualified, []string{name, qualifier}, []string{name})...)
	return printedSet{f, len(p.schema.ConstantTypes(t.Constant)) == 1, true}
}

func selector(c *schema.Column, bound *Form) printedSet {
	if bound == nil {
		return printedSet{}
	}
	return printedSet{form: Call(c.Symbol.Inverse.Name, bound), pure: len(c.Symbol.Signatures) == 1}
}

// part prints one condition on a type, with no noun around it.
func (p printer) part(t *schema.Type, c query.Condition) printedSet {
	switch c := asLinked(t, c).(type) {
	case nil:
		return printedSet{form: All()}
	case query.And:
		return p.intersection(t, query.Conjuncts(c))
	case query.Or:
		var parts []printedSet
		for _, way := range c {
			parts = append(parts, p.part(t, way))
		}
		return joinSets(p.schema.Dialect.Union, parts)
	case query.Not:
		if s := p.part(t, c.Condition); s.form != nil {
			return printedSet{form: Call(OpNot, s.form), pure: s.pure}
		}
	case query.Flag:
		return printedSet{form: Call(c.Symbol.Name, either(nounOf(t) != nil, Call(t.Name, All()), All())), pure: nounOf(t) != nil, bare: true}
	case query.Linked:
		return p.relation(c.Link.Reverse, p.looseSet(c.Link.To, query.Conjuncts(c.Where)))
	case query.OneOf:
		return p.named(t, c)
	case query.Compare:
		return p.compared(t, c)
	case query.In:
		if query.Is[query.Entity](c.Of) && c.Query.From == t && len(c.Query.Union) == 0 && query.Is[query.Entity](c.Query.Select[0]) {
			return printedSet{p.members(c.Query), true, true}
		}
		if f, gives := p.plain(c.Query); attributeOf(c.Of) != nil && gives == valuesOf(attributeOf(c.Of).Symbol) {
			return selector(attributeOf(c.Of), f)
		}
	}
	return printedSet{}
}

// relation follows a link from a set of the type at which it starts.
func (p printer) relation(l *schema.Link, from printedSet) printedSet {
	s := l.Symbol
	if s.Symmetric && s.Forward {
		s = s.Inverse
	}
	mixesSources := slices.ContainsFunc(s.Signatures, func(s schema.Signature) bool { return s.Result == l.To.ID && s.Arg != l.From.ID })
	arg := either(mixesSources, p.only(l.From, from), from.form)
	if arg == nil {
		return printedSet{}
	}
	pure := !slices.ContainsFunc(s.Signatures, func(s schema.Signature) bool {
		return s.Result != l.To.ID && (s.Arg == l.From.ID || !from.pure)
	})
	return printedSet{Call(s.Name, arg), pure, pure && s.Forward && len(s.Signatures) == 1}
}

// leadsToOne reports whether a link is stored as a foreign key or a text, so that its join repeats no row.
func leadsToOne(l *schema.Link) bool {
	if !l.ToOne() {
		return false
	}
	by, spec := l.Fields[0].By, l.To.Spec
	same := func(names []string) bool { return len(by) > 0 && slices.EqualFunc(by, names, strings.EqualFold) }
	return l.To.Value || len(by) == 0 && len(spec.Key) > 0 || same(spec.Key) || same(spec.ID)
}

// asLinked rewrites a condition on a text's column, or on a joined row that repeats nothing, as one on a link.
func asLinked(t *schema.Type, c query.Condition) query.Condition {
	var tested query.Expr
	var with func(query.Expr) query.Condition
	switch c := c.(type) {
	case query.At:
		tested, with = query.Via{Path: c.Path}, func(query.Expr) query.Condition { return c.Where }
	case query.OneOf:
		tested, with = c.Of, func(e query.Expr) query.Condition { return query.OneOf{Of: e, Values: c.Values} }
	case query.Compare:
		if !query.Any(c.Right, query.ReadsRow) {
			tested, with = c.Left, func(e query.Expr) query.Condition { return query.Compare{Left: e, Op: c.Op, Right: c.Right} }
		}
	}
	switch e := tested.(type) {
	case query.Via:
		if len(e.Path) > 0 && !slices.ContainsFunc(e.Path, func(l *schema.Link) bool { return !leadsToOne(l) }) && !repeatsRows(with(e.Expr)) {
			c = with(e.Expr)
			for _, l := range slices.Backward(e.Path) {
				c = query.Linked{Link: l, Where: c}
			}
		}
	case query.Column:
		if l := textLink(e.Column); l != nil && query.Is[query.OneOf](c) && e.Column != t.Label {
			return query.Linked{Link: l, Where: with(query.Entity{})}
		}
	}
	return c
}

// repeatsRows reports whether a condition may join several rows to one.
func repeatsRows(c query.Condition) bool {
	return query.Any(c, func(part any) bool {
		at, _ := part.(query.At)
		via, _ := part.(query.Via)
		return slices.ContainsFunc(slices.Concat(at.Path, via.Path), func(l *schema.Link) bool { return !leadsToOne(l) })
	})
}

// textLink returns the link that holds the same fact as a text's column, or nil.
func textLink(c *schema.Column) *schema.Link {
	if i := slices.IndexFunc(c.Owner.Links, func(l *schema.Link) bool { return l.Forward && l.Column == c }); i >= 0 {
		return c.Owner.Links[i]
	}
	return nil
}

func (p printer) named(t *schema.Type, c query.OneOf) printedSet {
	var parts []printedSet
	for _, name := range distinctNames(c.Values) {
		column := attributeOf(c.Of)
		switch {
		case isLabel(t, c.Of) && t.Label.Kind == schema.TextColumn:
			parts = append(parts, p.constant(t, name, AnyQualifier))
		case column != nil && column.Kind == schema.TextColumn && !strings.ContainsFunc(name, isControl):
			parts = append(parts, selector(column, quoted(name)))
		default:
			return printedSet{}
		}
	}
	s := joinSets(p.schema.Dialect.Union, parts)
	s.bare = isLabel(t, c.Of)
	return s
}

// written prints a number or a period, if it suits a column.
func (p printer) written(c *schema.Column, e query.Expr) *Form {
	if period, ok := e.(query.Period); ok && c.Kind == schema.DateColumn {
		return Date(period.ISO)
	}
	if literal, ok := e.(query.Literal); ok && c.Kind != schema.DateColumn && !query.Is[string](literal.Value) {
		if f := p.literal(literal.Value); math.Abs(f.Number) < 1<<53 {
			return f
		}
	}
	return nil
}

func (p printer) compared(t *schema.Type, c query.Compare) printedSet {
	if id := p.written(t.Label, c.Right); t.Keyed && isLabel(t, c.Left) && c.Op == query.Equal && id != nil && id.Number == math.Trunc(id.Number) {
		return p.constant(t, fmt.Sprint(int64(id.Number)), AnyQualifier)
	}
	column := attributeOf(c.Left)
	if column == nil || c.Op == query.NotEqual {
		return printedSet{}
	}
	attribute, value := column.Symbol, p.written(column, c.Right)
	threshold := map[query.Comparison]*schema.Symbol{query.AtLeast: attribute.AtLeast, query.AtMost: attribute.AtMost}[c.Op]
	if value != nil && threshold != nil {
		f := Call(threshold.Name, value)
		if threshold.Unit != "" {
			f.Args = append(f.Args, Atom(threshold.Unit))
		}
		return printedSet{form: f, pure: len(attribute.Signatures) == 1}
	}
	if summary, ok := c.Right.(query.Summary); ok {
		f, gives := p.plainSummary(summary)
		if gives != valuesOf(attribute) {
			return printedSet{}
		}
		value = f
		// A bound is beyond every value by itself.
		if c.Op != query.Equal && summary.Func == extreme(looksUp(c.Op)) {
			value = f.Args[0]
			comparative := map[query.Comparison]*schema.Symbol{query.Greater: attribute.Above, query.Less: attribute.Below}[c.Op]
			if comparative != nil && value.Head == attribute.Name && summary.Query.From == t {
				return printedSet{form: Call(comparative.Name, value.Args[0]), pure: true}
			}
		}
	}
	if value == nil {
		return printedSet{}
	}
	return selector(column, p.bound(c.Op, value))
}
