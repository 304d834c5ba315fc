package grammar

import (
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// The constructions that compare a column with another, or with its own value in other rows.

// comparedTerms yields the terms that a comparer may be about: those beside it, or that of its adjective.
func (c *chart) comparedTerms(k *comparer) func(yield func(*term) bool) {
	return func(yield func(*term) bool) {
		if k.grade != nil && k.grade.mention != nil {
			yield(new(c.measureOf(k.grade)))
			return
		}
		for i := range c.terms {
			t := &c.terms[i]
			isBeside := c.leadsTo(t.uses, k.uses, 2) || c.leadsTo(word(first(k.uses)), t.uses, 1)
			if isBeside && t.uses&k.uses == 0 && t.Column != nil && !t.Aggregated && !yield(t) {
				return
			}
		}
		if k.grade == nil || k.grade.counts() || !c.Is(last(k.uses), text.Than) {
			return
		}
		// "Weaker than the average" and "bigger than Stone Row" name no measure.
		for _, column := range c.columnsInPlay(isMeasure) {
			t := c.unsaid(column, k.grade.Span)
			if t.Add("rank", c.Words[k.grade.End-1].Stem, "is of", c.headWord(column)); !yield(&t) {
				return
			}
		}
	}
}

var columnBound = Construction{
	Name: "column bound",
	Examples: []Example{
		{"products with stock below the reorder level", "SELECT name FROM products WHERE stock < reorder_level"},
		{"products below their reorder level", "SELECT name FROM products WHERE stock < reorder_level"},
		{"orders with a quantity above the price of the product", "SELECT o.id FROM orders o JOIN products p ON p.id = product_id WHERE quantity > price"},
	},
	propose: func(c *chart) {
		for _, k := range c.comparers() {
			for i := range c.terms {
				right := &c.terms[i]
				if right.kind != "column" || !right.isOrdered() || !c.leadsTo(k.uses, right.uses, 0) {
					continue
				}
				for left := range c.comparedTerms(&k) {
					c.compareColumns(left, &k, right)
				}
				if k.grade != nil || !right.isClose {
					continue
				}
				for _, column := range c.columnsInPlay(func(column *schema.Column) bool { return isMeasure(column) || isDate(column) }) {
					left := c.unsaid(column, extent(k.uses))
					left.Add("column bound", "unsaid", "alike", yesNo(left.Shape == right.Shape), yesNo(c.headWord(column) == c.headWord(right.Column)))
					left.Add("column bound", "unsaid", "overlap", c.overlapOf(column, right.Column))
					c.compareColumns(&left, &k, right)
				}
			}
		}
	},
}

// compareColumns adds the phrase that tests one column against another, of its own row or of the one that this links to.
func (c *chart) compareColumns(left *term, k *comparer, right *term) {
	if right.Column == left.Column || right.Column.Kind != left.Column.Kind || right.uses&left.uses != 0 {
		return
	}
	test := query.Compare{Left: left.Expr, Op: k.opFor(&left.Term), Right: right.Expr}
	var condition query.Condition = test
	if right.Type != left.Type {
		ways := c.pathsBetween(left.Type, right.Type)
		if len(ways) == 0 || !c.isToOne(ways[0]) {
			return
		}
		test.Right = query.Via{Path: ways[0], Expr: right.Expr}
		condition = ofOwnRow(left.Type, test)
	}
	p := c.termPhrase(Filter, left, k.uses|right.uses)
	p.Condition, p.Op, p.Head, p.Shape = condition, test.Op, right.head, "column bound"
	p.Include(&right.Vector)
	p.Add("column bound", k.name)
	p.Add("column bound", "links", small(c.distance(left.Type, right.Type)))
}

// ofOwnRow makes a test that joins other rows into a condition that can stand anywhere.
func ofOwnRow(t *schema.Type, test query.Compare) query.Condition {
	return query.In{Of: query.Entity{}, Query: &query.Query{From: t, Where: test, Select: []query.Expr{query.Entity{}}}}
}

// overlapOf says how much of their ranges two columns share, in quarters.
func (c *chart) overlapOf(a, b *schema.Column) string {
	x, y := c.Profile.Of(a), c.Profile.Of(b)
	shared, all := min(x.High, y.High)-max(x.Low, y.Low), max(x.High, y.High)-min(x.Low, y.Low)
	if shared <= 0 {
		return "none"
	}
	return small(int(4 * shared / all))
}

var comparison = Construction{
	Name: "exceed",
	Examples: []Example{
		{"products that are cheaper than Green Tea", "SELECT name FROM products WHERE price < 4.5"},
		{"employees with a higher salary than whoever they report to", "SELECT e.name FROM employees e JOIN employees m ON m.id = e.reports_to WHERE e.salary > m.salary"},
		{"products with a price above average", "SELECT name FROM products WHERE price > (SELECT avg(price) FROM products)"},
	},
	propose: func(c *chart) {
		for _, k := range c.comparers() {
			isComparative := k.grade != nil && k.uses&c.classified(text.Than) != 0
			if !isComparative && (k.grade != nil || k.op == query.AtMost || k.op == query.AtLeast) {
				continue
			}
			for t := range c.comparedTerms(&k) {
				op := k.opFor(&t.Term)
				if !t.isOrdered() && op != query.Equal {
					continue
				}
				add := func(standard query.Func, more link.WordSet, name string) {
					p := c.termPhrase(Exceed, t, k.uses|more|c.repeatOf(t, k.uses|more))
					p.Op, p.Standard, p.Head = op, standard, last(k.uses)
					p.Add("exceed", k.name, name)
					p.Add("exceed", name, "before", c.tagAfter(last(k.uses|more)))
				}
				beyondAll, beyondAny := query.Max, query.Min
				if op == query.Less || op == query.AtMost {
					beyondAll, beyondAny = beyondAny, beyondAll
				}
				add(beyondAll, 0, "all")
				if c.Is(last(k.uses)+1, text.Existential) || c.Is(last(k.uses)+1, text.Determiner) && op != query.Equal {
					add(beyondAny, 0, "any")
				}
				for _, f := range c.functions() {
					// "Than the FLEET average" has a word before its function. In "than flats ON average" that is what it compares with.
					between := 1
					if c.Is(f.Start, text.Preposition) {
						between = 0
					}
					if f.Func != query.Count && f.Words()&t.uses == 0 && c.leadsTo(k.uses, f.Words(), between) {
						add(f.Func, f.Words(), funcNames[f.Func])
					}
				}
			}
		}
	},
}

var groupComparison = Construction{
	Name: "group exceeds",
	Examples: []Example{
		{"categories whose average price is above the overall average", "SELECT category FROM products GROUP BY 1 HAVING avg(price) > (SELECT avg(price) FROM products)"},
	},
	propose: func(c *chart) {
		for _, k := range c.comparers() {
			for cue := range c.CuesOf(text.Average) {
				for i := range c.terms {
					t := &c.terms[i]
					isAverage := t.Aggregated && t.Func == query.Average && !t.Averaged
					if !isAverage || !c.leadsTo(t.uses, k.uses, 1) || !c.leadsTo(k.uses, cue.Words(), 1) {
						continue
					}
					words := k.uses | cue.Words()
					p := c.filter(t, words|c.repeatOf(t, words))
					ofAll := query.Summary{Func: query.Average, Query: &query.Query{From: t.Type, Select: []query.Expr{t.Expr}}}
					p.Op, p.Shape = k.opFor(&t.Term), "bound"
					p.Condition = query.Compare{Left: t.value(), Op: p.Op, Right: ofAll}
				}
			}
		}
	},
}

// repeatOf finds the words that name a term's column again, just after some others: "a price above the average PRICE".
func (c *chart) repeatOf(t *term, after link.WordSet) (words link.WordSet) {
	for i := range c.terms {
		again := &c.terms[i]
		if again.Column == t.Column && again.kind == "column" && again.Quality != guessed && c.leadsTo(after, again.uses, 0) {
			words = max(words, again.uses)
		}
	}
	return words
}
