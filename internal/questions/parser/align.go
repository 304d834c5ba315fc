package parser

import (
	"slices"

	"semparse/internal/questions/chart"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/graph"
	"semparse/internal/questions/lexicon"
)

// Align finds the best tree whose form has the same normal form as the one
// given, under some weights. It reports false if the graph cannot express it.
func (w *Worker) Align(pr *Problem, weights []float64, form *funql.Form) (graph.Tree, bool) {
	normal := funql.Normal(w.Domain, form)
	pr.Features.Score(&pr.Graph, weights)
	parts := partsOf(form, nil)
	has := func(sym *domain.Symbol) bool {
		return sym != nil && slices.ContainsFunc(parts, func(f *funql.Form) bool { return f.Head == sym.Name })
	}
	relates := func(sym *domain.Symbol) bool { return has(sym) || has(sym.Inverse) }
	for i := range pr.Nodes {
		n, needed := &pr.Nodes[i], true
		switch sym := n.Symbol; {
		case n.Role == chart.Name:
			constant := funql.Normal(w.Domain, funql.Constant(w.Domain, n.Name))
			needed = slices.ContainsFunc(partsOf(normal, nil), constant.Equal)
		case sym != nil && sym.Kind == domain.Attribute:
			needed = slices.ContainsFunc([]*domain.Symbol{sym, sym.Inverse, sym.Max, sym.Min, sym.Above, sym.Below, sym.AtLeast, sym.AtMost}, has)
		case sym != nil:
			// A type's own noun may vanish from the normal form.
			needed = relates(sym) || sym == w.Domain.Types[n.Type].Noun && n.Source != lexicon.Open
		}
		if !needed {
			pr.Graph.Nodes[i].Score = graph.Never
		}
	}
	for i, link := range pr.Links {
		if link != nil && slices.ContainsFunc(link.Steps, func(s chart.Step) bool { return !relates(s.Symbol) }) {
			pr.Graph.Arcs[i].Score = graph.Never
		}
	}
	t, err := w.Searcher.BestWhere(&pr.Graph, func(t graph.Tree) bool {
		f := pr.Form(t)
		return f != nil && funql.Normal(w.Domain, f).Equal(normal)
	})
	return t, err == nil
}

// Expresses reports whether some tree of a question's graph has the given form.
func (w *Worker) Expresses(q Question, form *funql.Form) bool {
	if w.lay(&w.problem, q, false, nil) != nil {
		return false
	}
	_, ok := w.Align(&w.problem, w.W, form)
	return ok
}

func partsOf(f *funql.Form, parts []*funql.Form) []*funql.Form {
	parts = append(parts, f)
	for _, arg := range f.Args {
		parts = partsOf(arg, parts)
	}
	return parts
}
