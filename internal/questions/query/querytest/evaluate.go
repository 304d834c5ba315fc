package querytest

import (
	"cmp"
	"maps"
	"slices"

	"semparse/internal/questions/query"
)

// A row is an entity with those at the ends of its query's paths, by the key of
// the path. A missing one is nil. A row of another table has cells instead.
type row struct {
	joined map[string]*entity
	cells  []any
}

// A context is where an expression is evaluated.
type context struct {
	*World
	row
	at        query.Path // from the row's own entity to the one in question
	group     []row
	enclosing []*entity // of the queries around this one, outermost first
	own       *entity   // of this query
}

// A result is one row of a table. Its cells may be entities.
type result struct{ cells, keys []any }

func pathKey(p query.Path) string { return query.KeyOf(p) }

func (c context) entity() *entity { return c.joined[pathKey(c.at)] }

func (c context) along(p query.Path) context {
	c.at = slices.Concat(c.at, p)
	return c
}

// inner is the list of enclosing entities for a subquery.
func (c context) inner() []*entity {
	if c.own == nil {
		return c.enclosing
	}
	return append(slices.Clip(c.enclosing), c.own)
}

// pathsIn adds the paths that a part of a query joins, each after those that it begins with.
func pathsIn(paths *[]query.Path, from query.Path, part any) {
	var step query.Path
	var inside []any
	switch p := part.(type) {
	case query.Via:
		step, inside = p.Path, []any{p.Expr}
	case query.At:
		step, inside = p.Path, []any{p.Where}
	case query.Linked:
	default:
		inside = query.Parts(part)
	}
	for _, l := range step {
		from = append(slices.Clip(from), l)
		if !slices.ContainsFunc(*paths, func(p query.Path) bool { return slices.Equal(p, from) }) {
			*paths = append(*paths, from)
		}
	}
	for _, p := range inside {
		pathsIn(paths, from, p)
	}
}

// joinedRows is the left join of an entity with the paths of some parts of a query.
func joinedRows(e *entity, parts ...any) []row {
	var paths []query.Path
	for _, part := range parts {
		pathsIn(&paths, nil, part)
	}
	rows := []row{{joined: map[string]*entity{pathKey(nil): e}}}
	for _, p := range paths {
		var next []row
		for _, r := range rows {
			before := r.joined[pathKey(p[:len(p)-1])]
			if before == nil || len(before.links[p[len(p)-1]]) == 0 {
				next = append(next, r)
				continue
			}
			for _, target := range before.links[p[len(p)-1]] {
				longer := row{joined: maps.Clone(r.joined)}
				longer.joined[pathKey(p)] = target
				next = append(next, longer)
			}
		}
		rows = next
	}
	return rows
}

func (w *World) rowsOf(q *query.Query, enclosing []*entity) (rows []row) {
	switch {
	case q.Rows != nil:
		for _, r := range w.evaluate(q.Rows, enclosing, true) {
			rows = append(rows, row{cells: r.cells})
		}
		return rows
	case q.From == nil:
		return []row{{}}
	}
	parts := []any{q.Where, q.Having}
	for _, e := range slices.Concat(q.Select, q.Group) {
		parts = append(parts, e)
	}
	for _, s := range q.Order {
		parts = append(parts, s.By)
	}
	for _, e := range w.entities[q.From] {
		rows = append(rows, joinedRows(e, parts...)...)
	}
	return rows
}

// evaluate gives the rows of a query, in which entities are either shown or left as they are.
func (w *World) evaluate(q *query.Query, enclosing []*entity, shown bool) []result {
	var results []result
	for _, c := range w.groups(q, enclosing) {
		if !c.holds(q.Having) {
			continue
		}
		var r result
		for _, e := range q.Select {
			v := c.value(e)
			if shown {
				v = w.show(v)
			}
			r.cells = append(r.cells, v)
		}
		for _, s := range q.Order {
			r.keys = append(r.keys, sortable(c.value(s.By)))
		}
		results = append(results, r)
	}
	slices.SortStableFunc(results, func(a, b result) int { return compareKeys(q.Order, a.keys, b.keys) })
	if q.Ranked() {
		results = best(q, results)
	}
	for _, other := range q.Union {
		results = append(results, w.evaluate(other, enclosing, shown)...)
	}
	var kept []result
	for _, r := range results {
		isRepeat := q.Distinct && slices.ContainsFunc(kept, func(k result) bool { return slices.Equal(k.cells, r.cells) })
		if !isRepeat && (!q.DropBlanks || r.cells[0] != nil) {
			kept = append(kept, r)
		}
	}
	return kept
}

// groups gives a context for each row that passes Where, or for each group of them.
func (w *World) groups(q *query.Query, enclosing []*entity) (groups []context) {
	var keys [][]any
	for _, r := range w.rowsOf(q, enclosing) {
		c := context{World: w, row: r, enclosing: enclosing, own: r.joined[pathKey(nil)]}
		if !c.holds(q.Where) {
			continue
		}
		var key []any
		for _, e := range q.Group {
			key = append(key, c.value(e))
		}
		i := slices.IndexFunc(keys, func(other []any) bool { return slices.Equal(other, key) })
		if i < 0 || !q.Grouped() {
			i, keys, groups = len(groups), append(keys, key), append(groups, c)
		}
		groups[i].group = append(groups[i].group, r)
	}
	if len(groups) == 0 && q.Grouped() && len(q.Group) == 0 {
		return []context{{World: w, enclosing: enclosing}}
	}
	return groups
}

func compareKeys(order []query.Sort, a, b []any) int {
	for i, s := range order {
		switch {
		case a[i] == b[i]:
		case a[i] == nil:
			return 1
		case b[i] == nil:
			return -1
		case s.Descending:
			return compare(b[i], a[i])
		default:
			return compare(a[i], b[i])
		}
	}
	return 0
}

// best keeps each row that has few enough rows of its part, or just so many distinct values, before it.
func best(q *query.Query, sorted []result) (kept []result) {
	for i, r := range sorted {
		var better []any
		for _, other := range sorted[:i] {
			if slices.Equal(other.keys[:q.Within], r.keys[:q.Within]) && other.keys[q.Within] != r.keys[q.Within] {
				better = append(better, other.keys[q.Within])
			}
		}
		if r.keys[q.Within] != nil && (q.Nth == 0 && len(better) < q.Limit || len(slices.Compact(better))+1 == q.Nth) {
			kept = append(kept, r)
		}
	}
	return kept
}

// compare orders two numbers or two texts.
func compare(a, b any) int {
	if x, ok := a.(float64); ok {
		y, _ := b.(float64)
		return cmp.Compare(x, y)
	}
	x, _ := a.(string)
	y, _ := b.(string)
	return cmp.Compare(x, y)
}
