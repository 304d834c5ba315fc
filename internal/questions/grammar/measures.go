package grammar

import (
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// This file settles what a question leaves unsaid about its measures: what is
// counted, whether a number is summed, and what a ranking ranks.

// frame decides what the main query shows, groups by and ranks by.
func (a *assembly) frame() *frame {
	if len(a.shows) == 0 {
		a.showUnasked()
	}
	said := len(a.shows)
	a.shows = withoutRepeats(a.shows)
	a.AddValue(float64(said-len(a.shows)), "shown twice")
	for _, o := range slices.Concat(a.shows, a.measures) {
		if o.Type == nil {
			a.chooseCounted(o)
		}
	}
	a.rankExtreme()
	a.showValues()
	a.chooseUnsaidFunction()
	a.findContrast()
	a.avoidIdleGroups()
	f := a.frameOfRows()
	if f.measured() == nil {
		// With nothing to sum up, only "for each" still asks to see its key.
		f.keys = slices.DeleteFunc(slices.Clone(f.keys), func(key *output) bool {
			isIdle := key.phrase.Uses&a.Cued(text.Each) == 0 || key.IsThing() && a.Is(first(key.phrase.Uses), text.Agent)
			a.idleIf(isIdle, Group)
			return isIdle
		})
	}
	a.chooseParts(f)
	a.showKeys(f)
	a.chooseGrouping(f)
	for _, o := range f.shows {
		// The number of a row says nothing, so a thing with no name and no id is shown whole.
		isNameless := o.IsThing() && o.Type.Label.Fields == nil && !o.Type.Value
		if isNameless && f.measured() == nil && a.markers[Whether] == nil {
			o.Whole = true
		}
	}
	return f
}

// avoidIdleGroups mends two readings whose every group would have one member. A key has one value in its group, so "each type, and
// how many TYPES" counts rows. A thing has one row, so "the SPORT with the highest average score" groups its table by name.
func (a *assembly) avoidIdleGroups() {
	all := slices.Concat(a.keys, a.shows, a.measures)
	for _, figure := range all {
		for _, key := range slices.Concat(a.keys, a.shows) {
			switch {
			case !figure.Aggregated || key.Aggregated || key.node != figure.node:
			case figure.Distinct && figure.Column != nil && figure.Expr == key.Expr:
				figure.Term = thingTerm(figure.Type).with(query.Count)
			case key.IsThing() && !key.Whole && !key.Parts:
				a.groupByName(key)
			}
		}
	}
}

// groupByName puts in place of a thing the name that several of its rows share or, if it has no name, any such text.
func (a *assembly) groupByName(thing *output) {
	names := []*schema.Column{thing.Type.Label}
	if thing.Type.Label.Fields == nil {
		names = thing.Type.Columns
	}
	names = slices.DeleteFunc(slices.Clone(names), func(c *schema.Column) bool { return c.Fields == nil || !isText(c) || a.spread(c) == "unique" })
	if len(names) == 0 {
		return
	}
	thing.Term = columnTerm(names[a.choose(len(names), func(i int, v *linear.Vector) {
		isTested := slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.Column == names[i] })
		v.Add("a thing stands for", shapeOf(names[i]), "place", small(i), "tested", yesNo(isTested))
		v.Add("a thing stands for", a.headWord(names[i]))
	})])
}

// frameOfRows gives each measure to the main frame, or to a contest of its own.
func (a *assembly) frameOfRows() *frame {
	f := &frame{top: a.root, shows: a.shows, keys: a.keys, eitherThreshold: a.eitherThreshold}
	for _, o := range a.measures {
		if o.Type == nil {
			a.chooseCounted(o)
		}
		if !a.void {
			a.addTo(a.frameFor(o, f), o)
		}
	}
	a.applyOrder(f)
	for _, n := range a.nodes {
		if n.contest != nil {
			a.chooseGrouping(n.contest)
		}
	}
	return f
}

