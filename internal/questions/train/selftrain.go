package train

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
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
		r, err := t.round(ctx, func(parses []Parse) { t.selectConfident(parses, len(labels)) }) // lines 3 to 8
		if err != nil {
			return Round{}, err
		}
		added, err := t.learner.Teach(ctx)
		if err != nil {
			return Round{}, err
		}
		for _, p := range r.Parses {
			if p.Selected != "" && t.learner.Take(p.Question, p.Selected == Positive) {
				added++
			}
		}
		if t.done(added) { // line 11
			return t.mostConfident(len(labels) > 0), nil // lines 12 and 13
		}
		if err := t.learner.Learn(ctx); err != nil { // line 9, on the union of every round's examples
			return Round{}, err
		}
	}
}

// selectConfident marks the most confident parses as positive examples, and the least
// confident as negative ones. It passes over the first so many questions.
func (t *trainer) selectConfident(parses []Parse, labelled int) {
	s := &t.Settings
	order := Rank(parses, s.Confidence, s.Filter)
	share := func(x float64) int { return int(math.Round(x * float64(len(order)))) }
	top, bottom := share(s.Select), share(s.Reject)
	switch s.Confidence {
	case confidence.All:
		top = len(order)
	case confidence.Random: // the same draw in each round, or else every parse would be taken in the end
		order = rand.New(rand.NewPCG(t.Seed, 0)).Perm(len(order))
	default:
	}
	for place, i := range order {
		switch {
		case top < s.LeastExamples || parses[i].Question < labelled:
		case place < top:
			parses[i].Selected = Positive
		case place >= len(order)-bottom:
			parses[i].Selected = Negative
		}
	}
}

// Rank orders parses from most to least confident.
func Rank(parses []Parse, m confidence.Measure, filter float64) []int {
	scores := make([]confidence.Scores, len(parses))
	for i, p := range parses {
		scores[i] = p.Scores
	}
	return confidence.Rank(scores, m, filter)
}

// mostConfident returns the round with the highest mean confidence: the earliest,
// if there is a tie. Labels are kept in any case, since they can make answers better and no surer.
func (t *trainer) mostConfident(labelled bool) Round {
	rounds, by := t.rounds, cmp.Or(t.Settings.ChooseBy, t.Settings.Confidence)
	byConfidence := func(a, b Round) int { return cmp.Compare(a.Confidence.By(by), b.Confidence.By(by)) }
	if t.Settings.ChooseNext {
		// The last round's parses bring no new example, so they would train the model that made them.
		return rounds[min(slices.MaxFunc(rounds, byConfidence).Iteration+1, len(rounds)-1)]
	}
	if len(rounds) > 1 && (labelled || !t.Settings.ChooseInitial) {
		rounds = rounds[1:]
	}
	return slices.MaxFunc(rounds, byConfidence)
}
