package engine_test

import (
	"context"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
)

// A reader or a database that a follow-up reached would fail on the ended context.
func TestAFollowUpIsRefusedUnread(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	w := questiontest.Load(t, "sample", "default").Engine.NewWorker()
	w.Reader = nil
	if a, err := w.Answer(ended, text.Question{Text: "And in Spain?"}, engine.Request{}); err != nil || !a.Refused {
		t.Errorf("got %+v, %v", a, err)
	}
}

// FuzzAnswer asks both parsers. Whatever they answer must be fit to draw, and to save as a label.
func FuzzAnswer(f *testing.F) {
	var workers []*engine.Worker
	for _, config := range []string{"default", "paper"} {
		set := questiontest.Load(f, "sample", config)
		workers = append(workers, set.Engine.NewWorker())
		for i := 0; i < len(set.Train); i += 12 {
			f.Add(set.Train[i].Question.Text)
		}
	}
	for _, odd := range []string{
		`cities named "it's \ %"`, "top 3 rivers longer than 1,000.5 km or between 30-40", "is Paris not the 2nd largest city?",
		"cities over 9" + strings.Repeat(" billion", 40),
	} {
		f.Add(odd)
	}
	f.Fuzz(func(t *testing.T, question string) {
		for _, w := range workers {
			a, err := w.Answer(t.Context(), text.Question{Text: question}, engine.Request{Rivals: engine.Choices - 1, EvenIfSure: true})
			check(t, err)
			for _, l := range a.Alignment {
				if l.Start < 0 || l.Start >= l.End || l.End > len(a.Tokens) || l.Head >= len(a.Alignment) {
					t.Errorf("%+v does not align the tokens %q", l, a.Tokens)
				}
			}
			for i, r := range a.Results {
				if _, err := funql.Parse(r.Form.String()); err != nil {
					t.Fatalf("%s: %v", r.Form, err)
				}
				if r.Table == nil {
					continue
				}
				chosen, err := w.Choose(t.Context(), a, i, engine.Request{})
				check(t, err)
				if ofForm := questiontest.Run(t, w.Source, r.Form.String()); !answer.Same(chosen.Results[0].Values(), ofForm) {
					t.Errorf("%s gives %v as a reading, and %v as a form", r.Form, chosen.Results[0].Values(), ofForm)
				}
			}
		}
	})
}
