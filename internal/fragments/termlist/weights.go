package termlist

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"semparse/configs"
	"semparse/internal/config"
)

const builtInWeights = "terms/weights.yaml"

// Weights are the logistic models of single words and of phrases, by feature name.
type Weights struct {
	// MinScore is where a list is cut.
	MinScore float64            `yaml:"min_score"`
	Word     map[string]float64 `yaml:"word"`
	Phrase   map[string]float64 `yaml:"phrase"`
	// The revisions are added to the log odds that Word and Phrase give.
	WordRevision   map[string]float64 `yaml:"word_revision"`
	PhraseRevision map[string]float64 `yaml:"phrase_revision"`
}

// DefaultWeights returns the built-in weights.
func DefaultWeights() (Weights, error) {
	text, err := configs.FS.ReadFile(builtInWeights)
	if err != nil {
		return Weights{}, err
	}
	return ParseWeights(builtInWeights, text)
}

// ParseWeights reads weights in YAML. A feature that is left out has no weight.
func ParseWeights(name string, text []byte) (Weights, error) {
	var w Weights
	if err := config.Decode(name, text, &w); err != nil {
		return w, err
	}
	for _, model := range w.models() {
		for _, key := range slices.Sorted(maps.Keys(model.weights)) {
			if !slices.ContainsFunc(model.features, func(f feature) bool { return f.name == key }) {
				return w, fmt.Errorf("%s: %s has no feature %q", name, model.name, key)
			}
		}
	}
	return w, nil
}

type model struct {
	name     string
	features []feature
	weights  map[string]float64
}

// A stage has a model of single words, and one of phrases.
type stage [2]model

func (w Weights) firstStage() stage {
	return stage{{"word", wordFeatures, w.Word}, {"phrase", phraseFeatures, w.Phrase}}
}

func (w Weights) revision() stage {
	return stage{{"word_revision", wordRevisions, w.WordRevision}, {"phrase_revision", phraseRevisions, w.PhraseRevision}}
}

func (w Weights) models() []model {
	first, revision := w.firstStage(), w.revision()
	return slices.Concat(first[:], revision[:])
}

// Unused names the features that have no weight, each after its model: "word.digit".
func (w Weights) Unused() []string {
	names := []string{}
	for _, model := range w.models() {
		for _, f := range model.features {
			if _, isUsed := model.weights[f.name]; !isUsed {
				names = append(names, model.name+"."+f.name)
			}
		}
	}
	return names
}

func (s stage) logOdds(e evidence) float64 {
	model, sum := s[count(e.isPhrase())], 0.0
	for _, f := range model.features {
		if weight := model.weights[f.name]; weight != 0 {
			sum += weight * f.value(e)
		}
	}
	return sum
}

// score is the chance that a candidate is a term.
func (w Weights) score(e evidence) float64 {
	logOdds := e.firstLogOdds() + w.revision().logOdds(e)
	// The odds are halved if the other texts use the candidate a tenth as often, and fall on from there.
	const tenth = 0.1
	rate := float64(len(e.uses)) / float64(e.text.size)
	return logistic(logOdds - math.Log1p(e.reference.termRate(e.key)/(tenth*rate)))
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
