package train_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

// trainedOn self-trains on some questions and more.
func trainedOn(t *testing.T, job train.Job, questions []text.Question, labels []train.Label, more ...string) *parser.Worker {
	t.Helper()
	for _, q := range more {
		questions = append(slices.Clip(questions), text.Question{Text: q})
	}
	r, err := train.SelfTrain(t.Context(), job, questions, labels)
	questiontest.Must(t, err)
	p, err := job.Parser.With(r.Model)
	questiontest.Must(t, err)
	return questiontest.Worker(p)
}

func ask(t *testing.T, w *parser.Worker, question string) *parser.Result {
	t.Helper()
	r := w.Parse(text.Question{Text: question})
	questiontest.Must(t, r.Err)
	return r
}

func learned(w *parser.Worker, word string) (lexicon.Entry, bool) {
	i := slices.IndexFunc(w.Model.Learned, func(e lexicon.Entry) bool { return e.Word == word })
	if i < 0 {
		return lexicon.Entry{}, false
	}
	return w.Model.Learned[i], true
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
	var questions []text.Question
	for _, q := range []string{"the height of Blanc", "Where is Blanc?", "How high is Blanc?", "Which country has Blanc?"} {
		questions = append(questions, text.Question{Text: q})
	}
	r, err := train.SelfTrain(t.Context(), s.Job, questions, nil)
	questiontest.Must(t, err)
	if len(r.Model.Learned) > 0 {
		t.Errorf("learned %v", r.Model.Learned)
	}
}

func TestOneLabelSettlesAWord(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	questions := []text.Question{{Text: "What is the zorb of Spain?"}, {Text: "What is the zorb of France?"}}
	area := answer.Of(ask(t, questiontest.Worker(s.Parser), "What is the area of Spain?").Readings[0].Table, 1)
	r, err := train.SelfTrain(t.Context(), s.Job, questions, []train.Label{{Question: questions[0], Answer: area}})
	questiontest.Must(t, err)
	p, err := s.Parser.With(r.Model)
	questiontest.Must(t, err)
	w := questiontest.Worker(p)
	got, want := w.Parse(questions[1]), w.Parse(text.Question{Text: "What is the area of France?"})
	if got.Err != nil || !got.Readings[0].SameAnswer(&want.Readings[0]) {
		t.Errorf("learned %v", r.Model.Learned)
	}
}

func TestOddAnswersTeachOperators(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	w := trainedOn(t, s.Job, eval.Questions(s.Train), nil,
		"Which countries have zub rivers?", "countries that border zub country", "How many countries have zub rivers?",
		"What is the flurn population of the countries that border Spain?", "What is the flurn area of all countries?",
	)
	for question, plain := range map[string]string{
		"countries with zub mountains":              "countries with no mountains",
		"the flurn length of the rivers in Germany": "the total length of the rivers in Germany",
	} {
		if got, want := ask(t, w, question).Readings[0].Form, ask(t, w, plain).Readings[0].Form; !got.Equal(want) {
			t.Errorf("%s: got %s, want %s; learned %v", question, got, want, w.Model.Learned)
		}
	}
}

func TestAWordOfOneQuestionLeavesAnswersUnsure(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	w := trainedOn(t, s.Job, eval.Questions(s.Train), nil, "What is the highest zorb in Spain?")
	r := ask(t, w, "What is the highest zorb in Italy?")
	if !r.Readings[0].Form.Equal(ask(t, w, "What is the highest mountain in Italy?").Readings[0].Form) {
		t.Errorf("got %s; learned %v", r.Readings[0].Form, w.Model.Learned)
	}
	if r.Confidence >= w.Model.Settings.Threshold || !slices.Equal(r.Unknown, []string{"zorb"}) {
		t.Errorf("confidence %.2f, not understood %v", r.Confidence, r.Unknown)
	}
}

func TestAMeasureChosenByItsPopularityIsTentative(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	w := trainedOn(t, s.Job, eval.Questions(s.Train), nil, "How many zorbs in Spain?", "How many zorbs in Vienna?")
	if e, ok := learned(w, "zorbs"); !ok || !e.Tentative {
		t.Errorf("learned %v", w.Model.Learned)
	}
}

// A word that is dropped into questions at random means nothing, so whatever
// training makes of it, no answer that was right may become wrong and sure.
func TestNoiseWordsMakeNoSureErrors(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	plain := questiontest.Worker(s.Parser)
	for seed := range uint64(12) {
		random, questions := rand.New(rand.NewPCG(seed, 0)), eval.Questions(s.Train)
		noisy := random.Perm(len(questions))[:1+seed]
		for _, i := range noisy {
			words := strings.Fields(questions[i].Text)
			questions[i] = text.Question{Text: strings.Join(slices.Insert(words, 1+random.IntN(len(words)), "blick"), " ")}
		}
		w := trainedOn(t, s.Job, questions, nil)
		for _, i := range noisy {
			right := func(r *parser.Result) bool {
				return r.Err == nil && answer.Same(answer.Of(r.Readings[0].Table, 1), s.Train[i].Answer)
			}
			if r := w.Parse(questions[i]); right(plain.Parse(questions[i])) && !right(r) && r.Confidence >= w.Model.Settings.Threshold {
				t.Errorf("%s: %s at %.2f; learned %v", questions[i].Text, r.Readings[0].Form, r.Confidence, w.Model.Learned)
			}
		}
	}
}

func TestARefusedQuestionTeachesNoWord(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	w := trainedOn(t, s.Job, eval.Questions(s.Train), nil, "Which countries lack zub rivers?", "countries that lack zub neighbours")
	if e, ok := learned(w, "zub"); ok {
		t.Errorf("learned %v", e)
	}
}

// Nearly every country has rivers, so these answers are as odd as those with "no" left out.
func TestAVerbIsNotTakenForANegation(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	w := trainedOn(t, s.Job, eval.Questions(s.Train), nil,
		"Which countries zub rivers?", "countries that zub cities", "How many countries zub rivers?", "countries that have zubbed rivers",
	)
	for _, e := range w.Model.Learned {
		if e.Operator != "" {
			t.Errorf("learned %v", e)
		}
	}
}

func TestAnyPileGivesAValidModel(t *testing.T) {
	s := questiontest.Load(t, "sample", "default")
	words := strings.Fields(`zorb zorbs zubbed blick where who which how many much is the of in with no not or and most largest large long
		total over 5 1990 than country countries cities rivers capital population border landlocked Spain Italy Rhine Vienna`)
	question := rapid.Custom(func(t *rapid.T) text.Question {
		return text.Question{Text: strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 7).Draw(t, "words"), " ")}
	})
	rapid.Check(t, func(rt *rapid.T) {
		questions := rapid.SliceOfN(question, 1, 12).Draw(rt, "questions")
		labels := []train.Label{{Question: questions[0], Answer: []any{"Spain"}}}[:rapid.IntRange(0, 1).Draw(rt, "labels")]
		r, err := train.SelfTrain(t.Context(), s.Job, questions, labels)
		if err == nil {
			err = r.Model.Validate()
		}
		if err != nil {
			rt.Fatal(err)
		}
	})
}
