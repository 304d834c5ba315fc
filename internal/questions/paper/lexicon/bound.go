package lexicon

import (
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/text"
)

// A Bound is a condition on a number or a date.
type Bound struct {
	// Op is FunQL's name for the comparison, or empty for equality.
	Op     string
	Values []text.Literal // two for a range
}

// matchLimits reads each number and date, with the words that compare to it.
func (r reader) matchLimits() {
	words := make([]*text.Word, len(r.Words))
	for i := range words {
		words[i] = &r.Words[i].Word
	}
	language := r.lexicon.Language
	for i := 0; i < len(words); i++ {
		if from, to, ok := language.Period(words[i].Text); ok { // "30-40", "1990s"
			r.addLimit(Span{i, i + 1}, funql.OpBetween, from, to)
			continue
		}
		value, n := language.Literal(words[i:])
		if n == 0 {
			continue
		}
		span := Span{i, i + n}
		if span.End < len(words) && slices.Contains(language.Currencies, words[span.End].Text) {
			r.Words[span.End].Class |= text.Stop
		}
		if whole, last, ok := r.rangeFrom(span, words); ok {
			span = whole
			r.addLimit(span, funql.OpBetween, value, last)
		} else {
			r.matchValue(span, value)
		}
		i = span.End - 1
	}
}

func (r reader) addLimit(span Span, op string, values ...text.Literal) {
	r.add(Match{Span: span, Kind: Limit, Sense: Sense{Strength: 1}, Bound: Bound{op, values}})
}

// rangeFrom reads "between A and B" or "from A to B" around the literal A.
func (r reader) rangeFrom(a Span, words []*text.Word) (whole Span, last text.Literal, ok bool) {
	between := r.operatorAt(a.Start-1, text.Between)
	if !r.Is(a.End, text.RangeEnd) || a.End+1 == len(words) || r.operatorAt(a.End, text.And) && !between {
		return whole, last, false
	}
	last, n := r.lexicon.Language.Literal(words[a.End+1:])
	whole = Span{a.Start, a.End + 1 + n}
	if between || r.Is(a.Start-1, text.RangeStart) {
		whole.Start--
	}
	return whole, last, n > 0
}

// matchValue reads a literal with the comparison around it or, if there is none, as that very value.
func (r reader) matchValue(span Span, value text.Literal) {
	matches := r.Matches
	for _, m := range matches {
		if whole, op := r.comparison(m, span); op != "" && m.Symbol == nil {
			r.addLimit(whole, op, value)
		}
	}
	switch {
	case len(r.Matches) > len(matches) || r.ContentWords(span) == 0:
	case strings.HasSuffix(r.Words[span.Start].Text, "+"):
		r.addLimit(span, funql.OpAtLeast, value)
	default:
		r.addLimit(span, "", value)
	}
}

// comparison reads a match as the one that compares with a value: "OVER 5", "no MORE than 5", "5 or MORE".
func (r reader) comparison(m Match, value Span) (whole Span, op string) {
	op, next := comparisons[m.Op], m.End
	if m.Degree == text.Comparative {
		op, next = ByPole(m.Pole, funql.OpGreater, funql.OpLess), m.End+1
	}
	precedes := next == value.Start && (m.Degree != text.Comparative || r.Is(m.End, text.Than))
	follows := m.Start == value.End+1 && r.operatorAt(value.End, text.Or) && !r.Is(m.End, text.Than)
	switch {
	case precedes && r.operatorAt(m.Start-1, text.Not):
		return Span{m.Start - 1, value.End}, opposites[op]
	case precedes:
		return Span{m.Start, value.End}, op
	case follows:
		return Span{value.Start, m.End}, inclusives[op]
	}
	return whole, ""
}

var (
	comparisons = map[text.Operator]string{
		text.Above: funql.OpGreater, text.After: funql.OpGreater, text.Below: funql.OpLess, text.Before: funql.OpLess,
		text.AtLeast: funql.OpAtLeast, text.Since: funql.OpAtLeast, text.AtMost: funql.OpAtMost, text.Until: funql.OpAtMost,
	}
	opposites = map[string]string{
		funql.OpGreater: funql.OpAtMost, funql.OpAtMost: funql.OpGreater, funql.OpLess: funql.OpAtLeast, funql.OpAtLeast: funql.OpLess,
	}
	inclusives = map[string]string{funql.OpGreater: funql.OpAtLeast, funql.OpLess: funql.OpAtMost}
)
