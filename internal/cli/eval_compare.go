package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strconv"

	"semparse/internal/experiment/stats"
	"semparse/internal/questions/record"
	"semparse/internal/run"
)

// A comparison is a paired test of two systems by one measure, on the questions that they share.
type comparison struct {
	Measure string  `json:"measure"`
	N       int     `json:"n"`
	This    float64 `json:"this"`
	Other   float64 `json:"other"`
	// Wins are the questions that only this system has right, and Losses those that only the other has.
	Wins     int            `json:"wins"`
	Losses   int            `json:"losses"`
	Interval stats.Interval `json:"interval"` // of This − Other, by the paired bootstrap
	P        float64        `json:"p"`        // by McNemar's exact test
}

// compareWithRun pairs some predictions with those that a run stored, by their questions.
func compareWithRun(ours []record.Prediction, dir string) (comparisons []comparison, err error) {
	stored, err := run.ReadRows[record.Prediction](dir, record.PredictionsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usageErrorf("--compare: %s is not a finished run with test questions", dir)
	} else if err != nil {
		return nil, err
	}
	theirs := map[string]*record.Prediction{}
	for i := range stored {
		theirs[stored[i].Question] = &stored[i]
	}
	for _, measure := range []string{"exact", "normal", "answer"} {
		c := comparison{Measure: measure}
		var differences []float64
		for i := range ours {
			this, isScored := scoreBy(measure, &ours[i])
			if other, isShared := scoreBy(measure, theirs[ours[i].Question]); isScored && isShared {
				c.N, c.This, c.Other, differences = c.N+1, c.This+float64(this), c.Other+float64(other), append(differences, float64(this-other))
				c.Wins, c.Losses = c.Wins+max(this-other, 0), c.Losses+max(other-this, 0)
			}
		}
		if c.N > 0 {
			c.This, c.Other, c.P = c.This/float64(c.N), c.Other/float64(c.N), stats.McNemar(c.Wins, c.Losses)
			c.Interval = stats.Bootstrap([][]float64{differences}, rand.New(rand.NewPCG(1, 1)))
			comparisons = append(comparisons, c)
		}
	}
	if len(comparisons) == 0 {
		return nil, usageErrorf("--compare: %s was tested on none of these questions", dir)
	}
	return comparisons, nil
}

// scoreBy gives 1 or 0, and reports whether there is a prediction with the gold that the measure needs.
func scoreBy(measure string, p *record.Prediction) (score int, isScored bool) {
	if p == nil {
		return 0, false
	}
	if map[string]bool{"exact": p.Test.Exact, "normal": p.Test.Normal, "answer": p.Test.Answer}[measure] {
		score = 1
	}
	if measure == "answer" {
		return score, p.GoldAnswer != nil
	}
	return score, p.Gold != ""
}

func (app *App) printComparisons(comparisons []comparison) {
	var rows [][]string
	for _, c := range comparisons {
		rows = append(rows, []string{
			c.Measure, strconv.Itoa(c.N), share(c.This), share(c.Other), fmt.Sprintf("%+.3f [%.3f, %.3f]", c.This-c.Other, c.Interval.Low, c.Interval.High),
			strconv.Itoa(c.Wins), strconv.Itoa(c.Losses), fmt.Sprintf("%.2g", c.P),
		})
	}
	if len(rows) > 0 {
		app.printf("\n")
		app.printTable([]string{"", "shared", "this", "other", "difference, 95%", "wins", "losses", "p"}, rows)
	}
}
