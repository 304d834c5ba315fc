// Package pyp holds Pitman-Yor processes in their collapsed form, as Chinese restaurants.
//
// Tables are explicit and a customer remembers its own, so leaving needs no random draw and coming back restores
// the seating exactly. Nothing is freed before Reset: an empty dish or table keeps its number and has no effect.
package pyp

import "math"

// Prior is a Pitman-Yor process; with no discount it is a Dirichlet process.
type Prior struct {
	Concentration float64 `yaml:"concentration"`
	Discount      float64 `yaml:"discount"`
}

// Open is the probability that the next customer of a restaurant opens a table.
func (p Prior) Open(customers, tables int32) float64 {
	if customers == 0 {
		return 1
	}
	return (p.Concentration + p.Discount*float64(tables)) / (float64(customers) + p.Concentration)
}

// Join is the probability that the next of a restaurant's customers sits at one of some tables, which seat size
// customers between them.
func (p Prior) Join(size, tables, customers int32) float64 {
	if size == 0 {
		return 0
	}
	return (float64(size) - p.Discount*float64(tables)) / (float64(customers) + p.Concentration)
}

// LogSeating is the log probability of one restaurant's seating, given its table sizes, in closed form.
func (p Prior) LogSeating(sizes []int) float64 {
	sum, n := 0.0, 0
	for k, size := range sizes {
		if k > 0 {
			sum += math.Log(p.Concentration + p.Discount*float64(k))
		}
		sum += LogRising(1-p.Discount, size-1)
		n += size
	}
	return sum - LogRising(p.Concentration+1, max(n-1, 0))
}

// LogRising is the log of x (x+1) … (x+n-1). A difference of log gammas would lose its precision for a large x.
func LogRising(x float64, n int) float64 {
	sum := 0.0
	for i := range n {
		sum += math.Log(x + float64(i))
	}
	return sum
}

// Franchise is a set of restaurants with one prior. Dish 0 and table 0 stand for none, and end the lists.
// Callers read its fields; only its methods write them.
type Franchise struct {
	Prior
	Rooms  []Room
	Dishes []Dish
	Tables []Table

	// ListsOffers is the caller's to set, before any dish is served, if it wants Offers.
	ListsOffers bool

	menus   []entry // the rooms' hash tables, one after another
	byValue []span  // of offers
	offers  []Offer
}

type span struct {
	start, size int32
}

// An Offer is a dish with its room.
type Offer struct {
	Room, Dish int32
}

// Room is one restaurant.
type Room struct {
	Customers, Tables int32
	FirstDish, Dishes int32 // the list of its dishes, empty ones included, and its length
	Menu              Menu
}

// Dish is one value in one restaurant.
type Dish struct {
	Room, Value       int32
	Customers, Tables int32
	NextInRoom        int32
	Weight            int32 // the caller's: in a hierarchy, what its customers stand for
	firstTable        int32
}

// Table serves one dish.
type Table struct {
	Dish, Size int32
	Parent     int32 // the caller's: in a hierarchy, where this table sits as a customer
	next       int32
}

// Reset empties the franchise and keeps its memory. Call it before any other method.
func (f *Franchise) Reset(p Prior) {
	f.Prior = p
	f.Rooms = f.Rooms[:0]
	f.Dishes = append(f.Dishes[:0], Dish{})
	f.Tables = append(f.Tables[:0], Table{})
	f.byValue, f.offers = f.byValue[:0], f.offers[:0]
	f.menus = append(f.menus[:0], entry{}) // stands for the menu of an empty room
}

// AddRoom opens the next restaurant.
func (f *Franchise) AddRoom() { f.Rooms = append(f.Rooms, Room{}) }

// Offers lists the dishes that serve value, in any room, oldest first.
func (f *Franchise) Offers(value int32) []Offer {
	if int(value) >= len(f.byValue) {
		return nil
	}
	return f.offers[f.byValue[value].start:][:f.byValue[value].size]
}

// Serve is Find, but adds the dish if it is missing.
func (f *Franchise) Serve(room, value int32) int32 {
	if dish := f.Find(room, value); dish != 0 {
		return dish
	}
	dish, r := int32(len(f.Dishes)), &f.Rooms[room]
	f.Dishes = append(f.Dishes, Dish{Room: room, Value: value, NextInRoom: r.FirstDish})
	r.FirstDish = dish
	r.Dishes++
	f.list(r, entry{value, dish})
	if f.ListsOffers {
		for int(value) >= len(f.byValue) {
			f.byValue = append(f.byValue, span{})
		}
		list := &f.byValue[value]
		Insert(&f.offers, &list.start, int(list.size), int(list.size), Offer{room, dish})
		list.size++
	}
	return dish
}

// Split returns the two parts of a dish's predictive probability, which is cached + open × its base probability.
func (f *Franchise) Split(room, dish int32) (cached, open float64) {
	r, d := &f.Rooms[room], &f.Dishes[dish]
	return f.Join(d.Customers, d.Tables, r.Customers), f.Open(r.Customers, r.Tables)
}

// Choose picks the table of a dish's next customer, without seating them. base is the dish's base probability and
// uniform a random number in [0, 1). The table may be a new, empty one.
func (f *Franchise) Choose(dish int32, base, uniform float64) int32 {
	d := &f.Dishes[dish]
	open := (f.Concentration + f.Discount*float64(f.Rooms[d.Room].Tables)) * base
	x := uniform * (float64(d.Customers) - f.Discount*float64(d.Tables) + open)
	for t := d.firstTable; t != 0; t = f.Tables[t].next {
		x -= float64(f.Tables[t].Size) - f.Discount
		if x < 0 {
			return t
		}
	}
	return f.NewTable(dish)
}

// Shared returns a dish's first table, or a new one. It is for a franchise that only counts.
func (f *Franchise) Shared(dish int32) int32 {
	if t := f.Dishes[dish].firstTable; t != 0 {
		return t
	}
	return f.NewTable(dish)
}

// NewTable adds an empty table for a dish.
func (f *Franchise) NewTable(dish int32) int32 {
	f.Tables = append(f.Tables, Table{Dish: dish})
	return int32(len(f.Tables) - 1)
}

// Seat is the probability that the next customer sits at a table. If the table is empty, the caller multiplies
// in the base probability of its dish.
func (f *Franchise) Seat(table int32) (p float64, empty bool) {
	t := &f.Tables[table]
	r := &f.Rooms[f.Dishes[t.Dish].Room]
	if t.Size == 0 {
		return f.Open(r.Customers, r.Tables), true
	}
	return f.Join(t.Size, 1, r.Customers), false
}

// Move seats a customer at a table (delta 1) or takes one from it (delta -1). It reports whether that opened or
// emptied the table.
func (f *Franchise) Move(table, delta int32) bool {
	t := &f.Tables[table]
	d := &f.Dishes[t.Dish]
	r := &f.Rooms[d.Room]
	d.Customers += delta
	r.Customers += delta
	if !Crosses(&t.Size, delta) {
		return false
	}
	d.Tables += delta
	r.Tables += delta
	if delta > 0 {
		t.next, d.firstTable = d.firstTable, table
		return true
	}
	at := &d.firstTable
	for *at != table {
		at = &f.Tables[*at].next
	}
	*at = t.next
	return true
}

// Crosses adds delta, 1 or -1, to a count, and reports whether it left or reached zero.
func Crosses(count *int32, delta int32) bool {
	before := *count
	*count += delta
	return before+*count == 1
}
