package grammar

import (
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
)

// finish makes the query of the main frame, and then the share, difference or yes or no that is asked of it.
func (a *assembly) finish(f *frame) *query.Query {
	var q *query.Query
	switch {
	case a.united != nil:
		return a.unite(f.query())
	case a.sides != nil:
		return a.contrasted(f)
	case a.markers[Share] != nil:
		q = a.share(f)
	case a.markers[Combine] != nil:
		q = a.combine(f)
	case slices.ContainsFunc(f.shows, func(o *output) bool { return o.Averaged }):
		q = a.averageOfGroups(f)
	case a.countsGroups(f):
		f.keys, f.shows = nil, []*output{{Term: Term{Type: f.shows[0].Type, Expr: f.shows[0].Expr}, node: f.shows[0].node}}
		q = summary(query.Count, f.query())
	default:
		q = f.query()
		q.Distinct = isList(f)
		a.addOtherTypes(q, f)
	}
	if q == nil || a.markers[Whether] == nil {
		return q
	}
	some := query.Compare{Left: query.Summary{Func: query.Count, Query: q}, Op: query.Greater, Right: query.Literal{Value: 0.0}}
	if len(q.Select) > 1 || q.From == nil || f.measured() != nil && len(q.Group) == 0 && q.Having == nil {
		return nil
	}
	return &query.Query{Select: []query.Expr{query.Holds{Condition: some}}}
}

func summary(f query.Func, of *query.Query) *query.Query {
	return &query.Query{Select: []query.Expr{query.Summary{Func: f, Query: of}}}
}

// isList reports whether repeated rows say nothing: they are texts, or the question asks for different ones.
func isList(f *frame) bool {
	if f.measured() != nil {
		return false
	}
	asked := slices.ContainsFunc(f.shows, func(o *output) bool { return o.Distinct })
	hasThings := slices.ContainsFunc(f.shows, func(o *output) bool {
		return o.node == f.top && (o.IsThing() || o.Column == o.Type.Label) || o.isMeasure()
	})
	return asked || !hasThings && len(f.order) == 0 || !hasThings && f.limit == 1
}

// countsGroups reports whether the question counts the values that meet a threshold: "how many categories have over 3 products".
func (a *assembly) countsGroups(f *frame) bool {
	return len(f.thresholds) > 0 && len(f.keys) == 0 && len(f.shows) == 1 && f.shows[0].Distinct && f.shows[0].Aggregated
}

// addOtherTypes lets "where" give all that a thing is in: its state, and its country.
func (a *assembly) addOtherTypes(q *query.Query, f *frame) {
	shown := f.shows[0]
	isLinkAlone := len(f.outputs()) == 1 && shown.Link != nil && shown.IsThing() && !shown.Aggregated && !shown.Parts && shown.node == f.top
	if !isLinkAlone || len(f.top.items) != 1 || f.top.contest != nil {
		return
	}
	for _, signature := range shown.Link.Symbol.Signatures {
		other, owner := signature.Link, f.top.items[0].child
		if other.From == shown.Link.From && other != shown.Link && owner != nil && owner.link == shown.Link.Reverse {
			where := query.Linked{Link: other.Reverse, Where: owner.condition(nil)}
			q.Union = append(q.Union, &query.Query{From: other.To, Where: where, Select: q.Select})
		}
	}
}

// lastAggregate returns the place of the last aggregate that is shown, or -1.
func (f *frame) lastAggregate() int {
	for i, o := range slices.Backward(f.shows) {
		if o.Aggregated {
			return i
		}
	}
	return -1
}

// averageOfGroups answers "the average number of orders per customer".
func (a *assembly) averageOfGroups(f *frame) *query.Query {
	i := f.lastAggregate()
	if len(f.keys) == 0 || !f.shows[i].Averaged || len(f.order) > 0 {
		return nil
	}
	f.shows = f.shows[i : i+1]
	return summary(query.Average, f.query())
}

// describe adds the features of the query as a whole.
func (a *assembly) describe(f *frame) {
	opening, isGrouped := a.tags[0], f.measured() != nil
	if len(a.tags) > 1 && (opening == "how" || opening == "what") {
		opening += " " + a.tags[1]
	}
	form := "rows"
	plain := slices.IndexFunc(f.shows, func(o *output) bool { return !o.Aggregated })
	switch {
	case isGrouped && plain >= 0:
		form = "groups"
	case isGrouped:
		form = "one row"
	}
	a.Add("query", form, "keys", small(len(f.keys)), "ranked", yesNo(f.limit > 0), "threshold", yesNo(len(f.thresholds) > 0))
	a.Add("query", form, "shows", small(len(f.shows)), "opens with", opening)
	a.Add("query", "opens with", opening, f.shows[0].Shape)
	a.Add("query", "opens with", a.classes[0], form, yesNo(f.shows[0].IsThing()), yesNo(a.markers[Whether] != nil))
	for _, key := range a.keys {
		a.Add("query", "key after", a.tags[first(key.phrase.Uses)], "ranked", yesNo(f.limit > 0), form)
		a.AddIf(first(key.phrase.Uses) > 0 && a.Words[max(first(key.phrase.Uses)-1, 0)].Participle, "query", "key after a participle", a.tags[first(key.phrase.Uses)])
	}
	a.AddIf(f.limit > 0 && len(f.order) > 1, "query", "ranks by several")
	a.Add("query", "nodes", small(len(a.nodes)), "joined", small(len(f.joined())))
	a.Add("query", form, "of", a.style)
	a.describeOutputs(f, form)
	for _, n := range a.nodes {
		if len(n.items) == 0 && n.contest == nil && !slices.Contains(f.joined(), n) {
			a.Add("query", "bare node", "noun", yesNo(n.noun), "awaited", yesNo(n == a.awaited), "denied", yesNo(n.scope().denied), "one", yesNo(a.isToOne(n.scope().pathTo(n))))
		}
		a.Add("query", "node", a.standing(n.typ), "noun", yesNo(n.noun), "named", yesNo(n.named), "root", yesNo(n == a.root))
		if a.isOneThing(n) {
			a.Add("query", "one thing", "root", yesNo(n == a.root), "ranked", yesNo(n.contest != nil || n == a.root && f.limit > 0), f.shows[0].Shape)
		}
	}
	a.describePassed(f)
}

