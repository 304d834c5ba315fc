package funql

import (
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// This file compiles what ranks or tests each member of a set by a measure. A measure
// over one chain of links becomes a grouped join. Any other becomes a subquery for
// each member, which is slow on large tables.

// best is the query of those winners of a superlative that are of one type.
func (c *compiler) best(n *term, t *schema.Type, limit, nth int, at place) *query.Query {
	q := c.scored(n, t, at)
	score := q.Select[0]
	q.Select = []query.Expr{query.Entity{}}
	if len(n.types) == 1 {
		q.Order, q.Limit, q.Nth = []query.Sort{{By: score, Descending: n.rising()}}, limit, nth
		return q
	}
	var scores []*query.Query
	for _, id := range n.types {
		scores = append(scores, c.scored(n, c.schema.Types[id], at.inside()))
	}
	last := query.Compare{Left: score, Right: query.Summary{Func: extreme(n.rising()), Query: stacked(scores)}}
	if limit != 1 {
		last.Right = query.Summary{Func: extreme(!n.rising()), Query: bestValues(stacked(scores), n.rising(), limit, nth)}
	}
	if limit > 1 {
		last.Op = either(n.rising(), query.AtLeast, query.AtMost)
	}
	return restricted(q, last)
}

// restricted adds a condition on its rows, or on its groups, to a query that was just made.
func restricted(q *query.Query, c query.Condition) *query.Query {
	if len(q.Group) > 0 {
		q.Having = c
	} else {
		q.Where = allHold(q.Where, c)
	}
	return q
}

// scored gives the score of each entity of one type that competes in a superlative.
func (c *compiler) scored(n *term, t *schema.Type, at place) *query.Query {
	at = at.inside()
	set := n.args[0]
	switch n.op {
	case OpMost, OpFewest:
		return c.tallied(set, t, n.op == OpFewest, at)
	case OpLargestBy, OpSmallestBy:
		measure := n.args[1]
		if _, isAggregate := aggregateOf(measure); !isAggregate && !measure.isAttributeOfEach(t) {
			op := either(n.rising(), OpMax, OpMin)
			measure = &term{op: op, args: []*term{measure}, gives: measure.gives}
		}
		return c.measuredEach(set, measure, t, at)
	}
	attribute := n.symbol
	if attribute == nil {
		attribute, set = set.symbol, set.args[0]
	}
	return showing(entitiesWhere(t, c.member(set, t, at)), query.Column{Column: signatureFor(attribute, t).Column})
}

func (n *term) isAttributeOfEach(t *schema.Type) bool {
	return n.is(schema.Attribute) && n.args[0].op == AtomEach && n.has(t.ID)
}

func (c *compiler) having(n *term, t *schema.Type, at place) *query.Query {
	set, measure, bound := n.args[0], n.args[1], n.args[2]
	at = at.inside()
	tested := subject{c, query.Cell{}, measure.gives, 1, at.binding(t)}
	if _, isAggregate := aggregateOf(measure); isAggregate || measure.isAttributeOfEach(t) {
		q := c.measuredEach(set, measure, t, at)
		tested.expr, q.Select = q.Select[0], []query.Expr{query.Entity{}}
		return restricted(q, tested.meets(bound))
	}
	// The measure has several values, of which one must meet the bound.
	where := c.member(set, t, at)
	if measure.is(schema.Attribute) {
		if ch, ok := c.oneChain(measure.args[0], measure.types, t, at); ok {
			tested.expr = query.Column{Column: signatureFor(measure.symbol, ch.end).Column}
			return entitiesWhere(t, allHold(where, ch.leadsTo(tested.meets(bound))))
		}
	}
	meeting := over(c.values(measure, tested.at))
	meeting.Where = tested.meets(bound)
	return entitiesWhere(t, allHold(where, query.Filled{Of: query.Summary{Func: query.Max, Query: meeting}}))
}

// measuredEach gives a measure with one value, for each member of a set. The place is that inside the query.
func (c *compiler) measuredEach(set, measure *term, t *schema.Type, at place) *query.Query {
	q := entitiesWhere(t, c.member(set, t, at))
	if measure.isAttributeOfEach(t) {
		return showing(q, query.Column{Column: signatureFor(measure.symbol, t).Column})
	}
	f, _ := aggregateOf(measure)
	arg := measure.args[0]
	reached := arg
	if arg.is(schema.Attribute) {
		reached = arg.args[0]
	}
	ch, ok := c.oneChain(reached, arg.types, t, at)
	if !ok || len(ch.path) == 0 || (f == query.Sum || f == query.Average) && ch.mayRepeat() {
		return showing(q, c.single(measure, at.binding(t)))
	}
	aggregate := ch.counted()
	if reached != arg {
		column := query.Column{Column: signatureFor(arg.symbol, ch.end).Column}
		aggregate = query.Aggregate{Func: f, Of: query.Via{Path: ch.path, Expr: column}, Distinct: f == query.Count}
	}
	return ch.grouped(q, aggregate, f == query.Count)
}

// A chain is a path from an entity, with a condition on that entity and on each one that the path reaches.
type chain struct {
	path  query.Path
	where []query.Condition
	end   *schema.Type
}

func (ch chain) extended(l *schema.Link) chain {
	return chain{append(slices.Clip(ch.path), l), append(slices.Clip(ch.where), nil), l.To}
}

func (ch chain) narrowed(c query.Condition) chain {
	last := len(ch.where) - 1
	ch.where = append(slices.Clone(ch.where[:last]), allHold(ch.where[last], c))
	return ch
}

// mayRepeat reports whether the path may reach one entity in two ways.
func (ch chain) mayRepeat() bool {
	branches := slices.IndexFunc(ch.path, func(l *schema.Link) bool { return !l.ToOne() })
	return branches >= 0 && slices.ContainsFunc(ch.path[branches+1:], func(l *schema.Link) bool { return !l.Reverse.ToOne() })
}

func (ch chain) counted() query.Aggregate {
	return query.Aggregate{Func: query.Count, Of: query.Via{Path: ch.path, Expr: query.Entity{}}, Distinct: len(ch.path) > 1}
}

// leadsTo holds for an entity from which the chain reaches one that meets a condition.
func (ch chain) leadsTo(c query.Condition) query.Condition {
	for i, l := range slices.Backward(ch.path) {
		c = linked(l, allHold(ch.where[i+1], c))
	}
	return allHold(ch.where[0], c)
}

// grouped shows an aggregate over the chain for each entity of a query. Unless it
// keeps those from which the chain reaches nothing, the join leaves them out.
func (ch chain) grouped(q *query.Query, aggregate query.Aggregate, keepsUnlinked bool) *query.Query {
	parts := []query.Condition{ch.where[0]}
	for i, where := range ch.where[1:] {
		if where != nil || !keepsUnlinked && i == len(ch.path)-1 {
			parts = append(parts, query.At{Path: ch.path[:i+1], Where: where})
		}
	}
	if keepsUnlinked {
		aggregate.Where = allHold(parts...)
	} else {
		q.Where = allHold(append([]query.Condition{q.Where}, parts...)...)
	}
	q.Group, q.Select = []query.Expr{query.Entity{}}, []query.Expr{aggregate}
	return q
}

// oneChain returns the chain from each to those members of a set that are of some types, if there is just one.
func (c *compiler) oneChain(set *term, types []schema.TypeID, each *schema.Type, at place) (chain, bool) {
	chains, ok := c.chains(set, each, at)
	chains = keep(chains, func(ch chain) bool { return slices.Contains(types, ch.end.ID) })
	if !ok || len(chains) != 1 {
		return chain{}, false
	}
	return chains[0], true
}

// chains lists the ways from each to the members of a set. It fails unless the set is
// made of each by relations and by conditions that do not depend on it.
func (c *compiler) chains(n *term, each *schema.Type, at place) (chains []chain, ok bool) {
	if n.op == AtomEach {
		return []chain{{where: []query.Condition{nil}, end: each}}, true
	}
	var inner, other *term
	switch {
	case n.isFilter() || n.is(schema.Relation):
		inner = n.args[0]
	case (n.op == OpIntersection || n.op == OpExclude) && !n.args[1].open:
		inner, other = n.args[0], n.args[1]
	case n.op == OpIntersection && !n.args[0].open:
		inner, other = n.args[1], n.args[0]
	default:
		return nil, false
	}
	before, ok := c.chains(inner, each, at)
	for _, ch := range before {
		if c.steps++; c.steps > maxSteps {
			return nil, false
		}
		switch {
		case n.is(schema.Relation):
			for _, s := range keep(n.symbol.Signatures, func(s schema.Signature) bool { return s.Arg == ch.end.ID }) {
				chains = append(chains, ch.extended(s.Link))
			}
		case !n.has(ch.end.ID):
		case n.isFilter():
			chains = append(chains, ch.narrowed(filterOf(n.symbol, ch.end)))
		case n.op == OpExclude:
			chains = append(chains, ch.narrowed(negation(c.member(other, ch.end, at))))
		default:
			chains = append(chains, ch.narrowed(c.member(other, ch.end, at)))
		}
	}
	return chains, ok
}

// tallied counts, for each member of the argument of most or fewest, the distinct
// entities that it is linked to under its run of relations.
func (c *compiler) tallied(set *term, t *schema.Type, keepsUnlinked bool, at place) *query.Query {
	relation := set.countedRelation()
	each := &term{op: AtomEach, gives: givesEntities, types: []schema.TypeID{t.ID}, open: true}
	reached, counted := each, relation
	for ; counted.is(schema.Relation); counted = counted.args[0] {
		reached = &term{symbol: counted.symbol.Inverse, args: []*term{reached}, gives: givesEntities, types: counted.args[0].types, open: true}
	}
	where := c.candidate(set, relation, t, at)
	if keepsUnlinked {
		// In "borders the fewest states other than alaska", alaska does not win by having none.
		for n := counted; n.op == OpExclude; n = n.args[0] {
			if left := c.member(n.args[1], t, at); !isNever(left) {
				where = allHold(where, anyHolds(negation(left), c.member(relation, t, at)))
			}
		}
	}
	q := entitiesWhere(t, where)
	if ch, ok := c.oneChain(reached, counted.types, t, at); ok {
		ch = ch.narrowed(c.member(counted, ch.end, at))
		return ch.grouped(q, ch.counted(), keepsUnlinked)
	}
	if !keepsUnlinked {
		q.Where = allHold(where, c.member(relation, t, at))
	}
	var linked []*query.Query
	for _, id := range counted.types {
		u := c.schema.Types[id]
		linked = append(linked, entitiesWhere(u, allHold(c.member(reached, u, at.binding(t).inside()), c.member(counted, u, at.inside()))))
	}
	return showing(q, query.Summary{Func: query.Count, Query: stacked(linked)})
}

// candidate is the condition of a set, if the relation held for all of its types.
func (c *compiler) candidate(n, relation *term, t *schema.Type, at place) query.Condition {
	switch {
	case n == relation:
		return nil
	case n.isFilter():
		return allHold(filterOf(n.symbol, t), c.candidate(n.args[0], relation, t, at))
	case n.op == OpExclude:
		return allHold(c.candidate(n.args[0], relation, t, at), negation(c.member(n.args[1], t, at)))
	case n.args[1].countedRelation() == relation:
		return allHold(c.member(n.args[0], t, at), c.candidate(n.args[1], relation, t, at))
	}
	return allHold(c.candidate(n.args[0], relation, t, at), c.member(n.args[1], t, at))
}
