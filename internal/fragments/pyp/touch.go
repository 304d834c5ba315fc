package pyp

import "semparse/internal/prefetch"

// These methods list what others will read.

// Touch prepares for Get(a, b).
func (x *Index) Touch(soon *prefetch.List, a, b int32) {
	if x.used > 0 {
		soon.Add(&x.slots[x.home(a, b)].value)
	}
}

// TouchRoom prepares for reading a room, which may lie across two cache lines.
func (f *Franchise) TouchRoom(soon *prefetch.List, room int32) {
	r := &f.Rooms[room]
	soon.Add(&r.Customers)
	soon.Add(&r.Menu.size)
}

// TouchMenu prepares for Look(m, value).
func (f *Franchise) TouchMenu(soon *prefetch.List, m *Menu, value int32) {
	soon.Add(&f.menus[m.start+m.home(value)].dish)
}

// TouchTables prepares for Choose.
func (f *Franchise) TouchTables(soon *prefetch.List, dish int32) {
	soon.Add(&f.Tables[f.Dishes[dish].firstTable].Size)
}

// TouchValue prepares for TouchOffers.
func (f *Franchise) TouchValue(soon *prefetch.List, value int32) {
	if int(value) < len(f.byValue) {
		soon.Add(&f.byValue[value].start)
	}
}

// TouchOffers prepares for reading Offers(value).
func (f *Franchise) TouchOffers(soon *prefetch.List, value int32) {
	const perLine = 8
	offers := f.Offers(value)
	for i := len(offers) - 1; i >= 0; i -= perLine {
		soon.Add(&offers[i].Dish)
	}
}
