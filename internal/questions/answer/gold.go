package answer

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Rules say what counts when a table is compared with a gold one. By default, a table is
// right if some order of its columns gives the same distinct rows. Blank rows never count.
type Rules struct {
	// Ordered and Repeats are set if the order of the rows counts, and if repeated rows do.
	Ordered bool `json:"ordered"`
	Repeats bool `json:"repeats"`
	// Wider is set if the table may have more columns.
	Wider bool `json:"wider"`
}

// A Ranking is a gold table before its limit, with each row's sort key as a last cell.
// It shows the ties: tied rows may come in any order, and a tie at the limit may be kept whole or cut anywhere.
type Ranking struct {
	Rows  [][]any
	Limit int // 0 for none
}

// A Gold judges tables. It is safe for many goroutines.
type Gold struct {
	rules  Rules
	tables []goldTable
}

// A goldTable is one way to be right.
type goldTable struct {
	// columns has the cells of each column. There are none in an empty table.
	columns []map[string]bool
	// accepts judges rows whose columns are in the gold's order.
	accepts func(rows []string) bool
}

// NewGold returns the gold that any of some tables meets. The ranking may be nil.
func NewGold(tables [][][]any, ranking *Ranking, rules Rules) *Gold {
	g := &Gold{rules: rules}
	for _, table := range tables {
		rows := spellRows(table)
		want := rules.shape(joined(rows))
		g.tables = append(g.tables, goldTable{columnsOf(rows), func(got []string) bool { return slices.Equal(rules.shape(got), want) }})
	}
	if ranking != nil {
		if ties := ranking.table(); ties.columns != nil {
			g.tables = append(g.tables, ties)
		}
	}
	return g
}

func (r Rules) shape(rows []string) []string {
	if !r.Repeats {
		rows = distinct(rows)
	}
	if !r.Ordered {
		slices.Sort(rows)
	}
	return rows
}

// table accepts rows whose places are those of the ranking, up to its limit or to the end of the tie there.
func (r *Ranking) table() goldTable {
	var kept [][]string
	var places []int
	placeOf, place, withinLimit := map[string]int{}, 0, 0
	for i, row := range r.Rows {
		last, isPastLimit := len(row)-1, r.Limit > 0 && i >= r.Limit
		if i == 0 || Format(row[last]) != Format(r.Rows[i-1][last]) {
			if isPastLimit {
				break
			}
			place++
		}
		for _, cells := range spellRows([][]any{row[:last]}) {
			if key := join(cells); placeOf[key] == 0 {
				placeOf[key], kept, places = place, append(kept, cells), append(places, place)
			}
		}
		if !isPastLimit {
			withinLimit = len(places)
		}
	}
	return goldTable{columnsOf(kept), func(got []string) bool {
		hasPlace := func(row string, place int) bool { return placeOf[row] == place }
		got = distinct(got)
		return slices.EqualFunc(got, places, hasPlace) || slices.EqualFunc(got, places[:withinLimit], hasPlace)
	}}
}

// A Verdict says how a table compares with the gold.
type Verdict uint8

// The verdicts, from worst to best.
const (
	Wrong Verdict = iota
	Wider         // right, with further columns
	Right
)

// Judge compares the rows of a table with the gold.
func (g *Gold) Judge(table [][]any) Verdict {
	return g.judge(table, func(t *goldTable, rows []string) bool { return t.accepts(rows) })
}

// JudgePart is Judge for some rows of a longer table. It asks only that the gold's columns have their cells.
func (g *Gold) JudgePart(table [][]any) Verdict {
	return g.judge(table, func(*goldTable, []string) bool { return true })
}

func (g *Gold) judge(table [][]any, accepts func(t *goldTable, rows []string) bool) Verdict {
	best, rows := Wrong, spellRows(table)
	for i := range g.tables {
		t := &g.tables[i]
		matches := func() bool { return t.anyProjection(rows, func(rows []string) bool { return accepts(t, rows) }) }
		switch {
		case len(rows) == 0 || len(t.columns) == 0:
			if len(rows) == len(t.columns) {
				return Right
			}
		case len(rows[0]) == len(t.columns) && matches():
			return Right
		case len(rows[0]) > len(t.columns) && g.rules.Wider && matches():
			best = Wider
		}
	}
	return best
}

