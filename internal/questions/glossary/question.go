package glossary

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A setting is an unexplained phrase within its question. It gives the features of the first pass.
type setting struct {
	*link.Sentence
	span    link.Span
	profile *profile.Profile
	// standing says how surely the question speaks of each type, by its TypeID.
	standing []string
	hints    []Hint
	things   int // the number of the domain's types that have tables
}

// The standings of a type.
const (
	named   = "named"
	inPlay  = "in play" // by a column or a value
	nextTo  = "next to play"
	anyType = "nothing in play"
	unsaid  = "unsaid"
)

func standings(s *link.Sentence, of *schema.Schema) []string {
	standing := make([]string, len(of.Types))
	for i := range s.Values {
		if v := &s.Values[i]; !v.Partial && v.Words()&s.Content != 0 {
			standing[v.Column.Owner.ID] = inPlay
		}
	}
	for i := range s.Mentions {
		switch m := &s.Mentions[i]; {
		case !m.IsName():
		case m.Type != nil:
			standing[m.Type.ID] = named
		case m.Column != nil && standing[m.Column.Owner.ID] == "":
			standing[m.Column.Owner.ID] = inPlay
		}
	}
	rest := anyType
	for _, t := range of.EntityTypes() {
		for i := 0; isSpoken(standing[t.ID]) && i < len(t.Links); i++ {
			if to := t.Links[i].To.ID; standing[to] == "" {
				standing[to] = nextTo
			}
		}
		if isSpoken(standing[t.ID]) {
			rest = unsaid
		}
	}
	for id := range standing {
		if standing[id] == "" {
			standing[id] = rest
		}
	}
	return standing
}

func isSpoken(standing string) bool { return standing == named || standing == inPlay }

// tag describes word i to its neighbours: a grammar word or a cue as itself, and any other by its kind.
func (s *setting) tag(i int) string {
	if i < 0 || i >= len(s.Words) {
		return "<edge>"
	}
	has := func(span link.Span) bool { return span.Words().Has(i) }
	switch {
	case !s.Content.Has(i) || slices.ContainsFunc(s.Cues, func(c link.Cue) bool { return has(c.Span) }):
		return s.Words[i].Stem
	case slices.ContainsFunc(s.Literals, func(l link.Literal) bool { return has(l.Span) }):
		return "<number>"
	case slices.ContainsFunc(s.Values, func(v link.Value) bool { return has(v.Span) && !v.Partial }):
		return "<value>"
	case slices.ContainsFunc(s.Mentions, func(m link.Mention) bool { return has(m.Span) && m.IsName() && m.Type != nil }):
		return "<thing>"
	case slices.ContainsFunc(s.Mentions, func(m link.Mention) bool { return has(m.Span) && m.IsClose() }):
		return "<column>"
	}
	return "<word>"
}

// surroundings are the circumstances that bear on what kind of thing the phrase names.
func (s *setting) surroundings() []string {
	start, end := s.span.Start, s.span.End
	head, before, after := &s.Words[end-1], start-1, s.tag(end)
	for s.Is(before, text.Determiner) {
		before--
	}
	if head.Typed.Pause != 0 {
		after = "<pause>"
	}
	form := strconv.FormatBool(head.Plural) + " " + strconv.FormatBool(head.Participle)
	circumstances := []string{
		"form " + form, "head " + head.Stem, "first " + s.Words[start].Stem, "words " + small(s.span.Len()),
		"after " + s.tag(before), "just after " + s.tag(start-1), "after both " + s.tag(before-1) + " " + s.tag(before),
		"before " + after, "before both " + after + " " + s.tag(end+1), "between " + s.tag(start-1) + " " + after,
		"action " + strconv.FormatBool(s.Actions.Has(end-1)) + " " + form, "unknown " + strconv.FormatBool(s.Unknown.Has(end-1)), "capital " + strconv.FormatBool(start > 0 && head.Typed.Capital),
	}
	for _, c := range s.Cues {
		if s.leadsTo(c.Span, s.span) {
			circumstances = append(circumstances, "after cue "+string(c.Operator))
		}
	}
	return circumstances
}

