package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/text"
)

// The constructions that rank and sort.

// rank adds the phrase in which a grade picks the best by a term.
func (c *chart) rank(g *grade, t *term, how string) *Phrase {
	p := c.termPhrase(Rank, t, g.Words())
	p.Pole = g.poleFor(&t.Term)
	p.Add("rank", g.name(), how, t.kind)
	p.Add("rank", g.name(), t.Shape)
	p.Add("rank", "word", c.Words[g.Start].Text, t.Shape)
	return p
}

var superlative = Construction{
	Name: "superlative",
	Examples: []Example{
		{"the product with the highest price", "SELECT name FROM products ORDER BY price DESC LIMIT 1"},
		{"which supplier has the most products", "SELECT 'Kiri Leaf'"},
		{"which category has the lowest average price", "SELECT category FROM products GROUP BY 1 ORDER BY avg(price) LIMIT 1"},
	},
	propose: func(c *chart) {
		for i := range c.grades {
			g := &c.grades[i]
			if g.degree != text.Superlative || g.mention != nil {
				continue
			}
			for j := range c.terms {
				t := &c.terms[j]
				isAfter := c.leadsTo(g.Words(), t.uses, 2) && c.clears(g.Words(), t.uses, "<column>")
				_, between, _ := c.reach(g.Words(), t.uses)
				switch {
				case t.Averaged:
				case isAfter && (t.isOrdered() || t.isClose && !t.IsThing()):
					c.rank(g, t, "before "+small(between))
				case c.leadsTo(t.uses, g.Words(), 2) && t.isOrdered():
					c.rank(g, t, "after")
				}
				if isAfter && !t.Aggregated && g.operator != text.Late && g.operator != text.Early {
					for _, count := range c.countsOf(t) {
						c.rank(g, &count, "before "+small(between))
					}
				}
			}
		}
	},
}

var bareSuperlative = Construction{
	Name: "bare superlative",
	Examples: []Example{
		{"the cheapest product", "SELECT name FROM products ORDER BY price LIMIT 1"},
		{"the latest order", "SELECT id FROM orders ORDER BY order_date DESC LIMIT 1"},
		{"the most common category", "SELECT 'drinks'"},
	},
	propose: func(c *chart) {
		for i := range c.grades {
			g := &c.grades[i]
			switch {
			case g.degree != text.Superlative:
			case g.mention != nil:
				c.rank(g, new(c.measureOf(g)), "alone")
			default:
				count := c.unsaidCount(g.Span)
				for often := range c.CuesOf(text.Often) {
					if often.Start == g.End {
						count.uses |= often.Words()
						count.Add("count of rows", "often")
					}
				}
				if count.uses != g.Words() || g.counts() && !c.isNamedNext(g.Span) {
					c.rank(g, &count, "alone")
				}
				for _, column := range c.columnsInPlay(isOrdered) {
					p := c.rank(g, new(c.unsaid(column, g.Span)), "alone")
					p.AddIf(slices.ContainsFunc(c.grades, func(own grade) bool { return own.Span == g.Span && own.mention != nil }), "rank", "has a measure of its own")
					p.Add("rank", c.Words[g.End-1].Text, "is of", c.headWord(column))
				}
			}
		}
	},
}

var sortBy = Construction{
	Name: "sort",
	Examples: []Example{
		{"products sorted by price", "SELECT name FROM products ORDER BY price"},
		{"top 3 products by stock", "SELECT name FROM products ORDER BY stock DESC LIMIT 3"},
		{"products, cheapest first", "SELECT name FROM products ORDER BY price"},
	},
	propose: func(c *chart) {
		cues := c.Cued(text.Sorted, text.Ascending, text.Descending) | c.Cued(text.Each)&c.classified(text.Grouping)
		for i := range c.terms {
			t := &c.terms[i]
			// Its cues are the run of such words before it: "SORTED in descending ORDER of".
			var before link.WordSet
			start := first(t.uses) - 1
			for start > 0 && !cues.Has(start) && c.Content.Has(start) && first(t.uses)-start <= 2 {
				start-- // "by RESEARCH hours"
			}
			for j := start; j >= 0 && (cues.Has(j) || !c.Content.Has(j)) && !c.breaks.Has(j); j-- {
				before |= word(j) & cues
			}
			joint := c.skipDeterminers(first(t.uses))
			isFurtherKey := c.isJoined(joint, joint) && c.Cued(text.Sorted)&(word(t.head)-1) != 0
			if before == 0 && !cues.Has(t.head+1) && !isFurtherKey || t.Averaged {
				continue
			}
			if before.Len() == 1 && c.isAgentive(first(before)) && c.Cued(text.Top, text.Bottom, text.Ascending, text.Descending) == 0 {
				continue
			}
			before &^= c.Cued(text.Ascending, text.Descending)
			add := func(t *term) {
				p := c.termPhrase(Sort, t, before)
				for j := range before.All() {
					p.Add("sort", "cue", c.Words[j].Text)
				}
			}
			if !t.IsThing() || t.Aggregated || c.Cued(text.Sorted) != 0 {
				add(t)
			}
			if t.IsThing() && !t.Aggregated {
				add(&c.countsOf(t)[0])
			}
		}
		// "Chronologically" sorts by a date that no word names.
		for cue := range c.CuesOf(text.Ascending) {
			for _, column := range c.columnsInPlay(isTemporal) {
				p := c.termPhrase(Sort, new(c.unsaid(column, cue.Span)), 0)
				p.Pole = -1
				p.Add("sort", "unsaid date", c.Words[cue.Start].Stem)
			}
		}
		for i := range c.grades {
			g := &c.grades[i]
			for uses := range c.directions(g) {
				if g.mention != nil {
					c.termPhrase(Sort, new(c.measureOf(g)), uses).Pole = g.pole
				}
				if g.operator == text.Late || g.operator == text.Early {
					for _, column := range c.columnsInPlay(isTemporal) {
						c.termPhrase(Sort, new(c.unsaid(column, g.Span)), uses).Pole = g.pole
					}
				}
			}
		}
	},
}

