package pyp

import "slices"

// A Menu finds a room's dishes, in a small hash table of its own. A sampler asks one room about many values in a row,
// and most rooms then cost one cache miss, where a table for all rooms would cost one for each value.
// A copy is good until the room gains a dish.
type Menu struct {
	Values      Filter
	start, size int32 // its part of the franchise's menus
}

type entry struct {
	value, dish int32
}

// Find returns the dish that serves value in room, or 0.
func (f *Franchise) Find(room, value int32) int32 { return f.FindIn(&f.Rooms[room].Menu, value) }

// FindIn is Find for the room that has a menu.
func (f *Franchise) FindIn(m *Menu, value int32) int32 {
	if !m.Values.MayHave(value) {
		return 0
	}
	return f.Look(m, value)
}

// Look is Find for a value that has passed the menu's filter.
func (f *Franchise) Look(m *Menu, value int32) int32 { return f.entry(m, value).dish }

// home is where the search for a value starts.
func (m *Menu) home(value int32) int32 {
	const golden = 0x9e3779b9
	return int32(uint64(uint32(value)*golden) * uint64(m.size) >> 32)
}

// entry returns the entry that has value, or the empty one where it belongs.
func (f *Franchise) entry(m *Menu, value int32) *entry {
	for i := m.home(value); ; i = (i + 1) & (m.size - 1) {
		if e := &f.menus[m.start+i]; e.dish == 0 || e.value == value {
			return e
		}
	}
}

// list enters a room's newest dish. A table that is half full moves to the end, at twice the size.
func (f *Franchise) list(r *Room, e entry) {
	m := &r.Menu
	if 2*r.Dishes > m.size {
		old := f.menus[m.start:][:m.size]
		m.start, m.size = int32(len(f.menus)), max(4, 2*m.size)
		f.menus = slices.Grow(f.menus, int(m.size))[:m.start+m.size]
		clear(f.menus[m.start:])
		for _, e := range old {
			if e.dish != 0 {
				*f.entry(m, e.value) = e
			}
		}
	}
	*f.entry(m, e.value) = e
	m.Values.Add(e.value)
}

// Filter is a small Bloom filter: a set of values that may claim more members than it has.
type Filter [FilterBits / 64]uint64

// FilterBits is the size of a Filter. A value has the bit of its remainder.
const FilterBits = 128

// Add puts a value in the set.
func (f *Filter) Add(value int32) { f[value>>6&1] |= 1 << (value & 63) }

// MayHave is false only for a value that was never added.
func (f *Filter) MayHave(value int32) bool { return f.Bit(value) == 1 }

// Bit is MayHave as 1 or 0, for a loop that must not branch on it.
func (f *Filter) Bit(value int32) int { return int(f[value>>6&1] >> (value & 63) & 1) }
