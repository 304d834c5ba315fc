// Package sampler draws analyses from the grammar's posterior by Metropolis-Hastings.
//
// The local move (Rabinovich and Ghahramani 2014) redraws one tree. The global moves (Titov and Klementiev 2011)
// change all the uses of a word, fragment or role at once. Each move leaves the posterior as it is, so they mix freely.
package sampler

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/fragments/grammar"
)

// Settings choose the moves and their proposals. None of them but AcceptAll changes the posterior.
type Settings struct {
	Moves Moves `yaml:"moves"`
	// AlphaSynProposal replaces alpha_syn in the local move's proposal; 0 keeps the model's.
	AlphaSynProposal float64 `yaml:"alpha_syn_proposal"`
	// Prune limits a node's classes to about OwnClasses of its word's, those of Neighbours similar words, a new one,
	// and Extras that are drawn afresh for each tree.
	Prune      bool `yaml:"prune"`
	OwnClasses int  `yaml:"own_classes"`
	Neighbours int  `yaml:"neighbours"`
	Extras     int  `yaml:"extras"`
	// Batch is the most trees whose proposals are built together, in parallel.
	Batch int `yaml:"batch"`
	// Draws, if above 1, is how many analyses the local move draws to choose its proposal from. See resample.go.
	Draws int `yaml:"draws" config:"added"`
	// AcceptAll leaves out the local move's acceptance step, which makes the sampler inexact.
	AcceptAll bool `yaml:"accept_all" config:"added"`
}

// Moves is how often a sweep tries each move: per tree for Local, and per distinct word for the others.
type Moves struct {
	Local      float64 `yaml:"local"`
	Word       float64 `yaml:"word"`
	SplitMerge float64 `yaml:"split_merge"`
	Compose    float64 `yaml:"compose"`
	Realign    float64 `yaml:"realign"`
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	return cmp.Or(
		s.Moves.Validate("moves"), grammar.InRange("alpha_syn_proposal", s.AlphaSynProposal, 0, 1e9),
		grammar.InRange("neighbours", float64(s.Neighbours), 0, 1000), grammar.InRange("extras", float64(s.Extras), 0, 1000),
		grammar.InRange("own_classes", float64(s.OwnClasses), 1, 1e6), grammar.InRange("batch", float64(s.Batch), 1, 100000),
		grammar.InRange("draws", float64(s.Draws), 0, 1000),
	)
}

// Validate reports the first rate that is out of range, under the name that the settings give the moves.
func (m Moves) Validate(name string) error {
	return cmp.Or(
		grammar.InRange(name+".local", m.Local, 0, 1), grammar.InRange(name+".word", m.Word, 0, 1),
		grammar.InRange(name+".split_merge", m.SplitMerge, 0, 100), grammar.InRange(name+".compose", m.Compose, 0, 100),
		grammar.InRange(name+".realign", m.Realign, 0, 100),
	)
}

// Tally counts the proposals of a move that differed from the state, and those of them that were accepted.
type Tally struct {
	Proposed int `json:"proposed"`
	Accepted int `json:"accepted"`
}

// BySize tallies a global move by how many uses it would change, since rare fragments flatter the average.
type BySize struct {
	One  Tally `json:"1"`
	Few  Tally `json:"2-9"`
	Many Tally `json:"10+"`
}

func (b *BySize) of(uses int) *Tally {
	switch {
	case uses < 2:
		return &b.One
	case uses < 10:
		return &b.Few
	}
	return &b.Many
}

// Report is what the moves of one sweep did.
type Report struct {
	Local      Tally  `json:"local,omitzero"`
	Word       BySize `json:"word,omitzero"`
	SplitMerge BySize `json:"split_merge,omitzero"`
	Compose    BySize `json:"compose,omitzero"`
	Realign    BySize `json:"realign,omitzero"`
}

// Rate is the share of all proposals that were accepted, or 0 if there were none.
func (r Report) Rate() float64 {
	sum := r.Local
	for _, b := range []BySize{r.Word, r.SplitMerge, r.Compose, r.Realign} {
		sum.Proposed += b.One.Proposed + b.Few.Proposed + b.Many.Proposed
		sum.Accepted += b.One.Accepted + b.Few.Accepted + b.Many.Accepted
	}
	return float64(sum.Accepted) / float64(max(sum.Proposed, 1))
}

