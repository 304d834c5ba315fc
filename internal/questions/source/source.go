// Package source joins a schema with its database, and runs queries there.
package source

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"

	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/sqlgen"
)

// Options say where a spec's tables are, and where to keep what is worked out from them.
type Options struct {
	// Cache is the folder for imported copies and for profiles. If it is empty, no profile is kept.
	Cache string
	// FS, if not nil, holds the folder that the spec names.
	FS fs.FS
	// Tables, if not nil, take the place of those that the spec names.
	Tables []*ingest.Table
	// Survey is one that has just been made of the same tables, or nil.
	Survey *ingest.Survey

	temporary bool // Cache ends with the source
}

// A Source is a schema with the rows behind it. It is safe for many goroutines.
type Source struct {
	Schema    *schema.Schema
	Profile   *profile.Profile
	Generator *sqlgen.Generator
	DB        *database.DB
	// Prepared says whether DB is a copy of the user's tables, and what is odd in them.
	ingest.Prepared

	options     ingest.Options
	temporary   string // the folder of a copy that no cache could take
	probeBudget int
	results     results
	// isProfileWrong is set once a column is found to hold what the profile rules out.
	isProfileWrong atomic.Bool
}

// Open makes a spec ready to answer queries. The caller must Close it.
func Open(ctx context.Context, spec *schema.Spec, o Options) (*Source, error) {
	s, err := schema.New(spec)
	if err != nil {
		return nil, err
	}
	options := ingest.Options{Cache: o.Cache, FS: o.FS, Tables: o.Tables, Survey: o.Survey}
	prepared, err := ingest.Prepare(ctx, spec, options)
	if errors.Is(err, ingest.ErrNoCache) && !o.temporary {
		return openUncached(ctx, spec, o, err)
	}
	if err != nil {
		return nil, err
	}
	options.Survey = nil
	src := &Source{Schema: s, options: options, Prepared: prepared}
	src.Address = database.Public(src.Address)
	if src.DB, err = database.Connect(ctx, prepared.Address); err != nil {
		return nil, err
	}
	if err := src.prepare(ctx, o.Cache); err != nil {
		src.Close()
		return nil, err
	}
	return src, nil
}

// openUncached imports the tables into a temporary folder, for a machine whose cache cannot be written.
func openUncached(ctx context.Context, spec *schema.Spec, o Options, cause error) (src *Source, err error) {
	if o.Cache, err = os.MkdirTemp("", "semparse-"); err != nil {
		return nil, cause
	}
	o.temporary = true
	if src, err = Open(ctx, spec, o); err != nil {
		return nil, errors.Join(err, os.RemoveAll(o.Cache))
	}
	src.temporary = o.Cache
	src.Warnings = append(src.Warnings, "the tables are imported anew for each command, since "+cause.Error())
	return src, nil
}

func (s *Source) prepare(ctx context.Context, cache string) (err error) {
	if s.Imported {
		s.DB.Catalogue.MarkAsCopy()
	}
	if s.Profile, err = profile.Open(ctx, s.Schema, s.DB, cache); err != nil {
		return err
	}
	s.Warnings = append(s.Warnings, s.Profile.Warnings()...)
	s.probeBudget = probeBudget(s.Profile.TableRows(), s.DB.Catalogue.Dialect)
	for _, t := range s.Schema.EntityTypes() {
		table := s.DB.Catalogue.Table(t.Table())
		t.View = !t.Value && table != nil && table.View
	}
	s.Generator, err = sqlgen.New(s.Schema, s.DB.Catalogue)
	return err
}

// Outdated reports whether the source must be opened again: the user's files have changed since
// they were imported, or a column of numbers that is read in place has gained text.
func (s *Source) Outdated(ctx context.Context) bool {
	if !s.Imported || s.options.Tables != nil || s.options.FS != nil {
		return s.isProfileWrong.Load()
	}
	prepared, err := ingest.Prepare(ctx, s.Schema.Spec, s.options)
	return err != nil || prepared.Address != s.DB.Name
}

// Close closes the database. Every session must have ended.
func (s *Source) Close() {
	s.DB.Close()
	if s.Profile != nil {
		s.Profile.Close()
	}
	if s.temporary != "" {
		_ = os.RemoveAll(s.temporary) // only its owner can read what is left
	}
}

// manyRows is the size from which a scan of the tables takes long.
const manyRows = 200_000

// IsSmall reports whether any sensible query is quick. A view may cost any amount, however few its rows.
func (s *Source) IsSmall() bool {
	isView := func(t *database.Table) bool { return t.View }
	return s.Profile.TableRows() <= manyRows && !slices.ContainsFunc(s.DB.Catalogue.Tables, isView)
}

// lookUpBudget is the number of steps that some look-ups by an index take.
const lookUpBudget = 30_000

// probeBudget is the number of steps that a probe may take on tables of so many rows in
// all. It allows some ten scans, but no scan for each row, and about 10 ms at most: ten times
// that made no more answers right. Where scans would take long, it allows only look-ups.
func probeBudget(rows int, dialect database.Dialect) int {
	const stepsPerRow, least, most = 100, 100_000, 300_000
	if rows > manyRows {
		return lookUpBudget
	}
	// A server takes a table that it has never analysed, as small ones often are, for one of a thousand rows.
	if dialect == database.PostgreSQL && stepsPerRow*rows <= 2*least {
		return 100 * most
	}
	return min(max(stepsPerRow*rows, least), most)
}
