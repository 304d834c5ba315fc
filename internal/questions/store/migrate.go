package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
	"semparse/internal/run"
)

// formerModel is model.json in formats 1 and 2, when one parser served both configurations.
type formerModel struct {
	Settings struct {
		Lexicon struct {
			FirstWord bool `json:"first_word"`
			WordNet   bool `json:"wordnet"`
		} `json:"lexicon"`
		Grammar struct {
			// Modifiers was set under default, and not under paper.
			Modifiers bool `json:"modifiers"`
		} `json:"grammar"`
		Weights   map[string]float64 `json:"weights"`
		Readings  int                `json:"readings"`
		Threshold float64            `json:"threshold"`
	} `json:"settings"`
	Weights map[string]float64 `json:"weights"`
	Learned []struct {
		parser.Word
		Tentative bool `json:"tentative"`
	} `json:"learned"`
	Harmless []string `json:"harmless"`
}

// formerThreshold was the default, on a scale of confidence that is gone.
const formerThreshold = 0.5

// migrate reads a model of format 1 or 2. The notes name what does not carry over.
func migrate(dir string) (m Model, notes []string, err error) {
	var old formerModel
	if err := run.ReadJSON(dir, modelFile, &old); err != nil {
		return m, nil, err
	}
	if !old.Settings.Grammar.Modifiers {
		if len(old.Learned) > 0 {
			notes = append(notes, fmt.Sprintf("the paper's parser has no table of words, so the model's %d induced words are not used", len(old.Learned)))
		}
		m.Paper = new(paper.Model)
		return m, notes, run.ReadJSON(dir, modelFile, m.Paper)
	}
	if m.Default, err = old.asDefault(); err != nil {
		return m, nil, err
	}
	if lost := old.trainedWeights(); len(lost) > 0 {
		notes = append(notes, "the model is of an earlier parser; its words are used, but not its trained weights for "+
			strings.Join(lost, ", ")+"; train it again to learn from its labels")
	}
	if len(old.Harmless) > 0 {
		notes = append(notes, "the model's harmless words are not used; to pass over them, list them under ignore in domain.yaml: "+
			strings.Join(old.Harmless, ", "))
	}
	return m, notes, nil
}

func (old *formerModel) asDefault() (*parser.Model, error) {
	m := &parser.Model{}
	if err := config.LoadPart(Default, config.Questions, &m.Settings); err != nil {
		return nil, err
	}
	m.Settings.Lexicon.FirstWord, m.Settings.Lexicon.WordNet = old.Settings.Lexicon.FirstWord, old.Settings.Lexicon.WordNet
	if old.Settings.Threshold != formerThreshold {
		m.Settings.Threshold = old.Settings.Threshold
	}
	for _, w := range old.Learned {
		// A tentative word made every answer unsure.
		if w.Tentative {
			w.Strength = min(w.Strength, formerThreshold)
		}
		m.Words = append(m.Words, w.Word)
	}
	return m, nil
}

// trainedWeights names the features whose weights training changed. Those of single words go by their family.
func (old *formerModel) trainedWeights() []string {
	families := map[string]bool{}
	for name, weight := range old.Weights {
		if weight != old.Settings.Weights[name] {
			family, _, _ := strings.Cut(name, "|")
			families[family] = true
		}
	}
	return slices.Sorted(maps.Keys(families))
}

// currentLanguage returns the language that a default model reads in. The built-in weights go with the
// built-in languages, so a model that had one of those gets today's. One from before there
// were cues keeps its own, with the cues and classes of the built-in language that has its stemmer.
func currentLanguage(stored *text.Language, code string, format int) (*text.Language, error) {
	if code != "" {
		return Language(code, "")
	}
	for _, code := range []string{"en", "de"} {
		builtIn, err := Language(code, "")
		if err != nil {
			return nil, err
		}
		if format < Format && builtIn.Stemmer == stored.Stemmer && slices.Equal(builtIn.Endings, stored.Endings) {
			return overlay(builtIn, stored)
		}
	}
	return stored, nil
}

// overlay adds to a language the operators' words and the stop words of another, which a user may have edited.
func overlay(base, own *text.Language) (*text.Language, error) {
	var merged map[string]any
	if err := yaml.Unmarshal(base.Source, &merged); err != nil {
		return nil, err
	}
	operators := maps.Clone(base.Operators)
	for op, words := range own.Operators {
		operators[op] = union(operators[op], words)
	}
	merged["operators"], merged["stop"] = operators, union(base.Stop, own.Stop)
	content, err := yaml.Marshal(merged)
	if err != nil {
		return nil, err
	}
	return text.ReadLanguage(languageFile, content)
}

func union(a, b []string) []string {
	return append(slices.Clip(a), slices.DeleteFunc(slices.Clone(b), func(word string) bool { return slices.Contains(a, word) })...)
}
