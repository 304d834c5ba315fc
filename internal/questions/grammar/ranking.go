package grammar

import (
	"cmp"
	"math"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/text"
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
	var direction *Phrase
	if len(a.limits) > 0 {
		a.idleIf(len(a.limits) > 1 || f.limit+f.nth > 0, Limit)
		f.setLimit(a.limits[0])
		direction = a.limits[0]
		a.Add("limit", "sorted", yesNo(len(f.order) > 0), "pole", poleName(direction.Pole))
	}
	if a.markers[Direction] != nil {
		direction = a.markers[Direction]
		a.Add("direction", "sorted", yesNo(len(f.order) > 0), "ranked", yesNo(f.limit > 0))
	}
	if len(f.order) == 0 && direction != nil && direction.Pole != 0 && len(f.shows) > 0 {
		by := a.sortedUnsaid(f)
		f.order, f.poles = []*output{by}, []int8{0}
		isOfTime := by.Column != nil && by.Column.Temporal()
		a.void = a.void || a.Cued(text.Chronological).Has(direction.Head) && !isOfTime
		a.Add("sorted by what is shown", by.Shape, yesNo(f.limit > 0))
	}
	for i, o := range f.order {
		if f.poles[i] == 0 {
			f.poles[i] = a.poleOf(o, f, direction.poleFor(&o.Term))
		}
	}
}

// poleOf settles the direction of a sort key that has none in its own words. It is given that of the whole question, or 0.
func (a *assembly) poleOf(key *output, f *frame, pole int8) int8 {
	if len(f.order) > 1 && a.markers[Direction] != nil {
		nearest := a.nearest(Direction, key.phrase)
		if a.nearest(Sort, nearest) == key.phrase {
			return nearest.poleFor(&key.Term)
		}
		side := "before " + yesNo(nearest.Head < key.phrase.Head) + " opens " + yesNo(nearest.Head < f.order[0].phrase.Head)
		if a.whether("takes another's direction", side, key.Shape, "after "+a.classBefore(nearest.Head), "then "+a.tagBefore(first(key.phrase.Uses))) {
			return nearest.poleFor(&key.Term)
		}
		return -1
	}
	if pole != 0 && key == f.order[0] {
		return pole
	}
	if a.whether("descending", "cue "+a.Words[first(key.phrase.Uses)].Text, key.Shape, "limit "+yesNo(f.limit+f.nth > 0), "first "+yesNo(key == f.order[0])) {
		return 1
	}
	return -1
}

// nearest is the phrase in some role that lies nearest to another. An "and" or a comma between them counts for much.
func (a *assembly) nearest(role Role, to *Phrase) (found *Phrase) {
	const jointWidth = 5
	least := math.MaxInt
	for _, p := range a.phrases {
		apart := distance(p.Head, to.Head)
		for i := min(p.Head, to.Head); i < max(p.Head, to.Head); i++ {
			if a.isJoined(i, i) {
				apart += jointWidth
			}
		}
		if p.Role == role && apart < least {
			found, least = p, apart
		}
	}
	return found
}

// chooseParts lets a ranking hold for each value of a key: "the cheapest product of EACH SUPPLIER".
func (a *assembly) chooseParts(f *frame) {
	if f.limit+f.nth == 0 || len(f.order) == 0 {
		return
	}
	options := []*output{nil}
	for _, key := range f.keys {
		isWinner := func(o *output) bool {
			describesKey := o.isSame(key) || key.IsThing() && o.node == key.node
			return !o.Aggregated && !describesKey
		}
		if key.phrase.Uses&a.Cued(text.Each) != 0 && slices.ContainsFunc(slices.Concat(f.shows, f.keys), isWinner) {
			options = append(options, key)
		}
	}
	f.within = options[a.choose(len(options), func(i int, v *linear.Vector) {
		key := options[i]
		if key == nil {
			v.AddIf(len(options) > 1, "ranks within", "nothing")
			return
		}
		v.Add("ranks within", a.tags[first(key.phrase.Uses)])
		v.Add("ranks within", "last", yesNo(i == len(options)-1), "of", small(len(options)))
		v.Add("ranks within", "a sum", yesNo(f.order[0].Aggregated), "several", yesNo(f.limit > 1))
	})]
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
