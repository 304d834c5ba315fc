// Package questiontest loads data sets and parsers for tests.
package questiontest

import (
	"testing"

	"semparse/internal/config"
	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/questions/train"
	"semparse/internal/testenv"
)

// A Set is a data set with its untrained parser.
type Set struct {
	train.Job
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
	sets := dataset.Store{Cache: tb.TempDir()}
	if name != "sample" {
		sets = testenv.Store(tb)
	}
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
	var err error
	data := Data(tb, name)
	set := &Set{Job: Job(tb, data.Source, configuration, sets...)}
	set.Train, err = eval.FromExamples(tb.Context(), data.Source, data.Train)
	Must(tb, err)
	set.Test, err = eval.FromExamples(tb.Context(), data.Source, data.Test)
	Must(tb, err)
	return set
}

// Job returns the untrained parser of a domain, with its settings.
func Job(tb testing.TB, src *source.Source, configuration string, sets ...string) train.Job {
	tb.Helper()
	job := train.Job{Seed: 1, Workers: 1}
	Must(tb, config.Load(configuration, config.Questions, sets, &job.Settings))
	language, err := store.Language(src.Schema.Language, "")
	Must(tb, err)
	job.Parser, err = parser.New(src, language, parser.Initial(job.Settings.Settings))
	Must(tb, err)
	return job
}

// Worker returns a worker of a parser.
func Worker(p *parser.Parser) *parser.Worker { return p.NewTeam(1)[0] }

// Engine returns the engine of a model, with the domain and the language of a parser.
func Engine(tb testing.TB, p *parser.Parser, m *parser.Model) *engine.Engine {
	tb.Helper()
	e, err := (&engine.Engine{Source: p.Source, Language: p.Language}).With(m)
	Must(tb, err)
	return e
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
