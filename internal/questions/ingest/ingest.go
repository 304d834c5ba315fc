// Package ingest brings users' tables to where SQL can read them. It copies CSV
// files, workbooks and tables in memory into a SQLite file in the user's cache, and
// does the same for a SQLite file whose cells plain SQL would misread. All cleaning
// happens here, once: in a copy, numbers are numbers, dates are ISO text in UTC and
// blanks are NULL. Whatever is dropped or changed on the way is reported with its line.
package ingest

import (
	"context"
	"errors"
	"io/fs"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
	"semparse/internal/textfile"
)

// Options say where copies go, and where tables are that are not on the disk.
type Options struct {
	// Cache is the program's cache folder.
	Cache string
	// FS holds the folder that the spec calls its tables, if that is not on the disk.
	FS fs.FS
	// Tables take the place of those that the spec names.
	Tables []*Table
	// Survey is one that has just been made of the same source. It saves a pass over each file.
	Survey *Survey
}

// Prepared is a database that SQL can read.
type Prepared struct {
	Address  string `json:"-"`
	Imported bool   `json:"-"` // Address is a copy, and not the source itself
	// Warnings are of rows and cells that the copy lacks.
	Warnings []string `json:"warnings"`
	// Notes are of changes that lose nothing, such as a title above the header.
	Notes []string `json:"notes"`
	// Blanked and PossibleTotals make the answers that depend on them unsure.
	Blanked        []Blanked       `json:"blanked"`
	PossibleTotals []PossibleTotal `json:"possible_totals"`
}

// Blanked is a column in which the copy has blanks for cells that could not be read, such as "about 5".
type Blanked struct {
	Table, Column string
	Why           string // names the first such cell, with its line
}

// A PossibleTotal is a row that is kept as data, though it may sum up other rows.
type PossibleTotal struct {
	Table string
	Cells []string
	Why   string // with its line
}

// Prepare returns the database to open for a spec. It makes a copy if one is
// needed and the cache has none of the source as it is now. A copy has only the
// tables and columns that the spec names.
func Prepare(ctx context.Context, spec *schema.Spec, o Options) (Prepared, error) {
	if o.Tables == nil && database.IsServer(spec.Tables) {
		return Prepared{Address: spec.Tables}, nil
	}
	p, err := newPlan(spec)
	if err != nil {
		return Prepared{}, err
	}
	s, err := open(ctx, spec.Tables, spec.Encoding, o)
	if err != nil {
		return Prepared{}, err
	}
	defer s.close()
	if db, ok := s.(*databaseSource); ok {
		if needed, err := db.needsCleaning(ctx, p); err != nil || !needed {
			return Prepared{Address: spec.Tables}, err
		}
	}
	state, err := s.state(ctx, p)
	if err != nil {
		return Prepared{}, err
	}
	return cached(ctx, o.Cache, s.name(), digest(p, spec.Encoding), state, func(path string) (Prepared, error) {
		return writeCopy(ctx, path, s, p)
	})
}

// A source is a database, some files, or tables in memory.
type source interface {
	// name is its absolute path, if it has one.
	name() string
	// survey samples every table.
	survey(ctx context.Context) (*Survey, error)
	// state is a text that changes when the tables of a plan do.
	state(ctx context.Context, p *plan) (string, error)
	// sample surveys the table that t asks for.
	sample(ctx context.Context, t *tablePlan) (*Sample, error)
	// read visits some columns of each row of a table that has been sampled, until visit returns false.
	read(ctx context.Context, s *Sample, columns []int, visit func(r *row) bool) error
	close()
}

// A row is one of a file, which has text, or one of a database, which has values.
type row struct {
	text   []string
	values []any
	at     Place
}

// A Place is a line of a file, or the number of a row in a database.
type Place struct {
	File string
	Line int
}

// Errorf returns an error at that place.
func (p Place) Errorf(format string, args ...any) error {
	return textfile.Errorf(p.File, p.Line, format, args...)
}

func open(ctx context.Context, address, encoding string, o Options) (source, error) {
	if o.Tables != nil {
		return memorySource(o.Tables), nil
	}
	if !database.IsServer(address) {
		files, err := openFiles(address, encoding, o)
		if !errors.Is(err, errNoFiles) {
			return files, err
		}
	}
	return openDatabase(ctx, address)
}

// A Survey is a first look at all the tables of a source.
type Survey struct {
	Tables  []*Sample
	Skipped []Skipped
}

// Skipped is a table or file that is not read.
type Skipped struct{ Name, Why string }

// NewSurvey samples the tables of a file, a folder or a database, in bounded memory.
// The encoding is that of text files, and empty for UTF-8.
func NewSurvey(ctx context.Context, address, encoding string) (*Survey, error) {
	s, err := open(ctx, address, encoding, Options{})
	if err != nil {
		return nil, err
	}
	defer s.close()
	return s.survey(ctx)
}

// A Sample is all the rows of a small table, or some from all over a large one.
type Sample struct {
	*database.Table
	Rows int // of the whole table
	// Cells are by column, and then by row. NULL is empty, and long text is cut short.
	Cells  [][]string
	Places []Place // of each row
	Origin Origin
	// WritesNA is set for a file that writes NA for a missing number, as R does. NA is
	// then no value in its other columns either, where else it would be Namibia.
	WritesNA bool

	parts  []*part
	facts  []columnFacts
	report report
	totals []PossibleTotal
}

// Origin is the kind of place where a table is kept, which says how far its cells can be trusted.
type Origin uint8

// The origins.
const (
	TextFile      Origin = iota
	SemicolonFile        // which spreadsheets write where the comma marks decimals
	Workbook
	SQLiteFile
	Server // whose cells cannot be cleaned
)

// Whole reports whether the sample has every row.
func (s *Sample) Whole() bool { return len(s.Places) == s.Rows }

// sampleRows is how many rows to keep of one of so many tables, which bounds the memory of a survey.
func sampleRows(tables, columns int) int {
	const fewest, most, cellsInAll = 200, 20_000, 1_000_000
	return min(most, max(fewest, cellsInAll/max(1, tables*columns)))
}
