package sampler

import (
	"math"
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

// A chart holds the marginal probabilities of one tree's subtrees under the point-estimated grammar: the counts of
// a state, held still, without the tree. It is filled bottom-up in marginals.go, and drawn from
// top-down in draw.go.
//
// A node's words may be drawn by the class of any ancestor that it could be joined to. Those classes are its
// columns: those of its parent, and then its own candidates that they lack. Without pruning all nodes have the same
// candidates, which are their columns too.
type chart struct {
	s        *grammar.State
	text     *grammar.Text
	fragment pyp.Prior // φ's prior, as the proposal has it

	source rand.PCG
	rng    *rand.Rand

	every    []int32 // the candidates of every node, or nil to ask a pruner
	all      everyClass
	root     int32
	cells    []cell   // by node, from root
	columns  []column // of the path to the node in hand
	matches  []match
	servings []serving       // backs the cells' servings
	hosts    []host          // backs the cells' hosts
	byBit    candidatesByBit // of the node in hand

	classes []classTerms  // by class
	mains   []mainClasses // by word
	place   []int32       // class → its index among the candidates of the node in hand, if it is one

	// What the trees of a batch share. Anything from an earlier epoch of the counts is stale.
	epoch    int32
	labelled labelledRoles
	words    []wordCandidates // by word
	wordIDs  []int32          // backs the words' lists

	numbers          []float64 // backs the cells' rows
	ids              []int32   // backs their candidates and other lists
	scratch, weights []float64
	nodes            []int32
	picks            []rolePick
	fresh            []int32
	nextDraw         []grammar.Choice
	filled           []filledRole
}

type cell struct {
	candidates []int32
	terms      candidateTerms
	pinned     bool // it must stay the root of a compartment

	top, end int     // its columns
	columnOf []int32 // by candidate, from top

	subtree    []float64 // P^sub: its subtree, if it is the root of a compartment, by candidate
	base       []float64 // P^base: its subtree given its word, inside a fragment new from H, by column from top
	asArgument []float64 // its subtree with its label, as an argument, by the parent's columns
	anyClass   float64   // subtree, averaged over γ
	// The rows of its parent are multiplied by scale, which keeps them clear of underflow. join is its edge in H,
	// scaled, and 0 if it cannot be joined.
	scale, join float64

	// Its parts of the chart's lists.
	firstHost, endHost   int
	firstMatch, endMatch int32
	servings             []serving

	// What the draw has decided: its compartment's class, as a column from top and, at the root, as a candidate.
	column, candidate int
	route             route
}

func newChart(s *grammar.State, t *grammar.Text) *chart {
	c := &chart{s: s, text: t}
	c.rng = rand.New(&c.source)
	return c
}

// freeze tells the chart that the counts have changed, and will now stay still.
func (c *chart) freeze(every []int32, alphaSyn float64) {
	c.epoch++
	c.every, c.wordIDs = every, c.wordIDs[:0]
	if alphaSyn == 0 {
		alphaSyn = c.s.AlphaSyn
	}
	c.fragment = pyp.Prior{Concentration: alphaSyn, Discount: c.s.DSyn}
	for len(c.classes) < len(c.s.ClassList) {
		c.classes, c.place = append(c.classes, classTerms{}), append(c.place, 0)
	}
	c.labelled.reset(c.s)
	if every != nil {
		c.refresh(every)
		c.index(every)
		c.layRows()
		c.layMatrices()
	}
}

// forget drops what the chart keeps from one batch to the next, for counts that have been restored.
func (c *chart) forget() {
	clear(c.classes)
	clear(c.mains)
}

func (c *chart) cell(u int32) *cell { return &c.cells[u-c.root] }

// begin clears the chart for a tree. Each cell then has the candidates of every node, if there are such.
func (c *chart) begin(root int32) {
	n := int(c.text.Nodes[root].End - root)
	c.root, c.cells = root, slices.Grow(c.cells[:0], n)[:n]
	for i := range c.cells {
		c.cells[i] = cell{candidates: c.every}
	}
	c.numbers, c.ids, c.matches = c.numbers[:0], c.ids[:0], c.matches[:0]
	c.hosts, c.servings = c.hosts[:0], c.servings[:0]
}

// row returns n numbers that stay valid until the next tree.
func (c *chart) row(n int) []float64 {
	if len(c.numbers)+n > cap(c.numbers) {
		c.numbers = make([]float64, 0, 2*cap(c.numbers)+n)
	}
	end := len(c.numbers) + n
	c.numbers = c.numbers[:end]
	return c.numbers[end-n : end : end]
}

// fill computes the chart once the cells have their candidates. It reports false if the numbers are beyond
// float64, as they can be for a node with hundreds of dependents.
func (c *chart) fill() bool {
	end := c.text.Nodes[c.root].End
	c.refresh(c.ids)
	for u := c.root; u < end; u++ {
		c.layColumns(u)
	}
	for u := end - 1; u >= c.root; u-- {
		c.baseMarginal(u)
		c.subtreeMarginal(u)
		if u > c.root {
			c.argumentMarginal(u)
			c.rescale(u)
		}
	}
	total := c.cell(c.root).anyClass
	return total > 0 && !math.IsInf(total, 1)
}
