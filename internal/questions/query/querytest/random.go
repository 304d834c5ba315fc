package querytest

import (
	"math/rand/v2"
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A kind is what an expression gives.
type kind uint8

const (
	numbers kind = iota
	texts
	dates
	entities
)

// A drawer draws the parts of a query.
type drawer struct {
	*World
	t     *schema.Type
	depth int            // how much further the query may nest
	outer []*schema.Type // of the enclosing queries, and last of this one
	plain bool           // it keeps to what plain FunQL can mostly say
}

// Query draws a query. A plain one has a single column, and only conditions that pick out sets.
func (w *World) Query(r *rand.Rand, plain bool) *query.Query {
	world := *w
	world.random = r
	d := drawer{World: &world, depth: 1 + r.IntN(3), plain: plain}
	switch k := d.kind(); {
	case plain && d.chance(3):
		return d.enter(d.anyType()).measured()
	case plain || d.chance(4):
		return d.column(k, d.anyType())
	case d.chance(12):
		return &query.Query{Select: []query.Expr{query.Holds{Condition: query.Compare{Left: d.summary(numbers), Op: d.comparison(), Right: d.literal(numbers)}}, d.summary(dates)}}
	}
	d = d.enter(d.anyType())
	q := d.rows()
	for range 1 + r.IntN(3) {
		q.Select = append(q.Select, d.output(q, d.kind()))
	}
	if !q.Grouped() && d.chance(6) {
		q.Select = append(q.Select, query.Holds{Condition: d.condition()})
	}
	d.sort(q)
	if len(q.Order) == 0 && !q.Distinct && d.chance(8) {
		q.Limit = 1 + r.IntN(3)
	}
	return q
}

func (d drawer) chance(oneIn int) bool { return d.random.IntN(oneIn) == 0 }
func (d drawer) kind() kind            { return pick(d.random, numbers, numbers, texts, dates, entities) }

func (d drawer) comparison() query.Comparison { return query.Comparison(d.random.IntN(6)) }

func (d drawer) anyType() *schema.Type {
	return pick(d.random, append([]*schema.Type{d.Schema.Type("item"), d.Schema.Type("item"), d.Schema.Type("shop")}, d.Schema.EntityTypes()...)...)
}

func (d drawer) enter(t *schema.Type) drawer {
	d.t, d.outer = t, append(slices.Clip(d.outer), t)
	return d
}

func (d drawer) deeper(t *schema.Type) drawer {
	d.t = t
	d.depth--
	return d
}

// column draws a query with one column. If that has entities, they are of type t.
func (d drawer) column(k kind, t *schema.Type) *query.Query {
	if d.depth > 0 && d.chance(8) {
		q := d.deeper(nil).column(k, t)
		other := t
		if k == entities && d.chance(2) {
			other = pick(d.random, d.Schema.Type("shop"), d.Schema.Type("town"), d.Schema.Type("person"))
		}
		q.Union = append(q.Union, d.deeper(nil).column(k, other))
		return q
	}
	if k != entities && d.depth > 0 && d.chance(10) {
		q := &query.Query{Rows: d.deeper(nil).column(k, t), Select: []query.Expr{query.Cell{}}, Distinct: d.chance(2)}
		q.Order, q.Limit = []query.Sort{{By: query.Cell{}, Descending: d.chance(2)}}, d.random.IntN(3)
		return q
	}
	if k != entities {
		t = d.anyType()
	}
	d = d.enter(t)
	q := d.rows()
	if k == entities {
		if q.Select = []query.Expr{query.Entity{}}; len(q.Group) > 0 || q.Having != nil {
			q.Group = []query.Expr{query.Entity{}}
		}
	} else {
		q.Select = []query.Expr{d.output(q, k)}
	}
	q.DropBlanks = d.chance(6)
	d.sort(q)
	return q
}

// measured draws entities that are ranked or tested by an aggregate over a path.
func (d drawer) measured() *query.Query {
	q := &query.Query{From: d.t, Where: pick(d.random, nil, d.condition()), Select: []query.Expr{query.Entity{}}, Group: []query.Expr{query.Entity{}}}
	measure := d.aggregate(q, numbers)
	if d.chance(3) {
		q.Having = query.Compare{Left: measure, Op: d.comparison(), Right: d.literal(numbers)}
	} else {
		q.Order, q.Limit = []query.Sort{{By: measure, Descending: d.chance(2)}}, 1+d.random.IntN(2)
	}
	return q
}

// rows draws which rows count, and how they are grouped.
func (d drawer) rows() *query.Query {
	q := &query.Query{From: d.t}
	if !d.chance(4) {
		q.Where = d.condition()
	}
	switch n := d.random.IntN(8); {
	case n < 2:
		q.Group = []query.Expr{query.Entity{}}
	case n == 2 && !d.plain:
		q.Group = []query.Expr{d.expr(d.kind()), d.expr(d.kind())}[:1+d.random.IntN(2)]
		q.Group = slices.DeleteFunc(q.Group, func(e query.Expr) bool { return query.Is[query.Literal](e) })
	}
	if len(q.Group) > 0 && d.chance(3) {
		q.Having = query.Compare{Left: d.aggregate(q, numbers), Op: d.comparison(), Right: d.literal(numbers)}
		if query.Is[query.Entity](q.Group[0]) && !d.plain && d.chance(2) {
			q.Having = query.Or{query.Not{Condition: q.Having}, d.ownCondition()}
		}
	}
	return q
}

// output draws something that a query can show or sort by, beside what it shows already.
func (d drawer) output(q *query.Query, k kind) query.Expr {
	byEntity := len(q.Group) > 0 && query.Is[query.Entity](q.Group[0])
	switch {
	case !q.Grouped() && (len(q.Select) > 0 || !d.chance(4)):
		return d.expr(k)
	case byEntity && d.chance(2):
		return d.own(k)
	case len(q.Group) > 0 && len(q.Select) > 0 && d.chance(2):
		return pick(d.random, q.Group...)
	}
	return d.aggregate(q, k)
}

func (d drawer) sort(q *query.Query) {
	q.Distinct = d.chance(6)
	if q.Grouped() && len(q.Group) == 0 || d.chance(2) {
		return
	}
	q.Order = []query.Sort{{By: d.output(q, pick(d.random, numbers, d.kind())), Descending: d.chance(2)}}
	if !d.plain && d.chance(3) {
		q.Order = append(q.Order, query.Sort{By: d.output(q, d.kind()), Descending: d.chance(2)})
	}
	switch n := d.random.IntN(5); {
	case n < 3:
		q.Limit = pick(d.random, 1, 1, 2, 3)
	case n == 3:
		q.Nth = 1 + d.random.IntN(3)
	}
	if q.Ranked() && len(q.Order) > 1 && d.chance(2) {
		q.Within, q.Order[0].Descending = 1, false
	}
}

func (d drawer) aggregate(q *query.Query, k kind) query.Expr {
	a := query.Aggregate{Func: pick(d.random, query.Min, query.Max), Distinct: d.chance(5)}
	switch {
	case k == numbers && d.chance(2):
		a.Func, k = query.Count, pick(d.random, entities, d.kind())
	case k == numbers:
		a.Func = query.Func(1 + d.random.IntN(5))
	case k == dates && d.chance(3):
		a.Func = pick(d.random, query.Average, query.Median)
	case k == entities:
		k = texts
	}
	a.Of = d.expr(k)
	if len(q.Group) == 0 || !d.chance(2) && !d.plain {
		if !d.plain && d.chance(4) {
			a.Where = d.ownCondition()
		}
		return a
	}
	path, end := d.path()
	a.Of = query.Via{Path: path, Expr: d.deeper(end).own(k)}
	at := query.At{Path: path}
	if d.chance(2) {
		at.Where = d.deeper(end).condition()
	}
	if d.chance(2) {
		q.Where = query.All(q.Where, at)
	} else if at.Where != nil {
		a.Where = at
	}
	return a
}

func (d drawer) path() (path query.Path, end *schema.Type) {
	end = d.t
	for range pick(d.random, 1, 1, 1, 2) {
		l := pick(d.random, end.Links...)
		path, end = append(path, l), l.To
	}
	return path, end
}

func kindOf(c *schema.Column) kind {
	switch {
	case c.Kind == schema.DateColumn:
		return dates
	case c.Kind != schema.TextColumn || c.Name == "id" || c.Name == "grade":
		return numbers
	}
	return texts
}

// own draws a column of the row's entity, or a literal if it has none of that kind.
func (d drawer) own(k kind) query.Expr {
	columns := slices.DeleteFunc(slices.Clone(d.t.Columns), func(c *schema.Column) bool { return kindOf(c) != k })
	switch {
	case k == entities:
		return query.Entity{}
	case len(columns) > 0:
		return query.Column{Column: pick(d.random, columns...)}
	case k == dates:
		return query.Summary{Func: query.Max, Query: &query.Query{From: d.Schema.Type("item"), Select: []query.Expr{d.deeper(d.Schema.Type("item")).own(k)}}}
	}
	return d.literal(k)
}

func (d drawer) expr(k kind) query.Expr {
	if d.plain || d.depth <= 0 || d.chance(2) {
		return d.own(k)
	}
	next := d.deeper(d.t)
	switch n := d.random.IntN(7); {
	case n == 0 && k == numbers: // dividing by a power of two is exact, so that every database finds the same ties
		op := query.Operation(d.random.IntN(4))
		if op == query.Divide {
			return query.Arithmetic{Op: op, Left: next.own(k), Right: query.Literal{Value: pick(d.random, 0.0, 2, 4)}}
		}
		return query.Arithmetic{Op: op, Left: next.expr(k), Right: next.expr(k)}
	case n == 1 && k == numbers:
		return query.DatePart{Part: pick(d.random, query.Year, query.MonthOfYear, query.Hour), Of: next.expr(dates)}
	case n == 2 && k == numbers:
		return query.Arithmetic{Op: query.Subtract, Left: next.own(dates), Right: next.own(dates)}
	case n <= 1 && k == texts:
		return query.DatePart{Part: pick(d.random, query.Quarter, query.Month, query.Day), Of: next.expr(dates)}
	case n == 0 && k == entities: // like an entity, it sorts otherwise than it is shown
		return query.DatePart{Part: query.Weekday, Of: next.expr(dates)}
	case n == 3 && k != entities:
		return d.summary(k)
	}
	path, end := d.path()
	return query.Via{Path: path, Expr: d.deeper(end).expr(k)}
}

func (d drawer) summary(k kind) query.Expr {
	f := pick(d.random, query.Min, query.Max)
	if k == numbers {
		f = pick(d.random, query.Count, query.Count, query.Sum, query.Min, query.Max, query.Median)
	}
	if f == query.Count {
		k = pick(d.random, entities, d.kind())
	}
	return query.Summary{Func: f, Query: d.deeper(nil).column(k, d.anyType())}
}

func (d drawer) literal(k kind) query.Expr {
	if k == texts {
		return query.Literal{Value: pick(d.random, "nut", "red", "Rome", "O'Fallon", "two\nlines")}
	}
	return query.Literal{Value: pick[any](d.random, 0.0, 1.0, int64(2), 2.5, 3.0, -1.0, 2016.0)}
}

func (d drawer) condition() query.Condition {
	if d.depth <= 0 {
		return d.ownCondition()
	}
	next := d.deeper(d.t)
	switch n := d.random.IntN(14); {
	case n == 0:
		return query.And{next.condition(), next.condition()}
	case n == 1:
		return query.Or{next.condition(), next.condition()}
	case n < 4:
		return query.Not{Condition: d.condition()}
	case n < 7:
		l := pick(d.random, d.t.Links...)
		return query.Linked{Link: l, Where: pick(d.random, nil, d.deeper(l.To).condition(), d.deeper(l.To).ownCondition())}
	case n == 7:
		path, end := d.path()
		return query.At{Path: path, Where: pick(d.random, nil, d.deeper(end).condition())}
	case n == 8:
		return query.In{Of: query.Entity{}, Query: next.column(entities, d.t)}
	case n == 9:
		k := pick(d.random, numbers, texts, dates)
		return query.In{Of: next.expr(k), Query: next.column(k, nil)}
	case n == 10:
		k := pick(d.random, numbers, numbers, texts, dates)
		return query.Compare{Left: next.expr(k), Op: d.comparison(), Right: pick(d.random, d.summary(k), next.expr(k))}
	}
	return d.test(d.expr)
}

// ownCondition draws a condition that joins nothing.
func (d drawer) ownCondition() query.Condition {
	for out := range max(0, len(d.outer)-1) {
		if d.outer[len(d.outer)-2-out] == d.t && !d.plain && d.chance(2) {
			return query.Compare{Left: query.Entity{}, Op: pick(d.random, query.Equal, query.NotEqual), Right: query.Each{Out: out}}
		}
	}
	return d.test(d.own)
}

func (d drawer) test(value func(kind) query.Expr) query.Condition {
	c := pick(d.random, append([]*schema.Column{d.t.Label}, d.t.Columns...)...)
	switch k := kindOf(c); {
	case c.Kind == schema.FlagColumn:
		return query.Flag{Column: c}
	case !d.plain && d.chance(8):
		return query.Filled{Of: value(k)}
	case k == dates:
		return query.Compare{Left: value(k), Op: d.comparison(), Right: query.Period{ISO: pick(d.random, "2015", "2016", "2016-01", "2015-12-31", "2016-01-01")}}
	case c.Kind == schema.NumberColumn:
		low := query.Compare{Left: value(k), Op: d.comparison(), Right: d.literal(k)}
		if low.Op == query.AtLeast && d.chance(2) {
			return query.And{low, query.Compare{Left: low.Left, Op: query.AtMost, Right: d.literal(k)}}
		}
		return low
	case k == texts && !d.plain && d.chance(3):
		return query.Contains{Of: value(k), Part: pick(d.random, "%", "_", "0% o", "A", "RED", `\`, "'", "t", "!"), AtStart: d.chance(3), AtEnd: d.chance(3)}
	}
	one := query.OneOf{Of: query.Column{Column: c}}
	for i := 0; i < 1+d.random.IntN(2) && len(d.entities[d.t]) > 0; i++ {
		if text := asText(pick(d.random, d.entities[d.t]...).values[c]); text != "" {
			one.Values = append(one.Values, text)
		}
	}
	return one
}
