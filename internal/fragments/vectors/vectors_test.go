package vectors

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

// slowWard is Ward's method from its definition.
func slowWard(points [][]float64, most int) []int {
	group := make([]int, len(points))
	for i := range group {
		group[i] = i
	}
	spread := func(groups ...int) (squares float64) {
		sum, n := make([]float64, len(points[0])), 0.0
		for i, p := range points {
			if slices.Contains(groups, group[i]) {
				floats.Add(sum, p)
				squares, n = squares+floats.Dot(p, p), n+1
			}
		}
		return squares - floats.Dot(sum, sum)/n
	}
	for range len(points) - most {
		into, from, least := 0, 0, math.Inf(1)
		for b := range group {
			for a := range b {
				if cost := spread(a, b) - spread(a) - spread(b); group[a] == a && group[b] == b && cost < least {
					into, from, least = a, b, cost
				}
			}
		}
		for i := range group {
			if group[i] == from {
				group[i] = into
			}
		}
	}
	return group
}

func TestWardFollowsItsDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng, n := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 12).Draw(t, "points")
		m, points := Sparse{Rows: n, Columns: 3}, make([][]float64, n)
		for i := range points {
			points[i] = []float64{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()}
			for j, x := range points[i] {
				m.Cells = append(m.Cells, Cell{Row: int32(i), Column: int32(j), Value: x})
			}
			floats.Scale(1/floats.Norm(points[i], 2), points[i])
		}
		most := rapid.IntRange(1, n+1).Draw(t, "most")
		if got, want := Ward(m.Cosines(n), most), slowWard(points, most); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestKMeansFindsRowsThatShareContexts(t *testing.T) {
	const rows, groups = 60, 3
	rng := rand.New(rand.NewPCG(1, 1))
	var counts Counts
	for i := range int32(50 * rows) {
		counts.Add(i%rows, i%groups, rng.Int32N(20))
	}
	weights := slices.Repeat([]float64{1}, rows)
	clusters := KMeans(counts.PPMI(0).Reduce(weights, groups, rng), weights, groups, rng)
	for i, cluster := range clusters {
		if first := slices.Index(clusters, cluster); first != i%groups {
			t.Fatalf("row %d is with row %d in %v", i, first, clusters)
		}
	}
}

func TestNoCountsGiveVectorsOfZeros(t *testing.T) {
	points := new(Counts).PPMI(0).Reduce([]float64{1, 1}, 5, rand.New(rand.NewPCG(1, 1)))
	if !mat.Equal(points, mat.NewDense(2, 5, nil)) {
		t.Errorf("got %v", points)
	}
}
