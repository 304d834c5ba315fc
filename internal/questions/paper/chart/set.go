package chart

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A scope is a quantifier with the relations between it and the set that it
// restricts: "border" and "most" in "states that border the most states".
type scope struct {
	quantifier *branch
	steps      []Step
}

// quantified looks for a quantifier at the end of a run of relations.
func (m *composer) quantified(b *branch) (scope, bool) {
	switch {
	case b.gives == counted:
		return scope{b, b.link.steps()}, true
	case b.Role == Relation && len(b.below) == 1 && b.below[0].slot == 0:
		if inner, ok := m.quantified(b.below[0]); ok {
			return scope{inner.quantifier, slices.Concat(b.link.steps(), []Step{b.step(m.Grammar.Profile)}, inner.steps)}, true
		}
	case b.Role == Noun && b.Via == nil && len(b.below) == 1 && b.below[0].Role == And && m.Is(b.below[0].below[0].Start-1, text.Both):
		// No album is on two labels, so "albums on both X and Y" are two albums.
		if and := b.below[0]; b.link != nil && single(and.link.steps()) {
			return scope{and, slices.Concat(b.link.Steps, and.link.steps())}, true
		}
	}
	return scope{}, false
}

// ownLink reads "the most neighbours" as "neighbours to the most things".
func (m *composer) ownLink(quantifier *branch) scope {
	relation, noun := quantifier.below[0], m.Grammar.Schema.Types[quantifier.Type].Noun
	if relation.Role != Relation || len(relation.below) > 0 || relation.Symbol.Inverse == nil || noun == nil {
		m.void = true
		return scope{quantifier: quantifier}
	}
	things := &branch{Node: &Node{Match: relation.Match, Role: Noun, Symbol: noun, Type: quantifier.Type}}
	return scope{&branch{Node: quantifier.Node, below: []*branch{things}}, []Step{newStep(m.Grammar.Profile, relation.Symbol.Inverse, relation.Signature)}}
}

// parts are the restrictions of one set, sorted by how they enter its form.
type parts struct {
	filters  []*branch  // nest, in the order of the sentence: major(city(…))
	kept     []conjunct // intersect
	excluded []*funql.Form
	counts   []scope // most, fewest, "over 3"
}

// A conjunct is a form under a run of relations.
type conjunct struct {
	steps []Step
	form  *funql.Form
	role  Role
}

func (p *parts) keep(steps []Step, f *funql.Form, role Role) {
	p.kept = append(p.kept, conjunct{steps, f, role})
}

// intersect joins conjuncts. Those that set out along one relation speak of the
// same things at its end: a customer who ordered tea in 2021 did both in one order.
func (m *composer) intersect(conjuncts []conjunct) []*funql.Form {
	var forms []*funql.Form
	for len(conjuncts) > 0 {
		first := conjuncts[0]
		var together, rest []conjunct
		for _, c := range conjuncts[1:] {
			if first.shares(c) {
				together = append(together, conjunct{c.steps[1:], c.form, c.role})
			} else {
				rest = append(rest, c)
			}
		}
		if conjuncts = rest; together == nil {
			forms = append(forms, apply(first.steps, first.form))
			continue
		}
		inner := m.intersect(slices.Insert(together, 0, conjunct{first.steps[1:], first.form, first.role}))
		forms = append(forms, apply(first.steps[:1], m.join(m.Grammar.Schema.Dialect.Intersection, inner)))
	}
	return forms
}

// shares is false for two names or nouns at the end of one link, which are
// different things, and for a quantified set, whose place in the form is fixed.
func (c conjunct) shares(other conjunct) bool {
	twins := c.role == other.role && (c.role == Name || c.role == Noun) && slices.Equal(c.steps, other.steps)
	return len(c.steps) > 0 && len(other.steps) > 0 && c.steps[0] == other.steps[0] && !twins && other.role != Most
}

