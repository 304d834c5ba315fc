package draft

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/table"
)

type kind uint8

const (
	blank kind = iota
	textual
	numeric
	dated
	yesNo
)

// column is one column of a table, with a summary of its values.
type column struct {
	sheet    *sheet
	number   int32 // among the columns of all tables
	header   string
	declared string   // its type in a database
	words    []string // of the header, spelled out
	stems    []string // the same in the singular
	subject  []string // what it identifies or names
	foreign  bool     // that is another table
	unit     []string
	cells    *table.Strings

	distinct table.Index
	folded   *table.Index // the same in lower case, once needed
	codes    []int32      // of each row in distinct; -1 for an empty cell
	glance   []string     // a few of the values
	filled   int
	split    string // the mark between the items of lists

	kind      kind
	spelling  cell.Spelling
	doubt     *cell.Error // a value with two readings
	fault     *cell.Error // what spoils a column of numbers or dates
	whole     bool
	low, high float64

	link         *link
	role, detail string
}

func (c *column) count() {
	c.codes = make([]int32, c.cells.Len())
	for row := range c.codes {
		c.codes[row] = -1
		if value := c.cells.At(row); !cell.Empty(value) {
			c.codes[row], _ = c.distinct.Add(value)
			c.filled++
		}
	}
	c.glance = c.sample(16)
}

// within is roughly the part of the distinct values that another column has too.
func (c *column) within(other *column) float64 {
	found := 0
	for _, value := range c.glance {
		if other.distinct.Find(value) >= 0 {
			found++
		}
	}
	return float64(found) / float64(max(1, len(c.glance)))
}

func (c *column) unique() bool { return c.distinct.Len() == len(c.codes) }

// sample is up to n of the distinct values, evenly spread.
func (c *column) sample(n int) []string {
	n = min(n, c.distinct.Len())
	values := make([]string, n)
	for i := range values {
		values[i] = c.distinct.At(i * c.distinct.Len() / n)
	}
	return values
}

// share is the part of a sample of the distinct values that passes a test.
func (c *column) share(test func(string) bool) float64 {
	values, passed := c.sample(500), 0
	for _, value := range values {
		if test(value) {
			passed++
		}
	}
	return float64(passed) / float64(max(1, len(values)))
}

// prose reports whether the values are sentences, which nobody types as a name.
func (c *column) prose() bool {
	return c.share(func(s string) bool { return len(s) > 100 || strings.Count(s, " ") >= 10 }) > 0.3
}

// opaque reports whether the values are hashes, UUIDs or the like.
func (c *column) opaque() bool {
	return c.share(func(s string) bool { return len(s) >= 24 && strings.Trim(s, "0123456789abcdefABCDEF-{}") == "" }) > 0.9
}

// coded reports whether the values are like "CS101" and "LHR".
func (c *column) coded() bool {
	return c.share(func(s string) bool {
		return !strings.ContainsAny(s, " @") && (strings.ContainsFunc(s, unicode.IsDigit) || len(s) <= 4 && s == strings.ToUpper(s))
	}) > 0.9
}

func (d *drafter) classify(c *column) {
	values := c.sample(c.distinct.Len())
	c.kind = textual
	switch {
	case !slices.ContainsFunc(values, func(s string) bool { return !cell.Missing(s) }):
		c.kind = blank
	case d.isYesNo(c, values):
		c.kind = yesNo
	case d.Codes.hasAny(c.stems) && (d.Codes.ends(c.stems) || d.IDs.ends(c.stems)), slices.ContainsFunc(values, isDigitCode):
	case c.try(numeric, cell.InferNumbers, values):
		c.measure(values)
		d.countedDates(c, values)
	default:
		c.try(dated, cell.InferDates, values)
	}
	if c.kind == textual {
		c.split = c.separator()
	}
}

// isDigitCode spots digits that would not survive as a number, such as 00123.
func isDigitCode(s string) bool {
	return (len(s) > 2 && s[0] == '0' || len(s) > 15) && strings.Trim(s, "0123456789") == ""
}

func (d *drafter) isYesNo(c *column, values []string) bool {
	var sawYes, sawNo, sawWord bool
	for _, value := range values {
		yes, ok := cell.YesNo(value)
		if cell.Missing(value) {
			continue
		} else if !ok {
			return false
		}
		sawYes, sawNo = sawYes || yes, sawNo || !yes
		sawWord = sawWord || len(value) > 1 && value[1] != '.' || sawYes && sawNo && unicode.IsLetter(rune(value[0]))
	}
	switch {
	case sawWord, strings.HasPrefix(c.declared, "bool"), c.words[0] == "is", c.words[0] == "has":
		return true
	case d.IDs.ends(c.stems), d.isQuantity(c), c.foreign:
		return false
	}
	return sawYes && (sawNo || c.filled < len(c.codes) || strings.HasSuffix(last(c.words), "ed"))
}

