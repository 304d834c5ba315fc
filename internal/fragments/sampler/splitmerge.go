package sampler

import "slices"

// splitOrMerge takes two compartments with similar words. If they share a class it proposes to split the class
// between them, and otherwise to merge the second's class into the first's.
func (m *Sampler) splitOrMerge() {
	const budget = 100 // uses
	s, b := m.s, &m.block
	word := int32(m.rng.IntN(s.Base.Words()))
	stays, leaves := m.randomUse(word), m.randomUse(m.partner(word))
	if stays == leaves || s.Choices[stays].Joined || s.Choices[leaves].Joined {
		return
	}
	home, away := s.Choices[stays].Class, s.Choices[leaves].Class
	size := s.Uses(home)
	if away != home {
		size += s.Uses(away)
	}
	if !m.affordable(int(size), budget) {
		return
	}
	b.nodes = m.appendUsesOfClass(b.nodes[:0], home)
	if away != home {
		b.nodes = m.appendUsesOfClass(b.nodes, away)
	}
	slices.Sort(b.nodes)

	m.beginProposal()
	m.divide(stays, leaves)
	m.removeUses()
	if away == home {
		home = s.AddClass()
	}
	m.addUses(home)
	m.settleProposal(m.report.SplitMerge.of(len(b.uses)))
}

// partner is usually one of a word's neighbours, and sometimes any word.
func (m *Sampler) partner(word int32) int32 {
	const anyWordOneIn = 10
	if near := m.usage.neighbours[word]; len(near) > 0 && m.rng.IntN(anyWordOneIn) > 0 {
		return near[m.rng.IntN(len(near))].word
	}
	return int32(m.rng.IntN(m.s.Base.Words()))
}

// divide puts in block.uses those of block.nodes that go with leaves. For a split it draws them; for a merge they are
// given, and it scores the split that would undo it. A word's first use prefers the side with more words, and the
// anchor that is more like it. Its later uses mostly follow the earlier ones.
func (m *Sampler) divide(stays, leaves int32) {
	const stray, unlike = 0.1, 0.05
	s, b := m.s, &m.block
	if b.sides == nil {
		b.sides = make([][2]float64, s.Base.Words())
	}
	for _, u := range b.nodes {
		b.sides[m.text.Nodes[u].Word] = [2]float64{}
	}
	anchors := [2]int32{m.text.Nodes[stays].Word, m.text.Nodes[leaves].Word}
	b.sides[anchors[0]][0]++
	b.sides[anchors[1]][1]++
	words := [2]float64{1, 1}
	splitting := s.Choices[stays].Class == s.Choices[leaves].Class

	b.uses = b.uses[:0]
	for _, u := range b.nodes {
		if u == leaves {
			b.uses = append(b.uses, u)
		}
		if u == leaves || u == stays {
			continue
		}
		word := m.text.Nodes[u].Word
		var p [2]float64
		for side, anchor := range anchors {
			p[side] = words[side] * (unlike + m.usage.similarity(word, anchor))
		}
		normalise(p[:])
		sofar := &b.sides[word]
		p = [2]float64{sofar[0] + stray*p[0], sofar[1] + stray*p[1]}
		normalise(p[:])

		side := 0
		if splitting {
			side = pick(m.rng, p[:])
			b.forth.Mul(p[side])
		} else {
			if s.Choices[u].Class == s.Choices[leaves].Class {
				side = 1
			}
			b.back.Mul(p[side])
		}
		sofar[side]++
		if sofar[side] == 1 {
			words[side]++
		}
		if side == 1 {
			b.uses = append(b.uses, u)
		}
	}
}
