package grammar

import (
	"cmp"
	"slices"
	"strings"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A term is a Term with its words, and the features that it has in any role.
type term struct {
	Term
	linear.Vector
	uses link.WordSet
	head int
	// kind is a coarse Shape: "thing", "column", "link", "part" or "aggregate".
	kind string
	// isClose is set if its words are those of the whole name, but for their endings.
	isClose bool
	// namesakes says what else its words are the whole name of.
	namesakes string
	// cue is the words of its function, and cuePlace says where they stand.
	cue, cuePlace string
}

// changed returns a copy of a term with more words, to be changed.
func (t *term) changed(more link.WordSet) term {
	changed := *t
	changed.uses, changed.Features = t.uses|more, slices.Clip(t.Features)
	return changed
}

// isLabelByItsNoun reports whether a term is the label of a type that the same words name. The thing's own term shows it.
func (t *term) isLabelByItsNoun() bool {
	return t.kind == "column" && t.Column == t.Type.Label && t.namesakes == itsType && t.uses.Len() == 1
}

func thingTerm(t *schema.Type) Term { return Term{Type: t, Expr: query.Entity{}, Shape: "thing"} }

func columnTerm(column *schema.Column) Term {
	return Term{Type: column.Owner, Expr: query.Column{Column: column}, Column: column, Shape: shapeOf(column)}
}

func shapeOf(c *schema.Column) string {
	switch {
	case c == c.Owner.Number:
		return "id"
	case c == c.Owner.Label:
		return "label"
	case c.Year:
		return "year"
	case c.Kind == schema.NumberColumn:
		return cmp.Or(string(c.Quantity), "number")
	case c.Kind == schema.DateColumn:
		return "date"
	case c.Kind == schema.FlagColumn:
		return "flag"
	case linkOf(c) != nil:
		return "foreign key"
	case c.Values == nil:
		return "plain"
	}
	return "text"
}

// linkOf returns the link that a column stores, or nil.
func linkOf(c *schema.Column) *schema.Link {
	for _, l := range c.Owner.Links {
		if l.ToOne() && !l.To.Value && len(c.Fields) == 1 && slices.Equal(l.Fields[0].Columns(), c.Fields[0].Columns()) {
			return l
		}
	}
	return nil
}

// findTerms finds the plain terms, and then those that are made from them.
func (c *chart) findTerms() {
	for i := range c.Mentions {
		m := &c.Mentions[i]
		// "Who" and "where" ask for something only at the start of a clause.
		isRelative := m.Len() == 1 && c.Is(m.Start, text.Relative) && m.Start > 0 && c.Content.Has(m.Start-1) && c.Words[m.Start-1].Typed.Pause != '.'
		if m.Pole != 0 || isRelative || m.Link != nil && (!m.Link.Forward || c.isJustANoun(m)) {
			continue
		}
		c.terms = append(c.terms, c.mentioned(m))
		// A kind is a noun for some of a type's entities: "capitals" are cities.
		if m.Column != nil && m.Column.Symbol != nil && m.Column.Symbol.Kind == schema.Noun && !c.namesType(m.Span) {
			noun := *m
			noun.Target = link.Target{Type: m.Column.Owner}
			t := c.mentioned(&noun)
			t.Kind = m.Column
			c.terms = append(c.terms, t)
		}
	}
	c.findGuesses()
	c.findQualified()
	c.findNamesOfTexts()
	c.keepBestTerms()
	c.findDateParts()
	c.findArithmetic()
	c.findAggregates()
}

// namesType reports whether a span is the noun of some type.
func (c *chart) namesType(span link.Span) bool {
	return slices.ContainsFunc(c.Mentions, func(m link.Mention) bool { return m.Span == span && m.Type != nil && m.IsClose() })
}

// isJustANoun reports whether the words of a link also name one of its types, and the link would be found without them.
func (c *chart) isJustANoun(m *link.Mention) bool {
	ways := c.pathsBetween(m.Link.From, m.Link.To)
	isOnlyWay := m.Link.From != m.Link.To && m.Link.Symbol.Implicit && (len(ways) < 2 || len(ways[1]) > 1)
	return isOnlyWay && slices.ContainsFunc(c.Mentions, func(noun link.Mention) bool {
		return noun.Words()&m.Words() == m.Words() && (noun.Type == m.Link.To || noun.Type == m.Link.From) && !m.BetterThan(&noun)
	})
}

// mentioned is the term of a mention.
func (c *chart) mentioned(m *link.Mention) term {
	t := term{Vector: c.Scorer.Vector(), uses: m.Words(), head: m.End - 1}
	switch {
	case m.Type != nil:
		t.Term, t.kind = thingTerm(m.Type), "thing"
		t.AddValue(c.support[m.Type.ID], "thing", "support")
		// "WHO is the youngest student" asks for a student.
		t.AddIf(m.Words()&c.Content == 0, "thing", "of a stop word", "has its noun", yesNo(c.hasNoun(m.Type)), c.classAfter(m.End-1))
		t.AddIf(m.Type.Keyed, "thing", "has no name", string(m.Coverage))
	case m.Link != nil:
		t.Term, t.kind = thingTerm(m.Link.To), "link"
		t.Link, t.Shape = m.Link, "link"
	default:
		t.Term, t.kind = columnTerm(m.Column), "column"
		c.addOwner(&t.Vector, m.Column, m.Span)
		t.Add("column", t.Shape, "reordered", yesNo(m.Reordered), "apart", yesNo(m.Words()&^c.Content&^c.Cued(text.Name) != 0))
		t.Add("column", t.Shape, string(m.Match), string(m.Coverage))
	}
	t.isClose = m.IsClose() && (m.Coverage == link.Whole || m.Coverage == link.Scattered)
	t.Quality = string(m.Match) + " " + string(m.Coverage)
	if !m.IsClose() {
		t.Likeness = m.Strength
	}
	t.namesakes = c.namesakesOf(m, t.Type)
	c.addMatch(&t.Vector, t.kind, m)
	return t
}

// findGuesses lets a word that nothing explains be any type or column in play.
func (c *chart) findGuesses() {
	for i := range (c.Unknown | c.Cued(text.ByDay, text.ByYear)&c.unnamed()).All() {
		if c.Quoted.Has(i) || text.HasDigit(c.Words[i].Text) || c.Words[i].Participle {
			continue
		}
		guess := func(target link.Target) {
			t := c.mentioned(&link.Mention{Span: link.Span{Start: i, End: i + 1}, Target: target, Match: link.Guessed, Coverage: link.Whole})
			t.Add("guess", t.Shape)
			t.Add("guess", t.kind, "after", c.classBefore(i))
			t.Add("guess", t.kind, "plural", yesNo(c.Words[i].Plural), c.classAfter(i))
			t.AddIf(target.Column != nil && link.IsCode(target.Column.Name), "guess", t.Shape, "with a code for a name")
			t.AddIf(c.Actions.Has(i), "guess", "an action")
			t.AddIf(c.isMentioned(target), "guess", t.kind, "mentioned elsewhere")
			if target.Type != nil {
				t.Add("guess", "thing", c.standing(target.Type), "has a name", yesNo(!target.Type.Keyed))
			}
			c.terms = append(c.terms, t)
		}
		for _, t := range slices.Concat(c.types, c.neighbours) {
			guess(link.Target{Type: t})
		}
		// In "rivers that RUN", the verb is not their name.
		isVerb := c.Actions.Has(i) && c.verbPlace(i) != noSubject
		for _, column := range c.columnsInPlay(func(column *schema.Column) bool { return !isVerb || column != column.Owner.Label }) {
			guess(link.Target{Column: column})
		}
	}
}

// unnamed are the words that are in no close mention.
func (c *chart) unnamed() link.WordSet {
	words := c.Content
	for i := range c.Mentions {
		if c.Mentions[i].IsClose() {
			words &^= c.Mentions[i].Words()
		}
	}
	return words
}

// mostNeighbours bounds the types that are tried besides those in play.
const mostNeighbours = 8

// findNeighbours lists the types that are not in play, and are linked to one that is.
func (c *chart) findNeighbours() {
	for _, t := range c.types {
		for _, l := range t.Links {
			isNew := !slices.Contains(c.types, l.To) && !slices.Contains(c.neighbours, l.To)
			if isNew && !l.To.Value && len(c.neighbours) < mostNeighbours {
				c.neighbours = append(c.neighbours, l.To)
			}
		}
	}
}

func (c *chart) isMentioned(target link.Target) bool {
	return slices.ContainsFunc(c.Mentions, func(m link.Mention) bool {
		return m.Target == target && m.IsClose() && m.Coverage == link.Whole
	})
}

// mostUnsaid bounds the columns that are tried where a question names none.
const mostUnsaid = 40

// columnsInPlay lists some of the stored columns of the types in play.
func (c *chart) columnsInPlay(wanted func(*schema.Column) bool) (columns []*schema.Column) {
	for _, t := range c.types {
		for _, column := range t.Columns {
			if column.Fields != nil && len(columns) < mostUnsaid && wanted(column) {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

// amountsNearby lists the amounts of the types that are linked to those in play, if they are wanted: "who gave the most" may be a sum of gifts.
func (c *chart) amountsNearby(areWanted bool) (columns []*schema.Column) {
	for i := 0; areWanted && i < len(c.neighbours); i++ {
		for _, column := range c.neighbours[i].Columns {
			if isMeasure(column) && column.Quantity == schema.Amount && len(columns) < mostNeighbours {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

// headWord is the last word of a column's name, which says what kind of thing it holds. Where the name is a code, its values say that.
func (c *chart) headWord(column *schema.Column) string {
	return c.headWordOf(link.Target{Column: column})
}

func (c *chart) headWordOf(t link.Target) string {
	var name string
	var symbol *schema.Symbol
	if t.Column != nil {
		name, symbol = t.Column.Name, t.Column.Symbol
	} else {
		name, symbol = t.Type.Name, t.Type.Noun
	}
	if symbol != nil && len(symbol.Words) > 0 {
		name = symbol.Words[0]
	}
	if t.Column != nil && link.IsCode(name) {
		return link.Look(t.Column, c.Profile.Of(t.Column))
	}
	return name[strings.LastIndexAny(name, " _")+1:]
}

// findQualified joins a column to the noun of its type just before it, as in "customer name", or to the name of
// another of its type's measures, as in "population density".
func (c *chart) findQualified() {
	plain := c.terms
	for i := range plain {
		before := &plain[i]
		isNoun, word := before.kind == "thing", &c.Words[before.head]
		isModifier := before.isClose && before.isMeasure() && !word.Plural && word.Typed.Pause == 0
		for j := 0; (isNoun || isModifier) && j < len(plain); j++ {
			column := &plain[j]
			isNext := column.kind == "column" && column.Type == before.Type && first(column.uses) == before.head+1
			if isNext && (isNoun || column.isClose && column.isMeasure()) {
				t := column.changed(before.uses)
				t.Add("qualified by", before.Quality)
				t.AddIf(isModifier, "qualified by", "a measure")
				t.OwnerIsGuessed = before.IsGuessed()
				c.terms = append(c.terms, t)
			}
		}
	}
}

// findNamesOfTexts lets "name" be a part of a text column's term: "the names of the colleges", "director name".
func (c *chart) findNamesOfTexts() {
	plain := c.terms
	for cue := range c.CuesOf(text.Name, text.ID) {
		for i := range plain {
			column := &plain[i]
			if column.kind != "column" || column.Quality == guessed || column.uses&^c.Content != 0 || column.uses&cue.Words() != 0 {
				continue
			}
			isCode := column.Column.Kind == schema.NumberColumn && column.Column.Quantity == schema.Code
			if !isText(column.Column) && (cue.Operator == text.Name || !isCode) {
				continue
			}
			if isAfter := column.head+1 == cue.Start; isAfter || c.Is(cue.End, text.Genitive) && c.leadsTo(cue.Words(), column.uses, 0) {
				t := column.changed(cue.Words())
				t.Add("called by", string(cue.Operator), t.Shape, yesNo(isAfter))
				t.Add("called by", string(cue.Operator), t.namesakes)
				c.terms = append(c.terms, t)
			}
		}
	}
}

// termsPerSpan bounds the terms that have the same words.
const termsPerSpan = 8

func (c *chart) keepBestTerms() {
	slices.SortStableFunc(c.terms, func(a, b term) int { return cmp.Or(cmp.Compare(a.uses, b.uses), cmp.Compare(b.Score, a.Score)) })
	kept, best, rivals := c.terms[:0], term{}, 0
	for _, t := range c.terms {
		if t.uses != best.uses {
			best, rivals = t, 0
		}
		if rivals++; rivals <= termsPerSpan && t.Score >= best.Score-c.Settings.Window/2 {
			kept = append(kept, t)
		}
	}
	c.terms = kept
}

// unsaid is the term of a column that no word names, and that some words call for.
func (c *chart) unsaid(column *schema.Column, by link.Span) term {
	t := term{Term: columnTerm(column), Vector: c.Scorer.Vector(), uses: by.Words(), head: by.End - 1, kind: "column"}
	t.Quality = unsaid
	c.addOwner(&t.Vector, column, by)
	earlier, rivals := 0, 0
	for _, other := range column.Owner.Columns {
		if shapeOf(other) == t.Shape && other != column {
			rivals++
			if other.ID < column.ID {
				earlier++
			}
		}
	}
	t.Rivals = rivals
	t.Add("unsaid", t.Shape, "rivals", small(rivals))
	t.Add("unsaid", t.Shape, "earlier", small(earlier))
	t.Add("unsaid", t.Shape, "called", openingOf(column))
	latest := 0
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Column != nil && m.IsClose() && m.End <= by.Start && isOrdered(m.Column) {
			latest = max(latest, m.End)
		}
	}
	isLatest := slices.ContainsFunc(c.Mentions, func(m link.Mention) bool { return m.Column == column && m.End == latest })
	t.AddIf(latest > 0, "unsaid", "is the latest named", yesNo(isLatest), c.classBefore(by.Start))
	t.Add("unsaid", "mentioned", c.bestKindOf(column))
	return t
}

// bestKindOf is the kind of the best mention of a column, anywhere in the question.
func (c *chart) bestKindOf(column *schema.Column) string {
	var best *link.Mention
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Column == column && (best == nil || m.BetterThan(best)) {
			best = m
		}
	}
	if best == nil {
		return unsaid
	}
	return kindOf(best)
}

// openingOf is the first word of a column's name that is not its type's. A "date" goes unsaid more easily than a "BIRTH date".
func openingOf(column *schema.Column) string {
	opening, _, _ := strings.Cut(strings.TrimPrefix(column.Name, column.Owner.Name+"_"), "_")
	return opening
}
