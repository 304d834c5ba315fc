package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// The constructions that say what a question is about, and what it wants to see.

var showTerm = Construction{
	Name: "show",
	Examples: []Example{
		{"name and price of all products", "SELECT name, price FROM products"},
		{"how many customers are there", "SELECT count(*) FROM customers"},
		{"how expensive is Green Tea", "SELECT price FROM products WHERE id = 1"},
	},
	propose: func(c *chart) {
		for i := range c.terms {
			t := &c.terms[i]
			if !t.isLabelByItsNoun() || c.Cued(text.Distinct) != 0 {
				c.show(t, 0)
			}
			if t.Type != nil && len(t.Type.Spec.NameColumn) > 1 && !t.Aggregated && (t.IsThing() || t.Column == t.Type.Label) {
				parts := t.changed(0)
				parts.Parts, parts.Shape = true, "parts of "+t.Shape
				c.show(&parts, 0).Add("show", parts.Shape, c.tags[t.head], c.tagBefore(t.head))
			}
			if t.IsThing() && !t.Aggregated && t.Type.Number != nil && t.Type.Number != t.Type.Label && link.IsOneCell(t.Type.Number) {
				id := t.changed(0)
				id.Expr, id.Column, id.Shape = query.Column{Column: t.Type.Number}, t.Type.Number, "id of thing"
				c.show(&id, 0)
			}
		}
		for i := range c.asked {
			c.show(&c.asked[i], 0)
		}
		for _, g := range c.grades {
			if g.mention != nil && g.degree == text.Plain {
				c.show(new(c.measureOf(&g)), 0).Add("show", "adjective after", c.classBefore(g.Start))
			}
		}
	},
}

// "When" asks for a date, "how much" for an amount and "what did" for a thing, that no word names.
var showUnsaid = Construction{
	Name: "show unsaid",
	Examples: []Example{
		{"when was order 3 placed", "SELECT order_date FROM orders WHERE id = 3"},
		{"how much is Green Tea", "SELECT price FROM products WHERE id = 1"},
		{"what did Cy Park order", "SELECT name FROM products WHERE id IN (SELECT product_id FROM orders WHERE customer_id = 1)"},
	},
	propose: func(c *chart) {
		for i := range c.classified(text.When).All() {
			for _, column := range c.columnsInPlay(isTemporal) {
				c.show(new(c.unsaid(column, link.Span{Start: i, End: i + 1})), 0).Add("show", "when")
			}
		}
		if c.Is(0, text.Who) || c.Is(0, text.Which) && c.Is(1, text.Auxiliary) {
			for _, t := range slices.Concat(c.types, c.neighbours) {
				p := c.showUnsaidThing(t, 0)
				p.Add("blank", c.classes[0], c.standing(t), "has a name", yesNo(!t.Keyed))
				p.Add("blank", c.classes[0], link.Look(t.Label, c.Profile.Of(t.Label)), small(len(t.Spec.NameColumn)))
				p.Add("blank", c.classes[0], c.headWordOf(link.Target{Type: t}))
			}
			for _, column := range c.columnsInPlay(isText) {
				p := c.show(new(c.unsaid(column, link.Span{End: 1})), 0)
				p.Add("blank", c.classes[0], c.headWord(column))
				p.Add("blank", c.classes[0], "column of", link.Look(column, c.Profile.Of(column)))
			}
		}
		for cue := range c.CuesOf(text.Amount, text.Count) {
			for _, column := range c.columnsInPlay(isMeasure) {
				if cue.Operator == text.Amount || column.Quantity == schema.Amount && !c.isNamedNext(cue.Span) {
					p := c.show(new(c.unsaid(column, cue.Span)), 0)
					p.Add("show", string(cue.Operator), "unsaid", c.headWord(column))
					p.Add("show", string(cue.Operator), "unsaid")
				}
			}
		}
	},
}

// What is to be shown "with" something is shown beside it, though no noun may name that.
var showSubject = Construction{
	Name: "show subject",
	Examples: []Example{
		{"the 2 cheapest, with their category", "SELECT name, category FROM products ORDER BY price LIMIT 2"},
	},
	propose: func(c *chart) {
		for i := range (c.classified(text.Accompanying) &^ word(0)).All() {
			for _, t := range c.types {
				if !c.hasNoun(t) && t.Label.Fields != nil {
					c.showUnsaidThing(t, i).Add("show subject", c.standing(t), "after", c.classBefore(i))
				}
			}
			// "Fines over 500, with their date" shows the column that it opens with, though another phrase has its words.
			for _, t := range c.terms {
				if t.kind == "column" && t.isClose && first(t.uses) == 0 && t.head+1 < i {
					c.show(new(c.unsaid(t.Column, link.Span{Start: i, End: i + 1})), 0).Add("show subject", "column before", c.classAfter(t.head))
				}
			}
		}
	},
}

// showUnsaidThing lets word i ask for a type that it does not name.
func (c *chart) showUnsaidThing(t *schema.Type, i int) *Phrase {
	thing := term{Term: thingTerm(t), Vector: c.Scorer.Vector(), uses: word(i), head: i, kind: "thing"}
	thing.Quality = unsaid
	return c.show(&thing, 0)
}

