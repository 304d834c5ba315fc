// Package parser holds a model: a question goes in, and its ranked readings come out.
package parser

import (
	"errors"
	"fmt"
	"math"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/lexicon"
)

// Settings are the part of a configuration that parsing needs.
type Settings struct {
	Lexicon lexicon.Settings `yaml:"lexicon" json:"lexicon"`
	Grammar chart.Settings   `yaml:"grammar" json:"grammar"`
	// Weights are the initial model. A feature that is not listed is not used.
	Weights map[string]float64 `yaml:"weights" json:"weights"`
	// Readings is the length of the k-best list.
	Readings int `yaml:"readings" json:"readings"`
	// Checks are the penalties with which that list is reranked.
	Checks Checks `yaml:"checks" json:"checks"`
	// Refuse declines a question rather than answer a part of it.
	Refuse bool `yaml:"refuse" json:"refuse"`
	// Threshold is the confidence below which an answer is flagged as unsure.
	Threshold float64 `yaml:"threshold" json:"threshold"`

	Learner string  `yaml:"learner" json:"-"`
	C       float64 `yaml:"c" json:"-"`
	LabelC  float64 `yaml:"label_c" json:"-"`
	Margin  float64 `yaml:"margin" json:"-"`
	Anchor  bool    `yaml:"anchor" json:"-"`
}

// Limits on settings, far above any use.
const (
	maxReadings = 1000
	maxLinks    = 8
	maxWeight   = 1e6
)

// Validate reports the first setting that is out of range.
func (s *Settings) Validate() error {
	switch c := s.Checks; {
	case s.Readings < 1 || s.Readings > maxReadings:
		return fmt.Errorf("readings must be from 1 to %d", maxReadings)
	case s.Grammar.Links < 0 || s.Grammar.Links > maxLinks:
		return fmt.Errorf("grammar.links must be from 0 to %d", maxLinks)
	case !(s.Threshold >= 0 && s.Threshold <= 1):
		return errors.New("threshold must be from 0 to 1")
	case !(min(c.Crossing, c.Empty, c.Vacuous) >= 0 && max(c.Crossing, c.Empty, c.Vacuous) <= maxWeight):
		return fmt.Errorf("checks must be from 0 to %g", maxWeight)
	}
	return checkWeights(s.Weights)
}

func checkWeights(weights map[string]float64) error {
	for _, w := range weights {
		if !(math.Abs(w) <= maxWeight) {
			return fmt.Errorf("weights must lie within ±%g", maxWeight)
		}
	}
	_, _, err := features.NewSpace(weights)
	return err
}

// A Solver finds the best tree of a graph.
type Solver string

// The solvers.
const (
	Search  Solver = "search"
	LPSolve Solver = "lpsolve"
)
