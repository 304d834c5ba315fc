package sampler

import (
	"semparse/internal/fragments/grammar"
)

// A column is a class that may draw a node's words.
type column struct {
	class, uses int32
	spare       float64
	slots       grammar.SlotSet
}

// classTerms are the parts of a class's probabilities that no node affects.
type classTerms struct {
	epoch       int32
	column      int32   // where it was last made a column
	version     uint64  // the class's, when noArguments and spare were computed
	prior       float64 // γ
	noArguments float64
	newFragment float64 // of drawing from H
	spare       float64
}

// candidateTerms are some of those terms for a list of candidates, side by side.
type candidateTerms struct {
	prior    []float64
	fromBase []float64 // of drawing from H, with no arguments
}

func (c *chart) gather(into candidateTerms, candidates []int32) {
	prior, fromBase := into.prior[:len(candidates)], into.fromBase[:len(candidates)]
	for i, class := range candidates {
		terms := &c.classes[class]
		prior[i], fromBase[i] = terms.prior, terms.newFragment*terms.noArguments
	}
}

// refresh brings the terms of some classes up to date.
func (c *chart) refresh(classes []int32) {
	for _, class := range classes {
		terms := &c.classes[class]
		if terms.epoch == c.epoch {
			continue
		}
		room := &c.s.Bodies.Rooms[class]
		terms.epoch, terms.prior, terms.newFragment = c.epoch, c.s.ClassPrior(class), c.fragment.Open(room.Customers, room.Tables)
		if version := c.s.Version(class); terms.version != version {
			terms.version, terms.noArguments, terms.spare = version, c.s.NoArguments(class), spareWeight(c.s, class, room.Customers)
		}
	}
}

// index makes place describe a list of candidates.
func (c *chart) index(candidates []int32) {
	for i, class := range candidates {
		c.place[class] = int32(i)
	}
}

// find returns the index of a class among the candidates that were last indexed, or -1.
func (c *chart) find(candidates []int32, class int32) int {
	if i := int(c.place[class]); i < len(candidates) && candidates[i] == class {
		return i
	}
	return -1
}

// layColumns gives u its columns. The nodes before it must have theirs.
func (c *chart) layColumns(u int32) {
	here, node, parent := c.cell(u), &c.text.Nodes[u], &cell{}
	if u > c.root {
		parent = c.cell(node.Parent)
	}
	if u > c.root && node.Bias > 0 && !here.pinned {
		here.top, here.join = parent.top, node.Edge*node.Bias
	} else {
		here.top = parent.end
	}
	if c.every != nil {
		here.top, here.end, here.columnOf, here.terms = 0, len(c.every), c.all.columns, c.all.terms
		return
	}
	c.columns = c.columns[:parent.end]
	if u > c.root {
		c.findHosts(u, c.columns[parent.top:])
	}
	start := len(c.ids)
	here.terms = candidateTerms{c.row(len(here.candidates)), c.row(len(here.candidates))}
	c.gather(here.terms, here.candidates)
	for _, class := range here.candidates {
		terms := &c.classes[class]
		if at := int(terms.column); at < here.top || at >= len(c.columns) || c.columns[at].class != class {
			terms.column = int32(len(c.columns))
			c.columns = append(c.columns, column{class, c.s.Uses(class), terms.spare, c.s.ClassList[class].Slots})
		}
		c.ids = append(c.ids, terms.column-int32(here.top))
	}
	here.end, here.columnOf = len(c.columns), c.ids[start:]
}