func (c *chart) show(t *term, more link.WordSet) *Phrase {
	p := c.termPhrase(Show, t, more)
	before := link.Span{End: first(p.Uses)}.Words()
	p.Add("show", t.kind, "opens with", c.classes[0], c.classAfter(t.head))
	p.Add("show", t.kind, "content before", small((before & c.Content).Len()))
	p.Add("show", t.kind, "later sentence", yesNo(before&c.breaks != 0), yesNo(c.breaks&^word(len(c.Words)-1) != 0))
	if !t.Aggregated && c.Cued(text.Distinct)&before != 0 {
		p.Distinct = true
	}
	return p
}

var showEverything = Construction{
	Name: "everything",
	Examples: []Example{
		{"all information about the suppliers in Japan", "SELECT * FROM suppliers WHERE country = 'Japan'"},
	},
	propose: func(c *chart) {
		for cue := range c.CuesOf(text.Everything) {
			for _, t := range c.types {
				p := c.phrase(Show, cue.Words(), cue.Start)
				p.Term, p.Whole, p.Shape = thingTerm(t), true, "everything"
				p.Add("everything", c.Text(cue.Span), c.kinds[cue.Start])
				p.Add("everything", c.standing(t))
			}
		}
	},
}

var topic = Construction{
	Name: "topic",
	Examples: []Example{
		{"customers who have orders", "SELECT name FROM customers WHERE id IN (SELECT customer_id FROM orders)"},
		{"countries of suppliers and of warehouses", "SELECT country FROM suppliers UNION SELECT country FROM warehouses"},
		{"countries that have suppliers but no warehouses", "SELECT country FROM suppliers EXCEPT SELECT country FROM warehouses"},
		{"products in the most common category", "SELECT name FROM products WHERE category = 'drinks'"},
	},
	propose: func(c *chart) {
		for i := range c.terms {
			t := &c.terms[i]
			// A column is a topic only as the key of a ranking: "the most common CATEGORY".
			isRanked := t.kind == "column" && !t.IsGuessed() && c.spread(t.Column) != "unique" && c.isBesideMeasure(t)
			if t.IsThing() && !t.Aggregated && t.Quality != guessed && t.uses&c.Content != 0 || isRanked {
				c.termPhrase(Topic, t, 0)
			}
		}
	},
}

func (c *chart) isBesideMeasure(t *term) bool {
	return slices.ContainsFunc(c.grades, func(g grade) bool {
		return g.degree != text.Plain && (c.leadsTo(g.Words(), t.uses, 1) || c.leadsTo(t.uses, g.Words(), 1))
	})
}

var relation = Construction{
	Name: "relation",
	Examples: []Example{
		{"who reports to Ada Moor", "SELECT name FROM employees WHERE reports_to = 1"},
		{"who does Bo Lind report to", "SELECT 'Ada Moor'"},
	},
	propose: func(c *chart) {
		for i := range c.Mentions {
			m := &c.Mentions[i]
			if m.Link == nil || m.Link.Symbol.Symmetric && !m.Link.Forward || c.isJustANoun(m) {
				continue
			}
			direction := yesNo(m.Link.Forward)
			add := func(head int, order string) {
				p := c.phrase(Relate, m.Words(), head)
				p.Type, p.Link, p.Shape = m.Link.From, m.Link, "relation"
				c.addMatch(&p.Vector, "relation", m)
				p.Add("relation", order, "before", c.classAfter(m.End-1))
				p.Add("relation", order, "implicit", yesNo(m.Link.Symbol.Implicit))
				p.Add("relation", "forward", direction, order, yesNo(m.Link.From == m.Link.To), c.tagAfter(m.End-1))
				// "Ada REPORTS TO Bo" runs the other way from "the MANAGER of Ada".
				p.Add("relation", "forward", direction, order, "ends in", c.classes[m.End-1], "participle", yesNo(c.Words[m.Start].Participle))
				p.Add("relation", "forward", direction, order, "after", c.beside(c.classes, m.Start-1, m.Start-1))
				p.Add("relation", "from", c.standing(m.Link.From))
				p.Add("relation", "to", c.standing(m.Link.To))
			}
			add(m.Start, "between")
			if start := c.subjectStart(m.Start); start < m.Start && !c.Is(m.Start-1, text.Relative) {
				add(start, "after both")
			}
		}
	},
}

// subjectStart finds the word before the subject of the verb at i: "which states DOES Texas border".
// A possessor counts as a subject: "the name OF Ada Moor's manager".
func (c *chart) subjectStart(i int) int {
	if c.possessives.Has(i - 1) {
		return max(last(^c.Content&(word(i)-1)), 0)
	}
	for j := i - 2; j >= 0; j-- {
		hasSubject := (link.Span{Start: j, End: i}).Words()&c.Content != 0
		followsObject := (word(j)-1)&c.Content != 0 || c.Is(j-1, text.Who) || c.Is(j-1, text.Which) && c.Is(j, text.Auxiliary)
		opensClause := c.Is(j, text.Auxiliary|text.Relative|text.Copula|text.Which) && followsObject
		// In German an object stands before its verb: "die AN Texas grenzenden Staaten".
		opensObject := c.Is(j, text.Preposition) && c.Content.Has(i) && c.Content.Has(i-1) && c.Language.Compounds
		if hasSubject && (opensClause || opensObject) {
			return j
		}
	}
	return i
}

