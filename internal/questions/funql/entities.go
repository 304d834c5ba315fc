package funql

import (
	"cmp"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// entities is the query of a set, whose members may be of several types.
func (c *compiler) entities(n *term, at place) *query.Query {
	var queries []*query.Query
	for _, id := range n.types {
		queries = append(queries, c.members(n, c.schema.Types[id], at))
	}
	return stacked(queries)
}

// members is the query of those members of a set that are of one type.
func (c *compiler) members(n *term, t *schema.Type, at place) *query.Query {
	for n.isFilter() && n.symbol == t.Noun && signatureFor(n.symbol, t).Column == nil {
		n = n.args[0]
	}
	switch {
	case !n.has(t.ID) || c.steps > maxSteps:
		return entitiesWhere(t, query.Or{})
	case n.ranks():
		return c.best(n, t, 1, 0, at)
	case n.op == OpTop || n.op == OpNth:
		limit, nth := n.limits()
		return c.best(n.args[1], t, limit, nth, at)
	case n.op == OpHaving:
		return c.having(n, t, at)
	}
	return entitiesWhere(t, c.member(n, t, at.inside()))
}

func entitiesWhere(t *schema.Type, where query.Condition) *query.Query {
	return &query.Query{From: t, Where: where, Select: []query.Expr{query.Entity{}}}
}

// limits returns the Limit and the Nth of top or nth.
func (n *term) limits() (limit, nth int) {
	count, _ := wholeNumber(n.args[0].form)
	if n.op == OpNth {
		return 0, count
	}
	return count, 0
}

// member is the condition on which an entity of some type is in a set.
func (c *compiler) member(n *term, t *schema.Type, at place) query.Condition {
	if c.steps++; c.steps > maxSteps || !n.has(t.ID) {
		return query.Or{}
	}
	switch n.op {
	case AtomAll:
		return nil
	case AtomEach:
		return at.isEach(t)
	case constantLeaf:
		return cmp.Or[query.Condition](n.named[t.ID], query.Or{})
	case OpIntersection:
		return allHold(c.member(n.args[0], t, at), c.member(n.args[1], t, at))
	case OpUnion:
		return anyHolds(c.member(n.args[0], t, at), c.member(n.args[1], t, at))
	case OpExclude:
		return allHold(c.member(n.args[0], t, at), negation(c.member(n.args[1], t, at)))
	case OpNot:
		return negation(c.member(n.args[0], t, at))
	}
	switch {
	case n.isFilter():
		return allHold(filterOf(n.symbol, t), c.member(n.args[0], t, at))
	case n.is(schema.Relation):
		return c.related(n, t, at)
	case n.is(schema.Selector, schema.Comparative, schema.Threshold):
		return c.selected(n, t, at)
	}
	return query.In{Of: query.Entity{}, Query: c.members(n, t, at)}
}

// filterOf is the condition that a noun or an adjective puts on a type.
func filterOf(s *schema.Symbol, t *schema.Type) query.Condition {
	switch signature := signatureFor(s, t); {
	case signature == nil:
		return query.Or{}
	case signature.Column != nil:
		return query.Flag{Column: signature.Column}
	}
	return nil
}

func (c *compiler) related(n *term, t *schema.Type, at place) query.Condition {
	var ways []query.Condition
	for _, s := range n.symbol.Signatures {
		if s.Result == t.ID {
			ways = append(ways, linked(s.Link.Reverse, c.member(n.args[0], s.Link.From, at)))
		}
	}
	return anyHolds(ways...)
}

// linked is query.Linked, but tests a text's own column where that says the same.
func linked(l *schema.Link, where query.Condition) query.Condition {
	if isNever(where) {
		return where
	}
	if one, ok := where.(query.OneOf); ok && l.Forward && l.Column != nil {
		return query.OneOf{Of: query.Column{Column: l.Column}, Values: one.Values}
	}
	return query.Linked{Link: l, Where: where}
}
