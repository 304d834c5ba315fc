package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/text"
)

// The constructions that rank, and that say how many rows are kept.

// rank adds the phrase in which a grade picks the best by a term.
func (c *chart) rank(g *grade, t *term, how string) *Phrase {
	p := c.termPhrase(Rank, t, g.Words())
	p.Pole = g.poleFor(&t.Term)
	p.Add("rank", g.name(), how, t.kind)
	p.Add("rank", g.name(), t.Shape)
	p.AddIf(g.degree == text.Comparative, "rank", "comparative", yesNo(c.Cued(text.Or, text.And) != 0))
	p.Add("rank", "word", c.Words[g.Start].Text, t.Shape)
	return p
}

var superlative = Construction{
	Name: "superlative",
	Examples: []Example{
		{"the product with the highest price", "SELECT name FROM products ORDER BY price DESC LIMIT 1"},
		{"which supplier has the most products", "SELECT 'Kiri Leaf'"},
		{"the product with the highest price in each category", "SELECT category, name FROM products WHERE id IN (3, 4, 6)"},
		{"which category has the lowest average price", "SELECT category FROM products GROUP BY 1 ORDER BY avg(price) LIMIT 1"},
	},
	propose: func(c *chart) {
		for i := range c.grades {
			g := &c.grades[i]
			if !c.picksBest(g) || g.mention != nil {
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
			case !c.picksBest(g):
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
				for _, column := range slices.Concat(c.columnsInPlay(isOrdered), c.amountsNearby(g.counts())) {
					p := c.rank(g, new(c.unsaid(column, g.Span)), "alone")
					p.AddIf(slices.ContainsFunc(c.grades, func(own grade) bool { return own.Span == g.Span && own.mention != nil }), "rank", "has a measure of its own")
					p.Add("rank", c.Words[g.End-1].Text, "is of", c.headWord(column))
				}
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
		add := func(uses link.WordSet, l *link.Literal, g *grade, how string) {
			p := c.phrase(Limit, uses, first(uses))
			p.Number, p.Ordinal, p.Shape = int(l.Number), l.Ordinal, string(Limit)
			if g != nil {
				p.Pole, p.grade = g.pole, g
			}
			p.Add("limit", how, "ordinal", yesNo(l.Ordinal), "one", yesNo(l.Number == 1))
			p.Add("limit", how, "before", c.classAfter(last(uses)))
		}
		for i := range c.Literals {
			l := &c.Literals[i]
			if !l.IsCount() || l.Number < 1 || l.Number > mostKept || l.Until != nil || l.Percent {
				continue
			}
			add(l.Words(), l, nil, "bare")
			for _, g := range c.grades {
				if g.End == l.Start && g.degree == text.Superlative && g.mention == nil {
					add(g.Words()|l.Words(), l, &g, g.name())
				}
			}
		}
		// "The top product by sales", "the best supplier by number of orders".
		for _, g := range c.grades {
			if g.degree == text.Superlative && g.mention == nil && c.classified(text.Grouping)>>g.End != 0 {
				add(g.Words(), &link.Literal{Literal: text.Literal{Number: 1}}, &g, "no number")
			}
		}
	},
}
