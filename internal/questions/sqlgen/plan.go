package sqlgen

import (
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// A relation is something that FROM can read: a table, or a query of the WITH clause.
type relation struct {
	name  string
	table *database.Table // the stored table that it stands for, if any
	level int
	// define returns the query that gives the columns that a statement reads, or
	// nothing if the stored table has them all.
	define func(w *writer, read []*column) string
}

// The definition of a relation reads only those of lower levels.
const (
	storedLevel = iota
	partsLevel
	entitiesLevel
	valuesLevel
	pairsLevel
)

// A column is one of a relation, or is made of several.
type column struct {
	database.Column
	sql    string
	parts  []*column
	spaced bool // the parts make a name, and not just something that tells rows apart
}

func newColumn(name string, stored database.Storage) *column {
	return &column{Column: database.Column{Name: name, Stored: stored, Clean: true}, sql: quote(name)}
}

// spacedColumn joins several columns into one text.
func spacedColumn(parts []*column) *column {
	if len(parts) == 1 {
		return parts[0]
	}
	return &column{Column: database.Column{Clean: true}, parts: parts, spaced: true}
}

// A table is a stored table with its columns.
type table struct {
	relation
	columns []*column
	rowID   *column
}

// entities says how to get one row for each entity of a type.
type entities struct {
	relation
	stored *table    // nil for a Value type
	key    []*column // as domain.yaml gives it
	id     *column   // tells the entities apart; of a Value type, it is the value
	number *column   // of the row, for a type with no other label
	merged bool      // several stored rows may be one entity
	// storedID is id in the stored table. They differ where entities are added to it.
	storedID  *column
	label     []*column
	additions []addition
	listed    []string // names that may have no row
}

// An addition is some cells of which each value is an entity, whether or not a row has it.
type addition struct {
	from      *relation
	cells, by []*column
	owner     *hop // leads from such a row to the entity that it is about, or is nil
}

// planner finds where everything is stored. It keeps the first fault.
type planner struct {
	*Generator
	schema    *schema.Schema
	catalogue *database.Catalogue
	tables    map[*database.Table]*table
	err       error
}

func newPlanner(s *schema.Schema, c *database.Catalogue) *planner {
	g := &Generator{
		postgres: c.Dialect == database.PostgreSQL, taken: map[string]bool{},
		types: make([]*entities, len(s.Types)), columns: make([][]*field, len(s.Columns)), links: make([]route, len(s.Links)),
	}
	for _, t := range c.Tables {
		g.taken[strings.ToLower(t.Name)] = true
		g.hasTrue = g.hasTrue || !g.postgres && t.Column("true") != nil
	}
	return &planner{Generator: g, schema: s, catalogue: c, tables: map[*database.Table]*table{}}
}

func (p *planner) fail(at schema.Place, format string, args ...any) {
	if p.err == nil {
		p.err = at.Errorf(format, args...)
	}
}

// nearest is the name that a misspelt one may have meant.
func nearest[T any](name string, items []T, nameOf func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(item)
	}
	return config.Nearest(name, names)
}

func sameName(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) }

// table returns an empty table if there is none of that name.
func (p *planner) table(at schema.Place, name string) *table {
	stored := p.catalogue.Table(name)
	if stored == nil {
		p.fail(at, "there is no table %q; the nearest is %q", name, nearest(name, p.catalogue.Tables, func(t *database.Table) string { return t.Name }))
		return &table{relation: relation{table: &database.Table{}}}
	}
	if stored.Fault != nil {
		p.fail(at, "table %q cannot be read: %w", name, stored.Fault)
	}
	if t := p.tables[stored]; t != nil {
		return t
	}
	t := &table{relation: relation{name: stored.Name, table: stored}}
	for _, c := range stored.Columns {
		own := &column{Column: *c, sql: quote(c.Name)}
		if slices.Contains(stored.Key, c.Name) {
			own.NotNull, own.Clean = true, true
		}
		t.columns = append(t.columns, own)
	}
	if stored.RowID != "" {
		t.rowID = newColumn(stored.RowID, database.Number)
		t.rowID.sql, t.rowID.NotNull = stored.RowID, true
	}
	p.tables[stored] = t
	return t
}

func (p *planner) column(at schema.Place, t *table, name string) *column {
	i := slices.Index(t.table.Columns, t.table.Column(name))
	if i < 0 {
		p.fail(at, "table %q has no column %q; the nearest is %q", t.name, name, nearest(name, t.columns, func(c *column) string { return c.Name }))
		return newColumn(name, database.Text)
	}
	return t.columns[i]
}

func (p *planner) columnsOf(at schema.Place, t *table, names []string) []*column {
	columns := make([]*column, len(names))
	for i, name := range names {
		columns[i] = p.column(at, t, name)
	}
	return columns
}

// newColumn returns a column to add to the table, whose name none of its own has.
func (t *table) newColumn(name string, stored database.Storage) *column {
	for slices.ContainsFunc(t.columns, func(c *column) bool { return sameName(c.Name, name) }) {
		name += "_"
	}
	return newColumn(name, stored)
}

