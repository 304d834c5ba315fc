package grammar

import (
	"math"
	"strings"
	"unicode"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// The constructions that filter rows by a text, a flag or a blank.

// BareValue names the construction of a value with no word for its column.
const BareValue = "value"

var value = Construction{
	Name: BareValue,
	Examples: []Example{
		{"suppliers in Japan", "SELECT name FROM suppliers WHERE country = 'Japan'"},
		{"products from Japan or Italy", "SELECT name FROM products WHERE supplier_id <> 3"},
	},
	propose: func(c *chart) {
		for i := range c.Values {
			v := &c.Values[i]
			// "A" and "all" are values only if something marks them out.
			if v.Words()&c.Content == 0 && c.typography(v.Span) == "lower case" {
				continue
			}
			p := c.phrase(Filter, v.Words(), v.Start)
			p.Term = columnTerm(v.Column)
			c.setValue(p, v)
			c.addOwner(&p.Vector, v.Column, v.Span)
			p.Add("value", "column mentioned", c.bestKindOf(v.Column))
			for word := range strings.SplitSeq(v.Column.Name, "_") {
				p.Add("value", "after", c.tagBefore(v.Start), "of", word)
			}
		}
	},
}

var namedValue = Construction{
	Name: "named value",
	Examples: []Example{
		{"suppliers whose country is Japan", "SELECT name FROM suppliers WHERE country = 'Japan'"},
	},
	propose: func(c *chart) {
		for i := range c.Values {
			v := &c.Values[i]
			for t := range c.columnsBeside(v.Words()) {
				if t.Column == v.Column && t.Quality != guessed {
					c.setValue(c.filter(t, v.Words()), v)
				}
			}
		}
	},
}

// columnsBeside yields the plain columns that are named shortly before some words, or just after them.
func (c *chart) columnsBeside(words link.WordSet) func(yield func(*term) bool) {
	return func(yield func(*term) bool) {
		for i := range c.terms {
			t := &c.terms[i]
			isBeside := c.leadsTo(t.uses, words, 3) || c.leadsTo(words, t.uses, 1)
			if t.Column != nil && !t.Aggregated && isBeside && !yield(t) {
				return
			}
		}
	}
}

// filter adds a phrase that tests a term against some other words.
func (c *chart) filter(t *term, against link.WordSet) *Phrase {
	role := Filter
	if t.Aggregated {
		role = Threshold
	}
	p := c.termPhrase(role, t, against)
	p.Head = last(against)
	side := "term first"
	words, content, ok := c.reach(t.uses, against)
	if !ok {
		side = "term last"
		words, content, _ = c.reach(against, t.uses)
	}
	p.Add(p.Construction, side, small(words), small(content))
	return p
}

func (c *chart) setValue(p *Phrase, v *link.Value) {
	p.Condition, p.Shape = query.OneOf{Of: p.Expr, Values: v.Spellings}, "value"
	p.InNoRow = v.Rows == 0
	if v.Alias {
		c.addLearned(&p.Vector, "value", v.Start, c.Words[v.Start].Learned)
	}
	how := "whole"
	switch {
	case v.Partial:
		how = "part"
	case v.Alias:
		how = "alias"
	case v.Inflected:
		how = "inflected"
	}
	p.Add("value is", how, c.typography(v.Span))
	p.Add("value is", how, "words", small(v.Len()))
	p.Add("value is", how, "of", shapeOf(v.Column))
	p.Add("value is", how, "spellings", small(len(v.Spellings)))
	p.Add("value is", how, "word", c.classes[v.Start])
	p.AddIf(v.Partial, "value is", "part", "less", small(strings.Count(v.Spellings[0], " ")+1-v.Len()), c.typography(v.Span))
	p.Add("value is", how, "spread", c.spread(v.Column), c.typography(v.Span))
	p.AddValue(c.support[v.Column.Owner.ID], "value is", "supported")
	p.Add("value is", "owned by", c.standing(v.Column.Owner))
	p.AddValue(math.Log(float64(max(v.Rows, 1))), "value is", "in rows")
	if v.Len() == 1 && (c.Actions.Has(v.Start) || c.Words[v.Start].Participle) {
		p.Add("value is", "a verb", c.verbPlace(v.Start), c.typography(v.Span))
		p.Add("value is", "a verb", c.spread(v.Column), c.typography(v.Span))
	}
	p.AddIf(v.Words()&c.Content == 0, "value is", "stop words", c.typography(v.Span))
	p.AddIf(c.namesSchema(v.Span), "value is", "also a name in the schema", c.typography(v.Span))
	c.addValueRivals(&p.Vector, v)
}

// addValueRivals adds whether a longer value has the same words, and how many other columns have this one.
func (c *chart) addValueRivals(vector *linear.Vector, v *link.Value) {
	var isInside, isPartOfWhole bool
	for i := range c.Values {
		other := &c.Values[i]
		covers := other.Words()&v.Words() == v.Words()
		isInside = isInside || covers && other.Len() > v.Len() && !other.Partial
		isPartOfWhole = isPartOfWhole || other.Span == v.Span && v.Partial && !other.Partial
	}
	vector.AddIf(isInside, "value is", "inside a longer one")
	vector.AddIf(isPartOfWhole, "value is", "whole elsewhere")
	vector.AddValue(math.Log1p(float64(len(v.Column.Owner.Links))), "value is", "of a type with links")
}

func (c *chart) namesSchema(span link.Span) bool {
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Words()&span.Words() == span.Words() && m.IsClose() {
			return true
		}
	}
	return false
}

