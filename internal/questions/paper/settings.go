package paper

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/lexicon"
)

// An Algorithm turns examples into weights.
type Algorithm string

// The learning algorithms of section 3.3.
const (
	Structured Algorithm = "structured"
	Binary     Algorithm = "binary"
)

// A Solver finds the best tree of a graph.
type Solver string

// The solvers. The zero value is Search.
const (
	Search  Solver = "search"
	LPSolve Solver = "lpsolve"
)

// Settings are those of the parser and of its two learners. The zero value of
// an added one is what the parser did before it, so a stored model keeps its meaning.
type Settings struct {
	Parsing  `yaml:",inline"`
	Learning `yaml:",inline"`
}

// Parsing is the settings that a model keeps.
type Parsing struct {
	Lexicon  lexicon.Settings  `yaml:"lexicon" json:"lexicon"`
	Grammar  chart.Settings    `yaml:"grammar" json:"grammar"`
	Distance features.Settings `yaml:"distance" json:"distance" config:"added"`
	// Weights are the initial model. A feature that is not listed is not used.
	Weights map[string]float64 `yaml:"weights" json:"weights"`
	// RandomTies lets the seed choose among trees of one score. Otherwise the solver's own order does.
	RandomTies bool `yaml:"random_ties" json:"random_ties" config:"added"`
	// Readings is the length of the k-best list.
	Readings int `yaml:"readings" json:"readings"`
	// Threshold is the confidence below which an answer is flagged as unsure.
	Threshold float64 `yaml:"threshold" json:"threshold"`
}

// Learning is the settings of the two learners.
type Learning struct {
	Learner Algorithm `yaml:"learner"`
	// C weighs the loss on the parser's own examples, and LabelC that on examples known to be right or wrong.
	C      float64 `yaml:"c"`
	LabelC float64 `yaml:"label_c"`
	// BinaryC and BinaryLabelC, if set, take their places under the binary learner.
	BinaryC      float64 `yaml:"binary_c" config:"added"`
	BinaryLabelC float64 `yaml:"binary_label_c" config:"added"`
	// Margin is the score that one wrong decision must lose by.
	Margin float64 `yaml:"margin"`
	// Anchor regularises toward the initial weights and not toward zero.
	Anchor bool `yaml:"anchor"`

	// Bias gives the binary learner a bias on its own parses, and NoLabelBias takes away the one that it has on feedback.
	Bias        bool `yaml:"bias" config:"added"`
	NoLabelBias bool `yaml:"no_label_bias" config:"added"`
	// KeepBothLabels lets one tree be a right example and a wrong one. Otherwise its latest label stands.
	KeepBothLabels bool `yaml:"keep_both_labels" config:"added"`
	// Feedback says which judged parses stay examples. If it is empty, the binary learner
	// keeps all and the structured one the latest, as in Clarke et al. (2010).
	Feedback Retention `yaml:"feedback" config:"added"`

	Decisions Decisions `yaml:"decisions" config:"added"`
}

// A Retention says which of a question's judged parses stay examples.
type Retention string

// The retentions.
const (
	KeepAll    Retention = "all"
	KeepLatest Retention = "latest"
)

// Decisions say what Unigram and Bigram count.
type Decisions struct {
	// AsWritten counts words as they are written. Otherwise a word counts as its stem, and a name as its type.
	AsWritten bool `yaml:"as_written"`
	// Ordered tells a function's word from its argument's, as the formula of Bigram does.
	// Otherwise the two directions between two words compete with each other.
	Ordered bool `yaml:"ordered"`
	// NoRoot leaves out of Bigram the choice of the outermost symbol, which has no word above it.
	NoRoot bool `yaml:"no_root"`
}

// Limits on settings, far above any use.
const (
	maxReadings = 1000
	maxLinks    = 8
	maxWeight   = 1e6
	// Training may carry a weight past the limit of the one that it began with.
	maxTrainedWeight = 1e9
)

// Validate reports the first setting that is out of range.
func (s *Settings) Validate() error { return cmp.Or(s.Parsing.Validate(), s.validateLearning()) }

func (s *Learning) validateLearning() error {
	isScale := func(x float64) bool { return x >= 1e-4 && x <= 1e4 }
	switch {
	case s.Learner != Structured && s.Learner != Binary:
		return fmt.Errorf("learner must be %s or %s", Structured, Binary)
	case s.Feedback != "" && s.Feedback != KeepAll && s.Feedback != KeepLatest:
		return fmt.Errorf("feedback must be %s or %s, or empty for the learner's own way", KeepAll, KeepLatest)
	case !isScale(s.C) || !isScale(s.LabelC) || !isScale(s.Margin):
		return errors.New("c, label_c and margin must be from 0.0001 to 10000")
	case !isScale(cmp.Or(s.BinaryC, 1)) || !isScale(cmp.Or(s.BinaryLabelC, 1)):
		return errors.New("binary_c and binary_label_c must be from 0.0001 to 10000, or 0 for the same as c and label_c")
	}
	return nil
}

// Validate reports the first setting that is out of range.
func (s *Parsing) Validate() error {
	switch {
	case s.Readings < 1 || s.Readings > maxReadings:
		return fmt.Errorf("readings must be from 1 to %d", maxReadings)
	case s.Grammar.Links < 0 || s.Grammar.Links > maxLinks:
		return fmt.Errorf("grammar.links must be from 0 to %d", maxLinks)
	case !(s.Threshold >= 0 && s.Threshold <= 1):
		return errors.New("threshold must be from 0 to 1")
	case !(s.Distance.Nearness >= 0 && s.Distance.Nearness <= 1):
		return errors.New("distance.nearness must be from 0 to 1")
	}
	return validateWeights(s.Weights, maxWeight)
}

func validateWeights(weights map[string]float64, limit float64) error {
	for _, w := range weights {
		if !(math.Abs(w) <= limit) {
			return fmt.Errorf("weights must lie within ±%g", limit)
		}
	}
	_, _, err := features.NewSpace(weights)
	return err
}

// cost is the C of an example.
func (s *Learning) cost(labelled bool) float64 {
	switch {
	case s.Learner == Binary && labelled:
		return cmp.Or(s.BinaryLabelC, s.LabelC)
	case s.Learner == Binary:
		return cmp.Or(s.BinaryC, s.C)
	case labelled:
		return s.LabelC
	}
	return s.C
}

// hasBias reports whether the binary learner gives an example a constant feature.
func (s *Learning) hasBias(labelled bool) bool {
	if labelled {
		return !s.NoLabelBias
	}
	return s.Bias
}

// keepsAllFeedback reports whether a judged parse stays an example once its question has a later one.
func (s *Learning) keepsAllFeedback() bool {
	if s.Feedback == "" {
		return s.Learner == Binary
	}
	return s.Feedback == KeepAll
}

// A Model is all that training finds. With a domain and a language it makes a Parser.
type Model struct {
	Settings Parsing            `json:"settings"`
	Weights  map[string]float64 `json:"weights"`
	// Seed breaks ties, under Settings.RandomTies.
	Seed uint64 `json:"seed,omitempty"`

	learning Learning // of an untrained model
}

// Initial returns the untrained model.
func Initial(s Settings, seed uint64) *Model {
	return &Model{Settings: s.Parsing, Weights: maps.Clone(s.Weights), Seed: seed, learning: s.Learning}
}

// Validate reports what is wrong with a model that was read from a file.
func (m *Model) Validate() error {
	return cmp.Or(m.Settings.Validate(), validateWeights(m.Weights, maxTrainedWeight))
}
