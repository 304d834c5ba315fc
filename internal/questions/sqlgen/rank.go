package sqlgen

import (
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
)

// maxNestedRankings bounds the copies of a ranking that SQLite must prepare, which double with each one around it.
const maxNestedRankings = 3

// rank keeps the best rows of a selection. It finds the last value to keep, which
// needs no full sort, and then the rows that reach it. So it reads the rows twice;
// where they may be read only once, or are ranked in parts, a window function ranks them.
func (w *writer) rank(s *selection, q *query.Query, once bool) *selection {
	descending := q.Measure().Descending
	key := s.order[q.Within].value
	key.full = true
	s.order[q.Within] = w.sortBy(key, descending)
	key.full = false
	kept, twin := s, &selection{scope: &scope{root: s.scope.root, joins: s.scope.joins, where: slices.Clone(s.scope.where)}}
	switch {
	case once || q.Within > 0 || key.literal != nil:
		return w.rankByWindow(s, q, key)
	case s.aggregated || slices.ContainsFunc(s.scope.where, hasSubquery) || hasSubquery(predicate{sql: key.sql}):
		again := s.exported()
		named := &relation{name: "ranked"}
		w.use(named).sql = w.define(named.name, s.String())
		kept, twin = again(w.from(named)), again(w.from(named))
		key = twin.order[0].value
		key.full = false
	}
	twin.columns, twin.order = []value{key}, []sortKey{{key, kept.order[0].direction}}
	best, worst, reaches := "MIN(", "MAX(", " <= "
	if descending {
		best, worst, reaches = worst, best, " >= "
	}
	if q.Nth > 1 || q.Nth == 0 && q.Limit > 1 {
		twin.scope.filter(key.filled(false))
	}
	own := kept.order[0].operand()
	switch {
	case q.Nth > 1:
		// With DISTINCT, SQLite 3.40 gives a value even where the offset is past the last.
		twin.group, twin.limit = []string{key.sql}, "1 OFFSET "+strconv.Itoa(q.Nth-1)
		reaches, kept.order = " = ", kept.order[1:]
	case q.Nth == 0 && q.Limit > 1:
		twin.limit = strconv.Itoa(q.Limit)
		twin = w.wrap(twin)
		twin.columns, twin.order = []value{{sql: worst + twin.columns[0].sql + ")"}}, nil
	default:
		twin.columns, twin.order = []value{{sql: best + key.sql + ")"}}, nil
		reaches, kept.order = " = ", kept.order[1:]
	}
	kept.scope.filter(predicate{sql: own + reaches + "(" + twin.String() + ")"})
	return kept
}

func hasSubquery(p predicate) bool { return strings.Contains(p.sql, "SELECT ") }

func (w *writer) rankByWindow(s *selection, q *query.Query, key value) *selection {
	if s.aggregated || hasSubquery(predicate{sql: key.sql}) {
		s = w.wrap(s)
		key = s.order[q.Within].value
		key.full = false
	}
	s.scope.filter(key.filled(false))
	function, test := "RANK", " <= "+strconv.Itoa(q.Limit)
	if q.Nth > 0 {
		function, test = "DENSE_RANK", " = "+strconv.Itoa(q.Nth)
	}
	kept, place := w.numbered(s, function, q.Within, q.Within+1)
	kept.scope.filter(predicate{sql: place.sql + test})
	return kept
}
