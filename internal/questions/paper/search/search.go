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
// then the one with the lower root. Then the first slot in preorder that differs
// decides: a lower arc beats a higher one, and any arc beats none. A Many slot
// counts as one slot for each token that an argument can start at.
package search

import (
	"cmp"
	"errors"

	"semparse/internal/questions/paper/graph"
)

const (
	// DefaultBudget is the number of steps that New allows a call.
	DefaultBudget = 5_000_000

	// quickSteps are tried before prices are balanced, which costs about as much.
	quickSteps = 300
	// largeGraph is the number of options from which that try seldom pays.
	largeGraph = 400
)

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
	steps    int
	descents int32

	alwaysBalance bool // lets tests reach every stage with small graphs

	// Of the present descent:
	path  []move // the tree being grown
	skips int    // the slots that it has left empty
	top   value  // the bound on all trees
	limit int    // the step at which it stops
}

// New returns a Searcher with the default budget.
func New() *Searcher { return &Searcher{Budget: DefaultBudget} }

// Best returns the tree with the highest score, or graph.ErrNoTree.
func (s *Searcher) Best(g *graph.Graph) (graph.Tree, error) { return s.BestWhere(g, nil) }

// BestWhere returns the best tree that accept takes, or graph.ErrNoTree. The
// trees passed to accept come in no set order, may repeat, and are valid only
// during the call. accept must not use s.
func (s *Searcher) BestWhere(g *graph.Graph, accept func(graph.Tree) bool) (graph.Tree, error) {
	proven, err := s.run(g, 1, 0, accept)
	if err != nil {
		return graph.Tree{}, err
	}
	return s.ranking.best(proven), nil
}

// KBest returns the k best trees, best first, less any that score more than
// within below the best. It returns at least one tree, or an error.
func (s *Searcher) KBest(g *graph.Graph, k int, within float64) ([]graph.Tree, error) {
	proven, err := s.run(g, k, within, nil)
	if err != nil {
		return nil, err
	}
	return s.ranking.all(proven), nil
}

// run fills the ranking, and reports whether it searched to the end.
func (s *Searcher) run(g *graph.Graph, k int, within float64, accept func(graph.Tree) bool) (proven bool, err error) {
	if err := g.Check(); err != nil {
		return false, err
	}
	s.compile(g, k <= 1 && accept == nil)
	s.settle()
	s.ranking.reset(g, k, s.margin(within), accept)
	s.memo.reset()
	s.steps, s.descents = 0, 0

	budget, effort := cmp.Or(max(s.Budget, 0), DefaultBudget), quickSteps+len(s.options)
	proven = len(s.options) < largeGraph && !s.alwaysBalance && s.descend(min(effort, budget), noAim) ||
		s.escalate(effort, budget)
	switch {
	case len(s.ranking.entries) > 0:
		return proven, nil
	case proven:
		return false, graph.ErrNoTree
	}
	return false, ErrBudget
}

// escalate searches under ever better prices, for ever longer, so that pricing
// and searching take about equal time.
func (s *Searcher) escalate(effort, budget int) (proven bool) {
	s.dropDeadEnds()
	// An aimed search that is cut short may have found nothing, so the last
	// steps are kept for one that takes any tree.
	aimed := budget - budget/8
	for _, stage := range [...]struct{ temperatures, sweeps int }{{2, 3}, {3, 9}, {4, 27}} {
		cost := stage.temperatures * stage.sweeps * len(s.options) / 8
		if s.steps+cost > aimed/2 {
			break
		}
		s.balancer.balance(&s.problem, stage.temperatures, stage.sweeps)
		s.steps += cost
		effort *= 8
		if s.widen(min(s.steps+effort, aimed)) {
			return true
		}
	}
	return s.widen(aimed) || s.descend(s.steps+budget/8, noAim)
}

// widen looks for trees close to the bound first, and then further below it.
// That prunes from the start as if a good tree were already known.
func (s *Searcher) widen(limit int) (proven bool) {
	top, price := s.bound(), s.typicalPrice()
	for margin := price / 3; margin < 8*price && top-margin > s.ranking.needed; margin *= 2 {
		if !s.descend(limit, top-margin) {
			return false
		}
		if s.ranking.needed >= top-margin {
			return true
		}
	}
	return s.descend(limit, noAim)
}
