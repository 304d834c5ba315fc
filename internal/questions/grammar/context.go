package grammar

import (
	"slices"
	"strings"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A context describes each word of a question to the features of the phrases around it.
type context struct {
	// tags are the grammar words and cues as they are written, and the kind of any other word.
	tags []string
	// classes are coarser, and the same in every language.
	classes []string
	// kinds say what each word is most likely to refer to.
	kinds []string
	// passing are the features of leaving each word out of every phrase.
	passing []linear.Vector
	// breaks are the words that end a sentence.
	breaks      link.WordSet
	possessives link.WordSet
	// modifiers are the words of a column's name that come before its last: "ROLE code".
	modifiers link.WordSet
	// spoken is the best mention of each type as a noun, by TypeID.
	spoken []*link.Mention
	// support is the number of words that name each type, its columns or its values, as a share of the most that any has.
	support []float64
	style   string
	// These are by the ID of a type and of a link, as far as they have been asked for.
	nearnesses, linkStandings []string
}

// The kinds of word, from the one that matters least.
var wordKinds = []string{
	"<stop>", "<word>", "<verb>", "<far>", "<near>", "<capital>", "<part of value>", "<part>", "<adjective>",
	"<link>", "<column>", "<thing>", "<value>", "<number>", "<name>", "<quoted>",
}

// nearEnough is the strength from which a loose match is called near.
const nearEnough = 0.5

func (c *chart) describeWords() {
	n := len(c.Words)
	c.context = context{
		tags: make([]string, n), classes: make([]string, n), passing: make([]linear.Vector, n),
		spoken:     make([]*link.Mention, len(c.Schema.Types)),
		nearnesses: make([]string, len(c.Schema.Types)), linkStandings: make([]string, len(c.Schema.Links)),
	}
	c.findKinds()
	c.findSupport()
	c.style = c.findStyle()
	for i := range c.Words {
		w := &c.Words[i]
		c.tags[i], c.classes[i] = c.kinds[i], c.kinds[i]
		if w.Is(text.Stop) && !c.Quoted.Has(i) {
			c.tags[i], c.classes[i] = w.Text, w.Class.Name()
		}
		if typed := c.Typed(link.Span{Start: i, End: i + 1}); w.Plural && c.Content.Has(i) && strings.ContainsAny(typed, "'’") {
			c.possessives |= word(i)
		}
		if w.Typed.Pause == '.' {
			c.breaks |= word(i)
		}
	}
	for _, cue := range slices.Backward(c.Cues) {
		for i := range cue.Words().All() {
			c.tags[i], c.classes[i] = c.Words[i].Text, string(cue.Operator)+degreeNames[cue.Degree]
		}
	}
	for i := range c.Words {
		c.passing[i] = c.passOver(i)
	}
	names := c.Cued(text.Name)
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Type != nil && (c.spoken[m.Type.ID] == nil || m.BetterThan(c.spoken[m.Type.ID])) {
			c.spoken[m.Type.ID] = m
		}
		if m := &c.Mentions[i]; m.Column != nil && m.IsName() && m.Words()&^c.Content&^names == 0 {
			c.modifiers |= m.Words() &^ word(m.End-1)
		}
	}
}

var degreeNames = [...]string{text.Plain: "", text.Comparative: " -er", text.Superlative: " -est"}

func (c *chart) findKinds() {
	c.kinds = make([]string, len(c.Words))
	mark := func(words link.WordSet, kind string) {
		for i := range words.All() {
			if slices.Index(wordKinds, kind) > slices.Index(wordKinds, c.kinds[i]) {
				c.kinds[i] = kind
			}
		}
	}
	for i := range c.Words {
		switch {
		case !c.Content.Has(i):
			mark(word(i), "<stop>")
		case c.Words[i].Participle:
			mark(word(i), "<verb>")
		default:
			mark(word(i), "<word>")
		}
	}
	var capitals link.WordSet
	for _, span := range c.Strings {
		capitals |= span.Words()
	}
	mark(capitals&c.Content, "<capital>")
	mark(c.Quoted, "<quoted>")
	for i := range c.Mentions {
		mark(c.Mentions[i].Words()&c.Content, kindOf(&c.Mentions[i]))
	}
	for i := range c.Denied {
		mark(c.Denied[i].Words(), "<column>")
	}
	for i := range c.Values {
		words := c.Values[i].Words() & c.Content
		if c.Values[i].Partial {
			mark(words, "<part of value>")
			continue
		}
		mark(words, "<value>")
		mark(words&capitals, "<name>")
	}
	for i := range c.Literals {
		mark(c.Literals[i].Words()&c.Content, "<number>")
	}
}

