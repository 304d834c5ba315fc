package funql

import (
	"fmt"
	"math"
	"slices"

	"semparse/internal/questions/domain"
)

// Executor runs forms on one goroutine. It remembers the result of every part
// of every form until Reset, since the readings of a question share most parts.
type Executor struct {
	domain       *domain.Domain
	types        []domain.TypeID // 0, 1, 2, …, of which nodes take slices
	each         []domain.Entity // the member that `each` now stands for
	budget       int             // steps left for the present form
	plans        bool            // the domain is large enough for restrict to pay
	backwardCost int             // the constant, but for tests

	general, particular memory

	scratch []domain.Entity
	bitmap  []uint64
}

// NewExecutor returns an executor over the tables of d.
func NewExecutor(d *domain.Domain) *Executor {
	x := &Executor{domain: d, plans: d.Size() > smallDomain, backwardCost: backwardCost, types: make([]domain.TypeID, len(d.Types))}
	for i := range x.types {
		x.types[i] = domain.TypeID(i)
	}
	return x
}

// Run returns what a form denotes, with or without answer(…) around it. A step
// that no entity's type allows gives nothing; Check reports those.
func (x *Executor) Run(f *Form) (Result, error) {
	n, err := x.compileWhole(f)
	if err != nil {
		return Result{}, err
	}
	limit := baseSteps + stepsPerEntity*x.domain.Size()
	x.budget = limit
	v := x.eval(n)
	if x.budget < 0 {
		x.general.clear() // both hold unfinished parts
		x.particular.clear()
		return Result{}, fmt.Errorf("the form takes more than the limit of %d steps on these tables", limit)
	}
	return Result{x.domain, n.class, v}, nil
}

// The limit on a form's work. A step is one entity or value in a result. Only a
// form that reads a whole table for each member of another comes near it.
const (
	baseSteps      = 100_000_000
	stepsPerEntity = 200
	stepsPerNode   = 16
)

func (x *Executor) eval(n *node) value {
	if n.done || x.budget < 0 {
		return n.value
	}
	var v value
	switch {
	case n.ranks():
		v = x.rank(n).best(1, false)
	case n.op == opTop || n.op == opNth:
		v = x.rank(n.args[1]).best(int(min(n.args[0].form.Number, math.MaxInt32)), n.op == opNth)
	case n.op == opAttribute:
		v = measure(n.symbol, x.set(n.args[0]))
	case n.class == things:
		v.entities = x.evalSet(n)
	default:
		v.numbers = x.evalNumbers(n)
	}
	n.value, n.done = v, !n.open
	x.budget -= stepsPerNode
	if size := len(v.entities) + len(v.numbers); n.op != opAll && (n.op != opFilter || !n.symbol.Signatures[0].Members.All) {
		if x.budget -= size; n.done { // all, and a type's own noun, copy nothing
			x.memoryOf(n.general).size += size
		}
	}
	return v
}

func (x *Executor) set(n *node) []domain.Entity { return x.eval(n).entities }

func (x *Executor) evalSet(n *node) []domain.Entity {
	a, b := n.args[0], n.args[1]
	switch n.op {
	case opAll:
		return x.domain.Every()
	case opEach:
		return x.each
	case opFilter:
		return x.filter(n.symbol, x.set(a))
	case opRelation:
		return x.follow(n.symbol, x.set(a))
	case opSelector, opComparative, opThreshold:
		return x.selectBy(n)
	case opIntersection:
		return x.intersection(a, b)
	case opUnion:
		return x.unite(x.set(a), x.set(b))
	case opExclude:
		set := x.set(a)
		return subtract(set, x.restrict(b, set))
	case opNot:
		return subtract(x.ofTypes(x.domain.Every(), n.types), x.set(a))
	}
	return x.having(n)
}

func (x *Executor) evalNumbers(n *node) []float64 {
	v := x.eval(n.args[0])
	switch {
	case n.op == opUnion:
		return slices.Concat(v.numbers, x.eval(n.args[1]).numbers)
	case n.op == opCount && n.args[0].class == things:
		return []float64{float64(len(v.entities))}
	case n.op == opCount:
		return []float64{float64(len(distinct(v.numbers)))}
	case len(v.numbers) == 0:
		return nil
	case n.op == opSum:
		return []float64{sum(v.numbers)}
	}
	return []float64{sum(v.numbers) / float64(len(v.numbers))}
}

// sum carries the rounding error along (Neumaier's method), so that a million
// prices add up to the cent.
func sum(xs []float64) float64 {
	var total, lost float64
	for _, x := range xs {
		next := total + x
		if math.Abs(total) >= math.Abs(x) {
			lost += (total - next) + x
		} else {
			lost += (x - next) + total
		}
		total = next
	}
	if math.IsNaN(lost) || math.IsInf(lost, 0) {
		return max(-math.MaxFloat64, min(total, math.MaxFloat64))
	}
	return total + lost
}

func distinct(xs []float64) []float64 {
	if len(xs) < 2 {
		return xs
	}
	xs = slices.Clone(xs)
	slices.Sort(xs)
	return slices.Compact(xs)
}

func (x *Executor) ofTypes(set []domain.Entity, types []domain.TypeID) (kept []domain.Entity) {
	for _, t := range types {
		kept = x.unite(kept, x.domain.Types[t].Within(set))
	}
	return kept
}

func (x *Executor) filter(s *domain.Symbol, set []domain.Entity) (kept []domain.Entity) {
	for i := range s.Signatures {
		signature := &s.Signatures[i]
		own := x.domain.Types[signature.Arg].Within(set)
		if !signature.Members.All {
			own = intersect(own, signature.Members.Set)
		}
		kept = x.unite(kept, own)
	}
	return kept
}

// follow returns all that a relation links the members of a set to.
func (x *Executor) follow(s *domain.Symbol, set []domain.Entity) []domain.Entity {
	var first []domain.Entity
	more := x.scratch[:0]
	for i := range s.Signatures {
		links := s.Signatures[i].Links
		for _, e := range links.From.Within(set) {
			if len(first) == 0 {
				first = links.Of(e)
			} else {
				more = append(more, links.Of(e)...)
			}
		}
	}
	if len(more) == 0 {
		return first
	}
	return x.toSet(append(more, first...))
}

// measure returns the members of a set that have a value, with their values.
func measure(s *domain.Symbol, set []domain.Entity) value {
	v := value{numbers: make([]float64, 0, len(set))}
	whole := true // so far every member has a value, and the set itself will do
	for i := range s.Signatures {
		column := s.Signatures[i].Column
		for _, e := range column.Type.Within(set) {
			x := column.Of(e)
			if math.IsNaN(x) {
				continue
			}
			if n := len(v.numbers); whole && set[n] != e {
				v.entities, whole = append(make([]domain.Entity, 0, len(set)), set[:n]...), false
			}
			if v.numbers = append(v.numbers, x); !whole {
				v.entities = append(v.entities, e)
			}
		}
	}
	if whole {
		v.entities = set[:len(v.numbers)]
	}
	return v
}
