package grammar

import (
	"slices"
	"strings"

	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A grade is an adjective that looks toward one end of a measure: "highest", "more", "cheaper", "least expensive".
type grade struct {
	link.Span
	pole   int8
	degree text.Degree
	// operator is that of its cue, if it grades any measure. Otherwise it has the mention of its own.
	operator text.Operator
	mention  *link.Mention
	// reversedOn are the columns on which it looks toward the other end: the fastest has the least time.
	reversedOn []*schema.Column
}

// counts reports whether the grade can be of a number of things: "most".
func (g *grade) counts() bool { return g.operator == text.Many || g.operator == text.Few }

// name describes a grade in features.
func (g *grade) name() string {
	if g.mention != nil {
		return "adjective"
	}
	return string(g.operator)
}

// suits reports whether a grade, if there is one, can be of a term. The adjective of one column says nothing of another.
func (g *grade) suits(t *Term) bool {
	return g == nil || g.mention == nil || g.mention.Column == t.Column
}

// poleFor is the grade's pole on a term. An old date is low, and an old age is high.
func (g *grade) poleFor(t *Term) int8 {
	isOfTime := g.operator == text.Late || g.operator == text.Early
	if isOfTime && t.Column != nil && isMeasure(t.Column) || slices.Contains(g.reversedOn, t.Column) {
		return -g.pole
	}
	return g.pole
}

var poles = map[text.Operator]int8{
	text.Many: 1, text.Up: 1, text.Top: 1, text.Late: 1, text.Few: -1, text.Down: -1, text.Bottom: -1, text.Early: -1,
}

func (c *chart) findGrades() {
	for _, cue := range c.Cues {
		g := grade{Span: cue.Span, pole: poles[cue.Operator], degree: cue.Degree, operator: cue.Operator}
		if cue.Operator == text.Top || cue.Operator == text.Bottom {
			g.degree = text.Superlative
		}
		switch w := &c.Words[cue.Start]; {
		case isFormOf(w, c.Language.Speeds):
			g.reversedOn = c.measuresWhere(c.isDuration)
		case isFormOf(w, c.Language.Merits):
			g.reversedOn = c.measuresWhere(c.isHarm)
		}
		if g.pole != 0 {
			c.grades = append(c.grades, g)
		}
	}
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Pole != 0 {
			c.grades = append(c.grades, grade{Span: m.Span, pole: m.Pole, degree: c.Words[m.Start].Degree, mention: m})
		}
	}
	// "Most" and "less" give their degree to the adjective after them.
	single := c.grades
	for _, adverb := range single {
		for _, g := range single {
			if adverb.counts() && adverb.degree != text.Plain && g.Start == adverb.End && g.degree == text.Plain {
				g.Start, g.degree, g.pole = adverb.Start, adverb.degree, adverb.pole*g.pole
				c.grades = append(c.grades, g)
			}
		}
	}
}

// isFormOf reports whether a word is any degree of one of some adjectives.
func isFormOf(w *link.Word, adjectives []string) bool {
	return slices.Contains(adjectives, w.Stem) || slices.ContainsFunc(w.Bases, func(base string) bool { return slices.Contains(adjectives, base) })
}

func (c *chart) measuresWhere(holds func(*schema.Column) bool) []*schema.Column {
	return slices.DeleteFunc(slices.Clone(c.Schema.Columns), func(column *schema.Column) bool {
		return column.Kind != schema.NumberColumn || column.Year || !holds(column)
	})
}

// isDuration holds for "wait", "lap time" and "days to harvest", but not for "km per hour".
func (c *chart) isDuration(column *schema.Column) bool {
	isOfTime := func(word string) bool {
		return c.Language.Unit(word).Of == "time" || slices.Contains(c.Language.Durations, word)
	}
	words := strings.Split(column.Name, "_")
	isRate := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(c.Language.Cues[text.Ratio], word) })
	return !isRate && (isOfTime(column.Unit) || slices.ContainsFunc(words, isOfTime))
}

// isHarm reports whether less of a column is better.
func (c *chart) isHarm(column *schema.Column) bool {
	isListed := func(word string) bool {
		return slices.Contains(c.Language.Harms, word) || slices.Contains(c.Language.Durations, word)
	}
	return slices.ContainsFunc(strings.Split(column.Name, "_"), func(word string) bool {
		return isListed(word) || slices.ContainsFunc(c.Language.Singulars(word), isListed)
	})
}

// picksBest reports whether a grade may rank: it is a superlative, or a comparative that compares with nothing, as in "which is OLDER".
func (c *chart) picksBest(g *grade) bool {
	asksWhich := c.classified(text.Which|text.Who) != 0 && c.classified(text.Than) == 0
	return g.degree == text.Superlative || g.degree == text.Comparative && asksWhich && !c.Cued(text.OrMore, text.OrLess).Has(g.Start)
}

// measureOf is the term of the column that an adjective belongs to.
func (c *chart) measureOf(g *grade) term {
	t := term{Term: columnTerm(g.mention.Column), Vector: c.Scorer.Vector(), uses: g.Words(), head: g.End - 1, kind: "column"}
	t.Quality = "adjective"
	c.addOwner(&t.Vector, t.Column, g.Span)
	t.Add("adjective", string(g.mention.Match), t.Shape)
	t.AddValue(g.mention.Strength, "adjective", "strength")
	return t
}
