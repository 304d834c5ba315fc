package sampler

import (
	"math"
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

// A chart holds the marginal probabilities of one tree's subtrees under the point-estimated grammar: the counts of
// a state, held still, without the tree. It is filled bottom-up here and drawn from top-down in draw.go.
//
// A node's words may be drawn by the class of any ancestor that it could be joined to. Those classes are its
// columns: the candidates of the nodes on the path down to it, one after another. Without pruning all nodes have
// the same candidates, and share one run of columns.
type chart struct {
	s        *grammar.State
	text     *grammar.Text
	fragment pyp.Prior // φ's prior, as the proposal has it

	source rand.PCG
	rng    *rand.Rand

	every   []int32 // the candidates of every node, or nil to ask a pruner
	root    int32
	cells   []cell // by node, from root
	columns []int32
	matches []match

	classes []classTerms // by class
	place   []int32      // class → its index among the candidates of the node in hand, if it is one
	epoch   int32        // of the counts; classTerms from earlier ones are stale

	matrices []labelMatrix // by label
	words    []wordClasses // by word
	wordIDs  []int32       // backs their lists

	numbers          []float64 // backs the cells' rows
	ids              []int32   // backs their candidates
	scratch, weights []float64
	nodes            []int32
	routes           routes
	picks            []rolePick
	fresh            []int32
}

type cell struct {
	candidates []int32
	pinned     bool // it must stay the root of a compartment

	top, first int       // its first column, and that of its own candidates
	subtree    []float64 // P^sub: its subtree, if it is the root of a compartment, by candidate
	base       []float64 // P^base: its subtree given its word, inside a fragment new from H, by column from top
	asArgument []float64 // its subtree with its label, as an argument, by the parent's columns
	anyClass   float64   // subtree, averaged over γ
	// The rows of its parent are multiplied by scale, which keeps them clear of underflow. join is its edge in H,
	// scaled, and 0 if it cannot be joined.
	scale, join          float64
	firstMatch, endMatch int32

	// What the draw has decided.
	column int
	route  route
}

// classTerms are the parts of a class's probabilities that no node affects.
type classTerms struct {
	epoch       int32
	column      int32   // where argumentMarginal last met it
	changes     uint32  // one more than the class's, when all but prior were computed
	prior       float64 // γ
	noArguments float64
	newFragment float64 // of drawing from H
	spare       float64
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
	c.index(every)
}

// index makes place describe a list of candidates, and brings their terms up to date.
func (c *chart) index(candidates []int32) {
	for i, class := range candidates {
		c.place[class] = int32(i)
		terms := &c.classes[class]
		if terms.epoch == c.epoch {
			continue
		}
		terms.epoch, terms.prior = c.epoch, c.s.ClassPrior(class)
		if changes := c.s.ClassList[class].Changes + 1; terms.changes != changes {
			room := &c.s.Bodies.Rooms[class]
			terms.changes, terms.noArguments = changes, c.s.NoArguments(class)
			terms.newFragment, terms.spare = c.fragment.Open(room.Customers, room.Tables), spareWeight(c.s, class, room.Customers)
		}
	}
}

// find returns the index of a class among the candidates that were last indexed, or -1.
func (c *chart) find(candidates []int32, class int32) int {
	if i := int(c.place[class]); i < len(candidates) && candidates[i] == class {
		return i
	}
	return -1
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
	c.columns = append(c.columns[:0], c.every...)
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
	c.inside(c.root)
	total := c.cell(c.root).anyClass
	return total > 0 && !math.IsInf(total, 1)
}

func (c *chart) inside(u int32) {
	here, node := c.cell(u), &c.text.Nodes[u]
	joinable := node.Parent >= 0 && node.Bias > 0 && !here.pinned
	if c.every == nil {
		here.first = len(c.columns)
		c.columns = append(c.columns, here.candidates...)
		c.index(here.candidates)
	}
	here.top = here.first
	if joinable {
		here.top, here.join = c.cell(node.Parent).top, node.Edge*node.Bias
	}
	for v := u + 1; v < node.End; v = c.text.Nodes[v].End {
		c.inside(v)
	}
	if c.every == nil && u+1 < node.End {
		c.index(here.candidates)
	}
	c.baseMarginal(u)
	c.findMatches(u)
	c.subtreeMarginal(u)
	if c.every == nil {
		c.columns = c.columns[:here.first]
	}
	if node.Parent >= 0 {
		c.argumentMarginal(u)
		c.rescale(u)
	}
}

// baseMarginal fills P^base. Each child is joined or cut, and H weighs k joined children by their k! orderings,
// so the sum runs along a chain whose state is the number joined so far.
func (c *chart) baseMarginal(u int32) {
	here := c.cell(u)
	width := len(c.columns) - here.top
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
	base := here.base[here.first-here.top:]
	head, perClass := c.s.HeadWord(grammar.NewClass, node), c.s.LearnsHeads()
	for i, class := range here.candidates {
		if perClass {
			head = c.s.HeadWord(class, node)
		}
		here.subtree[i] = c.classes[class].newFragment * head * base[i]
	}
	for m := here.firstMatch; m < here.endMatch; m++ {
		c.nodes = c.appendArguments(c.nodes[:0], m)
		for d := c.s.Bodies.FirstOfValue(c.matches[m].fragment); d != 0; d = c.s.Bodies.Dishes[d].NextOfValue {
			dish := &c.s.Bodies.Dishes[d]
			if i := c.find(here.candidates, dish.Room); i >= 0 && dish.Customers > 0 {
				here.subtree[i] += c.cachedRoute(m, d, here.first+i, c.nodes)
			}
		}
	}
	subtree, anyClass := here.subtree, 0.0
	for i, class := range here.candidates {
		terms := &c.classes[class]
		subtree[i] *= terms.noArguments
		anyClass += terms.prior * subtree[i]
	}
	here.anyClass = anyClass
}

// cachedRoute is the weight of a match, served by a dish of the class in a column, with its arguments' subtrees.
func (c *chart) cachedRoute(m, dish int32, column int, arguments []int32) float64 {
	w := c.cachedFragment(m, dish, len(arguments)) * c.matches[m].scale
	for _, v := range arguments {
		w *= c.cell(v).asArgument[column-c.cell(c.text.Nodes[v].Parent).top]
	}
	return w
}

// cachedFragment is the weight of the match's own part of that.
func (c *chart) cachedFragment(m, dish int32, arguments int) float64 {
	d, match := &c.s.Bodies.Dishes[dish], &c.matches[m]
	w := c.fragment.Join(d.Customers, d.Tables, c.s.Uses(d.Room)) * match.factor
	if c.s.Attach {
		w /= grammar.Power(float64(c.s.Fragments.All[match.fragment].Size), int32(arguments))
	}
	return w
}

// argumentMarginal sums v's subtree over its roles and classes, for each class that could be above it.
func (c *chart) argumentMarginal(v int32) {
	s, here, node := c.s, c.cell(v), &c.text.Nodes[v]
	above := c.columns[c.cell(node.Parent).top:]
	here.asArgument = c.row(len(above))
	shared := s.Base.Label(node.Label) * here.anyClass
	for j, class := range above {
		here.asArgument[j] = c.classes[class].spare * shared
	}
	if c.every != nil {
		c.matrixOf(node.Label).addLabelledRoutes(here)
		return
	}
	for j, class := range above {
		terms := &c.classes[class]
		if at := int(terms.column); at < j && above[at] == class { // ancestors share many candidates
			here.asArgument[j] = here.asArgument[at]
			continue
		}
		terms.column = int32(j)
		for d := s.FirstLabelDish(class, node.Label); d != 0; d = s.NextLabelDish(d) {
			if s.Labels.Dishes[d].Customers > 0 {
				here.asArgument[j] += c.labelledRoute(here, d)
			}
		}
	}
}

// labelledRoute is a subtree as an argument in the role of a dish of Labels. θ is γ, which all roles share, plus
// a sparse term.
func (c *chart) labelledRoute(here *cell, dish int32) float64 {
	sum := c.s.AlphaArg * here.anyClass
	c.eachCustomer(here, c.s.Labels.Dishes[dish].Room, func(i int, customers float64) { sum += customers * here.subtree[i] })
	return c.perCustomer(dish) * sum
}

// perCustomer is the weight of a labelled route for each customer that θ has of the argument's class.
func (c *chart) perCustomer(dish int32) float64 {
	s, role := c.s, c.s.Labels.Dishes[dish].Room
	return labelledWeight(s, dish, s.Uses(s.RoleList[role].Class)) / (float64(s.Arguments.Rooms[role].Customers) + s.AlphaArg)
}

// eachCustomer visits the candidates that a role has had, through the role's list or the node's, whichever is
// quicker.
func (c *chart) eachCustomer(here *cell, role int32, visit func(i int, customers float64)) {
	theta := &c.s.Arguments
	room := &theta.Rooms[role]
	if c.every != nil && 4*int(room.Dishes) < len(here.candidates) {
		for d := room.FirstDish; d != 0; d = theta.Dishes[d].NextInRoom {
			if i := c.find(here.candidates, theta.Dishes[d].Value); i >= 0 {
				visit(i, float64(theta.Dishes[d].Customers))
			}
		}
		return
	}
	for i, class := range here.candidates {
		if room.MayServe(class) {
			visit(i, float64(theta.Dishes[theta.Find(role, class)].Customers))
		}
	}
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
