package sqlgen

import (
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A selection is one SELECT.
type selection struct {
	scope      *scope
	distinct   bool
	columns    []value
	names      []string // of the columns; may be short, or have empty ones
	headings   []string // for the columns and then the first sort key, should it become a subquery
	aggregated bool
	group      []string
	having     []predicate
	order      []sortKey
	limit      string

	// A union is its first selection, with the others.
	others []*selection
	joint  string
}

// sortKey is one key of an ORDER BY.
type sortKey struct {
	value
	direction string
}

func (s *selection) add(v value, name string) {
	s.names = append(append(s.names, make([]string, len(s.columns)-len(s.names))...), name)
	s.columns = append(s.columns, v)
}

func (s *selection) groupBy(v value) {
	if !slices.Contains(s.group, v.sql) {
		s.group = append(s.group, v.sql)
	}
}

// plain reports whether the selection only filters rows, so that a further filter can join its WHERE.
func (s *selection) plain() bool {
	return !s.aggregated && len(s.group) == 0 && s.limit == "" && len(s.others) == 0 && s.scope.root != nil
}

// unsort drops an order that no one sees.
func (s *selection) unsort() {
	if s.limit == "" {
		s.order = nil
	}
}

// nameColumns names those columns of a whole statement that are more than a stored column.
func (s *selection) nameColumns(names []string) {
	s.names = make([]string, len(s.columns))
	for i, v := range s.columns {
		if i < len(names) && (v.column == nil || v.column.Declared == "") {
			s.names[i] = names[i]
		}
		// In ORDER BY, a bare name means a column of the result before one of a table.
		hidden := func(key sortKey) bool {
			return key.column != nil && key.sql != v.sql && sameName(key.column.Name, s.names[i])
		}
		s.scope.qualified = s.scope.qualified || slices.ContainsFunc(s.order, hidden)
	}
}

func (s *selection) String() string {
	var out strings.Builder
	clause := func(keyword, text string) {
		if text != "" && text != always.sql {
			out.WriteString(keyword)
			out.WriteString(text)
		}
	}
	separator := "SELECT "
	if s.distinct {
		separator += "DISTINCT "
	}
	for i, v := range s.columns {
		out.WriteString(separator)
		out.WriteString(v.sql)
		if i < len(s.names) && s.names[i] != "" && (v.column == nil || v.column.Name != s.names[i]) {
			clause(" AS ", quote(s.names[i]))
		}
		separator = ", "
	}
	clause(" FROM ", s.scope.from())
	clause(" WHERE ", allOf(s.scope.where).sql)
	clause(" GROUP BY ", strings.Join(s.group, ", "))
	clause(" HAVING ", allOf(s.having).sql)
	clause(" ORDER BY ", orderBy(s.order))
	clause(" LIMIT ", s.limit)
	for _, other := range s.others {
		clause(s.joint, other.String())
	}
	return out.String()
}

func (s *scope) from() string {
	if s.root == nil {
		return ""
	}
	text := mark(tableMark, s.root.index)
	if s.root.use.name == "" { // a subquery, whose text has marks of its own
		text = s.root.use.sql + mark(aliasMark, s.root.index)
	}
	for _, join := range s.joins {
		text += " " + join
	}
	return text
}

func list(values []value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.sql
	}
	return strings.Join(texts, ", ")
}

