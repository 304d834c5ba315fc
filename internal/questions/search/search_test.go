package search

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/graph"
	"semparse/internal/questions/graph/graphtest"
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
	slices.SortFunc(trees, func(a, b graph.Tree) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), len(a.Arcs)-len(b.Arcs), cmp.Compare(a.Root, b.Root), slices.Compare(a.Arcs, b.Arcs))
	})
	return trees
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