// typography says how a span was typed.
func (c *chart) typography(span link.Span) string {
	for _, s := range c.Strings {
		switch {
		case s.Words()&span.Words() == 0:
		case s == span && c.Quoted.Has(s.Start):
			return "quoted"
		case c.Quoted.Has(s.Start):
			return "within quotes"
		case s == span:
			return "capitals"
		default:
			return "among capitals"
		}
	}
	if text.HasDigit(c.Words[span.Start].Text) {
		return "digits"
	}
	return "lower case"
}

func isText(column *schema.Column) bool { return column.Kind == schema.TextColumn }

var absentValue = Construction{
	Name: "absent value",
	Examples: []Example{
		{`suppliers whose country is "Atlantis"`, "SELECT name FROM suppliers WHERE country = 'Atlantis'"},
	},
	propose: func(c *chart) {
		for _, span := range c.Strings {
			set := func(p *Phrase) {
				p.Condition, p.Shape = query.OneOf{Of: p.Expr, Values: []string{c.Typed(span)}}, "absent value"
				p.AddIf(c.isValue(span), "absent value", "of a value elsewhere")
				p.Add("absent value", c.typography(span), c.kinds[span.Start], yesNo(span.Words()&c.Unknown != 0), yesNo(c.isValue(span)))
			}
			for t := range c.columnsBeside(span.Words()) {
				if c.mayHold(t.Column, span) && t.Quality != guessed && linkOf(t.Column) == nil && c.valueOf(span, t.Column) != "whole" && !c.reachesOver(t, span.Words(), isText) {
					set(c.filter(t, span.Words()))
				}
			}
			for _, t := range c.types {
				if t.Label.Fields != nil && c.mayHold(t.Label, span) && !c.isValue(span) {
					set(c.termPhrase(Filter, new(c.unsaid(t.Label, span)), 0))
				}
			}
		}
	},
}

// mayHold reports whether a span could be a value of a column. No words are in a column of numbers that are stored as text.
func (c *chart) mayHold(column *schema.Column, span link.Span) bool {
	examples := c.Profile.Of(column).Examples
	hasNoLetters := len(examples) > 0 && !strings.ContainsFunc(examples[0], unicode.IsLetter)
	return isText(column) && (!hasNoLetters || text.HasDigit(c.Typed(span)))
}

