package train

import (
	"context"
	"errors"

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
}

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

// A batch is the confidence of one model's parses of the training questions.
type batch struct {
	parsed []int               // the questions that have a reading
	scores []confidence.Scores // beside parsed
}

// round parses every question, estimates confidence, and reports the model.
func (t *trainer) round(ctx context.Context) (*batch, error) {
	predictions, err := t.learner.Predict(ctx)
	if err != nil {
		return nil, err
	}
	b := &batch{}
	var parses []confidence.Parse
	for i, p := range predictions {
		if p != nil {
			b.parsed, parses = append(b.parsed, i), append(parses, *p)
		}
	}
	b.scores = confidence.Estimate(parses, t.Settings.Smoothing)
	r := Round{Iteration: len(t.rounds), Confidence: confidence.Mean(b.scores, len(predictions)), Examples: t.learner.Examples()}
	if r.Parser, err = t.learner.Parser(); err != nil {
		return nil, err
	}
	t.rounds = append(t.rounds, r)
	if t.Observe != nil {
		err = t.Observe(r)
	}
	return b, err
}

// done reports whether to stop after a round that found so many new examples.
func (t *trainer) done(added int) bool { return added == 0 || len(t.rounds) > t.Settings.Iterations }
