package graph

import (
	"errors"
	"fmt"
	"slices"
)

// A Tree is a solution of a Graph.
type Tree struct {
	Root   int32
	Arcs   []int32 // indices into Graph.Arcs; solvers list a node's arc before those below it
	Score  float64
	Proven bool // false if the solver stopped before it had ruled out a better tree
}

// Score returns the objective of t: its root, its nodes and its arcs.
func (g *Graph) Score(t Tree) float64 {
	score := g.Nodes[t.Root].Root + g.Nodes[t.Root].Score
	for _, i := range t.Arcs {
		a := &g.Arcs[i]
		score += a.Score + g.Nodes[a.To].Score
	}
	return score
}

// Validate reports the first constraint that t breaks in the well-formed graph g.
func (g *Graph) Validate(t Tree) error {
	if !g.hasNode(t.Root) {
		return fmt.Errorf("root %d is not a node", t.Root)
	}
	if root := g.Nodes[t.Root]; !Allowed(root.Root) || !Allowed(root.Score) {
		return fmt.Errorf("node %d may not be the root", t.Root)
	}
	for _, i := range t.Arcs {
		if i < 0 || int(i) >= len(g.Arcs) || !g.Usable(&g.Arcs[i]) {
			return fmt.Errorf("arc %d may not be used", i)
		}
	}
	var used uint64
	reached := []int32{t.Root}
	for next := 0; next < len(reached); next++ {
		n := reached[next]
		node := g.Nodes[n]
		if used&node.Tokens != 0 {
			return fmt.Errorf("node %d uses a token again", n)
		}
		used |= node.Tokens
		filled := make([]int, len(node.Slots))
		for _, i := range t.Arcs {
			if a := g.Arcs[i]; a.From == n {
				filled[a.Slot]++
				reached = append(reached, a.To)
			}
		}
		for slot, kind := range node.Slots {
			if kind == One && filled[slot] == 0 || kind != Many && filled[slot] > 1 {
				return fmt.Errorf("slot %d of node %d has %d arcs", slot, n, filled[slot])
			}
		}
	}
	if len(reached) != len(t.Arcs)+1 {
		return errors.New("some arcs are not connected to the root")
	}
	return nil
}

// Hamming counts the nodes and arcs that are in just one of two valid trees.
func Hamming(g *Graph, a, b Tree) float64 {
	shared := 0
	if g.contains(b, a.Root) {
		shared++
	}
	for _, i := range a.Arcs {
		if slices.Contains(b.Arcs, i) {
			shared++
		}
		if g.contains(b, g.Arcs[i].To) {
			shared++
		}
	}
	return float64(a.decisions() + b.decisions() - 2*shared)
}

// AddHamming changes the scores of g so that every tree gains its Hamming
// distance from gold, less the constant returned. The best tree of the changed
// graph is then the one that most violates the margin.
func AddHamming(g *Graph, gold Tree) (constant float64) {
	for i := range g.Nodes {
		g.Nodes[i].Score++
	}
	for i := range g.Arcs {
		g.Arcs[i].Score++
	}
	g.Nodes[gold.Root].Score -= 2
	for _, i := range gold.Arcs {
		g.Arcs[i].Score -= 2
		g.Nodes[g.Arcs[i].To].Score -= 2
	}
	return float64(gold.decisions())
}

// decisions counts the nodes and arcs of t.
func (t Tree) decisions() int { return 2*len(t.Arcs) + 1 }

func (g *Graph) contains(t Tree, node int32) bool {
	return t.Root == node || slices.ContainsFunc(t.Arcs, func(i int32) bool { return g.Arcs[i].To == node })
}
