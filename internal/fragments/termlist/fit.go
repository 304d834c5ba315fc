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

// Fit chooses the features, learns their weights by logistic regression, and cuts the list where the subjects' mean F1 is best.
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
	var examples [2][][]example // by kind of candidate, and then by subject
	for _, s := range subjects {
		for kind, ofSubject := range w.examples(next, s, general) {
			examples[kind] = append(examples[kind], ofSubject)
		}
	}
	for kind, model := range next {
		chosen, fitted, err := chooseFeatures(examples[kind], len(model.features))
		if err != nil {
			return err
		}
		for i, f := range chosen {
			model.weights[model.features[f].name] = math.Round(100*fitted[i]) / 100
		}
	}
	return nil
}

// examples describes a subject's words and its phrases by the features of a stage.
func (w Weights) examples(next stage, s Subject, general Reference) (byKind [2][]example) {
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
		byKind[kind] = append(byKind[kind], x)
	}
	return byKind
}

// chooseFeatures returns the features that the subjects agree on, by number, with their weights over all subjects.
// A feature is dropped if over a quarter of the subjects, each fitted alone, give it the other sign. It then
// tells of one text, and not of terms. That changes the other weights, so the rest are judged again.
func chooseFeatures(bySubject [][]example, features int) (chosen []int, weights []float64, err error) {
	const bias = 0 // the first feature of every model, which always stays
	for f := range features {
		chosen = append(chosen, f)
	}
	for {
		weights, err = regress(slices.Concat(bySubject...), chosen)
		if err != nil || len(bySubject) == 1 {
			return chosen, weights, err
		}
		opposed := make([]int, features)
		for _, examples := range bySubject {
			own, err := regress(examples, chosen)
			if err != nil {
				return nil, nil, err
			}
			for i, f := range chosen {
				opposed[f] += count(own[i]*weights[i] < 0)
			}
		}
		chosen = slices.DeleteFunc(chosen, func(f int) bool { return f != bias && 4*opposed[f] > len(bySubject) })
		if len(chosen) == len(weights) {
			return chosen, weights, nil
		}
	}
}

type example struct {
	values []float64
	offset float64 // the log odds that the weighted values are added to
	label  float64
}

// regress minimises the logistic loss plus half the squared norm of the weights, by Newton's method.
// It returns a weight for each of the chosen features.
func regress(examples []example, chosen []int) ([]float64, error) {
	const mostSteps, tolerance = 50, 1e-6
	size := len(chosen)
	weights, values := make([]float64, size), make([]float64, size)
	vector := mat.NewVecDense(size, values)
	for range mostSteps {
		gradient, hessian := slices.Clone(weights), mat.NewSymDense(size, nil)
		for i := range size {
			hessian.SetSym(i, i, 1)
		}
		for _, x := range examples {
			for i, f := range chosen {
				values[i] = x.values[f]
			}
			p := logistic(x.offset + floats.Dot(weights, values))
			floats.AddScaled(gradient, p-x.label, values)
			hessian.SymRankOne(hessian, p*(1-p), vector)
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

// A Fold is the trial of one subject that had no part in the fit.
type Fold struct {
	// Lists has the scores of the ranked list, and then those of the baselines.
	Lists []Scores `json:"lists"`
	// Unused are the features that the other subjects did not agree on.
	Unused []string `json:"unused_features"`
}

// CrossValidate scores each subject with the features, weights and cut that the others give.
func CrossValidate(subjects []Subject, general Reference) ([]Fold, error) {
	var folds []Fold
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
		folds = append(folds, Fold{s.Gold.Compare(s.Text, s.Text.List(w, general), general.Against(texts...)), w.Unused()})
	}
	return folds, nil
}
