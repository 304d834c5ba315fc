package stats

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// MinDraws is the shortest chain that Convergence can judge.
const MinDraws = 4

// Convergence returns split R-hat and the effective sample size of chains of
// one length, as in Gelman et al., Bayesian Data Analysis, 3rd edition, sections
// 11.4 and 11.5. Each chain is cut in two, so that a trend counts as
// disagreement. Chains that are stuck at different values give an infinite R-hat.
func Convergence(chains [][]float64) (rhat, effective float64) {
	n := len(chains[0]) / 2
	var halves [][]float64
	for _, chain := range chains {
		halves = append(halves, chain[:n], chain[len(chain)-n:])
	}
	var means []float64
	within := 0.0
	for _, half := range halves {
		mean, variance := stat.MeanVariance(half, nil)
		means = append(means, mean)
		within += variance / float64(len(halves))
	}
	draws := float64(n * len(halves))
	pooled := within*float64(n-1)/float64(n) + stat.Variance(means, nil)
	if pooled == 0 {
		return 1, draws
	}
	correlation := func(lag int) float64 {
		variogram := 0.0
		for _, half := range halves {
			for i := lag; i < n; i++ {
				d := half[i] - half[i-lag]
				variogram += d * d
			}
		}
		return 1 - variogram/float64(len(halves)*(n-lag))/(2*pooled)
	}
	// Geyer's rule: beyond the first pair of lags with a negative sum, all is noise.
	sum := correlation(1)
	for lag := 2; lag+1 < n; lag += 2 {
		pair := correlation(lag) + correlation(lag+1)
		if pair < 0 {
			break
		}
		sum += pair
	}
	return math.Sqrt(pooled / within), draws / max(1, 1+2*sum)
}
