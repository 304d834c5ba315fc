package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// An assembly makes one query of a sequence of phrases. It hangs each phrase on
// a tree of the entities spoken of, and then settles what is measured and how.
type assembly struct {
	*chart
	*chooser
	phrases []*Phrase

	root    *node
	nodes   []*node // the latest to be spoken of comes last
	awaited *node   // the end of the latest link to be named
	open    *node   // the branch that takes the next condition, or the root

	// The latest condition, for an "or" or a second value to join.
	lastTest      *output
	lastCondition *Phrase
	saidOr        bool
	// alternatives are the words "or" that join conditions.
	alternatives link.WordSet
	// pair are two values of one column, which a difference may set against each other.
	pair []*output

	shows, keys, topics, measures []*output
	markers                       map[Role]*Phrase
	limits                        []*Phrase
	part                          *node // the branch whose rows a share counts
	eitherThreshold               bool
	void                          bool // the phrases make no query
}

func newAssembly(c *chart, choices *chooser, phrases []*Phrase) *assembly {
	return &assembly{chart: c, chooser: choices, phrases: phrases, markers: map[Role]*Phrase{}}
}

// run returns nil if the phrases make no query.
func (a *assembly) run() *query.Query {
	subject := a.subject()
	if subject == nil {
		return nil
	}
	a.growTree(subject)
	if a.void {
		return nil
	}
	f := a.frame()
	if a.void || len(f.shows) == 0 {
		return nil
	}
	for _, topic := range a.topics {
		a.idleIf(topic.Column != nil && topic.node.contest == nil, Topic)
	}
	a.describe(f)
	return a.finish(f)
}

// idleIf notes a phrase that turns out to have nothing to work on. The query goes on without it.
func (a *assembly) idleIf(isIdle bool, role Role) {
	if isIdle {
		a.Add("idle", string(role))
		a.idle = append(a.idle, role)
	}
}

// subject is the type at the root of the tree: that of the first thing to be shown, or to be spoken of.
func (a *assembly) subject() *schema.Type {
	for _, roles := range [][]Role{{Show}, {Topic, Group}, {Relate, Filter, Threshold, Exceed, Rank, Sort}} {
		for _, p := range a.phrases {
			switch {
			case p.Type == nil || !slices.Contains(roles, p.Role):
			case p.Type.Value && p.Role != Show && len(p.Type.Links) > 0:
				return p.Type.Links[0].To // a value is said of something
			default:
				return p.Type
			}
		}
	}
	if len(a.types) == 1 {
		return a.types[0]
	}
	return nil
}

func (a *assembly) growTree(subject *schema.Type) {
	a.root = &node{typ: subject}
	a.nodes, a.open = []*node{a.root}, a.root
	for _, p := range a.phrases {
		if p.Role == Share || p.Role == Combine || p.Role == Whether || p.Role == Direction {
			a.idleIf(a.markers[p.Role] != nil && p.Role != Direction, p.Role)
			a.markers[p.Role] = cmp.Or(a.markers[p.Role], p)
		}
	}
	for i := 0; i < len(a.phrases) && !a.void; i++ {
		p := a.phrases[i]
		a.findOr(p)
		switch p.Role {
		case Show:
			a.closeBranches()
			a.shows = append(a.shows, a.place(p))
		case Group:
			a.closeBranches()
			a.keys = append(a.keys, a.place(p))
		case Topic:
			a.topics = append(a.topics, a.place(p))
		case Relate:
			a.awaited = a.visit(a.place(p).node.grow(p.Link))
		case Filter:
			a.addTest(p, p.Condition)
		case Exceed:
			i += a.addComparison(p, a.phrases[i+1:])
		case Sort:
			a.closeBranches()
			a.measures = append(a.measures, a.place(p))
		case Rank, Threshold:
			a.addMeasure(p)
		case Not:
			a.deny(a.phrases[i+1:])
		case Limit:
			a.limits = append(a.limits, p)
		}
	}
	a.closeBranches()
}

