package induce

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"semparse/data"
	"semparse/internal/config"
	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
	"semparse/internal/run"
)

func sampleReader(t testing.TB, docs int) *conllu.Reader {
	t.Helper()
	text, err := data.FS.ReadFile("text/health.conllu")
	if err != nil {
		t.Fatal(err)
	}
	return conllu.NewReader("sample", bytes.NewReader(text), conllu.Options{Docs: docs})
}

func sampleCorpus(t testing.TB, s Settings) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Read(sampleReader(t, 0), s.Text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// sampleInto runs on the sample, and interrupts the run after a given sweep, if that is above 0.
func sampleInto(t *testing.T, dir string, s Settings, workers, stopAfter int) Metrics {
	t.Helper()
	r, err := run.Open(dir, run.Spec{Kind: config.Fragments, Settings: s, Seed: 3, Extends: "sweeps"}, false)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := Job{Corpus: sampleCorpus(t, s), Settings: s, Seed: 3, Workers: workers, Progress: func(s Stats) {
		if s.Sweep == stopAfter {
			cancel()
		}
	}}
	m, _, err := job.Run(ctx, r)
	if stopAfter > 0 && !errors.Is(err, context.Canceled) || stopAfter == 0 && err != nil {
		t.Fatalf("the run ended with %v", err)
	}
	return m
}

func sameFiles(t *testing.T, got, want string) {
	t.Helper()
	for _, name := range []string{ModelFile, corpus.AnalysisFile, run.LogFile, run.MetricsFile} {
		a, errA := os.ReadFile(filepath.Join(got, name))
		b, errB := os.ReadFile(filepath.Join(want, name))
		if err := errors.Join(errA, errB); err != nil || !bytes.Equal(a, b) {
			t.Errorf("%s differs (%v)", name, err)
		}
	}
}

func TestStopsAndWorkersLeaveTheSameBytes(t *testing.T) {
	for name, s := range map[string]Settings{
		"paper":    loadSettings(t, "paper", "sweeps=4"),
		"unpruned": loadSettings(t, "paper", "sweeps=2", "prune=false"),
		"mixed":    loadSettings(t, "paper", "sweeps=3", "moves.word=0.2", "moves.split_merge=1", "moves.compose=1", "moves.realign=1"),
		"tempered": loadSettings(t, "paper-tuned", "sweeps=3", "anneal.from=0.7", "anneal.sweeps=2"),
		"default":  loadSettings(t, "default"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			whole, pieces := t.TempDir(), t.TempDir()
			sweeps := sampleInto(t, whole, s, 1, 0).Sweep
			for stop := 1; stop < sweeps; stop++ {
				sampleInto(t, pieces, s, 1+stop%3, stop)
			}
			sampleInto(t, pieces, s, 4, 0)
			sameFiles(t, pieces, whole)
		})
	}
}

func TestMoreSweepsExtendARun(t *testing.T) {
	whole, pieces := t.TempDir(), t.TempDir()
	sampleInto(t, whole, loadSettings(t, "default", "sweeps=30"), 1, 0)
	for _, sweeps := range []string{"-1", "29", "30"} {
		sampleInto(t, pieces, loadSettings(t, "default", "sweeps="+sweeps), 1, 0)
	}
	sameFiles(t, pieces, whole)
}

func TestLogJointIsRightInEveryStageAndSetting(t *testing.T) {
	all := []Settings{loadSettings(t, "default")}
	for _, model := range []string{"1e-35", "0.1", "100"} {
		for _, proposal := range []string{"1e-35", "0.1", "100"} {
			all = append(all, loadSettings(t, "paper", "sweeps=2", "alpha_syn="+model, "alpha_syn_proposal="+proposal))
		}
	}
	for _, s := range all {
		ch := newChain(sampleCorpus(t, s), s, 1, 1)
		if err := ch.start(); err != nil {
			t.Fatal(err)
		}
		for !ch.done() {
			stats, err := ch.sweep(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			slow := grammar.SlowLogJoint(ch.state.Text, ch.state.Base, s.Model, ch.model.snapshot)
			if !(math.Abs(slow-stats.LogJoint) < 1e-5) || stats.Acceptance == 0 && s.Sampler.AlphaSynProposal == s.Model.AlphaSyn {
				t.Fatalf("alpha_syn %g: the slow log joint is %v after %+v", s.Model.AlphaSyn, slow, stats)
			}
		}
	}
}

func TestApplyAgreesWithTheRun(t *testing.T) {
	dir, s := t.TempDir(), loadSettings(t, "default")
	sampleInto(t, dir, s, 1, 0)
	model, err := ReadModel(dir)
	if err != nil {
		t.Fatal(err)
	}
	var one, many strings.Builder
	if err := errors.Join(model.Apply(t.Context(), sampleReader(t, 0), &one, 1), model.Apply(t.Context(), sampleReader(t, 0), &many, 3)); err != nil {
		t.Fatal(err)
	}
	if one.String() != many.String() {
		t.Error("the labels depend on the number of workers")
	}
	_, applied, errA := corpus.ReadAnalysis(conllu.NewReader("applied", strings.NewReader(one.String()), conllu.Options{}), s.Text)
	_, sampled, errB := corpus.ReadAnalysis(conllu.Open([]string{filepath.Join(dir, corpus.AnalysisFile)}, nil, conllu.Options{}), s.Text)
	if err := errors.Join(errA, errB); err != nil {
		t.Fatal(err)
	}
	// apply also joins phrases that occur once, so only the run's own units and classes are compared.
	var joined, stillJoined, roots, sameClass int
	for u, root := range sampled.Root {
		switch {
		case root != int32(u):
			if joined++; applied.Root[u] == root {
				stillJoined++
			}
		case applied.Root[u] == root:
			if roots++; applied.Class[u] == sampled.Class[u] {
				sameClass++
			}
		}
	}
	if stillJoined < joined*9/10 || sameClass < roots*9/10 || roots < len(sampled.Root)/2 {
		t.Errorf("%d of %d joins and %d of %d classes are the run's", stillJoined, joined, sameClass, roots)
	}
}

// The type-level moves depart from Titov and Klementiev's, which therefore changes no table of the paper's sampler.
func TestPaperMakesOnlyTheLocalMove(t *testing.T) {
	for _, configuration := range []string{"paper", "paper-tuned"} {
		moves := sampleInto(t, t.TempDir(), loadSettings(t, configuration, "sweeps=1"), 1, 0).Moves
		if moves.Local.Proposed == 0 || moves != (sampler.Report{Local: moves.Local}) {
			t.Errorf("%s made the moves %+v", configuration, moves)
		}
	}
}

func TestUnfoldedTreesHaveEveryWordAndPlainLabels(t *testing.T) {
	s := loadSettings(t, "paper", "unfolded=true", "sweeps=1")
	c := sampleCorpus(t, s)
	for _, word := range []string{"of", "and", "."} {
		if _, ok := c.Words.ID(word); !ok {
			t.Errorf("there is no word %q", word)
		}
	}
	if labels := strings.Join(c.Labels.Names(), " "); strings.Contains(labels, "_") {
		t.Errorf("some labels hold a word: %s", labels)
	}
	dir := t.TempDir()
	sampleInto(t, dir, s, 1, 0)
	analysis := conllu.Open([]string{filepath.Join(dir, corpus.AnalysisFile)}, nil, conllu.Options{})
	defer analysis.Close()
	if _, _, err := corpus.ReadAnalysis(analysis, corpus.Settings{Words: "lemma"}); err != nil {
		t.Errorf("the analysis does not read as one of content words: %v", err)
	}
}
