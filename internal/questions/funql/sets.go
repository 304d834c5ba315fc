package funql

import (
	"math/bits"
	"slices"

	"semparse/internal/questions/domain"
)

// A set is a sorted list of entities. Sets are shared, so none is ever changed.

// toSet sorts a list and drops its repeats. The list becomes the executor's scratch.
func (x *Executor) toSet(list []domain.Entity) []domain.Entity {
	x.scratch = list
	if len(list) == 0 {
		return nil
	}
	low, high := list[0], list[0]
	for _, e := range list {
		low, high = min(low, e), max(high, e)
	}
	words := int(high-low)/64 + 1
	if words > 8*len(list) {
		slices.Sort(list)
		return slices.Clone(slices.Compact(list))
	}
	if words > len(x.bitmap) {
		x.bitmap = make([]uint64, words)
	}
	bitmap := x.bitmap[:words]
	for _, e := range list {
		bitmap[uint32(e-low)/64] |= 1 << (uint32(e-low) % 64)
	}
	set := list[:0]
	for i, word := range bitmap {
		for ; word != 0; word &= word - 1 {
			set = append(set, low+domain.Entity(i*64+bits.TrailingZeros64(word)))
		}
		bitmap[i] = 0
	}
	return slices.Clone(set)
}

func (x *Executor) unite(a, b []domain.Entity) []domain.Entity {
	switch {
	case len(a) == 0:
		return b
	case len(b) == 0:
		return a
	case a[len(a)-1] < b[0]:
		return slices.Concat(a, b)
	}
	return x.toSet(append(append(x.scratch[:0], a...), b...))
}

// isRange reports whether a set that is not empty has no gaps, as a whole type has none.
func isRange(set []domain.Entity) bool { return int(set[len(set)-1]-set[0]) == len(set)-1 }

// from drops the members below e. It doubles its step, so it costs the logarithm
// of what it drops.
func from(set []domain.Entity, e domain.Entity) []domain.Entity {
	if len(set) == 0 || set[0] >= e {
		return set
	}
	step := 1
	for step < len(set) && set[step] < e {
		set, step = set[step:], 2*step
	}
	i, _ := slices.BinarySearch(set[:min(step, len(set))], e)
	return set[i:]
}

// clip returns the members of a set that lie in a range.
func clip(set, whole []domain.Entity) []domain.Entity {
	if set[0] >= whole[0] && set[len(set)-1] <= whole[len(whole)-1] {
		return set
	}
	start, _ := slices.BinarySearch(set, whole[0])
	end, _ := slices.BinarySearch(set, whole[len(whole)-1]+1)
	return set[start:end:end]
}

// intersect costs about the smaller set, and copies nothing if one is a range.
func intersect(a, b []domain.Entity) []domain.Entity {
	if len(a) > len(b) {
		a, b = b, a
	}
	switch {
	case len(a) == 0:
		return nil
	case isRange(b):
		return clip(a, b)
	case isRange(a):
		return clip(b, a)
	}
	return sift(a, b, true)
}

func subtract(a, b []domain.Entity) []domain.Entity {
	if len(a) == 0 || len(b) == 0 {
		return a
	}
	return sift(a, b, false)
}

// sift keeps those of a that are in b, or those that are not.
func sift(a, b []domain.Entity, in bool) []domain.Entity {
	var kept []domain.Entity
	for i, e := range a {
		if b = from(b, e); (len(b) > 0 && b[0] == e) == in {
			if kept == nil {
				kept = make([]domain.Entity, 0, len(a)-i)
			}
			kept = append(kept, e)
		}
	}
	return kept
}
