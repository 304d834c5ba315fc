package grammar

import (
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// place finds or makes the node that a phrase speaks of.
func (a *assembly) place(p *Phrase) *output {
	o := &output{Term: p.Term, phrase: p}
	if p.Type == nil {
		o.node = a.current() // until its rows are chosen
		return o
	}
	isNoun := p.IsThing() && p.Role != Relate
	o.node = a.attach(p, isNoun)
	if o.node == nil {
		o.node, a.void = a.root, true
	}
	o.node.named, o.node.noun = true, o.node.noun || isNoun
	a.visit(o.node)
	if p.Kind != nil {
		o.node.items = append(o.node.items, item{test: query.Flag{Column: p.Kind}})
	}
	// "The capital of" leaves its owner to be spoken of next.
	if p.Link != nil && p.Role != Relate && o.node.link != p.Link {
		a.awaited = a.visit(o.node.grow(p.Link.Reverse))
	}
	return o
}

// An attachment is a node of the tree, and a path from it to a new node. The path may be empty.
type attachment struct {
	from *node
	path path
}

// attachments lists the nodes that a phrase may speak of, and the places where a new one may hang.
func (a *assembly) attachments(p *Phrase, isNoun bool) (found []attachment) {
	nearest, current := unreachable, a.current()
	// What a relation leads to is the next thing of that type to be spoken of.
	if current == a.awaited && !current.named && current.typ == p.Type && p.Role != Show {
		return []attachment{{from: current}}
	}
	var visible []*node
	for _, n := range slices.Backward(a.nodes) {
		if n.scope() == a.open {
			visible, nearest = append(visible, n), min(nearest, a.distance(n.typ, p.Type))
		}
	}
	for _, n := range visible {
		if n.typ == p.Type {
			found = append(found, attachment{from: n})
		}
		if p.Link != nil && p.Role != Relate && n.typ == p.Link.From && n.named {
			found = append(found, attachment{n, path{p.Link}})
		}
	}
	for _, n := range visible {
		// A type that is in the tree may come again, if it is named again after another.
		comesAgain := n == current && (isNoun || p.Column != nil && p.Role != Show)
		for _, way := range a.pathsBetween(n.typ, p.Type) {
			isNear := len(way) <= nearest+1 && nearest > 0 || len(way) <= 2 && comesAgain
			isOnlyPlain := nearest > 0 && a.distance(n.typ, p.Type) == nearest && isPlain(way)
			if (isNear || isOnlyPlain) && !a.retraces(n, way) {
				found = append(found, attachment{n, way})
			}
		}
	}
	const most = 8
	return found[:min(len(found), most)]
}

// retraces reports whether a path only leads back to the one parent of a node, or to a child that it has.
func (a *assembly) retraces(n *node, way path) bool {
	isChild := slices.ContainsFunc(n.items, func(it item) bool { return it.child != nil && it.child.link == way[0] })
	return isChild && (len(way) > 1 || way[0].ToOne()) || n.link != nil && way[0] == n.link.Reverse && way[0].ToOne()
}

func (a *assembly) attach(p *Phrase, isNoun bool) *node {
	options := a.attachments(p, isNoun)
	if len(options) == 0 {
		return nil
	}
	current, role := a.current(), string(p.Role)
	hasType := options[0].path == nil
	chosen := options[a.choose(len(options), func(i int, v *linear.Vector) {
		o := options[i]
		where := yesNo(o.from == current) + " " + yesNo(o.from == a.open)
		if o.path == nil {
			v.Add("attach", "old", role, where, yesNo(isNoun), yesNo(o.from.noun))
			v.Add("attach", "old", role, where, "after", a.classBefore(first(p.Uses)))
			v.AddIf(p.Role == Filter && p.Column == p.Type.Label, "attach", "old", "name", where, yesNo(o.from.named), a.classBefore(first(p.Uses)))
			return
		}
		v.Add("attach", "new", role, where, yesNo(hasType), yesNo(isNoun))
		v.Add("attach", "new", where, yesNo(hasType), "after", a.classBefore(first(p.Uses)))
		v.Add("attach", "from", "named", yesNo(o.from.named))
		a.describePath(v, o.path, role)
	})]
	n := chosen.from
	for _, l := range chosen.path {
		n = a.visit(n.grow(l))
	}
	return n
}

// describePath adds how likely a path is to go unsaid.
func (a *assembly) describePath(v *linear.Vector, way path, role string) {
	v.Add("path", role, small(len(way)), "to one", yesNo(a.isToOne(way)))
	v.Add("path", "longer than the shortest", small(len(way)-a.distance(way[0].From, way[len(way)-1].To)))
	v.AddIf(isDetour(way), "path", "detour")
	hasPlainWay := slices.ContainsFunc(a.pathsBetween(way[0].From, way[len(way)-1].To), isPlain)
	v.AddIf(hasPlainWay && !isPlain(way), "path", "has a plain rival", yesNo(isDetour(way)))
	for i, l := range way {
		a.addLocalLink(v, l)
		v.AddIf(isRole(l), "path", "role", a.linkStanding(l), "plain rival", yesNo(hasPlainWay))
		v.AddIf(!l.Symbol.Implicit, "path", "not implicit")
		v.AddIf(len(l.Fields) > 1, "path", "merges roles")
		v.AddIf(l.Fields[0].Table != "", "path", "through a table of pairs")
		v.AddIf(l.From == l.To, "path", "to its own type")
		v.AddIf(a.Profile.Pairs(l) == 0, "path", "joins nothing")
		v.Add("path", "link", a.linkStanding(l), "rivals", yesNo(len(a.pathsBetween(l.From, l.To)) > 1 && len(a.pathsBetween(l.From, l.To)[1]) == 1))
		if i > 0 {
			v.Add("path", "through", a.standing(l.From))
		}
	}
}

// linkStanding says how surely the question names a link, or the column that stores it.
func (c *chart) linkStanding(l *schema.Link) string {
	if c.linkStandings[l.ID] == "" {
		c.linkStandings[l.ID] = c.findLinkStanding(l)
	}
	return c.linkStandings[l.ID]
}

func (c *chart) findLinkStanding(l *schema.Link) string {
	var best *link.Mention
	for i := range c.Mentions {
		m := &c.Mentions[i]
		isColumn := m.Column != nil && (m.Column.Owner == l.From || m.Column.Owner == l.To) && stores(m.Column, l)
		if (m.Link == l || m.Link == l.Reverse || isColumn) && (best == nil || m.BetterThan(best)) {
			best = m
		}
	}
	if best == nil {
		return "unsaid"
	}
	return kindOf(best)
}

func stores(column *schema.Column, l *schema.Link) bool {
	own := linkOf(column)
	return own != nil && (own == l || own == l.Reverse)
}
