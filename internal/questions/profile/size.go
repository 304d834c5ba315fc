package profile

import (
	"context"
	"slices"
	"sort"

	"semparse/internal/questions/database"
)

// A table is sampled past some number of rows, from leastRows to mostRows. That is
// chosen so that about sampledCells are read in all.
const (
	leastRows, mostRows = 5_000, 50_000
	sampledCells        = 2_000_000
)

// A countedTable is a table with the number of its rows.
type countedTable struct {
	*database.Table
	rows int
}

// countTables counts the rows of each table that the schema reads.
func (r *reader) countTables(ctx context.Context) (tables []countedTable, err error) {
	for _, t := range r.schema.EntityTypes() {
		for _, name := range tablesOf(t) {
			table := r.catalogue.Table(name)
			isCounted := slices.ContainsFunc(tables, func(old countedTable) bool { return old.Table == table })
			// If there is no such table, the generator says where domain.yaml names it.
			if table == nil || isCounted {
				continue
			}
			rows, err := r.snapshot.Count(ctx, table)
			if err != nil {
				return nil, err
			}
			tables = append(tables, countedTable{table, rows})
		}
	}
	return tables, nil
}

// sampleSize is the most rows that are read of any one table. Small tables leave their share of the cells to the large ones.
func sampleSize(tables []countedTable) int {
	cellsRead := func(size int) (cells int) {
		for _, t := range tables {
			cells += min(t.rows, size) * len(t.Columns)
		}
		return cells
	}
	return leastRows + sort.Search(mostRows-leastRows, func(more int) bool { return cellsRead(leastRows+more+1) > sampledCells })
}
