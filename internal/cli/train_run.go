package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/record"
	"semparse/internal/questions/store"
	"semparse/internal/questions/train"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// trainRun scores, prints and stores what an experiment learns. Gold test data
// stays on this side of the Observe callback.
type trainRun struct {
	app    *App
	ctx    context.Context
	run    *run.Run
	in     *trainInput
	engine *engine.Engine // of the untrained model

	iterations    int
	initial, last []record.Marks
	initialForms  []string
	rounds        []train.Round
}

func (t *trainRun) observe(r train.Round) error {
	row := record.Row{Iteration: r.Iteration, Examples: r.Examples, Learned: len(r.Parser.Learned()), Confidence: r.Confidence}
	t.iterations, t.rounds = r.Iteration, append(t.rounds, r)
	if len(t.in.test) > 0 {
		marks, forms, err := eval.MarkWithForms(t.ctx, t.engine.With(r.Parser).NewWorkers(t.app.Workers), t.in.test)
		if err != nil {
			return err
		}
		if r.Iteration == 0 {
			t.initial, t.initialForms = marks, forms
		}
		t.last = marks
		row.Test = eval.Accuracy(t.in.test, t.last, nil)
	}
	t.printRow(row)
	return t.run.Log(row)
}

func (t *trainRun) finish(chosen train.Round) error {
	e := t.engine.With(chosen.Parser)
	words, functions := t.engine.Parser.Size()
	m := record.Metrics{Chosen: chosen.Iteration, Iterations: t.iterations, Questions: len(t.in.train), WordsPerFunction: float64(words) / float64(functions)}
	if p, ok := chosen.Parser.(interface{ MainWeights() map[string]float64 }); ok {
		m.Weights = p.MainWeights()
	}
	if len(t.in.test) > 0 {
		if err := t.score(e, &m); err != nil {
			return err
		}
	}
	if t.run.Dir != "" {
		if err := t.save(e); err != nil {
			return err
		}
	}
	if err := t.run.Finish(m); err != nil {
		return err
	}
	return t.printMetrics(m)
}

func (t *trainRun) score(e *engine.Engine, m *record.Metrics) error {
	gold := t.in.test
	predictions, err := eval.Predict(t.ctx, e.NewWorkers(t.app.Workers), gold)
	if err != nil {
		return err
	}
	marks := eval.MarksOf(predictions)
	m.Initial, m.Test, m.Last = eval.Accuracy(gold, t.initial, nil), eval.Accuracy(gold, marks, nil), eval.Accuracy(gold, t.last, nil)
	m.Precision, m.Selected = t.precision(), t.selected()
	m.Confident = eval.Confident(gold, predictions)
	if t.in.untouched != nil {
		m.Untouched = eval.Accuracy(gold, marks, func(i int) bool { return slices.Contains(t.in.untouched, gold[i].ID) })
	}
	for i := range predictions {
		p := &predictions[i]
		p.Initial, p.InitialForm, p.Last = &t.initial[i], &t.initialForms[i], &t.last[i]
	}
	// The answers are rows of the user's own tables.
	if t.engine.Domain.Data == "" {
		t.run.Private = []string{record.PredictionsFile}
	}
	return run.WriteRows(t.run, record.PredictionsFile, predictions)
}

func (t *trainRun) save(e *engine.Engine) error {
	if err := run.WriteRows(t.run, record.ParsesFile, t.trainingParses()); err != nil {
		return err
	}
	doubts, err := e.NewWorkers(t.app.Workers).WorthLabelling(t.ctx, eval.Questions(t.in.train), eval.Questions(t.in.labels))
	if err != nil {
		return err
	}
	return cmp.Or(
		t.writeTable(record.WordsFile, record.WordsTable(e.Parser.Learned())),
		t.writeTable(record.ToLabelFile, e.ToLabelTable(doubts)),
		store.Save(t.run, e.Parser, e.Language, e.Source.Schema, e.Domain))
}

func (t *trainRun) writeTable(name string, rows [][]string) error {
	return t.run.Write(name, func(w io.Writer) error {
		table := textfile.NewWriter(w, '\t')
		for _, row := range rows {
			if err := table.Write(row...); err != nil {
				return err
			}
		}
		return table.Flush()
	})
}

// printStored shows a finished run again.
func (t *trainRun) printStored() error {
	var m record.Metrics
	rows, err := run.ReadRows[record.Row](t.run.Dir, run.LogFile)
	if err = cmp.Or(err, run.ReadJSON(t.run.Dir, run.MetricsFile, &m)); err != nil {
		return err
	}
	for _, row := range rows {
		t.printRow(row)
	}
	return t.printMetrics(m)
}

func (t *trainRun) printRow(row record.Row) {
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
	by := cmp.Or(t.engine.Training.ChooseBy, t.engine.Training.Confidence)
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

func (t *trainRun) printMetrics(m record.Metrics) error {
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
	if t.run.Dir == "" {
		app.notef("The model was not kept; --out DIR keeps it.")
	} else {
		app.notef("The model is in %s; %s lists the questions most worth labelling.", t.run.Dir, record.ToLabelFile)
	}
	return nil
}
