package chart

import (
	"cmp"
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// addNodes adds a node for each role and type that a match can have.
func (c *Chart) addNodes(m *lexicon.Match) {
	n := Node{Match: m, Type: anyType}
	switch {
	case m.Kind == lexicon.Constant:
		n.Type = m.Name.Type
		c.add(n, Name, c.grammar.lexicon.Schema.Types[n.Type].Name, name)
	case m.Kind == lexicon.Limit:
		c.add(n, Limit, cmp.Or(m.Bound.Op, "equal"), bound)
	case m.Symbol != nil:
		for _, n.Signature = range c.topic.signatures(c.Sentence, m) {
			n.Type = n.Signature.Arg
			c.addPredicate(n)
		}
	case m.Degree == text.Superlative:
		c.addSuperlative(n)
	default:
		c.addOperator(n)
	}
}

func (c *Chart) addPredicate(n Node) {
	sym := n.Match.Symbol
	argument := slot{takes: entities, of: n.Type, linked: true}
	switch sym.Kind {
	case schema.Attribute:
		c.addAttribute(n, argument)
	case schema.Relation:
		// "Where" asks for the place, and never for what is there.
		if c.Sentence.Is(n.Match.Start, text.Relative) && !sym.Forward && sym.Inverse != nil && slices.Equal(sym.Words, sym.Inverse.Words) {
			return
		}
		n.Type = n.Signature.Result
		c.add(n, Relation, sym.Name, set, argument)
	case schema.Noun:
		argument.optional = true
		c.add(n, Noun, sym.Name, set, argument)
	default:
		argument.optional = true
		c.add(n, Filter, sym.Name, set, argument)
	}
}

// addAttribute reads a measure by its degree: "length", "longer than", "longest".
func (c *Chart) addAttribute(n Node, argument slot) {
	s, m, sym := c.Sentence, n.Match, n.Match.Symbol
	switch m.Degree {
	case text.Plain:
		c.add(n, Function, sym.Name, values, argument)
		if slices.ContainsFunc(s.Matches, func(other lexicon.Match) bool { return other.Kind == lexicon.Limit }) {
			c.add(n, Select, sym.Inverse.Name, set, slot{takes: bound, of: n.Type})
		}
	case text.Comparative:
		if s.Find(lexicon.Span{Start: m.End, End: len(s.Words)}, text.Than) >= 0 {
			argument.takes, argument.side = entities|values|total, right
			c.add(n, Compare, cmp.Or(lexicon.ByPole(m.Pole, sym.Above, sym.Below), sym.Inverse).Name, set, argument)
		}
	case text.Superlative:
		label := sym.Name + " " + lexicon.ByPole(m.Pole, funql.OpMax, funql.OpMin)
		if named := lexicon.ByPole(m.Pole, sym.Max, sym.Min); named != nil {
			label = named.Name
		}
		c.add(n, Best, label, set, argument)
	}
}

// addSuperlative reads "largest" and "most", which grade a measure or a noun that is named elsewhere.
func (c *Chart) addSuperlative(n Node) {
	m := n.Match
	for _, n.Type = range c.topic.heads {
		c.add(n, Function, lexicon.ByPole(m.Pole, funql.OpLargestOne, funql.OpSmallestOne), set, slot{takes: values, of: n.Type})
	}
	if m.Kind != lexicon.Most && !m.Counts() {
		return
	}
	for _, n.Type = range c.topic.heads {
		c.add(n, Function, lexicon.ByPole(m.Pole, funql.OpMost, funql.OpFewest), set, slot{takes: set, of: n.Type})
	}
}

func (c *Chart) addOperator(n Node) {
	switch n.Match.Op {
	case text.Count:
		c.add(n, Function, funql.OpCount, total, slot{takes: entities, of: anyType, side: right})
	case text.Sum:
		c.add(n, Function, funql.OpSum, total, slot{takes: values, of: anyType})
	case text.Average:
		c.add(n, Function, funql.OpAverage, total, slot{takes: values, of: anyType})
	case text.Not:
		for _, n.Type = range c.topic.heads {
			c.add(n, Function, funql.OpExclude, set, slot{takes: entities, of: n.Type, side: left}, slot{takes: entities, of: n.Type, linked: true})
		}
	case text.And:
		for _, n.Type = range c.topic.heads {
			c.add(n, Both, funql.OpIntersection, set,
				slot{takes: entities, of: n.Type, linked: true, side: left}, slot{takes: entities, of: n.Type, linked: true, side: right})
		}
	default:
	}
}