// unique reports whether the catalogue says that no two rows agree in these columns.
func (t *table) unique(columns []*column) bool {
	missing := func(name string) bool {
		return !slices.ContainsFunc(columns, func(c *column) bool { return c.Name == name })
	}
	return slices.ContainsFunc(t.table.Unique, func(set []string) bool { return !slices.ContainsFunc(set, missing) })
}

// references reports whether the catalogue says that some columns hold those of another table.
func (t *table) references(columns []*column, other *table, to []*column) bool {
	same := func(name string, c *column) bool { return sameName(name, c.Name) }
	return slices.ContainsFunc(t.table.ForeignKeys, func(k database.ForeignKey) bool {
		return sameName(k.Table, other.name) && slices.EqualFunc(k.Columns, columns, same) && slices.EqualFunc(k.To, to, same)
	})
}

func (p *planner) planTypes() {
	for _, t := range p.schema.EntityTypes() {
		e := &entities{listed: t.Spec.Names}
		p.types[t.ID] = e
		if t.Value {
			e.id = newColumn(shorten(t.Name), database.Text)
			e.id.NotNull = true
			e.relation = relation{name: t.Name + "_values", level: valuesLevel, define: e.defineValues}
			continue
		}
		e.stored = p.table(t.Spec.Place, t.Table())
		e.relation = relation{name: "each_" + t.Name, table: e.stored.table, level: entitiesLevel, define: e.defineRows}
		e.key = p.columnsOf(t.Spec.Place, e.stored, t.Spec.Key)
		e.merged = len(e.key) > 0 && !e.stored.unique(e.key)
		if len(t.Label.Fields) > 0 && t.Label.Fields[0].Table == "" {
			e.label = p.columnsOf(t.Spec.Place, e.stored, t.Label.Fields[0].Columns())
		}
		e.number = e.stored.rowID
		if p.postgres || e.number == nil {
			e.number = e.stored.newColumn("row", database.Number)
		}
		e.storedID = e.chooseID()
		e.id = e.storedID
	}
}

// chooseID prefers one column of the table's own, which reads best and may have an index.
func (e *entities) chooseID() *column {
	key, primary := e.key, e.stored.table.Key
	if len(key) == 0 && (len(primary) == 1 || e.stored.rowID == nil) {
		key = slices.DeleteFunc(slices.Clone(e.stored.columns), func(c *column) bool { return !slices.Contains(primary, c.Name) })
	}
	switch {
	case len(key) == 1:
		return key[0]
	case !e.merged && e.stored.rowID != nil:
		return e.stored.rowID
	case len(key) == 0:
		return e.number
	}
	filled := slices.ContainsFunc(key, func(c *column) bool { return c.NotNull })
	return &column{Column: database.Column{Clean: true, NotNull: filled}, parts: key}
}

// extended reports whether the type may have entities that have no stored row.
func (e *entities) extended() bool { return len(e.additions) > 0 || len(e.listed) > 0 }

// identifies reports whether no two entities agree in these columns.
func (e *entities) identifies(columns []*column) bool {
	has := func(c *column) bool { return slices.Contains(columns, c) }
	if e.stored == nil || has(e.id) {
		return true
	}
	return len(e.key) > 0 && !slices.ContainsFunc(e.key, func(c *column) bool { return !has(c) }) || e.stored.unique(columns)
}

// pointedTo returns the columns of a type that some cells hold: by default its key, or else its name.
func (p *planner) pointedTo(f *schema.FieldSpec, t *schema.Type, by []string, cells []*column) []*column {
	if len(by) == 0 {
		by = t.Spec.Key
	}
	if len(by) == 0 {
		by = t.Spec.NameColumn
	}
	if len(by) == 0 {
		by = t.Spec.ID
	}
	columns := p.columnsOf(f.Place, p.types[t.ID].stored, by)
	switch {
	case len(by) == 0:
		p.fail(f.Place, "%s: type %s needs a key or a name for this to point to", f.Name, t.Name)
	case len(cells) == 1:
		return []*column{spacedColumn(columns)}
	case len(cells) != len(by):
		p.fail(f.Place, "%s: %d columns cannot match the %d of %s (%s)", f.Name, len(cells), len(by), t.Name, strings.Join(by, ", "))
	}
	return columns
}

// home returns the table that holds a field. If that is not the entity's own one
// row, it also returns the hop from the table's rows to their entities.
func (p *planner) home(t *schema.Type, f *schema.FieldSpec) (*table, *hop) {
	e := p.types[t.ID]
	isNoKey := func(name string) bool {
		return !slices.ContainsFunc(e.key, func(c *column) bool { return sameName(c.Name, name) })
	}
	if f.Table == "" && (!e.merged || len(f.Where) == 0 && !slices.ContainsFunc(f.Columns(), isNoKey)) {
		return e.stored, nil
	}
	if f.Table == "" {
		own := e.key
		if slices.ContainsFunc(own, func(c *column) bool { return !c.NotNull }) { // a NULL equals nothing
			own = []*column{e.storedID}
		}
		return e.stored, &hop{near: own, far: own, to: e, sound: true}
	}
	other := p.table(f.Place, f.Table)
	on := p.columnsOf(f.Place, other, f.On)
	by := p.pointedTo(f, t, f.OnBy, on)
	return other, &hop{near: on, far: by, to: e, sound: other.references(on, e.stored, by)}
}
