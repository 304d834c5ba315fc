package search

import (
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/graph"
)

// A value is a score in fixed point. Sums of values are exact in any order, so
// ties are real and bounds need no margin.
type value = int64

const (
	unit = 1 << 30 // the value of a score of 1

	// nodeCost makes the smaller of two tied trees win, whatever the rounding.
	nodeCost value = 16

	// impossible is below the value of any tree, and can be added to a few times.
	impossible value = math.MinInt64 / 8
)

func toValue(score float64) value { return value(math.Floor(score*unit + 0.5)) }

const (
	rootSlot = 0  // its options are the nodes that may be the root
	none     = -1 // no slot or node
)

// A node is a node of the graph.
type node struct {
	tokens     uint64
	gain       value
	first, end int32 // its slots
	declared   int32 // where its slots of the graph start in problem.places

	potential value // see prices.go
	surplus   value
}

// A slot takes at most one argument. A Many slot of the graph becomes several:
// an optional one for each token that its arguments can start at.
type slot struct {
	first, end int32 // its options
	next       int32 // the node's next slot, or none
	optional   bool

	sorted bool  // whether its options have their losses, and are in order of them
	worth  value // see prices.go
}

// An option is an argument that a slot can take.
type option struct {
	tokens uint64
	gain   value // of the arc alone
	loss   value // by how much taking it lowers the bound
	node   int32
	choice int32 // index of the arc in the graph; for the root, of the node
}

// A place says which slots stand for one slot of the graph.
type place struct {
	starts uint64 // of a Many slot: the tokens that arguments start at
	first  int32
}

// A problem is a graph laid out for the search.
type problem struct {
	nodes   []node
	slots   []slot
	options []option
	tokens  uint64 // all that nodes use
	price   [graph.MaxTokens]value

	places []place
	slotOf []int32 // by arc; none if it is unusable
}

// resize returns s with length n and any contents.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func lowest(tokens uint64) uint64 { return tokens & -tokens }

// compile lays out g, in time linear in its size.
func (p *problem) compile(g *graph.Graph) {
	p.layOutSlots(g)
	roots := int32(0)
	for i := range g.Nodes {
		if mayBeRoot(&g.Nodes[i]) {
			roots++
		}
	}
	p.slots[rootSlot].end = roots
	for i, at := range p.slotOf {
		if at != none {
			place := p.places[at]
			before := lowest(p.nodes[g.Arcs[i].To].tokens) - 1
			slot := place.first + int32(bits.OnesCount64(place.starts&before))
			p.slotOf[i] = slot
			p.slots[slot].end++
		}
	}
	total := int32(0)
	for i := range p.slots {
		s := &p.slots[i]
		s.first, s.end, total = total, total, total+s.end
	}
	p.options = resize(p.options, int(total))
	for i := range g.Nodes {
		if mayBeRoot(&g.Nodes[i]) {
			p.addOption(rootSlot, int32(i), i, g.Nodes[i].Root)
		}
	}
	for i, slot := range p.slotOf {
		if slot != none {
			p.addOption(slot, g.Arcs[i].To, i, g.Arcs[i].Score)
		}
	}
}

func mayBeRoot(n *graph.Node) bool { return graph.Allowed(n.Root) && graph.Allowed(n.Score) }

func (p *problem) addOption(slot, node int32, choice int, score float64) {
	s := &p.slots[slot]
	p.options[s.end] = option{tokens: p.nodes[node].tokens, gain: toValue(score), node: node, choice: int32(choice)}
	s.end++
}

// layOutSlots makes the nodes and their empty slots, and leaves each arc's
// place in slotOf.
func (p *problem) layOutSlots(g *graph.Graph) {
	p.nodes, p.tokens = resize(p.nodes, len(g.Nodes)), 0
	places := 0
	for i := range g.Nodes {
		n := &g.Nodes[i]
		p.nodes[i] = node{tokens: n.Tokens, gain: toValue(max(n.Score, -graph.MaxScore)) - nodeCost, declared: int32(places)}
		p.tokens |= n.Tokens
		places += len(n.Slots)
	}
	p.places = resize(p.places, places)
	clear(p.places)
	p.slotOf = resize(p.slotOf, len(g.Arcs))
	for i := range g.Arcs {
		p.slotOf[i] = none
		if a := &g.Arcs[i]; g.Usable(a) {
			p.slotOf[i] = p.nodes[a.From].declared + int32(a.Slot)
			p.places[p.slotOf[i]].starts |= lowest(p.nodes[a.To].tokens)
		}
	}
	p.slots = append(p.slots[:0], slot{next: none})
	for i := range p.nodes {
		n := &p.nodes[i]
		n.first = int32(len(p.slots))
		for k, kind := range g.Nodes[i].Slots {
			place := &p.places[int(n.declared)+k]
			place.first = int32(len(p.slots))
			count := bits.OnesCount64(place.starts)
			if kind != graph.Many {
				count, place.starts = min(count, 1), 0
			}
			if kind == graph.One {
				count = 1
			}
			for range count {
				p.slots = append(p.slots, slot{next: int32(len(p.slots) + 1), optional: kind != graph.One})
			}
		}
		if n.end = int32(len(p.slots)); n.end > n.first {
			p.slots[n.end-1].next = none
		}
	}
}
