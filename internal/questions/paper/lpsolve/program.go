//go:build lpsolve

package lpsolve

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/paper/graph"
)

// noParent is the origin of the edge that makes a node the root.
const noParent = -1

// An edge is a way into a node: an arc, or being the root.
type edge struct {
	graph.Arc
	index int32 // in Graph.Arcs
}

// A program is equation 2 for one graph. Its columns are the nodes (α), then
// the edges (β, and the choice of root).
type program struct {
	g     *graph.Graph
	edges []edge // in order of origin and slot
}

func newProgram(g *graph.Graph) *program {
	var edges []edge
	for n, node := range g.Nodes {
		if graph.Allowed(node.Root) && graph.Allowed(node.Score) {
			edges = append(edges, edge{Arc: graph.Arc{From: noParent, To: int32(n), Score: node.Root}})
		}
	}
	for i := range g.Arcs {
		if g.Usable(&g.Arcs[i]) {
			edges = append(edges, edge{g.Arcs[i], int32(i)})
		}
	}
	// Of parallel arcs, only the best needs a column.
	slices.SortFunc(edges, func(a, b edge) int {
		return cmp.Or(int(a.From-b.From), int(a.Slot)-int(b.Slot), int(a.To-b.To), cmp.Compare(b.Score, a.Score))
	})
	edges = slices.CompactFunc(edges, func(a, b edge) bool { return a.From == b.From && a.Slot == b.Slot && a.To == b.To })
	return &program{g, edges}
}

func (p *program) column(edge int) int { return len(p.g.Nodes) + edge }

func (p *program) objective() []float64 {
	scores := make([]float64, p.column(len(p.edges)))
	for i, e := range p.edges {
		scores[e.To] = p.g.Nodes[e.To].Score
		scores[p.column(i)] = e.Score
	}
	return scores
}

// rows states every constraint but connectedness, which cuts add as needed.
func (p *program) rows() []row {
	oneRoot := row{relation: equal, bound: 1}
	oneParent := make([]row, len(p.g.Nodes))
	for i, e := range p.edges {
		oneParent[e.To].add(p.column(i), 1)
	}
	next := 0
	for ; next < len(p.edges) && p.edges[next].From == noParent; next++ {
		oneRoot.add(p.column(next), 1)
	}
	rows := []row{oneRoot}
	var usedOnce [graph.MaxTokens]row
	for n, node := range p.g.Nodes {
		oneParent[n].relation = equal
		oneParent[n].add(n, -1)
		rows = append(rows, oneParent[n])
		for t := range members(node.Tokens) {
			usedOnce[t].add(n, 1)
		}
		for slot, kind := range node.Slots {
			first := next
			for next < len(p.edges) && int(p.edges[next].From) == n && int(p.edges[next].Slot) == slot {
				next++
			}
			if next > first || kind == graph.One {
				rows = p.appendSlot(rows, n, kind, first, next)
			}
		}
	}
	for _, r := range usedOnce {
		if len(r.columns) > 0 {
			r.relation, r.bound = atMost, 1
			rows = append(rows, r)
		}
	}
	return rows
}

// appendSlot ties the edges from first up to end, which fill one slot, to their node.
func (p *program) appendSlot(rows []row, node int, kind graph.Slot, first, end int) []row {
	over := func(tokens uint64) row {
		r := row{relation: atMost}
		r.add(node, -1)
		for i := first; i < end; i++ {
			if p.g.Nodes[p.edges[i].To].Tokens&tokens != 0 {
				r.add(p.column(i), 1)
			}
		}
		return r
	}
	if kind != graph.Many {
		r := over(math.MaxUint64)
		if kind == graph.One {
			r.relation = equal
		}
		return append(rows, r)
	}
	// Arguments that share a token exclude each other, so a row per token is
	// both smaller and tighter than a row per arc.
	var starts uint64
	for _, e := range p.edges[first:end] {
		tokens := p.g.Nodes[e.To].Tokens
		starts |= tokens & -tokens
	}
	for t := range members(starts) {
		rows = append(rows, over(1<<t))
	}
	return rows
}

// tree reads a solution that is integral and connected.
func (p *program) tree(values []float64) graph.Tree {
	var t graph.Tree
	var descend func(from int32)
	descend = func(from int32) {
		for i, e := range p.edges {
			if e.From != from || values[p.column(i)] < 0.5 {
				continue
			}
			if from == noParent {
				t.Root = e.To
			} else {
				t.Arcs = append(t.Arcs, e.index)
			}
			descend(e.To)
		}
	}
	descend(noParent)
	t.Score = p.g.Score(t)
	return t
}

// members yields the tokens of a set.
func members(tokens uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for rest := tokens; rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}
