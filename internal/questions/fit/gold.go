package fit

import (
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Database is a domain with questions whose answers are known.
type Database struct {
	Name      string
	Source    *source.Source
	Language  *text.Language
	Questions []*Question
}

// A Question is one of a suite, with its gold.
type Question struct {
	Suite, Text string
	// Answers are the tables that are right. A question that the tables cannot answer has none.
	Answers [][][]any
	// Ordered is set if the order of the rows counts, and Wider if the answer may have more columns.
	Ordered, Wider bool
	// The gold is SQL or a query.
	SQL   string
	Query *query.Query

	marks marks
}

// A verdict says how a table compares with the gold.
type verdict uint8

const (
	wrong verdict = iota
	wider         // right, with further columns
	right
)

// judge compares the table of a query with the gold.
func (g *Question) judge(q *query.Query, t *query.Table) verdict {
	if t == nil {
		return wrong
	}
	best := wrong
	for _, gold := range g.Answers {
		switch {
		case len(gold) == 0 || len(t.Rows) == 0 || len(gold[0]) == len(t.Rows[0]):
			if g.matches(q, t, gold) {
				return right
			}
		case g.Wider && len(gold[0]) < len(t.Rows[0]):
			if g.matches(q, narrowed(t, gold), gold) {
				best = wider
			}
		}
	}
	return best
}

// narrowed keeps, for each column of the gold, the first column of a table that has the gold's first value.
func narrowed(t *query.Table, gold [][]any) *query.Table {
	narrow := &query.Table{Rows: make([][]any, len(t.Rows)), Cut: t.Cut}
	for _, value := range gold[0] {
		for column := range t.Rows[0] {
			if slices.ContainsFunc(t.Rows, func(row []any) bool { return answer.Same([]any{row[column]}, []any{value}) }) {
				for i, row := range t.Rows {
					narrow.Rows[i] = append(narrow.Rows[i], row[column])
				}
				break
			}
		}
	}
	return narrow
}

func (g *Question) matches(q *query.Query, t *query.Table, gold [][]any) bool {
	got, want := items(t.Rows), items(gold)
	keepsTie := q.Limit > 0 && len(got) > len(want) && len(want) == q.Limit && g.marks["limit"]
	sortsAsGold := len(q.Order) > 0 && q.Order[0].Descending == g.marks["desc"] && g.hasColumnsOf(q.Order[0].By)
	switch {
	case t.Cut:
		// A long answer is judged by its marks, and by its first row.
		return len(got) > 0 && len(want) >= len(got) && g.marks.agreement(q) == len(marksOf(q)) && contains(want, got[:1])
	case keepsTie:
		return sortsAsGold && contains(got, want)
	case len(got) > 0 && len(want) > 0 && !contains(want, got[:1]) && !contains(want, got[len(got)-1:]), !answer.Same(got, want):
		return false
	case g.Ordered && len(want) > 1 && len(got) > 0:
		isInOrder := answer.Same(got[:1], want[:1]) && answer.Same(got[len(got)-1:], want[len(want)-1:])
		return sortsAsGold || isInOrder && len(q.Order) > 0
	}
	return true
}

func (g *Question) hasColumnsOf(e query.Expr) bool {
	m := marks{}
	query.Any(e, m.addPart)
	for mark := range m {
		if !g.marks[mark] {
			return false
		}
	}
	return true
}

func items(rows [][]any) []any {
	list := make([]any, len(rows))
	for i, row := range rows {
		list[i] = row
	}
	return list
}

// contains reports whether each of some rows is among others.
func contains(all, some []any) bool {
	const longest = 50 // past this, it is quicker to compare the wholes
	if len(all) > longest {
		return answer.Same(all, slices.Concat(all, some))
	}
	return !slices.ContainsFunc(some, func(row any) bool {
		return !slices.ContainsFunc(all, func(other any) bool { return answer.Same([]any{row}, []any{other}) })
	})
}
