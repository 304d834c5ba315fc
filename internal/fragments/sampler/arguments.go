package sampler

import (
	"math/bits"
	"slices"

	"semparse/internal/fragments/pyp"
)

// With pruning, a node as an argument is a sum over the classes above it, their roles that have its label, and its
// own candidates. θ is γ, which all roles share, plus a count, and over nine in ten of those counts are 0.
// Which are not depends on the candidates alone, so they are found for many nodes at once, ahead of the chart.

// argumentScratch is the work in hand for one tree.
type argumentScratch struct {
	routes   []hostSlot
	probes   []probe
	queries  []pyp.Query // one for each probe
	meetings []meeting
	// The candidates of the node in hand, as lists by their bits in a filter. They count from 1, and end at 0.
	withBit [pyp.FilterBits]int32
	sameBit []int32
}

// A meeting is a role above a node with those bits of one half of its filter that the node's candidates have too.
type meeting struct {
	bits         uint64
	half         int32
	column, role int32
}

// A hostSlot is a slot of the class in a column above a node. It may have the node's label.
type hostSlot struct {
	column, uses, slot int32
}

// A probe asks how many customers a role has of one of a node's candidates.
type probe struct {
	column, role, candidate int32
}

// findRoutes starts v's asArgument with the weights of the spare routes, and lists the others.
func (c *chart) findRoutes(v int32, above []column) {
	here, label := c.cell(v), c.text.Nodes[v].Label
	row, n, share := c.row(len(above)), len(c.routes), c.s.Base.Label(label)
	here.asArgument, here.firstRoute = row, n
	routes := slices.Grow(c.routes, len(above))[:n+len(above)]
	for j := range above {
		host := &above[j]
		row[j] = host.spare * share
		first, found := host.slots.Find(label)
		routes[n] = hostSlot{int32(j), host.uses, first}
		n += found
	}
	c.routes, here.endRoute = routes[:n], n
}

// findRoles loads the roles of every host.
func (c *chart) findRoles() {
	r := &c.labelled
	for _, h := range c.routes {
		c.soon.Add(&r.lists[h.slot].epoch)
	}
	c.soon.Fetch()
	for _, h := range c.routes {
		if list := &r.lists[h.slot]; list.epoch != r.epoch {
			r.want(h.slot, h.uses)
		} else if list.first < list.end && int(list.end) <= len(r.roles) {
			c.soon.Add(&r.roles[list.first].role)
		}
	}
	r.load(c.s, &c.soon)
}

// countCustomers answers the probes of some nodes before end, and returns the first of those nodes. It stops at
// about as many probes as the processor's cache holds.
func (c *chart) countCustomers(end int32) (first int32) {
	const enough = 1024
	c.probes, c.queries = c.probes[:0], c.queries[:0]
	for first = end; first > c.root && len(c.probes) < enough; {
		first--
		c.listProbes(first)
	}
	c.s.Arguments.Answer(c.queries)
	return first
}

// listProbes adds γ's weight in each role to asArgument. It lists the pairs of a role and a candidate in which each
// passes the other's filter.
func (c *chart) listProbes(v int32) {
	here := c.cell(v)
	if here.firstRoute == here.endRoute {
		return
	}
	here.firstProbe = len(c.probes)
	c.meetRoles(here, c.text.Nodes[v].Label, c.listByBit(here.candidates))
	c.pair(here.candidates)
	c.sift(here)
	here.endProbe = len(c.probes)
}

func (c *chart) listByBit(candidates []int32) (all pyp.Filter) {
	same := slices.Grow(c.sameBit[:0], len(candidates))[:len(candidates)]
	for i, class := range candidates {
		first := &c.withBit[class&(pyp.FilterBits-1)]
		same[i], *first = *first*int32(all.Bit(class)), int32(i+1)
		all.Add(class)
	}
	c.sameBit = same
	return all
}

func (c *chart) meetRoles(here *cell, label int32, all pyp.Filter) {
	meetings, n := c.meetings[:cap(c.meetings)], 0
	roles, lists, alpha, sums := c.labelled.roles, c.labelled.lists, c.s.AlphaArg, here.asArgument
	for _, route := range c.routes[here.firstRoute:here.endRoute] {
		list, sum := &lists[route.slot], 0.0
		if most := n + 2*int(list.end-list.first); most > len(meetings) {
			meetings = append(meetings, make([]meeting, most)...)
		}
		for r := list.first; r < list.end; r++ {
			role := &roles[r]
			if role.label != label {
				continue
			}
			sum += role.perCustomer
			low, high := all[0]&role.classes.Values[0], all[1]&role.classes.Values[1]
			if meetings[n] = (meeting{low, 0, route.column, r}); low != 0 {
				n++
			}
			if meetings[n] = (meeting{high, 64, route.column, r}); high != 0 {
				n++
			}
		}
		sums[route.column] += alpha * sum
	}
	c.meetings = meetings[:n]
}

func (c *chart) pair(candidates []int32) {
	probes, meetings, same := c.probes, c.meetings, c.sameBit
	for k := 0; k < len(meetings); {
		m := &meetings[k]
		i := c.withBit[(int(m.half)+bits.TrailingZeros64(m.bits))&(pyp.FilterBits-1)]
		for {
			probes = append(probes, probe{m.column, m.role, i - 1})
			if i = same[i-1]; i == 0 {
				break
			}
		}
		rest := m.bits & (m.bits - 1)
		m.bits = rest
		k += int(1 - (rest|-rest)>>63)
	}
	c.probes = probes
}

func (c *chart) sift(here *cell) {
	probes, n := c.probes[here.firstProbe:], 0
	roles, classes, candidates := c.labelled.roles, c.s.ClassList, here.candidates
	for i := range probes {
		p := probes[i]
		probes[n] = p
		n += classes[candidates[p.candidate]].Places.Bit(roles[p.role].role)
	}
	c.probes, c.queries = c.probes[:here.firstProbe+n], slices.Grow(c.queries, n)[:here.firstProbe+n]
	queries := c.queries[here.firstProbe:]
	for i := range queries {
		queries[i].Ask(&roles[probes[i].role].classes, candidates[probes[i].candidate])
	}
}

// sumOverRoles finishes asArgument, once the node has its subtree.
func (c *chart) sumOverRoles(here *cell) {
	sums, subtree, roles, anyClass := here.asArgument, here.subtree, c.labelled.roles, here.anyClass
	for j := range sums {
		sums[j] *= anyClass
	}
	probes := c.probes[here.firstProbe:here.endProbe]
	queries := c.queries[here.firstProbe:][:len(probes)]
	for i := range probes {
		p := &probes[i]
		sums[p.column] += roles[p.role].perCustomer * float64(queries[i].Customers) * subtree[p.candidate]
	}
}
