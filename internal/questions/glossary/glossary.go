// Package glossary learns what a database's own words mean, from questions that use them.
//
// Each use of an unexplained phrase chooses among its possible meanings, or none,
// by a linear model. The first pass sees one question: the words around the phrase,
// the types in play, the values and numbers beside it, and the untrained parser's
// readings. Each later pass also sees
// what the one before made of all the other uses. So a phrase comes to mean one thing
// throughout, and a column that one phrase has taken is left alone by the others.
// The model is fitted on other databases, so its chances are those of being right.
package glossary

import (
	"cmp"
	"math"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
)

// Passes is the number of times that every use is weighed.
const Passes = 2

// These bound the work on a long list of questions, or a large schema.
const (
	mostUses        = 30000
	mostUsesOfOne   = 30
	mostOptions     = 150
	mostNamedSample = 30
)

// A Use is an unexplained phrase in one question.
type Use struct {
	Question string
	Span     link.Span
	// Chances stand beside Meanings, and are those of the last pass.
	Chances []float64

	phrase     *phrase
	options    []*option
	isSpoken   []bool // whether the question speaks of each option's type
	first      []Scored
	context    context
	ruledOut   []*option // by its label
	neighbours []*Use    // all the uses in its question, in order
}

// A Scored is one meaning of a use, in one pass. Features is set only if the scorer keeps them.
type Scored struct {
	Score    float64
	Features []linear.Feature
}

// Meaning is the one at a place in Chances. The first is none.
func (u *Use) Meaning(i int) Meaning { return u.options[i].Meaning }

// Phrase is the text of its first use.
func (u *Use) Phrase() string { return u.phrase.text }

// A phrase is all the uses of some stems.
type phrase struct {
	text, head string
	uses       []*Use
	// refuted counts the labels that each meaning does not agree with.
	refuted map[*option]float64
}

// A Survey is the uses of unexplained phrases in some questions about one domain.
type Survey struct {
	Uses []*Use

	vocabulary *link.Vocabulary
	profile    *profile.Profile
	scorer     *linear.Scorer
	options    []*option
	byTarget   map[link.Target]*option
	phrases    []*phrase
	byStems    map[string]*phrase
}

// NewSurvey returns an empty survey, which weighs meanings by a scorer.
func NewSurvey(v *link.Vocabulary, p *profile.Profile, scorer *linear.Scorer) *Survey {
	s := &Survey{vocabulary: v, profile: p, scorer: scorer, options: optionsOf(v, p), byTarget: map[link.Target]*option{}, byStems: map[string]*phrase{}}
	for _, o := range s.options {
		if o.Value == "" {
			s.byTarget[o.Target] = o
		}
	}
	return s
}

// A Hint is a part of the untrained parser's readings of a question, with the chance of those that have it.
type Hint struct {
	link.Target
	// Words are those that are taken for it. If there are none, How says why the query has it all the same.
	Words  link.WordSet
	How    string
	Chance float64
}

// Add takes in a question, which must have been read with no learned words, and returns its uses.
func (s *Survey) Add(sentence *link.Sentence, hints []Hint) (uses []*Use) {
	for i := range sentence.Mentions {
		m := &sentence.Mentions[i]
		if o := s.byTarget[m.Target]; o != nil && m.IsName() && len(o.named) < mostNamedSample {
			o.named = append(o.named, contextOf(sentence, m.Span))
		}
	}
	standing := standings(sentence, s.vocabulary.Schema)
	for _, span := range sentence.Unexplained() {
		stems := sentence.Stems(span)
		p := s.byStems[stems]
		if len(s.Uses) == mostUses || p != nil && len(p.uses) == mostUsesOfOne {
			continue
		}
		if p == nil {
			p = &phrase{text: sentence.Text(span), head: sentence.Words[span.End-1].Stem, refuted: map[*option]float64{}}
			s.byStems[stems], s.phrases = p, append(s.phrases, p)
		}
		u := s.newUse(&setting{sentence, span, s.profile, standing, hints, len(s.vocabulary.Schema.Spec.Types)})
		u.phrase, p.uses, s.Uses, uses = p, append(p.uses, u), append(s.Uses, u), append(uses, u)
	}
	for _, u := range uses {
		u.neighbours = uses
	}
	return uses
}

