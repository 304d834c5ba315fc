// Package engine opens a domain and a model, and answers questions with them.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/database"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/parsing"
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
	// Source is a domain that is already open, for an untrained model. The engine closes it.
	Source *source.Source
	// Data fetches the public data sets, and has the cache folder.
	Data   dataset.Store
	Solver paper.Solver // the search, if it is empty
	// Seed breaks the ties of an untrained model, if its settings say so.
	Seed uint64
	// Timeout bounds the queries of one question, if it is above 0.
	Timeout time.Duration
}

// An Engine is a model with the domain that it answers from. It is safe for many goroutines.
type Engine struct {
	Domain   store.Domain
	Source   *source.Source
	Language *text.Language
	Parser   parsing.Parser
	// Configuration is all the settings of an untrained model, and Training those of Algorithm 1.
	Configuration any
	Training      train.Settings
	// Notes say which options, or parts of a stored model, have no effect.
	Notes []string

	options  Options
	readings *reading.Writer
}

// Open opens an engine, which the caller must Close.
func Open(ctx context.Context, o Options) (*Engine, error) {
	e := &Engine{Domain: o.Domain, Source: o.Source, options: o}
	open := e.openStored
	if o.Model == "" {
		open = e.openUntrained
	}
	model, err := open(ctx)
	if err == nil {
		err = e.use(model)
	}
	if err != nil {
		if e.Source != nil {
			e.Close()
		}
		return nil, err
	}
	return e, nil
}

func (e *Engine) openUntrained(ctx context.Context) (model store.Model, err error) {
	if model, err = e.untrained(); err != nil {
		return model, err
	}
	if e.Source == nil {
		if e.Source, err = OpenDomain(ctx, e.Domain, e.options.Data); err != nil {
			return model, err
		}
	}
	if file, content, isOwn := benchmark.OwnLanguage(e.Domain.Data); isOwn {
		e.Language, err = text.ReadLanguage(file, content)
		return model, err
	}
	e.Language, err = store.Language(e.Source.Schema.Language, e.Domain.Folder())
	return model, err
}

func (e *Engine) openStored(ctx context.Context) (store.Model, error) {
	o := e.options
	stored, err := store.Open(o.Model)
	if err != nil {
		return store.Model{}, err
	}
	e.Language, e.Domain, e.Notes = stored.Language, cmp.Or(o.Domain, stored.Domain), stored.Notes
	if stored.Paper != nil {
		err = change(e, store.Paper, &stored.Paper.Settings)
	} else {
		err = change(e, store.Default, &stored.Default.Settings)
	}
	if err != nil {
		return store.Model{}, err
	}
	e.Source, err = OpenDomain(ctx, e.Domain, o.Data)
	isModelsOwnFolder := e.Domain != o.Domain && e.Domain.Data == ""
	if isModelsOwnFolder && err != nil && ctx.Err() == nil {
		err = fmt.Errorf("%w; if the model's domain or tables are gone, say where they are now with --domain DIR", err)
	}
	return stored.Model, err
}

// use makes a model ready for the engine's domain.
func (e *Engine) use(m store.Model) (err error) {
	if e.readings, err = reading.New(e.Source.Schema); err != nil {
		return err
	}
	solver := cmp.Or(e.options.Solver, paper.Search)
	if m.Paper != nil {
		e.Parser, err = paper.New(e.Source, e.Language, m.Paper, solver)
		return err
	}
	if solver != paper.Search {
		e.Notes = append(e.Notes, fmt.Sprintf("--solver %s applies to --config paper; the default parser has no graph to solve", solver))
	}
	p, err := parser.Open(e.Source, e.Language, m.Default)
	if err != nil {
		return err
	}
	e.Parser = p
	if len(p.Lost) > 0 {
		e.Notes = append(e.Notes, "the domain no longer has what these learned words meant: "+strings.Join(p.Lost, ", "))
	}
	return nil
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

// With returns the engine of another parser of the same domain, which shares the source.
func (e *Engine) With(p parsing.Parser) *Engine {
	next := *e
	next.Parser = p
	return &next
}

// Close closes the database.
func (e *Engine) Close() { e.Source.Close() }
