package grammar

import "semparse/internal/prefetch"

// groupSize is about as many events as the processor's nearest caches hold the counts of.
const groupSize = 128

// A side is the bodies, or the links with the uses. Neither reads what the other writes, so two goroutines can change
// one each. Both take their events in groups, whose cache misses overlap.
type side struct {
	// fetch prepares for count.
	fetch   func(s *State, soon *prefetch.List, compartments []int32)
	count   func(s *State, u, delta int32)
	restore func(a *Archive, s *State, soon *prefetch.List, seats []Seats) bool
}

const linkSide, bodySide = 0, 1

var sides = [...]side{
	linkSide: {(*State).fetchLinks, (*State).countLinkAndUse, (*Archive).restoreLinks},
	bodySide: {(*State).fetchBodies, (*State).countBody, (*Archive).restoreBodies},
}

func (s *State) countLinkAndUse(u, delta int32) {
	s.countLink(u, delta)
	s.countUse(u, delta)
}

// describeLinks is describeLink for a group.
func (s *State) describeLinks(soon *prefetch.List, compartments []int32) {
	for _, v := range compartments {
		l := s.startLink(v)
		if soon.Add(&s.ClassList[l.class].Draws); l.host >= 0 {
			soon.Add(&s.ClassList[s.Choices[l.host].Class].firstRole)
		}
	}
	soon.Fetch()
	for _, v := range compartments {
		if l := &s.links[v]; l.host >= 0 {
			s.touchRolesOf(soon, s.Choices[l.host].Class)
		}
	}
	soon.Fetch()
	for _, v := range compartments {
		role := s.placeLink(v)
		s.TouchRole(soon, role)
		s.Labels.TouchRoom(soon, role)
	}
	soon.Fetch()
	for _, v := range compartments {
		l := &s.links[v]
		s.Arguments.TouchMenu(soon, &s.Arguments.Rooms[l.role].Menu, l.class)
		s.Labels.TouchMenu(soon, &s.Labels.Rooms[l.role].Menu, s.Text.Nodes[v].Label)
	}
	soon.Fetch()
	for _, v := range compartments {
		l := s.serveLink(v)
		soon.Add(&s.classesOf(l).Dishes[l.classDish].Customers)
		soon.Add(&s.Labels.Dishes[l.labelDish].Customers)
	}
	soon.Fetch()
	for _, v := range compartments {
		l := &s.links[v]
		s.classesOf(l).TouchTables(soon, l.classDish)
		s.Labels.TouchTables(soon, l.labelDish)
	}
	soon.Fetch()
}

// describeBodies is describeBody for a group.
func (s *State) describeBodies(soon *prefetch.List, compartments []int32) {
	for _, u := range compartments {
		class := s.Choices[u].Class
		s.Bodies.TouchRoom(soon, class)
		s.HeadWords.TouchRoom(soon, class)
	}
	soon.Fetch()
	for _, u := range compartments {
		b := s.startBody(u)
		s.Bodies.TouchMenu(soon, &s.Bodies.Rooms[b.class].Menu, b.fragment)
		s.HeadWords.TouchMenu(soon, &s.HeadWords.Rooms[b.class].Menu, s.Text.Nodes[u].Word)
		soon.Add(&s.Fragments.All[b.fragment].Holders)
	}
	soon.Fetch()
	for _, u := range compartments {
		b := s.serveBody(u)
		soon.Add(&s.Bodies.Dishes[b.dish].Customers)
		soon.Add(&s.HeadWords.Dishes[b.headDish].Customers)
	}
	soon.Fetch()
	for _, u := range compartments {
		s.Bodies.TouchTables(soon, s.bodies[u].dish)
	}
	soon.Fetch()
}

func (s *State) fetchLinks(soon *prefetch.List, compartments []int32) {
	for _, v := range compartments {
		soon.Add(&s.links[v].role)
		soon.Add(&s.uses[v])
		soon.Add(&s.nextArg[v])
		soon.Add(&s.firstArg[v])
	}
	soon.Fetch()
	for _, v := range compartments {
		l := &s.links[v]
		classes := s.classesOf(l)
		soon.Add(&classes.Tables[l.classTable].Size)
		soon.Add(&classes.Dishes[l.classDish].Customers)
		soon.Add(&s.Arguments.Rooms[l.role].Customers)
		soon.Add(&s.Labels.Tables[l.labelTable].Size)
		soon.Add(&s.Labels.Dishes[l.labelDish].Customers)
		soon.Add(&s.Labels.Rooms[l.role].Customers)
		soon.Add(&s.RoleList[l.role].hosts)
		soon.Add(&s.ClassList[l.class].Draws)
	}
	soon.Fetch()
}

func (s *State) fetchBodies(soon *prefetch.List, compartments []int32) {
	for _, u := range compartments {
		soon.Add(&s.bodies[u].class)
		soon.Add(&s.Text.Nodes[u].Word)
	}
	soon.Fetch()
	for _, u := range compartments {
		b := &s.bodies[u]
		soon.Add(&s.Bodies.Tables[b.table].Size)
		soon.Add(&s.Bodies.Dishes[b.dish].Customers)
		soon.Add(&s.Bodies.Rooms[b.class].Customers)
		soon.Add(&s.HeadWords.Dishes[b.headDish].Weight)
		soon.Add(&s.Fragments.All[b.fragment].Holders)
	}
	soon.Fetch()
	for _, u := range compartments {
		b := &s.bodies[u]
		if table := &s.Bodies.Tables[b.table]; table.Size <= 1 { // it may open or close
			soon.Add(&s.HeadWords.Tables[table.Parent].Size)
			soon.Add(&s.HeadWords.Rooms[b.class].Customers)
			soon.Add(&s.Fragments.All[s.Fragments.All[b.fragment].below].Holders)
			s.TouchWord(soon, s.Text.Nodes[u].Word)
		}
	}
	soon.Fetch()
}
