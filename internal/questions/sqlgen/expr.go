package sqlgen

import (
	"slices"
	"strings"

	"semparse/internal/questions/query"
)

// A purpose is what a value is wanted for. It matters to an entity, which has an
// id and a label, and to a weekday.
type purpose uint8

const (
	identified purpose = iota // to be compared, counted or grouped by
	shown
	displayed // shown, as a column of the whole statement
	sorted
)

// expr writes an expression of the row.
func (r *row) expr(e query.Expr, purpose purpose) value {
	s := r.scope.grouping
	if s == nil || query.Aggregates(e) {
		return r.plainExpr(e, purpose)
	}
	// PostgreSQL wants GROUP BY to list even what has one value in each group.
	r.scope.grouping = nil
	v := r.plainExpr(e, purpose).clean()
	r.scope.grouping = s
	if r.w.postgres && len(s.group) > 0 && r.scope.isReadBy(v) {
		s.groupBy(v)
	}
	return v
}

func (r *row) plainExpr(e query.Expr, purpose purpose) value {
	w := r.w
	switch e := e.(type) {
	case query.Entity:
		return r.entity(purpose)
	case query.Column:
		if fields := w.columns[e.ID]; purpose == displayed && e.Owner == r.t && len(fields) == 1 && fields[0].asWritten != nil {
			return r.cell(fields[0].asWritten)
		}
		return r.column(e.Column)
	case storedCell:
		return r.cell(e.column)
	case query.Via:
		end := r.follow(e.Path, false)
		if query.Any(e.Expr, standsWithoutRow) && !query.Aggregates(e.Expr) {
			return end.expr(e.Expr, purpose).when(end.present(false))
		}
		return end.expr(e.Expr, purpose)
	case query.Each:
		return w.each(e.Out, purpose)
	case query.Cell:
		if 0 <= e.Index && e.Index < len(r.outputs) {
			return r.outputs[e.Index]
		}
	case query.Literal:
		return w.literal(e.Value)
	case query.DatePart:
		return w.datePart(e.Part, r.expr(e.Of, identified), purpose)
	case query.Arithmetic:
		return w.arithmetic(e.Op, r.expr(e.Left, shown), r.expr(e.Right, shown))
	case query.Aggregate:
		return r.aggregate(e)
	case query.Summary:
		return w.summary(e)
	case query.Holds:
		v := computed(YesNo, "("+r.condition(e.Condition, false).sql+") IS TRUE")
		v.full, v.compound = true, true
		return v
	}
	w.fail("a %T cannot stand here", e)
	return value{}
}

// standsWithoutRow reports whether an expression has a value even for a row that is missing.
func standsWithoutRow(e any) bool {
	switch e.(type) {
	case query.Literal, query.Summary, query.Holds, query.Each:
		return true
	}
	return false
}

func (r *row) entity(purpose purpose) value {
	switch {
	case r.t == nil:
		r.w.fail("a query with no From has no entity")
		return value{}
	case r.t.Value:
		return r.column(r.t.Label)
	case purpose == identified:
		id := r.cell(r.entities.id)
		id.entity, id.empty = r.t, false
		id.full = id.full || !r.optional && r.known == nil
		return id
	case purpose == sorted || len(r.t.Qualifiers) == 0:
		return r.column(r.t.Label)
	}
	w, label, qualifier := r.w, r.column(r.t.Label), r.column(r.t.Qualifiers[0])
	other := w.fromType(r.t)
	name := other.column(r.t.Label)
	shared := &selection{scope: other.scope, columns: []value{name}, group: []string{name.sql}, having: []predicate{{sql: "COUNT(*) > 1"}}}
	isShared := predicate{sql: label.clean().operand() + " IN (" + shared.String() + ")"}
	label = w.asText(label)
	v := computed(Text, "CASE WHEN "+allOf([]predicate{isShared, qualifier.filled(false)}).sql+
		" THEN "+label.operand()+" || ', ' || "+w.asText(qualifier).operand()+" ELSE "+label.sql+" END")
	v.empty = label.empty
	return v
}

func (w *writer) each(out int, purpose purpose) value {
	r := w.enclosingRow(out)
	if r == nil {
		w.fail("each has no enclosing query to be the entity of")
		return value{}
	}
	w.eachCount++
	r.scope.qualified = true
	return r.expr(query.Entity{}, purpose)
}

// enclosingRow is the row that an Each stands for, or nil.
func (w *writer) enclosingRow(out int) *row {
	for _, r := range slices.Backward(w.enclosing[:len(w.enclosing)-1]) {
		if r.t != nil && out == 0 {
			return r
		} else if r.t != nil {
			out--
		}
	}
	return nil
}

