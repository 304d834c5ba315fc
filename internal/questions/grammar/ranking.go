package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/linear"
)

// frameFor chooses the frame in which a measure ranks or tests: the main one, or a contest among the entities of some node.
func (a *assembly) frameFor(o *output, main *frame) *frame {
	role, scope := o.phrase.Role, o.node.scope()
	if role == Sort {
		return main
	}
	host, column := a.hostOf(o), a.topicBeside(o)
	showsFunction := slices.ContainsFunc(main.shows, func(shown *output) bool { return shown.Aggregated })
	showsSame := slices.ContainsFunc(main.shows, o.isSame)
	var options []string
	isFree := role == Threshold || len(main.order) == 0
	if scope == a.root && isFree && (o.Aggregated || !showsFunction) {
		options = append(options, "main")
	}
	isMain := host == a.root && !o.Aggregated && len(options) > 0
	if host != nil && !isMain && (host.contest == nil || role == Threshold || len(host.contest.order) == 0) {
		options = append(options, "entities")
	}
	if column != nil && o.Aggregated && column.node.holds(o.node) && column.node.contest == nil {
		options = append(options, "values")
	}
	if len(options) == 0 {
		a.idleIf(true, role)
		return &frame{}
	}
	name := string(role) + " " + yesNo(o.Aggregated)
	hostKind := "none"
	if host != nil {
		hostKind = "root " + yesNo(host == a.root) + " noun " + yesNo(host.noun)
	}
	switch a.pick(name+" among", options, "host "+hostKind, "shows a function "+yesNo(showsFunction)+" "+yesNo(showsSame),
		"grouped "+yesNo(len(main.keys) > 0), "key "+a.keyShape()+" "+hostKind, "root tested "+yesNo(len(a.root.items) > 1), "topic "+yesNo(column != nil),
		"host before "+yesNo(a.isBeforeNoun(o))+" "+hostKind) {
	case "entities":
		key := &output{Term: thingTerm(host.typ), node: host}
		host.contest = cmp.Or(host.contest, &frame{top: host, shows: []*output{key}})
		return host.contest
	case "values":
		column.node.contest = &frame{top: column.node, shows: []*output{column}}
		return column.node.contest
	}
	return main
}

// isBeforeNoun reports whether a measure stands just before a noun: "the LARGEST state".
func (a *assembly) isBeforeNoun(o *output) bool {
	return slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.IsThing() && first(p.Uses) == last(o.phrase.Uses)+1 })
}

// hostOf is the node whose entities a measure may rank: its own or, for an aggregate, the nearest one above that is named.
func (a *assembly) hostOf(o *output) *node {
	if !o.Aggregated {
		return o.node
	}
	for n := o.node; n.link != nil; n = n.parent {
		if n.parent.named || n.parent.link == nil {
			return n.parent
		}
	}
	return nil
}

// topicBeside is the column that is spoken of just before or after a measure: "the most common CATEGORY".
func (a *assembly) topicBeside(o *output) *output {
	at := slices.Index(a.phrases, o.phrase)
	for _, topic := range a.topics {
		if topic.Column != nil && distance(slices.Index(a.phrases, topic.phrase), at) == 1 {
			return topic
		}
	}
	if column := a.shownColumn(); column != nil && o.node.isBranch() && o.node.typ == column.Owner {
		return &output{Term: columnTerm(column), node: o.node}
	}
	return nil
}

func (a *assembly) addTo(f *frame, o *output) {
	if o.phrase.Role == Threshold {
		f.thresholds = append(f.thresholds, o)
		return
	}
	f.order, f.poles = append(f.order, o), append(f.poles, o.phrase.Pole)
	if o.phrase.Role != Rank {
		return
	}
	f.limit = 1
	// A number goes with the nearest ranking.
	isNearer := func(limit *Phrase) bool {
		return !slices.ContainsFunc(a.measures, func(other *output) bool {
			return other.phrase.Role == Rank && distance(other.phrase.Head, limit.Head) < distance(o.phrase.Head, limit.Head)
		})
	}
	if i := slices.IndexFunc(a.limits, isNearer); i >= 0 {
		f.setLimit(a.limits[i])
		a.limits = slices.Delete(a.limits, i, i+1)
	}
}

func (f *frame) setLimit(p *Phrase) {
	if p.Ordinal && p.Number > 1 {
		f.limit, f.nth = 0, p.Number
	} else {
		f.limit = p.Number
	}
}

// applyOrder gives the main frame the direction and the limit that are left.
func (a *assembly) applyOrder(f *frame) {
	var pole int8
	if len(a.limits) > 0 {
		a.idleIf(len(a.limits) > 1 || f.limit+f.nth > 0, Limit)
		f.setLimit(a.limits[0])
		pole = a.limits[0].Pole
		a.Add("limit", "sorted", yesNo(len(f.order) > 0), "pole", poleName(pole))
	}
	if direction := a.markers[Direction]; direction != nil {
		pole = direction.Pole
		a.Add("direction", "sorted", yesNo(len(f.order) > 0), "ranked", yesNo(f.limit > 0))
	}
	if len(f.order) == 0 && pole != 0 && len(f.shows) > 0 {
		by := a.sortedUnsaid(f)
		f.order, f.poles = []*output{by}, []int8{0}
		a.Add("sorted by what is shown", by.Shape, yesNo(f.limit > 0))
	}
	for i, o := range f.order {
		if own := a.directionOf(o, f); f.poles[i] == 0 && own != nil {
			f.poles[i] = own.Pole
		} else if f.poles[i] == 0 && i+1 < len(f.order) && a.directionOf(f.order[i+1], f) != nil && a.whether("ascends before a direction") {
			f.poles[i] = -1
		}
		if f.poles[i] == 0 && pole == 0 {
			cue := a.Words[first(o.phrase.Uses)].Text
			if pole = -1; a.whether("descending", "cue "+cue, o.Shape, "limit "+yesNo(f.limit+f.nth > 0)) {
				pole = 1
			}
		}
		f.poles[i] = cmp.Or(f.poles[i], pole)
	}
}

// directionOf is the direction of one of several sort keys. All stand after their keys, or all before: "by price DECREASING and name ASCENDING".
func (a *assembly) directionOf(key *output, f *frame) *Phrase {
	direction := a.markers[Direction]
	if len(f.order) < 2 || direction == nil {
		return nil
	}
	at := slices.Index(a.phrases, key.phrase) + 1
	if direction.Head < f.order[0].phrase.Head {
		at -= 2
	}
	if at < 0 || at == len(a.phrases) || a.phrases[at].Role != Direction {
		return nil
	}
	return a.phrases[at]
}

// sortedUnsaid is the output that "in descending order" sorts by.
func (a *assembly) sortedUnsaid(f *frame) *output {
	cue, hasAggregate := "none", f.lastAggregate() >= 0
	if direction := a.markers[Direction]; direction != nil {
		cue = a.Words[direction.Head].Stem
	}
	return f.shows[a.choose(len(f.shows), func(i int, v *linear.Vector) {
		o := f.shows[i]
		v.Add("sorted by", o.Shape)
		v.Add("sorted by", "cue", cue, "ordered", yesNo(o.isOrdered()), "first", yesNo(i == 0))
		v.Add("sorted by", "first", yesNo(i == 0), "last", yesNo(i == len(f.shows)-1), yesNo(o.Aggregated), yesNo(hasAggregate))
	})]
}
