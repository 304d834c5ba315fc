package database

import (
	"context"
	"slices"
	"strings"
)

func (f *sqliteFile) catalogue(ctx context.Context) (*Catalogue, error) {
	c := &Catalogue{Dialect: SQLite}
	err := f.each(ctx, `SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow'
		AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name`, nil, 0, func(row []any) bool {
		t := &Table{Name: Spell(row[0]), SQL: Quote(Spell(row[0])), View: row[1] == "view"}
		if withoutRowID := row[2] != int64(0); !t.View && !withoutRowID {
			t.RowID = "rowid"
		}
		c.Tables = append(c.Tables, t)
		return true
	})
	if err != nil {
		return nil, err
	}
	for _, t := range c.Tables {
		// A broken view, or a table of a missing extension, must not hide the others.
		if t.Fault = f.describe(ctx, t); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	for _, t := range c.Tables {
		for i := range t.ForeignKeys {
			key := &t.ForeignKeys[i]
			if target := c.Table(key.Table); target != nil {
				key.Table = target.Name
				if key.To == nil {
					key.To = target.Key
				}
			}
		}
	}
	return c, nil
}

// describe reads the columns and keys of a table.
func (f *sqliteFile) describe(ctx context.Context, t *Table) error {
	var err error
	pragma := func(name, of string) (rows [][]any) {
		if err == nil {
			err = f.each(ctx, "PRAGMA "+name+"("+Quote(of)+")", nil, 0, func(row []any) bool {
				rows = append(rows, slices.Clone(row))
				return true
			})
		}
		return rows
	}
	keyParts := map[int64]string{}
	for _, row := range pragma("table_xinfo", t.Name) {
		name, declared, notNull, keyPart, hidden := Spell(row[1]), Spell(row[2]), row[3].(int64), row[5].(int64), row[6].(int64)
		if hidden != 1 {
			t.Columns = append(t.Columns, &Column{Name: name, Declared: declared, Stored: storageOfAffinity(declared), NotNull: notNull != 0})
			keyParts[keyPart] = name
		}
	}
	for part := int64(1); keyParts[part] != ""; part++ {
		t.Key = append(t.Key, keyParts[part])
	}
	if t.Key != nil {
		t.Unique = append(t.Unique, t.Key)
	}
	if t.RowID != "" {
		t.RowID = freeRowID(t)
	}
	keyIsRowID := len(t.Key) == 1
	for _, index := range pragma("index_list", t.Name) {
		name, unique, origin, partial := Spell(index[1]), index[2] != int64(0), index[3], index[4] != int64(0)
		keyIsRowID = keyIsRowID && origin != "pk"
		if !unique || partial || origin == "pk" {
			continue
		}
		var columns []string
		for _, row := range pragma("index_info", name) {
			columns = append(columns, Spell(row[2]))
		}
		if ofExpression := slices.Contains(columns, ""); !ofExpression {
			t.Unique = append(t.Unique, columns)
		}
	}
	if keyIsRowID {
		t.Column(t.Key[0]).NotNull = true
	}
	for _, row := range pragma("foreign_key_list", t.Name) {
		if isFirstPart := row[1] == int64(0); isFirstPart {
			t.ForeignKeys = append(t.ForeignKeys, ForeignKey{Table: Spell(row[2])})
		}
		key := &t.ForeignKeys[len(t.ForeignKeys)-1]
		key.Columns = append(key.Columns, Spell(row[3]))
		if row[4] != nil {
			key.To = append(key.To, Spell(row[4]))
		}
	}
	slices.Reverse(t.ForeignKeys) // SQLite lists the last one first
	return err
}

// freeRowID is a name of the row id that no column of the table has taken.
func freeRowID(t *Table) string {
	for _, name := range []string{"rowid", "_rowid_", "oid"} {
		if t.Column(name) == nil {
			return name
		}
	}
	return ""
}

// storageOfAffinity follows SQLite's rules for a column's affinity, but takes dates for text.
func storageOfAffinity(declared string) Storage {
	declared = strings.ToUpper(declared)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(declared, part) })
	}
	switch {
	case has("INT"):
		return Number
	case declared == "" || has("CHAR", "CLOB", "TEXT", "DATE", "TIME"):
		return Text
	case has("BLOB"):
		return Binary
	}
	return Number
}
