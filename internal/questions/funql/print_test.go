package funql_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/database"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/query/querytest"
	"semparse/internal/testenv"
)

func openWorld(t testing.TB, seed uint64) (*querytest.World, *database.DB, *profile.Profile) {
	world := must(querytest.NewWorld(seed, false))
	db := must(database.Connect(t.Context(), testenv.SQLite(t, world.Script)))
	t.Cleanup(db.Close)
	return world, db, must(profile.Open(t.Context(), world.Schema, db, ""))
}

// The naive evaluator runs both queries, so this also checks what Compile makes of plain FunQL.
func TestEveryQueryIsReadBackFromItsForm(t *testing.T) {
	operators := map[string]int{}
	for seed := range uint64(10) {
		world, _, names := openWorld(t, seed)
		r := rand.New(rand.NewPCG(seed, 2))
		for i := range 600 {
			q := world.Query(r, i%4 > 0)
			text := funql.Print(world.Schema, q).String()
			f := must(funql.Parse(text))
			back, _, err := funql.Compile(world.Schema, f, names)
			if err != nil {
				t.Errorf("query %d of world %d: %v\n%s", i, seed, err, text)
				continue
			}
			if isPlain := !strings.Contains(text, "@table("); isPlain { // the domain has a symbol called table
				q = withoutBlanks(q)
				back = withoutBlanks(back)
				for _, part := range f.Parts() {
					operators[part.Head]++
				}
			}
			rows := world.Rows(back)
			if back.Limit > 0 && len(back.Order) == 0 {
				rows = rows[:min(back.Limit, len(rows))]
			}
			if err := world.Check(q, rows); err != nil || strings.Contains(text, "\n") {
				t.Errorf("query %d of world %d: %v\n%s", i, seed, err, text)
			}
		}
	}
	const plain = `count sum average max min intersection union exclude not largest_one smallest_one most fewest largest_by smallest_by
		having top nth greater less at_least at_most between date largest`
	if missing := slices.DeleteFunc(strings.Fields(plain), func(op string) bool { return operators[op] > 0 }); len(missing) > 0 {
		t.Errorf("no plain form has %q", missing)
	}
}

func withoutBlanks(q *query.Query) *query.Query {
	filled := *q
	filled.DropBlanks = true
	return &filled
}