// try gives the column a kind if all its values can be read so. If nearly all
// can, it keeps the first that cannot.
func (c *column) try(k kind, infer func([]string) (cell.Spelling, error), values []string) bool {
	spelling, err := infer(values)
	bad, failed := errors.AsType[*cell.Error](err)
	if failed && !bad.Ambiguous {
		readable := c.share(func(s string) bool {
			_, err := infer([]string{s})
			e, failed := errors.AsType[*cell.Error](err)
			return !failed || e.Ambiguous
		})
		// Among rooms 101 and 102, a 102B is no slip: they are all labels.
		label := !strings.ContainsAny(bad.Value, " .,") && strings.ContainsFunc(bad.Value, unicode.IsDigit) && strings.ContainsFunc(bad.Value, unicode.IsUpper)
		if readable >= 0.8 && !label {
			c.fault = bad
		}
		return false
	}
	c.kind, c.spelling, c.doubt, c.fault = k, spelling, bad, nil
	return true
}

func (c *column) measure(values []string) {
	c.whole, c.low, c.high = true, math.Inf(1), math.Inf(-1)
	for _, value := range values {
		if x, ok := cell.Number(value, c.spelling); ok {
			c.whole, c.low, c.high = c.whole && x == math.Trunc(x), min(c.low, x), max(c.high, x)
		}
	}
}

// countedDates finds dates that are stored as plain numbers.
func (d *drafter) countedDates(c *column, values []string) {
	if !d.TimeWords.hasAny(c.stems) && !strings.Contains(c.declared, "date") && !strings.HasSuffix(last(c.words), "ed") {
		return
	}
	notCompact := func(s string) bool {
		_, ok := cell.Date(s, cell.YearFirst)
		return !ok && !cell.Missing(s)
	}
	saysDate := slices.Contains(c.stems, "date") || strings.Contains(c.declared, "date")
	switch {
	case c.low > 1e7 && c.high < 3e7 && !slices.ContainsFunc(values, notCompact):
		c.kind, c.spelling = dated, cell.YearFirst
	case c.low > 6e8 && c.high < 3e9, c.low > 6e11 && c.high < 3e12:
		c.kind, c.spelling = dated, cell.Unix
	case saysDate && c.low > 10000 && c.high < 70000:
		c.kind, c.spelling = dated, cell.Serial
	}
}

func (d *drafter) isYear(c *column) bool {
	if c.kind != numeric || !c.whole || c.high > 2200 {
		return false
	}
	if d.Years.hasAny(c.words) || slices.Contains(c.words, "date") || strings.HasSuffix(last(c.words), "ed") {
		return c.low >= 500 && c.high >= 1500
	}
	return !d.isQuantity(c) && c.low >= 1850 && c.high <= 2050 && c.distinct.Len() > 2
}

// isQuantity reports whether the header says that a column measures something.
func (d *drafter) isQuantity(c *column) bool {
	return measureOf(d.Numbers, c.stems).Columns != nil || d.Sizes.ends(c.stems) || d.Quantities.hasAny(c.stems) || c.unit != nil
}

// separator finds the mark between the items of cells that hold lists.
func (c *column) separator() string {
	values := c.sample(500)
	for _, mark := range []string{"|", ";", ",", "/"} {
		var items, firsts, lasts table.Index
		lists, total, crossed := 0, 0, 0
		for _, value := range values {
			parts := strings.Split(value, mark)
			if len(parts) > 1 {
				lists++
				lasts.Add(strings.TrimSpace(last(parts)))
			}
			firsts.Add(strings.TrimSpace(parts[0]))
			for _, part := range parts {
				items.Add(strings.TrimSpace(part))
				total++
			}
		}
		// In a list an item may come first or last; in "Paris, France" it may not.
		for i := range lasts.Len() {
			if firsts.Find(lasts.At(i)) >= 0 {
				crossed++
			}
		}
		plain := mark == "|" || mark == ";"
		if lists*10 >= len(values) && items.Len() < total && (plain || crossed > 1 && crossed*4 >= lasts.Len()) {
			return mark
		}
	}
	return ""
}

// locate reports a bad value at the first row that has it.
func (c *column) locate(bad *cell.Error, advice string) error {
	return c.sheet.Errorf(slices.Index(c.codes, int32(bad.Row)), "column %q: %w%s", c.header, bad, advice)
}

func headers(columns []*column) []string {
	var names []string
	for _, c := range columns {
		names = append(names, c.header)
	}
	return names
}