// newUse scores the meanings whose types the question speaks of, and then the others while there is room.
func (s *Survey) newUse(at *setting) *Use {
	u, surroundings := &Use{Question: at.Question, Span: at.span, context: contextOf(at.Sentence, at.span)}, at.surroundings()
	for _, spoken := range []bool{true, false} {
		for _, o := range s.options {
			if (o.kind == "none" || isSpoken(at.standing[o.Owner().ID])) == spoken && len(u.options) < mostOptions && at.allows(o, spoken) {
				v := s.scorer.Vector()
				at.describe(&v, o, surroundings)
				u.options, u.isSpoken, u.first = append(u.options, o), append(u.isSpoken, spoken), append(u.first, Scored{v.Score, v.Features})
			}
		}
	}
	return u
}

// Label says which meanings of a use give its question the right answer. It can then have no other,
// and the others count for less in every use of its phrase.
func (u *Use) Label(agrees func(Meaning) bool) {
	if !slices.ContainsFunc(u.options, func(o *option) bool { return agrees(o.Meaning) }) {
		return
	}
	for _, o := range u.options {
		if !agrees(o.Meaning) {
			u.phrase.refuted[o]++
			u.ruledOut = append(u.ruledOut, o)
		}
	}
}

// Describe returns the features of each meaning of each use, in a pass that follows those before it.
func (s *Survey) Describe(pass int) [][]Scored {
	scores, others := make([][]Scored, len(s.Uses)), (*tally)(nil)
	if pass > 0 {
		others = s.tally()
	}
	for i, u := range s.Uses {
		if scores[i] = u.first; pass > 0 {
			scores[i] = others.describe(u, pass, s.scorer)
		}
	}
	return scores
}

// Choose sets the chances from the scores of a pass. A label that a meaning does not agree with multiplies its odds by slip.
func (s *Survey) Choose(scores [][]Scored, slip float64) {
	for i, u := range s.Uses {
		u.Chances = make([]float64, len(u.options))
		for j, o := range u.options {
			u.Chances[j] = scores[i][j].Score + u.phrase.refuted[o]*math.Log(slip)
			if slices.Contains(u.ruledOut, o) {
				u.Chances[j] = math.Inf(-1)
			}
		}
		best, all := slices.Max(u.Chances), 0.0
		for j, score := range u.Chances {
			u.Chances[j] = math.Exp(score - best)
			all += u.Chances[j]
		}
		for j := range u.Chances {
			u.Chances[j] /= all
		}
	}
}

// Weigh makes every pass.
func (s *Survey) Weigh(slip float64) {
	for pass := range Passes {
		s.Choose(s.Describe(pass), slip)
	}
}

// An Entry is a meaning of a phrase, with the questions that speak for it most.
type Entry struct {
	link.LearnedWord
	Examples []string
}

// Entries lists the meanings that have at least some strength, the strongest first. It leaves out the phrases that more likely mean nothing.
func (s *Survey) Entries(least float64) (entries []Entry) {
	for _, p := range s.phrases {
		if p.strength(s.options[0]) > 0.5 {
			continue
		}
		seen := map[*option]bool{s.options[0]: true}
		for _, u := range p.uses {
			for j, o := range u.options {
				if seen[o] || u.Chances[j] < least {
					continue
				}
				if seen[o] = true; p.strength(o) >= least {
					word := link.LearnedWord{Word: p.text, Target: o.Target, Value: o.Value, Strength: math.Round(1000*p.strength(o)) / 1000}
					entries = append(entries, Entry{word, p.examples(o)})
				}
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Strength, a.Strength) })
	return entries
}

func (u *Use) chanceOf(o *option) float64 {
	if j := slices.Index(u.options, o); j >= 0 {
		return u.Chances[j]
	}
	return 0
}

// strength is the mean chance of a meaning. "Title" may be a column of books and another
// of films, so a question that speaks only of films does not count against the first.
func (p *phrase) strength(o *option) float64 {
	var chances, uses float64
	for _, u := range p.uses {
		j := slices.Index(u.options, o)
		chances, uses = chances+u.chanceOf(o), uses+1
		for k := 0; o.Column != nil && (j < 0 || !u.isSpoken[j]) && k < len(u.options); k++ {
			if u.isSpoken[k] && u.options[k].Column != nil {
				uses -= u.Chances[k]
			}
		}
	}
	return chances / uses
}

func (p *phrase) examples(o *option) (questions []string) {
	const most = 2
	for _, u := range slices.SortedStableFunc(slices.Values(p.uses), func(a, b *Use) int { return cmp.Compare(b.chanceOf(o), a.chanceOf(o)) }) {
		if len(questions) < most && !slices.Contains(questions, u.Question) {
			questions = append(questions, u.Question)
		}
	}
	return questions
}
