package query

import "slices"

// Any reports whether a test holds for an Expr or a Condition, or for one within
// it. It does not look into other queries.
func Any(part any, test func(part any) bool) bool {
	if part == nil {
		return false
	}
	if test(part) {
		return true
	}
	within := func(c Condition) bool { return Any(c, test) }
	switch p := part.(type) {
	case Via:
		return Any(p.Expr, test)
	case DatePart:
		return Any(p.Of, test)
	case Arithmetic:
		return Any(p.Left, test) || Any(p.Right, test)
	case Aggregate:
		return Any(p.Of, test) || Any(p.Where, test)
	case Holds:
		return Any(p.Condition, test)
	case And:
		return slices.ContainsFunc(p, within)
	case Or:
		return slices.ContainsFunc(p, within)
	case Not:
		return Any(p.Condition, test)
	case Compare:
		return Any(p.Left, test) || Any(p.Right, test)
	case OneOf:
		return Any(p.Of, test)
	case Contains:
		return Any(p.Of, test)
	case Filled:
		return Any(p.Of, test)
	case Linked:
		return Any(p.Where, test)
	case At:
		return Any(p.Where, test)
	case In:
		return Any(p.Of, test)
	}
	return false
}

// Is is a test for Any: whether a part is a T.
func Is[T any](part any) bool {
	_, ok := part.(T)
	return ok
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
