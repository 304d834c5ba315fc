// Package database reads SQLite files and PostgreSQL servers. It writes only to a new Copy, and never to a user's.
package database

import (
	"slices"
	"strings"
)

// A Dialect is a database's spelling of SQL.
type Dialect uint8

// The dialects.
const (
	SQLite Dialect = iota
	PostgreSQL
)

// A Catalogue is what a database holds, without its rows.
type Catalogue struct {
	Dialect Dialect
	Tables  []*Table
	// IsCopy is set for an imported copy, all of whose cells have been cleaned.
	IsCopy bool
}

// MarkAsCopy notes that the database is an imported copy.
func (c *Catalogue) MarkAsCopy() {
	c.IsCopy = true
	for _, t := range c.Tables {
		for _, column := range t.Columns {
			column.Clean = true
		}
	}
}

// A Table is a table or a view.
type Table struct {
	// Name is what domain.yaml calls it: "orders", or "sales.orders" outside the search path.
	Name string
	// SQL is the name as a statement must write it.
	SQL     string
	Columns []*Column
	View    bool
	// RowID is the hidden column that tells rows apart, rowid or ctid, if it has one.
	RowID string
	// Key is the primary key, and Unique all the sets of columns that are declared unique, Key included.
	Key         []string
	Unique      [][]string
	ForeignKeys []ForeignKey
	// Fault says why the table cannot be read, or is nil.
	Fault error

	estimate int  // of its rows, by the server
	foreign  bool // its rows are on another server
}

// Table returns the table of that name, as it is or else in another letter case, or nil.
func (c *Catalogue) Table(name string) *Table {
	return find(c.Tables, name, func(t *Table) string { return t.Name })
}

// Column returns the column of that name, as it is or else in another letter case, or nil.
func (t *Table) Column(name string) *Column {
	return find(t.Columns, name, func(c *Column) string { return c.Name })
}

func find[T any](list []*T, name string, nameOf func(*T) string) *T {
	i := slices.IndexFunc(list, func(item *T) bool { return nameOf(item) == name })
	if i < 0 {
		i = slices.IndexFunc(list, func(item *T) bool {
			return strings.EqualFold(strings.TrimSpace(nameOf(item)), strings.TrimSpace(name))
		})
	}
	if i < 0 {
		return nil
	}
	return list[i]
}

// AsWritten ends the name of a column, in an imported copy, that keeps the text of the
// cleaned dates in the column whose name it starts with.
const AsWritten = " (as written)"

// A ForeignKey says that some columns hold those of another table.
type ForeignKey struct {
	Columns []string
	Table   string
	To      []string
}

// A Column is one column of a table.
type Column struct {
	Name     string
	Declared string // its type as the database gives it
	Stored   Storage
	NotNull  bool
	// Clean is set if no cell is a text that stands for a blank, such as '' or 'NULL'.
	Clean bool

	denied bool // the user has no right to read it
}

// Storage says what the cells of a column are, and so what SQL needs to read them.
type Storage uint8

// The kinds of storage. SQLite lets any cell have any type, so there they come from a sample.
const (
	Text        Storage = iota
	Number              // integers, reals and NULL alone
	MixedNumber         // numbers, and some text such as ''
	Boolean
	Date      // PostgreSQL's date
	Timestamp // PostgreSQL's timestamp, with or without a zone
	Binary
	Other // shown and compared as text: a uuid, an enum
)
