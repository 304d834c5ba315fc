package vectors

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Reduce gives each row of m a unit vector in the space of its leading singular vectors, to which each row
// contributes by its weight. It finds them by subspace iteration from a random start (Halko, Martinsson and Tropp 2011).
func (m Sparse) Reduce(weights []float64, dimensions int, rng *rand.Rand) *mat.Dense {
	const iterations = 3
	left, right := mat.NewDense(len(weights), dimensions, nil), mat.NewDense(max(m.Columns, 1), dimensions, nil)
	left.Apply(func(int, int, float64) float64 { return rng.NormFloat64() }, left)
	for range iterations {
		right.Zero()
		for _, c := range m.Cells {
			weight := weights[c.Row]
			floats.AddScaled(right.RawRowView(int(c.Column)), weight*weight*c.Value, left.RawRowView(int(c.Row)))
		}
		right = orthonormal(right)
		left.Zero()
		for _, c := range m.Cells {
			floats.AddScaled(left.RawRowView(int(c.Row)), c.Value, right.RawRowView(int(c.Column)))
		}
	}
	Normalise(left)
	return left
}

// orthonormal returns orthonormal columns that span those of x, and columns of zeros where x has no more to span.
func orthonormal(x *mat.Dense) *mat.Dense {
	var (
		gram        mat.SymDense
		eigen       mat.EigenSym
		basis, done mat.Dense
	)
	gram.SymOuterK(1, x.T())
	if !eigen.Factorize(&gram, true) {
		return x
	}
	values := eigen.Values(nil)
	negligible := 1e-12 * floats.Max(values)
	eigen.VectorsTo(&basis)
	basis.Apply(func(_, j int, v float64) float64 {
		if values[j] <= negligible {
			return 0
		}
		return v / math.Sqrt(values[j])
	}, &basis)
	done.Mul(x, &basis)
	return &done
}

// Normalise scales each row that is not all zeros to length 1.
func Normalise(x *mat.Dense) {
	for i := range x.RawMatrix().Rows {
		if length := floats.Norm(x.RawRowView(i), 2); length > 0 {
			floats.Scale(1/length, x.RawRowView(i))
		}
	}
}

// KMeans puts unit vectors, each with a weight, in k clusters by their cosines. It starts from random points several
// times, and returns each point's cluster from the start that fits best.
func KMeans(points *mat.Dense, weights []float64, k int, rng *rand.Rand) (best []int32) {
	const starts, iterations = 4, 20
	n, dimensions := points.Dims()
	bestFit := math.Inf(-1)
	for range starts {
		centres, cosines, clusters, fit := mat.NewDense(k, dimensions, nil), mat.NewDense(n, k, nil), make([]int32, n), 0.0
		for i, point := range rng.Perm(n)[:min(k, n)] {
			centres.SetRow(i, points.RawRowView(point))
		}
		for range iterations {
			cosines.Mul(points, centres.T())
			centres.Zero()
			fit = 0
			for i, weight := range weights {
				nearest := floats.MaxIdx(cosines.RawRowView(i))
				clusters[i], fit = int32(nearest), fit+weight*cosines.At(i, nearest)
				floats.AddScaled(centres.RawRowView(nearest), weight, points.RawRowView(i))
			}
			Normalise(centres)
		}
		if fit > bestFit {
			best, bestFit = clusters, fit
		}
	}
	return best
}
