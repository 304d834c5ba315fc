package grammar

import (
	"math"
	"slices"
)

// A Change says which of a node's events to remove and to add. A body stands for its use as well.
type Change uint8

// The changes, which combine.
const (
	OldBody Change = 1 << iota
	OldLink
	NewBody
	NewLink
)

// A replacement is the work in hand for Replace.
type replacement struct {
	root    int32
	changes []Change // nil if there is none
	vacated []int32
	seed    uint64 // of the bodies' random stream
	blocked bool

	do, undo func(side int) // made once, since each would allocate
}

// Replace makes the changes to the tree at root, whose new choices have been Set. It takes the two sides on two
// cores if it can. It reports false, and must be rolled back, if a class that the removal should have vacated is
// still in use.
func (e *Edit) Replace(root int32, changes []Change, vacated []int32) bool {
	r := &e.replacement
	r.root, r.changes, r.vacated, r.seed = root, changes, vacated, math.Float64bits(e.rng.Float64())
	e.s.Crew.RunBriefly(len(sides), r.do)
	return !r.blocked
}

func (e *Edit) replaceSide(side int) {
	if side == linkSide {
		e.replaceLinks()
	} else {
		e.replaceBodies()
	}
}

func (e *Edit) replaceLinks() {
	s, r, soon := e.s, &e.replacement, &e.s.soon[linkSide].List
	s.fetchLinks(soon, r.marked(&e.linkWork.group, OldLink))
	for i, change := range slices.Backward(r.changes) {
		if change&OldBody != 0 {
			e.removeUse(r.root + int32(i))
		}
		if change&OldLink != 0 {
			e.RemoveLink(r.root + int32(i))
		}
	}
	if slices.ContainsFunc(r.vacated, s.InUse) {
		r.blocked = true
		return
	}
	s.describeLinks(soon, r.marked(&e.linkWork.group, NewLink))
	for i, change := range r.changes {
		if change&NewLink != 0 {
			e.addLink(r.root + int32(i))
		}
		if change&NewBody != 0 {
			e.addUse(r.root + int32(i))
		}
	}
}

func (e *Edit) replaceBodies() {
	s, r, soon := e.s, &e.replacement, &e.s.soon[bodySide].List
	old := r.marked(&e.bodyWork.group, OldBody)
	s.fetchBodies(soon, old)
	for _, u := range slices.Backward(old) {
		e.removeBody(u)
	}
	fresh := r.marked(&e.bodyWork.group, NewBody)
	s.describeBodies(soon, fresh)
	e.bodySource.Seed(r.seed, r.seed)
	for _, u := range fresh {
		e.addBody(u, e.bodyRng)
	}
}

// marked lists the nodes that have a change, in the memory of group.
func (r *replacement) marked(group *[]int32, change Change) []int32 {
	list := (*group)[:0]
	for i, has := range r.changes {
		if has&change != 0 {
			list = append(list, r.root+int32(i))
		}
	}
	*group = list
	return list
}
