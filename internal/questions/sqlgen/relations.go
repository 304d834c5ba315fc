package sqlgen

import (
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// This file has the definitions that a statement's WITH clause may need.

// defineRows gives one row for each entity of a type that has a table.
func (e *entities) defineRows(w *writer, read []*column) string {
	if !e.merged && !e.extended() && (e.number == e.stored.rowID || !slices.Contains(read, e.number)) {
		return ""
	}
	if len(read) == 0 {
		read = e.key
	}
	if len(read) == 0 {
		read = []*column{e.number}
	}
	r := w.from(&e.stored.relation)
	s := &selection{scope: r.scope}
	r.scope.filter(e.hasKey(r))
	for i := 0; e.merged && i < len(e.key); i++ {
		s.group = append(s.group, r.cell(e.key[i]).sql)
	}
	for _, c := range read {
		s.add(e.storedCell(r, c), c.Name)
	}
	text := s.String()
	for _, added := range e.additionsByColumns() {
		text += " UNION ALL " + e.addedRows(w, added, read)
	}
	if len(e.listed) > 0 && len(e.label) > 0 {
		text += " UNION ALL " + e.listedRows(w, read)
	}
	return text
}

// hasKey leaves out the stored rows whose key is blank.
func (e *entities) hasKey(r *row) predicate {
	if len(e.key) == 0 {
		return always
	}
	filled := make([]predicate, len(e.key))
	for i, c := range e.key {
		filled[i] = r.cell(c).filled(false)
	}
	return anyOf(filled)
}

// storedCell is a column of an entity, from its one stored row or from the group of them.
func (e *entities) storedCell(r *row, c *column) value {
	switch {
	case c == e.id && c != e.storedID:
		return value{sql: "'=' || " + r.w.asText(r.cell(e.storedID)).operand()}
	case c == e.number && c != e.stored.rowID && e.stored.rowID != nil && !e.merged:
		return value{sql: "ROW_NUMBER() OVER (ORDER BY " + e.stored.rowID.sql + ")"}
	case c == e.number && c != e.stored.rowID:
		return value{sql: "ROW_NUMBER() OVER ()"}
	case c == e.stored.rowID:
		return value{sql: c.sql}
	case !e.merged || slices.Contains(e.key, c):
		return r.cell(c)
	case r.w.postgres && c.Stored == database.Boolean:
		return value{sql: "bool_or(" + r.cell(c).sql + ")"}
	case r.w.postgres && (c.Stored == database.Other || c.Stored == database.Binary):
		return value{sql: "(array_agg(" + r.cell(c).sql + "))[1]"}
	}
	return value{sql: "MIN(" + r.cell(c).clean().sql + ")"}
}

// additionsByColumns gathers the additions that point to the same columns, so that a value is added once.
func (e *entities) additionsByColumns() (groups [][]addition) {
	same := func(a, b *column) bool { return a == b || a.parts != nil && slices.Equal(a.parts, b.parts) }
	for _, a := range e.additions {
		i := slices.IndexFunc(groups, func(group []addition) bool { return slices.EqualFunc(group[0].by, a.by, same) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], a)
	}
	return groups
}

// cellsOf selects the filled cells of some additions, as they would be stored in the columns pointed to.
func (w *writer) cellsOf(additions []addition, keep func(r *row, cells []value) predicate) string {
	texts := make([]string, len(additions))
	for i, a := range additions {
		r := w.from(a.from)
		s := &selection{scope: r.scope, distinct: len(additions) == 1}
		cells := r.cells(a.cells)
		for j, v := range cells {
			r.scope.filter(v.filled(false))
			s.add(w.storedLike(v, a.by[j]), addedName(a.by[j]))
		}
		r.scope.filter(keep(r, cells))
		if owner := a.owner; owner != nil {
			stored := w.from(&owner.to.stored.relation)
			r.scope.filter(w.member(r, r.cells(owner.near), stored.selecting(owner.far), false))
		}
		texts[i] = s.String()
	}
	return strings.Join(texts, " UNION ")
}

func addedName(by *column) string {
	if by.parts != nil {
		return by.parts[0].Name
	}
	return by.Name
}

// addedRows gives a row for each value that points to no stored row. Its name is the value, if it has no other.
func (e *entities) addedRows(w *writer, additions []addition, read []*column) string {
	by := additions[0].by
	missing := w.cellsOf(additions, func(r *row, cells []value) predicate {
		return w.member(r, cells, w.from(&e.stored.relation).selecting(by), true)
	})
	r := w.derived(missing)
	cells := map[*column]value{}
	var whole []string
	for _, c := range by {
		if c.parts != nil {
			c = c.parts[0]
		}
		cells[c] = r.cell(c)
		whole = append(whole, w.asText(cells[c]).operand())
	}
	text := value{sql: strings.Join(whole, " || ' ' || "), compound: true}
	if len(e.label) > 0 && !slices.ContainsFunc(e.label, func(c *column) bool { return cells[c].sql != "" }) && e.label[0].Stored == database.Text {
		cells[e.label[0]] = text
	}
	if e.id != e.storedID {
		cells[e.id] = value{sql: "'+' || " + text.sql}
	}
	return sparseRows(r, cells, read)
}

// listedRows gives a row for each listed name that no stored row has.
func (e *entities) listedRows(w *writer, read []*column) string {
	stored := w.from(&e.stored.relation)
	r, name := w.missingNames(e.listed, stored, spacedColumn(e.label))
	cells := map[*column]value{e.label[0]: w.storedLike(name, e.label[0])}
	if e.id != e.storedID {
		cells[e.id] = value{sql: "'*' || " + name.sql}
	}
	return sparseRows(r, cells, read)
}

// sparseRows selects the columns that are read, with NULL for those that have no cell.
func sparseRows(r *row, cells map[*column]value, read []*column) string {
	s := &selection{scope: r.scope}
	for _, c := range read {
		v, ok := cells[c]
		if !ok {
			v.sql = "NULL"
		}
		s.add(v, "")
	}
	return s.String()
}

// missingNames has a row for each name that a column lacks in every letter case.
func (w *writer) missingNames(names []string, stored *row, c *column) (*row, value) {
	var rows, seen []string
	for _, name := range names {
		if lower := strings.ToLower(name); !slices.Contains(seen, lower) {
			rows, seen = append(rows, "("+w.literal(name).sql+")"), append(seen, lower)
		}
	}
	r := w.derived("VALUES " + strings.Join(rows, ", "))
	name := r.cell(newColumn("column1", database.Text))
	name.full = true
	if stored != nil {
		known := &selection{scope: stored.scope}
		known.add(w.lower(stored.cell(c)), "")
		r.scope.filter(w.member(r, []value{w.lower(name)}, known, true))
	}
	return r, name
}

// defineValues gives the distinct values of a Value type.
func (e *entities) defineValues(w *writer, _ []*column) string {
	stored := func() string { return w.cellsOf(e.additions, func(*row, []value) predicate { return always }) }
	switch {
	case len(e.additions) == 0 && len(e.listed) == 0:
		return "SELECT '' AS " + e.id.sql + " WHERE " + never.sql
	case len(e.listed) == 0:
		return stored()
	}
	var known *row
	var text string
	if len(e.additions) > 0 {
		known, text = w.derived(stored()), stored()+" UNION "
	}
	r, name := w.missingNames(e.listed, known, e.id)
	s := &selection{scope: r.scope}
	s.add(name, e.id.Name)
	return text + s.String()
}

// parts is a relation with a row for each part of a list in a cell, beside some other columns of its table.
func parts(f *schema.FieldSpec, home *relation, beside []*column, list, part *column) *relation {
	define := func(w *writer, _ []*column) string {
		r := w.from(home)
		r.scope.qualified = true
		s := &selection{scope: r.scope, distinct: true}
		for _, c := range beside {
			if c.parts == nil {
				s.add(r.cell(c), "")
			}
			for _, inner := range c.parts {
				s.add(r.cell(inner), "")
			}
		}
		r.scope.joins = append(r.scope.joins, "CROSS JOIN "+w.splitter(w.asText(r.cell(list)), f.Split))
		s.add(value{sql: "TRIM(item.value)"}, part.Name)
		r.scope.filter(predicate{sql: "TRIM(item.value) <> ''"})
		return s.String()
	}
	return &relation{name: f.Name + "_parts", level: partsLevel, define: define}
}

// splitter is a table called item, whose column called value has the parts of a text.
// SQLite has no function for that but the one that reads a JSON array.
func (w *writer) splitter(text value, separator string) string {
	if w.postgres {
		return "unnest(string_to_array(" + text.sql + ", " + w.literal(separator).sql + ")) item(value)"
	}
	quoted, between := "json_quote("+text.sql+")", w.text(separator)
	if strings.Trim(separator, " ,;|/+&") != "" { // it could be mistaken for a part of an escape
		quoted, between = "json_quote(replace("+text.sql+", "+between+", char(31)))", `'\u001f'`
	}
	return "json_each('[' || replace(" + quoted + ", " + between + `, '","') || ']') item`
}

// pairs is a way through the pairs of ids that some other ways join.
func pairs(name string, from *entities, ways []way, distinct bool) way {
	to := ways[0].to
	source, target := renamed(from.id, "source"), renamed(to.id, "target")
	target.NotNull = true
	define := func(w *writer, _ []*column) string {
		texts := make([]string, len(ways))
		for i, v := range ways {
			var a, b *row
			back := v.back
			back.sound = true // a source that is no entity is never looked up
			switch {
			case v.between != nil:
				between := w.from(v.between)
				a, b = between.hop(back, true), between.hop(v.hop, true)
			case back.to != nil && to.stored != nil: // the targets' rows have the sources
				b = w.fromEntities(to)
				a = b.hop(back, true)
			default:
				a = w.fromEntities(from)
				b = a.hop(v.hop, true)
			}
			s := &selection{scope: a.scope, distinct: len(ways) == 1}
			s.add(w.storedLike(a.cell(from.id), source), source.Name)
			s.add(w.storedLike(b.cell(to.id), target), target.Name)
			s.scope.filter(b.present(false))
			texts[i] = s.String()
		}
		if distinct {
			return strings.Join(texts, " UNION ")
		}
		return strings.Join(texts, " UNION ALL ")
	}
	return way{
		between: &relation{name: name + "_pairs", level: pairsLevel, define: define}, distinct: distinct,
		back: hop{near: []*column{source}, far: []*column{from.id}, to: from},
		hop:  hop{near: []*column{target}, far: []*column{to.id}, to: to, sound: true},
	}
}

func renamed(c *column, name string) *column {
	copied := newColumn(name, c.Stored)
	copied.Declared = c.Declared
	return copied
}

// lookup is a relation with one row for each value of some columns, and the least value of a field there.
func lookup(home *table, on []*column, f *field, result *column) *relation {
	define := func(w *writer, _ []*column) string {
		r := w.from(&home.relation)
		s := &selection{scope: r.scope}
		for _, v := range r.cells(on) {
			s.add(v, "")
			s.group = append(s.group, v.sql)
		}
		s.add(value{sql: "MIN(" + f.read(r).clean().sql + ")"}, result.Name)
		return s.String()
	}
	return &relation{name: f.spec.Name + "_of_each", level: partsLevel, define: define}
}
