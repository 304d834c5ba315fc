package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A node is one entity that a question speaks of, linked to that of its parent.
// A branch is a node with no link: its parent's entity again, under "not", "or" or "both".
type node struct {
	typ    *schema.Type
	parent *node
	link   *schema.Link
	items  []item
	// named is set if a phrase speaks of the entity, and noun if one names its type.
	named, noun bool
	// contest, if not nil, keeps only the entities that win it, or that meet its thresholds.
	contest *frame

	// Of a branch.
	denied bool
	// by, if not nil, is the column whose value the branch shares with its parent, in place of the entity.
	by *schema.Column
	// apart is set for a branch that is no condition of its parent: the part of a share.
	apart bool
}

// An item is one condition of a node: a test of its own row, or a child.
type item struct {
	test  query.Condition
	child *node
	// or is set if this or the item before it is enough.
	or bool
}

func (n *node) isBranch() bool { return n.parent != nil && n.link == nil }

// grow adds a child at the end of a link, or a branch if the link is nil.
func (n *node) grow(l *schema.Link) *node {
	child := &node{typ: n.typ, parent: n, link: l}
	if l != nil {
		child.typ = l.To
	}
	n.items = append(n.items, item{child: child})
	return child
}

// scope is the nearest branch that holds a node, or the root.
func (n *node) scope() *node {
	for n.link != nil {
		n = n.parent
	}
	return n
}

// holds reports whether other is n or lies below it.
func (n *node) holds(other *node) bool {
	for other != nil && other != n {
		other = other.parent
	}
	return other == n
}

// pathTo is the run of links from one node of a tree to another.
func (n *node) pathTo(other *node) path {
	var up, down path
	for ; !n.holds(other); n = n.parent {
		if n.link != nil {
			up = append(up, n.link.Reverse)
		}
	}
	for ; other != n; other = other.parent {
		if other.link != nil {
			down = append(down, other.link)
		}
	}
	slices.Reverse(down)
	return append(up, down...)
}

// condition is all that must hold for the node's entity, but for its children that are joined.
func (n *node) condition(joined []*node) query.Condition {
	if n.contest != nil {
		return n.contest.winners()
	}
	return n.ownCondition(joined)
}

// ownCondition is condition without the node's contest.
func (n *node) ownCondition(joined []*node) query.Condition {
	var all []query.Condition
	for _, it := range n.items {
		c := it.test
		if it.child != nil {
			if it.child.apart || slices.Contains(joined, it.child) {
				continue
			}
			c = it.child.asSeenFromParent()
		}
		if it.or && len(all) > 0 {
			all[len(all)-1] = either(all[len(all)-1], c)
		} else if c != nil {
			all = append(all, c)
		}
	}
	return query.All(all...)
}

func (n *node) asSeenFromParent() query.Condition {
	c := n.condition(nil)
	if n.link != nil {
		return query.Linked{Link: n.link, Where: c}
	}
	if n.by != nil {
		column := query.Column{Column: n.by}
		c = query.In{Of: column, Query: &query.Query{From: n.typ, Where: c, Select: []query.Expr{column}}}
	}
	if n.denied {
		return query.Not{Condition: c}
	}
	return c
}

// either joins two conditions by "or", and two lists of values of one column into one.
func either(a, b query.Condition) query.Condition {
	first, isList := a.(query.OneOf)
	second, isAlsoList := b.(query.OneOf)
	if isList && isAlsoList && query.KeyOf(first.Of) == query.KeyOf(second.Of) {
		return query.OneOf{Of: first.Of, Values: slices.Concat(first.Values, second.Values)}
	}
	return query.Or{a, b}
}

// An output is a term of one node's entity.
type output struct {
	Term
	node   *node
	phrase *Phrase // nil for one that no words ask for
	// where, if not nil, picks the rows of an aggregate, at its node.
	where query.Condition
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
	for i, o := range f.order {
		q.Order = append(q.Order, query.Sort{By: f.expr(grain, o, joined), Descending: f.poles[i] > 0})
	}
	return q
}

// joined lists the top node, and those from it down to each output.
func (f *frame) joined() []*node {
	joined := []*node{f.top}
	for _, o := range f.outputs() {
		for n := o.node; n != nil && !slices.Contains(joined, n); n = n.parent {
			joined = append(joined, n)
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
