package search

import (
	"cmp"
	"slices"

	"semparse/internal/questions/graph"
)

// An entry is a tree that the search has found.
type entry struct {
	value value
	path  []int32 // the root, then the arcs
}

// A ranking holds the best trees so far, in the canonical order.
type ranking struct {
	g      *graph.Graph
	k      int
	within value
	accept func(graph.Tree) bool

	entries []entry // its spare capacity holds paths to reuse
	needed  value   // no tree below it can enter
	floor   value   // no tree below it is sought: needed, or the descent's aim if higher
}

func (r *ranking) reset(g *graph.Graph, k int, within value, accept func(graph.Tree) bool) {
	r.g, r.k, r.within, r.accept = g, max(k, 1), within, accept
	r.entries, r.needed = r.entries[:0], noAim
}

// admits reports whether a tree that starts with path, and has at most the
// given value, is sought.
func (r *ranking) admits(path []int32, bound value) bool {
	return bound > r.floor || bound == r.floor && r.winsTie(path)
}

func (r *ranking) winsTie(path []int32) bool {
	if len(r.entries) < r.k || r.floor > r.needed {
		return true
	}
	last := r.entries[r.k-1].path
	return slices.Compare(path, last[:min(len(last), len(path))]) <= 0
}

// acceptSteps is what a call of accept counts for, since it may build a form.
const acceptSteps = 100

// offer enters a complete tree if it is good enough, and returns the steps that this is worth.
func (r *ranking) offer(path []int32, v value) (steps int) {
	at, known := slices.BinarySearchFunc(r.entries, entry{v, path}, func(a, b entry) int {
		if a.value != b.value {
			return cmp.Compare(b.value, a.value)
		}
		return slices.Compare(a.path, b.path)
	})
	if known || at == r.k {
		return 1
	}
	if r.accept != nil && !r.accept(r.tree(path, false)) {
		return acceptSteps
	}
	if n := len(r.entries); n < r.k {
		r.entries = slices.Grow(r.entries, 1)[:n+1]
	}
	last := len(r.entries) - 1
	spare := r.entries[last].path
	copy(r.entries[at+1:], r.entries[at:])
	r.entries[at] = entry{v, append(spare[:0], path...)}

	r.needed = r.entries[0].value - r.within
	for r.entries[last].value < r.needed {
		last--
	}
	if r.entries = r.entries[:last+1]; len(r.entries) == r.k {
		r.needed = r.entries[last].value
	}
	r.floor = max(r.floor, r.needed)
	return 1 + (last-at)/16
}

// tree returns a tree that shares memory with path.
func (r *ranking) tree(path []int32, proven bool) graph.Tree {
	t := graph.Tree{Root: path[0], Arcs: slices.Clip(path[1:]), Proven: proven}
	t.Score = r.g.Score(t)
	return t
}

func (r *ranking) best(proven bool) graph.Tree {
	return r.tree(slices.Clone(r.entries[0].path), proven)
}

func (r *ranking) all(proven bool) []graph.Tree {
	size := 0
	for _, e := range r.entries {
		size += len(e.path)
	}
	trees, paths := make([]graph.Tree, len(r.entries)), make([]int32, 0, size)
	for i, e := range r.entries {
		paths = append(paths, e.path...)
		trees[i] = r.tree(paths[len(paths)-len(e.path):], proven)
	}
	return trees
}
