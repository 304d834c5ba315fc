package sqlgen

import (
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/database"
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
		for n := 2; isKept(name) || slices.ContainsFunc(s.names, func(other string) bool { return sameName(other, name) }); n++ {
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

// isKept reports whether a subquery's column cannot have a name: numbered adds one called place, and SQLite renames true and false.
func isKept(name string) bool {
	return name == "place" || sameName(name, "true") || sameName(name, "false")
}

// wrap selects the rows of a selection from it as a subquery.
func (w *writer) wrap(s *selection) *selection {
	again := s.exported()
	return again(w.derived(s.String()))
}

// numbered is wrap, with the value of a window function beside each row. The sort keys
// before from divide the rows into parts, and those from there until to sort each part.
func (w *writer) numbered(s *selection, function string, from, to int) (*selection, value) {
	if s.aggregated { // SQLite cannot put a window beside a median
		s = w.wrap(s)
	}
	var parts []value
	for _, key := range s.order[:from] {
		parts = append(parts, key.value)
	}
	window := "ORDER BY " + orderBy(s.order[from:to])
	if parts != nil {
		window = "PARTITION BY " + list(parts) + " " + window
	}
	again := s.exported()
	place := newColumn("place", database.Number)
	s.add(value{sql: function + "() OVER (" + window + ")"}, place.Name)
	r := w.derived(s.String())
	return again(r), r.cell(place)
}
