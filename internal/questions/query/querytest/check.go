package querytest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
)

// Check returns an error unless some rows are a right table for a query. Rows
// that tie may come in any order, and a Limit with no Order may keep any.
func (w *World) Check(q *query.Query, rows [][]any) error {
	results := w.evaluate(q, nil, true)
	var got, want []string
	for _, row := range rows {
		got = append(got, spell(row))
	}
	for _, r := range results {
		want = append(want, spell(r.cells))
	}
	if q.Limit > 0 && len(q.Order) == 0 {
		if len(got) == min(q.Limit, len(want)) && !slices.ContainsFunc(got, func(row string) bool { return !slices.Contains(want, row) }) {
			return nil
		}
		return fmt.Errorf("got %q, want %d of %q", got, q.Limit, want)
	}
	for start, end := 0, 1; len(got) == len(want) && end <= len(want); end++ {
		if end == len(want) || len(q.Union) == 0 && !slices.Equal(results[start].keys, results[end].keys) {
			slices.Sort(got[start:end])
			slices.Sort(want[start:end])
			start = end
		}
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("got %q, want %q", got, want)
	}
	return nil
}

// Rows is the table of a query, with the cells of package query.
func (w *World) Rows(q *query.Query) (rows [][]any) {
	for _, r := range w.evaluate(q, nil, true) {
		rows = append(rows, r.cells)
	}
	return rows
}

// spell writes a row, with nine digits of each number and no time of midnight.
func spell(row []any) string {
	texts := make([]string, len(row))
	for i, cell := range row {
		texts[i] = strings.TrimSuffix(database.Spell(cell), " 00:00:00")
		if x, err := strconv.ParseFloat(texts[i], 64); err == nil {
			texts[i] = strconv.FormatFloat(x+0, 'g', 9, 64)
		}
	}
	return strings.Join(texts, "|")
}
