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

	b.classes = append(b.classes[:0], grammar.NewClass)
	old := 0
	for class := range int32(len(s.ClassList)) {
		if s.Uses(class) > 0 && s.HeadWords.Dishes[s.HeadWords.Find(class, word)].Customers == 0 {
			if class == anchor.Class {
				old = len(b.classes)
			}
			b.classes = append(b.classes, class)
		}
	}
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
			weight: s.Bodies.Open(room.Customers, room.Tables) * s.HeadWord(class, &m.text.Nodes[b.uses[0]]),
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

// weighUse multiplies in one use, and drops the classes that have fallen far behind. Links within the block depend
// on its class, and are left out.
func (m *Sampler) weighUse(u int32, first bool) {
	const farBehind = 1e-4
	s, b := m.s, &m.block
	b.nodes = grammar.AppendArguments(b.nodes[:0], m.text, s.Choices, u)
	isRoot, inner, best := m.text.Nodes[u].Parent < 0, m.hangsFromBlock(u), 0.0
	for i := range b.contenders {
		c := &b.contenders[i]
		if c.weight *= c.idle; !first {
			c.weight *= c.again
		}
		if isRoot {
			c.weight *= s.RootClass(c.class)
		} else if !inner {
			c.weight *= s.ArgumentClass(s.RoleAt(u), c.class)
		}
		for _, v := range b.nodes {
			if !b.inBlock[v] {
				b.routes.fill(s, argument{host: c.class, others: s.Uses(c.class), label: m.text.Nodes[v].Label, class: s.Choices[v].Class})
				c.weight *= b.routes.total
			}
		}
		if c.weight > best {
			best = c.weight
		}
	}
	kept := b.contenders[:0]
	for _, c := range b.contenders {
		if c.weight > best*farBehind {
			c.weight /= best
			kept = append(kept, c)
		}
	}
	b.contenders = kept
}

// cachedIdle is a class's NoArguments as of some number of its changes.
type cachedIdle struct {
	changes uint32
	value   float64
}

func (m *Sampler) noArguments(class int32) float64 {
	b := &m.block
	for int(class) >= len(b.idle) {
		b.idle = append(b.idle, cachedIdle{})
	}
	if changes := m.s.ClassList[class].Changes + 1; b.idle[class].changes != changes {
		b.idle[class] = cachedIdle{changes, m.s.NoArguments(class)}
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
