package parser

import (
	"errors"
	"fmt"
	"math"

	"semparse/data"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Model is all that training finds. It holds none of the built-in weights, and so
// serves with those of a later release.
type Model struct {
	Settings Settings `json:"settings"`
	Words    []Word   `json:"words,omitempty"`
	// Settled gives each labelled question its form, or "" if no reading agrees with its label.
	Settled map[string]string `json:"settled,omitempty"`
	// Changes are added to the built-in weights, by the name of their feature.
	Changes map[string]float64 `json:"changes,omitempty"`
}

// The values of Settings.Ties.
const (
	AllWinners = "all"
	OneWinner  = "one"
)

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
	case s.Ties != AllWinners && s.Ties != OneWinner:
		return fmt.Errorf("ties must be %s or %s", AllWinners, OneWinner)
	}
	return s.Learn.validate()
}

// Validate reports what is wrong with a model that was read from a file.
func (m *Model) Validate() error {
	for i := range m.Words {
		if err := m.Words[i].validate(); err != nil {
			return err
		}
	}
	for _, change := range m.Changes {
		if !(math.Abs(change) <= maxWeight) {
			return fmt.Errorf("changes to weights must lie within ±%g", maxWeight)
		}
	}
	return m.Settings.Validate()
}

// weights are the built-in ones, with the model's changes.
func (m *Model) weights() (*linear.Table, error) {
	if len(m.Changes) == 0 {
		return linear.TableOf(data.ParserTable), nil
	}
	changes := linear.Weights{}
	for name, change := range m.Changes {
		changes[linear.Named(name)] += float32(change)
	}
	return linear.Read("weights/default.tsv", data.ParserWeights, changes)
}

// A Trained is the parser of a model, with the built-in weights.
type Trained struct {
	*Parser
	Model *Model
	// Lost are the model's words whose meanings the domain no longer has.
	Lost []string
}

// Open makes a model ready for a domain.
func Open(src *source.Source, l *text.Language, m *Model) (*Trained, error) {
	weights, err := m.weights()
	if err != nil {
		return nil, err
	}
	t := &Trained{Model: m}
	var learned []link.LearnedWord
	for i := range m.Words {
		meanings := m.Words[i].meanings(src.Schema)
		if learned = append(learned, meanings...); meanings == nil {
			t.Lost = append(t.Lost, m.Words[i].Word)
		}
	}
	t.Parser = New(src, l, m.Settings, weights, learned)
	t.Local = len(m.Changes) > 0
	return t, nil
}

// Stored is the model.
func (t *Trained) Stored() any { return t.Model }
