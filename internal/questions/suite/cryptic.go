package suite

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"semparse/internal/questions/database"
)

// columnsThatAreNoKeys lists each column that is in no primary key and at neither end of a foreign key.
const columnsThatAreNoKeys = `
SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%' AND c.pk = 0 AND (lower(t.name), lower(c.name)) NOT IN (
	SELECT lower(s.name), lower(k."from") FROM sqlite_schema s, pragma_foreign_key_list(s.name) k
	UNION SELECT lower(k."table"), lower(coalesce(k."to", '')) FROM sqlite_schema s, pragma_foreign_key_list(s.name) k)`

// Cryptic copies the database into a new folder, with each column that is no key renamed c1, c2 and so on.
// The gold still runs on the original. It returns the copy, and the old name of each column in lower case.
func (db *Database) Cryptic(ctx context.Context, dir string) (_ *Database, oldNames map[string]string, err error) {
	content, err := os.ReadFile(db.Plain)
	if err != nil {
		return nil, nil, err
	}
	if dir, err = os.MkdirTemp(dir, ""); err != nil {
		return nil, nil, err
	}
	renamed := *db
	renamed.Tables = filepath.Join(dir, db.Name+".sqlite")
	if err := os.WriteFile(renamed.Tables, content, 0o600); err != nil {
		return nil, nil, err
	}
	file, err := sql.Open("sqlite", renamed.Tables)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	script, oldNames, err := renaming(ctx, file)
	if err == nil {
		_, err = file.ExecContext(ctx, "PRAGMA synchronous = off; BEGIN;"+script+"COMMIT")
	}
	if err != nil {
		return nil, nil, fmt.Errorf("renaming the columns of %s: %w", db.Plain, err)
	}
	return &renamed, oldNames, nil
}

func renaming(ctx context.Context, file *sql.DB) (script string, oldNames map[string]string, err error) {
	rows, err := file.QueryContext(ctx, columnsThatAreNoKeys)
	if err != nil {
		return "", nil, err
	}
	defer rows.Close()
	oldNames = map[string]string{}
	for rows.Next() {
		var table, column string
		if err := rows.Scan(&table, &column); err != nil {
			return "", nil, err
		}
		code := fmt.Sprint("c", len(oldNames)+1)
		oldNames[code] = strings.ToLower(column)
		script += fmt.Sprintf("ALTER TABLE %s RENAME %s TO %s;", database.Quote(table), database.Quote(column), code)
	}
	return script, oldNames, rows.Err()
}
