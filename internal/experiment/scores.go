package experiment

import (
	"strings"

	"semparse/internal/questions/record"
	"semparse/internal/run"
)

// marks is the part of a record.Prediction that paired tests need.
type marks struct {
	Test, Initial, Last map[string]bool
}

// scores gives 1 or 0 for each test question, if the measure is an accuracy such
// as test.normal that the run marked question by question. Otherwise it is nil.
func (r *Run) scores(measure string) ([]float64, error) {
	model, accuracy, _ := strings.Cut(measure, ".")
	if r.Metrics[model+".n"] == 0 || accuracy != "answer" && r.Metrics[model+".forms"] != r.Metrics[model+".n"] {
		return nil, nil
	}
	if r.marks == nil {
		var err error
		if r.marks, err = run.ReadRows[marks](r.dir, record.PredictionsFile); err != nil {
			return nil, err
		}
	}
	var scores []float64
	for _, m := range r.marks {
		right, marked := map[string]map[string]bool{"test": m.Test, "initial": m.Initial, "last": m.Last}[model][accuracy]
		switch {
		case !marked:
			return nil, nil
		case right:
			scores = append(scores, 1)
		default:
			scores = append(scores, 0)
		}
	}
	return scores, nil
}
