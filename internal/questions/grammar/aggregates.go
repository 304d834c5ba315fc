package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A function is some words that call for an aggregate.
type function struct {
	link.Span
	query.Func
	name  string
	grade *grade // of a superlative
}

var functions = map[text.Operator]query.Func{
	text.Count: query.Count, text.Sum: query.Sum, text.Amount: query.Sum, text.Average: query.Average, text.Median: query.Median,
}

func (c *chart) functions() (found []function) {
	for _, cue := range c.Cues {
		if f, ok := functions[cue.Operator]; ok {
			found = append(found, function{cue.Span, f, string(cue.Operator), nil})
		}
	}
	for _, g := range c.grades {
		if g.degree == text.Superlative && g.mention == nil {
			found = append(found, function{g.Span, extreme(g.pole), g.name(), &g})
		}
	}
	return found
}

func extreme(pole int8) query.Func {
	if pole > 0 {
		return query.Max
	}
	return query.Min
}

func poleOfExtreme(f query.Func) int8 {
	if f == query.Max {
		return 1
	}
	return -1
}

// isTopOrBottom holds for the names of the two cues that speak of an end of any scale.
func isTopOrBottom(cue string) bool { return cue == string(text.Top) || cue == string(text.Bottom) }

// findAggregates applies each function to the terms near it. Two functions may
// share a term ("the average and maximum age"), and two terms a function.
func (c *chart) findAggregates() {
	const mostBetween, mostInList = 3, 6
	plain, all := c.terms, c.functions()
	for _, f := range all {
		for i := range plain {
			t := &plain[i]
			isShared := c.isJoined(f.End-1, f.End)
			isClear := c.clears(f.Words(), t.uses, "<column>") && (f.Func != query.Count || c.clears(f.Words(), t.uses, "<thing>"))
			if c.leadsTo(f.Words(), t.uses, mostBetween) && !isShared && isClear {
				c.aggregate(f, t, f.Words()|t.uses, "before")
			}
			if (f.Func == query.Count || f.Func == query.Sum) && t.isMeasure() && c.leadsTo(f.Words(), t.uses, 0) {
				c.addPlainAmount(f, t)
			}
			if c.leadsTo(t.uses, f.Words(), 1) && !c.Is(f.Start, text.How) {
				c.aggregate(f, t, f.Words()|t.uses, "after")
			}
			if !c.leadsTo(f.Words(), t.uses, mostInList) {
				continue
			}
			if isShared && c.clears(f.Words(), t.uses, "<column>") {
				c.aggregate(f, t, f.Words(), "shares its term")
			}
			// In "the highest price, the lowest weight and HEIGHT", the last is not the highest.
			isNearer := func(other function) bool { return !isShared && other.Start > f.End && other.End < first(t.uses) }
			if before := c.skipDeterminers(first(t.uses)); c.isJoined(before, before) && !slices.ContainsFunc(all, isNearer) {
				c.aggregate(f, t, t.uses, "shares its function")
			}
		}
		if f.Func == query.Count && !c.isNamedNext(f.Span) {
			c.addTerm(f, c.unsaidCount(f.Span))
		}
	}
	c.findUnsaidMeasures(all)
	c.findDistinctCounts(plain)
	for _, g := range c.grades {
		if g.mention != nil && g.degree == text.Superlative {
			c.aggregate(function{g.Span, extreme(g.pole), g.name(), nil}, new(c.measureOf(&g)), g.Words(), "adjective")
		}
	}
	c.findAveragedAggregates(all)
}

// findUnsaidMeasures applies a sum or an average to any measure in play, if none is named beside it: "the average gift", "over 100 in total".
func (c *chart) findUnsaidMeasures(all []function) {
	for _, f := range all {
		isNamed := func(t term) bool { return t.isClose && t.Aggregated && t.uses&f.Words() != 0 }
		if f.Func != query.Sum && f.Func != query.Average || c.Is(f.Start, text.How) || slices.ContainsFunc(c.terms, isNamed) {
			continue
		}
		for _, column := range slices.Concat(c.columnsInPlay(isMeasure), c.amountsNearby(true)) {
			c.aggregate(f, new(c.unsaid(column, f.Span)), f.Words(), "alone")
		}
	}
}

// findDistinctCounts reads "unique customers per region" as a count, though no word asks for one.
func (c *chart) findDistinctCounts(plain []term) {
	for cue := range c.CuesOf(text.Distinct) {
		for i := range plain {
			if of := &plain[i]; of.kind == "column" && first(of.uses) == cue.End && c.Cued(text.Count) == 0 {
				t := of.changed(cue.Words())
				t.Term, t.kind, t.cuePlace = of.with(query.Count), "aggregate", c.style
				t.Distinct, t.Shape = true, "distinct "+t.Shape
				c.addTerm(function{Span: cue.Span}, t)
			}
		}
	}
}

// addPlainAmount reads "how many people" or "the total floors" as a column that is itself a count.
func (c *chart) addPlainAmount(f function, of *term) {
	t := of.changed(f.Words())
	t.kind, t.cuePlace = "amount", "as it stands"
	t.Add("function", f.name, "as it stands", t.Shape)
	c.addTerm(f, t)
}

