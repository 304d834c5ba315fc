//go:build lpsolve

package lpsolve

import (
	"math/bits"
	"slices"
)

const (
	// zero is the value below which a column counts as unused.
	zero = 1e-7
	// leastViolation keeps out cuts that would hardly move the relaxation.
	leastViolation = 1e-3
)

// cuts returns connectedness constraints that values break. For any set S of
// nodes and any token t, a tree that uses t inside S must enter S:
//
//	Σ edges into S ≥ Σ nodes of S that use t.
//
// The most violated S is a minimum cut between the root and t. Sets made of
// whole tokens come first, because one such cut rules out a cycle for every
// choice of symbols; sets of single nodes then tighten the rest.
func (p *program) cuts(values []float64) []row {
	vertex := make([]int, len(p.g.Nodes))
	for n, node := range p.g.Nodes {
		vertex[n] = firstInner + bits.TrailingZeros64(node.Tokens)
	}
	if rows := p.cutsOver(vertex, values); len(rows) > 0 {
		return rows
	}
	next := firstInner
	for n := range vertex {
		vertex[n] = source
		if values[n] > zero {
			vertex[n] = next
			next++
		}
	}
	return p.cutsOver(vertex, values)
}

// cutsOver looks for sets S that keep together the nodes with the same vertex.
func (p *program) cutsOver(vertex []int, values []float64) []row {
	size := max(slices.Max(vertex)+1, firstInner)
	origin := func(e edge) int {
		if e.From == noParent {
			return source
		}
		return vertex[e.From]
	}
	chosen := network{size, make([]float64, size*size)}
	var tokens uint64
	for i, e := range p.edges {
		if value := values[p.column(i)]; value > zero {
			*chosen.at(origin(e), vertex[e.To]) += value
			tokens |= p.g.Nodes[e.To].Tokens
		}
	}
	var rows []row
	for t := range members(tokens) {
		net, demand := network{size, slices.Clone(chosen.capacity)}, 0.0
		for n, node := range p.g.Nodes {
			if node.Tokens&(1<<t) != 0 && values[n] > zero {
				*net.at(vertex[n], sink) += values[n]
				demand += values[n]
			}
		}
		flow, inside := net.minimumCut()
		if flow > demand-leastViolation {
			continue
		}
		cut := row{relation: atLeast}
		for n, node := range p.g.Nodes {
			if node.Tokens&(1<<t) != 0 && inside[vertex[n]] {
				cut.add(n, -1)
			}
		}
		for i, e := range p.edges {
			if inside[vertex[e.To]] && !inside[origin(e)] {
				cut.add(p.column(i), 1)
			}
		}
		rows = append(rows, cut)
	}
	return rows
}

// The vertices of a network.
const (
	source = iota
	sink
	firstInner
)

// A network is a matrix of capacities.
type network struct {
	size     int
	capacity []float64
}

func (n network) at(from, to int) *float64 { return &n.capacity[from*n.size+to] }

// minimumCut returns the greatest flow from source to sink, by Edmonds and
// Karp's method, and the smallest sink side of a cut that limits it. It uses up
// the capacities.
func (n network) minimumCut() (flow float64, inside []bool) {
	inside = make([]bool, n.size)
	toward := make([]int, n.size) // the next vertex on a path to the sink
	queue := make([]int, 0, n.size)
	for {
		clear(inside)
		inside[sink], queue = true, append(queue[:0], sink)
		for k := 0; k < len(queue); k++ {
			for v := range n.size {
				if !inside[v] && *n.at(v, queue[k]) > zero {
					inside[v], toward[v], queue = true, queue[k], append(queue, v)
				}
			}
		}
		if !inside[source] {
			return flow, inside
		}
		extra := 1.0
		for v := source; v != sink; v = toward[v] {
			extra = min(extra, *n.at(v, toward[v]))
		}
		for v := source; v != sink; v = toward[v] {
			*n.at(v, toward[v]) -= extra
			*n.at(toward[v], v) += extra
		}
		flow += extra
	}
}
