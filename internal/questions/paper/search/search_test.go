package search

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/graph/graphtest"
)

// preorder lists the arcs of t below a node, as the package comment lays down.
func preorder(g *graph.Graph, t graph.Tree, node int32) []int32 {
	children := slices.DeleteFunc(slices.Clone(t.Arcs), func(i int32) bool { return g.Arcs[i].From != node })
	start := func(i int32) int { return bits.TrailingZeros64(g.Nodes[g.Arcs[i].To].Tokens) }
	slices.SortFunc(children, func(a, b int32) int {
		return cmp.Or(cmp.Compare(g.Arcs[a].Slot, g.Arcs[b].Slot), start(a)-start(b))
	})
	var arcs []int32
	for _, i := range children {
		arcs = append(append(arcs, i), preorder(g, t, g.Arcs[i].To)...)
	}
	return arcs
}

// ranked returns every tree of g in the canonical order.
func ranked(g *graph.Graph) []graph.Tree {
	trees := graphtest.All(g)
	for i, t := range trees {
		trees[i].Arcs = preorder(g, t, t.Root)
	}
	slices.SortFunc(trees, canonical(g))
	return trees
}

// canonical compares trees whose arcs are in preorder.
func canonical(g *graph.Graph) func(a, b graph.Tree) int {
	// rank orders the arcs that could follow some others: the deepest node's first.
	rank := func(before []int32, i int32) []int {
		arc, start := g.Arcs[i], 0
		if g.Nodes[arc.From].Slots[arc.Slot] == graph.Many {
			start = bits.TrailingZeros64(g.Nodes[arc.To].Tokens)
		}
		parent := slices.IndexFunc(before, func(k int32) bool { return g.Arcs[k].To == arc.From })
		return []int{-parent, int(arc.Slot), start, int(i)}
	}
	return func(a, b graph.Tree) int {
		if math.Abs(a.Score-b.Score) > 1e-12 {
			return cmp.Compare(b.Score, a.Score)
		}
		order := cmp.Or(len(a.Arcs)-len(b.Arcs), cmp.Compare(a.Root, b.Root))
		for k := 0; order == 0 && k < len(a.Arcs); k++ {
			order = slices.Compare(rank(a.Arcs[:k], a.Arcs[k]), rank(a.Arcs[:k], b.Arcs[k]))
		}
		return order
	}
}

func same(got, want graph.Tree) bool {
	return got.Proven && got.Root == want.Root && slices.Equal(got.Arcs, want.Arcs) && math.Abs(got.Score-want.Score) < 1e-9
}

func checkBest(t *rapid.T, got graph.Tree, err error, want []graph.Tree) {
	t.Helper()
	if len(want) == 0 {
		if !errors.Is(err, graph.ErrNoTree) {
			t.Fatalf("got %v, %v; want no tree", got, err)
		}
	} else if err != nil || !same(got, want[0]) {
		t.Fatalf("got %v, %v; want %v", got, err, want[0])
	}
}

// forSmallGraphs checks a property on many graphs, all with one Searcher, so
// that anything left over from an earlier call shows.
func forSmallGraphs(t *testing.T, check func(t *rapid.T, s *Searcher, g *graph.Graph, all []graph.Tree)) {
	s := New()
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			g := graphtest.Small().Draw(t, "graph")
			s.alwaysBalance = rapid.Bool().Draw(t, "balance")
			check(t, s, g, ranked(g))
		}
	})
}

func TestBestEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(t *rapid.T, s *Searcher, g *graph.Graph, all []graph.Tree) {
		got, err := s.Best(g)
		checkBest(t, got, err, all)
	})
}

func TestKBestEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(t *rapid.T, s *Searcher, g *graph.Graph, all []graph.Tree) {
		k := rapid.SampledFrom([]int{1, 2, 5, 20, math.MaxInt}).Draw(t, "k")
		within := rapid.SampledFrom([]float64{0, 0.5, 2, math.Inf(1)}).Draw(t, "within")
		var want []graph.Tree
		for _, tree := range all {
			if len(want) < k && tree.Score >= all[0].Score-within {
				want = append(want, tree)
			}
		}
		got, err := s.KBest(g, k, within)
		if !slices.EqualFunc(got, want, same) || errors.Is(err, graph.ErrNoTree) != (len(want) == 0) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestBestWhereEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(t *rapid.T, s *Searcher, g *graph.Graph, all []graph.Tree) {
		rarity := rapid.Int32Range(2, 30).Draw(t, "rarity")
		accept := func(tree graph.Tree) bool {
			sum := tree.Root
			for _, i := range tree.Arcs {
				sum += i
			}
			return sum%rarity == 1
		}
		got, err := s.BestWhere(g, accept)
		checkBest(t, got, err, slices.DeleteFunc(all, func(tree graph.Tree) bool { return !accept(tree) }))
	})
}

func TestLossAugmentedEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(t *rapid.T, s *Searcher, g *graph.Graph, all []graph.Tree) {
		if len(all) == 0 {
			return
		}
		gold, want := rapid.SampledFrom(all).Draw(t, "gold"), math.Inf(-1)
		for _, tree := range all {
			want = max(want, tree.Score+graph.Hamming(g, gold, tree))
		}
		constant := graph.AddHamming(g, gold)
		if got, err := s.Best(g); err != nil || g.Validate(got) != nil || math.Abs(got.Score+constant-want) > 1e-6 {
			t.Fatalf("got %v + %v, %v; want %v", got, constant, err, want)
		}
	})
}

