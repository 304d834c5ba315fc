package grammar

import (
	"math"
	"math/bits"

	"semparse/internal/fragments/pyp"
)

// NewClass is the class that is always empty. Its predictive probabilities are those of a class not yet in use.
const NewClass = 0

// State is an analysis of a text with all its counts. Any number of goroutines may read it while none changes it.
// Callers read its fields, and change them through Restore and Edit alone.
//
// Classes, roles and tables that fall empty keep their numbers until the next Restore.
type State struct {
	Params
	Text    *Text
	Base    *Base
	Choices []Choice
	// ConjunctFactor is e to the power ConjunctBonus.
	ConjunctFactor float64
	// Workers is the most goroutines that work on the state at once. It does not affect results.
	Workers int

	// Occurrences lists the nodes of each word, ascending.
	Occurrences [][]int32

	logJoint float64
	hidden   []int32 // the compartments that Hide took out

	// What the bodies count.
	_         cacheLine
	Fragments Fragments
	Bodies    pyp.Franchise // φ: a room per class, serving fragments
	HeadWords pyp.Franchise // a room per class, serving words, to the tables of Bodies; weights are their uses
	words     []wordCounts
	traits    [][]int32 // trait, class → its head tables with that trait; short rows end in zeros
	bodies    []body

	// What the links and uses count.
	_         cacheLine
	ClassList []Class
	RoleList  []Role        // role 0 is always empty
	Slots     []Slot        // slot 0 ends their lists
	Arguments pyp.Franchise // θ: a room per role, serving classes
	Labels    pyp.Franchise // β: a room per role, serving labels
	roots     pyp.Franchise // θ^rt: one room

	draws, liveClasses int32   // customers and tables of γ
	classRoles         []int32 // the roles of each class, by ascending number

	links             []link
	uses              []int32 // the class of each
	firstArg, nextArg []int32 // each compartment's arguments, as lists that end at 0: node 0 is no argument
}

// wordCounts are about the tables of Bodies that have one word at their root.
type wordCounts struct {
	tables  int32
	changes uint32
}

// cacheLine parts fields that different cores write.
type cacheLine [64]byte

// Class is the counts of one class that no restaurant holds.
type Class struct {
	Draws     int32  // tables in θ that serve it; it is in use while there are any
	changes   uint32 // of its roles' hosts
	UsedRoles uint64 // the role numbers that have arguments
	Slots     SlotSet
	Places    pyp.Filter // the roles that have had it as an argument
	numbers   uint64     // of all its roles
	uses      int32
	firstRole int32 // in classRoles
}

// Role is one role of one class. Its number of arguments is its room's number of customers.
type Role struct {
	Class  int32
	Number uint8
	mixed  bool  // it has had several labels
	hosts  int32 // compartments with at least one argument in it
}

// NewState returns the state of a text with nothing in it. Restore or Start fills it.
func NewState(t *Text, b *Base, p Params) *State {
	n := len(t.Nodes)
	occurrences := make([][]int32, b.Words())
	for u, node := range t.Nodes {
		occurrences[node.Word] = append(occurrences[node.Word], int32(u))
	}
	return &State{
		Params: p, Text: t, Base: b, Choices: make([]Choice, n), ConjunctFactor: math.Exp(p.ConjunctBonus),
		bodies: make([]body, n), links: make([]link, n), uses: make([]int32, n),
		firstArg: make([]int32, n), nextArg: make([]int32, n),
		words: make([]wordCounts, b.Words()), Occurrences: occurrences,
		Bodies: pyp.Franchise{ListsOffers: true}, HeadWords: pyp.Franchise{ListsOffers: true},
		traits: make([][]int32, len(b.trait.count)),
	}
}

func (s *State) reset() {
	s.Bodies.Reset(s.fragmentPrior())
	s.HeadWords.Reset(s.Heads)
	s.Arguments.Reset(pyp.Prior{Concentration: s.AlphaArg})
	s.Labels.Reset(pyp.Prior{Concentration: s.AlphaEdge})
	s.roots.Reset(pyp.Prior{Concentration: s.AlphaRoot})
	s.roots.AddRoom()
	s.Fragments.reset(s.Base)
	s.classRoles = s.classRoles[:0]
	for i := range s.traits {
		s.traits[i] = s.traits[i][:0]
	}
	s.ClassList, s.RoleList, s.Slots = s.ClassList[:0], s.RoleList[:0], append(s.Slots[:0], Slot{})
	s.draws, s.liveClasses, s.logJoint = 0, 0, 0
	clear(s.firstArg)
	clear(s.words)
	s.AddClass()
	s.addRole(Role{})
}

