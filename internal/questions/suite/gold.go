package suite

import (
	"context"
	"fmt"
	"regexp"
	"strconv"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/database"
)

// Results are what the SQL of a case gives.
type Results struct {
	// Tables are all right. There are none if the question has no answer.
	Tables  [][][]any
	Ranking *answer.Ranking
	// Err is set if the SQL does not run.
	Err error
}

// RunGold runs the SQL of each case.
func (db *Database) RunGold(ctx context.Context) ([]Results, error) {
	file, err := database.OpenLenient(db.Plain)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	results := make([]Results, len(db.Cases))
	for i, c := range db.Cases {
		if c.SQL != "" {
			results[i] = runCase(ctx, file, &c)
		}
	}
	return results, ctx.Err()
}

func runCase(ctx context.Context, file *database.Lenient, c *Case) (r Results) {
	for _, statement := range append([]string{c.SQL}, c.Also...) {
		rows, err := file.Rows(ctx, statement)
		if err != nil {
			return Results{Err: fmt.Errorf("%s: the gold SQL does not run: %w", c.Place, err)}
		}
		r.Tables = append(r.Tables, rows)
	}
	r.Ranking = rankingOf(ctx, file, c.SQL)
	return r
}

var (
	sortedByOneKey = regexp.MustCompile(`(?is)^\s*(select .*?) (from .*) order by ([^,]*?)( asc| desc)?(?: limit (\d+))? ?;?\s*$`)
	setOperator    = regexp.MustCompile(`(?i)\b(union|intersect|except)\b`)
	columnNumber   = regexp.MustCompile(`^\d+$`)
)

// rankingOf runs a statement that ends in ORDER BY again, with its sort key and with no limit.
// It is nil for other statements, whose ties then count as they fall.
func rankingOf(ctx context.Context, file *database.Lenient, statement string) *answer.Ranking {
	parts := sortedByOneKey.FindStringSubmatch(statement)
	if parts == nil || setOperator.MatchString(statement) {
		return nil
	}
	outputs, from, key, direction := parts[1], parts[2], parts[3], parts[4]
	rows, err := file.Rows(ctx, fmt.Sprintf("%s, %s %s order by %[2]s%[4]s", outputs, key, from, direction))
	if err != nil {
		return nil
	}
	// In ORDER BY 2, the key is the second cell.
	if columnNumber.MatchString(key) {
		column, _ := strconv.Atoi(key)
		for _, row := range rows {
			row[len(row)-1] = row[column-1]
		}
	}
	limit, _ := strconv.Atoi(parts[5])
	return &answer.Ranking{Rows: rows, Limit: limit}
}
