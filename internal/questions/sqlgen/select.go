package sqlgen

import (
	"slices"
	"strconv"

	"semparse/internal/questions/query"
)

// query writes a query whose columns are wanted for some purpose.
func (w *writer) query(q *query.Query, purpose purpose) *selection {
	if len(q.Union) > 0 {
		return w.union(q, purpose)
	}
	if len(q.Select) == 0 {
		w.fail("a query needs something to show")
		return &selection{scope: &scope{}, columns: []value{{}}}
	}
	if summary, ok := q.Select[0].(query.Summary); ok && q.From == nil && q.Rows == nil && q.Where == nil && len(q.Select) == 1 && !q.DropBlanks {
		return w.summarised(summary)
	}
	eachCount, rankCount := w.eachCount, w.rankCount
	r := &row{w: w, scope: &scope{}}
	if q.From != nil {
		q = joinedToOwners(q)
		r = w.rowsOf(q)
	} else if q.Rows != nil {
		inner := w.query(q.Rows, shown)
		inner.unsort()
		outer := w.wrap(inner)
		r = outer.scope.root
		r.outputs = outer.columns
	}
	w.enclosing = append(w.enclosing, r)
	defer func() { w.enclosing = w.enclosing[:len(w.enclosing)-1] }()

	s := r.selectRows(q, purpose)
	switch {
	case q.Ranked() && (!q.CutTies || q.Nth > 0 || q.Within > 0):
		s.headings = (&query.Query{From: q.From, Rows: q.Rows, Select: append(slices.Clip(q.Select), q.Measure().By)}).Columns()
		s = w.rank(s, q, w.eachCount > eachCount || w.rankCount > rankCount+maxNestedRankings)
		w.rankCount++
	case q.Limit > 0:
		s.limit = strconv.Itoa(q.Limit)
	}
	if q.DropBlanks {
		s = w.dropBlanks(s)
	}
	if q.Distinct {
		return w.distinct(s)
	}
	return s
}

// joinedToOwners turns "the values that some owner has" into a join with the owners, which rowsOf can read from.
func joinedToOwners(q *query.Query) *query.Query {
	linked, ok := q.Where.(query.Linked)
	if !ok || !q.From.Value || len(q.Select) != 1 || len(q.Group)+len(q.Order)+q.Limit > 0 || q.Having != nil {
		return q
	}
	joined := *q
	joined.Where = query.At{Path: query.Path{linked.Link}, Where: linked.Where}
	count, _ := q.Select[0].(query.Aggregate)
	switch {
	case query.Is[query.Entity](q.Select[0]):
		joined.Distinct = true
	case query.Is[query.Entity](count.Of) && count.Func == query.Count && count.Where == nil:
		count.Distinct = true
		joined.Select = []query.Expr{count}
	default:
		return q
	}
	return &joined
}

// rowsOf starts the scope of a query with a From. Values that are joined to their
// owners are read from those, so that no list of all the values is made.
func (w *writer) rowsOf(q *query.Query) *row {
	for _, c := range query.Conjuncts(q.Where) {
		if at, ok := c.(query.At); ok && q.From.Value && len(at.Path) > 0 && at.Path[0].From == q.From {
			owner := w.fromType(at.Path[0].To)
			r := owner.follow(query.Path{at.Path[0].Reverse}, true)
			owner.next = nil // the way back from an owner leads to all of its values
			r.remember(at.Path[0], owner)
			r.scope.filter(r.present(false))
			r.holders[0].empty, r.holders[0].full = false, true
			return r
		}
	}
	return w.fromType(q.From)
}

// selectRows writes all of a query but its limit and its Distinct.
func (r *row) selectRows(q *query.Query, purpose purpose) *selection {
	s := &selection{scope: r.scope, aggregated: q.Grouped()}
	r.keep(q.Where)
	for _, e := range q.Group {
		v := r.expr(e, identified).clean()
		if v.literal != nil { // which, written in, would be the number of a column
			v = r.w.asText(v)
		}
		s.groupBy(v)
	}
	if s.aggregated {
		r.scope.grouping = s
	}
	for _, e := range q.Select {
		v := r.expr(e, purpose)
		if q.Distinct {
			v = v.clean()
		}
		s.columns = append(s.columns, v)
	}
	s.having = append(s.having, r.condition(q.Having, false))
	for _, by := range q.Order {
		if v := r.expr(by.By, sorted).clean(); v.literal == nil || q.Ranked() && len(s.order) <= q.Within {
			s.order = append(s.order, r.w.sortBy(v, by.Descending))
		}
	}
	r.scope.grouping = nil
	return s
}

// sortBy puts blanks last. SQLite takes them for the least of values, and PostgreSQL for the greatest.
func (g *Generator) sortBy(v value, descending bool) sortKey {
	key := sortKey{value: v}
	if descending {
		key.direction = " DESC"
	}
	if !v.full && descending == g.postgres {
		key.direction += " NULLS LAST"
	}
	return key
}

func (w *writer) dropBlanks(s *selection) *selection {
	if s.limit != "" || len(s.others) > 0 {
		s = w.wrap(s)
	}
	if filled := s.columns[0].filled(false); s.aggregated {
		s.having = append(s.having, filled)
	} else {
		s.scope.filter(filled)
	}
	return s
}

// distinct keeps the first of each run of equal rows.
func (w *writer) distinct(s *selection) *selection {
	if s.limit != "" {
		s = w.wrap(s)
	}
	unshown := func(key sortKey) bool {
		return !slices.ContainsFunc(s.columns, func(v value) bool { return v.sql == key.sql })
	}
	if !slices.ContainsFunc(s.order, unshown) {
		s.distinct = true
		return s
	}
	outer, place := w.numbered(s, "ROW_NUMBER", 0, len(s.order))
	for _, v := range outer.columns {
		outer.groupBy(v)
	}
	outer.order = []sortKey{{value: value{sql: "MIN(" + place.sql + ")"}}}
	return outer
}