func (c *chart) findSupport() {
	words := make([]link.WordSet, len(c.spoken))
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.IsClose() && m.Type != nil {
			words[m.Type.ID] |= m.Words()
		} else if m.IsClose() && m.Column != nil {
			words[m.Column.Owner.ID] |= m.Words()
		}
	}
	for i := range c.Values {
		if v := &c.Values[i]; !v.Partial {
			words[v.Column.Owner.ID] |= v.Words()
		}
	}
	most := 1
	for _, w := range words {
		most = max(most, w.Len())
	}
	for _, w := range words {
		c.support = append(c.support, float64(w.Len())/float64(most))
	}
}

func kindOf(m *link.Mention) string {
	switch {
	case !m.IsClose() && m.Strength < nearEnough:
		return "<far>"
	case !m.IsClose():
		return "<near>"
	case m.Pole != 0:
		return "<adjective>"
	case m.Coverage == link.Head || m.Coverage == link.Modifier:
		return "<part>"
	case m.Type != nil:
		return "<thing>"
	case m.Link != nil:
		return "<link>"
	}
	return "<column>"
}

func (c *chart) passOver(i int) linear.Vector {
	v, kind := c.Scorer.Vector(), c.kinds[i]
	v.Add("pass", kind)
	v.Add("pass", kind, c.classes[i])
	v.Add("pass", "word", c.Words[i].Text)
	v.AddIf(c.HasCodes && c.Unknown.Has(i), "pass", "among codes", kind)
	v.AddIf(slices.ContainsFunc(c.InValues, func(in link.Value) bool { return in.Start == i }), "pass", "in values", kind)
	v.AddIf(c.Words[i].Learned > 0, "pass", "learned", kind, Fifth(c.Words[i].Learned))
	if c.Content.Has(i) || c.classes[i] != c.Words[i].Class.Name() {
		v.Add("pass", c.classes[i], "after", c.classBefore(i))
		v.Add("pass", c.classes[i], "before", c.classAfter(i))
		v.Add("pass", c.tags[i], "after word", c.tagBefore(i))
		v.Add("pass", c.tags[i], "before word", c.tagAfter(i))
		v.AddIf(c.Words[i].Participle, "pass", kind, "participle")
		v.AddIf(c.Actions.Has(i), "pass", kind, "action", c.verbPlace(i))
		isSame := func(w link.Word) bool { return w.Stem == c.Words[i].Stem }
		v.AddIf(slices.ContainsFunc(c.Words[:i], isSame), "pass", kind, "said before")
		v.AddIf(slices.ContainsFunc(c.Words[i+1:], isSame), "pass", kind, "said again")
	}
	v.Close()
	return v
}

const noSubject = "no subject"

// verbPlace says whether word i stands where a verb may: after its subject, with or without an auxiliary before that.
func (c *chart) verbPlace(i int) string {
	switch followsSubject := c.Content.Has(i-1) || c.Is(i-1, text.Relative|text.Who) || c.classes[max(i-1, 0)] == "stop"; {
	case !followsSubject:
		return noSubject
	case c.classified(text.Auxiliary)&(word(i)-1) != 0:
		return "after an auxiliary"
	}
	return "after a subject"
}

// beside gives the description of word j to its neighbour, or the punctuation that follows word gap.
func (c *chart) beside(descriptions []string, j, gap int) string {
	switch {
	case j < 0:
		return "<start>"
	case j == len(c.Words):
		return "<end>"
	case c.Words[gap].Typed.Pause == '.':
		return "<full stop>"
	case c.Words[gap].Typed.Pause == ',':
		return "<comma>"
	}
	return descriptions[j]
}

