package database

import (
	"context"
	"encoding/json"
	"errors"
)

// A partition is read through its parent. Only an ordinary table without children
// has a ctid that tells all its rows apart.
const postgresTables = `
SELECT c.oid::int8, n.nspname, c.relname, pg_table_is_visible(c.oid), c.relkind IN ('v', 'm'),
	c.relkind IN ('r', 'm') AND NOT c.relhassubclass,
	CASE WHEN c.relkind IN ('r', 'm', 'p') THEN c.reltuples::int8 ELSE 0 END,
	has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT'), c.relkind = 'f'
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
	AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
ORDER BY 4 DESC, 2, 3`

// Objects that users make have ids from 16384. A domain is read as its base type.
const postgresColumns = `
SELECT a.attrelid::int8, a.attnum, a.attname, format_type(a.atttypid, a.atttypmod), a.attnotnull,
	(CASE WHEN t.typtype = 'd' THEN t.typbasetype ELSE t.oid END)::int8, t.typcategory = 'S',
	has_column_privilege(a.attrelid, a.attnum, 'SELECT')
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attrelid >= 16384 AND a.attnum > 0 AND NOT a.attisdropped
ORDER BY 1, 2`

const postgresKeys = `
SELECT indrelid::int8, CASE WHEN indisprimary THEN 'primary' ELSE 'unique' END,
	to_json((indkey::int2[])[0:indnkeyatts - 1]), 0::int8, NULL::json, indexrelid
FROM pg_index WHERE indrelid >= 16384 AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL
UNION ALL
SELECT conrelid::int8, 'foreign', to_json(conkey), confrelid::int8, to_json(confkey), oid
FROM pg_constraint WHERE contype = 'f'
ORDER BY 2, 6`

func (p *postgresServer) catalogue(ctx context.Context) (*Catalogue, error) {
	c := &Catalogue{Dialect: PostgreSQL}
	tables := map[any]*Table{}
	err := p.each(ctx, postgresTables, nil, 0, func(row []any) bool {
		id, schema, name, visible, view, hasRowID, rows, readable := row[0], Spell(row[1]), Spell(row[2]), row[3], row[4], row[5], row[6], row[7]
		t := &Table{Name: name, SQL: Quote(name), View: view == true, estimate: int(rows.(int64)), foreign: row[8] == true}
		if visible != true {
			t.Name, t.SQL = schema+"."+name, Quote(schema)+"."+t.SQL
		}
		if hasRowID == true {
			t.RowID = "ctid"
		}
		if readable != true {
			t.Fault = errors.New("permission denied; ask its owner to grant you the right to read it")
		}
		c.Tables, tables[id] = append(c.Tables, t), t
		return true
	})
	if err != nil {
		return nil, err
	}
	names := map[[2]any]string{} // by the table's id and the column's number
	err = p.each(ctx, postgresColumns, nil, 0, func(row []any) bool {
		if t := tables[row[0]]; t != nil {
			column := &Column{Name: Spell(row[2]), Declared: Spell(row[3]), NotNull: row[4] == true, Stored: storageOfType(row[5].(int64), row[6] == true)}
			column.denied = row[7] != true
			t.Columns, names[[2]any{row[0], row[1]}] = append(t.Columns, column), column.Name
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	named := func(table, list any) (columns []string) {
		var numbers []int64
		_ = json.Unmarshal([]byte(Spell(list)), &numbers) // the server wrote it
		for _, number := range numbers {
			columns = append(columns, names[[2]any{table, number}])
		}
		return columns
	}
	return c, p.each(ctx, postgresKeys, nil, 0, func(row []any) bool {
		t, kind, columns, target := tables[row[0]], row[1], named(row[0], row[2]), tables[row[3]]
		switch {
		case t == nil:
		case kind == "primary":
			t.Key, t.Unique = columns, append(t.Unique, columns)
		case kind == "unique":
			t.Unique = append(t.Unique, columns)
		case target != nil:
			t.ForeignKeys = append(t.ForeignKeys, ForeignKey{Columns: columns, Table: target.Name, To: named(row[3], row[4])})
		}
		return true
	})
}

func storageOfType(typeID int64, isString bool) Storage {
	switch typeID {
	case int2Type, int4Type, int8Type, float4Type, float8Type, numericType:
		return Number
	case boolType:
		return Boolean
	case dateType:
		return Date
	case timestampType, timestampTZType:
		return Timestamp
	case byteaType:
		return Binary
	}
	if isString {
		return Text
	}
	return Other
}
