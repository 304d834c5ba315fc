package engine_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
)

const shopDir = "testdata/version1"

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// load takes pairs of a file's name and its text.
func load(t testing.TB, files ...string) (*source.Source, error) {
	fsys := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	spec, err := schema.ReadSpec(fsys, ".")
	if err != nil {
		return nil, err
	}
	src, err := source.Open(t.Context(), spec, source.Options{Cache: t.TempDir(), FS: fsys})
	if err == nil {
		t.Cleanup(src.Close)
	}
	return src, err
}

func checkAnswers(t *testing.T, d *source.Source, answers map[string]string) {
	t.Helper()
	for text, want := range answers {
		if got := fmt.Sprint(questiontest.Run(t, d, text)); got != want {
			t.Errorf("%s = %s, want %s", text, got, want)
		}
	}
}

// checkShop checks all that testdata/version1 says.
func checkShop(t *testing.T, d *source.Source) {
	t.Helper()
	checkAnswers(t, d, map[string]string{
		"product(all)":                        "[Chai Green Chai Latte Crème Brûlée Earl Grey]",
		"price_1(all)":                        "[3 4.25 1200.5]",
		"value_1(all)":                        "[42.5 2401]",
		"weight_1(productid('milk tea'))":     "[250]",
		"dearest(all)":                        "[Chai Latte]",
		"tag_2(tagid(SWEET))":                 "[Chai Latte Crème Brûlée]",
		"country(all)":                        "[India Norway peru]",
		"country_2(origin_1(productid(x-2)))": "[Ada Bell Eve Fox, Lima]",
		"maker_1(all)":                        "[Ada Bell Cy Dunn]",
		"organic(all)":                        "[Chai Latte]",
		"cheap(all)":                          "[Chai Green]",
		"measured(all)":                       "[Chai Latte Crème Brûlée]",
		"boss_2(personid('ada bell',_))":      "[Cy Dunn Eve Fox, Lima]",
		"boss_1(personid('eve fox',oslo))":    "[Cy Dunn]",
		"order(all)":                          "[17 18 19]",
		"product_1(orderid(17))":              "[Chai Green Chai Latte]",
		"buyer_1(orderid(18))":                "[99]",
		"placed_1(recent(all))":               "[2024-02-01]",
	})
	for key, want := range map[string]string{
		"chai latte":   "product [Chai Latte] 1",
		"creme brulee": "product [Crème Brûlée] 1",
		"milk tea":     "product [Chai Latte] 1",
		"x 2":          "product [X-2] 1",
		"earl grey":    "product [Earl Grey] 1",
		"latte":        "product [Chai Latte] 1",
		"chai":         "",
		"eve fox":      "person [Eve Fox] 2",
		"eve fox oslo": "person [Oslo] 1",
		"17":           "",
	} {
		got := ""
		for _, v := range append(d.Profile.Lookup(key), d.Profile.LookupQualified(key)...) {
			got += fmt.Sprint(v.Column.Owner.Name, " ", v.Spellings, " ", v.Rows)
		}
		if got != want {
			t.Errorf("%q names %s, want %s", key, got, want)
		}
	}
	price, product, maker := d.Schema.Symbol("price_1"), d.Schema.Symbol("product_1"), d.Schema.Symbol("maker_2")
	prices := d.Profile.Of(price.Signatures[0].Column)
	got := fmt.Sprint(price.Words, price.More, price.Less, prices.Low, prices.High, price.Max.Rising(),
		product.Implicit, product.Forward, d.Profile.ToOne(product.Signatures[0].Link), maker.Implicit, d.Profile.ToOne(maker.Inverse.Signatures[0].Link),
		d.Schema.Symbol("product").Words, d.Schema.Symbol("boss_1").Words, d.Schema.Symbol("boss_2").Words, d.Schema.Similar, d.Schema.Ignore, d.Profile.LongestValue() >= 3)
	want := "[price] [expensive] [cheap] 3 1200.5 true true true false false true [product item] [boss] [report] map[price:map[cost:0.9]] [shop] true"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStoredFolder(t *testing.T) {
	d := questiontest.Domain(t, shopDir)
	checkShop(t, d)
	if want := `"44" matches no row of table "Products"`; !strings.Contains(strings.Join(d.Warnings, "\n"), want) {
		t.Errorf("warnings %q, want %q", d.Warnings, want)
	}
}

const towns = "name,size,note\nAlba,10,yes\nBree,\"2,000\",no\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const spec = "types:\n  town:\n    name: name\n    numbers:\n      size:\n    flags: {noted: note}\n"
	clean, err := load(t, "domain.yaml", spec, "town.csv", towns)
	check(t, err)
	for _, files := range [][]string{
		{"domain.yaml", "\ufeff" + strings.ReplaceAll(spec, "\n", "\r\n"), "town.csv", towns},
		{"domain.yaml", strings.Replace(spec, "numbers", "Numbers", 1), "Town.TSV", "NOTE\t Name \tSIZE\nTRUE\tAlba\t10.0\n\nFALSE\tBree\t2 000\n"},
		{"domain.yaml", spec, "town.csv", "\ufeffOur towns;;\r\n;;\r\nname;size;note\r\nAlba;$10;x\r\n;;\r\nBree;2.000,00;\r\n"},
		{"domain.yaml", spec, "town.csv", "name,size,note\n,km,\nAlba,10,yes\n-,-,-\nBree,2000,no\nTotal,2010,\n"},
	} {
		d, err := load(t, files...)
		check(t, err)
		if !bytes.Equal(d.Profile.Fingerprint(), clean.Profile.Fingerprint()) {
			t.Errorf("%q gives another domain", files)
		}
	}
	other, err := load(t, "domain.yaml", spec, "town.csv", strings.Replace(towns, "10", "11", 1))
	check(t, err)
	if bytes.Equal(other.Profile.Fingerprint(), clean.Profile.Fingerprint()) {
		t.Error("other facts have the same hash")
	}
}

