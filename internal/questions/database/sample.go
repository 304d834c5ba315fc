package database

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"semparse/internal/questions/cell"
)

// sampleRuns is in how many places a large SQLite table is read.
const sampleRuns = 200

// Count is the number of a table's rows. For a large PostgreSQL table it is the server's estimate.
func (s *Snapshot) Count(ctx context.Context, t *Table) (int, error) {
	const large = 1_000_000
	if t.estimate >= large {
		return t.estimate, nil
	}
	return s.integer(ctx, "SELECT count(*) FROM "+t.SQL)
}

// Extent is a number that grows with a table, and takes no time to find. It may be 0.
func (s *Snapshot) Extent(ctx context.Context, t *Table) (int, error) {
	if s.db.Catalogue.Dialect == SQLite && t.RowID != "" {
		return s.integer(ctx, fmt.Sprintf("SELECT (SELECT max(%s) FROM %s) - (SELECT min(%[1]s) FROM %[2]s)", t.RowID, t.SQL))
	}
	return max(t.estimate, 0), nil
}

func (s *Snapshot) integer(ctx context.Context, statement string) (n int, err error) {
	err = s.Each(ctx, statement, nil, func(row []any) bool {
		value, _ := row[0].(int64)
		n = int(value)
		return false
	})
	return n, err
}

// Sampled returns the table itself if it has at most limit rows. Otherwise it returns
// a copy whose SQL gives about so many, from all over the table, and the same ones each
// time. Of a view it gives the first.
func (s *Snapshot) Sampled(ctx context.Context, t *Table, limit int) (*Table, error) {
	isLarge, err := s.integer(ctx, fmt.Sprintf("SELECT 1 FROM %s LIMIT 1 OFFSET %d", t.SQL, limit))
	if isLarge == 0 {
		return t, err
	}
	columns, choice := "t.*", ""
	if t.RowID != "" {
		columns = fmt.Sprintf("t.%s AS %[1]s, t.*", t.RowID)
	}
	switch {
	case s.db.Catalogue.Dialect == SQLite && t.RowID != "":
		choice, err = s.runsOfRows(ctx, t, limit)
	case s.db.Catalogue.Dialect == PostgreSQL && !t.View && !t.foreign:
		var rows int
		rows, err = s.Count(ctx, t)
		choice = fmt.Sprintf("TABLESAMPLE SYSTEM (%f) REPEATABLE (0) LIMIT %d", min(100, 100*float64(limit)/float64(rows)), 2*limit)
	default:
		choice = fmt.Sprint("LIMIT ", limit)
	}
	sample := *t
	sample.SQL = fmt.Sprintf("(SELECT %s FROM %s AS t %s)", columns, t.SQL, choice)
	return &sample, err
}

// runsOfRows is a condition that keeps runs of rows, which start at evenly spaced row ids.
func (s *Snapshot) runsOfRows(ctx context.Context, t *Table, limit int) (string, error) {
	first, errFirst := s.integer(ctx, fmt.Sprintf("SELECT min(%s) FROM %s", t.RowID, t.SQL))
	last, errLast := s.integer(ctx, fmt.Sprintf("SELECT max(%s) FROM %s", t.RowID, t.SQL))
	runs := make([]string, max(1, min(sampleRuns, limit/100)))
	width := int(uint64(last-first) / uint64(len(runs)))
	for i := range runs {
		runs[i] = fmt.Sprintf("SELECT * FROM (SELECT %s FROM %s WHERE %[1]s >= %[3]d ORDER BY 1 LIMIT %d)", t.RowID, t.SQL, first+i*width, limit/len(runs))
	}
	return fmt.Sprintf("WHERE t.%s IN (%s)", t.RowID, strings.Join(runs, " UNION ALL ")), cmp.Or(errFirst, errLast)
}

// Sample visits the named columns of the rows that Sampled gives, and reports whether those are all.
func (s *Snapshot) Sample(ctx context.Context, t *Table, columns []string, limit int, visit Visitor) (whole bool, err error) {
	selected := make([]string, len(columns))
	for i, name := range columns {
		selected[i] = "t." + Quote(name)
	}
	return s.sample(ctx, t, selected, limit, visit)
}

func (s *Snapshot) sample(ctx context.Context, t *Table, selected []string, limit int, visit Visitor) (whole bool, err error) {
	sample, err := s.Sampled(ctx, t, limit)
	if err != nil {
		return false, err
	}
	statement := "SELECT " + cmp.Or(strings.Join(selected, ", "), "1") + " FROM " + sample.SQL + " AS t"
	if sample == t && s.db.Catalogue.Dialect == SQLite {
		statement += " NOT INDEXED" // so that rows come in one order, whatever columns are read
	}
	return sample == t, s.Each(ctx, statement, nil, visit)
}

// Inspect sets how the columns of a table are stored and whether they are clean, from
// so many rows. It writes to the catalogue, so it must come before anything else reads that.
func (s *Snapshot) Inspect(ctx context.Context, t *Table, limit int) error {
	type sighting struct{ number, text, binary, blank bool }
	const binary = "\x00"
	isSQLite := s.db.Catalogue.Dialect == SQLite
	var columns []*Column
	var selected []string
	for _, c := range t.Columns {
		if name := "t." + Quote(c.Name); isSQLite { // where all binary data sorts after every text
			columns, selected = append(columns, c), append(selected, fmt.Sprintf("iif(+%s >= x'', char(0), %[1]s)", name))
		} else if c.Stored == Text && !c.denied {
			columns, selected = append(columns, c), append(selected, name)
		}
	}
	if len(columns) == 0 {
		return nil
	}
	seen := make([]sighting, len(columns))
	whole, err := s.sample(ctx, t, selected, limit, func(row []any) bool {
		for i, value := range row {
			switch text, isText := value.(string); {
			case text == binary:
				seen[i].binary = true
			case isText:
				seen[i].text, seen[i].blank = true, seen[i].blank || cell.Missing(text)
			case value != nil:
				seen[i].number = true
			}
		}
		return true
	})
	for i, c := range columns {
		has := seen[i]
		c.Clean = c.Clean || whole && !has.blank
		switch {
		case has.number && has.text:
			c.Stored = MixedNumber
		case has.number:
			c.Stored = Number
		case has.text:
			c.Stored = Text
		case has.binary:
			c.Stored = Binary
		}
	}
	return err
}

// FindText reads all of a SQLite table, for text in columns where a sample had only
// numbers. One empty text among a million numbers would be their greatest.
func (s *Snapshot) FindText(ctx context.Context, t *Table) error {
	var numbers []*Column
	var hasText []string
	for _, c := range t.Columns {
		if c.Stored == Number && !c.Clean {
			numbers, hasText = append(numbers, c), append(hasText, "+t."+Quote(c.Name)+" >= ''")
		}
	}
	if len(numbers) == 0 || s.db.Catalogue.Dialect != SQLite {
		return nil
	}
	statement := fmt.Sprintf("SELECT DISTINCT %s FROM %s AS t WHERE 1 IN (%[1]s)", strings.Join(hasText, ", "), t.SQL)
	return s.Each(ctx, statement, nil, func(row []any) bool {
		for i, c := range numbers {
			if row[i] == int64(1) {
				c.Stored = MixedNumber
			}
		}
		return true
	})
}
