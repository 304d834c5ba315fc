// Package train learns a parser's model in three ways: from questions alone,
// from right-or-wrong feedback on answers, and from labels. It cannot read gold
// data: whatever it learns from is handed to it by type.
package train

import (
	"errors"
	"fmt"
	"slices"

	"semparse/internal/questions/confidence"
)

// Settings are those of Algorithm 1, whichever parser it trains.
type Settings struct {
	// Confidence ranks a round's parses, and the share Select of them become
	// examples. A learner that can use them also takes the last share Reject as negative.
	Confidence confidence.Measure `yaml:"confidence"`
	Select     float64            `yaml:"select"`
	Reject     float64            `yaml:"reject"`
	// LeastExamples is the number of them below which nothing is taken.
	LeastExamples int `yaml:"least_examples"`
	// Filter is the share of parses that pass the first stage of Combined.
	Filter   float64             `yaml:"filter"`
	Measures confidence.Settings `yaml:",inline"`
	// ChooseBy is the measure of line 12. If empty, it is Confidence.
	ChooseBy confidence.Measure `yaml:"choose_by"`
	// ChooseInitial lets line 12 choose the untrained model.
	ChooseInitial bool `yaml:"choose_initial"`
	// ChooseNext takes line 12 as printed. It then returns the model that was trained on the most confident
	// parses, and not the one that made them.
	ChooseNext bool `yaml:"choose_next" config:"added"`
	// Iterations stops a run that its own rule has not stopped.
	Iterations int `yaml:"iterations"`
}

// Validate reports the first setting that is out of range.
func (s *Settings) Validate() error {
	isShare := func(x float64) bool { return x >= 0 && x <= 1 }
	switch {
	case !slices.Contains(confidence.Measures(), s.Confidence):
		return fmt.Errorf("confidence must be one of %v", confidence.Measures())
	case s.ChooseBy != "" && !slices.Contains(confidence.Measures(), s.ChooseBy):
		return fmt.Errorf("choose_by must be one of %v", confidence.Measures())
	case !isShare(s.Select) || !isShare(s.Reject) || !isShare(s.Filter):
		return errors.New("select, reject and filter are shares, from 0 to 1")
	case !(s.Measures.Smoothing >= 0):
		return errors.New("smoothing cannot be negative")
	case s.Iterations < 1:
		return errors.New("iterations must be at least 1")
	}
	return nil
}
