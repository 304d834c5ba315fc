package parser

import (
	"context"
	"errors"

	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
)

// NewLearner returns a learner that starts from the model.
func (t *Trained) NewLearner(context.Context, parsing.Course) (parsing.Learner, error) {
	return nil, errors.New("only --config paper can be trained so far")
}

// Learned lists the model's words.
func (t *Trained) Learned() []record.Word { return nil }
