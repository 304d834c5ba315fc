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
		for _, class := range m.classesOf(c, word).own {
			c.offer(start, class)
		}
		for _, n := range m.usage.neighbours[word] {
			for _, class := range m.classesOf(c, n.word).main {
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

// wordClasses are the classes that have a fragment with some word at its root, as of one epoch.
type wordClasses struct {
	epoch int32
	// own are offered to the word itself. A frequent word is in more classes the longer the text is, so each is
	// drawn, for the whole batch, with a probability that keeps their number near OwnClasses.
	own []int32
	// main are offered to its neighbours: those with over a quarter of its tables. Unlike "the largest", that needs
	// no tie-break, through which a tree's earlier analyses could reach its proposal.
	main []int32
}

func (m *Sampler) classesOf(c *chart, word int32) *wordClasses {
	if c.words == nil {
		c.words = make([]wordClasses, m.s.Base.Words())
	}
	w, heads := &c.words[word], &m.s.HeadWords
	if w.epoch == c.epoch {
		return w
	}
	var (
		start, tables = len(c.wordIDs), m.s.TablesOfWord(word)
		main          [3]int32
		mains         int
		lot           rand.PCG
	)
	for d := heads.FirstOfValue(word); d != 0; d = heads.Dishes[d].NextOfValue {
		dish := &heads.Dishes[d]
		if 4*dish.Customers > tables {
			main[mains] = dish.Room
			mains++
		}
		chances := uint64(m.OwnClasses) * uint64(m.s.UsesOfHead(d))
		if chances > 0 && chances < uint64(tables) {
			// The lot must not depend on which worker draws it.
			lot.Seed(m.local.batchSeed, uint64(word)<<32|uint64(dish.Room))
			if lot.Uint64()%uint64(tables) >= chances {
				continue
			}
		}
		if chances > 0 {
			c.wordIDs = append(c.wordIDs, dish.Room)
		}
	}
	split := len(c.wordIDs)
	c.wordIDs = append(c.wordIDs, main[:mains]...)
	*w = wordClasses{epoch: c.epoch, own: c.wordIDs[start:split], main: c.wordIDs[split:]}
	return w
}
