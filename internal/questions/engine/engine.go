// Package engine opens a domain and a model, and answers questions with them.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"semparse/internal/config"
	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/database"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/reading"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

// Options say what to open.
type Options struct {
	// Model is a run folder. If it is empty, the model is the untrained one of Config.
	Model  string
	Config string
	Sets   []string // changes to the settings of either
	// Domain takes the place of the model's own. With no model, it must be set.
	Domain store.Domain
	// Data fetches the public data sets, and has the cache folder.
	Data   dataset.Store
	Solver parser.Solver // the search, if it is empty
	// Timeout bounds the queries of one question, if it is above 0.
	Timeout time.Duration
}

// An Engine is a model with the domain that it answers from. It is safe for many goroutines.
type Engine struct {
	Domain   store.Domain
	Source   *source.Source
	Language *text.Language
	Model    *parser.Model
	Parser   Parser
	// Graph is the parser as training takes it.
	Graph *parser.Parser
	// Settings are those of training, where the model is untrained.
	Settings train.Settings

	options  Options
	readings *reading.Writer
}

// Open opens an engine, which the caller must Close.
func Open(ctx context.Context, o Options) (ready *Engine, err error) {
	e := &Engine{Domain: o.Domain, options: o}
	if o.Model == "" {
		err = e.openUntrained(ctx)
	} else {
		err = e.openStored(ctx)
	}
	if err == nil {
		ready, err = e.With(e.Model)
	}
	if err != nil && e.Source != nil {
		e.Close()
	}
	return ready, err
}

func (e *Engine) openUntrained(ctx context.Context) (err error) {
	o := e.options
	if err := config.Load(o.Config, config.Questions, o.Sets, &e.Settings); err != nil {
		return err
	}
	if e.Source, err = OpenDomain(ctx, e.Domain, o.Data); err != nil {
		return err
	}
	e.Model = parser.Initial(e.Settings.Settings)
	e.Language, err = store.Language(e.Source.Schema.Language, e.Domain.Folder())
	return err
}

func (e *Engine) openStored(ctx context.Context) error {
	o := e.options
	stored, err := store.Open(o.Model)
	if err != nil {
		return err
	}
	e.Model, e.Language, e.Domain = stored.Model, stored.Language, cmp.Or(o.Domain, stored.Domain)
	if err := config.Apply(o.Sets, &e.Model.Settings); err != nil {
		return err
	}
	e.Source, err = OpenDomain(ctx, e.Domain, o.Data)
	if isOwn := e.Domain != o.Domain && e.Domain.Data == ""; isOwn && err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w; if the model's domain or tables are gone, say where they are now with --domain DIR", err)
	}
	return err
}

// OpenDomain opens a domain with its rows. The caller must Close it.
func OpenDomain(ctx context.Context, d store.Domain, data dataset.Store) (*source.Source, error) {
	if d.Data != "" {
		return benchmark.Open(ctx, d.Data, data)
	}
	if strings.Contains(d.Path, "://") {
		return nil, fmt.Errorf("%s is not a domain; draft one from it with: semparse domain init %[1]s --out DIR", database.Public(d.Path))
	}
	var spec *schema.Spec
	var err error
	o := source.Options{Cache: data.Cache}
	if d.Snapshot != "" {
		spec, o.Tables, err = store.OpenSnapshot(d.Snapshot)
	} else {
		spec, err = schema.ReadSpecDir(d.Path)
	}
	if err != nil {
		return nil, err
	}
	return source.Open(ctx, spec, o)
}

// With returns the engine of another model, which shares the source.
func (e *Engine) With(m *parser.Model) (*Engine, error) {
	next := *e
	graph, err := parser.New(e.Source, e.Language, m)
	if err != nil {
		return nil, err
	}
	if next.readings, err = reading.New(e.Source.Schema); err != nil {
		return nil, err
	}
	graph.Solver = cmp.Or(e.options.Solver, graph.Solver)
	next.Model, next.Graph, next.Parser = m, graph, graphParser{graph}
	return &next, nil
}

// Close closes the database.
func (e *Engine) Close() { e.Source.Close() }
