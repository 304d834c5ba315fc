package funql_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
)

const librarySpec = `
tables: library.db
types:
  author:
    key: id
    numbers: {size: {max: largest, min: smallest, above: larger, below: smaller, at_least: size_from, at_most: size_to}}
    dates: {day: }
    flags: {good: }
    links:
      boss: {to: author}
      friend: {table: friend, on: a, column: b, to: author, symmetric: true}
  book:
    key: id
    numbers: {size: }
    dates: {day: }
    flags: {good: }
    links:
      writer: {to: author}
      reader: {table: reader, on: a, column: b, to: author}
`

// randomLibrary fills a SQLite file with few values, many ties and gaps, and
// links that repeat or lead nowhere.
func randomLibrary(t *testing.T, r *rand.Rand) (*sql.DB, *domain.Domain) {
	dir := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, "library.db")+"?_pragma=synchronous(off)")
	check(t, err)
	t.Cleanup(func() { db.Close() })
	maybe := func(v any) any {
		if r.IntN(6) == 0 {
			return "NULL"
		}
		return v
	}
	script := `BEGIN; CREATE TABLE author(id, size, day, good, boss); CREATE TABLE book(id, size, day, good, writer);
		CREATE TABLE friend(a, b); CREATE TABLE reader(a, b);`
	for _, name := range []string{"author", "book"} {
		for _, id := range r.Perm(12)[:r.IntN(12)] {
			script += fmt.Sprintf("INSERT INTO %s VALUES (%d, %v, %v, %v, %v);",
				name, id+1, maybe(r.IntN(8)-2), maybe("'"+randomDay(r)+"'"), maybe(r.IntN(2)), maybe(1+r.IntN(12)))
		}
	}
	for range r.IntN(60) {
		script += fmt.Sprintf("INSERT INTO %s VALUES (%d, %d);", pick(r, "friend", "reader"), 1+r.IntN(12), 1+r.IntN(12))
	}
	_, err = db.Exec(script + "COMMIT")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "domain.yaml"), []byte(librarySpec), 0o666))
	d, err := domain.LoadDir(dir)
	check(t, err)
	return db, d
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func randomDay(r *rand.Rand) string {
	return pick(r, "1969", "1970", "2000") + pick(r, "-01-01", "-01-31", "-02-01", "-12-31")
}

// query is a form and SQL that means the same. The SQL has one column, v.
type query struct{ form, sql string }

// generator writes random queries.
type generator struct {
	*rand.Rand
	aliases        int
	each, eachType string // the SQL of `each`, and its type
}

// step is one direction of a relation. Its SQL has the columns a (from) and b (to).
type step struct{ name, from, to, sql string }

func (g *generator) stepTo(to string) step {
	for {
		s := pick(g.Rand,
			step{"boss", "author", "author", "SELECT id a, boss b FROM author"},
			step{"friend", "author", "author", "SELECT a, b FROM friend UNION SELECT b, a FROM friend"},
			step{"writer", "book", "author", "SELECT id a, writer b FROM book"},
			step{"reader", "book", "author", "SELECT a, b FROM reader"})
		s.sql = fmt.Sprintf("SELECT a, b FROM (%s) WHERE a IN (SELECT id FROM %s) AND b IN (SELECT id FROM %s)", s.sql, s.from, s.to)
		if g.IntN(2) == 0 {
			s.name += "_1"
		} else {
			s = step{s.name + "_2", s.to, s.from, "SELECT b a, a b FROM (" + s.sql + ")"}
		}
		if s.to == to {
			return s
		}
	}
}

func (g *generator) set(typ string, depth int) query {
	where := func(form, condition string) query {
		return query{form, "SELECT id v FROM " + typ + " WHERE " + condition}
	}
	if depth == 0 {
		switch id := 1 + g.IntN(12); {
		case g.eachType == typ && id <= 9:
			return where("each", "id = "+g.each)
		case g.IntN(4) == 0:
			return where(fmt.Sprintf("%sid(%d)", typ, id), fmt.Sprint("id = ", id))
		}
		return where(typ+"(all)", "1")
	}
	sub := func() query { return g.set(typ, g.IntN(depth)) }
	switch g.IntN(14) {
	case 0:
		a := sub()
		return where("good("+a.form+")", "good AND id IN ("+a.sql+")")
	case 1:
		a, b, c := sub(), sub(), sub()
		return where(fmt.Sprintf("intersection(%s,%s,%s)", a.form, b.form, c.form), fmt.Sprintf("id IN (%s) AND id IN (%s) AND id IN (%s)", a.sql, b.sql, c.sql))
	case 2:
		a, b := sub(), sub()
		return where("union("+a.form+","+b.form+")", "id IN ("+a.sql+") OR id IN ("+b.sql+")")
	case 3:
		a, b := sub(), sub()
		return where(fmt.Sprintf(pick(g.Rand, "exclude(%s,%s)", "intersection(%s,not(%s))", "intersection(not(%[2]s),%[1]s)"), a.form, b.form),
			"id IN ("+a.sql+") AND id NOT IN ("+b.sql+")")
	case 4:
		a := sub()
		return where("not("+a.form+")", "id NOT IN ("+a.sql+")")
	case 5:
		b := g.bound("size", g.numbers(depth-1), g.numbers(0))
		return where(typ+"(size_2("+b.form+"))", b.sql)
	case 6:
		return g.byDate(typ)
	case 7:
		name, sign, _ := strings.Cut(pick(g.Rand, "larger >", "smaller <", "size_from >=", "size_to <="), " ")
		a := sub()
		if a.sql = sizes(typ, a); len(sign) == 2 {
			a.form = "size_1(" + a.form + ")"
		}
		return where(typ+"("+name+"("+a.form+"))", beyondAll("size", sign, a.sql))
	case 8:
		a := sub()
		alias, leave := g.bind(typ)
		defer leave()
		m := g.measure(typ, depth-1)
		b := g.bound("("+m.sql+")", g.numbers(0), g.numbers(0))
		return query{"having(" + a.form + "," + m.form + "," + b.form + ")", fmt.Sprintf("SELECT v FROM (%s) %s WHERE %s", a.sql, alias, b.sql)}
	case 9, 10, 11:
		return g.ranked(typ, depth)
	}
	s := g.stepTo(typ)
	a := g.set(s.from, depth-1)
	return where(s.name+"("+a.form+")", "id IN (SELECT b FROM ("+s.sql+") WHERE a IN ("+a.sql+"))")
}

