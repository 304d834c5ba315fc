package glossary

import (
	"slices"
	"strings"

	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Meaning is a type, a column, or one Value of a column. The zero Meaning is none.
type Meaning struct {
	link.Target
	Value string
}

// Owner is the type that a meaning is or belongs to, or nil.
func (m Meaning) Owner() *schema.Type {
	if m.Column != nil {
		return m.Column.Owner
	}
	return m.Type
}

// An option is a meaning with what the features say of it.
type option struct {
	Meaning
	// kind is "none", "thing", "column" or "value". Shape is finer, and spread says how varied the values are.
	kind, shape, spread string
	// head is the last word of its name, or empty if the name is a code such as "c12".
	head string
	// look says what its values look like, and samples are the first words of the commonest ones.
	look    string
	samples []string
	// place is that of a column among those of its table, and rank among those of its shape.
	place, rank int
	alike       int
	// named are the contexts of some questions that call it by its own name.
	named []context
}

// fewValues is the most that a column may have for a word to stand for one of them.
const fewValues = 4

// optionsOf lists every meaning in a domain, after none.
func optionsOf(v *link.Vocabulary, p *profile.Profile) []*option {
	options := []*option{{kind: "none", shape: "none"}}
	for _, t := range v.Schema.EntityTypes() {
		if t.Value {
			continue
		}
		if t.Noun != nil {
			shape := "thing"
			if t.Label == t.Number {
				shape = "thing with no name"
			}
			options = append(options, &option{Meaning: Meaning{Target: link.Target{Type: t}}, kind: "thing", shape: shape, head: headOf(t.Noun.Words)})
		}
		options = append(options, columnsOf(p, t)...)
	}
	return options
}

func columnsOf(p *profile.Profile, t *schema.Type) (options []*option) {
	stored := slices.DeleteFunc(slices.Clone(t.Columns), func(c *schema.Column) bool { return c.Fields == nil })
	counts := map[string]int{}
	for place, c := range stored {
		stats := p.Of(c)
		o := &option{Meaning: Meaning{Target: link.Target{Column: c}}, kind: "column", shape: shapeOf(c, stats), spread: spreadOf(stats)}
		o.head, o.place, o.rank = headOf(append(slices.Clip(link.WordsOf(c)), c.Name)), place, counts[o.shape]
		o.look, o.samples = link.Look(c, stats), samplesOf(c, stats)
		counts[o.shape]++
		options = append(options, o)
		for i := 0; c.Kind == schema.TextColumn && stats.Distinct <= fewValues && o.spread == "repeated" && i < len(stats.Examples); i++ {
			options = append(options, &option{Meaning: Meaning{o.Target, stats.Examples[i]}, kind: "value", shape: "value", head: o.head})
		}
	}
	for _, o := range options {
		o.alike = counts[o.shape]
	}
	return options
}

func samplesOf(c *schema.Column, stats profile.Stats) (samples []string) {
	for _, value := range stats.Examples {
		if words := text.Words(value); c.Kind == schema.TextColumn && len(words) > 0 && !slices.Contains(samples, words[0]) {
			samples = append(samples, words[0])
		}
	}
	return samples
}

func headOf(names []string) string {
	if len(names) == 0 || link.IsCode(names[0]) {
		return ""
	}
	return names[0][strings.LastIndexAny(names[0], " _")+1:]
}

func shapeOf(c *schema.Column, stats profile.Stats) string {
	switch {
	case c == c.Owner.Number:
		return "id"
	case c == c.Owner.Label:
		return "label"
	case link.IsKey(c):
		return "key"
	case c.Year:
		return "year"
	case c.Kind == schema.NumberColumn && stats.Whole:
		return "whole number"
	}
	return [...]string{schema.TextColumn: "text", schema.NumberColumn: "number", schema.DateColumn: "date", schema.FlagColumn: "flag"}[c.Kind]
}

func spreadOf(stats profile.Stats) string {
	switch {
	case stats.Distinct <= 1:
		return "constant"
	case stats.Distinct >= stats.Filled:
		return "unique"
	case 2*stats.Distinct > stats.Filled:
		return "varied"
	}
	return "repeated"
}
