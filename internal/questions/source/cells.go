package source

import (
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// This file finds the cells that a query cannot read as numbers, dates or flags. A copy has them
// as blanks, and its import lists them. Those of a SQLite file that is read in place are in the
// profile, unless the file has changed since; then they are looked for, once for each change.

// doubtOfCells names an unreadable cell of a column, if the rows that a query reads may have one.
func (s *Session) doubtOfCells(ctx context.Context, q *query.Query, use columnUse) (string, error) {
	if !s.isSuspect(use.Column) {
		return "", nil
	}
	var rows query.Condition
	if !use.isLinked {
		rows = s.trustedPart(q.Where)
	}
	if isSound, err := s.isSoundIn(ctx, use.Column, rows); isSound || err != nil {
		return "", err
	}
	if !s.hasChanged() {
		return s.knownUnreadable(use.Column), nil
	}
	for _, stored := range use.StoredIn() {
		strays, err := s.findStrays(ctx, stored)
		switch {
		case err != nil:
			return "", err
		case strays.Unreadable != "":
			return unreadable(stored, strays.Unreadable), nil
		case strays.Unexpected:
			return fmt.Sprintf("column %q of table %q has gained text, which this SQL misreads; ask again", stored.Name, stored.Table), nil
		}
	}
	return "", nil
}

// hasChanged reports whether a SQLite file has been written to since its profile was made.
func (s *Session) hasChanged() bool {
	return s.DB.Catalogue.Dialect == database.SQLite && s.version != s.Profile.Version
}

// isSuspect reports whether a column may have unreadable cells.
func (s *Session) isSuspect(c *schema.Column) bool {
	if s.hasChanged() {
		return slices.ContainsFunc(c.StoredIn(), func(stored schema.StoredColumn) bool { return stored.Kind.IsMeasure() })
	}
	return s.knownUnreadable(c) != ""
}

// knownUnreadable describes a cell of a column that its import, or the profile, could not read.
func (s *Source) knownUnreadable(c *schema.Column) string {
	for _, stored := range c.StoredIn() {
		for _, blanked := range s.Blanked {
			if stored.Is(blanked.Table, blanked.Column) {
				return blanked.Why
			}
		}
		if text := s.Profile.Unreadable[stored]; text != "" {
			return unreadable(stored, text)
		}
	}
	return ""
}

func unreadable(c schema.StoredColumn, text string) string {
	what := "number"
	if c.Kind == schema.DateColumn {
		what = "date"
	}
	return fmt.Sprintf("in column %q of table %q, %.40q is no plain %s; mend such cells or, if they have a spelling, give it in %s",
		c.Name, c.Table, text, what, schema.SpecFile)
}

// trustedPart keeps the conjuncts of a condition that no unreadable cell can sway. Every row
// that the query reads passes them: of "teas under 5", they keep the teas.
func (s *Session) trustedPart(where query.Condition) query.Condition {
	return query.All(slices.DeleteFunc(query.Conjuncts(where), func(c query.Condition) bool {
		var u uses
		u.add(c, false)
		return u.inner != nil || query.Any(c, query.Is[query.Each]) ||
			slices.ContainsFunc(u.columns, func(use columnUse) bool { return s.isSuspect(use.Column) })
	})...)
}

// isSoundIn reports whether a probe shows that some rows have no unreadable cell in a column.
func (s *Session) isSoundIn(ctx context.Context, c *schema.Column, rows query.Condition) (bool, error) {
	in := c.StoredIn()
	if len(in) != 1 || !c.Kind.IsMeasure() {
		return false, nil
	}
	value, stored := query.Column{Column: c}, s.DB.Catalogue.Table(in[0].Table).Column(in[0].Name)
	isTextOfDates := in[0].Kind == schema.DateColumn && stored.Stored != database.Number && !stored.Clean
	switch {
	case s.Imported || isTextOfDates: // such a cell is read as a blank
		blanks := query.All(rows, query.Not{Condition: query.Filled{Of: value}})
		count, err := s.probeValue(ctx, c.Owner, blanks, query.Aggregate{Func: query.Count, Of: query.Entity{}})
		return count == int64(0), err
	case c.Kind == schema.NumberColumn && stored.Stored == database.Number && c.Fields[0].Table == "": // a text would be the greatest
		greatest, err := s.probeValue(ctx, c.Owner, rows, query.Aggregate{Func: query.Max, Of: value})
		return query.Is[int64](greatest) || query.Is[float64](greatest), err
	}
	return false, nil
}

// probeValue is an aggregate of some rows, or nil if that costs more than a probe may.
func (s *Session) probeValue(ctx context.Context, from *schema.Type, where query.Condition, of query.Aggregate) (any, error) {
	table, err := s.Probe(ctx, &query.Query{From: from, Where: where, Select: []query.Expr{of}})
	if table == nil || len(table.Rows) == 0 {
		return nil, err
	}
	return table.Rows[0][0], nil
}

// findStrays reads a whole column of numbers or dates. If it holds what the profile rules out, that is discarded.
func (s *Session) findStrays(ctx context.Context, c schema.StoredColumn) (database.Strays, error) {
	key := resultKey{version: s.version, query: fmt.Sprint("strays of ", c)}
	if r, known := s.results.get(key); known || !c.Kind.IsMeasure() {
		return r.strays, nil
	}
	table := s.DB.Catalogue.Table(c.Table)
	strays, err := s.snapshot.FindStrays(ctx, table, table.Column(c.Name), c.Kind == schema.DateColumn)
	if err != nil {
		return strays, err
	}
	if strays.Unexpected {
		s.Profile.Discard()
		s.isProfileWrong.Store(true)
	}
	s.results.put(key, result{strays: strays}, 1)
	return strays, nil
}