func (m *composer) sort(p *parts, b *branch) {
	s, ok := m.quantified(b)
	if ok && len(s.steps) == 0 && s.quantifier.Role != And {
		s = m.ownLink(s.quantifier)
	}
	switch {
	case !ok && b.link == nil && b.Role == Not:
		p.excluded = append(p.excluded, m.arg(b.below[0]))
	case !ok && b.link == nil && m.Grammar.Modifiers && (b.Role == Adjective || b.Role == Noun && b.Via == nil && b.Rank == nil && len(b.below) == 0):
		if !slices.ContainsFunc(p.filters, func(f *branch) bool { return f.Symbol == b.Symbol }) {
			p.filters = append(p.filters, b)
		}
	case !ok && b.Role == Relation && len(b.below) == 1 && b.below[0].slot == 0:
		arg := b.below[0]
		p.keep(slices.Concat(b.link.steps(), []Step{b.step(m.Grammar.Profile)}, arg.link.steps()), m.form(arg), arg.Role)
	case !ok:
		p.keep(b.link.steps(), m.form(b), b.Role)
	case s.quantifier.Role == And:
		p.keep(nil, m.both(s), And)
	case s.quantifier.Role == None:
		p.excluded = append(p.excluded, apply(s.steps, m.form(s.quantifier.below[0])))
	case s.quantifier.Role == Enough && anyAtAll(&s.quantifier.Bound):
		p.keep(s.steps, m.form(s.quantifier.below[0]), Noun)
	default:
		p.counts = append(p.counts, s)
	}
}

func anyAtAll(b *lexicon.Bound) bool {
	return b.Op == funql.OpAtLeast && b.A.Number == 1 || b.Op == funql.OpGreater && b.A.Number == 0
}

// both reads "and" between names. A state can border Texas and Utah at once; a
// city cannot lie in both, so "cities in Texas and Utah" is a union.
func (m *composer) both(s scope) *funql.Form {
	names, dialect := m.args(s.quantifier.below), &m.Grammar.Schema.Dialect
	if single(s.steps) {
		return apply(s.steps, m.join(dialect.Union, names))
	}
	for i, f := range names {
		names[i] = apply(s.steps, f)
	}
	return m.join(dialect.Intersection, names)
}

// set composes the entities of type t that pass some filters and restrictions,
// and then a superlative. Any of these may be missing.
func (m *composer) set(t schema.TypeID, filters, restrictions []*branch, ranking, quantity *branch) *funql.Form {
	p := parts{filters: filters}
	for _, b := range restrictions {
		m.sort(&p, b)
	}
	if m.Grammar.Schema.Dialect.Not {
		for _, f := range p.excluded {
			p.keep(nil, funql.Call(funql.OpNot, f), Not)
		}
		p.excluded = nil
	}
	var f *funql.Form
	contests := 0
	if len(p.counts) == 1 && p.counts[0].quantifier.Role == Most && len(p.excluded) == 0 {
		s := p.counts[0]
		p.keep(s.steps, m.form(s.quantifier.below[0]), Most)
		f, p.counts, contests = funql.Call(s.quantifier.Label, m.filtered(t, &p)), nil, 1
	} else {
		f = m.filtered(t, &p)
	}
	for _, x := range p.excluded {
		f = funql.Call(funql.OpExclude, f, x)
	}
	for _, role := range []Role{Enough, Most} {
		for _, s := range p.counts {
			switch q := s.quantifier; {
			case q.Role == role && role == Enough:
				f = funql.Call(funql.OpHaving, f, m.count(s), m.bound(q.Node, q))
			case q.Role == role:
				f, contests = funql.Call(pick(q.Pole, funql.OpLargestBy, funql.OpSmallestBy), f, m.count(s)), contests+1
			}
		}
	}
	if ranking != nil {
		f, contests = m.ranked(ranking, f), contests+1
	}
	m.void = m.void || contests > 1 || quantity != nil && contests == 0
	if quantity == nil {
		return f
	}
	return keep(quantity, f)
}

// keep takes the first few winners of a superlative, or those in one place.
func keep(quantity *branch, f *funql.Form) *funql.Form {
	op := funql.OpTop
	if quantity.Kind == lexicon.Ordinal {
		op = funql.OpNth
	}
	return funql.Call(op, funql.Num(quantity.Bound.A.Number), f)
}

// filtered nests the filters around the intersection of what is kept.
func (m *composer) filtered(t schema.TypeID, p *parts) *funql.Form {
	slices.SortFunc(p.filters, func(a, b *branch) int { return b.Start - a.Start })
	var f *funql.Form
	switch {
	case len(p.kept) > 0:
		f = m.join(m.Grammar.Schema.Dialect.Intersection, m.intersect(p.kept))
	case len(p.filters) > 0 && p.filters[0].Role == Noun:
		f = funql.All()
	case slices.ContainsFunc(p.filters, func(b *branch) bool { return b.Symbol == m.Grammar.Schema.Types[t].Noun }):
		// An adjective after its noun still wraps it: req_exp(job(all)).
		slices.SortStableFunc(p.filters, func(a, b *branch) int { return int(a.Role) - int(b.Role) })
		f = funql.All()
	default:
		f = m.every(t)
	}
	for _, b := range p.filters {
		f = funql.Call(b.Symbol.Name, f)
	}
	return f
}

