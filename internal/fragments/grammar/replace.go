package grammar

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Change is what a new analysis of a tree does at one node.
type Change struct {
	// Body and Link mark the events to replace. Where a body is marked, so are the links of its arguments.
	Body, Link bool
	// WasJoined and Joined say that the node has no events before, and after.
	WasJoined, Joined bool
}

// replacement is the work in hand for Replace.
type replacement struct {
	root    int32
	changes []Change
	vacated []int32
	seed    uint64
	shared  bool
	blocked bool

	replaceSide, undoSide func(side int)

	own [len(sides)]struct {
		_      cacheLine
		group  []int32
		source rand.PCG
		rng    *rand.Rand
	}
}

func (r *replacement) init(e *Edit) {
	r.replaceSide, r.undoSide = e.replace, e.undo
	r.own[bodySide].rng = rand.New(&r.own[bodySide].source)
}

// Replace removes the marked events of the tree at root, and adds those of the choices that have been Set. It
// takes the two sides on two cores if it can. It gives up if one of some classes is still in use after the removal.
func (e *Edit) Replace(root int32, changes []Change, vacated []int32) bool {
	e.root, e.changes, e.vacated, e.seed, e.shared = root, changes, vacated, math.Float64bits(e.rng.Float64()), true
	e.s.Crew.RunBriefly(len(sides), e.replaceSide)
	return !e.blocked
}

func (e *Edit) replace(side int) {
	if side == linkSide {
		e.replaceLinks()
	} else {
		e.replaceBodies()
	}
}

func (e *Edit) replaceLinks() {
	s, soon := e.s, &e.s.soon[linkSide].List
	s.fetchLinks(soon, e.marked(linkSide, func(c Change) bool { return c.Link && !c.WasJoined }))
	for i, c := range slices.Backward(e.changes) {
		if c.Body && !c.WasJoined {
			e.removeUse(e.root + int32(i))
		}
		if c.Link && !c.WasJoined {
			e.RemoveLink(e.root + int32(i))
		}
	}
	if e.blocked = slices.ContainsFunc(e.vacated, s.InUse); e.blocked {
		return
	}
	s.describeLinks(soon, e.marked(linkSide, func(c Change) bool { return c.Link && !c.Joined }))
	for i, c := range e.changes {
		if c.Link && !c.Joined {
			e.addLink(e.root + int32(i))
		}
		if c.Body && !c.Joined {
			e.addUse(e.root + int32(i))
		}
	}
}

func (e *Edit) replaceBodies() {
	s, soon, own := e.s, &e.s.soon[bodySide].List, &e.own[bodySide]
	own.source.Seed(e.seed, e.seed)
	old := e.marked(bodySide, func(c Change) bool { return c.Body && !c.WasJoined })
	s.fetchBodies(soon, old)
	for _, u := range slices.Backward(old) {
		e.removeBody(u)
	}
	fresh := e.marked(bodySide, func(c Change) bool { return c.Body && !c.Joined })
	s.describeBodies(soon, fresh)
	for _, u := range fresh {
		e.addBody(u, own.rng)
	}
}

// marked lists the nodes whose changes pass a test, in the memory of one side.
func (e *Edit) marked(side int, test func(Change) bool) []int32 {
	group := e.own[side].group[:0]
	for i, c := range e.changes {
		if test(c) {
			group = append(group, e.root+int32(i))
		}
	}
	e.own[side].group = group
	return group
}