// showUnasked shows the root where no words ask for anything, or counts it for each group.
func (a *assembly) showUnasked() {
	o := &output{Term: thingTerm(a.root.typ), node: a.root}
	a.Add("nothing is asked for", yesNo(a.root.noun), yesNo(len(a.keys) > 0), yesNo(a.markers[Whether] != nil), a.classes[0])
	if len(a.keys) > 0 && len(a.measures) > 0 {
		return
	}
	switch {
	case a.hasPairOfValues() && len(a.measures) > 0 && a.whether("shows the winner of a pair", "noun "+yesNo(a.root.noun)):
		// "Which sold more, tea or coffee" asks for one of the two.
		o = &output{Term: columnTerm(a.pair[0].Column), node: a.pair[0].node}
	case len(a.keys) > 0 || a.markers[Share] != nil || a.markers[Combine] != nil:
		o.Term = o.with(query.Count)
	case a.markers[Whether] == nil && a.isPickedOut(a.root):
		o.Whole = true // "order 17" asks for more than its number
	}
	a.shows = []*output{o}
}

// isPickedOut reports whether the only phrases of a question give the name or the number of a node's entity.
func (a *assembly) isPickedOut(n *node) bool {
	isName := func(p *Phrase) bool {
		return p.Role == Filter && p.Op == query.Equal && p.Shape != "text part" && (p.Column == n.typ.Label || p.Column == n.typ.Number)
	}
	isOther := func(p *Phrase) bool { return !isName(p) && p.Role != Topic }
	return slices.ContainsFunc(a.phrases, isName) && !slices.ContainsFunc(a.phrases, isOther) && len(a.phrases) <= 2 && a.Unknown == 0
}

func withoutRepeats(outputs []*output) (kept []*output) {
	for _, o := range outputs {
		if !slices.ContainsFunc(kept, o.isSame) {
			kept = append(kept, o)
		}
	}
	return kept
}

// rankExtreme turns the maximum that is shown into a ranking, where a number says how many: "the 3 highest prices".
func (a *assembly) rankExtreme() {
	i := slices.IndexFunc(a.shows, func(o *output) bool { return o.isExtreme() })
	if i < 0 || len(a.limits) == 0 || len(a.measures) > 0 || len(a.keys) > 0 {
		return
	}
	shown, ranking := a.shows[i], *a.shows[i].phrase
	ranking.Role, ranking.Pole = Rank, poleOfExtreme(shown.Func)
	shown.Aggregated = false
	a.measures = []*output{{Term: shown.Term, node: shown.node, phrase: &ranking}}
	a.Add("extreme with a limit", "shows", small(len(a.shows)))
}

// chooseCounted finds the rows of a count that names none: those of a node, or of a type that links to the root.
func (a *assembly) chooseCounted(o *output) {
	for _, other := range slices.Concat(a.shows, a.measures) {
		if other != o && other.Aggregated && other.Func == query.Count && other.Type != nil && other.node.scope() == o.node.scope() {
			o.Term, o.node = other.Term, other.node
			return
		}
	}
	scope := o.node.scope()
	var options []attachment
	for _, n := range slices.Backward(a.nodes) {
		if n.scope() == scope {
			options = append(options, attachment{from: n})
		}
	}
	for _, l := range a.onward(scope.typ, nil) {
		if !l.ToOne() && !a.retraces(scope, path{l}) {
			options = append(options, attachment{scope, path{l}})
		}
	}
	key, role := a.keyShape(), string(o.phrase.Role)
	chosen := options[a.choose(len(options), func(i int, v *linear.Vector) {
		option := options[i]
		if option.path != nil {
			v.Add("counted", "new", role, key)
			v.Add("counted", "new", a.standing(option.path[0].To))
			a.describePath(v, option.path, "counted")
			return
		}
		v.Add("counted", "root", yesNo(option.from == scope), "one", yesNo(a.isToOne(scope.pathTo(option.from))), role, key)
		v.Add("counted", "noun", yesNo(option.from.noun), "latest", yesNo(option.from == o.node))
	})]
	o.node = chosen.from
	for _, l := range chosen.path {
		o.node = a.visit(o.node.grow(l))
	}
	o.Type = o.node.typ
}

