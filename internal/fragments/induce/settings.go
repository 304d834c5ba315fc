// Package induce runs the sampler on a corpus from start to stored model, and labels new text with that model.
package induce

import (
	"cmp"
	"fmt"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
)

// MaxSweeps is the longest run.
const MaxSweeps = 1_000_000

// Settings are the fragments section of a configuration.
type Settings struct {
	Sweeps  int              `yaml:"sweeps"`
	Text    corpus.Settings  `yaml:",inline"`
	Model   grammar.Params   `yaml:",inline"`
	Sampler sampler.Settings `yaml:",inline"`
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	if s.Sweeps < 0 || s.Sweeps > MaxSweeps {
		return fmt.Errorf("sweeps must be between 0 and %d, not %d", MaxSweeps, s.Sweeps)
	}
	return cmp.Or(s.Text.Validate(), s.Model.Validate(), s.Sampler.Validate())
}
