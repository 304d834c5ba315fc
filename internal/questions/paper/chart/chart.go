// Package chart lays out every decision open to a question: a node for each
// way to read a span, and an arc for each legal composition. It also turns a
// tree of those decisions into a logical form. Scores are left to features.
package chart

import (
	"fmt"
	"slices"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Settings choose the grammar.
type Settings struct {
	// Modifiers hangs superlatives, negations and any number of restrictions
	// from their noun, as a sentence does. Without it every arc is a function
	// applied to its argument, as in the paper.
	Modifiers bool `yaml:"modifiers" json:"modifiers"`
	// Links is the number of relations that may go unsaid on one arc.
	Links int `yaml:"links" json:"links"`
}

// A Role is the part that a node plays in a form.
type Role uint8

// The roles, each with an example.
const (
	Noun      Role = iota // states
	Adjective             // major
	Name                  // texas
	Relation              // border
	Value                 // the population of X
	Measure               // the largest POPULATION
	Select                // a POPULATION over 1000
	Limit                 // a population OVER 1000
	Implied               // built BEFORE 1990: a limit whose measure goes unsaid
	Than                  // MORE people than X
	Compare               // longer than X
	Extreme               // longest
	ExtremeOf             // the LARGEST population
	Often                 // the MOST COMMON colour
	Quantity              // the top FIVE, the SECOND longest
	Most                  // the MOST rivers
	None                  // NO rivers
	Enough                // OVER 3 rivers
	And                   // texas AND utah
	Not                   // NOT in texas
	Or                    // texas OR utah
	Count                 // how many
	Aggregate             // the TOTAL area of X
	Grouped               // the highest AVERAGE salary
	Tally                 // the top five by NUMBER of orders
	Exceeds               // an average salary OVER 1000

	// Without Modifiers, operators are plain functions.
	Best      // longest(X)
	BestOf    // largest_one(population_1(X))
	MostOf    // most(X)
	Exclude   // exclude(X,Y)
	Intersect // intersection(X,Y)
)

// A shape is what sort of thing a node gives. A slot takes a set of shapes.
type shape uint16

const (
	set      shape = 1 << iota // entities
	name                       // entities, by their name
	counted                    // entities under a quantifier, which acts on the noun above them
	values                     // an attribute of some entities
	total                      // one number
	measure                    // an attribute, not yet applied
	grouped                    // a measure over all that is linked to an entity
	rank                       // a superlative in want of its noun
	quantity                   // how many a superlative keeps
	bound                      // a condition on numbers

	entities    = set | name
	restriction = entities | counted
)

// anyType fits every type.
const anyType schema.TypeID = -1

// side says where in the sentence a slot's argument may stand.
type side int8

const (
	anywhere side = iota
	left
	right
)

// A want is a slot, with what may fill it.
type want struct {
	slot   graph.Slot
	shapes shape
	of     schema.TypeID
	linked bool // relations may go unsaid between the slot and its argument
	side   side
}

// A Node is a first-order decision: a match, in one role and for one type.
type Node struct {
	*lexicon.Match
	Role Role
	// Symbol and Signature are those of the predicate or attribute, if any.
	Symbol    *schema.Symbol
	Signature *schema.Signature
	// Type is that of the entities that the node gives, or measures.
	Type schema.TypeID
	// Label names the node's symbol in features and alignments.
	Label string
	// Via leads from a name to the noun that it stands for ("surgeons"), or from
	// a noun to the things that make it common.
	Via *Link

	gives shape
	wants [3]want
	slots int
}

// The slots of a Noun, a Value and a Relation.
const (
	Restrictions = iota // a relation's one argument comes here
	Ranking
	Extra // a noun's quantity; a relation's restrictions
)

// A Chart is the graph of one question, with what its parts stand for.
type Chart struct {
	*lexicon.Sentence
	Grammar *Grammar
	Graph   graph.Graph
	Nodes   []Node  // beside Graph.Nodes
	Links   []*Link // beside Graph.Arcs; nil where nothing goes unsaid

	slots     []graph.Slot
	mentioned []schema.TypeID // the types that the question speaks of
	heads     []schema.TypeID // those of them that can be restricted
	said      int             // how many heads have a noun of their own
	nouns     uint64          // the words that are a noun's
	has       struct{ limit, superlative, aggregate bool }
}

// A Grammar builds charts from the matches of one lexicon. It is read only.
type Grammar struct {
	*lexicon.Lexicon
	Settings
	links [][][]*Link // by the type given and the type taken
}

// NewGrammar finds the links between the types of a domain.
func NewGrammar(x *lexicon.Lexicon, s Settings) *Grammar {
	return &Grammar{Lexicon: x, Settings: s, links: findLinks(x.Schema, x.Profile, s)}
}

// unit returns the unit that the domain gives to the attribute of a node.
func (g *Grammar) unit(n *Node) text.Unit {
	for _, f := range g.Schema.Spec.Type(g.Schema.Types[n.Type].Name).Fields {
		if f.Name == n.Symbol.Label && f.Unit != "" {
			return g.Language.Unit(f.Unit)
		}
	}
	return text.Unit{}
}

// MaxNodes bounds a chart, whose arcs grow with the square of its nodes. Real
// questions have a tenth as many at most.
const MaxNodes = 1000

// Build lays out the chart of a sentence in c, whose memory it reuses. All
// scores are zero.
func (g *Grammar) Build(c *Chart, s *lexicon.Sentence) error {
	*c = Chart{
		Sentence: s, Grammar: g, Nodes: c.Nodes[:0], Links: c.Links[:0], slots: c.slots[:0],
		Graph:     graph.Graph{Nodes: c.Graph.Nodes[:0], Arcs: c.Graph.Arcs[:0]},
		mentioned: c.mentioned[:0], heads: c.heads[:0],
	}
	c.survey()
	for i := range s.Matches {
		c.addNodes(&s.Matches[i])
	}
	if len(c.Nodes) > MaxNodes {
		return fmt.Errorf("the question's words have %d meanings in all, and the limit is %d", len(c.Nodes), MaxNodes)
	}
	for from := range c.Nodes {
		for slot := range c.Nodes[from].slots {
			for to := range c.Nodes {
				c.addArcs(from, slot, to)
			}
		}
	}
	return nil
}

// add puts a node into the chart and its graph.
func (c *Chart) add(n Node, role Role, label string, gives shape, wants ...want) {
	n.Role, n.Label, n.gives = role, label, gives
	n.slots = copy(n.wants[:], wants)
	first := len(c.slots)
	for _, w := range wants {
		c.slots = append(c.slots, w.slot)
	}
	root := 0.0
	if gives&(entities|values|total) == 0 {
		root = graph.Never
	}
	c.Nodes = append(c.Nodes, n)
	c.Graph.Nodes = append(c.Graph.Nodes, graph.Node{Tokens: n.Mask(), Root: root, Slots: c.slots[first:]})
}

// addArcs adds every way in which one node can fill a slot of another.
func (c *Chart) addArcs(from, slot, to int) {
	head, child := &c.Nodes[from], &c.Nodes[to]
	w := &head.wants[slot]
	if w.shapes&child.gives == 0 || c.Graph.Nodes[from].Tokens&c.Graph.Nodes[to].Tokens != 0 ||
		w.side == left && child.Start > head.Start || w.side == right && child.Start < head.Start ||
		child.Kind == lexicon.Blank && child.Role == Noun && head.Role != Count && !c.Is(child.Start, text.Person) ||
		c.Is(head.Start, text.Prefix) && head.Kind == lexicon.Word && (child.Start != head.End || child.slots > 0) ||
		head.counts() && child.Role != Noun && child.Role != Relation ||
		child.Role == Limit && !c.fits(head, &child.Bound) {
		return
	}
	arc := graph.Arc{From: int32(from), To: int32(to), Slot: uint8(slot)}
	same := w.of == anyType || child.Type == anyType || w.of == child.Type
	if same && (child.gives != grouped || child.Op.Adds()) &&
		(child.gives != counted || head.Role == Relation || child.Role == And || head.Role == Noun && c.selfLinked(child)) {
		c.Graph.Arcs, c.Links = append(c.Graph.Arcs, arc), append(c.Links, nil)
	}
	// A negation takes in its link: a river that is not in Texas is not just one
	// that is in some other state.
	if !w.linked || child.Type == anyType || child.Role == Not {
		return
	}
	links := c.Grammar.links[w.of][child.Type]
	if child.gives&(measure|grouped) != 0 {
		links = c.Grammar.links[child.Type][w.of] // from each entity to what is measured
	}
	// What holds of the only country says nothing about what lies in it.
	if head.Role != Noun && c.Grammar.Profile.Rows(c.Grammar.Schema.Types[w.of]) <= 1 {
		return
	}
	for _, link := range links {
		c.Graph.Arcs, c.Links = append(c.Graph.Arcs, arc), append(c.Links, link)
	}
}

// selfLinked reports whether a quantifier stands before a relation within one
// type, which is then its own link: "the most neighbours".
func (c *Chart) selfLinked(quantifier *Node) bool {
	return slices.ContainsFunc(c.Nodes, func(n Node) bool {
		return n.Role == Relation && n.Start == quantifier.End && n.Signature.Arg == n.Signature.Result && n.Symbol.Inverse != nil
	})
}

// counts reports whether a node is a quantifier over the noun after it.
func (n *Node) counts() bool {
	return n.Role == Most || n.Role == None || n.Role == Enough || n.Role == Tally
}

// fits reports whether a bound can apply to the attribute of a node.
func (c *Chart) fits(n *Node, b *lexicon.Bound) bool {
	isRange := b.B != (lexicon.Bound{}).B
	switch {
	case b.Average:
		return true
	case b.Unit.Of != "" && b.Unit.Of != c.Grammar.unit(n).Of:
		return false
	case n.Signature.Result == schema.Date:
		return b.A.Date != "" && (!isRange || b.B.Date != "")
	default:
		return b.A.IsNumber() && b.B.IsNumber()
	}
}
