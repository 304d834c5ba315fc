// Package graphtest makes graphs for the solvers' tests, and solves small ones
// by brute force.
package graphtest

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"semparse/internal/questions/paper/graph"
)

// Small generates graphs that All can solve, with every kind of slot, spans
// that overlap, parallel arcs, forbidden choices and, in half of them, ties.
func Small() *rapid.Generator[*graph.Graph] {
	return rapid.Custom(func(t *rapid.T) *graph.Graph {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		tokens, ties, bias := 1+r.IntN(7), r.IntN(2) == 0, float64(r.IntN(3))/2
		score := func() float64 {
			switch {
			case r.IntN(30) == 0:
				return graph.Never
			case ties:
				return float64(r.IntN(3)-1)/2 + bias
			}
			return r.NormFloat64() + bias
		}
		positions := r.Perm(graph.MaxTokens)[:tokens]
		g := &graph.Graph{Nodes: make([]graph.Node, 1+r.IntN(9))}
		for n := range g.Nodes {
			node := graph.Node{Tokens: 1 << positions[n%tokens], Score: score(), Root: score()}
			if r.IntN(5) == 0 {
				node.Tokens |= 1 << positions[r.IntN(tokens)]
			}
			if r.IntN(4) == 0 {
				node.Root = graph.Never
			}
			for range r.IntN(3) {
				node.Slots = append(node.Slots, graph.Slot(r.IntN(3)))
			}
			g.Nodes[n] = node
		}
		for range r.IntN(5 * len(g.Nodes)) {
			from, to := r.IntN(len(g.Nodes)), r.IntN(len(g.Nodes))
			if slots := len(g.Nodes[from].Slots); slots > 0 {
				g.Arcs = append(g.Arcs, graph.Arc{From: int32(from), To: int32(to), Slot: uint8(r.IntN(slots)), Score: score()})
			}
		}
		return g
	})
}

// All returns every tree of g, best first, each with its arcs in increasing
// order. It gives each node every parent in turn, or none, and asks Validate.
func All(g *graph.Graph) []graph.Tree {
	var trees []graph.Tree
	var t graph.Tree
	var choose func(n int32, used uint64)
	choose = func(n int32, used uint64) {
		if int(n) == len(g.Nodes) {
			if g.Validate(t) == nil {
				trees = append(trees, graph.Tree{Root: t.Root, Arcs: slices.Sorted(slices.Values(t.Arcs)), Score: g.Score(t)})
			}
			return
		}
		choose(n+1, used)
		if used&g.Nodes[n].Tokens != 0 {
			return
		}
		for i, a := range g.Arcs {
			if a.To == n {
				t.Arcs = append(t.Arcs, int32(i))
				choose(n+1, used|g.Nodes[n].Tokens)
				t.Arcs = t.Arcs[:len(t.Arcs)-1]
			}
		}
	}
	for root, node := range g.Nodes {
		t.Root = int32(root)
		choose(0, node.Tokens)
	}
	slices.SortStableFunc(trees, func(a, b graph.Tree) int { return cmp.Compare(b.Score, a.Score) })
	return trees
}

// Question returns a graph shaped like that of a question: each token has up to
// so many typed candidates, most tokens earn something when used, and arcs cost
// by distance. Nouns take any number of arguments if many is set, else one.
func Question(seed uint64, tokens, candidates int, many bool) *graph.Graph {
	const types = 4
	r := rand.New(rand.NewPCG(seed, 0))
	noun := []graph.Slot{graph.Optional}
	if many {
		noun = []graph.Slot{graph.Many}
	}
	shapes := [][]graph.Slot{nil, noun, noun, {graph.One}, {graph.One}, {graph.One}, {graph.One}, {graph.One, graph.One}}
	type typed struct{ token, takes, gives int }
	var nodes []typed
	g := new(graph.Graph)
	for token := range tokens {
		shape, worth := r.IntN(len(shapes)), r.Float64()
		for range 1 + r.IntN(candidates) {
			n := typed{token, r.IntN(types), r.IntN(types)}
			if slots := shapes[shape]; len(slots) != 1 || slots[0] != graph.One {
				n.takes = n.gives
			}
			nodes = append(nodes, n)
			g.Nodes = append(g.Nodes, graph.Node{Tokens: 1 << token, Score: worth + r.NormFloat64()/4, Slots: shapes[shape]})
		}
	}
	for from, head := range nodes {
		for slot := range g.Nodes[from].Slots {
			for to, arg := range nodes {
				if head.takes == arg.gives && head.token != arg.token {
					distance := max(arg.token-head.token, 2*(head.token-arg.token))
					score := r.NormFloat64()/10 - float64(distance)/10
					g.Arcs = append(g.Arcs, graph.Arc{From: int32(from), To: int32(to), Slot: uint8(slot), Score: score})
				}
			}
		}
	}
	return g
}
