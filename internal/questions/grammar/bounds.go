package grammar

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A comparer is the words of a comparison: "over", "no more than", "older than".
type comparer struct {
	uses link.WordSet
	op   query.Comparison
	name string
	// grade is set for a comparative.
	grade *grade
}

// opFor is the comparison as it holds for a term.
func (k *comparer) opFor(t *Term) query.Comparison {
	if k.grade != nil && k.grade.poleFor(t) != k.grade.pole {
		return reversed[k.op]
	}
	return k.op
}

var reversed = map[query.Comparison]query.Comparison{
	query.Less: query.Greater, query.AtMost: query.AtLeast, query.Greater: query.Less, query.AtLeast: query.AtMost,
}

var comparisons = map[text.Operator]query.Comparison{
	text.Above: query.Greater, text.After: query.Greater, text.Below: query.Less, text.Before: query.Less,
	text.AtLeast: query.AtLeast, text.Since: query.AtLeast, text.AtMost: query.AtMost, text.Until: query.AtMost,
	text.Exactly: query.Equal, text.Same: query.Equal,
}

// comparers lists the comparisons that stand before what they compare with.
func (c *chart) comparers() (found []comparer) {
	for _, cue := range c.Cues {
		if op, ok := comparisons[cue.Operator]; ok {
			found = append(found, comparer{uses: cue.Words(), op: op, name: string(cue.Operator)})
		}
	}
	for i := range c.grades {
		g := &c.grades[i]
		k := comparer{uses: g.Words(), op: query.Greater, name: g.name() + degreeNames[g.degree], grade: g}
		if g.pole < 0 {
			k.op = query.Less
		}
		switch {
		case g.degree == text.Comparative:
			if than := slices.IndexFunc(c.Words[g.End:], func(w link.Word) bool { return w.Is(text.Than) }); than >= 0 {
				k.uses |= word(g.End + than)
			}
			found = append(found, k)
		case g.operator == text.Top || g.operator == text.Bottom: // "a minimum age of 30"
			k.op = k.op.Opposite()
			found = append(found, k)
		}
	}
	for i := range found {
		// "Or equal to" takes in the bound itself.
		if k, equal := &found[i], last(found[i].uses)+2; c.Is(equal, text.Equal) && (k.op == query.Less || k.op == query.Greater) {
			k.uses, k.op = k.uses|word(equal-1)|word(equal), reversed[k.op].Opposite()
		}
	}
	for _, k := range found {
		if before := first(k.uses) - 1; c.Cued(text.Not).Has(before) {
			k.uses, k.op, k.name = k.uses|word(before), k.op.Opposite(), "not "+k.name
			found = append(found, k)
		}
	}
	return found
}

// A bound is a number or a date, with the words that compare to it.
type bound struct {
	comparer
	literal link.Literal
}

func (c *chart) findBounds() {
	add := func(k comparer, l link.Literal) {
		k.uses |= l.Words()
		c.bounds = append(c.bounds, bound{k, l})
	}
	comparers := c.comparers()
	for _, l := range c.Literals {
		if strings.HasSuffix(c.Words[l.Start].Text, "+") {
			add(comparer{op: query.AtLeast, name: "or more"}, l)
			continue
		}
		add(comparer{name: "bare"}, l)
		for _, k := range comparers {
			if c.leadsTo(k.uses, l.Words(), 1) {
				add(k, l)
			}
		}
		for cue := range c.CuesOf(text.OrMore, text.OrLess) {
			if k := (comparer{uses: cue.Words(), op: query.AtLeast, name: "or more"}); c.leadsTo(l.Words(), k.uses, 2) {
				if cue.Operator == text.OrLess {
					k.op = query.AtMost
				}
				add(k, l)
			}
		}
		for _, end := range c.Literals {
			if end.Start == l.End+1 && c.Is(l.End, text.RangeEnd) {
				add(c.runOf(l, end))
			}
		}
	}
	for cue := range c.CuesOf(text.Positive, text.Negative) {
		k := comparer{op: query.Greater, name: "sign"}
		if cue.Operator == text.Negative {
			k.op = query.Less
		}
		add(k, link.Literal{Span: cue.Span})
	}
}

