package confidence

import (
	"math"
	"slices"
	"testing"
)

func batch() []Parse {
	border, flow := Decision{"border", "next_to"}, Decision{"border", "traverse"}
	state := Decision{"state", "state"}
	inside, outside := Decision{"border|state", "state(next_to)"}, Decision{"border|state", "next_to(state)"}
	return []Parse{
		{Words: 4, Predicates: 2, First: []Decision{state, border}, Second: []Decision{inside}, Score: 8},
		{Words: 4, Predicates: 2, First: []Decision{state, flow}, Second: []Decision{outside}, Score: 12},
		{Words: 10, Predicates: 1, First: []Decision{state, border}, Second: []Decision{inside}, Score: 10},
		{Words: 5, Predicates: 3, First: []Decision{state, border, border}, Second: []Decision{inside, inside}, Score: 5},
	}
}

// The figures are worked out on paper from the formulas of section 3.2.
func TestEstimate(t *testing.T) {
	const average = (0.5 + 0.5 + 0.1 + 0.6) / 4
	want := []Scores{
		{Unigram: 0.8, Bigram: 0.8, Proportion: average - 0.5, Score: 2},
		{Unigram: 0.2, Bigram: 0.2, Proportion: average - 0.5, Score: 3},
		{Unigram: 0.8, Bigram: 0.8, Proportion: 0.1 - average, Score: 1},
		{Unigram: 0.64, Bigram: 0.64, Proportion: average - 0.6, Score: 1},
	}
	for i, got := range Estimate(batch(), Settings{}) {
		for _, m := range Measures() {
			if math.Abs(got.By(m)-want[i].By(m)) > 1e-12 {
				t.Errorf("parse %d: %s is %v, want %v", i, m, got.By(m), want[i].By(m))
			}
		}
	}
	if got := Estimate(batch()[:1], Settings{Smoothing: 1})[0].Bigram; got != 0.5 {
		t.Errorf("with smoothing, a pattern seen once scores %v", got)
	}
}

func TestRank(t *testing.T) {
	scores := Estimate(batch(), Settings{})
	for m, want := range map[Measure][]int{
		Bigram:     {0, 2, 3, 1},
		Proportion: {0, 1, 3, 2},
		Score:      {1, 0, 2, 3},
		Combined:   {0, 3, 1, 2}, // the third is sure of its words, and too short
	} {
		if got := Rank(scores, m, 0.75); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", m, got, want)
		}
	}
}

func TestAQuestionWithNoParseLowersTheMean(t *testing.T) {
	if got := Mean([]Scores{{Bigram: 0.5}, {Bigram: 1}}, 3).Bigram; math.Abs(got-0.5) > 1e-12 {
		t.Errorf("got %v", got)
	}
}

func TestAMissingParseIsNotTheBestProportion(t *testing.T) {
	scores := []Scores{{Proportion: -0.25}, {Proportion: -0.75}}
	if whole, short := Mean(scores, 2).Proportion, Mean(scores, 4).Proportion; whole != -0.5 || short != -0.625 {
		t.Errorf("the mean is %v, and with two parses missing %v", whole, short)
	}
}
