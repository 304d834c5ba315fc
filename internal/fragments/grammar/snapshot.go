package grammar

import (
	"errors"
	"math/bits"
	"slices"

	"semparse/internal/fragments/pyp"
)

// Archive turns states into snapshots and back, and keeps its memory between calls. The zero value is ready.
//
// A state that is saved and restored has no leftovers and depends on the snapshot alone. A sampler that does this
// after every sweep therefore continues from a file exactly as it would have from memory.
type Archive struct {
	classes, fragments, heads, roots, arguments, labels renumbering

	roles []uint64 // class → the numbers of its roles
}

// renumbering maps one set of positive numbers to another.
type renumbering struct {
	to    []int32
	count int32
}

func (r *renumbering) reset(size int) {
	r.to = slices.Grow(r.to[:0], size)[:size]
	clear(r.to)
	r.count = 0
}

// next numbers things in the order in which it meets them.
func (r *renumbering) next(from int32) int32 {
	if r.to[from] == 0 {
		r.count++
		r.to[from] = r.count
	}
	return r.to[from]
}

// table returns the table of f that a stored number stands for, or 0 if the number is not one of that dish.
func (r *renumbering) table(f *pyp.Franchise, number, dish int32) int32 {
	if number < 1 || int(number) >= len(r.to) {
		return 0
	}
	if r.to[number] == 0 {
		r.to[number] = f.NewTable(dish)
	}
	if f.Tables[r.to[number]].Dish != dish {
		return 0
	}
	return r.to[number]
}

// Save writes a state into a snapshot, with classes and tables numbered in order of first use.
func (a *Archive) Save(s *State, into *Snapshot) {
	a.classes.reset(len(s.ClassList))
	a.fragments.reset(len(s.Bodies.Tables))
	a.heads.reset(len(s.HeadWords.Tables))
	a.roots.reset(len(s.roots.Tables))
	a.arguments.reset(len(s.Arguments.Tables))
	a.labels.reset(len(s.Labels.Tables))
	into.Choices, into.Seats = into.Choices[:0], into.Seats[:0]
	for u, old := range s.Choices {
		choice, seats := Choice{Joined: old.Joined}, Seats{}
		if b, l := &s.bodies[u], &s.links[u]; !old.Joined {
			choice.Class = a.classes.next(old.Class)
			seats.Fragment = a.fragments.next(b.table)
			seats.Head = a.heads.next(s.Bodies.Tables[b.table].Parent)
			if l.host < 0 {
				seats.Class = a.roots.next(l.classTable)
			} else {
				choice.Role = old.Role
				seats.Class, seats.Label = a.arguments.next(l.classTable), a.labels.next(l.labelTable)
			}
		}
		into.Choices, into.Seats = append(into.Choices, choice), append(into.Seats, seats)
	}
}

var errSnapshot = errors.New("the analysis does not fit its text")

// Restore makes s the state that a snapshot describes. The snapshot may come from a file, so it is checked.
// logJoint is the value that the state had when it was saved.
func (a *Archive) Restore(s *State, from Snapshot, logJoint float64) error {
	if len(from.Seats) != len(s.Choices) {
		return errSnapshot
	}
	if err := s.adopt(from.Choices); err != nil {
		return err
	}
	for _, r := range []*renumbering{&a.fragments, &a.heads, &a.roots, &a.arguments, &a.labels} {
		r.reset(len(s.Choices) + 1)
	}
	var linksFit, bodiesFit bool
	s.Together(func() { linksFit = a.restoreLinks(s, from.Seats) }, func() { bodiesFit = a.restoreBodies(s, from.Seats) })
	if !linksFit || !bodiesFit {
		return errSnapshot
	}
	s.logJoint = logJoint
	return nil
}

func (a *Archive) restoreLinks(s *State, seats []Seats) bool {
	a.restoreRoles(s)
	for v := range int32(len(s.Choices)) {
		if s.Choices[v].Joined {
			continue
		}
		s.describeLink(v)
		if !a.restoreLink(s, v, seats[v]) {
			return false
		}
		s.describeUse(v)
		s.countLink(v, 1)
		s.countUse(v, 1)
	}
	return true
}

// restoreRoles goes class by class, since a class's roles are read together.
func (a *Archive) restoreRoles(s *State) {
	a.roles = slices.Grow(a.roles[:0], len(s.ClassList))[:len(s.ClassList)]
	clear(a.roles)
	for u, c := range s.Choices {
		if parent := s.Text.Nodes[u].Parent; !c.Joined && parent >= 0 {
			a.roles[s.Choices[s.Host(parent)].Class] |= 1 << c.Role
		}
	}
	for class, numbers := range a.roles {
		for ; numbers != 0; numbers &= numbers - 1 {
			s.needRole(int32(class), uint8(bits.TrailingZeros64(numbers)))
		}
	}
}

// restoreBodies goes word by word. Proposals walk the dishes of each word, which is far quicker if they lie together.
func (a *Archive) restoreBodies(s *State, seats []Seats) bool {
	for _, nodes := range s.Occurrences {
		for _, u := range nodes {
			if s.Choices[u].Joined {
				continue
			}
			s.describeBody(u)
			if !a.restoreBody(s, u, seats[u]) {
				return false
			}
			s.countBody(u, 1)
		}
	}
	return true
}

func (a *Archive) restoreLink(s *State, v int32, seats Seats) bool {
	l := &s.links[v]
	if l.host < 0 {
		l.classTable = a.roots.table(&s.roots, seats.Class, l.classDish)
		return l.classTable != 0
	}
	l.classTable = a.arguments.table(&s.Arguments, seats.Class, l.classDish)
	l.labelTable = a.labels.table(&s.Labels, seats.Label, l.labelDish)
	return l.classTable != 0 && l.labelTable != 0
}

func (a *Archive) restoreBody(s *State, u int32, seats Seats) bool {
	b := &s.bodies[u]
	b.table = a.fragments.table(&s.Bodies, seats.Fragment, b.dish)
	if b.table == 0 {
		return false
	}
	table := &s.Bodies.Tables[b.table]
	if table.Size == 0 {
		table.Parent = a.heads.table(&s.HeadWords, seats.Head, b.headDish)
	}
	return table.Parent != 0
}

// Start makes s a state with the given choices, and seats its customers at random.
func (s *State) Start(choices []Choice, rng Random) error {
	if err := s.adopt(choices); err != nil {
		return err
	}
	e := NewEdit(s, rng)
	for u := range int32(len(choices)) {
		if !choices[u].Joined {
			e.AddLink(u)
			e.AddBody(u)
			e.Commit()
		}
	}
	return nil
}

// adopt empties the state and gives it choices that are not yet counted.
func (s *State) adopt(choices []Choice) error {
	if len(choices) != len(s.Choices) {
		return errSnapshot
	}
	s.reset()
	for u, c := range choices {
		isJoinedRoot := c.Joined && s.Text.Nodes[u].Parent < 0
		isInRange := c.Class >= 1 && int(c.Class) <= len(choices) && int32(c.Role) < s.Roles
		if isJoinedRoot || !c.Joined && !isInRange {
			return errSnapshot
		}
		for !c.Joined && int(c.Class) >= len(s.ClassList) {
			s.AddClass()
		}
		if c.Joined {
			c = Choice{Joined: true}
		}
		s.Choices[u] = c
	}
	return nil
}
