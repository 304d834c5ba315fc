package chart

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// survey notes the types and operators of the question. A polymorphic word gets
// nodes for those types alone, which keeps the graph small.
func (c *Chart) survey() {
	note := func(types *[]schema.TypeID, t schema.TypeID) {
		if !slices.Contains(*types, t) {
			*types = append(*types, t)
		}
	}
	head := func(t schema.TypeID) {
		note(&c.heads, t)
		note(&c.mentioned, t)
	}
	for i := range c.Matches {
		m := &c.Matches[i]
		c.has.limit = c.has.limit || m.Kind == lexicon.Limit || m.Degree == text.Comparative || lexicon.Compares(m.Op) != ""
		c.has.superlative = c.has.superlative || m.Degree == text.Superlative
		c.has.aggregate = c.has.aggregate || m.Op == text.Sum || m.Op == text.Average
		switch {
		case m.Kind == lexicon.Name:
			note(&c.mentioned, m.Name.Type)
		case m.Kind == lexicon.Blank && !c.Is(m.Start, text.When):
			for _, t := range c.Grammar.Schema.EntityTypes() {
				if c.blank(m, t) {
					head(t.ID)
				}
			}
		case m.Symbol != nil && m.Symbol.Kind == schema.Noun && m.Source != lexicon.Open:
			c.nouns |= m.Mask()
			for _, sig := range m.Symbol.Signatures {
				head(sig.Result)
			}
		}
	}
	c.said = len(c.heads)
	for i := range c.Matches {
		switch m := &c.Matches[i]; {
		case m.Kind == lexicon.Name:
			c.kinds(m, func(t schema.TypeID, _ *Link) { head(t) })
		case m.Symbol != nil && m.Symbol.Kind == schema.Relation && m.Source != lexicon.Open:
			c.signatures(m, func(n Node) { note(&c.heads, n.Signature.Result) })
		}
	}
}

// kinds calls each with the types for which a name can stand as a noun:
// "surgeons" are doctors, and "dramas" are films.
func (c *Chart) kinds(m *lexicon.Match, each func(schema.TypeID, *Link)) {
	d := c.Grammar.Schema
	possessive := m.End < len(c.Words) && c.nouns>>m.End&1 == 1
	if !c.Grammar.Modifiers || possessive || !m.Inflected && (c.nouns != 0 || !d.Types[m.Name.Type].Value) {
		return
	}
	for _, t := range d.EntityTypes() {
		for _, link := range c.Grammar.links[t.ID][m.Name.Type] {
			if len(link.Steps) == 1 && !link.toOne() && !t.Value && t.Noun != nil && (c.nouns&(1<<m.Start-1) == 0 || !slices.Contains(c.heads[:c.said], t.ID)) {
				each(t.ID, link)
			}
		}
	}
}

// signatures calls each with a node for the signatures of a match's symbol that
// take a type of the question. If none does, a sure match keeps them all.
func (c *Chart) signatures(m *lexicon.Match, each func(Node)) {
	sigs := m.Symbol.Signatures
	// A link named after its table ("supplier") needs no node: the word is the noun.
	// Nor does a mere "in", where any number of links may go unsaid.
	if m.Symbol.Implicit && (m.Mask()&^c.nouns == 0 || c.Grammar.Modifiers && m.Mask()&^c.Find(text.Preposition) == 0) {
		return
	}
	spoken := func(sig schema.Signature) bool {
		return slices.Contains(c.mentioned, sig.Arg) || m.Symbol.Kind != schema.Relation && slices.Contains(c.heads, sig.Arg)
	}
	all := m.Source != lexicon.Open && !slices.ContainsFunc(sigs, spoken)
	for i := range sigs {
		sig := &sigs[i]
		if m.Source == lexicon.Open && m.Symbol.Kind == schema.Relation && !slices.Contains(c.mentioned, sig.Result) {
			continue
		}
		if all || spoken(*sig) {
			each(Node{Match: m, Symbol: m.Symbol, Signature: sig, Type: sig.Arg})
		}
	}
}

func one(shapes shape, of schema.TypeID) want { return want{slot: graph.One, shapes: shapes, of: of} }

func (w want) optional() want { w.slot = graph.Optional; return w }
func (w want) many() want     { w.slot = graph.Many; return w }
func (w want) link() want     { w.linked = true; return w }
func (w want) on(s side) want { w.side = s; return w }

// addNodes adds a node for each role and type that a match can have.
func (c *Chart) addNodes(m *lexicon.Match) {
	n := Node{Match: m, Type: anyType}
	switch m.Kind {
	case lexicon.Name:
		n.Type = m.Name.Type
		c.add(n, Name, c.Grammar.Schema.Types[n.Type].Name, name)
		c.kinds(m, func(t schema.TypeID, via *Link) {
			c.addNoun(Node{Match: m, Symbol: c.Grammar.Schema.Types[t].Noun, Type: t, Via: via})
		})
	case lexicon.Often:
		c.addOften(n)
	case lexicon.Limit:
		c.addLimit(n)
	case lexicon.Quantity, lexicon.Ordinal:
		if c.Grammar.Modifiers && c.has.superlative {
			c.add(n, Quantity, funql.OpTop, quantity)
		}
	case lexicon.Most:
		c.addDegree(n)
	case lexicon.Blank:
		c.addBlank(n)
	case lexicon.Word:
		switch {
		case m.Symbol != nil:
			c.signatures(m, c.addPredicate)
		case m.Pole != 0:
			c.addDegree(n)
		default:
			c.addOperator(n)
		}
	}
}

