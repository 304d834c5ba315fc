package search

import (
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/paper/graph"
)

// A value is a score in fixed point. Sums of values are exact in any order, so
// ties are real and bounds need no margin.
type value = int64

const (
	// A score of 1 has the value finestUnit, unless that would give some score of
	// the graph more than scoreBits. The other bits are room for sums.
	finestUnit = 1 << 30
	scoreBits  = 42

	// nodeCost makes the smaller of two tied trees win, whatever the rounding.
	nodeCost value = 32

	// impossible is below the value of any tree, and can be added to a few times.
	impossible value = math.MinInt64 / 8
)

const (
	rootSlot = 0  // its options are the nodes that may be the root
	none     = -1 // no slot or node
)

// A node is a node of the graph.
type node struct {
	tokens uint64
	gain   value
	span         // of its slots
	place  int32 // the first of its slots in the graph, counting those of all nodes

	potential value // see prices.go
	surplus   value // scratch for settle
	ends      bool  // scratch for dropDeadEnds
}

// A slot takes at most one argument. A Many slot of the graph becomes several:
// an optional one for each token that its arguments can start at.
type slot struct {
	span           // of its options
	next     int32 // the node's next slot, or none
	optional bool

	sorted int32 // the descent that last sorted its options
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

// A problem is a graph laid out for the search.
type problem struct {
	nodes   []node
	slots   []slot
	options []option // grouped by slot
	tokens  uint64   // all that nodes use
	price   [graph.MaxTokens]value

	unit   float64 // the value of a score of 1
	widest value   // has a bit for each that any score's value needs
	places []span  // the options of each slot of the graph
}

type span struct{ first, end int32 }

// resize returns s with length n and any contents.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func firstToken(tokens uint64) int { return bits.TrailingZeros64(tokens) % graph.MaxTokens }

// compile lays out g. If only the best tree is wanted, it keeps only the best
// of a run of parallel arcs.
func (p *problem) compile(g *graph.Graph, bestOnly bool) {
	p.unit, p.widest = finestUnit, 0
	p.layOut(g, bestOnly)
	if excess := bits.Len64(uint64(p.widest)) - scoreBits; excess > 0 {
		p.unit = math.Ldexp(p.unit, -excess)
		p.layOut(g, bestOnly)
	}
}

func (p *problem) toValue(score float64) value {
	v := value(score * p.unit)
	p.widest |= max(v, -v)
	return v
}

// margin converts a difference of scores, generously enough to cover rounding.
func (p *problem) margin(score float64) value {
	const rounding = 2 * graph.MaxTokens * nodeCost
	if !(score > 0) {
		return rounding
	}
	return rounding + value(min(score*p.unit, 4*graph.MaxTokens<<scoreBits))
}

func (p *problem) layOut(g *graph.Graph, bestOnly bool) {
	p.nodes, p.tokens = resize(p.nodes, len(g.Nodes)), 0
	p.options = resize(p.options, len(g.Nodes)+len(g.Arcs))
	var places, roots int32
	for i := range g.Nodes {
		n := &g.Nodes[i]
		p.nodes[i] = node{tokens: n.Tokens, place: places}
		places += int32(len(n.Slots))
		if !graph.Allowed(n.Score) {
			continue
		}
		p.nodes[i].gain = p.toValue(n.Score) - nodeCost
		p.tokens |= n.Tokens
		if graph.Allowed(n.Root) {
			p.options[roots] = option{tokens: n.Tokens, gain: p.toValue(n.Root), node: int32(i), choice: int32(i)}
			roots++
		}
	}
	p.places = resize(p.places, int(places))
	p.placeArcs(g, roots, bestOnly)

	p.slots = append(p.slots[:0], slot{span: span{0, roots}, next: none})
	for i := range p.nodes {
		n := &p.nodes[i]
		n.first = int32(len(p.slots))
		for k, kind := range g.Nodes[i].Slots {
			p.addSlots(p.places[int(n.place)+k], kind)
		}
		n.end = int32(len(p.slots))
		if n.end > n.first {
			p.slots[n.end-1].next = none
		}
	}
}

// placeArcs sorts the arcs into options by counting, from the given index on.
func (p *problem) placeArcs(g *graph.Graph, from int32, bestOnly bool) {
	nodes, places, options := p.nodes, p.places, p.options
	clear(places)
	for i := range g.Arcs {
		places[nodes[g.Arcs[i].From].place+int32(g.Arcs[i].Slot)].end++
	}
	for i, size := range places {
		places[i] = span{from, from}
		from += size.end
	}
	for i := range g.Arcs {
		a := &g.Arcs[i]
		if !g.Usable(a) {
			continue
		}
		place, gain := &places[nodes[a.From].place+int32(a.Slot)], p.toValue(a.Score)
		if bestOnly && place.end > place.first && options[place.end-1].node == a.To {
			if rival := &options[place.end-1]; gain > rival.gain {
				rival.gain, rival.choice = gain, int32(i)
			}
			continue
		}
		o := &options[place.end]
		o.tokens, o.gain, o.node, o.choice = nodes[a.To].tokens, gain, a.To, int32(i)
		place.end++
	}
}

// addSlots adds the slots that stand for one slot of the graph.
func (p *problem) addSlots(place span, kind graph.Slot) {
	add := func(options span) {
		p.slots = append(p.slots, slot{span: options, next: int32(len(p.slots) + 1), optional: kind != graph.One})
	}
	if kind == graph.Many {
		options := p.options[place.first:place.end]
		slices.SortFunc(options, func(a, b option) int { return firstToken(a.tokens) - firstToken(b.tokens) })
		for i := place.first + 1; i < place.end; i++ {
			if firstToken(p.options[i].tokens) != firstToken(p.options[i-1].tokens) {
				add(span{place.first, i})
				place.first = i
			}
		}
	}
	if place.end > place.first || kind == graph.One {
		add(place)
	}
}
