// Package draft infers a domain from samples of its tables: what names the rows of
// each, how they link, what each column holds, and the words for all of these.
//
// Every table becomes a type, and every column that is no secret a field. A draft
// changes nothing that a table says. Where a column has two likely readings, it
// takes one and marks the field as doubtful.
package draft

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/wordnet"
)

// Options are what the tables cannot say. The zero value will do.
type Options struct {
	Name, Language string
	Tables         string        // the source as domain.yaml is to give it; by default, its address
	Encoding       string        // of text files that are not UTF-8
	Numbers, Dates cell.Spelling // for columns that can be read in two ways
	// WordNet parts headers such as "lettergrade", and gives aliases of values. It may be nil.
	WordNet *wordnet.DB
}

// Draft is an inferred domain.
type Draft struct {
	YAML []byte
	// Spec is YAML as it is read, but its Tables is the address that was drafted.
	// Its Similar is empty: the function of that name gives the text.
	Spec     *schema.Spec
	Findings []Finding
	Warnings []string       // guesses that deserve a look
	Survey   *ingest.Survey // for ingest.Options
}

// Finding says what was made of a table or, if Column is set, of one column.
type Finding struct {
	Table  string `json:"table"`
	Column string `json:"column,omitempty"`
	Role   string `json:"role"`
	Detail string `json:"detail,omitempty"`
}

const roleLeftOut = "left out"

// A table is a sample, and what has been inferred from it.
type table struct {
	*ingest.Sample
	noun    []string // what one row is called
	columns []*column

	id       *column   // identifies a row, and is no name
	name     []*column // one column, or a given and a family name
	weakName bool      // the values look like names, but the header does not say so
	key      []*column
	links    []*link
	linkedTo bool

	spec *schema.TypeSpec
}

type drafter struct {
	*vocabulary
	options  Options
	tables   []*table
	warnings []string

	spec   schema.Spec
	nouns  map[string]bool                // names taken by types, values and flags
	fields map[string][]*schema.FieldSpec // by name, of all types
}

// New drafts a domain from a SQLite file, a postgres:// URL, or a CSV, TSV or .xlsx file or a folder of them.
func New(ctx context.Context, address string, options Options) (*Draft, error) {
	survey, err := ingest.NewSurvey(ctx, address, options.Encoding)
	if err != nil {
		return nil, err
	}
	if len(survey.Tables) == 0 {
		return nil, noTables(database.Public(address), survey)
	}
	v, err := loadVocabulary(options.WordNet)
	if err != nil {
		return nil, err
	}
	d := &drafter{vocabulary: v, options: options, nouns: map[string]bool{}, fields: map[string][]*schema.FieldSpec{}}
	for _, sample := range survey.Tables {
		d.tables = append(d.tables, newTable(sample))
	}
	d.readHeaders()
	for _, t := range d.tables {
		for _, c := range t.columns {
			d.classify(c)
		}
		d.identify(t)
	}
	d.settleSpellings()
	d.findLinks()
	d.describe()

	result := &Draft{Findings: d.findings(survey), Warnings: d.warnings, Survey: survey}
	d.options.Tables = cmp.Or(options.Tables, database.Public(address))
	if result.YAML, err = d.write(result.Findings); err != nil {
		return nil, err
	}
	if result.Spec, err = schema.ParseSpec(schema.SpecFile, result.YAML); err != nil {
		return nil, err
	}
	result.Spec.Tables = address
	return result, nil
}

func noTables(source string, survey *ingest.Survey) error {
	message := source + ": found no table; give a SQLite file, a postgres:// URL, or a .csv, .tsv or .xlsx file or a folder of them"
	for _, s := range survey.Skipped[:min(5, len(survey.Skipped))] {
		message += fmt.Sprintf("\n  %s: %s", s.Name, s.Why)
	}
	return errors.New(message)
}

// Similar is the text of similar.tsv for the words of a schema, and its number of rows.
func Similar(s *schema.Schema, db *wordnet.DB, earlier []byte) (text []byte, rows int) {
	var words, adjectives []string
	for _, symbol := range s.Symbols {
		for _, phrase := range symbol.Words {
			words = append(words, phrase)
			// WordNet takes "in" and "id" for an inch and Idaho.
			words = append(words, slices.DeleteFunc(strings.Fields(phrase), func(word string) bool { return len(word) <= 2 })...)
		}
		adjectives = slices.Concat(adjectives, symbol.More, symbol.Less)
	}
	return db.Table(words, adjectives, earlier)
}

func newTable(sample *ingest.Sample) *table {
	t := &table{Sample: sample}
	for i, stored := range sample.Columns {
		t.columns = append(t.columns, newColumn(t, stored, sample.Cells[i]))
	}
	return t
}

// columnsNamed is nil unless the table has all of them.
func (t *table) columnsNamed(names []string) []*column {
	var columns []*column
	for _, name := range names {
		i := slices.Index(t.Columns, t.Column(name))
		if i < 0 {
			return nil
		}
		columns = append(columns, t.columns[i])
	}
	return columns
}

func (d *drafter) warnf(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

func (d *drafter) findings(survey *ingest.Survey) []Finding {
	var findings []Finding
	for _, t := range d.tables {
		detail := fmt.Sprintf("%s, %d rows", t.spec.Name, t.Rows)
		switch {
		case t.View && !t.Whole():
			detail = t.spec.Name + ", a view"
		case t.Origin == ingest.Server && !t.Whole():
			detail = fmt.Sprintf("%s, about %d rows", t.spec.Name, t.Rows)
		case t.key != nil && t.Key == nil:
			detail = fmt.Sprintf("%s, %d in %d rows: rows of one name are one %[1]s", t.spec.Name, len(t.key[0].values), t.Rows)
		}
		findings = append(findings, Finding{Table: t.Name, Role: "type", Detail: detail})
		for _, c := range t.columns {
			findings = append(findings, Finding{t.Name, c.Name, cmp.Or(strings.Join(c.roles, ", "), roleLeftOut), strings.Join(c.details, ", ")})
		}
	}
	for _, s := range survey.Skipped {
		findings = append(findings, Finding{Table: s.Name, Role: roleLeftOut, Detail: s.Why})
	}
	return findings
}
