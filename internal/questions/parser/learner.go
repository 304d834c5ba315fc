package parser

import (
	"context"
	"errors"

	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
)

// NewLearner returns a learner that starts from the model.
func (p *Parser) NewLearner(context.Context, parsing.Course) (parsing.Learner, error) {
	return nil, errors.New("this parser cannot be trained")
}

// Learned lists the model's words.
func (p *Parser) Learned() []record.Word { return nil }

// Stored is the model.
func (p *Parser) Stored() any { return p.Model }
