package svm

import "cmp"

// An Example is a labelled point.
type Example struct {
	X        Vector
	Positive bool
}

// Binary returns the dim weights that minimise
//
//	½‖w − start‖² + Σᵢ Cᵢ max(0, 1 − yᵢ w·xᵢ)².
//
// There is no bias term; add a constant feature for one.
func Binary(examples []Example, dim int, opts Options) []float64 {
	planes := make([]plane, len(examples))
	blocks := make([]block, len(examples))
	for i, example := range examples {
		planes[i] = newPlane(example.X, 1)
		if !example.Positive {
			for k := range planes[i].diff {
				planes[i].diff[k].Value *= -1
			}
		}
		blocks[i].planes = planes[i : i+1]
	}
	d := newDual(blocks, dim, opts)
	d.solve(opts.tolerance(), cmp.Or(opts.MaxPasses, 10_000))
	return d.w
}
