package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// An output is a term of one node's entity.
type output struct {
	Term
	node   *node
	phrase *Phrase // nil for one that no words ask for
	// where, if not nil, picks the rows of an aggregate, at its node.
	where query.Condition
	// sides, if not nil, sets the aggregate for one condition against that for another.
	sides *sides
}

func (o *output) isSame(other *output) bool {
	sameFunc := o.Aggregated == other.Aggregated && o.Func == other.Func && (!o.Aggregated || o.Distinct == other.Distinct)
	return o.node == other.node && sameFunc && o.Whole == other.Whole && query.KeyOf(o.Expr) == query.KeyOf(other.Expr)
}

// A frame is a query in the making, over the tree below one node.
type frame struct {
	top               *node
	shows, keys       []*output
	thresholds, order []*output
	poles             []int8 // beside order
	limit, nth        int
	// within, if not nil, is the key for each of whose values the ranking holds.
	within *output
	// withEmpty keeps the groups that have no rows to count.
	withEmpty bool
	// eitherThreshold is set if one threshold is enough.
	eitherThreshold bool
}

func (f *frame) outputs() []*output { return slices.Concat(f.shows, f.keys, f.thresholds, f.order) }

// measured is the node of the frame's first aggregate, or nil. Counts come last,
// since they can be taken over any rows.
func (f *frame) measured() *node {
	var counted *node
	for _, o := range f.outputs() {
		if o.Aggregated && o.Func != query.Count {
			return o.node
		}
		if o.Aggregated && counted == nil {
			counted = o.node
		}
	}
	return counted
}

// winners is the condition that a contest sets on its top node.
func (f *frame) winners() query.Condition {
	key := f.shows[0]
	in := query.In{Of: key.Expr, Query: f.query()}
	if key.IsThing() {
		return in
	}
	return query.All(f.top.ownCondition(nil), in)
}

// query puts the frame's tree and outputs together. It has a row for each entity
// of the measured node, and joins the nodes that lie between that and the outputs.
func (f *frame) query() *query.Query {
	grain, isGrouped := f.measured(), true
	if grain == nil || f.withEmpty {
		grain, isGrouped = f.top, grain != nil
	}
	q := &query.Query{From: grain.typ, Limit: f.limit, Nth: f.nth}
	joined := f.joined()
	for _, n := range joined {
		if !f.withEmpty || !f.isCounted(n) {
			q.Where = query.All(q.Where, at(grain, n, f.conditionOf(n, joined)))
		}
	}
	for _, o := range f.shows {
		q.Select = append(q.Select, f.columns(grain, o, joined)...)
	}
	for _, o := range slices.Concat(f.keys, f.shows, f.order) {
		if !isGrouped || o.Aggregated {
			continue
		}
		for _, key := range f.columns(grain, o, joined) {
			isNew := !slices.ContainsFunc(q.Group, func(old query.Expr) bool { return query.KeyOf(old) == query.KeyOf(key) })
			if isNew {
				q.Group = append(q.Group, key)
			}
		}
	}
	for _, o := range f.thresholds {
		test := withLeft(o.phrase.Condition, f.expr(grain, o, joined))
		if f.eitherThreshold && q.Having != nil {
			q.Having = query.Or{q.Having, test}
		} else {
			q.Having = query.All(q.Having, test)
		}
	}
	if key := f.within; key != nil {
		q.Order = []query.Sort{{By: f.expr(grain, key, joined)}}
		// Two entities may have one name.
		if id := key.Type.Number; key.IsThing() && id != nil && id != key.Type.Label {
			q.Order = append(q.Order, query.Sort{By: via(grain, key.node, query.Column{Column: id})})
		}
		q.Within = len(q.Order)
	}
	for i, o := range f.order {
		q.Order = append(q.Order, query.Sort{By: f.expr(grain, o, joined), Descending: f.poles[i] > 0})
	}
	return q
}

