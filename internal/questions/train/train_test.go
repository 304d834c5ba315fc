package train_test

import (
	"reflect"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/parsing"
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
		labels = append(labels, train.Label{Question: g.Question, Form: g.Form, Answer: g.Answer})
	}
	return train.Supervised(t.Context(), s.Job, labels)
}

func (e experiment) parser(t *testing.T, s *questiontest.Set) parsing.Parser {
	t.Helper()
	r, err := e(t, s)
	questiontest.Must(t, err)
	return r.Parser
}

func accuracy(t *testing.T, s *questiontest.Set, p parsing.Parser, gold []eval.Gold) *record.Accuracy {
	t.Helper()
	marks, err := eval.Mark(t.Context(), s.Engine.With(p).NewWorkers(2), gold)
	questiontest.Must(t, err)
	return eval.Accuracy(gold, marks, nil)
}

func TestWorkersChangeNoModel(t *testing.T) {
	for _, configuration := range []string{"default", "paper-tuned"} {
		for name, e := range map[string]experiment{"selftrain": selfTrain, "response": response, "supervised": supervised} {
			s := questiontest.Load(t, "sample", configuration)
			one := e.parser(t, s).Stored()
			s.Workers = 5
			if reflect.DeepEqual(one, s.Parser.Stored()) || !reflect.DeepEqual(one, e.parser(t, s).Stored()) {
				t.Errorf("%s under %s learns nothing, or something else with five workers", name, configuration)
			}
		}
	}
}

func TestLabelsImproveThePapersInitialModel(t *testing.T) {
	for name, e := range map[string]experiment{"response": response, "supervised": supervised} {
		s := questiontest.Load(t, "sample", "paper-tuned")
		before, after := accuracy(t, s, s.Parser, s.Train), accuracy(t, s, e.parser(t, s), s.Train)
		if after.Answer <= before.Answer {
			t.Errorf("%s: from %.3f to %.3f on its own training questions", name, before.Answer, after.Answer)
		}
	}
}

func TestAlgorithmOneStopsAndChoosesByConfidence(t *testing.T) {
	s := questiontest.Load(t, "sample", "paper-tuned", "iterations=50")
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

func TestLineTwelveAsPrintedReturnsTheModelAfterTheMostConfident(t *testing.T) {
	s := questiontest.Load(t, "sample", "paper", "learner=binary", "iterations=8")
	var best, last train.Round
	s.Observe = func(r train.Round) error {
		if r.Confidence.Bigram > best.Confidence.Bigram {
			best = r
		}
		last = r
		return nil
	}
	chosen, err := selfTrain(t, s)
	questiontest.Must(t, err)
	if best.Iteration == last.Iteration || chosen.Iteration != best.Iteration+1 {
		t.Errorf("round %d of %d is the most confident, and round %d is chosen", best.Iteration, last.Iteration, chosen.Iteration)
	}
}

func TestWorthLabellingPutsTheCommonestTroubleFirst(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	var questions []text.Question
	for _, q := range []string{"famous cities", "cities on a fjord", "the zorb of Spain", "the zorb of Italy", "What is the population of Spain?"} {
		questions = append(questions, text.Question{Text: q})
	}
	doubts, err := s.Engine.NewWorkers(1).WorthLabelling(t.Context(), questions, questions[:1])
	questiontest.Must(t, err)
	if len(doubts) == 0 || doubts[0].Question != "the zorb of Spain" || len(doubts[0].Readings) == 0 {
		t.Errorf("got %+v", doubts)
	}
}

func TestSelfTrainingCostsGeoqueryNothing(t *testing.T) {
	const slack = 0.005
	for _, set := range []string{"lexicon.first_word=true", "lexicon.first_word=false"} {
		s := questiontest.Load(t, "geo-dev", "default", set)
		s.Workers = 2
		before, after := accuracy(t, s, s.Parser, s.Test), accuracy(t, s, experiment(selfTrain).parser(t, s), s.Test)
		if after.Answer < before.Answer-slack {
			t.Errorf("%s: from %.3f to %.3f", set, before.Answer, after.Answer)
		}
	}
}

func TestEveryLabelSettlesItsQuestion(t *testing.T) {
	s := questiontest.Load(t, "sample", "default", "lexicon.first_word=true")
	if a := accuracy(t, s, experiment(supervised).parser(t, s), s.Train); a.Exact != 1 {
		t.Errorf("%.3f of the labelled questions have their form", a.Exact)
	}
}
