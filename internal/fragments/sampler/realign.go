package sampler

import (
	"math/bits"
	"slices"

	"semparse/internal/fragments/grammar"
)

// realign moves all the arguments that have one label in one role of a class to another of its roles, which must
// lack that label.
func (m *Sampler) realign() {
	const budget = 100 // uses
	s, b := m.s, &m.block
	anchor := int32(m.rng.IntN(len(m.text.Nodes)))
	node := &m.text.Nodes[anchor]
	if node.Parent < 0 || s.Choices[anchor].Joined {
		return
	}
	role, old := s.RoleAt(anchor), s.Choices[anchor].Role
	class := s.RoleList[role].Class
	if !m.affordable(int(s.Uses(class)), budget) {
		return
	}
	b.uses, b.nodes = m.appendUsesOfClass(b.uses[:0], class), b.nodes[:0]
	for _, u := range b.uses {
		b.nodes = grammar.AppendArguments(b.nodes, m.text, s.Choices, u)
	}
	b.nodes = slices.DeleteFunc(b.nodes, func(v int32) bool { return s.RoleAt(v) != role || m.text.Nodes[v].Label != node.Label })
	slices.Sort(b.nodes)
	for _, v := range slices.Backward(b.nodes) {
		m.edit.RemoveLink(v)
	}

	targets := m.rolesWithout(class, node.Label)
	chosen := targets.draw(m.rng)
	if chosen == old {
		m.edit.Rollback()
		return
	}
	m.beginProposal()
	b.back.Mul(targets.probability(old))
	b.forth.Mul(targets.probability(chosen))
	for _, v := range b.nodes {
		m.edit.Set(v, grammar.Choice{Class: s.Choices[v].Class, Role: chosen})
		m.edit.AddLink(v)
	}
	m.settleProposal(m.report.Realign.of(len(b.nodes)))
}

// rolesWithout is a distribution over the roles of a class that lack a label. The vacant ones, which are all
// alike, count as half a role between them.
func (m *Sampler) rolesWithout(class, label int32) spareRoles {
	s, targets := m.s, newSpareRoles(m.s, class, 0, 0)
	for role := range s.RolesWith(class, label) {
		targets.sets[1] &^= 1 << s.RoleList[role].Number
	}
	targets.each = [3]float64{0.5 / float64(max(1, bits.OnesCount64(targets.sets[0]))), 1, 0}
	return targets
}
