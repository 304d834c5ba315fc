package funql_test

import (
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"semparse/data"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, text string) *funql.Form {
	t.Helper()
	f, err := funql.Parse(text)
	check(t, err)
	return f
}

func run(t *testing.T, d *domain.Domain, text string) []any {
	t.Helper()
	result, err := funql.NewExecutor(d).Run(parse(t, text))
	check(t, err)
	return result.Values()
}

// atlas has what the random library lacks: names, and relations between several types.
func atlas(t testing.TB, more string) *domain.Domain {
	d, err := domain.Load(fstest.MapFS{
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
  river:
    name: name
    numbers: {size: }
    links: {loc: {column: land, to: land}}`)},
		"land.csv": {Data: []byte("name,founded,tax,next\nAria,1990,1200,Bel/Cor\nBel,1850,0.1,Cor\nCor,,0.2,Dun\nDun,,,\nIsle,,,\n")},
		"city.csv": {Data: []byte("name,land,size,fair,capital,twin\n" +
			"Port,Aria,5,1990-05-17 10:30,yes,\nPort,Bel,7,1990-05-18,no,\nO'Hara,Bel,7,,yes,\n")},
		"river.csv": {Data: []byte("name,land,size\nAria,Aria,9\nFlow,Cor,1\n")},
	}, ".")
	check(t, err)
	return d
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
		"top(2,max(size_1(all)))":                                  "[7 9]",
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

		"having(land(all),count(union(largest_by(next_to_1(each),count(next_to_1(each))),each)),2)": "[Aria Bel Dun]",
	} {
		check(t, funql.Check(d, parse(t, form)))
		if got := fmt.Sprint(run(t, d, form)); got != want {
			t.Errorf("%s = %s, want %s", form, got, want)
		}
	}
}

func TestResultsOutliveReset(t *testing.T) {
	executor := funql.NewExecutor(atlas(t, ""))
	var results []funql.Result
	for _, form := range []string{"next_to_1(loc_1(city(all)))", "next_to_1(loc_1(river(all)))", "loc_1(all)", "count(river(all))", "2"} {
		result, err := executor.Run(parse(t, form))
		check(t, err)
		results = append(results, result)
		executor.Reset()
	}
	if got := fmt.Sprint(results[0].Values()); got != "[Aria Bel Cor]" {
		t.Errorf("got %s", got)
	}
	if results[0].Same(results[1]) || !results[0].Same(results[2]) || results[2].Same(results[3]) || !results[3].Same(results[4]) {
		t.Error("Same is wrong")
	}
}

func TestFaults(t *testing.T) {
	d := atlas(t, "")
	for form, want := range map[string]string{
		"":                                     "character 1: expected a function, a name or a number, but the form ends",
		"city(all":                             `character 9: expected "," or ")", but the form ends`,
		"city(all))":                           `character 10: expected the end of the form, not ")"`,
		"landid(new york)":                     "a name of several words needs quotes",
		"landid('é)":                           "character 8: this quote is never closed",
		"city()":                               "character 6: expected a function",
		"citi(all)":                            `unknown function "citi"; the nearest is "city"`,
		"city(all,all)":                        "city takes one argument, not 2",
		"city(aria)":                           "aria stands alone",
		"city(answer(all))":                    "stands only around the whole form",
		"landid(city(all))":                    "landid takes a name",
		"city(each)":                           "each has a meaning only in",
		"sum(city(all))":                       "sum takes numbers, but city gives entities",
		"sum(fair_1(all))":                     "sum takes numbers, but fair_1 gives dates",
		"greater(3)":                           "greater is a bound",
		"union(all,3)":                         "union cannot join entities and numbers",
		"most(city(all))":                      "most takes a relation to count by",
		"largest_one(3)":                       "largest_one takes an attribute",
		"top(0,largest(all))":                  "top takes a whole number from 1",
		"top(2,city(all))":                     "top takes a superlative second",
		"fair_2(date('1990-02-30'))":           `"1990-02-30" is no date`,
		"taxed(3,week)":                        `taxed has no unit "week"`,
		"size_2(less(date('1990')))":           "size_2 takes numbers, not dates",
		"count(founded_1(river(all)))":         "founded_1 takes land, but river gives river",
		"intersection(land(all),twin_1(all))":  "nothing is both land and city",
		strings.Repeat("not(", 100) + "all":    "deeper than the limit of 100",
		"union(" + strings.Repeat("all,", 1e5): "longer than the limit of 65536 bytes",
	} {
		f, err := funql.Parse(form)
		if err == nil {
			err = funql.Check(d, f)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", form, err, want)
		}
	}
}

func TestLookUpsNeedNoScan(t *testing.T) {
	var sales, items strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&sales, "%d,%d,%d,c%d\n", i, i%100, i%500, i/4)
	}
	for i := range 500 {
		fmt.Fprintf(&items, "%d,%s\n", i, []string{"red", "blue"}[i%2])
	}
	d, err := domain.Load(fstest.MapFS{
		"domain.yaml": {Data: []byte(`types: {item: {key: id, texts: {colour: }},
  sale: {key: id, numbers: {total: }, links: {item: }, texts: {buyer: }}}`)},
		"sale.csv": {Data: []byte("id,total,item,buyer\n" + sales.String())},
		"item.csv": {Data: []byte("id,colour\n" + items.String())},
	}, ".")
	check(t, err)
	for form, want := range map[string]string{
		"total_1(sale(buyer_2(buyerid(c2))))":                                      "[8 9 10 11]",
		"intersection(total_2(greater(9)),sale(all),buyer_2(buyerid(c2)))":         "[10 11]",
		"intersection(sale(item_2(colour_2(colourid(red)))),buyer_2(buyerid(c2)))": "[8 10]",
		"intersection(not(item_2(colour_2(colourid(red)))),buyer_2(buyerid(c2)))":  "[9 11]",
		"exclude(buyer_2(buyerid(c2)),union(total_2(less(9)),total_2(11)))":        "[9 10]",
	} {
		executor := funql.NewExecutor(d)
		result, err := executor.Run(parse(t, form))
		if got := fmt.Sprint(result.Values()); err != nil || got != want || executor.Steps() > 500 {
			t.Errorf("%s = %s, %v in %d steps; want %s", form, got, err, executor.Steps(), want)
		}
	}
}

func TestEndlessFormIsRefused(t *testing.T) {
	executor := funql.NewExecutor(atlas(t, ""))
	const outer, inner = "count(having(all,", "count(having(union(each,all),"
	_, err := executor.Run(parse(t, outer+strings.Repeat(inner, 20)+"count(each)"+strings.Repeat(",1))", 21)))
	if err == nil || !strings.Contains(err.Error(), "more than the limit") {
		t.Errorf("got %v", err)
	}
	if result, err := executor.Run(parse(t, outer+"count(each),1))")); err != nil || fmt.Sprint(result.Values()) != "[10]" {
		t.Errorf("the next form gave %v, %v", result.Values(), err)
	}
}

func TestNormal(t *testing.T) {
	d := atlas(t, "")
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
	d := atlas(t, "dialect: {intersection: intersect, union: or, suffixes: [_0, _1], constant: const, bare: true}")
	if got := fmt.Sprint(run(t, d, "intersect(or(loc_1(const(Aria)),loc_1(const(Cor))),size_1(greater(4)),river(all))")); got != "[Aria]" {
		t.Errorf("got %s", got)
	}
	if got := funql.Constant(d, d.Lookup("ohara")[0]).String(); got != "const('O''Hara',_)" {
		t.Errorf("got %s", got)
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

func TestSameAnswer(t *testing.T) {
	type list = []any
	for _, c := range []struct {
		a, b list
		same bool
	}{
		{list{"B", "a", "a"}, list{"A", "b"}, true},
		{list{"austin, tx"}, list{"Austin"}, true},
		{list{1.0 / 3, 17.0}, list{"17", 0.3333333}, true},
		{nil, list{}, true},
		{list{"salem, or"}, list{"salem, ma"}, false},
		{list{"a"}, list{"a", "b"}, false},
		{list{0.333}, list{1.0 / 3}, false},
		{list{1e7}, list{1e7 + 1}, false},
		{nil, list{0.0}, false},
	} {
		if funql.SameAnswer(c.a, c.b) != c.same || funql.SameAnswer(c.b, c.a) != c.same {
			t.Errorf("%v and %v: want %v", c.a, c.b, c.same)
		}
	}
}

func TestExplain(t *testing.T) {
	d := atlas(t, "")
	for form, want := range map[string]string{
		"answer(river(loc_2(land(next_to_2(landid('Bel'))))))":          "rivers in lands that border the land Bel",
		"count(capital(intersection(size_2(at_least(5)),twin_2(all))))": "the number of capitals whose size is at least 5 and whose twin is anything",
		"twin_1(largest(city(all)))":                                    "the twin of the city with the greatest size among cities",
		"most(land(loc_1(river(all))))":                                 "of lands with rivers in them, the one with the most rivers",
		"fair_2(less(date('1990')))":                                    "cities whose fair is before 1990",
		"having(land(all),count(city(loc_2(each))),greater(1))":         "of lands, those for which the number of cities in it is more than 1",
	} {
		if got := funql.Explain(d, parse(t, form)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", form, got, want)
		}
	}
}

func TestLanguagesHaveTheSameTemplates(t *testing.T) {
	templates := func(file string) []string {
		var readings struct{ Templates map[string]string }
		text, err := fs.ReadFile(data.FS, file)
		check(t, err)
		check(t, yaml.Unmarshal(text, &readings))
		return slices.Sorted(maps.Keys(readings.Templates))
	}
	files, err := fs.Glob(data.FS, "readings/*.yaml")
	check(t, err)
	for _, file := range files {
		if got, want := templates(file), templates("readings/en.yaml"); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", file, got, want)
		}
	}
}

// FuzzForm checks that whatever can be read can be printed, normalised, run and explained.
func FuzzForm(f *testing.F) {
	for _, form := range []string{
		"answer(size_1(cityid('o''hara', _))).", "top(2,fewest(exclude(land(next_to_1(loc_1(all))),landid(“x”))))",
		"having(land(all),average(fair_1(loc_2(each))),between(1e3,date('1990-05')))", "intersection(not(taxed(1,month)),all,all)",
		"nth(2,largest_by(all,sum(union(size_1(each),count(twin_2(each))))))", "smallest_one(size_1(size_2(less(max(tax_1(all))))))",
	} {
		f.Add(form)
	}
	d := atlas(f, "")
	f.Fuzz(func(t *testing.T, text string) {
		form, err := funql.Parse(text)
		if err != nil || len(text) > 1000 {
			return
		}
		if again := parse(t, form.String()).String(); again != form.String() {
			t.Fatalf("%s was read as %s", form, again)
		}
		normal := funql.Normal(d, form)
		if again := funql.Normal(d, normal); again.String() != normal.String() {
			t.Fatalf("the normal form %s became %s", normal, again)
		}
		executor := funql.NewExecutor(d)
		first, err := funql.NewExecutor(d).Run(form)
		executor.Plan()
		if fault := executor.Check(form); err != nil && fault == nil {
			t.Fatalf("Check passed a form that fails: %v", err)
		}
		if second, _ := executor.Run(form); err == nil && (!reflect.DeepEqual(first.Values(), second.Values()) || funql.Explain(d, form) == "") {
			t.Fatalf("%s gave %v and then %v, or has no reading", form, first.Values(), second.Values())
		}
	})
}
