// Package draft infers a domain from tables alone: which of them hold entities,
// their keys and names, the links between them, what each column holds, and the
// words for all of these.
package draft

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/table"
	"semparse/internal/textfile"
)

// Options are what the tables cannot say. The zero value will do.
type Options struct {
	Name, Language string
	Tables         string                     // the source's path as domain.yaml is to give it
	Numbers, Dates cell.Spelling              // for columns that can be read in two ways
	OtherNames     func(name string) []string // of a value, in lower case; may be nil
	Workers        int
}

// Draft is an inferred domain.
type Draft struct {
	YAML     []byte
	Findings []Finding
	Warnings []string     // guesses and faults that deserve a look
	Source   table.Source // the tables, already read
}

// Finding says what was made of a table or, if Column is set, of one column.
type Finding struct {
	Table  string `json:"table"`
	Column string `json:"column,omitempty"`
	Role   string `json:"role"`
	Detail string `json:"detail,omitempty"`
}

// sheet is a table and what has been inferred about it.
type sheet struct {
	*table.Table
	schema  table.Schema
	noun    []string // what one row is called
	columns []*column

	id        *column   // identifies a row, and is no name
	name      []*column // one column, or a given and a family name
	weakName  bool      // the values look like names, but the header does not say so
	key       []*column
	qualifier *column
	entities  int
	handles   []*column
	links     []*link
	linkedTo  bool

	spec    *domain.TypeSpec // nil for a table that only adds to other types
	finding Finding
}

type drafter struct {
	*vocabulary
	options  Options
	sheets   []*sheet
	skipped  []Finding
	warnings []string
	overlaps *overlaps

	spec     domain.Spec
	nouns    map[string]bool           // names taken by types, values and flags
	sections map[string]domain.Section // names taken by fields
	values   []valueType
}

// New drafts a domain. It fails where a column can be read in two ways and
// neither the other columns nor the options settle which.
func New(ctx context.Context, source table.Source, options Options) (*Draft, error) {
	v, err := loadVocabulary()
	if err != nil {
		return nil, err
	}
	d := &drafter{vocabulary: v, options: options, nouns: map[string]bool{}, sections: map[string]domain.Section{}}
	if err := d.read(ctx, source); err != nil {
		return nil, err
	}
	d.nameSheets()
	if err := d.profile(ctx); err != nil {
		return nil, err
	}
	for _, s := range d.sheets {
		d.identify(s)
	}
	d.overlaps = newOverlaps(d.sheets)
	d.findLinks()
	if err := d.settleSpellings(); err != nil {
		return nil, err
	}
	for _, s := range d.sheets {
		d.chooseKey(s)
	}
	d.describe()
	return d.result()
}

func (d *drafter) read(ctx context.Context, source table.Source) error {
	for _, name := range source.Names() {
		if err := ctx.Err(); err != nil {
			return err
		}
		schema, err := source.Schema(name)
		if err != nil {
			return err
		}
		if schema.View {
			d.skip(name, "a view")
			continue
		}
		t, err := source.Read(name)
		switch {
		case errors.Is(err, textfile.ErrEmptyTable), err == nil && t.Rows() == 0:
			d.skip(name, "no rows")
			d.warnf("table %q has no rows, and is left out", name)
		case err != nil:
			return err
		case filepath.Base(t.File) != domain.SimilarFile:
			d.sheets = append(d.sheets, newSheet(t, schema))
		}
	}
	if len(d.sheets) == 0 {
		return errors.New("found no table with rows: give a SQLite file, or a folder of .csv or .tsv files with a header each")
	}
	return nil
}

func newSheet(t *table.Table, schema table.Schema) *sheet {
	s := &sheet{Table: t, schema: schema}
	for i, header := range t.Header {
		c := &column{sheet: s, header: header, cells: t.Columns[i]}
		if i < len(schema.Types) {
			c.declared = strings.ToLower(schema.Types[i])
		}
		if header != "" && t.Column(header) == i && !slices.Contains(t.Header[i+1:], header) {
			s.columns = append(s.columns, c)
		}
	}
	return s
}

func (s *sheet) column(header string) *column {
	if i := s.Column(header); i >= 0 {
		for _, c := range s.columns {
			if c.header == s.Header[i] {
				return c
			}
		}
	}
	return nil
}

// columnsNamed is nil unless the table has all of them.
func (s *sheet) columnsNamed(headers []string) []*column {
	var columns []*column
	for _, header := range headers {
		columns = append(columns, s.column(header))
	}
	if slices.Contains(columns, nil) {
		return nil
	}
	return columns
}

func (d *drafter) skip(name, why string) {
	d.skipped = append(d.skipped, Finding{Table: name, Role: roleLeftOut, Detail: why})
}

func (d *drafter) warnf(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

func (d *drafter) profile(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(max(1, d.options.Workers))
	for _, s := range d.sheets {
		if lost := len(s.Header) - len(s.columns); lost > 0 {
			d.warnf("%s: left out %d of the columns of %q, for want of a header of their own", s.File, lost, s.Name)
		}
		for _, c := range s.columns {
			group.Go(func() error {
				if ctx.Err() == nil {
					c.count()
					d.classify(c)
				}
				return ctx.Err()
			})
		}
	}
	return group.Wait()
}

func (d *drafter) result() (*Draft, error) {
	result := &Draft{Warnings: d.warnings}
	var tables []*table.Table
	for _, s := range d.sheets {
		tables = append(tables, s.Table)
		result.Findings = append(result.Findings, s.finding)
		for _, c := range s.columns {
			result.Findings = append(result.Findings, Finding{s.Name, c.header, cmp.Or(c.role, roleLeftOut), c.detail})
		}
	}
	result.Findings = append(result.Findings, d.skipped...)
	result.Source = table.Memory(tables...)
	var err error
	result.YAML, err = d.write(result.Findings)
	return result, err
}
