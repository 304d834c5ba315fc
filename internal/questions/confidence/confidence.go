// Package confidence judges a batch of parses without gold data, by how
// ordinary their decisions are: section 3.2 of Goldwasser et al. (2011).
package confidence

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A Measure ranks parses.
type Measure string

// The measures.
const (
	Unigram    Measure = "unigram"
	Bigram     Measure = "bigram"
	Proportion Measure = "proportion"
	Combined   Measure = "combined" // Proportion filters, and Bigram ranks
	Score      Measure = "score"    // the parser's objective, per word
	All        Measure = "all"      // every parse is taken
	Margin     Measure = "margin"   // the confidence that the parser itself reports
	Random     Measure = "random"   // a control: the seed chooses
)

// Measures lists them all.
func Measures() []Measure {
	return []Measure{Unigram, Bigram, Proportion, Combined, Score, All, Margin, Random}
}

// Settings say how the measures are computed.
type Settings struct {
	// Smoothing is added to each denominator of Unigram and Bigram, so that a pattern seen once does not score 1.
	Smoothing float64 `yaml:"smoothing"`
	// SignedProportion takes the paper's formula as printed, so that the simplest parse ranks first. Its text
	// counts both the too simple and the too complex as bad.
	SignedProportion bool `yaml:"signed_proportion" config:"added"`
	// RawScore does not divide the parser's objective by the number of words.
	RawScore bool `yaml:"raw_score" config:"added"`
}

// A Decision pairs some words with the symbols that they were given: one of
// each in a first-order decision, two in a second-order one.
type Decision struct{ Words, Symbols string }

// A Parse is what the measures see of a prediction.
type Parse struct {
	Form              fmt.Stringer
	Words, Predicates int
	First, Second     []Decision
	Score, Margin     float64
}

// Scores are the measures of one parse, or their means over a batch.
type Scores struct {
	Unigram float64 `json:"unigram"`
	Bigram  float64 `json:"bigram"`
	// Proportion is minus the size of the paper's PropScore, so that high is good.
	Proportion float64 `json:"proportion"`
	Score      float64 `json:"score"`
	Margin     float64 `json:"margin"`
}

// By returns one measure. Combined, All and Random have no scale of their own; like
// the paper, they use Bigram's.
func (s Scores) By(m Measure) float64 {
	switch m {
	case Unigram:
		return s.Unigram
	case Proportion:
		return s.Proportion
	case Score:
		return s.Score
	case Margin:
		return s.Margin
	default:
		return s.Bigram
	}
}

// translation is p(symbols | words), by relative frequency.
type translation struct {
	pairs     map[Decision]float64
	words     map[string]float64
	smoothing float64
}

func (t translation) count(decisions []Decision) {
	for _, d := range decisions {
		t.pairs[d]++
		t.words[d.Words]++
	}
}

func (t translation) probability(decisions []Decision) float64 {
	p := 1.0
	for _, d := range decisions {
		p *= t.pairs[d] / (t.words[d.Words] + t.smoothing)
	}
	return p
}

// Estimate scores each parse against the statistics of them all.
func Estimate(parses []Parse, s Settings) []Scores {
	unigrams := translation{map[Decision]float64{}, map[string]float64{}, s.Smoothing}
	bigrams := translation{map[Decision]float64{}, map[string]float64{}, s.Smoothing}
	average := 0.0 // AvProp(S)
	for _, p := range parses {
		unigrams.count(p.First)
		bigrams.count(p.Second)
		average += p.proportion() / float64(len(parses))
	}
	scores := make([]Scores, len(parses))
	for i, p := range parses {
		scores[i] = Scores{
			Unigram: unigrams.probability(p.First), Bigram: bigrams.probability(p.Second),
			Proportion: average - p.proportion(), Score: p.Score, Margin: p.Margin,
		}
		if !s.SignedProportion {
			scores[i].Proportion = -math.Abs(scores[i].Proportion)
		}
		if !s.RawScore {
			scores[i].Score /= float64(p.Words)
		}
	}
	return scores
}

func (p *Parse) proportion() float64 { return float64(p.Predicates) / float64(p.Words) }

// Mean averages the scores over n questions. One with no parse counts as zero but under
// Proportion, where that is the best score: there it counts as the worst of the batch.
func Mean(scores []Scores, n int) (mean Scores) {
	worst := 0.0
	for _, s := range scores {
		worst = min(worst, s.Proportion)
		mean.Unigram += s.Unigram / float64(n)
		mean.Bigram += s.Bigram / float64(n)
		mean.Proportion += s.Proportion / float64(n)
		mean.Score += s.Score / float64(n)
		mean.Margin += s.Margin / float64(n)
	}
	mean.Proportion += worst * float64(n-len(scores)) / float64(max(n, 1))
	return mean
}

// Rank orders parses from most to least confident. Under Combined, those that
// Proportion puts outside the share keep come after all others.
func Rank(scores []Scores, m Measure, keep float64) []int {
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	sortBy := func(part []int, m Measure) {
		slices.SortStableFunc(part, func(a, b int) int { return cmp.Compare(scores[b].By(m), scores[a].By(m)) })
	}
	if m != Combined {
		sortBy(order, m)
		return order
	}
	sortBy(order, Proportion)
	kept := int(math.Ceil(keep * float64(len(order))))
	sortBy(order[:kept], Bigram)
	sortBy(order[kept:], Bigram)
	return order
}
