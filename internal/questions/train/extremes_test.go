package train_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"semparse/internal/config/configtest"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/train"
)

var mixtures = flag.Int("mixtures", 5, "random sets of extreme settings for each configuration")

// staysFinite trains on a form, an answer and some bare questions. It writes every round and
// the answers as JSON, which has no way to write NaN or infinity.
func staysFinite(t *testing.T, s *questiontest.Set, gold []eval.Gold) error {
	s.Observe = func(r train.Round) error {
		_, err := json.Marshal([]any{r.Confidence, r.Parses, r.Parser.Stored()})
		return err
	}
	labels := []train.Label{{Question: gold[0].Question, Form: gold[0].Form}, {Question: gold[1].Question, Answer: gold[1].Answer}}
	chosen, err := train.SelfTrain(t.Context(), s.Job, eval.Questions(gold[2:]), labels)
	if err != nil {
		return err
	}
	if err := chosen.Parser.Stored().(interface{ Validate() error }).Validate(); err != nil {
		return fmt.Errorf("the model would not open again: %w", err)
	}
	predictions, err := eval.Predict(t.Context(), s.Engine.With(chosen.Parser).NewWorkers(1), gold)
	if err != nil {
		return err
	}
	_, err = json.Marshal(predictions)
	return err
}

// Each number goes to every end of its range, alone and then with others.
func TestExtremeSettingsStayFinite(t *testing.T) {
	for _, base := range []string{"default lexicon.first_word=true", "paper learner=binary", "paper learner=structured", "paper-tuned anchor=true"} {
		t.Run(base, func(t *testing.T) {
			t.Parallel()
			words := strings.Fields(base + " iterations=1")
			configuration, sets := words[0], words[1:]
			usual := questiontest.Load(t, "sample", configuration, sets...)
			check := func(changes ...string) {
				s := questiontest.Open(t, engine.Options{Config: configuration, Sets: slices.Concat(sets, changes), Source: usual.Engine.Source})
				if err := staysFinite(t, s, usual.Train[:4]); err != nil {
					t.Errorf("%s: %v", changes, err)
				}
			}
			extremes := configtest.Extremes(t, usual.Engine.Configuration)
			for _, set := range extremes {
				check(set)
			}
			if configuration != "default" { // training then moves a weight past its limit
				check("weights.lexicon=1e6", "weights.distance=-1e6", "distance.nearness=1", "select=0")
			}
			rng := rand.New(rand.NewPCG(1, 2))
			for range *mixtures {
				rng.Shuffle(len(extremes), func(i, j int) { extremes[i], extremes[j] = extremes[j], extremes[i] })
				check(extremes[:8]...)
			}
		})
	}
}
