package sampler

import (
	"math/rand/v2"

	"semparse/internal/fragments/grammar"
)

// prune gives each node of the chart's tree its candidates. They come from the text, the counts without the tree,
// and chance, but not from the tree's analysis, with one exception: a compartment whose class is not among them
// is pinned, and keeps its root and class. Every analysis that can then be drawn has the same pins, so the move
// stays reversible, and the rest of the tree is not held up.
func (m *Sampler) prune(c *chart, rng *rand.Rand, old []grammar.Choice) {
	for range m.Extras {
		if class := m.visibleClass(int32(rng.IntN(len(m.text.Nodes)))); class != grammar.NewClass {
			c.ids = append(c.ids, class)
		}
	}
	extras := c.ids
	for i := range c.cells {
		word, start := m.text.Nodes[c.root+int32(i)].Word, len(c.ids)
		c.offer(start, grammar.NewClass)
		c.offerClassesOf(start, word)
		for _, n := range m.usage.neighbours[word] {
			for _, class := range c.mainClassesOf(n.word) {
				c.offer(start, class)
			}
		}
		for _, class := range extras {
			c.offer(start, class)
		}
		if class := c.known(old[i].Class); !old[i].Joined && c.find(c.ids[start:], class) < 0 {
			c.ids = append(c.ids[:start], class)
			c.cells[i].pinned = true
		}
		c.cells[i].candidates = c.ids[start:]
	}
}

// visibleClass is the class of a node, or NewClass if its tree is out of the counts.
func (m *Sampler) visibleClass(u int32) int32 {
	root := u
	for m.text.Nodes[root].Parent >= 0 {
		root = m.text.Nodes[root].Parent
	}
	if m.local.hidden[root] {
		return grammar.NewClass
	}
	return m.s.Choices[m.s.Host(u)].Class
}

// offer adds a class to the candidates that begin at ids[start], unless they have it.
func (c *chart) offer(start int, class int32) {
	if c.find(c.ids[start:], class) < 0 {
		c.place[class] = int32(len(c.ids) - start)
		c.ids = append(c.ids, class)
	}
}

// offerClassesOf offers the classes that have a fragment whose root is word.
func (c *chart) offerClassesOf(start int, word int32) {
	heads := &c.s.HeadWords
	for d := heads.FirstOfValue(word); d != 0; d = heads.Dishes[d].NextOfValue {
		if dish := &heads.Dishes[d]; dish.Customers > 0 {
			c.offer(start, dish.Room)
		}
	}
}

// mainClasses are those with over a quarter of the fragment tables whose root is some word. Unlike "the largest",
// that needs no tie-break, through which a tree's earlier analyses could reach its proposal.
type mainClasses struct {
	epoch, n int32
	classes  [3]int32
}

func (c *chart) mainClassesOf(word int32) []int32 {
	if c.mains == nil {
		c.mains = make([]mainClasses, c.s.Base.Words())
	}
	main, heads := &c.mains[word], &c.s.HeadWords
	if main.epoch != c.epoch {
		*main = mainClasses{epoch: c.epoch}
		for d := heads.FirstOfValue(word); d != 0; d = heads.Dishes[d].NextOfValue {
			if dish := &heads.Dishes[d]; 4*dish.Customers > c.s.TablesOfWord(word) {
				main.classes[main.n] = dish.Room
				main.n++
			}
		}
	}
	return main.classes[:main.n]
}
