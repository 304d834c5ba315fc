package funql

import (
	"cmp"
	"slices"

	"semparse/internal/questions/domain"
)

// An intersection works out its smaller side and then asks the other side about
// those members alone. So "Ada's orders over 100" reads Ada's orders, and not
// all orders over 100.

// smallDomain is the number of entities below which that planning costs more than it saves.
const smallDomain = 2000

// backwardCost is how much more a link costs when it is followed back and then checked.
const backwardCost = 4

func (x *Executor) intersection(a, b *node) []domain.Entity {
	if a.op == opNot || b.op != opNot && x.plans && x.estimate(b) < x.estimate(a) {
		a, b = b, a
	}
	return x.restrict(b, x.set(a))
}

// restrict returns the members of set that n denotes.
func (x *Executor) restrict(n *node, set []domain.Entity) []domain.Entity {
	a, b := n.args[0], n.args[1]
	switch {
	case len(set) == 0 || x.budget < 0:
		return nil
	case n.op == opNot && !n.done:
		set = x.ofTypes(set, n.types)
		return subtract(set, x.restrict(a, set))
	case n.done || !x.plans:
		return intersect(set, x.set(n))
	}
	x.budget -= stepsPerNode + len(set)
	switch n.op {
	case opFilter:
		return x.restrict(a, x.filter(n.symbol, set))
	case opIntersection:
		return x.restrict(b, x.restrict(a, set))
	case opUnion:
		return x.unite(x.restrict(a, set), x.restrict(b, set))
	case opExclude:
		set = x.restrict(a, set)
		return subtract(set, x.restrict(b, set))
	case opRelation:
		// A part that will be asked again, for each member of another, is better worked out once.
		if (n.open || x.each == nil) && x.backwardCost*countSteps(n.symbol.Inverse, set) < x.estimate(n) {
			sources := x.restrict(a, x.follow(n.symbol.Inverse, set))
			return linkedTo(n.symbol.Inverse, set, sources)
		}
	case opSelector, opComparative, opThreshold:
		if spans := x.selected(n); len(spans) == 1 {
			return meeting(measure(n.attribute(), x.ofTypes(set, n.types)), spans[0])
		}
	}
	return intersect(set, x.set(n))
}

// linkedTo returns the members of set that a relation links to any of targets.
func linkedTo(s *domain.Symbol, set, targets []domain.Entity) []domain.Entity {
	isTarget := func(e domain.Entity) bool {
		_, found := slices.BinarySearch(targets, e)
		return found
	}
	return slices.DeleteFunc(slices.Clone(set), func(e domain.Entity) bool {
		return !slices.ContainsFunc(s.Signatures, func(signature domain.Signature) bool {
			return signature.Links.From.Has(e) && slices.ContainsFunc(signature.Links.Of(e), isTarget)
		})
	})
}

func meeting(v value, s span) (kept []domain.Entity) {
	for i, number := range v.numbers {
		if number >= s.low && number <= s.high {
			kept = append(kept, v.entities[i])
		}
	}
	return kept
}

// countSteps is the cost of following a relation from a set.
func countSteps(s *domain.Symbol, set []domain.Entity) int {
	steps := len(set)
	for i := range s.Signatures {
		links := s.Signatures[i].Links
		for _, e := range links.From.Within(set) {
			steps += len(links.Of(e))
		}
	}
	return steps
}

// estimate guesses how many entities it takes to work out a node.
func (x *Executor) estimate(n *node) int {
	switch {
	case n.done:
		return len(n.value.entities)
	case n.guess == 0:
		n.guess = max(1, x.guess(n))
	}
	return n.guess
}

func (x *Executor) guess(n *node) (size int) {
	a, b := n.args[0], n.args[1]
	switch n.op {
	case opEach:
		return 1
	case opFilter, opExclude:
		return x.estimate(a)
	case opIntersection:
		return min(x.estimate(a), x.estimate(b))
	case opUnion:
		return min(x.estimate(a)+x.estimate(b), x.domain.Size())
	case opRelation:
		for i := range n.symbol.Signatures {
			if links := n.symbol.Signatures[i].Links; a.has(links.From.ID) {
				sources := min(x.estimate(a), links.From.Size)
				size += sources + sources*links.Len()/cmp.Or(links.From.Size, 1)
			}
		}
		return size
	}
	if n.ranks() || n.op == opTop || n.op == opNth {
		return 1 // it has to be worked out in any case, and gives few
	}
	for _, t := range n.types {
		size += x.domain.Types[t].Size
	}
	return size
}
