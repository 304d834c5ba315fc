package sampler

import (
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

// labelledRoles holds a copy of each list of slots that a chart has met since the counts were frozen. A batch asks
// for a list several times, and the state keeps its parts far apart.
type labelledRoles struct {
	epoch int32
	lists []roleList // by first slot
	roles []labelledRole
	found []int32
}

// A slotList names one of the lists of a grammar.SlotSet.
type slotList struct {
	first int32
	uses  int32 // of its class
}

// A roleList is a part of roles, as of one epoch.
type roleList struct {
	epoch, first, end int32
}

// A labelledRole is a slot that has arguments.
type labelledRole struct {
	classes     pyp.Menu // of its θ
	perCustomer float64
	role, label int32
	number      uint8
}

func (r *labelledRoles) reset(s *grammar.State) {
	r.epoch++
	r.roles = r.roles[:0]
	for len(r.lists) < len(s.Slots) {
		r.lists = append(r.lists, roleList{})
	}
}

// load returns the copy of a list, which it makes if the counts have changed since the last.
func (r *labelledRoles) load(s *grammar.State, slots slotList) roleList {
	list := &r.lists[slots.first]
	if list.epoch == r.epoch {
		return *list
	}
	list.epoch, list.first = r.epoch, int32(len(r.roles))
	for at := slots.first; at != 0; at = s.Slots[at].Next {
		slot := &s.Slots[at]
		if withLabel := s.ArgumentsIn(slot); withLabel > 0 {
			r.roles = append(r.roles, labelledRole{
				classes: s.Arguments.Rooms[slot.Role].Menu, perCustomer: perCustomer(s, slot.Role, withLabel, slots.uses),
				role: slot.Role, label: slot.Label, number: s.RoleList[slot.Role].Number,
			})
		}
	}
	list.end = int32(len(r.roles))
	return *list
}

// of returns the places in roles where a class has a label. They are good until the next call.
func (r *labelledRoles) of(s *grammar.State, class, label int32) []int32 {
	first, found := s.ClassList[class].Slots.Find(label)
	if found == 0 {
		return nil
	}
	list := r.load(s, slotList{first, s.Uses(class)})
	r.found = r.found[:0]
	for i := list.first; i < list.end; i++ {
		if r.roles[i].label == label {
			r.found = append(r.found, i)
		}
	}
	return r.found
}
