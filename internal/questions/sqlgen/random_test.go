package sqlgen_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/database"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/query/querytest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/sqlgen"
	"semparse/internal/testenv"
)

const worlds, queriesPerWorld = 10, 300

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A site is a database with a generator for it.
type site struct {
	*sqlgen.Generator
	db      *database.DB
	address string
}

// open reads the rows as a question would, so that the catalogue knows which columns have no blanks.
func open(t *testing.T, s *schema.Schema, address string) site {
	db := must(database.Connect(t.Context(), address))
	t.Cleanup(db.Close)
	must(profile.Open(t.Context(), s, db, ""))
	return site{must(sqlgen.New(s, db.Catalogue)), db, address}
}

func (s site) run(t *testing.T, q *query.Query) ([][]any, error) {
	statement, err := s.SQL(q)
	if err != nil {
		return nil, err
	}
	var rows [][]any
	err = s.db.Each(t.Context(), statement.Text, statement.Args, func(row []any) bool {
		rows = append(rows, slices.Clone(row))
		return true
	})
	return statement.Table(rows).Rows, err
}

// runInShell gives the printed statements to sqlite3 or psql.
func (s site) runInShell(t *testing.T, queries []*query.Query) (tables [][][]any) {
	const endOfTable = "end of table"
	var script strings.Builder
	for _, q := range queries {
		statement := must(s.Printed(q))
		if strings.ContainsAny(statement, "\r\n") {
			t.Fatalf("%s has several lines", statement)
		}
		fmt.Fprintf(&script, "%s;\nSELECT '%s';\n", statement, endOfTable)
	}
	program, args, endOfRow := "sqlite3", []string{"-readonly", "-ascii", s.address}, "\x1e"
	if database.IsServer(s.address) {
		program, args, endOfRow = "psql", []string{"-XAt0", "-F", "\x1f", "-v", "ON_ERROR_STOP=1", s.address}, "\x00"
	}
	command := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	var complaints strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(script.String()), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	for i, text := range strings.Split(string(output), endOfTable+endOfRow)[:len(queries)] {
		statement := must(s.SQL(queries[i]))
		lines := strings.Split(text, endOfRow)
		var rows [][]any
		for _, line := range lines[:len(lines)-1] {
			var row []any
			for j, cell := range strings.Split(line, "\x1f") {
				if row = append(row, cell); statement.Kinds[j] == sqlgen.YesNo && cell != "" {
					row[j] = cell == "t" || cell == "1"
				}
			}
			rows = append(rows, row)
		}
		tables = append(tables, statement.Table(rows).Rows)
	}
	return tables
}

func draw(seed uint64) (*querytest.World, []*query.Query) {
	world, r := must(querytest.NewWorld(seed, true)), rand.New(rand.NewPCG(seed, 1))
	queries := make([]*query.Query, queriesPerWorld)
	for i := range queries {
		queries[i] = world.Query(r, i%6 == 0)
	}
	return world, queries
}

func inBoth(t *testing.T, test func(t *testing.T, create func(testing.TB, string) string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, testenv.SQLite) })
	t.Run("postgres", func(t *testing.T) { test(t, testenv.Postgres) })
}

func TestRandomQueriesGiveTheNaiveTable(t *testing.T) {
	inBoth(t, func(t *testing.T, create func(testing.TB, string) string) {
		for seed := range uint64(worlds) {
			world, queries := draw(seed)
			s := open(t, world.Schema, create(t, world.Script))
			for i, q := range queries {
				rows, err := s.run(t, q)
				if err == nil {
					err = world.Check(q, rows)
				}
				if err != nil {
					printed, _ := s.Printed(q)
					t.Errorf("query %d of world %d: %v\n%s", i, seed, err, printed)
				}
			}
		}
	})
}

func TestPrintedStatementsGiveTheNaiveTable(t *testing.T) {
	inBoth(t, func(t *testing.T, create func(testing.TB, string) string) {
		for seed := range uint64(worlds) {
			world, queries := draw(seed)
			s := open(t, world.Schema, create(t, world.Script))
			for i, rows := range s.runInShell(t, queries) {
				if err := world.Check(queries[i], rows); err != nil {
					t.Errorf("query %d of world %d: %v\n%s", i, seed, err, must(s.Printed(queries[i])))
				}
			}
		}
	})
}

// census counts the types of a query's parts, the fields that are set, and the values of the enumerations.
func census(seen map[string]int, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			census(seen, v.Elem())
		}
	case reflect.Slice:
		seen[v.Type().Name()]++
		for i := range v.Len() {
			census(seen, v.Index(i))
		}
	case reflect.Uint8:
		seen[fmt.Sprint(v.Type().Name(), v.Uint())]++
	case reflect.Struct:
		if v.Type().PkgPath() != reflect.TypeFor[query.Query]().PkgPath() {
			return
		}
		seen[v.Type().Name()]++
		for i := range v.NumField() {
			if !v.Field(i).IsZero() {
				seen[v.Type().Name()+"."+v.Type().Field(i).Name]++
			}
			census(seen, v.Field(i))
		}
	}
}

func TestRandomQueriesUseEveryOperatorAndCanFail(t *testing.T) {
	seen, filled := map[string]int{}, 0
	for seed := range uint64(worlds) {
		world, queries := draw(seed)
		for _, q := range queries {
			census(seen, reflect.ValueOf(q))
			if rows := world.Rows(q); len(rows) > 0 && q.Limit == 0 {
				filled++
				if world.Check(q, rows) != nil || world.Check(q, rows[1:]) == nil {
					t.Fatal("the check does not tell a table from one that lacks a row")
				}
			}
		}
	}
	const parts = `Entity Column Via Each Each.Out Cell Literal Period Summary Holds And Or Not OneOf Filled Flag Linked At In
		Contains.AtStart Contains.AtEnd Aggregate.Distinct Aggregate.Where Sort.Descending Query.Rows Query.Group Query.Having
		Query.Distinct Query.DropBlanks Query.Limit Query.Nth Query.Union`
	wanted := strings.Fields(parts)
	for name, values := range map[string]int{"Part": 7, "Operation": 4, "Func": 6, "Comparison": 6} {
		for i := range values {
			wanted = append(wanted, fmt.Sprint(name, i))
		}
	}
	for _, part := range wanted {
		if seen[part] < 3 {
			t.Errorf("%s is drawn %d times", part, seen[part])
		}
	}
	if filled < worlds*queriesPerWorld/3 {
		t.Errorf("only %d tables have rows", filled)
	}
}
