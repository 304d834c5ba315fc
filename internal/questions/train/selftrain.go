package train

import (
	"cmp"
	"context"
	"math"
	"slices"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/text"
)

// SelfTrain is Algorithm 1 of Goldwasser et al. (2011). It learns from the text
// of the questions and from the labels, if a user has any, and returns the
// round whose model is the most confident.
func SelfTrain(ctx context.Context, job Job, questions []text.Question, labels []Label) (Round, error) {
	t, err := newTrainer(ctx, job, append(questionsOf(labels), questions...), teachersOf(labels))
	if err != nil {
		return Round{}, err
	}
	for { // line 2
		predictions, err := t.round(ctx) // lines 3 to 7
		if err != nil {
			return Round{}, err
		}
		added, err := t.learner.Teach(ctx)
		if err != nil {
			return Round{}, err
		}
		added += t.selectConfident(predictions, len(labels)) // line 8
		if t.done(added) {                                   // line 11
			return t.mostConfident(len(labels) > 0), nil // lines 12 and 13
		}
		if err := t.learner.Learn(ctx); err != nil { // line 9, on the union of every round's examples
			return Round{}, err
		}
	}
}

// selectConfident offers the learner the most confident parses as right, and the
// least confident as wrong. It passes over the first so many questions, and
// returns the number of new examples.
func (t *trainer) selectConfident(b *batch, labelled int) (added int) {
	s := &t.Settings
	order := confidence.Rank(b.scores, s.Confidence, s.Filter)
	share := func(x float64) int { return int(math.Round(x * float64(len(order)))) }
	top, bottom := share(s.Select), share(s.Reject)
	if s.Confidence == confidence.All {
		top = len(order)
	}
	if top < s.LeastExamples {
		return 0
	}
	for place, i := range order {
		question, isTop, isBottom := b.parsed[i], place < top, place >= len(order)-bottom
		if question >= labelled && (isTop || isBottom) && t.learner.Take(question, isTop) {
			added++
		}
	}
	return added
}

// mostConfident returns the round with the highest mean confidence: the earliest,
// if there is a tie. Labels are kept in any case, since they can make answers better and no surer.
func (t *trainer) mostConfident(labelled bool) Round {
	rounds, by := t.rounds, cmp.Or(t.Settings.ChooseBy, t.Settings.Confidence)
	if len(rounds) > 1 && (labelled || !t.Settings.ChooseInitial) {
		rounds = rounds[1:]
	}
	return slices.MaxFunc(rounds, func(a, b Round) int { return cmp.Compare(a.Confidence.By(by), b.Confidence.By(by)) })
}