var group = Construction{
	Name: "group",
	Examples: []Example{
		{"number of products per category", "SELECT category, count(*) FROM products GROUP BY 1"},
		{"quantity by year", "SELECT substr(order_date, 1, 4), sum(quantity) FROM orders GROUP BY 1"},
	},
	propose: func(c *chart) {
		for i := range c.terms {
			t := &c.terms[i]
			if t.Aggregated || t.uses&c.Content == 0 {
				continue
			}
			if t.isClose || t.kind == "part" || c.Cued(text.Each)&(word(t.head)-1) != 0 {
				c.termPhrase(Group, t, 0).Add("group", "no cue", t.kind, c.classBefore(first(t.uses)))
			}
			for cue := range c.CuesOf(text.Each, text.Distinct) {
				if c.leadsTo(cue.Words(), t.uses, 1) || cue.Start == t.head+1 && !c.Is(cue.Start, text.Stop) && cue.Operator == text.Each {
					p := c.termPhrase(Group, t, cue.Words())
					p.Add("group", "cue", c.Text(cue.Span), t.kind)
					p.Add("group", "cue", c.Text(cue.Span), "before", c.classAfter(last(p.Uses)))
					p.AddIf(c.isAgentive(cue.Start), "group", "agent", t.kind, "plural", yesNo(c.Words[t.head].Plural))
				}
			}
		}
	},
}

// markers proposes a phrase for each cue of some operators.
func (c *chart) markers(role Role, set func(p *Phrase, cue link.Cue), operators ...text.Operator) {
	for cue := range c.CuesOf(operators...) {
		p := c.phrase(role, cue.Words(), cue.Start)
		p.Shape = string(role)
		p.Add(p.Construction, "cue", c.Text(cue.Span))
		p.Add(p.Construction, "cue of", c.kinds[cue.Start])
		if set != nil {
			set(p, cue)
		}
	}
}

var negation = Construction{
	Name: "not",
	Examples: []Example{
		{"customers with no orders", "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)"},
		{"products that were never bought", "SELECT name FROM products WHERE id NOT IN (SELECT product_id FROM orders)"},
		{"products that are not organic", "SELECT name FROM products WHERE NOT organic"},
	},
	propose: func(c *chart) {
		c.markers(Not, nil, text.Not)
		// In "animals that Marta never feeds", it denies the subject before it too.
		for cue := range c.CuesOf(text.Not) {
			if start := c.subjectStart(cue.Start); start < cue.Start && c.Is(start, text.Relative|text.Auxiliary) {
				p := c.phrase(Not, cue.Words(), start)
				p.Shape = "not, of the subject"
				p.Add("not", "of the subject", c.classBefore(cue.Start))
			}
			// In "states that border no others", it denies the verb before it.
			if verb := cue.Start - 1; verb > 0 && c.kinds[verb] == "<link>" {
				p := c.phrase(Not, cue.Words(), verb-1)
				p.Shape = "not, of the verb"
				p.Add("not", "of the verb", c.tags[cue.Start])
			}
		}
	},
}

var share = Construction{
	Name: "share",
	Examples: []Example{
		{"what percentage of products are organic", "SELECT 100.0 * avg(organic) FROM products"},
		{"what share of orders had a discount?", "SELECT 3.0 / 7"},
		{"what share of orders had no discount?", "SELECT 4.0 / 7"},
		{"reorder level as a percentage of stock", "SELECT 100.0 * sum(reorder_level) / sum(stock) FROM products"},
		{"share of stock by category", "SELECT category, 1.0 * sum(stock) / (SELECT sum(stock) FROM products) FROM products GROUP BY 1"},
	},
	propose: func(c *chart) {
		c.markers(Share, func(p *Phrase, cue link.Cue) {
			if p.Number = 1; cue.Operator == text.Percentage {
				p.Number = 100
			}
		}, text.Share, text.Percentage)
	},
}

var yesOrNo = Construction{
	Name: "whether",
	Examples: []Example{
		{"is Green Tea organic?", "SELECT 'yes'"},
	},
	propose: func(c *chart) {
		c.markers(Whether, nil, text.Whether)
		if c.Is(0, text.Copula|text.Auxiliary|text.Existential) {
			p := c.phrase(Whether, word(0), 0)
			p.Shape = string(Whether)
			// "Are any cheap? List them" and "is it red or blue" want no yes.
			p.AddIf(c.breaks&^word(len(c.Words)-1) != 0, "whether", "before another sentence")
			p.AddIf(c.Cued(text.Or) != 0, "whether", "with or")
		}
	},
}
