package parser

import (
	"slices"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
)

// size names the size of a table in features. A table of one blank or one zero is a kind of its own.
func size(t *query.Table) string {
	isNothing := func(cell any) bool { return cell == nil || cell == int64(0) || cell == 0.0 }
	switch n := len(t.Rows); {
	case n == 0:
		return "empty"
	case n == 1 && !slices.ContainsFunc(t.Rows[0], func(cell any) bool { return cell != nil }):
		return "blank"
	case n == 1 && len(t.Rows[0]) == 1 && isNothing(t.Rows[0][0]):
		return "zero"
	case n == 1:
		return "one row"
	case n <= 3:
		return "few rows"
	case n <= 30:
		return "some rows"
	}
	return "many rows"
}

// describeResult adds the features of a reading's table, which is a second view of the question.
func (w *Worker) describeResult(r *Reading, s *link.Sentence) {
	v, q, t := &r.Result, r.Query, r.Table
	rows := size(t)
	v.Add("result", rows)
	v.Add("result", rows, "opens with", s.Words[0].Class.Name())
	v.AddIf(len(q.Group) > 0 && q.Limit == 0, "result", rows, "of groups")
	v.AddIf(q.Within > 0, "result", rows, "of the best in each group")
	v.AddIf(q.Within == 0 && q.Limit == 1, "result", rows, "of a superlative")
	v.AddIf(q.Within == 0 && q.Limit > 1 && len(t.Rows) != q.Limit, "result", "not the number asked for")
	if i := slices.IndexFunc(r.Phrases, func(p *grammar.Phrase) bool { return p.Role == grammar.Show }); i >= 0 && !r.Phrases[i].Aggregated {
		number := "singular"
		if s.Words[r.Phrases[i].Head].Plural {
			number = "plural"
		}
		v.Add("result", rows, "of a", number)
	}
	for _, p := range r.Phrases {
		if p.Role == grammar.Not || p.Role == grammar.Threshold || p.Role == grammar.Filter {
			v.Add("result", rows, "with", p.Construction)
		}
	}
	if q.From != nil && (q.Where != nil || q.Having != nil) {
		all := w.Parser.Source.Profile.Rows(q.From)
		keepsAll := len(t.Rows) == all || rows == "one row" && t.Rows[0][0] == int64(all)
		v.AddIf(keepsAll, "result", "every row passes")
	}
	v.AddIf(len(q.Group) > 0 && len(t.Rows) == w.Parser.Source.Profile.Rows(q.From), "result", "a group for each row")
	for column := 0; len(t.Rows) > 1 && column < len(t.Rows[0]); column++ {
		top := t.Rows[0][column]
		if !slices.ContainsFunc(t.Rows, func(row []any) bool { return row[column] != top }) {
			v.AddIf(top == nil, "result", "a blank column")
			v.AddIf(top == int64(1), "result", "a column of ones")
			v.Add("result", "a constant column")
		}
	}
}
