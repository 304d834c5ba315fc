package metrics

import (
	"maps"
	"math"
	"slices"
)

// AMI returns the adjusted mutual information of two labellings of the same items: 1 where they group
// them alike, and 0 on average by chance. It is (I - E[I]) / (mean(H(x), H(y)) - E[I]), with E taken over
// all permutations (Vinh, Epps and Bailey 2010).
func AMI(x, y []int32) float64 {
	n := len(x)
	left, right, both := map[int32]int{}, map[int32]int{}, map[[2]int32]int{}
	for i := range x {
		left[x[i]]++
		right[y[i]]++
		both[[2]int32{x[i], y[i]}]++
	}
	if n == 0 {
		return 0
	}
	if len(both) == len(left) && len(both) == len(right) {
		return 1
	}
	a, b := slices.Sorted(maps.Values(left)), slices.Sorted(maps.Values(right))
	ha, hb := entropy(a, n), entropy(b, n)
	information := ha + hb - entropy(slices.Sorted(maps.Values(both)), n)
	expected := expectedInformation(a, b, n)
	return (information - expected) / ((ha+hb)/2 - expected)
}

func entropy(counts []int, n int) float64 {
	h := 0.0
	for _, count := range counts {
		p := float64(count) / float64(n)
		h -= p * math.Log(p)
	}
	return h
}

// expectedInformation sums over the hypergeometric count of each cell. The group sizes are sorted, and
// groups of one size share their term.
func expectedInformation(as, bs []int, n int) float64 {
	logFactorial := make([]float64, n+1)
	for i := range logFactorial {
		logFactorial[i], _ = math.Lgamma(float64(i + 1))
	}
	logChoose := func(n, k int) float64 { return logFactorial[n] - logFactorial[k] - logFactorial[n-k] }
	sum, bRuns := 0.0, runs(bs)
	for _, a := range runs(as) {
		for _, b := range bRuns {
			cell := 0.0
			for k := max(1, a.size+b.size-n); k <= min(a.size, b.size); k++ {
				p := math.Exp(logChoose(a.size, k) + logChoose(n-a.size, b.size-k) - logChoose(n, b.size))
				cell += p * float64(k) / float64(n) * math.Log(float64(n)*float64(k)/(float64(a.size)*float64(b.size)))
			}
			sum += cell * float64(a.groups) * float64(b.groups)
		}
	}
	return sum
}

type run struct{ size, groups int }

func runs(sorted []int) []run {
	var out []run
	for i, size := range sorted {
		if i == 0 || size != sorted[i-1] {
			out = append(out, run{size: size})
		}
		out[len(out)-1].groups++
	}
	return out
}
