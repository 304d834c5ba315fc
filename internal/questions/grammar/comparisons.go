package grammar

import (
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// The constructions that compare a number or a date.

var namedBound = Construction{
	Name: "bound",
	Examples: []Example{
		{"products with a price between 3 and 10", "SELECT name FROM products WHERE price BETWEEN 3 AND 10"},
		{"products with a price under 3 or over 10", "SELECT name FROM products WHERE price < 3 OR price > 10"},
		{"categories with a total stock over 100", "SELECT category FROM products GROUP BY 1 HAVING sum(stock) > 100"},
	},
	propose: func(c *chart) {
		for i := range c.bounds {
			b := &c.bounds[i]
			for j := range c.terms {
				t := &c.terms[j]
				isInside := t.uses&b.uses == 0 && extent(t.uses).Words()&extent(b.uses).Words() != 0
				isBeside := isInside || c.leadsTo(t.uses, b.uses, 3) && c.clears(t.uses, b.uses, "<column>") && !c.reachesOver(t, b.uses, isOrdered) || c.leadsTo(b.uses, t.uses, 1)
				isSuperlative := t.Aggregated && (t.Func == query.Min || t.Func == query.Max) && c.classes[first(t.uses)] != string(text.Top) && c.classes[first(t.uses)] != string(text.Bottom)
				isComparable := t.isOrdered() || t.isClose && t.Column != nil && c.takesNumber(b, t.Column)
				if !isBeside || isSuperlative || t.IsThing() && !t.Aggregated || !isComparable {
					continue
				}
				c.bind(b, t)
				// An amount of a group is its sum: "regions with sales over 90".
				if t.isMeasure() && t.Column.Quantity != schema.Level && b.op != query.Equal {
					sum := t.changed(0)
					sum.Term, sum.kind = t.with(query.Sum), "unsaid sum"
					c.bind(b, &sum)
				}
			}
		}
	},
}

// takesNumber reports whether a bound can be of a text or a flag: it is an equality, or the text is in digits.
func (c *chart) takesNumber(b *bound, column *schema.Column) bool {
	examples := c.Profile.Of(column).Examples
	isEquality := b.op == query.Equal && b.literal.Until == nil
	mayHoldNumbers := column.Kind == schema.FlagColumn || len(examples) == 0 || text.HasDigit(examples[0])
	return isEquality || mayHoldNumbers
}

func isTemporal(column *schema.Column) bool { return column.Temporal() }

func isMeasure(column *schema.Column) bool {
	return column.Kind == schema.NumberColumn && !column.Year && column.Quantity != schema.Code
}

func isOrdered(column *schema.Column) bool {
	return column.Kind == schema.NumberColumn || column.Kind == schema.DateColumn
}

var unnamedBound = Construction{
	Name: "unnamed bound",
	Examples: []Example{
		{"how many orders in 2024", "SELECT count(*) FROM orders WHERE order_date LIKE '2024%'"},
		{"products cheaper than 3", "SELECT name FROM products WHERE price < 3"},
	},
	propose: func(c *chart) {
		columns := c.columnsInPlay(isOrdered)
		for i := range c.bounds {
			b := &c.bounds[i]
			if b.grade != nil && b.grade.mention != nil {
				c.bind(b, new(c.measureOf(b.grade)))
				continue
			}
			for _, column := range columns {
				if p := c.bind(b, new(c.unsaid(column, b.literal.Span))); p != nil {
					p.Add("unnamed bound", c.tagBefore(b.literal.Start), c.headWord(column))
				}
			}
			// A date may be that of a linked type: "customers in 2024" have orders then.
			for _, t := range c.neighbours {
				for _, column := range t.Columns {
					if b.literal.Date != "" && column.Temporal() {
						c.bind(b, new(c.unsaid(column, b.literal.Span)))
					}
				}
			}
		}
	},
}

var countBound = Construction{
	Name: "count bound",
	Examples: []Example{
		{"suppliers with more than 2 products", "SELECT 'Kiri Leaf'"},
		{"suppliers with multiple products", "SELECT name FROM suppliers WHERE id IN (SELECT supplier_id FROM products GROUP BY 1 HAVING count(*) > 1)"},
		{"which categories occur at least 3 times", "SELECT category FROM products GROUP BY 1 HAVING count(*) >= 3"},
	},
	propose: func(c *chart) {
		for i := range c.bounds {
			b := &c.bounds[i]
			if !b.literal.IsCount() || b.literal.Date != "" || b.literal.Ordinal || b.literal.Unit.Of != "" || b.literal.Percent {
				continue
			}
			if !c.isNamedNext(extent(b.uses)) {
				c.bind(b, new(c.unsaidCount(b.literal.Span)))
			}
			for j := range c.terms {
				if t := &c.terms[j]; !t.Aggregated && t.uses&b.uses == 0 && c.leadsTo(b.literal.Words(), t.uses, 2) {
					for _, counted := range c.countsOf(t) {
						c.bind(b, &counted)
					}
				}
			}
		}
	},
}

// countsOf lists the counts that a term may stand for after "most" or a number.
func (c *chart) countsOf(t *term) []term {
	count := t.changed(0)
	count.Term, count.kind = t.with(query.Count), "unsaid count of "+t.kind
	if t.IsThing() {
		return []term{count}
	}
	distinct := count.changed(0)
	distinct.Distinct, distinct.Shape = true, "distinct "+count.Shape
	distinct.AddIf(c.Cued(text.Distinct).Has(first(t.uses)-1), "function", "says distinct", t.kind, "yes")
	if c.isCategory(t.Column) {
		return []term{distinct}
	}
	return []term{count, distinct}
}

var idBound = Construction{
	Name: "id",
	Examples: []Example{
		{"quantity of order 3", "SELECT quantity FROM orders WHERE id = 3"},
	},
	propose: func(c *chart) {
		for i := range c.bounds {
			b := &c.bounds[i]
			for j := range c.terms {
				t := &c.terms[j]
				if t.IsThing() && !t.Aggregated && t.Type.Number != nil && t.head+1 == first(b.uses) {
					id := t.changed(0)
					id.Term = columnTerm(t.Type.Number)
					id.Quality = t.Quality
					c.bind(b, &id)
				}
			}
		}
	},
}

var daysOfParts = map[text.Operator][]string{
	text.Weekend: {"Saturday", "Sunday"},
	text.Workday: {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday"},
}

var partOfWeek = Construction{
	Name: "part of week",
	Examples: []Example{
		{"how many orders at weekends", "SELECT count(*) FROM orders WHERE strftime('%w', order_date) IN ('0', '6')"},
	},
	propose: func(c *chart) {
		for cue := range c.CuesOf(text.Weekend, text.Workday) {
			for _, column := range c.columnsInPlay(isDate) {
				p := c.termPhrase(Filter, new(c.unsaid(column, cue.Span)), 0)
				p.Condition, p.Shape = query.OneOf{Of: query.DatePart{Part: query.Weekday, Of: p.Expr}, Values: daysOfParts[cue.Operator]}, "bound"
				p.Add("part of week", c.Text(cue.Span))
			}
		}
	},
}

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
