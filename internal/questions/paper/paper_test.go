package paper_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
	"semparse/internal/testenv"
)

func read(tb testing.TB, s *questiontest.Set, question string) *parsing.Parse {
	tb.Helper()
	p, err := s.Parser.NewReader(s.Engine.Source.NewSession()).Read(tb.Context(), text.Question{Text: question}, parsing.Rivals)
	questiontest.Must(tb, err)
	return p
}

func sample(tb testing.TB, configuration string, seed uint64, sets ...string) *questiontest.Set {
	tb.Helper()
	return questiontest.Open(tb, engine.Options{Config: configuration, Sets: sets, Seed: seed, Domain: store.Domain{Data: "sample"}})
}

func selfTrain(tb testing.TB, s *questiontest.Set) train.Round {
	tb.Helper()
	r, err := train.SelfTrain(tb.Context(), s.Job, eval.Questions(s.Train), nil)
	questiontest.Must(tb, err)
	return r
}

func weights(r train.Round) map[string]float64 { return r.Parser.Stored().(*paper.Model).Weights }

// normalAccuracy runs no query.
func normalAccuracy(tb testing.TB, s *questiontest.Set, p parsing.Parser, gold []eval.Gold) float64 {
	tb.Helper()
	forms := make([]eval.Gold, len(gold))
	for i, g := range gold {
		forms[i] = eval.Gold{Question: g.Question, Form: g.Form}
	}
	marks, err := eval.Mark(tb.Context(), s.Engine.With(p).NewWorkers(1), forms)
	questiontest.Must(tb, err)
	return eval.Accuracy(forms, marks, nil).Normal
}

func TestEachRoleMakesItsForm(t *testing.T) {
	s := sample(t, "paper-tuned", 1)
	for question, want := range map[string]string{
		"countries bordering France":                           "country(next_to_2(countryid('France')))",
		"longest river":                                        "longest(river(all))",
		"how many cities are in Spain":                         "count(city(loc_2(countryid('Spain'))))",
		"the city with the largest population":                 "largest_one(population_1(city(all)))",
		"total population of the countries":                    "sum(population_1(country(all)))",
		"rivers not in France":                                 "exclude(river(all),traverse_2(countryid('France')))",
		"rivers longer than the Rhine":                         "river(length_2(greater(length_1(riverid('Rhine')))))",
		"cities with a population over 2 million":              "city(population_2(greater(2000000)))",
		"cities with a population of 1000000 or more":          "city(population_2(at_least(1000000)))",
		"cities with a population between 1000000 and 2000000": "city(population_2(between(1000000,2000000)))",
	} {
		for _, variant := range []string{question, "  “" + strings.ToUpper(question) + "” ?"} {
			if p := read(t, s, variant); p.Err != nil || p.Readings[0].Form.String() != "answer("+want+")" {
				t.Errorf("%s: got %v, %v; want %s", variant, p.Readings, p.Err, want)
			}
		}
	}
}

func TestOddQuestionsGetAReason(t *testing.T) {
	s := sample(t, "paper", 1, "lexicon.open=false")
	for question, reason := range map[string]string{
		strings.Repeat("river ", 500): "500 words, and the limit is 64",
		"?!":                          "no words",
		"動物園 зоопарк":                 "no reading",
	} {
		if p := read(t, s, question); p.Err == nil || !strings.Contains(p.Err.Error(), reason) {
			t.Errorf("%.20q: got %v, want %q", question, p.Err, reason)
		}
	}
}

// For any words, each reading's form reads back, and the best alignment of the best form has the best score.
func TestAnyWordsGiveWellFormedReadings(t *testing.T) {
	s := questiontest.Load(t, "sample", "paper", "readings=3")
	words := strings.Fields("not and than over 5 between 1990 most total average more")
	for _, g := range s.Train {
		words = append(words, strings.Fields(g.Question.Text)...)
	}
	rapid.Check(t, func(r *rapid.T) {
		question := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 6).Draw(r, "words"), " ")
		p := read(t, s, question)
		if !(p.Confidence >= 0 && p.Confidence <= 1) || (p.Err == nil) != (len(p.Readings) > 0) {
			r.Fatalf("%q: confidence %v, error %v, %d readings", question, p.Confidence, p.Err, len(p.Readings))
		}
		for i, reading := range p.Readings {
			if again, err := funql.Parse(reading.Form.String()); err != nil || !again.Equal(reading.Form) {
				r.Fatalf("%q gives %s: %v", question, reading.Form, err)
			}
			if i > 0 {
				continue
			}
			score, found := s.Parser.(*paper.Parser).AlignedScore(text.Question{Text: question}, reading.Form)
			if !found || math.Abs(score-reading.Score) > 1e-4 {
				r.Fatalf("%q: %s scores %v, but its best alignment %v (found: %v)", question, reading.Form, reading.Score, score, found)
			}
		}
	})
}

func TestTheLotOnlyBreaksTies(t *testing.T) {
	ordered, one, two := questiontest.Load(t, "sample", "paper", "random_ties=false"), sample(t, "paper", 1), sample(t, "paper", 2)
	differ := 0
	for _, g := range ordered.Train {
		want, a, b := read(t, ordered, g.Question.Text), read(t, one, g.Question.Text), read(t, two, g.Question.Text)
		if want.Err != nil {
			continue
		}
		if math.Abs(a.Readings[0].Score-want.Readings[0].Score) > 1e-9 {
			t.Errorf("%s: the lot gives the score %v, and the best is %v", g.Question.Text, a.Readings[0].Score, want.Readings[0].Score)
		}
		if !a.Readings[0].Form.Equal(b.Readings[0].Form) {
			differ++
		}
	}
	if differ == 0 {
		t.Error("two seeds break every tie alike")
	}
}

