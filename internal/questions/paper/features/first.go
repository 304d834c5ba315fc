package features

import (
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// node extracts Φ1: how well a span and a symbol go together.
func (e *Extractor) node(i int) {
	c, n := e.c, &e.c.Nodes[i]
	content := bits.OnesCount64(n.Mask() & c.Content)
	words := float64(max(content, 1)) * n.Strength
	switch {
	case n.Kind == lexicon.Blank:
		e.add(unsaidNoun, 1)
		t := c.Grammar.Schema.Types[n.Type]
		e.flag(unlikelyNoun, n.Role == chart.Noun && (t.Keyed || c.Grammar.Profile.Rows(t) <= 1 || c.Grammar.Personal(t.ID) != c.Is(n.Start, text.Who|text.Person)))
		e.add(prominence, math.Log1p(float64(c.Grammar.Profile.Rows(t)))/2)
		e.flag(lexiconMatch, c.Is(n.Start, text.Person))
	case n.Role == chart.Name && content == 0:
		e.add(stopName, 1)
	case n.Source <= lexicon.Learned:
		e.add(lexiconMatch, words)
	case n.Source == lexicon.Similar:
		e.add(similarity, words)
	case n.Source == lexicon.Spelled:
		e.add(spelling, words)
	default:
		e.add(guess, 1)
	}
	e.flag(inexact, n.Source == lexicon.Similar || n.Source == lexicon.Spelled)
	e.add(phrase, float64(n.Len()-1))
	for _, d := range c.Duties {
		e.flag(duty, d.Mask()&^n.Mask() == 0)
	}
	switch n.Role {
	case chart.Name:
		e.add(prominence, math.Log1p(float64(n.Name.Uses)/float64(max(n.Name.Count, 1))))
		if c.Is(n.Start-1, text.Determiner) {
			e.pair(article, e.stems[n.Start-1], e.labels[i])
		}
	case chart.Noun:
		e.flag(unsaidNoun, n.Via != nil)
		// "Who WORKS in Sales" has no noun, whatever WordNet says of works.
		afterWho := n.Source == lexicon.Similar && c.Is(n.Start-1, text.Who|text.Person)
		e.flag(verbAsType, c.Words[n.End-1].Participle && n.Via == nil || afterWho)
	case chart.Relation:
		e.add(noArgument, 1) // an argument's arc takes it back
		if n.Symbol.Implicit && n.Mask()&e.asked == 0 {
			e.add(implicit, words)
		}
		e.flag(nominal, e.isNominal(n))
		e.flag(preposition, content == 0 && !n.Symbol.Implicit && !c.Is(n.Start, text.Relative))
	case chart.Implied:
		e.implied(n)
	case chart.Enough:
		e.flag(exactCount, n.Bound.Op == "")
	case chart.Aggregate:
		e.flag(extremeValue, n.Pole != 0)
	case chart.Extreme:
		e.add(polysemy, math.Log(float64(len(n.Symbol.Signatures))))
	default:
	}
	if n.Kind != lexicon.Limit {
		for _, stem := range e.stems[n.Start:n.End] {
			e.pair(wordSymbol, stem, e.labels[i])
		}
	}
}

// implied judges a limit against the attribute that it is taken to be about.
func (e *Extractor) implied(n *chart.Node) {
	e.flag(unsaidMeasure, n.Match.Symbol == nil)
	e.flag(measureNamed, slices.ContainsFunc(e.c.Matches, func(m lexicon.Match) bool {
		return m.Symbol == n.Symbol && m.Kind == lexicon.Word && m.Source != lexicon.Open
	}))
	e.bounded(n, &n.Bound)
}

// bounded notes a bound that lies outside the values of a node's attribute.
func (e *Extractor) bounded(n *chart.Node, b *lexicon.Bound) {
	x, sig, values := b.A.Number, n.Signature, e.c.Grammar.Profile.Of(n.Signature.Column)
	switch {
	case b.Average || b.Unit.Of != "":
	case sig.Result == schema.Date:
		const epoch, daysPerYear = 1970, 365.25
		e.flag(outOfRange, b.A.IsNumber() && (x+1 < epoch+values.Low/daysPerYear || x > epoch+values.High/daysPerYear))
	default:
		// A number that looks like a year is most likely one.
		e.flag(outOfRange, x < values.Low && b.B.Number < values.Low || x > values.High || b.A.Date != "" && !n.Symbol.Year && (n.Role == chart.Implied || b.Temporal))
	}
}

// root extracts the features of a node as the argument of answer.
func (e *Extractor) root(n *chart.Node) {
	// The word of answer is the question word, or else the first.
	opener := bits.TrailingZeros64(e.c.Find(text.Which|text.Who|text.How)) % lexicon.MaxWords
	e.distance(lexicon.Span{Start: opener, End: opener + 1}, n.Span, 0)
	e.focus(n)
	if n.Role == chart.Or && e.modified(n.End) != 0 && e.asked&e.nouns&(1<<n.Start-1) != 0 {
		e.add(focus, 1) // "engineers in Sales or analysts in Research"
	}
	e.flag(bareName, n.Role == chart.Name)
}

// focus notes a node that gives what is asked for, and if a question word says so.
func (e *Extractor) focus(n *chart.Node) {
	e.flag(focus, e.isAsked(n))
	e.flag(outright, e.isAsked(n) && e.askedOutright)
}

// isAsked reports whether a node gives what the question asks for.
func (e *Extractor) isAsked(n *chart.Node) bool {
	return n.Mask()&e.asked != 0 && n.Role != chart.Name && (n.Role != chart.Relation || n.Symbol.Forward) &&
		n.Role != chart.Select && n.Role != chart.Adjective
}

// isNominal reports whether a relation's word is used as a noun: "the most neighbours".
func (e *Extractor) isNominal(n *chart.Node) bool {
	if e.c.Had(n.Start) && !n.Symbol.Symmetric && n.Signature.Arg == n.Signature.Result {
		return !n.Symbol.Forward // those who have a manager are not the managers
	}
	return n.Symbol.Forward && !e.c.Words[n.End-1].Participle &&
		(e.c.Is(n.Start-1, text.Determiner) || e.modifiers<<1&n.Mask() != 0 || n.Mask()&e.asked != 0)
}
