package schema

import (
	"slices"
	"strings"
	"unicode"
)

// Operators lists the names that mean the same in every domain. Package funql
// gives them their meanings.
func Operators() []string {
	return []string{
		"answer", "all", "each", "count", "sum", "average", "max", "min",
		"intersection", "union", "exclude", "not", "largest_one", "smallest_one", "most", "fewest",
		"largest_by", "smallest_by", "having", "top", "nth",
		"greater", "less", "at_least", "at_most", "between", "date",
	}
}

// Reserved reports whether name is an operator, and so not free for a symbol.
func Reserved(name string) bool { return slices.Contains(Operators(), name) }

// ValidName reports whether a form can hold name as a function.
func ValidName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}
