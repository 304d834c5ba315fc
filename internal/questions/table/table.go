// Package table reads the tables of a SQLite file or a folder of CSV files as
// columns of strings.
package table

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/textfile"
)

// Limits of one table, which keep its offsets within 32 bits.
const (
	MaxRows        = 100_000_000
	MaxColumnBytes = 2 << 30
)

// Source is a set of named tables.
type Source interface {
	// Names lists the tables in alphabetical order.
	Names() []string
	// Read reads the wanted columns of a table, or all if none is named. It
	// passes over wanted names that the table lacks.
	Read(name string, wanted ...string) (*Table, error)
	// Schema returns what the source declares about a table.
	Schema(name string) (Schema, error)
	Close() error
}

// Schema is what a database declares about a table. CSV files declare nothing.
type Schema struct {
	Types []string // of each column, as written
	Key   []string
	Links []Link
	View  bool
}

// Link is a foreign key. To is empty where it means the primary key of Table.
type Link struct {
	Columns []string
	Table   string
	To      []string
}

// Table holds trimmed cells. A NULL is an empty cell.
type Table struct {
	Name    string
	File    string
	Header  []string
	Columns []*Strings // nil for a column that was not wanted

	Separator byte     // of a text file
	Notes     []string // on rows that were left out

	rows  int
	lines []int32 // of each row, in a text file
}

// New returns a table without rows.
func New(name, file string, header ...string) *Table { return newTable(name, file, header, nil) }

func newTable(name, file string, header, wanted []string) *Table {
	t := &Table{Name: name, File: file, Header: header, Columns: make([]*Strings, len(header))}
	if len(wanted) == 0 {
		for i := range t.Columns {
			t.Columns[i] = new(Strings)
		}
	}
	for _, name := range wanted {
		if i := t.Column(name); i >= 0 {
			t.Columns[i] = new(Strings)
		}
	}
	return t
}

// Append adds a row, with a cell for each column of the header.
func (t *Table) Append(cells ...string) {
	for i, column := range t.Columns {
		if column != nil {
			column.Append(cells[i])
		}
	}
	t.rows++
}

func (t *Table) checkSize() error {
	if t.rows > MaxRows {
		return textfile.Errorf(t.File, 0, "table %q has more than the limit of %d rows", t.Name, MaxRows)
	}
	for i, column := range t.Columns {
		if column != nil && len(column.Text) > MaxColumnBytes {
			return textfile.Errorf(t.File, 0, "column %q of table %q holds more than the limit of 2 GiB", t.Header[i], t.Name)
		}
	}
	return nil
}

// Rows is the number of rows.
func (t *Table) Rows() int { return t.rows }

// Column is the index of the column of that name, or -1.
func (t *Table) Column(name string) int { return Find(t.Header, name) }

// Cell returns a row's cell in a column that the table is known to have.
func (t *Table) Cell(row int, column string) string { return t.Columns[t.Column(column)].At(row) }

// Place says where a row stands: its line, or its number in a database.
func (t *Table) Place(row int) string {
	if t.lines != nil {
		return fmt.Sprint("line ", t.lines[row])
	}
	return fmt.Sprint("row ", row+1)
}

// Errorf returns an error at a row.
func (t *Table) Errorf(row int, format string, args ...any) error {
	if t.lines != nil {
		return textfile.Errorf(t.File, int(t.lines[row]), format, args...)
	}
	return textfile.Errorf(t.File, 0, "table %q, %s: %w", t.Name, t.Place(row), fmt.Errorf(format, args...))
}

// Find is the index of name, as it is or else in another letter case, or -1.
func Find(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	name = strings.TrimSpace(name)
	return slices.IndexFunc(names, func(s string) bool { return strings.EqualFold(strings.TrimSpace(s), name) })
}

// ErrNoTable is the cause when a source lacks a table.
var ErrNoTable = errors.New("no table")

func find(names []string, name, source string) (int, error) {
	if i := Find(names, name); i >= 0 {
		return i, nil
	}
	if len(names) == 0 {
		return 0, fmt.Errorf("%s has %w at all", source, ErrNoTable)
	}
	return 0, fmt.Errorf("%s has %w %q; the nearest is %q", source, ErrNoTable, name, config.Nearest(name, names))
}

// Open opens a folder of CSV files, one such file or a SQLite file, read-only.
func Open(path string) (Source, error) {
	info, err := os.Stat(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, &textfile.Error{File: path, Err: pathErr.Err}
	}
	switch {
	case info.IsDir():
		return openFolder(os.DirFS(path), path)
	case isDelimited(path):
		f := &folder{fsys: os.DirFS(filepath.Dir(path)), path: filepath.Dir(path)}
		return f, f.add(filepath.Base(path))
	}
	return openDatabase(path)
}

// Memory is a source of tables that a program has filled.
func Memory(tables ...*Table) Source {
	return memory(slices.SortedFunc(slices.Values(tables), func(a, b *Table) int { return strings.Compare(a.Name, b.Name) }))
}

type memory []*Table

func (m memory) Names() []string {
	names := make([]string, len(m))
	for i, t := range m {
		names[i] = t.Name
	}
	return names
}

func (m memory) Read(name string, _ ...string) (*Table, error) {
	i, err := find(m.Names(), name, "the data set")
	if err != nil {
		return nil, err
	}
	return m[i], nil
}

func (memory) Schema(string) (Schema, error) { return Schema{}, nil }
func (memory) Close() error                  { return nil }
