package link

import (
	"slices"

	"semparse/internal/questions/schema"
)

// preferTables drops the columns and values of a view that the question does not name, where a table has
// the same words. A view repeats its tables' columns, often with other rows.
func (l *Linker) preferTables(s *Sentence) {
	if !slices.ContainsFunc(l.Schema.Types, func(t *schema.Type) bool { return t.View }) {
		return
	}
	mentions, values := slices.Clone(s.Mentions), slices.Clone(s.Values)
	isOfUnnamedView := func(c *schema.Column) bool {
		return c != nil && c.Owner.View && !slices.ContainsFunc(mentions, func(m Mention) bool { return m.Type == c.Owner && m.IsName() })
	}
	s.Mentions = slices.DeleteFunc(s.Mentions, func(m Mention) bool {
		return isOfUnnamedView(m.Column) && slices.ContainsFunc(mentions, func(other Mention) bool {
			return other.Span == m.Span && other.Column != nil && !other.Column.Owner.View && !m.BetterThan(&other)
		})
	})
	s.Values = slices.DeleteFunc(s.Values, func(v Value) bool {
		return isOfUnnamedView(v.Column) && slices.ContainsFunc(values, func(other Value) bool { return other.Span == v.Span && !other.Column.Owner.View })
	})
}
