package schema

import (
	"cmp"
	"slices"
	"strings"
)

// addColumn gives a type a column that some fields fill.
func (d *declarer) addColumn(t *Type, name string, kind ColumnKind, fields ...*FieldSpec) *Column {
	c := &Column{ID: len(d.Columns), Name: name, Owner: t, Kind: kind, Fields: fields}
	d.Columns, t.Columns = append(d.Columns, c), append(t.Columns, c)
	return c
}

// addLink gives two types the two directions of a relation, and returns the forward one.
func (d *declarer) addLink(from, to *Type, symbol *Symbol) *Link {
	forward := &Link{ID: len(d.Links), From: from, To: to, Symbol: symbol, Forward: true}
	forward.Reverse = &Link{ID: forward.ID + 1, From: to, To: from, Symbol: symbol.Inverse, Reverse: forward}
	d.Links = append(d.Links, forward, forward.Reverse)
	from.Links = append(from.Links, forward)
	to.Links = append(to.Links, forward.Reverse)
	return forward
}

// textColumns makes a column of each text that has one value for each entity.
func (d *declarer) textColumns() {
	for _, l := range d.Links {
		if l.To.Value && l.ToOne() {
			c := d.addColumn(l.From, l.Symbol.Label, TextColumn, l.Fields...)
			c.Symbol, c.Values = l.Symbol, l.To
			l.Column, l.Reverse.Column = c, c
		}
	}
}

// labels finds the columns by which each type's entities are shown and picked out.
func (d *declarer) labels() {
	for _, t := range d.EntityTypes() {
		spec := t.Spec
		switch {
		case len(spec.ID) > 0:
			t.Number = d.storedAs(t, spec.ID)
		case len(spec.Key) > 0 && !sameColumns(spec.Key, spec.NameColumn) && (t.Keyed || len(spec.Key) == 1):
			t.Number = d.storedAs(t, spec.Key)
		}
		switch {
		case spec.NameField() != nil:
			t.Label = t.Columns[slices.IndexFunc(t.Columns, func(c *Column) bool { return slices.Contains(c.Fields, spec.NameField()) })]
		case len(spec.NameColumn) > 0:
			t.Label = d.storedAs(t, spec.NameColumn)
		case t.Number != nil:
			t.Label = t.Number
		case t.Value:
			t.Label = d.addColumn(t, t.Name, TextColumn)
		default:
			t.Label = d.addColumn(t, "row", NumberColumn)
			t.Label.Quantity, t.Number = Code, t.Label
		}
		for _, name := range spec.Qualifier {
			t.Qualifiers = append(t.Qualifiers, d.storedAs(t, []string{name}))
		}
		for _, name := range spec.Also {
			t.Also = append(t.Also, d.storedAs(t, []string{name}))
		}
	}
}

// storedAs returns the column that is just these columns of the type's own
// table, joined by spaces. It makes one if no field is.
func (d *declarer) storedAs(t *Type, stored []string) *Column {
	for _, c := range t.Columns {
		if len(c.Fields) != 1 || c.Kind == FlagColumn {
			continue
		}
		f := c.Fields[0]
		if f.Table == "" && f.Times+f.Per == "" && sameColumns(f.Columns(), stored) {
			return c
		}
	}
	name := strings.Join(stored, " ")
	return d.addColumn(t, name, TextColumn, &FieldSpec{Place: t.Spec.Place, Section: PlainColumns, Name: name, Column: stored})
}

func sameColumns(a, b []string) bool { return slices.EqualFunc(a, b, strings.EqualFold) }

// TableName is that of the table of the type's entities.
func (t *TypeSpec) TableName() string { return cmp.Or(t.Table, t.Name) }

// NameField is the field in another table that the type's name stands for, or nil.
func (t *TypeSpec) NameField() *FieldSpec {
	for _, f := range t.Fields {
		if f.Section == PlainColumns && f.Table != "" && slices.Equal(t.NameColumn, []string{f.Name}) {
			return f
		}
	}
	return nil
}

// Columns are those that hold a field's value: by default, the one of its name.
func (f *FieldSpec) Columns() []string {
	isFilter := f.Section == Flags || f.Section == Kinds
	if len(f.Column) > 0 || isFilter && (len(f.Where) > 0 || f.Table != "") {
		return f.Column
	}
	return []string{f.Name}
}

// single reports whether the field is one cell of the entity's own row.
func (f *FieldSpec) single() bool { return f.Table == "" && f.Split == "" && !f.Symmetric }
