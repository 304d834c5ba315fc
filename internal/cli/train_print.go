package cli

import (
	"cmp"
	"strconv"

	"semparse/internal/questions/record"
	"semparse/internal/questions/train"
	"semparse/internal/run"
)

// A trainPrinter prints the rounds and the results of a training run.
type trainPrinter struct {
	app      *App
	dir      string // of the run, or "" if it is not kept
	settings train.Settings
}

// printStored shows a finished run again.
func (t trainPrinter) printStored() error {
	var m record.Metrics
	rows, err := run.ReadRows[record.Row](t.dir, run.LogFile)
	if err = cmp.Or(err, run.ReadJSON(t.dir, run.MetricsFile, &m)); err != nil {
		return err
	}
	for _, row := range rows {
		t.printRow(row)
	}
	return t.printMetrics(m)
}

func (t trainPrinter) printRow(row record.Row) {
	if t.app.JSON || t.app.Quiet {
		return
	}
	line := func(cells []string) {
		for i, cell := range cells {
			t.app.printf("%*s", []int{9, 10, 7, 12, 8, 8, 8}[i], cell)
		}
		t.app.printf("\n")
	}
	header := []string{"iteration", "examples", "words", "confidence"}
	by := cmp.Or(t.settings.ChooseBy, t.settings.Confidence)
	cells := []string{strconv.Itoa(row.Iteration), strconv.Itoa(row.Examples), strconv.Itoa(row.Learned), share(row.Confidence.By(by))}
	if row.Test != nil {
		header, cells = append(header, "exact", "normal", "answer"), append(cells, accuracyCells(row.Test)...)
	}
	if row.Iteration == 0 {
		line(header)
	}
	line(cells)
}

func accuracyCells(a *record.Accuracy) []string {
	if a.FormsOnly {
		return []string{share(a.Exact), share(a.Normal), "-"}
	}
	if a.Forms == 0 {
		return []string{"-", "-", share(a.Answer)}
	}
	return []string{share(a.Exact), share(a.Normal), share(a.Answer)}
}

// printAccuracies prints a row for each accuracy that is not nil.
func (app *App) printAccuracies(names []string, accuracies ...*record.Accuracy) {
	var rows [][]string
	for i, a := range accuracies {
		if a != nil {
			rows = append(rows, append([]string{names[i], strconv.Itoa(a.N)}, accuracyCells(a)...))
		}
	}
	app.printTable([]string{"", "questions", "exact", "normal", "answer"}, rows)
}

func (t trainPrinter) printMetrics(m record.Metrics) error {
	app := t.app
	if app.JSON {
		return app.printJSON(m)
	}
	if !app.Quiet {
		app.printf("\n")
	}
	if m.Test != nil {
		app.printAccuracies([]string{"initial", "trained", "trained, surest 70%", "trained, untouched"}, m.Initial, m.Test, m.Confident, m.Untouched)
	}
	app.printf("Chose iteration %d of %d. The lexicon has %.2f words per function.\n", m.Chosen, m.Iterations, m.WordsPerFunction)
	if t.dir == "" {
		app.notef("The model was not kept; --out DIR keeps it.")
	} else {
		app.notef("The model is in %s; %s lists the questions most worth labelling.", t.dir, record.ToLabelFile)
	}
	return nil
}
