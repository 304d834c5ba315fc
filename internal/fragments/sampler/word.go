package sampler

import (
	"context"
	"math"
	"slices"

	"semparse/internal/fragments/grammar"
)

func (m *Sampler) sweepWords(ctx context.Context) {
	m.block.idle = m.block.idle[:0] // the classes may have been renumbered
	m.block.words = m.shuffled(m.block.words, m.s.Base.Words(), m.Moves.Word)
	for _, word := range m.block.words {
		if ctx.Err() != nil {
			return
		}
		m.moveWord(word)
	}
}

// moveWord moves all the compartments of one class that have word at their root to another class. That class
// must lack the word, or the block would merge with others and the move would have no reverse.
func (m *Sampler) moveWord(word int32) {
	const budget = 100 // uses
	s, b := m.s, &m.block
	anchor := s.Choices[m.randomUse(word)]
	if anchor.Joined {
		return
	}
	b.uses = m.appendUsesOfWord(b.uses[:0], anchor.Class, word)
	if !m.affordable(len(b.uses), budget) {
		return
	}
	m.beginProposal()
	m.removeUses()

	m.listClassesWithout(word)
	old := max(slices.Index(b.classes, anchor.Class), 0) // a class that is left empty is the new one
	m.weighClasses()
	chosen := pick(m.rng, b.weights)
	if chosen == old {
		m.edit.Rollback()
		return
	}
	b.back.Mul(b.weights[old])
	b.forth.Mul(b.weights[chosen])
	class := b.classes[chosen]
	if class == grammar.NewClass {
		class = s.AddClass()
	}
	m.addUses(class)
	m.settleProposal(m.report.Word.of(len(b.uses)))
}

// listClassesWithout sets block.classes to a new class, and those in use that have no fragment with word at its root.
func (m *Sampler) listClassesWithout(word int32) {
	s, b := m.s, &m.block
	has := m.clearedByClass()
	for _, offer := range s.HeadWords.Offers(word) {
		has[offer.Room] = s.HeadWords.Dishes[offer.Dish].Customers
	}
	b.classes = append(b.classes[:0], grammar.NewClass)
	for class, n := range has {
		if n == 0 && s.Uses(int32(class)) > 0 {
			b.classes = append(b.classes, int32(class))
		}
	}
}

func (m *Sampler) clearedByClass() []int32 {
	n := len(m.s.ClassList)
	m.block.byClass = slices.Grow(m.block.byClass[:0], n)[:n]
	clear(m.block.byClass)
	return m.block.byClass
}

// weighClasses sets block.weights to a distribution over block.classes, by how well each would explain a few of the
// removed uses. Every class keeps a small share, so that a poor estimate cannot block the way back.
func (m *Sampler) weighClasses() {
	const sampled, floor, newClassFloor = 8, 1e-3, 0.02
	s, b := m.s, &m.block
	b.contenders = b.contenders[:0]
	for i, class := range b.classes {
		room := &s.Bodies.Rooms[class]
		b.contenders = append(b.contenders, contender{
			index: int32(i), class: class, idle: m.noArguments(class), again: 1 / (float64(room.Customers) + 1 + s.AlphaSyn),
			weight: s.Bodies.Open(room.Customers, room.Tables) * s.FirstHeadWord(class, &m.text.Nodes[b.uses[0]]),
		})
	}
	for i := range min(len(b.uses), sampled) {
		u := b.uses[i]
		if len(b.uses) > sampled {
			u = b.uses[m.rng.IntN(len(b.uses))]
		}
		m.weighUse(u, i == 0)
	}
	b.weights = slices.Grow(b.weights[:0], len(b.classes))[:len(b.classes)]
	clear(b.weights)
	for _, c := range b.contenders {
		b.weights[c.index] = math.Pow(c.weight, m.Sharpness)
	}
	normalise(b.weights)
	for i := range b.weights {
		b.weights[i] += floor / float64(len(b.weights))
	}
	b.weights[0] += newClassFloor
}

