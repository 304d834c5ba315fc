package grammar

import (
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// branch opens a branch of a node.
func (a *assembly) branch(of *node) *node {
	a.open = a.visit(of.grow(nil))
	a.open.named = true
	return a.open
}

// closeBranch returns to the scope around the open branch, which must not be empty.
func (a *assembly) closeBranch() {
	isMeasured := slices.ContainsFunc(a.measures, func(o *output) bool { return o.node == a.open })
	needsItem := !isMeasured && a.open.twin == nil
	if needsItem && len(a.open.items) == 0 && a.open.denied {
		a.denyUnsaidLink()
	}
	if needsItem && len(a.open.items) == 0 {
		a.idleIf(true, Not)
		a.open.apart = true
	}
	a.open = a.visit(a.open.parent).scope()
}

// denyUnsaidLink gives an empty "not" a link that no word names, if there is one: "books that were never BORROWED" have no loans.
func (a *assembly) denyUnsaidLink() {
	links := slices.DeleteFunc(a.onward(a.open.typ, nil), func(l *schema.Link) bool { return l.ToOne() })
	if len(links) == 0 {
		return
	}
	chosen := links[a.choose(len(links), func(i int, v *linear.Vector) {
		v.Add("denies an unsaid link", a.standing(links[i].To))
		v.Add("denies an unsaid link", "of", small(len(links)))
		a.describePath(v, path{links[i]}, "denied")
	})]
	a.visit(a.open.grow(chosen))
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
	if a.whether(choice+" at the top", "distances "+fits, "after "+a.classBefore(next.Head), "named "+yesNo(near.noun), string(next.Role)+" "+next.Shape+" "+fits) {
		return top
	}
	return near
}

// deny opens a branch for what follows "not".
func (a *assembly) deny(rest []*Phrase) {
	if a.open != a.root && len(a.open.items) > 0 {
		a.closeBranch()
	}
	isAlternative := a.saidOr
	var next *Phrase
	if len(rest) > 0 {
		next = rest[0]
	}
	a.chooseStartOfPart(rest, "not")
	b := a.branch(a.anchor("not", a.current(), next))
	b.denied, a.saidOr = true, false
	b.parent.items[len(b.parent.items)-1].or = isAlternative
	if column := a.shownColumn(); b.parent == a.root && a.isShownAlone(column) && next != nil {
		own := "own row " + yesNo(next.Type == a.root.typ)
		if a.whether("not by value", shapeOf(column), own, own+" noun "+yesNo(a.root.noun), own+" "+string(next.Role), "has a test "+yesNo(len(a.root.items) > 1), a.spread(column)) {
			b.by = column
		}
	}
	a.lastTest = nil
}

func (a *assembly) isShownAlone(column *schema.Column) bool {
	return column != nil && !slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.Role == Show && p.Column != column })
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
	isRepeat := previous != nil && previous.Column == p.Column && previous.node.scope() == a.open
	// Other nouns may stand between: "teams with players who are forwards, and players who are defenders".
	if isRepeat && a.current() != previous.node {
		isRepeat = a.whether("returns to the column", "or "+yesNo(a.saidOr), "awaited "+yesNo(a.current() == a.awaited), "after "+a.classBefore(first(p.Uses)))
	}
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
	if query.Is[query.And](test) {
		a.period = o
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
	if a.open == a.part && a.lastTest != nil && a.whether("ends the part", after) {
		a.closeBranch()
	}
	a.chooseStartOfPart(a.phrases[slices.Index(a.phrases, p):], p.Shape)
}

// chooseStartOfPart may open the branch whose rows a share counts, for the first of some phrases.
func (a *assembly) chooseStartOfPart(rest []*Phrase, shape string) {
	if a.markers[Share] == nil || a.part != nil || a.open != a.root || len(rest) == 0 {
		return
	}
	p := rest[0]
	isLast := !slices.ContainsFunc(rest[1:], func(later *Phrase) bool { return later.Role == Filter })
	if a.whether("begins the part", "after "+a.classBefore(first(p.Uses)), "last "+yesNo(isLast), shape, "before "+a.classAfter(last(p.Uses))) {
		a.part = a.branch(a.root)
		a.part.apart = true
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
		if column := a.shownColumn(); column != nil && column.Owner == n.typ && (isOneRow || a.isShownAlone(column) && a.whether("both by value", "noun "+yesNo(a.root.noun))) {
			n.by, n.items = column, n.parent.testsBesides(p.Column)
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
