package graph_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/graph/graphtest"
)

// example has a function, a noun, two names that share a token, a list and a second function.
func example() *graph.Graph {
	return &graph.Graph{
		Nodes: []graph.Node{
			{Tokens: 1, Score: 1, Root: 0.5, Slots: []graph.Slot{graph.One}},
			{Tokens: 2, Score: 2, Slots: []graph.Slot{graph.Optional}},
			{Tokens: 4, Score: 4, Root: graph.Never},
			{Tokens: 4 | 8, Score: 8},
			{Tokens: 16, Slots: []graph.Slot{graph.Many}},
			{Tokens: 32, Slots: []graph.Slot{graph.One}},
		},
		Arcs: []graph.Arc{
			0: {From: 0, To: 1, Score: 0.25},
			1: {From: 1, To: 2},
			2: {From: 1, To: 4},
			3: {From: 4, To: 2},
			4: {From: 4, To: 3},
			5: {From: 4, To: 1},
			6: {From: 0, To: 5},
			7: {From: 5, To: 0},
			8: {From: 0, To: 2, Score: graph.Never},
		},
	}
}

func tree(root int32, arcs ...int32) graph.Tree { return graph.Tree{Root: root, Arcs: arcs} }

func says(err error, want string) bool {
	return err == nil && want == "" || err != nil && want != "" && strings.Contains(err.Error(), want)
}

func TestValidate(t *testing.T) {
	for _, test := range []struct {
		tree graph.Tree
		want string
	}{
		{tree(0, 1, 0), ""},
		{tree(1), ""},
		{tree(4), ""},
		{tree(4, 3, 5), ""},
		{tree(9), "not a node"},
		{tree(2), "may not be the root"},
		{tree(0, 99), "arc 99"},
		{tree(0, 8), "arc 8"},
		{tree(0), "has 0 arcs"},
		{tree(0, 0, 6), "has 2 arcs"},
		{tree(1, 1, 2), "has 2 arcs"},
		{tree(4, 3, 4), "token again"},
		{tree(4, 3, 3), "token again"},
		{tree(0, 6, 7), "token again"},
		{tree(1, 6, 7), "not connected"},
	} {
		if err := example().Validate(test.tree); !says(err, test.want) {
			t.Errorf("%v: got %v, want %q", test.tree, err, test.want)
		}
	}
}

func TestCheck(t *testing.T) {
	for want, spoil := range map[string]func(g *graph.Graph){
		"":                   func(g *graph.Graph) { g.Arcs[0].Score = math.Inf(-1) },
		"no token":           func(g *graph.Graph) { g.Nodes[1].Tokens = 0 },
		"node 1 has a score": func(g *graph.Graph) { g.Nodes[1].Root = math.Inf(1) },
		"unknown kind":       func(g *graph.Graph) { g.Nodes[1].Slots[0] = 3 },
		"joins nodes":        func(g *graph.Graph) { g.Arcs[1].To = -1 },
		"lacks":              func(g *graph.Graph) { g.Arcs[1].Slot = 1 },
		"arc 1 has a score":  func(g *graph.Graph) { g.Arcs[1].Score = math.NaN() },
	} {
		g := example()
		spoil(g)
		if err := g.Check(); !says(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestScoreAndHamming(t *testing.T) {
	g := example()
	if got := g.Score(tree(0, 0, 1)); got != 7.75 {
		t.Errorf("score %v, want 7.75", got)
	}
	// The trees share nodes 1 and 2. Nodes 0 and 4 and all four arcs differ.
	if got := graph.Hamming(g, tree(0, 0, 1), tree(4, 3, 5)); got != 6 {
		t.Errorf("distance %v, want 6", got)
	}
}

func TestAddHammingAddsTheDistanceToEveryTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := graphtest.Small().Draw(t, "graph")
		trees := graphtest.All(g)
		if len(trees) == 0 {
			return
		}
		gold := rapid.SampledFrom(trees).Draw(t, "gold")
		augmented := &graph.Graph{Nodes: slices.Clone(g.Nodes), Arcs: slices.Clone(g.Arcs)}
		constant := graph.AddHamming(augmented, gold)
		for _, other := range trees {
			if got, want := augmented.Score(other)+constant, other.Score+graph.Hamming(g, gold, other); math.Abs(got-want) > 1e-9 {
				t.Fatalf("%v scores %v, want %v", other, got, want)
			}
		}
		if got := len(graphtest.All(augmented)); got != len(trees) {
			t.Fatalf("%d trees became %d", len(trees), got)
		}
	})
}
