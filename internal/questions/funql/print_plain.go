package funql

import (
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// plain prints a query with one column in plain FunQL, and says what that gives.
func (p printer) plain(q *query.Query) (*Form, denotation) {
	switch {
	case len(q.Select) != 1 || q.Rows != nil:
		return nil, 0
	case len(q.Union) > 0:
		return p.plainUnion(q)
	case q.From == nil:
		if summary, ok := q.Select[0].(query.Summary); ok && q.Where == nil {
			return p.plainSummary(summary)
		}
		return nil, 0
	}
	if a, ok := q.Select[0].(query.Aggregate); ok && len(q.Group)+len(q.Order) == 0 && q.Having == nil && a.Where == nil {
		all := showing(entitiesWhere(q.From, q.Where), a.Of)
		all.Distinct = a.Distinct
		return p.plainSummary(query.Summary{Func: a.Func, Query: all})
	}
	f, gives := p.shown(q)
	return f, either(f == nil, 0, gives)
}

// shown prints a query that shows entities, or one column of them.
func (p printer) shown(q *query.Query) (*Form, denotation) {
	if query.Is[query.Entity](q.Select[0]) {
		spec := q.From.Spec
		if namesDiffer := q.From.Value || len(spec.Key) > 0 && slices.Equal(spec.Key, spec.NameColumn); q.Distinct && !namesDiffer {
			return nil, 0
		}
		return p.members(q), givesEntities
	}
	column, ok := q.Select[0].(query.Column)
	if !ok {
		return nil, 0
	}
	if !q.Ranked() {
		q = withoutFilled(q, column)
	}
	members := p.members(q)
	switch link := textLink(column.Column); {
	case members == nil:
	case attributeOf(column) != nil && !q.Distinct:
		return Call(column.Symbol.Name, members), valuesOf(column.Symbol)
	case link != nil && q.Distinct && len(q.Order) == 0:
		return p.only(link.To, p.relation(link, printedSet{members, true, true})), givesEntities
	}
	return nil, 0
}

// withoutFilled drops the condition that a value is filled, where plain FunQL implies it.
func withoutFilled(q *query.Query, e query.Expr) *query.Query {
	filled := query.KeyOf(query.Filled{Of: e})
	plain := *q
	plain.Where = query.All(keep(query.Conjuncts(q.Where), func(c query.Condition) bool { return query.KeyOf(c) != filled })...)
	return &plain
}

func (p printer) plainUnion(q *query.Query) (*Form, denotation) {
	first := *q
	first.Union, first.Distinct = nil, false
	f, all := Call(p.schema.Dialect.Union), denotation(0)
	var types []*schema.Type
	for _, member := range append([]*query.Query{&first}, q.Union...) {
		form, gives := p.plain(member)
		if gives == givesEntities && (slices.Contains(types, member.From) || len(member.Union) > 0 || !query.Is[query.Entity](member.Select[0])) {
			return nil, 0 // a set has no repeats
		}
		if form == nil || q.Distinct || all != 0 && gives != all {
			return nil, 0
		}
		f.Args, all, types = append(f.Args, form), gives, append(types, member.From)
	}
	if whole := p.withoutNouns(f.Args); whole != nil {
		return whole, all
	}
	return f, all
}

// withoutNouns returns the set that some others split up by type, if they do: loc_1(X) for state(loc_1(X)) and country(loc_1(X)).
func (p printer) withoutNouns(sets []*Form) *Form {
	for _, f := range sets {
		if t := p.schema.Type(f.Head); t == nil || nounOf(t) == nil || !f.Args[0].Equal(sets[0].Args[0]) {
			return nil
		}
	}
	n, err := (&compiler{schema: p.schema}).check(sets[0].Args[0], nil, 1)
	if err != nil || len(n.types) != len(sets) {
		return nil
	}
	return n.form
}

func (p printer) plainSummary(s query.Summary) (*Form, denotation) {
	q := *s.Query
	if len(q.Select) != 1 || s.Func == query.Median {
		return nil, 0
	}
	countsDistinct := s.Func == query.Count && q.Distinct
	if column, _ := q.Select[0].(query.Column); (countsDistinct || s.Func == query.Min || s.Func == query.Max) && (column.Column == nil || column.Values == nil) {
		q.Distinct = false
	}
	f, gives := p.plain(&q)
	wanted, _ := operatorShape(funcNames[s.Func])
	if f == nil || gives&wanted.takes[0] == 0 || s.Func == query.Count && gives != givesEntities && !countsDistinct {
		return nil, 0
	}
	return Call(funcNames[s.Func], f), either(s.Func == query.Count, givesNumbers, gives)
}

// members prints the set of the entities that have a row in a query.
func (p printer) members(q *query.Query) *Form {
	byEntity := len(q.Group) == 1 && query.Is[query.Entity](q.Group[0])
	switch {
	case len(q.Order) > 1 || (len(q.Order) > 0 || q.Limit > 0) && !q.Ranked() || q.Grouped() && !byEntity:
		return nil
	case q.Having != nil && !q.Ranked():
		return p.having(q)
	case q.Having != nil:
		return nil
	case !q.Ranked():
		return p.set(q.From, query.Conjuncts(q.Where))
	}
	f := p.superlative(withoutFilled(q, q.Order[0].By), q.Order[0])
	switch {
	case f != nil && q.Nth > 0:
		return Call(OpNth, count(q.Nth), f)
	case f != nil && q.Limit > 1:
		return Call(OpTop, count(q.Limit), f)
	}
	return f
}

func (p printer) superlative(q *query.Query, by query.Sort) *Form {
	if column := attributeOf(by.By); column != nil && column.Kind != schema.TextColumn {
		set := p.set(q.From, query.Conjuncts(q.Where))
		named := either(by.Descending, column.Symbol.Max, column.Symbol.Min)
		switch {
		case set == nil:
			return nil
		case named != nil:
			return Call(named.Name, set)
		}
		return Call(either(by.Descending, OpLargestOne, OpSmallestOne), Call(column.Symbol.Name, set))
	}
	m, ok := readMeasure(q, by.By)
	switch {
	case !ok:
		return nil
	case m.counts() && m.inner == by.Descending:
		if f := p.tally(q.From, m); f != nil {
			return Call(either(by.Descending, OpMost, OpFewest), f)
		}
	}
	set, measure := p.measure(q.From, m)
	if set == nil {
		return nil
	}
	return Call(either(by.Descending, OpLargestBy, OpSmallestBy), set, measure)
}

func (p printer) having(q *query.Query) *Form {
	c, ok := q.Having.(query.Compare)
	if !ok || c.Op == query.NotEqual {
		return nil
	}
	limit, _ := c.Right.(query.Literal)
	m, ok := readMeasure(q, c.Left)
	if !ok || limit.Value == nil || query.Is[string](limit.Value) || m.column != nil && m.column.Kind != schema.NumberColumn {
		return nil
	}
	set, measure := p.measure(q.From, m)
	if set == nil {
		return nil
	}
	return Call(OpHaving, set, measure, p.bound(c.Op, p.literal(limit.Value)))
}

// A chainMeasure is an aggregate over a chain from each entity of a query.
type chainMeasure struct {
	chain
	function query.Func
	column   *schema.Column // nil for a count of entities
	inner    bool           // the query leaves out the entities from which the chain reaches nothing
}

func (m chainMeasure) counts() bool { return m.column == nil }

// readMeasure takes a grouped join apart. The first condition of the chain is that of the query's entities.
func readMeasure(q *query.Query, e query.Expr) (m chainMeasure, ok bool) {
	a, _ := e.(query.Aggregate)
	via, _ := a.Of.(query.Via)
	m = chainMeasure{chain: chain{path: via.Path, where: make([]query.Condition, len(via.Path)+1)}, function: a.Func, column: attributeOf(via.Expr)}
	if len(via.Path) == 0 || len(q.Group) == 0 {
		return m, false
	}
	m.end = via.Path[len(via.Path)-1].To
	mayRepeat := m.mayRepeat()
	switch {
	case query.Is[query.Entity](via.Expr):
		ok = a.Func == query.Count && (a.Distinct || !mayRepeat)
	case m.column == nil || m.column.Kind == schema.TextColumn || a.Func == query.Median:
	case a.Func == query.Sum || a.Func == query.Average:
		ok = !a.Distinct && !mayRepeat && (a.Func != query.Sum || m.column.Kind == schema.NumberColumn)
	default:
		ok = a.Func != query.Count
	}
	// place puts a condition at its step of the chain, and returns the step.
	place := func(c query.Condition) int {
		at, isAt := c.(query.At)
		if isAt && len(at.Path) > 0 && len(at.Path) <= len(m.path) && slices.Equal(at.Path, m.path[:len(at.Path)]) {
			c = at.Where
		} else {
			at.Path = nil
		}
		ok = ok && !repeatsRows(c)
		m.where[len(at.Path)] = query.All(m.where[len(at.Path)], c)
		return len(at.Path)
	}
	deepest := 0
	for _, c := range query.Conjuncts(q.Where) {
		deepest = max(deepest, place(c))
	}
	for _, c := range query.Conjuncts(a.Where) {
		ok = place(c) > 0 && deepest == 0 && ok
	}
	m.inner = deepest > 0
	return m, ok && (deepest == 0 || deepest == len(m.path) || !m.counts())
}

// measure returns the set and the measure of largest_by, smallest_by or having, or two nils.
func (p printer) measure(t *schema.Type, m chainMeasure) (set, measure *Form) {
	reached := printedSet{Each(), true, true}
	for i, l := range m.path {
		reached = p.relation(l, reached)
		if where := m.where[i+1]; where != nil {
			reached = joinSets(p.schema.Dialect.Intersection, []printedSet{p.part(l.To, where), reached})
		}
		if reached = (printedSet{p.only(l.To, reached), true, true}); reached.form == nil {
			return nil, nil
		}
	}
	where := m.where[0]
	if !m.counts() {
		reached.form = Call(m.column.Symbol.Name, reached.form)
	} else if m.inner {
		where = m.leadsTo(nil)
	}
	if set = p.set(t, query.Conjuncts(where)); set == nil {
		return nil, nil
	}
	return set, Call(funcNames[m.function], reached.form)
}

// tally is the argument of most or fewest: a run of relations over the counted set, under the conditions on the members.
func (p printer) tally(t *schema.Type, m chainMeasure) *Form {
	last := len(m.path)
	run := p.looseSet(m.end, query.Conjuncts(m.where[last]))
	if run.form == nil || run.form.Head == OpExclude && !m.inner || slices.ContainsFunc(m.where[1:last], func(c query.Condition) bool { return c != nil }) {
		return nil
	}
	if s := p.schema.Symbol(run.form.Head); s != nil && s.Kind == schema.Relation { // which would become a part of the run
		run = printedSet{form: p.only(m.end, printedSet{form: run.form}), pure: true}
	}
	for i, l := range slices.Backward(m.path) {
		if run.form == nil || i < last-1 && !run.pure {
			return nil
		}
		run = p.relation(l.Reverse, run)
	}
	var filters []*schema.Symbol
	var others []query.Condition
	for _, c := range query.Conjuncts(m.where[0]) {
		if flag, ok := c.(query.Flag); ok {
			filters = append(filters, flag.Symbol)
		} else {
			others = append(others, c)
		}
	}
	if len(others) > 0 {
		run = joinSets(p.schema.Dialect.Intersection, []printedSet{p.intersection(t, others), run})
	}
	run.pure = run.pure && nounOf(t) == nil
	f := p.only(t, run)
	for i := 0; i < len(filters) && f != nil; i++ {
		f = Call(filters[i].Name, f)
	}
	return f
}
