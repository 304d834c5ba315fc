package chart

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// addDegree reads "most", "largest" and "more", which grade a measure that is
// named elsewhere.
func (c *Chart) addDegree(n Node) {
	if n.Degree == text.Comparative && c.Grammar.Modifiers && c.Find(text.Than)>>n.End != 0 {
		c.addThan(n, lexicon.Comparison(n.Pole))
	}
	if n.Degree != text.Superlative {
		return
	}
	label := pick(n.Pole, funql.OpLargestOne, funql.OpSmallestOne)
	if c.Grammar.Modifiers {
		c.add(n, Aggregate, pick(n.Pole, funql.OpMax, funql.OpMin), total, one(values, anyType).on(right), one(quantity, anyType).optional())
	}
	for _, n.Type = range c.heads {
		if c.Grammar.Modifiers {
			c.add(n, ExtremeOf, label, rank, one(measure|grouped, n.Type).link())
		} else {
			c.add(n, BestOf, label, set, one(values, n.Type))
		}
	}
	if n.Counts {
		c.addMost(n)
	}
}

// addThan compares with something other than a number: "more than X", "before X".
func (c *Chart) addThan(n Node, label string) {
	c.add(n, Than, label, bound, one(values|total, anyType).on(right))
	for _, n.Type = range c.mentioned {
		c.add(n, Than, label, bound, one(entities, n.Type).on(right))
	}
}

func (c *Chart) addMost(n Node) {
	label := pick(n.Pole, funql.OpMost, funql.OpFewest)
	for _, n.Type = range c.heads {
		if c.Grammar.Modifiers {
			c.add(n, Most, label, counted, one(set, n.Type).on(right))
		} else {
			c.add(n, MostOf, label, set, one(set, n.Type))
		}
	}
}

// addOften ranks a type by its busiest link: diagnoses by their visits.
func (c *Chart) addOften(n Node) {
	for _, n.Type = range c.heads {
		n.Via = nil
		for _, t := range c.Grammar.Schema.EntityTypes() {
			for _, link := range c.Grammar.links[t.ID][n.Type] {
				if len(link.Steps) == 1 && !link.toOne() && !t.Value && (n.Via == nil || link.size() > n.Via.size()) {
					n.Via = link
				}
			}
		}
		if n.Via != nil && c.Grammar.Modifiers {
			c.add(n, Often, pick(n.Pole, funql.OpLargestBy, funql.OpSmallestBy), rank)
		}
	}
}

func (c *Chart) addLimit(n Node) {
	b := &n.Bound
	label := b.Op
	if label == "" {
		label = "equal"
	}
	if n.Match.Symbol == nil {
		c.add(n, Limit, label, bound)
	}
	if !c.Grammar.Modifiers {
		return
	}
	c.attributes(n, func(n Node) {
		likely := slices.Contains(c.heads, n.Type) && !b.Temporal && !n.Temporal() && (b.Op != "" || n.Symbol.AtLeast != nil || b.Unit.Of != "") ||
			n.Temporal() && b.A.Date != ""
		if c.fits(&n, b) && (n.Symbol == n.Match.Symbol || n.Match.Symbol == nil && likely) {
			c.add(n, Implied, n.Symbol.Inverse.Name, set)
		}
	})
	if n.Match.Symbol != nil || b.Average || !b.A.IsNumber() || b.Temporal || b.Outside || b.Unit.Of != "" {
		return
	}
	for _, n.Type = range c.heads {
		if b.A.IsCount() && c.Content>>n.End&1 == 1 || c.Is(n.End, text.Stop) && b.Op != "" {
			c.add(n, Enough, label, counted, one(set, n.Type).on(right))
		}
		if c.has.aggregate && b.Op != "" {
			c.add(n, Exceeds, funql.OpHaving, set, one(grouped, n.Type).link())
		}
	}
}