func TestSpellingsAreInferredOrAskedFor(t *testing.T) {
	for rows, want := range map[string]string{
		"1,234;01/02/2024\n0,5;13/02/2024": "[0.5 1.234] [2024-02-01 2024-02-13]",
		"1,234;01/02/2024\n0.5;02/13/2024": "[0.5 1234] [2024-01-02 2024-02-13]",
		"1;2024-01-02\n1.234;2024-01-02":   `t.csv:3: in column "n", "1.234" has two readings`,
		"1;2024-01-02\n2;01/02/2024":       `t.csv:3: in column "d", "01/02/2024" has two readings`,
	} {
		d, err := load(t, "domain.yaml", "types: {t: {numbers: {n: }, dates: {d: }}}", "t.csv", "n;d\n"+rows)
		if numbers, dates, ok := strings.Cut(want, "] "); err == nil && ok {
			checkAnswers(t, d, map[string]string{"n_1(all)": numbers + "]", "d_1(all)": dates})
		} else if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", rows, err, want)
		}
	}
}

func TestNamesWithOneKeyStayApart(t *testing.T) {
	d, err := load(t, "domain.yaml", "types: {test: {key: id, texts: {grade: }}}", "test.csv", "id,grade\nab,A\nAB,A-\nc,ａ.\nd,★\n")
	check(t, err)
	checkAnswers(t, d, map[string]string{
		"count(test(all))": "[4]", "grade_2(gradeid(a))": "[ab c]", "grade_2(gradeid(A-))": "[AB]", "grade_2(gradeid(★))": "[d]",
	})
	if names := d.Profile.Lookup("a"); len(names) != 2 {
		t.Errorf("got %v", names)
	}
}

func TestFaults(t *testing.T) {
	const town = "types:\n  town:\n    name: name\n"
	for spec, want := range map[string]string{
		"":                                  "domain.yaml: has no types",
		"version: 2\nnovelty: 1":            "domain.yaml: written by a newer version",
		"version: one":                      "domain.yaml:1: version is a whole number",
		"types:\n\ttown:":                   "domain.yaml:2: found character that cannot start any token (YAML is indented with spaces",
		"types: [town]":                     `domain.yaml:1: expected lines of "key: value"`,
		"types:\n  towns:":                  `domain.yaml:2: . has no table "towns"; the nearest is "town"`,
		"types:\n  old town: {table: town}": `domain.yaml:2: "old town" cannot be a name`,
		"types:\n  count: {table: town}":    `domain.yaml:2: "count" is an operator`,
		"extends: .":                        "does it lead in a circle?",
		"extends: other":                    "domain.yaml: extends: open other/domain.yaml",
		"extends: b.yaml\ntypes: {note: {also: x}}": "domain.yaml:2: note has no table",
		"extends: b.yaml\ntypes: {town: {key: x}}":  "domain.yaml:2: town is declared at b.yaml:2",
		town + "    name: size":                     "domain.yaml:4: name is already on line 3",
		town + "    number:":                        `domain.yaml:4: unknown key "number"; the nearest is "numbers"`,
		town + "    key: nme":                       `domain.yaml:2: table "town" has no column "nme"; the nearest is "name"`,
		town + "    numbers: {note: }":              `town.csv:2: in column "note", "yes" is no number`,
		town + "    dates: {size: }":                `town.csv:2: in column "size", "10" is no date`,
		town + "    flags: {town: note}":            "domain.yaml:4: town is already the name of this type",
		town + "    links: {twin: name}":            `domain.yaml:4: twin links to "twin", which is no type`,
		town + "    texts: {town: note}":            "domain.yaml:4: town has a table of its own",
		town + "words:\n  towm: city":               `domain.yaml:5: "towm" is no symbol; the nearest is "town"`,
		town + "words:\n  town: {more: big}":        "domain.yaml:5: town is a noun: only numbers and dates take more and less",
		town + "    numbers: {size: [a, b]}":        "domain.yaml:4: size takes one column",
		town + "    numbers: {n: {table: x}}":       "domain.yaml:4: n: table and on go together",

		town + "    numbers: {size: {words: size, extent}}":                          `domain.yaml:4: "extent" has no key; a list needs [brackets]`,
		town + "    numbers: {size: {year: perhaps}}":                                `domain.yaml:4: expected true or false, not "perhaps"`,
		town + "    numbers: {size: {spelling: german}}":                             `domain.yaml:4: size: "german" is no spelling of numbers`,
		town + "    numbers: {size: }\n    texts: {size: }":                          "domain.yaml:5: size_1 is already the name of the attribute on line 4",
		town + "    flags: {big: {where: size > many}}":                              `domain.yaml:4: big: where compares size with "many", which is not a number`,
		town + "    links: {twin: {to: town, column: [name, size]}}":                 "domain.yaml:4: twin: 2 columns cannot match the 1 of town",
		"types:\n  town:\n    links: {twin: {to: town, column: name}}":               "domain.yaml:3: twin: type town needs a key or a name",
		"types:\n  visit:\n    key: town\n    numbers: {days: }":                     `domain.yaml:4: visit "Alba" has both 1 and 2 as its days in table "visit"`,
		town + "    numbers: {days: {table: visit, on: town}}\n    flags: {note: }":  `domain.yaml:4: town "Alba" has both 1 and 2 as its days`,
		town + "    numbers: {a: {column: size, max: b}, c: {column: size, max: b}}": "domain.yaml:4: b is already the name of the superlative",
	} {
		d, err := load(t, "domain.yaml", spec, "b.yaml", town+"values: {note: }", "town.csv", towns, "visit.csv", "town,days\nAlba,1\nAlba,1\nAlba,2\n")
		if err == nil { // a cell that cannot be read is left out with a warning
			err = errors.New(strings.Join(d.Warnings, "\n"))
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q\ngot  %v\nwant %s", spec, err, want)
		}
	}
}

