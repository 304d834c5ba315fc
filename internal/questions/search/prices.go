package search

import "math/bits"

func (p *problem) crudePrices() {
	for i := range p.nodes {
		p.nodes[i].potential = 0
	}
	p.settle(P[5])
}

func (p *problem) cost(tokens uint64) (sum value) {
	for ; tokens != 0; tokens &= tokens - 1 {
		sum += p.price[bits.TrailingZeros64(tokens)]
	}
	return sum
}

func (p *problem) appraise(first, end int32) (sum value) {
	for i := first; i < end; i++ {
		s := &p.slots[i]
		worth := impossible
		if s.optional {
			worth = 0
		}
		for _, o := range p.options[s.first:s.end] {
			worth = max(worth, o.gain+p.nodes[o.node].potential)
		}
		s.worth, s.sorted = worth, false
		sum = max(sum+worth, impossible)
	}
	return sum
}

func (p *problem) settle(passes int) {
	clear(p.price[:bits.Len64(p.tokens)])
	for i := range p.nodes {
		n := &p.nodes[i]
		n.surplus = n.gain + p.appraise(n.first, n.end)
		if n.surplus < impossible/2 {
			n.potential = impossible
		} else if n.tokens == lowest(n.tokens) {
			t := bits.TrailingZeros64(n.tokens)
			p.price[t] = max(p.price[t], n.surplus-n.potential)
		}
	}
	for i := range p.nodes {
		if n := &p.nodes[i]; n.tokens != lowest(n.tokens) && n.surplus > impossible/2 {
			p.price[bits.TrailingZeros64(n.tokens)] += max(0, n.surplus-n.potential-p.cost(n.tokens))
		}
	}
	for i := range p.nodes {
		n := &p.nodes[i]
		n.potential = n.surplus - p.cost(n.tokens)
	}
	for range passes {
		for i := len(p.nodes) - 1; i >= 0; i-- {
			n := &p.nodes[i]
			n.potential = n.gain + p.appraise(n.first, n.end) - p.cost(n.tokens)
		}
	}
	p.appraise(rootSlot, rootSlot+1)
}

// sort gives the options of a slot their losses, least first.
func (p *problem) sort(s *slot) {
	options := p.options[s.first:s.end]
	for i, o := range options {
		o.loss = s.worth - o.gain - p.nodes[o.node].potential
		for ; i > 0 && options[i-1].loss > o.loss; i-- {
			options[i] = options[i-1]
		}
		options[i] = o
	}
	s.sorted = true
}
