package ingest

import (
	"context"
	"database/sql/driver"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/database"
)

const (
	batchCells   = 500 // about so many go into one INSERT
	batchesAhead = 8
)

// A batch is the cells of some rows, as the driver takes them. Going
// through database/sql, which converts each, takes a fifth longer.
type batch []driver.NamedValue

// insert reads and cleans rows in one goroutine, and writes them in another.
func (c *copier) insert(ctx context.Context, table string, s *Sample, cleaners []*cleaner) error {
	filled, emptied := make(chan batch, batchesAhead), make(chan batch, batchesAhead)
	for range batchesAhead {
		emptied <- make(batch, 0, len(cleaners)*max(1, batchCells/len(cleaners)))
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(filled)
		return c.fillBatches(ctx, s, cleaners, emptied, filled)
	})
	group.Go(func() error {
		return c.conn.Raw(func(conn any) error {
			if err := writeBatches(conn.(driver.Conn), table, len(cleaners), filled, emptied); err != nil {
				return fmt.Errorf("cannot import table %q: %w", table, err)
			}
			return nil
		})
	})
	return group.Wait()
}

func (c *copier) fillBatches(ctx context.Context, s *Sample, cleaners []*cleaner, emptied <-chan batch, filled chan<- batch) error {
	columns := make([]int, len(cleaners))
	for i, k := range cleaners {
		columns[i] = k.index
	}
	b := <-emptied
	err := c.source.read(ctx, s, columns, func(r *row) bool {
		for i, k := range cleaners {
			if r.values != nil {
				b = append(b, driver.NamedValue{Ordinal: len(b) + 1, Value: k.value(r.values[i], r.at)})
			} else {
				b = append(b, driver.NamedValue{Ordinal: len(b) + 1, Value: k.text(r.text[i], r.at)})
			}
		}
		if len(b) < cap(b) {
			return true
		}
		filled <- b
		select {
		case b = <-emptied:
		case <-ctx.Done():
			b = nil
		}
		return ctx.Err() == nil
	})
	if len(b) > 0 {
		filled <- b
	}
	return err
}

func writeBatches(conn driver.Conn, table string, width int, filled <-chan batch, emptied chan<- batch) error {
	statements := map[int]driver.Stmt{} // by the length of the batch
	defer func() {
		for _, statement := range statements {
			_ = statement.Close()
		}
	}()
	for b := range filled {
		if statements[len(b)] == nil {
			rows := strings.Repeat(",("+strings.Repeat(",?", width)[1:]+")", len(b)/width)[1:]
			// OR FAIL spares SQLite the means to undo a statement.
			statement, err := conn.Prepare("INSERT OR FAIL INTO " + database.Quote(table) + " VALUES " + rows)
			if err != nil {
				return err
			}
			statements[len(b)] = statement
		}
		if _, err := statements[len(b)].(driver.StmtExecContext).ExecContext(context.Background(), b); err != nil {
			return err
		}
		emptied <- b[:0]
	}
	return nil
}
