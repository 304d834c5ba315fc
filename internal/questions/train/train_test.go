package train_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/eval"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/record"
	"semparse/internal/questions/train"
)

type experiment func(*testing.T, *questiontest.Set) (train.Round, error)

func selfTrain(t *testing.T, s *questiontest.Set) (train.Round, error) {
	return train.SelfTrain(t.Context(), s.Job, eval.Questions(s.Train), nil)
}

func response(t *testing.T, s *questiontest.Set) (train.Round, error) {
	return train.Response(t.Context(), s.Job, eval.Questions(s.Train), func(i int, answer []any) bool {
		return funql.SameAnswer(answer, s.Train[i].Answer)
	})
}

func supervised(t *testing.T, s *questiontest.Set) (train.Round, error) {
	var labels []train.Label
	for _, g := range s.Train {
		labels = append(labels, train.Label{Question: g.Question, Form: g.Form})
	}
	return train.Supervised(t.Context(), s.Job, labels)
}

func (e experiment) model(t *testing.T, s *questiontest.Set) *parser.Model {
	t.Helper()
	r, err := e(t, s)
	questiontest.Must(t, err)
	return r.Model
}

func accuracy(t *testing.T, s *questiontest.Set, m *parser.Model, gold []eval.Gold) *record.Accuracy {
	t.Helper()
	p, err := s.Parser.With(m)
	questiontest.Must(t, err)
	marks, err := eval.Mark(t.Context(), p.NewTeam(2), gold)
	questiontest.Must(t, err)
	return eval.Accuracy(gold, marks, nil)
}

func TestWorkersChangeNoModel(t *testing.T) {
	for _, configuration := range []string{"default", "paper"} {
		for name, e := range map[string]experiment{"selftrain": selfTrain, "response": response, "supervised": supervised} {
			s := questiontest.Load(t, "sample", configuration)
			one := e.model(t, s)
			s.Workers = 5
			if reflect.DeepEqual(one, s.Parser.Model) || !reflect.DeepEqual(one, e.model(t, s)) {
				t.Errorf("%s under %s learns nothing, or something else with five workers", name, configuration)
			}
		}
	}
}

func TestLabelsImproveThePapersInitialModel(t *testing.T) {
	for name, e := range map[string]experiment{"response": response, "supervised": supervised} {
		s := questiontest.Load(t, "sample", "paper")
		before, after := accuracy(t, s, s.Parser.Model, s.Train), accuracy(t, s, e.model(t, s), s.Train)
		if after.Answer <= before.Answer {
			t.Errorf("%s: from %.3f to %.3f on its own training questions", name, before.Answer, after.Answer)
		}
	}
}

func TestAlgorithmOneStopsAndChoosesByConfidence(t *testing.T) {
	s := questiontest.Load(t, "sample", "paper", "iterations=50")
	var rounds []train.Round
	s.Observe = func(r train.Round) error {
		rounds = append(rounds, r)
		return nil
	}
	chosen, err := selfTrain(t, s)
	questiontest.Must(t, err)
	if len(rounds) < 2 || len(rounds) > 50 || chosen.Iteration == 0 {
		t.Fatalf("%d rounds, and round %d chosen", len(rounds), chosen.Iteration)
	}
	for i, r := range rounds[1:] {
		if r.Examples <= rounds[i].Examples || r.Confidence.Bigram > chosen.Confidence.Bigram {
			t.Errorf("round %d has %d examples after %d, and confidence %v beside the chosen %v",
				r.Iteration, r.Examples, rounds[i].Examples, r.Confidence.Bigram, chosen.Confidence.Bigram)
		}
	}
}

