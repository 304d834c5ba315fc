// Package english inflects English words in lower case, by rule and from the lists in data/words.
package english

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"semparse/internal/config"
)

var (
	// Everyday knows the irregular nouns of tables and questions.
	Everyday = sync.OnceValue(func() *Inflector { return load("words/everyday.yaml") })
	// Biomedical knows those of scientific text. Stored fragments models hold the words that it
	// gave, so a change to its lists, or to the rules of Singular, changes what they recognise.
	Biomedical = sync.OnceValue(func() *Inflector { return load("words/biomedical.yaml") })
)

// lists is the content of the files, whose comments explain each.
type lists struct {
	Negations     []string            `yaml:"negations"`
	Plurals       map[string]string   `yaml:"plurals"`
	PluralEndings map[string]string   `yaml:"plural_endings"`
	Verbs         map[string][]string `yaml:"verbs"`
}

// An Inflector has the rules of English, with the exceptions of general English and of one subject.
type Inflector struct {
	lists    lists
	endings  []string          // the keys of PluralEndings, in order
	pluralOf map[string]string // by irregular singular
	baseOf   map[string]string // by irregular verb form
}

// load reads built-in lists, so a fault in them is one of the program.
func load(subject string) *Inflector {
	in := &Inflector{pluralOf: map[string]string{}, baseOf: map[string]string{}}
	for _, name := range []string{"words/english.yaml", subject} {
		if err := config.DecodeBuiltIn(name, &in.lists); err != nil { // adds to the maps
			panic(err)
		}
	}
	in.endings = slices.Sorted(maps.Keys(in.lists.PluralEndings))
	for _, plural := range slices.Sorted(maps.Keys(in.lists.Plurals)) {
		in.pluralOf[in.lists.Plurals[plural]] = plural
	}
	for base, forms := range in.lists.Verbs {
		for _, form := range forms {
			in.baseOf[form] = base
		}
	}
	return in
}

// endsIn reports whether a word has one of the endings, and something before it.
func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return len(word) > len(ending) && strings.HasSuffix(word, ending) })
}

// Singular removes the ending of a plural. Other words mostly stay as they are.
func (in *Inflector) Singular(word string) string {
	if singular, ok := in.lists.Plurals[word]; ok {
		return singular
	}
	for _, ending := range in.endings {
		if start, ok := strings.CutSuffix(word, ending); ok {
			return start + in.lists.PluralEndings[ending]
		}
	}
	switch {
	case len(word) < 3 || endsIn(word, "ss", "us", "sis"):
		return word
	case endsIn(word, "ies") && len(word) > 4:
		return strings.TrimSuffix(word, "ies") + "y"
	case endsIn(word, "sses", "xes", "ches", "shes"):
		return strings.TrimSuffix(word, "es")
	}
	return strings.TrimSuffix(word, "s")
}

// Plural gives a noun the ending of a plural, unless it seems to have one.
func (in *Inflector) Plural(noun string) string {
	if plural, ok := in.pluralOf[noun]; ok {
		return plural
	}
	for _, ending := range in.endings {
		if start, ok := strings.CutSuffix(noun, in.lists.PluralEndings[ending]); ok {
			return start + ending
		}
	}
	switch {
	case in.Singular(noun) != noun:
		return noun
	case endsIn(noun, "y") && !strings.ContainsRune("aeou", rune(noun[len(noun)-2])):
		return strings.TrimSuffix(noun, "y") + "ies"
	case endsIn(noun, "sis"):
		return strings.TrimSuffix(noun, "is") + "es"
	case endsIn(noun, "ss", "us", "x", "ch", "sh"):
		return noun + "es"
	}
	return strings.TrimSuffix(noun, "s") + "s"
}

// IsIrregular reports whether a word is a plural that no rule undoes.
func (in *Inflector) IsIrregular(word string) bool { return in.lists.Plurals[word] != "" }

// VerbBase returns the base of an irregular verb form, and any other word as it is.
func (in *Inflector) VerbBase(word string) string { return cmp.Or(in.baseOf[word], word) }

// IsNegation reports whether a word denies, as "never" does.
func (in *Inflector) IsNegation(word string) bool { return slices.Contains(in.lists.Negations, word) }