// Most examples are positive, so the binary learner gives a feature the sign of its values.
func TestTheBinaryLearnerPrefersNearWords(t *testing.T) {
	for nearness, prefersNear := range map[string]bool{"1": true, "0": false} {
		s := questiontest.Load(t, "sample", "paper", "learner=binary", "iterations=3", "distance.nearness="+nearness)
		if w := weights(selfTrain(t, s))["distance"]; (w > 0) != prefersNear {
			t.Errorf("with nearness %s the weight of distance is %v", nearness, w)
		}
	}
	s := questiontest.Load(t, "sample", "paper", "learner=binary")
	s.Observe = func(r train.Round) error {
		if w := weights(r)["distance"]; w <= 0 {
			t.Errorf("in round %d the weight of distance is %v", r.Iteration, w)
		}
		return nil
	}
	selfTrain(t, s)
}

func TestNoTreeIsBothRightAndWrong(t *testing.T) {
	s := questiontest.Load(t, "sample", "paper", "learner=binary")
	l, err := s.Parser.NewLearner(t.Context(), parsing.Course{Questions: []text.Question{{Text: "longest river"}}})
	questiontest.Must(t, err)
	_, err = l.Predict(t.Context())
	questiontest.Must(t, err)
	if !l.Take(0, true) || l.Take(0, false) || l.Examples() != 1 {
		t.Fatalf("one tree makes %d examples", l.Examples())
	}
	questiontest.Must(t, l.Learn(t.Context()))
	p, err := l.Parser()
	questiontest.Must(t, err)
	if w := weights(train.Round{Parser: p})["lexicon"]; w >= 0 {
		t.Errorf("the later judgement is that it is wrong, but its words have the weight %v", w)
	}
}

func TestNullRemovesAFeature(t *testing.T) {
	for set, learnsWords := range map[string]bool{"weights.word=0": true, "weights.word=null": false} {
		s := questiontest.Load(t, "sample", "paper-tuned", set, "iterations=1")
		if words := selfTrain(t, s).Parser.Learned(); (len(words) > 0) != learnsWords {
			t.Errorf("with %s it learns %d words", set, len(words))
		}
	}
}

// The floors are a little under today's figures on the development questions. They are for a mean, since
// the binary learner's gain runs from 0.01 to 0.18 with the seed.
func TestSelfTrainingClimbsOnDevelopmentQuestions(t *testing.T) {
	const seeds = 4
	dev := questiontest.Load(t, "geo-dev", "paper")
	for learner, gain := range map[string]float64{"structured": 0.1, "binary": 0.05} {
		var before, after float64
		for seed := range uint64(seeds) {
			s := questiontest.Open(t, engine.Options{
				Config: "paper", Sets: []string{"learner=" + learner, "iterations=8"}, Seed: seed,
				Domain: store.Domain{Data: "geo-dev"}, Data: testenv.Store(t),
			})
			s.Train = dev.Train
			before += normalAccuracy(t, s, s.Parser, dev.Test) / seeds
			after += normalAccuracy(t, s, selfTrain(t, s).Parser, dev.Test) / seeds
		}
		if before < 0.37 || after < before+gain {
			t.Errorf("%s: from %.3f to %.3f", learner, before, after)
		}
	}
}

func TestFormsAndFeedbackTeach(t *testing.T) {
	s := questiontest.Load(t, "geo-dev", "paper-tuned", "iterations=3")
	labels := make([]train.Label, len(s.Train))
	for i, g := range s.Train {
		labels[i] = train.Label{Question: g.Question, Form: g.Form}
	}
	supervised, err := train.Supervised(t.Context(), s.Job, labels)
	questiontest.Must(t, err)
	response, err := train.Response(t.Context(), s.Job, eval.Questions(s.Train), func(i int, given []any) bool {
		return answer.Same(given, s.Train[i].Answer)
	})
	questiontest.Must(t, err)
	if a, b := normalAccuracy(t, s, supervised.Parser, s.Test), normalAccuracy(t, s, response.Parser, s.Test); a < 0.83 || b < 0.76 {
		t.Errorf("%.3f from forms, and %.3f from feedback", a, b)
	}
}

func TestTranslationsAreRead(t *testing.T) {
	for _, language := range []string{"es", "ja", "tr"} {
		s := questiontest.Load(t, "geo250-"+language, "paper-tuned")
		if got := normalAccuracy(t, s, s.Parser, s.Train); len(s.Train) != 123 || len(s.Test) != 127 || got < 0.28 {
			t.Errorf("%s: %d and %d questions, and %.3f of the first right", language, len(s.Train), len(s.Test), got)
		}
	}
}

func TestOnlyWildQueriesArePastTheLimitOfWork(t *testing.T) {
	s := questiontest.Load(t, "geo-dev", "paper")
	session := s.Engine.Source.NewSession()
	run := func(form *funql.Form) error {
		q, err := session.Compile(form)
		if err != nil {
			return nil //nolint:nilerr // a few gold forms have no query
		}
		_, err = session.RunLimited(t.Context(), q, source.ForLikely)
		return err
	}
	for _, g := range s.Test {
		if err := run(g.Form); err != nil {
			t.Errorf("%s: %v", g.Form, err)
		}
	}
	wild, err := funql.Parse("answer(most(city(loc_2(loc_1(loc_2(state(all)))))))")
	questiontest.Must(t, err)
	if run(wild) == nil {
		t.Errorf("%s is run to its end", wild)
	}
}
