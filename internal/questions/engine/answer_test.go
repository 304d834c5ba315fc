package engine_test

import (
	"cmp"
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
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

// A river has a row for each of its countries, and the condition picks among those rows.
func TestAFormKeepsAConditionOnAShownRow(t *testing.T) {
	src := questiontest.Data(t, "sample").Source
	form, err := funql.Parse("table(river(all),row,traverse_1(row),where(at(traverse_1(row),one_of(field('name',row),'Portugal'))))")
	check(t, err)
	q, err := src.NewSession().Compile(form)
	check(t, err)
	printed := funql.Print(src.Schema, q).String()
	if got, want := questiontest.Run(t, src, printed), []any{[]any{"Douro", "Portugal"}, []any{"Tagus", "Portugal"}}; !answer.Same(got, want) {
		t.Errorf("%s gives %v", printed, got)
	}
}

// bothParsers returns a worker of each on the sample, and the sample's questions.
func bothParsers(tb testing.TB) (workers []*engine.Worker, questions []text.Question) {
	for _, config := range []string{"default", "paper"} {
		set := questiontest.Load(tb, "sample", config)
		workers, questions = append(workers, set.Engine.NewWorker()), eval.Questions(set.Train)
	}
	return workers, questions
}

// checkAnswer checks that whatever is answered is fit to draw, and to save as a label.
func checkAnswer(t *testing.T, w *engine.Worker, question string) {
	a, err := w.Answer(t.Context(), text.Question{Text: question}, engine.Request{Rivals: engine.Choices - 1, EvenIfSure: true})
	if err != nil {
		t.Fatalf("%q: %v", question, err)
	}
	for _, l := range a.Alignment {
		if l.Start < 0 || l.Start >= l.End || l.End > len(a.Tokens) || l.Head >= len(a.Alignment) {
			t.Errorf("%+v does not align the tokens %q", l, a.Tokens)
		}
	}
	for i, r := range a.Results {
		if r.Table == nil {
			continue
		}
		chosen, err := w.Choose(t.Context(), a, i, engine.Request{})
		var label eval.Gold
		if err = cmp.Or(err, label.SetForm(t.Context(), w.Session, r.Form.String())); err != nil {
			t.Errorf("%q: %s: %v", question, r.Form, err)
		} else if values := chosen.Results[0].Values(); !answer.Same(values, label.Answer) {
			t.Errorf("%q: %s gives %v as a reading, and %v as a form", question, r.Form, values, label.Answer)
		}
	}
}

var shuffled = flag.Int("shuffled", 10, "how many questions TestShuffledWords makes")

// TestShuffledWords reaches the grammar, which random bytes seldom do.
func TestShuffledWords(t *testing.T) {
	workers, questions := bothParsers(t)
	words := strings.Fields(`top 3 0 -1 2nd 1,000.5 30-40 1990s million half % not or and but per each by between average total median sorted
		descending share ratio difference than same different missing starting with contains "a" is are both only other km , . ?`)
	for _, q := range questions {
		words = append(words, strings.Fields(q.Text)...)
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range *shuffled {
		question := strings.Fields(questions[r.IntN(len(questions))].Text)
		for range 1 + r.IntN(4) {
			question = slices.Insert(question, r.IntN(len(question)+1), words[r.IntN(1+r.IntN(len(words)))])
		}
		for _, w := range workers {
			checkAnswer(t, w, strings.Join(question, " "))
		}
	}
}

func FuzzAnswer(f *testing.F) {
	workers, questions := bothParsers(f)
	for i := 0; i < len(questions); i += 12 {
		f.Add(questions[i].Text)
	}
	f.Add(`cities named "it's \ %"`)
	f.Add("cities over 9" + strings.Repeat(" billion", 40))
	f.Fuzz(func(t *testing.T, question string) {
		for _, w := range workers {
			checkAnswer(t, w, question)
		}
	})
}
