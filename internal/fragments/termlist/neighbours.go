package termlist

import (
	"math"
	"slices"
	"strings"
)

// Terms keep company. What is listed with "bribery" is likely a term, and so is a phrase that ends as "rotor blade"
// does. So each candidate is first scored alone, and its score is then revised by those of its neighbours.

// wordRevisions and phraseRevisions are the features that revise the first score.
var (
	wordRevisions = []feature{
		{"bias", always},
		{"first_score", evidence.firstLogOdds},
		{"conjuncts", func(e evidence) float64 { return e.first.lift(e.first.conjuncts[e.id]) }},
	}
	phraseRevisions = []feature{
		{"bias", always},
		{"first_score", evidence.firstLogOdds},
		{"same_first", func(e evidence) float64 { return e.liftOfOthers(e.first.byFirst[e.words[0]]) }},
		{"same_head", func(e evidence) float64 { return e.liftOfOthers(e.first.byHead[e.headWord()]) }},
	}
)

// firstScores holds how the candidates of a text score alone.
type firstScores struct {
	logOdds   []float64 // by candidate
	conjuncts []tally   // by candidate: what it is joined to by "and" or "or", once for each time
	// byFirst and byHead have the phrases with each first word and each head.
	byFirst, byHead map[*word]tally
	listed          tally // all that are no mere part
}

// A tally sums the chances that some candidates are terms.
type tally struct{ sum, size float64 }

func (t tally) with(chance float64) tally { return tally{t.sum + chance, t.size + 1} }

func (w Weights) firstScores(t *Text, reference Reference) *firstScores {
	s := &firstScores{
		logOdds: make([]float64, len(t.candidates)), conjuncts: make([]tally, len(t.candidates)),
		byFirst: map[*word]tally{}, byHead: map[*word]tally{},
	}
	for _, c := range t.candidates {
		s.logOdds[c.id] = w.firstStage().logOdds(evidence{candidate: c, text: t, reference: reference})
		chance := logistic(s.logOdds[c.id])
		if !c.isMerePart() {
			s.listed = s.listed.with(chance)
		}
		if c.isPhrase() {
			first, head := c.words[0], c.headWord()
			s.byFirst[first], s.byHead[head] = s.byFirst[first].with(chance), s.byHead[head].with(chance)
		}
	}
	for _, pair := range t.conjoinedPairs() {
		a, b := pair[0].id, pair[1].id
		s.conjuncts[a] = s.conjuncts[a].with(logistic(s.logOdds[b]))
		s.conjuncts[b] = s.conjuncts[b].with(logistic(s.logOdds[a]))
	}
	return s
}

// lift is the log of how many times better some neighbours score than the text's average candidate. Two average ones
// are counted among them, so that a few neighbours say little, and none say nothing.
func (s *firstScores) lift(neighbours tally) float64 {
	const prior = 2
	if s.listed.sum == 0 {
		return 0
	}
	average := s.listed.sum / s.listed.size
	return math.Log((neighbours.sum/average + prior) / (neighbours.size + prior))
}

// liftOfOthers is the lift of a group without the candidate itself.
func (e evidence) liftOfOthers(group tally) float64 {
	return e.first.lift(tally{group.sum - logistic(e.firstLogOdds()), group.size - 1})
}

func (e evidence) firstLogOdds() float64 { return e.first.logOdds[e.id] }

// headWord is the word before "of", or else the last.
func (c *candidate) headWord() *word {
	if at := slices.Index(c.roles, of); at > 0 {
		return c.words[at-1]
	}
	return c.words[len(c.words)-1]
}

// conjoinedPairs has a pair for each time that two whole phrases are conjuncts.
func (t *Text) conjoinedPairs() [][2]*candidate {
	longest := make([]*candidate, len(t.corpus.Parent)) // by head node
	for _, c := range t.candidates {
		for _, u := range c.uses {
			if other := longest[u.head]; u.isFree() && (other == nil || len(c.words) > len(other.words)) {
				longest[u.head] = c
			}
		}
	}
	var pairs [][2]*candidate
	for node, c := range longest {
		parent := t.corpus.Parent[node]
		if c != nil && parent >= 0 && longest[parent] != nil && strings.HasPrefix(t.label(int32(node)), "conj") {
			pairs = append(pairs, [2]*candidate{c, longest[parent]})
		}
	}
	return pairs
}
