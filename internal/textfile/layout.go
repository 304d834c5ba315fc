package textfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// noSeparator splits nothing, since Lines refuses NUL: the table has one column.
const noSeparator = 0

// maxTitles is how many rows may stand above the header.
const maxTitles = 20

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
		if err != nil || swallowsRows(sample[start:next], cells, separator) {
			next = start + 1 // Table.Next deals with it, if this layout is the one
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

// header is the first row that names most of the columns below it and is not a
// title, or -1. A title or a note fills only a cell or two.
func (l layout) header() int {
	width, _ := l.width()
	for i, row := range l.rows[:min(len(l.rows), maxTitles+1)] {
		used := l.used(i)
		named, columns := filled(row), 0
		for _, u := range used[:min(width, len(used))] {
			if u {
				columns++
			}
		}
		if named > 0 && used[0] && row[0] == "" {
			named++ // data frames leave their index column unnamed
		}
		// Rows may end in a separator that the header lacks, and a few may be too long.
		spans := len(row) >= width || len(row) > 1 && !slices.Contains(used[len(row):], true)
		if spans && 2*named > columns && !l.isTitle(i) {
			return l.below(l.above(i))
		}
	}
	return -1
}

// above goes up from a row that is as wide as the table, but is not plainly a
// header, to the first of the narrower rows over it: those are no titles.
func (l layout) above(i int) int {
	if i == 0 {
		return 0
	}
	named, data := l.overNumbers(i)
	for (named == 0 || data > 0) && i > 0 && filled(l.rows[i-1]) > 1 && l.starts[i-1]+1 == l.starts[i] && !l.isTitle(i-1) {
		i--
	}
	return i
}

// below goes down from a row that only groups the columns, which the next one names:
// "Sales" and "Costs", each over "2023" and "2024".
func (l layout) below(i int) int {
	if l.isGrouping(i) {
		return i + 1
	}
	return i
}

func (l layout) isGrouping(i int) bool {
	if i < 0 || i+2 >= len(l.rows) || filled(l.rows[i]) < 2 || filled(l.rows[i]) >= filled(l.rows[i+1]) {
		return false
	}
	next := l.rows[i+1]
	named, data := l.overNumbers(i + 1)
	repeats := len(slices.Compact(slices.Sorted(slices.Values(next)))) < filled(next)
	return named > 2 && data == 0 && repeats
}

// overNumbers counts the cells of a row that stand over a column of numbers or
// dates: those that name it, and those that are like the cells below. A year
// over amounts is a name, and so is each of 1, 2, 3. A word that recurs below is data.
func (l layout) overNumbers(i int) (named, data int) {
	const glance = 12
	row := l.rows[i]
	for column, cell := range row {
		numbers, years, others, recurs := 0, 0, 0, false
		for _, below := range l.rows[i+1 : min(len(l.rows), i+1+glance)] {
			switch {
			case column >= len(below) || below[column] == "":
			case isPeriod(below[column]):
				years++
			case isFigure(below[column]):
				numbers++
			default:
				others, recurs = others+1, recurs || below[column] == cell && below[0] != row[0]
			}
		}
		switch {
		case recurs:
			data++
		case cell == "" || numbers+years <= others:
		case !isFigure(cell), isPeriod(cell) && years < numbers, countsUp(row, column):
			named++
		default:
			data++
		}
	}
	return named, data
}

var (
	isFigure = regexp.MustCompile(`^[-+($€£]*\d[\d.,:/ T-]*[%)€Z]?$`).MatchString
	isPeriod = regexp.MustCompile(`^(1[89]|20)\d\d(-\d\d.*)?$|^\d+[-/.]\d+[-/.]\d+$`).MatchString
)

// countsUp reports whether a cell is one of three in a row that rise in even steps.
func countsUp(row []string, column int) bool {
	for start := max(0, column-2); start <= column && start+2 < len(row); start++ {
		a, _ := strconv.Atoi(row[start])
		b, _ := strconv.Atoi(row[start+1])
		c, _ := strconv.Atoi(row[start+2])
		if isFigure(row[start]) && b > a && c-b == b-a {
			return true
		}
	}
	return false
}

// isTitle spots a title that has separators in its text, as "Sales, May" does.
// It stands over a row of names, and differs in shape from the rows below that.
func (l layout) isTitle(i int) bool {
	if i+2 >= len(l.rows) {
		return false
	}
	row, next := l.rows[i], l.rows[i+1]
	hasValue := func(cell string) bool { return cell == "" || unicode.IsDigit(rune(cell[0])) }
	if len(next) < len(row) && len(row) == len(l.rows[i+2]) || slices.ContainsFunc(next, hasValue) || !slices.ContainsFunc(l.rows[i+2], hasValue) {
		return false
	}
	setApart := l.starts[i+1] > l.starts[i]+1 && l.starts[i+2] == l.starts[i+1]+1
	// A column of numbers shows that the next row is not data.
	for column := range next {
		numbers := !slices.ContainsFunc(l.rows[i+2:], func(r []string) bool { return column >= len(r) || r[column] == "" || !hasValue(r[column]) })
		if numbers && (setApart || filled(row) != len(next)) {
			return true
		}
	}
	return false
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
	// The separator is the one that leaves the fewest rows of odd width.
	fewest := len(sample)
	for _, l := range layouts {
		cells, rows := l.width()
		if i := l.header(); cells > 1 && len(l.rows)-rows < fewest && i >= 0 {
			best, header, fewest = l, i, len(l.rows)-rows
		}
	}
	if header >= 0 || len(single.rows) == 0 {
		return best, header
	}
	for _, l := range layouts {
		if len(l.rows) > 0 && len(l.rows[0]) > 1 {
			return l, 0 // a header above rows that leave out their empty cells
		}
	}
	return single, 0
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
