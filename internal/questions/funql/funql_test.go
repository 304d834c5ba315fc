package funql_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/query"
	"semparse/internal/questions/reading"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(t testing.TB, text string) *funql.Form {
	t.Helper()
	f, err := funql.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func compile(t *testing.T, d *source.Source, text string) (*query.Query, []string) {
	t.Helper()
	q, warnings, err := funql.Compile(d.Schema, parse(t, text), d.Profile)
	if err != nil {
		t.Fatal(text, err)
	}
	return q, warnings
}

// run gives the cells of a form's table.
func run(t *testing.T, d *source.Source, text string) string {
	t.Helper()
	q, _ := compile(t, d, text)
	return fmt.Sprint(slices.Concat(must(d.NewSession().Run(t.Context(), q)).Rows...))
}

// atlas has relations and attributes that several types share.
func atlas(t testing.TB, more string) *source.Source {
	files := fstest.MapFS{
		"domain.yaml": {Data: []byte(more + `
types:
  land:
    name: name
    numbers: {founded: {year: true}, tax: {at_least: taxed, unit: year, units: {month: 12}}}
    links: {next_to: {column: next, to: land, split: /, symmetric: true, words: border}}
  city:
    name: name
    qualifier: land
    numbers: {size: {max: largest}}
    dates: {fair: }
    links: {loc: {column: land, to: land, words: in}, twin: {to: city}}
    kinds: {capital: }
    columns: {motto: }
  river:
    name: name
    numbers: {size: }
    links: {loc: {column: land, to: land}}`)},
		"land.csv": {Data: []byte("name,founded,tax,next\nAria,1990,1200,Bel/Cor\nBel,1850,0.1,Cor\nCor,,0.2,Dun\nDun,,,\nIsle,,,\n")},
		"city.csv": {Data: []byte("name,land,size,fair,capital,twin,motto\n" +
			"Port,Aria,5,1990-05-17 10:30,yes,,Ahoy\nPort,Bel,7,1990-05-18,no,,\nO'Hara,Bel,7,,yes,,Go on\n")},
		"river.csv": {Data: []byte("name,land,size\nAria,Aria,9\nFlow,Cor,1\n")},
	}
	src := must(source.Open(t.Context(), must(schema.ReadSpec(files, ".")), source.Options{Cache: t.TempDir(), FS: files}))
	t.Cleanup(src.Close)
	return src
}

func TestRun(t *testing.T) {
	d := atlas(t, "")
	for form, want := range map[string]string{
		"answer(loc_2(landid('aria')))":                            "[Aria Port, Aria]",
		"Answer(City(Loc_2(LandID(BEL))))":                         "[O'Hara Port, Bel]",
		"loc_1(cityid('port',_))":                                  "[Aria Bel]",
		"size_1(cityid('port','bel'))":                             "[7]",
		"size_1(cityid('o''hara'))":                                "[7]",
		"size_1(cityid('nowhere',_))":                              "[]",
		"largest(all)":                                             "[Aria]",
		"sum(size_1(city(all)))":                                   "[19]",
		"count(size_1(city(all)))":                                 "[2]",
		"top(2,max(size_1(all)))":                                  "[9 7 7]",
		"union(size_1(riverid(flow)),count(land(all)))":            "[1 5]",
		"sum(tax_1(land(not(landid(aria)))))":                      "[0.3]",
		"not(loc_2(landid(bel)))":                                  "[Aria Flow Port, Aria]",
		"most(land(loc_1(all)))":                                   "[Aria Bel]",
		"fewest(land(next_to_2(land(all))))":                       "[Isle]",
		"fewest(land(next_to_2(exclude(land(all),landid(isle)))))": "[Dun]",
		"fair_1(city(all))":                                        "[1990-05-17 10:30:00 1990-05-18]",
		"fair_2(date('1990-05-17'))":                               "[Port, Aria]",
		"fair_2(greater(date('1990-05-17')))":                      "[Port, Bel]",
		"fair_2(founded_1(landid(aria)))":                          "[Port, Aria Port, Bel]",
		"founded_2(less(date('1990')))":                            "[Bel]",
		"taxed(100,month)":                                         "[Aria]",
		"taxed(101,month)":                                         "[]",
		"taxed(0.2,year)":                                          "[Aria Cor]",
		"motto_2('go on')":                                         "[O'Hara]",
		"nth(2,largest(all))":                                      "[O'Hara Port, Bel]",
		"top(3,smallest_one(size_1(all)))":                         "[Flow O'Hara Port, Aria Port, Bel]",
		"size_2(greater(union(5,size_1(cityid(nowhere)))))":        "[Aria O'Hara Port, Bel]",
		"size_2(between(size_1(riverid(aria)),6))":                 "[Aria O'Hara Port, Bel]",
		"size_2(between(size_1(riverid(nowhere)),6))":              "[]",
		"sum(size_1(cityid(nowhere)))":                             "[]",
		"most(land(loc_1(loc_2(land(all)))))":                      "[Aria Bel Cor]",
		"largest_by(land(all),size_1(loc_2(each)))":                "[Aria]",
		"having(land(all),size_1(loc_2(each)),less(6))":            "[Aria Cor]",
		"having(city(all),size_1(each),at_least(max(size_1(loc_2(loc_1(each))))))": "[O'Hara Port, Bel]",

		"table(city(all),row,size_1(row),descending(size_1(row)),ascending(row))": "[O'Hara 7 Port, Bel 7 Port, Aria 5]",
		"table(city(all),loc_1(row),count(row),group_by(loc_1(row)))":             "[Aria 1 Bel 2]",
		"table(land(all),row,where(starts_with(row,'i')))":                        "[Isle]",
		"median(size_1(all))":                       "[7]",
		"whether(is(count(river(all)),greater(2)))": "[false]",

		"having(land(all),count(union(largest_by(next_to_1(each),count(next_to_1(each))),each)),2)": "[Aria Bel Dun]",
	} {
		if got := run(t, d, form); got != want {
			t.Errorf("%s = %s, want %s", form, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	d := atlas(t, "")
	for form, want := range map[string]string{
		"":                                    "character 1: expected a function, a name or a number, but the form ends",
		"city(all":                            `character 9: expected "," or ")", but the form ends`,
		"city(all))":                          `character 10: expected the end of the form, not ")"`,
		"landid(new york)":                    "a name of several words needs quotes",
		"landid('é)":                          "character 8: this quote is never closed",
		"city()":                              "character 6: expected a function",
		"citi(all)":                           `unknown function "citi"; the nearest is "city"`,
		"city(all,all)":                       "city takes one argument, not 2",
		"city(aria)":                          "aria stands alone",
		"city(answer(all))":                   "stands only around the whole form",
		"landid(city(all))":                   "landid takes a name",
		"city(each)":                          "each has a meaning only in",
		"sum(city(all))":                      "sum takes numbers, but city gives entities",
		"sum(fair_1(all))":                    "sum takes numbers, but fair_1 gives dates",
		"greater(3)":                          "greater is a bound",
		"union(all,3)":                        "union cannot join entities and numbers",
		"most(city(all))":                     "most takes a relation to count by",
		"largest_one(3)":                      "largest_one takes an attribute",
		"top(0,largest(all))":                 "top takes a whole number from 1",
		"top(2,city(all))":                    "top takes a superlative second",
		"fair_2(date('1990-02-30'))":          `"1990-02-30" is no date`,
		"taxed(3,week)":                       `taxed has no unit "week"`,
		"size_2(less(date('1990')))":          "size_2 takes numbers, not dates",
		"count(founded_1(river(all)))":        "founded_1 takes land, but river gives river",
		"intersection(land(all),twin_1(all))": "nothing is both land and city",
		"table(all,row)":                      "table takes entities of one type first",
		"table(city(all),first(2))":           "table has no column to show",
		"table(city(all),tax_1(row))":         "tax_1 does not take city",
		"table(city(all),sizes_1(row))":       `the nearest is "size_1"`,
		"table(city(all),row,where(row))":     "row is no condition",
		"table(city(all),sum(count(row)))":    "cannot sum up another aggregate",
		"table(city(all),row,size_1(row),count(row))":              "needs group_by",
		"table(city(all),row,where(is(count(row),1)))":             "belongs in having",
		"table(city(all),sum(fair_1(row)))":                        "sum takes numbers",
		"table(city(all),row,where(is(size_1(row),date('1990'))))": "only a date",
		"count(table(city(all),row,row))":                          "a table with one column, not 2",
		"city(table(city(all),row))":                               "cannot stand here",
		strings.Repeat("not(", 100) + "all":                        "deeper than the limit of 100",
		"union(" + strings.Repeat("all,", 1e5):                     "longer than the limit of 65536 bytes",
	} {
		f, err := funql.Parse(form)
		var warnings []string
		if err == nil {
			_, warnings, err = funql.Compile(d.Schema, f, d.Profile)
		}
		if got := fmt.Sprint(err, warnings); !strings.Contains(got, want) {
			t.Errorf("%.40s: got %s, want %s", form, got, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	_, warnings := compile(t, atlas(t, ""), "union(tax_1(riverid(flow)),size_1(union(cityid(x),cityid(x))))")
	if got := strings.Join(warnings, "; "); got != "tax_1 takes land, but riverid gives river; nothing in the tables is cityid(x)" {
		t.Errorf("got %s", got)
	}
}

func TestEndlessFormIsRefused(t *testing.T) {
	const outer, inner = "count(having(all,", "count(having(union(each,all),"
	d := atlas(t, "")
	_, _, err := funql.Compile(d.Schema, parse(t, outer+strings.Repeat(inner, 20)+"count(each)"+strings.Repeat(",1))", 21)), d.Profile)
	if err == nil || !strings.Contains(err.Error(), "more than the limit") {
		t.Errorf("got %v", err)
	}
}

func TestFormsPrintAsTheyAreUsuallySpelled(t *testing.T) {
	d := atlas(t, "")
	for _, form := range []string{
		"size_1(largest(city(loc_2(landid('Bel')))))",
		"land(loc_1(cityid('Port','Bel')))",
		"count(exclude(land(all),next_to_2(land(all))))",
		"capital(intersection(loc_2(landid('Bel')),fair_2(less(date('1990')))))",
		"top(2,most(land(loc_1(capital(all)))))",
		"fewest(land(next_to_2(land(all))))",
		"loc_2(landid('Aria'))",
		"land(taxed(3,year))",
		"largest_by(land(all),sum(size_1(city(loc_2(each)))))",
		"having(land(all),count(river(loc_2(each))),at_least(1))",
		"table(city(all),loc_1(row),count(row),group_by(loc_1(row)),descending(count(row)))",
	} {
		q, _ := compile(t, d, form)
		if got := funql.Print(d.Schema, q).String(); got != "answer("+form+")" {
			t.Errorf("%s is printed as %s", form, got)
		}
	}
}

func TestNormal(t *testing.T) {
	d := atlas(t, "").Schema
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"loc_1(city(cityid('Port', _)))", "loc_1(cityid(port,_))", true},
		{"next_to_1(all)", "next_to_2(all)", true},
		{"intersection(land(all),intersection(loc_1(all),next_to_1(all)))", "intersection(next_to_2(all),loc_1(all),land(all))", true},
		{"size_2(7.0)", "size_2(7)", true},
		{"capital(cityid('port',_))", "cityid('port',_)", false},
		{"land(riverid('aria'))", "riverid('aria')", false},
		{"city(twin_1(all))", "twin_1(all)", false},
		{"most(intersection(loc_1(all),next_to_1(all)))", "most(intersection(next_to_1(all),loc_1(all)))", false},
		{"twin_1(all)", "twin_2(all)", false},
		{"cityid('port','bel')", "cityid('port',_)", false},
		{"exclude(land(all),all)", "exclude(all,land(all))", false},
	} {
		if a, b := funql.Normal(d, parse(t, c.a)).String(), funql.Normal(d, parse(t, c.b)).String(); (a == b) != c.same {
			t.Errorf("%s and %s became %s and %s", c.a, c.b, a, b)
		}
	}
}

func TestDialect(t *testing.T) {
	d := atlas(t, "dialect: {intersection: intersect, union: or, not: true, suffixes: [_0, _1], constant: const, bare: true}")
	if got := run(t, d, "intersect(or(loc_1(const(Aria)),loc_1(const(Cor))),size_1(greater(4)),river(all))"); got != "[Aria]" {
		t.Errorf("got %s", got)
	}
	const form = "answer(city(intersect(const('O''Hara',_),not(loc_1(const(Aria))))))"
	if q, _ := compile(t, d, form); funql.Print(d.Schema, q).String() != form {
		t.Errorf("got %s", funql.Print(d.Schema, q))
	}
}

func TestPrintedNamesAreReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[a1 '"’‘(),._\\+é]{0,6}`).Draw(t, "name")
		printed := funql.Call("f", funql.Atom(name)).String()
		if f, err := funql.Parse(printed); err != nil || len(f.Args) != 1 || f.Args[0].Head != name {
			t.Fatalf("%s was read as %v, %v", printed, f, err)
		}
	})
}

// FuzzForm checks that whatever can be read can be printed and normalised, and that
// whatever compiles has a statement that runs, a reading, and a form that compiles.
func FuzzForm(f *testing.F) {
	for _, form := range []string{
		"answer(size_1(cityid('o''hara', _))).", "top(2,fewest(exclude(land(next_to_1(loc_1(all))),landid(“x”))))",
		"having(land(all),average(fair_1(loc_2(each))),between(1e3,date('1990-05')))", "intersection(not(taxed(1,month)),all,all)",
		"nth(2,largest_by(all,sum(union(size_1(each),count(twin_2(each))))))", "smallest_one(size_1(size_2(less(max(tax_1(all))))))",
		"table(city(all),year_of(fair_1(row)),sum(size_1(row),capital(row)),group_by(year_of(fair_1(row))),having(is(count(row),less(2))))",
		"table(land(all),row,count(table(city(all),row,where(some(loc_1(row),is(row,each))))),ascending(row),first(2),distinct)",
		"stack(table(table(river(all),row),cell(1)),@table(none,text('a',10)),no_blanks)",
		"table(city(all),at(loc_1(row),plus(tax_1(row),1)),where(any_of(one_of(motto_1(row),'a'),in(row,twin_1(all)),never)))",
	} {
		f.Add(form)
	}
	d := atlas(f, "")
	words := must(reading.New(d.Schema))
	f.Fuzz(func(t *testing.T, text string) {
		form, err := funql.Parse(text)
		if err != nil || len(text) > 300 {
			return
		}
		if again := parse(t, form.String()).String(); again != form.String() {
			t.Fatalf("%s was read as %s", form, again)
		}
		normal := funql.Normal(d.Schema, form)
		if again := funql.Normal(d.Schema, normal); again.String() != normal.String() {
			t.Fatalf("the normal form %s became %s", normal, again)
		}
		q, _, err := funql.Compile(d.Schema, form, d.Profile)
		if err != nil {
			return
		}
		printed := funql.Print(d.Schema, q)
		if _, _, err := funql.Compile(d.Schema, printed, d.Profile); err != nil || words.Of(q) == "" {
			t.Fatalf("%s has no reading, or was printed as %s: %v", form, printed, err)
		}
		if _, err := d.NewSession().Probe(t.Context(), q); err != nil && !strings.Contains(err.Error(), "too deep") {
			t.Fatalf("%s: %v", form, err)
		}
	})
}
