package experiment

import (
	"math/rand/v2"

	"semparse/internal/experiment/stats"
	"semparse/internal/questions/record"
)

// A Comparison is a paired test of two parsers by one measure, on the questions that they share.
type Comparison struct {
	Measure string  `json:"measure"`
	N       int     `json:"n"`
	This    float64 `json:"this"`
	Other   float64 `json:"other"`
	// Wins are the questions that only this parser has right, and Losses those that only the other has.
	Wins     int            `json:"wins"`
	Losses   int            `json:"losses"`
	Interval stats.Interval `json:"interval"` // of This − Other, by the paired bootstrap
	P        float64        `json:"p"`        // by McNemar's exact test
}

// Compare pairs two lists of predictions by their questions. It leaves out a measure for which no pair has gold.
func Compare(these, others []record.Prediction) (comparisons []Comparison) {
	otherOf := map[string]*record.Prediction{}
	for i := range others {
		otherOf[others[i].Question] = &others[i]
	}
	for _, measure := range []string{"exact", "normal", "answer"} {
		c := Comparison{Measure: measure}
		var differences []float64
		for i := range these {
			this, isScored := scoreBy(measure, &these[i])
			other, isShared := scoreBy(measure, otherOf[these[i].Question])
			if !isScored || !isShared {
				continue
			}
			c.This += float64(this)
			c.Other += float64(other)
			c.Wins += max(this-other, 0)
			c.Losses += max(other-this, 0)
			differences = append(differences, float64(this-other))
		}
		if len(differences) == 0 {
			continue
		}
		c.N = len(differences)
		c.This /= float64(c.N)
		c.Other /= float64(c.N)
		c.P = stats.McNemar(c.Wins, c.Losses)
		c.Interval = stats.Bootstrap([][]float64{differences}, rand.New(rand.NewPCG(1, 1)))
		comparisons = append(comparisons, c)
	}
	return comparisons
}

// scoreBy gives 1 or 0, and reports whether there is a prediction with the gold that the measure needs.
func scoreBy(measure string, p *record.Prediction) (score int, isScored bool) {
	if p == nil {
		return 0, false
	}
	isRight, isScored := p.Test.Answer, p.GoldAnswer != nil
	switch measure {
	case "exact":
		isRight, isScored = p.Test.Exact, p.Gold != ""
	case "normal":
		isRight, isScored = p.Test.Normal, p.Gold != ""
	}
	if isRight {
		score = 1
	}
	return score, isScored
}
