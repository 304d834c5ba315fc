// Package sqlgen writes a typed query as one SQL statement, for SQLite or PostgreSQL.
//
// New finds where each column and link of a schema is stored. Whatever is not
// just a table, such as the distinct values of a text or the parts of a list in a
// cell, is a relation that a statement defines in its WITH clause if it needs it.
//
// A condition on a link becomes IN, which repeats no row. Only a path that is
// shown, grouped or sorted by becomes a join.
package sqlgen

import (
	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A Generator writes the queries of one schema for one database. It is safe for many goroutines.
type Generator struct {
	postgres bool
	// hasTrue is set if a SQLite table has a column of that name, which TRUE would then mean.
	hasTrue bool
	taken   map[string]bool // the names of the database's tables, in lower case
	types   []*entities     // by TypeID
	columns [][]*field      // by Column.ID
	links   []route         // by Link.ID
}

// New fails, at a line of domain.yaml, if the schema names a table or column that the catalogue lacks.
func New(s *schema.Schema, c *database.Catalogue) (*Generator, error) {
	p := newPlanner(s, c)
	for _, step := range []func(){p.planTypes, p.planColumns, p.planLinks} {
		if step(); p.err != nil {
			return nil, p.err
		}
	}
	return p.Generator, nil
}

// SQL returns the statement of a query, with its values bound.
func (g *Generator) SQL(q *query.Query) (Statement, error) {
	w := &writer{Generator: g, copies: 1}
	s := Statement{Columns: q.Columns(), Ordered: len(q.Order) > 0 && len(q.Union) == 0}
	s.dropBlanks = q.DropBlanks
	text, kinds := w.statement(q, s.Columns)
	if w.err != nil {
		return Statement{}, w.err
	}
	s.Text, s.Args = w.resolve(text, true)
	s.Kinds = kinds
	return s, nil
}

// Printed returns the statement on one line, with its values written in, for people and for sqlite3 or psql.
func (g *Generator) Printed(q *query.Query) (string, error) {
	w := &writer{Generator: g, copies: 1}
	text, _ := w.statement(q, q.Columns())
	if w.err != nil {
		return "", w.err
	}
	text, _ = w.resolve(text, false)
	return text, nil
}
