package domain

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/table"
)

// reader reads the numbers or dates of one column.
type reader struct {
	table    *table.Table
	column   string
	cells    *table.Strings
	isDate   bool
	spelling cell.Spelling
	at       Place
}

func newReader(f *Field, t *table.Table, column string) (*reader, error) {
	r := &reader{table: t, column: column, isDate: f.Section == Dates, at: f.Place}
	check := cell.NumberSpelling
	if r.isDate {
		check = cell.DateSpelling
	}
	var err error
	if r.spelling, err = check(f.Spelling); err != nil {
		return nil, f.Errorf("%s: %w", f.Name, err)
	}
	found, err := columnsOf(f.Place, t, column)
	if err != nil {
		return nil, err
	}
	r.cells = found[0]
	// A number such as 1,234 reads both ways, so its neighbours are asked first.
	// A date such as 1/2/2024 is refused, so that can wait until one comes.
	if r.spelling == "" && !r.isDate && bytes.ContainsAny(r.cells.Text, ".,") {
		doubt := r.infer(cell.InferNumbers)
		if doubt != nil && t.Separator == ';' { // spreadsheets use those where a comma is the decimal mark
			return nil, doubt
		}
	}
	return r, nil
}

// infer takes the spelling from the first cells that settle it. If none does, it
// returns an error at the first that has two readings.
func (r *reader) infer(infer func([]string) (cell.Spelling, error)) (doubt error) {
	var chunk []string
	for start := 0; start < r.cells.Len(); start += len(chunk) {
		chunk = chunk[:0]
		for row := start; row < min(start+256, r.cells.Len()); row++ {
			chunk = append(chunk, r.cells.At(row))
		}
		spelling, err := infer(chunk)
		bad, failed := errors.AsType[*cell.Error](err)
		if r.spelling = spelling; spelling != "" || failed && !bad.Ambiguous {
			return nil // read reports a bad cell
		}
		if failed && doubt == nil {
			doubt = r.table.Errorf(start+bad.Row, "in column %q, %w, at %s:%d", r.column, bad, r.at.File, r.at.Line)
		}
	}
	return doubt
}

// read returns NaN for a cell without a value.
func (r *reader) read(row int) (float64, error) {
	text := r.cells.At(row)
	if cell.Missing(text) {
		return math.NaN(), nil
	}
	parse, kind, spellings := cell.Number, "number", "point or comma"
	if r.isDate {
		parse, kind, spellings = cell.Date, "date", "ymd, dmy, mdy, unix or excel"
	}
	x, ok := parse(text, r.spelling)
	if !ok && r.isDate && r.spelling == "" {
		if doubt := r.infer(cell.InferDates); doubt != nil {
			return 0, doubt
		}
		x, ok = parse(text, r.spelling)
	}
	if !ok {
		return 0, r.table.Errorf(row, "%.40q in column %q cannot be read as a %s; mend it, or set spelling: (%s) at %s:%d",
			text, r.column, kind, spellings, r.at.File, r.at.Line)
	}
	return x, nil
}

// measure fills one signature of an attribute.
func (b *builder) measure(binding *binding) error {
	values := make([]float64, binding.owner.Size)
	for i := range values {
		values[i] = math.NaN()
	}
	binding.Column.values = values
	for _, f := range binding.fields {
		r, err := b.rowsOf(binding.owner, f)
		if err != nil {
			return err
		}
		value, err := formula(f, r.Table)
		if err != nil {
			return err
		}
		for row, e := range r.all {
			x, err := value(row)
			switch {
			case err != nil:
				return err
			case math.IsNaN(x) || math.IsInf(x, 0):
			case math.IsNaN(values[e]):
				values[e] = x
			case x != values[e]:
				return disagreement(binding.owner, f, r, row, e)
			}
		}
	}
	return nil
}

// formula returns what gives a field's value in a row: its column, times one, per another.
func formula(f *Field, t *table.Table) (func(row int) (float64, error), error) {
	var readers [3]*reader
	for i, column := range []string{f.columns()[0], f.Times, f.Per} {
		if i == 0 || column != "" {
			var err error
			if readers[i], err = newReader(f, t, column); err != nil {
				return nil, err
			}
		}
	}
	return func(row int) (float64, error) {
		x := [3]float64{1, 1, 1}
		for i, r := range readers {
			if r != nil {
				var err error
				if x[i], err = r.read(row); err != nil {
					return 0, err
				}
			}
		}
		return x[0] * x[1] / x[2], nil
	}, nil
}

func disagreement(t *Type, f *Field, r rows, row int, e int32) error {
	earlier := "another table"
	for other, owner := range r.all {
		if owner == e && other < row {
			earlier = r.Place(other)
			break
		}
	}
	return r.Errorf(row, "%s %q has another %s here than on %s; if these are two things, give %s a key that tells them apart (%s:%d)",
		t.Name, t.labels[0].At(int(e)), f.Name, earlier, t.Name, t.spec.File, t.spec.Line)
}

