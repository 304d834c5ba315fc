package grammar

import "semparse/internal/prefetch"

// These methods list what others will read.

// TouchRole prepares for the predictive probabilities of a role.
func (s *State) TouchRole(soon *prefetch.List, role int32) {
	soon.Add(&s.RoleList[role].hosts)
	s.Arguments.TouchRoom(soon, role)
}

// TouchClass prepares for the counts of a class.
func (s *State) TouchClass(soon *prefetch.List, class int32) {
	soon.Add(&s.ClassList[class].Draws)
	soon.Add(&s.Bodies.Rooms[class].Customers)
}

// touchRolesOf prepares for finding the roles of a class.
func (s *State) touchRolesOf(soon *prefetch.List, class int32) {
	if roles := s.rolesOf(&s.ClassList[class]); len(roles) > 0 {
		soon.Add(&roles[0])
		soon.Add(&roles[len(roles)-1])
	}
}

// TouchWord prepares for TablesOfWord.
func (s *State) TouchWord(soon *prefetch.List, word int32) { soon.Add(&s.words[word].tables) }

// TouchBranches prepares for finding the fragments of one and two words among some nodes of a text.
func (f *Fragments) TouchBranches(soon *prefetch.List, t *Text, first, end int32) {
	for u := first; u < end; u++ {
		n := &t.Nodes[u]
		soon.Add(&f.All[min(int(n.Word)+1, len(f.All)-1)].Holders)
		f.branches.Touch(soon, n.Label, n.Word+1)
	}
	soon.Fetch()
	for u := first + 1; u < end; u++ {
		n := &t.Nodes[u]
		f.extensions.Touch(soon, t.Nodes[n.Parent].Word+1, f.Branch(n.Label, n.Word+1))
	}
}
