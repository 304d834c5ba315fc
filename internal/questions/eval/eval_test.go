package eval_test

import (
	"slices"
	"testing"

	"semparse/internal/questions/eval"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/record"
	"semparse/internal/questions/text"
)

func TestMarksAndKinds(t *testing.T) {
	const question = "Which countries border Spain?"
	cases := []struct {
		question, gold string
		marks          record.Marks
		kind           string
	}{
		{question, "country(next_to_2(countryid('Spain')))", record.Marks{Exact: true, Normal: true, Answer: true}, ""},
		{question, "country(next_to_1(country(countryid('spain'))))", record.Marks{Normal: true, Answer: true}, ""},
		{question, "next_to_2(countryid('Spain'))", record.Marks{Answer: true}, eval.SameAnswer},
		{question, "country(next_to_2(countryid('Italy')))", record.Marks{}, eval.NotExpressible},
		{"Which countries are landlocked?", "country(all)", record.Marks{}, eval.ExtraSymbol},
		{"The largest country that borders Spain", "country(next_to_2(largest_one(size_1(country(all)))))", record.Marks{}, eval.NotExpressible},
		{"Which country has the largest city?", "largest_one(size_1(country(loc_1(city(all)))))", record.Marks{}, eval.WrongStructure},
		// An empty gold answer does not make a failed parse right.
		{"?", "river(traverse_2(countryid('Atlantis')))", record.Marks{}, eval.NoParse},
	}
	e := questiontest.Load(t, "sample", "paper-tuned").Engine
	gold := make([]eval.Gold, len(cases))
	for i, c := range cases {
		gold[i].Question = text.Question{Text: c.question}
		questiontest.Must(t, gold[i].SetForm(t.Context(), e.Source.NewSession(), c.gold))
	}
	predictions, err := eval.Predict(t.Context(), e.NewWorkers(2), gold)
	questiontest.Must(t, err)
	for i, c := range cases {
		if got := predictions[i]; got.Test != c.marks || got.Kind != c.kind {
			t.Errorf("%s against %s: got %+v, %q; want %+v, %q", got.Form, c.gold, got.Test, got.Kind, c.marks, c.kind)
		}
	}
	want := record.Accuracy{N: 8, Forms: 8, Exact: 1.0 / 8, Normal: 2.0 / 8, Answer: 3.0 / 8}
	if got := eval.Accuracy(gold, eval.MarksOf(predictions), nil); *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnswersAsPeopleWriteThem(t *testing.T) {
	d := questiontest.Load(t, "sample", "default").Engine.Source.Profile
	got, err := eval.Spelled(d, []any{"Spain, france", "May 10, 2021", "2021-05-11 00:00:00", "Narnia, Oz", 2.0})
	if want := []any{"Spain", "france", "2021-05-10", "2021-05-11", "Narnia, Oz", 2.0}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := eval.Spelled(d, []any{"01/02/2021"}); err == nil {
		t.Error("a date with two readings was taken")
	}
}

func TestTheGraphExpressesTheDevelopmentForms(t *testing.T) {
	s := questiontest.Load(t, "geo-dev", "paper-tuned")
	w, expressed := s.Engine.NewWorker(), 0
	for _, g := range s.Test {
		ok, err := w.Reader.Expresses(t.Context(), g.Question, g.Form)
		questiontest.Must(t, err)
		if ok {
			expressed++
		}
	}
	if len(s.Test) != 423 || float64(expressed) < 0.97*423 {
		t.Errorf("%d of %d", expressed, len(s.Test))
	}
}
