package report

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"semparse/internal/atomicfile"
	"semparse/internal/experiment"
	"semparse/internal/experiment/chart"
	"semparse/internal/questions/record"
	"semparse/internal/questions/store"
	"semparse/internal/run"
)

func (p *Page) addQuestions(dir string, m run.Manifest, r *experiment.Run) error {
	var metrics record.Metrics
	var predictions []record.Prediction
	var err error
	if m.Finished {
		err = run.ReadJSON(dir, run.MetricsFile, &metrics)
	}
	if err == nil && metrics.Test != nil {
		predictions, err = p.readPredictions(dir)
	}
	if err != nil {
		return err
	}
	p.Sections = append(p.Sections, trainingSection(m, r, metrics, predictions))
	if len(predictions) > 0 {
		p.addPredictions(predictions)
	}
	if !m.Finished {
		return nil
	}
	return p.addWords(dir)
}

func (p *Page) readPredictions(dir string) ([]record.Prediction, error) {
	if info, err := os.Stat(filepath.Join(dir, record.PredictionsFile)); err == nil {
		p.Private = info.Mode().Perm() == atomicfile.Private
	}
	return run.ReadRows[record.Prediction](dir, record.PredictionsFile)
}

func trainingSection(m run.Manifest, r *experiment.Run, metrics record.Metrics, predictions []record.Prediction) Section {
	s := Section{ID: "training", Title: "Training"}
	if m.Finished {
		s.Notes = []string{fmt.Sprintf("Trained on %d questions. The model is that of iteration %d of %d.", metrics.Questions, metrics.Chosen, metrics.Iterations)}
	}
	accuracies := []string{"answer", "normal", "exact"}
	if metrics.Test != nil {
		accuracies = measuresOf(metrics.Test)
		s.Notes = append(s.Notes, changeNote(predictions))
		s.addAccuracies(metrics, accuracies)
	} else if m.Finished {
		s.Notes = append(s.Notes, "The run had no gold forms or answers, so it has no accuracy.")
	}
	s.addTraceOf(r, "Test accuracy", "test.", accuracies...)
	if m.Settings["parser"] == store.Default {
		s.addTrace(r, "Mean confidence on the training questions", "confidence.margin")
	} else {
		s.addTraceOf(r, "Mean confidence on the training questions", "confidence.", "unigram", "bigram")
	}
	if len(predictions) > 0 {
		s.Charts = append(s.Charts, coverage(predictions))
		s.define("coverage", "confidence")
	}
	s.addTrace(r, "Training examples", "examples")
	return s
}

// measuresOf names the accuracies for which there was gold.
func measuresOf(a *record.Accuracy) []string {
	switch {
	case a.FormsOnly:
		return []string{"normal", "exact"}
	case a.Forms == 0:
		return []string{"answer"}
	}
	return []string{"answer", "normal", "exact"}
}

func (s *Section) addAccuracies(m record.Metrics, measures []string) {
	t := experiment.Table{Header: append([]string{"model", "questions"}, measures...), Words: 1}
	addRow := func(name string, a *record.Accuracy) {
		if a == nil {
			return
		}
		row, shares := []string{name, fmt.Sprint(a.N)}, map[string]float64{"answer": a.Answer, "normal": a.Normal, "exact": a.Exact}
		for _, measure := range measures {
			row = append(row, fmt.Sprintf("%.3f", shares[measure]))
		}
		t.Rows = append(t.Rows, row)
	}
	addRow("untrained", m.Initial)
	addRow("trained", m.Test)
	addRow("trained, on its surest 70%", m.Confident)
	addRow("trained, on questions that chose no setting", m.Untouched)
	s.addTable(t)
}

// coverage draws the accuracy on the questions above each level of confidence.
func coverage(predictions []record.Prediction) chart.Chart {
	ranked := slices.SortedStableFunc(slices.Values(predictions), func(a, b record.Prediction) int {
		return cmp.Compare(b.Confidence, a.Confidence)
	})
	var line chart.Line
	right := 0
	for i, p := range ranked {
		if p.IsRight(p.Test) {
			right++
		}
		// No threshold can part questions of equal confidence.
		if i+1 == len(ranked) || ranked[i+1].Confidence != p.Confidence {
			line.X, line.Y = append(line.X, float64(i+1)/float64(len(ranked))), append(line.Y, float64(right)/float64(i+1))
		}
	}
	return chart.Chart{Title: "Accuracy against coverage", XLabel: "share of questions answered, surest first", Lines: []chart.Line{line}}
}
