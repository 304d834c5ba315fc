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
	Parser   string         `yaml:"parser"`
	Own      S              `yaml:",inline"`
	Training train.Settings `yaml:",inline"`

	chosen string
}

func (c *configuration[S]) Validate() error {
	if c.Parser != c.chosen {
		return fmt.Errorf("parser comes with the settings of its configuration; choose it with --config or base: %s or %s", store.Default, store.Paper)
	}
	return cmp.Or(any(&c.Own).(interface{ Validate() error }).Validate(), c.Training.Validate())
}

func load[S any](e *Engine, chosen string) (S, error) {
	c := &configuration[S]{chosen: chosen}
	err := config.Load(e.options.Config, config.Questions, e.options.Sets, c)
	e.Configuration, e.Training = c, c.Training
	return c.Own, err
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
