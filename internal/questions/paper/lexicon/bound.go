package lexicon

import (
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Bound is a condition on a number or a date.
type Bound struct {
	// Op is FunQL's name for the comparison, or empty for equality.
	Op   string
	A, B text.Literal // B only for a range
	// Average replaces A by the mean of the measure: "above average".
	Average bool
	// Outside turns a value or a range into all the rest: "not between 5 and 10".
	Outside bool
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
		w, first := s.Words[i], len(s.Matches)
		if place := r.Language.Ordinals[w.Text]; place > 0 {
			r.add(Match{Span: Span{i, i + 1}, Kind: Ordinal, Bound: Bound{A: text.Literal{Number: float64(place)}}, Strength: 1})
		}
		if opAt(words, i, text.Average) {
			r.average(words, i)
		}
		lit, n := r.Language.Literal(s.Words[i:])
		span := Span{i, i + max(n, 1)}
		if from, to, ok := r.Language.Period(w.Text); ok {
			r.within(words, span, Bound{Op: funql.OpBetween, A: from, B: to, Temporal: from.Date != ""})
		} else if n > 0 {
			span = r.value(words, span, lit)
		} else {
			continue
		}
		r.withUnit(first, span.End)
		i = span.End - 1
	}
}

// average reads "above average" as a bound. If more is said ("the average
// engineer"), it is the average of other things than those compared.
func (r *Reader) average(words []Match, i int) {
	rest := r.s.Content &^ (1<<(i+1) - 1)
	for _, m := range words {
		if m.Start == i+1 && m.Symbol != nil && m.Symbol.Kind == schema.Attribute {
			rest &^= m.Mask()
		}
	}
	value := Span{i, i + 1}
	if r.s.Is(i-1, text.Determiner) {
		value.Start--
	}
	if rest == 0 || value.Start == i || opAt(words, i+1, text.And) {
		r.compared(words, value, Bound{Average: true})
	}
}

// value adds what a literal may be, and returns the words that it takes.
func (r *Reader) value(words []Match, span Span, lit text.Literal) Span {
	s := r.s
	if span.End < len(s.Words) && slices.Contains(r.Language.Currencies, s.Words[span.End].Text) {
		s.Content &^= 1 << span.End
	}
	if whole, ok := r.ranged(words, span, lit); ok {
		return whole
	}
	switch {
	case r.compared(words, span, Bound{A: lit}), span.Mask()&s.Content == 0:
	case strings.HasSuffix(s.Words[span.Start].Text, "+"):
		r.limit(span, Meaning{}, Bound{Op: funql.OpAtLeast, A: lit})
	case s.Is(span.Start-1, text.Roughly), lit.Date != "" && (s.Is(span.Start-1, text.RangeEnd) && !s.Is(span.Start-2, text.Equal) || partOfPeriod(words, span)):
		// "About 50", "through 2018" and "early 2020" are not that very value.
		// With no match they are refused.
	default:
		r.within(words, span, Bound{A: lit})
		if lit.IsCount() && lit.Date == "" && !s.Is(span.End, text.Percent) {
			r.quantity(words, span, lit)
		}
	}
	return span
}

func partOfPeriod(words []Match, date Span) bool {
	return slices.ContainsFunc(words, func(m Match) bool {
		return m.End == date.Start && m.Pole != 0 && m.Degree == text.Plain && m.Symbol != nil && Temporal(m.Symbol)
	})
}

// within adds a value or a range, and its opposite if a negation stands just before it.
func (r *Reader) within(words []Match, span Span, b Bound) {
	r.limit(span, Meaning{}, b)
	if b.Outside = opAt(words, span.Start-1, text.Not); b.Outside {
		r.limit(Span{span.Start - 1, span.End}, Meaning{}, b)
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
	r.within(words, whole, Bound{Op: funql.OpBetween, A: first, B: last})
	return whole, true
}

// compared reads the words on either side that compare with a value: "over 5",
// "longer than 5", "5 or more". It reports whether there are any.
func (r *Reader) compared(words []Match, value Span, b Bound) (found bool) {
	for _, m := range words {
		span, op := r.comparedBefore(words, &m, value)
		if op == "" {
			span, op = r.comparedAfter(words, &m, value)
		}
		if op == "" || m.Op == text.Until && b.A.Date == "" {
			continue
		}
		if span.Start < value.Start && opAt(words, span.Start-1, text.Not) { // "no more than"
			span.Start, op = span.Start-1, opposite(op)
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

// direction is the comparison that a comparative or a word like "over" makes.
func direction(m *Match) string {
	if m.Degree == text.Comparative {
		return Comparison(m.Pole)
	}
	return Compares(m.Op)
}

// inclusive widens a comparison to take in its bound.
func inclusive(op string) string {
	return map[string]string{funql.OpGreater: funql.OpAtLeast, funql.OpLess: funql.OpAtMost}[op]
}

// comparedBefore reads m as the start of a comparison that ends with the value.
// It sets m's symbol if the words between name the measure.
func (r *Reader) comparedBefore(words []Match, m *Match, value Span) (Span, string) {
	s, span, next := r.s, Span{m.Start, value.End}, m.End
	if (m.Op == text.Top || m.Op == text.Bottom) && s.Is(value.Start-1, text.Genitive) { // "a minimum age of 30"
		if m.Symbol = attributeAt(words, Span{m.End, value.Start - 1}); m.Symbol != nil || m.End == value.Start-1 {
			return span, opposite(Comparison(m.Pole))
		}
		return span, ""
	}
	if m.Degree == text.Comparative {
		if next++; !s.Is(m.End, text.Than) {
			return span, ""
		}
	}
	switch op := direction(m); {
	case next == value.Start && opAt(words, m.Start-1, text.Or) && s.Is(m.Start-2, text.Preposition): // "on or after"
		return Span{m.Start - 2, value.End}, inclusive(op)
	case next == value.Start:
		return span, op
	case next == value.Start-3 && opAt(words, next, text.Or) && s.Is(next+1, text.Equal): // "or equal to"
		return span, inclusive(op)
	}
	return span, ""
}

// comparedAfter reads m as the end of "5 or more", "30 and under" or "5 seats or more".
func (r *Reader) comparedAfter(words []Match, m *Match, value Span) (Span, string) {
	s, span, joint := r.s, Span{value.Start, m.End}, m.Start-1
	if joint < value.End || joint > value.End+1 || !opAt(words, joint, text.Or) && !opAt(words, joint, text.And) || s.Is(m.End, text.Than) {
		return span, ""
	}
	if m.End < len(s.Words) {
		if _, n := r.Language.Literal(s.Words[m.End:]); n > 0 { // "over 5 and under 10"
			return span, ""
		}
	}
	op, inside := inclusive(direction(m)), Span{value.End, joint}
	if measure := attributeAt(words, inside); measure != nil {
		m.Symbol = measure
	} else if op != "" && slices.ContainsFunc(words, func(w Match) bool { return w.Span == inside && w.Symbol != nil }) {
		span.End = value.End // "5 products or more": the noun needs a node of its own
		r.settled |= Span{joint, m.End}.Mask()
	}
	return span, op
}

func attributeAt(words []Match, span Span) *schema.Symbol {
	for _, w := range words {
		if w.Span == span && w.Symbol != nil && w.Symbol.Kind == schema.Attribute {
			return w.Symbol
		}
	}
	return nil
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
	case text.AtMost, text.Until:
		return funql.OpAtMost
	default:
		return ""
	}
}
