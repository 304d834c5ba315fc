package schema

import (
	"cmp"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
)

// A StoredColumn is a column of one of the user's tables.
type StoredColumn struct {
	Table, Name string
	// Kind is what its cells are read as. A date that is stored as a count of seconds or days is a number.
	Kind ColumnKind
}

// Is reports whether it is that column of that table, in any letter case.
func (s StoredColumn) Is(table, name string) bool {
	return strings.EqualFold(s.Table, table) && strings.EqualFold(strings.TrimSpace(s.Name), strings.TrimSpace(name))
}

// StoredIn lists the columns whose cells give c its values: both population and area for a
// density, and price for a flag that is defined by "price < 5".
func (c *Column) StoredIn() (stored []StoredColumn) {
	for _, f := range c.Fields {
		table, kind := cmp.Or(f.Table, c.Owner.Table()), c.Kind
		if cell.Spelling(f.Spelling).Counted() {
			kind = NumberColumn
		}
		for _, name := range slices.Concat(f.Columns(), []string{f.Times, f.Per}) {
			if name != "" {
				stored = append(stored, StoredColumn{table, name, kind})
			}
		}
		for _, where := range f.Where {
			name := ParseCondition(where).Column
			if measure := c.Owner.measure(name); measure != nil {
				stored = append(stored, measure.StoredIn()...)
			} else {
				stored = append(stored, StoredColumn{table, name, TextColumn})
			}
		}
	}
	return stored
}

// IsMeasure reports whether the kind is that of numbers or dates.
func (k ColumnKind) IsMeasure() bool { return k == NumberColumn || k == DateColumn }

// measure finds the number or date that has this name, or is stored under it.
func (t *Type) measure(name string) *Column {
	hasName := func(f *FieldSpec) bool { return f.Name == name || sameColumns(f.Columns(), []string{name}) }
	for _, c := range t.Columns {
		if c.Kind.IsMeasure() && slices.ContainsFunc(c.Fields, hasName) {
			return c
		}
	}
	return nil
}
