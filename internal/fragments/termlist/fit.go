package termlist

import (
	"errors"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// A Subject is a text with all its terms.
type Subject struct {
	Text *Text
	Gold Gold
}

// Fit learns the weights by logistic regression, and cuts the list where the subjects' mean F1 is best.
func Fit(subjects []Subject, general Reference) (Weights, error) {
	w := Weights{
		Word: map[string]float64{}, Phrase: map[string]float64{},
		WordRevision: map[string]float64{}, PhraseRevision: map[string]float64{},
	}
	for _, next := range []stage{w.firstStage(), w.revision()} {
		if err := w.fitStage(next, subjects, general); err != nil {
			return w, err
		}
	}
	w.MinScore = bestCut(subjects, w, general)
	return w, nil
}

// fitStage fills in a stage's weights, to add to the first scores. Those are 0 until the first stage is fitted.
func (w Weights) fitStage(next stage, subjects []Subject, general Reference) error {
	var examples [2][]example
	for _, s := range subjects {
		first := w.firstScores(s.Text, general)
		for _, c := range s.Text.candidates {
			if c.isMerePart() {
				continue
			}
			e, kind := evidence{c, s.Text, general, first}, count(c.isPhrase())
			isTerm := slices.ContainsFunc(c.uses, func(u use) bool { return s.Gold[strings.ToLower(u.form)] })
			x := example{offset: e.firstLogOdds(), label: indicator(isTerm)}
			for _, f := range next[kind].features {
				x.values = append(x.values, f.value(e))
			}
			examples[kind] = append(examples[kind], x)
		}
	}
	for kind, model := range next {
		fitted, err := regress(examples[kind], len(model.features))
		if err != nil {
			return err
		}
		for i, f := range model.features {
			model.weights[f.name] = math.Round(100*fitted[i]) / 100
		}
	}
	return nil
}

type example struct {
	values []float64
	offset float64 // the log odds that the weighted values are added to
	label  float64
}

// regress minimises the logistic loss plus half the squared norm of the weights, by Newton's method.
func regress(examples []example, size int) ([]float64, error) {
	const mostSteps, tolerance = 50, 1e-6
	weights := make([]float64, size)
	for range mostSteps {
		gradient, hessian := slices.Clone(weights), mat.NewSymDense(size, nil)
		for i := range size {
			hessian.SetSym(i, i, 1)
		}
		for _, x := range examples {
			p := logistic(x.offset + floats.Dot(weights, x.values))
			floats.AddScaled(gradient, p-x.label, x.values)
			hessian.SymRankOne(hessian, p*(1-p), mat.NewVecDense(size, x.values))
		}
		var step mat.VecDense
		if err := step.SolveVec(hessian, mat.NewVecDense(size, gradient)); err != nil {
			return nil, err
		}
		floats.Sub(weights, step.RawVector().Data)
		if step.Norm(2) < tolerance {
			return weights, nil
		}
	}
	return nil, errors.New("the weights did not converge")
}

func bestCut(subjects []Subject, w Weights, general Reference) float64 {
	const leastPercent, mostPercent = 5, 50
	sums := make([]float64, mostPercent+1)
	for _, s := range subjects {
		factor := s.Text.cutFactor(general)
		terms := s.Text.Rank(w, general, factor*leastPercent/100)
		for percent := leastPercent; percent <= mostPercent; percent++ {
			terms = slices.DeleteFunc(terms, func(t *Term) bool { return t.Score < factor*float64(percent)/100 })
			sums[percent] += s.Gold.Score("", terms).F1
		}
	}
	return float64(floats.MaxIdx(sums)) / 100
}

// CrossValidate scores each subject with weights that were fitted on the others, beside the baselines.
func CrossValidate(subjects []Subject, general Reference) ([][]Scores, error) {
	var scores [][]Scores
	for i, s := range subjects {
		others := slices.Concat(subjects[:i], subjects[i+1:])
		w, err := Fit(others, general)
		if err != nil {
			return nil, err
		}
		var texts []*Text
		for _, other := range others {
			texts = append(texts, other.Text)
		}
		scores = append(scores, s.Gold.Compare(s.Text, s.Text.List(w, general), general.Against(texts...)))
	}
	return scores, nil
}
