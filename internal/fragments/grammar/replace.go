package grammar

import "slices"

// A Change says which of a node's events to remove and to add. A body stands for its use as well.
type Change uint8

// The changes, which combine.
const (
	OldBody Change = 1 << iota
	OldLink
	NewBody
	NewLink
)

// Replace makes the changes to the tree at root, whose new choices have been Set. It reports false, and must be
// rolled back, if a class that the removal should have vacated is still in use.
func (e *Edit) Replace(root int32, changes []Change, vacated []int32) bool {
	for i, change := range slices.Backward(changes) {
		if change&OldBody != 0 {
			e.RemoveBody(root + int32(i))
		}
		if change&OldLink != 0 {
			e.RemoveLink(root + int32(i))
		}
	}
	if slices.ContainsFunc(vacated, e.s.InUse) {
		return false
	}
	for i, change := range changes {
		if change&NewLink != 0 {
			e.AddLink(root + int32(i))
		}
		if change&NewBody != 0 {
			e.AddBody(root + int32(i))
		}
	}
	return true
}
