package funql

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// values is the query of a term that gives numbers, dates or texts. Its column may have blanks.
func (c *compiler) values(n *term, at place) *query.Query {
	switch {
	case n.is(schema.Attribute):
		return c.measured(n.symbol, n.args[0], at)
	case n.op == OpUnion:
		return stacked([]*query.Query{c.values(n.args[0], at), c.values(n.args[1], at)})
	case n.op == OpTop || n.op == OpNth:
		limit, nth := n.limits()
		return bestValues(c.values(n.args[1].args[0], at), n.args[1].rising(), limit, nth)
	}
	e := c.single(n, at)
	if s, ok := e.(query.Summary); ok {
		all := *s.Query
		all.Distinct = false
		if onlyFilters(&all) && len(s.Query.Union) == 0 {
			return showing(&all, query.Aggregate{Func: s.Func, Of: all.Select[0], Distinct: s.Query.Distinct})
		}
	}
	return &query.Query{Select: []query.Expr{e}}
}

// measured gives an attribute's value for each member of a set.
func (c *compiler) measured(attribute *schema.Symbol, set *term, at place) *query.Query {
	var queries []*query.Query
	for _, s := range attribute.Signatures {
		if set.has(s.Arg) {
			queries = append(queries, showing(c.members(set, s.Column.Owner, at), query.Column{Column: s.Column}))
		}
	}
	return stacked(queries)
}

// bestValues keeps the best of some values.
func bestValues(values *query.Query, rising bool, limit, nth int) *query.Query {
	if !onlyFilters(values) {
		values = over(values)
	}
	q := *values
	q.Order, q.Limit, q.Nth, q.Distinct = []query.Sort{{By: q.Select[0], Descending: rising}}, limit, nth, limit <= 1
	return &q
}

// aggregateOf returns the function of a term that makes one value of many.
func aggregateOf(n *term) (query.Func, bool) {
	switch {
	case n.op == OpCount:
		return query.Count, true
	case n.op == OpSum:
		return query.Sum, true
	case n.op == OpAverage:
		return query.Average, true
	case n.ranks() && n.gives != givesEntities:
		return extreme(n.rising()), true
	}
	return 0, false
}

func extreme(rising bool) query.Func {
	if rising {
		return query.Max
	}
	return query.Min
}

// single is the expression of a term that has one value at most, or nil.
func (c *compiler) single(n *term, at place) query.Expr {
	f, isAggregate := aggregateOf(n)
	switch {
	case n.op == numberLeaf:
		return query.Literal{Value: n.form.Number}
	case n.op == OpDate:
		first, _, _ := n.period().Span()
		return query.Literal{Value: first.Format(time.DateOnly)}
	case !isAggregate:
		return nil
	case n.args[0].gives == givesEntities:
		return query.Summary{Func: f, Query: c.entities(n.args[0], at)}
	}
	q := *c.values(n.args[0], at)
	q.Distinct = q.Distinct || f == query.Count
	return query.Summary{Func: f, Query: &q}
}

func (n *term) period() query.Period { return query.Period{ISO: n.form.Args[0].Head} }

// selected is the condition of a selector, a comparative or a threshold.
func (c *compiler) selected(n *term, t *schema.Type, at place) query.Condition {
	attribute, arg := cmp.Or(n.symbol.Measure, n.symbol.Inverse), n.args[0]
	tested := subject{c, query.Column{Column: signatureFor(attribute, t).Column}, valuesOf(attribute), n.scale, at}
	if n.is(schema.Selector) {
		return tested.meets(arg)
	}
	if arg.gives == givesEntities {
		arg = &term{symbol: attribute, args: []*term{arg}, gives: tested.gives}
	}
	op := either(n.rising(), query.Greater, query.Less)
	if n.is(schema.Threshold) {
		op = either(n.rising(), query.AtLeast, query.AtMost)
	}
	return tested.beyondAll(op, arg)
}

// A subject is a value that is tested against a bound.
type subject struct {
	compiler *compiler
	expr     query.Expr
	gives    denotation
	scale    float64 // by which the bound's numbers are multiplied
	at       place
}

var boundComparisons = map[string]query.Comparison{
	OpGreater: query.Greater, OpLess: query.Less, OpAtLeast: query.AtLeast, OpAtMost: query.AtMost,
}

func looksUp(op query.Comparison) bool { return op == query.Greater || op == query.AtLeast }

func (s subject) meets(bound *term) query.Condition {
	if op, ok := boundComparisons[bound.op]; ok {
		return s.beyondAll(op, bound.args[0])
	}
	if bound.op != OpBetween {
		return s.reachesAny(query.Equal, bound)
	}
	a, b := bound.args[0], bound.args[1]
	if a.op == numberLeaf && b.op == numberLeaf || a.op == OpDate && b.op == OpDate {
		return allHold(s.reachesAny(query.AtLeast, outermost(a, b, false)), s.reachesAny(query.AtMost, outermost(a, b, true)))
	}
	both := &term{op: OpUnion, args: bound.args}
	return allHold(s.hasValue(a), s.hasValue(b), s.reachesAny(query.AtLeast, both), s.reachesAny(query.AtMost, both))
}

