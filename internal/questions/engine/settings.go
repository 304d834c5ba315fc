package engine

import (
	"cmp"
	"fmt"

	"semparse/internal/config"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/store"
	"semparse/internal/questions/train"
)

// configuration is the "questions" section, for a parser whose own settings are an S.
type configuration[S any] struct {
	Parser   string         `yaml:"parser" config:"added"`
	Own      S              `yaml:",inline"`
	Training train.Settings `yaml:",inline"`

	retirement `yaml:"-"`
}

func (c *configuration[S]) Validate() error {
	if c.Parser != "" && c.Parser != c.chosen {
		return fmt.Errorf("parser comes with the settings of its configuration; choose it with --config or base: %s or %s", store.Default, store.Paper)
	}
	return cmp.Or(validate(&c.Own), c.Training.Validate())
}

func load[S any](e *Engine, chosen string) (S, error) {
	c := &configuration[S]{retirement: retirement{chosen: chosen}}
	err := config.Load(e.options.Config, config.Questions, e.options.Sets, c)
	c.Parser = chosen
	e.Configuration, e.Training, e.Notes = c, c.Training, c.notes()
	return c.Own, err
}

// change lays the options' changes over the settings of a stored model.
func change[S any](e *Engine, chosen string, settings *S) error {
	s := &storedSettings[S]{*settings, retirement{chosen: chosen}}
	err := config.Apply(e.options.Sets, s)
	*settings, e.Notes = s.Own, append(e.Notes, s.notes()...)
	return err
}

// untrained reads the configuration, and returns the model that it starts from.
func (e *Engine) untrained() (store.Model, error) {
	chosen, err := config.Parser(e.options.Config)
	if err != nil {
		return store.Model{}, err
	}
	if chosen == store.Paper {
		settings, err := load[paper.Settings](e, chosen)
		return store.Model{Paper: paper.Initial(settings, e.options.Seed)}, err
	}
	settings, err := load[parser.Settings](e, chosen)
	return store.Model{Default: &parser.Model{Settings: settings}}, err
}

// Untrained returns the model that the options' configuration starts from, and all its settings. It opens no domain.
func Untrained(o Options) (model store.Model, configuration any, err error) {
	e := &Engine{options: o}
	model, err = e.untrained()
	return model, e.Configuration, err
}
