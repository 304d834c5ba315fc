package train

import (
	"context"

	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
)

// Feedback says whether an answer to question i is right, and nothing more.
// Several goroutines may call it at once.
type Feedback func(i int, answer []any) bool

// Response learns from feedback on its own answers, as Clarke et al. (2010) do.
// The binary learner takes every judged parse as a positive or negative example;
// the structured one keeps each question's latest right parse. It asks about
// each reading in turn until one is right, so about one only if Readings is 1.
func Response(ctx context.Context, job Job, questions []text.Question, feedback Feedback) (Round, error) {
	right := func(w *parser.Worker, i int, r *parser.Reading) (right, known bool) {
		return r != nil && feedback(i, w.Answer(r)), true
	}
	t, err := begin(ctx, job, questions, right)
	if err != nil {
		return Round{}, err
	}
	return t.untilSettled(func(b *batch) (added int, err error) {
		w := t.team[0]
		w.Context = ctx
		for _, i := range b.parsed {
			for _, r := range b.results[i].Readings {
				ok, _ := right(w, i, &r)
				if job.Settings.Learner == Binary && t.add(example{i, r.Tree, !ok, true}) ||
					job.Settings.Learner == Structured && ok && t.put(i, r.Tree) {
					added++
				}
				if ok {
					break
				}
			}
		}
		return added, w.Fault()
	})
}
