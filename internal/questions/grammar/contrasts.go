package grammar

import (
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// The constructions that set two figures against each other.

var combination = Construction{
	Name: "combine",
	Examples: []Example{
		{"difference between the highest and the lowest price", "SELECT max(price) - min(price) FROM products"},
		{"ratio of stock in drinks to pantry", "SELECT 137.0 / 85"},
		{"change in quantity from 2023 to 2024", "SELECT 21 - 7"},
		{"percentage growth in quantity from 2023 to 2024", "SELECT 100 * (21 - 7) / 7"},
	},
	propose: func(c *chart) {
		c.markers(Combine, func(p *Phrase, cue link.Cue) {
			p.Operation, p.Pole = query.Subtract, changes[cue.Operator]
			if cue.Operator == text.Ratio {
				p.Operation = query.Divide
			}
			p.Add("combine", string(cue.Operator), "numbers", small(len(c.Literals)))
		}, text.Difference, text.Growth, text.Decline, text.Ratio)
	},
}

// changes are the poles of the cues for a change over time.
var changes = map[text.Operator]int8{text.Growth: 1, text.Decline: -1}

var contrast = Construction{
	Name: "contrast",
	Examples: []Example{
		{"is Salmon more expensive than Pasta?", "SELECT 'yes'"},
		{"does Cy Park have more orders than Di Fox?", "SELECT 'no'"},
		{"are drinks more expensive than pantry on average?", "SELECT 'yes'"},
		{"how much cheaper is Pasta than Salmon", "SELECT 18 - 2"},
	},
	propose: func(c *chart) {
		asksForOneFigure := c.Is(0, text.Copula|text.Auxiliary) || c.Cued(text.Amount, text.Count, text.Percentage, text.Whether) != 0
		for _, k := range c.comparers() {
			isBeforeNumber := slices.ContainsFunc(c.Literals, func(l link.Literal) bool { return l.Start == last(k.uses)+1 && l.Date == "" })
			if !asksForOneFigure || k.grade == nil || !c.Is(last(k.uses), text.Than) || isBeforeNumber {
				continue
			}
			// "HOW MUCH more" asks for the difference.
			for cue := range c.CuesOf(text.Amount, text.Count) {
				if cue.End == first(k.uses) {
					k.uses |= cue.Words()
				}
			}
			set := func(p *Phrase) {
				p.Operation, p.Op, p.Shape = query.Subtract, k.opFor(&p.Term), "contrast"
				p.Add("contrast", k.name, "has its measure", yesNo(p.Type != nil))
				p.Add("contrast", "opens with", c.classes[0], c.classes[first(k.uses)])
				p.Add("contrast", "before", c.classAfter(last(k.uses)))
			}
			// Another phrase may show the measure.
			set(c.phrase(Combine, k.uses, k.grade.Start))
			for t := range c.comparedTerms(&k) {
				if !t.isOrdered() {
					continue
				}
				set(c.termPhrase(Combine, t, k.uses))
				// "Are villas dearer than flats ON AVERAGE"
				for cue := range c.CuesOf(text.Average, text.Sum) {
					if t.isMeasure() && cue.Start > last(k.uses) {
						summed := t.changed(cue.Words())
						summed.Term = t.with(functions[cue.Operator])
						set(c.termPhrase(Combine, &summed, k.uses))
					}
				}
			}
		}
	},
}
