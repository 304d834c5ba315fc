package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// The bound is a feasible point of the dual of the linear relaxation. Each token
// has a price, each slot a worth and each node a potential, such that
//
//	price ≥ 0
//	potential = the node's gain + the worth of its slots − the price of its tokens
//	worth ≥ gain of an option + potential of its node, and ≥ 0 if the slot is optional.
//
// A partial tree then cannot end above what it has earned, plus the worth of its
// open slots, plus the price of its free tokens. Taking an option lowers that sum
// by the slack in the third line: the option's loss.

// bound returns a value that no tree exceeds.
func (p *problem) bound() value { return p.slots[rootSlot].worth + p.cost(p.tokens) }

func (p *problem) loss(s *slot, o *option) value { return s.worth - o.gain - p.nodes[o.node].potential }

func (p *problem) cost(tokens uint64) (sum value) {
	for ; tokens != 0; tokens &= tokens - 1 {
		sum += p.price[firstToken(tokens)]
	}
	return sum
}

// typicalPrice gives the scale of the graph's scores. It is positive.
func (p *problem) typicalPrice() value {
	const least = finestUnit / 1024
	return least + p.cost(p.tokens)/value(max(bits.OnesCount64(p.tokens), 1))
}

// alive reports whether the node is not known to lack a subtree.
func (n *node) alive() bool { return n.potential > impossible/2 }

// settle makes a feasible point out of any potentials: it takes the least worths
// and prices that they allow, and then lowers them to equality.
func (p *problem) settle() {
	clear(p.price[:bits.Len64(p.tokens)])
	for i := range p.nodes {
		n := &p.nodes[i]
		n.surplus = n.gain + p.appraise(n.span)
		if n.surplus < impossible/2 || !n.alive() {
			n.potential, n.surplus = impossible, impossible
		} else if n.tokens&(n.tokens-1) == 0 {
			price := &p.price[firstToken(n.tokens)]
			*price = max(*price, n.surplus-n.potential)
		}
	}
	// A span of several tokens is often paid for by the prices so far.
	for i := range p.nodes {
		if n := &p.nodes[i]; n.tokens&(n.tokens-1) != 0 {
			p.price[firstToken(n.tokens)] += max(0, n.surplus-n.potential-p.cost(n.tokens))
		}
	}
	for i := range p.nodes {
		n := &p.nodes[i]
		n.potential = n.surplus - p.cost(n.tokens)
	}
	p.appraise(span{rootSlot, rootSlot + 1})
}

// appraise sets the worth of some slots, and returns the sum.
func (p *problem) appraise(slots span) (sum value) {
	for i := slots.first; i < slots.end; i++ {
		s := &p.slots[i]
		worth := impossible
		if s.optional {
			worth = 0
		}
		for _, o := range p.options[s.first:s.end] {
			worth = max(worth, o.gain+p.nodes[o.node].potential)
		}
		s.worth = worth
		sum = max(sum+worth, impossible)
	}
	return sum
}

// dropDeadEnds rules out the nodes whose arguments could never end in leaves,
// even if tokens were free. Prices alone do not see that.
func (p *problem) dropDeadEnds() {
	ends := func(o option) bool { return p.nodes[o.node].ends }
	stuck := func(s slot) bool { return !s.optional && !slices.ContainsFunc(p.options[s.first:s.end], ends) }
	for changed := true; changed; {
		changed = false
		for i := len(p.nodes) - 1; i >= 0; i-- {
			if n := &p.nodes[i]; !n.ends && !slices.ContainsFunc(p.slots[n.first:n.end], stuck) {
				n.ends, changed = true, true
			}
		}
	}
	dropped := false
	for i := range p.nodes {
		if n := &p.nodes[i]; n.alive() && !n.ends {
			n.potential, dropped = impossible, true
		}
	}
	if dropped {
		p.settle()
	}
}

// sort gives the options of a slot their losses, and puts those that lose at
// most limit in order, least first. The least of the others follows them. It
// returns the steps that this was worth. Equal losses go in the order that wins
// ties, so that the first tree found among equals is the one to keep.
func (p *problem) sort(s *slot, limit value) (steps int) {
	const few = 32
	options := p.options[s.first:s.end]
	near := 0
	for i := range options {
		options[i].loss = p.loss(s, &options[i])
		if options[i].loss <= limit {
			options[i], options[near] = options[near], options[i]
			near++
		}
	}
	if far := options[near:]; len(far) > 1 {
		least := 0
		for i := range far {
			if far[i].loss < far[least].loss {
				least = i
			}
		}
		far[0], far[least] = far[least], far[0]
	}
	if near > few {
		slices.SortFunc(options[:near], func(a, b option) int { return cmp.Or(cmp.Compare(a.loss, b.loss), int(a.choice-b.choice)) })
		return len(options)/8 + near
	}
	for i := 1; i < near; i++ {
		o, k := options[i], i
		for ; k > 0 && (options[k-1].loss > o.loss || options[k-1].loss == o.loss && options[k-1].choice > o.choice); k-- {
			options[k] = options[k-1]
		}
		options[k] = o
	}
	return len(options) / 8
}