// firstKey is the first output that could tell groups apart, or nil.
func (a *assembly) firstKey() *output {
	for _, o := range slices.Concat(a.keys, a.shows) {
		if !o.Aggregated && (!o.isMeasure() || slices.Contains(a.keys, o)) {
			return o
		}
	}
	return nil
}

// keyShape says whether the groups would be things, or the values of a column.
func (a *assembly) keyShape() string {
	switch key := a.firstKey(); {
	case key == nil:
		return "no key"
	case key.Column == nil:
		return "thing"
	default:
		return a.spread(key.Column)
	}
}

// chooseUnsaidFunction sums or averages the numbers that stand bare: "sales by region", "the region with the highest sales".
func (a *assembly) chooseUnsaidFunction() {
	var bare []*output
	for _, o := range slices.Concat(a.measures, a.shows) {
		if o.isMeasure() && !slices.ContainsFunc(a.keys, o.isSame) && o.phrase != nil {
			bare = append(bare, o)
		}
	}
	if len(bare) == 0 {
		return
	}
	lead, key := bare[0], a.firstKey()
	rows := "one row for each key"
	switch {
	case key == nil:
		rows = "no key, " + a.rowsLeft(lead.node)
	case !a.isToOne(key.node.pathTo(lead.node)):
		rows = "many linked rows"
	case key.Column != nil && a.spread(key.Column) != "unique":
		rows = a.spread(key.Column)
	}
	hasFunction := slices.ContainsFunc(slices.Concat(a.shows, a.measures), func(o *output) bool { return o.Aggregated })
	role, shape := string(lead.phrase.Role), lead.Shape
	options := []string{"none", "usual", "other"}
	// "The ages of the staff" is never their sum.
	mayBeSummed := key != nil || a.idleFunction() == string(text.Sum) || a.markers[Share] != nil || a.markers[Combine] != nil
	if lead.Column.Quantity == schema.Level && !mayBeSummed {
		options = options[:2]
	}
	choice := a.pick("unsaid function", options,
		role+" "+rows, shape+" "+rows, role+" "+shape, role+" grouped "+yesNo(len(a.keys) > 0)+" "+shape, "beside a function "+yesNo(hasFunction)+" "+role,
		"plural "+yesNo(a.Words[last(lead.phrase.Uses)].Plural)+" "+role, "word "+a.Words[first(lead.phrase.Uses)].Text, "opens with "+a.tags[0],
		"key first "+yesNo(key != nil && key.phrase != nil && key.phrase.Head < lead.phrase.Head)+" "+role, "of "+a.headWord(lead.Column),
		"idle cue "+a.idleFunction()+" "+shape, a.style+" "+role+" "+rows,
		"share "+yesNo(a.markers[Share] != nil)+" "+shape, "combined "+yesNo(a.markers[Combine] != nil)+" "+rows, "types "+small(len(a.types))+" "+role, "shows "+small(len(a.shows))+" "+role)
	if choice == "none" {
		return
	}
	for _, o := range bare {
		f := query.Sum
		if isLevel := o.Column.Quantity == schema.Level; isLevel == (choice == "usual") {
			f = query.Average
		}
		isSaid := a.idleFunction() != "none" || f == query.Sum && o.phrase.Uses&a.Cued(text.Sum, text.Count) != 0
		// A number that is also shown under a function is ranked by that.
		for _, shown := range a.shows {
			if shown.Aggregated && shown.Column == o.Column && o.phrase.Role != Show {
				f, isSaid = shown.Func, true
			}
		}
		a.guessesFunction = a.guessesFunction || o.Column.Quantity == "" && !isSaid
		o.Term = o.with(f)
	}
}

