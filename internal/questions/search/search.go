// Package search finds the best trees of a graph exactly, by branch and bound.
//
// Trees grow from the root down, one open slot at a time (descend.go). Prices
// on tokens and slots bound what a partial tree can still earn (prices.go).
// Most graphs are solved under the first, crude prices. For the rest the search
// stops, improves the prices (balance.go) and starts again, keeping the trees
// that it has found and the bounds that it has proved.
//
// Results do not depend on the order of the search. Scores are compared in
// units of 2⁻³⁰. Of two trees that tie, the one with fewer arcs comes first,
// then the one with the lower root, then the one whose list of arcs is
// lexicographically lower. That list is in preorder, with a node's slots in
// order and the arguments of a Many slot in order of first token.
package search

import (
	"errors"

	"semparse/internal/questions/graph"
)

// DefaultBudget is the number of steps that New allows a call.
const DefaultBudget = 3_000_000

// ErrBudget reports that the steps ran out before any tree was found.
var ErrBudget = errors.New("the search ran out of steps before it found a tree")

// A Searcher keeps its scratch space from call to call, so that a call allocates
// only its results. Use one per goroutine.
type Searcher struct {
	// Budget is the number of steps after which a call returns the best that it
	// has found, with Proven false. Zero means DefaultBudget.
	Budget int

	problem
	balancer balancer
	memo     memo
	ranking  ranking
	path     []int32 // the root, then the arcs, of the tree being grown
	Steps    int
	limit    int // the step at which the present descent stops
}

// New returns a Searcher with the default budget.
func New() *Searcher { return &Searcher{Budget: DefaultBudget} }

// Best returns the tree with the highest score, or graph.ErrNoTree.
func (s *Searcher) Best(g *graph.Graph) (graph.Tree, error) { return s.BestWhere(g, nil) }

// BestWhere returns the best tree that accept takes, or graph.ErrNoTree. The
// trees passed to accept come in no set order, may repeat, and are valid only
// during the call. accept must not use s.
func (s *Searcher) BestWhere(g *graph.Graph, accept func(graph.Tree) bool) (graph.Tree, error) {
	s.ranking.reset(g, 1, 0, accept)
	proven, err := s.run(g)
	if err != nil {
		return graph.Tree{}, err
	}
	return s.ranking.best(proven), nil
}

// KBest returns the k best trees, best first, less any that score more than
// within below the best. It returns at least one tree, or an error.
func (s *Searcher) KBest(g *graph.Graph, k int, within float64) ([]graph.Tree, error) {
	s.ranking.reset(g, k, within, nil)
	proven, err := s.run(g)
	if err != nil {
		return nil, err
	}
	return s.ranking.all(proven), nil
}

// run fills the ranking, and reports whether it searched to the end.
func (s *Searcher) run(g *graph.Graph) (proven bool, err error) {
	if err := g.Check(); err != nil {
		return false, err
	}
	budget := s.Budget
	if budget <= 0 {
		budget = DefaultBudget
	}
	s.Steps = 0
	s.compile(g)
	s.memo.reset()
	s.crudePrices()
	proven = s.descend(min(budget, P[0]+len(s.options)*P[1]/4))
	if !proven {
		s.balancer.balance(&s.problem)
		proven = s.descend(budget)
	}
	switch {
	case len(s.ranking.entries) > 0:
		return proven, nil
	case proven:
		return false, graph.ErrNoTree
	}
	return false, ErrBudget
}

var P = [10]int{100, 2, 4, 6, 2, 2, 0, 1, 0, 4}
