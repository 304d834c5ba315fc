package grammar

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"semparse/internal/fragments/pyp"
)

// Choice is the analysis of one node. Class and Role mean nothing at a joined node, nor does Role at a tree's root.
type Choice struct {
	Joined bool // it is in its parent's compartment
	Role   uint8
	Class  int32 // from 1
}

// Seats number the tables of a compartment's customers, from 1 within each kind of restaurant.
type Seats struct {
	Fragment int32 // in φ of its class
	Head     int32 // of that table, among its class's head words
	Class    int32 // in θ of its role, or in θ^rt
	Label    int32 // in β of its role
}

// Snapshot is a whole state, node by node.
type Snapshot struct {
	Choices []Choice
	Seats   []Seats
}

// SlowLogJoint is the log probability of a text, its analysis and its seating, with classes taken up to renaming.
// It is the model's definition, in closed form, and shares no counts with State.
func SlowLogJoint(t *Text, b *Base, p Params, s Snapshot) float64 {
	type role struct{ class, role int32 }
	var (
		sum       float64
		uses      = map[int32]int{}           // class → compartments
		counts    = map[role][]int{}          // role → its number of arguments in each compartment that has any
		traits    = map[int32]map[int32]int{} // class → trait → head tables
		classes   = seating[int]{}
		roots     = seating[int]{}
		arguments = seating[role]{}
		labels    = seating[role]{}
		fragments = seating[int32]{}
		heads     = seating[int32]{}
	)
	for u := range int32(len(t.Nodes)) {
		if s.Choices[u].Joined {
			sum += math.Log(t.Nodes[u].Bias)
			continue
		}
		node, c, seats := t.Nodes[u], s.Choices[u].Class, s.Seats[u]
		shape := describe(t, b, p, s.Choices, u)
		uses[c]++

		if node.Parent < 0 && roots.sit(0, seats.Class) {
			classes.sit(0, c)
		}

		sum += shape.logTies
		if fragments.sit(c, seats.Fragment) {
			sum += shape.logOrdered - shape.logTies
			switch {
			case !p.LearnsHeads():
				sum += math.Log(b.word.share(node.Word))
			case heads.sit(c, seats.Head):
				sum -= math.Log(float64(b.Words()))
				if traits[c] == nil {
					traits[c] = map[int32]int{}
				}
				for _, trait := range node.Traits {
					traits[c][trait]++
				}
			}
		}

		perRole := map[role]int{}
		for _, v := range shape.arguments {
			r := role{c, int32(s.Choices[v].Role)}
			perRole[r]++
			if labels.sit(r, s.Seats[v].Label) {
				sum += math.Log(b.Label(t.Nodes[v].Label))
			}
			if arguments.sit(r, s.Seats[v].Class) {
				classes.sit(0, s.Choices[v].Class)
			}
			if t.Nodes[v].Conjunct && t.Nodes[v].Parent == u && s.Choices[v].Class == c {
				sum += p.ConjunctBonus
			}
			if p.Attach {
				sum -= math.Log(float64(shape.size))
			}
		}
		for r, n := range perRole {
			counts[r] = append(counts[r], n)
		}
	}

	for _, c := range slices.Sorted(maps.Keys(uses)) {
		for r := range p.Roles {
			present, total := counts[role{c, r}], 0
			for _, n := range present {
				total += n
				if !p.FixedOrder {
					sum += pyp.LogRising(1, n) // the orderings of a role's arguments
				}
			}
			sum += p.FirstArg.logMarginal(len(present), uses[c]-len(present))
			sum += p.MoreArgs.logMarginal(total-len(present), len(present))
		}
		if p.AlphaTrait > 0 {
			for _, trait := range slices.Sorted(maps.Keys(traits[c])) {
				n, share := traits[c][trait], b.trait.share(trait)
				sum += pyp.LogRising(p.AlphaTrait*share, n) - float64(n)*math.Log(share)
			}
			sum -= NumTraits * pyp.LogRising(p.AlphaTrait, len(heads[c]))
		}
	}
	return sum + classes.logProbability(p.Classes) +
		roots.logProbability(pyp.Prior{Concentration: p.AlphaRoot}) +
		arguments.logProbability(pyp.Prior{Concentration: p.AlphaArg}) +
		labels.logProbability(pyp.Prior{Concentration: p.AlphaEdge}) +
		fragments.logProbability(p.fragmentPrior()) + heads.logProbability(p.Heads)
}

func (b Beta) logMarginal(yes, no int) float64 {
	return pyp.LogRising(b.Yes, yes) + pyp.LogRising(b.No, no) - pyp.LogRising(b.Yes+b.No, yes+no)
}

// seating is the size of each table of each restaurant of one kind.
type seating[Room comparable] map[Room]map[int32]int

// sit adds a customer and reports whether they are the table's first.
func (s seating[Room]) sit(room Room, table int32) bool {
	if s[room] == nil {
		s[room] = map[int32]int{}
	}
	s[room][table]++
	return s[room][table] == 1
}

func (s seating[Room]) logProbability(p pyp.Prior) float64 {
	var terms []float64
	for _, tables := range s {
		terms = append(terms, p.LogSeating(slices.Sorted(maps.Values(tables))))
	}
	slices.SortFunc(terms, cmp.Compare) // so that the sum does not follow map order
	sum := 0.0
	for _, term := range terms {
		sum += term
	}
	return sum
}

// compartment describes the part of a compartment at and below one node.
type compartment struct {
	size       int
	logOrdered float64 // H given the top word, summed over the orderings of each node's dependents
	logTies    float64 // the orderings among alike siblings, which H must not count twice
	arguments  []int32
}

func describe(t *Text, b *Base, p Params, choices []Choice, u int32) compartment {
	c := compartment{size: 1, logOrdered: math.Log(b.Stop())}
	var joined []int32
	for v := u + 1; v < t.Nodes[u].End; v = t.Nodes[v].End {
		if !choices[v].Joined {
			c.arguments = append(c.arguments, v)
			continue
		}
		joined = append(joined, v)
		alike := 0
		for _, w := range joined {
			if t.Alike(v, w) {
				alike++
			}
		}
		below := describe(t, b, p, choices, v)
		c.size += below.size
		c.logOrdered += below.logOrdered + math.Log(t.Nodes[v].Edge*p.Places(float64(len(joined))))
		c.logTies += below.logTies + math.Log(p.Places(float64(alike)))
		c.arguments = append(c.arguments, below.arguments...)
	}
	return c
}

// Spell writes out the fragment at and below u. Two compartments use the same fragment if they are spelt alike.
func Spell(t *Text, choices []Choice, u int32) string {
	spelling := fmt.Sprint(t.Nodes[u].Word)
	for v := u + 1; v < t.Nodes[u].End; v = t.Nodes[v].End {
		if choices[v].Joined {
			spelling += fmt.Sprintf("(%d:%s)", t.Nodes[v].Label, Spell(t, choices, v))
		}
	}
	return spelling
}
