package grammar

import (
	"math/bits"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Construction is one way to say something.
type Construction struct {
	Name     string
	Examples []Example
	propose  func(c *chart)
}

// An Example is a question about the shop in testdata. A test holds it to its SQL.
type Example struct{ Question, SQL string }

// Constructions is the grammar.
func Constructions() []Construction {
	return []Construction{
		showTerm, showUnsaid, showSubject, showEverything, topic, relation, group,
		value, namedValue, absentValue, textPart, wordOfValues, flag, filled, blank, noneLeft,
		namedBound, unnamedBound, countBound, idBound, partOfWeek, columnBound, comparison, groupComparison,
		superlative, bareSuperlative, sortBy, sortUnsaid, sortFromOneEnd, direction, limit,
		negation, share, combination, contrast, yesOrNo,
	}
}

// Settings bound the search.
type Settings struct {
	// Beam is the number of sequences that are kept at each word, and Phrases the number that may start there.
	Beam    int `yaml:"beam" json:"beam"`
	Phrases int `yaml:"phrases" json:"phrases"`
	// Assemblies is the number of queries that are put together.
	Assemblies int `yaml:"assemblies" json:"assemblies"`
	// Window is how far below the best a score may be, at any step.
	Window float64 `yaml:"window" json:"window"`
}

// A Grammar makes candidates for the questions of one domain, on one goroutine.
type Grammar struct {
	Schema   *schema.Schema
	Profile  *profile.Profile
	Language *text.Language
	Scorer   *linear.Scorer
	Settings Settings
	// Local adds features that name the domain's own types, columns and links. Only labels give them weights.
	Local bool

	constructions []Construction
	paths         [][][]path // by the TypeID at each end
	termSpace     []term     // no candidate points to a term, so each question uses the space of the last
}

// New returns the grammar of a domain.
func New(s *schema.Schema, p *profile.Profile, l *text.Language, scorer *linear.Scorer, settings Settings) *Grammar {
	return &Grammar{
		Schema: s, Profile: p, Language: l, Scorer: scorer, Settings: settings,
		constructions: Constructions(), paths: make([][][]path, len(s.Types)),
	}
}

// A chart holds what the constructions find in one question.
type chart struct {
	*Grammar
	*link.Sentence
	context

	types      []*schema.Type // those in play
	neighbours []*schema.Type // those that are linked to them
	terms      []term
	asked      []term // those after "how", which can only be shown
	grades     []grade
	bounds     []bound
	phrases    []*Phrase

	construction string // the one at work
}

// Candidates returns the queries that a question may mean, the best first.
func (g *Grammar) Candidates(s *link.Sentence) []*Candidate {
	c := g.propose(s)
	return c.assemble(c.search())
}

// FreeAndGuided returns the Candidates, and those that have only the phrases that a guide allows.
func (g *Grammar) FreeAndGuided(s *link.Sentence, allows func(*Phrase) bool) (free, guided []*Candidate) {
	c := g.propose(s)
	free = c.assemble(c.search())
	c.phrases = slices.DeleteFunc(c.phrases, func(p *Phrase) bool { return !allows(p) })
	return free, c.assemble(c.search())
}

// propose has each construction propose its phrases.
func (g *Grammar) propose(s *link.Sentence) *chart {
	c := &chart{Grammar: g, Sentence: s, types: s.TypesInPlay(g.Schema), terms: g.termSpace[:0]}
	c.findNeighbours()
	c.describeWords()
	c.findGrades()
	c.findTerms()
	c.findBounds()
	for _, construction := range g.constructions {
		c.construction = construction.Name
		construction.propose(c)
	}
	c.addCuts()
	c.addLocalFeatures()
	g.termSpace = c.terms
	return c
}

// phrase adds a phrase, with the features that all have. Its construction may add more.
func (c *chart) phrase(role Role, uses link.WordSet, head int) *Phrase {
	p := &Phrase{Construction: c.construction, Role: role, Uses: uses, Head: head, Vector: c.Scorer.Vector()}
	p.Add(p.Construction)
	c.addSurroundings(&p.Vector, p.Construction, uses)
	c.phrases = append(c.phrases, p)
	return p
}

// termPhrase adds a phrase that is a term and some more words.
func (c *chart) termPhrase(role Role, t *term, more link.WordSet) *Phrase {
	p := c.phrase(role, t.uses|more, t.head)
	c.setTerm(p, t)
	return p
}

// setTerm gives a phrase its term, and the term's features.
func (c *chart) setTerm(p *Phrase, t *term) {
	p.Term = t.Term
	p.Include(&t.Vector)
	p.Add(p.Construction, "shape", t.Shape)
	p.Add(p.Construction, "match", t.Quality)
	p.Add(p.Construction, t.kind, "after", c.classBefore(first(p.Uses)))
	p.Add(p.Construction, t.kind, "before", c.classAfter(last(p.Uses)))
	p.Add(p.Construction, t.kind, "plural", yesNo(c.Words[t.head].Plural))
	p.AddIf(c.possessives.Has(first(p.Uses)-1), p.Construction, t.kind, "after a possessive")
	p.AddIf(c.possessives.Has(t.head), p.Construction, t.kind, "possessive")
	p.Add(p.Construction, t.kind, "word", c.Words[t.head].Stem)
	p.Add(p.Construction, t.kind, "between", c.tagBefore(first(p.Uses)), c.tagAfter(last(p.Uses)))
	p.Add(p.Construction, t.kind, "follows", c.clauseOpener(first(p.Uses)))
	p.AddIf(t.namesakes != "", p.Construction, t.kind, "also names", t.namesakes)
	if t.cue != "" {
		p.Add(p.Construction, "function", t.cue, t.kind)
		p.Add(p.Construction, "function", t.cue, t.cuePlace)
	}
	if t.Column != nil {
		p.Add(p.Construction, "spread", c.spread(t.Column))
	}
}

// addCuts marks each phrase that takes only a part of some words that belong together: "first" from "first name".
func (c *chart) addCuts() {
	type unit struct {
		words link.WordSet
		kind  string
	}
	var units []unit
	// A stop word that is no grammar word may be a part of a name: "LIST price".
	telling := c.Content | c.Cued(text.Name, text.Or, text.AtLeast, text.AtMost, text.Count) | ^c.classified(^text.Stop)
	add := func(span link.Span, kind string) {
		if u := (unit{span.Words() & telling, kind}); u.words.Len() > 1 && !slices.Contains(units, u) {
			units = append(units, u)
		}
	}
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.IsClose() && m.Coverage == link.Whole {
			add(m.Span, kindOf(m)+yesNo(m.Words()&^c.Content == 0))
		}
	}
	for i := range c.Values {
		if !c.Values[i].Partial {
			add(c.Values[i].Span, "value")
		}
	}
	for _, cue := range c.Cues {
		add(cue.Span, "cue")
	}
	for _, span := range c.Strings {
		add(span, c.typography(span))
	}
	for _, g := range c.grades {
		add(g.Span, "grade")
	}
	for _, b := range c.bounds {
		if b.literal.Until != nil {
			add(b.literal.Span, b.name)
		}
	}
	for _, p := range c.phrases {
		for _, u := range units {
			if common := p.Uses & u.words; common != 0 && common != u.words {
				p.Add("cuts", u.kind)
				p.Add("cuts", u.kind, string(p.Role))
				p.Cuts = true
			}
		}
	}
}

func first(words link.WordSet) int { return bits.TrailingZeros64(uint64(words)) }
func last(words link.WordSet) int  { return bits.Len64(uint64(words)) - 1 }
func word(i int) link.WordSet      { return 1 << i }

// extent is the span from the first of some words to the last.
func extent(words link.WordSet) link.Span {
	return link.Span{Start: first(words), End: last(words) + 1}
}
