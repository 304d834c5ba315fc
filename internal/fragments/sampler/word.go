package sampler

import (
	"context"

	"semparse/internal/fragments/grammar"
)

func (m *Sampler) sweepWords(ctx context.Context) {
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
	s, b := m.s, &m.block
	anchor := s.Choices[m.randomUse(word)]
	if anchor.Joined {
		return
	}
	b.uses = m.appendUsesOfWord(b.uses[:0], anchor.Class, word)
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
	b.weights = b.weights[:0]
	for _, class := range b.classes {
		room, n := s.Bodies.Rooms[class], min(len(b.uses), sampled)
		again := 1 / (float64(room.Customers) + 1 + s.AlphaSyn)
		b.weights = append(b.weights, s.Bodies.Open(room.Customers, room.Tables)*s.HeadWord(class, &m.text.Nodes[b.uses[0]])*
			grammar.Power(again, int32(n-1))*grammar.Power(s.NoArguments(class), int32(n)))
	}
	for i := range min(len(b.uses), sampled) {
		if len(b.uses) > sampled {
			i = m.rng.IntN(len(b.uses))
		}
		m.weighUse(b.uses[i])
		normalise(b.weights)
	}
	for i := range b.weights {
		b.weights[i] += floor / float64(len(b.weights))
	}
	b.weights[0] += newClassFloor
}

// weighUse multiplies in the links of one use. Links within the block depend on its class, and are left out.
func (m *Sampler) weighUse(u int32) {
	s, b := m.s, &m.block
	switch {
	case m.text.Nodes[u].Parent < 0:
		for i, class := range b.classes {
			b.weights[i] *= s.RootClass(class)
		}
	case !m.hangsFromBlock(u):
		role := s.RoleAt(u)
		for i, class := range b.classes {
			b.weights[i] *= s.ArgumentClass(role, class)
		}
	}
	b.nodes = grammar.AppendArguments(b.nodes[:0], m.text, s.Choices, u)
	for _, v := range b.nodes {
		if b.inBlock[v] {
			continue
		}
		for i, class := range b.classes {
			b.routes.fill(s, argument{host: class, others: s.Uses(class), label: m.text.Nodes[v].Label, class: s.Choices[v].Class})
			b.weights[i] *= b.routes.total
		}
	}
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
