package grammar

import (
	"cmp"
	"container/heap"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A Candidate is one query that a question may mean.
type Candidate struct {
	Query *query.Query
	Key   string
	// Phrases are in the order of the question, and Uses are their words.
	Phrases []*Phrase
	Uses    link.WordSet
	// Passed are the content words that it makes no use of, each with what kind of word it is.
	Passed []PassedWord
	// Idle are the roles of the phrases that it could make no use of.
	Idle []Role
	// GuessesFunction is set if it sums or averages a number, where neither the question nor the domain says which.
	GuessesFunction bool
	// Nodes are the entities that the query speaks of.
	Nodes []Node
	// Style is that of the question, such as "a fragment on one table".
	Style string
	// Promise is the part of Score that the search saw.
	Score, Promise float64
	// Hidden is the sum over all its vectors. Score includes its output.
	Hidden linear.Hidden
	// Sequence are the features that the search saw, and Assembly the rest.
	// Candidates share vectors.
	Sequence []*linear.Vector
	Assembly *linear.Vector
}

// A Node is one entity of a query.
type Node struct {
	Type *schema.Type
	// HasNoun is set if the question names its type, and HasPhrase if any phrase speaks of it.
	HasNoun, HasPhrase bool
}

func (a *assembly) entities() []Node {
	nodes := make([]Node, len(a.nodes))
	for i, n := range a.nodes {
		nodes[i] = Node{n.typ, n.noun, n.named}
	}
	return nodes
}

// A PassedWord is a word of the question that is in no phrase.
type PassedWord struct {
	Index int
	// Kind is "<value>", "<verb>" and so on, or the operator of a cue.
	Kind string
	// After and Before are the kinds of its neighbours.
	After, Before string
	// Score is that of passing over it, and Common is set if fitting found that the very word is often passed over.
	Score  float64
	Common bool
	// Explained is set if it names something that the query has anyway.
	Explained bool
}

// A plan is a sequence, and the first choices that its assembly is to make.
type plan struct {
	*ordered
	choices []int
	// promise is the sequence's score, less what those choices lose against the best ones.
	promise float64
	serial  int
}

// ordered is a sequence made ready for assembly.
type ordered struct {
	*sequence
	byHead  []*Phrase
	vectors []*linear.Vector
	hidden  linear.Hidden
}

// An agenda is a heap of plans, with the most promising on top.
type agenda []plan

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a agenda) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(a[j].promise, a[i].promise), cmp.Compare(a[i].serial, a[j].serial)) < 0
}
func (a *agenda) Push(p any) { *a = append(*a, p.(plan)) }
func (a *agenda) Pop() any {
	top := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return top
}

// assemble makes queries of the sequences, the most promising first. An assembly
// takes the best option at each choice, and leaves a plan for each other option.
func (c *chart) assemble(sequences []*sequence) []*Candidate {
	var plans agenda
	for i, s := range sequences {
		if s.phrase != nil {
			plans = append(plans, plan{ordered: &ordered{sequence: s}, promise: s.score, serial: i})
		}
	}
	var candidates []*Candidate
	serial := len(sequences)
	for tries := 0; len(plans) > 0 && tries < c.Settings.Assemblies; tries++ {
		p := heap.Pop(&plans).(plan)
		if len(candidates) > 0 && p.promise < candidates[0].Promise-c.Settings.Window {
			break
		}
		c.prepare(p.ordered)
		choices := &chooser{Vector: c.Scorer.Vector(), made: p.choices, given: len(p.choices), window: c.Settings.Window}
		assembly := newAssembly(c, choices, p.byHead)
		q := assembly.run()
		for _, other := range choices.others {
			serial++
			heap.Push(&plans, plan{p.ordered, other.choices, p.promise - other.loss, serial})
		}
		if q != nil {
			hidden := p.hidden
			hidden.Add(&choices.Hidden)
			candidates = append(candidates, &Candidate{
				Query: q, Key: q.Key(), Phrases: p.byHead, Uses: p.uses, Passed: choices.passed,
				Idle: choices.idle, GuessesFunction: choices.guessesFunction, Nodes: assembly.entities(), Style: c.style,
				Score: p.score + choices.Score + hidden.Whole(), Promise: p.score, Hidden: hidden, Sequence: p.vectors, Assembly: &choices.Vector,
			})
		}
	}
	slices.SortStableFunc(candidates, func(a, b *Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

func (c *chart) prepare(o *ordered) {
	if o.byHead != nil {
		return
	}
	o.byHead = o.phrases()
	slices.SortStableFunc(o.byHead, func(a, b *Phrase) int { return cmp.Compare(a.Head, b.Head) })
	o.vectors = c.sequenceFeatures(o.sequence)
	for _, v := range o.vectors {
		o.hidden.Add(&v.Hidden)
	}
}

// A chooser makes the choices of one assembly, and collects its features.
type chooser struct {
	linear.Vector
	made   []int
	given  int // so many of those were made beforehand
	next   int
	window float64 // an option that loses more is not kept
	others []option
	passed []PassedWord
	idle   []Role

	guessesFunction bool
}

// An option is a run of choices whose last was not the best.
type option struct {
	choices []int
	loss    float64
}

// choose picks one of n options, and adds the features that describe gives it.
func (c *chooser) choose(n int, describe func(option int, v *linear.Vector)) int {
	if n == 1 {
		describe(0, &c.Vector)
		return 0
	}
	if c.next >= c.given {
		scorer, scores := c.Scorer.Quick(), make([]float64, n)
		for i := range scores {
			v := scorer.Vector()
			describe(i, &v)
			scores[i] = v.Score
		}
		best := slices.Index(scores, slices.Max(scores))
		for i, score := range scores {
			if i != best && scores[best]-score < c.window {
				c.others = append(c.others, option{append(slices.Clone(c.made), i), scores[best] - score})
			}
		}
		c.made = append(slices.Clip(c.made), best)
	}
	chosen := c.made[c.next]
	c.next++
	describe(chosen, &c.Vector)
	return chosen
}

// pick chooses one of some named options. Each circumstance makes a feature with the name of the choice and the option.
func (c *chooser) pick(choice string, options []string, circumstances ...string) string {
	return options[c.choose(len(options), func(i int, v *linear.Vector) {
		v.Add(choice, options[i])
		for _, circumstance := range circumstances {
			v.Add(choice, options[i], circumstance)
		}
	})]
}

// whether is pick for a yes or a no.
func (c *chooser) whether(choice string, circumstances ...string) bool {
	return c.pick(choice, []string{"no", "yes"}, circumstances...) == "yes"
}