// leadsTo reports whether one span comes shortly before another, with no content word between them.
func (s *setting) leadsTo(a, b link.Span) bool {
	const longestGap = 3
	return a.End <= b.Start && b.Start-a.End <= longestGap && (link.Span{Start: a.End, End: b.Start}).Words()&s.Content == 0
}

// side says where another span lies.
func (s *setting) side(other link.Span) string {
	switch {
	case other.Words()&s.span.Words() != 0:
		return "here"
	case s.leadsTo(s.span, other):
		return "next " + small(other.Start-s.span.End)
	case s.leadsTo(other, s.span):
		return "previous " + small(s.span.Start-other.End)
	case other.Start > s.span.Start:
		return "later"
	}
	return "earlier"
}

func small(n int) string { return strconv.Itoa(min(n, 3)) }

// allows reports whether the phrase may have a meaning at all. Two meanings would fit almost any stray word, and are held back.
// A label with a name of its own needs "of": "the TITLES of the films", but not "the CAST of Casablanca", since nobody asks for the name
// that they give. A type of which the question names an entity must introduce that name: "the VOCALIST called Ada", but not "the TEAM of Ada".
func (s *setting) allows(o *option, isSpoken bool) bool {
	isName := func(v link.Value) bool { return v.Column == o.Owner().Label && !v.Partial && v.Words()&s.Content != 0 }
	switch {
	case o.shape == "label" && o.head != "":
		isGiven := func(v link.Value) bool { return isName(v) && s.leadsTo(s.span, v.Span) }
		return s.Is(s.span.End, text.Genitive) && !slices.ContainsFunc(s.Values, isGiven)
	case o.kind == "thing":
		isIntroduced := func(v link.Value) bool {
			return isName(v) && (v.Start == s.span.End || s.leadsTo(s.span, v.Span) && s.Is(v.Start-1, text.Naming|text.Copula))
		}
		return !slices.ContainsFunc(s.Values, isName) || slices.ContainsFunc(s.Values, isIntroduced)
	}
	return isSpoken || o.kind != "value"
}

// describe adds the features of one meaning of the phrase.
func (s *setting) describe(v *linear.Vector, o *option, surroundings []string) {
	v.Add("is", o.shape, o.spread)
	for _, circumstance := range surroundings {
		v.Add("kind", o.kind, circumstance)
		v.AddIf(o.kind == "column", "shape", o.shape, circumstance)
	}
	s.describeHints(v, o)
	if o.kind == "none" {
		return
	}
	head, isCoded := s.Words[s.span.End-1].Stem, strconv.FormatBool(o.head == "")
	v.Add("owner", o.kind, s.standing[o.Owner().ID], isCoded)
	v.AddIf(o.kind == "thing", "thing among", small(s.things), s.standing[o.Owner().ID])
	v.AddIf(o.head != "", "stands for", head, o.head)
	s.describeMentions(v, o)
	switch o.kind {
	case "value":
		word, value := s.Words[s.span.Start].Text, strings.ToLower(o.Value)
		v.AddIf(strings.HasPrefix(word, value), "value begins the word")
		v.AddIf(value != "" && value[0] == word[0], "value has its initial")
	case "column":
		v.AddValue(math.Log(float64(o.alike)), "columns alike", isCoded)
		v.AddIf(o.head == "", "coded", o.shape, o.spread, small(o.rank))
		v.AddIf(o.head == "", "coded", o.spread, "head", head)
		v.Add("looks", o.look, "head", head)
		v.AddIf(s.span.Len() > 1, "looks", o.look, "first", s.Words[s.span.Start].Stem)
		v.AddIf(o.head == "", "coded", "place", small(o.place), "head", head)
		for _, sample := range o.samples {
			v.AddIf(o.head == "", "holds", sample, "head", head)
		}
		s.describeAnchors(v, o)
	}
}