func orderBy(keys []sortKey) string {
	texts := make([]string, len(keys))
	for i, key := range keys {
		texts[i] = key.sql + key.direction
	}
	return strings.Join(texts, ", ")
}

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
	case q.Ranked():
		s.headings = (&query.Query{From: q.From, Rows: q.Rows, Select: append(slices.Clip(q.Select), q.Order[0].By)}).Columns()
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
		if v := r.expr(by.By, sorted).clean(); v.literal == nil || q.Ranked() && len(s.order) == 0 {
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

// exported gives each column and sort key of a selection a name. It returns a
// function that selects them again, from a row that reads the first selection.
func (s *selection) exported() func(r *row) *selection {
	visible, order := len(s.columns), s.order
	places := make([]int, len(order))
	s.names = nil
	for i, key := range order {
		places[i] = slices.IndexFunc(s.columns, func(v value) bool { return v.sql == key.sql })
		if places[i] < 0 {
			places[i], s.columns = len(s.columns), append(s.columns, key.value)
		}
	}
	columns := slices.Clone(s.columns)
	for i, v := range columns {
		base := "value"
		switch {
		case v.column != nil && v.column.Declared != "":
			base = shorten(v.column.Name)
		case i < len(s.headings):
			base = shorten(s.headings[i])
		}
		name := base
		for n := 2; name == "place" || slices.ContainsFunc(s.names, func(other string) bool { return sameName(other, name) }); n++ {
			name = base + strconv.Itoa(n)
		}
		s.names = append(s.names, name)
	}
	names := slices.Clone(s.names)
	s.unsort()
	return func(r *row) *selection {
		read := func(i int) value {
			v, c := columns[i], newColumn(names[i], columns[i].stored)
			if v.column != nil {
				c.Declared = v.column.Declared
			}
			v.sql, v.column, v.literal, v.compound = r.cell(c).sql, c, nil, false
			return v
		}
		outer := &selection{scope: r.scope}
		for i := range visible {
			outer.columns = append(outer.columns, read(i))
		}
		for i, key := range order {
			outer.order = append(outer.order, sortKey{read(places[i]), key.direction})
		}
		return outer
	}
}

// wrap selects the rows of a selection from it as a subquery.
func (w *writer) wrap(s *selection) *selection {
	again := s.exported()
	return again(w.derived(s.String()))
}

// numbered is wrap, with the value of a window function beside each row. It is sorted by the first so many keys.
func (w *writer) numbered(s *selection, function string, keys int) (*selection, value) {
	if s.aggregated { // SQLite cannot put a window beside a median
		s = w.wrap(s)
	}
	order := s.order[:keys]
	again := s.exported()
	place := newColumn("place", database.Number)
	s.add(value{sql: function + "() OVER (ORDER BY " + orderBy(order) + ")"}, place.Name)
	r := w.derived(s.String())
	return again(r), r.cell(place)
}

// maxNestedRankings bounds the copies of a ranking that SQLite must prepare, which double with each one around it.
const maxNestedRankings = 3

// rank keeps the best rows of a selection. It finds the last value to keep, which
// needs no full sort, and then the rows that reach it. So it reads the rows twice;
// where they may be read only once, a window function ranks them.
func (w *writer) rank(s *selection, q *query.Query, once bool) *selection {
	descending := q.Order[0].Descending
	key := s.order[0].value
	key.full = true
	s.order[0] = w.sortBy(key, descending)
	key.full = false
	kept, twin := s, &selection{scope: &scope{root: s.scope.root, joins: s.scope.joins, where: slices.Clone(s.scope.where)}}
	hasSubquery := func(p predicate) bool { return strings.Contains(p.sql, "SELECT ") }
	switch {
	case once || key.literal != nil:
		return w.rankByWindow(s, q, key)
	case s.aggregated || slices.ContainsFunc(s.scope.where, hasSubquery) || hasSubquery(predicate{sql: key.sql}):
		again := s.exported()
		named := &relation{name: "ranked"}
		w.use(named).sql = w.newName(named.name)
		w.rankings = append(w.rankings, w.use(named).sql+" AS ("+s.String()+")")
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
		twin.distinct, twin.limit = true, "1 OFFSET "+strconv.Itoa(q.Nth-1)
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

func (w *writer) rankByWindow(s *selection, q *query.Query, key value) *selection {
	if s.aggregated {
		s = w.wrap(s)
		key = s.order[0].value
		key.full = false
	}
	s.scope.filter(key.filled(false))
	function, test := "RANK", " <= "+strconv.Itoa(q.Limit)
	if q.Nth > 0 {
		function, test = "DENSE_RANK", " = "+strconv.Itoa(q.Nth)
	}
	kept, place := w.numbered(s, function, 1)
	kept.scope.filter(predicate{sql: place.sql + test})
	return kept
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
	outer, place := w.numbered(s, "ROW_NUMBER", len(s.order))
	for _, v := range outer.columns {
		outer.groupBy(v)
	}
	outer.order = []sortKey{{value: value{sql: "MIN(" + place.sql + ")"}}}
	return outer
}

// severalTypes is the type of an id that is tagged with the name of its own.
var severalTypes = &schema.Type{}

func (w *writer) tagged(id value) value {
	name := "value"
	if id.entity != nil {
		name = strconv.Itoa(int(id.entity.ID))
	}
	return value{sql: "'" + name + " ' || " + w.asText(id).clean().operand(), entity: severalTypes, compound: true}
}

func (w *writer) union(q *query.Query, purpose purpose) *selection {
	first := *q
	first.Union, first.Distinct = nil, false
	var members []*selection
	for _, member := range append([]*query.Query{&first}, q.Union...) {
		s := w.query(member, purpose)
		if q.DropBlanks && member != &first && !member.DropBlanks {
			s = w.dropBlanks(s)
		}
		if s.unsort(); s.limit != "" || len(s.others) > 0 {
			s = w.wrap(s)
		}
		if len(s.columns) != len(q.Select) {
			w.fail("the queries of a union need the same number of columns")
			return s
		}
		members = append(members, s)
	}
	for i := range q.Select {
		w.unify(members, i)
	}
	s := members[0]
	s.others, s.joint = members[1:], " UNION ALL "
	if q.Distinct {
		s.joint = " UNION "
	}
	return s
}

// unify gives one column of the members of a union one type.
func (w *writer) unify(members []*selection, i int) {
	first := members[0].columns[i]
	otherType := slices.ContainsFunc(members, func(s *selection) bool { return s.columns[i].entity != first.entity })
	otherKind := slices.ContainsFunc(members, func(s *selection) bool { return s.columns[i].kind != first.kind })
	for _, s := range members {
		v := s.columns[i].clean()
		switch {
		case otherType && v.entity != severalTypes:
			v = w.tagged(v)
		case otherKind:
			v = w.asText(v)
		}
		v.full, v.literal = false, nil
		s.columns[i] = v
	}
}
