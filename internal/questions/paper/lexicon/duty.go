package lexicon

import (
	"slices"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// refusal is a phrase for something that the query language lacks, filed under
// its first word.
type refusal struct {
	rest []string
	what string
}

// findDuties marks the words that change an answer too much to be passed over.
func (r *Reader) findDuties() {
	s := r.s
	duty := func(span Span, what string, unsupported bool) {
		if span.Mask()&^s.Bound&^r.settled != 0 || unsupported {
			s.Duties = append(s.Duties, Duty{span, what, unsupported})
			s.Bound |= span.Mask()
		}
	}
	ranks := slices.ContainsFunc(s.Matches, func(m Match) bool { return m.Degree == text.Superlative })
	var described uint64
	for _, m := range s.Matches {
		// In "all 50 states" the number only describes.
		if m.Kind == Quantity && !ranks && s.Is(m.Start-1, text.Determiner) && r.thingsAt(m.End) {
			described |= m.Mask()
		}
	}
	s.Matches = slices.DeleteFunc(s.Matches, func(m Match) bool { return m.Kind != Name && m.Mask()&described != 0 })
	s.Content &^= described
	for _, m := range s.Matches {
		if m.Kind == Limit && m.Bound.Op != "" {
			duty(m.Span, "a comparison", false)
		}
	}
	for _, m := range s.Matches {
		if what := dutyOf(&m); what != "" {
			duty(m.Span, what, false)
		}
	}
	r.findWholeDuties(ranks, duty)
	than := s.Find(text.Than)
	for i, w := range s.Words {
		if r.ignored[w.Stem] {
			continue
		}
		span := Span{i, i + 1}
		for _, p := range r.unsupported[w.Text] {
			after := s.Words[i+1:]
			opens := len(p.rest) == 0 && w.Is(text.Determiner) && s.Content&(1<<i-1) == 0 // "list every product"
			if !opens && len(after) >= len(p.rest) && slices.EqualFunc(p.rest, after[:len(p.rest)], func(t string, w *text.Word) bool { return t == w.Text }) {
				duty(Span{i, i + 1 + len(p.rest)}, p.what, true)
			}
		}
		switch {
		case text.HasDigit(w.Text) && described>>i&1 == 0:
			duty(span, "a number or date", false)
		case w.Degree == text.Comparative && than>>i != 0 && (than>>i&2 != 0 || r.Language.Irregular(w.Text)):
			duty(span, "a comparison", false)
		case w.Degree == text.Superlative && s.Strange>>i&1 == 1 && s.Is(i-1, text.Determiner) && (i+1 == len(s.Words) || s.Known>>(i+1)&1 == 1):
			duty(span, "a superlative", false)
		case slices.Contains(r.Language.Months, w.Text) && s.Is(i-1, text.Preposition):
			duty(span, "a month without its year", true)
		}
	}
}

// findWholeDuties looks for kinds of question whose answer is no list and no number.
func (r *Reader) findWholeDuties(ranks bool, duty func(Span, string, bool)) {
	s := r.s
	var measures, nouns uint64
	var totals, limits bool
	for i := range s.Matches {
		m := &s.Matches[i]
		totals, limits = totals || m.Op == text.Count || m.Op == text.Sum || m.Op == text.Average, limits || m.Kind == Limit
		switch {
		case m.Symbol == nil || m.Source > Learned || m.Pole != 0:
		case m.Symbol.Kind == schema.Attribute:
			measures |= m.Mask()
		case m.Symbol.Kind == schema.Noun && m.End == len(s.Words):
			nouns |= m.Mask()
		}
	}
	if s.Is(0, text.Copula|text.Auxiliary) && !s.Is(0, text.Which) && s.Find(text.Existential|text.Which|text.Who|text.How) == 0 {
		duty(Span{0, 1}, "a yes or a no", true)
	}
	for i := range Each(s.Find(text.Grouping) & (nouns >> 1)) {
		if totals && !ranks {
			duty(Span{i, len(s.Words)}, "grouping", true)
		}
	}
	columns := measures | s.Find(text.Label)
	for i := range s.Matches {
		m := &s.Matches[i]
		after := m.End
		if s.Is(after, text.Determiner) {
			after++
		}
		if m.Op == text.And && m.Start > 0 && !limits && columns>>(m.Start-1)&1 == 1 && columns>>after&1 == 1 {
			duty(Span{m.Start - 1, after + 1}, "two answers at once", true)
		}
	}
}

// thingsAt reports whether the word at i names things, and not a measure.
func (r *Reader) thingsAt(i int) bool {
	return slices.ContainsFunc(r.s.Matches, func(m Match) bool {
		return m.Start == i && m.Symbol != nil && m.Symbol.Kind != schema.Attribute
	})
}

func dutyOf(m *Match) string {
	switch {
	case m.Kind == Limit:
		return "a number or date"
	case m.Kind == Ordinal:
		return "a place in a ranking"
	case m.Degree == text.Superlative && m.Kind == Word && m.Len() == 1:
		return "a superlative"
	}
	switch m.Op {
	case text.Not:
		return "a negation"
	case text.Or:
		return "an alternative"
	case text.Average:
		return "an average"
	case text.Amount:
		return "an amount"
	case text.Before, text.After, text.Since, text.AtLeast, text.AtMost, text.Between:
		return "a comparison"
	default:
		return ""
	}
}
