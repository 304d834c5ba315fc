package features

import (
	"math/bits"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/text"
)

// layout is what word order tells about a question, with no parser. Each mask
// has a bit per word.
type layout struct {
	nouns         uint64 // words that can be a noun of the domain
	nominals      uint64 // those, and the words of attributes and of relations like "capital"
	things        uint64 // the nouns, and those relations
	modifiers     uint64 // words that can stand before a noun: names, adjectives, superlatives, quantifiers
	denials       uint64
	leads         uint64 // prepositions that stand before what they govern
	asked         uint64 // the word that says what is asked for
	predicate     uint64 // the first content word after the main verb
	askedOutright bool   // by "who", or by "which" and a noun
	sure          uint64 // nominals that are more than a guess
	depths        []int  // in the dependency tree, if there is one
}

func (l *layout) survey(c *chart.Chart, wantsTree bool) {
	*l = layout{depths: l.depths[:0]}
	var blank, kinds, dates uint64
	named := c.Named
	for i := range c.Nodes {
		if n := &c.Nodes[i]; n.Role == chart.Value && n.Temporal() {
			dates |= n.Mask()
		}
		switch n := &c.Nodes[i]; {
		case n.Kind == lexicon.Blank && c.Is(n.Start, text.Person):
			l.nouns |= n.Mask()
		case n.Kind == lexicon.Blank:
			blank |= n.Mask()
		case n.Source == lexicon.Open:
		case n.Mask()&c.Content == 0 && n.Role == chart.Relation && !c.Is(n.Start, text.Relative): // "from", but not "where"
		case n.Role == chart.Noun && n.Via != nil:
			kinds |= n.Mask()
		case n.Role == chart.Noun && !c.Words[n.End-1].Participle:
			l.nouns |= n.Mask()
		case n.Role == chart.Not:
			l.denials |= n.Mask()
		case n.Role == chart.Name, n.Role == chart.Adjective, n.Degree == text.Superlative, n.Kind == lexicon.Quantity,
			n.Role == chart.None, n.Role == chart.Enough, n.Role == chart.Count:
			l.modifiers |= n.Mask()
		case n.Role == chart.Value && (n.Pole == 0 || c.Is(n.Start-1, text.How)),
			n.Role == chart.Relation && n.Symbol.Forward && !c.Words[n.End-1].Participle && (!n.Symbol.Symmetric || c.Words[n.End-1].Plural && !c.Is(n.Start-1, text.Relative)):
			if n.Role == chart.Relation && !n.Symbol.Symmetric && !n.Symbol.Implicit {
				l.things |= n.Mask() & c.Content
			}
			if l.nominals |= n.Mask(); n.Len() > 1 {
				named &^= n.Mask()
			}
		}
	}
	for i := range c.Matches {
		if c.Matches[i].Source <= lexicon.Learned {
			l.sure |= c.Matches[i].Mask()
		}
	}
	l.nominals |= l.nouns
	l.leads = c.Find(text.Preposition) & ((c.Content | c.Find(text.Determiner)) >> 1)
	l.nouns |= kinds
	l.things |= l.nouns
	l.findAsked(c.Sentence, l.nominals&^named|kinds, blank)
	if l.asked&c.Find(text.When) != 0 {
		l.asked |= dates // "when did it END"
	}
	l.findPredicate(c.Sentence)
	for i := 0; wantsTree && i < len(c.Heads); i++ {
		depth := 0
		for at := i; c.Heads[at] >= 0; at = c.Heads[at] {
			depth++
		}
		l.depths = append(l.depths, depth)
	}
}

