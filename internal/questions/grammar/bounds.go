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
			// In "used by more than 2" the bound is not "by 2".
			isNearer := func(other comparer) bool { return first(other.uses) > last(k.uses) && last(other.uses) < l.Start }
			if c.leadsTo(k.uses, l.Words(), 1) && !slices.ContainsFunc(comparers, isNearer) {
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
	for cue := range c.CuesOf(text.Several) {
		add(comparer{op: query.Greater, name: "several"}, link.Literal{Span: cue.Span, Literal: text.Literal{Number: 1}})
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
	run.End, run.Until, run.Unit, run.Scale, run.Percent = end.End, &end.Literal, end.Unit, end.Scale, end.Percent
	// "Between 2 and 5 million".
	if scale := c.Language.Scales[c.Words[end.End-1].Text]; scale > 0 && start.Number*scale < end.Number {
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
	isNumeric := l.IsNumber() && (l.Until == nil || l.Until.IsNumber())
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
	case isDate || l.Weekday > 0 || !isNumeric:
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
	if own := c.Language.Unit(t.Column.Unit); own.Of != "" && own.Of == l.Unit.Of {
		return l.Unit.Size / own.Size
	}
	if l.Scale > 0 && c.Profile.Of(t.Column).High >= l.Scale {
		return l.Scale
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
	case l.Unit.Of != "" && t.Column != nil && c.Language.Unit(t.Column.Unit).Of == l.Unit.Of:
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
	if t.head > b.literal.Start {
		p.Add("bound", "before its term", b.name, t.Shape, "plural", yesNo(c.Words[t.head].Plural), yesNo(t.isClose))
	}
	p.Add("bound", "in digits", yesNo(text.HasDigit(c.Words[b.literal.Start].Text)), p.Construction, t.Shape)
	p.AddIf(c.Language.Repeats[c.Words[b.literal.Start].Text] > 0, "bound", "is a number of times", string(p.Role))
	p.Shape = "bound"
	return p
}
