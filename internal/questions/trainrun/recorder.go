// Package trainrun stands between training and its run folder. It holds a run's gold data,
// scores each round against it, and stores the model and the results.
package trainrun

import (
	"cmp"
	"context"
	"io"
	"slices"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/record"
	"semparse/internal/questions/store"
	"semparse/internal/questions/train"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// A Recorder scores and stores what one run learns. Training reaches it only through a callback
// that calls Observe, and so never sees the gold test data.
type Recorder struct {
	Run     *run.Run
	Input   *Input
	Engine  *engine.Engine // of the untrained model
	Workers int

	iterations    int
	initial, last []record.Marks
	initialForms  []string
	rounds        []train.Round
}

// Observe scores and logs one round, and returns its row of the log.
func (t *Recorder) Observe(ctx context.Context, r train.Round) (record.Row, error) {
	row := record.Row{Iteration: r.Iteration, Examples: r.Examples, Learned: len(r.Parser.Learned()), Confidence: r.Confidence}
	t.iterations, t.rounds = r.Iteration, append(t.rounds, r)
	if len(t.Input.Test) > 0 {
		marks, forms, err := eval.MarkWithForms(ctx, t.Engine.With(r.Parser).NewWorkers(t.Workers), t.Input.Test)
		if err != nil {
			return row, err
		}
		if r.Iteration == 0 {
			t.initial, t.initialForms = marks, forms
		}
		t.last = marks
		row.Test = eval.Accuracy(t.Input.Test, t.last, nil)
	}
	return row, t.Run.Log(row)
}

// Finish scores and stores the round that training chose, and ends the run.
func (t *Recorder) Finish(ctx context.Context, chosen train.Round) (record.Metrics, error) {
	e := t.Engine.With(chosen.Parser)
	words, functions := t.Engine.Parser.Size()
	m := record.Metrics{Chosen: chosen.Iteration, Iterations: t.iterations, Questions: len(t.Input.Train), WordsPerFunction: float64(words) / float64(functions)}
	if p, ok := chosen.Parser.(interface{ MainWeights() map[string]float64 }); ok {
		m.Weights = p.MainWeights()
	}
	if len(t.Input.Test) > 0 {
		if err := t.score(ctx, e, &m); err != nil {
			return m, err
		}
	}
	if t.Run.Dir != "" {
		if err := t.save(ctx, e); err != nil {
			return m, err
		}
	}
	return m, t.Run.Finish(m)
}

func (t *Recorder) score(ctx context.Context, e *engine.Engine, m *record.Metrics) error {
	gold := t.Input.Test
	predictions, err := eval.Predict(ctx, e.NewWorkers(t.Workers), gold)
	if err != nil {
		return err
	}
	marks := eval.MarksOf(predictions)
	m.Initial, m.Test, m.Last = eval.Accuracy(gold, t.initial, nil), eval.Accuracy(gold, marks, nil), eval.Accuracy(gold, t.last, nil)
	m.Precision, m.Selected = t.precision(), t.selected()
	m.Confident = eval.Confident(gold, predictions)
	if t.Input.Untouched != nil {
		m.Untouched = eval.Accuracy(gold, marks, func(i int) bool { return slices.Contains(t.Input.Untouched, gold[i].ID) })
	}
	for i := range predictions {
		p := &predictions[i]
		p.Initial, p.InitialForm, p.Last = &t.initial[i], &t.initialForms[i], &t.last[i]
	}
	// The answers are rows of the user's own tables.
	if t.Engine.Domain.Data == "" {
		t.Run.Private = []string{record.PredictionsFile}
	}
	return run.WriteRows(t.Run, record.PredictionsFile, predictions)
}

func (t *Recorder) save(ctx context.Context, e *engine.Engine) error {
	if err := run.WriteRows(t.Run, record.ParsesFile, t.trainingParses()); err != nil {
		return err
	}
	doubts, err := e.NewWorkers(t.Workers).WorthLabelling(ctx, eval.Questions(t.Input.Train), eval.Questions(t.Input.Labels))
	if err != nil {
		return err
	}
	return cmp.Or(
		t.writeTable(record.WordsFile, record.WordsTable(e.Parser.Learned())),
		t.writeTable(record.ToLabelFile, e.ToLabelTable(doubts)),
		store.Save(t.Run, e.Parser, e.Language, e.Source.Schema, e.Domain))
}

func (t *Recorder) writeTable(name string, rows [][]string) error {
	return t.Run.Write(name, func(w io.Writer) error {
		table := textfile.NewWriter(w, '\t')
		for _, row := range rows {
			if err := table.Write(row...); err != nil {
				return err
			}
		}
		return table.Flush()
	})
}