// joined lists the top node, and those from it down to each output.
func (f *frame) joined() []*node {
	joined := []*node{f.top}
	join := func(n *node) {
		for ; n != nil && !slices.Contains(joined, n); n = n.parent {
			joined = append(joined, n)
		}
	}
	for _, o := range f.outputs() {
		if join(o.node); o.sides != nil {
			join(o.sides.node)
		}
	}
	return joined
}

// isCounted reports whether a node lies on the way to the measured one.
func (f *frame) isCounted(n *node) bool { return n != f.top && n.holds(f.measured()) }

func (f *frame) conditionOf(n *node, joined []*node) query.Condition {
	if n.contest == f {
		return n.ownCondition(joined)
	}
	return n.condition(joined)
}

// at is a condition of node n, as a row of the grain sees it.
func at(grain, n *node, c query.Condition) query.Condition {
	if p := grain.pathTo(n); len(p) > 0 {
		return query.At{Path: p, Where: c}
	}
	return c
}

func via(grain, n *node, e query.Expr) query.Expr {
	if p := grain.pathTo(n); len(p) > 0 {
		return query.Via{Path: p, Expr: e}
	}
	return e
}

// expr is an output as a row of the grain sees it.
func (f *frame) expr(grain *node, o *output, joined []*node) query.Expr {
	e := via(grain, o.node, o.Expr)
	if !o.Aggregated {
		return e
	}
	a := query.Aggregate{Func: o.Func, Of: e, Distinct: o.Distinct}
	if o.where != nil {
		a.Where = at(grain, o.node, o.where)
	}
	// The rows repeat an entity that is not the one measured.
	a.Distinct = a.Distinct || o.IsThing() && o.node != f.measured()
	for _, n := range joined {
		if c := f.conditionOf(n, joined); f.withEmpty && f.isCounted(n) && c != nil {
			a.Where = query.All(a.Where, at(grain, n, c))
		}
	}
	if o.sides != nil {
		return o.sides.expr(grain, a)
	}
	return a
}

// columns is expr for an output that may be several columns.
func (f *frame) columns(grain *node, o *output, joined []*node) (columns []query.Expr) {
	if !o.Whole && !o.Parts {
		return []query.Expr{f.expr(grain, o, joined)}
	}
	own := o.Type.Columns
	if o.Whole {
		own = slices.SortedStableFunc(slices.Values(own), func(a, b *schema.Column) int { return cmp.Compare(placeInRow(a), placeInRow(b)) })
	}
	for _, c := range own {
		if isStored(c) && (o.Whole || isPartOfLabel(c)) {
			columns = append(columns, via(grain, o.node, query.Column{Column: c}))
		}
	}
	return columns
}

// placeInRow puts an entity's id and name before its texts, and those before its numbers.
func placeInRow(c *schema.Column) int {
	switch c {
	case c.Owner.Number:
		return -2
	case c.Owner.Label:
		return -1
	}
	return int(c.Kind)
}

// isStored reports whether a column is one cell of its type's table, and the one that spells it as it is stored: a text before a flag.
func isStored(c *schema.Column) bool {
	isCell := func(c *schema.Column) bool {
		return len(c.Fields) == 1 && c.Fields[0].Table == "" && len(c.Fields[0].Columns()) == 1 && c.Fields[0].Times+c.Fields[0].Per == ""
	}
	return isCell(c) && !slices.ContainsFunc(c.Owner.Columns, func(other *schema.Column) bool {
		isBetter := cmp.Or(cmp.Compare(other.Kind, c.Kind), cmp.Compare(other.ID, c.ID)) < 0
		return isBetter && isCell(other) && other.Fields[0].Columns()[0] == c.Fields[0].Columns()[0]
	})
}

func isPartOfLabel(c *schema.Column) bool {
	return slices.Contains(c.Owner.Spec.NameColumn, c.Fields[0].Columns()[0])
}

// withLeft is a bound with another left side.
func withLeft(bound query.Condition, left query.Expr) query.Condition {
	switch b := bound.(type) {
	case query.Compare:
		b.Left = left
		return b
	case query.And:
		return query.And{withLeft(b[0], left), withLeft(b[1], left)}
	}
	return bound
}
