package sampler

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"semparse/internal/fragments/grammar"
)

// proposal is a new analysis of one tree.
type proposal struct {
	root    int32
	source  rand.PCG
	choices []grammar.Choice // from the root; new classes are negative
	changes []grammar.Change
	pending bool    // it has events to replace
	differs bool    // from the tree's analysis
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
	changes      []grammar.Change // likewise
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
	l.choices, l.changes, l.roots = l.choices[:0], l.changes[:0], l.roots[:0]
	for i, tree := range trees {
		p, start := &l.proposals[i], len(l.choices)
		p.root = m.text.Roots[tree]
		l.roots = append(l.roots, p.root)
		p.source.Seed(m.rng.Uint64(), m.rng.Uint64())
		l.choices = append(l.choices, m.s.Choices[p.root:m.text.Nodes[p.root].End]...)
		l.changes = append(l.changes, make([]grammar.Change, len(l.choices)-start)...)
		p.choices, p.changes = l.choices[start:], l.changes[start:]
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
	grammar.InParallel(min(len(m.local.charts), len(proposals)), func(worker int) {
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
	p.pending = c.fill()
	if !p.pending {
		return
	}
	logCorrection := 0.0
	if m.Draws > 1 {
		logCorrection = c.drawAmong(m.Draws, old, p.choices)
	} else {
		c.draw(c.rng, p.choices)
	}
	// Now and then all the events are replaced, so that the customers of a settled tree still change tables.
	const reseatOneIn = 8
	reseat := c.rng.IntN(reseatOneIn) == 0
	m.findChanges(p, reseat)
	if !p.differs {
		p.pending, p.logBack, p.lonely = reseat, 0, p.lonely[:0]
		return
	}
	logNew := c.logWeight(p.choices)
	p.logBack = c.logWeight(old) - logNew + logCorrection
	p.lonely = append(p.lonely[:0], c.fresh...)
}

func (m *Sampler) acceptOrReject(p *proposal) {
	if !p.pending {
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
		if u := p.root + int32(i); choice != m.s.Choices[u] {
			m.edit.Set(u, choice)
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
	if m.AcceptAll {
		p.logBack = math.Inf(1)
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

// findChanges marks the events in which a proposal differs from its tree's analysis; the others would cancel from the
// ratio. With all, it marks them all.
func (m *Sampler) findChanges(p *proposal, all bool) {
	const body, link = grammar.OldBody | grammar.NewBody, grammar.OldLink | grammar.NewLink
	changes := p.changes
	p.differs = false
	for i, choice := range p.choices {
		u := p.root + int32(i)
		switch old := m.s.Choices[u]; {
		case old.Joined != choice.Joined:
			changes[i] = body | link
			changes[m.s.Host(u)-p.root] |= body
			changes[hostWithin(m.text, p.root, p.choices, u)-p.root] |= body
		case choice.Joined:
			continue
		case old.Class != choice.Class:
			changes[i] = body | link
		case old.Role != choice.Role && i > 0:
			changes[i] = link
		default:
			continue
		}
		p.differs = true
	}
	for i, choice := range p.choices {
		u := p.root + int32(i)
		if all {
			changes[i] = body | link
		} else if i > 0 && changes[m.s.Host(m.text.Nodes[u].Parent)-p.root]&body != 0 {
			changes[i] |= link
		}
		if m.s.Choices[u].Joined {
			changes[i] &^= grammar.OldBody | grammar.OldLink
		}
		if choice.Joined {
			changes[i] &^= grammar.NewBody | grammar.NewLink
		}
	}
}
