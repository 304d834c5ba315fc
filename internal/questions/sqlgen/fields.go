package sqlgen

import (
	"slices"
	"strings"
	"time"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A field is one place where the values of a column are stored.
type field struct {
	spec       *schema.FieldSpec
	kind       schema.ColumnKind
	cell       *column // nil for a flag that only tests or another table decide
	times, per *column
	asWritten  *column // the text of its dates, in a copy that has respelled them

	// The field may be in rows other than the entity's own one, from which back leads to it.
	home *table
	back *hop
	// lookup has one row for each entity, with the value in result, where home may have more.
	lookup *relation
	result *column

	// A flag holds if all of these do: the first for the entity, the second for one of its rows.
	conditions query.And
	tests      []test
}

// A test is one of a flag's where. With no operator, the cell must be filled.
type test struct {
	cell            *column
	operator, value string
}

func (p *planner) planColumns() {
	for _, c := range p.schema.Columns {
		for _, spec := range c.Fields {
			p.columns[c.ID] = append(p.columns[c.ID], p.planField(c, spec))
		}
	}
}

func (p *planner) planField(c *schema.Column, spec *schema.FieldSpec) *field {
	f := &field{spec: spec, kind: c.Kind}
	f.home, f.back = p.home(c.Owner, spec)
	if names := spec.Columns(); len(names) > 0 {
		f.cell = spacedColumn(p.columnsOf(spec.Place, f.home, names))
	}
	if c.Kind == schema.DateColumn && spec.Table == "" && f.home.table.Column(f.cell.Name+database.AsWritten) != nil {
		f.asWritten = p.column(spec.Place, f.home, f.cell.Name+database.AsWritten)
	}
	if spec.Times != "" {
		f.times = p.column(spec.Place, f.home, spec.Times)
	}
	if spec.Per != "" {
		f.per = p.column(spec.Place, f.home, spec.Per)
	}
	for _, where := range spec.Where {
		p.planTest(c.Owner, f, where)
	}
	if spec.Table != "" && c.Kind != schema.FlagColumn && !f.home.unique(f.back.near) {
		stored := [...]database.Storage{schema.TextColumn: database.Text, schema.NumberColumn: database.Number, schema.DateColumn: database.Timestamp}
		f.result = f.home.newColumn("value", stored[c.Kind])
		if c.Kind == schema.TextColumn && f.cell.Stored == database.Number {
			f.result.Stored = database.Number
		}
		f.lookup = lookup(f.home, f.back.near, f, f.result)
	}
	return f
}

var comparisons = map[string]query.Comparison{
	"=": query.Equal, "!=": query.NotEqual, "<": query.Less, "<=": query.AtMost, ">": query.Greater, ">=": query.AtLeast,
}

func (p *planner) planTest(t *schema.Type, f *field, where string) {
	c := schema.ParseCondition(where)
	// A declared number or date brings its spelling and its formula.
	i := slices.IndexFunc(t.Columns, func(other *schema.Column) bool {
		if other.Kind != schema.NumberColumn && other.Kind != schema.DateColumn || len(other.Fields) == 0 {
			return false
		}
		first := other.Fields[0]
		return first.Name == c.Column || first.Table == f.spec.Table && first.Times+first.Per == "" && sameName(first.Columns()[0], c.Column)
	})
	isDate := i >= 0 && t.Columns[i].Kind == schema.DateColumn
	parse, example := cell.Number, "a number, such as 1500.5"
	if isDate {
		parse, example = cell.Date, "a date, such as 2020-01-31"
	}
	x, ok := parse(c.Value, "")
	if !ok && (i >= 0 && c.Operator != "" || strings.ContainsAny(c.Operator, "<>")) {
		p.fail(f.spec.Place, "%s: where compares %s with %q, which is not %s", f.spec.Name, c.Column, c.Value, example)
	}
	if i < 0 {
		f.tests = append(f.tests, test{p.column(f.spec.Place, f.home, c.Column), c.Operator, c.Value})
		return
	}
	compare := query.Compare{Left: query.Column{Column: t.Columns[i]}, Op: comparisons[c.Operator], Right: query.Literal{Value: x}}
	if iso := cell.FormatDate(x); isDate && len(iso) == len(time.DateOnly) {
		compare.Right = query.Period{ISO: iso}
	} else if isDate {
		compare.Right = query.Literal{Value: iso}
	}
	if c.Operator == "" {
		f.conditions = append(f.conditions, query.Filled{Of: compare.Left})
	} else {
		f.conditions = append(f.conditions, compare)
	}
}

// column is a value of the row's entity.
func (r *row) column(c *schema.Column) value {
	fields := r.w.columns[c.ID]
	switch {
	case c.Owner != r.t:
		r.w.fail("%s is no column of %s", c, r.name())
		return value{}
	case c.Kind == schema.FlagColumn:
		return computed(Number, "CASE WHEN "+r.flag(c, false).sql+" THEN 1 ELSE 0 END").when(r.present(false))
	case len(fields) == 0 && r.t.Value:
		return r.w.readText(r.cell(r.entities.id))
	case len(fields) == 0:
		return r.cell(r.entities.number)
	case len(fields) == 1:
		return r.field(fields[0])
	}
	texts := make([]string, len(fields))
	var v value
	for i, f := range fields {
		if v = r.field(f).clean(); c.Kind == schema.TextColumn {
			v = r.w.asText(v)
		}
		texts[i] = v.sql
	}
	return computed(v.kind, "COALESCE("+strings.Join(texts, ", ")+")")
}

func (r *row) field(f *field) value {
	if f.spec.Table == "" {
		return f.read(r)
	}
	if r.next[f] == nil {
		other := &f.home.relation
		if f.lookup != nil {
			other = f.lookup
		}
		r.remember(f, r.join(other, f.back.far, f.back.near, false))
	}
	if f.lookup != nil {
		return r.next[f].cell(f.result)
	}
	return f.read(r.next[f])
}

// read is the field's value in a row of its table.
func (f *field) read(r *row) value {
	w, v := r.w, r.cell(f.cell)
	switch f.kind {
	case schema.TextColumn:
		return w.readText(v)
	case schema.DateColumn:
		return w.readDate(v, f.spec.Spelling)
	}
	v = w.asNumber(v)
	if f.times != nil {
		v = w.arithmetic(query.Multiply, v, w.asNumber(r.cell(f.times)))
	}
	if f.per != nil {
		v = w.arithmetic(query.Divide, v, w.asNumber(r.cell(f.per)))
	}
	return v
}

// readText leaves numbers as they are, so that order 9 sorts before order 10.
func (w *writer) readText(v value) value {
	if w.postgres && v.kind != Number {
		return w.asText(v)
	}
	return v
}

// flag tests a flag or a kind of the row's entity.
func (r *row) flag(c *schema.Column, negated bool) predicate {
	if c.Owner != r.t {
		r.w.fail("%s is no flag of %s", c, r.name())
		return never
	}
	var ways []predicate
	for _, f := range r.w.columns[c.ID] {
		parts := []predicate{r.condition(f.conditions, negated)}
		if f.spec.Table != "" || f.cell != nil || f.tests != nil {
			parts = append(parts, r.someRow(f, negated, f.passes))
		}
		ways = append(ways, both(negated, parts...))
	}
	return both(!negated, ways...)
}

// someRow tests whether any of the entity's rows in a field's table passes.
func (r *row) someRow(f *field, negated bool, passes func(r *row, negated bool) predicate) predicate {
	if f.back == nil {
		return passes(r, negated)
	}
	other := r.w.from(&f.home.relation)
	other.scope.filter(passes(other, false))
	return r.w.member(r, r.cells(f.back.far), other.selecting(f.back.near), negated)
}

func (f *field) passes(r *row, negated bool) predicate {
	var parts []predicate
	if f.cell != nil {
		parts = append(parts, r.w.saysYes(r.cell(f.cell), negated))
	}
	for _, t := range f.tests {
		parts = append(parts, t.passes(r.w, r.cell(t.cell), negated))
	}
	return both(negated, parts...)
}

func (w *writer) saysYes(v value, negated bool) predicate {
	switch {
	case w.postgres && v.stored == database.Boolean:
		return predicate{sql: v.sql}.negatedIf(negated)
	case v.stored == database.Number || v.stored == database.Boolean:
		return compared(v, query.NotEqual, value{sql: "0", full: true}, negated)
	}
	const yes = "('1', '1.0', 'y', 'yes', 't', 'true', 'x', '✓', 'ja', 'wahr', 'oui', 'vrai')"
	return predicate{sql: "lower(trim(" + w.asText(v).sql + ")) IN " + yes}.negatedIf(negated)
}

func (t test) passes(w *writer, v value, negated bool) predicate {
	x, isNumber := cell.Number(t.value, "")
	yes, isYesNo := cell.YesNo(t.value)
	op := comparisons[t.operator]
	switch {
	case t.operator == "":
		return v.filled(negated)
	case t.value == "":
		return v.filled(negated != (op == query.Equal))
	case w.postgres && v.stored == database.Boolean && isYesNo:
		return compared(v, op, value{sql: strings.ToUpper(spelled(yes)), full: true}, negated)
	case op > query.NotEqual || isNumber && v.kind == Number:
		return compared(w.asNumber(v), op, w.literal(x), negated)
	}
	return compared(w.lower(v), op, w.lower(w.literal(t.value)), negated)
}
