package lexicon

import (
	"slices"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/text"
)

// A Bound is a condition on a number or a date.
type Bound struct {
	// Op is FunQL's name for the comparison, or empty for equality.
	Op   string
	A, B text.Literal // B only for a range
	// Average replaces A by the mean of the measure: "above average".
	Average bool
	// Temporal is set by words such as "before", which fit only years and dates.
	Temporal bool
	// Unit is set if the match takes in a unit, and then fits only measures of that kind.
	Unit text.Unit
}

// matchLiterals reads each number and date, with the words that compare to it.
func (r *Reader) matchLiterals() {
	s := r.s
	words := slices.Clone(s.Matches)
	for i := 0; i < len(s.Words); i++ {
		w := s.Words[i]
		if first, last, ok := r.Language.Period(w.Text); ok {
			r.limit(Span{i, i + 1}, Meaning{}, Bound{Op: funql.OpBetween, A: first, B: last, Temporal: true})
		} else if place := r.Language.Ordinals[w.Text]; place > 0 {
			r.add(Match{Span: Span{i, i + 1}, Kind: Ordinal, Bound: Bound{A: text.Literal{Number: float64(place)}}, Strength: 1})
		}
		if opAt(words, i, text.Average) {
			start := i
			if s.Is(i-1, text.Determiner) {
				start--
			}
			r.compared(words, Span{start, i + 1}, Bound{Average: true})
		}
		lit, n := r.Language.Literal(s.Words[i:])
		if n == 0 {
			continue
		}
		span, first := Span{i, i + n}, len(s.Matches)
		if span.End < len(s.Words) && slices.Contains(r.Language.Currencies, s.Words[span.End].Text) {
			s.Content &^= 1 << span.End
		}
		if whole, ok := r.ranged(words, span, lit); ok {
			span = whole
		} else if !r.compared(words, span, Bound{A: lit}) && span.Mask()&s.Content != 0 {
			r.limit(span, Meaning{}, Bound{A: lit})
			if lit.IsCount() && lit.Date == "" {
				r.quantity(words, span, lit)
			}
		}
		r.withUnit(first, span.End)
		i = span.End - 1
	}
}

// withUnit repeats the limits from the given match on with the unit at word i, if it is one.
func (r *Reader) withUnit(first, i int) {
	if i == len(r.words) {
		return
	}
	unit := r.Language.Unit(r.words[i].Text)
	for j, m := range r.s.Matches[first:] {
		switch {
		case unit.Of == "" || m.Kind != Limit:
		case m.End <= i:
			m.End, m.Bound.Unit = i+1, unit
			r.add(m)
		case m.Symbol == nil: // "90 minutes or less" has taken it in already
			r.s.Matches[first+j].Bound.Unit = unit
		}
	}
}

func (r *Reader) limit(span Span, measure Meaning, b Bound) {
	r.add(Match{Span: span, Kind: Limit, Meaning: measure, Bound: b, Strength: 1})
}

// quantity reads a number as how many things are wanted. In "the top 3 cheapest"
// the word "top" goes with it, since the ranking is named by another.
func (r *Reader) quantity(words []Match, span Span, n text.Literal) {
	r.add(Match{Span: span, Kind: Quantity, Bound: Bound{A: n}, Strength: 1})
	ranked := slices.ContainsFunc(words, func(m Match) bool { return m.Degree == text.Superlative && m.Start >= span.End })
	if ranked && opAt(words, span.Start-1, text.Top) {
		r.add(Match{Span: Span{span.Start - 1, span.End}, Kind: Quantity, Bound: Bound{A: n}, Strength: 1})
	}
}

func opAt(words []Match, i int, op text.Operator) bool {
	return slices.ContainsFunc(words, func(m Match) bool { return m.Start == i && m.Op == op })
}

// ranged reads "between A and B" or "from A to B" around the literal A.
func (r *Reader) ranged(words []Match, a Span, first text.Literal) (Span, bool) {
	s := r.s
	next := a.End
	if next < len(s.Words) && slices.Contains(r.Language.Currencies, s.Words[next].Text) {
		next++
	}
	opened := a.Start > 0 && (opAt(words, a.Start-1, text.Between) || s.Is(a.Start-1, text.RangeStart))
	if !s.Is(next, text.RangeEnd) || next+1 == len(s.Words) || opAt(words, next, text.And) && !opAt(words, a.Start-1, text.Between) {
		return a, false
	}
	last, n := r.Language.Literal(s.Words[next+1:])
	if n == 0 {
		return a, false
	}
	if first.IsNumber() && last.IsNumber() && a.Len() == 1 && n > 1 { // "between 2 and 5 million"
		if scaled := first.Number * r.Language.Scales[s.Words[next+n].Text]; scaled > 0 && scaled < last.Number {
			first.Number = scaled
		}
	}
	whole := Span{a.Start, next + 1 + n}
	if opened {
		whole.Start--
	}
	r.limit(whole, Meaning{}, Bound{Op: funql.OpBetween, A: first, B: last})
	return whole, true
}

// compared reads the words on either side that compare with a value: "over 5",
// "longer than 5", "5 or more". It reports whether there are any.
func (r *Reader) compared(words []Match, value Span, b Bound) (found bool) {
	s := r.s
	for _, m := range words {
		span, op := Span{m.Start, value.End}, ""
		comparative := m.Degree == text.Comparative
		switch {
		case m.End == value.Start:
			op = Compares(m.Op)
		case comparative && m.End == value.Start-1 && s.Is(m.End, text.Than):
			op = Comparison(m.Pole)
		case comparative && (m.Start == value.End+1 || m.Start == value.End+2) && opAt(words, m.Start-1, text.Or) && !s.Is(m.End, text.Than):
			span, op = Span{value.Start, m.End}, opposite(Comparison(-m.Pole))
			// "5 seats or more" names its measure on the way.
			if i := slices.IndexFunc(words, func(w Match) bool { return w.Span == Span{value.End, m.Start - 1} && w.Symbol != nil }); i >= 0 {
				if m.Symbol = words[i].Symbol; m.Symbol.Kind != domain.Attribute {
					span.End, m.Symbol = value.End, nil // "5 products or more"
					r.settled |= Span{m.Start - 1, m.End}.Mask()
				}
			}
		}
		if op == "" {
			continue
		}
		if span.Start == m.Start && opAt(words, m.Start-1, text.Not) { // "no more than"
			span.Start, op = m.Start-1, opposite(op)
		}
		b.Op, b.Temporal = op, m.Op.Temporal()
		measure := Meaning{}
		if m.Symbol != nil {
			measure = m.Meaning
		}
		r.limit(span, measure, b)
		found = true
	}
	return found
}

// opposite names the comparison that holds just where another fails.
func opposite(op string) string {
	return map[string]string{
		funql.OpGreater: funql.OpAtMost, funql.OpAtMost: funql.OpGreater, funql.OpLess: funql.OpAtLeast, funql.OpAtLeast: funql.OpLess,
	}[op]
}

// Comparison names the comparison that a comparative adjective makes.
func Comparison(pole int8) string {
	if pole < 0 {
		return funql.OpLess
	}
	return funql.OpGreater
}

// Compares names the comparison that an operator makes, if it makes one.
func Compares(op text.Operator) string {
	switch op {
	case text.Above, text.After:
		return funql.OpGreater
	case text.Below, text.Before:
		return funql.OpLess
	case text.AtLeast, text.Since:
		return funql.OpAtLeast
	case text.AtMost:
		return funql.OpAtMost
	default:
		return ""
	}
}
