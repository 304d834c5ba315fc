// Package search finds the best trees of a graph exactly, by branch and bound.
package search

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/graph"
)

// DefaultBudget is the number of steps that New allows one call.
const DefaultBudget = 5_000_000

// ErrBudget reports that the steps ran out before any tree was found.
var ErrBudget = errors.New("the search ran out of steps before it found a tree")

// A Searcher holds scratch space. Use one per goroutine.
type Searcher struct {
	// Budget is the number of steps after which a call returns its best so far.
	Budget int

	g      *graph.Graph
	first  []int
	slots  [][]int32
	kinds  []graph.Slot
	price  [graph.MaxTokens]float64
	path   graph.Tree
	found  []graph.Tree
	floor  float64
	k      int
	within float64
	accept func(graph.Tree) bool
	steps  int
}

// New returns a Searcher with the default budget.
func New() *Searcher { return &Searcher{Budget: DefaultBudget} }

// Best returns the tree with the highest score.
func (s *Searcher) Best(g *graph.Graph) (graph.Tree, error) { return s.BestWhere(g, nil) }

// BestWhere returns the best tree that accept takes. The tree passed to accept is valid only during the call.
func (s *Searcher) BestWhere(g *graph.Graph, accept func(graph.Tree) bool) (graph.Tree, error) {
	trees, err := s.run(g, 1, 0, accept)
	if err != nil {
		return graph.Tree{}, err
	}
	return trees[0], nil
}

// KBest returns up to k trees, best first, that score within so much of the best.
func (s *Searcher) KBest(g *graph.Graph, k int, within float64) ([]graph.Tree, error) {
	return s.run(g, max(k, 1), within, nil)
}

type agenda struct {
	slot, from int
	next       *agenda
}

func (s *Searcher) run(g *graph.Graph, k int, within float64, accept func(graph.Tree) bool) ([]graph.Tree, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	*s = Searcher{Budget: s.Budget, g: g, k: k, within: within, accept: accept, floor: math.Inf(-1)}
	for _, n := range g.Nodes {
		s.first = append(s.first, len(s.kinds))
		s.kinds = append(s.kinds, n.Slots...)
	}
	s.slots = make([][]int32, len(s.kinds))
	for i, a := range g.Arcs {
		if !g.Usable(&a) {
			continue
		}
		slot := s.first[a.From] + int(a.Slot)
		s.slots[slot] = append(s.slots[slot], int32(i))
		tokens := g.Nodes[a.To].Tokens
		for rest := tokens; rest != 0; rest &= rest - 1 {
			t := bits.TrailingZeros64(rest)
			s.price[t] = max(s.price[t], (a.Score+g.Nodes[a.To].Score)/float64(bits.OnesCount64(tokens)))
		}
	}
	for _, arcs := range s.slots {
		slices.SortStableFunc(arcs, func(a, b int32) int {
			return cmp.Compare(g.Arcs[b].Score+g.Nodes[g.Arcs[b].To].Score, g.Arcs[a].Score+g.Nodes[g.Arcs[a].To].Score)
		})
	}
	for i, n := range g.Nodes {
		if graph.Allowed(n.Root) && graph.Allowed(n.Score) {
			s.path.Root = int32(i)
			s.enter(int32(i), nil, 0, n.Root, s.worth(math.MaxUint64))
		}
	}
	if len(s.found) == 0 {
		if s.steps > s.Budget {
			return nil, ErrBudget
		}
		return nil, graph.ErrNoTree
	}
	for i := range s.found {
		s.found[i].Proven = s.steps <= s.Budget
	}
	return s.found, nil
}

func (s *Searcher) worth(tokens uint64) (sum float64) {
	for ; tokens != 0; tokens &= tokens - 1 {
		sum += s.price[bits.TrailingZeros64(tokens)]
	}
	return sum
}

func (s *Searcher) enter(n int32, open *agenda, used uint64, score, hope float64) {
	node := &s.g.Nodes[n]
	score, hope = score+node.Score, hope-s.worth(node.Tokens)
	if s.steps++; s.steps > s.Budget || score+hope <= s.floor {
		return
	}
	for i := len(node.Slots) - 1; i >= 0; i-- {
		open = &agenda{slot: s.first[n] + i, next: open}
	}
	s.fill(open, used|node.Tokens, score, hope)
}

func (s *Searcher) fill(open *agenda, used uint64, score, hope float64) {
	if open == nil {
		s.keep(score)
		return
	}
	kind := s.kinds[open.slot]
	if kind != graph.One {
		s.fill(open.next, used, score, hope)
	}
	for i := open.from; i < len(s.slots[open.slot]); i++ {
		index := s.slots[open.slot][i]
		a := &s.g.Arcs[index]
		if s.g.Nodes[a.To].Tokens&used != 0 {
			continue
		}
		rest := open.next
		if kind == graph.Many {
			rest = &agenda{open.slot, i + 1, rest}
		}
		s.path.Arcs = append(s.path.Arcs, index)
		s.enter(a.To, rest, used, score+a.Score, hope)
		s.path.Arcs = s.path.Arcs[:len(s.path.Arcs)-1]
	}
}

func (s *Searcher) keep(score float64) {
	s.path.Score = score
	if score <= s.floor || s.accept != nil && !s.accept(s.path) {
		return
	}
	at := len(s.found)
	for at > 0 && s.found[at-1].Score < score {
		at--
	}
	s.found = slices.Insert(s.found, at, graph.Tree{Root: s.path.Root, Arcs: slices.Clone(s.path.Arcs), Score: score})
	s.floor = s.found[0].Score - s.within - 1e-9
	for len(s.found) > s.k || s.found[len(s.found)-1].Score < s.floor {
		s.found = s.found[:len(s.found)-1]
	}
	if len(s.found) == s.k {
		s.floor = s.found[s.k-1].Score
	}
}
