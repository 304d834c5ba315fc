package profile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

const (
	examples = 5
	// longestValue is the length in bytes past which a text is prose, and no name.
	longestValue = 120
	// mostWithParts is the number of values up to which a column's are also known by their parts.
	mostWithParts = 20_000
)

// A tally counts the cells of one column.
type tally struct {
	column *schema.Column
	counts map[any]*count
	prose  int // cells too long to be kept
}

type count struct {
	rows int
	name string // the label of its entities, if they have just one
}

func newTally(c *schema.Column) *tally { return &tally{column: c, counts: map[any]*count{}} }

// add counts a cell of so many entities with one label.
func (t *tally) add(value any, rows int, label string) {
	text, _ := value.(string)
	switch c := t.counts[value]; {
	case value == nil || value == "":
	case value == prose{} || len(text) > longestValue:
		t.prose += rows
	case c == nil:
		t.counts[value] = &count{rows, label}
	default:
		c.rows += rows
		if c.name != label {
			c.name = ""
		}
	}
}

// stats describes the column, of whose entities one in scale was counted.
func (t *tally) stats(scale float64) Stats {
	s := Stats{Filled: t.prose, Low: math.Inf(1), High: math.Inf(-1), Whole: true}
	type example struct {
		text string
		rows int
	}
	var commonest []example
	once := t.prose
	for value, c := range t.counts {
		x, isNumber := t.number(value)
		if t.column.Kind == schema.FlagColumn && x == 0 {
			continue
		}
		s.Filled += c.rows
		if c.rows == 1 {
			once++
		}
		if isNumber {
			s.Low, s.High, s.Whole = min(s.Low, x), max(s.High, x), s.Whole && x == math.Trunc(x)
			s.Decimals = max(s.Decimals, Decimals(x))
		}
		if len(commonest) < examples || c.rows >= commonest[examples-1].rows {
			e := example{database.Spell(value), c.rows}
			i, _ := slices.BinarySearchFunc(commonest, e, func(a, b example) int { return cmp.Or(b.rows-a.rows, cmp.Compare(a.text, b.text)) })
			commonest = slices.Insert(commonest, i, e)
			commonest = commonest[:min(len(commonest), examples)]
		}
	}
	if s.Low > s.High {
		s.Low, s.High, s.Whole = 0, 0, false
	}
	for _, e := range commonest {
		s.Examples = append(s.Examples, e.text)
	}
	// Haas and Stokes's estimate: values that were seen once stand for others that were not seen.
	if seen := float64(s.Filled); seen > 0 {
		distinct := seen * float64(len(t.counts)+t.prose) / (seen - float64(once) + float64(once)/scale)
		s.Filled, s.Distinct = int(math.Round(seen*scale)), int(math.Round(distinct))
	}
	return s
}

// Decimals counts the digits after the point, among the 15 that answers keep.
func Decimals(x float64) int {
	if x == math.Trunc(x) {
		return 0
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', 14, 64), "e")
	power, _ := strconv.Atoi(exponent)
	return max(0, len(strings.TrimRight(digits, "0"))-len("0.")-power)
}

func (t *tally) number(value any) (float64, bool) {
	switch v := value.(type) {
	case int64:
		return float64(v), true
	case float64:
		return v, !math.IsInf(v, 0)
	case bool:
		if v {
			return 1, true
		}
		return 0, true
	}
	text := database.Spell(value)
	if t.column.Kind == schema.DateColumn {
		return cell.Date(text, "")
	}
	if text == "" || !strings.Contains("-0123456789", text[:1]) {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && !math.IsInf(x, 0)
}

// fold drops what typing varies and meaning does not: case, spaces and a closing
// full stop. It keeps signs, as in "A-".
func fold(s string) string {
	if strings.Contains(s, "  ") || strings.ContainsAny(s, "\t\n\u00a0") {
		s = strings.Join(strings.Fields(s), " ")
	}
	return strings.ToLower(strings.TrimSuffix(strings.TrimSpace(s), "."))
}

// values gathers the spellings of each value, and sorts the values.
func (t *tally) values() []Value {
	type spelling struct {
		folded, text string
		*count
	}
	spellings := make([]spelling, 0, len(t.counts))
	for value, c := range t.counts {
		if text := database.Spell(value); !isID(t.column) || !isNumeral(text) {
			spellings = append(spellings, spelling{fold(text), text, c})
		}
	}
	slices.SortFunc(spellings, func(a, b spelling) int {
		return cmp.Or(cmp.Compare(a.folded, b.folded), b.rows-a.rows, cmp.Compare(a.text, b.text))
	})
	values := make([]Value, 0, len(spellings))
	for i, s := range spellings {
		if i == 0 || s.folded != spellings[i-1].folded {
			values = append(values, Value{Column: t.column, Name: s.name})
		}
		v := &values[len(values)-1]
		v.Spellings, v.Rows = append(v.Spellings, s.text), v.Rows+s.rows
		if v.Name != s.name {
			v.Name = ""
		}
	}
	return values
}

// isID reports whether a column's numbers only stand for rows, so that "17" alone names none of them.
func isID(c *schema.Column) bool {
	t := c.Owner
	isName := c == t.Label && !t.Keyed || slices.Contains(t.Also, c) || slices.Contains(t.Qualifiers, c)
	return c.Values == nil && !isName
}

// HoldsIDs reports whether a text column holds only numbers that stand for rows.
func (p *Profile) HoldsIDs(c *schema.Column) bool {
	stats := p.Of(c)
	return isID(c) && stats.Whole && !slices.ContainsFunc(stats.Examples, func(text string) bool { return !isNumeral(text) })
}

// ValuesOf makes values of some cells of a column, each with the number of its rows.
func ValuesOf(c *schema.Column, rows map[string]int) []Value {
	t := newTally(c)
	for text, n := range rows {
		t.add(text, n, "")
	}
	return t.values()
}
