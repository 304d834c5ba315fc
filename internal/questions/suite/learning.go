package suite

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

// Training says what the parser learns from each database's own cases before it answers them.
type Training struct {
	// Share is that of the questions whose text it is trained on.
	Share float64
	// Labels is the number of right answers that it is then given: to random questions, or
	// to those that it Offers for labelling. They are scored by the answers that they had before.
	Labels int
	Offers bool
	Seed   uint64
}

// workers returns the worker that answers each case. Only the labels' own gold reaches training.
func (t Training) workers(ctx context.Context, e *engine.Engine, cases []text.Question, goldOf func(i int) [][]any) ([]*engine.Worker, error) {
	order := rand.New(rand.NewPCG(t.Seed, uint64(len(cases)))).Perm(len(cases))
	var questions []text.Question
	for _, i := range slices.Backward(order[len(order)-int(math.Round(t.Share*float64(len(order)))):]) {
		questions = append(questions, cases[i])
	}
	trained := func(labels []train.Label) (*engine.Worker, error) {
		if len(questions)+len(labels) == 0 {
			return e.NewWorker(), nil
		}
		round, err := train.SelfTrain(ctx, train.Job{Parser: e.Parser, Settings: e.Training, Seed: t.Seed, Workers: 1}, questions, labels)
		if err != nil {
			return nil, err
		}
		return e.With(round.Parser).NewWorker(), nil
	}
	before, err := trained(nil)
	if err != nil || t.Labels == 0 {
		return slices.Repeat([]*engine.Worker{before}, len(cases)), err
	}
	if t.Offers {
		if order, err = offered(ctx, before, cases); err != nil {
			return nil, err
		}
	}
	order = order[:min(len(order), t.Labels)]
	labels := make([]train.Label, len(order))
	for k, i := range order {
		labels[k] = train.Label{Question: cases[i]}
		if rows := goldOf(i); len(rows) > 0 {
			labels[k].Answer = answer.Of(&query.Table{Rows: rows}, len(rows[0]))
		}
	}
	after, err := trained(labels)
	workers := slices.Repeat([]*engine.Worker{after}, len(cases))
	for _, i := range order {
		workers[i] = before
	}
	return workers, err
}

// offered lists the cases of to-label.tsv, in its order.
func offered(ctx context.Context, w *engine.Worker, cases []text.Question) (order []int, err error) {
	doubts, err := engine.Workers{w}.WorthLabelling(ctx, cases, nil)
	for _, d := range doubts {
		order = append(order, slices.IndexFunc(cases, func(q text.Question) bool { return q.Text == d.Question }))
	}
	return order, err
}
