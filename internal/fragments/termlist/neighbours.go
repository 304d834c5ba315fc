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
		{"same_sentence", evidence.sentenceLift},
		{"same_class", evidence.classLift},
		{"heads_phrases", func(e evidence) float64 { return e.first.lift(e.first.byHead[e.words[0]]) }},
	}
	phraseRevisions = []feature{
		{"bias", always},
		{"first_score", evidence.firstLogOdds},
		{"same_first", func(e evidence) float64 { return e.liftOfOthers(e.first.byFirst[e.words[0]]) }},
		{"same_head", func(e evidence) float64 { return e.liftOfOthers(e.first.byHead[e.headWord()]) }},
		{"same_sentence", evidence.sentenceLift},
		{"same_class", evidence.classLift},
		{"best_word", evidence.bestWord},
	}
)

// firstScores holds how the candidates of a text score alone.
type firstScores struct {
	logOdds   []float64 // by candidate
	conjuncts []tally   // by candidate: what it is joined to by "and" or "or", once for each time
	// byFirst and byHead have the phrases with each first word and each head.
	byFirst, byHead map[*word]tally
	byClass         map[int32]tally
	listed          tally // all that are no mere part

	// The rest is of single words: each one's chance, and their uses by sentence and in all.
	ofWord     map[*word]float64
	bySentence []tally
	wordUses   tally
}

// A tally sums the chances that some candidates are terms.
type tally struct{ sum, size float64 }

func (t tally) with(chance float64) tally { return tally{t.sum + chance, t.size + 1} }

func (w Weights) firstScores(t *Text, reference Reference) *firstScores {
	s := &firstScores{
		logOdds: make([]float64, len(t.candidates)), conjuncts: make([]tally, len(t.candidates)),
		byFirst: map[*word]tally{}, byHead: map[*word]tally{}, byClass: map[int32]tally{},
		ofWord: map[*word]float64{}, bySentence: make([]tally, len(t.corpus.Sentences)),
	}
	for _, c := range t.candidates {
		s.logOdds[c.id] = w.firstStage().logOdds(evidence{candidate: c, text: t, reference: reference})
		s.add(c, t.classOf(c), logistic(s.logOdds[c.id]))
	}
	for _, pair := range t.conjoinedPairs() {
		a, b := pair[0].id, pair[1].id
		s.conjuncts[a] = s.conjuncts[a].with(logistic(s.logOdds[b]))
		s.conjuncts[b] = s.conjuncts[b].with(logistic(s.logOdds[a]))
	}
	return s
}

// add counts a candidate in every group that it belongs to.
func (s *firstScores) add(c *candidate, class int32, chance float64) {
	s.byClass[class] = s.byClass[class].with(chance)
	if !c.isMerePart() {
		s.listed = s.listed.with(chance)
	}
	if c.isPhrase() {
		first, head := c.words[0], c.headWord()
		s.byFirst[first], s.byHead[head] = s.byFirst[first].with(chance), s.byHead[head].with(chance)
		return
	}
	s.ofWord[c.words[0]] = chance
	for _, u := range c.uses {
		s.bySentence[u.sentence], s.wordUses = s.bySentence[u.sentence].with(chance), s.wordUses.with(chance)
	}
}

// liftOver is the log of how many times better some candidates score than all do. So many average
// ones as prior says are counted among them, so that a few say little, and none say nothing.
func (t tally) liftOver(all tally, prior float64) float64 {
	if all.sum == 0 {
		return 0
	}
	average := all.sum / all.size
	return math.Log((t.sum/average + prior) / (t.size + prior))
}

// lift compares some neighbours with the text's average candidate.
func (s *firstScores) lift(neighbours tally) float64 {
	const prior = 2
	return neighbours.liftOver(s.listed, prior)
}

// liftOfOthers is the lift of a group without the candidate itself.
func (e evidence) liftOfOthers(group tally) float64 {
	return e.first.lift(tally{group.sum - logistic(e.firstLogOdds()), group.size - 1})
}

// classLift is the lift of the other candidates in the class that sampling gave this one.
func (e evidence) classLift() float64 {
	return e.liftOfOthers(e.first.byClass[e.text.classOf(e.candidate)])
}

// classOf is the class of a candidate's first use.
func (t *Text) classOf(c *candidate) int32 { return t.analysis.Class[c.uses[0].head] }

// sentenceLift is the lift of the other words in the candidate's sentences. It is low where the text leaves its subject.
func (e evidence) sentenceLift() float64 {
	const prior = 10 // words
	var own, others tally
	for _, w := range e.words {
		if chance, isCandidate := e.first.ofWord[w]; isCandidate {
			own = own.with(chance)
		}
	}
	for _, u := range e.uses {
		all := e.first.bySentence[u.sentence]
		others = tally{others.sum + max(all.sum-own.sum, 0), others.size + max(all.size-own.size, 0)}
	}
	return others.liftOver(e.first.wordUses, prior)
}

// bestWord is the chance of the phrase's likeliest word. "Computer program" has none that is a term.
func (e evidence) bestWord() float64 {
	best := 0.0
	for _, w := range e.words {
		best = max(best, e.first.ofWord[w])
	}
	return best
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
