package sampler

import (
	"math/bits"
	"math/rand/v2"

	"semparse/internal/fragments/grammar"
)

// A proposal gives an argument its role by one of two routes: a role that already has its label, or a spare one.
// "others" is always the number of uses of the class apart from the one in hand.

// labelledWeight is the weight of one argument in a role, with a label that so many of its arguments have.
func labelledWeight(s *grammar.State, role, withLabel, others int32) float64 {
	return s.OneArgument(role, others) * s.Labels.Join(withLabel, 0, s.Arguments.Rooms[role].Customers)
}

// perCustomer is the weight of that route for each customer that the role's θ has of the argument's class.
func perCustomer(s *grammar.State, role, withLabel, others int32) float64 {
	return labelledWeight(s, role, withLabel, others) / (float64(s.Arguments.Rooms[role].Customers) + s.AlphaArg)
}

// spareWeight is the weight of one argument in any spare role, before its label and class are drawn from the priors.
func spareWeight(s *grammar.State, class, others int32) float64 {
	vacant := s.VacantRoles(class)
	return s.OneArgument(0, others) * (float64(vacant) + sharing(s)*float64(s.Roles-vacant))
}

// sharing is about the odds that a role with arguments takes a new label, against a vacant role.
func sharing(s *grammar.State) float64 { return min(1, s.AlphaEdge/s.FirstArg.Yes) }

// spareRoles is a distribution over a class's role numbers, as disjoint sets with a weight for each member.
type spareRoles struct {
	sets [3]uint64
	each [3]float64
}

// newSpareRoles favours the roles in alike, which the same proposal has given the same label, and avoids those in
// taken, which it has given others.
func newSpareRoles(s *grammar.State, class int32, alike, taken uint64) spareRoles {
	all := ^uint64(0) >> (grammar.MaxRoles - s.Roles)
	used := (s.ClassList[class].UsedRoles | taken) &^ alike
	return spareRoles{
		sets: [3]uint64{all &^ (used | alike), used, alike},
		each: [3]float64{1, sharing(s), 4 * float64(s.Roles)},
	}
}

func (r *spareRoles) weights() (w [3]float64) {
	for i, set := range r.sets {
		w[i] = r.each[i] * float64(bits.OnesCount64(set))
	}
	return w
}

func (r *spareRoles) probability(role uint8) float64 {
	w := r.weights()
	for i, set := range r.sets {
		if set>>role&1 == 1 {
			return r.each[i] / (w[0] + w[1] + w[2])
		}
	}
	return 0
}

func (r *spareRoles) draw(rng *rand.Rand) uint8 {
	w := r.weights()
	set := r.sets[pick(rng, w[:])]
	if rng != nil {
		for range rng.IntN(bits.OnesCount64(set)) {
			set &= set - 1
		}
	}
	return uint8(bits.TrailingZeros64(set))
}

// argument is an argument whose class is known and whose role is in question.
type argument struct {
	host, others int32 // the class above it, and its other uses
	label, class int32
}

// routes lists the weights of an argument's routes: those of its labelled roles, whose numbers it lists too, and
// last the spare route's.
type routes struct {
	weights []float64
	roles   []uint8
	total   float64
}

func (r *routes) fill(s *grammar.State, a argument) {
	r.weights, r.roles, r.total = r.weights[:0], r.roles[:0], 0
	for role, withLabel := range s.RolesWith(a.host, a.label) {
		r.add(labelledWeight(s, role, withLabel, a.others) * s.ArgumentClass(role, a.class))
		r.roles = append(r.roles, s.RoleList[role].Number)
	}
	r.add(spareWeight(s, a.host, a.others) * s.Base.Label(a.label) * s.ClassPrior(a.class))
}

func (r *routes) add(weight float64) {
	r.weights = append(r.weights, weight)
	r.total += weight
}

// weight sums the routes to one role.
func (r *routes) weight(role uint8, spare *spareRoles) float64 {
	w := r.weights[len(r.roles)] * spare.probability(role)
	for i, number := range r.roles {
		if number == role {
			w += r.weights[i]
		}
	}
	return w
}

func (r *routes) draw(rng *rand.Rand, spare *spareRoles) uint8 {
	if i := pick(rng, r.weights); i < len(r.roles) {
		return r.roles[i]
	}
	return spare.draw(rng)
}
