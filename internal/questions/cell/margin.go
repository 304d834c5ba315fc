package cell

import (
	"slices"
	"strings"
)

// IsVoid reports whether no cell of a row holds anything.
func IsVoid(row []string) bool {
	return !slices.ContainsFunc(row, func(s string) bool { return !Empty(s) })
}

// IsTotal reports whether a row is a spreadsheet's line of totals: such a label,
// then only numbers. Ask it only of a table's last row, as Total is also a name.
func IsTotal(row []string) bool {
	labelled, numbers := false, 0
	for _, s := range row {
		switch {
		case Empty(s):
		case labelled && IsNumber(s):
			numbers++
		case !labelled && slices.Contains([]string{"total", "totals", "grand total", "sum", "summe", "gesamt"}, strings.ToLower(strings.TrimRight(s, ": "))):
			labelled = true
		default:
			return false
		}
	}
	return numbers > 0
}

// IsUnits reports whether the first row of a table gives units: it has only
// short text, and only above numbers of the next row.
func IsUnits(first, next []string) bool {
	for i, s := range first {
		if !Missing(s) && (len(s) > 12 || IsNumber(s) || !IsNumber(next[i])) {
			return false
		}
	}
	return slices.ContainsFunc(first, Empty) && slices.ContainsFunc(first, func(s string) bool { return !Missing(s) })
}
