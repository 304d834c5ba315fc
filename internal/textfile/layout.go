package textfile

import (
	"slices"
	"strings"
)

// noSeparator splits nothing, since Lines refuses NUL: the table has one column.
const noSeparator = 0

// layout is one reading of the first lines of a table.
type layout struct {
	separator byte
	rows      [][]string // the rows that are not empty
	starts    []int      // for each row, the index of its first line
}

func newLayout(sample []line, separator byte) layout {
	l := layout{separator: separator}
	next := 0
	more := func() (line, bool) {
		if next == len(sample) {
			return line{}, false
		}
		next++
		return sample[next-1], true
	}
	for next < len(sample) {
		start := next
		first, _ := more()
		cells, err := splitCells(nil, first.text, separator, more)
		if err != nil {
			next = start + 1 // Table.Next reports it, if this layout is the one
		}
		if filled(cells) > 0 || err != nil {
			l.rows, l.starts = append(l.rows, cells), append(l.starts, start)
		}
	}
	return l
}

// width is the commonest number of cells, the largest on a tie, and how many rows have it.
func (l layout) width() (cells, rows int) {
	count := map[int]int{}
	for _, row := range l.rows {
		n := len(row)
		count[n]++
		if count[n] > rows || count[n] == rows && n > cells {
			cells, rows = n, count[n]
		}
	}
	return cells, rows
}

// used says which columns hold anything from the given row on.
func (l layout) used(from int) []bool {
	var used []bool
	for _, row := range l.rows[from:] {
		for i, cell := range row {
			if i == len(used) {
				used = append(used, false)
			}
			used[i] = used[i] || cell != ""
		}
	}
	return used
}

// header is the first row that names most of the columns, or -1. A title or a
// note above it fills only a cell or two.
func (l layout) header() int {
	width, _ := l.width()
	used := l.used(0)
	columns := 0
	for _, u := range used[:width] {
		if u {
			columns++
		}
	}
	return slices.IndexFunc(l.rows, func(row []string) bool {
		if len(row) < width {
			// Rows may end in a separator that the header lacks.
			return len(row) > 1 && !slices.Contains(used[len(row):], true) && 2*filled(row) > columns
		}
		n := filled(row)
		if n > 0 && used[0] && row[0] == "" {
			n++ // data frames leave their index column unnamed
		}
		return 2*n > columns
	})
}

// findLayout returns the layout of the sample and the index of its header row,
// or -1 for an empty sample.
func findLayout(sample []line, separators string, wanted []string) (layout, int) {
	var layouts []layout
	for _, separator := range []byte(separators) {
		layouts = append(layouts, newLayout(sample, separator))
	}
	single := newLayout(sample, noSeparator)
	best, header := single, -1
	for _, l := range append([]layout{single}, layouts...) {
		i := slices.IndexFunc(l.rows, func(row []string) bool { return column(row, wanted) >= 0 })
		if i >= 0 && (header < 0 || l.starts[i] < best.starts[header]) {
			best, header = l, i
		}
	}
	if header >= 0 {
		return best, header
	}
	// The separator is the one that splits the most rows alike.
	most := 0
	for _, l := range layouts {
		cells, rows := l.width()
		if cells == 1 && len(l.rows) > 0 && len(l.rows[0]) > 1 {
			return l, 0 // a header above rows that leave out their empty cells
		}
		if i := l.header(); cells > 1 && rows > most && i >= 0 {
			best, header, most = l, i, rows
		}
	}
	if header < 0 && len(single.rows) > 0 {
		header = 0
	}
	return best, header
}

// column is the index of the first of names in header, or -1.
func column(header, names []string) int {
	plain := func(r rune) rune {
		if r == ' ' || r == '-' {
			return '_'
		}
		return r
	}
	for _, name := range names {
		for i, cell := range header {
			if strings.EqualFold(strings.Map(plain, cell), strings.Map(plain, name)) {
				return i
			}
		}
	}
	return -1
}
