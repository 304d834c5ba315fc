package search

import (
	"math"
	"math/bits"

	"semparse/internal/questions/paper/graph"
)

// tiny keeps divisors from zero, and products from the slow subnormal range.
const tiny = 1e-60

// A balancer improves prices by scaling, as Sinkhorn's algorithm does for an
// assignment problem.
//
// It softens each choice (a token's of a node, a slot's of an option) to a
// distribution with weights exp(−loss/temperature). A node then has a supply,
// the chance that its token picks it, and a demand, the chance that some slot
// does. The potentials at which the two are equal minimise the softened bound,
// which nears that of the linear relaxation as the temperature falls.
//
// Any potentials give a valid bound, so rounding here can cost only time.
type balancer struct {
	options []softOption
	slots   []softSlot
	nodes   []softNode
	tokens  [graph.MaxTokens]softToken
}

type softOption struct {
	weight     float64
	slot, node int32
}

type softSlot struct {
	empty float64 // the weight of taking no argument
	total float64 // of all its weights
	share float64 // its owner's supply, per unit of weight
	owner int32
}

type softNode struct {
	factor         float64 // exp(change of potential / temperature)
	supply, demand float64
	before         value // its potential
}

type softToken struct {
	unused float64 // the weight of going unused
	factor float64 // exp(−change of price / temperature)
	total  float64
}

// balance makes so many sweeps at each of so many temperatures, and sets the
// prices of p from the result if that lowers the bound.
func (b *balancer) balance(p *problem, temperatures, sweeps int) {
	temperature := float64(p.typicalPrice()) / 8
	b.soften(p, temperature)
	for round := range temperatures {
		if round > 0 {
			b.halveTemperature(p)
			temperature /= 2
		}
		for range sweeps {
			b.supply(p)
			b.meetDemand()
		}
	}
	const widest = 1 << (scoreBits + 4)
	before := p.bound()
	for i := range p.nodes {
		n := &p.nodes[i]
		b.nodes[i].before = n.potential
		if n.alive() {
			n.potential = min(max(n.potential+value(temperature*math.Log(b.nodes[i].factor)), -widest), widest)
		}
	}
	// Softening blurs prices that were exact, and then ties cannot be pruned.
	if p.settle(); p.bound() >= before {
		for i := range p.nodes {
			p.nodes[i].potential = b.nodes[i].before
		}
		p.settle()
	}
}

// soften turns the losses under the present prices into weights.
func (b *balancer) soften(p *problem, temperature float64) {
	perLoss := -math.Log2E / temperature
	weight := func(loss value) float64 { return roughExp2(float64(loss) * perLoss) }
	b.options, b.slots = b.options[:0], resize(b.slots, len(p.slots))
	for i := range p.slots {
		s := &p.slots[i]
		b.slots[i] = softSlot{empty: tiny}
		if s.optional {
			b.slots[i].empty += weight(s.worth)
		}
		for k := s.first; k < s.end; k++ {
			if w := weight(p.loss(s, &p.options[k])); w > 0 {
				b.options = append(b.options, softOption{w, int32(i), p.options[k].node})
			}
		}
	}
	b.nodes = resize(b.nodes, len(p.nodes))
	for i := range p.nodes {
		b.nodes[i] = softNode{factor: 1}
		for k := p.nodes[i].first; k < p.nodes[i].end; k++ {
			b.slots[k].owner = int32(i)
		}
	}
	for t := range bits.Len64(p.tokens) {
		b.tokens[t] = softToken{unused: weight(p.price[t]), factor: 1}
	}
}

// halveTemperature squares every weight.
func (b *balancer) halveTemperature(p *problem) {
	kept := 0
	for _, o := range b.options {
		o.weight *= o.weight
		if o.weight > tiny {
			b.options[kept] = o
			kept++
		}
	}
	b.options = b.options[:kept]
	for i := range b.slots {
		b.slots[i].empty = b.slots[i].empty*b.slots[i].empty + tiny
	}
	for i := range b.nodes {
		b.nodes[i].factor = clamp(b.nodes[i].factor*b.nodes[i].factor, tiny)
	}
	for t := range bits.Len64(p.tokens) {
		token := &b.tokens[t]
		token.unused *= token.unused
		token.factor = clamp(token.factor*token.factor, tiny)
	}
}

// clamp keeps x between least and its inverse. NaN becomes least.
func clamp(x, least float64) float64 {
	if !(x > least) {
		return least
	}
	if x*least > 1 {
		return 1 / least
	}
	return x
}

// supply sets each node's supply, and scales the tokens so that each is used
// once or left unused.
func (b *balancer) supply(p *problem) {
	slots, nodes, tokens := b.slots, b.nodes, b.tokens[:bits.Len64(p.tokens)]
	for i := range slots {
		slots[i].total = slots[i].empty
	}
	for _, o := range b.options {
		slots[o.slot].total += o.weight * nodes[o.node].factor
	}
	for i := range p.nodes {
		nodes[i].supply = 0
		if p.nodes[i].alive() {
			nodes[i].supply = 1 / nodes[i].factor
		}
	}
	for _, s := range slots[rootSlot+1:] {
		nodes[s.owner].supply *= s.total
	}
	for t := range tokens {
		tokens[t].total = tokens[t].unused*tokens[t].factor + tiny
	}
	for i := range p.nodes {
		for rest := p.nodes[i].tokens; rest != 0; rest &= rest - 1 {
			nodes[i].supply *= b.tokens[firstToken(rest)].factor
		}
		for rest := p.nodes[i].tokens; rest != 0; rest &= rest - 1 {
			b.tokens[firstToken(rest)].total += nodes[i].supply
		}
	}
	for t := range tokens {
		tokens[t].total = 1 / tokens[t].total
		tokens[t].factor = clamp(tokens[t].factor*tokens[t].total, tiny)
	}
	for i := range p.nodes {
		for rest := p.nodes[i].tokens; rest != 0; rest &= rest - 1 {
			nodes[i].supply *= b.tokens[firstToken(rest)].total
		}
	}
}

// meetDemand moves each node's potential to where its demand would equal its supply.
func (b *balancer) meetDemand() {
	const leastRatio = 1e-4
	slots, nodes := b.slots, b.nodes
	slots[rootSlot].share = 1 / slots[rootSlot].total
	for i := rootSlot + 1; i < len(slots); i++ {
		slots[i].share = nodes[slots[i].owner].supply / slots[i].total
	}
	for _, o := range b.options {
		nodes[o.node].demand += o.weight * slots[o.slot].share
	}
	for i := range nodes {
		n := &nodes[i]
		n.factor *= math.Sqrt(clamp((n.supply+tiny)/(n.demand*n.factor+tiny), leastRatio))
		n.demand = 0
	}
}

// roughExp2 is 2 to the power of x ≤ 0, within 0.3%, or 0 if that is negligible.
func roughExp2(x float64) float64 {
	const least, bias, mantissaBits = -64, 1023, 52
	if x < least {
		return 0
	}
	exponent := int64(x + bias)
	fraction := x + bias - float64(exponent)
	return math.Float64frombits(uint64(exponent)<<mantissaBits) * (1 + fraction*(0.66+0.34*fraction))
}
