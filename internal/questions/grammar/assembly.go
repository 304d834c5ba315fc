package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// An assembly makes one query of a sequence of phrases. It hangs each phrase on
// a tree of the entities spoken of, and then settles what is measured and how.
type assembly struct {
	*chart
	*chooser
	phrases []*Phrase

	root    *node
	nodes   []*node // the latest to be spoken of comes last
	awaited *node   // the end of the latest link to be named
	open    *node   // the branch that takes the next condition, or the root

	// The latest condition, for an "or" or a second value to join.
	lastTest      *output
	lastCondition *Phrase
	saidOr        bool
	// alternatives are the words "or" that join conditions.
	alternatives link.WordSet
	// pair are two values of one column, which a difference may set against each other.
	pair []*output
	// period is the latest condition that has two ends, which may be set against each other likewise.
	period *output
	sides  *sides

	shows, keys, topics, measures []*output
	markers                       map[Role]*Phrase
	limits                        []*Phrase
	part                          *node // the branch whose rows a share counts
	united                        *node // the branch whose values are shown with those of the root
	eitherThreshold               bool
	void                          bool // the phrases make no query
}

func newAssembly(c *chart, choices *chooser, phrases []*Phrase) *assembly {
	return &assembly{chart: c, chooser: choices, phrases: phrases, markers: map[Role]*Phrase{}}
}

// run returns nil if the phrases make no query.
func (a *assembly) run() *query.Query {
	subject := a.subject()
	if subject == nil {
		return nil
	}
	a.growTree(subject)
	if a.void {
		return nil
	}
	f := a.frame()
	if a.void || len(f.shows) == 0 {
		return nil
	}
	for _, topic := range a.topics {
		a.idleIf(topic.Column != nil && topic.node.contest == nil, Topic)
	}
	a.describe(f)
	return a.finish(f)
}

// idleIf notes a phrase that turns out to have nothing to work on. The query goes on without it.
func (a *assembly) idleIf(isIdle bool, role Role) {
	if isIdle {
		a.Add("idle", string(role))
		a.idle = append(a.idle, role)
	}
}

// subject is the type at the root of the tree: that of the first thing to be shown, or to be spoken of.
// If there are only conditions, it may be that of any: "condiments that are not organic" are products, and not a category.
func (a *assembly) subject() *schema.Type {
	for _, roles := range [][]Role{{Show}, {Topic, Group}} {
		if types := a.typesOf(roles...); len(types) > 0 {
			return types[0]
		}
	}
	types := a.typesOf(Relate, Filter, Threshold, Exceed, Rank, Sort)
	if len(types) == 0 && len(a.types) == 1 {
		return a.types[0]
	} else if len(types) == 0 {
		return nil
	}
	return types[a.choose(len(types), func(i int, v *linear.Vector) {
		isOneOfEach := !slices.ContainsFunc(types, func(other *schema.Type) bool {
			ways := a.pathsBetween(types[i], other)
			return other != types[i] && (len(ways) == 0 || !a.isToOne(ways[0]))
		})
		v.AddIf(len(types) > 1, "subject", "first", yesNo(i == 0), "has one of each other", yesNo(isOneOfEach))
	})]
}

// typesOf lists the types that the phrases in some roles speak of.
func (a *assembly) typesOf(roles ...Role) (types []*schema.Type) {
	for _, p := range a.phrases {
		t := p.Type
		if t != nil && t.Value && p.Role != Show && len(t.Links) > 0 {
			t = t.Links[0].To // a value is said of something
		}
		if t != nil && slices.Contains(roles, p.Role) && !slices.Contains(types, t) {
			types = append(types, t)
		}
	}
	return types
}

func (a *assembly) growTree(subject *schema.Type) {
	a.root = &node{typ: subject}
	a.nodes, a.open = []*node{a.root}, a.root
	for _, p := range a.phrases {
		if p.Role == Share || p.Role == Combine || p.Role == Whether || p.Role == Direction {
			a.idleIf(a.markers[p.Role] != nil && p.Role != Direction, p.Role)
			a.markers[p.Role] = cmp.Or(a.markers[p.Role], p)
		}
	}
	for i := 0; i < len(a.phrases) && !a.void; i++ {
		p := a.phrases[i]
		a.findOr(p)
		switch p.Role {
		case Show:
			a.closeBranches()
			a.shows = append(a.shows, a.place(p))
		case Group:
			a.closeBranches()
			a.keys = append(a.keys, a.place(p))
		case Topic:
			a.chooseTwin(p, a.phrases[:i])
			a.topics = append(a.topics, a.place(p))
		case Combine:
			if p.Type != nil {
				a.shows = append(a.shows, a.place(p))
			}
		case Relate:
			a.awaited = a.visit(a.place(p).node.grow(p.Link))
		case Filter:
			a.addTest(p, p.Condition)
		case Exceed:
			i += a.addComparison(p, a.phrases[i+1:])
		case Sort:
			a.closeBranches()
			a.measures = append(a.measures, a.place(p))
		case Rank, Threshold:
			a.addMeasure(p)
		case Not:
			a.deny(a.phrases[i+1:])
		case Limit:
			a.limits = append(a.limits, p)
		}
	}
	a.closeBranches()
}

