// Package chart lays out every decision open to a question: a node for each
// way to read a span (α in the paper), and an arc for each function that can
// take an argument (β). It also turns a tree of those decisions into a logical
// form. Scores are left to package features.
package chart

import (
	"fmt"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
)

// Settings choose the grammar.
type Settings struct {
	// Links is the number of relations that may go unsaid on one arc.
	Links int `yaml:"links" json:"links"`
	// AllTypes gives a word nodes for all its types, and not only for those that the question speaks of.
	AllTypes bool `yaml:"all_types" json:"all_types,omitempty" config:"added"`
	// AnySide lets the arguments of count, exclude, intersection and comparatives stand on either side of their word.
	AnySide bool `yaml:"any_side" json:"any_side,omitempty" config:"added"`
}

// A Role is the part that a node plays in a form.
type Role uint8

// The roles, each with an example.
const (
	Name     Role = iota // stateid('texas')
	Noun                 // state(X), or state(all)
	Filter               // major(X)
	Relation             // next_to_2(X)
	Select               // a POPULATION over 1000
	Limit                // a population OVER 1000
	Compare              // longer(X)
	Best                 // longest(X)
	Both                 // intersection(X, Y)
	Function             // any other: population_1(X), count(X), largest_one(X), most(X), exclude(X, Y)
)

// A shape is what sort of thing a node gives. A slot takes a set of shapes.
type shape uint8

const (
	set    shape = 1 << iota // entities
	name                     // entities, by their name
	values                   // an attribute of some entities
	total                    // one number
	bound                    // a condition on numbers

	entities = set | name
)

// anyType fits every type.
const anyType schema.TypeID = -1

// A side says where in the sentence an argument may stand.
type side int8

const (
	anywhere side = iota
	left
	right
)

func (s side) allows(function, argument *lexicon.Match) bool {
	switch s {
	case left:
		return argument.Start <= function.Start
	case right:
		return argument.Start >= function.Start
	default:
		return true
	}
}

// A slot is an argument place, with what may fill it.
type slot struct {
	takes    shape
	of       schema.TypeID
	optional bool
	linked   bool // relations may go unsaid between the slot and its argument
	side     side
}

// A Node is a first-order decision: a match, in one role and for one type.
type Node struct {
	Match *lexicon.Match
	Role  Role
	// Label names the node's symbol in features and alignments.
	Label string
	// Type is that of the entities that the node gives, or measures.
	Type schema.TypeID
	// Signature is that of the match's symbol, if it has one.
	Signature *schema.Signature

	gives shape
	slots []slot
}

// A Chart is the graph of one question, with what its parts stand for.
type Chart struct {
	Sentence *lexicon.Sentence
	Graph    graph.Graph
	Nodes    []Node  // beside Graph.Nodes
	Links    []*Link // beside Graph.Arcs; nil where nothing goes unsaid

	grammar *Grammar
	topic   topic
}

// A Grammar builds charts from the matches of one lexicon. It is read only.
type Grammar struct {
	lexicon  *lexicon.Lexicon
	settings Settings
	links    map[ends][]*Link
}

// NewGrammar finds the links between the types of a domain.
func NewGrammar(x *lexicon.Lexicon, s Settings) *Grammar {
	return &Grammar{x, s, findLinks(x.Schema, x.Profile, s.Links)}
}

// MaxNodes bounds a chart, whose arcs grow with the square of its nodes. Real
// questions have a tenth as many at most.
const MaxNodes = 1000

// Build lays out the chart of a sentence. All scores are zero.
func (g *Grammar) Build(s *lexicon.Sentence) (*Chart, error) {
	c := &Chart{Sentence: s, grammar: g, topic: topicOf(g.lexicon.Schema, s)}
	if g.settings.AllTypes {
		c.topic = everyType(g.lexicon.Schema)
	}
	c.Nodes, c.Graph.Nodes = make([]Node, 0, 2*len(s.Matches)), make([]graph.Node, 0, 2*len(s.Matches))
	for i := range s.Matches {
		c.addNodes(&s.Matches[i])
	}
	if len(c.Nodes) > MaxNodes {
		return nil, fmt.Errorf("the question's words have %d meanings in all, and the limit is %d", len(c.Nodes), MaxNodes)
	}
	usualArcs := len(c.Nodes) * len(c.Nodes) / 4
	c.Graph.Arcs, c.Links = make([]graph.Arc, 0, usualArcs), make([]*Link, 0, usualArcs)
	for from := range c.Nodes {
		for place, s := range c.Nodes[from].slots {
			for to := range c.Nodes {
				takesItsShape := s.takes&c.Nodes[to].gives != 0
				overlaps := c.Graph.Nodes[from].Tokens&c.Graph.Nodes[to].Tokens != 0
				if takesItsShape && !overlaps {
					c.addArcs(from, place, to)
				}
			}
		}
	}
	return c, nil
}

// add puts a node into the chart and its graph.
func (c *Chart) add(n Node, role Role, label string, gives shape, slots ...slot) {
	n.Role, n.Label, n.gives, n.slots = role, label, gives, slots
	span := n.Match.Span
	node := graph.Node{Tokens: (1<<(span.End-span.Start) - 1) << span.Start, Slots: make([]graph.Slot, len(slots))}
	for i, s := range slots {
		if s.optional {
			node.Slots[i] = graph.Optional
		}
	}
	if !n.MayBeRoot() {
		node.Root = graph.Never
	}
	c.Nodes, c.Graph.Nodes = append(c.Nodes, n), append(c.Graph.Nodes, node)
}

// MayBeRoot reports whether a node gives something that can be an answer.
func (n *Node) MayBeRoot() bool { return n.gives != bound }

// addArcs adds every way in which one node can fill a slot of another, which takes its shape and has other words.
func (c *Chart) addArcs(from, place, to int) {
	head, child := &c.Nodes[from], &c.Nodes[to]
	s := head.slots[place]
	if !c.grammar.settings.AnySide && !s.side.allows(head.Match, child.Match) {
		return
	}
	if child.Role == Limit && !fits(child.Match.Bound, head.Signature) {
		return
	}
	arc := graph.Arc{From: int32(from), To: int32(to), Slot: uint8(place)}
	if s.of == anyType || child.Type == anyType || s.of == child.Type {
		c.Graph.Arcs, c.Links = append(c.Graph.Arcs, arc), append(c.Links, nil)
	}
	if !s.linked {
		return
	}
	// What holds of the only country says nothing about what lies in it.
	x := c.grammar.lexicon
	if head.Role != Noun && x.Profile.Rows(x.Schema.Types[s.of]) <= 1 {
		return
	}
	for _, link := range c.grammar.links[ends{child.Type, s.of}] {
		c.Graph.Arcs, c.Links = append(c.Graph.Arcs, arc), append(c.Links, link)
	}
}

// fits reports whether a bound can apply to an attribute: dates to a date, and numbers to a number.
func fits(b lexicon.Bound, attribute *schema.Signature) bool {
	for _, value := range b.Values {
		suits := value.IsNumber()
		if attribute.Result == schema.Date {
			suits = value.Date != ""
		}
		if !suits {
			return false
		}
	}
	return true
}
