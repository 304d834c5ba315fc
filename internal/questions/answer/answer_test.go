package answer_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/query"
)

func TestSame(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{`["Ada", "ben", "Ada"]`, `["BEN ", "ada"]`, true},
		{`["Ada"]`, `["Ada", "Ben"]`, false},
		{`[]`, `[null]`, true},
		{`[]`, `[0]`, false},
		{`[0.3, 17]`, `[0.30000001, "17"]`, true},
		{`[1000000]`, `[1000001]`, false},
		{`["austin"]`, `["austin, tx"]`, true},
		{`["salem, or"]`, `["salem, ma"]`, false},
		{`["Fox, Eve"]`, `["Fox, Eve, Oslo"]`, true},
		{`[true]`, `["Yes"]`, true},
		{`[true]`, `[false]`, false},
		{`["nan"]`, `["NaN"]`, true},
		{`[["a"], ["b"]]`, `["b", "a"]`, true},
		{`[["a", 1], ["b", null]]`, `[[null, "B"], [1, "A"]]`, true},
		{`[["a", 1], ["b", 2]]`, `[["a", 2], ["b", 1]]`, false},
		{`[["a", 1], ["b", 2]]`, `[["a", 1], [2, "b"]]`, false},
		{`[["a", 1]]`, `["a", 1]`, false},
	} {
		var a, b []any
		if json.Unmarshal([]byte(c.a), &a) != nil || json.Unmarshal([]byte(c.b), &b) != nil {
			t.Fatal(c)
		}
		if answer.Same(a, b) != c.want || answer.Same(b, a) != c.want {
			t.Errorf("%s against %s: want %v", c.a, c.b, c.want)
		}
	}
}

// TestSameAgainstEveryOrder compares Same with a trial of all six orders of three columns.
func TestSameAgainstEveryOrder(t *testing.T) {
	cell := rapid.SampledFrom([]any{"x", 1.5, int64(2)})
	table := rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 1, 3)
	orders := [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	reordered := func(rows [][]any, order []int) (list []any) {
		for _, row := range rows {
			list = append(list, []any{row[order[0]], row[order[1]], row[order[2]]})
		}
		return list
	}
	set := func(rows []any) (texts []string) {
		for _, row := range rows {
			texts = append(texts, answer.Format(row))
		}
		slices.Sort(texts)
		return slices.Compact(texts)
	}
	rapid.Check(t, func(t *rapid.T) {
		rows := table.Draw(t, "rows")
		other := reordered(rows, rapid.SampledFrom(orders).Draw(t, "order"))
		other[0].([]any)[0] = cell.Draw(t, "change")
		want := slices.ContainsFunc(orders, func(order []int) bool { return slices.Equal(set(reordered(rows, order)), set(other)) })
		if got := answer.Same(reordered(rows, orders[0]), other); got != want {
			t.Fatalf("%v against %v: got %v", rows, other, got)
		}
	})
}

func TestLine(t *testing.T) {
	table := &query.Table{Rows: [][]any{{"a & b", 1e6}, {"c", nil}}}
	for columns, want := range map[int]string{1: "a & b; c", 2: `[["a & b",1000000],["c",null]]`} {
		if got := answer.Line(answer.Of(table, columns)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
