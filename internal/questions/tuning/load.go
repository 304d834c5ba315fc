package tuning

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/fit"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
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
	scratch string // the folder of the cryptic copies
}

// An entry is a database that is yet to be opened.
type entry struct {
	name string
	// Either forms is a suite of one domain, or there are cases, each with its use.
	forms   *Suite
	cases   []suite.Case
	uses    []use
	cryptic bool
}

// A use is that of a case. One that is not fitted still serves to learn words from.
type use struct {
	suite    string
	isFitted bool
}

// Load opens every database and runs its gold. The caller must Close the data.
func (p *Plan) Load(ctx context.Context, o Options) (*Data, error) {
	entries, err := p.entries(ctx, o)
	if err != nil {
		return nil, err
	}
	d := &Data{plan: p, without: o.Without, Databases: make([]*fit.Database, len(entries))}
	if d.scratch, err = os.MkdirTemp("", "semparse-fit"); err != nil {
		return nil, err
	}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(max(o.Workers, 1))
	for i, e := range entries {
		db := &fit.Database{Name: e.name, Suites: map[string][]*fit.Question{}}
		d.Databases[i] = db
		group.Go(func() (err error) {
			if e.forms != nil {
				err = loadForms(groupCtx, db, e.forms, o)
			} else {
				err = d.loadCases(groupCtx, db, e, o)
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
			closeSources(db)
		}
		if db.Questions == nil && !slices.Contains(d.TooLarge, db.Name) {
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
	type version struct {
		tables  string
		cryptic bool
	}
	byVersion := map[version]*entry{}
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
		fresh := 0
		for _, c := range cases {
			name, key := p.nameOf(c.Tables), version{c.Tables, s.Cryptic}
			if isLeftOut(s, name) {
				continue
			}
			if byVersion[key] == nil {
				byVersion[key] = &entry{name: name, cryptic: s.Cryptic}
				entries = append(entries, byVersion[key])
			}
			e, u := byVersion[key], use{suite: s.Name}
			if !e.hasFromOther(s, c.Question) {
				u.isFitted = fresh%max(s.Every, 1) == 0
				fresh++
			}
			e.cases, e.uses = append(e.cases, c), append(e.uses, u)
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

// hasFromOther reports whether another suite has asked a question of the database.
func (e *entry) hasFromOther(s *Suite, question string) bool {
	for i, c := range e.cases {
		if c.Question == question && e.uses[i].suite != s.Name {
			return true
		}
	}
	return false
}

// loadCases drafts a database and runs its gold SQL. One that is too large gets no questions.
func (d *Data) loadCases(ctx context.Context, db *fit.Database, e *entry, o Options) error {
	groups, err := suite.Group(e.cases, Locator(ctx, o.Tables, o.Sets))
	if err != nil {
		return err
	}
	if db.Source, err = groups[0].Open(ctx, o.WordNet, o.Sets.Cache); err != nil {
		return err
	}
	isTooLarge := func(t *schema.Type) bool { return db.Source.Profile.Rows(t) > d.plan.MostRows }
	if d.plan.MostRows > 0 && slices.ContainsFunc(db.Source.Schema.EntityTypes(), isTooLarge) {
		return nil
	}
	if e.cryptic {
		var renamed *suite.Database
		if renamed, db.OldNames, err = groups[0].Cryptic(ctx, d.scratch); err != nil {
			return err
		}
		db.Plain = db.Source
		if db.Source, err = renamed.Open(ctx, o.WordNet, d.scratch); err != nil {
			return err
		}
	}
	results, err := groups[0].RunGold(ctx)
	if err != nil {
		return err
	}
	for i, c := range e.cases {
		if results[i].Err != nil {
			return results[i].Err
		}
		db.Add(&fit.Question{
			Suite: e.uses[i].suite, Text: c.Question, SQL: c.SQL,
			Answers: results[i].Tables, Ranking: results[i].Ranking, Rules: c.Rules,
		}, e.uses[i].isFitted)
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
	for i, e := range set.Train {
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
		db.Add(&fit.Question{Suite: s.Name, Text: e.Question, SQL: e.Form, Query: q, Answers: [][][]any{table.Rows}}, i%max(s.Every, 1) == 0)
	}
	return nil
}

// Close closes the databases.
func (d *Data) Close() {
	for _, db := range d.Databases {
		closeSources(db)
	}
	_ = os.RemoveAll(d.scratch) // it has only copies, in the folder for temporary files
}

func closeSources(db *fit.Database) {
	for _, s := range []*source.Source{db.Source, db.Plain} {
		if s != nil {
			s.Close()
		}
	}
}
