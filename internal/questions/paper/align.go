package paper

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
)

// align finds the best tree whose form has the same normal form as the one
// given: the hidden y of a pair (x, z). It reports false if the graph has none.
func (r *reader) align(pr *problem, w []float64, form *funql.Form) (graph.Tree, bool) {
	d, c := r.parser.source.Schema, pr.chart
	g := r.scoreWithoutTies(pr, w)
	goal := newTarget(d, form)
	var offered uint64
	supplies := make([]uint64, len(c.Nodes))
	for i := range c.Nodes {
		n := &c.Nodes[i]
		supplies[i] = goal.nameBit(n)
		offered |= supplies[i]
		if supplies[i] == 0 && !goal.mayNeed(n) {
			g.Nodes[i].Score = graph.Never
		}
	}
	if offered != 1<<len(goal.names)-1 {
		return graph.Tree{}, false
	}
	for i, link := range c.Links {
		if link != nil && slices.ContainsFunc(link.Steps, func(sym *schema.Symbol) bool { return !goal.relates(sym) }) {
			g.Arcs[i].Score = graph.Never
		}
	}
	t, err := r.searcher.BestWhere(g, func(t graph.Tree) bool {
		// Most trees lack a name or are too large, which is quicker to see than their form is to build.
		supplied, size := supplies[t.Root], 1+len(t.Arcs)
		for _, a := range t.Arcs {
			supplied |= supplies[g.Arcs[a].To]
			if c.Links[a] != nil {
				size += len(c.Links[a].Steps)
			}
		}
		return supplied == offered && size <= goal.largest && funql.Normal(d, c.Form(t)).Equal(goal.normal)
	})
	return t, err == nil
}

// A target is a form that a tree is to have.
type target struct {
	schema *schema.Schema
	normal *funql.Form
	heads  map[string]bool // the functions of the form, as given and as normalised
	names  []*funql.Form   // its distinct constants
	// largest bounds the symbols of a tree with the form. A noun on a name, and an intersection in another, vanish from it.
	largest int
}

func newTarget(d *schema.Schema, form *funql.Form) *target {
	t := &target{schema: d, normal: funql.Normal(d, form), heads: map[string]bool{}}
	for _, part := range form.Parts() {
		t.heads[part.Head] = true
	}
	for _, part := range t.normal.Parts() {
		t.heads[part.Head] = true
		if part.Kind == funql.KindCall {
			t.largest += max(len(part.Args)-1, 1)
		}
		if part.Kind == funql.KindCall && d.ConstantTypes(part.Head) != nil && !slices.ContainsFunc(t.names, part.Equal) {
			t.names, t.largest = append(t.names, part), t.largest+1
		}
	}
	return t
}

// nameBit has the bit of the constant that a node stands for, if the form has it.
func (t *target) nameBit(n *chart.Node) uint64 {
	if n.Role != chart.Name {
		return 0
	}
	constant := funql.Normal(t.schema, funql.Constant(t.schema, n.Match.Name.Type, n.Match.Name.Args...))
	if i := slices.IndexFunc(t.names, constant.Equal); i >= 0 {
		return 1 << i
	}
	return 0
}

// mayNeed reports whether a tree with the form may have a node that is none of its constants.
func (t *target) mayNeed(n *chart.Node) bool {
	sym := n.Match.Symbol
	switch {
	case sym == nil:
		return n.Role != chart.Name
	case sym.Kind == schema.Attribute:
		return slices.ContainsFunc([]*schema.Symbol{sym, sym.Inverse, sym.Max, sym.Min, sym.Above, sym.Below, sym.AtLeast, sym.AtMost}, t.has)
	}
	// A type's own noun may vanish from the normal form.
	return t.relates(sym) || sym == t.schema.Types[n.Type].Noun && n.Match.Source != lexicon.Open
}

func (t *target) has(sym *schema.Symbol) bool { return sym != nil && t.heads[sym.Name] }

func (t *target) relates(sym *schema.Symbol) bool { return t.has(sym) || t.has(sym.Inverse) }
