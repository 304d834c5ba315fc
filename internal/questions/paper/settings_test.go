package paper_test

import (
	"reflect"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

// A table would report no effect for a setting that nothing reads.
func TestEachOpenChoiceChangesTraining(t *testing.T) {
	outcome := func(sets ...string) []any {
		s := questiontest.Load(t, "sample", "paper", append(sets, "iterations=2")...)
		var parses [][]train.Parse
		s.Observe = func(r train.Round) error {
			parses = append(parses, r.Parses)
			return nil
		}
		chosen := selfTrain(t, s)
		return []any{chosen.Iteration, weights(chosen), parses}
	}
	usual := outcome("learner=binary", "reject=0.3")
	if !reflect.DeepEqual(usual, outcome("learner=binary", "reject=0.3")) {
		t.Fatal("two runs with the same settings differ")
	}
	for _, set := range strings.Fields(`grammar.all_types=true grammar.any_side=true lexicon.no_pairs=true lexicon.no_borrowing=true
		decisions.as_written=false decisions.ordered=false decisions.no_root=true signed_proportion=true raw_score=true
		bias=true keep_both_labels=true`) {
		if reflect.DeepEqual(usual, outcome("learner=binary", "reject=0.3", set)) {
			t.Errorf("%s changes nothing", set)
		}
	}
}

func TestNoTreeScoresAsIfTheQuestionHadNone(t *testing.T) {
	score := func(q text.Question, sets ...string) float64 {
		s := sample(t, "paper", 1, sets...)
		p, err := s.Parser.NewReader(s.Engine.Source.NewSession()).Read(t.Context(), q, parsing.Best)
		questiontest.Must(t, err)
		return p.Readings[0].Score
	}
	bare := text.Question{Text: "population of the big Spain"}
	parsed := text.Question{Text: bare.Text, Heads: []int{-1, 4, 4, 4, 0}}
	if without, with := score(bare), score(parsed); with == without || score(parsed, "distance.no_tree=true") != without {
		t.Errorf("the score is %v with the tree and %v without, and no_tree must give the second", with, without)
	}
}

func TestFeedbackKeepsAllParsesOrTheLatest(t *testing.T) {
	respond := func(sets ...string) (r train.Round, questions int) {
		s := questiontest.Load(t, "sample", "paper", append(sets, "learner=binary", "iterations=3")...)
		r, err := train.Response(t.Context(), s.Job, eval.Questions(s.Train), func(i int, given []any) bool {
			return answer.Same(given, s.Train[i].Answer)
		})
		questiontest.Must(t, err)
		return r, len(s.Train)
	}
	all, questions := respond()
	if latest, _ := respond("feedback=latest"); all.Examples <= questions || latest.Examples > questions {
		t.Errorf("%d questions give %d examples in all, and %d latest ones", questions, all.Examples, latest.Examples)
	}
	if unbiased, _ := respond("no_label_bias=true"); reflect.DeepEqual(weights(all), weights(unbiased)) {
		t.Error("no_label_bias changes nothing")
	}
}

// So how a mean counts a question with no parse changes none of the paper's tables.
func TestEveryTrainingQuestionOfTheTablesHasAParse(t *testing.T) {
	for _, configuration := range []string{"paper", "paper-tuned"} {
		s := questiontest.Load(t, "geo-clarke", configuration, "learner=binary", "iterations=2")
		s.Observe = func(r train.Round) error {
			if len(r.Parses) != len(s.Train) {
				t.Errorf("%s: round %d parses %d of %d questions", configuration, r.Iteration, len(r.Parses), len(s.Train))
			}
			return nil
		}
		selfTrain(t, s)
	}
}

func TestBigramCountsWordsInOrderOnlyUnderPaper(t *testing.T) {
	for given, want := range map[string]string{
		"paper":                              "countries|bordering",
		"paper decisions.ordered=false":      "bordering|countries",
		"paper-tuned":                        "border|countri",
		"paper-tuned decisions.ordered=true": "countri|border",
	} {
		// Ties go by the search's order, so that each configuration finds the same tree.
		fields := append(strings.Fields(given), "decisions.no_root=true", "random_ties=false")
		s := questiontest.Load(t, "sample", fields[0], fields[1:]...)
		l, err := s.Parser.NewLearner(t.Context(), parsing.Course{Questions: []text.Question{{Text: "countries bordering France"}}})
		questiontest.Must(t, err)
		parses, err := l.Predict(t.Context())
		questiontest.Must(t, err)
		if second := parses[0].Second; len(second) != 2 || second[0].Words != want {
			t.Errorf("%s: got %v, want %s first of two", given, second, want)
		}
	}
}
