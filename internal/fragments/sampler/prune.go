package sampler

import (
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
)

// prune gives each node of the chart's tree its candidates. They come from the text, the counts without the tree,
// and chance, but not from the tree's analysis, with one exception: a compartment whose class is not among them
// is pinned, and keeps its root and class. Every analysis that can then be drawn has the same pins, so the move
// stays reversible, and the rest of the tree is not held up.
func (m *Sampler) prune(c *chart, rng *rand.Rand, old []grammar.Choice) {
	for range m.Extras {
		c.ids = append(c.ids, m.visibleClass(int32(rng.IntN(len(m.text.Nodes)))))
	}
	extras := c.ids
	for i := range c.cells {
		w, start := m.candidatesOf(c, m.text.Nodes[c.root+int32(i)].Word), len(c.ids)
		c.ids = append(c.ids, c.wordIDs[w.first:w.end]...)
		c.index(c.ids[start:])
		for _, class := range extras {
			c.ids = c.offer(c.ids, start, class)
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

// offer adds a class to the candidates that begin at list[start], unless they have it.
func (c *chart) offer(list []int32, start int, class int32) []int32 {
	if c.find(list[start:], class) >= 0 {
		return list
	}
	c.place[class] = int32(len(list) - start)
	return append(list, class)
}

// wordCandidates are the candidates that all the nodes of a word have, as of one epoch.
type wordCandidates struct {
	epoch      int32
	first, end int32 // in the chart's wordIDs
}

// mainClasses are what a word offers to its neighbours, as of one version: the classes with over a quarter of its
// tables. Unlike "the largest", that needs no tie-break, through which a tree's earlier analyses could reach its
// proposal.
type mainClasses struct {
	version uint32
	classes [3]int32 // NewClass where there are fewer
}

// candidatesOf returns the candidates that all the nodes of a word have in this batch.
func (m *Sampler) candidatesOf(c *chart, word int32) wordCandidates {
	if c.words == nil {
		c.words, c.mains = make([]wordCandidates, m.s.Base.Words()), make([]mainClasses, m.s.Base.Words())
	}
	if c.words[word].epoch == c.epoch {
		return c.words[word]
	}
	start := len(c.wordIDs)
	c.wordIDs = c.offer(c.wordIDs, start, grammar.NewClass)
	m.offerOwnClasses(c, start, word)
	for _, n := range m.usage.neighbours[word] {
		for _, class := range m.mainClassesOf(c, n.word) {
			if class == grammar.NewClass {
				break
			}
			c.wordIDs = c.offer(c.wordIDs, start, class)
		}
	}
	c.words[word] = wordCandidates{epoch: c.epoch, first: int32(start), end: int32(len(c.wordIDs))}
	return c.words[word]
}

// offerOwnClasses offers the classes that have a fragment with a word at its root. A frequent word is in more classes
// the longer the text is, so each is drawn, for the whole batch, with a probability that keeps their number near
// OwnClasses.
func (m *Sampler) offerOwnClasses(c *chart, start int, word int32) {
	var lot rand.PCG
	heads, tables := &m.s.HeadWords, uint64(m.s.TablesOfWord(word))
	for _, offer := range slices.Backward(heads.Offers(word)) {
		class, chances := offer.Room, uint64(m.OwnClasses)*uint64(m.s.UsesOfHead(offer.Dish))
		// The lot must not depend on which worker draws it.
		lot.Seed(m.local.batchSeed, uint64(word)<<32|uint64(class))
		if chances > 0 && (chances >= tables || lot.Uint64()%tables < chances) {
			c.wordIDs = c.offer(c.wordIDs, start, class)
		}
	}
}

func (m *Sampler) mainClassesOf(c *chart, word int32) []int32 {
	main, heads := &c.mains[word], &m.s.HeadWords
	if version := m.s.WordVersion(word); main.version != version {
		*main = mainClasses{version: version}
		n, tables, offers := 0, m.s.TablesOfWord(word), heads.Offers(word)
		for i, left := len(offers)-1, tables; 4*left > tables; i-- {
			customers := heads.Dishes[offers[i].Dish].Customers
			left -= customers
			if 4*customers > tables {
				main.classes[n] = offers[i].Room
				n++
			}
		}
	}
	return main.classes[:]
}
