// Package features describes the decisions of a chart by numbers: Φ1 for nodes
// and Φ2 for arcs in Goldwasser et al. (2011), section 4.2.
package features

import (
	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/paper/svm"
	"semparse/internal/questions/text"
)

// Settings settle what the paper leaves open about its distance feature.
type Settings struct {
	// FreeLinks makes a relation that goes unsaid cost nothing. Otherwise it is one more step of distance.
	FreeLinks bool `yaml:"free_links" json:"free_links" config:"added"`
	// FreeRoot leaves out the distance of the root from the question word.
	FreeRoot bool `yaml:"free_root" json:"free_root" config:"added"`
	// Nearness is added to the feature, which is then Nearness − d/n for d steps in a question of n words.
	Nearness float64 `yaml:"nearness" json:"nearness" config:"added"`
	// NoTree counts steps along the sentence, as for a question that has no dependency tree.
	NoTree bool `yaml:"no_tree" json:"no_tree,omitempty" config:"added"`
}

// A Table holds the features of every decision of one chart.
type Table struct {
	nodes, arcs []svm.Vector
	roots       []svm.Vector // of each node as the argument of answer
	mayBeRoot   []bool
}

// Score sets the scores of the chart's graph to w·Φ.
func (t *Table) Score(g *graph.Graph, w []float64) {
	for i := range g.Nodes {
		g.Nodes[i].Score, g.Nodes[i].Root = t.nodes[i].Dot(w), graph.Never
		if t.mayBeRoot[i] {
			g.Nodes[i].Root = t.roots[i].Dot(w)
		}
	}
	for i := range g.Arcs {
		g.Arcs[i].Score = t.arcs[i].Dot(w)
	}
}

// Append adds scale times Φ(x, y, z), the features of a whole tree, to v.
func (t *Table) Append(v svm.Vector, g *graph.Graph, tree graph.Tree, scale float64) svm.Vector {
	first := len(v)
	v = append(append(v, t.nodes[tree.Root]...), t.roots[tree.Root]...)
	for _, a := range tree.Arcs {
		v = append(append(v, t.nodes[g.Arcs[a].To]...), t.arcs[a]...)
	}
	for i := first; i < len(v); i++ {
		v[i].Value *= scale
	}
	return v
}

// extractor gathers the features of one chart, a decision at a time.
type extractor struct {
	space    *Space
	settings Settings
	sentence *lexicon.Sentence
	grow     bool
	entries  svm.Vector
}

// Extract finds the features of a chart. If grow is set, those that the space lacks are added to it.
func (s *Space) Extract(c *chart.Chart, settings Settings, grow bool) *Table {
	const perDecision = 3
	e := extractor{s, settings, c.Sentence, grow, make(svm.Vector, 0, perDecision*(2*len(c.Nodes)+len(c.Links)))}
	t := &Table{arcs: make([]svm.Vector, len(c.Links))}
	for i := range c.Nodes {
		n := &c.Nodes[i]
		t.nodes, t.roots, t.mayBeRoot = append(t.nodes, e.first(n)), append(t.roots, e.root(n)), append(t.mayBeRoot, n.MayBeRoot())
	}
	for i, a := range c.Graph.Arcs {
		t.arcs[i] = e.second(&c.Nodes[a.From], &c.Nodes[a.To], c.Links[i])
	}
	return t
}

// first is Φ1: how well a span and a symbol go together.
func (e *extractor) first(n *chart.Node) svm.Vector {
	m := n.Match
	content := e.sentence.ContentWords(m.Span)
	words := float64(max(content, 1)) * m.Strength
	switch {
	case n.Role == chart.Name && content == 0: // "in" is Indiana's code, but the lexicon does not vouch for it
	case m.Source == lexicon.Listed:
		e.add(feature{template: lexiconMatch}, words)
	case m.Source == lexicon.Similar:
		e.add(feature{template: similarity}, words)
	}
	for i := m.Start; i < m.End && n.Role != chart.Limit; i++ {
		e.add(feature{wordSymbol, e.sentence.Words[i].Stem, n.Label}, 1)
	}
	return e.take()
}

// second is Φ2: how well one decision serves as the argument of another.
func (e *extractor) second(head, child *chart.Node, via *chart.Link) svm.Vector {
	steps := e.steps(head.Match.Span, child.Match.Span)
	if via == nil {
		e.add(feature{symbolPair, head.Label, child.Label}, 1)
	} else {
		e.add(feature{symbolPair, head.Label, via.Label}, 1)
		e.add(feature{symbolPair, via.Label, child.Label}, 1)
	}
	if via != nil && !e.settings.FreeLinks {
		steps += len(via.Steps)
	}
	e.addDistance(steps)
	return e.take()
}

// root is Φ2 for a node as the argument of answer, whose word is the question word, or else the first.
func (e *extractor) root(n *chart.Node) svm.Vector {
	if !e.settings.FreeRoot {
		opener := max(e.sentence.Find(lexicon.Span{End: len(e.sentence.Words)}, text.Which|text.Who|text.How), 0)
		e.addDistance(e.steps(lexicon.Span{Start: opener, End: opener + 1}, n.Match.Span))
	}
	e.add(feature{symbolPair, funql.OpAnswer, n.Label}, 1)
	return e.take()
}

// addDistance adds the paper's normalised distance. It falls with each step, so that a positive weight favours near words.
func (e *extractor) addDistance(steps int) {
	e.add(feature{template: distance}, e.settings.Nearness-float64(steps)/float64(len(e.sentence.Words)))
}

func (e *extractor) add(f feature, value float64) {
	if i, ok := e.space.find(f, e.grow); ok && value != 0 {
		e.entries = append(e.entries, svm.Entry{Index: i, Value: value})
	}
}

// take returns the features that were added since the last call.
func (e *extractor) take() svm.Vector {
	taken := e.entries
	e.entries = taken[len(taken):]
	return taken
}

// steps is the distance between the head words of two spans: along the
// dependency tree if there is one, or else along the sentence.
func (e *extractor) steps(a, b lexicon.Span) (n int) {
	heads := e.sentence.Heads
	if heads == nil || e.settings.NoTree {
		return stepsAlongSentence(a, b)
	}
	i, iDepth := headWord(heads, a)
	j, jDepth := headWord(heads, b)
	for ; i != j; n++ {
		if iDepth >= jDepth {
			i, iDepth = heads[i], iDepth-1
		} else {
			j, jDepth = heads[j], jDepth-1
		}
	}
	return n
}

func stepsAlongSentence(a, b lexicon.Span) int {
	if a.Start == b.Start {
		return 0
	}
	wordsBetween := max(a.Start, b.Start) - min(a.End, b.End)
	return 1 + max(wordsBetween, 0)
}

// headWord is the word of a span that is highest in the tree: the last, of several.
func headWord(heads []int, span lexicon.Span) (head, least int) {
	for i := span.Start; i < span.End; i++ {
		depth := 0
		for at := i; heads[at] >= 0; at = heads[at] {
			depth++
		}
		if i == span.Start || depth <= least {
			head, least = i, depth
		}
	}
	return head, least
}