// runOf reads "between A and B", "from A to B" or "A to B".
func (c *chart) runOf(start, end link.Literal) (comparer, link.Literal) {
	k, run := comparer{name: "run " + c.classes[start.End]}, start
	opener := c.skipDeterminers(start.Start)
	if c.Cued(text.Between).Has(opener) || c.Is(opener, text.RangeStart) {
		k.uses, k.name = word(opener), "between"
	}
	run.End, run.Until, run.Unit, run.Percent = end.End, &end.Literal, end.Unit, end.Percent
	// "Between 2 and 5 million".
	if scale := c.Grammar.Language.Scales[c.Words[end.End-1].Text]; scale > 0 && start.Number*scale < end.Number {
		run.Number *= scale
	}
	return k, run
}

// fit says how a bound suits a term, and gives its condition. That is nil if it cannot be one of that term.
func (c *chart) fit(b *bound, t *Term) (query.Condition, string) {
	left, l := t.value(), &b.literal
	isDate := t.Column != nil && isDate(t.Column) && (!t.Aggregated || t.Func != query.Count)
	if _, isPart := t.Expr.(query.DatePart); isPart {
		return nil, ""
	}
	var right func(text.Literal) query.Expr
	var how string
	switch {
	case isDate && l.Month > 0:
		left, how = query.DatePart{Part: query.MonthOfYear, Of: left}, "month"
		right = func(text.Literal) query.Expr { return query.Literal{Value: float64(l.Month)} }
	case isDate && l.Weekday > 0:
		left, how = query.DatePart{Part: query.Weekday, Of: left}, "weekday"
		right = func(text.Literal) query.Expr { return query.Literal{Value: time.Weekday(l.Weekday % 7).String()} }
	case isDate && l.Time != "":
		how, right = "time", func(x text.Literal) query.Expr { return query.Literal{Value: x.Date + " " + l.Time} }
	case isDate && l.Date != "" && (l.Until == nil || l.Until.Date != ""):
		how, right = "date "+c.dateWithin(l.Date, t.Column), func(x text.Literal) query.Expr { return query.Period{ISO: x.Date} }
	case isDate || l.Weekday > 0 || !l.IsNumber() || l.Until != nil && !l.Until.IsNumber():
		return nil, ""
	default:
		scale := c.scale(l, t)
		number := cmp.Or(float64(l.Month), l.Number*scale)
		how = c.numberWithin(number, l, t)
		right = func(x text.Literal) query.Expr { return query.Literal{Value: cmp.Or(float64(l.Month), x.Number*scale)} }
	}
	if l.Until == nil {
		return query.Compare{Left: left, Op: asThreshold(b.opFor(t), t), Right: right(l.Literal)}, how
	}
	return query.And{
		query.Compare{Left: left, Op: query.AtLeast, Right: right(l.Literal)},
		query.Compare{Left: left, Op: query.AtMost, Right: right(*l.Until)},
	}, how
}

// asThreshold follows a domain that gives a column named thresholds, as for a salary: each number is then the least or the most that will do.
func asThreshold(op query.Comparison, t *Term) query.Comparison {
	switch {
	case t.Aggregated || t.Column.Symbol == nil || t.Column.Symbol.AtLeast == nil || op == query.NotEqual:
		return op
	case op == query.Less || op == query.AtMost:
		return query.AtMost
	}
	return query.AtLeast
}

// scale converts a number to the unit of a term. A per cent is a fraction where no value is far above 1.
func (c *chart) scale(l *link.Literal, t *Term) float64 {
	if t.Column == nil {
		return 1
	}
	if l.Percent && c.Profile.Of(t.Column).High <= 1 {
		return 0.01
	}
	if own := c.Grammar.Language.Unit(t.Column.Unit); own.Of != "" && own.Of == l.Unit.Of {
		return l.Unit.Size / own.Size
	}
	// A column may give its own further units: 12 for "a month", where it holds a yearly salary.
	const soon = 3
	for _, f := range t.Column.Fields {
		for _, w := range c.Words[l.End-1 : min(l.End+soon, len(c.Words))] {
			if size, ok := f.Units[w.Text]; ok {
				return size
			}
		}
	}
	return 1
}

// numberWithin says where a number lies among the values of a term.
func (c *chart) numberWithin(x float64, l *link.Literal, t *Term) string {
	kind := "number"
	switch {
	case l.Month > 0:
		kind = "month"
	case l.Ordinal:
		kind = "ordinal"
	case l.Date != "":
		kind = "year"
	case l.Percent:
		kind = "percent"
	case l.Unit.Of != "" && t.Column != nil && c.Grammar.Language.Unit(t.Column.Unit).Of == l.Unit.Of:
		kind = "unit"
	case x != math.Trunc(x):
		kind = "fraction"
	}
	if t.Aggregated || t.Column.Kind != schema.NumberColumn {
		return kind
	}
	stats := c.Profile.Of(t.Column)
	width := stats.High - stats.Low
	switch {
	case x >= stats.Low && x <= stats.High:
		return kind + " within"
	case x >= stats.Low-width && x <= stats.High+width:
		return kind + " near"
	}
	return kind + " outside"
}

