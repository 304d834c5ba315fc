package sampler

import (
	"math"
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
	"semparse/internal/prefetch"
)

// A chart holds the marginal probabilities of one tree's subtrees under the point-estimated grammar: the counts of
// a state, held still, without the tree. It is filled bottom-up here and drawn from top-down in draw.go.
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
	inOrder  []int32 // 0, 1, …: their columns
	root     int32
	cells    []cell   // by node, from root
	columns  []column // of the path to the node in hand
	matches  []match
	servings []serving // backs the cells' servings
	argumentScratch

	classes []classTerms // by class
	place   []int32      // class → its index among the candidates of the node in hand, if it is one

	// What the trees of a batch share. Anything from an earlier epoch of the counts is stale.
	epoch    int32
	labelled labelledRoles
	matrices []labelMatrix    // by label
	words    []wordCandidates // by word
	mains    []mainClasses    // by word
	wordIDs  []int32          // backs the words' lists

	numbers          []float64 // backs the cells' rows
	ids              []int32   // backs their candidates and other lists
	scratch, weights []float64
	nodes, newWords  []int32
	soon             prefetch.List
	picks            []rolePick
	fresh            []int32
}

type cell struct {
	candidates []int32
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
	firstProbe, endProbe int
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
	c.refresh(every)
	c.index(every)
	for len(c.inOrder) < len(every) {
		c.inOrder = append(c.inOrder, int32(len(c.inOrder)))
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
	c.s.Fragments.TouchBranches(&c.soon, c.text, c.root, end)
	c.refresh(c.ids)
	for u := c.root; u < end; u++ {
		c.layColumns(u)
	}
	c.findRoles()
	c.findServings()
	for u, counted := end-1, end; u >= c.root; u-- {
		if u < counted {
			counted = c.countCustomers(counted)
		}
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

// baseMarginal fills P^base. Each child is joined or cut, and H weighs k joined children by their k! orderings,
// so the sum runs along a chain whose state is the number joined so far.
func (c *chart) baseMarginal(u int32) {
	here := c.cell(u)
	width := here.end - here.top
	here.base = c.row(width)
	for j := range here.base {
		here.base[j] = c.s.Base.Stop()
	}
	withJoined := func(k int) []float64 {
		if k == 0 {
			return here.base
		}
		return c.scratch[(k-1)*width : k*width]
	}
	most := 0
	for v := u + 1; v < c.text.Nodes[u].End; v = c.text.Nodes[v].End {
		child := c.cell(v)
		cut := child.asArgument[:width]
		if child.join > 0 {
			most++
			c.scratch = slices.Grow(c.scratch[:(most-1)*width], width)[:most*width]
			clear(withJoined(most))
		}
		for k := most; k >= 0; k-- {
			row := withJoined(k)[:width]
			if k == 0 || child.join == 0 {
				for j := range row {
					row[j] *= cut[j]
				}
				continue
			}
			fewer, below, join := withJoined(k - 1)[:width], child.base[:width], child.join*float64(k)
			for j := range row {
				row[j] = row[j]*cut[j] + fewer[j]*below[j]*join
			}
		}
	}
	for k := 1; k <= most; k++ {
		for j, x := range withJoined(k) {
			here.base[j] += x
		}
	}
}

// subtreeMarginal fills P^sub: the fragment at u comes new from H, or from the class's cache.
func (c *chart) subtreeMarginal(u int32) {
	here, node := c.cell(u), &c.text.Nodes[u]
	here.subtree = c.row(len(here.candidates))
	head, perClass := c.s.HeadWord(grammar.NewClass, node), c.s.LearnsHeads()
	subtree, anyClass := here.subtree, 0.0
	for i, class := range here.candidates {
		if perClass {
			head = c.s.HeadWord(class, node)
		}
		terms := &c.classes[class]
		subtree[i] = terms.newFragment * head * here.base[here.columnOf[i]] * terms.noArguments
		anyClass += terms.prior * subtree[i]
	}
	c.weighServings(u)
	for _, at := range here.servings {
		terms := &c.classes[here.candidates[at.candidate]]
		w := c.cachedRoute(at, int(here.columnOf[at.candidate])) * terms.noArguments
		subtree[at.candidate] += w
		anyClass += terms.prior * w
	}
	here.anyClass = anyClass
}

// cachedRoute is the weight of a serving by the class in a column, with its arguments' subtrees.
func (c *chart) cachedRoute(at serving, column int) float64 {
	match := &c.matches[at.match]
	w := at.weight * match.scale
	for _, v := range match.arguments {
		w *= c.cell(v).asArgument[column]
	}
	return w
}

// argumentMarginal sums v's subtree over its roles and classes, for each class that could be above it.
func (c *chart) argumentMarginal(v int32) {
	here, label := c.cell(v), c.text.Nodes[v].Label
	if c.every == nil {
		c.sumOverRoles(here)
		return
	}
	here.asArgument = c.row(len(c.every))
	shared := c.s.Base.Label(label) * here.anyClass
	for j, class := range c.every {
		here.asArgument[j] = c.classes[class].spare * shared
	}
	c.matrixOf(label).addLabelledRoutes(here)
}

func (c *chart) rescale(v int32) {
	here, largest := c.cell(v), 0.0
	for j, x := range here.asArgument {
		if here.join > 0 {
			x += here.join * here.base[j]
		}
		if x > largest {
			largest = x
		}
	}
	scale, row := 1/largest, here.asArgument
	here.scale, here.join = scale, here.join*scale
	for j := range row {
		row[j] *= scale
	}
}