func sizes(typ string, set query) string {
	return "SELECT size v FROM " + typ + " WHERE size NOTNULL AND id IN (" + set.sql + ")"
}

func beyondAll(x, sign, values string) string {
	return fmt.Sprintf("%s %s (SELECT %s(v) FROM (%s))", x, sign, map[byte]string{'>': "max", '<': "min"}[sign[0]], values)
}

// bound returns a bound on x, and as its SQL a condition.
func (g *generator) bound(x string, a, b query) query {
	name, sign, _ := strings.Cut(pick(g.Rand, "greater >", "less <", "at_least >=", "at_most <=", "between", "equal"), " ")
	switch name {
	case "equal":
		return query{a.form, x + " IN (" + a.sql + ")"}
	case "between":
		both := fmt.Sprintf("FROM (%s UNION ALL %s) WHERE EXISTS (%[1]s) AND EXISTS (%[2]s)", a.sql, b.sql)
		return query{"between(" + a.form + "," + b.form + ")", fmt.Sprintf("%s BETWEEN (SELECT min(v) %s) AND (SELECT max(v) %[2]s)", x, both)}
	}
	return query{name + "(" + a.form + ")", beyondAll(x, sign, a.sql)}
}

// byDate compares dates as text, cut to the length of a year, a month or a day.
func (g *generator) byDate(typ string) query {
	date := randomDay(g.Rand)[:pick(g.Rand, 4, 7, 10)]
	shape, sign, _ := strings.Cut(pick(g.Rand, "greater(%s) >", "less(%s) <", "at_least(%s) >=", "at_most(%s) <=", "%s ="), " ")
	literal := "date('" + date + "')"
	if len(date) == 4 && g.IntN(2) == 0 {
		literal = date
	}
	return query{
		typ + "(day_2(" + fmt.Sprintf(shape, literal) + "))",
		fmt.Sprintf("SELECT id v FROM %s WHERE substr(day, 1, %d) %s '%s'", typ, len(date), sign, date),
	}
}

func (g *generator) numbers(depth int) query {
	typ := pick(g.Rand, "author", "book")
	switch g.IntN(4) {
	case 0:
		a := g.set(typ, depth)
		return query{"size_1(" + a.form + ")", sizes(typ, a)}
	case 1:
		return g.aggregate(typ, g.set(typ, depth))
	}
	n := fmt.Sprint(g.IntN(6) - 1)
	return query{n, "SELECT " + n + " v"}
}

func (g *generator) aggregate(typ string, a query) query {
	name, function, _ := strings.Cut(pick(g.Rand, "count", "count", "sum sum", "average avg", "max max", "min min", "largest max"), " ")
	if name == "count" {
		return query{"count(" + a.form + ")", "SELECT count(*) v FROM (" + a.sql + ")"}
	}
	return query{name + "(size_1(" + a.form + "))", "SELECT v FROM (SELECT " + function + "(v) v FROM (" + sizes(typ, a) + ")) WHERE v NOTNULL"}
}

// bind makes `each` a row of the table called alias, until leave is called.
func (g *generator) bind(typ string) (alias string, leave func()) {
	g.aliases++
	alias = fmt.Sprint("t", g.aliases)
	outer, outerType := g.each, g.eachType
	g.each, g.eachType = alias+".v", typ
	return alias, func() { g.each, g.eachType = outer, outerType }
}

// measure returns one number for `each`.
func (g *generator) measure(typ string, depth int) query {
	for {
		if s := g.stepTo(pick(g.Rand, "author", "book")); s.from == typ {
			a := g.set(typ, depth)
			linked := query{s.name + "(" + a.form + ")", "SELECT DISTINCT b v FROM (" + s.sql + ") WHERE a IN (" + a.sql + ")"}
			return g.aggregate(s.to, linked)
		}
	}
}

