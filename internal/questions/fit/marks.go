package fit

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// Marks are the parts that a query has, whatever its shape: its tables, columns,
// functions and comparisons. A right answer can come by luck, above all on small
// tables, so the candidate that is learned from must also have the marks of the gold.
type marks map[string]bool

var (
	sqlToken = regexp.MustCompile(`'(?:[^']|'')*'|"[^"]*"|\[[^\]]*\]|[\pL_][\pL\d_]*|\d+(?:\.\d+)?|[<>!]=|<>|[<>=*/-]`)
	// The columns of a join say nothing of the question.
	sqlJoin = regexp.MustCompile(`\b(on|and)\s+\w+\.\w+\s*=\s*\w+\.\w+|\busing\s*\([^)]*\)`)

	keywordMarks = map[string][]string{
		"count": {"count"}, "sum": {"sum"}, "avg": {"average"}, "min": {"min"}, "max": {"max"},
		"group": {"group"}, "having": {"having"}, "order": {"order"}, "desc": {"desc"}, "limit": {"limit"}, "offset": {"nth"},
		"not": {"not"}, "except": {"not"}, "!=": {"not"}, "<>": {"not"}, "null": {"blank"}, "or": {"or"}, "union": {"or"}, "intersect": {"both"},
		"like": {"like"}, "<": {"<"}, ">": {">"}, "<=": {"<="}, ">=": {">="}, "between": {"<=", ">="}, "/": {"/"}, "-": {"-"},
		"partition": {"within", "group", "limit"}, "where": {"where"}, "case": {"where"}, "iif": {"where"}, "filter": {"where"}, "=": {"where"},
	}
)

// marksOfSQL finds the marks of a statement from its words alone.
func marksOfSQL(sql string) marks {
	m := marks{}
	for _, token := range sqlToken.FindAllString(sqlJoin.ReplaceAllString(strings.ToLower(sql), " "), -1) {
		for _, mark := range keywordMarks[token] {
			m[mark] = true
		}
		name := strings.Trim(token, `"'[]`)
		if x, err := strconv.ParseFloat(name, 64); err == nil {
			m[fmt.Sprint("number ", x)] = true
		}
		m["name "+name] = true
	}
	m["where"] = m["where"] || m["having"]
	return m
}

// mark gives each question of a database the marks of its gold.
func (db *Database) mark() {
	for _, questions := range db.Suites {
		for _, g := range questions {
			if g.marks = marksOfSQL(g.SQL); g.Query != nil {
				g.marks = marksOf(g.Query)
			}
			// A file's table may have any name in the gold.
			if types := db.Source.Schema.Spec.Types; len(types) == 1 {
				g.marks.addType(db.Source.Schema.Type(types[0].Name))
			}
			for code, name := range db.OldNames {
				g.marks.addIf(g.marks["name "+name], "name "+code)
			}
		}
	}
}

func marksOf(q *query.Query) marks {
	m := marks{}
	m.addQuery(q)
	return m
}

func (m marks) addIf(holds bool, mark string) {
	if holds {
		m[mark] = true
	}
}

func (m marks) addQuery(q *query.Query) {
	m.addType(q.From)
	m.addIf(len(q.Group)+q.Within > 0, "group")
	m.addIf(q.Within > 0, "within")
	m.addIf(q.Having != nil, "having")
	m.addIf(q.Where != nil || q.Having != nil, "where")
	m.addIf(len(q.Order) > 0, "order")
	m.addIf(q.Limit+q.Nth > 0, "limit")
	m.addIf(q.Nth > 0, "nth")
	m.addIf(q.Limit > 1, fmt.Sprint("number ", q.Limit))
	for _, e := range q.Select {
		m.addLabel(q.From, e)
	}
	parts := []any{q.Where, q.Having}
	for _, e := range slices.Concat(q.Select, q.Group) {
		parts = append(parts, e)
	}
	for _, s := range q.Order {
		m.addIf(s.Descending, "desc")
		parts = append(parts, s.By)
	}
	for _, part := range parts {
		query.Any(part, m.addPart)
	}
	for _, other := range q.Union {
		m["or"] = true
		m.addQuery(other)
	}
}

