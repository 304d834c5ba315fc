package grammar

import "semparse/internal/fragments/pyp"

// The joint probability is a product over three kinds of event, and each compartment has one of each. Its body is its
// class drawing a fragment. Its use is that class having, for now, no arguments. Its link is its own class, drawn at
// the root or as an argument with a role and a label. A link needs the use of the compartment above it; apart from
// that, events may come in any order.
//
// Each event can be described from the choices, seated if it has customers, scored while it is out of the counts, and
// counted. Bodies share no counts with uses and links.

type body struct {
	class, fragment, dish, table, headDish int32
	factor                                 Product
}

type link struct {
	host, role             int32 // -1 and 0 at a tree's root
	class                  int32
	classDish, labelDish   int32
	classTable, labelTable int32
}

// score is the probability of some events given the rest.
type score struct {
	predictive Product // with each customer's table summed out, as Metropolis-Hastings needs it
	seated     Product // at the tables that they have
}

func newScore() score { return score{One(), One()} }

func (sc *score) mul(x float64) {
	sc.predictive.Mul(x)
	sc.seated.Mul(x)
}

func (sc *score) mulProduct(p Product) {
	sc.predictive.MulProduct(p)
	sc.seated.MulProduct(p)
}

// customer scores one customer at a table whose dish has the given base probability.
func (sc *score) customer(f *pyp.Franchise, table int32, base float64) {
	dish := f.Tables[table].Dish
	cached, open := f.Split(f.Dishes[dish].Room, dish)
	sc.predictive.Mul(cached + open*base)
	seat, empty := f.Seat(table)
	if empty {
		seat *= base
	}
	sc.seated.Mul(seat)
}

// describeBody finds the fragment and the dishes of u's body.
func (s *State) describeBody(u int32) {
	b, word := &s.bodies[u], s.Text.Nodes[u].Word
	*b = body{class: s.Choices[u].Class, factor: One()}
	b.fragment = s.Fragments.intern(s, u, &b.factor)
	if s.Attach && b.fragment != word+1 {
		s.attach(u, 1/float64(s.Fragments.All[b.fragment].Size), &b.factor)
	}
	b.dish, b.headDish = s.Bodies.Serve(b.class, b.fragment), s.HeadWords.Serve(b.class, word)
}

// attach multiplies in each argument's choice of its node, for the compartment at and below u.
func (s *State) attach(u int32, chance float64, factor *Product) {
	for v := u + 1; v < s.Text.Nodes[u].End; v = s.Text.Nodes[v].End {
		if s.Choices[v].Joined {
			s.attach(v, chance, factor)
		} else {
			factor.Mul(chance)
		}
	}
}

func (s *State) seatBody(u int32, rng Random) {
	b, n := &s.bodies[u], &s.Text.Nodes[u]
	b.table = s.Bodies.Choose(b.dish, s.HeadWord(b.class, n)*s.Fragments.All[b.fragment].Rest, rng.Float64())
	table := &s.Bodies.Tables[b.table]
	if table.Size > 0 {
		return
	}
	if s.LearnsHeads() {
		table.Parent = s.HeadWords.Choose(b.headDish, s.newHeadWord(b.class, n), rng.Float64())
	} else {
		table.Parent = s.HeadWords.Shared(b.headDish)
	}
}

func (s *State) scoreBody(u int32, sc *score) {
	b, n := &s.bodies[u], &s.Text.Nodes[u]
	fragment, table := &s.Fragments.All[b.fragment], &s.Bodies.Tables[b.table]
	if fragment.Size > 1 {
		sc.mulProduct(b.factor)
	}

	head := s.HeadWord(b.class, n)
	if cached, open := s.Bodies.Split(b.class, table.Dish); cached > 0 {
		sc.predictive.Mul(cached + open*head*fragment.Rest)
	} else {
		sc.predictive.Mul(open * head)
		sc.predictive.MulLog(fragment.logRest)
	}

	seat, empty := s.Bodies.Seat(b.table)
	sc.seated.Mul(seat)
	if !empty {
		return
	}
	sc.seated.MulLog(fragment.logRest)
	if s.LearnsHeads() {
		head, empty = s.HeadWords.Seat(table.Parent)
		if empty {
			head *= s.newHeadWord(b.class, n)
		}
	}
	sc.seated.Mul(head)
}

