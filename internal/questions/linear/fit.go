package linear

import (
	"math"
	"math/rand/v2"
)

// A Candidate is one of the things among which a model chooses.
type Candidate struct {
	// Parts are indexes into the example's Vectors. Its features are the sum of those.
	Parts []int32
	Right bool
}

// An Example is some choices among candidates, which share most of their features.
type Example struct {
	Vectors [][]Feature
	Choices [][]Candidate
	// Weight is how much the example counts.
	Weight float64
	// Group is the database that it is about. The examples of one group come together.
	Group string
}

// Settings say how to fit.
type Settings struct {
	Epochs int     `yaml:"epochs"`
	Rate   float64 `yaml:"rate"`
	// Decay pulls each weight toward its start, in every example that has the feature.
	Decay float64 `yaml:"decay"`
	// LeastGroups is the number of groups in which a feature must occur to be fitted.
	LeastGroups int `yaml:"least_groups"`
	// LeastWeight is the size below which a change to a weight is dropped.
	LeastWeight float64 `yaml:"least_weight"`
}

// Fit maximises the likelihood of the right candidates, taken together, under a softmax:
//
//	sum over examples of  log( sum over right c of exp(w·f(c)) / sum over all c of exp(w·f(c)) )
//
// It uses AdaGrad (Duchi et al. 2011), from the weights start, and returns
// what is to be added to those. The same examples give the same weights.
func Fit(examples []Example, start *Table, s Settings) Weights {
	f := newFitter(examples, start, s)
	random := rand.New(rand.NewPCG(1, 1))
	mean := make([]float64, len(f.w))
	averaged := (s.Epochs + 1) / 2 // the later epochs
	for epoch := range s.Epochs {
		for _, i := range random.Perm(len(examples)) {
			f.step(&examples[i], f.vectors[i])
		}
		for j := 0; epoch >= s.Epochs-averaged && j < len(mean); j++ {
			mean[j] += f.w[j] / float64(averaged)
		}
	}
	fitted := Weights{}
	for j, id := range f.ids {
		if change := mean[j] - f.start[j]; math.Abs(change) >= s.LeastWeight {
			fitted[id] = float32(math.Round(change*1000) / 1000)
		}
	}
	return fitted
}

// numbered is a feature by its place in the fitter's weights.
type numbered struct {
	index int32
	value float32
}

type fitter struct {
	Settings
	ids                         []ID
	frozen                      []bool // too rare to be fitted
	w, start, squares, gradient []float64
	vectors                     [][][]numbered // beside the examples' own

	touched              []int32
	scores, pulls, total []float64
}

func newFitter(examples []Example, start *Table, s Settings) *fitter {
	f := &fitter{Settings: s, vectors: make([][][]numbered, len(examples))}
	index := map[ID]int32{}
	var occurrences []int
	var lastSeen []string
	for i, e := range examples {
		for _, features := range e.Vectors {
			vector := make([]numbered, len(features))
			for k, feature := range features {
				j, ok := index[feature.ID]
				if !ok {
					j = int32(len(f.ids))
					index[feature.ID] = j
					f.ids, occurrences, lastSeen = append(f.ids, feature.ID), append(occurrences, 0), append(lastSeen, "")
				}
				if occurrences[j] == 0 || lastSeen[j] != e.Group {
					lastSeen[j] = e.Group
					occurrences[j]++
				}
				vector[k] = numbered{j, feature.Value}
			}
			f.vectors[i] = append(f.vectors[i], vector)
		}
	}
	for j, id := range f.ids {
		f.start, f.frozen = append(f.start, float64(start.Of(id))), append(f.frozen, occurrences[j] < s.LeastGroups)
	}
	f.w = append(f.w, f.start...)
	f.squares, f.gradient = make([]float64, len(f.w)), make([]float64, len(f.w))
	return f
}

// step moves the weights along one example's gradient.
func (f *fitter) step(e *Example, vectors [][]numbered) {
	f.scores, f.pulls = f.scores[:0], f.pulls[:0]
	for _, vector := range vectors {
		score := 0.0
		for _, x := range vector {
			score += f.w[x.index] * float64(x.value)
		}
		f.scores, f.pulls = append(f.scores, score), append(f.pulls, 0)
	}
	for _, candidates := range e.Choices {
		f.addPulls(candidates, e.Weight/float64(len(e.Choices)))
	}
	const negligible = 1e-4
	f.touched = f.touched[:0]
	for i, vector := range vectors {
		if math.Abs(f.pulls[i]) < negligible {
			continue
		}
		for _, x := range vector {
			if f.gradient[x.index] == 0 {
				f.touched = append(f.touched, x.index)
			}
			f.gradient[x.index] += f.pulls[i] * float64(x.value)
		}
	}
	for _, j := range f.touched {
		g := f.gradient[j]
		f.gradient[j] = 0
		if math.Abs(g) < negligible || f.frozen[j] {
			continue
		}
		g -= f.Decay * (f.w[j] - f.start[j])
		f.squares[j] += g * g
		f.w[j] += f.Rate * g / math.Sqrt(1+f.squares[j])
	}
}

// addPulls adds the derivative of one choice's likelihood by each vector's score.
func (f *fitter) addPulls(candidates []Candidate, weight float64) {
	f.total = f.total[:0]
	best, bestRight := math.Inf(-1), math.Inf(-1)
	for _, c := range candidates {
		total := 0.0
		for _, part := range c.Parts {
			total += f.scores[part]
		}
		f.total, best = append(f.total, total), max(best, total)
		if c.Right {
			bestRight = max(bestRight, total)
		}
	}
	var all, right float64
	for i, c := range candidates {
		all += math.Exp(f.total[i] - best)
		if c.Right {
			right += math.Exp(f.total[i] - bestRight)
		}
	}
	for i := 0; right > 0 && i < len(candidates); i++ {
		c := &candidates[i]
		pull := -math.Exp(f.total[i]-best) / all
		if c.Right {
			pull += math.Exp(f.total[i]-bestRight) / right
		}
		for _, part := range c.Parts {
			f.pulls[part] += weight * pull
		}
	}
}

// YesOrNo is the example of a logistic model: the features against none.
func YesOrNo(features []Feature, yes bool) Example {
	return Example{Vectors: [][]Feature{features}, Choices: [][]Candidate{{{[]int32{0}, yes}, {nil, !yes}}}, Weight: 1}
}

// Chance is that of a yes under a logistic model.
func Chance(score float64) float64 { return 1 / (1 + math.Exp(-score)) }
