package link

import (
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// A LearnedWord is a meaning that training found for a word or a short phrase.
// With no Target and no Operator, it says that the word is like no name, whatever WordNet suggests.
type LearnedWord struct {
	Word string
	Target
	Pole int8
	// Value, if set, is the value of the Column that the word stands for.
	Value string
	// Cut, if set, is the number past which the Column must lie, toward the Pole.
	Cut *float64
	// Before, if set, keeps the meaning to where the next word names the Column's type.
	Before   bool
	Operator text.Operator
	// Strength is the chance that the word has this meaning.
	Strength float64
}

// A Glossary is the learned words, by their stems.
type Glossary map[string][]LearnedWord

// NewGlossary indexes some learned words.
func NewGlossary(l *text.Language, words []LearnedWord) Glossary {
	g := Glossary{}
	for _, w := range words {
		var stems []string
		for _, token := range text.Tokens(w.Word) {
			stems = append(stems, l.Analyse(token.Word).Stem)
		}
		key := strings.Join(stems, " ")
		g[key] = append(g[key], w)
	}
	return g
}

// A Gloss is a learned word where a question has it.
type Gloss struct {
	Span
	*LearnedWord
}

// Condition is that of a word with a Cut.
func (g *Gloss) Condition() query.Condition {
	op := query.Greater
	if g.Pole < 0 {
		op = query.Less
	}
	return query.Compare{Left: query.Column{Column: g.Column}, Op: op, Right: query.Literal{Value: *g.Cut}}
}

// isLikely reports whether the word more likely has this meaning than not.
func (g *Gloss) isLikely() bool { return g.Strength >= 0.5 }

// Mention is the gloss as a name of its target. A likely one counts as a name that the domain lists.
func (g *Gloss) Mention() Mention {
	m := Mention{Span: g.Span, Target: g.Target, Pole: g.Pole, Match: Exact, Strength: 1, Coverage: Whole, Learned: g.Strength}
	if !g.isLikely() {
		m.Match, m.Strength = Surmised, g.Strength
	}
	return m
}

// Stems returns the stems of a span.
func (s *Sentence) Stems(span Span) string {
	stems := make([]string, span.Len())
	for i := range stems {
		stems[i] = s.Words[span.Start+i].Stem
	}
	return strings.Join(stems, " ")
}

// explained are the words that the domain or a literal accounts for in full.
func (s *Sentence) explained() WordSet {
	words := s.Quoted
	for i := range s.Mentions {
		if m := &s.Mentions[i]; m.IsName() {
			words |= m.Words()
		}
	}
	for i := range s.Values {
		if v := &s.Values[i]; !v.Partial && v.Words()&s.Content != 0 {
			words |= v.Words()
		}
	}
	for i := range s.Literals {
		if !s.Literals[i].Ordinal {
			words |= s.Literals[i].Words()
		}
	}
	return words
}

// IsName reports whether a mention has the whole of a name that the domain lists.
func (m *Mention) IsName() bool {
	return (m.Match == Exact || m.Match == Inflected) && m.Pole == 0 && (m.Coverage == Whole || m.Coverage == Scattered)
}

// longestUnexplained is the most words that are learned as one name.
const longestUnexplained = 3

// Unexplained lists the runs of words that may be a name which the domain lacks:
// "vocalists", "zip code", "first name".
func (s *Sentence) Unexplained() (runs []Span) {
	var cued WordSet
	for _, c := range s.Cues {
		cued |= c.Words()
	}
	for i := range s.Mentions {
		if m := &s.Mentions[i]; m.IsClose() && m.Pole != 0 {
			cued |= m.Words()
		}
	}
	for i := range s.Literals {
		cued |= s.Literals[i].Words()
	}
	// Some cues are also nouns, and some also begin or end a name.
	nouns := s.Cued(text.ByYear, text.ByMonth, text.ByDay, text.ByHour, text.Amount, text.Percentage, text.Share, text.Ratio, text.Starts, text.Ends) &^ s.Cued(text.Each)
	openers, closers := s.Cued(text.Late, text.Early), s.Cued(text.Name, text.ID, text.Count)
	for i := range openers.All() {
		// "FIRST name" is a name, and "NEWEST ship" is none.
		if !s.Words[i].Irregular {
			openers &^= 1 << i
		}
	}
	free := ^s.explained()
	inner := free & (s.Content&^cued | nouns&s.Content)
	for i := 0; i < len(s.Words); i++ {
		if !inner.Has(i) && !(free & openers).Has(i) {
			continue
		}
		run := Span{i, i + 1}
		for ; (inner | free&closers).Has(run.End) && s.runsOn(run.End-1) && !closers.Has(run.End-1); run.End++ {
		}
		i, run.Start = run.End-1, max(run.Start, run.End-longestUnexplained)
		isOpenerAlone := run.Len() == 1 && !inner.Has(run.Start)
		if !isOpenerAlone && !text.HasDigit(s.Text(run)) {
			runs = append(runs, run)
		}
	}
	return runs
}

// runsOn reports whether word i may be in one name with the next.
func (s *Sentence) runsOn(i int) bool { return s.Words[i].Typed.Pause == 0 && !s.Words[i].Plural }

// findLearned applies the glossary to the words that the domain leaves unexplained, the longest phrases first.
func (l *Linker) findLearned(s *Sentence) {
	if len(l.Glossary) == 0 {
		return
	}
	taken := s.explained()
	var spans []Span
	for length := longestUnexplained; length > 0; length-- {
		for start := 0; start+length <= len(s.Words); start++ {
			if span := (Span{start, start + length}); span.Words()&taken == 0 && l.Glossary[s.Stems(span)] != nil {
				spans, taken = append(spans, span), taken|span.Words()
			}
		}
	}
	// Types come first, since they decide among a word's columns.
	for _, span := range spans {
		l.addGlosses(s, span, func(w *LearnedWord) bool { return w.Column == nil })
	}
	inPlay := s.TypesInPlay(l.Schema)
	isInPlay := func(w LearnedWord) bool { return w.Column != nil && slices.Contains(inPlay, w.Column.Owner) }
	for _, span := range spans {
		anyInPlay := slices.ContainsFunc(l.Glossary[s.Stems(span)], isInPlay)
		l.addGlosses(s, span, func(w *LearnedWord) bool {
			namesOwner := func(m Mention) bool { return m.Start == span.End && m.Type == w.Column.Owner }
			return w.Column != nil && (!anyInPlay || isInPlay(*w)) && (!w.Before || slices.ContainsFunc(s.Mentions, namesOwner))
		})
	}
}

func (l *Linker) addGlosses(s *Sentence, span Span, wanted func(*LearnedWord) bool) {
	words := l.Glossary[s.Stems(span)]
	for i := range words {
		g := Gloss{span, &words[i]}
		switch {
		case !wanted(g.LearnedWord):
			continue
		case g.Operator != "":
			s.Cues = append(s.Cues, Cue{Span: span, Operator: g.Operator})
		case g.Target == Target{}:
			s.Mentions = slices.DeleteFunc(s.Mentions, func(m Mention) bool { return m.Span == span && !m.IsClose() })
			continue
		case g.Value != "":
			for _, v := range l.lookup(profile.Key(g.Value)) {
				if v.Alias = true; v.Column == g.Column && !v.Partial {
					s.Values = append(s.Values, Value{Span: span, Value: v})
				}
			}
		case g.Cut == nil:
			s.Mentions = slices.DeleteFunc(s.Mentions, func(m Mention) bool { return m.Span == span && m.Target == g.Target && m.Pole == g.Pole })
			if g.isLikely() {
				s.dropPiecesOf(span)
			}
			s.Mentions = append(s.Mentions, g.Mention())
		}
		s.Glosses = append(s.Glosses, g)
		for i := range span.Words().All() {
			s.Words[i].Learned = max(s.Words[i].Learned, g.Strength)
		}
		if g.isLikely() {
			s.Unknown &^= span.Words()
		}
	}
}

// dropPiecesOf drops the cues, ordinals and adjectives within a learned phrase: "first name" ranks nothing.
func (s *Sentence) dropPiecesOf(phrase Span) {
	isPiece := func(span Span) bool { return span.Len() < phrase.Len() && span.Words()&^phrase.Words() == 0 }
	s.Cues = slices.DeleteFunc(s.Cues, func(c Cue) bool { return isPiece(c.Span) })
	s.Literals = slices.DeleteFunc(s.Literals, func(l Literal) bool { return isPiece(l.Span) })
	s.Mentions = slices.DeleteFunc(s.Mentions, func(m Mention) bool { return isPiece(m.Span) && (m.Pole != 0 || m.Coverage == Whole) })
}
