package grammar

import (
	"iter"
	"math/bits"

	"semparse/internal/fragments/pyp"
)

// A Slot is a role with one label that it has had. Nearly every role has one slot.
type Slot struct {
	Role, Label int32
	Next        int32 // the next of its class whose label has the same bit, or 0
	dish        int32 // of Labels
}

// A SlotSet finds the slots of a class. It has a bit for each label, which others may share, and a list for each bit.
// The lists start side by side in the state's Slots, in the order of their bits. A copy is good until the class gains
// a slot.
type SlotSet struct {
	bits  uint64
	start int32
}

// Find returns the start of the list for a label. found is 1 if there is such a list and 0 if not, for callers that
// must not branch on it.
func (set *SlotSet) Find(label int32) (first int32, found int) {
	below := set.bits << (63 - label&63)
	return set.start + int32(bits.OnesCount64(below)) - 1, int(below >> 63)
}

// needSlot returns the dish of Labels that serves a label in a role.
func (s *State) needSlot(role, label int32) int32 {
	known := int32(len(s.Labels.Dishes))
	dish := s.Labels.Serve(role, label)
	if dish < known {
		return dish
	}
	r := &s.RoleList[role]
	r.mixed = s.Labels.Rooms[role].Dishes > 1
	set, slot := &s.ClassList[r.Class].Slots, Slot{Role: role, Label: label, dish: dish}
	at, found := set.Find(label)
	if found == 1 {
		slot.Next, s.Slots = int32(len(s.Slots)), append(s.Slots, s.Slots[at])
		s.Slots[at] = slot
		return dish
	}
	pyp.Insert(&s.Slots, &set.start, bits.OnesCount64(set.bits), int(at+1-set.start), slot)
	set.bits |= 1 << (label & 63)
	return dish
}

// RolesWith yields the roles of a class that have arguments with a label, and how many each has.
func (s *State) RolesWith(class, label int32) iter.Seq2[int32, int32] {
	return func(yield func(role, arguments int32) bool) {
		at, found := s.ClassList[class].Slots.Find(label)
		for at *= int32(found); at != 0; at = s.Slots[at].Next {
			if slot := &s.Slots[at]; slot.Label == label {
				if n := s.ArgumentsIn(slot); n > 0 && !yield(slot.Role, n) {
					return
				}
			}
		}
	}
}

// ArgumentsIn is the number of arguments that have a slot's role and label. It seldom needs to read Labels.
func (s *State) ArgumentsIn(slot *Slot) int32 {
	if s.RoleList[slot.Role].mixed {
		return s.Labels.Dishes[slot.dish].Customers
	}
	return s.Arguments.Rooms[slot.Role].Customers
}
