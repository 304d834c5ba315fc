package sqlgen_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"semparse/internal/questions/query"
	"semparse/internal/questions/query/querytest"
	"semparse/internal/questions/schema"
)

// branchingChain draws a condition on t that follows two links at each step. Where it ends at the type each, it picks that entity.
func branchingChain(r *rand.Rand, t, each *schema.Type, steps int) query.Condition {
	anyLink := func() *schema.Link { return t.Links[r.IntN(len(t.Links))] }
	switch {
	case t == each && (steps == 0 || r.IntN(6) == 0):
		return query.Compare{Left: query.Entity{}, Right: query.Each{}}
	case steps == 0 && each != nil && r.IntN(8) > 0:
		return query.Or{}
	case steps == 0:
		return query.Not{Condition: query.Linked{Link: anyLink()}}
	}
	var either query.Or
	for range 2 {
		l := anyLink()
		either = append(either, query.Linked{Link: l, Where: branchingChain(r, l.To, each, steps-1)})
	}
	if r.IntN(3) == 0 {
		return query.And{query.Linked{Link: anyLink()}, either}
	}
	return either
}

func TestChainsThatBranchGiveTheNaiveTable(t *testing.T) {
	inBoth(t, func(t *testing.T, create func(testing.TB, string) string) {
		const worlds, queries = 3, 40
		walks, filled := 0, 0
		for seed := range uint64(worlds) {
			world, r := must(querytest.NewWorld(seed, true)), rand.New(rand.NewPCG(seed, 2))
			s, types := open(t, world.Schema, create(t, world.Script)), world.Schema.EntityTypes()
			for i := range queries {
				outer, inner := types[r.IntN(len(types))], types[r.IntN(len(types))]
				q := &query.Query{From: inner, Where: branchingChain(r, inner, nil, 4), Select: []query.Expr{query.Entity{}}}
				if i%2 == 0 {
					q.Where = branchingChain(r, inner, outer, 2+r.IntN(2))
				}
				if i%3 == 0 {
					q.Where = query.Not{Condition: q.Where}
				}
				q = &query.Query{From: outer, Select: []query.Expr{query.Entity{}, query.Summary{Func: query.Count, Query: q}}}
				rows, err := s.run(t, q)
				if err == nil {
					err = world.Check(q, rows)
				}
				printed := must(s.Printed(q))
				if err != nil {
					t.Fatalf("query %d of world %d: %v\n%s", i, seed, err, printed)
				}
				walks += strings.Count(printed, "WITH RECURSIVE")
				if len(rows) > 0 && rows[0][1] != int64(0) {
					filled++
				}
			}
		}
		if min(walks, filled) < worlds*queries/2 {
			t.Errorf("only %d statements are recursive, and %d count anything", walks, filled)
		}
	})
}
