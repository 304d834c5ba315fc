package link

import (
	"slices"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// findMentions adds the spans that may name a type, a column or a link.
func (l *Linker) findMentions(s *Sentence) {
	for start := range s.Words {
		first := len(s.Mentions)
		for _, like := range l.likenessesAt(s, start) {
			for _, n := range like.names {
				if n.pole == 0 || len(n.words) > 1 {
					l.extend(s, n, start, first)
					// The superlative of a word that is made from a measure: "bevölkerungsreichste".
					isMeasure := n.Column != nil && n.Column.Kind == schema.NumberColumn && len(n.words) == 1
					isMadeFromIt := like.match != Exact && like.match != Inflected && !like.match.isByMeaning()
					if isMeasure && isMadeFromIt && s.Words[start].Degree == text.Superlative {
						m := adjective(n, start, like)
						m.Pole = 1
						s.addMention(first, m)
					}
				} else if like.match != Shortened && like.match != Clipped && like.match != Joined {
					s.addMention(first, adjective(n, start, like))
				}
			}
		}
		for _, like := range l.words[start].asAdjective {
			for _, n := range like.names {
				if n.pole != 0 {
					s.addMention(first, adjective(n, start, like))
				}
			}
		}
	}
}

func adjective(n *name, i int, like likeness) Mention {
	return Mention{Span: Span{i, i + 1}, Target: n.Target, Pole: n.pole, Match: like.match, Strength: like.strength, Coverage: Whole}
}

// likenessesAt are those of word i, and that of words i and i+1 written as one.
func (l *Linker) likenessesAt(s *Sentence, i int) []likeness {
	if joined := l.words[i].withNext; joined != nil {
		return append(slices.Clip(l.words[i].likenesses), likeness{joined, Joined, 1})
	}
	return l.words[i].likenesses
}

// longestGap is the most stop words between two words of a name: "date OF THE birth".
const longestGap = 2

// extend adds a mention of a name for each span from start whose words are all
// in that name, in any order, but for stop words.
func (l *Linker) extend(s *Sentence, n *name, start, first int) {
	m := Mention{Target: n.Target, Match: Exact, Synonym: n.synonym, Pole: n.pole}
	var said uint64 // a bit for each word of the name
	total, matched, gap := 0.0, 0.0, 0
	for i := start; i < len(s.Words) && gap <= longestGap; i++ {
		like, position, length := l.matchAt(s, n, i, said)
		if length == 0 {
			// "Products whose price" is a noun and then a column, and not the name "product price".
			endsNoun := matched == 1 && l.isOwnersNoun(n, s.Words[start].Stem) && s.Is(m.End, text.Preposition|text.Relative)
			if i == start || !s.isFiller(i) || endsNoun {
				return
			}
			gap++
			continue
		}
		m.Reordered = m.Reordered || said>>position != 0
		said, i, gap = said|1<<position, i+length-1, 0
		total, matched = total+like.strength, matched+1
		m.Span, m.Strength, m.Match = Span{start, i + 1}, total/matched, looser(m.Match, like.match)
		l.setCoverage(&m, s, n, said)
		if m.Coverage == Whole || !like.stop {
			s.addMention(first, m)
		}
		if s.Words[i].Typed.Pause != 0 {
			return
		}
	}
}

// isFiller reports whether word i may stand between two words of a name.
func (s *Sentence) isFiller(i int) bool {
	return s.Is(i, text.Genitive|text.Determiner|text.Preposition|text.Copula|text.Relative) && s.Words[i].Typed.Pause == 0
}

// isOwnersNoun reports whether a name is a column's, and a stem is of a word for that column's type.
func (l *Linker) isOwnersNoun(n *name, stem string) bool {
	return n.Column != nil && slices.Contains(l.nouns[n.Column.Owner.ID], stem)
}

// goesWithoutSaying reports whether a name is whole without its word p: a stop word in a long name, the unit in "max temperature F", or the sum in "TOTAL arrivals".
func (l *Linker) goesWithoutSaying(n *name, p int) bool {
	e := n.words[p]
	isOfNumber := n.Column != nil && n.Column.Kind == schema.NumberColumn && len(n.words) > 1
	isSum := slices.Contains(l.Language.Operators[text.Sum], e.text)
	isUnit := len(e.text) == 1 && !text.HasDigit(e.text) || l.Language.Unit(e.text).Of != ""
	return e.stop && len(n.words) > 2 || isOfNumber && (isSum || isUnit && p == len(n.words)-1)
}

// matchAt finds the word of a name, not yet said, that word i is most like. The
// match takes one word of the question, two if they are joined, or none.
func (l *Linker) matchAt(s *Sentence, n *name, i int, said uint64) (best likeness, position, length int) {
	for p, e := range n.words {
		if said>>p&1 == 1 {
			continue
		}
		if e == l.words[i].withNext {
			return likeness{e, Joined, 1}, p, 2
		}
		for _, like := range l.words[i].likenesses {
			if like.entry == e && like.strength > best.strength {
				best, position, length = like, p, 1
			}
		}
	}
	return best, position, length
}

var closeness = []Match{Exact, Inflected, Joined, Derived, Clipped, Shortened, Misspelt, Label, Measured, Related, Similar, Surmised, Guessed}

func looser(a, b Match) Match {
	return closeness[max(slices.Index(closeness, a), slices.Index(closeness, b))]
}

// IsClose reports whether the words of a mention are, but for their endings, those of the name.
func (m *Mention) IsClose() bool { return m.Match == Exact || m.Match == Inflected }

// setCoverage says how much of a name a mention has, given the words that it says.
func (l *Linker) setCoverage(m *Mention, s *Sentence, n *name, said uint64) {
	m.Coverage, m.Elsewhere, m.Unsaid = Whole, 0, 0
	for p, e := range n.words {
		if isSaid := said>>p&1 == 1; isSaid || l.goesWithoutSaying(n, p) {
			continue
		}
		m.Coverage = Scattered
		if at := s.find(e.stem); at >= 0 {
			m.Elsewhere |= 1 << at
		} else if !l.isOwnersNoun(n, e.stem) {
			m.Unsaid++
		}
	}
	if m.Unsaid == 0 {
		return
	}
	m.Coverage, m.Elsewhere = Modifier, 0
	if saysLastWord := said>>(len(n.words)-1) == 1; saysLastWord {
		m.Coverage = Head
	}
}

// find returns the place of the first word with a stem, or -1.
func (s *Sentence) find(stem string) int {
	for i := range s.Words {
		if s.Words[i].Stem == stem {
			return i
		}
	}
	return -1
}

var fullness = []Coverage{Modifier, Head, Scattered, Whole}

// addMention keeps the better of two mentions of one target by one span. Those that start alike begin at first.
func (s *Sentence) addMention(first int, m Mention) {
	for i := first; i < len(s.Mentions); i++ {
		if old := &s.Mentions[i]; old.Span == m.Span && old.Target == m.Target && old.Pole == m.Pole {
			if m.BetterThan(old) {
				*old = m
			}
			return
		}
	}
	s.Mentions = append(s.Mentions, m)
}

// BetterThan reports whether a mention is the closer or the fuller of two.
func (m *Mention) BetterThan(other *Mention) bool {
	if m.IsClose() != other.IsClose() {
		return m.IsClose()
	}
	if m.Coverage != other.Coverage {
		return slices.Index(fullness, m.Coverage) > slices.Index(fullness, other.Coverage)
	}
	return m.Strength > other.Strength || m.Strength == other.Strength && other.Synonym && !m.Synonym
}

// findNames lets "name" and "id" stand for the label and the number of any type in play.
func (l *Linker) findNames(s *Sentence, types []*schema.Type) {
	for cue := range s.CuesOf(text.Name, text.ID) {
		for _, t := range types {
			c := t.Label
			if cue.Operator == text.ID {
				c = t.Number
			}
			if c != nil && (IsOneCell(c) || c == t.Label && !t.Keyed && c.Fields != nil) {
				s.addMention(0, Mention{Span: cue.Span, Target: Target{Column: c}, Match: Label, Strength: 1, Coverage: Whole, Synonym: true})
			}
		}
	}
}

// findUnits lets a unit stand for a column that is measured in one like it: "how many KILOS".
func (l *Linker) findUnits(s *Sentence) {
	for i := range s.Content.All() {
		unit, followsNumber := l.Language.Unit(s.Words[i].Text), i > 0 && text.HasDigit(s.Words[i-1].Text)
		for j := 0; unit.Of != "" && !followsNumber && j < len(l.Schema.Columns); j++ {
			if c := l.Schema.Columns[j]; l.Language.Unit(c.Unit) == unit {
				s.addMention(0, Mention{Span: Span{i, i + 1}, Target: Target{Column: c}, Match: Measured, Strength: 1, Coverage: Whole})
			}
		}
	}
}

// findDenied adds the flags whose name a word denies: "unpaid", "non-smokers", "available".
func (l *Linker) findDenied(s *Sentence) {
	for _, m := range s.Mentions {
		if m.Column != nil && m.Column.Kind == schema.FlagColumn && m.IsClose() && s.Is(m.Start-1, text.Prefix) {
			m.Start--
			s.Denied = append(s.Denied, m)
		}
	}
	for i := range s.Words {
		for _, rest := range l.Language.Denied(s.Words[i].Text) {
			if l.byText[rest] == nil {
				continue
			}
			for _, n := range l.byText[rest].names {
				if n.Column != nil && n.Column.Kind == schema.FlagColumn {
					s.Denied = append(s.Denied, Mention{Span: Span{i, i + 1}, Target: n.Target, Match: Exact, Strength: 1, Coverage: Whole})
				}
			}
		}
	}
}

// dropPieces drops each mention that is a piece of a longer and close one of the same target.
func (s *Sentence) dropPieces() {
	var longer []Mention
	for _, m := range s.Mentions {
		if m.Len() > 1 && m.IsClose() {
			longer = append(longer, m)
		}
	}
	s.Mentions = slices.DeleteFunc(s.Mentions, func(piece Mention) bool {
		return slices.ContainsFunc(longer, func(m Mention) bool {
			// "The name of the customer" also speaks of the customer, so its pieces stay.
			isCompound := m.Words()&^s.Content == 0 || m.Elsewhere == 0 && m.Len() == 2
			return m.Target == piece.Target && m.Len() > piece.Len() && m.Words()&piece.Words() == piece.Words() && isCompound
		})
	})
}

// dropSynonymsOfNames drops the synonyms of a word that is the whole name of something, where that is the better meaning.
func (s *Sentence) dropSynonymsOfNames() {
	var names []Mention
	for _, m := range s.Mentions {
		if m.Link == nil && m.IsName() && m.Coverage == Whole && m.Len() == 1 {
			names = append(names, m)
		}
	}
	s.Mentions = slices.DeleteFunc(s.Mentions, func(m Mention) bool {
		return m.Match.isByMeaning() && m.Pole == 0 && slices.ContainsFunc(names, m.yieldsTo)
	})
}

// yieldsTo holds for "STATES" as countries where there is a table of states, and for "ROOMS" as seats in a table with a column of rooms.
// It does not hold for a swimmer's "COUNTRY" as a nationality, where only stadiums have a country.
func (m *Mention) yieldsTo(name Mention) bool {
	if name.Span != m.Span {
		return false
	}
	return name.Type != nil || m.Coverage == Modifier || m.Column != nil && m.Column.Owner == name.Column.Owner
}
