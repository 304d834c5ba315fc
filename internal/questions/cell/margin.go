package cell

import "slices"

// IsVoid reports whether no cell of a row holds anything.
func IsVoid(row []string) bool {
	return !slices.ContainsFunc(row, func(s string) bool { return !Empty(s) })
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
