// Package induce runs the sampler on a corpus from start to stored model, and labels new text with that model.
package induce

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
)

const (
	// MaxSweeps is the longest run.
	MaxSweeps = 1_000_000
	// MaxNodes is the largest text, in content words.
	MaxNodes = 20_000_000
	// UntilSettled, as the number of sweeps, lets the run stop by itself.
	UntilSettled = -1
)

// Settings are the fragments section of a configuration.
type Settings struct {
	Sweeps int `yaml:"sweeps"`
	// Settle is the gain in log joint, per node and sweep, below which a chain has settled.
	Settle float64 `yaml:"settle"`
	// StartClasses is how many of the most frequent words start with a class of their own; 0 is all of them.
	StartClasses int `yaml:"start_classes"`
	// StartJoined is the probability that each edge starts joined, in a run with no recipe.
	StartJoined float64 `yaml:"start_joined" config:"added"`
	// Anneal tempers the first sweeps of a run with no recipe.
	Anneal Anneal `yaml:"anneal" config:"added"`

	Text    corpus.Settings  `yaml:",inline"`
	Model   grammar.Params   `yaml:",inline"`
	Sampler sampler.Settings `yaml:",inline"`
	Recipe  Recipe           `yaml:"recipe"`
}

// Anneal raises the sampler's sharpness from From to 1 over so many Sweeps.
type Anneal struct {
	From   float64 `yaml:"from"`
	Sweeps int     `yaml:"sweeps"`
}

// sharpness is that of the sweep that follows so many others.
func (a Anneal) sharpness(made int) float64 {
	if made >= a.Sweeps {
		return 1
	}
	return math.Pow(a.From, 1-float64(made)/float64(a.Sweeps))
}

func (a Anneal) validate() error {
	if a.Sweeps == 0 {
		return nil
	}
	return cmp.Or(grammar.InRange("anneal.sweeps", float64(a.Sweeps), 0, MaxSweeps), grammar.InRange("anneal.from", a.From, 0.01, 1))
}

// Recipe turns one chain into a search in three stages: classes, units, and classes again. See stages.go.
type Recipe struct {
	Enabled bool `yaml:"enabled"`
	// Join has the labels whose edges may be joined, each with a factor for doing so.
	Join map[string]float64 `yaml:"join"`
	// A modifier's odds of being joined are exp(TermhoodSlope × (its termhood − TermhoodEven)).
	TermhoodSlope float64 `yaml:"termhood_slope"`
	TermhoodEven  float64 `yaml:"termhood_even"`

	ClassSweeps int           `yaml:"class_sweeps"`
	UnitSweeps  int           `yaml:"unit_sweeps"`
	UnitMoves   sampler.Moves `yaml:"unit_moves"`
	// The sampler's sharpness rises from FirstSharpness to 1 over the first stage, and doubles in every two sweeps
	// of the last until it reaches LastSharpness.
	FirstSharpness float64 `yaml:"first_sharpness"`
	LastSharpness  float64 `yaml:"last_sharpness"`

	// MergeTo is the number of classes that the last stage starts with, at most and apart from those of verbs;
	// 0 merges none.
	MergeTo int `yaml:"merge_to" config:"added"`
	// InnerClasses gives a word inside a unit the class that it has alone, and not the unit's.
	InnerClasses bool `yaml:"inner_classes" config:"added"`
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	switch {
	case s.Sweeps < UntilSettled || s.Sweeps > MaxSweeps:
		return fmt.Errorf("sweeps must be between 0 and %d, or %d to stop when settled, not %d", MaxSweeps, UntilSettled, s.Sweeps)
	case !(s.Settle >= 1e-6 && s.Settle <= 1e6):
		return fmt.Errorf("settle must be between 1e-6 and 1e6, not %g", s.Settle)
	case s.StartClasses < 0:
		return errors.New("start_classes must be 0 or more")
	}
	return cmp.Or(grammar.InRange("start_joined", s.StartJoined, 0, 1), s.Anneal.validate(),
		s.Text.Validate(), s.Model.Validate(), s.Sampler.Validate(), s.Recipe.validate())
}

func (r Recipe) validate() error {
	if !r.Enabled {
		return nil
	}
	checks := []error{
		grammar.InRange("recipe.termhood_slope", r.TermhoodSlope, 0, 1000),
		grammar.InRange("recipe.termhood_even", r.TermhoodEven, -10, 10),
		grammar.InRange("recipe.class_sweeps", float64(r.ClassSweeps), 1, MaxSweeps),
		grammar.InRange("recipe.unit_sweeps", float64(r.UnitSweeps), 1, MaxSweeps),
		grammar.InRange("recipe.first_sharpness", r.FirstSharpness, 0.01, 1),
		grammar.InRange("recipe.last_sharpness", r.LastSharpness, 1, 100),
		grammar.InRange("recipe.merge_to", float64(r.MergeTo), 0, MaxNodes),
		r.UnitMoves.Validate("recipe.unit_moves"),
	}
	for _, label := range slices.Sorted(maps.Keys(r.Join)) {
		if r.Join[label] != 0 {
			checks = append(checks, grammar.InRange("recipe.join."+label, r.Join[label], 1e-9, 1e9))
		}
	}
	return cmp.Or(checks...)
}