// findOr notes whether an "or" stands between a phrase that may begin a condition and the condition before it.
func (a *assembly) findOr(p *Phrase) {
	isCondition := p.Role == Filter || p.Role == Threshold || p.Role == Exceed || p.Role == Not
	if !isCondition {
		return
	}
	if a.lastCondition != nil && a.lastCondition.Head < p.Head {
		between := link.Span{Start: a.lastCondition.Head, End: p.Head}.Words() & a.Cued(text.Or)
		for _, other := range a.phrases {
			between &^= other.Uses
		}
		a.saidOr, a.alternatives = between != 0, a.alternatives|between
	}
	a.lastCondition = p
}

// visit makes a node the latest to be spoken of.
func (a *assembly) visit(n *node) *node {
	a.nodes = append(slices.DeleteFunc(a.nodes, func(old *node) bool { return old == n }), n)
	return n
}

// current is the latest node of the open branch.
func (a *assembly) current() *node {
	for _, n := range slices.Backward(a.nodes) {
		if n.scope() == a.open {
			return n
		}
	}
	return a.open
}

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
			if isNear && !a.retraces(n, way) {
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
	for i, l := range way {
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

// branch opens a branch of a node.
func (a *assembly) branch(of *node) *node {
	a.open = a.visit(of.grow(nil))
	a.open.named = true
	return a.open
}

// closeBranch returns to the scope around the open branch, which must not be empty.
func (a *assembly) closeBranch() {
	isMeasured := slices.ContainsFunc(a.measures, func(o *output) bool { return o.node == a.open })
	if len(a.open.items) == 0 && !isMeasured {
		a.idleIf(true, Not)
		a.open.apart = true
	}
	a.open = a.visit(a.open.parent).scope()
}

func (a *assembly) closeBranches() {
	for a.open != a.root {
		a.closeBranch()
	}
}

// anchor chooses between some node and the top of its scope, as the place for a branch.
func (a *assembly) anchor(choice string, near *node, next *Phrase) *node {
	top := near.scope()
	if near == top || next == nil {
		return near
	}
	fits := "neither"
	if next.Type != nil {
		fits = small(a.distance(near.typ, next.Type)) + " " + small(a.distance(top.typ, next.Type))
	}
	if a.whether(choice+" at the top", "distances "+fits, "after "+a.classBefore(next.Head), "named "+yesNo(near.noun)) {
		return top
	}
	return near
}

// deny opens a branch for what follows "not".
func (a *assembly) deny(rest []*Phrase) {
	if len(rest) == 0 {
		a.idleIf(true, Not)
		return
	}
	if a.open != a.root && len(a.open.items) > 0 {
		a.closeBranch()
	}
	isAlternative := a.saidOr
	b := a.branch(a.anchor("not", a.current(), rest[0]))
	b.denied, a.saidOr = true, false
	b.parent.items[len(b.parent.items)-1].or = isAlternative
	if column := a.shownColumn(); b.parent == a.root && column != nil {
		isOwn := rest[0].Type == a.root.typ
		isAlone := !slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.Role == Show && p.Column != column })
		if (isOwn || isAlone) && a.whether("not by value", shapeOf(column), "own row "+yesNo(isOwn), "has a test "+yesNo(len(a.root.items) > 1), a.spread(column)) {
			b.by = column
		}
	}
	a.lastTest = nil
}

// shownColumn is the first column to be shown, if it is the root's and some rows share its values.
func (a *assembly) shownColumn() *schema.Column {
	i := slices.IndexFunc(a.phrases, func(p *Phrase) bool { return p.Role == Show && p.Column != nil })
	if i < 0 {
		return nil
	}
	p := a.phrases[i]
	if p.Type != a.root.typ || p.Aggregated && !p.Distinct || p.isMeasure() || a.spread(p.Column) == "unique" {
		return nil
	}
	return p.Column
}

// addTest hangs a condition on the tree.
func (a *assembly) addTest(p *Phrase, test query.Condition) {
	previous := a.lastTest
	isRepeat := previous != nil && previous.Column == p.Column && previous.node.scope() == a.open && a.current() == previous.node
	var o *output
	switch {
	case isRepeat:
		o = a.addRepeat(p, previous)
	case a.saidOr && (previous != nil || len(a.measures) > 0):
		o = a.addAlternative(p, previous)
	default:
		a.chooseScope(p)
		o = a.place(p)
	}
	isOr := a.saidOr && previous != nil && o.node == previous.node
	o.node.items = append(o.node.items, item{test: test, or: isOr})
	o.where, a.lastTest, a.saidOr = test, o, false
	if isRepeat && isOr {
		a.pair = []*output{previous, o}
	}
}

