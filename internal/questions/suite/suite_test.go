package suite

import (
	"math"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/testenv"
)

func TestKindAndOrderComeFromTheKeywords(t *testing.T) {
	for _, c := range []struct {
		sql, kind string
		isOrdered bool
	}{
		{`SELECT name FROM t`, "columns", false},
		{`SELECT name FROM t WHERE club = "Union order by"`, "filter", false},
		{`SELECT Count (*) FROM t WHERE a = 1`, "aggregate", false},
		{"SELECT a FROM t ORDER\n BY count(b)", "sort", true},
		{`SELECT a FROM t GROUP BY a ORDER BY count(*) LIMIT 1`, "top group", true},
		{`SELECT a FROM t WHERE b = (SELECT b FROM t ORDER BY max(c) LIMIT 1)`, "subquery", false},
		{`SELECT a FROM t EXCEPT SELECT a FROM u`, "sets", false},
	} {
		if kind, isOrdered := KindOf(c.sql), strings.Contains(outermost(c.sql), "order by"); kind != c.kind || isOrdered != c.isOrdered {
			t.Errorf("%s: %s, ordered %v", c.sql, kind, isOrdered)
		}
	}
}

func TestGoldShowsItsTies(t *testing.T) {
	path := testenv.SQLite(t, `CREATE TABLE t (name, score, day DATE);
		INSERT INTO t VALUES ('a', 9, '2020-01-02'), ('b', 9, '2020-01-03'), ('c', 1, '2020-01-04')`)
	for _, c := range []struct {
		sql          string
		right, wrong []any
	}{
		{`SELECT name FROM t ORDER BY score DESC LIMIT 1`, []any{"b"}, []any{"c"}},
		{`select name, score from t order by 2 desc limit 1;`, []any{"b", 9.0}, []any{"c", 1.0}},
		{`SELECT day FROM t WHERE name = "c"`, []any{"2020-01-04"}, []any{"2020-01-03"}},
	} {
		results, err := (&Database{Plain: path, Cases: []Case{{SQL: c.sql}}}).RunGold(t.Context())
		if err != nil || results[0].Err != nil {
			t.Fatal(err, results)
		}
		gold := answer.NewGold(results[0].Tables, results[0].Ranking, answer.Rules{Ordered: true})
		if gold.Judge([][]any{c.right}) != answer.Right || gold.Judge([][]any{c.wrong}) != answer.Wrong {
			t.Errorf("%s: want %v right and %v wrong, by %+v", c.sql, c.right, c.wrong, results[0])
		}
	}
}

func TestScores(t *testing.T) {
	got := ScoresOf([]Mark{
		{Answered: true, Sure: true, Confidence: 1, Right: true, Oracle: true},
		{Answered: true, Sure: true, Confidence: 0.9, Oracle: true},
		{Answered: true, Confidence: 0.3, MayDoubt: true},
		{},
	})
	gap := got.Gap
	if got.Gap = 0; got != (Scores{N: 4, Accuracy: 0.5, Oracle: 0.75, Sure: 0.5, Precision: 0.5}) || math.Abs(gap-(0.9+0.3)/3) > 1e-9 {
		t.Errorf("%+v, with a gap of %v", got, gap)
	}
}

func TestSpiderIsSplitByDatabase(t *testing.T) {
	sets := testenv.Store(t)
	tables := map[string][]string{}
	for name, want := range map[string][2]int{"spider": {1404, 25}, "spider-syn": {1404, 25}, "spider-tune": {5223, 109}, "spider-syn-tune": {5223, 109}} {
		cases, err := SpiderCases(t.Context(), name, sets)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			if !slices.Contains(tables[name], c.Tables) {
				tables[name] = append(tables[name], c.Tables)
			}
		}
		if got := [2]int{len(cases), len(tables[name])}; got != want {
			t.Errorf("%s has %v questions and databases, want %v", name, got, want)
		}
	}
	for _, name := range tables["spider"] {
		if slices.Contains(tables["spider-tune"], name) {
			t.Errorf("%s is for tuning and for checking", name)
		}
	}
}
