package engine

import (
	"slices"
	"strings"

	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
)

// A Subject is a kind of thing that questions can be about.
type Subject struct {
	Name    string
	Columns []string
}

// Subjects lists those of the domain, in the order of its file.
func (e *Engine) Subjects() (subjects []Subject) {
	for _, t := range e.Source.Schema.EntityTypes() {
		if !link.IsThing(t) {
			continue
		}
		subject := Subject{Name: t.Name}
		for _, c := range t.Columns {
			subject.Columns = append(subject.Columns, c.Name)
		}
		subjects = append(subjects, subject)
	}
	return subjects
}

// Phrases lists, sorted and in lower case, what the domain calls its tables, columns and links.
func (e *Engine) Phrases() (phrases []string) {
	for _, subject := range e.Subjects() {
		phrases = slices.Concat(phrases, []string{subject.Name}, subject.Columns)
	}
	for _, symbol := range e.Source.Schema.Symbols {
		if symbol.Kind != schema.Selector {
			phrases = append(phrases, symbol.Words...)
		}
	}
	for i, phrase := range phrases {
		phrases[i] = strings.ToLower(strings.ReplaceAll(phrase, "_", " "))
	}
	slices.Sort(phrases)
	return slices.Compact(phrases)
}
