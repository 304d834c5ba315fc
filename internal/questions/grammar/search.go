package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
)

// A sequence is some phrases that share no word, as the last and those before it.
type sequence struct {
	phrase *Phrase // nil in the empty sequence
	before *sequence
	uses   link.WordSet
	score  float64 // above that of the empty sequence
}

// phrases lists the phrases in the order of their first words.
func (s *sequence) phrases() []*Phrase {
	var phrases []*Phrase
	for ; s.phrase != nil; s = s.before {
		phrases = append(phrases, s.phrase)
	}
	slices.Reverse(phrases)
	return phrases
}

// search goes through the words from left to right. At each, a sequence passes
// on, or takes a phrase that starts there. It returns the best, the best first.
func (c *chart) search() []*sequence {
	beam := []*sequence{{}}
	scorer := linear.Scorer{Weights: c.Scorer.Weights}
	for _, phrases := range c.phrasesByStart() {
		if len(phrases) == 0 {
			continue
		}
		best, extended := beam[0].score, beam
		for _, s := range beam {
			for _, p := range phrases {
				if s.score+p.Gain < best-c.Settings.Window {
					break
				}
				if s.uses&p.Uses == 0 {
					step := scorer.Vector()
					c.addStep(&step, s, p)
					next := &sequence{p, s, s.uses | p.Uses, s.score + p.Gain + step.Score}
					best, extended = max(best, next.score), append(extended, next)
				}
			}
		}
		slices.SortStableFunc(extended, func(a, b *sequence) int { return cmp.Compare(b.score, a.score) })
		beam = extended[:min(len(extended), c.Settings.Beam)]
	}
	return beam
}

// addStep adds how well a phrase follows a sequence.
func (c *chart) addStep(v *linear.Vector, s *sequence, p *Phrase) {
	role, previous := string(p.Role), s.phrase
	if previous == nil {
		v.Add("first", role, p.Shape)
		v.Add("first", role, "after", c.tags[0], c.tagBefore(first(p.Uses)))
		return
	}
	joint := c.joint(previous, p)
	v.Add("step", string(previous.Role), role, joint)
	v.Add("step", string(previous.Role), yesNo(previous.Column == nil), role, yesNo(p.Column == nil), "after word", c.tagBefore(first(p.Uses)))
	v.Add("step", string(previous.Role), previous.Shape, role, p.Shape)
	nearest, repeats, hasRole, hasShown := unreachable, Role(""), false, false
	var typed *Phrase
	for at := s; at.phrase != nil; at = at.before {
		old := at.phrase
		hasRole, hasShown = hasRole || old.Role == p.Role, hasShown || old.Role == Show
		if old.Type == nil || p.Type == nil {
			continue
		}
		typed, nearest = cmp.Or(typed, old), min(nearest, c.distance(old.end(), p.Type))
		if old.Type == p.Type && old.Column == p.Column && old.Aggregated == p.Aggregated && old.Func == p.Func {
			repeats = old.Role
		}
	}
	v.Add("step", role, "again", yesNo(hasRole), "after a show", yesNo(hasShown))
	v.Add("step", role, "after", string(previous.Role), "across", yesNo(link.Span{Start: first(previous.Uses), End: first(p.Uses)}.Words()&c.breaks != 0))
	if earlier := s.before.phrase; earlier != nil {
		v.Add("steps", string(earlier.Role), string(previous.Role), role)
	}
	v.AddIf(repeats != "", "step", role, "repeats", string(repeats), yesNo(p.Column == nil))
	if typed != nil {
		v.Add("step", role, "nearest type", small(nearest), yesNo(p.Column == nil))
		v.Add("step", string(typed.Role), yesNo(typed.Column == nil), role, yesNo(p.Column == nil), joint, small(c.distance(typed.end(), p.Type)))
	}
}

// joint describes what stands between two phrases, by the last word that is no determiner.
func (c *chart) joint(previous, p *Phrase) string {
	switch before := c.skipDeterminers(first(p.Uses)); {
	case first(p.Uses) < last(previous.Uses):
		return "<inside>"
	case before <= last(previous.Uses) && c.Words[last(previous.Uses)].Typed.Pause == 0:
		return "<next>"
	}
	return c.classBefore(first(p.Uses))
}

// sequenceFeatures gives the vectors whose scores make up that of a sequence, and of the words that it passes over.
func (c *chart) sequenceFeatures(s *sequence) []*linear.Vector {
	steps := c.Scorer.Vector()
	vectors := []*linear.Vector{&steps}
	for i := range c.Words {
		if !s.uses.Has(i) {
			vectors = append(vectors, &c.passing[i])
		}
	}
	for ; s.phrase != nil; s = s.before {
		c.addStep(&steps, s.before, s.phrase)
		vectors = append(vectors, &s.phrase.Vector)
	}
	return vectors
}
