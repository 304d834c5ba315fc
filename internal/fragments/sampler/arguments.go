package sampler

import (
	"math/bits"
	"slices"

	"semparse/internal/fragments/pyp"
)

// With pruning, a node as an argument is a sum over the classes above it, their roles that have its label, and its
// own candidates. θ is γ, which all roles share, plus a count, and over nine in ten of those counts are 0.
// Which are not depends on the candidates alone, so they are found for many nodes at once, ahead of the chart.
// This is the part of a sweep that grows with the text, so its loops avoid branches that cannot be predicted.

// argumentScratch is the work in hand for one tree.
type argumentScratch struct {
	hosts []host

	// The probes of a group of nodes, with a query for each.
	probes  []probe
	queries []pyp.Query

	// For the node in hand. Its candidates are in lists by their bits in a filter; they count from 1, and end at 0.
	withBit  [pyp.FilterBits]int32
	sameBit  []int32
	overlaps []overlap
}

// A host is a column above a node whose class may have the node's label.
type host struct {
	column int32
	slots  slotList
}

// An overlap is the bits that a host's role and a node's candidates share, in one half of their filters.
type overlap struct {
	bits         uint64
	firstBit     int32
	column, role int32
}

// A probe asks how many customers one of the labelledRoles has of one of a node's candidates.
type probe struct {
	column, role, candidate int32
}

// findHosts starts v's asArgument with the weights of the spare routes, and lists the columns that have others.
func (c *chart) findHosts(v int32, above []column) {
	here, label := c.cell(v), c.text.Nodes[v].Label
	row, n, share := c.row(len(above)), len(c.hosts), c.s.Base.Label(label)
	here.asArgument, here.firstHost = row, n
	hosts := slices.Grow(c.hosts, len(above))[:n+len(above)]
	for j := range above {
		column := &above[j]
		row[j] = column.spare * share
		first, found := column.slots.Find(label)
		hosts[n] = host{int32(j), slotList{first, column.uses}}
		n += found
	}
	c.hosts, here.endHost = hosts[:n], n
}

// findRoles loads the roles of every host.
func (c *chart) findRoles() {
	r := &c.labelled
	for _, h := range c.hosts {
		c.soon.Add(&r.lists[h.slots.first].epoch)
	}
	c.soon.Fetch()
	for _, h := range c.hosts {
		if list := r.want(h.slots); list.first < list.end {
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
		if here := c.cell(first); here.firstHost < here.endHost {
			here.firstProbe = len(c.probes)
			c.findOverlaps(here, c.text.Nodes[first].Label)
			c.listProbes()
			c.siftProbes(here)
			here.endProbe = len(c.probes)
		}
	}
	c.s.Arguments.Answer(c.queries)
	return first
}

// findOverlaps compares a node's candidates with its hosts' roles, and adds γ's weight in each role to asArgument.
func (c *chart) findOverlaps(here *cell, label int32) {
	all := c.listByBit(here.candidates)
	overlaps, n := c.overlaps[:cap(c.overlaps)], 0
	roles, lists, alpha, sums := c.labelled.roles, c.labelled.lists, c.s.AlphaArg, here.asArgument
	for _, h := range c.hosts[here.firstHost:here.endHost] {
		list, sum := &lists[h.slots.first], 0.0
		if most := n + len(all)*int(list.end-list.first); most > len(overlaps) {
			overlaps = append(overlaps, make([]overlap, most)...)
		}
		for r := list.first; r < list.end; r++ {
			role := &roles[r]
			if role.label != label {
				continue
			}
			sum += role.perCustomer
			low, high := all[0]&role.classes.Values[0], all[1]&role.classes.Values[1]
			if overlaps[n] = (overlap{low, 0, h.column, r}); low != 0 {
				n++
			}
			if overlaps[n] = (overlap{high, 64, h.column, r}); high != 0 {
				n++
			}
		}
		sums[h.column] += alpha * sum
	}
	c.overlaps = overlaps[:n]
}

// listByBit fills withBit and sameBit, and returns the candidates' filter. Bits outside it keep stale lists.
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

// listProbes makes a probe of each candidate in each overlap.
func (c *chart) listProbes() {
	probes, overlaps, same := c.probes, c.overlaps, c.sameBit
	for k := 0; k < len(overlaps); {
		o := &overlaps[k]
		bit := int(o.firstBit) + bits.TrailingZeros64(o.bits)
		for i := c.withBit[bit&(pyp.FilterBits-1)]; i != 0; i = same[i-1] {
			probes = append(probes, probe{o.column, o.role, i - 1})
		}
		rest := o.bits & (o.bits - 1)
		o.bits = rest
		k += int(1 - (rest|-rest)>>63) // moves on if no bits are left
	}
	c.probes = probes
}

// siftProbes keeps those of a node's probes whose role passes the candidate's filter too, and gives them queries.
func (c *chart) siftProbes(here *cell) {
	probes, n := c.probes[here.firstProbe:], 0
	roles, classes, candidates := c.labelled.roles, c.s.ClassList, here.candidates
	for _, p := range probes {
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
	probes, queries := c.probes[here.firstProbe:here.endProbe], c.queries[here.firstProbe:here.endProbe]
	for i := range probes {
		p := &probes[i]
		sums[p.column] += roles[p.role].perCustomer * float64(queries[i].Customers) * subtree[p.candidate]
	}
}
