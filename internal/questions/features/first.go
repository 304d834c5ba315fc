package features

import (
	"math"
	"math/bits"
	"slices"

	"semparse/internal/questions/chart"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/lexicon"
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
		return // a name says nothing about the next one
	case chart.Relation:
		e.add(noArgument, 1) // an argument's arc takes it back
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
	x, sig := n.Bound.A.Number, n.Signature
	switch {
	case n.Bound.Average:
	case sig.Result == domain.Date:
		const epoch, daysPerYear = 1970, 365.25
		e.flag(outOfRange, n.Bound.A.IsNumber() && (x+1 < epoch+sig.Low/daysPerYear || x > epoch+sig.High/daysPerYear))
	default:
		// A number that looks like a year is most likely one.
		e.flag(outOfRange, x < sig.Low && n.Bound.B.Number < sig.Low || x > sig.High || n.Bound.A.Date != "" && !n.Symbol.Year)
	}
}

// root extracts the features of a node as the argument of answer.
func (e *Extractor) root(n *chart.Node) {
	e.flag(focus, n.Mask()&e.asked != 0)
	e.flag(bareName, n.Role == chart.Name)
}
