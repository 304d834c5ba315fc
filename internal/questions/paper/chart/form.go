package chart

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
)

// An argument is a node that fills a slot, with its form under the relations that go unsaid.
type argument struct {
	*Node
	form *funql.Form
}

// Form returns the logical form of a tree. Arcs settle most types but not all (what
// "most" counts; a date against a number), so the form may still fail to compile.
func (c *Chart) Form(t graph.Tree) *funql.Form {
	return funql.Call(funql.OpAnswer, c.formBelow(t, t.Root))
}

// Symbol names a node as the form of a tree spells it. Its Label may be the other direction of a
// symmetric relation, or stand for an operator that the form has under another name.
func (c *Chart) Symbol(t graph.Tree, node int32) string {
	n := &c.Nodes[node]
	if n.Role == Name || n.Role == Limit {
		return n.Label
	}
	form := c.formBelow(t, node)
	if n.Role == Best && (form.Head == funql.OpLargestOne || form.Head == funql.OpSmallestOne) {
		return form.Head + " " + form.Args[0].Head
	}
	return form.Head
}

func (c *Chart) formBelow(t graph.Tree, node int32) *funql.Form {
	var args [2]argument
	filled := 0
	for _, a := range t.Arcs {
		arc := c.Graph.Arcs[a]
		if arc.From != node {
			continue
		}
		form := c.formBelow(t, arc.To)
		if link := c.Links[a]; link != nil {
			for _, step := range slices.Backward(link.Steps) {
				form = funql.Call(step.Name, form)
			}
		}
		args[arc.Slot] = argument{&c.Nodes[arc.To], form}
		filled++
	}
	return c.apply(&c.Nodes[node], args[:filled])
}

// apply gives the form of a node with its arguments.
func (c *Chart) apply(n *Node, args []argument) *funql.Form {
	d, m := c.grammar.lexicon.Schema, n.Match
	switch {
	case n.Role == Name:
		return funql.Constant(d, m.Name.Type, m.Name.Args...)
	case n.Role == Limit:
		return nil // only the attribute above it can spell it
	case n.Role == Filter && len(args) == 0 && d.Types[n.Type].Noun != nil:
		return funql.Call(n.Label, funql.Call(d.Types[n.Type].Noun.Name, funql.All()))
	case len(args) == 0:
		return funql.Call(n.Label, funql.All())
	case n.Role == Relation && m.Symbol.Symmetric && m.Symbol.Inverse != nil && args[0].Match.Start > m.Start:
		return funql.Call(m.Symbol.Inverse.Name, args[0].form) // next_to_2 for "states bordering X"
	case n.Role == Select:
		return c.selection(n, args[0].Match)
	case n.Role == Compare:
		return comparison(m, args[0])
	case n.Role == Best && lexicon.ByPole(m.Pole, m.Symbol.Max, m.Symbol.Min) == nil:
		return funql.Call(lexicon.ByPole(m.Pole, funql.OpLargestOne, funql.OpSmallestOne), funql.Call(m.Symbol.Name, args[0].form))
	case n.Role == Both:
		return flat(d.Dialect.Intersection, args)
	case len(args) == 2:
		return funql.Call(n.Label, args[0].form, args[1].form)
	}
	return funql.Call(n.Label, args[0].form)
}

// flat makes one call of an operator that its arguments may be calls of too.
func flat(op string, args []argument) *funql.Form {
	var parts []*funql.Form
	for _, arg := range args {
		if arg.form.Head == op {
			parts = append(parts, arg.form.Args...)
		} else {
			parts = append(parts, arg.form)
		}
	}
	return funql.Call(op, parts...)
}

// comparison keeps the entities whose attribute is beyond a standard, by the comparative's own name if it has one.
func comparison(m *lexicon.Match, standard argument) *funql.Form {
	sym, value := m.Symbol, standard.form
	if standard.gives&entities != 0 {
		if named := lexicon.ByPole(m.Pole, sym.Above, sym.Below); named != nil {
			return funql.Call(named.Name, value)
		}
		value = funql.Call(sym.Name, value)
	}
	return funql.Call(sym.Inverse.Name, funql.Call(lexicon.ByPole(m.Pole, funql.OpGreater, funql.OpLess), value))
}

// selection keeps the entities whose attribute meets a limit, by the attribute's own threshold if it has one.
func (c *Chart) selection(attribute *Node, limit *lexicon.Match) *funql.Form {
	sym, b := attribute.Match.Symbol, limit.Bound
	threshold := sym.AtLeast
	if b.Op == funql.OpLess || b.Op == funql.OpAtMost {
		threshold = sym.AtMost
	}
	if threshold != nil && b.Op != funql.OpBetween {
		return funql.Call(threshold.Name, funql.Num(b.Values[0].Number), funql.Atom(c.unit(threshold, limit.End)))
	}
	values := make([]*funql.Form, len(b.Values))
	for i, value := range b.Values {
		values[i] = funql.Num(value.Number)
		if attribute.Signature.Result == schema.Date {
			values[i] = funql.Date(value.Date)
		}
	}
	if b.Op == "" {
		return funql.Call(sym.Inverse.Name, values[0])
	}
	return funql.Call(sym.Inverse.Name, funql.Call(b.Op, values...))
}

// unit returns the unit of a threshold that is named soon after its number: "20 dollars an HOUR".
func (c *Chart) unit(threshold *schema.Symbol, after int) string {
	const soon = 3
	words := c.Sentence.Words
	for _, w := range words[after:min(after+soon, len(words))] {
		if _, ok := threshold.Units[w.Text]; ok {
			return w.Text
		}
	}
	return threshold.Unit
}
