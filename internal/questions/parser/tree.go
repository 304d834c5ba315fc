package parser

import (
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
)

// A Decision aligns some words with a symbol, and hangs it from another.
type Decision struct {
	lexicon.Span
	Symbol string
	Role   chart.Role
	// Blank is set if the words only stand in for a noun.
	Blank bool
	// Predicate is the domain's symbol that the words name, if they name one.
	Predicate *schema.Symbol
	// Head is the index of the decision above, or -1 for the root.
	Head int
	// Link names the relations that go unsaid between the two, and Unsaid counts them.
	Link   string
	Unsaid int
}

// nodes yields the nodes of a tree, each after its head.
func (pr *Problem) nodes(t graph.Tree) func(func(*chart.Node) bool) {
	return func(yield func(*chart.Node) bool) {
		more := yield(&pr.Nodes[t.Root])
		for i := 0; more && i < len(t.Arcs); i++ {
			more = yield(&pr.Nodes[pr.Graph.Arcs[t.Arcs[i]].To])
		}
	}
}

// Decisions lists the decisions of a tree, each after its head.
func (pr *Problem) Decisions(t graph.Tree) []Decision {
	decisions := make([]Decision, 0, len(t.Arcs)+1)
	var at [graph.MaxTokens]int // by first word
	for n := range pr.nodes(t) {
		i := len(decisions)
		d := Decision{Span: n.Span, Symbol: n.Label, Role: n.Role, Blank: n.Kind == lexicon.Blank, Predicate: n.Match.Symbol, Head: -1}
		if i > 0 {
			a := t.Arcs[i-1]
			d.Head = at[pr.Nodes[pr.Graph.Arcs[a].From].Start]
			if link := pr.Links[a]; link != nil {
				d.Link, d.Unsaid = link.Label, len(link.Steps)
			}
		}
		at[n.Start], decisions = i, append(decisions, d)
	}
	return decisions
}

func (pr *Problem) used(t graph.Tree) (words uint64) {
	for n := range pr.nodes(t) {
		words |= n.Mask()
	}
	return words
}

// extent returns the first words of an arc's two ends, in order.
func (pr *Problem) extent(arc int32) (from, to int) {
	a := &pr.Graph.Arcs[arc]
	from, to = pr.Nodes[a.From].Start, pr.Nodes[a.To].Start
	return min(from, to), max(from, to)
}

// crossings counts the pairs of arcs that cross, and the arcs over the root. Sentences seldom have any.
func (pr *Problem) crossings(t graph.Tree) (n int) {
	for i, a := range t.Arcs {
		a0, a1 := pr.extent(a)
		if root := pr.Nodes[t.Root].Start; a0 < root && root < a1 {
			n++
		}
		for _, b := range t.Arcs[:i] {
			if b0, b1 := pr.extent(b); a0 < b0 && b0 < a1 && a1 < b1 || b0 < a0 && a0 < b1 && b1 < a1 {
				n++
			}
		}
	}
	return n
}
