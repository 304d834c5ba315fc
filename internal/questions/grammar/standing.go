package grammar

import (
	"slices"

	"semparse/internal/questions/schema"
)

// This file describes columns, types and the question as a whole to the features.

// spread says how varied the values of a column are.
func (c *chart) spread(column *schema.Column) string {
	stats := c.Profile.Of(column)
	switch {
	case stats.Filled == 0:
		return "empty"
	case stats.Distinct == 1:
		return "constant"
	case stats.Distinct >= stats.Filled:
		return "unique"
	case 2*stats.Distinct > stats.Filled:
		return "varied"
	}
	return "repeated"
}

// standing says how surely the question speaks of a type.
func (c *chart) standing(t *schema.Type) string {
	switch m := c.spoken[t.ID]; {
	case m != nil && c.modifiers.Has(m.End-1) && !c.hasNoun(t):
		return "modifier"
	case m != nil:
		return kindOf(m)
	case len(c.types) == 1 && c.types[0] == t:
		return "only"
	case slices.Contains(c.types, t):
		return "in play"
	}
	return "unsaid"
}

// hasNoun reports whether the question has the noun of a type, outside the name of a column.
func (c *chart) hasNoun(t *schema.Type) bool {
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Type == t && m.IsClose() && m.Words()&c.Content != 0 && !c.modifiers.Has(m.End-1) {
			return true
		}
	}
	return false
}

// nearness says how a type is linked to the nearest other one whose noun the question has.
func (c *chart) nearness(t *schema.Type) string {
	if c.nearnesses[t.ID] != "" {
		return c.nearnesses[t.ID]
	}
	nearest, toOne := unreachable, false
	for id, m := range c.spoken {
		if other := c.Schema.Types[id]; m != nil && m.IsName() && other != t && c.distance(other, t) <= min(nearest, longestPath) {
			way := c.pathsBetween(other, t)[0]
			nearest, toOne = len(way), len(way) == nearest && toOne || c.isToOne(way)
		}
	}
	c.nearnesses[t.ID] = small(nearest) + " links, to one " + yesNo(toOne)
	return c.nearnesses[t.ID]
}

// findStyle tells a whole sentence from a few words typed into a box, and one table from several.
func (c *chart) findStyle() string {
	hasFewStopWords := 3*c.Content.Len() > 2*len(c.Words)
	isSentence := c.Words[0].Typed.Capital && !hasFewStopWords
	switch isOneTable := len(c.types)+len(c.neighbours) == 1; {
	case isSentence && isOneTable:
		return "a sentence on one table"
	case isSentence:
		return "a sentence"
	case isOneTable:
		return "a fragment on one table"
	}
	return "a fragment"
}
