package textfile

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// sampleLines is how many lines decide the separator and the header.
const sampleLines = 200

// ErrEmptyTable says that a file has not even a header.
var ErrEmptyTable = errors.New("the table is empty")

// Table reads delimited text as spreadsheets save it: commas, semicolons, tabs
// or bars, a "sep=" line, titles above the header, empty rows and columns.
type Table struct {
	Header     []string // trimmed; "" for a column that has values and no name
	HeaderLine int
	Separator  byte // 0 in a table of one column

	lines   *Lines
	pending []line // read to find the layout, and not yet returned
	columns []int  // for each cell of the file, its index in Header or -1
	cells   []string
	row     []string
	number  int
	err     error
}

// NewTable reads the undecoded bytes of r as far as the header. That is the
// first row with one of the wanted column names or, failing that, the first
// that names most of the columns.
func NewTable(name string, r io.Reader, wanted ...string) (*Table, error) {
	t := &Table{lines: NewLines(name, r)}
	separators := "\t;,|"
	for len(t.pending) < sampleLines && t.lines.Next() {
		text := t.lines.Text()
		if hint := strings.ToLower(strings.Trim(text, `"`)); t.lines.Number() == 1 && len(hint) > 4 && hint[:4] == "sep=" {
			separators = hint[4:5]
		} else if len(t.pending) > 0 || text != "" {
			t.pending = append(t.pending, line{text, t.lines.Number()})
		}
	}
	if err := t.lines.Err(); err != nil {
		return nil, err
	}
	l, header := findLayout(t.pending, separators, wanted)
	if header < 0 {
		return nil, &Error{File: name, Err: ErrEmptyTable}
	}
	t.Separator, t.pending = l.separator, t.pending[l.starts[header]:]
	if !t.readCells() {
		return nil, t.err
	}
	t.HeaderLine = t.number
	used := l.used(header)
	for i, cell := range t.cells {
		if cell == "" && (i >= len(used) || !used[i]) {
			t.columns = append(t.columns, -1)
			continue
		}
		t.columns = append(t.columns, len(t.Header))
		t.Header = append(t.Header, cell)
	}
	t.row = make([]string, len(t.Header))
	return t, nil
}

// Column is the index of the first of names that the header has, whatever the
// letter case, or -1.
func (t *Table) Column(names ...string) int { return column(t.Header, names) }

func (t *Table) nextLine() (line, bool) {
	if len(t.pending) > 0 {
		next := t.pending[0]
		t.pending = t.pending[1:]
		return next, true
	}
	if !t.lines.Next() {
		t.err = t.lines.Err()
		return line{}, false
	}
	return line{t.lines.Text(), t.lines.Number()}, true
}

func (t *Table) readCells() bool {
	first, ok := t.nextLine()
	if !ok {
		return false
	}
	var err error
	t.number = first.number
	if t.cells, err = splitCells(t.cells[:0], first.text, t.Separator, t.nextLine); err != nil && t.err == nil {
		t.err = t.Errorf("%w", err)
	}
	return t.err == nil
}

// Next moves to the next row, passing over empty rows and repeats of the
// header. It returns false at the end or after a fault.
func (t *Table) Next() bool {
	for t.err == nil && t.readCells() {
		clear(t.row)
		for i, cell := range t.cells {
			if i < len(t.columns) && t.columns[i] >= 0 {
				t.row[t.columns[i]] = cell
			} else if cell != "" {
				t.err = t.Errorf("cell %d (%.40q) has no column in the header on line %d; a value with %q in it needs quotes",
					i+1, cell, t.HeaderLine, t.Separator)
				return false
			}
		}
		fence := t.cells[0] == "```" && len(t.cells) == 1 // of a table pasted from Markdown
		if filled(t.row) > 0 && !fence && !slices.Equal(t.row, t.Header) {
			return true
		}
	}
	return false
}

// Row has a trimmed cell for each column of Header. Next reuses the slice, but
// not the strings.
func (t *Table) Row() []string { return t.row }

// Line is the number of the line on which the row starts.
func (t *Table) Line() int { return t.number }

// Err is the fault that stopped Next, if any.
func (t *Table) Err() error { return t.err }

// Errorf returns an *Error at the current row.
func (t *Table) Errorf(format string, args ...any) error {
	return Errorf(t.lines.name, t.number, format, args...)
}
