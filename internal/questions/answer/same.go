package answer

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
)

// SameTable reports whether two tables have the same rows in the same order, but for repeats.
func SameTable(a, b *query.Table) bool {
	i, j := 0, 0
	for i < len(a.Rows) && j < len(b.Rows) {
		row := a.Rows[i]
		if !slices.Equal(row, b.Rows[j]) {
			return false
		}
		for i < len(a.Rows) && slices.Equal(a.Rows[i], row) {
			i++
		}
		for j < len(b.Rows) && slices.Equal(b.Rows[j], row) {
			j++
		}
	}
	return i == len(a.Rows) && j == len(b.Rows)
}

// Same compares answers as sets of rows, under any one order of their columns. Letter
// case does not count, nor does a row that is all blank. Numbers agree within one part
// in a million, whole ones exactly, and may be spelt as text; so may yes and no. A name
// agrees with itself plus a qualifier: "austin" with "austin, tx".
func Same(a, b []any) bool {
	first, second := rowsOf(a), rowsOf(b)
	if len(first) == 0 || len(second) == 0 {
		return len(first) == len(second)
	}
	width := len(first[0])
	ragged := func(row []cell) bool { return len(row) != width }
	if slices.ContainsFunc(first, ragged) || slices.ContainsFunc(second, ragged) {
		return false
	}
	// Each column of the first is matched with one of the second, as long as the rows so far agree.
	var match func(own, others []int) bool
	match = func(own, others []int) bool {
		if len(own) == width {
			return true
		}
		own = append(own, len(own))
		for column := range width {
			if slices.Contains(others, column) {
				continue
			}
			tried := append(others, column)
			x, y := project(first, own), project(second, tried)
			if within(x, y) && within(y, x) && match(own, tried) {
				return true
			}
		}
		return false
	}
	return match(nil, nil)
}

// A cell is a number, or else a text in lower case with its qualifier apart.
type cell struct {
	number          float64
	text, qualifier string
}

func rowsOf(answer []any) (rows [][]cell) {
	for _, item := range answer {
		items, ok := item.([]any)
		if !ok {
			items = []any{item}
		}
		if !slices.ContainsFunc(items, func(item any) bool { return Format(item) != "" }) {
			continue
		}
		row := make([]cell, len(items))
		for i, item := range items {
			row[i] = cellOf(item)
		}
		rows = append(rows, row)
	}
	return rows
}

func cellOf(item any) cell {
	text := strings.ToLower(strings.TrimSpace(Format(item)))
	if x, err := strconv.ParseFloat(text, 64); err == nil && strings.Trim(text, "0123456789+-.e") == "" {
		return cell{number: x}
	}
	switch text {
	case "":
		text = "(blank)"
	case "true", "false":
		text = Format(text == "true")
	}
	if i := strings.LastIndex(text, ", "); i > 0 {
		return cell{text: text[:i], qualifier: text[i+2:]}
	}
	return cell{text: text}
}

func project(rows [][]cell, columns []int) [][]cell {
	projected := make([][]cell, len(rows))
	for i, row := range rows {
		for _, column := range columns {
			projected[i] = append(projected[i], row[column])
		}
	}
	return projected
}

// within reports whether each row of a agrees with some row of b.
func within(a, b [][]cell) bool {
	// Rows that agree have the same first words, and first numbers that are near.
	type group struct {
		numbers []float64
		rows    [][]cell
	}
	key := func(row []cell) (text string, number float64) {
		for _, c := range slices.Backward(row) {
			start, _, _ := strings.Cut(c.text, ", ")
			if text += start + "\n"; c.text == "" {
				number = c.number
			}
		}
		return text, number
	}
	byNumber := func(x, y []cell) int {
		_, m := key(x)
		_, n := key(y)
		return cmp.Compare(m, n)
	}
	groups := map[string]*group{}
	for _, row := range slices.SortedFunc(slices.Values(b), byNumber) {
		text, number := key(row)
		if groups[text] == nil {
			groups[text] = &group{}
		}
		g := groups[text]
		g.numbers, g.rows = append(g.numbers, number), append(g.rows, row)
	}
	for _, row := range a {
		text, number := key(row)
		g := groups[text]
		if g == nil {
			return false
		}
		margin := 2 * tolerance * math.Abs(number)
		from, _ := slices.BinarySearch(g.numbers, number-margin)
		to, _ := slices.BinarySearch(g.numbers, math.Nextafter(number+margin, math.Inf(1)))
		if !slices.ContainsFunc(g.rows[from:to], func(other []cell) bool { return slices.EqualFunc(row, other, agree) }) {
			return false
		}
	}
	return true
}

const tolerance = 1e-6

func agree(a, b cell) bool {
	if a.text != "" || b.text != "" {
		whole := func(c cell) string { return c.text + ", " + c.qualifier }
		return a.text == b.text && (a.qualifier == b.qualifier || a.qualifier == "" || b.qualifier == "") || whole(a) == b.text || whole(b) == a.text
	}
	// Whole numbers stay apart, since orders 1000000 and 1000001 are two.
	x, y := a.number, b.number
	if x == math.Trunc(x) && y == math.Trunc(y) {
		return x == y
	}
	return math.Abs(x-y) <= tolerance*max(math.Abs(x), math.Abs(y))
}
