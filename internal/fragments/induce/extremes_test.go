package induce

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/config"
	"semparse/internal/config/configtest"
	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
)

// staysFinite samples a small text, checks the log joint against the slow one, and labels a text with the model.
func staysFinite(c *corpus.Corpus, s Settings) error {
	const mostSweeps = 4 // enough for every stage, and fewer than a million
	ch := newChain(c, s, 1, 1)
	if err := ch.start(); err != nil {
		return err
	}
	for !ch.done() && ch.model.Sweeps < mostSweeps {
		stats, err := ch.sweep(context.Background())
		if err != nil {
			return err
		}
		if _, err := json.Marshal(stats); err != nil { // which has no way to write NaN or infinity
			return err
		}
	}
	slow := grammar.SlowLogJoint(ch.state.Text, ch.state.Base, s.Model, ch.model.snapshot)
	if !(math.Abs(ch.model.LogJoint/slow-1) < 1e-5) {
		return fmt.Errorf("the log joint is %v, and the slow one %v", ch.model.LogJoint, slow)
	}
	if err := ch.model.Write(io.Discard); err != nil {
		return err
	}
	text := conllu.NewReader("text", strings.NewReader(c.Sentences[0].Raw+"\n"), conllu.Options{})
	return ch.model.Apply(context.Background(), text, io.Discard, 1)
}

// Each number goes to every end of its range, alone and then with others.
func TestExtremeSettingsStayFinite(t *testing.T) {
	everyMove := strings.Fields("moves.local=1 moves.word=1 moves.split_merge=1 moves.compose=1 moves.realign=1")
	for configuration, shorter := range map[string][]string{
		"default":     {"recipe.class_sweeps=1", "recipe.unit_sweeps=1"},
		"paper":       {"sweeps=2", "anneal.from=0.5", "anneal.sweeps=1"},
		"paper-tuned": {"sweeps=2", "heads.concentration=1"},
	} {
		t.Run(configuration, func(t *testing.T) {
			t.Parallel()
			c, _ := planted(8)
			base := slices.Concat(shorter, everyMove)
			usual := loadSettings(t, configuration, base...)
			extremes := append(configtest.Extremes(t, &usual), "first_arg.absent=1e-8")
			if !usual.Recipe.Enabled { // then any value is accepted, and none is read
				extremes = slices.DeleteFunc(extremes, func(set string) bool { return strings.HasPrefix(set, "recipe.") })
			}
			for _, set := range extremes {
				if err := staysFinite(c, loadSettings(t, configuration, append(base, set)...)); err != nil {
					t.Errorf("%s: %v", set, err)
				}
			}
			switches := strings.Fields("accept_all=true prune=false attach=true attach=false fixed_order=true")
			rapid.Check(t, func(rt *rapid.T) {
				sets := rapid.SliceOfN(rapid.SampledFrom(slices.Concat(extremes, switches)), 2, 12).Draw(rt, "sets")
				var s Settings
				if err := config.Load(configuration, config.Fragments, slices.Concat(base, sets), &s); err != nil {
					rt.Skip(err)
				}
				if err := staysFinite(c, s); err != nil {
					rt.Fatal(err)
				}
			})
		})
	}
}
