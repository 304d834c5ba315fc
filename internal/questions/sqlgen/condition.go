package sqlgen

import (
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// condition writes a condition on the row, or its negation. Negation is pushed
// down to the simple tests, where it can take account of blanks.
func (r *row) condition(c query.Condition, negated bool) predicate {
	if r.w.err != nil {
		return never
	}
	if p, ok := r.walked(c, negated); ok {
		return p
	}
	switch c := c.(type) {
	case nil:
		return constant(!negated)
	case query.And:
		return both(negated, r.conditions(c, negated)...)
	case query.Or:
		return both(!negated, r.conditions(c, negated)...)
	case query.Not:
		return r.condition(c.Condition, !negated)
	}
	s := r.scope.grouping
	if s == nil || len(s.group) == 0 || !r.w.postgres || query.Aggregates(c) {
		return r.test(c, negated)
	}
	// PostgreSQL wants an aggregate around even what has one value in each group.
	r.scope.grouping = nil
	p := r.test(c, negated)
	r.scope.grouping = s
	return predicate{sql: "bool_or(" + p.sql + ")"}
}

func (r *row) conditions(conditions []query.Condition, negated bool) []predicate {
	parts := make([]predicate, len(conditions))
	for i, c := range conditions {
		parts[i] = r.condition(c, negated)
	}
	return parts
}

func (r *row) test(c query.Condition, negated bool) predicate {
	w := r.w
	switch c := c.(type) {
	case query.Compare:
		return r.compare(c, negated)
	case query.OneOf:
		if f := r.sharedText(c.Of); f != nil {
			return r.someRow(f, negated, func(r *row, negated bool) predicate { return w.oneOf(f.read(r), c.Values, negated) })
		}
		return w.oneOf(r.expr(c.Of, sortedOrShown(c.Of)), c.Values, negated)
	case query.Contains:
		return w.contains(r.expr(c.Of, sortedOrShown(c.Of)), c, negated)
	case query.Filled:
		return r.expr(c.Of, identified).filled(negated)
	case query.Flag:
		return r.flag(c.Column, negated)
	case query.Linked:
		return r.linked(c.Link, c.Where, negated)
	case query.At:
		return r.follow(c.Path, false).holds(c.Where, negated)
	case query.In:
		return r.in(c, negated)
	}
	w.fail("a %T cannot stand here", c)
	return never
}

// sortedOrShown is the purpose that gives an entity's bare label, and a weekday's name.
func sortedOrShown(e query.Expr) purpose {
	if query.Any(e, query.Is[query.DatePart]) {
		return shown
	}
	return sorted
}

// sharedText returns the field of a text in which the rows of one entity may differ, or nil.
// The entity has all of their values.
func (r *row) sharedText(e query.Expr) *field {
	if c, ok := e.(query.Column); ok && c.Owner == r.t && c.Values != nil && r.entities.merged {
		if f := r.w.columns[c.ID][0]; f.back != nil {
			return f
		}
	}
	return nil
}

// holds tests that a joined row is there and meets a condition.
func (r *row) holds(c query.Condition, negated bool) predicate {
	if needsRow(c) {
		return r.condition(c, negated)
	}
	return both(negated, r.present(negated), r.condition(c, negated))
}

// needsRow reports whether a condition is sure to fail for a row that is missing.
func needsRow(c query.Condition) bool {
	switch c := c.(type) {
	case query.And:
		return slices.ContainsFunc(c, needsRow)
	case query.Or:
		return !slices.ContainsFunc(c, func(part query.Condition) bool { return !needsRow(part) })
	case query.Linked, query.At:
		return true
	}
	return slices.ContainsFunc(testedValues(c), func(e query.Expr) bool {
		return query.Is[query.Column](e) || query.Is[query.Entity](e)
	})
}

func (r *row) compare(c query.Compare, negated bool) predicate {
	w := r.w
	purpose := identified
	if c.Op > query.NotEqual || query.Is[query.Literal](c.Right) || query.Is[query.Literal](c.Left) {
		purpose = sortedOrShown(c.Left)
	}
	a := r.expr(c.Left, purpose)
	if p, ok := c.Right.(query.Period); ok {
		return w.inPeriod(a, c.Op, p, negated)
	}
	b := r.expr(c.Right, purpose)
	switch {
	case a.entity != b.entity:
		return constant(negated != (c.Op == query.NotEqual))
	case a.kind == Date || b.kind == Date:
		if !isExtremeOf(c.Right, c.Left) {
			a, b = w.instant(a), w.instant(b)
		}
	case a.kind == Text && b.kind == Number && b.literal != nil && c.Op <= query.NotEqual && a.stored != database.MixedNumber:
		b = w.literal(spelled(b.literal))
	case a.kind == Number && b.kind == Text && b.literal != nil:
		number, ok := parseNumber(spelled(b.literal))
		if !ok {
			return compared(w.asText(a), c.Op, b, negated)
		}
		b = w.literal(number)
	case a.kind != b.kind:
		a, b = w.asNumber(a), w.asNumber(b)
	}
	return compared(a, c.Op, b, negated)
}

// isExtremeOf reports whether a value is the least or the greatest of some values of a column, and so spelt like them.
func isExtremeOf(e, column query.Expr) bool {
	s, _ := e.(query.Summary)
	isExtreme := s.Func == query.Min || s.Func == query.Max
	return isExtreme && query.Is[query.Column](column) && len(s.Query.Union) == 0 && query.KeyOf(s.Query.Select[0]) == query.KeyOf(column)
}

var operators = [...]string{" = ", " <> ", " < ", " <= ", " > ", " >= "}

// compared compares two values of one kind.
func compared(a value, op query.Comparison, b value, negated bool) predicate {
	if op != query.Equal || b.empty {
		a = a.clean()
	}
	if op != query.Equal {
		b = b.clean()
	}
	switch {
	case negated && a.full && b.full:
		op = op.Opposite()
	case negated && op == query.Equal && b.full:
		return predicate{sql: a.operand() + " IS DISTINCT FROM " + b.operand()}
	case negated:
		return predicate{sql: a.operand() + operators[op] + b.operand()}.negatedIf(true)
	}
	return predicate{sql: a.operand() + operators[op] + b.operand()}
}

func (w *writer) oneOf(v value, texts []string, negated bool) predicate {
	var list []string
	for _, text := range texts {
		number, isNumber := parseNumber(text)
		switch {
		case isNumber && (v.kind == Number || v.stored == database.MixedNumber):
			list = append(list, w.literal(number).sql)
		case text != "" && v.kind != Number:
			list = append(list, w.text(text))
		}
	}
	switch {
	case len(list) == 0:
		return constant(negated)
	case len(list) == 1:
		return compared(v, query.Equal, value{sql: list[0], full: true}, negated)
	case negated && v.full:
		return predicate{sql: v.operand() + " NOT IN (" + strings.Join(list, ", ") + ")"}
	}
	return predicate{sql: v.operand() + " IN (" + strings.Join(list, ", ") + ")"}.negatedIf(negated)
}

func (w *writer) contains(v value, c query.Contains, negated bool) predicate {
	if c.Part == "" {
		return v.filled(negated)
	}
	pattern, escape := c.Part, ""
	if strings.ContainsAny(pattern, `%_\`) {
		pattern, escape = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(pattern), " ESCAPE '!'"
	}
	if !c.AtStart {
		pattern = "%" + pattern
	}
	if !c.AtEnd {
		pattern += "%"
	}
	operator := " LIKE "
	if w.postgres {
		v, operator = w.asText(v), " ILIKE "
	}
	if negated && v.full {
		operator, negated = " NOT"+operator, false
	}
	return predicate{sql: v.operand() + operator + w.text(pattern) + escape}.negatedIf(negated)
}

func (r *row) in(c query.In, negated bool) predicate {
	w, v := r.w, r.expr(c.Of, identified)
	if len(c.Query.Select) != 1 {
		w.fail("in needs a query with one column, not %d", len(c.Query.Select))
		return never
	}
	s := w.query(c.Query, identified)
	s.unsort()
	if s.limit == "" {
		s.distinct = false
	}
	switch other := s.columns[0]; {
	case other.entity == severalTypes:
		v = w.tagged(v)
	case other.entity != v.entity:
		return constant(negated)
	case v.kind == Date && other.kind == Date && !w.postgres:
		if !s.plain() {
			s = w.wrap(s)
		}
		v, s.columns[0] = w.instant(v), w.instant(s.columns[0])
	}
	return w.member(r, []value{v}, s, negated)
}

// member tests whether some values of a row are among the rows of a selection.
func (w *writer) member(r *row, values []value, s *selection, negated bool) predicate {
	if !s.plain() && (negated && w.postgres || values[0].stored != s.columns[0].stored) {
		s = w.wrap(s)
	}
	if slices.Contains(s.scope.where, never) && s.plain() {
		return constant(negated)
	}
	for i := range values {
		values[i], s.columns[i] = w.matchable(values[i], s.columns[i])
	}
	if negated && w.postgres { // which can hash NOT EXISTS at any size, but not NOT IN
		r.scope.qualified, s.scope.qualified = true, true
		for i, v := range values {
			s.scope.filter(predicate{sql: s.columns[i].operand() + " = " + v.operand()})
		}
		s.columns, s.names, s.distinct = []value{{sql: "1"}}, nil, false
		return predicate{sql: "NOT EXISTS (" + s.String() + ")"}
	}
	left := values[0].operand()
	if len(values) > 1 {
		left = "(" + list(values) + ")"
	} else if negated && values[0].full && s.plain() {
		column := s.columns[0]
		column.empty = false
		s.scope.filter(column.filled(false))
		return predicate{sql: left + " NOT IN " + w.subquery(s.String())}
	}
	return predicate{sql: left + " IN " + w.subquery(s.String())}.negatedIf(negated)
}

// linked tests whether a link leads to some entity that meets a condition.
func (r *row) linked(l *schema.Link, where query.Condition, negated bool) predicate {
	w := r.w
	if l.From != r.t {
		w.fail("the link %s does not start at %s", l, r.name())
		return never
	}
	route := &w.links[l.ID]
	if !w.testsWaysApart(route, where) {
		return r.linkedBy(route.test, l.To, where, negated)
	}
	w.copies *= len(route.ways)
	tests := make([]predicate, len(route.ways))
	for i, v := range route.ways {
		tests[i] = r.linkedBy(v, l.To, where, negated)
	}
	w.copies /= len(route.ways)
	return both(!negated, tests...)
}

// testsWaysApart reports whether to test each way of a link by itself, as in "the origin or the
// destination is one of these". That spares SQLite a list of all the pairs, but repeats the
// condition, which must not double at each step of a chain. Under such an OR, PostgreSQL uses no
// index, and SQLite runs a subquery that reads an Each again for every row.
func (w *writer) testsWaysApart(r *route, where query.Condition) bool {
	const mostCopies = 4
	return !w.postgres && w.copies*len(r.ways) <= mostCopies && !readsEach(where)
}

// linkedBy is linked for one way.
func (r *row) linkedBy(v way, to *schema.Type, where query.Condition, negated bool) predicate {
	if v.between == nil {
		return r.reaches(v.hop, to, where, negated)
	}
	between := r.w.from(v.between)
	between.scope.filter(between.reaches(v.hop, to, where, false))
	return r.w.member(r, r.cells(v.back.far), between.selecting(v.back.near), negated)
}

// reaches is linked for one hop.
func (r *row) reaches(h hop, to *schema.Type, where query.Condition, negated bool) predicate {
	w := r.w
	if (h.sound || len(h.far) == 1 && h.to.identifies(h.far) && picksEntities(where)) && w.readsOnly(where, to, h.far) {
		target := w.newRow(r.scope, &h.to.relation)
		target.t, target.entities, target.optional = to, h.to, true
		if target.standIn(r, h); target.known != nil {
			return target.holds(where, negated)
		}
	}
	if in, ok := where.(query.In); ok && query.Is[query.Entity](in.Of) && listsEntities(in.Query, to) && !to.Value {
		keys := *in.Query // its own SELECT can give the far columns
		keys.Select, keys.Distinct, keys.DropBlanks = nil, false, false
		for _, c := range h.far {
			keys.Select = append(keys.Select, storedCell{column: c})
		}
		s := w.query(&keys, identified)
		s.unsort()
		return w.member(r, r.cells(h.near), s, negated)
	}
	target := w.fromType(to)
	target.keep(where)
	return w.member(r, r.cells(h.near), target.selecting(h.far), negated)
}

// A storedCell is a stored column of the row, as an expression of a query.
type storedCell struct {
	query.Entity
	column *column
}

// listsEntities reports whether a query shows just entities of one type.
func listsEntities(q *query.Query, t *schema.Type) bool {
	return q.From == t && len(q.Union) == 0 && len(q.Select) == 1 && query.Is[query.Entity](q.Select[0])
}

// picksEntities reports whether a condition holds only for keys that some entity has.
// Then a foreign key can be tested in its place, even if others point nowhere.
func picksEntities(c query.Condition) bool {
	switch c := c.(type) {
	case query.OneOf: // its values are spellings that were found in the column
		return true
	case query.Compare:
		return c.Op == query.Equal && query.Is[query.Entity](c.Left) && query.Is[query.Each](c.Right)
	case query.In:
		return query.Is[query.Entity](c.Of)
	}
	return false
}

// readsOnly reports whether a condition on a type needs no stored columns but these.
func (g *Generator) readsOnly(c query.Condition, t *schema.Type, known []*column) bool {
	unknown := func(c *column) bool { return !slices.Contains(known, c) }
	isStoredElsewhere := func(c *schema.Column) bool {
		fields := g.columns[c.ID]
		return !t.Value && (len(fields) != 1 || c.Kind == schema.FlagColumn || fields[0].spec.Table != "" ||
			fields[0].times != nil || fields[0].per != nil || unknown(fields[0].cell))
	}
	needsMore := func(part any) bool {
		switch p := part.(type) {
		case query.Column:
			return isStoredElsewhere(p.Column)
		case query.Entity:
			return unknown(g.types[t.ID].id) || !picksEntities(c) && isStoredElsewhere(t.Label) || query.Is[query.OneOf](c) && isStoredElsewhere(t.Label)
		case query.Via, query.At, query.Flag, query.Linked:
			return true
		}
		return false
	}
	switch c := c.(type) {
	case query.And:
		return !slices.ContainsFunc(c, func(part query.Condition) bool { return !g.readsOnly(part, t, known) })
	case query.Linked:
		route := &g.links[c.Link.ID]
		needsMore := func(v way) bool { return slices.ContainsFunc(v.start(), unknown) }
		return !needsMore(route.test) && !slices.ContainsFunc(route.ways, needsMore)
	}
	return !query.Any(c, needsMore)
}
