package domain

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// Members are the entities of one type that a noun or adjective keeps.
type Members struct {
	All bool // the type's own noun, which needs no list
	Set []Entity
}

// Adjacency is one direction of a relation between two types.
type Adjacency struct {
	From, To *Type
	Reverse  *Adjacency

	starts  []uint32 // where the targets of each entity of From start, and the end
	targets []Entity
}

// Of returns the sorted targets of an entity of type From.
func (a *Adjacency) Of(e Entity) []Entity {
	i := e - a.From.First
	return a.targets[a.starts[i]:a.starts[i+1]:a.starts[i+1]]
}

// Len is the number of links.
func (a *Adjacency) Len() int { return len(a.targets) }

// fill lays out the links from[i] -> to[i], which count entities within their types.
func (a *Adjacency) fill(from, to []int32) {
	starts := make([]uint32, a.From.Size+2)
	for _, e := range from {
		starts[e+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	targets := make([]Entity, len(from))
	for i, e := range from {
		targets[starts[e+1]] = a.To.First + to[i]
		starts[e+1]++
	}
	// Repeated rows repeat links.
	var kept uint32
	for i := range a.From.Size {
		own := targets[starts[i]:starts[i+1]]
		if len(own) > 1 {
			slices.Sort(own)
			own = slices.Compact(own)
		}
		starts[i] = kept
		kept += uint32(copy(targets[kept:], own))
	}
	starts[a.From.Size] = kept
	a.starts, a.targets = starts[:a.From.Size+1], targets[:kept]
}

func (a *Adjacency) toOne() bool {
	for i := 1; i < len(a.starts); i++ {
		if a.starts[i]-a.starts[i-1] > 1 {
			return false
		}
	}
	return true
}

// Column holds an attribute's value for each entity of one type.
type Column struct {
	Type   *Type
	values []float64 // NaN where there is none

	scans  atomic.Int32
	sort   sync.Once
	sorted []ranked
}

type ranked struct {
	value  float64
	entity Entity
}

// Of returns the value of an entity of the column's type, or NaN.
func (c *Column) Of(e Entity) float64 { return c.values[e-c.Type.First] }

// scansPerSort is about how many scans cost as much as one sort. A column is
// sorted after so many, so that neither one question nor a million pay much
// more than they must.
const scansPerSort = 32

// AppendBetween appends the entities with a value from low to high, in any order.
func (c *Column) AppendBetween(found []Entity, low, high float64) []Entity {
	if c.scans.Load() < scansPerSort {
		c.scans.Add(1)
		for i, v := range c.values {
			if v >= low && v <= high {
				found = append(found, c.Type.First+Entity(i))
			}
		}
		return found
	}
	c.sort.Do(func() {
		c.sorted = make([]ranked, 0, len(c.values))
		for i, v := range c.values {
			if !math.IsNaN(v) {
				c.sorted = append(c.sorted, ranked{v, c.Type.First + Entity(i)})
			}
		}
		slices.SortFunc(c.sorted, func(a, b ranked) int { return cmp.Compare(a.value, b.value) })
	})
	i, _ := slices.BinarySearchFunc(c.sorted, low, func(r ranked, v float64) int { return cmp.Compare(r.value, v) })
	for ; i < len(c.sorted) && c.sorted[i].value <= high; i++ {
		found = append(found, c.sorted[i].entity)
	}
	return found
}

// span returns the least and the greatest value, or zeros if there is none.
func (c *Column) span() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, v := range c.values {
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
	}
	if low > high {
		return 0, 0
	}
	return low, high
}
