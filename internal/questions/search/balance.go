package search

import (
	"math"
	"math/bits"
)

type balancer struct {
	weight []float64 // by option
	nodes  []flowNode
	total  []float64 // by slot
}

type flowNode struct {
	weight, potential, mass, inflow float64
}

func (b *balancer) balance(p *problem) {
	b.weight = resize(b.weight, len(p.options))
	b.nodes = resize(b.nodes, len(p.nodes))
	b.total = resize(b.total, len(p.slots))
	scale := 0.0
	for _, pr := range p.price[:bits.Len64(p.tokens)] {
		scale += float64(pr)
	}
	scale = max(scale/float64(bits.OnesCount64(p.tokens)), unit/1000)
	tau := scale / float64(P[4])
	// Work relative to the present prices.
	for i := range p.slots {
		s := &p.slots[i]
		for k := s.first; k < s.end; k++ {
			o := &p.options[k]
			b.weight[k] = math.Exp(float64(o.gain+p.nodes[o.node].potential-s.worth) / tau)
		}
	}
	closeW := make([]float64, len(p.slots))
	for i, s := range p.slots {
		if s.optional {
			closeW[i] = math.Exp(-float64(s.worth) / tau)
		}
	}
	var free, sum [64]float64
	for t := range bits.Len64(p.tokens) {
		free[t] = math.Exp(-float64(p.price[t]) / tau)
	}
	for i := range b.nodes {
		b.nodes[i] = flowNode{weight: 1, potential: 1}
		if p.nodes[i].potential < impossible/2 {
			b.nodes[i].weight = 0
		}
	}
	var tp [64]float64
	for t := range tp {
		tp[t] = 1
	}
	for round := range P[2] {
		if round > 0 {
			tau /= 2
			for k := range b.weight {
				b.weight[k] *= b.weight[k]
				if b.weight[k] < 1e-100 {
					b.weight[k] = 0
				}
			}
			for k := range closeW {
				closeW[k] *= closeW[k]
			}
			for t := range free {
				free[t] *= free[t]
				tp[t] *= tp[t]
			}
			for i := range b.nodes {
				b.nodes[i].potential *= b.nodes[i].potential
			}
		}
		for range P[3] {
			for i := range p.slots {
				s := &p.slots[i]
				z := closeW[i] + 1e-100
				for k := s.first; k < s.end; k++ {
					z += b.weight[k] * b.nodes[p.options[k].node].potential
				}
				b.total[i] = z
			}
			clear(sum[:])
			for i := range p.nodes {
				n, f := &p.nodes[i], &b.nodes[i]
				f.mass, f.inflow = f.weight/f.potential, 1e-100
				for _, z := range b.total[n.first:n.end] {
					f.mass *= z
				}
				for r := n.tokens; r != 0; r &= r - 1 {
					f.mass *= tp[bits.TrailingZeros64(r)]
				}
				for r := n.tokens; r != 0; r &= r - 1 {
					sum[bits.TrailingZeros64(r)] += f.mass
				}
			}
			for t := range bits.Len64(p.tokens) {
				sum[t] = 1 / (sum[t] + free[t]*tp[t] + 1e-100)
				tp[t] *= sum[t]
			}
			spread := func(first, end int32, mass float64) {
				for i := first; i < end; i++ {
					s := &p.slots[i]
					m := mass / b.total[i]
					for k := s.first; k < s.end; k++ {
						b.nodes[p.options[k].node].inflow += m * b.weight[k]
					}
				}
			}
			spread(0, 1, 1)
			for i := range p.nodes {
				n, f := &p.nodes[i], &b.nodes[i]
				for r := n.tokens; r != 0; r &= r - 1 {
					f.mass *= sum[bits.TrailingZeros64(r)]
				}
				spread(n.first, n.end, f.mass)
			}
			for i := range b.nodes {
				f := &b.nodes[i]
				ratio := (f.mass + 1e-60) / (f.inflow*f.potential + 1e-60)
				if !(ratio < 1e4) {
					ratio = 1e4
				}
				ratio = math.Sqrt(max(ratio, 1e-4))
				if P[6] == 1 {
					ratio = math.Sqrt(ratio)
				}
				f.potential = min(max(f.potential*ratio, 1e-100), 1e100)
			}
		}
	}
	for i := range p.nodes {
		if n := &p.nodes[i]; n.potential > impossible/2 {
			n.potential += value(tau * math.Log(b.nodes[i].potential))
		}
	}
	p.settle(P[7])
}