// outermost returns the one of two numbers or periods that reaches highest, or lowest.
func outermost(a, b *term, highest bool) *term {
	order := cmp.Compare(a.form.Number, b.form.Number)
	if a.op == OpDate {
		firstA, nextA, _ := a.period().Span()
		firstB, nextB, _ := b.period().Span()
		if order = firstA.Compare(firstB); highest {
			order = nextA.Compare(nextB)
		}
	}
	if order > 0 == highest {
		return a
	}
	return b
}

func (n *term) isWrittenOut() bool { return n.op == numberLeaf || n.op == OpDate || n.op == textLeaf }

// alternatives lists the terms that a union joins.
func (n *term) alternatives() []*term {
	if n.op != OpUnion {
		return []*term{n}
	}
	return slices.Concat(n.args[0].alternatives(), n.args[1].alternatives())
}

func (s subject) hasValue(n *term) query.Condition {
	if slices.ContainsFunc(n.alternatives(), (*term).isWrittenOut) {
		return nil
	}
	return query.Filled{Of: query.Summary{Func: query.Max, Query: s.compiler.values(n, s.at)}}
}

// beyondAll holds if a term has values, and the comparison holds with every one.
func (s subject) beyondAll(op query.Comparison, n *term) query.Condition {
	alternatives := n.alternatives()
	if !slices.ContainsFunc(alternatives, (*term).isWrittenOut) {
		return s.compare(op, n, looksUp(op))
	}
	var parts []query.Condition
	for _, v := range alternatives {
		if v.isWrittenOut() {
			parts = append(parts, s.compareWritten(op, v))
		} else { // it may have no value
			parts = append(parts, negation(s.compare(op.Opposite(), v, looksUp(op))))
		}
	}
	return allHold(parts...)
}

// reachesAny holds if the comparison holds with some value of a term.
func (s subject) reachesAny(op query.Comparison, n *term) query.Condition {
	var parts []query.Condition
	for _, v := range n.alternatives() {
		if v.isWrittenOut() {
			parts = append(parts, s.compareWritten(op, v))
		} else {
			parts = append(parts, s.compare(op, v, !looksUp(op)))
		}
	}
	return anyHolds(parts...)
}

// compare compares with the highest or the lowest value of a term or, for Equal,
// with all of them. Between a date and a number, the date's year counts.
func (s subject) compare(op query.Comparison, n *term, highest bool) query.Condition {
	left, right := s.expr, s.compiler.single(n, s.at)
	convert := func(e query.Expr) query.Expr {
		if s.gives == givesNumbers && n.gives == givesDates {
			e = query.DatePart{Part: query.Year, Of: e}
		}
		if s.scale != 1 {
			e = query.Arithmetic{Op: query.Multiply, Left: e, Right: query.Literal{Value: s.scale}}
		}
		return e
	}
	if s.gives == givesDates && n.gives == givesNumbers {
		left = query.DatePart{Part: query.Year, Of: left}
	}
	if right == nil {
		values := s.compiler.values(n, s.at)
		if op == query.Equal {
			if converted := convert(query.Cell{}); !query.Is[query.Cell](converted) {
				values = showing(over(values), converted)
			}
			return query.In{Of: left, Query: values}
		}
		right = query.Summary{Func: extreme(highest), Query: values}
	}
	return query.Compare{Left: left, Op: op, Right: convert(right)}
}

func (s subject) compareWritten(op query.Comparison, n *term) query.Condition {
	compare := query.Compare{Left: s.expr, Op: op}
	x := n.form.Number * s.scale
	switch {
	case n.op == textLeaf:
		return s.isText(n.form.Head)
	case n.op == OpDate && s.gives == givesDates:
		compare.Right = n.period()
	case n.op == OpDate:
		first, _, _ := n.period().Span()
		compare.Right = query.Literal{Value: float64(first.Year())}
	case s.gives == givesDates && 1 <= x && x <= 9999:
		compare.Right = query.Period{ISO: fmt.Sprintf("%04d", int(x))}
	case s.gives == givesDates:
		compare.Left, compare.Right = query.DatePart{Part: query.Year, Of: s.expr}, query.Literal{Value: x}
	default:
		compare.Right = query.Literal{Value: max(-math.MaxFloat64, min(x, math.MaxFloat64))}
	}
	return compare
}

// isText tests a plain column for a text, in any of its stored spellings.
func (s subject) isText(text string) query.Condition {
	if column, ok := s.expr.(query.Column); ok && s.compiler.names != nil {
		found := keep(s.compiler.wholeValues(text), func(v profile.Value) bool { return v.Column == column.Column })
		if len(found) > 0 {
			return spelledAs(column.Column, profile.Closest(found, text))
		}
	}
	return query.Compare{Left: s.expr, Right: query.Literal{Value: text}}
}