// chooseScope lets a condition leave a branch that has one already, or begin the part of a share.
func (a *assembly) chooseScope(p *Phrase) {
	after := "after " + a.classBefore(first(p.Uses))
	if a.open != a.root && a.lastTest != nil && a.open != a.part {
		if a.whether("leave the branch", after, "denied "+yesNo(a.open.denied), "same type "+yesNo(p.Type == a.lastTest.Type)) {
			a.closeBranch()
		}
	}
	if a.markers[Share] != nil && a.part == nil && a.open == a.root {
		isLast := !slices.ContainsFunc(a.phrases, func(later *Phrase) bool { return later.Head > p.Head && later.Role == Filter })
		if a.whether("begins the part", after, "last "+yesNo(isLast), p.Shape, "before "+a.classAfter(last(p.Uses))) {
			a.part = a.branch(a.root)
			a.part.apart = true
		}
	} else if a.part != nil && a.open == a.part && a.lastTest != nil && a.whether("ends the part", after) {
		a.closeBranch()
	}
}

// addRepeat places a second condition on one column: "in Spain or Italy", "over 5 and under 9", "both red and blue".
func (a *assembly) addRepeat(p *Phrase, previous *output) *output {
	options := []string{"either"}
	if !a.saidOr {
		options = append(options, "both")
		if p.Op != query.Equal || previous.phrase.Op != query.Equal || p.Shape == "text part" {
			options = append(options, "one row")
		}
	}
	way := a.open.pathTo(previous.node)
	isOneRow := a.isToOne(way)
	saysBoth := a.classified(text.Both) != 0
	switch a.pick("repeat", options, "says both "+yesNo(saysBoth), "after "+a.classBefore(first(p.Uses)), "one row "+yesNo(isOneRow)+" "+p.Shape,
		opNames[previous.phrase.Op]+opNames[p.Op], "overlap "+overlap(previous.where, p.Condition), "shown "+yesNo(a.isShown(p.Column)),
		"denied "+yesNo(a.open.denied), "combined "+yesNo(a.markers[Combine] != nil)) {
	case "either":
		a.saidOr = true
	case "both":
		n := a.branch(a.open)
		if n.by = a.shownColumn(); !isOneRow && n.by != nil && !a.whether("both by value") {
			n.by = nil
		}
		a.void = a.void || isOneRow && n.by == nil
		for _, l := range way {
			n = a.visit(n.grow(l))
		}
		return &output{Term: p.Term, node: n, phrase: p}
	}
	return &output{Term: p.Term, node: previous.node, phrase: p}
}

func (a *assembly) isShown(column *schema.Column) bool {
	return slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return (p.Role == Show || p.Role == Group) && p.Column == column })
}

// overlap says whether one value can meet two bounds.
func overlap(a, b query.Condition) string {
	first, isBound := a.(query.Compare)
	second, isAlsoBound := b.(query.Compare)
	if !isBound || !isAlsoBound {
		return "no bounds"
	}
	if first.Op == query.Less || first.Op == query.AtMost {
		first, second = second, first
	}
	low, isNumber := first.Right.(query.Literal)
	high, isAlsoNumber := second.Right.(query.Literal)
	if x, ok := low.Value.(float64); ok && isNumber && isAlsoNumber {
		y, _ := high.Value.(float64)
		return yesNo(x < y)
	}
	return yesNo(query.KeyOf(first.Right) < query.KeyOf(second.Right))
}

