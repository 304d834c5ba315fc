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
	// twin, if not nil, is a column like by in another type, which is then the branch's own.
	twin *schema.Column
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

// testsBesides lists the tests of a node's own row that say nothing of a column. In "dates with SNOW in both Oslo and Rome", they hold for both rows.
func (n *node) testsBesides(column *schema.Column) []item {
	if slices.ContainsFunc(n.items, func(it item) bool { return it.or }) {
		return nil
	}
	isColumn := func(part any) bool { return part == query.Column{Column: column} }
	return slices.DeleteFunc(slices.Clone(n.items), func(it item) bool { return it.test == nil || query.Any(it.test, isColumn) })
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
	var c query.Condition
	switch {
	case n.link != nil:
		return query.Linked{Link: n.link, Where: n.condition(nil)}
	case n.by != nil:
		c = query.In{Of: query.Column{Column: n.by}, Query: n.values()}
	default:
		c = n.condition(nil)
	}
	if n.denied {
		return query.Not{Condition: c}
	}
	return c
}

// values are those that a branch shares with its parent.
func (n *node) values() *query.Query {
	return &query.Query{From: n.typ, Where: n.condition(nil), Select: []query.Expr{query.Column{Column: cmp.Or(n.twin, n.by)}}}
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
