// Package cell reads the cells of a table as numbers, dates and yes/no values,
// in the spellings that people and spreadsheets write.
package cell

import (
	"fmt"
	"slices"
	"strings"
)

// Spelling names the way in which one column writes its numbers or dates.
// The zero value reads numbers as Point, and those dates that have one reading.
type Spelling string

// The spellings of numbers. Both take spaces and apostrophes between thousands.
const (
	Point Spelling = "point" // 1,234.5
	Comma Spelling = "comma" // 1.234,5
	// Duration reads 3:45 as 225 and 1:03:45 as 3825, in the unit of the last part, and "1h 30m" as seconds.
	Duration Spelling = "duration"
)

// The spellings of dates. DayFirst and MonthFirst also read dates that have one
// reading, such as 2024-05-17 and 17 May 2024.
const (
	YearFirst  Spelling = "ymd"    // 2024-05-17, 24/05/17, 20240517
	DayFirst   Spelling = "dmy"    // 17/05/2024
	MonthFirst Spelling = "mdy"    // 05/17/2024
	Unix       Spelling = "unix"   // seconds or milliseconds since 1970
	Serial     Spelling = "excel"  // days since 30 December 1899
	Julian     Spelling = "julian" // days, as SQLite's julianday gives them
)

// Counted reports whether the spelling writes a date as a plain number.
func (s Spelling) Counted() bool { return s == Unix || s == Serial || s == Julian }

// NumberSpelling checks the name of a spelling of numbers, which may be empty.
func NumberSpelling(name string) (Spelling, error) {
	if s := Spelling(name); s == "" || s == Point || s == Comma || s == Duration {
		return s, nil
	}
	return "", fmt.Errorf("%q is no spelling of numbers: use point (1,234.5), comma (1.234,5) or duration (3:45)", name)
}

// DateSpelling checks the name of a spelling of dates, which may be empty.
func DateSpelling(name string) (Spelling, error) {
	if s := Spelling(name); slices.Contains([]Spelling{"", YearFirst, DayFirst, MonthFirst, Unix, Serial, Julian}, s) {
		return s, nil
	}
	return "", fmt.Errorf("%q is no spelling of dates: use ymd, dmy, mdy, unix, excel or julian", name)
}

// Empty reports whether a cell holds nothing in any kind of column. "NA", "None"
// and "Null" are not empty, since they are also names: of Namibia, a risk, a family.
func Empty(s string) bool {
	if s != "" && (isDigit(s[0]) || len(s) > len("(null)") && 'A' <= s[0] && s[0] <= 'z' && s[len(s)-1] > ' ') {
		return false // most cells
	}
	switch strings.TrimSpace(s) {
	case "", "-", "--", "–", "—", "?", `\N`, "NULL", "null", "(null)", "N/A", "n/a", "N/a", "#N/A":
		return true
	}
	return false
}

// Missing reports whether a cell of a column of numbers, dates or yes/no values
// holds no value.
func Missing(s string) bool {
	if Empty(s) {
		return true
	}
	s = strings.TrimSpace(s)
	if isDigit(s[0]) {
		return strings.HasPrefix(s, "0000-00-00")
	}
	switch strings.ToLower(s) {
	case "null", "na", "n.a.", "nan", "nat", "none", "nil", "unknown", "missing", "tbd", "tba", ".", "..", "...",
		"#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!":
		return true
	}
	return false
}

// YesNo reads a cell of a yes/no column.
func YesNo(s string) (yes, ok bool) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "1", "1.0", "y", "yes", "t", "true", "x", "✓", "ja", "wahr", "oui", "vrai":
		return true, true
	case "0", "0.0", "n", "no", "f", "false", "nein", "falsch", "non", "faux":
		return false, true
	}
	return false, false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
