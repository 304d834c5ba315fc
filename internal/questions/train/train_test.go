package train_test

import (
	"reflect"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/record"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

type experiment func(*testing.T, *questiontest.Set) (train.Round, error)

func selfTrain(t *testing.T, s *questiontest.Set) (train.Round, error) {
	return train.SelfTrain(t.Context(), s.Job, eval.Questions(s.Train), nil)
}

func response(t *testing.T, s *questiontest.Set) (train.Round, error) {
	return train.Response(t.Context(), s.Job, eval.Questions(s.Train), func(i int, given []any) bool {
		return answer.Same(given, s.Train[i].Answer)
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
	marks, err := eval.Mark(t.Context(), questiontest.Engine(t, s.Parser, m).NewWorkers(2), gold)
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

func TestWorthLabellingPutsTheCommonestTroubleFirst(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	var questions []text.Question
	for _, q := range []string{"famous cities", "cities on a fjord", "the zorb of Spain", "the zorb of Italy", "What is the population of Spain?"} {
		questions = append(questions, text.Question{Text: q})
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
		{"geo-dev", "paper-tuned", selfTrain, 0.70, 0.78},
		{"geo-dev", "paper-tuned", response, 0.76, 0.84},
		{"geo-dev", "paper-tuned", supervised, 0.83, 0.86},
		{"geo-dev", "default", selfTrain, 0.94, 0.975},
		{"geo-dev-de", "default", selfTrain, 0.76, 0.87},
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

func TestTrainingAddsThreePointsToAThinLexicon(t *testing.T) {
	s := questiontest.Load(t, "geo-dev", "default", "lexicon.first_word=true")
	s.Workers = 2
	before, after := accuracy(t, s, s.Parser.Model, s.Test), accuracy(t, s, experiment(selfTrain).model(t, s), s.Test)
	if before.Answer < 0.94 || after.Answer < before.Answer+0.03 {
		t.Errorf("from %.3f to %.3f", before.Answer, after.Answer)
	}
}

func TestLabelsAreKeptEvenIfTheyLowerConfidence(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	question := text.Question{Text: "What is the largest city in the countries that border the largest country?"}
	w := questiontest.Worker(s.Parser)
	w.Thorough = true
	second := w.Parse(question).Readings[1].Form
	r, err := train.SelfTrain(t.Context(), s.Job, eval.Questions(s.Train), []train.Label{{Question: question, Form: second}})
	questiontest.Must(t, err)
	if r.Examples == 0 {
		t.Errorf("chose round %d, which never saw the label %s", r.Iteration, second)
	}
}
