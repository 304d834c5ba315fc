package experiment

import (
	"fmt"
	"slices"

	"semparse/internal/experiment/chart"
	"semparse/internal/experiment/stats"
)

// agreement is the split R-hat up to which chains count as agreeing.
const agreement = 1.1

// traces is the course of a key in each run of the group, cut to the shortest.
func (g *group) traces(key string) (steps []float64, chains [][]float64) {
	for i, r := range g.runs {
		x, y := r.Trace(key)
		if i == 0 || len(x) < len(steps) {
			steps = x
		}
		chains = append(chains, y)
	}
	for i := range chains {
		chains[i] = chains[i][:len(steps)]
	}
	return steps, chains
}

// traceChart draws the mean of a key for each group, in a band from the lowest
// seed to the highest.
func traceChart(name, title, key string, labels []string, groups []*group) (chart.Chart, bool) {
	c := chart.Chart{Name: name, Title: title}
	for i, g := range groups {
		steps, chains := g.traces(key)
		if len(steps) == 0 {
			continue
		}
		line := chart.Line{Label: labels[i], X: steps}
		for step := range steps {
			var values []float64
			for _, chain := range chains {
				values = append(values, chain[step])
			}
			mean, _ := stats.MeanSpread(values)
			line.Y, line.Low, line.High = append(line.Y, mean), append(line.Low, slices.Min(values)), append(line.High, slices.Max(values))
		}
		c.XLabel, c.Lines = g.runs[0].StepName(), append(c.Lines, line)
	}
	return c, len(c.Lines) > 0
}

// convergence judges the second halves of each group's chains.
func convergence(labels []string, groups []*group) (Table, bool) {
	t := Table{
		Title: "Convergence, over the second half of each chain", Words: 1,
		Header: []string{"runs", "chains", "log joint R-hat", "log joint ESS", "classes R-hat", "classes ESS"},
	}
	disagree := 0
	for i, g := range groups {
		if g.spec.Command != "fragments sample" {
			continue
		}
		row := []string{labels[i], fmt.Sprint(len(g.runs))}
		worst := 0.0
		for _, key := range []string{"log_joint", "classes"} {
			steps, chains := g.traces(key)
			if len(steps) < 2*stats.MinDraws {
				row = append(row, "–", "–")
				continue
			}
			for i := range chains {
				chains[i] = chains[i][len(steps)/2:]
			}
			rhat, effective := stats.Convergence(chains)
			row, worst = append(row, fmt.Sprintf("%.2f", rhat), fmt.Sprintf("%.0f", effective)), max(worst, rhat)
		}
		if worst > agreement {
			disagree++
		} else if worst == 0 {
			continue
		}
		t.Rows = append(t.Rows, row)
	}
	const meaning = "they are still drifting, or have settled in different places. " +
		"Their results depend on the seed and the number of sweeps, and are not draws from the posterior."
	switch disagree {
	case 0:
		t.Notes = []string{fmt.Sprintf("The chains agree: every split R-hat is at most %g.", agreement)}
	case len(t.Rows):
		t.Notes = []string{fmt.Sprintf("The chains disagree (split R-hat above %g): %s", agreement, meaning)}
	default:
		t.Notes = []string{fmt.Sprintf("The chains disagree in %d of %d rows (split R-hat above %g): %s",
			disagree, len(t.Rows), agreement, meaning)}
	}
	return t, len(t.Rows) > 0
}
