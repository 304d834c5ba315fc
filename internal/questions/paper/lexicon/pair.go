package lexicon

import (
	"slices"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// matchPairs adds a match for each two neighbours that mean one thing together.
func (r *Reader) matchPairs() {
	matches := r.s.Matches
	for i := range matches {
		first := &matches[i]
		if first.Kind != Word {
			continue
		}
		r.matchRanking(i)
		for j := range matches {
			if next := &matches[j]; next.Kind == Word && (next.Start == first.End || r.asksHow(first, next) || restates(matches, first, next)) {
				if joined, ok := r.join(first, next); ok {
					joined.Start = first.Start
					r.add(joined)
				}
			}
		}
	}
}

// matchDatings joins a superlative of time to the verb beside it that says which
// date is meant: "most recently hired", "founded first".
func (r *Reader) matchDatings() {
	matches := r.s.Matches
	dated := func(m *Match, degree text.Degree) bool {
		return m.Kind == Word && m.Symbol != nil && m.Degree == degree && Temporal(m.Symbol) && (m.Pole == 0) == (degree == text.Plain)
	}
	for i := range matches {
		for j := 0; dated(&matches[i], text.Superlative) && j < len(matches); j++ {
			ranking, verb := &matches[i], matches[j]
			if dated(&verb, text.Plain) && (verb.Start == ranking.End || verb.End == ranking.Start) {
				verb.Span = Span{min(verb.Start, ranking.Start), max(verb.End, ranking.End)}
				verb.Pole, verb.Degree = ranking.Pole, text.Superlative
				verb.Source, verb.Strength = min(verb.Source, ranking.Source), (verb.Strength+ranking.Strength)/2
				r.add(verb)
			}
		}
	}
}

// chooseDatings takes "published" for a date in a question about one, unless it
// says by whom, and otherwise for the publisher.
func (r *Reader) chooseDatings() {
	s := r.s
	for i, w := range r.words {
		if !w.dates {
			continue
		}
		dated := !s.Is(i+1, text.Agent) && (s.Find(text.When) != 0 || slices.ContainsFunc(s.Matches, func(m Match) bool {
			return m.Start != i && (m.Bound.A.Date != "" || m.Source == Listed && m.Symbol != nil && Temporal(m.Symbol))
		}))
		s.Matches = slices.DeleteFunc(s.Matches, func(m Match) bool {
			return m.Span == Span{i, i + 1} && m.Symbol != nil && Temporal(m.Symbol) != dated
		})
	}
}

// matchPrice lets "how much is" ask for a cost, where no measure is named.
func (r *Reader) matchPrice() {
	matches := r.s.Matches
	at := slices.IndexFunc(matches, func(m Match) bool { return m.Op == text.Amount && r.s.Is(m.End, text.Copula) })
	if at < 0 || slices.ContainsFunc(matches, func(m Match) bool {
		return m.Symbol != nil && m.Symbol.Kind == schema.Attribute && m.Pole == 0 && m.Mask()&r.s.Named == 0
	}) {
		return
	}
	for _, s := range r.Lexicon.words[r.Language.Stem(r.Language.HowMuch)] {
		r.add(Match{Span: matches[at].Span, Meaning: s.Meaning, Strength: 1})
	}
}

func (r *Reader) join(first, next *Match) (Match, bool) {
	joined := *next
	grades := first.Symbol == nil && first.Pole != 0 && first.Degree != text.Plain
	switch {
	case next.Start != first.End: // "how large is the population", "cities or towns"
	case grades && first.Counts && next.Symbol != nil && next.Pole != 0 && next.Degree == text.Plain: // "least expensive"
		joined.Pole, joined.Degree = first.Pole*next.Pole, first.Degree
	case grades && first.Degree == text.Superlative && next.Op == text.Count: // "largest number"
		joined.Kind, joined.Meaning, joined.Degree = Most, Meaning{Pole: first.Pole, Counts: true}, first.Degree
	case grades && first.Degree == text.Superlative && next.Op == text.Often:
		joined.Kind, joined.Meaning, joined.Degree = Often, Meaning{Pole: first.Pole}, first.Degree
	case first.Symbol == nil || next.Symbol == nil || first.Degree != text.Plain || next.Degree != text.Plain:
		return joined, false
	case first.Symbol == next.Symbol && first.Symbol.Kind != schema.Noun && first.Pole == next.Pole: // "flows through"
		joined.Source, joined.Strength = min(first.Source, next.Source), (first.Strength+next.Strength)/2
	case first.Pole == 0 && next.Pole == 0 && next.Source <= Learned && !r.words[first.End-1].Plural && sameThings(first.Symbol, next.Symbol):
		// In "population density" the second word is the measure.
		joined.Strength = (first.Strength + next.Strength) / 2
	default:
		return joined, false
	}
	return joined, true
}

// asksHow reports whether an adjective after "how" only introduces a measure.
func (r *Reader) asksHow(adjective, measure *Match) bool {
	return adjective.Symbol == nil && adjective.Pole != 0 && r.s.Is(adjective.Start-1, text.How) &&
		measure.Start > adjective.End && r.s.Content&(Span{adjective.End, measure.Start}).Mask() == 0 &&
		measure.Symbol != nil && measure.Symbol.Kind == schema.Attribute && measure.Pole == 0
}

// restates reports whether "or" joins two words for one thing.
func restates(matches []Match, a, b *Match) bool {
	return b.Start == a.End+1 && a.Symbol != nil && a.Meaning == b.Meaning && a.Degree == b.Degree && opAt(matches, a.End, text.Or)
}

// sameThings reports whether a and b are attributes that one type has both of.
func sameThings(a, b *schema.Symbol) bool {
	return a.Kind == schema.Attribute && b.Kind == schema.Attribute && slices.ContainsFunc(a.Signatures, func(s schema.Signature) bool {
		return slices.ContainsFunc(b.Signatures, func(t schema.Signature) bool { return s.Arg == t.Arg })
	})
}

// matchRanking lets an attribute with a name like "highest bid" also rank by
// itself, and rank a noun that begins with the same word: "the highest bidder".
func (r *Reader) matchRanking(i int) {
	m := &r.s.Matches[i]
	g := r.words[m.Start].superlative()
	if m.Len() == 1 || m.Symbol == nil || m.Degree != text.Plain || g.Pole == 0 {
		return
	}
	if m.Symbol.Kind == schema.Attribute {
		ranking := *m
		ranking.Pole, ranking.Degree = g.Pole, text.Superlative
		r.add(ranking)
		return
	}
	for _, p := range r.phrases[r.words[m.Start].Stem] {
		if m.Symbol.Kind == schema.Noun && p.Symbol != nil && p.Symbol.Kind == schema.Attribute && !r.words[m.End-1].Plural {
			m.Rank, m.Pole = p.Symbol, g.Pole
		}
	}
}