// findAsked takes the noun after "which", or else the first one. Of a compound
// ("state capital") it takes the last word.
func (l *layout) findAsked(s *lexicon.Sentence, candidates, blank uint64) {
	which := s.Find(text.Which | text.How)
	which &= -which // the first of them
	direct := which<<1&candidates != 0
	// "Which" and "who" may open a relative clause; "what" and "how" open the question.
	if opens := which&s.Find(text.Relative) == 0; direct || opens && which != 0 && candidates > which {
		candidates &^= which - 1
	}
	i := bits.TrailingZeros64(candidates)
	for ; i+1 < len(s.Words) && (candidates&l.sure)>>(i+1)&1 == 1 && !s.Is(i, text.Stop) && !s.Words[i+1].Participle; i++ {
		noun, nextNoun := l.nouns>>i&1 == 1, l.nouns>>(i+1)&1 == 1
		// Else the next word is a verb: "which products cost", "which product costs".
		if compound := !noun && nextNoun || !s.Words[i].Plural && (!direct || nextNoun); !compound {
			break
		}
	}
	if i < len(s.Words) {
		l.asked, l.askedOutright = 1<<i, direct && l.nouns>>i&1 == 1
	}
	// "Who is the oldest employee" has its noun; "who ordered tea" has none.
	at := bits.TrailingZeros64(blank)
	if next := candidates &^ (1<<(at+1) - 1); s.Is(at, text.Who) && next != 0 &&
		(s.Is(at+1, text.Copula) && s.Is(at+2, text.Determiner) || s.Is(at+1, text.Determiner)) {
		l.findAsked(s, next&^s.Find(text.Stop)&^participles(s), 0)
	} else if blank != 0 && (s.Is(at, text.Who|text.When) || l.asked == 0 || s.Is(at, text.Which) && !direct && s.Is(at+1, text.Auxiliary)) {
		l.asked, l.askedOutright = blank, s.Is(at, text.Who|text.When)
	}
}

func participles(s *lexicon.Sentence) (mask uint64) {
	for i, w := range s.Words {
		if w.Participle {
			mask |= 1 << i
		}
	}
	return mask
}

// modified returns the nouns that a modifier ending before word i stands before:
// "city" for "largest" in "largest texas city".
func (l *layout) modified(i int) (nouns uint64) {
	for ; (l.nominals|l.modifiers)>>i&1 == 1 && (nouns == 0 || l.things>>i&1 == 1); i++ {
		nouns |= l.things & (1 << i)
	}
	return nouns
}

// leading returns the modifiers that stand just before word i.
func (l *layout) leading(i int) (words uint64) {
	for i--; i >= 0 && l.modifiers>>i&1 == 1; i-- {
		words |= 1 << i
	}
	return words
}

// findPredicate finds "largest" in "which state that borders texas is the largest".
func (l *layout) findPredicate(s *lexicon.Sentence) {
	for i := range lexicon.Each(s.Find(text.Verb) &^ (l.asked<<1 - 1)) {
		if !s.Is(i-1, text.Relative) && s.Find(text.Verb)&(l.asked-1) == 0 {
			after := s.Content &^ (1<<i - 1)
			l.predicate = after & -after
			return
		}
	}
}

// between returns the words that lie between two spans.
func between(a, b lexicon.Span) uint64 {
	start := min(a.End, b.End)
	return lexicon.Span{Start: start, End: max(a.Start, b.Start, start)}.Mask()
}

// steps is the distance between the head words of two spans: along the
// dependency tree if there is one, or else along the sentence.
func (l *layout) steps(s *lexicon.Sentence, a, b lexicon.Span) int {
	if len(l.depths) == 0 {
		return min(max(a.Start-b.Start, b.Start-a.Start), 1) + bits.OnesCount64(between(a, b))
	}
	steps := 0
	for i, j := l.headWord(a), l.headWord(b); i != j; steps++ {
		if j < 0 || i >= 0 && l.depths[i] >= l.depths[j] {
			i = s.Heads[i]
		} else {
			j = s.Heads[j]
		}
	}
	return steps
}

func (l *layout) headWord(span lexicon.Span) int {
	head := span.Start
	for i := span.Start; i < span.End; i++ {
		if l.depths[i] <= l.depths[head] {
			head = i
		}
	}
	return head
}
