package ingest

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
)

// GlanceRows is how many rows of a SQLite table are looked at, each time that it is
// opened, for cells that need cleaning. A draft looks at more, and writes down their spelling.
const GlanceRows = 300

// databaseSource reads one snapshot of a database.
type databaseSource struct {
	*database.Snapshot
	db   *database.DB
	path string
}

func openDatabase(ctx context.Context, address string) (source, error) {
	db, err := database.Connect(ctx, address)
	if err != nil {
		return nil, err
	}
	d := &databaseSource{db: db}
	d.path, _ = filepath.Abs(address)
	if d.Snapshot, err = db.Begin(ctx); err != nil {
		db.Close()
		return nil, err
	}
	return d, nil
}

func (d *databaseSource) name() string { return d.path }

func (d *databaseSource) close() {
	d.End()
	d.db.Close()
}

func (d *databaseSource) state(ctx context.Context, _ *plan) (string, error) { return d.Version(ctx) }

func (d *databaseSource) survey(ctx context.Context) (*Survey, error) {
	survey := new(Survey)
	tables := d.db.Catalogue.Tables
	for _, t := range tables {
		if d.isSearchIndex(ctx, t) {
			survey.Skipped = append(survey.Skipped, Skipped{t.Name, "part of a search index"})
			continue
		}
		s, err := d.sampleTable(ctx, t, sampleRows(len(tables), len(t.Columns)))
		if err == nil {
			survey.Tables = append(survey.Tables, s)
			continue
		}
		survey.Skipped = append(survey.Skipped, Skipped{t.Name, "cannot be read: " + err.Error()})
		// PostgreSQL ends a transaction at its first error.
		next, err := d.db.Begin(ctx)
		if err != nil || ctx.Err() != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
		d.End()
		d.Snapshot = next
	}
	return survey, nil
}

var searchIndexPart = regexp.MustCompile(`_(content|segments|segdir|docsize|stat|data|idx|config)$`)

// isSearchIndex spots the tables of SQLite's full-text search, which repeat the text of another.
func (d *databaseSource) isSearchIndex(ctx context.Context, t *database.Table) (found bool) {
	const statement = `SELECT 1 FROM sqlite_schema WHERE name IN (?, ?) AND sql LIKE 'CREATE VIRTUAL TABLE%USING fts%'`
	if d.db.Catalogue.Dialect == database.SQLite {
		_ = d.Each(ctx, statement, []any{t.Name, searchIndexPart.ReplaceAllString(t.Name, "")}, func([]any) bool {
			found = true
			return false
		})
	}
	return found
}

func (d *databaseSource) sample(ctx context.Context, t *tablePlan) (*Sample, error) {
	found, err := findTable(d.db.Catalogue.Tables, t, d.db.Name, func(t *database.Table) string { return t.Name })
	if err != nil {
		return nil, err
	}
	return d.sampleTable(ctx, found, sampleRows(1, len(found.Columns)))
}

func (d *databaseSource) where(t *database.Table) string {
	return fmt.Sprintf("%s[%s]", d.db.Name, t.Name)
}

func (d *databaseSource) sampleTable(ctx context.Context, t *database.Table, limit int) (*Sample, error) {
	if t.Fault != nil {
		return nil, t.Fault
	}
	if err := d.Inspect(ctx, t, limit); err != nil {
		return nil, err
	}
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		names[i] = c.Name
	}
	s, cells, at := newSampler(t.Name, names, limit), make([]string, len(names)), Place{File: d.where(t)}
	s.Table, s.Origin = t, SQLiteFile
	if d.db.Catalogue.Dialect != database.SQLite {
		s.Origin = Server
	}
	whole, err := d.Sample(ctx, t, names, limit, func(values []any) bool {
		for i := range cells {
			cells[i] = database.Spell(values[i])
		}
		s.keep(cells, at)
		return true
	})
	if err != nil {
		return nil, err
	}
	sample := s.finish()
	switch {
	case whole:
		for i := range sample.Places {
			sample.Places[i].Line = i + 1
		}
	case t.View:
		sample.Rows++ // to count a view's rows may take any time
	default:
		sample.Rows, err = d.Count(ctx, t)
	}
	return sample, err
}

func (d *databaseSource) read(ctx context.Context, s *Sample, columns []int, visit func(*row) bool) error {
	selected := make([]string, len(columns))
	for i, column := range columns {
		c := s.Columns[column]
		if selected[i] = "t." + database.Quote(c.Name); c.Stored == database.Binary {
			selected[i] = fmt.Sprintf("nullif(hex(%s), '')", selected[i])
		}
	}
	r := &row{at: Place{File: d.where(s.Table)}}
	return d.Each(ctx, "SELECT "+strings.Join(selected, ", ")+" FROM "+s.SQL+" AS t NOT INDEXED", nil, func(values []any) bool {
		r.values = values
		r.at.Line++
		return visit(r)
	})
}

// needsCleaning reports whether a SQLite file has cells that plain SQL would misread.
// A table or column that is gone is left for the generator of SQL to report.
func (d *databaseSource) needsCleaning(ctx context.Context, p *plan) (bool, error) {
	for _, t := range p.Tables {
		for _, c := range t.Columns {
			if c.Spelling != "" && !c.Spelling.Counted() {
				return true, nil
			}
			if c.Use != asNumber && c.Use != asDate {
				continue
			}
			texts, _, err := d.glance(ctx, t.Name, c.Name)
			if err != nil || slices.ContainsFunc(texts, func(text string) bool { return cell.NeedsCleaning(text, c.Use == asDate) }) {
				return true, err
			}
		}
	}
	for _, l := range p.Links {
		if loose, err := d.matchesLoosely(ctx, l); err != nil || loose {
			return true, err
		}
	}
	return false, nil
}

// glance gives the cells that are text among a column's first, and reports whether those are all.
func (d *databaseSource) glance(ctx context.Context, table, column string) (texts []string, whole bool, err error) {
	t := d.db.Catalogue.Table(table)
	if isReadable := t != nil && t.Fault == nil; !isReadable || t.Column(column) == nil {
		return nil, false, nil
	}
	rows := 0
	statement := fmt.Sprintf("SELECT t.%s FROM %s AS t NOT INDEXED LIMIT %d", database.Quote(t.Column(column).Name), t.SQL, GlanceRows)
	err = d.Each(ctx, statement, nil, func(values []any) bool {
		if text, ok := values[0].(string); ok {
			texts = append(texts, text)
		}
		rows++
		return true
	})
	return texts, rows < GlanceRows, err
}

// matchesLoosely reports whether a link to a small table finds some row only in another spelling.
func (d *databaseSource) matchesLoosely(ctx context.Context, l linkPlan) (bool, error) {
	targets, whole, err := d.glance(ctx, l.Target, strings.Join(l.By, " "))
	if err != nil || !whole || targets == nil {
		return false, err
	}
	exact, near := map[string]bool{}, map[string]bool{}
	for _, text := range targets {
		exact[text], near[Loose(text)] = true, true
	}
	values, _, err := d.glance(ctx, l.Table, l.Column)
	return slices.ContainsFunc(values, func(text string) bool { return !exact[text] && text != "" && near[Loose(text)] }), err
}