func (w *writer) arithmetic(op query.Operation, a, b value) value {
	switch {
	case a.kind == Date && b.kind == Date && op == query.Subtract: // in days
		days := computed(Number, "("+w.seconds(a).sql+" - "+w.seconds(b).sql+") / 86400.0")
		days.compound = true
		return days
	case a.kind == Date && op <= query.Subtract:
		return w.fromSeconds(w.arithmetic(op, w.seconds(a), w.arithmetic(query.Multiply, b, computed(Number, "86400"))).sql)
	}
	a, b = w.asNumber(a), w.asNumber(b)
	left, right := a.operand(), b.operand()
	switch {
	case op == query.Divide && (b.literal == nil || b.literal == int64(0)):
		left, right = left+" * 1.0", "NULLIF("+b.sql+", 0)"
	case op == query.Divide:
		left += " * 1.0"
	case op == query.Multiply && w.postgres && !a.fractional() && !b.fractional():
		left += " * 1.0" // the product of two integers may be too large for one
	}
	v := computed(Number, left+[...]string{" + ", " - ", " * ", " / "}[op]+right)
	v.compound, v.full = true, a.full && b.full && op != query.Divide
	return v
}

// fractional reports whether a number is known to be of a type other than an integer.
func (v value) fractional() bool {
	return query.Is[float64](v.literal) || v.column != nil && !strings.Contains(strings.ToLower(v.column.Declared), "int")
}

func (r *row) aggregate(a query.Aggregate) value {
	grouping := r.scope.grouping
	r.scope.grouping = nil
	defer func() { r.scope.grouping = grouping }()

	var filter string
	if a.Where != nil {
		filter = " FILTER (WHERE " + r.condition(a.Where, false).sql + ")"
	}
	if a.Func == query.Count && !a.Distinct && query.Is[query.Entity](a.Of) && !r.optional {
		return counted("*", filter)
	}
	v := r.expr(a.Of, summedFor(a.Func))
	if r.entities != nil && !r.scope.isReadBy(v) {
		// SQL gives an aggregate to the query whose columns it reads, so it must read one of this query's.
		id := r.cell(r.entities.id).sql
		v.sql, v.literal, v.compound = "CASE WHEN "+id+" = "+id+" THEN "+v.sql+" ELSE "+v.sql+" END", nil, false
	}
	return r.summed(a.Func, v, a.Distinct, filter)
}

func summedFor(f query.Func) purpose {
	if f == query.Count {
		return identified
	}
	return shown
}

func counted(what, filter string) value {
	v := computed(Number, "COUNT("+what+")"+filter)
	v.full = true
	return v
}

// summed applies an aggregate function, with a FILTER clause that may be empty.
func (r *row) summed(f query.Func, v value, distinct bool, filter string) value {
	w := r.w
	v = v.clean()
	prefix := ""
	if distinct {
		prefix = "DISTINCT "
	}
	switch {
	case f == query.Count && v.full && !distinct:
		return counted("*", filter)
	case f == query.Count:
		return counted(prefix+v.sql, filter)
	case v.kind == YesNo:
		v = w.asNumber(v)
	}
	switch {
	case f == query.Min:
		return computed(v.kind, "MIN("+v.sql+")"+filter)
	case f == query.Max:
		return computed(v.kind, "MAX("+v.sql+")"+filter)
	case v.kind == Date:
		return w.fromSeconds("round(" + r.summed(f, w.seconds(v), distinct, filter).sql + ")")
	}
	argument := prefix + w.asNumber(v).sql
	switch {
	case f == query.Sum:
		return computed(Number, "SUM("+argument+")"+filter)
	case f == query.Average:
		return computed(Number, "AVG("+argument+")"+filter)
	case w.postgres && distinct:
		return computed(Number, "(SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY x) FROM unnest(array_agg("+argument+")"+filter+") x)")
	case w.postgres:
		return computed(Number, "percentile_cont(0.5) WITHIN GROUP (ORDER BY "+argument+")"+filter)
	}
	// SQLite has no median. It lets a subquery read an aggregate only in the FROM of
	// an aggregate of its own, hence MAX and the outer json_each, which has one row.
	const numbered = "SELECT value, ROW_NUMBER() OVER (ORDER BY value) AS i, COUNT(*) OVER () AS n FROM json_each(list.value) WHERE value IS NOT NULL"
	const middle = "SELECT AVG(value) FROM (" + numbered + ") WHERE i IN ((n + 1) / 2, (n + 2) / 2)"
	r.scope.qualified = true // json_each has columns of its own, such as id and value
	return computed(Number, "(SELECT MAX(("+middle+")) FROM json_each(json_array(json_group_array("+argument+")"+filter+")) list)")
}

func (w *writer) summary(s query.Summary) value {
	selected := w.summarised(s)
	v := computed(selected.columns[0].kind, w.subquery(selected.String()))
	v.full = s.Func == query.Count
	return v
}

// summarised selects the aggregate of another query's column.
func (w *writer) summarised(s query.Summary) *selection {
	q := s.Query
	if len(q.Select) != 1 {
		w.fail("a summary needs a query with one column, not %d", len(q.Select))
		return &selection{scope: &scope{}, columns: []value{{}}}
	}
	if q.From != nil && !q.Grouped() && len(q.Order)+q.Limit+len(q.Union) == 0 {
		whole := query.Aggregate{Func: s.Func, Of: q.Select[0], Distinct: q.Distinct}
		return w.query(&query.Query{From: q.From, Where: q.Where, Select: []query.Expr{whole}}, shown)
	}
	inner := w.query(q, summedFor(s.Func))
	inner.unsort()
	outer := w.wrap(inner)
	outer.aggregated = true
	outer.columns[0] = outer.scope.root.summed(s.Func, outer.columns[0], false, "")
	return outer
}
