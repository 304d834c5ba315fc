package grammar

import (
	"math"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
)

// This file has the features of how well a mention matches, and of the type that owns a column.

// namesakesOf says what else the words of a mention are the whole name of. In a table of
// degrees with a column of degrees, "how many degrees" is more likely a sum than a count.
func (c *chart) namesakesOf(m *link.Mention, owner *schema.Type) (closest string) {
	for i := range c.Mentions {
		other := &c.Mentions[i]
		isNamesake := other.Span == m.Span && other.Target != m.Target && other.Link == nil && other.IsName() && other.Coverage == link.Whole
		if !isNamesake {
			continue
		}
		if kind := namesakeKind(other.Target, owner); slices.Index(namesakeKinds, kind) > slices.Index(namesakeKinds, closest) {
			closest = kind
		}
	}
	return closest
}

const itsType = "its type"

// The kinds of namesake, from the one that matters least.
var namesakeKinds = []string{"a column", "another type", itsType, "its column", "its amount"}

func namesakeKind(t link.Target, owner *schema.Type) string {
	switch {
	case t.Type == owner:
		return itsType
	case t.Type != nil:
		return "another type"
	case t.Column.Owner != owner:
		return "a column"
	case isMeasure(t.Column):
		return "its amount"
	}
	return "its column"
}

// addMatch adds how well a mention matches, by itself and against its rivals.
func (c *chart) addMatch(v *linear.Vector, kind string, m *link.Mention) {
	match, coverage := string(m.Match), string(m.Coverage)
	v.Add("match", kind, match, coverage)
	v.AddValue(m.Strength, "strength", kind, match)
	v.AddValue(float64(m.Len()-1), "more words", kind, yesNo(m.IsClose()))
	c.addLearned(v, kind, m.End-1, m.Learned)
	v.AddIf(m.Synonym, "synonym", kind, coverage)
	v.AddIf(m.Synonym, "synonym", "matched", match)
	v.AddIf(m.Words()&c.Content == 0, "stop word", kind)
	v.AddIf(c.Words[m.End-1].Participle, "participle", kind, match)
	if m.Len() == 1 && c.Actions.Has(m.Start) {
		v.Add("action", kind, yesNo(m.IsClose()), c.verbPlace(m.Start))
		v.Add("action", yesNo(m.IsClose()), "after", c.beside(c.classes, m.Start-1, m.Start-1))
	}
	v.Add("match", kind, yesNo(m.IsClose()), "of", c.kinds[m.End-1])
	v.AddIf(c.classes[m.End-1] != c.kinds[m.End-1], "match", kind, match, "of cue", c.classes[m.End-1])
	if m.Elsewhere != 0 {
		apart := min(distance(first(m.Elsewhere), m.Start), distance(last(m.Elsewhere), m.End-1))
		v.Add("rest of name", kind, small(apart/2))
	}
	if !m.IsClose() && m.Link == nil {
		v.Add("means", c.Words[m.End-1].Stem, c.headWordOf(m.Target))
	}
	var isOutdone, isOutdoneAtHome, isInside bool
	for i := range c.Mentions {
		other := &c.Mentions[i]
		if other.Span == m.Span && other.Pole == 0 && other.BetterThan(m) {
			isOutdone = true
			isOutdoneAtHome = isOutdoneAtHome || m.Column != nil && other.Column != nil && other.Column.Owner == m.Column.Owner
		}
		isInside = isInside || other.Len() > m.Len() && other.Words()&m.Words() == m.Words() && other.IsClose() && other.Coverage == link.Whole
	}
	v.AddIf(isOutdone, "outdone", kind, yesNo(m.IsClose()))
	v.AddIf(isOutdoneAtHome, "outdone", "by a column of its type", yesNo(m.IsClose()), coverage)
	v.AddIf(m.Column != nil, "unsaid words", yesNo(m.IsClose()), coverage, small(m.Unsaid))
	v.AddIf(isInside, "inside a longer name", kind)
}

// addLearned adds the strength of a learned meaning, or that of the one which this meaning of word i goes against.
func (c *chart) addLearned(v *linear.Vector, kind string, i int, strength float64) {
	switch strongest := c.Words[i].Learned; {
	case strength > 0:
		v.Add("learned", kind, Fifth(strength))
		v.AddValue(math.Log(strength/strongest), "learned", "against the strongest")
		v.AddValue(math.Log(strength), "learned")
	case strongest > 0:
		v.Add("against a learned word", kind, Fifth(strongest))
	}
}

// Fifth names a chance in features.
func Fifth(chance float64) string { return small(int(5 * chance)) }

func distance(i, j int) int { return max(i-j, j-i) }

// addOwner adds whether the question names the type that has a column, and where.
func (c *chart) addOwner(v *linear.Vector, column *schema.Column, at link.Span) {
	v.Add("owner", c.standing(column.Owner))
	v.Add("owner", c.standing(column.Owner), shapeOf(column))
	v.Add("owner", c.standing(column.Owner), c.nearness(column.Owner))
	v.AddValue(c.support[column.Owner.ID], "owner", "support")
	v.AddIf(c.Profile.Of(column).Filled == 0, "column is empty")
	if l := linkOf(column); l != nil {
		v.Add("foreign key to", c.standing(l.To))
	}
	// The nouns on either side: "the CUSTOMER name", "the name and role code of the CUSTOMER".
	before, after := -1, len(c.Words)
	for i := range c.Mentions {
		switch m := &c.Mentions[i]; {
		case m.Type == nil || !m.IsClose():
		case m.End == at.Start || m.End < at.Start && !c.modifiers.Has(m.End-1):
			before = max(before, m.End)
		case m.Start >= at.End && !c.modifiers.Has(m.End-1):
			after = min(after, m.Start)
		}
	}
	for i := range c.Mentions {
		switch m := &c.Mentions[i]; {
		case m.Type != column.Owner:
		case m.End == before:
			v.Add("owner is the noun before", small(at.Start-m.End), string(m.Coverage))
		case m.Start == after:
			v.Add("owner is the noun after", c.classBefore(m.Start), string(m.Coverage))
		}
	}
}
