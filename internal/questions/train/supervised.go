package train

import (
	"context"
	"errors"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/parser"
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

// A verdict says whether a reading of question i is right, if that is known.
type verdict func(w *parser.Worker, i int, r *parser.Reading) (right, known bool)

// teacher judges the first questions by their labels.
func teacher(labels []Label) verdict {
	return func(w *parser.Worker, i int, r *parser.Reading) (right, known bool) {
		switch {
		case i >= len(labels):
			return false, false
		case r == nil:
			return false, true
		case labels[i].Form != nil:
			return funql.Normal(w.Schema, r.Form).Equal(funql.Normal(w.Schema, labels[i].Form)), true
		default:
			return answer.Same(w.Answer(r), labels[i].Answer), true
		}
	}
}

// Supervised trains a structural SVM on labels. Their alignments are hidden, so
// it alternates between finding the best ones and learning from them, until they settle.
func Supervised(ctx context.Context, job Job, labels []Label) (Round, error) {
	if job.Settings.Learner != Structured {
		return Round{}, errors.New("supervised training has no negative examples, so it needs learner=structured")
	}
	t, err := begin(ctx, job, questionsOf(labels), teacher(labels))
	if err != nil {
		return Round{}, err
	}
	return t.untilSettled(func(b *batch) (int, error) { return t.align(labels, b) })
}

// untilSettled learns while teach finds new examples, and returns the last round.
func (t *trainer) untilSettled(teach func(*batch) (added int, err error)) (Round, error) {
	for {
		predictions, err := t.round()
		if err != nil {
			return Round{}, err
		}
		added, err := teach(predictions)
		if err != nil || t.done(added) {
			return t.rounds[len(t.rounds)-1], err
		}
		if err := t.learn(); err != nil {
			return Round{}, err
		}
	}
}

// align gives each label the best tree that agrees with it, if there is one,
// and returns how many of those are new.
func (t *trainer) align(labels []Label, b *batch) (added int, err error) {
	trees, found := make([]graph.Tree, len(labels)), make([]bool, len(labels))
	right := teacher(labels)
	err = t.team.Each(t.ctx, len(labels), func(w *parser.Worker, i int) {
		if labels[i].Form != nil && t.problems[i] != nil {
			trees[i], found[i] = w.Align(t.problems[i], t.w, labels[i].Form)
		} else {
			trees[i], found[i] = firstRight(w, i, b.results[i].Readings, right)
		}
	})
	for i, tree := range trees {
		if found[i] && t.put(i, tree) {
			added++
		}
	}
	return added, err
}

func firstRight(w *parser.Worker, question int, readings []parser.Reading, right verdict) (graph.Tree, bool) {
	for i := range readings {
		if ok, _ := right(w, question, &readings[i]); ok {
			return readings[i].Tree, true
		}
	}
	return graph.Tree{}, false
}
