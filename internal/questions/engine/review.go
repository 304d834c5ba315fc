package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/text"
)

// Choices is the number of readings that a person is given to choose among.
const Choices = 3

// A Doubt is a question whose label would teach a model much.
type Doubt struct {
	Question, Why string
	Confidence    float64
	// Readings have different answers, and the model's own guess comes first.
	Readings []Result
}

// WorthLabelling picks the questions to label next, best first. Questions are
// grouped by what troubles the model in them, and a group counts for the sum of
// its doubts, since one label can settle it.
func (ws Workers) WorthLabelling(ctx context.Context, questions, labelled []text.Question) ([]Doubt, error) {
	const most, sure = 50, 0.9
	doubts, troubles := make([]Doubt, len(questions)), make([]string, len(questions))
	err := ws.Each(ctx, len(questions), func(ctx context.Context, w *Worker, i int) error {
		a, err := w.Answer(ctx, questions[i], Request{NoRows: true, NoScans: true})
		if err == nil {
			doubts[i] = Doubt{Question: questions[i].Text, Confidence: a.Confidence}
			doubts[i].Why, troubles[i] = troubleOf(a)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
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
	picked := make([]Doubt, min(len(order), most))
	return picked, ws.Each(ctx, len(picked), func(ctx context.Context, w *Worker, i int) error {
		a, err := w.Answer(ctx, questions[order[i]], Request{NoRows: true, NoScans: true, Rivals: Choices - 1, EvenIfSure: true})
		if err == nil {
			picked[i] = doubts[order[i]]
			picked[i].Readings = a.Results
		}
		return err
	})
}

// troubleOf says why an answer is in doubt, and gives a key that questions with the same trouble share.
func troubleOf(a *Answer) (why, key string) {
	switch {
	case a.Err != nil:
		return a.Err.Error(), a.Err.Error()
	case len(a.Unknown) > 0:
		return fmt.Sprintf("%q is not understood", a.Unknown[0]), a.Unknown[0]
	}
	return "its readings are close", a.Readings[0].Query.Key()
}

// ToLabelTable is to-label.tsv, with its header. People fill in its empty columns, which package input reads back.
func (e *Engine) ToLabelTable(doubts []Doubt) [][]string {
	rows := [][]string{{
		"question", "answer", "form", "guess", "confidence", "why", "choice",
		"reading 1", "reading 2", "reading 3", "form 1", "form 2", "form 3",
	}}
	for _, d := range doubts {
		var readings, forms [Choices]string
		for i, r := range d.Readings {
			readings[i], forms[i] = e.Words(&r.Reading), r.Form.String()
		}
		about := []string{d.Question, "", "", forms[0], fmt.Sprintf("%.3f", d.Confidence), d.Why, ""}
		rows = append(rows, slices.Concat(about, readings[:], forms[:]))
	}
	return rows
}
