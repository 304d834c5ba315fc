package trainrun

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"semparse/internal/questions/eval"
	"semparse/internal/questions/train"
)

// Input is the data of a run.
type Input struct {
	Train, Test, Labels []eval.Gold
	// Untouched has the ids of the test questions that no setting was chosen on, if the data set lists them.
	Untouched []string
}

// DrawTraining keeps n of the training questions. Under one seed, a larger draw has all of a smaller one.
func (in *Input) DrawTraining(n int, seed uint64) error {
	if n < 1 || n > len(in.Train) {
		return fmt.Errorf("must be from 1 to %d, the number of training questions", len(in.Train))
	}
	places := rand.New(rand.NewPCG(seed, 1)).Perm(len(in.Train))[:n]
	slices.Sort(places)
	drawn := make([]eval.Gold, n)
	for i, at := range places {
		drawn[i] = in.Train[at]
	}
	in.Train = drawn
	return nil
}

// DropTestAnswers leaves the test questions to be scored by their forms alone.
func (in *Input) DropTestAnswers() error {
	in.Test = slices.Clone(in.Test)
	for i := range in.Test {
		in.Test[i].Answer = nil
		if in.Test[i].Form == nil {
			return fmt.Errorf("the test question %q has no form", in.Test[i].Question.Text)
		}
	}
	return nil
}

// Labels gives training the forms and answers of some questions.
func Labels(gold []eval.Gold) []train.Label {
	labels := make([]train.Label, len(gold))
	for i, g := range gold {
		labels[i] = train.Label{Question: g.Question, Form: g.Form, Answer: g.Answer}
	}
	return labels
}
