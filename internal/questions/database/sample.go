package database

import (
	"context"
	"fmt"
	"strings"
)

const (
	// InspectedRows is how many rows of each table Open looks at.
	InspectedRows = 2000
	// sampleRuns is in how many places a large SQLite table is read.
	sampleRuns = 200
)

// Count is the number of a table's rows. For a large PostgreSQL table it is the server's estimate.
func (s *Snapshot) Count(ctx context.Context, t *Table) (int, error) {
	const large = 1_000_000
	if t.estimate >= large {
		return t.estimate, nil
	}
	return s.integer(ctx, "SELECT count(*) FROM "+t.SQL)
}

func (s *Snapshot) integer(ctx context.Context, statement string) (n int, err error) {
	err = s.Each(ctx, statement, nil, func(row []any) bool {
		value, _ := row[0].(int64)
		n = int(value)
		return false
	})
	return n, err
}

// Sample visits the named columns of all of a table's rows and reports true, if it has at
// most limit of them. Otherwise it visits about so many, from all over the table,
// and the same ones each time. Of a view it visits the first.
func (s *Snapshot) Sample(ctx context.Context, t *Table, columns []string, limit int, visit Visitor) (whole bool, err error) {
	selected := make([]string, len(columns))
	for i, name := range columns {
		selected[i] = "t." + Quote(name)
	}
	return s.sample(ctx, t, selected, limit, visit)
}

func (s *Snapshot) sample(ctx context.Context, t *Table, selected []string, limit int, visit Visitor) (whole bool, err error) {
	if len(selected) == 0 {
		selected = []string{"1"}
	}
	statement := "SELECT " + strings.Join(selected, ", ") + " FROM " + t.SQL + " AS t"
	if s.db.Catalogue.Dialect == SQLite {
		statement += " NOT INDEXED" // so that rows come in one order, whatever columns are read
		if t.RowID != "" {
			isLarge, err := s.integer(ctx, fmt.Sprintf("SELECT 1 FROM %s LIMIT 1 OFFSET %d", t.SQL, limit))
			if err != nil {
				return false, err
			}
			if isLarge == 1 {
				return false, s.sampleByRowID(ctx, t, statement, limit, visit)
			}
		}
	} else if t.estimate > limit {
		percent := 100 * float64(limit) / float64(t.estimate)
		return false, s.Each(ctx, fmt.Sprintf("%s TABLESAMPLE SYSTEM (%f) REPEATABLE (0) LIMIT %d", statement, percent, 2*limit), nil, visit)
	}
	rows := 0
	err = s.Each(ctx, fmt.Sprintf("%s LIMIT %d", statement, limit+1), nil, func(row []any) bool {
		rows++
		return rows <= limit && visit(row)
	})
	return rows <= limit, err
}

// sampleByRowID reads runs of rows that start at evenly spaced row ids. What a gap
// in the ids takes from one run goes to the next.
func (s *Snapshot) sampleByRowID(ctx context.Context, t *Table, statement string, limit int, visit Visitor) error {
	first, err := s.integer(ctx, fmt.Sprintf("SELECT min(%s) FROM %s", t.RowID, t.SQL))
	if err != nil {
		return err
	}
	last, err := s.integer(ctx, fmt.Sprintf("SELECT max(%s) FROM %s", t.RowID, t.SQL))
	if err != nil {
		return err
	}
	runs := max(1, min(sampleRuns, limit/50))
	width := int(uint64(last-first) / uint64(runs))
	statement = fmt.Sprintf("%s WHERE t.%s BETWEEN ? AND ? LIMIT ?", statement, t.RowID)
	visited, goOn := 0, true
	for run := 0; run < runs && goOn && err == nil; run++ {
		start, end := first+run*width, first+(run+1)*width-1
		if run == runs-1 {
			end = last
		}
		err = s.Each(ctx, statement, []any{start, end, (run+1)*limit/runs - visited}, func(row []any) bool {
			visited++
			goOn = visit(row)
			return goOn
		})
	}
	return err
}

func (db *DB) inspectAll(ctx context.Context) error {
	snapshot, err := db.Begin(ctx)
	if err != nil {
		return err
	}
	defer snapshot.End()
	for _, t := range db.Catalogue.Tables {
		if t.Fault != nil {
			continue
		}
		if t.Fault = snapshot.Inspect(ctx, t, InspectedRows); ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return nil
}

// Inspect sets how the columns of a SQLite table are stored, from a sample of so many
// rows. It writes to the catalogue, so it must come before anything else reads that.
func (s *Snapshot) Inspect(ctx context.Context, t *Table, limit int) error {
	if s.db.Catalogue.Dialect != SQLite {
		return nil
	}
	// Every number sorts before '', and all binary data after every text.
	const number, text, binary = 0, 1, 2
	selected := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		selected[i] = fmt.Sprintf("(+t.%[1]s >= '') + (+t.%[1]s >= x'')", Quote(c.Name))
	}
	seen := make([][3]bool, len(t.Columns))
	_, err := s.sample(ctx, t, selected, limit, func(row []any) bool {
		for i, cell := range row {
			if kind, filled := cell.(int64); filled {
				seen[i][kind] = true
			}
		}
		return true
	})
	for i, c := range t.Columns {
		switch has := seen[i]; {
		case has[number] && has[text]:
			c.Stored = MixedNumber
		case has[number]:
			c.Stored = Number
		case has[text]:
			c.Stored = Text
		case has[binary]:
			c.Stored = Binary
		}
	}
	return err
}
