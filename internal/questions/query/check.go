package query

import (
	"errors"
	"slices"

	"semparse/internal/questions/schema"
)

// End is the type that a path leads to from t.
func (p Path) End(t *schema.Type) *schema.Type {
	if len(p) > 0 {
		return p[len(p)-1].To
	}
	return t
}

// UnknownKind is the kind of a Cell or of an Each, which depends on another query.
const UnknownKind = schema.FlagColumn + 1

// KindOf is the kind of the values of an expression, for entities of type t. That of an entity is its label's.
func KindOf(t *schema.Type, e Expr) schema.ColumnKind {
	summed := func(f Func, of schema.ColumnKind) schema.ColumnKind {
		if f == Count || f == Sum {
			return schema.NumberColumn
		}
		return of
	}
	switch e := e.(type) {
	case Entity:
		return t.Label.Kind
	case Column:
		return e.Kind
	case Via:
		return KindOf(e.Path.End(t), e.Expr)
	case Cell, Each:
		return UnknownKind
	case Literal:
		if Is[string](e.Value) {
			return schema.TextColumn
		}
	case DatePart:
		if e.Part != Year && e.Part != MonthOfYear && e.Part != Hour {
			return schema.TextColumn
		}
	case Arithmetic:
		if e.Op <= Subtract && KindOf(t, e.Left) == schema.DateColumn && KindOf(t, e.Right) != schema.DateColumn {
			return schema.DateColumn
		}
	case Aggregate:
		return summed(e.Func, KindOf(t, e.Of))
	case Summary:
		return summed(e.Func, KindOf(e.Query.From, e.Query.Select[0]))
	case Holds:
		return schema.FlagColumn
	}
	return schema.NumberColumn
}

// Check reports a query that has no meaning, such as one that shows a name beside a
// total of all rows. It does not look into other queries.
func (q *Query) Check() error {
	outputs := []any{q.Having}
	for _, e := range q.Select {
		outputs = append(outputs, e)
	}
	for _, s := range q.Order {
		outputs = append(outputs, s.By)
	}
	picks := []any{q.Where}
	for _, e := range q.Group {
		picks = append(picks, e)
	}
	for _, part := range slices.Concat(outputs, picks) {
		if err := checkPart(q.From, part); err != nil {
			return err
		}
	}
	switch {
	case slices.ContainsFunc(picks, Aggregates):
		return errors.New("a test of an aggregate belongs in having, not in where or group_by")
	case q.Grouped() && len(q.Group) == 0 && !slices.ContainsFunc(q.Select, func(e Expr) bool { return Aggregates(e) }):
		return errors.New("to test or sort by an aggregate, a table needs group_by")
	case q.Grouped() && slices.ContainsFunc(outputs, func(part any) bool { return q.variesInGroup(nil, part) }):
		return errors.New("a value beside an aggregate needs group_by, of itself or of its entity")
	}
	return nil
}

func checkPart(t *schema.Type, part any) error {
	mayBe := func(kind schema.ColumnKind, e Expr) bool { return KindOf(t, e) == kind || KindOf(t, e) == UnknownKind }
	switch p := part.(type) {
	case Via:
		t = p.Path.End(t)
	case At:
		t = p.Path.End(t)
	case Linked:
		if t = p.Link.To; Aggregates(p.Where) {
			return errors.New("some cannot test an aggregate")
		}
	case Aggregate:
		if slices.ContainsFunc(Parts(p), Aggregates) {
			return errors.New("an aggregate cannot sum up another aggregate; give it a table of those")
		}
		if p.Func == Sum && KindOf(t, p.Of) == schema.DateColumn {
			return errors.New("sum takes numbers, not dates")
		}
	case Compare:
		if Is[Period](p.Right) && !mayBe(schema.DateColumn, p.Left) {
			return errors.New("only a date can be compared with date(…)")
		}
	}
	for _, inner := range Parts(part) {
		if err := checkPart(t, inner); err != nil {
			return err
		}
	}
	return nil
}

// variesInGroup reports whether a part, at the end of a path, reads a row of which no key of the query is the entity.
func (q *Query) variesInGroup(at Path, part any) bool {
	isKey := func(path Path, e any) bool {
		return slices.ContainsFunc(q.Group, func(key Expr) bool {
			var keyPath Path
			for via, ok := key.(Via); ok; via, ok = key.(Via) {
				keyPath, key = slices.Concat(keyPath, via.Path), via.Expr
			}
			return slices.Equal(keyPath, path) && KeyOf(key) == KeyOf(e)
		})
	}
	switch p := part.(type) {
	case Aggregate:
		return false
	case Via:
		return q.variesInGroup(slices.Concat(at, p.Path), p.Expr)
	case At:
		at = slices.Concat(at, p.Path)
	}
	switch {
	case isKey(at, part):
		return false
	case !ReadsRow(part):
		return slices.ContainsFunc(Parts(part), func(inner any) bool { return q.variesInGroup(at, inner) })
	}
	for !isKey(at, Entity{}) {
		if len(at) == 0 || !at[len(at)-1].ToOne() {
			return true
		}
		at = at[:len(at)-1]
	}
	return false
}