// addAlternative places the condition after "or" in a branch beside the one before it.
func (a *assembly) addAlternative(p *Phrase, previous *output) *output {
	if previous == nil || a.open == a.root && a.countTests(p) > 1 && a.whether("or of all before", "tests after "+small(a.countTests(nil)-a.countTests(p))) {
		a.splitRoot()
		return a.place(p)
	}
	a.open = previous.node.scope()
	anchor := a.anchor("or", previous.node, p)
	// The nouns since "or" only lead up to this condition.
	for len(anchor.items) > 1 && anchor.items[len(anchor.items)-1].isBare() {
		anchor.items = anchor.items[:len(anchor.items)-1]
	}
	if anchor == previous.node && p.Type == anchor.typ {
		return &output{Term: p.Term, node: anchor, phrase: p}
	}
	a.branch(anchor)
	anchor.items[len(anchor.items)-1].or = true
	return a.place(p)
}

// countTests counts the filters before a phrase, or all of them.
func (a *assembly) countTests(before *Phrase) (n int) {
	for _, p := range a.phrases {
		if p == before {
			break
		}
		if p.Role == Filter {
			n++
		}
	}
	return n
}

// splitRoot moves all that the root has so far into a branch, and opens another as its alternative.
func (a *assembly) splitRoot() {
	a.closeBranches()
	var moved []item
	isShown := func(it item) bool {
		return it.child != nil && slices.ContainsFunc(slices.Concat(a.shows, a.keys), func(o *output) bool { return it.child.holds(o.node) })
	}
	items := a.root.items
	a.root.items = nil
	for _, it := range items {
		if isShown(it) {
			a.root.items = append(a.root.items, it)
		} else {
			moved = append(moved, it)
		}
	}
	earlier := a.visit(a.root.grow(nil))
	earlier.items, earlier.named = moved, true
	for _, it := range moved {
		if it.child != nil {
			it.child.parent = earlier
		}
	}
	a.branch(a.root)
	a.root.items[len(a.root.items)-1].or = true
}

// isBare reports whether an item is a child with no test below it.
func (it item) isBare() bool {
	return it.child != nil && !slices.ContainsFunc(it.child.items, func(below item) bool { return !below.isBare() })
}

// addMeasure places a ranking or a threshold. A second threshold on other rows has a branch of its own.
func (a *assembly) addMeasure(p *Phrase) {
	i := slices.IndexFunc(a.measures, func(o *output) bool { return o.phrase.Role == Threshold })
	if isOther := i < 0 || a.measures[i].Type != p.Type; p.Role == Threshold && isOther && (i >= 0 || a.saidOr) {
		if a.closeBranches(); a.saidOr {
			a.splitRoot()
		} else {
			a.branch(a.root)
		}
		a.saidOr = false
	}
	if p.Role == Threshold && a.saidOr {
		a.eitherThreshold, a.saidOr = true, false
	}
	a.measures = append(a.measures, a.place(p))
}

// addComparison compares a column with its value in the things that the next
// phrases describe, and returns how many phrases those are.
func (a *assembly) addComparison(p *Phrase, rest []*Phrase) int {
	n := slices.IndexFunc(rest, func(next *Phrase) bool {
		return !slices.Contains([]Role{Topic, Relate, Filter, Rank, Not}, next.Role)
	})
	if n < 0 {
		n = len(rest)
	}
	isAverage := p.Standard == query.Average || p.Standard == query.Median
	if n > 0 && isAverage && a.whether("average of all", "next "+string(rest[0].Role)+" after "+a.classBefore(first(rest[0].Uses))) {
		n = 0
	}
	inner := newAssembly(a.chart, a.chooser, rest[:n])
	inner.growTree(p.Type)
	a.alternatives |= inner.alternatives
	inner.shows = []*output{{Term: p.Term, node: inner.root, phrase: p}}
	f := inner.frameOfRows()
	if a.void = a.void || inner.void; a.void {
		return n
	}
	standard := f.query()
	isOfSome := standard.Where != nil || standard.Limit > 0
	a.Add("exceed", funcNames[p.Standard], "of some", yesNo(isOfSome))
	// Nothing is above the greatest of all.
	a.void = !isOfSome && (p.Standard == query.Max && p.Op != query.Less || p.Standard == query.Min && p.Op == query.Less)
	var test query.Condition = query.Compare{Left: p.Expr, Op: p.Op, Right: query.Summary{Func: p.Standard, Query: standard}}
	if p.Op == query.Equal && p.Standard == query.Max {
		test = query.In{Of: p.Expr, Query: standard}
	}
	a.addTest(p, test)
	return n
}
