package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/text"
)

// A Doubt is a question whose label would teach a model much.
type Doubt struct {
	Question, Guess, Why string
	Confidence           float64
}

// WorthLabelling picks the questions to label next, best first. Questions are
// grouped by what troubles the model in them, and a group counts for the sum of
// its doubts, since one label can settle it.
func (ws Workers) WorthLabelling(ctx context.Context, questions, labelled []text.Question) ([]Doubt, error) {
	const most, sure = 50, 0.9
	doubts, troubles := make([]Doubt, len(questions)), make([]string, len(questions))
	err := ws.Each(ctx, len(questions), func(ctx context.Context, w *Worker, i int) error {
		r, err := w.Answer(ctx, questions[i], Request{NoRows: true})
		if err != nil {
			return err
		}
		d := Doubt{Question: questions[i].Text, Confidence: r.Confidence, Why: "its readings are close"}
		if r.Err != nil {
			d.Why = r.Err.Error()
		} else {
			d.Guess, troubles[i] = r.Readings[0].Form.String(), r.Readings[0].Query.Key()
		}
		if len(r.Unknown) > 0 && r.Err == nil {
			d.Why = fmt.Sprintf("%q is not understood", r.Unknown[0])
		}
		if len(r.Unknown) > 0 || r.Err != nil {
			troubles[i] = d.Why
		}
		doubts[i] = d
		return nil
	})
	done := map[string]bool{}
	for _, q := range labelled {
		done[text.Key(q.Text)] = true
	}
	weight := map[string]float64{}
	var order []int
	for i, d := range doubts {
		if d.Confidence >= sure || done[text.Key(d.Question)] {
			continue
		}
		if weight[troubles[i]] == 0 {
			order = append(order, i)
		}
		weight[troubles[i]] += 1 - d.Confidence
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weight[troubles[b]], weight[troubles[a]]) })
	var picked []Doubt
	for _, i := range order[:min(len(order), most)] {
		picked = append(picked, doubts[i])
	}
	return picked, err
}