// findOr notes whether an "or" stands between a phrase that may begin a condition and the condition before it.
func (a *assembly) findOr(p *Phrase) {
	isCondition := p.Role == Filter || p.Role == Threshold || p.Role == Exceed || p.Role == Not
	if !isCondition {
		return
	}
	if a.lastCondition != nil && a.lastCondition.Head < p.Head {
		between := link.Span{Start: a.lastCondition.Head, End: p.Head}.Words() & a.Cued(text.Or)
		for _, other := range a.phrases {
			between &^= other.Uses
		}
		a.saidOr, a.alternatives = between != 0, a.alternatives|between
	}
	a.lastCondition = p
}

// visit makes a node the latest to be spoken of.
func (a *assembly) visit(n *node) *node {
	a.nodes = append(slices.DeleteFunc(a.nodes, func(old *node) bool { return old == n }), n)
	return n
}

// current is the latest node of the open branch.
func (a *assembly) current() *node {
	for _, n := range slices.Backward(a.nodes) {
		if n.scope() == a.open {
			return n
		}
	}
	return a.open
}

// addMeasure places a ranking or a threshold. A second threshold on other rows has a branch of its own.
func (a *assembly) addMeasure(p *Phrase) {
	// In "the non-public school with the MOST pupils", the denial ends before the ranking.
	followsDenial, isOfItsType := a.open.denied && a.lastTest != nil, p.Type == a.open.typ
	if followsDenial && a.whether("measure leaves the denial", string(p.Role), "same type "+yesNo(isOfItsType), "after "+a.classBefore(first(p.Uses))) {
		a.closeBranch()
	}
	i := slices.IndexFunc(a.measures, func(o *output) bool { return o.phrase.Role == Threshold })
	followsOtherRows := i >= 0 && a.measures[i].Type != p.Type
	isFirstAfterOr := i < 0 && a.saidOr
	if p.Role == Threshold && (followsOtherRows || isFirstAfterOr) {
		if a.closeBranches(); a.saidOr {
			a.splitRoot()
		} else {
			a.branch(a.root)
		}
		a.saidOr = false
	}
	if p.Role == Threshold && a.saidOr {
		a.eitherThreshold, a.saidOr = true, false
	}
	a.measures = append(a.measures, a.place(p))
}

// addComparison compares a column with its value in the things that the next
// phrases describe, and returns how many phrases those are.
func (a *assembly) addComparison(p *Phrase, rest []*Phrase) int {
	n := slices.IndexFunc(rest, func(next *Phrase) bool {
		return !slices.Contains([]Role{Topic, Relate, Filter, Rank, Not}, next.Role)
	})
	if n < 0 {
		n = len(rest)
	}
	// "Who earns more than their manager" compares each with its own.
	if own := ownLink(p, rest[:n]); own != nil {
		right := query.Via{Path: path{own}, Expr: p.Expr}
		a.Add("exceed", "its own", a.tagBefore(first(rest[0].Uses)))
		a.addTest(p, ofOwnRow(p.Type, query.Compare{Left: p.Expr, Op: p.Op, Right: right}))
		return n
	}
	isAverage := p.Standard == query.Average || p.Standard == query.Median
	if n > 0 && isAverage && a.whether("average of all", "next "+string(rest[0].Role)+" after "+a.classBefore(first(rest[0].Uses))) {
		n = 0
	}
	inner := newAssembly(a.chart, a.chooser, rest[:n])
	inner.growTree(p.Type)
	a.alternatives |= inner.alternatives
	inner.shows = []*output{{Term: p.Term, node: inner.root, phrase: p}}
	f := inner.frameOfRows()
	if a.void = a.void || inner.void; a.void {
		return n
	}
	standard := f.query()
	isOfSome := standard.Where != nil || standard.Limit > 0
	a.Add("exceed", funcNames[p.Standard], "of some", yesNo(isOfSome))
	// Nothing is above the greatest of all.
	passesExtreme := p.Standard == query.Max && p.Op != query.Less || p.Standard == query.Min && p.Op == query.Less
	a.void = !isOfSome && passesExtreme
	var test query.Condition = query.Compare{Left: p.Expr, Op: p.Op, Right: query.Summary{Func: p.Standard, Query: standard}}
	if p.Op == query.Equal && p.Standard == query.Max {
		test = query.In{Of: p.Expr, Query: standard}
	}
	a.addTest(p, test)
	return n
}

// ownLink returns the link from a type to one more of its kind, if that is all that a comparison is with.
func ownLink(comparison *Phrase, with []*Phrase) *schema.Link {
	if len(with) != 1 || with[0].Link == nil {
		return nil
	}
	l := with[0].Link
	if !l.Forward {
		l = l.Reverse
	}
	if l.From != comparison.Type || l.To != l.From || !l.ToOne() {
		return nil
	}
	return l
}
