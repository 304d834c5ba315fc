package grammar

import (
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// share divides a count or a sum by that of the whole: of all rows, or of all groups.
func (a *assembly) share(f *frame) *query.Query {
	if i := len(f.shows) - 1; f.lastAggregate() < 0 && f.shows[i].IsThing() {
		f.shows[i] = &output{Term: f.shows[i].with(query.Count), node: f.shows[i].node}
	}
	i := f.lastAggregate()
	if i < 0 || slices.ContainsFunc(f.shows, func(o *output) bool { return o.Whole || o.Parts }) {
		return nil
	}
	showsTwoSums := i > 0 && f.shows[i-1].addsUp() && f.shows[i].addsUp()
	if a.part == nil && showsTwoSums && a.whether("share of another column", "keys "+small(len(f.keys))) {
		return a.shareOfColumn(f, i)
	}
	measure, q := f.shows[i], f.query()
	whole := q.Select[i].(query.Aggregate)
	isFlag := measure.Column != nil && measure.Column.Kind == schema.FlagColumn
	a.Add("share of", measure.Shape, "part", yesNo(a.part != nil), "grouped", yesNo(len(q.Group) > 0))
	var share query.Expr
	switch {
	case a.part != nil:
		part := whole
		part.Where = at(f.measured(), f.top, a.part.condition(nil))
		share = query.Arithmetic{Op: query.Divide, Left: part, Right: whole}
	case isFlag:
		share = query.Aggregate{Func: query.Average, Of: whole.Of}
	case len(q.Group) > 0:
		total := &query.Query{From: q.From, Where: q.Where, Select: []query.Expr{whole}}
		share = query.Arithmetic{Op: query.Divide, Left: whole, Right: query.Summary{Func: query.Max, Query: total}}
	default:
		return nil
	}
	share = times(share, a.markers[Share].Number)
	for j := range f.order {
		if f.order[j].isSame(measure) {
			q.Order[q.Within+j].By = share
		}
	}
	q.Select[i] = share
	return q
}

// shareOfColumn divides the smaller of two sums, which are shown at i and before it, by the larger: "tips as a percentage of the bills".
func (a *assembly) shareOfColumn(f *frame, i int) *query.Query {
	f.shows[i-1].Func, f.shows[i].Func = query.Sum, query.Sum
	q := f.query()
	part, whole := q.Select[i-1], q.Select[i]
	if a.Profile.Of(f.shows[i-1].Column).High > a.Profile.Of(f.shows[i].Column).High {
		part, whole = whole, part
	}
	q.Select = slices.Replace(q.Select, i-1, i+1, times(query.Arithmetic{Op: query.Divide, Left: part, Right: whole}, a.markers[Share].Number))
	return q
}
