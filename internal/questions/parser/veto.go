package parser

import (
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/linear"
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

// veto drops the words that overturn confident answers. Of the answers that such a word changes,
// the untrained ones are on average more likely right than wrong, and surer than the new ones.
func (l *learner) veto(ctx context.Context, t *Trained) ([]Word, error) {
	type change struct {
		words      []string
		confidence float64
	}
	changes := make([]change, len(l.Questions))
	_, err := l.each(ctx, t.Parser, len(changes), func(ctx context.Context, w *Worker, i int) error {
		if s, refusal := w.Linker.Read(l.Questions[i].Text); refusal != nil || len(s.Glosses) == 0 || i < len(l.Teachers) && l.lessons[i] == nil {
			return nil //nolint:nilerr // no word bears on it, or no reading agrees with its label
		}
		r, err := w.Parse(ctx, l.Questions[i].Text)
		if err != nil || outcomeOf(r).answer == l.untrained[i].answer {
			return err
		}
		changes[i].confidence = r.Confidence
		for _, g := range r.Sentence.Glosses {
			changes[i].words = append(changes[i].words, g.Word)
		}
		return nil
	})
	type sums struct{ answers, before, after float64 }
	byWord := map[string]sums{}
	for i, c := range changes {
		before, after := l.untrained[i].confidence, c.confidence
		if i < len(l.Teachers) && c.words != nil {
			before, after = l.lessons[i].chanceOf(l.untrained[i]), 1-l.lessons[i].chanceOf(l.untrained[i])
		}
		for _, word := range slices.Compact(c.words) {
			s := byWord[word]
			byWord[word] = sums{s.answers + 1, s.before + before, s.after + after}
		}
	}
	return slices.DeleteFunc(slices.Clone(t.Model.Words), func(w Word) bool {
		s := byWord[w.Word]
		return s.before > s.answers/2 && s.before > s.after
	}), err
}

// chanceOf is 1 for the answer that agrees with the label, and 0 for any other.
func (l *lesson) chanceOf(o outcome) float64 {
	if o.answer == l.answer {
		return 1
	}
	return 0
}
