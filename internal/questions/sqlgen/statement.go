package sqlgen

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"semparse/internal/questions/query"
)

// A Statement is SQL with its values, and what the reader of its rows must know.
type Statement struct {
	Text    string
	Args    []any
	Columns []string
	Kinds   []Kind // of the columns
	Ordered bool   // the query asked for the order of the rows

	dropBlanks bool
}

// A Kind is what a column of a result holds.
type Kind uint8

// The kinds of value.
const (
	Text Kind = iota
	Number
	Date
	YesNo
)

// Table makes the query's table from the rows as package database gives them, which it overwrites.
func (s Statement) Table(rows [][]any) *query.Table {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = s.Kinds[i].read(cell)
		}
	}
	if s.dropBlanks {
		rows = slices.DeleteFunc(rows, func(row []any) bool { return row[0] == nil })
	}
	if !s.Ordered {
		slices.SortFunc(rows, func(a, b []any) int { return slices.CompareFunc(a, b, compareCells) })
	}
	return &query.Table{Columns: s.Columns, Rows: rows, Ordered: s.Ordered}
}

// read gives a cell the one form that it has whichever database it came from.
func (k Kind) read(cell any) any {
	switch v := cell.(type) {
	case int64:
		if k == YesNo {
			return v != 0
		}
	case float64:
		return tidy(v)
	case string:
		return k.readText(v)
	}
	return cell
}

func (k Kind) readText(text string) any {
	switch {
	case text == "":
		return nil
	case k == Date:
		return isoDate(text)
	case k == Number:
		if number, ok := parseNumber(text); ok {
			return k.read(number)
		}
	}
	return text
}

func parseNumber(text string) (any, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// isoDate keeps whole seconds, and leaves out a time of midnight.
func isoDate(text string) string {
	text = strings.Replace(text, "T", " ", 1)
	if len(text) == len("2006-01-02 15:04") {
		text += ":00"
	}
	return strings.TrimSuffix(text[:min(len(text), len(time.DateTime))], " 00:00:00")
}

// tidy keeps 15 digits, as spreadsheets do, so that 0.1 + 0.2 is 0.3. A whole number becomes an int64.
func tidy(x float64) any {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	if x != math.Trunc(x) {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 14, 64), 64)
	}
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return int64(x)
	}
	return x
}

// compareCells puts numbers first, then texts, then blanks.
func compareCells(a, b any) int {
	rankA, numberA, textA := cellOrder(a)
	rankB, numberB, textB := cellOrder(b)
	return cmp.Or(cmp.Compare(rankA, rankB), cmp.Compare(numberA, numberB), strings.Compare(textA, textB))
}

func cellOrder(cell any) (rank int, number float64, text string) {
	switch v := cell.(type) {
	case bool:
		return 0, 0, strconv.FormatBool(v)
	case int64:
		return 1, float64(v), ""
	case float64:
		return 1, v, ""
	case string:
		return 2, 0, v
	}
	return 3, 0, ""
}
