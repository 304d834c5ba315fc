package parser

import (
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/text"
)

// An outcome is a question's answer, as a hash, with its confidence.
type outcome struct {
	answer     linear.ID
	confidence float64
}

func outcomeOf(r *Result) outcome {
	if r.Refusal != nil {
		return outcome{}
	}
	return outcome{r.Readings[0].answerID(), r.Confidence}
}

func (r *Reading) answerID() linear.ID {
	if r.Table == nil {
		return linear.IDOf(r.Key)
	}
	return linear.IDOf(fmt.Sprint(r.Table.Rows))
}

// veto drops the words that overturn confident answers: the untrained answers that such a word changes are more likely
// right than wrong, or surer than the new ones. The second does not count for a column with a code for a name, at which they only guessed.
func (l *learner) veto(ctx context.Context, t *Trained) ([]Word, error) {
	changedBy, after := make([][]string, len(l.Questions)), make([]float64, len(l.Questions))
	_, err := l.each(ctx, t.Parser, len(changedBy), func(ctx context.Context, w *Worker, i int) error {
		if s, refusal := w.Linker.Read(l.Questions[i].Text); refusal != nil || len(s.Glosses) == 0 || i < len(l.Teachers) && l.lessons[i] == nil {
			return nil //nolint:nilerr // no word bears on it, or no reading agrees with its label
		}
		r, err := w.Parse(ctx, l.Questions[i].Text)
		if err != nil || outcomeOf(r).answer == l.untrained[i].answer {
			return err
		}
		after[i] = r.Confidence
		for _, g := range r.Sentence.Glosses {
			changedBy[i] = append(changedBy[i], g.Word)
		}
		return nil
	})
	// harm is the number of right answers that a word may be expected to change, less that of wrong ones. Loss is in confidence.
	harm, loss := map[string]float64{}, map[string]float64{}
	for i, words := range changedBy {
		for _, word := range slices.Compact(words) {
			wasRight, isRight := l.untrained[i].confidence, after[i]
			if i < len(l.Teachers) {
				wasRight = l.lessons[i].chanceOf(l.untrained[i])
				isRight = 1 - wasRight
			}
			harm[word] += wasRight - (1 - wasRight)
			loss[word] += wasRight - isRight
		}
	}
	return slices.DeleteFunc(slices.Clone(t.Model.Words), func(w Word) bool {
		return harm[w.Word] > 0 || loss[w.Word] > 0 && !text.HasDigit(w.Column)
	}), err
}

// chanceOf is 1 for the answer that agrees with the label, and 0 for any other.
func (l *lesson) chanceOf(o outcome) float64 {
	if o.answer == l.answer {
		return 1
	}
	return 0
}