// Sampler runs the moves on one state.
type Sampler struct {
	Settings
	// The model's part of each acceptance ratio is raised to the power Sharpness. Below 1 the chain wanders more
	// freely, and above 1 it searches for a likely analysis. The chain is exact only at 1.
	Sharpness float64

	s      *grammar.State
	text   *grammar.Text
	usage  *usage
	source rand.PCG
	rng    *rand.Rand
	edit   *grammar.Edit
	report Report

	local localScratch
	block blockScratch

	// uncorrected leaves the proposal out of the acceptance ratio, for the tests that must then fail.
	uncorrected bool
}

// New returns a sampler that works on so many goroutines, as its state then does. Their number does not affect results.
func New(s *grammar.State, settings Settings, workers int) *Sampler {
	s.Workers = workers
	m := &Sampler{Settings: settings, Sharpness: 1, s: s, text: s.Text, usage: &usage{occurrences: s.Occurrences}}
	m.rng = rand.New(&m.source)
	m.edit = grammar.NewEdit(s, m.rng)
	m.local.hidden = make([]bool, len(s.Text.Nodes))
	for range max(1, min(workers, settings.Batch)) {
		m.local.charts = append(m.local.charts, newChart(s, s.Text))
	}
	return m
}

// Stream returns the state of the random stream for one step of a run, such as a sweep.
func Stream(seed uint64, step int) rand.PCG {
	const odd1, odd2 = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9 // spread small numbers over all the bits
	return *rand.NewPCG((seed+1)*odd1, (uint64(step)+1)*odd2)
}

// Sweep runs each move as often as the settings say. If the context ends it stops early, in a valid state.
func (m *Sampler) Sweep(ctx context.Context, stream rand.PCG) (Report, error) {
	m.source, m.report = stream, Report{}
	if m.Moves.Local > 0 && m.Prune || m.Moves.SplitMerge > 0 {
		m.usage.needNeighbours(m.s, m.Neighbours)
	}
	m.sweepTrees(ctx)
	m.sweepWords(ctx)
	m.repeat(ctx, m.Moves.SplitMerge, m.splitOrMerge)
	m.repeat(ctx, m.Moves.Compose, m.composeOrDecompose)
	m.repeat(ctx, m.Moves.Realign, m.realign)
	return m.report, ctx.Err()
}

func (m *Sampler) repeat(ctx context.Context, perWord float64, move func()) {
	for range portion(perWord, m.s.Base.Words()) {
		if ctx.Err() != nil {
			return
		}
		move()
	}
}

func portion(share float64, n int) int { return int(math.Ceil(share * float64(n))) }

// shuffled returns a random share of the numbers below n, in the memory of list.
func (m *Sampler) shuffled(list []int32, n int, share float64) []int32 {
	list = list[:0]
	for i := range int32(n) {
		list = append(list, i)
	}
	keep := portion(share, n)
	for i := range keep {
		j := i + m.rng.IntN(n-i)
		list[i], list[j] = list[j], list[i]
	}
	return list[:keep]
}

// settle commits the edit or rolls it back. logBack is the log of q(old) / q(new).
func (m *Sampler) settle(logBack float64, tally *Tally) {
	if m.uncorrected {
		logBack = 0
	}
	tally.Proposed++
	if -m.rng.ExpFloat64() < m.Sharpness*m.edit.LogRatio()+logBack {
		tally.Accepted++
		m.edit.Commit()
	} else {
		m.edit.Rollback()
	}
}

// pick returns an index with probability in proportion to its weight. With no random source it returns the heaviest.
func pick(rng *rand.Rand, weights []float64) int {
	if rng != nil {
		x := rng.Float64() * sum(weights)
		for i, w := range weights {
			x -= w
			if x < 0 {
				return i
			}
		}
	}
	return floats.MaxIdx(weights) // also where rounding has left some of x
}

// sum adds in order. floats.Sum rounds by the alignment of its slice, which would differ between workers.
func sum(weights []float64) float64 {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	return total
}
