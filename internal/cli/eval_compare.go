package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"semparse/internal/experiment"
	"semparse/internal/questions/record"
	"semparse/internal/run"
)

// compareWithRun pairs some predictions with those that a run stored, by their questions.
func compareWithRun(ours []record.Prediction, dir string) ([]experiment.Comparison, error) {
	stored, err := run.ReadRows[record.Prediction](dir, record.PredictionsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usageErrorf("--compare: %s is not a finished run with test questions", dir)
	} else if err != nil {
		return nil, err
	}
	comparisons := experiment.Compare(ours, stored)
	if len(comparisons) == 0 {
		return nil, usageErrorf("--compare: %s was tested on none of these questions", dir)
	}
	return comparisons, nil
}

func (app *App) printComparisons(comparisons []experiment.Comparison) {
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
