package draft

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
)

type kind uint8

const (
	textual kind = iota
	numeric
	dated
	boolean // as PostgreSQL has it
	binary
)

// A column is one of a table, with a summary of its sample.
type column struct {
	*database.Column
	table   *table
	said    []string // the words of the header, spelled out
	words   []string // the same without a unit
	stems   []string // the same in the singular
	subject []string // what it identifies or names
	foreign bool     // that is another table
	unit    []string

	cells  []string       // empty where blank
	values []string       // the distinct ones, in the order of the rows
	counts map[string]int // of each
	loose  map[string]bool
	filled int

	kind      kind
	reading   cell.Reading
	doubt     string
	secret    bool
	yesNo     bool   // whatever its kind
	split     string // the mark between the items of lists
	whole     bool
	low, high float64

	link           *link
	roles, details []string
}

func newColumn(t *table, stored *database.Column, cells []string) *column {
	c := &column{Column: stored, table: t, cells: slices.Clone(cells), counts: map[string]int{}}
	for row, value := range cells {
		if cell.Empty(value) || t.WritesNA && value == "NA" {
			c.cells[row] = ""
			continue
		}
		if c.counts[value]++; c.counts[value] == 1 {
			c.values = append(c.values, value)
		}
		c.filled++
	}
	return c
}

// unique reports whether every row has a value of its own.
func (c *column) unique() bool { return len(c.values) == len(c.cells) }

func (c *column) hasBlanks() bool { return c.filled < len(c.cells) }

// mayHoldKeys reports whether its values are of a kind that ids have: no fractions, dates or booleans.
func (c *column) mayHoldKeys() bool {
	return c.kind == textual || c.kind == binary || c.kind == numeric && c.whole
}

// distinctAtLeast reports whether there are values for so great a share of the rows.
func (c *column) distinctAtLeast(share float64) bool {
	return float64(len(c.values)) >= share*float64(len(c.cells))
}

// some is up to n of the distinct values, evenly spread.
func (c *column) some(n int) []string {
	values := make([]string, min(n, len(c.values)))
	for i := range values {
		values[i] = c.values[i*len(c.values)/len(values)]
	}
	return values
}

// share is about the part of the distinct values that passes a test.
func (c *column) share(test func(string) bool) float64 {
	values, passed := c.some(200), 0
	for _, value := range values {
		if test(value) {
			passed++
		}
	}
	return float64(passed) / float64(max(1, len(values)))
}

// hasLoosely reports whether the sample has a value in any spelling.
func (c *column) hasLoosely(value string) bool { return c.hasLooseForm(ingest.Loose(value)) }

func (c *column) hasLooseForm(form string) bool {
	if c.loose == nil {
		c.loose = map[string]bool{}
		for _, own := range c.values {
			c.loose[ingest.Loose(own)] = true
		}
	}
	return c.loose[form]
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

// isDeclared reports whether the column's type in its database has one of these in its name.
func (c *column) isDeclared(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToLower(c.Declared), part) })
}

// isDeclaredKey reports whether a database says that the column is a key, or points to one.
func (c *column) isDeclaredKey() bool {
	return slices.Contains(c.table.Key, c.Name) || slices.ContainsFunc(c.table.ForeignKeys, func(k database.ForeignKey) bool {
		return slices.Contains(k.Columns, c.Name)
	})
}

// cite quotes a value, with the line of a file that has it.
func (c *column) cite(value string) string {
	if c.table.Origin >= ingest.SQLiteFile {
		return strconv.Quote(value)
	}
	return fmt.Sprintf("%q on line %d", value, c.table.Places[slices.Index(c.cells, value)].Line)
}

// separator finds the mark between the items of cells that hold lists. An item
// of a list also stands alone or in another place, which "France" in "Paris, France" does not.
func (c *column) separator() string {
	values := c.some(500)
	for _, mark := range []string{"|", ";", ",", "/"} {
		firsts, others := map[string]bool{}, map[string]bool{}
		lists, recurring := 0, 0
		for _, value := range values {
			parts := items(value, mark)
			firsts[parts[0]] = true
			for _, part := range parts[1:] {
				others[part] = true
			}
			lists += min(1, len(parts)-1)
		}
		for item := range others {
			if firsts[item] && strings.ContainsFunc(item, unicode.IsLetter) {
				recurring++
			}
		}
		isListMark := mark == "|" || mark == ";"
		if lists*10 >= len(values) && recurring > 0 && (isListMark || 3*recurring >= len(others)) {
			return mark
		}
	}
	return ""
}

// items parts a cell at the mark of its lists, if it has one.
func items(value, mark string) []string {
	if mark == "" {
		return []string{value}
	}
	parts := strings.Split(value, mark)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}

func headers(columns []*column) []string {
	var names []string
	for _, c := range columns {
		names = append(names, c.Name)
	}
	return names
}
