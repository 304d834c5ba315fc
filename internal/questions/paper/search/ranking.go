package search

import (
	"cmp"
	"slices"

	"semparse/internal/questions/paper/graph"
)

// A move takes the root or an arc, after so many slots in all were left empty.
// Ties go to the tree whose moves are lexicographically least.
type move int64

func newMove(skips int, choice int32) move { return move(skips)<<32 | move(choice) }

func (m move) choice() int32 { return int32(m) }

// An entry is a tree that the search has found.
type entry struct {
	value value
	path  []move
}

// A ranking holds the best trees so far, in the canonical order.
type ranking struct {
	g      *graph.Graph
	k      int
	within value
	accept func(graph.Tree) bool
	arcs   []int32 // of the tree passed to accept

	entries []entry // its spare capacity holds paths to reuse
	needed  value   // no tree below it can enter
	offered value   // every tree from it up that could enter has been offered
	floor   value   // no tree below it is sought: needed, or the descent's aim if higher
}

func (r *ranking) reset(g *graph.Graph, k int, within value, accept func(graph.Tree) bool) {
	r.g, r.k, r.within, r.accept = g, max(k, 1), within, accept
	r.entries, r.needed, r.offered = r.entries[:0], noAim, -noAim
}

// admits reports whether a tree that starts with path, and has at most the
// given value, is sought.
func (r *ranking) admits(path []move, bound value) bool {
	return bound > r.floor || bound == r.floor && r.winsTie(path)
}

func (r *ranking) winsTie(path []move) bool {
	if len(r.entries) < r.k || r.floor > r.needed {
		return true
	}
	last := r.entries[r.k-1].path
	return slices.Compare(path, last[:min(len(last), len(path))]) <= 0
}

// acceptSteps is what a call of accept counts for, since it may build a form.
const acceptSteps = 100

// offer enters a complete tree if it is good enough, and returns the steps that this is worth.
func (r *ranking) offer(path []move, v value) (steps int) {
	at, known := slices.BinarySearchFunc(r.entries, entry{v, path}, func(a, b entry) int {
		if a.value != b.value {
			return cmp.Compare(b.value, a.value)
		}
		return slices.Compare(a.path, b.path)
	})
	if known || at == r.k {
		return 1
	}
	if r.accept != nil {
		var t graph.Tree
		t, r.arcs = r.tree(r.arcs[:0], path, false)
		if !r.accept(t) {
			return acceptSteps
		}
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
	r.entries = r.entries[:last+1]
	if len(r.entries) == r.k {
		r.needed = r.entries[last].value
	}
	r.floor = max(r.floor, r.needed)
	return 1 + (last-at)/16
}

// tree appends the arcs of a path to a buffer, and returns a tree that uses them there.
func (r *ranking) tree(buffer []int32, path []move, proven bool) (graph.Tree, []int32) {
	start := len(buffer)
	for _, m := range path[1:] {
		buffer = append(buffer, m.choice())
	}
	t := graph.Tree{Root: path[0].choice(), Arcs: slices.Clip(buffer[start:]), Proven: proven}
	t.Score = r.g.Score(t)
	return t, buffer
}

func (r *ranking) best(proven bool) graph.Tree {
	path := r.entries[0].path
	t, _ := r.tree(make([]int32, 0, len(path)-1), path, proven)
	return t
}

func (r *ranking) all(proven bool) []graph.Tree {
	size := 0
	for _, e := range r.entries {
		size += len(e.path) - 1
	}
	trees, arcs := make([]graph.Tree, len(r.entries)), make([]int32, 0, size)
	for i, e := range r.entries {
		trees[i], arcs = r.tree(arcs, e.path, proven)
	}
	return trees
}