// ranked returns a superlative, alone or under top or nth.
func (g *generator) ranked(typ string, depth int) query {
	end := g.IntN(2)
	a := g.set(typ, depth-1)
	var form, scores string
	switch g.IntN(5) {
	case 0:
		form, scores = []string{"largest", "smallest"}[end]+"("+a.form+")", "SELECT id v, size score FROM "+typ+" WHERE id IN ("+a.sql+")"
	case 1:
		column := pick(g.Rand, "size", "day")
		form = []string{"largest_one", "smallest_one"}[end] + "(" + column + "_1(" + a.form + "))"
		scores = "SELECT id v, " + column + " score FROM " + typ + " WHERE id IN (" + a.sql + ")"
	case 2:
		alias, leave := g.bind(typ)
		defer leave()
		m := g.measure(typ, depth-1)
		form = []string{"largest_by", "smallest_by"}[end] + "(" + a.form + "," + m.form + ")"
		scores = fmt.Sprintf("SELECT v, (%s) score FROM (%s) %s", m.sql, a.sql, alias)
	default:
		s := g.stepTo(typ)
		shape := s.name + "(%s)"
		if g.IntN(2) == 0 {
			inner := g.stepTo(s.from)
			shape = s.name + "(" + inner.name + "(%s))"
			s.from, s.sql = inner.from, "SELECT i.a a, o.b b FROM ("+inner.sql+") i JOIN ("+s.sql+") o ON i.b = o.a"
		}
		counted := g.set(s.from, depth-1)
		form = fmt.Sprintf("%s(%s(intersection(%s,"+shape+")))", []string{"most", "fewest"}[end], typ, a.form, s.from+"("+counted.form+")")
		scores = fmt.Sprintf("SELECT m.v, count(DISTINCT l.a) score FROM (%s) m %s JOIN (SELECT * FROM (%s) WHERE a IN (%s)) l ON l.b = m.v GROUP BY m.v",
			a.sql, []string{"", "LEFT"}[end], s.sql, counted.sql)
	}
	function, test := "rank", "<= 1"
	switch n := 1 + g.IntN(4); g.IntN(4) {
	case 0:
		form, test = fmt.Sprintf("top(%d,%s)", n, form), fmt.Sprint("<= ", n)
	case 1:
		form, function, test = fmt.Sprintf("nth(%d,%s)", n, form), "dense_rank", fmt.Sprint("= ", n)
	}
	return query{form, fmt.Sprintf("SELECT v FROM (SELECT v, %s() OVER (ORDER BY score %s) place FROM (%s) WHERE score NOTNULL) WHERE place %s",
		function, []string{"DESC", "ASC"}[end], scores, test)}
}

func askSQL(t *testing.T, db *sql.DB, q query) []any {
	rows, err := db.Query("SELECT DISTINCT round(v, 9) FROM (" + q.sql + ") ORDER BY 1")
	check(t, err)
	defer rows.Close()
	answer := []any{}
	for rows.Next() {
		var x float64
		check(t, rows.Scan(&x))
		answer = append(answer, x)
	}
	check(t, rows.Err())
	return answer
}

// TestAgreesWithSQL runs random forms on random tables. One executor runs all the
// forms of a database, so that what it remembers is tested too.
func TestAgreesWithSQL(t *testing.T) {
	const databases, forms = 50, 60
	filled, used := 0, map[string]bool{}
	for seed := range uint64(databases) {
		g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
		db, d := randomLibrary(t, g.Rand)
		executor := funql.NewExecutor(d)
		if seed%3 > 0 {
			executor.Plan()
		}
		for i := range forms {
			typ := pick(g.Rand, "author", "book")
			q := g.set(typ, 1+i%3)
			if i%4 == 0 {
				q = g.aggregate(typ, q)
			}
			if i%3 == 0 {
				executor.Reset()
			}
			f := parse(t, q.form)
			check(t, executor.Check(f))
			result, err := executor.Run(f)
			check(t, err)
			want := askSQL(t, db, q)
			if !funql.SameAnswer(result.Values(), want) {
				t.Fatalf("seed %d: %s\ngot  %v\nwant %v\n%s", seed, q.form, result.Values(), want, q.sql)
			}
			if normal := run(t, d, funql.Normal(d, f).String()); !reflect.DeepEqual(normal, result.Values()) {
				t.Fatalf("seed %d: the normal form of %s gives %v, not %v", seed, q.form, normal, want)
			}
			if len(want) > 0 {
				filled++
				for _, word := range strings.FieldsFunc(q.form, func(r rune) bool { return strings.ContainsRune("(),", r) }) {
					used[word] = true
				}
			}
		}
	}
	if filled < databases*forms/3 {
		t.Errorf("only %d forms had an answer", filled)
	}
	for _, operator := range domain.Operators() {
		if !used[operator] && operator != funql.OpAnswer {
			t.Errorf("no form with an answer used %s", operator)
		}
	}
}
