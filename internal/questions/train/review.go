package train

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
)

// A Word is something that a model has learned about a word.
type Word struct {
	Word, Symbol string
	Weight       float64
	How          string // "induced": added to the lexicon; "tentative": as a best guess; "weighted": favoured by a feature
}

// LearnedWords lists the induced words, then the favoured ones, strongest first.
func LearnedWords(m *parser.Model) []Word {
	const slight = 0.05
	var words []Word
	for _, e := range m.Learned {
		how := "induced"
		if e.Tentative {
			how = "tentative"
		}
		words = append(words, Word{e.Word, e.Label(), e.Strength, how})
	}
	for _, name := range slices.Sorted(maps.Keys(m.Weights)) {
		if stem, symbol, ok := features.WordOf(name); ok && m.Weights[name] > slight {
			words = append(words, Word{stem, symbol, m.Weights[name], "weighted"})
		}
	}
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Or(cmp.Compare(a.How, b.How), cmp.Compare(b.Weight, a.Weight)) })
	return words
}

// A Doubt is a question whose label would teach a model much.
type Doubt struct {
	Question, Guess, Why string
	Confidence           float64
}

// WorthLabelling picks the questions to label next, best first. Questions are
// grouped by what troubles the model in them, and a group counts for the sum of
// its doubts, since one label can settle it.
func WorthLabelling(ctx context.Context, team parser.Team, questions, labelled []text.Question) ([]Doubt, error) {
	const most, sure = 50, 0.9
	doubts, troubles := make([]Doubt, len(questions)), make([]string, len(questions))
	err := team.Each(ctx, len(questions), func(w *parser.Worker, i int) {
		r := w.Parse(questions[i])
		d := Doubt{Question: questions[i].Text, Confidence: r.Confidence, Why: "its readings are close"}
		if r.Err != nil {
			d.Why = r.Err.Error()
		} else {
			d.Guess, troubles[i] = r.Readings[0].Form.String(), fmt.Sprint(describe(r).Second)
		}
		if len(r.Unknown) > 0 && r.Err == nil {
			d.Why = fmt.Sprintf("%q is not understood", r.Unknown[0])
		}
		if len(r.Unknown) > 0 || r.Err != nil {
			troubles[i] = d.Why
		}
		doubts[i] = d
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