// count is the number of quantified things that are linked to each entity.
func (m *composer) count(s scope) *funql.Form {
	f := funql.Each()
	for _, step := range s.steps {
		if step.Symbol.Inverse == nil {
			m.void = true
			return f
		}
		f = funql.Call(step.Symbol.Inverse.Name, f)
	}
	return funql.Call(funql.OpCount, m.within(m.form(s.quantifier.below[0]), f))
}

// within intersects a set with part, which takes the place of its "all" if the
// set is only filters.
func (m *composer) within(f, part *funql.Form) *funql.Form {
	if f.Kind == funql.KindName {
		return part
	}
	if sym := m.Grammar.Schema.Symbol(f.Head); sym != nil && (sym.Kind == schema.Noun || sym.Kind == schema.Adjective) {
		return funql.Call(f.Head, m.within(f.Args[0], part))
	}
	return m.join(m.Grammar.Schema.Dialect.Intersection, []*funql.Form{part, f})
}

// best applies the superlative of an adjective, by its own name if it has one.
func best(n *Node, f *funql.Form) *funql.Form {
	if named := pick(n.Pole, n.Symbol.Max, n.Symbol.Min); named != nil {
		return funql.Call(named.Name, f)
	}
	return funql.Call(pick(n.Pole, funql.OpLargestOne, funql.OpSmallestOne), funql.Call(n.Symbol.Name, f))
}

func (m *composer) ranked(ranking *branch, f *funql.Form) *funql.Form {
	if ranking.Role == Extreme {
		return best(ranking.Node, f)
	}
	if ranking.Role == Often {
		return funql.Call(ranking.Label, f, funql.Call(funql.OpCount, apply(ranking.Via.Steps, funql.Each())))
	}
	by := ranking.below[0]
	if by.link != nil {
		op := pick(ranking.Pole, funql.OpLargestBy, funql.OpSmallestBy)
		return funql.Call(op, f, m.perEntity(by, ranking.Pole, ranking.Counts || ranking.Op == text.Top || ranking.Op == text.Bottom))
	}
	if by.Role == Grouped { // the total of an entity's own measure is that measure
		by = by.below[0]
	}
	return funql.Call(ranking.Label, funql.Call(by.Symbol.Name, f))
}

// perEntity measures each entity by the things linked to it. Where no word says
// how, "the most" adds their values up and "the highest" takes the extreme one.
func (m *composer) perEntity(by *branch, pole int8, adds bool) *funql.Form {
	linked := apply(by.link.steps(), funql.Each())
	switch {
	case by.Role == Tally:
		return funql.Call(funql.OpCount, m.within(m.form(by.below[0]), linked))
	case by.Role == Grouped:
		return funql.Call(by.Label, funql.Call(by.below[0].Symbol.Name, linked))
	case adds:
		return funql.Call(funql.OpSum, funql.Call(by.Symbol.Name, linked))
	default:
		return funql.Call(pick(pole, funql.OpMax, funql.OpMin), funql.Call(by.Symbol.Name, linked))
	}
}

// utmost ranks a noun that is a superlative itself. Each state has a highest
// point, and "the highest point" of them all is that of the highest state.
func (m *composer) utmost(noun *branch, f *funql.Form) *funql.Form {
	if noun.Rank == nil {
		return f
	}
	for _, link := range m.Grammar.links[noun.Type][noun.Rank.Signatures[0].Arg] {
		if back := link.Steps[0].Symbol.Inverse; len(link.Steps) == 1 && back != nil {
			owners := funql.Call(back.Name, f)
			// A point may be the lowest of several states; those asked about come first.
			if inner := f.Args[0]; inner.Head == link.Steps[0].Symbol.Name {
				if owners = inner.Args[0]; len(m.Grammar.Schema.ConstantTypes(owners.Head)) > 0 {
					return f
				}
			}
			return apply(link.Steps, best(&Node{Match: noun.Match, Symbol: noun.Rank}, owners))
		}
	}
	return f
}
