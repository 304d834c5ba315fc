package textfile

import (
	"cmp"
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
	HeaderLine int      // 0 if the first row is data; the columns then have no names
	TitleLine  int      // the first line above the header that is not empty, or 0
	Separator  byte     // 0 in a table of one column

	name    string
	read    func() bool // fills cells and number
	again   bool        // cells are a row that Next has yet to return
	lines   *Lines
	taken   []line // of the present row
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
	t := &Table{name: name, lines: NewLines(name, r)}
	t.read = t.readCells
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
	if header > 0 {
		t.TitleLine = t.pending[l.starts[0]].number
	}
	t.Separator, t.pending = l.separator, t.pending[l.starts[header]:]
	return t, t.readHeader(l, header, wanted)
}

// NewGrid is NewTable for the rows of a spreadsheet, which next gives one by
// one, the empty ones too, until it returns io.EOF.
func NewGrid(name string, next func() ([]string, error)) (*Table, error) {
	t := &Table{name: name}
	var l layout
	var first [][]string
	for len(l.rows) < sampleLines {
		cells, err := next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, &Error{File: name, Err: err}
		}
		if filled(cells) > 0 {
			l.rows, l.starts = append(l.rows, cells), append(l.starts, len(first))
		}
		first = append(first, cells)
	}
	if l.rows == nil {
		return nil, &Error{File: name, Err: ErrEmptyTable}
	}
	width := len(l.used(0))
	for i, row := range l.rows {
		l.rows[i] = append(row, make([]string, width-len(row))...)
		first[l.starts[i]] = l.rows[i]
	}
	header := max(0, l.header())
	if header > 0 {
		t.TitleLine = l.starts[0] + 1
	}
	t.number = l.starts[header]
	t.read = func() bool {
		var err error
		if t.number++; t.number <= len(first) {
			t.cells = first[t.number-1]
		} else if t.cells, err = next(); err != nil && !errors.Is(err, io.EOF) {
			t.err = t.Errorf("%w", err)
		}
		t.cells = append(t.cells, make([]string, max(0, width-len(t.cells)))...)
		return err == nil
	}
	return t, t.readHeader(l, header, nil)
}

func (t *Table) readHeader(l layout, header int, wanted []string) error {
	if !t.read() {
		return t.err
	}
	named, data := l.overNumbers(header)
	if t.again = data > 0 && named == 0 && column(t.cells, wanted) < 0; !t.again {
		t.HeaderLine = t.number
	}
	used, isGrouped, group := l.used(header), l.isGrouping(header-1), ""
	for i, cell := range t.cells {
		if isGrouped && cell != "" {
			if groups := l.rows[header-1]; i < len(groups) {
				group = cmp.Or(groups[i], group)
			}
			cell = strings.TrimSpace(group + " " + cell)
		}
		if cell == "" && (i >= len(used) || !used[i]) {
			t.columns = append(t.columns, -1)
			continue
		}
		t.columns = append(t.columns, len(t.Header))
		t.Header = append(t.Header, cell)
	}
	if t.again {
		clear(t.Header)
	}
	t.row = make([]string, len(t.Header))
	return nil
}

// Column is the index of the first of names that the header has, whatever the
// letter case, or -1.
func (t *Table) Column(names ...string) int { return column(t.Header, names) }

func (t *Table) nextLine() (next line, ok bool) {
	switch {
	case len(t.pending) > 0:
		next, t.pending = t.pending[0], t.pending[1:]
	case t.lines.Next():
		next = line{t.lines.Text(), t.lines.Number()}
	default:
		t.err = t.lines.Err()
		return next, false
	}
	t.taken = append(t.taken, next)
	return next, true
}

func (t *Table) readCells() bool {
	t.taken = t.taken[:0]
	first, ok := t.nextLine()
	if !ok {
		return false
	}
	var err error
	t.number = first.number
	t.cells, err = splitCells(t.cells[:0], first.text, t.Separator, t.nextLine)
	if swallowsRows(t.taken, t.cells, t.Separator) {
		t.cells, t.pending = strings.Split(first.text, "\t"), slices.Concat(t.taken[1:], t.pending)
	} else if err != nil && t.err == nil {
		t.err = t.Errorf("%w", err)
	}
	return t.err == nil
}

// Next moves to the next row, passing over empty rows and repeats of the
// header. It returns false at the end or after a fault.
func (t *Table) Next() bool {
	for t.err == nil && (t.again || t.read()) {
		t.again = false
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

// Short reports whether the row ends before the last column, whose cell Row gives as empty.
func (t *Table) Short() bool {
	return len(t.cells) < len(t.columns) && slices.Max(t.columns[len(t.cells):]) >= 0
}

// Line is the number of the line on which the row starts.
func (t *Table) Line() int { return t.number }

// Err is the fault that stopped Next, if any.
func (t *Table) Err() error { return t.err }

// Errorf returns an *Error at the current row.
func (t *Table) Errorf(format string, args ...any) error {
	return Errorf(t.name, t.number, format, args...)
}