// isAgentive reports whether word i is a "by" that may say who did something: "taught BY staff".
func (c *chart) isAgentive(i int) bool {
	return i > 0 && c.Is(i, text.Grouping) && c.Words[i-1].Participle && !c.Cued(text.Sorted, text.Each).Has(i-1)
}

func (c *chart) classified(class text.Class) (words link.WordSet) {
	for i := range c.Words {
		if c.Is(i, class) {
			words |= word(i)
		}
	}
	return words
}

// directions yields the words by which a grade begins an order: "highest first", "from high to low".
func (c *chart) directions(g *grade) func(yield func(link.WordSet) bool) {
	return func(yield func(link.WordSet) bool) {
		for _, l := range c.Literals {
			if l.Ordinal && l.Number == 1 && c.leadsTo(g.Words(), l.Words(), 1) && !yield(g.Words()|l.Words()) {
				return
			}
		}
		for _, other := range c.grades {
			isOpposite := other.pole == -g.pole && (other.mention == nil) == (g.mention == nil)
			if isOpposite && c.Is(g.End, text.RangeEnd) && c.leadsTo(g.Words(), other.Words(), 0) && !yield(g.Words()|other.Words()) {
				return
			}
		}
	}
}

var direction = Construction{
	Name: "direction",
	Examples: []Example{
		{"products by price, from high to low", "SELECT name FROM products ORDER BY price DESC"},
		{"names of the customers in alphabetical order", "SELECT name FROM customers ORDER BY name"},
	},
	propose: func(c *chart) {
		descending := c.Cued(text.Descending)
		c.markers(Direction, func(p *Phrase, cue link.Cue) {
			if p.Pole = -1; cue.Operator == text.Descending || descending.Has(cue.Start-1) {
				p.Pole = 1
			}
		}, text.Ascending, text.Descending)
		for i := range c.grades {
			g := &c.grades[i]
			for uses := range c.directions(g) {
				p := c.phrase(Direction, uses, g.Start)
				p.Pole, p.Shape = g.pole, string(Direction)
				p.Add("direction", g.name(), c.classes[last(uses)])
			}
		}
	},
}

// mostKept is above any number of rows that a question asks for.
const mostKept = 10_000

var limit = Construction{
	Name: "limit",
	Examples: []Example{
		{"the three cheapest products", "SELECT name FROM products ORDER BY price LIMIT 3"},
		{"the second most expensive product", "SELECT name FROM products ORDER BY price DESC LIMIT 1 OFFSET 1"},
	},
	propose: func(c *chart) {
		add := func(uses link.WordSet, l *link.Literal, pole int8, how string) {
			p := c.phrase(Limit, uses, first(uses))
			p.Number, p.Ordinal, p.Pole, p.Shape = int(l.Number), l.Ordinal, pole, string(Limit)
			p.Add("limit", how, "ordinal", yesNo(l.Ordinal), "one", yesNo(l.Number == 1))
			p.Add("limit", how, "before", c.classAfter(last(uses)))
		}
		for i := range c.Literals {
			l := &c.Literals[i]
			if !l.IsCount() || l.Number < 1 || l.Number > mostKept || l.Until != nil || l.Percent {
				continue
			}
			add(l.Words(), l, 0, "bare")
			for _, g := range c.grades {
				if g.End == l.Start && g.degree == text.Superlative && g.mention == nil {
					add(g.Words()|l.Words(), l, g.pole, g.name())
				}
			}
		}
		// "The top product by sales", "the best supplier by number of orders".
		for _, g := range c.grades {
			if g.degree == text.Superlative && g.mention == nil && c.classified(text.Grouping)>>g.End != 0 {
				add(g.Words(), &link.Literal{Literal: text.Literal{Number: 1}}, g.pole, "no number")
			}
		}
	},
}
