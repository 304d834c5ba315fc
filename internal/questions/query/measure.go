package query

import "slices"

// WithMeasure returns the query with what it is sorted by as a last column, so that a
// reader sees why these rows won. It returns q itself if that is shown already, or if
// showing it could change the rows.
func (q *Query) WithMeasure() *Query {
	if len(q.Order) == 0 || len(q.Union) > 0 {
		return q
	}
	measure := q.Measure().By
	sameForAllRows := q.Within == 0 && (q.Limit == 1 || q.Nth > 0)
	key := q.shownKey(measure)
	if q.Distinct && !sameForAllRows || slices.ContainsFunc(q.Select, func(e Expr) bool { return q.shownKey(e) == key }) {
		return q
	}
	wider := *q
	wider.Select = append(slices.Clip(q.Select), measure)
	return &wider
}

// shownKey is KeyOf, by which an entity is the same as its label.
func (q *Query) shownKey(e Expr) string {
	if Is[Entity](e) && q.From != nil {
		e = Column{q.From.Label}
	}
	return KeyOf(e)
}