// addTerm keeps a term that a function has made. One that begins with "how" is asked for, and cannot rank or filter.
func (c *chart) addTerm(f function, t term) {
	if t.cue = c.Text(f.Span); c.Is(f.Start, text.How) {
		c.asked = append(c.asked, t)
	} else {
		c.terms = append(c.terms, t)
	}
}

// isNamedNext reports whether a type is named just after some words, so that what they count does not go unsaid.
func (c *chart) isNamedNext(span link.Span) bool {
	endsPhrase := c.isJoined(span.End-1, span.End) || c.Cued(text.Each).Has(span.End)
	return !endsPhrase && slices.ContainsFunc(c.terms, func(t term) bool {
		return t.kind == "thing" && t.isClose && c.leadsTo(span.Words(), t.uses, 0)
	})
}

// isJoined reports whether a comma follows word i, or word j is "and".
func (c *chart) isJoined(i, j int) bool {
	return i >= 0 && c.Words[i].Typed.Pause == ',' || c.Cued(text.And).Has(j)
}

// aggregate adds what a function can make of a term.
func (c *chart) aggregate(f function, of *term, uses link.WordSet, how string) {
	if f.grade != nil {
		f.Func = extreme(f.grade.poleFor(&of.Term))
	}
	var distinct link.WordSet
	if how == "before" {
		distinct = c.Cued(text.Distinct) & extent(uses).Words()
	}
	add := func(fn query.Func, isDistinct bool) {
		t := of.changed(0)
		t.Term, t.kind, t.uses = of.with(fn), "aggregate", uses|distinct
		t.head = min(t.head, last(uses))
		if t.Distinct = isDistinct; isDistinct {
			t.Shape = "distinct " + t.Shape
		}
		t.Add("function", f.name, t.Shape)
		t.Add("function", c.Text(f.Span), funcNames[fn], of.kind)
		t.Add("function", f.name, how)
		t.Add("function", funcNames[fn], of.kind, of.Quality)
		t.Add("function", funcNames[fn], "term before", c.classAfter(of.head))
		t.Add("function", funcNames[fn], of.kind, "plural", yesNo(c.Words[of.head].Plural))
		t.AddIf(distinct != 0, "function", "says distinct", of.kind, yesNo(isDistinct))
		if of.Column != nil {
			t.Add("function", funcNames[fn], yesNo(isDistinct), c.spread(of.Column))
		}
		_, content, _ := c.reach(f.Words(), of.uses)
		t.Add("function", how, "content between", small(content-distinct.Len()))
		t.Add("function", funcNames[fn], of.kind, "also names", of.namesakes)
		t.cuePlace = how
		c.addTerm(f, t)
	}
	switch {
	case of.IsThing() && (f.Func == query.Count || f.Func == query.Sum):
		add(query.Count, false)
	case of.IsThing(), isDate(of.Column) && (f.Func == query.Sum || f.Func == query.Average || f.Func == query.Median):
	case f.Func == query.Count:
		add(query.Count, true)
		if !c.isCategory(of.Column) {
			add(query.Count, false)
		}
		if of.isMeasure() {
			add(query.Sum, false)
		}
	case of.isOrdered() || of.Column.Kind == schema.FlagColumn || of.isClose && isTopOrBottom(f.name):
		add(f.Func, false)
	}
}

// isCategory reports whether many rows share each value of a text. To count it is to count its values: "how many countries".
func (c *chart) isCategory(column *schema.Column) bool {
	return column.Kind == schema.TextColumn && linkOf(column) == nil && c.spread(column) == "repeated"
}

// unsaidCount is the count of rows that no noun names: "how many are there", "most often".
func (c *chart) unsaidCount(cue link.Span) term {
	t := term{Term: thingTerm(nil).with(query.Count), Vector: c.Scorer.Vector(), uses: cue.Words(), head: cue.End - 1, kind: "aggregate"}
	t.Quality = unsaid
	t.Shape = "count of rows"
	for rows := range c.CuesOf(text.Rows) {
		if c.leadsTo(t.uses, rows.Words(), 0) {
			t.uses |= rows.Words()
		}
	}
	t.Add("count of rows", c.Text(cue), c.tagAfter(last(t.uses)))
	return t
}

// findAveragedAggregates reads "the average number of orders" and "the average total sales".
func (c *chart) findAveragedAggregates(all []function) {
	inner := c.terms
	for i := range inner {
		isCountOrSum := inner[i].Aggregated && (inner[i].Func == query.Count || inner[i].Func == query.Sum)
		at := slices.IndexFunc(all, func(f function) bool { return f.Func == query.Average && f.End == first(inner[i].uses) })
		if isCountOrSum && at >= 0 {
			t := inner[i].changed(all[at].Words())
			t.Averaged, t.Shape = true, "averaged "+t.Shape
			c.terms = append(c.terms, t)
		}
	}
}
