package funql

import (
	"slices"

	"semparse/internal/questions/domain"
)

// ranking is what a superlative chooses from: scores, each beside its entity
// unless the scores themselves are the answer.
type ranking struct {
	value
	rising bool
}

func (x *Executor) rank(n *node) ranking {
	r, arg := ranking{rising: n.rising}, n.args[0]
	switch {
	case n.class != things:
		r.numbers = x.eval(arg).numbers
	case n.op == opSuperlative:
		r.value = measure(n.symbol, x.set(arg))
	case n.op == opOwner:
		r.value = x.eval(arg)
	case n.op == opMost:
		r.value = x.tally(arg, !n.rising)
	default:
		x.forEach(x.set(arg), func(e domain.Entity) {
			if scores := x.eval(n.args[1]).numbers; len(scores) > 0 {
				edge, _ := ranking{value{numbers: scores}, n.rising}.edge(1, false)
				r.entities, r.numbers = append(r.entities, e), append(r.numbers, edge)
			}
		})
	}
	return r
}

// forEach lets `each` stand for every member of a set in turn.
func (x *Executor) forEach(set []domain.Entity, visit func(e domain.Entity)) {
	outer := x.each
	for i := 0; i < len(set) && x.budget >= 0; i++ {
		x.each = set[i : i+1 : i+1]
		x.budget -= stepsPerNode
		visit(set[i])
	}
	x.each = outer
}

// best returns the n best with any ties at the edge, or only those with the
// nth best of the distinct scores.
func (r ranking) best(n int, only bool) (v value) {
	edge, ok := r.edge(n, only)
	if !ok {
		return v
	}
	for i, score := range r.numbers {
		switch {
		case score != edge && (only || (score > edge) != r.rising):
		case r.entities != nil:
			v.entities = append(v.entities, r.entities[i])
		case len(v.numbers) == 0 || n > 1 && !only:
			v.numbers = append(v.numbers, score)
		}
	}
	return v
}

// edge returns the nth best score, or the worst if there are fewer. Counting
// distinct scores, it fails if there are fewer.
func (r ranking) edge(n int, distinctScores bool) (float64, bool) {
	sign := 1.0
	if r.rising {
		sign = -1
	}
	// Keep at most 2n candidates, and cut them to n when they fill up: one pass, in any order.
	var buffer [16]float64
	kept, full, worst := buffer[:0], false, 0.0
	cut := func() {
		if slices.Sort(kept); distinctScores {
			kept = slices.Compact(kept)
		}
		if full = len(kept) >= n; full {
			kept, worst = kept[:n], kept[n-1]
		}
	}
	for _, score := range r.numbers {
		if score *= sign; !full || score < worst {
			if kept = append(kept, score); len(kept)/2 >= n {
				cut()
			}
		}
	}
	if cut(); len(kept) == 0 || distinctScores && !full {
		return 0, false
	}
	return sign * kept[len(kept)-1], true
}

// tally counts, for each member of the argument of most or fewest, the distinct
// entities that it is linked to under its run of relations.
func (x *Executor) tally(arg *node, withNone bool) (v value) {
	first := arg.firstRelation()
	run, counted := first.run()
	members, set := x.set(arg), x.set(counted)
	if withNone {
		unlinked := x.candidates(arg, first)
		// In "borders the fewest states other than alaska", alaska does not win by having none.
		for n := counted; n.op == opExclude; n = n.args[0] {
			unlinked = subtract(unlinked, x.set(n.args[1]))
		}
		members = x.unite(members, unlinked)
	}
	v = value{members, make([]float64, len(members))}
	var known map[domain.Entity]int // the count by way of one entity, which many members may share
	if len(run) > 1 {
		known = map[domain.Entity]int{}
	}
	for i := 0; i < len(members) && x.budget >= 0; i++ {
		next := members[i : i+1]
		if len(run) == 1 {
			v.numbers[i] = float64(x.countLinks(run, next, set))
		} else if next = x.follow(run[0], next); len(next) != 1 {
			v.numbers[i] = float64(x.countLinks(run[1:], next, set))
		} else {
			if _, ok := known[next[0]]; !ok {
				known[next[0]] = x.countLinks(run[1:], next, set)
			}
			v.numbers[i] = float64(known[next[0]])
		}
	}
	return v
}

// run returns the way back through the relations that stand directly on each
// other from n, and the node under them.
func (n *node) run() (back []*domain.Symbol, under *node) {
	for ; n.op == opRelation; n = n.args[0] {
		back = append(back, n.symbol.Inverse)
	}
	return back, n
}

// countLinks counts the members of set that a run of relations links others to.
func (x *Executor) countLinks(run []*domain.Symbol, others, set []domain.Entity) (n int) {
	if len(others) != 1 || len(run) > 1 {
		for _, s := range run {
			others = x.follow(s, others)
			x.budget -= len(others)
		}
		return len(intersect(others, set))
	}
	s := run[0]
	for i := range s.Signatures { // from one entity, each signature leads to another type
		if links := s.Signatures[i].Links; links.From.Has(others[0]) {
			n += len(intersect(links.Of(others[0]), set))
		}
	}
	return n
}

// candidates is what n would denote if the relation held for all of its types.
func (x *Executor) candidates(n, relation *node) []domain.Entity {
	a, b := n.args[0], n.args[1]
	switch n.op {
	case opRelation:
		return x.ofTypes(x.domain.Every(), n.types)
	case opFilter:
		return x.filter(n.symbol, x.candidates(a, relation))
	case opExclude:
		return subtract(x.candidates(a, relation), x.set(b))
	}
	if b.firstRelation() == relation {
		a, b = b, a
	}
	return intersect(x.candidates(a, relation), x.set(b))
}