// AddClass returns a class that nothing has used.
func (s *State) AddClass() int32 {
	s.ClassList = append(s.ClassList, Class{})
	s.Bodies.AddRoom()
	s.HeadWords.AddRoom()
	return int32(len(s.ClassList) - 1)
}

func (s *State) addRole(r Role) int32 {
	s.RoleList = append(s.RoleList, r)
	s.Arguments.AddRoom()
	s.Labels.AddRoom()
	return int32(len(s.RoleList) - 1)
}

// rolesOf lists the roles of a class, empty ones included.
func (s *State) rolesOf(c *Class) []int32 {
	return s.classRoles[c.firstRole:][:bits.OnesCount64(c.numbers)]
}

// FindRole returns a class's role by its number, or the empty role 0 if the class has never had it.
func (s *State) FindRole(class int32, number uint8) int32 {
	c, bit := &s.ClassList[class], uint64(1)<<number
	if c.numbers&bit == 0 {
		return 0
	}
	return s.rolesOf(c)[bits.OnesCount64(c.numbers&(bit-1))]
}

func (s *State) needRole(class int32, number uint8) int32 {
	if role := s.FindRole(class, number); role != 0 {
		return role
	}
	c, bit := &s.ClassList[class], uint64(1)<<number
	roles, at := s.rolesOf(c), bits.OnesCount64(c.numbers&(bit-1))
	role := s.addRole(Role{Class: class, Number: number})
	pyp.Insert(&s.classRoles, &c.firstRole, len(roles), at, role)
	c.numbers |= bit
	return role
}

// Host returns the root of the compartment that holds u.
func (s *State) Host(u int32) int32 {
	for s.Choices[u].Joined {
		u = s.Text.Nodes[u].Parent
	}
	return u
}

// AppendArguments appends the arguments of the compartment at and below u, in ascending order.
func AppendArguments(list []int32, t *Text, choices []Choice, u int32) []int32 {
	for v := u + 1; v < t.Nodes[u].End; {
		if choices[v].Joined {
			v++
			continue
		}
		list = append(list, v)
		v = t.Nodes[v].End
	}
	return list
}

// IsConjunctOf reports whether the node v is a conjunct or an appositive of the node u.
func (s *State) IsConjunctOf(v, u int32) bool {
	return s.Text.Nodes[v].Conjunct && s.Text.Nodes[v].Parent == u
}

// RoleAt returns the role of the argument v.
func (s *State) RoleAt(v int32) int32 { return s.links[v].role }

// InUse reports whether any compartment's class was drawn as this one.
func (s *State) InUse(class int32) bool { return s.ClassList[class].Draws > 0 }

// Uses is the number of compartments of a class.
func (s *State) Uses(class int32) int32 { return s.ClassList[class].uses }

// Version differs whenever a class's NoArguments or VacantRoles may, for callers that cache. It is never 0.
func (s *State) Version(class int32) uint64 {
	return uint64(s.ClassList[class].changes)<<32 | uint64(s.Uses(class)+1)
}

// TablesOfWord is the number of fragment tables, in all classes, whose root is a word.
func (s *State) TablesOfWord(word int32) int32 { return s.words[word].tables }

// WordVersion differs whenever the tables of a word may, for callers that cache.
func (s *State) WordVersion(word int32) uint32 { return s.words[word].changes }

// UsesOfHead is the number of compartments with the class and root word of a dish of HeadWords.
func (s *State) UsesOfHead(dish int32) int32 { return s.HeadWords.Dishes[dish].Weight }

// NumClasses is the number of classes in use.
func (s *State) NumClasses() int { return int(s.liveClasses) }

// VacantRoles is the number of a class's roles that have no argument.
func (s *State) VacantRoles(class int32) int32 {
	return s.Roles - int32(bits.OnesCount64(s.ClassList[class].UsedRoles))
}

// LogJoint is the running value of SlowLogJoint.
func (s *State) LogJoint() float64 { return s.logJoint }

// Intern returns the fragment that the choices give the compartment at u, whether or not its body is counted.
func (s *State) Intern(u int32) int32 {
	unused := One()
	return s.Fragments.intern(s, u, &unused)
}