// describeHints adds the chance that the parser takes the phrase for a meaning, and that its query has the meaning with no word for it.
func (s *setting) describeHints(v *linear.Vector, o *option) {
	var taken, takenAtAll, elsewhere, owner float64
	for _, h := range s.hints {
		isHere := h.Words&s.span.Words() != 0
		if isHere {
			takenAtAll += h.Chance
		}
		if h.Type != nil && h.Type == o.Owner() && h.How == InQuery {
			owner += h.Chance
		}
		switch {
		case h.Target != o.Target || h.How == InQuery:
		case isHere:
			taken += h.Chance
		case h.Words != 0:
			elsewhere += h.Chance
		default:
			v.AddValue(h.Chance, "the parser has it", h.How, o.kind)
		}
	}
	if o.kind == "none" {
		v.AddValue(min(takenAtAll, 1), "the parser takes the phrase")
		return
	}
	isCoded := strconv.FormatBool(o.head == "")
	v.AddValue(min(taken, 1), "the parser takes it", o.kind, isCoded)
	v.AddValue(math.Sqrt(min(taken, 1)), "the parser may take it", o.kind, isCoded)
	v.AddValue(min(elsewhere, 1), "the parser takes other words for it", o.kind, isCoded)
	v.AddValue(min(owner, 1), "the parser has its type", o.kind)
}

// InQuery is the How of each type that a query has, whether or not words name it.
const InQuery = "in the query"

// describeMentions adds how the phrase resembles a meaning's name, and where the question names that meaning or its type.
func (s *setting) describeMentions(v *linear.Vector, o *option) {
	var best *link.Mention
	for i := range s.Mentions {
		m := &s.Mentions[i]
		switch side := s.side(m.Span); {
		case side == "here" && m.Target == o.Target:
			if best == nil || m.Len() > best.Len() || m.Len() == best.Len() && m.BetterThan(best) {
				best = m
			}
		case side == "here" || !m.IsName():
		case m.Target == o.Target:
			v.Add("named elsewhere", o.kind)
		case m.Type == o.Owner():
			v.Add("its type is", side, o.kind)
		case m.Column != nil && m.Column.Owner == o.Owner():
			v.Add("a column of its type is", side, o.kind)
		}
	}
	if best != nil {
		v.Add("like", o.kind, string(best.Match), string(best.Coverage))
		v.AddValue(best.Strength, "how like", o.kind, string(best.Match))
		v.Add("like by", o.kind, strconv.FormatBool(best.IsClose()), small(best.Start-s.span.Start), small(max(s.span.End-best.End, 0)))
	}
}

// describeAnchors adds the values of a column that stand near the phrase, and the numbers that lie in its range.
func (s *setting) describeAnchors(v *linear.Vector, o *option) {
	for i := range s.Values {
		if value := &s.Values[i]; value.Column == o.Column && value.Words()&s.Content != 0 {
			v.Add("its value is", s.side(value.Span), strconv.FormatBool(value.Partial))
		}
	}
	const reach = 5
	for i := range s.Literals {
		l := &s.Literals[i]
		if l.Start >= s.span.End && l.Start-s.span.End <= reach {
			v.Add("number after", s.fit(l, o.Column), s.tag(l.Start-1))
			v.Add("number after", s.fit(l, o.Column))
		} else if s.leadsTo(l.Span, s.span) {
			v.Add("number before", s.fit(l, o.Column))
		}
	}
}

// fit says where a number or a date lies among the values of a column.
func (s *setting) fit(l *link.Literal, c *schema.Column) string {
	stats := s.profile.Of(c)
	switch width := stats.High - stats.Low; {
	case c.Kind == schema.DateColumn:
		return "date " + strconv.FormatBool(l.Date != "")
	case c.Kind != schema.NumberColumn || !l.IsNumber():
		return "no number"
	case l.Number >= stats.Low && l.Number <= stats.High && l.Number*10 < stats.High:
		return "low within"
	case l.Number >= stats.Low && l.Number <= stats.High:
		return "within"
	case l.Number >= stats.Low-width && l.Number <= stats.High+width && l.Number*10 > stats.Low:
		return "near"
	}
	return "outside"
}
