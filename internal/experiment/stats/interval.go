// Package stats gives the intervals and convergence checks behind the tables.
package stats

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// resamples is enough to settle the ends of an interval to about a twentieth of
// a standard error.
const resamples = 4000

// Interval is a 95% confidence interval.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// MeanSpread returns the mean and the sample standard deviation, which is 0 for
// one value or equal ones.
func MeanSpread(values []float64) (mean, spread float64) {
	if slices.Min(values) == slices.Max(values) {
		return values[0], 0
	}
	return stat.MeanStdDev(values, nil)
}

// StudentInterval is the t interval for the mean of at least two values. On
// differences by seed it is the paired t test.
func StudentInterval(values []float64) Interval {
	n := float64(len(values))
	mean, spread := MeanSpread(values)
	half := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * spread / math.Sqrt(n)
	return Interval{mean - half, mean + half}
}

// Bootstrap is the percentile interval for the mean of scores[seed][question],
// resampling both the questions and the seeds. On differences between two
// systems it is the paired bootstrap test.
func Bootstrap(scores [][]float64, random *rand.Rand) Interval {
	seeds, questions := len(scores), len(scores[0])
	means := make([]float64, resamples)
	drawn := make([][]float64, seeds)
	for r := range means {
		for s := range drawn {
			drawn[s] = scores[random.IntN(seeds)]
		}
		for range questions {
			q := random.IntN(questions)
			for _, row := range drawn {
				means[r] += row[q]
			}
		}
		means[r] /= float64(seeds * questions)
	}
	slices.Sort(means)
	return Interval{stat.Quantile(0.025, stat.Empirical, means, nil), stat.Quantile(0.975, stat.Empirical, means, nil)}
}

// McNemar is the two-sided p of the exact test on the items that just one of two systems has right.
func McNemar(wins, losses int) float64 {
	if wins == losses {
		return 1
	}
	return 2 * distuv.Binomial{N: float64(wins + losses), P: 0.5}.CDF(float64(min(wins, losses)))
}