// idleFunction names a cue for a sum or an average that no phrase has: "which shop sold the most IN TOTAL".
func (a *assembly) idleFunction() string {
	for cue := range a.CuesOf(text.Sum, text.Average) {
		if !slices.ContainsFunc(a.phrases, func(p *Phrase) bool { return p.Uses&cue.Words() != 0 }) {
			return string(cue.Operator)
		}
	}
	return "none"
}

// rowsLeft says whether the tests of a node pick out one row.
func (a *assembly) rowsLeft(n *node) string {
	left := "all rows"
	for _, p := range a.phrases {
		if p.Role == Filter && p.Type == n.typ && p.Op == query.Equal && a.spread(p.Column) == "unique" || p.Role == Rank {
			return "one row"
		}
		if p.Role == Filter {
			left = "some rows"
		}
	}
	return left
}

// showKeys shows each key that nothing shown stands for, before the rest.
func (a *assembly) showKeys(f *frame) {
	var unshown []*output
	for _, key := range withoutRepeats(f.keys) {
		isShown := slices.ContainsFunc(f.shows, func(o *output) bool {
			return o.isSame(key) || !o.Aggregated && o.node == key.node && (key.IsThing() || key.Column == key.Type.Number)
		})
		// "For each port id, its name" may show just the name.
		leadsToShown := key.Column != nil && slices.ContainsFunc(f.shows, func(o *output) bool {
			way := key.node.pathTo(o.node)
			return !o.Aggregated && len(way) == 1 && way[0] == linkOf(key.Column)
		})
		if isShown || leadsToShown && a.whether("key goes unshown", a.classes[last(key.phrase.Uses)]) {
			continue
		}
		if id := key.Type.Number; key.IsThing() && id != nil && id != key.Type.Label && a.whether("key as its id") {
			key = &output{Term: columnTerm(id), node: key.node}
		}
		unshown = append(unshown, key)
	}
	f.shows = append(unshown, f.shows...)
}

// chooseGrouping decides whether namesakes are one group, and whether groups with no rows are counted.
func (a *assembly) chooseGrouping(f *frame) {
	measured := f.measured()
	plain := slices.IndexFunc(f.shows, func(o *output) bool { return !o.Aggregated })
	if measured == nil || plain < 0 || a.void {
		return
	}
	key := f.shows[plain]
	// The rows that have no key are no contestant.
	if key.Column != nil && f.limit > 0 && a.Profile.Of(key.Column).Filled < a.Profile.Rows(key.Type) {
		key.node.items = append(key.node.items, item{test: query.Filled{Of: key.Expr}})
	}
	isLinked := key.node != measured && !a.isToOne(key.node.pathTo(measured))
	if len(f.keys) == 0 && key.Column != nil && isLinked && a.spread(key.Column) != "unique" {
		if a.whether("a group for each entity", key.Shape, a.spread(key.Column), "noun "+yesNo(key.node.noun), "shows "+small(len(f.shows))) {
			f.keys = []*output{{Term: thingTerm(key.Type), node: key.node}}
		}
	}
	onlyCounts := !slices.ContainsFunc(f.outputs(), func(o *output) bool { return o.Aggregated && (o.Func != query.Count || o.node != measured) })
	wantsFew := slices.Contains(f.poles, -1) || slices.ContainsFunc(f.thresholds, func(o *output) bool {
		return o.phrase.Op == query.Less || o.phrase.Op == query.AtMost
	})
	if onlyCounts && isLinked && key.node == f.top && (wantsFew || len(f.order)+len(f.thresholds) == 0) {
		f.withEmpty = a.whether("with empty groups", "few "+yesNo(wantsFew), "ranked "+yesNo(f.limit > 0), key.Shape)
	}
}
