package sqlgen

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
)

// A writer makes one statement, and keeps the first fault.
//
// Some of the text is settled only at the end: a column needs its table's alias
// only if a join turns up later. So the text holds marks, which resolve replaces.
// A mark is a letter and an index between two NULs, which no name can hold.
type writer struct {
	*Generator
	err error

	values    []literal
	indexes   map[literal]int // of the values
	rows      []*row
	uses      []*use
	steps     []string // the definitions of the WITH clause that belong to no relation
	names     []string // all that the WITH clause defines, in lower case
	recursive bool     // one of them reads itself
	enclosing []*row   // of each query that is being written, outermost first

	eachCount, rankCount int // how many of Each and of ranked queries have been written
	copies               int // of the condition that is being written
}

// The letters of the marks.
const (
	valueMark  = 'v'
	prefixMark = 'p' // a row's alias and a dot, if it needs them
	tableMark  = 't' // a row's relation, and its alias if it needs one
	aliasMark  = 'a' // the alias of a subquery
)

func mark(letter byte, index int) string {
	return "\x00" + string(rune(letter)) + strconv.Itoa(index) + "\x00"
}

// A literal is a value to bind. PostgreSQL is told its type, if it has one here.
type literal struct {
	value   any
	sqlType string
}

// A use is a relation that the statement reads.
type use struct {
	*relation
	read []*column
	sql  string // how FROM writes it
}

func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

// The limits of a statement: its length in bytes, and the relations in all its FROM clauses.
const maxLength, maxRelations = 1 << 20, 2000

var errTooLong = errors.New("the query's SQL is longer than the limit of 1 MiB")

// statement returns the marked text of a whole query.
func (w *writer) statement(q *query.Query, names []string) (string, []Kind) {
	if oneRow := len(q.Group)+len(q.Union) == 0 && (q.Grouped() || q.From == nil && q.Rows == nil); oneRow && q.DropBlanks {
		plain := *q // a lone NULL reads as no answer, so only Statement.Table drops it
		plain.DropBlanks = false
		q = &plain
	}
	s := w.query(q, displayed)
	kinds := make([]Kind, len(s.columns))
	for i, v := range s.columns {
		kinds[i] = v.kind
	}
	s.nameColumns(names)
	text := s.String()
	if definitions := append(w.defineRelations(), w.steps...); len(definitions) > 0 {
		with := "WITH "
		if w.recursive {
			with += "RECURSIVE "
		}
		text = with + strings.Join(definitions, ", ") + " " + text
	}
	if w.hasTrue {
		text = strings.NewReplacer(") IS TRUE", ") IS 1", ") IS NOT TRUE", ") IS NOT 1").Replace(text)
	}
	if len(text) > maxLength && w.err == nil {
		w.err = errTooLong
	}
	return text, kinds
}

// defineRelations defines each relation after all that read it, since they say
// which columns it needs, and lists it before them.
func (w *writer) defineRelations() (definitions []string) {
	for level := pairsLevel; level >= storedLevel; level-- {
		for i := 0; i < len(w.uses); i++ {
			u := w.uses[i]
			if u.level != level || u.define == nil {
				continue
			}
			if body := u.define(w, u.read); body != "" {
				u.sql = w.newName(u.name)
				definitions = append(definitions, u.sql+" AS ("+body+")")
			}
		}
	}
	slices.Reverse(definitions)
	return definitions
}

func (w *writer) use(r *relation) *use {
	if i := slices.IndexFunc(w.uses, func(u *use) bool { return u.relation == r }); i >= 0 {
		return w.uses[i]
	}
	u := &use{relation: r}
	if r.table != nil {
		u.sql = r.table.SQL
	}
	w.uses = append(w.uses, u)
	return u
}

// define adds a query to the WITH clause, and returns its name.
func (w *writer) define(base, text string) string {
	name := w.newName(base)
	w.steps = append(w.steps, name+" AS ("+text+")")
	return name
}

// subquery puts a query in brackets. One that is deeply nested moves to the WITH
// clause, if it can: it reads better there, and SQLite before 3.46 parses only about ten levels.
func (w *writer) subquery(text string) string {
	const deep = 4
	if len(w.rows) > maxRelations {
		w.fail("the query's SQL reads tables more than the limit of %d times", maxRelations)
	}
	if w.err == nil && strings.Count(text, "(SELECT ") >= deep && nesting(text) >= deep && w.standsAlone(text) {
		text = "SELECT * FROM " + w.define("step", text)
	}
	return "(" + text + ")"
}

// nesting is the depth of a query's subqueries.
func nesting(text string) (deepest int) {
	depths := []int{0} // within each bracket that is open
	for i := range len(text) {
		depth := depths[len(depths)-1]
		switch {
		case strings.HasPrefix(text[i:], "(SELECT "):
			depths, deepest = append(depths, depth+1), max(deepest, depth+1)
		case text[i] == '(':
			depths = append(depths, depth)
		case text[i] == ')' && len(depths) > 1:
			depths = depths[:len(depths)-1]
		}
	}
	return deepest
}

// standsAlone reports whether a query reads only the rows of its own FROM clauses.
func (w *writer) standsAlone(text string) bool {
	has := func(letter byte, r *row) bool { return strings.Contains(text, mark(letter, r.index)) }
	return !slices.ContainsFunc(w.rows, func(r *row) bool { return has(prefixMark, r) && !has(tableMark, r) && !has(aliasMark, r) })
}

