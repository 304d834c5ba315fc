package lexicon

import (
	"slices"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// matchPairs adds a match for each two constituents that mean one thing together.
func (r reader) matchPairs() {
	singles := r.Matches
	for _, first := range singles {
		for _, next := range singles {
			if first.Kind != Function || next.Kind != Function {
				continue
			}
			if joined, ok := r.join(first, next); ok {
				joined.Start = first.Start
				r.add(joined)
			}
		}
	}
}

func (r reader) join(first, next Match) (Match, bool) {
	joined := next
	if next.Start != first.End {
		return joined, r.asksHow(first, next) || r.restates(first, next)
	}
	grades := first.GradesAnyMeasure() && first.Degree != text.Plain
	isPlainAdjective := next.Symbol != nil && next.Pole != 0 && next.Degree == text.Plain
	switch {
	case grades && first.Counts() && isPlainAdjective: // "least expensive"
		joined.Pole, joined.Degree = first.Pole*next.Pole, first.Degree
	case grades && first.Degree == text.Superlative && next.Op == text.Count: // "largest number"
		joined.Kind, joined.Meaning, joined.Degree = Most, Meaning{Pole: first.Pole}, first.Degree
	case first.Symbol == nil || next.Symbol == nil || first.Degree != text.Plain || next.Degree != text.Plain:
		return joined, false
	case first.Meaning == next.Meaning && !first.Is(schema.Noun): // "flows through"
		joined.Source, joined.Strength = min(first.Source, next.Source), (first.Strength+next.Strength)/2
	case r.isCompoundMeasure(first, next):
		joined.Strength = (first.Strength + next.Strength) / 2
	default:
		return joined, false
	}
	return joined, true
}

// asksHow reports whether an adjective only introduces a measure: "how LARGE is the POPULATION".
func (r reader) asksHow(adjective, measure Match) bool {
	followsHow := adjective.GradesAnyMeasure() && r.Is(adjective.Start-1, text.How)
	isNextContent := measure.Start > adjective.End && r.ContentWords(Span{adjective.End, measure.Start}) == 0
	return followsHow && isMeasureNoun(measure) && isNextContent
}

// isMeasureNoun reports whether a match names a measure, as "length" does and "long" does not.
func isMeasureNoun(m Match) bool {
	return m.Is(schema.Attribute) && m.Pole == 0
}

// restates reports whether "or" joins two words for one thing: "cities or towns".
func (r reader) restates(a, b Match) bool {
	meansTheSame := a.Symbol != nil && a.Meaning == b.Meaning && a.Degree == b.Degree
	return meansTheSame && b.Start == a.End+1 && r.operatorAt(a.End, text.Or)
}

// isCompoundMeasure reports whether two measures of one type make a compound, which means the second: "population density".
func (r reader) isCompoundMeasure(a, b Match) bool {
	if !isMeasureNoun(a) || !isMeasureNoun(b) || b.Source != Listed || r.Words[a.End-1].Plural {
		return false
	}
	return slices.ContainsFunc(a.Symbol.Signatures, func(s schema.Signature) bool {
		return slices.ContainsFunc(b.Symbol.Signatures, func(t schema.Signature) bool { return s.Arg == t.Arg })
	})
}

func (r reader) operatorAt(i int, op text.Operator) bool {
	return slices.ContainsFunc(r.Matches, func(m Match) bool { return m.Start == i && m.Op == op })
}
