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
	t, err := begin(ctx, job, append(questionsOf(labels), questions...), teacher(labels))
	if err != nil {
		return Round{}, err
	}
	for { // line 2
		predictions, err := t.round() // lines 3 to 7
		if err != nil {
			return Round{}, err
		}
		added, err := t.align(labels, predictions)
		if err != nil {
			return Round{}, err
		}
		added += t.selectConfident(predictions, len(labels)) // line 8
		if t.done(added) {                                   // line 11
			return t.mostConfident(len(labels) > 0), nil // lines 12 and 13
		}
		if err := t.learn(); err != nil { // line 9, on the union of every round's examples
			return Round{}, err
		}
	}
}

// begin reports the initial model and, if the settings say so, grows its lexicon.
func begin(ctx context.Context, job Job, questions []text.Question, right verdict) (*trainer, error) {
	_, judged := right(nil, 0, nil)
	t, err := newTrainer(ctx, job, questions, judged)
	if err != nil || !job.Settings.Induce.Words && !job.Settings.Induce.Harmless {
		return t, err
	}
	if _, err := t.round(); err != nil {
		return nil, err
	}
	model, err := t.induce(right)
	if err != nil {
		return nil, err
	}
	return t, t.use(model)
}

// done reports whether to stop after a round that found so many new examples.
func (t *trainer) done(added int) bool { return added == 0 || len(t.rounds) > t.Settings.Iterations }

// selectConfident adds the most confident parses to the examples and, for the
// binary learner, the least confident as negative ones. It passes over the
// first so many questions, and returns the number of new examples.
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
		question, wrong := b.parsed[i], place >= top
		if question < labelled || wrong && (s.Learner != Binary || place < len(order)-bottom) {
			continue
		}
		if t.add(example{question: question, tree: b.results[question].Readings[0].Tree, wrong: wrong}) {
			added++
		}
	}
	return added
}

// mostConfident returns the round with the highest mean confidence: the
// earliest, if there is a tie. Induced words and labels are kept in any case,
// since they can make answers better and no surer.
func (t *trainer) mostConfident(labelled bool) Round {
	rounds, by := t.rounds, cmp.Or(t.Settings.ChooseBy, t.Settings.Confidence)
	if len(rounds) > 1 && (!t.Settings.ChooseInitial || len(rounds[1].Model.Learned) > 0) {
		rounds = rounds[1:]
	}
	if taught := slices.IndexFunc(rounds, func(r Round) bool { return r.Examples > 0 }); labelled && taught > 0 {
		rounds = rounds[taught:]
	}
	best := slices.MaxFunc(rounds, func(a, b Round) int { return cmp.Compare(a.Confidence.By(by), b.Confidence.By(by)) })
	// Weights that gain less than this share have only turned ties over.
	const slight = 0.002
	if first := rounds[0].Confidence.By(by); t.Settings.ChooseInitial && best.Confidence.By(by)-first < slight*math.Abs(first) {
		return rounds[0]
	}
	return best
}
