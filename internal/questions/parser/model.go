package parser

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"sync"

	"semparse/data"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Model is all that training finds. It holds none of the built-in weights, and so
// serves with those of a later release.
type Model struct {
	Settings Settings `json:"settings"`
	// Changes are added to the built-in weights, by the name of their feature.
	Changes map[string]float64 `json:"changes,omitempty"`
}

// Limits on a model, far above any use.
const (
	maxReadings = 1000
	maxSearch   = 10000
	maxWeight   = 1e6
)

// Validate reports the first setting that is out of range.
func (s *Settings) Validate() error {
	switch search := s.Search; {
	case s.Readings < 1 || s.Readings > maxReadings:
		return fmt.Errorf("readings must be from 1 to %d", maxReadings)
	case min(search.Beam, search.Phrases, search.Assemblies) < 1 || max(search.Beam, search.Phrases, search.Assemblies) > maxSearch:
		return fmt.Errorf("search.beam, search.phrases and search.assemblies must be from 1 to %d", maxSearch)
	case !(search.Window > 0 && s.Lead >= 0):
		return errors.New("search.window must be above 0, and lead cannot be negative")
	case !(s.Threshold >= 0 && s.Threshold <= 1):
		return errors.New("threshold must be from 0 to 1")
	}
	return nil
}

// Validate reports what is wrong with a model that was read from a file.
func (m *Model) Validate() error {
	for _, change := range m.Changes {
		if !(math.Abs(change) <= maxWeight) {
			return fmt.Errorf("changes to weights must lie within ±%g", maxWeight)
		}
	}
	return m.Settings.Validate()
}

const weightsFile = "weights/default.tsv"

// builtInWeights reads the fitted weights, once.
var builtInWeights = sync.OnceValues(func() (linear.Weights, error) {
	content, err := fs.ReadFile(data.FS, weightsFile)
	if err != nil {
		return nil, err
	}
	return linear.Read(weightsFile, string(content))
})

// A Trained is the parser of a model, with the built-in weights.
type Trained struct {
	*Parser
	Model *Model
}

// Open makes a model ready for a domain.
func Open(src *source.Source, l *text.Language, m *Model) (*Trained, error) {
	weights, err := builtInWeights()
	if err != nil {
		return nil, err
	}
	if len(m.Changes) > 0 {
		weights = maps.Clone(weights)
	}
	for name, change := range m.Changes {
		weights[linear.Named(name)] += float32(change)
	}
	return &Trained{New(src, l, m.Settings, weights, nil), m}, nil
}

// Stored is the model.
func (t *Trained) Stored() any { return t.Model }
