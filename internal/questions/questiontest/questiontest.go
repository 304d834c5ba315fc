// Package questiontest loads data sets and parsers for tests.
package questiontest

import (
	"testing"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/questions/train"
	"semparse/internal/testenv"
)

// A Set is a data set with its untrained parser.
type Set struct {
	train.Job
	Engine      *engine.Engine
	Train, Test []eval.Gold
}

// A DataSet is the questions of a data set, with its domain.
type DataSet struct {
	*benchmark.Set
	Source *source.Source
}

// Data reads a data set. For any but the sample it skips the test where there is no real data.
func Data(tb testing.TB, name string) DataSet {
	tb.Helper()
	sets := storeOf(tb, name)
	questions, err := benchmark.Load(tb.Context(), name, sets.Path)
	Must(tb, err)
	src, err := benchmark.Open(tb.Context(), name, sets)
	Must(tb, err)
	tb.Cleanup(src.Close)
	return DataSet{questions, src}
}

// Domain opens the domain in a folder.
func Domain(tb testing.TB, dir string) *source.Source {
	tb.Helper()
	src, err := engine.OpenDomain(tb.Context(), store.Domain{Path: dir}, dataset.Store{Cache: tb.TempDir()})
	Must(tb, err)
	tb.Cleanup(src.Close)
	return src
}

// Load reads a data set under a configuration.
func Load(tb testing.TB, name, configuration string, sets ...string) *Set {
	tb.Helper()
	o := engine.Options{Config: configuration, Sets: sets, Domain: store.Domain{Data: name}, Data: storeOf(tb, name)}
	questions, err := benchmark.Load(tb.Context(), name, o.Data.Path)
	Must(tb, err)
	set := Open(tb, o)
	set.Train, err = eval.FromExamples(tb.Context(), set.Engine.Source, questions.Train)
	Must(tb, err)
	set.Test, err = eval.FromExamples(tb.Context(), set.Engine.Source, questions.Test)
	Must(tb, err)
	return set
}

// Open returns a set with no questions.
func Open(tb testing.TB, o engine.Options) *Set {
	tb.Helper()
	if o.Data.Cache == "" {
		o.Data.Cache = tb.TempDir()
	}
	e, err := engine.Open(tb.Context(), o)
	Must(tb, err)
	tb.Cleanup(e.Close)
	return &Set{Job: train.Job{Parser: e.Parser, Settings: e.Training, Seed: 1, Workers: 1}, Engine: e}
}

func storeOf(tb testing.TB, name string) dataset.Store {
	if name == "sample" {
		return dataset.Store{Cache: tb.TempDir()}
	}
	return testenv.Store(tb)
}

// Run returns the answer of a form.
func Run(tb testing.TB, src *source.Source, form string) []any {
	tb.Helper()
	var g eval.Gold
	if err := g.SetForm(tb.Context(), src.NewSession(), form); err != nil {
		tb.Fatalf("%s: %v", form, err)
	}
	return g.Answer
}

// Must ends the test at an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
