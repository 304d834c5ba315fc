package corpus

import (
	"maps"
	"slices"
	"sync"

	"gopkg.in/yaml.v3"

	"semparse/data"
)

// lists holds the word lists of data/words, whose comments explain each.
type lists struct {
	Negations     []string            `yaml:"negations"`
	Plurals       map[string]string   `yaml:"plurals"`
	PluralEndings map[string]string   `yaml:"plural_endings"`
	Verbs         map[string][]string `yaml:"verbs"`

	endings []string          // the keys of PluralEndings, in order
	baseOf  map[string]string // by verb form
}

// wordLists reads the lists once. They are built in, so a fault in them is one of the program.
var wordLists = sync.OnceValue(func() *lists {
	l := &lists{baseOf: map[string]string{}}
	for _, name := range []string{"words/english.yaml", "words/biomedical.yaml"} {
		text, err := data.FS.ReadFile(name)
		if err == nil {
			err = yaml.Unmarshal(text, l) // adds to the maps
		}
		if err != nil {
			panic(err)
		}
	}
	l.endings = slices.Sorted(maps.Keys(l.PluralEndings))
	for base, forms := range l.Verbs {
		for _, form := range forms {
			l.baseOf[form] = base
		}
	}
	return l
})
