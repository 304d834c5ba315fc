// Package svm trains linear models with the squared hinge loss. It knows
// nothing of language.
//
// Both learners minimise
//
//	½‖w − start‖² + Σᵢ Cᵢ ξᵢ²,   ξᵢ = max(0, maxⱼ lossᵢⱼ − w·diffᵢⱼ)
//
// where j runs over the constraints, or planes, of example i. A binary example
// has one plane; a structured one has a plane for every wrong structure.
package svm

import (
	"cmp"
	"slices"
)

// An Entry is one coordinate of a sparse vector.
type Entry struct {
	Index int32
	Value float64
}

// A Vector is sparse and in any order. Repeated indices add up.
type Vector []Entry

// Dot returns the inner product of v and the dense vector w.
func (v Vector) Dot(w []float64) float64 {
	sum := 0.0
	for _, e := range v {
		sum += e.Value * w[e.Index]
	}
	return sum
}

// AddTo adds scale times v to the dense vector w.
func (v Vector) AddTo(w []float64, scale float64) {
	for _, e := range v {
		w[e.Index] += scale * e.Value
	}
}

// Compact returns a copy of v in order of index, without repeats or zeros.
func (v Vector) Compact() Vector {
	sorted := slices.Clone(v)
	slices.SortStableFunc(sorted, func(a, b Entry) int { return cmp.Compare(a.Index, b.Index) })
	merged := sorted[:0]
	for _, e := range sorted {
		if last := len(merged) - 1; last >= 0 && merged[last].Index == e.Index {
			merged[last].Value += e.Value
		} else {
			merged = append(merged, e)
		}
	}
	return slices.DeleteFunc(merged, func(e Entry) bool { return e.Value == 0 })
}

// Options configure either learner. The zero value is useful.
type Options struct {
	// C weighs the loss against the regulariser. Zero means 1.
	C float64
	// Weight holds a factor of C for each example. Nil means 1 for all.
	Weight []float64
	// Start is the point that the weights are regularised toward. Coordinates
	// past its end are zero.
	Start []float64
	// Tolerance is the duality gap, as a share of the objective, at which
	// training stops. Zero means 0.001: within 0.1% of the optimum.
	Tolerance float64
	// MaxPasses stops training after so many passes over the examples, whatever
	// the gap. Zero means 10,000 for Binary and 200 for Structured.
	MaxPasses int
	// Seed fixes the order in which examples are visited.
	Seed uint64
	// Workers is the number of oracles that Structured runs at once. It never
	// changes the result. Zero means 1.
	Workers int
	// Planes, if not nil, carries the constraints that Structured finds over to
	// its next call. See Planes for when that is valid.
	Planes *Planes
}

func (o Options) tolerance() float64 { return cmp.Or(o.Tolerance, 1e-3) }

// cost returns Cᵢ.
func (o Options) cost(i int) float64 {
	if o.Weight == nil {
		return cmp.Or(o.C, 1)
	}
	return cmp.Or(o.C, 1) * o.Weight[i]
}
