package grammar

import (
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
				isSuperlative := t.isExtreme() && !isTopOrBottom(c.classes[first(t.uses)])
				isComparable := t.isOrdered() || t.isClose && t.Column != nil && c.takesNumber(b, t.Column)
				if !isBeside || isSuperlative || t.IsThing() && !t.Aggregated || !isComparable || !b.grade.suits(&t.Term) {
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