// Made-up words take the place of real ones, so that nothing but their use can explain them.
func TestInductionRecoversPlantedWords(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	disguise := strings.NewReplacer("bordering", "glorping", "borders", "glorps", "border", "glorp", "rivers", "vorns", "river", "vorn")
	for _, gold := range [][]eval.Gold{s.Train, s.Test} {
		for i := range gold {
			gold[i].Question.Text = disguise.Replace(gold[i].Question.Text)
		}
	}
	m := experiment(selfTrain).model(t, s)
	for stem, symbol := range map[string]string{"glorp": "next_to_1", "vorn": "river"} {
		if !slices.ContainsFunc(m.Learned, func(e lexicon.Entry) bool { return strings.HasPrefix(e.Word, stem) && e.Symbol == symbol }) {
			t.Errorf("%s is not learned as %s: %v", stem, symbol, m.Learned)
		}
	}
	if before, after := accuracy(t, s, s.Parser.Model, s.Test), accuracy(t, s, m, s.Test); after.Answer < before.Answer+0.1 {
		t.Errorf("from %.3f to %.3f on other questions", before.Answer, after.Answer)
	}
}

func TestPartOfANameIsNotInduced(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	var questions []parser.Question
	for _, q := range []string{"the height of Blanc", "Where is Blanc?", "How high is Blanc?", "Which country has Blanc?"} {
		questions = append(questions, parser.Question{Text: q})
	}
	r, err := train.SelfTrain(t.Context(), s.Job, questions, nil)
	questiontest.Must(t, err)
	if len(r.Model.Learned) > 0 {
		t.Errorf("learned %v", r.Model.Learned)
	}
}

func TestOneLabelSettlesAWord(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	questions := []parser.Question{{Text: "What is the zorb of Spain?"}, {Text: "What is the zorb of France?"}}
	area := s.Parser.NewWorker().Parse(parser.Question{Text: "What is the area of Spain?"}).Readings[0].Answer.Values()
	r, err := train.SelfTrain(t.Context(), s.Job, questions, []train.Label{{Question: questions[0], Answer: area}})
	questiontest.Must(t, err)
	p, err := s.Parser.With(r.Model)
	questiontest.Must(t, err)
	w := p.NewWorker()
	got, want := w.Parse(questions[1]), w.Parse(parser.Question{Text: "What is the area of France?"})
	if got.Err != nil || !got.Readings[0].Answer.Same(want.Readings[0].Answer) {
		t.Errorf("learned %v", r.Model.Learned)
	}
}

func TestWorthLabellingPutsTheCommonestTroubleFirst(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	var questions []parser.Question
	for _, q := range []string{"famous cities", "cities on a fjord", "the zorb of Spain", "the zorb of Italy", "What is the population of Spain?"} {
		questions = append(questions, parser.Question{Text: q})
	}
	doubts, err := train.WorthLabelling(t.Context(), s.Parser.NewTeam(1), questions, questions[:1])
	questiontest.Must(t, err)
	if len(doubts) != 2 || doubts[0].Question != "the zorb of Spain" || doubts[1].Question != "cities on a fjord" {
		t.Errorf("got %+v", doubts)
	}
}

// The floors are a little under today's figures on the development questions,
// which are the only ones that may guide a change.
func TestDevelopmentAccuracy(t *testing.T) {
	for _, c := range []struct {
		data, configuration string
		learn               experiment
		normal, answer      float64
	}{
		{"geo-dev", "paper", selfTrain, 0.70, 0.78},
		{"geo-dev", "paper", response, 0.76, 0.84},
		{"geo-dev", "paper", supervised, 0.83, 0.86},
		{"geo-dev", "default", selfTrain, 0.93, 0.96},
		{"geo-dev-de", "default", selfTrain, 0.76, 0.84},
		{"jobs-dev", "default", selfTrain, 0.77, 0.90},
	} {
		s := questiontest.Load(t, c.data, c.configuration)
		s.Workers = 2
		if a := accuracy(t, s, c.learn.model(t, s), s.Test); a.Normal < c.normal || a.Answer < c.answer {
			t.Errorf("%s under %s: normal %.3f and answer %.3f, want %v and %v", c.data, c.configuration, a.Normal, a.Answer, c.normal, c.answer)
		}
		if words, functions := s.Parser.Size(); float64(words) > 1.5*float64(functions) {
			t.Errorf("%s has %d words for %d functions", c.data, words, functions)
		}
	}
}