func (s *State) countBody(u, delta int32) {
	b := &s.bodies[u]
	s.HeadWords.Dishes[b.headDish].Weight += delta
	if !s.Bodies.Move(b.table, delta) {
		return
	}
	s.Fragments.hold(b.fragment, delta)
	word := &s.words[s.Text.Nodes[u].Word]
	word.tables, word.changes = word.tables+delta, word.changes+1
	if s.HeadWords.Move(s.Bodies.Tables[b.table].Parent, delta) && s.AlphaTrait > 0 {
		for _, trait := range s.Text.Nodes[u].Traits {
			for int(b.class) >= len(s.traits[trait]) {
				s.traits[trait] = append(s.traits[trait], 0)
			}
			s.traits[trait][b.class] += delta
		}
	}
}

func (s *State) describeUse(u int32) { s.uses[u] = s.Choices[u].Class }

func (s *State) scoreUse(u int32, sc *score) { sc.mulProduct(s.noArguments(s.uses[u])) }

func (s *State) countUse(u, delta int32) { s.ClassList[s.uses[u]].uses += delta }

// describeLink finds the host, the role and the dishes of v's link.
func (s *State) describeLink(v int32) {
	l, node := &s.links[v], &s.Text.Nodes[v]
	*l = link{host: -1, class: s.Choices[v].Class}
	if node.Parent >= 0 {
		l.host = s.Host(node.Parent)
		l.role = s.needRole(s.Choices[l.host].Class, s.Choices[v].Role)
		l.labelDish = s.needSlot(l.role, node.Label)
		s.ClassList[l.class].Places.Add(l.role)
	}
	l.classDish = s.classesOf(l).Serve(l.role, l.class)
}

// classesOf returns the franchise that a link's class is drawn in.
func (s *State) classesOf(l *link) *pyp.Franchise {
	if l.host < 0 {
		return &s.roots
	}
	return &s.Arguments
}

func (s *State) seatLink(v int32, rng Random) {
	l := &s.links[v]
	l.classTable = s.classesOf(l).Choose(l.classDish, s.ClassPrior(l.class), rng.Float64())
	if l.host >= 0 {
		l.labelTable = s.Labels.Choose(l.labelDish, s.Base.Label(s.Text.Nodes[v].Label), rng.Float64())
	}
}

func (s *State) scoreLink(v int32, sc *score) {
	l := &s.links[v]
	if sc.customer(s.classesOf(l), l.classTable, s.ClassPrior(l.class)); l.host < 0 {
		return
	}
	sc.customer(&s.Labels, l.labelTable, s.Base.Label(s.Text.Nodes[v].Label))
	if s.IsConjunctOf(v, l.host) && l.class == s.RoleList[l.role].Class {
		sc.mul(s.ConjunctFactor)
	}
	if already := s.argumentsInRole(l); already > 0 {
		sc.mul(s.AnotherArgument(l.role, already))
	} else {
		sc.mul(s.OneArgument(l.role, s.Uses(s.RoleList[l.role].Class)-1))
	}
}

// argumentsInRole counts the arguments that l's host has in l's role.
func (s *State) argumentsInRole(l *link) int32 {
	n := int32(0)
	for v := s.firstArg[l.host]; v != 0; v = s.nextArg[v] {
		if s.links[v].role == l.role {
			n++
		}
	}
	return n
}

func (s *State) countLink(v, delta int32) {
	l := &s.links[v]
	if l.host >= 0 {
		s.Labels.Move(l.labelTable, delta)
		s.countArgument(v, delta)
	}
	if s.classesOf(l).Move(l.classTable, delta) {
		s.draws += delta
		if pyp.Crosses(&s.ClassList[l.class].Draws, delta) {
			s.liveClasses += delta
		}
	}
}

func (s *State) countArgument(v, delta int32) {
	l := &s.links[v]
	at := &s.firstArg[l.host]
	if delta < 0 {
		for *at != v {
			at = &s.nextArg[*at]
		}
		*at = s.nextArg[v]
	}
	if r := &s.RoleList[l.role]; s.argumentsInRole(l) == 0 {
		c := &s.ClassList[r.Class]
		c.changes++
		if pyp.Crosses(&r.hosts, delta) {
			c.UsedRoles ^= 1 << r.Number
		}
	}
	if delta > 0 {
		s.nextArg[v], *at = *at, v
	}
}
