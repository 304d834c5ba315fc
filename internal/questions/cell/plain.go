package cell

import (
	"regexp"
	"strings"
)

var (
	isPlainNumber = regexp.MustCompile(`^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$`).MatchString
	isPlainDate   = regexp.MustCompile(`^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?)?$`).MatchString
)

// IsPlain reports whether SQL reads a cell as it stands, as a number or else as a date.
func IsPlain(text string, isDate bool) bool {
	if isDate {
		return isPlainDate(text)
	}
	return isPlainNumber(text)
}

// NeedsCleaning reports whether SQL might misread a cell of a column of numbers, or else of dates.
// It takes any text without a digit for a blank.
func NeedsCleaning(text string, isDate bool) bool {
	return !IsPlain(text, isDate) && strings.ContainsAny(text, "0123456789")
}