// skipDeterminers returns the first word before i that is no determiner, or -1.
func (c *chart) skipDeterminers(i int) int {
	for i--; i >= 0 && c.classes[i] == "determiner"; {
		i--
	}
	return i
}

func (c *chart) tagBefore(i int) string { return c.beside(c.tags, i-1, i-1) }
func (c *chart) tagAfter(i int) string  { return c.beside(c.tags, i+1, i) }

// classBefore passes over determiners.
func (c *chart) classBefore(i int) string {
	j := c.skipDeterminers(i)
	return c.beside(c.classes, j, j)
}

func (c *chart) classAfter(i int) string { return c.beside(c.classes, i+1, i) }

// clauseOpener is the nearest grammar word or cue before word i, but for determiners and
// the words of a list. In "with the name and AGE" it is "with".
func (c *chart) clauseOpener(i int) string {
	for i--; i >= 0; i-- {
		isListed := c.classes[i] == c.kinds[i] || c.classes[i] == "determiner" || c.classes[i] == string(text.And) || c.classes[i] == string(text.Name)
		switch {
		case c.breaks.Has(i):
			return "<full stop>"
		case !isListed:
			return c.tags[i]
		}
	}
	return "<start>"
}

// addSurroundings adds the words on either side of a phrase, and those that it reaches over.
func (c *chart) addSurroundings(v *linear.Vector, name string, uses link.WordSet) {
	start, end := first(uses), last(uses)
	v.Add(name, "after word", c.tagBefore(start))
	v.Add(name, "before word", c.tagAfter(end))
	if start > 0 {
		v.Add(name, "after words", c.tagBefore(start-1), c.tagBefore(start))
	}
	if end+1 < len(c.Words) {
		v.Add(name, "before classes", c.classAfter(end), c.classAfter(end+1))
	}
	for i := range (extent(uses).Words() &^ uses).All() {
		v.Add(name, "over", c.classes[i])
	}
}

// reach measures how far some words are from later ones: the words between them,
// and how many of those are content words. It is not ok across the end of a sentence.
func (c *chart) reach(earlier, later link.WordSet) (words, content int, ok bool) {
	if earlier == 0 || later == 0 || last(earlier) >= first(later) {
		return 0, 0, false
	}
	between := link.Span{Start: last(earlier) + 1, End: first(later)}.Words()
	return between.Len(), (between & c.Content).Len(), (between|word(last(earlier)))&c.breaks == 0
}

// leadsTo reports whether later words follow earlier ones closely, with so many content words between at most.
func (c *chart) leadsTo(earlier, later link.WordSet, mostContent int) bool {
	const mostStopWords = 4
	words, content, ok := c.reach(earlier, later)
	return ok && content <= mostContent && words-content <= mostStopWords
}

// clears reports whether no word of some kind ends a noun phrase between earlier words and later ones.
// "The average BALANCE of customers with a score" is no average score.
func (c *chart) clears(earlier, later link.WordSet, kind string) bool {
	for i := last(earlier) + 1; i < first(later)-1; i++ {
		if c.kinds[i] == kind && c.classes[i] == c.kinds[i] && !c.Words[i].Participle && !c.Content.Has(i+1) {
			return false
		}
	}
	return true
}

// reachesOver reports whether a term is parted from later words by the whole name of a column that could take them itself.
// In "a title by the artist AC/DC", it is not the title that is AC/DC.
func (c *chart) reachesOver(t *term, later link.WordSet, takes func(*schema.Column) bool) bool {
	for i := range c.Mentions {
		m := &c.Mentions[i]
		if m.Start <= last(t.uses) || m.End > first(later) || !m.IsName() || c.Words[m.End-1].Participle {
			continue
		}
		if m.Column != nil && m.Column != t.Column && takes(m.Column) || m.Type != nil && m.End == first(later) && m.Type != t.Type && takes(m.Type.Label) {
			return true
		}
	}
	return false
}
