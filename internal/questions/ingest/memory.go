package ingest

import (
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/cell"
	"semparse/internal/textfile"
)

// A Table is one that a program has filled, as from a file of Prolog facts.
type Table struct {
	Name, File string
	Header     []string
	Cells      [][]string // by row
}

// NewTable returns a table without rows.
func NewTable(name, file string, header ...string) *Table {
	return &Table{Name: name, File: file, Header: header}
}

// Append adds a row, with a cell for each column of the header.
func (t *Table) Append(cells ...string) { t.Cells = append(t.Cells, slices.Clone(cells)) }

// AddColumn adds a column that has one value in every row.
func (t *Table) AddColumn(name, value string) {
	t.Header = append(slices.Clip(t.Header), name)
	for i := range t.Cells {
		t.Cells[i] = append(t.Cells[i], value)
	}
}

// Merge makes one row of those that agree in some columns. Each cell is the first that has a value.
func (t *Table) Merge(key ...string) {
	var merged [][]string
	first := map[string][]string{}
	for row, cells := range t.Cells {
		id := ""
		for _, column := range key {
			id += t.Cell(row, column) + "\x00"
		}
		if first[id] == nil {
			first[id], merged = cells, append(merged, cells)
		}
		for i, text := range first[id] {
			if cell.Empty(text) {
				first[id][i] = cells[i]
			}
		}
	}
	t.Cells = merged
}

// Rows is the number of rows.
func (t *Table) Rows() int { return len(t.Cells) }

// Cell returns a row's cell in a column that the table is known to have.
func (t *Table) Cell(row int, column string) string {
	return t.Cells[row][slices.Index(t.Header, column)]
}

// Errorf returns an error at a row.
func (t *Table) Errorf(row int, format string, args ...any) error {
	return textfile.Errorf(t.File, 0, "table %q, row %d: %w", t.Name, row+1, fmt.Errorf(format, args...))
}

// memorySource holds no titles or totals, so its rows need no sifting.
type memorySource []*Table

func (m memorySource) name() string {
	if len(m) == 0 {
		return ""
	}
	return m[0].File
}

func (memorySource) close() {}

func (m memorySource) survey(context.Context) (*Survey, error) {
	survey := new(Survey)
	for _, t := range m {
		survey.Tables = append(survey.Tables, t.sample())
	}
	return survey, nil
}

func (m memorySource) state(context.Context, *plan) (string, error) {
	digests := make([]string, len(m))
	for i, t := range m {
		digests[i] = digest(t.Name, t.Header, t.Cells)
	}
	slices.Sort(digests)
	return digest(digests), nil
}

func (m memorySource) sample(_ context.Context, t *tablePlan) (*Sample, error) {
	found, err := findTable(m, t, "the data set", func(t *Table) string { return t.Name })
	if err != nil {
		return nil, err
	}
	return found.sample(), nil
}

func (t *Table) sample() *Sample {
	s := newSampler(t.Name, t.Header, t.Rows())
	for i, cells := range t.Cells {
		s.add(cells, Place{fmt.Sprintf("%s, table %s", t.File, t.Name), i + 1})
	}
	return s.finish()
}

func (m memorySource) read(_ context.Context, s *Sample, columns []int, visit func(*row) bool) error {
	t := m[slices.IndexFunc(m, func(t *Table) bool { return t.Name == s.Name })]
	r := &row{text: make([]string, len(columns))}
	for n, cells := range t.Cells {
		for i, column := range columns {
			r.text[i] = cells[column]
		}
		if r.at = s.Places[n]; !visit(r) {
			break
		}
	}
	return nil
}
