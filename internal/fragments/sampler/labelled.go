package sampler

import (
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/prefetch"
	"semparse/internal/fragments/pyp"
)

// labelledRoles holds a copy of each list of slots that a chart has met since the counts were frozen. A batch asks
// for a list several times, and the state keeps its parts far apart.
type labelledRoles struct {
	epoch  int32
	lists  []roleList // by the list's first slot
	roles  []labelledRole
	wanted []wantedList
	next   []int32
}

// A roleList is a part of roles, as of one epoch.
type roleList struct {
	epoch, first, end int32
}

type wantedList struct {
	slot, uses int32 // its first slot, and its class's uses
}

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

// want asks for a list, which can be read after the next load.
func (r *labelledRoles) want(slot, uses int32) {
	if list := &r.lists[slot]; list.epoch != r.epoch {
		list.epoch, r.wanted = r.epoch, append(r.wanted, wantedList{slot, uses})
	}
}

// load reads the wanted lists from the counts, all together so that their cache misses overlap.
func (r *labelledRoles) load(s *grammar.State, a *prefetch.List) {
	slots := r.next[:0]
	for _, w := range r.wanted {
		slots = append(slots, w.slot)
		a.Add(&s.Slots[w.slot].Role)
	}
	for a.Fetch(); len(slots) > 0; a.Fetch() {
		n := 0
		for _, at := range slots {
			slot := &s.Slots[at]
			s.TouchRole(a, slot.Role)
			a.Add(&s.Slots[slot.Next].Role)
			if slots[n] = slot.Next; slot.Next != 0 {
				n++
			}
		}
		slots = slots[:n]
	}
	for _, w := range r.wanted {
		list := &r.lists[w.slot]
		list.first = int32(len(r.roles))
		for at := w.slot; at != 0; at = s.Slots[at].Next {
			if slot := &s.Slots[at]; s.ArgumentsIn(slot) > 0 {
				r.roles = append(r.roles, labelledRole{})
				role := &r.roles[len(r.roles)-1]
				role.classes, role.perCustomer = s.Arguments.Rooms[slot.Role].Menu, perCustomer(s, slot, w.uses)
				role.role, role.label, role.number = slot.Role, slot.Label, s.RoleList[slot.Role].Number
			}
		}
		list.end = int32(len(r.roles))
	}
	r.wanted, r.next = r.wanted[:0], slots
}

func (r *labelledRoles) at(slot int32) []labelledRole {
	return r.roles[r.lists[slot].first:r.lists[slot].end]
}

// of returns the roles in which a class has a label, and perhaps some with other labels.
func (r *labelledRoles) of(s *grammar.State, a *prefetch.List, class, label int32) []labelledRole {
	slot, found := s.ClassList[class].Slots.Find(label)
	if found == 0 {
		return nil
	}
	if r.lists[slot].epoch != r.epoch {
		r.want(slot, s.Uses(class))
		r.load(s, a)
	}
	return r.at(slot)
}
