package parser

import (
	"math/bits"
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Align finds the best tree whose form has the same normal form as the one
// given, under some weights. It reports false if the graph cannot express it.
func (w *Worker) Align(pr *Problem, weights []float64, form *funql.Form) (graph.Tree, bool) {
	normal := funql.Normal(w.Schema, form)
	pr.Features.Score(&pr.Graph, weights)
	parts := form.Parts()
	has := func(sym *schema.Symbol) bool {
		return sym != nil && slices.ContainsFunc(parts, func(f *funql.Form) bool { return f.Head == sym.Name })
	}
	relates := func(sym *schema.Symbol) bool { return has(sym) || has(sym.Inverse) }
	// Each distinct name of the form has a bit, so that a tree which lacks one is
	// turned down before its form is built. That is most trees.
	names := namesOf(w.Schema, normal)
	supplies, offered := make([]uint64, len(pr.Nodes)), uint64(0)
	for i := range pr.Nodes {
		n, needed := &pr.Nodes[i], true
		if n.Role == chart.Name || n.Via != nil {
			if k := slices.IndexFunc(names, funql.Normal(w.Schema, funql.Constant(w.Schema, n.Name.Type, n.Name.Args...)).Equal); k >= 0 {
				supplies[i] = 1 << k
				offered |= 1 << k
			}
		}
		switch sym := n.Symbol; {
		case n.Role == chart.Name:
			needed = supplies[i] != 0
		case sym != nil && sym.Kind == schema.Attribute:
			needed = slices.ContainsFunc([]*schema.Symbol{sym, sym.Inverse, sym.Max, sym.Min, sym.Above, sym.Below, sym.AtLeast, sym.AtMost}, has)
		case sym != nil:
			// A type's own noun may vanish from the normal form.
			needed = relates(sym) || sym == w.Schema.Types[n.Type].Noun && n.Source != lexicon.Open
		}
		if !needed {
			pr.Graph.Nodes[i].Score = graph.Never
		}
	}
	if bits.OnesCount64(offered) < len(names) {
		return graph.Tree{}, false
	}
	for i, link := range pr.Links {
		if link != nil && slices.ContainsFunc(link.Steps, func(s chart.Step) bool { return !relates(s.Symbol) }) {
			pr.Graph.Arcs[i].Score = graph.Never
		}
	}
	t, err := w.Searcher.BestWhere(&pr.Graph, func(t graph.Tree) bool {
		supplied := supplies[t.Root]
		for _, a := range t.Arcs {
			supplied |= supplies[pr.Graph.Arcs[a].To]
		}
		if supplied != offered {
			return false
		}
		f := pr.Form(t)
		return f != nil && funql.Normal(w.Schema, f).Equal(normal)
	})
	return t, err == nil
}

// Expresses reports whether some tree of a question's graph has the given form.
func (w *Worker) Expresses(q text.Question, form *funql.Form) bool {
	if w.lay(&w.problem, q, false, nil) != nil {
		return false
	}
	_, ok := w.Align(&w.problem, w.W, form)
	return ok
}

// namesOf lists the distinct constants of a form.
func namesOf(d *schema.Schema, form *funql.Form) (names []*funql.Form) {
	for _, f := range form.Parts() {
		if f.Kind == funql.KindCall && d.ConstantTypes(f.Head) != nil && !slices.ContainsFunc(names, f.Equal) {
			names = append(names, f)
		}
	}
	return names
}
