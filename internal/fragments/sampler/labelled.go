package sampler

import (
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
	"semparse/internal/prefetch"
)

// labelledRoles holds a copy of each list of slots that a chart has met since the counts were frozen. A batch asks
// for a list several times, and the state keeps its parts far apart.
type labelledRoles struct {
	epoch  int32
	lists  []roleList // by first slot
	roles  []labelledRole
	wanted []slotList
	found  []int32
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

// want returns the copy of a list, which may be empty until the next load.
func (r *labelledRoles) want(slots slotList) *roleList {
	list := &r.lists[slots.first]
	if list.epoch != r.epoch {
		*list, r.wanted = roleList{epoch: r.epoch}, append(r.wanted, slots)
	}
	return list
}

// load reads the wanted lists from the counts.
func (r *labelledRoles) load(s *grammar.State, soon *prefetch.List) {
	r.fetchWanted(s, soon)
	for _, slots := range r.wanted {
		list := &r.lists[slots.first]
		list.first = int32(len(r.roles))
		for at := slots.first; at != 0; at = s.Slots[at].Next {
			slot := &s.Slots[at]
			if withLabel := s.ArgumentsIn(slot); withLabel > 0 {
				r.roles = append(r.roles, labelledRole{})
				role := &r.roles[len(r.roles)-1]
				role.classes, role.perCustomer = s.Arguments.Rooms[slot.Role].Menu, perCustomer(s, slot.Role, withLabel, slots.uses)
				role.role, role.label, role.number = slot.Role, slot.Label, s.RoleList[slot.Role].Number
			}
		}
		list.end = int32(len(r.roles))
	}
	r.wanted = r.wanted[:0]
}

// fetchWanted walks the wanted lists side by side.
func (r *labelledRoles) fetchWanted(s *grammar.State, soon *prefetch.List) {
	front := r.found[:0]
	for _, slots := range r.wanted {
		front = append(front, slots.first)
		soon.Add(&s.Slots[slots.first].Role)
	}
	for soon.Fetch(); len(front) > 0; soon.Fetch() {
		n := 0
		for _, at := range front {
			slot := &s.Slots[at]
			s.TouchRole(soon, slot.Role)
			soon.Add(&s.Slots[slot.Next].Role)
			if front[n] = slot.Next; slot.Next != 0 {
				n++
			}
		}
		front = front[:n]
	}
	r.found = front
}

// of returns the places in roles where a class has a label. They are good until the next call.
func (r *labelledRoles) of(s *grammar.State, soon *prefetch.List, class, label int32) []int32 {
	first, found := s.ClassList[class].Slots.Find(label)
	if found == 0 {
		return nil
	}
	list := r.want(slotList{first, s.Uses(class)})
	if len(r.wanted) > 0 {
		r.load(s, soon)
	}
	r.found = r.found[:0]
	for i := list.first; i < list.end; i++ {
		if r.roles[i].label == label {
			r.found = append(r.found, i)
		}
	}
	return r.found
}
