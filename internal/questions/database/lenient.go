package database

import (
	"context"
	"slices"
)

// A Lenient is a SQLite file, open only for reading, for SQL that other people wrote. It takes
// "text" in double quotes for a string where no column has that name, as Spider's gold needs.
// It serves one goroutine.
type Lenient struct{ file *sqliteFile }

// OpenLenient opens a file, which the caller must Close.
func OpenLenient(path string) (*Lenient, error) {
	c, err := openSQLite(path)
	if err != nil {
		return nil, &Error{Database: path, Err: err}
	}
	f := c.(*sqliteFile)
	f.takeQuotedTexts(true)
	return &Lenient{f}, nil
}

// Rows runs a statement. Without an error, they are never nil.
func (l *Lenient) Rows(ctx context.Context, statement string) ([][]any, error) {
	rows := [][]any{}
	err := l.file.each(ctx, statement, nil, 0, func(row []any) bool {
		rows = append(rows, slices.Clone(row))
		return true
	})
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// Close closes the file.
func (l *Lenient) Close() { l.file.close() }
