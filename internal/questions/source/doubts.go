package source

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// Doubt says why the table of a query may be wrong even if the query is right, or returns "".
// The causes are in the data: a field that domain.yaml doubts, a cell that cannot be read,
// and a row that may be a total.
func (s *Session) Doubt(ctx context.Context, q *query.Query) (string, error) {
	if err := s.Begin(ctx); err != nil {
		return "", err
	}
	defer s.End()
	for _, level := range withInnerQueries(q) {
		if doubt := s.doubtOfTotals(level); doubt != "" {
			return doubt, nil
		}
		uses := usesOf(level)
		for _, link := range uses.links {
			if doubt := declaredDoubt(link.Fields); doubt != "" {
				return doubt, nil
			}
		}
		for _, use := range uses.columns {
			if use.Doubt != "" {
				return fmt.Sprintf("%s: %s", use.Column, use.Doubt), nil
			}
			if doubt, err := s.doubtOfCells(ctx, level, use); doubt != "" || err != nil {
				return doubt, err
			}
		}
	}
	return "", nil
}

func declaredDoubt(fields []*schema.FieldSpec) string {
	for _, f := range fields {
		if f.Doubt != "" {
			return f.Name + ": " + f.Doubt
		}
	}
	return ""
}

// doubtOfTotals is that of a row which may be a total, unless the query names other rows: "the price of Tea".
func (s *Source) doubtOfTotals(q *query.Query) string {
	if q.From == nil || q.From.Value || q.From.Spec.NoTotals {
		return ""
	}
	for _, total := range s.PossibleTotals {
		if strings.EqualFold(total.Table, q.From.Table()) && !leavesOut(q.Where, total.Cells) {
			return fmt.Sprintf("%s; remove it or, if it is data, give %s the key no_totals: true in %s", total.Why, q.From.Name, schema.SpecFile)
		}
	}
	return ""
}

// leavesOut reports whether a condition asks for texts that a row of these cells does not have.
func leavesOut(where query.Condition, cells []string) bool {
	isInRow := func(value string) bool {
		return slices.ContainsFunc(cells, func(text string) bool {
			return text != "" && strings.Contains(strings.ToLower(value), strings.ToLower(text)) // a name may join two cells
		})
	}
	return slices.ContainsFunc(query.Conjuncts(where), func(c query.Condition) bool {
		oneOf, ok := c.(query.OneOf)
		return ok && !query.Is[query.Via](oneOf.Of) && !slices.ContainsFunc(oneOf.Values, isInRow)
	})
}
