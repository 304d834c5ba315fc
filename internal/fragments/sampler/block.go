package sampler

import (
	"slices"

	"semparse/internal/fragments/grammar"
)

// The global moves put their events back one at a time, and draw each new role from the counts so far. Removal in
// the reverse order passes through the counts that the opposite move would see, so it can score the old roles.

type blockScratch struct {
	uses, links []int32
	inBlock     []bool // by node
	routes      routes
	back, forth grammar.Product // q(old) and q(new)

	words, classes, nodes []int32
	weights               []float64
	byClass               []int32
	contenders            []contender
	idle                  []cachedIdle // by class
	sides                 [][2]float64 // by word
	sites                 []site
	edges                 *edgeIndex
}

func (m *Sampler) beginProposal() {
	m.block.back, m.block.forth = grammar.One(), grammar.One()
}

func (m *Sampler) settleProposal(tally *Tally) {
	m.settle(m.block.back.Log()-m.block.forth.Log(), tally)
}

// roleRoutes weighs the roles of the argument v, whose link is out of the counts.
func (m *Sampler) roleRoutes(v int32) spareRoles {
	s, node := m.s, &m.text.Nodes[v]
	host := s.Choices[s.Host(node.Parent)].Class
	m.block.routes.fill(s, argument{host: host, others: s.Uses(host) - 1, label: node.Label, class: s.Choices[v].Class})
	return newSpareRoles(s, host, 0, 0)
}

// removeArgument removes v's link, and scores its role as addArgument would draw it.
func (m *Sampler) removeArgument(v int32) {
	m.edit.RemoveLink(v)
	spare, r := m.roleRoutes(v), &m.block.routes
	m.block.back.Mul(r.weight(m.s.Choices[v].Role, &spare) / r.total)
}

// addArgument draws a role for v and adds its link.
func (m *Sampler) addArgument(v int32) {
	spare, r, choice := m.roleRoutes(v), &m.block.routes, m.s.Choices[v]
	choice.Role = r.draw(m.rng, &spare)
	m.block.forth.Mul(r.weight(choice.Role, &spare) / r.total)
	m.edit.Set(v, choice)
	m.edit.AddLink(v)
}

// removeUses removes the compartments in block.uses, which ascend, with the links into and out of them.
func (m *Sampler) removeUses() {
	b := &m.block
	if b.inBlock == nil {
		b.inBlock = make([]bool, len(m.text.Nodes))
	}
	for _, u := range b.links {
		b.inBlock[u] = false
	}
	b.links = b.links[:0]
	for _, u := range b.uses {
		b.inBlock[u] = true
		b.links = grammar.AppendArguments(append(b.links, u), m.text, m.s.Choices, u)
	}
	slices.Sort(b.links)
	b.links = slices.Compact(b.links)
	for _, v := range slices.Backward(b.links) {
		if m.hangsFromBlock(v) {
			m.removeArgument(v)
		} else {
			m.edit.RemoveLink(v)
		}
	}
	for _, u := range slices.Backward(b.uses) {
		m.edit.RemoveBody(u)
	}
}

// addUses puts them back in a class.
func (m *Sampler) addUses(class int32) {
	for _, u := range m.block.uses {
		m.edit.Set(u, grammar.Choice{Class: class, Role: m.s.Choices[u].Role})
		m.edit.AddBody(u)
	}
	for _, v := range m.block.links {
		if m.hangsFromBlock(v) {
			m.addArgument(v)
		} else {
			m.edit.AddLink(v)
		}
	}
}

func (m *Sampler) hangsFromBlock(v int32) bool {
	parent := m.text.Nodes[v].Parent
	return parent >= 0 && m.block.inBlock[m.s.Host(parent)]
}

// appendUsesOfWord appends the compartments of a class whose root is word.
func (m *Sampler) appendUsesOfWord(list []int32, class, word int32) []int32 {
	for _, u := range m.usage.occurrences[word] {
		if choice := m.s.Choices[u]; !choice.Joined && choice.Class == class {
			list = append(list, u)
		}
	}
	return list
}

// appendUsesOfClass appends all the compartments of a class, in no order.
func (m *Sampler) appendUsesOfClass(list []int32, class int32) []int32 {
	heads := &m.s.HeadWords
	for d := heads.Rooms[class].FirstDish; d != 0; d = heads.Dishes[d].NextInRoom {
		if heads.Dishes[d].Customers > 0 {
			list = m.appendUsesOfWord(list, class, heads.Dishes[d].Value)
		}
	}
	return list
}

func (m *Sampler) randomUse(word int32) int32 {
	nodes := m.usage.occurrences[word]
	return nodes[m.rng.IntN(len(nodes))]
}

// affordable lets a move of a given cost go ahead with a probability that caps its expected cost. The cost must be
// the same for the opposite move.
func (m *Sampler) affordable(cost, budget int) bool {
	return cost <= budget || m.rng.IntN(cost) < budget
}
