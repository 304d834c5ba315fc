//go:build lpsolve

package lpsolve

import (
	"math"
	"slices"
	"time"

	"semparse/internal/questions/paper/graph"
)

// Solve returns a best tree of g; which one, among equals, is up to lp_solve.
// After about timeout (zero means no limit) it returns a tree that is not
// Proven, or ErrTimeout. Calls may run in parallel.
//
// It adds cuts to the linear relaxation until none is violated, which usually
// leaves an integral solution. Otherwise it branches, and adds a cut for any
// cycle in the result.
func Solve(g *graph.Graph, timeout time.Duration) (graph.Tree, error) {
	if err := g.Check(); err != nil {
		return graph.Tree{}, err
	}
	started := time.Now()
	p := newProgram(g)
	if len(p.edges) == 0 || p.edges[0].From != noParent {
		return graph.Tree{}, graph.ErrNoTree
	}
	m, err := newModel(p.objective(), p.rows())
	if err != nil {
		return graph.Tree{}, err
	}
	defer m.free()
	for branching := false; ; {
		var left time.Duration
		if timeout > 0 {
			left = timeout - time.Since(started)
			if left <= 0 {
				return graph.Tree{}, ErrTimeout
			}
		}
		optimal, err := m.solve(left)
		if err != nil {
			return graph.Tree{}, err
		}
		if cuts := p.cuts(m.values); len(cuts) > 0 {
			if err := m.add(cuts); err != nil {
				return graph.Tree{}, err
			}
			continue
		}
		if branching || !slices.ContainsFunc(m.values, fractional) {
			t := p.tree(m.values)
			t.Proven = optimal
			return t, g.Validate(t)
		}
		m.requireIntegers()
		branching = true
	}
}

func fractional(value float64) bool { return math.Abs(value-math.Round(value)) > zero }
