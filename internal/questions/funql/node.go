package funql

import (
	"slices"

	"semparse/internal/questions/domain"
)

// op is what a node does. Opposites share one, and differ in node.rising.
type op uint8

const (
	opAll op = iota
	opEach
	opLiteral // a number, or a constant: its value is known when it is compiled
	opDate
	opFilter
	opRelation
	opAttribute
	opSelector
	opSuperlative
	opComparative
	opThreshold
	opCount
	opSum
	opAverage
	opExtreme // max, min
	opIntersection
	opUnion
	opExclude
	opNot
	opOwner  // largest_one, smallest_one
	opMost   // and fewest
	opBestBy // largest_by, smallest_by
	opHaving
	opTop
	opNth
	opBeyond // greater, less
	opFrom   // at_least, at_most
	opBetween
)

// class is a set of the kinds of thing that a form may give.
type class uint8

const (
	things class = 1 << iota
	numbers
	dates
	bounds
	values = numbers | dates
)

func (c class) String() string {
	switch c {
	case things:
		return "entities"
	case numbers:
		return "numbers"
	case dates:
		return "dates"
	case bounds:
		return "a bound"
	case values:
		return "numbers or dates"
	case values | bounds:
		return "a number, a date or a bound such as greater(10)"
	}
	return "entities, numbers or dates"
}

// node is a form that has been resolved against a domain. Equal forms share one
// node, and so one result.
type node struct {
	id      int32
	op      op
	class   class
	rising  bool // looks for high values
	open    bool // holds an `each` that is bound outside it, so its value varies
	general bool // holds no name or number
	done    bool
	misfit  bool // no entity can have the types that it needs

	form   *Form
	symbol *domain.Symbol
	args   [3]*node
	types  []domain.TypeID // that its entities may have, sorted
	scale  float64         // a threshold's unit
	guess  int             // of estimate; 0 until it is made
	value  value
}

// value is a sorted set of entities, or a list of numbers or dates. An
// attribute's value has both: each number beside the entity that has it.
type value struct {
	entities []domain.Entity
	numbers  []float64
}

// nodeKey is a form's head and the ids of its arguments, or its text if it has none.
type nodeKey struct {
	head, text string
	args       [3]int32
}

func (n *node) ranks() bool {
	switch n.op {
	case opSuperlative, opExtreme, opOwner, opMost, opBestBy:
		return true
	}
	return false
}

func (n *node) has(t domain.TypeID) bool { return slices.Contains(n.types, t) }

// addType keeps a list sorted, and allocates nothing for a list of one.
func (x *Executor) addType(types []domain.TypeID, t domain.TypeID) []domain.TypeID {
	if len(types) == 0 {
		return x.types[t : t+1 : t+1]
	}
	if i, found := slices.BinarySearch(types, t); !found {
		return slices.Insert(slices.Clip(types), i, t)
	}
	return types
}
