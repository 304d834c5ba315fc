package cell

import (
	"fmt"
	"strings"
)

// Error is a cell that keeps a column from being read.
type Error struct {
	Row       int // index among the column's values
	Value     string
	Ambiguous bool // every cell can be read, but in two ways
	Cause     string
}

func (e *Error) Error() string { return fmt.Sprintf("%q %s", e.Value, e.Cause) }

// InferNumbers finds the spelling under which every cell is a number or Missing.
// It is empty if the spelling makes no difference. The error is an *Error.
func InferNumbers(values []string) (Spelling, error) {
	if err := oneUnit(values); err != nil {
		return "", err
	}
	return infer(values, Number, Point, Comma, "a number",
		"has two readings, as its mark may set off thousands or decimals: give the spelling, point (1,234.5) or comma (1.234,5)")
}

// oneUnit refuses a column in which 500 g would count for more than 2 kg.
func oneUnit(values []string) error {
	var first, unit string
	for row, s := range values {
		if s == "" || isDigit(s[0]) && isDigit(s[len(s)-1]) {
			continue
		}
		switch u := Unit(s); {
		case u == "" || u == unit:
		case Missing(s):
		case !IsNumber(s):
			return nil // the larger fault, and reported as such
		case unit == "":
			first, unit = s, u
		default:
			return &Error{Row: row, Value: s, Cause: fmt.Sprintf("has another unit than %q in the same column: convert them to one", first)}
		}
	}
	return nil
}

// InferDates is InferNumbers for dates.
func InferDates(values []string) (Spelling, error) {
	return infer(values, Date, DayFirst, MonthFirst, "a date",
		"has two readings, as the day or the month may come first: give the spelling, dmy or mdy")
}

func infer(values []string, read func(string, Spelling) (float64, bool), a, b Spelling, what, twoReadings string) (Spelling, error) {
	var found Spelling
	var witness string
	doubtful := -1
	for row, s := range values {
		if Missing(s) {
			continue
		}
		if found != "" {
			if _, ok := read(s, found); ok {
				continue
			}
		}
		x, okA := read(s, a)
		if okA && readsOneWay(s) {
			continue
		}
		y, okB := read(s, b)
		switch {
		case !okA && !okB:
			return "", &Error{Row: row, Value: s, Cause: "is not " + what}
		case found != "":
			return "", &Error{Row: row, Value: s, Cause: fmt.Sprintf("is not spelled like %q in the same column: write them one way", witness)}
		case !okB:
			found, witness = a, s
		case !okA:
			found, witness = b, s
		case x != y && doubtful < 0:
			doubtful = row
		}
	}
	if found == "" && doubtful >= 0 {
		return "", &Error{Row: doubtful, Value: values[doubtful], Ambiguous: true, Cause: twoReadings}
	}
	return found, nil
}

// readsOneWay spares whole numbers and ISO dates a second reading.
func readsOneWay(s string) bool {
	return len(s) >= 10 && s[4] == '-' && isDigit(s[3]) && isDigit(s[2]) && isDigit(s[1]) || !strings.ContainsAny(s, ".,/- ")
}
