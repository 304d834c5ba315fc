package parsing

import (
	"context"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/text"
)

// A Course is what a learner is to learn from.
type Course struct {
	Questions []text.Question
	// Teachers are those of the first questions. The rest have none.
	Teachers []Teacher
	Seed     uint64
	// Workers never changes the result.
	Workers int
}

// A Teacher knows the right readings of one question: by their Form or, failing that, by their answer.
type Teacher struct {
	Form *funql.Form
	// Accepts reports whether an answer is right. Several goroutines may call it at once.
	Accepts func(answer []any) bool
	// Feedback is set if the teacher only judges the answers that the parser offers, one
	// after another. Each that it turns down is then an example too.
	Feedback bool
}

// A Learner is a parser in training. It gathers examples, round after round, and learns from them all.
type Learner interface {
	// Predict parses every question with the present model. One with no reading gets nil.
	Predict(ctx context.Context) ([]*confidence.Parse, error)
	// Teach takes examples from the teachers, and returns how many are new.
	Teach(ctx context.Context) (added int, err error)
	// Take makes the last prediction for a question an example, of a right parse or
	// of a wrong one. It reports whether that is new, and of use to this learner.
	Take(question int, right bool) bool
	// Examples is the number so far.
	Examples() int
	// Learn makes the next model from the examples.
	Learn(ctx context.Context) error
	// Parser has the present model.
	Parser() (Parser, error)
}
