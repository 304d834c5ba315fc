package tuning

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/fit"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/store"
	"semparse/internal/questions/suite"
	"semparse/internal/questions/wordnet"
)

// Options say where the tables are, and what to leave out.
type Options struct {
	// Tables is the folder that the scripts write.
	Tables  string
	Sets    dataset.Store
	WordNet *wordnet.DB
	// Without names suites and databases.
	Without []string
	Workers int
}

// Data are the open databases of a plan, with their questions.
type Data struct {
	Databases []*fit.Database
	// TooLarge names the databases that are left out for their size.
	TooLarge []string

	plan    *Plan
	without []string
}

// An entry is a database that is yet to be opened.
type entry struct {
	name string
	// Either forms is a suite of one domain, or there are cases, each with the name of its suite.
	forms  *Suite
	cases  []suite.Case
	suites []string
}

// Load opens every database and runs its gold. The caller must Close the data.
func (p *Plan) Load(ctx context.Context, o Options) (*Data, error) {
	entries, err := p.entries(ctx, o)
	if err != nil {
		return nil, err
	}
	d := &Data{plan: p, without: o.Without, Databases: make([]*fit.Database, len(entries))}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(max(o.Workers, 1))
	for i, e := range entries {
		db := &fit.Database{Name: e.name}
		d.Databases[i] = db
		group.Go(func() (err error) {
			if e.forms != nil {
				err = loadForms(groupCtx, db, e.forms, o)
			} else {
				err = p.loadCases(groupCtx, db, e, o)
			}
			if err == nil {
				db.Language, err = store.Language(db.Source.Schema.Language, "")
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		d.Close()
		return nil, err
	}
	d.Databases = slices.DeleteFunc(d.Databases, func(db *fit.Database) bool {
		if db.Questions == nil {
			db.Source.Close()
			d.TooLarge = append(d.TooLarge, db.Name)
		}
		return db.Questions == nil
	})
	return d, nil
}

// entries gathers the suites' questions by database, but for what is left out.
func (p *Plan) entries(ctx context.Context, o Options) (entries []*entry, err error) {
	unmatched := slices.Clone(o.Without)
	isLeftOut := func(s *Suite, database string) bool {
		matches := func(name string) bool {
			return strings.EqualFold(name, s.Name) || strings.EqualFold(name, database) || strings.HasSuffix(strings.ToLower(database), "/"+strings.ToLower(name))
		}
		unmatched = slices.DeleteFunc(unmatched, matches)
		return slices.ContainsFunc(o.Without, matches)
	}
	byTables := map[string]*entry{}
	for i := range p.Suites {
		s := &p.Suites[i]
		if s.hasForms() {
			if name := p.nameOf(s.Data); !isLeftOut(s, name) {
				entries = append(entries, &entry{name: name, forms: s})
			}
			continue
		}
		cases, err := p.Cases(ctx, s, o.Sets)
		if err != nil {
			return nil, err
		}
		for _, c := range s.sample(cases, byTables) {
			name := p.nameOf(c.Tables)
			if isLeftOut(s, name) {
				continue
			}
			if byTables[c.Tables] == nil {
				byTables[c.Tables] = &entry{name: name}
				entries = append(entries, byTables[c.Tables])
			}
			e := byTables[c.Tables]
			e.cases, e.suites = append(e.cases, c), append(e.suites, s.Name)
		}
	}
	if len(unmatched) > 0 {
		return nil, fmt.Errorf("there is no suite or database called %q to leave out", unmatched[0])
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("no question of %s is left to fit on", p.dir)
	}
	return entries, nil
}

// sample drops the questions that an earlier suite has asked of the same tables, and takes every so many of the rest.
func (s *Suite) sample(cases []suite.Case, earlier map[string]*entry) (taken []suite.Case) {
	cases = slices.DeleteFunc(cases, func(c suite.Case) bool {
		e := earlier[c.Tables]
		return e != nil && slices.ContainsFunc(e.cases, func(old suite.Case) bool { return old.Question == c.Question })
	})
	for i := 0; i < len(cases); i += max(s.Every, 1) {
		taken = append(taken, cases[i])
	}
	return taken
}

// loadCases drafts a database and runs its gold SQL. One that is too large gets no questions.
func (p *Plan) loadCases(ctx context.Context, db *fit.Database, e *entry, o Options) error {
	groups, err := suite.Group(e.cases, Locator(ctx, o.Tables, o.Sets))
	if err != nil {
		return err
	}
	if db.Source, err = groups[0].Open(ctx, o.WordNet, o.Sets.Cache); err != nil {
		return err
	}
	isTooLarge := func(t *schema.Type) bool { return db.Source.Profile.Rows(t) > p.MostRows }
	if p.MostRows > 0 && slices.ContainsFunc(db.Source.Schema.EntityTypes(), isTooLarge) {
		return nil
	}
	results, err := groups[0].RunGold(ctx)
	if err != nil {
		return err
	}
	for i, c := range e.cases {
		if results[i].Err != nil {
			return results[i].Err
		}
		db.Questions = append(db.Questions, &fit.Question{
			Suite: e.suites[i], Text: c.Question, SQL: c.SQL,
			Answers: results[i].Tables, Ranking: results[i].Ranking, Rules: c.Rules,
		})
	}
	return nil
}

// loadForms opens a built-in domain and runs the forms of its training questions.
func loadForms(ctx context.Context, db *fit.Database, s *Suite, o Options) error {
	set, err := benchmark.Load(ctx, s.Data, o.Sets.Path)
	if err != nil {
		return err
	}
	if db.Source, err = benchmark.Open(ctx, s.Data, o.Sets); err != nil {
		return err
	}
	session := db.Source.NewSession()
	for i := 0; i < len(set.Train); i += max(s.Every, 1) {
		e := set.Train[i]
		form, err := funql.Parse(e.Form)
		if err != nil {
			return fmt.Errorf("%s: question %s: %w", s.Data, e.ID, err)
		}
		q, _, err := funql.Compile(db.Source.Schema, form, session)
		if err != nil {
			continue // a few public forms mean nothing on their own tables
		}
		table, err := session.Run(ctx, q)
		if err != nil {
			return err
		}
		db.Questions = append(db.Questions, &fit.Question{Suite: s.Name, Text: e.Question, SQL: e.Form, Query: q, Answers: [][][]any{table.Rows}})
	}
	return nil
}

// Close closes the databases.
func (d *Data) Close() {
	for _, db := range d.Databases {
		if db.Source != nil {
			db.Source.Close()
		}
	}
}
