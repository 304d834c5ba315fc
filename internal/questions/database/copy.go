package database

import (
	"context"

	sqlite3 "modernc.org/sqlite/lib"
)

// A Copy is a SQLite file of our own that is being filled. It serves one goroutine.
type Copy struct{ file *sqliteFile }

// CreateCopy opens an empty file for writing, in a transaction. The caller must Close it.
// A copy that fails is thrown away, so it needs no journal on the disk.
func CreateCopy(ctx context.Context, path string) (*Copy, error) {
	file, err := openSQLiteAs(path, path, sqlite3.SQLITE_OPEN_READWRITE)
	if err != nil {
		return nil, err
	}
	c := &Copy{file}
	for _, statement := range []string{"PRAGMA page_size = 16384", "PRAGMA journal_mode = memory", "PRAGMA synchronous = off", "BEGIN"} {
		if err := c.Exec(ctx, statement); err != nil {
			c.Close()
			return nil, err
		}
	}
	return c, nil
}

// Exec runs one statement, and passes over its rows.
func (c *Copy) Exec(ctx context.Context, statement string, args ...any) error {
	return c.file.each(ctx, statement, args, 0, func([]any) bool { return true })
}

// Texts gives visit each cell of a query of one column, as Spell writes it.
func (c *Copy) Texts(ctx context.Context, statement string, visit func(text string)) error {
	return c.file.each(ctx, statement, nil, 0, func(row []any) bool {
		visit(Spell(row[0]))
		return true
	})
}

// Close closes the file, and drops what has not been committed.
func (c *Copy) Close() { c.file.close() }