// mostProjections bounds the search where many columns hold the same few values.
const mostProjections = 1000

// anyProjection reports whether some choice of columns that could be the gold's gives rows that pass.
func (t *goldTable) anyProjection(rows [][]string, passes func(rows []string) bool) bool {
	choices := make([][]int, len(t.columns))
	for i, cells := range t.columns {
		for column := range rows[0] {
			if !slices.ContainsFunc(rows, func(row []string) bool { return row[column] != "" && !cells[row[column]] }) {
				choices[i] = append(choices[i], column)
			}
		}
		if choices[i] == nil {
			return false
		}
	}
	tried := 0
	var extend func(chosen []int) bool
	extend = func(chosen []int) bool {
		if len(chosen) == len(choices) {
			tried++
			return passes(joined(projected(rows, chosen)))
		}
		return slices.ContainsFunc(choices[len(chosen)], func(column int) bool {
			return tried < mostProjections && !slices.Contains(chosen, column) && extend(append(chosen, column))
		})
	}
	return extend(nil)
}

func projected(rows [][]string, columns []int) [][]string {
	narrow := make([][]string, len(rows))
	for i, row := range rows {
		for _, column := range columns {
			narrow[i] = append(narrow[i], row[column])
		}
	}
	return slices.DeleteFunc(narrow, isBlank)
}

func columnsOf(rows [][]string) (columns []map[string]bool) {
	for _, row := range rows {
		for i, cell := range row {
			if i == len(columns) {
				columns = append(columns, map[string]bool{})
			}
			columns[i][cell] = true
		}
	}
	return columns
}

// join makes a row one text. No spelt cell has a tab.
func join(row []string) string { return strings.Join(row, "\t") }

func joined(rows [][]string) []string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = join(row)
	}
	return texts
}

func distinct(rows []string) (first []string) {
	seen := make(map[string]bool, len(rows))
	for _, row := range rows {
		if !seen[row] {
			seen[row], first = true, append(first, row)
		}
	}
	return first
}

func isBlank(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return cell != "" })
}

func spellRows(table [][]any) [][]string {
	rows := make([][]string, len(table))
	for i, row := range table {
		rows[i] = make([]string, len(row))
		for k, cell := range row {
			rows[i][k] = spell(cell)
		}
	}
	return slices.DeleteFunc(rows, isBlank)
}

var (
	decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?$`)
	isoTime = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)[ t](\d\d:\d\d)(:\d\d)?(\.0+)?z?$`)
)

// spell gives equal cells one spelling: text in lower case, fractions to six digits,
// yes and no as 1 and 0, and times without "T", "Z" or midnight.
func spell(cell any) string {
	switch v := cell.(type) {
	case bool:
		if v {
			return "1"
		}
		return "0"
	case int64:
		return strconv.FormatInt(v, 10)
	case float64:
		return spellNumber(v)
	}
	text := strings.ToLower(strings.Join(strings.Fields(Format(cell)), " "))
	if text == "" || !strings.Contains("+-.0123456789", text[:1]) {
		return text
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return spell(n)
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil && decimal.MatchString(text) {
		return spellNumber(x)
	}
	if parts := isoTime.FindStringSubmatch(text); parts != nil {
		if parts[3] == "" {
			parts[3] = ":00"
		}
		return strings.TrimSuffix(parts[1]+" "+parts[2]+parts[3], " 00:00:00")
	}
	return text
}

func spellNumber(x float64) string {
	const nearlyWhole = 1e-6
	// The nudge keeps 13390.65 on one side of the rounding, in whatever order it was summed.
	const nudge = 1 + 1e-9
	if whole := math.Round(x); math.Abs(x-whole) < nearlyWhole {
		return strconv.FormatFloat(whole+0, 'f', 0, 64) // adding 0 takes the sign from -0
	}
	return strconv.FormatFloat(x*nudge, 'g', 6, 64)
}
