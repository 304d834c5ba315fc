package sampler

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"semparse/internal/fragments/grammar"
)

// proposal is a new analysis of one tree.
type proposal struct {
	root    int32
	source  rand.PCG
	choices []grammar.Choice // from the root; new classes are negative
	valid   bool
	differs bool
	changes []grammar.Change
	logBack float64 // log q(old) / q(new)
	// lonely are the old classes that were missing from the counts, and so were scored as new.
	lonely []int32
}

type localScratch struct {
	charts       []*chart // one for each worker
	batchSeed    uint64
	order, roots []int32
	proposals    []proposal
	choices      []grammar.Choice // backs the proposals'
	hidden       []bool           // by root
	every        []int32
	fresh        []int32
}

// sweepTrees gives trees the local move, in random order and in batches of random size.
func (m *Sampler) sweepTrees(ctx context.Context) {
	m.local.order = m.shuffled(m.local.order, len(m.text.Roots), m.Moves.Local)
	for _, c := range m.local.charts {
		c.forget()
	}
	for trees := m.local.order; len(trees) > 0 && ctx.Err() == nil; {
		n := min(1+m.rng.IntN(m.Batch), len(trees))
		m.moveBatch(trees[:n])
		trees = trees[n:]
	}
}

// moveBatch is the paper's step for several trees. All their proposals come from the counts without any of them.
// No step of the batch changes those counts, so each proposal is independent of the analysis that it would replace,
// and is accepted or rejected against the live counts like a single one.
func (m *Sampler) moveBatch(trees []int32) {
	proposals := m.newProposals(trees)
	m.s.Hide(m.local.roots)
	for _, root := range m.local.roots {
		m.local.hidden[root] = true
	}
	m.proposeAll(proposals)
	m.s.Show()
	for _, root := range m.local.roots {
		m.local.hidden[root] = false
	}
	for i := range proposals {
		m.acceptOrReject(&proposals[i])
	}
}

func (m *Sampler) newProposals(trees []int32) []proposal {
	l := &m.local
	for len(l.proposals) < len(trees) {
		l.proposals = append(l.proposals, proposal{})
	}
	l.choices, l.roots = l.choices[:0], l.roots[:0]
	for i, tree := range trees {
		p, start := &l.proposals[i], len(l.choices)
		p.root = m.text.Roots[tree]
		l.roots = append(l.roots, p.root)
		p.source.Seed(m.rng.Uint64(), m.rng.Uint64())
		l.choices = append(l.choices, m.s.Choices[p.root:m.text.Nodes[p.root].End]...)
		p.choices = l.choices[start:]
	}
	return l.proposals[:len(trees)]
}

func (m *Sampler) proposeAll(proposals []proposal) {
	var every []int32
	if m.Prune {
		m.local.batchSeed = m.rng.Uint64()
	} else {
		m.local.every = appendClasses(append(m.local.every[:0], grammar.NewClass), m.s)
		every = m.local.every
	}
	var next atomic.Int32
	m.s.Crew.Run(min(len(m.local.charts), len(proposals)), func(worker int) {
		c := m.local.charts[worker]
		c.freeze(every, m.AlphaSynProposal)
		for i := next.Add(1) - 1; int(i) < len(proposals); i = next.Add(1) - 1 {
			m.propose(c, &proposals[i])
		}
	})
}

// appendClasses appends the classes in use.
func appendClasses(list []int32, s *grammar.State) []int32 {
	for class := range int32(len(s.ClassList)) {
		if s.InUse(class) {
			list = append(list, class)
		}
	}
	return list
}

// propose fills the chart for a tree, draws an analysis from it, and scores both that and the old one.
func (m *Sampler) propose(c *chart, p *proposal) {
	old := m.s.Choices[p.root:m.text.Nodes[p.root].End]
	c.source = p.source
	c.begin(p.root)
	if m.Prune {
		m.prune(c, c.rng, old)
	}
	if p.valid = c.fill(); !p.valid {
		return
	}
	c.draw(c.rng, p.choices)
	const reseatOneIn = 8
	reseat := c.rng.IntN(reseatOneIn) == 0
	m.findChanges(p, reseat)
	if !p.differs {
		p.valid, p.logBack, p.lonely = reseat, 0, p.lonely[:0]
		return
	}
	logNew := c.logWeight(p.choices)
	p.logBack = c.logWeight(old) - logNew
	p.lonely = append(p.lonely[:0], c.fresh...)
}

func (m *Sampler) acceptOrReject(p *proposal) {
	if !p.valid {
		return
	}
	m.local.fresh = m.local.fresh[:0]
	for i, choice := range p.choices {
		if choice.Class < 0 {
			if int(-choice.Class) > len(m.local.fresh) {
				m.local.fresh = append(m.local.fresh, m.freshClass(p))
			}
			choice.Class = m.local.fresh[-1-choice.Class]
		}
		if p.changes[i].Link {
			m.edit.Set(p.root+int32(i), choice)
		}
	}
	// If another tree of the batch has a class that the proposal took for this tree's own, there is no way back.
	if !m.edit.Replace(p.root, p.changes, p.lonely) {
		m.report.Local.Proposed++
		m.edit.Rollback()
		return
	}
	tally := &m.report.Local
	if !p.differs {
		tally = &Tally{}
	}
	m.settle(p.logBack, tally)
}

// freshClass returns an empty class for the next new class of a proposal: one that the tree has left, if it can.
func (m *Sampler) freshClass(p *proposal) int32 {
	if i := len(m.local.fresh); i < len(p.lonely) {
		return p.lonely[i]
	}
	return m.s.AddClass()
}

// findChanges marks the events in which two analyses differ; the others would cancel from the ratio. Now and then
// it marks them all, so that the customers of a settled tree still change tables.
func (m *Sampler) findChanges(p *proposal, all bool) {
	changed := slices.Grow(p.changes[:0], len(p.choices))[:len(p.choices)]
	p.changes, p.differs = changed, false
	for i, choice := range p.choices {
		u := p.root + int32(i)
		old := m.s.Choices[u]
		changed[i] = grammar.Change{Body: all, Link: all}
		switch {
		case old.Joined != choice.Joined:
			changed[i] = grammar.Change{Body: true, Link: true}
			changed[m.s.Host(u)-p.root].Body = true
			changed[hostWithin(m.text, p.root, p.choices, u)-p.root].Body = true
		case choice.Joined:
			continue
		case old.Class != choice.Class:
			changed[i] = grammar.Change{Body: true, Link: true}
		case old.Role != choice.Role && i > 0:
			changed[i].Link = true
		default:
			continue
		}
		p.differs = true
	}
	for i := 1; i < len(changed); i++ {
		if changed[m.s.Host(m.text.Nodes[p.root+int32(i)].Parent)-p.root].Body {
			changed[i].Link = true
		}
	}
	for i := range changed {
		changed[i].WasJoined, changed[i].Joined = m.s.Choices[p.root+int32(i)].Joined, p.choices[i].Joined
	}
}
