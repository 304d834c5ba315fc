package grammar

import (
	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// The constructions that sort.

var sortBy = Construction{
	Name: "sort",
	Examples: []Example{
		{"products sorted by price", "SELECT name FROM products ORDER BY price"},
		{"products sorted by category ascending and then price descending", "SELECT name FROM products ORDER BY category, price DESC"},
		{"products sorted by highest price", "SELECT name FROM products ORDER BY price DESC"},
		{"top 3 products by stock", "SELECT name FROM products ORDER BY stock DESC LIMIT 3"},
	},
	propose: func(c *chart) {
		cues := c.sortCues()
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
			isFurtherKey := c.isListed(first(t.uses)) && cues&(word(t.head)-1) != 0
			if before == 0 && !cues.Has(t.head+1) && !isFurtherKey || t.Averaged {
				continue
			}
			if before.Len() == 1 && c.isAgentive(first(before)) && c.Cued(text.Top, text.Bottom, text.Ascending, text.Descending) == 0 {
				continue
			}
			before &^= c.Cued(text.Ascending, text.Descending)
			for _, key := range c.sortKeysOf(t) {
				p := c.termPhrase(Sort, &key, before)
				if t.isExtreme() && !key.Aggregated {
					p.Pole = poleOfExtreme(t.Func)
				}
				for j := range before.All() {
					p.Add("sort", "cue", c.Words[j].Text)
				}
			}
		}
	},
}

// sortKeysOf lists what a term after "sorted by" may stand for. A thing may stand for its count,
// and "the HIGHEST PRICE" for the price itself, from that end.
func (c *chart) sortKeysOf(t *term) (keys []term) {
	isThing := t.IsThing() && !t.Aggregated
	if !isThing || c.Cued(text.Sorted) != 0 {
		keys = append(keys, *t)
	}
	if isThing {
		keys = append(keys, c.countsOf(t)[0])
	}
	if t.isExtreme() {
		plain := t.changed(0)
		plain.Aggregated, plain.kind, plain.Shape = false, "end of a column", shapeOf(t.Column)
		keys = append(keys, plain)
	}
	return keys
}

var sortUnsaid = Construction{
	Name: "sort unsaid",
	Examples: []Example{
		{"order quantities in reverse chronological order", "SELECT quantity FROM orders ORDER BY order_date DESC"},
		{"products sorted by category and then alphabetically", "SELECT name FROM products ORDER BY category, name"},
	},
	propose: func(c *chart) {
		sort := func(column *schema.Column, cue link.Cue) {
			p := c.termPhrase(Sort, new(c.unsaid(column, cue.Span)), 0)
			p.Pole = c.poleOfCue(cue)
			p.Add("sort unsaid", p.Shape, c.Words[cue.Start].Stem)
		}
		for cue := range c.CuesOf(text.Chronological) {
			for _, column := range c.columnsInPlay(isTemporal) {
				sort(column, cue)
			}
		}
		// After another key, "alphabetically" sorts by a name.
		for cue := range c.CuesOf(text.Ascending) {
			followsKey := c.sortCues()&(word(cue.Start)-1) != 0
			if !followsKey || c.Cued(text.Chronological).Has(cue.Start) {
				continue
			}
			for _, t := range c.types {
				if t.Label.Fields != nil && isText(t.Label) {
					sort(t.Label, cue)
				}
			}
		}
	},
}

func (c *chart) sortCues() link.WordSet {
	return c.Cued(text.Sorted, text.Ascending, text.Descending) | c.Cued(text.Each)&c.classified(text.Grouping)
}

var sortFromOneEnd = Construction{
	Name: "sort from one end",
	Examples: []Example{
		{"products, cheapest first", "SELECT name FROM products ORDER BY price"},
		{"products from the highest stock to the lowest", "SELECT name FROM products ORDER BY stock DESC"},
	},
	propose: func(c *chart) {
		for i := range c.grades {
			g := &c.grades[i]
			for uses := range c.directions(g, 2) {
				for _, t := range c.sortKeys(g, uses) {
					p := c.termPhrase(Sort, &t, uses)
					p.Pole = g.poleFor(&t.Term)
					p.Add(p.Construction, g.name(), t.kind, c.classes[last(uses)])
					if t.IsUnsaid() && t.Column != nil {
						p.Add("rank", c.Words[g.End-1].Text, "is of", c.headWord(t.Column))
					}
				}
			}
		}
	},
}

