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
	routes []hostSlot
	probes []probe
	// The candidates of the node in hand, as lists by their bits in a filter. They count from 1, and end at 0.
	withBit [pyp.FilterBits]int32
	sameBit []int32
}

// A hostSlot is a slot of the class in a column above a node. It may have the node's label.
type hostSlot struct {
	column, uses, slot int32
}

// A probe asks how many customers a role has of one of a node's candidates.
type probe struct {
	column, candidate int32
	role, class       int32
	dish              int32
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
	c.probes = c.probes[:0]
	for first = end; first > c.root && len(c.probes) < enough; {
		first--
		c.listProbes(first)
	}
	theta, roles, probes := &c.s.Arguments, c.labelled.roles, c.probes
	for i := range probes {
		theta.TouchMenu(&c.soon, &roles[probes[i].role].classes, probes[i].class)
	}
	c.soon.Fetch()
	for i := range probes {
		probes[i].dish = theta.Look(&roles[probes[i].role].classes, probes[i].class)
		c.soon.Add(&theta.Dishes[probes[i].dish].Customers)
	}
	c.soon.Fetch()
	return first
}

// listProbes adds γ's weight in each role to asArgument. It lists the pairs of a role and a candidate in which each
// passes the other's filter.
func (c *chart) listProbes(v int32) {
	s, here, label := c.s, c.cell(v), c.text.Nodes[v].Label
	if here.firstRoute == here.endRoute {
		return
	}
	var all pyp.Filter
	c.sameBit = c.sameBit[:0]
	for i, class := range here.candidates {
		first := &c.withBit[class&(pyp.FilterBits-1)]
		c.sameBit, *first = append(c.sameBit, *first*int32(all.Bit(class))), int32(i+1)
		all.Add(class)
	}
	probes, roles := c.probes, c.labelled.roles
	for _, route := range c.routes[here.firstRoute:here.endRoute] {
		list := c.labelled.lists[route.slot]
		for r := list.first; r < list.end; r++ {
			role := &roles[r]
			if role.label != label {
				continue
			}
			here.asArgument[route.column] += s.AlphaArg * role.perCustomer
			for half := range all {
				for both := all[half] & role.classes.Values[half]; both != 0; both &= both - 1 {
					for i := c.withBit[64*half+bits.TrailingZeros64(both)]; i != 0; i = c.sameBit[i-1] {
						n, class := len(probes), here.candidates[i-1]
						probes = append(probes, probe{})
						p := &probes[n]
						p.column, p.candidate, p.role, p.class = route.column, i-1, r, class
						probes = probes[:n+s.ClassList[class].Places.Bit(role.role)]
					}
				}
			}
		}
	}
	here.firstProbe, here.endProbe, c.probes = len(c.probes), len(probes), probes
}

// sumOverRoles finishes asArgument, once the node has its subtree.
func (c *chart) sumOverRoles(here *cell) {
	sums := here.asArgument
	for j := range sums {
		sums[j] *= here.anyClass
	}
	probes := c.probes[here.firstProbe:here.endProbe]
	for i := range probes {
		p := &probes[i]
		sums[p.column] += c.labelled.roles[p.role].perCustomer * float64(c.s.Arguments.Dishes[p.dish].Customers) * here.subtree[p.candidate]
	}
}
