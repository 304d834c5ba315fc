package grammar

import "math"

// The predictive probabilities of the collapsed model. Read with the counts held still, they are the
// point-estimated grammar that proposals are drawn from.

// ClassPrior is γ(class). For a class not in use, it is the probability of any new class.
func (s *State) ClassPrior(class int32) float64 {
	if n := s.ClassList[class].Draws; n > 0 {
		return s.Classes.Join(n, 1, s.draws)
	}
	return s.Classes.Open(s.draws, s.liveClasses)
}

// RootClass is θ^rt(class).
func (s *State) RootClass(class int32) float64 {
	cached, open := s.roots.Split(0, s.roots.Find(0, class))
	return cached + open*s.ClassPrior(class)
}

// ArgumentClass is θ_role(class).
func (s *State) ArgumentClass(role, class int32) float64 {
	cached, open := s.Arguments.Split(role, s.Arguments.Find(role, class))
	return cached + open*s.ClassPrior(class)
}

// HeadWord is the probability that a new fragment of a class has n's word at its root.
func (s *State) HeadWord(class int32, n *Node) float64 {
	if !s.LearnsHeads() {
		return s.Base.word.share(n.Word)
	}
	cached, open := s.HeadWords.Split(class, s.HeadWords.Find(class, n.Word))
	return cached + open*s.newHeadWord(class, n)
}

// FirstHeadWord is HeadWord for a class that is known to lack the word, which spares a look-up.
func (s *State) FirstHeadWord(class int32, n *Node) float64 {
	if !s.LearnsHeads() {
		return s.Base.word.share(n.Word)
	}
	room := &s.HeadWords.Rooms[class]
	return s.Heads.Open(room.Customers, room.Tables) * s.newHeadWord(class, n)
}

// newHeadWord is the base measure of a class's head words: uniform, times how much more often than chance
// the class has had each of the word's traits.
func (s *State) newHeadWord(class int32, n *Node) float64 {
	above, below := 1.0, float64(s.Base.Words())
	if s.AlphaTrait > 0 {
		total := float64(s.HeadWords.Rooms[class].Tables) + s.AlphaTrait
		for _, trait := range n.Traits {
			share := s.Base.trait.share(trait)
			above *= float64(s.traitCount(class, trait)) + s.AlphaTrait*share
			below *= total * share
		}
	}
	return above / below
}

func (s *State) traitCount(class, trait int32) int32 {
	if int(trait) >= len(s.traits) || int(class) >= len(s.traits[trait]) {
		return 0
	}
	return s.traits[trait][class]
}

// NoArguments is the probability that one more use of a class has no argument in any role. It is for proposals, and
// stops short of underflow.
func (s *State) NoArguments(class int32) float64 {
	p := s.noArguments(class)
	return max(p.Value(), smallest)
}

// noArguments has a factor for each of up to 64 roles, and each may be tiny.
func (s *State) noArguments(class int32) Product {
	roles, uses := s.rolesOf(&s.ClassList[class]), s.Uses(class)
	scale := 1 / (float64(uses) + s.FirstArg.No + s.FirstArg.Yes)
	unused, vacant := (float64(uses)+s.FirstArg.No)*scale, s.Roles-int32(len(roles))
	absent := func(role int32) float64 { return (float64(uses-s.RoleList[role].hosts) + s.FirstArg.No) * scale }
	p := Power(unused, vacant)
	for _, role := range roles {
		p *= absent(role)
	}
	if p > smallest {
		return Product{value: p}
	}
	inLogs := One()
	inLogs.MulLog(float64(vacant) * math.Log(unused))
	for _, role := range roles {
		inLogs.Mul(absent(role))
	}
	return inLogs
}

// OneArgument is the odds of exactly one argument in a role against none, for a use of its class that comes
// after so many others.
func (s *State) OneArgument(role, others int32) float64 {
	hosts, all := float64(s.RoleList[role].hosts), float64(s.Arguments.Rooms[role].Customers)
	// A caller's count of others may leave out a use that is still among the hosts.
	absent := max(float64(others)-hosts, 0)
	return (s.FirstArg.Yes + hosts) * (s.MoreArgs.No + hosts) /
		((s.FirstArg.No + absent) * (s.MoreArgs.Yes + s.MoreArgs.No + all))
}

// AnotherArgument is the factor for an argument of a compartment that already has some in that role.
// It counts their orderings.
func (s *State) AnotherArgument(role, already int32) float64 {
	hosts, all := float64(s.RoleList[role].hosts), float64(s.Arguments.Rooms[role].Customers)
	return s.Places(float64(already+1)) * (s.MoreArgs.Yes + (all - hosts)) / (s.MoreArgs.Yes + s.MoreArgs.No + all)
}
