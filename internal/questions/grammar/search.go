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

// crosses reports whether a phrase starts inside one of the sequence and ends beyond it. Phrases may only nest.
func (s *sequence) crosses(p *Phrase) bool {
	return s.uses&extent(p.Uses).Words() != 0
}

// search goes through the words from left to right. At each, a sequence passes
// on, or takes a phrase that starts there. It returns the best, the best first.
func (c *chart) search() []*sequence {
	beam := []*sequence{{}}
	scorer := c.Scorer.Quick()
	for _, phrases := range c.phrasesByStart() {
		if len(phrases) == 0 {
			continue
		}
		// Many sequences end in the same phrase, so each pair is scored once.
		pairs := map[[2]*Phrase]float64{}
		best, extended := beam[0].score, beam
		for _, s := range beam {
			for _, p := range phrases {
				if s.score+p.Gain < best-c.Settings.Window {
					break
				}
				if s.uses&p.Uses != 0 || s.crosses(p) {
					continue
				}
				pair := [2]*Phrase{s.phrase, p}
				if _, ok := pairs[pair]; !ok {
					v := scorer.Vector()
					c.addPair(&v, s.phrase, p)
					pairs[pair] = v.Score
				}
				step := scorer.Vector()
				c.addHistory(&step, s, p)
				next := &sequence{p, s, s.uses | p.Uses, s.score + p.Gain + pairs[pair] + step.Score}
				best, extended = max(best, next.score), append(extended, next)
			}
		}
		extended = slices.DeleteFunc(extended, func(s *sequence) bool { return s.score < best-c.Settings.Window })
		slices.SortStableFunc(extended, func(a, b *sequence) int { return cmp.Compare(b.score, a.score) })
		beam = extended[:min(len(extended), c.Settings.Beam)]
	}
	return beam
}

// addPair adds how well a phrase follows the one before it, which is nil for the first.
func (c *chart) addPair(v *linear.Vector, previous, p *Phrase) {
	role := string(p.Role)
	if previous == nil {
		v.Add("first", role, p.Shape)
		v.Add("first", role, "after", c.tags[0], c.tagBefore(first(p.Uses)))
		return
	}
	before, joint := string(previous.Role), c.joint(previous, p)
	between := link.Span{Start: first(previous.Uses), End: first(p.Uses)}.Words()
	v.Add("step", before, role, joint)
	v.Add("step", before, previous.Shape, role, p.Shape)
	v.Add("step", before, yesNo(previous.Column == nil), role, yesNo(p.Column == nil), "after word", c.tagBefore(first(p.Uses)))
	if j := c.skipDeterminers(first(p.Uses)); j >= 0 {
		v.Add("step", before, yesNo(previous.Column == nil), role, "joined by", c.tags[j], c.tagBefore(first(p.Uses)))
	}
	v.Add("step", role, "after", before, "across", yesNo(between&c.breaks != 0))
	v.AddIf(p.Quality == unsaid && p.Column != nil, "step", role, "unsaid after", before, yesNo(previous.Column == p.Column), joint)
	if previous.Type != nil && p.Type != nil {
		apart := small(c.distance(previous.end(), p.Type))
		v.Add("step", before, yesNo(previous.Column == nil), role, yesNo(p.Column == nil), joint, apart)
		v.Add("step", before, yesNo(previous.Column == nil), role, yesNo(p.Column == nil), apart)
	}
}

// addHistory adds how well a phrase suits all those before it.
func (c *chart) addHistory(v *linear.Vector, s *sequence, p *Phrase) {
	if s.phrase == nil {
		return
	}
	role, nearest, repeats := string(p.Role), -1, Role("")
	var hasRole, hasShown bool
	for at := s; at.phrase != nil; at = at.before {
		old := at.phrase
		hasRole, hasShown = hasRole || old.Role == p.Role, hasShown || old.Role == Show
		if old.Type == nil || p.Type == nil {
			continue
		}
		if apart := c.distance(old.end(), p.Type); nearest < 0 || apart < nearest {
			nearest = apart
		}
		if old.Type == p.Type && old.Column == p.Column && old.Aggregated == p.Aggregated && old.Func == p.Func {
			repeats = old.Role
		}
	}
	v.Add("step", role, "again", yesNo(hasRole), "after a show", yesNo(hasShown))
	if earlier := s.before.phrase; earlier != nil {
		v.Add("steps", string(earlier.Role), string(s.phrase.Role), role)
	}
	v.AddIf(repeats != "", "step", role, "repeats", string(repeats), yesNo(p.Column == nil), yesNo(p.Quality == unsaid))
	v.AddIf(nearest >= 0, "step", role, "nearest type", small(nearest), yesNo(p.Column == nil))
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
		c.addPair(&steps, s.before.phrase, s.phrase)
		c.addHistory(&steps, s.before, s.phrase)
		vectors = append(vectors, &s.phrase.Vector)
	}
	return vectors
}