// sortKeys lists what the words of a direction may sort by: the adjective's own measure, a term among or after them, or one that goes unsaid.
func (c *chart) sortKeys(g *grade, direction link.WordSet) (keys []term) {
	if g.mention != nil {
		return []term{c.measureOf(g)}
	}
	for i := range c.terms {
		t := &c.terms[i]
		isBeside := t.uses&direction == 0 && (c.leadsTo(g.Words(), t.uses, 0) || c.leadsTo(direction, t.uses, 0))
		if isBeside && t.isOrdered() {
			keys = append(keys, *t)
		} else if isBeside && t.IsThing() && g.counts() {
			keys = append(keys, c.countsOf(t)...)
		}
	}
	if g.counts() {
		return append(keys, c.unsaidCount(g.Span))
	}
	for _, column := range c.columnsInPlay(isOrdered) {
		keys = append(keys, c.unsaid(column, g.Span))
	}
	return keys
}

// isListed reports whether a comma or "and" comes before word i, with only grammar words between: "by name, and then AGE".
func (c *chart) isListed(i int) bool {
	for i--; i >= 0 && !c.isJoined(i, i); i-- {
		if c.Content.Has(i) || c.Is(i, text.Preposition|text.Genitive) {
			return false
		}
	}
	return i >= 0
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

// directions yields the words by which a grade begins an order: "highest first", "from high to low", "highest at the top". So many content words may stand among them.
func (c *chart) directions(g *grade, mostBetween int) func(yield func(link.WordSet) bool) {
	return func(yield func(link.WordSet) bool) {
		for _, l := range c.Literals {
			if l.Ordinal && l.Number == 1 && c.leadsTo(g.Words(), l.Words(), max(mostBetween, 1)) && !yield(g.Words()|l.Words()) {
				return
			}
		}
		for _, other := range c.grades {
			isOpposite := other.pole == -g.pole && (other.mention == nil) == (g.mention == nil)
			isOtherEnd := c.Is(c.skipDeterminers(other.Start), text.RangeEnd) && c.leadsTo(g.Words(), other.Words(), mostBetween)
			saysAtTheTop := other.operator == text.Top && other.End == len(c.Words) && c.Is(c.skipDeterminers(other.Start), text.Preposition)
			isHeadOfList := saysAtTheTop && c.leadsTo(g.Words(), other.Words(), max(mostBetween, 1))
			if (isOpposite && isOtherEnd || isHeadOfList) && !yield(g.Words()|other.Words()) {
				return
			}
		}
	}
}

// poleOfCue is 1 for "descending" and "reverse ALPHABETICAL", and -1 for any other order.
func (c *chart) poleOfCue(cue link.Cue) int8 {
	if cue.Operator == text.Descending || c.Cued(text.Descending).Has(cue.Start-1) {
		return 1
	}
	return -1
}

var direction = Construction{
	Name: "direction",
	Examples: []Example{
		{"products by price, from high to low", "SELECT name FROM products ORDER BY price DESC"},
		{"names of the customers in alphabetical order", "SELECT name FROM customers ORDER BY name"},
	},
	propose: func(c *chart) {
		c.markers(Direction, func(p *Phrase, cue link.Cue) { p.Pole = c.poleOfCue(cue) }, text.Ascending, text.Descending)
		for i := range c.grades {
			g := &c.grades[i]
			if g.mention != nil {
				continue // it sorts by its own measure
			}
			for uses := range c.directions(g, 0) {
				p := c.phrase(Direction, uses, g.Start)
				p.Pole, p.grade, p.Shape = g.pole, g, string(Direction)
				p.Add("direction", g.name(), c.classes[last(uses)])
			}
		}
	},
}