func (c *chart) isValue(span link.Span) bool {
	for i := range c.Values {
		if c.Values[i].Span == span && !c.Values[i].Partial {
			return true
		}
	}
	return false
}

var textPart = Construction{
	Name: "text part",
	Examples: []Example{
		{`products with "tea" in the name`, "SELECT name FROM products WHERE name LIKE '%tea%'"},
		{"customers whose name starts with B", "SELECT name FROM customers WHERE name LIKE 'B%'"},
	},
	propose: func(c *chart) {
		for _, span := range c.textParts() {
			c.proposeTextPart(span, link.Cue{})
			for cue := range c.CuesOf(text.Contains, text.Starts, text.Ends) {
				if c.leadsTo(cue.Words(), span.Words(), 1) || c.leadsTo(span.Words(), cue.Words(), 0) {
					c.proposeTextPart(span, cue)
				}
			}
		}
	},
}

// textParts lists the spans that may be a part of a text: strings, and any word after a cue.
func (c *chart) textParts() []link.Span {
	spans := c.Strings[:len(c.Strings):len(c.Strings)]
	var covered link.WordSet
	for _, span := range spans {
		covered |= span.Words()
	}
	cues := c.Cued(text.Contains, text.Starts, text.Ends)
	for i := range c.Words {
		isAfterCue := cues.Has(c.skipDeterminers(i)) || cues.Has(i-1)
		isBeforeIn := c.Content.Has(i) && c.Is(i+1, text.Preposition) && c.Is(i+2, text.Determiner) && c.Unknown.Has(i)
		if !covered.Has(i) && !cues.Has(i) && (isAfterCue || isBeforeIn || c.kinds[i] == "<part of value>") {
			spans = append(spans, link.Span{Start: i, End: i + 1})
		}
	}
	return spans
}

func (c *chart) proposeTextPart(span link.Span, cue link.Cue) {
	set := func(p *Phrase) {
		p.Condition = query.Contains{
			Of: p.Expr, Part: strings.Trim(c.Typed(span), "%"), AtStart: cue.Operator == text.Starts, AtEnd: cue.Operator == text.Ends,
		}
		p.Shape = "text part"
		p.Add("text part", string(cue.Operator), c.typography(span), c.kinds[span.Start])
		p.AddIf(c.isValue(span), "text part", "is a whole value", yesNo(cue.Len() > 0))
		p.Add("text part", "cue", c.Text(cue.Span))
		p.Add("text part", "is", c.valueOf(span, p.Column), yesNo(cue.Len() > 0))
	}
	against := span.Words() | cue.Words()
	for t := range c.columnsBeside(against) {
		if t.uses&against == 0 && t.Column.Kind != schema.FlagColumn && (t.Quality != guessed || cue.Len() > 0) && !c.reachesOver(t, against, isText) {
			set(c.filter(t, against))
		}
	}
	for _, column := range c.columnsInPlay(isText) {
		isNamed := c.isMentioned(link.Target{Column: column})
		if cue.Len() > 0 && (isNamed || column == column.Owner.Label) || c.valueOf(span, column) == "part" {
			set(c.termPhrase(Filter, new(c.unsaid(column, span)), against))
		}
	}
}

// valueOf says whether a span is a value of a column, or a part of one.
func (c *chart) valueOf(span link.Span, column *schema.Column) string {
	found := "none"
	for i := range c.Values {
		if v := &c.Values[i]; v.Span == span && v.Column == column {
			if !v.Partial {
				return "whole"
			}
			found = "part"
		}
	}
	return found
}

