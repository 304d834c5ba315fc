package query

import "slices"

// Parts lists the expressions and conditions that stand directly within one. It
// does not look into other queries.
func Parts(part any) (parts []any) {
	switch p := part.(type) {
	case Via:
		return []any{p.Expr}
	case DatePart:
		return []any{p.Of}
	case Arithmetic:
		return []any{p.Left, p.Right}
	case Aggregate:
		return []any{p.Of, p.Where}
	case Holds:
		return []any{p.Condition}
	case And:
		for _, c := range p {
			parts = append(parts, c)
		}
	case Or:
		return Parts(And(p))
	case Not:
		return []any{p.Condition}
	case Compare:
		return []any{p.Left, p.Right}
	case OneOf:
		return []any{p.Of}
	case Contains:
		return []any{p.Of}
	case Filled:
		return []any{p.Of}
	case Linked:
		return []any{p.Where}
	case At:
		return []any{p.Where}
	case In:
		return []any{p.Of}
	}
	return parts
}

// Any reports whether a test holds for an Expr or a Condition, or for one of its Parts at any depth.
func Any(part any, test func(part any) bool) bool {
	return part != nil && (test(part) || slices.ContainsFunc(Parts(part), func(inner any) bool { return Any(inner, test) }))
}

// Is is a test for Any: whether a part is a T.
func Is[T any](part any) bool {
	_, ok := part.(T)
	return ok
}

// ReadsRow is a test for Any: whether a part itself looks at the row.
func ReadsRow(part any) bool {
	switch part.(type) {
	case Entity, Column, Via, Cell, Flag, Linked, At:
		return true
	}
	return false
}

// Aggregates reports whether an Expr or a Condition sums up a group.
func Aggregates(part any) bool { return Any(part, Is[Aggregate]) }

// Grouped reports whether the query makes one row of many.
func (q *Query) Grouped() bool {
	return len(q.Group) > 0 || q.Having != nil ||
		slices.ContainsFunc(q.Select, func(e Expr) bool { return Aggregates(e) }) ||
		slices.ContainsFunc(q.Order, func(s Sort) bool { return Aggregates(s.By) })
}

// Ranked reports whether the query keeps only its best rows, or its Nth best.
func (q *Query) Ranked() bool { return len(q.Order) > 0 && (q.Limit > 0 || q.Nth > 0) }

// Measure is the key that a sorted query ranks by.
func (q *Query) Measure() Sort { return q.Order[q.Within] }

// Conjuncts lists the conditions that must all hold for c to hold. It undoes All.
func Conjuncts(c Condition) []Condition {
	all, ok := c.(And)
	if !ok && c != nil {
		return []Condition{c}
	}
	var parts []Condition
	for _, part := range all {
		parts = append(parts, Conjuncts(part)...)
	}
	return parts
}
