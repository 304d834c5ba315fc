package ingest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/database"
)

// A copier writes one copy.
type copier struct {
	source    source
	file      *database.Copy
	report    report
	spellings map[string]*spellings // by the type of values
	blanked   []Blanked
	totals    []PossibleTotal
}

// writeCopy fills the empty file at path.
func writeCopy(ctx context.Context, path string, s source, p *plan) (Prepared, error) {
	file, err := database.CreateCopy(ctx, path)
	if err != nil {
		return Prepared{}, cmp.Or(ctx.Err(), err)
	}
	defer file.Close()
	c := &copier{source: s, file: file, spellings: map[string]*spellings{}}
	err = c.fill(ctx, p)
	return Prepared{Warnings: c.report.warnings, Notes: c.report.notes, Blanked: c.blanked, PossibleTotals: c.totals}, cmp.Or(ctx.Err(), err)
}

func (c *copier) fill(ctx context.Context, p *plan) error {
	for _, t := range p.Tables {
		if err := c.copyTable(ctx, t); err != nil {
			return err
		}
	}
	for _, l := range p.Links {
		if err := c.mendLink(ctx, l); err != nil {
			return err
		}
	}
	// Without statistics, SQLite takes every index for one that picks out few rows.
	for _, statement := range []string{"PRAGMA analysis_limit = 2000", "ANALYZE", "COMMIT"} {
		if err := c.file.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

func (c *copier) copyTable(ctx context.Context, t *tablePlan) error {
	s, err := c.source.sample(ctx, t)
	if err != nil {
		return err
	}
	c.report.warnings, c.report.notes = append(c.report.warnings, s.report.warnings...), append(c.report.notes, s.report.notes...)
	for _, total := range s.totals {
		total.Table = t.Name
		c.totals = append(c.totals, total)
	}
	var cleaners []*cleaner
	for _, column := range t.Columns {
		k, err := newCleaner(s, column)
		if err != nil {
			return err
		}
		if k.Use == asText && k.Values != "" {
			k.spellings = cmp.Or(c.spellings[k.Values], &spellings{map[string]string{}, map[string]string{}})
			c.spellings[k.Values] = k.spellings
		}
		cleaners = append(cleaners, k)
		if written := k.asWritten(s); written != nil {
			cleaners = append(cleaners, written)
		}
	}
	if cleaners == nil { // a table needs a column, though only its rows are counted
		cleaners = []*cleaner{{columnPlan: columnPlan{Name: s.Columns[0].Name, Use: asLabel}}}
	}
	slices.SortStableFunc(cleaners, func(a, b *cleaner) int { return a.index - b.index })
	primary, err := c.create(ctx, t, s, cleaners)
	if err != nil {
		return err
	}
	if err := c.insert(ctx, t.Name, s, cleaners); err != nil {
		return err
	}
	for _, k := range cleaners {
		if warning := k.tell(&c.report); warning != "" {
			c.blanked = append(c.blanked, Blanked{t.Name, k.Name, warning})
		}
	}
	return c.index(ctx, t, s.Rows, primary)
}

// create makes a table. A key whose numbers rise becomes its primary key, which needs no index.
func (c *copier) create(ctx context.Context, t *tablePlan, s *Sample, cleaners []*cleaner) (primary [][]string, err error) {
	var columns []string
	for _, k := range cleaners {
		column, alone := database.Quote(k.Name)+" "+k.declared, []string{k.Name}
		isFilled := s.Columns[k.index].NotNull || s.Origin < SQLiteFile && !s.facts[k.index].blanks && !k.naIsBlank
		switch {
		case k.isRowID && primary == nil && (hasSet(t.Keys, alone) || hasSet(t.IDs, alone)):
			column, primary = column+" PRIMARY KEY", [][]string{alone}
		case isFilled && (k.Use == asLabel || k.Use == asText) && s.Columns[k.index].Stored != database.Binary:
			column += " NOT NULL"
		}
		columns = append(columns, column)
	}
	err = c.file.Exec(ctx, fmt.Sprintf("CREATE TABLE %s (%s)", database.Quote(t.Name), strings.Join(columns, ", ")))
	return primary, err
}

// index indexes keys, links and names, and the texts of a small table. A key is declared unique where it is so.
func (c *copier) index(ctx context.Context, t *tablePlan, rows int, done [][]string) error {
	const small = 50_000
	sets := slices.Concat(t.Keys, t.Indexes)
	if rows <= small {
		sets = append(sets, t.Texts...)
	}
	for _, columns := range sets {
		if hasSet(done, columns) {
			continue
		}
		done = append(done, columns)
		name := database.Quote(fmt.Sprintf("index %d of %s", len(done), t.Name))
		index := fmt.Sprintf("INDEX %s ON %s (%s)", name, database.Quote(t.Name), strings.Join(quoted(columns), ", "))
		if hasSet(t.Keys, columns) {
			if err := c.file.Exec(ctx, "CREATE UNIQUE "+index); err == nil {
				continue
			}
		}
		if err := c.file.Exec(ctx, "CREATE "+index); err != nil {
			return err
		}
	}
	return nil
}

// mendLink respells the values of a link that match a row only loosely, as that row has them,
// and warns of those that match none.
func (c *copier) mendLink(ctx context.Context, l linkPlan) error {
	const mostMended = 10_000
	table, column, target := database.Quote(l.Table), database.Quote(l.Column), database.Quote(l.Target)
	by := strings.Join(quoted(l.By), " || ' ' || ")
	var strays []string
	err := c.file.Texts(ctx, fmt.Sprintf(`SELECT v FROM (SELECT DISTINCT %s AS v FROM %s)
		WHERE v != '' AND CASE WHEN v IN (SELECT %s FROM %s) THEN 0 ELSE 1 END LIMIT %d`, column, table, by, target, mostMended),
		func(text string) { strays = append(strays, text) })
	if err != nil || strays == nil {
		return err
	}
	spelled := map[string]string{}
	for _, text := range strays {
		spelled[Loose(text)] = ""
	}
	err = c.file.Texts(ctx, fmt.Sprintf("SELECT %s FROM %s WHERE %[1]s IS NOT NULL", by, target), func(text string) {
		if old, wanted := spelled[Loose(text)]; wanted && old == "" {
			spelled[Loose(text)] = text
		}
	})
	if err != nil {
		return err
	}
	var mended, missed []string
	for _, text := range strays {
		if right := spelled[Loose(text)]; right == "" {
			missed = append(missed, text)
		} else if err := c.file.Exec(ctx, fmt.Sprintf("UPDATE OR IGNORE %s SET %s = ? WHERE %[2]s = ?", table, column), right, text); err != nil {
			return err
		} else {
			mended = append(mended, text)
		}
	}
	at := Place{File: "table " + l.Table}
	if mended != nil {
		c.report.note(at, "in column %q, %q is read as %q of table %q%s", l.Column, mended[0], spelled[Loose(mended[0])], l.Target, andMore(mended))
	}
	if missed != nil {
		c.report.warn(at, "in column %q, %.40q matches no row of table %q%s", l.Column, missed[0], l.Target, andMore(missed))
	}
	return nil
}

func quoted(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = database.Quote(name)
	}
	return names
}

func andMore(values []string) string {
	if len(values) == 1 {
		return ""
	}
	return fmt.Sprintf("; likewise %d more", len(values)-1)
}
