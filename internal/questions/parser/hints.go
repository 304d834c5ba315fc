package parser

import (
	"math"
	"slices"

	"semparse/internal/questions/glossary"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/link"
)

// Hints says what the readings take each word for, and what they have with no word for it.
func (r *Result) Hints() (hints []glossary.Hint) {
	if r.Refusal != nil || len(r.Sentence.Unexplained()) == 0 {
		return nil
	}
	all := 0.0
	for _, reading := range r.Readings {
		all += math.Exp(reading.Total - r.Readings[0].Total)
	}
	for _, reading := range r.Readings {
		chance := math.Exp(reading.Total-r.Readings[0].Total) / all
		for _, h := range hintsOf(reading.Candidate) {
			i := slices.IndexFunc(hints, func(old glossary.Hint) bool {
				return old.Target == h.Target && old.Words == h.Words && old.How == h.How
			})
			if i < 0 {
				i, hints = len(hints), append(hints, h)
			}
			hints[i].Chance += chance
		}
	}
	return hints
}

func hintsOf(c *grammar.Candidate) (hints []glossary.Hint) {
	add := func(h glossary.Hint) {
		if !slices.Contains(hints, h) {
			hints = append(hints, h)
		}
	}
	for _, p := range c.Phrases {
		target := link.Target{Column: p.Column}
		if p.Column == nil {
			target.Type = p.Type
		}
		switch {
		case p.Type == nil || p.Role == grammar.Relate:
		case p.IsUnsaid() || p.Construction == grammar.BareValue:
			add(glossary.Hint{Target: target, How: p.Construction})
		default:
			add(glossary.Hint{Target: target, Words: p.Uses})
		}
	}
	for _, n := range c.Nodes {
		thing := link.Target{Type: n.Type}
		add(glossary.Hint{Target: thing, How: glossary.InQuery})
		if !n.HasNoun && n.HasPhrase {
			add(glossary.Hint{Target: thing, How: "for a column"})
		} else if !n.HasNoun {
			add(glossary.Hint{Target: thing, How: "on the way"})
		}
	}
	return hints
}
