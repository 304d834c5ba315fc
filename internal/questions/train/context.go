package train

import (
	"math"

	"semparse/internal/questions/lexicon"
	"semparse/internal/questions/parser"
)

// contexts counts the words on either side of each symbol, in the parses that
// the model trusts. A new word for a symbol tends to stand where its old ones do.
type contexts struct {
	beside  map[neighbour]float64
	symbols map[string]float64
	total   float64
}

// A neighbour is a word on one side of a symbol; of any symbol, if that is empty.
type neighbour struct {
	symbol, word string
	after        bool
}

func countContexts(results []*parser.Result) *contexts {
	c := &contexts{beside: map[neighbour]float64{}, symbols: map[string]float64{}}
	for _, r := range results {
		for _, d := range r.Decisions {
			if d.Predicate == nil {
				continue
			}
			symbol := d.Predicate.Label
			for _, n := range neighbours(r.Sentence, d.Span) {
				c.beside[n] += r.Confidence
				n.symbol = symbol
				c.beside[n] += r.Confidence
			}
			c.symbols[symbol] += r.Confidence
			c.total += r.Confidence
		}
	}
	return c
}

func neighbours(s *lexicon.Sentence, span lexicon.Span) [2]neighbour {
	return [2]neighbour{{word: s.Token(span.Start - 1)}, {word: s.Token(span.End), after: true}}
}

// fit is the log of how much likelier a word's neighbours are beside a symbol
// than beside any. A symbol that is seldom seen stays near zero.
func (c *contexts) fit(s *lexicon.Sentence, word int, symbol string) (fit float64) {
	const smoothing, limit = 5, 1.5
	for _, n := range neighbours(s, lexicon.Span{Start: word, End: word + 1}) {
		usual := (c.beside[n] + 1) / (c.total + smoothing)
		n.symbol = symbol
		here := (c.beside[n] + smoothing*usual) / (c.symbols[symbol] + smoothing)
		fit += min(max(math.Log(here/usual), -limit), limit)
	}
	return fit
}

// prior is the log of how much more often than the average one a symbol is asked about.
func (c *contexts) prior(symbol string) float64 {
	return math.Log((c.symbols[symbol] + 1) / (c.total/float64(len(c.symbols)+1) + 1))
}