// condition is one test of a `where`. Without an operator, the column must be filled.
type condition struct{ column, operator, value string }

func parseCondition(text string) condition {
	operators := []string{"<=", ">=", "!=", "<>", "==", "=", "<", ">"}
	// An operator with spaces around it comes first, as a column's name may hold a bare one.
	for _, gap := range []string{" ", ""} {
		for i := range len(text) {
			for _, operator := range operators {
				if value, ok := strings.CutPrefix(text[i:], gap+operator+gap); ok {
					return condition{unquote(text[:i]), strings.NewReplacer("<>", "!=", "==", "=").Replace(operator), unquote(value)}
				}
			}
		}
	}
	return condition{column: unquote(text)}
}

func unquote(s string) string {
	if s = strings.TrimSpace(s); len(s) >= 2 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1]
	}
	return s
}

// holds reports whether the operator accepts a comparison that came out as order.
func (c condition) holds(order int) bool {
	switch {
	case c.operator == "":
		return true
	case order == 0:
		return c.operator != "!=" && strings.Contains(c.operator, "=")
	case order < 0:
		return c.operator == "!=" || c.operator[0] == '<'
	}
	return c.operator == "!=" || c.operator[0] == '>'
}

// test decides a row. A cell without a value passes none.
type test func(row int, e int32) (bool, error)

// filter fills one signature of a noun or adjective: the entities with a row that passes.
func (b *builder) filter(binding *binding) error {
	t := binding.owner
	kept := make([]bool, t.Size)
	for _, f := range binding.fields {
		r, err := b.rowsOf(t, f)
		if err != nil {
			return err
		}
		tests, err := b.tests(t, f, r.Table)
		if err != nil {
			return err
		}
		for row, e := range r.all {
			passed := true
			for i := 0; passed && i < len(tests); i++ {
				if passed, err = tests[i](row, e); err != nil {
					return err
				}
			}
			kept[e] = kept[e] || passed
		}
	}
	for e, yes := range kept {
		if yes {
			binding.Members.Set = append(binding.Members.Set, t.First+Entity(e))
		}
	}
	return nil
}

func (b *builder) tests(t *Type, f *Field, source *table.Table) ([]test, error) {
	var tests []test
	for _, name := range f.columns() {
		column, err := columnsOf(f.Place, source, name)
		if err != nil {
			return nil, err
		}
		tests = append(tests, func(row int, _ int32) (bool, error) {
			text := column[0].At(row)
			yes, ok := cell.YesNo(text)
			if !ok && !cell.Missing(text) {
				return false, source.Errorf(row, "%.40q in column %q is neither yes nor no; mend it, or use where: at %s:%d", text, name, f.File, f.Line)
			}
			return yes, nil
		})
	}
	for _, where := range f.Where {
		next, err := b.conditionTest(t, f, source, parseCondition(where))
		if err != nil {
			return nil, err
		}
		tests = append(tests, next)
	}
	return tests, nil
}

func (b *builder) conditionTest(t *Type, f *Field, source *table.Table, c condition) (test, error) {
	// A declared number or date brings its spelling and its formula.
	i := slices.IndexFunc(b.bindings, func(other *binding) bool {
		first := other.fields[0]
		sameColumn := first.Table == f.Table && first.Times+first.Per == "" && table.Find(first.columns(), c.column) >= 0
		return other.owner == t && other.Column != nil && (first.Name == c.column || sameColumn)
	})
	if i >= 0 {
		attribute := b.bindings[i]
		compare, err := c.comparer(f, attribute.Result == Date)
		return func(_ int, e int32) (bool, error) { return compare(attribute.Column.values[e]), nil }, err
	}
	if strings.ContainsAny(c.operator, "<>") {
		r, err := newReader(f, source, c.column)
		if err != nil {
			return nil, err
		}
		compare, err := c.comparer(f, false)
		return func(row int, _ int32) (bool, error) {
			x, err := r.read(row)
			return compare(x), err
		}, err
	}
	column, err := columnsOf(f.Place, source, c.column)
	value := loose(c.value)
	return func(row int, _ int32) (bool, error) {
		text := column.join(row, "")
		return (text != "" || value == "" && c.operator != "") && c.holds(strings.Compare(loose(text), value)), nil
	}, err
}

// comparer returns the condition as a test of a number or date.
func (c condition) comparer(f *Field, isDate bool) (func(x float64) bool, error) {
	parse, example := cell.Number, "a number, such as 1500.5"
	if isDate {
		parse, example = cell.Date, "a date, such as 2020-01-31"
	}
	value, ok := parse(c.value, "")
	if !ok && c.operator != "" {
		return nil, f.Errorf("%s: where compares %s with %q, which is not %s", f.Name, c.column, c.value, example)
	}
	return func(x float64) bool {
		if isDate && value == math.Floor(value) {
			x = math.Floor(x)
		}
		return !math.IsNaN(x) && c.holds(cmp.Compare(x, value))
	}, nil
}