func TestWhere(t *testing.T) {
	for where, want := range map[string]string{
		"a<b > 1": "[y z]", "a<b >= 3": "[z]", "a<b <= 2": "[x y]", "a<b != 2": "[x z]", "a<b = 2.0": "[y]",
		"state=OPEN": "[x]", `state <> "on hold"`: "[x]", "state": "[x y]", `state = ""`: "[w z]",
	} {
		d, err := load(t, "domain.yaml", "types: {t: {name: n, flags: {f: {where: '"+where+"'}}}}",
			"t.csv", "n,a<b,state\nw,,\nx,1,open\ny,2,on hold\nz,3,-\n")
		check(t, err)
		checkAnswers(t, d, map[string]string{"f(all)": want})
	}
}

func TestExtends(t *testing.T) {
	base, err := filepath.Abs(shopDir)
	check(t, err)
	file := filepath.Join(t.TempDir(), "laden.yaml")
	check(t, os.WriteFile(file, []byte("extends: "+base+`
language: de
types:
  product: {words: Ware, aliases: {Chai Green: grüntee}, flags: {scarce: {where: stock < 5}}}
words:
  price: {words: preis, more: teuer}`), 0o666))
	d := questiontest.Domain(t, file)
	checkAnswers(t, d, map[string]string{"price_1(productid(gruntee))": "[4.25]", "scarce(all)": "[Chai Latte]", "productid('milk tea')": "[]"})
	price := d.Schema.Symbol("price_1")
	got := fmt.Sprint(d.Schema.Language, d.Schema.Symbol("product").Words, price.Words, price.More, price.Less, d.Schema.Symbol("boss_2").Words, d.Schema.Similar)
	if want := "de[ware] [preis] [teuer] [] [] map[]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// FuzzSpec checks that a spec either is refused or gives a domain whose every column and link can be read.
func FuzzSpec(f *testing.F) {
	entries, err := os.ReadDir(shopDir)
	check(f, err)
	var files []string
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(shopDir, entry.Name()))
		check(f, err)
		if files = append(files, entry.Name(), string(text)); entry.Name() == schema.SpecFile {
			f.Add(string(text))
		}
	}
	f.Add("types: {people: {key: [id, town], texts: {t: [first, last]}, links: {b: &b {column: boss, to: people, by: id, add: yes}, c: [*b, *b]}}}")
	f.Fuzz(func(t *testing.T, spec string) {
		if d, err := load(t, append(files[:len(files):len(files)], schema.SpecFile, spec)...); err == nil {
			exercise(t, d)
		}
	})
}

// exercise runs each symbol that takes a set.
func exercise(t *testing.T, d *source.Source) {
	for _, s := range d.Schema.Symbols {
		if s.Kind <= schema.Attribute {
			questiontest.Run(t, d, s.Name+"(all)")
		}
	}
}
