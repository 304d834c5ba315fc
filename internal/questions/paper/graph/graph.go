// Package graph states the inference problem of Goldwasser et al. (2011),
// equation 2, as a scored graph. Both solvers take this one type.
//
// A node aligns some tokens with a symbol, and an arc makes one node an
// argument of another. A solution is a tree: one root, every other node reached
// by exactly one arc, no token used twice, and every slot of every chosen node
// filled as its kind demands. Types are a matter of which arcs exist.
package graph

import (
	"errors"
	"fmt"
	"math"
)

const (
	// MaxTokens is the number of tokens that a graph can tell apart.
	MaxTokens = 64

	// Never is the score of a choice that no tree may make. It serves as
	// Node.Root, Node.Score or Arc.Score; so does negative infinity.
	Never = -1e300

	// MaxScore bounds the size of every other score, so that sums of scores
	// keep their precision.
	MaxScore = 1e9
)

// ErrNoTree reports that a graph has no solution.
var ErrNoTree = errors.New("no tree satisfies the constraints")

// A Slot is an argument place of a node. Its value says how many arcs fill it.
type Slot uint8

// The kinds of slot.
const (
	One      Slot = iota // exactly one arc
	Optional             // none or one
	Many                 // any number
)

// A Node is a first-order decision (α in the paper).
type Node struct {
	Tokens uint64  // the tokens that it uses, a bit each; never empty
	Score  float64 // earned when the node is in the tree
	Root   float64 // also earned when it is the root; Never if it may not be
	Slots  []Slot  // read only, so nodes may share one slice
}

// An Arc is a second-order decision (β in the paper): node To fills a slot of
// node From. Several arcs may join the same two nodes.
type Arc struct {
	From, To int32
	Slot     uint8 // index into the Slots of From
	Score    float64
}

// A Graph holds every decision open to one sentence, in any order.
type Graph struct {
	Nodes []Node
	Arcs  []Arc
}

// Allowed reports whether a tree may make a choice that has this score.
func Allowed(score float64) bool { return score > Never }

// Usable reports whether nothing about an arc or its two ends keeps it out of
// every tree.
func (g *Graph) Usable(a *Arc) bool {
	from, to := &g.Nodes[a.From], &g.Nodes[a.To]
	return from.Tokens&to.Tokens == 0 && Allowed(a.Score) && Allowed(from.Score) && Allowed(to.Score)
}

// Check reports the first node or arc that is malformed.
func (g *Graph) Check() error {
	for i := range g.Nodes {
		n := &g.Nodes[i]
		if n.Tokens == 0 {
			return fmt.Errorf("node %d uses no token", i)
		}
		if !inRange(n.Score) || !inRange(n.Root) {
			return fmt.Errorf("node %d has a score out of range (%g, as root %g)", i, n.Score, n.Root)
		}
		for _, kind := range n.Slots {
			if kind > Many {
				return fmt.Errorf("node %d has a slot of unknown kind %d", i, kind)
			}
		}
	}
	for i := range g.Arcs {
		a := &g.Arcs[i]
		if !g.hasNode(a.From) || !g.hasNode(a.To) {
			return fmt.Errorf("arc %d joins nodes %d and %d, but the graph has %d", i, a.From, a.To, len(g.Nodes))
		}
		if int(a.Slot) >= len(g.Nodes[a.From].Slots) {
			return fmt.Errorf("arc %d fills slot %d, which node %d lacks", i, a.Slot, a.From)
		}
		if !inRange(a.Score) {
			return fmt.Errorf("arc %d has a score out of range (%g)", i, a.Score)
		}
	}
	return nil
}

func (g *Graph) hasNode(n int32) bool { return uint(n) < uint(len(g.Nodes)) }

func inRange(score float64) bool { return math.Abs(score) <= MaxScore || score <= Never }
