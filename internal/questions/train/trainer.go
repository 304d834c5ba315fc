package train

import (
	"context"
	"errors"
	"fmt"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/text"
)

// A Job is what every way of training starts from.
type Job struct {
	// Parser holds the initial model.
	Parser   parsing.Parser
	Settings Settings
	Seed     uint64
	// Workers never changes the result.
	Workers int
	// Observe, if not nil, is told of the initial model and of each trained one.
	Observe func(Round) error
}

// A Round is one model on the way.
type Round struct {
	// Iteration counts the trainings that led to the model: 0 is the initial one.
	Iteration int
	Parser    parsing.Parser
	// Confidence is the mean over the model's parses of the training questions.
	Confidence confidence.Scores
	// Examples is the number that the model was trained on.
	Examples int
	// Parses are the model's, of the training questions that have one.
	Parses []Parse
}

// A Parse is a model's reading of one training question.
type Parse struct {
	// Question counts the labelled questions first.
	Question int
	Form     fmt.Stringer
	Scores   confidence.Scores
	Selected Selection
}

// A Selection is what self-training takes a parse for.
type Selection string

// The selections. Most parses have none.
const (
	Positive Selection = "positive"
	Negative Selection = "negative" // only a learner with negative examples uses it
)

// trainer holds the state of one run.
type trainer struct {
	Job
	learner parsing.Learner
	rounds  []Round
}

func newTrainer(ctx context.Context, job Job, questions []text.Question, teachers []parsing.Teacher) (*trainer, error) {
	if len(questions) == 0 {
		return nil, errors.New("there are no questions to train on")
	}
	learner, err := job.Parser.NewLearner(ctx, parsing.Course{Questions: questions, Teachers: teachers, Seed: job.Seed, Workers: job.Workers})
	return &trainer{Job: job, learner: learner}, err
}

// round parses every question, estimates confidence, lets choose select some parses, and reports the model.
func (t *trainer) round(ctx context.Context, choose func([]Parse)) (r Round, err error) {
	predictions, err := t.learner.Predict(ctx)
	if err != nil {
		return r, err
	}
	r = Round{Iteration: len(t.rounds), Examples: t.learner.Examples()}
	var batch []confidence.Parse
	for i, p := range predictions {
		if p != nil {
			r.Parses, batch = append(r.Parses, Parse{Question: i, Form: p.Form}), append(batch, *p)
		}
	}
	scores := confidence.Estimate(batch, t.Settings.Measures)
	for i := range scores {
		r.Parses[i].Scores = scores[i]
	}
	r.Confidence = confidence.Mean(scores, len(predictions))
	choose(r.Parses)
	if r.Parser, err = t.learner.Parser(); err != nil {
		return r, err
	}
	t.rounds = append(t.rounds, r)
	if t.Observe != nil {
		err = t.Observe(r)
	}
	return r, err
}

// done reports whether to stop after a round that found so many new examples.
func (t *trainer) done(added int) bool { return added == 0 || len(t.rounds) > t.Settings.Iterations }