// addLabel adds the column by which an entity is shown. Otherwise a reading that took a stray word for that column would be more like the gold.
func (m marks) addLabel(t *schema.Type, shown query.Expr) {
	if via, ok := shown.(query.Via); ok {
		t, shown = via.Path.End(t), via.Expr
	}
	if query.Is[query.Entity](shown) {
		m.addColumn(t.Label)
	}
}

var (
	funcMarks = [...]string{query.Count: "count", query.Sum: "sum", query.Average: "average", query.Min: "min", query.Max: "max", query.Median: "median"}
	opMarks   = [...]string{query.Equal: "where", query.NotEqual: "not", query.Less: "<", query.AtMost: "<=", query.Greater: ">", query.AtLeast: ">="}
)

func (m marks) addPart(part any) (stop bool) {
	switch p := part.(type) {
	case query.Column:
		m.addColumn(p.Column)
	case query.Flag:
		m.addColumn(p.Column)
	case query.Via:
		m.addPath(p.Path)
	case query.At:
		m.addPath(p.Path)
	case query.Linked:
		m.addPath(query.Path{p.Link})
	case query.Aggregate:
		m[funcMarks[p.Func]] = true
	case query.Summary:
		m[funcMarks[p.Func]] = true
		m.addQuery(p.Query)
	case query.In:
		m.addQuery(p.Query)
	case query.Compare:
		m[opMarks[p.Op]] = true
	case query.Arithmetic:
		m.addIf(p.Op == query.Subtract, "-")
		m.addIf(p.Op == query.Divide, "/")
	case query.Literal:
		m[fmt.Sprint("number ", p.Value)] = true
	case query.OneOf:
		m["name "+strings.ToLower(p.Values[0])] = true
		m.addIf(len(p.Values) > 1, "or")
	case query.Contains:
		m["like"] = true
	case query.Filled:
		m["blank"] = true
	case query.Not:
		m["not"] = true
	case query.Or:
		m["or"] = true
	}
	return false
}

func (m marks) addType(t *schema.Type) {
	if t != nil {
		m[typeMark(t)] = true
	}
}

func (m marks) addPath(p query.Path) {
	for _, l := range p {
		m.addType(l.To)
	}
}

func (m marks) addColumn(c *schema.Column) {
	for _, mark := range columnMarks(c) {
		m[mark] = true
	}
}

func typeMark(t *schema.Type) string { return "name " + strings.ToLower(t.Table()) }

func columnMarks(c *schema.Column) (names []string) {
	for _, f := range c.Fields {
		for _, stored := range f.Columns() {
			names = append(names, "name "+strings.ToLower(stored))
		}
	}
	return names
}

// agreement counts the marks of a query that the gold has, less those that it lacks.
func (m marks) agreement(q *query.Query) (n int) {
	for mark := range marksOf(q) {
		if m[mark] {
			n++
		} else {
			n--
		}
	}
	return n
}

func (m marks) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return m[name] })
}

// roleMarks are the marks of which a query has at least one, if it has a phrase in that role.
var roleMarks = map[grammar.Role][]string{
	grammar.Not: {"not", "blank", "number 0"}, grammar.Group: {"group"}, grammar.Threshold: {"having", "count", "sum"},
	grammar.Rank: {"limit", "max", "min"}, grammar.Sort: {"order"}, grammar.Direction: {"order"}, grammar.Limit: {"limit"},
	grammar.Filter: {"where", "average"}, grammar.Exceed: {"where"},
}

// allows reports whether a phrase could be in a query with these marks.
func (m marks) allows(p *grammar.Phrase) bool {
	if needed := roleMarks[p.Role]; needed != nil && !m.hasAny(needed...) {
		return false
	}
	if p.Aggregated && p.Func != query.Median && !m[funcMarks[p.Func]] && (p.Func != query.Count || !m["sum"]) {
		return false
	}
	if p.Kind != nil && !m.hasAny(columnMarks(p.Kind)...) && columnMarks(p.Kind) != nil {
		return false
	}
	if c := p.Column; c != nil && c != c.Owner.Label && columnMarks(c) != nil && !m.hasAny(columnMarks(c)...) {
		return false
	}
	// The gold may use a foreign key where a question speaks of what it links to.
	return p.Type == nil || m[typeMark(p.Type)] || p.Column == nil && !strings.HasPrefix(p.Quality, "guessed")
}
