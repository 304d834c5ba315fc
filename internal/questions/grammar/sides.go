package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// This file assembles a question that has two values of one column: it shows a figure for each, or sets one against the other.

// hasPairOfValues reports whether the rows may have either of two values of a column that is not shown, and nothing sets those against each other.
func (a *assembly) hasPairOfValues() bool {
	if a.pair == nil || a.markers[Combine] != nil || a.markers[Whether] != nil {
		return false
	}
	tested := a.pair[1]
	isValue := tested.phrase.Op == query.Equal && tested.Shape != "text part" && !isDate(tested.Column)
	return isValue && tested.node.scope() == a.root && !a.isShown(tested.Column)
}

// showValues may give a figure for each of several values, beside the value: "the average age of men and women".
func (a *assembly) showValues() {
	isNoFigure := func(o *output) bool { return !o.Aggregated && !o.isMeasure() }
	if !a.hasPairOfValues() || len(a.measures) > 0 || slices.ContainsFunc(a.shows, isNoFigure) {
		return
	}
	tested := a.pair[1]
	between := link.Span{Start: a.pair[0].phrase.Head, End: tested.phrase.Head}.Words()
	joint := "and " + yesNo(between&a.Cued(text.And) != 0) + " or " + yesNo(between&a.Cued(text.Or) != 0)
	if a.whether("shows its values", joint, joint+" "+a.shows[0].Shape, "each "+yesNo(a.Cued(text.Each) != 0),
		"sum "+yesNo(a.Cued(text.Sum) != 0), "plural "+yesNo(a.Words[last(a.phrases[0].Uses)].Plural), a.style) {
		a.shows = slices.Insert(a.shows, 0, &output{Term: columnTerm(tested.Column), node: tested.node})
	}
}

// Sides are two conditions of one node. An aggregate is taken under each, and the second is taken from the first, or divides it.
type sides struct {
	node          *node
	first, second query.Condition
	operation     query.Operation
	// base, if not nil, is the side that a difference is a share of, times the factor.
	base   query.Condition
	factor int
}

func (s *sides) expr(grain *node, whole query.Aggregate) query.Expr {
	under := func(side query.Condition) query.Expr {
		part := whole
		part.Where = query.All(whole.Where, at(grain, s.node, side))
		return part
	}
	result := query.Arithmetic{Op: s.operation, Left: under(s.first), Right: under(s.second)}
	if s.base == nil {
		return result
	}
	return times(query.Arithmetic{Op: query.Divide, Left: result, Right: under(s.base)}, s.factor)
}

func times(e query.Expr, factor int) query.Expr {
	if factor == 1 {
		return e
	}
	return query.Arithmetic{Op: query.Multiply, Left: e, Right: query.Literal{Value: float64(factor)}}
}

// findSides returns the two values of one column that a question has, or the two ends of its run. It may return nil.
func (a *assembly) findSides() *sides {
	switch {
	case a.pair != nil:
		return &sides{node: a.pair[0].node, first: a.pair[0].where, second: a.pair[1].where}
	case a.period != nil && a.period.Column.Temporal():
		ends := a.period.where.(query.And)
		start, end := ends[0].(query.Compare), ends[1].(query.Compare)
		start.Op, end.Op = query.Equal, query.Equal
		return &sides{node: a.period.node, first: start, second: end}
	}
	return nil
}

// findContrast gives its two sides to the measure that is ranked or, failing that, shown last.
func (a *assembly) findContrast() {
	marker, s := a.markers[Combine], a.findSides()
	outputs := slices.Concat(a.shows, a.measures)
	if marker == nil || s == nil || s.node.scope() != a.root || len(outputs) == 0 {
		return
	}
	measure := *outputs[len(outputs)-1]
	if !measure.isOrdered() && !measure.IsThing() || measure.Whole || measure.Parts || measure.Averaged {
		return
	}
	a.orient(s, marker)
	for _, o := range outputs {
		if !o.isSame(&measure) {
			continue
		}
		// Each side may be one row, which any function gives.
		if o.sides = s; o.IsThing() && !o.Aggregated {
			o.Term = o.with(query.Count)
		} else if !o.Aggregated {
			o.Term = o.with(query.Max)
		}
	}
	a.sides = s
	a.Add("sides", "pair", yesNo(a.pair != nil), "pole", poleName(marker.Pole), marker.Shape)
	a.Add("sides", "of", measure.Shape, "ranked", yesNo(len(a.measures) > 0))
}

// orient puts the sides in the order of their operation. A change is a share of where it began, and any other difference of its second side.
func (a *assembly) orient(s *sides, marker *Phrase) {
	base := s.second
	if marker.Pole != 0 {
		base = s.first
	}
	if share := a.markers[Share]; share != nil && marker.Operation == query.Subtract {
		s.base, s.factor = base, share.Number
	}
	isReversed := marker.Pole > 0 || marker.Op == query.Less
	if isOpen := marker.Pole == 0 && marker.Op == query.Equal && marker.Operation == query.Subtract; isOpen {
		isReversed = a.whether("second less first", "pair "+yesNo(a.pair != nil), a.Words[marker.Head].Text)
	}
	if s.operation = marker.Operation; isReversed {
		s.first, s.second = s.second, s.first
	}
}

// contrasted is the query of a frame with two sides. To a yes or no, it answers whether their difference is above zero.
func (a *assembly) contrasted(f *frame) *query.Query {
	hasSides := func(o *output) bool { return o.sides != nil }
	isInContest := func(n *node) bool { return n.contest != nil && slices.ContainsFunc(n.contest.outputs(), hasSides) }
	if slices.ContainsFunc(a.nodes, isInContest) {
		return nil
	}
	q := f.query()
	if a.markers[Whether] == nil {
		return q
	}
	if len(q.Select) > 1 || len(q.Group) > 0 || a.sides.operation != query.Subtract {
		return nil
	}
	q.Select[0] = query.Holds{Condition: query.Compare{Left: q.Select[0], Op: query.Greater, Right: query.Literal{Value: 0.0}}}
	return q
}

// combine subtracts or divides where there are no sides: two things that are shown, or the two ends of one.
func (a *assembly) combine(f *frame) *query.Query {
	i, marker := len(f.shows)-1, a.markers[Combine]
	right := f.shows[i]
	if !right.isOrdered() || marker.Op != query.Equal || slices.ContainsFunc(f.shows, func(o *output) bool { return o.Whole || o.Parts }) {
		return nil
	}
	isTwo := i > 0 && f.shows[i-1].isOrdered() && f.shows[i-1].Aggregated == right.Aggregated && !slices.Contains(f.keys, f.shows[i-1])
	a.Add("combine", "two", yesNo(isTwo), "pole", poleName(marker.Pole), "aggregated", yesNo(right.Aggregated))
	switch {
	case isTwo:
		q := f.query()
		q.Select = append(q.Select[:i-1], query.Arithmetic{Op: marker.Operation, Left: q.Select[i-1], Right: q.Select[i]})
		return q
	case right.Aggregated || marker.Pole != 0:
		return nil
	}
	f.shows[i] = &output{Term: right.with(query.Max), node: right.node}
	q := f.query()
	least := q.Select[i].(query.Aggregate)
	least.Func = query.Min
	q.Select[i] = query.Arithmetic{Op: marker.Operation, Left: q.Select[i], Right: least}
	return q
}
