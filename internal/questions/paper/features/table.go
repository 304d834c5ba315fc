package features

import (
	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/svm"
	"semparse/internal/questions/text"
)

// A Table holds the features of every decision of one chart: first each node's,
// then each node's as the root, then each arc's.
type Table struct {
	entries svm.Vector
	ends    []int32
	roots   []bool // which nodes may be the root
}

func (t *Table) of(decision int) svm.Vector {
	if decision == 0 {
		return t.entries[:t.ends[0]]
	}
	return t.entries[t.ends[decision-1]:t.ends[decision]]
}

// Score sets the scores of the chart's graph to w·Φ.
func (t *Table) Score(g *graph.Graph, w []float64) {
	n := len(g.Nodes)
	for i := range g.Nodes {
		g.Nodes[i].Score, g.Nodes[i].Root = t.of(i).Dot(w), graph.Never
		if t.roots[i] {
			g.Nodes[i].Root = t.of(n + i).Dot(w)
		}
	}
	for i := range g.Arcs {
		g.Arcs[i].Score = t.of(2*n + i).Dot(w)
	}
}

// Append adds scale times Φ(x, y, z), the features of a whole tree, to v.
func (t *Table) Append(v svm.Vector, g *graph.Graph, tree graph.Tree, scale float64) svm.Vector {
	first, n := len(v), len(g.Nodes)
	v = append(append(v, t.of(int(tree.Root))...), t.of(n+int(tree.Root))...)
	for _, a := range tree.Arcs {
		v = append(append(v, t.of(int(g.Arcs[a].To))...), t.of(2*n+int(a))...)
	}
	for i := first; i < len(v); i++ {
		v[i].Value *= scale
	}
	return v
}

// An Extractor fills tables. Use one per goroutine.
type Extractor struct {
	*Space
	grow   bool
	c      *chart.Chart
	t      *Table
	labels []int32 // by node
	stems  []int32 // by word
	layout
}

// Extract fills t, whose memory it reuses, with the features of a chart. If
// grow is set, features that the space lacks are added to it.
func (e *Extractor) Extract(t *Table, c *chart.Chart, grow bool) {
	*t = Table{t.entries[:0], t.ends[:0], t.roots[:0]}
	e.c, e.t, e.grow = c, t, grow
	e.survey(c, e.on[distance])
	e.labels, e.stems = e.labels[:0], e.stems[:0]
	for _, w := range c.Words {
		e.stems = append(e.stems, e.id(w.Stem))
	}
	for i := range c.Nodes {
		e.labels = append(e.labels, e.id(c.Nodes[i].Label))
		e.node(i)
		e.end()
	}
	answer := e.id(funql.OpAnswer)
	for i := range c.Nodes {
		t.roots = append(t.roots, graph.Allowed(c.Graph.Nodes[i].Root))
		if t.roots[i] {
			e.root(&c.Nodes[i])
			e.pair(symbolPair, answer, e.labels[i])
		}
		e.end()
	}
	for i := range c.Graph.Arcs {
		e.arc(&c.Graph.Arcs[i], c.Links[i])
		e.end()
	}
}

func (e *Extractor) id(s string) int32 { return e.intern(s, e.grow) }

func (e *Extractor) end() { e.t.ends = append(e.t.ends, int32(len(e.t.entries))) }

func (e *Extractor) add(c cue, value float64) {
	if e.on[c] && value != 0 {
		e.t.entries = append(e.t.entries, svm.Entry{Index: int32(c), Value: value})
	}
}

func (e *Extractor) flag(c cue, holds bool) {
	if holds {
		e.add(c, 1)
	}
}

func (e *Extractor) pair(template cue, a, b int32) {
	if !e.on[template] || a == unknown || b == unknown {
		return
	}
	if i := e.find(key{template, a, b}, e.grow); i != unknown {
		e.t.entries = append(e.t.entries, svm.Entry{Index: i, Value: 1})
	}
}

// all reports whether every word in a mask is in one of the classes.
func (e *Extractor) all(mask uint64, classes text.Class) bool { return mask&^e.c.Find(classes) == 0 }
