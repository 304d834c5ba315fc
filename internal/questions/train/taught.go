package train

import (
	"context"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/text"
)

// A Label is a question with its form or, failing that, its answer.
type Label struct {
	Question text.Question
	Form     *funql.Form
	Answer   []any
}

func questionsOf(labels []Label) []text.Question {
	questions := make([]text.Question, len(labels))
	for i, l := range labels {
		questions[i] = l.Question
	}
	return questions
}

func teachersOf(labels []Label) []parsing.Teacher {
	teachers := make([]parsing.Teacher, len(labels))
	for i, l := range labels {
		teachers[i] = parsing.Teacher{Form: l.Form, Accepts: func(given []any) bool { return l.Answer != nil && answer.Same(given, l.Answer) }}
	}
	return teachers
}

// Supervised learns from labels. Which words gave which part of a label is hidden, so it
// alternates between finding the best readings that agree with them and learning from those.
func Supervised(ctx context.Context, job Job, labels []Label) (Round, error) {
	return untilSettled(ctx, job, questionsOf(labels), teachersOf(labels))
}

// Feedback says whether an answer to question i is right, and nothing more.
// Several goroutines may call it at once.
type Feedback func(i int, answer []any) bool

// Response learns from feedback on its own answers, as Clarke et al. (2010) do. It asks
// about each reading in turn until one is right, so about one only if a parser keeps one.
func Response(ctx context.Context, job Job, questions []text.Question, feedback Feedback) (Round, error) {
	teachers := make([]parsing.Teacher, len(questions))
	for i := range teachers {
		teachers[i] = parsing.Teacher{Accepts: func(given []any) bool { return feedback(i, given) }, Feedback: true}
	}
	return untilSettled(ctx, job, questions, teachers)
}

// untilSettled learns while the teachers give new examples, and returns the last round.
func untilSettled(ctx context.Context, job Job, questions []text.Question, teachers []parsing.Teacher) (Round, error) {
	t, err := newTrainer(ctx, job, questions, teachers)
	if err != nil {
		return Round{}, err
	}
	for {
		if _, err := t.round(ctx, func([]Parse) {}); err != nil {
			return Round{}, err
		}
		added, err := t.learner.Teach(ctx)
		if err != nil || t.done(added) {
			return t.rounds[len(t.rounds)-1], err
		}
		if err := t.learner.Learn(ctx); err != nil {
			return Round{}, err
		}
	}
}
