package ingest

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/database"
)

const (
	batchCells   = 500 // about so many go into one INSERT
	batchesAhead = 8
)

// A batch is the cells of some rows.
type batch []any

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
		statement, cells := "", 0
		for b := range filled {
			if len(b) != cells {
				statement, cells = insertStatement(table, len(cleaners), len(b)), len(b)
			}
			if err := c.file.Exec(ctx, statement, b...); err != nil {
				return fmt.Errorf("cannot import table %q: %w", table, err)
			}
			emptied <- b[:0]
		}
		return nil
	})
	return group.Wait()
}

// insertStatement adds so many cells, in rows of that width. OR FAIL spares SQLite the means to undo it.
func insertStatement(table string, width, cells int) string {
	row := "(" + strings.Repeat(",?", width)[1:] + ")"
	return "INSERT OR FAIL INTO " + database.Quote(table) + " VALUES " + strings.Repeat(","+row, cells/width)[1:]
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
				b = append(b, k.value(r.values[i], r.at))
			} else {
				b = append(b, k.text(r.text[i], r.at))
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
