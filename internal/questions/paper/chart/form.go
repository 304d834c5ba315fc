package chart

import (
	"cmp"
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A branch is a node of a tree, with the link by which it hangs.
type branch struct {
	*Node
	link  *Link
	slot  uint8
	below []*branch // in the order of the sentence
}

// in lists the branches in one slot.
func (b *branch) in(slot uint8) []*branch {
	var found []*branch
	for _, child := range b.below {
		if child.slot == slot {
			found = append(found, child)
		}
	}
	return found
}

// at returns the branch in a slot that holds one at most, or nil.
func (b *branch) at(slot uint8) *branch {
	for _, child := range b.below {
		if child.slot == slot {
			return child
		}
	}
	return nil
}

// composer turns one tree into its form.
type composer struct {
	*Chart
	// void is set by a tree that is well typed and still means nothing, such
	// as a number of winners with no contest.
	void bool
}

// Form returns the logical form of a tree, or nil if it has none.
func (c *Chart) Form(t graph.Tree) *funql.Form {
	branches := make([]branch, len(t.Arcs)+1)
	branches[0].Node = &c.Nodes[t.Root]
	for i, a := range t.Arcs {
		arc := &c.Graph.Arcs[a]
		branches[i+1] = branch{Node: &c.Nodes[arc.To], link: c.Links[a], slot: arc.Slot}
	}
	for i, a := range t.Arcs {
		head := &c.Nodes[c.Graph.Arcs[a].From]
		above := &branches[slices.IndexFunc(branches, func(b branch) bool { return b.Node == head })]
		child := &branches[i+1]
		place, _ := slices.BinarySearchFunc(above.below, child.Start, func(b *branch, start int) int { return b.Start - start })
		above.below = slices.Insert(above.below, place, child)
	}
	m := composer{Chart: c}
	f := m.form(&branches[0])
	if m.void || slices.ContainsFunc(branches, unsettled) && funql.Check(m.Grammar.Schema, f) != nil {
		return nil
	}
	return funql.Call(funql.OpAnswer, f)
}

// unsettled reports whether the arcs leave a branch's types open: numbers
// against dates, or what "most" counts.
func unsettled(b branch) bool {
	dates := b.Signature != nil && b.Signature.Result == schema.Date
	return b.Role == MostOf || b.Role == Than || b.Role == Compare || dates && (b.gives&(values|measure) != 0 || b.Bound.Average)
}

// arg is the form of a branch as the slot above sees it.
func (m *composer) arg(b *branch) *funql.Form {
	if _, ok := m.quantified(b); ok {
		return m.set(m.above(b), nil, []*branch{b}, nil, nil)
	}
	return apply(b.link.steps(), m.form(b))
}

// above is the type of a branch as the slot above sees it.
func (m *composer) above(b *branch) schema.TypeID {
	if b.link != nil {
		return b.link.Steps[0].Signature.Result
	}
	return b.Type
}

// form is the form of a branch that gives entities, values or a total.
func (m *composer) form(b *branch) *funql.Form {
	first := b.at(0)
	switch b.Role {
	case Name:
		return funql.Constant(m.Grammar.Schema, b.Name.Type, b.Name.Args...)
	case Noun:
		restrictions := b.in(Restrictions)
		if b.Via != nil {
			restrictions = slices.Insert(restrictions, 0, &branch{Node: &Node{Match: b.Match, Role: Name}, link: b.Via})
		}
		return m.utmost(b, m.set(b.Type, []*branch{b}, restrictions, b.at(Ranking), b.at(Extra)))
	case Adjective:
		return m.set(b.Type, []*branch{b}, b.below, nil, nil)
	case Relation:
		return m.relation(b)
	case Value:
		return funql.Call(b.Symbol.Name, m.set(b.Type, nil, b.below, nil, nil))
	case Select:
		return m.selection(b.Node, first)
	case Implied:
		return m.selection(b.Node, b)
	case Compare:
		if named := pick(b.Pole, b.Symbol.Above, b.Symbol.Below); named != nil && first.gives&entities != 0 {
			return funql.Call(named.Name, m.arg(first))
		}
		return m.selection(b.Node, b)
	case Exceeds:
		return funql.Call(funql.OpHaving, m.every(b.Type), m.perEntity(first, 0, false), m.bound(b.Node, b))
	case Not:
		return m.set(b.Type, nil, []*branch{{Node: b.Node, below: b.below}}, nil, nil)
	case Or:
		return m.join(m.Grammar.Schema.Dialect.Union, m.args(b.below))
	case Count:
		if first.Role == Value { // "how many people"
			return m.summed(first, false)
		}
		return funql.Call(funql.OpCount, m.form(first))
	case Aggregate:
		if b.Op == text.Sum && m.Grammar.Modifiers {
			return m.summed(first, true)
		}
		if quantity := b.at(1); quantity != nil { // "the second highest salary"
			values := m.form(first)
			winners := funql.Call(pick(b.Pole, funql.OpLargestOne, funql.OpSmallestOne), values)
			return funql.Call(values.Head, keep(quantity, winners))
		}
		return funql.Call(b.Label, m.form(first))
	case Best:
		return best(b.Node, m.arg(first))
	case Intersect:
		return m.join(m.Grammar.Schema.Dialect.Intersection, m.args(b.below))
	default: // BestOf, MostOf and Exclude are functions of their arguments
		args := []*funql.Form{m.arg(first)}
		if second := b.at(1); second != nil {
			args = append(args, m.arg(second))
		}
		return funql.Call(b.Label, args...)
	}
}

func (m *composer) args(branches []*branch) []*funql.Form {
	forms := make([]*funql.Form, len(branches))
	for i, b := range branches {
		forms[i] = m.arg(b)
	}
	return forms
}

// join makes one flat union or intersection.
func (m *composer) join(op string, forms []*funql.Form) *funql.Form {
	if len(forms) == 1 {
		return forms[0]
	}
	var flat []*funql.Form
	for _, f := range forms {
		if f.Head == op {
			flat = append(flat, f.Args...)
		} else {
			flat = append(flat, f)
		}
	}
	return funql.Call(op, flat...)
}

// every is all the entities of a type.
func (m *composer) every(t schema.TypeID) *funql.Form {
	noun := m.Grammar.Schema.Types[t].Noun
	if noun == nil {
		m.void = true
		return funql.All()
	}
	return funql.Call(noun.Name, funql.All())
}

// step is the relation of a branch. A symmetric one is spelled by the side on
// which its argument stands: next_to_2 for "states bordering X".
func (b *branch) step(p *profile.Profile) Step {
	sym := b.Symbol
	if arg := b.at(0); sym.Symmetric && sym.Inverse != nil && (arg == nil || arg.Start > b.Start) {
		sym = sym.Inverse
	}
	return newStep(p, sym, b.Signature)
}

func (m *composer) relation(b *branch) *funql.Form {
	if b.at(Ranking) != nil || b.at(Extra) != nil {
		bare := &branch{Node: b.Node, below: b.in(0)}
		return m.set(b.Type, nil, append([]*branch{bare}, b.in(Extra)...), b.at(Ranking), nil)
	}
	if _, ok := m.quantified(b); ok {
		return m.set(b.Type, nil, []*branch{{Node: b.Node, below: b.below}}, nil, nil)
	}
	if arg := b.at(0); arg != nil {
		return funql.Call(b.step(m.Grammar.Profile).Symbol.Name, m.arg(arg))
	}
	return funql.Call(b.step(m.Grammar.Profile).Symbol.Name, m.every(b.Signature.Arg))
}

// summed adds up a value unless it is that of one thing. A noun in the singular
// counts as one thing, unless the question says "total".
func (m *composer) summed(value *branch, said bool) *funql.Form {
	single := slices.ContainsFunc(value.below, func(b *branch) bool {
		one := b.Role == Name || b.at(Ranking) != nil && b.Role == Noun && b.at(Extra) == nil ||
			!said && (b.Role == Noun || b.Role == Relation) && !m.Words[b.End-1].Plural
		return one && (b.link == nil || b.link.toOne())
	})
	if single {
		return m.form(value)
	}
	return funql.Call(funql.OpSum, m.form(value))
}

// selection keeps the entities whose attribute meets the bound that a branch sets.
func (m *composer) selection(attribute *Node, limit *branch) *funql.Form {
	sym, b := attribute.Symbol, &limit.Bound
	if b.Outside {
		beyond := func(op string, edge text.Literal) *funql.Form {
			side := *limit.Match
			side.Bound = lexicon.Bound{Op: op, A: edge, Unit: b.Unit}
			return m.selection(attribute, &branch{Node: &Node{Match: &side}})
		}
		return funql.Call(m.Grammar.Schema.Dialect.Union, beyond(funql.OpLess, b.A), beyond(funql.OpGreater, cmp.Or(b.B, b.A)))
	}
	named := sym.AtLeast
	if b.Op == funql.OpLess || b.Op == funql.OpAtMost {
		named = sym.AtMost
	}
	if named != nil && limit.Kind == lexicon.Limit && b.Op != funql.OpBetween && !b.Average {
		return funql.Call(named.Name, funql.Num(b.A.Number), funql.Atom(m.unit(named, limit.End)))
	}
	return funql.Call(sym.Inverse.Name, m.bound(attribute, limit))
}

// unit returns the unit of a threshold that is named soon after its number.
func (m *composer) unit(threshold *schema.Symbol, after int) string {
	const soon = 3
	for _, w := range m.Words[after:min(after+soon, len(m.Words))] {
		if _, ok := threshold.Units[w.Text]; ok {
			return w.Text
		}
	}
	return threshold.Unit
}

// bound is the condition that a limit or a comparative sets on an attribute.
func (m *composer) bound(attribute *Node, limit *branch) *funql.Form {
	if limit.Kind != lexicon.Limit {
		standard := m.arg(limit.at(0))
		if limit.at(0).gives&entities != 0 {
			standard = funql.Call(attribute.Symbol.Name, standard)
		}
		return funql.Call(cmp.Or(lexicon.Compares(limit.Op), lexicon.Comparison(limit.Pole)), standard)
	}
	literal := func(l text.Literal) *funql.Form {
		if attribute.Signature != nil && attribute.Signature.Result == schema.Date {
			return funql.Date(l.Date)
		}
		if unit := limit.Bound.Unit; unit.Of != "" {
			return funql.Num(l.Number * unit.Size / m.Grammar.unit(attribute).Size)
		}
		return funql.Num(l.Number)
	}
	switch b := &limit.Bound; {
	case b.Average:
		return funql.Call(b.Op, funql.Call(funql.OpAverage, funql.Call(attribute.Symbol.Name, m.every(attribute.Type))))
	case b.Op == "":
		return literal(b.A)
	case b.Op == funql.OpBetween:
		return funql.Call(b.Op, literal(b.A), literal(b.B))
	default:
		return funql.Call(b.Op, literal(b.A))
	}
}