// newName returns a quoted name for the WITH clause that hides no table.
func (w *writer) newName(base string) string {
	base = strings.ToLower(shorten(base))
	name := base
	for n := 2; w.taken[name] || slices.Contains(w.names, name); n++ {
		name = base + "_" + strconv.Itoa(n)
	}
	w.names = append(w.names, name)
	return quote(name)
}

// shorten leaves room for a number in the 63 bytes that PostgreSQL keeps of a name.
func shorten(name string) string { return strings.ToValidUTF8(name[:min(len(name), 56)], "") }

func quote(name string) string {
	return database.Quote(strings.ReplaceAll(name, "\x00", ""))
}

func (w *writer) bind(value any, sqlType string) string {
	if s, ok := value.(string); ok && w.postgres { // which refuses what no cell of it can hold
		value = strings.ToValidUTF8(strings.ReplaceAll(s, "\x00", "\uFFFD"), "\uFFFD")
	}
	l := literal{value, sqlType}
	i, ok := w.indexes[l]
	if !ok {
		if w.indexes == nil {
			w.indexes = map[literal]int{}
		}
		i = len(w.values)
		w.values, w.indexes[l] = append(w.values, l), i
	}
	return mark(valueMark, i)
}

// text binds a text that is compared with another.
func (w *writer) text(s string) string { return w.bind(s, "") }

// literal binds a float64, an int64 or a string.
func (w *writer) literal(x any) value {
	v := value{kind: Number, full: true, literal: x}
	switch x := x.(type) {
	case string:
		v.kind, v.sql, v.empty = Text, w.bind(x, "text"), x == ""
	case int64:
		v.sql = w.bind(x, "bigint")
	case float64:
		switch {
		case math.IsNaN(x) || math.IsInf(x, 0):
			w.fail("%v is no number", x)
		case x == math.Trunc(x) && math.Abs(x) < 1<<53:
			return w.literal(int64(x))
		default:
			v.sql = w.bind(x, "numeric")
		}
	default:
		w.fail("a literal cannot be a %T", x)
	}
	return v
}

// resolve replaces the marks of a text. Values are either bound or written in.
func (w *writer) resolve(text string, bound bool) (string, []any) {
	var out strings.Builder
	var args []any
	out.Grow(len(text))
	places := make([]int, len(w.values))
	aliases := map[byte]int{}
	for {
		before, rest, found := strings.Cut(text, "\x00")
		out.WriteString(before)
		if !found {
			return out.String(), args
		}
		var m string
		m, text, _ = strings.Cut(rest, "\x00")
		i, _ := strconv.Atoi(m[1:])
		switch {
		case m[0] != valueMark:
			w.rows[i].resolve(&out, m[0], aliases)
		case !bound:
			out.WriteString(w.spell(w.values[i].value))
		default:
			if places[i] == 0 {
				args = append(args, w.values[i].value)
				places[i] = len(args)
			}
			out.WriteString(w.placeholder(places[i], w.values[i].sqlType))
		}
	}
}

func (g *Generator) placeholder(n int, sqlType string) string {
	switch {
	case !g.postgres:
		return "?" + strconv.Itoa(n)
	case sqlType == "":
		return "$" + strconv.Itoa(n)
	}
	return "$" + strconv.Itoa(n) + "::" + sqlType
}

// resolve writes one of a row's marks. An alias is the first letter of the
// relation, with a number if another row has that: never a reserved word.
func (r *row) resolve(out *strings.Builder, letter byte, aliases map[byte]int) {
	needed := r.scope.qualified || len(r.scope.joins) > 0
	if letter == aliasMark && r.w.postgres { // which wants one even if nothing uses it
		needed = true
	}
	if needed && r.alias == "" {
		initial := byte('t')
		name := r.use.name
		if r.use.table != nil {
			name = r.use.table.Name[strings.LastIndexByte(r.use.table.Name, '.')+1:]
		}
		if name = strings.ToLower(name); name != "" && 'a' <= name[0] && name[0] <= 'z' {
			initial = name[0]
		}
		aliases[initial]++
		r.alias = string(rune(initial))
		if aliases[initial] > 1 {
			r.alias += strconv.Itoa(aliases[initial])
		}
	}
	switch {
	case letter == tableMark && needed:
		out.WriteString(r.use.sql + " " + r.alias)
	case letter == tableMark:
		out.WriteString(r.use.sql)
	case letter == aliasMark && needed:
		out.WriteString(" " + r.alias)
	case needed:
		out.WriteString(r.alias + ".")
	}
}

// spell writes a value as SQL, on one line.
func (g *Generator) spell(value any) string {
	s, isText := value.(string)
	switch {
	case !isText:
		return fmt.Sprint(value)
	case !strings.ContainsFunc(s, breaksLine) && (!g.postgres || !strings.Contains(s, `\`)):
		return "'" + strings.ReplaceAll(s, "'", "''") + "'"
	case g.postgres:
		return "E'" + escape(strings.NewReplacer(`\`, `\\`, "'", "''").Replace(s), `\u%04x`) + "'"
	}
	return "('" + escape(strings.ReplaceAll(s, "'", "''"), "' || char(%d) || '") + "')"
}

func breaksLine(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }

func escape(s, format string) string {
	var out []byte
	for _, r := range s {
		if breaksLine(r) {
			out = fmt.Appendf(out, format, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return string(out)
}