func (c *Chart) addOperator(n Node) {
	if n.Op == text.Count {
		takes := entities
		if c.Grammar.Modifiers {
			takes |= values
		}
		c.add(n, Count, funql.OpCount, total, one(takes, anyType).on(right))
	}
	if n.Op == text.Amount && c.Grammar.Modifiers {
		c.add(n, Count, funql.OpSum, total, one(values, anyType).on(right))
	}
	label := funql.OpSum
	if n.Op == text.Average {
		label = funql.OpAverage
	}
	if n.Op == text.Sum || n.Op == text.Average {
		c.add(n, Aggregate, label, total, one(values, anyType))
	}
	if !c.Grammar.Modifiers {
		c.addFunction(n)
		return
	}
	switch n.Op {
	case text.Sum, text.Average:
		c.addGrouped(n, label)
	case text.Count:
		for _, n.Type = range c.heads {
			if c.has.superlative && n.Start > 0 {
				c.add(n, Tally, funql.OpCount, grouped, one(set, n.Type).on(right))
			}
		}
	case text.Not:
		// What is denied follows, unless only an unknown verb does: "that she has not bought".
		side := anywhere
		if (c.Known&c.Content)>>n.End != 0 {
			side = right
		}
		for _, n.Type = range c.heads {
			c.add(n, Not, funql.OpExclude, set, one(restriction, n.Type).link().on(side))
			c.add(n, None, funql.OpExclude, counted, one(set, n.Type).on(right))
		}
	case text.Above, text.Below, text.After, text.Before:
		c.addThan(n, lexicon.Compares(n.Op))
	case text.Or:
		for _, n.Type = range c.mentioned {
			arg := one(entities, n.Type)
			arg.linked = slices.Contains(c.heads, n.Type)
			c.add(n, Or, funql.OpUnion, set, arg.on(left), arg.on(right), one(name, n.Type).on(left).many())
		}
	case text.And:
		for _, n.Type = range c.mentioned {
			if kinds := one(set, n.Type); slices.Contains(c.heads, n.Type) && c.kindsAround(n) {
				c.add(n, Or, funql.OpUnion, set, kinds.on(left), kinds.on(right))
			}
			if arg := one(name, n.Type); c.namedAfter(n) {
				c.add(n, And, funql.OpIntersection, counted, arg.on(left), arg.on(right), arg.on(left).many())
			}
		}
	default:
	}
}

// kindsAround reports whether a node stands between two names in the plural, as
// "and" does in "engineers and analysts".
func (c *Chart) kindsAround(n Node) bool {
	return slices.ContainsFunc(c.Matches, func(m lexicon.Match) bool { return m.Inflected && m.End == n.Start }) &&
		slices.ContainsFunc(c.Matches, func(m lexicon.Match) bool { return m.Inflected && m.Start == n.End })
}

// namedAfter reports whether a name of the node's type is the next thing said.
func (c *Chart) namedAfter(n Node) bool {
	return slices.ContainsFunc(c.Matches, func(m lexicon.Match) bool {
		return m.Kind == lexicon.Name && m.Name.Type == n.Type && m.Start >= n.End &&
			c.Content&(lexicon.Span{Start: n.End, End: m.Start}).Mask() == 0
	})
}

// addGrouped lets "average" or "total" sum up a measure for each entity.
func (c *Chart) addGrouped(n Node, label string) {
	if !c.has.superlative && !c.has.limit {
		return
	}
	var seen []schema.TypeID
	for i := range c.Matches {
		if m := &c.Matches[i]; m.Symbol != nil && m.Symbol.Kind == schema.Attribute && m.Degree == text.Plain && m.Source != lexicon.Open {
			for _, sig := range m.Symbol.Signatures {
				if n.Type = sig.Arg; !slices.Contains(seen, n.Type) {
					seen = append(seen, n.Type)
					c.add(n, Grouped, label, grouped, one(measure, n.Type))
				}
			}
		}
	}
}

// addFunction adds the paper's two functions of two arguments.
func (c *Chart) addFunction(n Node) {
	for _, n.Type = range c.heads {
		arg := one(entities, n.Type)
		if n.Op == text.Not {
			c.add(n, Exclude, funql.OpExclude, set, arg.on(left), arg.link())
		}
		if n.Op == text.And {
			c.add(n, Intersect, funql.OpIntersection, set, arg.link().on(left), arg.link().on(right))
		}
	}
}
