package grammar

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
)

// A sequence is some phrases that share no word, as the last and those before it.
type sequence struct {
	phrase *Phrase // nil in the empty sequence
	before *sequence
	uses   link.WordSet
	score  float64 // above that of the empty sequence
	lead   float64 // the score, less the hopes of the words that are used or passed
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

// findHopes gives each word the most that it could gain: its share of the best phrase that has it. The search
// measures a sequence against those, as A* does. Otherwise long phrases would fill the beam, by gaining early.
func (c *chart) findHopes() []float64 {
	hopes := make([]float64, len(c.Words))
	for _, p := range c.phrases {
		p.Close()
		p.Gain = p.Score
		for i := range p.Uses.All() {
			p.Gain -= c.passing[i].Score
		}
		for i := range p.Uses.All() {
			hopes[i] = max(hopes[i], p.Gain/float64(p.Uses.Len()))
		}
	}
	return hopes
}

// phrasesByStart lists the best phrases that start at each word, the best first.
func (c *chart) phrasesByStart(hopes []float64) [][]*Phrase {
	byStart := make([][]*Phrase, len(c.Words))
	for _, p := range c.phrases {
		p.lead = p.Gain
		for i := range p.Uses.All() {
			p.lead -= hopes[i]
		}
		if p.Gain > -c.Settings.Window {
			byStart[first(p.Uses)] = append(byStart[first(p.Uses)], p)
		}
	}
	for i, phrases := range byStart {
		slices.SortStableFunc(phrases, func(a, b *Phrase) int { return cmp.Compare(b.lead, a.lead) })
		byStart[i] = phrases[:min(len(phrases), c.Settings.Phrases)]
	}
	return byStart
}

// A beam keeps the sequences with the greatest lead, the best first.
type beam struct {
	sequences []*sequence
	*Settings
}

// floor is the lead that a sequence needs to be kept.
func (b *beam) floor() float64 {
	switch len(b.sequences) {
	case 0:
		return math.Inf(-1)
	case b.Beam:
		return b.sequences[b.Beam-1].lead
	}
	return b.sequences[0].lead - b.Window
}

func (b *beam) offer(s sequence) {
	if s.lead <= b.floor() {
		return
	}
	place := sort.Search(len(b.sequences), func(i int) bool { return b.sequences[i].lead < s.lead })
	b.sequences = slices.Insert(b.sequences[:min(len(b.sequences), b.Beam-1)], place, new(s))
}

// search goes through the words from left to right. At each, a sequence passes
// on, or takes a phrase that starts there. It returns the best, the best first.
func (c *chart) search() []*sequence {
	hopes, kept := c.findHopes(), []*sequence{{}}
	for i, phrases := range c.phrasesByStart(hopes) {
		if len(phrases) == 0 && hopes[i] == 0 {
			continue
		}
		next := beam{make([]*sequence, 0, c.Settings.Beam), &c.Settings}
		pairs := map[*Phrase][]pairScore{}
		for _, s := range kept {
			passed := *s
			if !s.uses.Has(i) {
				passed.lead -= hopes[i]
				c.extend(s, phrases, pairs, &next)
			}
			next.offer(passed)
		}
		kept = next.sequences
	}
	return kept
}

// extend offers a sequence with each of some phrases after it. Many sequences end in one phrase, so each pair is scored once.
func (c *chart) extend(s *sequence, phrases []*Phrase, pairs map[*Phrase][]pairScore, next *beam) {
	scorer := c.Scorer.Quick()
	if pairs[s.phrase] == nil {
		pairs[s.phrase] = make([]pairScore, len(phrases))
	}
	scores := pairs[s.phrase]
	for i, p := range phrases {
		// Its place in the sequence will hardly make up for more than half of the window, or its earlier history for a quarter.
		if s.lead+p.lead+c.Settings.Window/2 < next.floor() {
			break
		}
		if s.crosses(p) {
			continue
		}
		if !scores[i].isKnown {
			v := scorer.Vector()
			c.addPair(&v, s.phrase, p)
			scores[i] = pairScore{v.Score, true}
		}
		if s.lead+p.lead+scores[i].score+c.Settings.Window/4 < next.floor() {
			continue
		}
		v := scorer.Vector()
		c.addHistory(&v, s, p)
		step := scores[i].score + v.Score
		next.offer(sequence{p, s, s.uses | p.Uses, s.score + p.Gain + step, s.lead + p.lead + step})
	}
}

type pairScore struct {
	score   float64
	isKnown bool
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
