package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// The constructions that set two figures against each other, and their assembly.

var combination = Construction{
	Name: "combine",
	Examples: []Example{
		{"difference between the highest and the lowest price", "SELECT max(price) - min(price) FROM products"},
		{"ratio of stock in drinks to pantry", "SELECT 137.0 / 85"},
		{"change in quantity from 2023 to 2024", "SELECT 21 - 7"},
		{"percentage growth in quantity from 2023 to 2024", "SELECT 100 * (21 - 7) / 7"},
	},
	propose: func(c *chart) {
		c.markers(Combine, func(p *Phrase, cue link.Cue) {
			p.Operation, p.Pole = query.Subtract, changes[cue.Operator]
			if cue.Operator == text.Ratio {
				p.Operation = query.Divide
			}
			p.Add("combine", string(cue.Operator), "numbers", small(len(c.Literals)))
		}, text.Difference, text.Growth, text.Decline, text.Ratio)
	},
}

// changes are the poles of the cues for a change over time.
var changes = map[text.Operator]int8{text.Growth: 1, text.Decline: -1}

var contrast = Construction{
	Name: "contrast",
	Examples: []Example{
		{"is Salmon more expensive than Pasta?", "SELECT 'yes'"},
		{"does Cy Park have more orders than Di Fox?", "SELECT 'no'"},
		{"are drinks more expensive than pantry on average?", "SELECT 'yes'"},
		{"how much cheaper is Pasta than Salmon", "SELECT 18 - 2"},
	},
	propose: func(c *chart) {
		asksForOneFigure := c.Is(0, text.Copula|text.Auxiliary) || c.Cued(text.Amount, text.Count, text.Percentage, text.Whether) != 0
		for _, k := range c.comparers() {
			isBeforeNumber := slices.ContainsFunc(c.Literals, func(l link.Literal) bool { return l.Start == last(k.uses)+1 && l.Date == "" })
			if !asksForOneFigure || k.grade == nil || !c.Is(last(k.uses), text.Than) || isBeforeNumber {
				continue
			}
			// "HOW MUCH more" asks for the difference.
			for cue := range c.CuesOf(text.Amount, text.Count) {
				if cue.End == first(k.uses) {
					k.uses |= cue.Words()
				}
			}
			set := func(p *Phrase) {
				p.Operation, p.Op, p.Shape = query.Subtract, k.opFor(&p.Term), "contrast"
				p.Add("contrast", k.name, "has its measure", yesNo(p.Type != nil))
				p.Add("contrast", "opens with", c.classes[0], c.classes[first(k.uses)])
				p.Add("contrast", "before", c.classAfter(last(k.uses)))
			}
			// Another phrase may show the measure. Its words may lie anywhere within this one's.
			set(c.phrase(Combine, k.uses, k.grade.Start))
			for t := range c.comparedTerms(&k) {
				if !t.isOrdered() {
					continue
				}
				set(c.termPhrase(Combine, t, k.uses))
				// "Are villas dearer than flats ON AVERAGE"
				for cue := range c.CuesOf(text.Average, text.Sum) {
					if t.isMeasure() && cue.Start > last(k.uses) {
						summed := t.changed(cue.Words())
						summed.Term = t.with(functions[cue.Operator])
						set(c.termPhrase(Combine, &summed, k.uses))
					}
				}
			}
		}
	},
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