func (c *Chart) addPredicate(n Node) {
	sym, t := n.Symbol, n.Type
	switch {
	case sym.Kind == schema.Attribute:
		c.addAttribute(n)
	case sym.Kind == schema.Relation && !sym.Forward && sym.Inverse != nil && c.Is(n.Start, text.Relative) && slices.Equal(sym.Words, sym.Inverse.Words):
		// "Where" asks for the place, and never for what is there.
	case sym.Kind == schema.Relation:
		n.Type = n.Signature.Result
		switch arg := one(restriction, n.Signature.Arg).link(); {
		case !c.Grammar.Modifiers:
			c.add(n, Relation, sym.Name, set, arg)
		case sym.Forward && !sym.Symmetric: // also a noun: "the largest capital"
			c.add(n, Relation, sym.Name, set, arg.optional(), one(rank, n.Type).optional(), one(restriction, n.Type).link().many())
		case sym.Symmetric || c.Had(n.Start):
			c.add(n, Relation, sym.Name, set, arg.optional())
		default:
			c.add(n, Relation, sym.Name, set, arg)
		}
	case !c.Grammar.Modifiers && sym.Kind == schema.Noun:
		c.add(n, Noun, sym.Name, set, one(entities, t).link().optional())
	case !c.Grammar.Modifiers:
		c.add(n, Adjective, sym.Name, set, one(entities, t).link().optional())
	case sym.Kind == schema.Noun:
		c.addNoun(n)
	default:
		c.add(n, Adjective, sym.Name, set)
	}
}

func (c *Chart) addNoun(n Node) {
	t := n.Type
	c.add(n, Noun, n.Symbol.Name, set, one(restriction, t).link().many(), one(rank, t).optional(), one(quantity, anyType).optional())
}

// addBlank reads "when" as any date, and other blanks as any noun.
func (c *Chart) addBlank(n Node) {
	d := c.Grammar.Schema
	if !c.Grammar.Modifiers {
		return
	}
	if c.Is(n.Start, text.When) {
		c.attributes(n, func(n Node) {
			if n.Temporal() {
				c.add(n, Value, n.Symbol.Name, values, one(restriction, n.Type).link().many())
			}
		})
		return
	}
	for _, t := range d.EntityTypes() {
		if c.blank(n.Match, t) {
			n.Symbol, n.Type = t.Noun, t.ID
			c.addNoun(n)
		}
	}
}

// blank reports whether a blank can stand for a type.
func (c *Chart) blank(m *lexicon.Match, t *schema.Type) bool {
	return !t.Value && t.Noun != nil && (!c.Is(m.Start, text.Person) || c.Grammar.Personal(t.ID))
}

// attributes calls each with n set to every attribute of every type.
func (c *Chart) attributes(n Node, each func(Node)) {
	for _, sym := range c.Grammar.Schema.Symbols {
		for i := 0; sym.Kind == schema.Attribute && lexicon.Predicate(sym) && i < len(sym.Signatures); i++ {
			n.Symbol, n.Signature, n.Type = sym, &sym.Signatures[i], sym.Signatures[i].Arg
			each(n)
		}
	}
}

// Temporal reports whether a node's attribute is a date or a year.
func (n *Node) Temporal() bool { return n.Symbol.Year || n.Signature.Result == schema.Date }

func (c *Chart) addAttribute(n Node) {
	sym, t := n.Symbol, n.Type
	switch {
	case n.Degree == text.Comparative && c.Find(text.Than)>>n.End == 0:
	case n.Degree == text.Comparative:
		c.add(n, Compare, nameOr(pick(n.Pole, sym.Above, sym.Below), sym.Inverse.Name), set, one(entities|values|total, t).link().on(right))
	case n.Degree == text.Superlative:
		label := nameOr(pick(n.Pole, sym.Max, sym.Min), sym.Name+" "+pick(n.Pole, funql.OpMax, funql.OpMin))
		if c.Grammar.Modifiers {
			c.add(n, Extreme, label, rank)
		} else {
			c.add(n, Best, label, set, one(entities, t).link())
		}
	case c.Grammar.Modifiers:
		if n.Pole == 0 || c.Is(n.Start-1, text.How) || n.Source == lexicon.Learned {
			c.add(n, Value, sym.Name, values, one(restriction, t).link().many())
		}
		if c.has.superlative || c.has.aggregate && c.has.limit {
			c.add(n, Measure, sym.Name, measure)
		}
	default:
		c.add(n, Value, sym.Name, values, one(entities, t).link())
	}
	if n.Degree == text.Plain && c.has.limit {
		c.add(n, Select, sym.Inverse.Name, set, one(bound, t))
	}
}

// pick chooses by the pole of an adjective.
func pick[T any](pole int8, up, down T) T {
	if pole < 0 {
		return down
	}
	return up
}

func nameOr(sym *schema.Symbol, otherwise string) string {
	if sym == nil {
		return otherwise
	}
	return sym.Name
}