// Graphs of this size go through every stage, and fill the memo.
func TestKBestEqualsTheHeadOfTheWholeList(t *testing.T) {
	s := New()
	for seed := range 60 {
		g := graphtest.Question(uint64(seed), 7, 3, seed%2 == 0)
		for i := 0; seed%3 == 0 && i < len(g.Arcs); i++ {
			g.Arcs[i].Score = 0 // ties
		}
		var all []graph.Tree
		s.Budget = math.MaxInt
		_, err := s.BestWhere(g, func(tree graph.Tree) bool {
			tree.Arcs = slices.Clone(tree.Arcs)
			all = append(all, tree)
			return false
		})
		if !errors.Is(err, graph.ErrNoTree) {
			t.Fatal(err)
		}
		slices.SortFunc(all, canonical(g))
		all = slices.CompactFunc(all, func(a, b graph.Tree) bool { return canonical(g)(a, b) == 0 })
		got, _ := s.KBest(g, 20, math.Inf(1))
		if want := all[:min(len(all), 20)]; !slices.EqualFunc(got, want, same) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestHugeScoresKeepTheBestTree(t *testing.T) {
	s := New()
	for seed := range 20 {
		g := graphtest.Question(uint64(seed), 10, 6, true)
		want, _ := s.Best(g)
		const factor = graph.MaxScore / 4
		for i := range g.Nodes {
			g.Nodes[i].Score *= factor
		}
		for i := range g.Arcs {
			g.Arcs[i].Score *= factor
		}
		if got, err := s.Best(g); err != nil || !got.Proven || math.Abs(got.Score/factor-want.Score) > 1e-6 {
			t.Errorf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}

func TestPastTheBudgetTheTreeIsValidButNotProven(t *testing.T) {
	for seed := range 4 {
		g := graphtest.Question(uint64(seed), graph.MaxTokens, 6, seed%2 == 0)
		s := Searcher{Budget: 200_000}
		trees, err := s.KBest(g, 5, 1)
		if err != nil || trees[0].Proven || g.Validate(trees[0]) != nil {
			t.Fatalf("got %v, %v", trees, err)
		}
		if s.steps > s.Budget*11/10 {
			t.Errorf("took %d steps", s.steps)
		}
	}
	s := Searcher{Budget: 1}
	if _, err := s.BestWhere(graphtest.Question(0, 8, 6, true), func(graph.Tree) bool { return false }); !errors.Is(err, ErrBudget) {
		t.Errorf("got %v", err)
	}
}

// clique has a node on each token, and an arc from each to each.
func clique(kind graph.Slot) *graph.Graph {
	g := new(graph.Graph)
	for from := range int32(graph.MaxTokens) {
		g.Nodes = append(g.Nodes, graph.Node{Tokens: 1 << from, Score: 1, Slots: []graph.Slot{kind}})
		for to := range int32(graph.MaxTokens) {
			g.Arcs = append(g.Arcs, graph.Arc{From: from, To: to})
		}
	}
	return g
}

// Training starts from weights of zero, under which nearly all trees tie.
func TestTiesAreNotEnumerated(t *testing.T) {
	for _, kind := range []graph.Slot{graph.Optional, graph.Many} {
		if got, err := New().Best(clique(kind)); err != nil || !got.Proven || got.Score != graph.MaxTokens {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestGraphsWithoutATree(t *testing.T) {
	for _, g := range []*graph.Graph{{}, clique(graph.One)} {
		if _, err := New().Best(g); !errors.Is(err, graph.ErrNoTree) {
			t.Errorf("got %v", err)
		}
	}
	if _, err := New().Best(&graph.Graph{Nodes: []graph.Node{{}}}); err == nil || errors.Is(err, graph.ErrNoTree) {
		t.Errorf("a malformed graph gives %v", err)
	}
}

func TestOnlyResultsAreAllocated(t *testing.T) {
	s, g := New(), graphtest.Question(1, 10, 6, true)
	if n := testing.AllocsPerRun(5, func() { _, _ = s.Best(g) }); n > 1 {
		t.Errorf("Best allocates %v times", n)
	}
	if n := testing.AllocsPerRun(5, func() { _, _ = s.KBest(g, 12, 3) }); n > 2 {
		t.Errorf("KBest allocates %v times", n)
	}
}

// BenchmarkLength shows how time grows with the question, up to the budget.
func BenchmarkLength(b *testing.B) {
	for _, tokens := range []int{4, 8, 12, 16, 24, graph.MaxTokens} {
		b.Run(fmt.Sprintf("tokens=%d", tokens), func(b *testing.B) {
			var graphs []*graph.Graph
			for seed := range 10 {
				graphs = append(graphs, graphtest.Question(uint64(seed), tokens, 6, seed%2 == 0))
			}
			s, proven := New(), 0
			for b.Loop() {
				for _, g := range graphs {
					if tree, err := s.Best(g); tree.Proven || errors.Is(err, graph.ErrNoTree) {
						proven++
					}
				}
			}
			calls := float64(b.N * len(graphs))
			b.ReportMetric(float64(b.Elapsed())/calls, "ns/op")
			b.ReportMetric(float64(proven)/calls, "proven")
		})
	}
}
