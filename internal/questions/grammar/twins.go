package grammar

import (
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Two types may each have a column for one kind of value. A question can then join them by that, and by no link:
// "cities with both a shop and a customer", "countries with suppliers but no warehouses", "phones of staff and clients".

// chooseTwin may open a branch for a topic, in which the column that is shown is that of the topic's type.
func (a *assembly) chooseTwin(topic *Phrase, earlier []*Phrase) {
	if len(a.shows) != 1 || !topic.IsThing() || topic.Link != nil || topic.Type == a.root.typ {
		return
	}
	previous := earlier[len(earlier)-1]
	isDenied := previous.Role == Not && a.open.parent == a.root && len(a.open.items) == 0
	joints := link.Span{Start: previous.Head, End: topic.Head}.Words() & a.Cued(text.And, text.Or)
	twin := a.twinOf(a.shows[0], topic.Type)
	if twin == nil || !isDenied && joints == 0 {
		return
	}
	options, joint := []string{"linked", "shared"}, "not"
	if !isDenied {
		options, joint = append(options, "united"), a.classes[first(joints)]
	}
	shown := a.shows[0]
	choice := a.pick("twin", options, joint+" both "+yesNo(a.classified(text.Both) != 0), joint+" after "+string(previous.Role),
		joint+" apart "+small(a.distance(a.root.typ, topic.Type)), joint+" "+shown.Shape, joint+" "+string(twin.Match)+" "+string(twin.Coverage),
		"shown before "+a.tagAfter(last(shown.phrase.Uses)), "last "+yesNo(topic == a.phrases[len(a.phrases)-1]))
	if choice == "linked" {
		return
	}
	if !isDenied {
		a.closeBranches()
		a.branch(a.root)
	}
	b := a.open
	b.typ, b.by, b.twin = topic.Type, shown.Column, twin.Column
	if choice == "united" {
		a.void = a.void || a.united != nil
		a.united, b.apart = b, true
	}
}

// twinOf returns the best mention, by the words of a shown column, of a column of the same kind in another type. It may be nil.
func (a *assembly) twinOf(shown *output, other *schema.Type) (twin *link.Mention) {
	if shown.Column == nil || shown.node != a.root || !query.Is[query.Column](shown.Expr) || link.IsKey(shown.Column) {
		return nil
	}
	for i := range a.Mentions {
		m := &a.Mentions[i]
		isAlike := m.Column != nil && m.Column.Owner == other && m.Column.Kind == shown.Column.Kind && m.Pole == 0
		if isAlike && m.Words()&shown.phrase.Uses != 0 && (m.IsClose() || m.Match == link.Label) && (twin == nil || m.BetterThan(twin)) {
			twin = m
		}
	}
	return twin
}

// unite adds the values of the united branch to a list of one column. It returns nil for any other query.
func (a *assembly) unite(q *query.Query) *query.Query {
	isPlainList := len(q.Select) == 1 && !q.Grouped() && len(q.Order)+q.Limit == 0
	if !isPlainList || a.markers[Whether] != nil {
		return nil
	}
	q.Union, q.Distinct = []*query.Query{a.united.values()}, true
	return q
}
