package querytest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
)

// value is nil, a bool, a float64, a string, a time.Weekday or an entity. A date is a string with its time.
func (c context) value(e query.Expr) any {
	switch e := e.(type) {
	case query.Entity:
		return c.entity()
	case query.Column:
		return c.entity().values[e.Column]
	case query.Via:
		if end := c.along(e.Path); end.entity() != nil {
			return end.value(e.Expr)
		}
	case query.Each:
		return c.enclosing[len(c.enclosing)-1-e.Out]
	case query.Cell:
		return c.cells[e.Index]
	case query.Literal:
		if n, ok := e.Value.(int64); ok {
			return float64(n)
		}
		return e.Value
	case query.DatePart:
		if t, ok := asTime(c.value(e.Of)); ok {
			return partOf(t, e.Part)
		}
	case query.Arithmetic:
		return arithmetic(e.Op, c.value(e.Left), c.value(e.Right))
	case query.Aggregate:
		var values []any
		for _, c.row = range c.group {
			if c.own = c.joined[pathKey(nil)]; c.holds(e.Where) {
				values = append(values, c.value(e.Of))
			}
		}
		return c.summed(e.Func, values, e.Distinct)
	case query.Summary:
		return c.summed(e.Func, c.column(e.Query, e.Func != query.Count), false)
	case query.Holds:
		return c.holds(e.Condition)
	}
	return nil
}

func (c context) column(q *query.Query, shown bool) (values []any) {
	for _, r := range c.evaluate(q, c.inner(), shown) {
		values = append(values, r.cells[0])
	}
	return values
}

// show gives an entity's label, with its qualifier if another has the same.
func (w *World) show(v any) any {
	switch v := v.(type) {
	case time.Weekday:
		return v.String()
	case *entity:
		isNamesake := func(other *entity) bool { return other != v && other.label() == v.label() }
		if len(v.t.Qualifiers) > 0 && v.values[v.t.Qualifiers[0]] != nil && slices.ContainsFunc(w.entities[v.t], isNamesake) {
			return fmt.Sprint(v.label(), ", ", v.values[v.t.Qualifiers[0]])
		}
		return v.label()
	}
	return v
}

func sortable(v any) any {
	switch v := v.(type) {
	case time.Weekday:
		return float64((v + 6) % 7)
	case *entity:
		return v.label()
	}
	return v
}

// asText is what OneOf and Contains test.
func asText(v any) string {
	if day, ok := v.(time.Weekday); ok {
		return day.String()
	}
	return database.Spell(sortable(v))
}

func asTime(v any) (time.Time, bool) {
	text, _ := v.(string)
	t, err := time.Parse(time.DateTime, text)
	return t, err == nil
}

func fromSeconds(seconds float64) string {
	return time.Unix(int64(math.Round(seconds)), 0).UTC().Format(time.DateTime)
}

func partOf(t time.Time, part query.Part) any {
	quarter := fmt.Sprintf("%d-Q%d", t.Year(), (t.Month()+2)/3)
	return []any{float64(t.Year()), quarter, t.Format("2006-01"), t.Format(time.DateOnly), float64(t.Month()), t.Weekday(), float64(t.Hour())}[part]
}

func times(a, b any) any    { return arithmetic(query.Multiply, a, b) }
func quotient(a, b any) any { return arithmetic(query.Divide, a, b) }

func arithmetic(op query.Operation, a, b any) any {
	if later, ok := asTime(a); ok && b != nil {
		earlier, _ := asTime(b)
		return later.Sub(earlier).Hours() / 24
	}
	x, isNumber := a.(float64)
	y, isOtherNumber := b.(float64)
	if !isNumber || !isOtherNumber || op == query.Divide && y == 0 {
		return nil
	}
	return []float64{x + y, x - y, x * y, x / y}[op]
}

func (w *World) summed(f query.Func, all []any, distinct bool) any {
	var values []any
	for _, v := range all {
		if f != query.Count {
			v = w.show(v)
		}
		if v != nil && (!distinct || !slices.Contains(values, v)) {
			values = append(values, v)
		}
	}
	n := len(values)
	switch {
	case f == query.Count:
		return float64(n)
	case n == 0:
		return nil
	}
	slices.SortFunc(values, compare)
	switch f {
	case query.Min:
		return values[0]
	case query.Max:
		return values[n-1]
	case query.Median:
		values = []any{values[(n-1)/2], values[n/2]}
	}
	total := 0.0
	for _, v := range values {
		x, _ := v.(float64)
		if t, ok := asTime(v); ok {
			x = float64(t.Unix())
		}
		total += x
	}
	if f != query.Sum {
		total /= float64(len(values))
	}
	if _, ok := asTime(values[0]); ok {
		return fromSeconds(total)
	}
	return total
}

func (c context) holds(condition query.Condition) bool {
	switch k := condition.(type) {
	case query.And:
		return !slices.ContainsFunc(k, func(part query.Condition) bool { return !c.holds(part) })
	case query.Or:
		return slices.ContainsFunc(k, c.holds)
	case query.Not:
		return !c.holds(k.Condition)
	case query.Compare:
		return c.compared(k)
	case query.OneOf:
		text := asText(c.value(k.Of))
		return text != "" && slices.Contains(k.Values, text)
	case query.Contains:
		text, part := strings.ToLower(asText(c.value(k.Of))), strings.ToLower(k.Part)
		return text != "" && strings.Contains(text, part) && (!k.AtStart || strings.HasPrefix(text, part)) &&
			(!k.AtEnd || strings.HasSuffix(text, part)) && (!k.AtStart || !k.AtEnd || text == part)
	case query.Filled:
		return c.value(k.Of) != nil
	case query.Flag:
		return c.entity().values[k.Column] == 1.0
	case query.Linked:
		return slices.ContainsFunc(c.entity().links[k.Link], func(target *entity) bool {
			return slices.ContainsFunc(joinedRows(target, k.Where), func(r row) bool {
				return context{World: c.World, row: r, enclosing: c.enclosing, own: c.own}.holds(k.Where)
			})
		})
	case query.At:
		end := c.along(k.Path)
		return end.entity() != nil && end.holds(k.Where)
	case query.In:
		v := c.value(k.Of)
		return v != nil && slices.Contains(c.column(k.Query, false), v)
	}
	return true
}

func (c context) compared(k query.Compare) bool {
	a, b := c.value(k.Left), c.value(k.Right)
	if period, ok := k.Right.(query.Period); ok && a != nil {
		a, b = asText(a)[:len(period.ISO)], period.ISO
	}
	if a == nil || b == nil {
		return false
	}
	order := compare(a, b)
	return []bool{a == b, a != b, order < 0, order <= 0, order > 0, order >= 0}[k.Op]
}