// A contender is a class that may yet explain a block best.
type contender struct {
	index, class int32
	weight       float64
	idle, again  float64 // the probabilities of a use with no arguments, and of repeating a fragment used once
}

// weighUse multiplies in one use. Links within the block depend on its class, and are left out.
func (m *Sampler) weighUse(u int32, first bool) {
	s, b := m.s, &m.block
	for i := range b.contenders {
		c := &b.contenders[i]
		c.weight *= c.idle
		if !first {
			c.weight *= c.again
		}
		if m.text.Nodes[u].Parent < 0 {
			c.weight *= s.RootClass(c.class)
		}
	}
	if m.text.Nodes[u].Parent >= 0 && !m.hangsFromBlock(u) {
		m.weighAsArgument(s.RoleAt(u))
		if host := s.Host(m.text.Nodes[u].Parent); s.IsConjunctOf(u, host) {
			m.favourClassOf(host)
		}
	}
	m.dropStragglers()
	b.nodes = grammar.AppendArguments(b.nodes[:0], m.text, s.Choices, u)
	for _, v := range b.nodes {
		if b.inBlock[v] {
			continue
		}
		for i := range b.contenders {
			c := &b.contenders[i]
			b.routes.fill(s, argument{host: c.class, others: s.Uses(c.class), label: m.text.Nodes[v].Label, class: s.Choices[v].Class})
			c.weight *= b.routes.total
		}
		if s.IsConjunctOf(v, u) {
			m.favourClassOf(v)
		}
		m.dropStragglers()
	}
}

// favourClassOf multiplies in the bonus for being in the class of a conjunct.
func (m *Sampler) favourClassOf(conjunct int32) {
	for i := range m.block.contenders {
		if c := &m.block.contenders[i]; c.class == m.s.Choices[conjunct].Class {
			c.weight *= m.s.ConjunctFactor
		}
	}
}

// weighAsArgument multiplies in θ of a role, up to a constant.
func (m *Sampler) weighAsArgument(role int32) {
	s, contenders := m.s, m.block.contenders
	if int(s.Arguments.Rooms[role].Dishes) > 2*len(contenders) {
		for i := range contenders {
			contenders[i].weight *= s.ArgumentClass(role, contenders[i].class)
		}
		return
	}
	customers := m.clearedByClass()
	for d := s.Arguments.Rooms[role].FirstDish; d != 0; d = s.Arguments.Dishes[d].NextInRoom {
		customers[s.Arguments.Dishes[d].Value] = s.Arguments.Dishes[d].Customers
	}
	for i := range contenders {
		c := &contenders[i]
		c.weight *= float64(customers[c.class]) + s.AlphaArg*s.ClassPrior(c.class)
	}
}

// dropStragglers scales the contenders' weights to the best, and drops those that are far behind it.
func (m *Sampler) dropStragglers() {
	const farBehind = 1e-4
	b, best := &m.block, 0.0
	for i := range b.contenders {
		if w := b.contenders[i].weight; w > best {
			best = w
		}
	}
	kept, scale := b.contenders[:0], 1/best
	for _, c := range b.contenders {
		c.weight *= scale
		if c.weight > farBehind && !math.IsInf(c.weight, 1) {
			kept = append(kept, c)
		}
	}
	b.contenders = kept
}

// cachedIdle is a class's NoArguments as of some version.
type cachedIdle struct {
	version uint64
	value   float64
}

func (m *Sampler) noArguments(class int32) float64 {
	b := &m.block
	for int(class) >= len(b.idle) {
		b.idle = append(b.idle, cachedIdle{})
	}
	if version := m.s.Version(class); b.idle[class].version != version {
		b.idle[class] = cachedIdle{version, m.s.NoArguments(class)}
	}
	return b.idle[class].value
}

// normalise makes weights sum to 1. If they have all underflowed it makes them equal.
func normalise(weights []float64) {
	total := sum(weights)
	for i := range weights {
		if total > 0 {
			weights[i] /= total
		} else {
			weights[i] = 1 / float64(len(weights))
		}
	}
}
