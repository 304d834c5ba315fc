package sampler

import (
	"math/bits"
	"slices"

	"semparse/internal/fragments/pyp"
)

// With pruning, a node as an argument is a sum over the classes above it, their roles that have its label, and its
// own candidates. θ is γ, which all roles share, plus a count. Over nine in ten of those counts are 0, and a role's
// filter rules most of them out without a look-up.

// A host is a column above a node whose class may have the node's label.
type host struct {
	column int32
	slots  slotList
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

// sumOverRoles finishes asArgument, once the node has its subtree.
func (c *chart) sumOverRoles(here *cell, label int32) {
	sums := here.asArgument
	for j := range sums {
		sums[j] *= here.anyClass
	}
	c.byBit.fill(here.candidates)
	fromPrior := c.s.AlphaArg * here.anyClass
	for _, h := range c.hosts[here.firstHost:here.endHost] {
		list := c.labelled.load(c.s, h.slots)
		for r := list.first; r < list.end; r++ {
			if role := &c.labelled.roles[r]; role.label == label {
				sums[h.column] += role.perCustomer * (fromPrior + c.sumOverCustomers(here, role))
			}
		}
	}
}

// sumOverCustomers sums a node's subtree over its candidates, each as many times as it has filled a role.
func (c *chart) sumOverCustomers(here *cell, role *labelledRole) float64 {
	theta, total := &c.s.Arguments, 0.0
	for half, own := range c.byBit.all {
		for shared := own & role.classes.Values[half]; shared != 0; shared &= shared - 1 {
			for i := c.byBit.first[64*half+bits.TrailingZeros64(shared)]; i != 0; i = c.byBit.next[i-1] {
				if class := here.candidates[i-1]; c.s.ClassList[class].Places.MayHave(role.role) {
					total += float64(theta.Dishes[theta.Look(&role.classes, class)].Customers) * here.subtree[i-1]
				}
			}
		}
	}
	return total
}

// candidatesByBit puts a node's candidates in lists, one for each bit of a filter. Candidates count from 1, and a list
// ends at 0. The lists of bits outside the filter are stale.
type candidatesByBit struct {
	all   pyp.Filter
	first [pyp.FilterBits]int32
	next  []int32
}

func (b *candidatesByBit) fill(candidates []int32) {
	b.all, b.next = pyp.Filter{}, slices.Grow(b.next[:0], len(candidates))[:len(candidates)]
	for i, class := range candidates {
		first := &b.first[class&(pyp.FilterBits-1)]
		b.next[i], *first = *first*int32(b.all.Bit(class)), int32(i+1)
		b.all.Add(class)
	}
}
