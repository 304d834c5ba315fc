package pyp

// Each room finds its dishes in a small hash table of its own. A sampler asks one room about many values in a row,
// and most rooms then cost one cache miss, where a table for all rooms would cost one for each value.

type entry struct {
	value, dish int32
}

// Find returns the dish that serves value in room, or 0.
func (f *Franchise) Find(room, value int32) int32 {
	r := &f.Rooms[room]
	if !r.MayServe(value) {
		return 0
	}
	return f.entry(r, value).dish
}

// MayServe is false only if the room has no dish with that value.
func (r *Room) MayServe(value int32) bool { return r.values.MayHave(value) }

// entry returns the entry that has value, or the empty one where it belongs.
func (f *Franchise) entry(r *Room, value int32) *entry {
	const golden = 0x9e3779b9
	mask := r.menuSize - 1
	for i := int32(uint64(uint32(value)*golden) * uint64(r.menuSize) >> 32); ; i = (i + 1) & mask {
		if e := &f.menus[r.menu+i]; e.dish == 0 || e.value == value {
			return e
		}
	}
}

// list enters a room's newest dish. A table that is half full moves to the end, at twice the size.
func (f *Franchise) list(r *Room, e entry) {
	if 2*r.Dishes > r.menuSize {
		old := f.menus[r.menu:][:r.menuSize]
		r.menu, r.menuSize = int32(len(f.menus)), max(4, 2*r.menuSize)
		f.menus = append(f.menus, make([]entry, r.menuSize)...)
		for _, e := range old {
			if e.dish != 0 {
				*f.entry(r, e.value) = e
			}
		}
	}
	*f.entry(r, e.value) = e
	r.values.Add(e.value)
}

// Filter is a small Bloom filter: a set of values that may claim more members than it has.
type Filter [2]uint64

// Add puts a value in the set.
func (f *Filter) Add(value int32) { f[value>>6&1] |= 1 << (value & 63) }

// MayHave is false only for a value that was never added.
func (f *Filter) MayHave(value int32) bool { return f[value>>6&1]>>(value&63)&1 == 1 }