func (c *chart) dateWithin(iso string, column *schema.Column) string {
	stats := c.Profile.Of(column)
	format := func(days float64) string { return time.Unix(0, 0).UTC().AddDate(0, 0, int(days)).Format(time.DateOnly) }
	if iso+"~" >= format(stats.Low) && iso <= format(stats.High) {
		return "within"
	}
	return "outside"
}

// bind adds the phrase in which a bound holds for a term, if it can.
func (c *chart) bind(b *bound, t *term) *Phrase {
	condition, how := c.fit(b, &t.Term)
	if condition == nil {
		return nil
	}
	var p *Phrase
	if t.uses&b.uses == 0 {
		p = c.filter(t, b.uses)
	} else {
		p = c.termPhrase(Filter, t, b.uses)
		if t.Aggregated {
			p.Role = Threshold
		}
	}
	p.Condition, p.Op, p.Head = condition, b.opFor(&t.Term), b.literal.End-1
	isEquality := yesNo(b.op == query.Equal && b.literal.Until == nil)
	p.Add(p.Construction, "by", b.name)
	p.Add(p.Construction, "fit", how, isEquality)
	p.Add("bound", how, t.Shape)
	p.Add("bound", b.name, t.Shape)
	p.Add("bound", b.name, "after", c.tagBefore(first(b.uses)))
	if comparer := b.uses &^ b.literal.Words(); comparer != 0 {
		p.Add("bound", "word", c.Words[first(comparer)].Text, yesNo(t.Column != nil && t.Column.Temporal()))
	}
	p.Shape = "bound"
	return p
}

// The constructions that compare a number or a date.

var namedBound = Construction{
	Name: "bound",
	Examples: []Example{
		{"products with a price between 3 and 10", "SELECT name FROM products WHERE price BETWEEN 3 AND 10"},
		{"categories with a total stock over 100", "SELECT category FROM products GROUP BY 1 HAVING sum(stock) > 100"},
	},
	propose: func(c *chart) {
		for i := range c.bounds {
			b := &c.bounds[i]
			for j := range c.terms {
				t := &c.terms[j]
				isInside := t.uses&b.uses == 0 && extent(t.uses).Words()&extent(b.uses).Words() != 0
				isBeside := isInside || c.leadsTo(t.uses, b.uses, 3) && c.clears(t.uses, b.uses) || c.leadsTo(b.uses, t.uses, 1)
				isSuperlative := t.Aggregated && (t.Func == query.Min || t.Func == query.Max) && c.classes[first(t.uses)] != string(text.Top) && c.classes[first(t.uses)] != string(text.Bottom)
				if !isBeside || isSuperlative || t.IsThing() && !t.Aggregated || !t.isOrdered() && !(t.isClose && c.takesNumber(b, t.Column)) {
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
	return b.op == query.Equal && b.literal.Until == nil || column.Kind == schema.FlagColumn || len(examples) == 0 || examples[0] != "" && text.HasDigit(examples[0])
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
	}
}

var columnBound = Construction{
	Name: "column bound",
	Examples: []Example{
		{"products with stock below the reorder level", "SELECT name FROM products WHERE stock < reorder_level"},
	},
	propose: func(c *chart) {
		for _, k := range c.comparers() {
			for left := range c.comparedTerms(&k) {
				for i := range c.terms {
					right := &c.terms[i]
					isOther := right.kind == "column" && right.Type == left.Type && right.Column != left.Column
					if isOther && left.isOrdered() && right.Column.Kind == left.Column.Kind && right.uses&left.uses == 0 && c.leadsTo(k.uses, right.uses, 0) {
						p := c.termPhrase(Filter, left, k.uses|right.uses)
						p.Op, p.Head, p.Shape = k.opFor(&left.Term), right.head, "column bound"
						p.Condition = query.Compare{Left: left.Expr, Op: p.Op, Right: right.Expr}
						p.Include(&right.Vector)
						p.Add("column bound", k.name)
					}
				}
			}
		}
	},
}

var comparison = Construction{
	Name: "exceed",
	Examples: []Example{
		{"products that are cheaper than Green Tea", "SELECT name FROM products WHERE price < 4.5"},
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
					if f.Func != query.Count && f.Words()&t.uses == 0 && c.leadsTo(k.uses, f.Words(), 0) {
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