func (a *assembly) describeOutputs(f *frame, form string) {
	measured := f.measured()
	for _, o := range f.outputs() {
		role := "unasked"
		if o.phrase != nil {
			role = string(o.phrase.Role)
		}
		isTested := slices.ContainsFunc(a.phrases, func(p *Phrase) bool {
			isColumn := p.Column == o.Column || o.IsThing() && p.Column == o.Type.Label
			return p.Role == Filter && isColumn && p.Op == query.Equal && slices.ContainsFunc(o.node.items, func(it item) bool { return it.test != nil })
		})
		a.AddIf(isTested, "output", "is tested", role, yesNo(o.Aggregated), yesNo(a.pair != nil), yesNo(a.markers[Whether] != nil))
		a.AddIf(o.Column != nil, "output", role, "of a noun", yesNo(o.node.noun), "root", yesNo(o.node == f.top), o.Shape)
		a.AddIf(o.Aggregated && o.node != measured, "output", "of other rows", funcNames[o.Func])
		a.AddIf(o.node != f.top, "output", role, "one for each root", yesNo(a.isToOne(f.top.pathTo(o.node))), yesNo(o.Aggregated))
		if o.Aggregated || form != "groups" {
			continue
		}
		isOwn := o.node == measured && (o.Column == nil || a.spread(o.Column) == "unique")
		a.Add("key", role, "a group for each row", yesNo(isOwn || a.isToOne(o.node.pathTo(measured)) && o.node != measured))
		a.Add("key", role, o.Shape, "explicit", yesNo(len(f.keys) > 0))
	}
	for _, p := range a.phrases {
		if p.Shape == "bound" && p.Column != nil && p.Op != query.Equal {
			a.Add("bound of", string(p.Role), shapeOf(p.Column), "key", a.keyShape(), "shows", small(len(f.shows)), yesNo(f.shows[0].Aggregated))
		}
	}
	for i, o := range f.shows {
		for _, other := range f.shows[:i] {
			if other == f.shows[i-1] && o.phrase != nil && !o.Aggregated {
				a.Add("shows", "of one node", yesNo(o.node == other.node), a.classBefore(first(o.phrase.Uses)), "noun", yesNo(o.node.noun))
			}
			if !o.Aggregated && !other.Aggregated && o.IsThing() != other.IsThing() {
				a.Add("shows", "a thing and a column", "own", yesNo(o.node == other.node), "thing first", yesNo(other.IsThing()), form)
			}
		}
	}
}

// isOneThing reports whether a test gives the name of a node's entity.
func (a *assembly) isOneThing(n *node) bool {
	return slices.ContainsFunc(n.items, func(it item) bool {
		values, ok := it.test.(query.OneOf)
		return ok && values.Of == query.Expr(query.Column{Column: n.typ.Label})
	})
}

// describePassed notes, for each content word in no phrase, whether the query has what it names anyway.
func (a *assembly) describePassed(f *frame) {
	uses, explained := a.alternatives, link.WordSet(0)
	for _, p := range a.phrases {
		uses |= p.Uses
	}
	for i := range a.Mentions {
		if m := &a.Mentions[i]; m.Words()&^uses != 0 && a.has(m.Target) {
			explained |= m.Words()
		}
	}
	form := yesNo(f.measured() != nil) + " " + yesNo(len(f.order) > 0)
	for i := range a.Words {
		isCue := a.classes[i] != a.kinds[i] && a.classes[i] != a.Words[i].Class.Name()
		if uses.Has(i) || !a.Content.Has(i) && !isCue {
			continue
		}
		isCommon := a.chart.Scorer.Weights.Of(linear.IDOf("pass", "word", a.Words[i].Text)) > 0
		a.passed = append(a.passed, PassedWord{
			Index: i, Kind: a.classes[i], After: a.classBefore(i), Before: a.classAfter(i),
			Score: a.passing[i].Score, Common: isCommon, Explained: explained.Has(i),
		})
		a.Add("passed", a.kinds[i], "explained", yesNo(explained.Has(i)))
		a.AddIf(isCue, "passed", a.classes[i], form)
	}
}

// has reports whether a type, a column or a link is in the query.
func (a *assembly) has(t link.Target) bool {
	if t.Column != nil && slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.Column == t.Column && p.Role != Topic }) {
		return true
	}
	return slices.ContainsFunc(a.nodes, func(n *node) bool {
		isLink := n.link != nil && (n.link == t.Link || n.link.Reverse == t.Link || t.Column != nil && stores(t.Column, n.link))
		return n.typ == t.Type || isLink
	})
}