var wordOfValues = Construction{
	Name: "word of values",
	Examples: []Example{
		{"average price of teas", "SELECT avg(price) FROM products WHERE name LIKE '%tea%'"},
	},
	propose: func(c *chart) {
		for _, v := range c.InValues {
			p := c.termPhrase(Filter, new(c.unsaid(v.Column, v.Span)), 0)
			p.Condition, p.Shape, p.Quality, p.Rivals = query.Contains{Of: p.Expr, Part: v.Spellings[0]}, "text part", "", 0
			p.Add("word of values", c.kinds[v.Start], c.typography(v.Span))
			p.Add("word of values", "in", small(v.Rows/2), "in nearly all", yesNo(2*v.Rows > c.Profile.Of(v.Column).Distinct))
			p.Add("word of values", "action", yesNo(c.Actions.Has(v.Start)), "plural", yesNo(v.Inflected))
		}
	},
}

var flag = Construction{
	Name: "flag",
	Examples: []Example{
		{"organic products", "SELECT name FROM products WHERE organic"},
		{"nonorganic products", "SELECT name FROM products WHERE NOT organic"},
	},
	propose: func(c *chart) {
		for i := range c.terms {
			if t := &c.terms[i]; t.kind == "column" && t.Column.Kind == schema.FlagColumn && t.Column.Symbol.Kind != schema.Noun && t.Quality != guessed {
				c.termPhrase(Filter, t, 0).Condition = query.Flag{Column: t.Column}
			}
		}
		for i := range c.Denied {
			c.termPhrase(Filter, new(c.mentioned(&c.Denied[i])), 0).Condition = query.Not{Condition: query.Flag{Column: c.Denied[i].Column}}
		}
		// A learned word with a cut is a flag too: a "major" city has more than so many people.
		for _, g := range c.Glosses {
			if g.Cut != nil {
				t := c.mentioned(new(g.Mention()))
				t.Shape = "flag"
				c.termPhrase(Filter, &t, 0).Condition = g.Condition()
			}
		}
	},
}

var filled = Construction{
	Name: "filled",
	Examples: []Example{
		{"how many orders have a discount", "SELECT count(*) FROM orders WHERE discount > 0"},
	},
	propose: func(c *chart) {
		for i := range c.terms {
			t := &c.terms[i]
			if t.kind != "column" || t.Column.Kind == schema.FlagColumn || t.Quality == guessed {
				continue
			}
			stats := c.Profile.Of(t.Column)
			if t.isMeasure() && stats.Low == 0 {
				p := c.termPhrase(Filter, t, 0)
				p.Condition, p.Op, p.Shape = query.Compare{Left: t.Expr, Op: query.Greater, Right: query.Literal{Value: 0.0}}, query.Greater, "some"
			}
			if stats.Filled < c.Profile.Rows(t.Type) {
				p := c.termPhrase(Filter, t, 0)
				p.Condition, p.Shape = query.Filled{Of: t.Expr}, "filled"
			}
		}
	},
}

var blank = Construction{
	Name: "blank",
	Examples: []Example{
		{"customers with a missing email", "SELECT name FROM customers WHERE email IS NULL"},
	},
	propose: func(c *chart) {
		for cue := range c.CuesOf(text.Blank) {
			for t := range c.columnsBeside(cue.Words()) {
				p := c.filter(t, cue.Words())
				p.Condition, p.Shape = query.Not{Condition: query.Filled{Of: t.Expr}}, "blank"
			}
		}
	},
}

var noneLeft = Construction{
	Name: "none left",
	Examples: []Example{
		{"how many products are out of stock", "SELECT count(*) FROM products WHERE stock = 0"},
	},
	propose: func(c *chart) {
		for cue := range c.CuesOf(text.NoneLeft) {
			for t := range c.columnsBeside(cue.Words()) {
				if t.isMeasure() && first(t.uses) == cue.End {
					p := c.filter(t, cue.Words())
					p.Condition, p.Shape = query.Compare{Left: t.Expr, Right: query.Literal{Value: 0.0}}, "bound"
				}
			}
		}
	},
}
