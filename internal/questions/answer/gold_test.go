package answer

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
)

func tableOf(t *testing.T, text string) (rows [][]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		name, gold, got string
		rules           Rules
		want            Verdict
	}{
		{"columns and rows in any order", `[["a",1],["b",2]]`, `[[2,"b"],[1,"a"]]`, Rules{}, Right},
		{"the same columns, paired otherwise", `[["a",1],["b",2]]`, `[["a",2],["b",1]]`, Rules{}, Wrong},
		{"a missing row", `[[1],[2]]`, `[[1]]`, Rules{}, Wrong},
		{"one column cannot serve twice", `[[1,1]]`, `[[1,2]]`, Rules{}, Wrong},
		{"repeats", `[[1],[1]]`, `[[1]]`, Rules{}, Right},
		{"repeats that count", `[[1],[1]]`, `[[1]]`, Rules{Repeats: true}, Wrong},
		{"an order that counts", `[[1],[2]]`, `[[2],[1]]`, Rules{Ordered: true}, Wrong},
		{"a further column", `[["a"]]`, `[[1,"a"]]`, Rules{}, Wrong},
		{"a further column that is allowed", `[["a"]]`, `[[1,"a"]]`, Rules{Wider: true}, Wider},
		{"blank rows", `[[null],["a"]]`, `[["a"],[""]]`, Rules{}, Right},
		{"nothing for nothing", `[]`, `[[null]]`, Rules{}, Right},
		{"something for nothing", `[]`, `[[0]]`, Rules{}, Wrong},
		{"nothing for something", `[[0]]`, `[]`, Rules{}, Wrong},
		{"spellings", `[["New  York","007",1,"2020-01-02 00:00:00",0]]`, `[["new york",7,true,"2020-01-02",-1e-9]]`, Rules{}, Right},
		{"times", `[["2020-01-02T03:04Z"]]`, `[["2020-01-02 03:04:00"]]`, Rules{}, Right},
		{"sums in another order", `[[13390.650000000001]]`, `[[13390.649999999998]]`, Rules{}, Right},
		{"whole numbers in full", `[[10000001]]`, `[[10000002]]`, Rules{}, Wrong},
	} {
		if got := NewGold([][][]any{tableOf(t, c.gold)}, nil, c.rules).Judge(tableOf(t, c.got)); got != c.want {
			t.Errorf("%s: verdict %d, want %d", c.name, got, c.want)
		}
	}
}

func TestTies(t *testing.T) {
	ranking := &Ranking{Rows: tableOf(t, `[["a",9],["b",7],["c",7],["d",7],["e",1]]`), Limit: 2}
	gold := NewGold([][][]any{tableOf(t, `[["a"],["b"]]`)}, ranking, Rules{Ordered: true})
	for got, want := range map[string]Verdict{
		`[["a"],["d"]]`:                   Right,
		`[["a"],["d"],["b"],["c"]]`:       Right,
		`[["a"],["b"],["c"]]`:             Wrong,
		`[["b"],["a"]]`:                   Wrong,
		`[["b"],["c"]]`:                   Wrong,
		`[["a"],["e"]]`:                   Wrong,
		`[["a"],["b"],["c"],["d"],["e"]]`: Wrong,
	} {
		if verdict := gold.Judge(tableOf(t, got)); verdict != want {
			t.Errorf("%s: verdict %d, want %d", got, verdict, want)
		}
	}
}

// Small tables of few values are where a search over columns can go wrong.
func TestJudgeAgreesWithEveryOrderOfColumns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() (table [][]any) {
		for range 1 + random.IntN(3) {
			table = append(table, []any{random.Int64N(2), random.Int64N(2), random.Int64N(2)})
		}
		return table
	}
	setOf := func(table [][]any, order []int) (set [8]bool) {
		for _, row := range table {
			set[4*row[order[0]].(int64)+2*row[order[1]].(int64)+row[order[2]].(int64)] = true
		}
		return set
	}
	orders := [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for range 3000 {
		gold, got := draw(), draw()
		want := slices.ContainsFunc(orders, func(order []int) bool { return setOf(got, order) == setOf(gold, orders[0]) })
		if isRight := NewGold([][][]any{gold}, nil, Rules{}).Judge(got) == Right; isRight != want {
			t.Fatalf("%v against %v: right is %v", got, gold, isRight)
		}
	}
}
