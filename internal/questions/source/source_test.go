package source_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/testenv"
)

const shopTables = `
CREATE TABLE maker (id integer PRIMARY KEY, name text, land text, code text, tags text);
CREATE TABLE item (id integer PRIMARY KEY, name text, maker int REFERENCES maker, price real, made date);
INSERT INTO maker VALUES (1, 'Blue Anchor Ltd', 'Chile', 'BA', 'old;big'), (2, 'Red Fox', 'Chile', 'RF', 'big'), (3, 'Red Fox', 'Peru', 'RX', NULL);
INSERT INTO item VALUES (1, 'A', 1, 2.5, '1970-01-11'), (2, 'A-', 1, 4, '1970-01-03'), (3, 'O''Neil; -- 100%', 2, NULL, NULL);`

const shopDomain = `
version: 1
name: shop
types:
  maker:
    key: id
    name: name
    qualifier: land
    also: code
    names: [Ghost Works]
    aliases: {Red Fox: [the fox], Nobody: [none]}
    texts:
      land: land
      tag: {column: tags, split: ";"}
  item:
    key: id
    name: name
    numbers: {price: price}
    dates: {made: made}
    links:
      maker: maker
`

// manyItems makes the table too large to be read whole, or scanned by a probe.
const manyItems = `
INSERT INTO item WITH RECURSIVE c(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM c WHERE i < 210000)
SELECT i, 'Item ' || i || 'x', 1 + i % 3, i % 100, NULL FROM c; ANALYZE;`

func inBoth(t *testing.T, script string, test func(t *testing.T, address string)) {
	for name, create := range map[string]func(testing.TB, string) string{"sqlite": testenv.SQLite, "postgres": testenv.Postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, create(t, script))
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, address, cache string) *source.Source {
	return openDomain(t, shopDomain, address, cache)
}

func openDomain(t *testing.T, domain, address, cache string) *source.Source {
	spec := must(schema.ParseSpec("domain.yaml", []byte(domain)))
	spec.Tables = address
	src := must(source.Open(t.Context(), spec, source.Options{Cache: cache}))
	t.Cleanup(src.Close)
	return src
}

func column(src *source.Source, name string) *schema.Column {
	for _, c := range src.Schema.Columns {
		if c.String() == name {
			return c
		}
	}
	panic("no column " + name)
}

func describe(values []profile.Value) string {
	var parts []string
	for _, v := range values {
		part := fmt.Sprint(v.Column, v.Spellings, v.Rows)
		if v.Partial {
			part += " partial"
		}
		if v.Alias {
			part += " alias"
		}
		parts = append(parts, strings.TrimSpace(part+" "+v.Name))
	}
	return strings.Join(parts, ", ")
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestProfile(t *testing.T) {
	inBoth(t, shopTables, func(t *testing.T, address string) {
		src := open(t, address, "")
		p := src.Profile
		for key, want := range map[string]string{
			"red fox":     "maker.name [Red Fox] 2",
			"the fox":     "maker.name [Red Fox] 2 alias",
			"blue anchor": "maker.name [Blue Anchor Ltd] 1 partial",
			"ghost works": "maker.name [Ghost Works] 1",
			"rf":          "maker.code [RF] 1 Red Fox",
			"chile":       "maker.land [Chile] 2",
			"big":         "tag.tag [big] 2",
			"a":           "item.name [A] 1, item.name [A-] 1",
			"1":           "",
		} {
			expect(t, describe(p.Lookup(key)), want)
		}
		expect(t, describe(p.LookupQualified("red fox peru")), "maker.land [Peru] 1 Red Fox")
		expect(t, p.Of(column(src, "item.price")), "{2 2 2.5 4 false 1 [2.5 4]}")
		expect(t, p.Of(column(src, "item.made")), "{2 2 2 10 true 0 [1970-01-03 1970-01-11]}")
		item := src.Schema.Type("item")
		madeBy := item.Links[0]
		expect(t, []any{p.Rows(item), p.Rows(src.Schema.Type("land")), p.Pairs(madeBy), p.ToOne(madeBy), p.ToOne(madeBy.Reverse)}, "[3 2 3 true false]")
		if len(src.Warnings) != 1 || !strings.Contains(src.Warnings[0], `no maker is called "Nobody"`) {
			t.Errorf("warnings: %q", src.Warnings)
		}
	})
}

func TestEachQuestionSeesTheRowsOfItsTime(t *testing.T) {
	inBoth(t, shopTables, func(t *testing.T, address string) {
		src := open(t, address, "")
		s, count := src.NewSession(), &query.Query{From: src.Schema.Type("item"), Select: []query.Expr{query.Aggregate{Of: query.Entity{}}}}
		expect(t, must(s.Run(t.Context(), count)).Rows, "[[3]]")
		testenv.Execute(t, address, "INSERT INTO item (id, name) VALUES (4, 'Crème Brûlée')")
		expect(t, must(s.Run(t.Context(), count)).Rows, "[[4]]")
		found := must(s.Search(t.Context(), []string{"crème brûlée", "crème", "100%"}))
		expect(t, len(found), "1")
		expect(t, describe(found["creme brulee"]), "item.name [Crème Brûlée] 1")
	})
}

func TestALargeTable(t *testing.T) {
	inBoth(t, shopTables+manyItems, func(t *testing.T, address string) {
		cache := t.TempDir()
		price := column(open(t, address, cache), "item.price")
		files := must(filepath.Glob(filepath.Join(cache, profile.Folder, "*")))
		if len(files) != 1 || must(os.Stat(files[0])).Mode().Perm() != 0o600 {
			t.Fatalf("want one private profile, got %v", files)
		}
		written := must(os.Stat(files[0])).ModTime()
		testenv.Execute(t, address, "INSERT INTO item (id, name) VALUES (300000, 'Brand New')")
		src := open(t, address, cache)
		if !must(os.Stat(files[0])).ModTime().Equal(written) {
			t.Error("one more row had the profile made again")
		}
		item, s := src.Schema.Type("item"), src.NewSession()
		if stats := src.Profile.Of(price); !src.Profile.Sampled(item) || stats.Distinct != 100 && stats.Distinct != 101 || stats.Filled < 200_000 {
			t.Errorf("price: %+v", stats)
		}
		if err := s.Begin(t.Context()); err != nil {
			t.Fatal(err)
		}
		defer s.End()
		must(s.Search(t.Context(), []string{"brand new"}))
		must(s.Search(t.Context(), []string{"item 123457x"}))
		expect(t, describe(s.Lookup("brand new")), "item.name [Brand New] 1")
		expect(t, describe(s.Lookup("item 123457x")), "item.name [Item 123457x] 1")

		prices := query.Column{Column: column(src, "item.price")}
		for _, of := range []query.Aggregate{{Func: query.Max, Of: prices}, {Func: query.Count, Of: query.Entity{}}} {
			scan := &query.Query{From: item, Select: []query.Expr{of}}
			must(s.Run(t.Context(), scan))
			if table, err := s.Probe(t.Context(), scan); table != nil || err != nil {
				t.Errorf("a probe that reads every row gave %v, %v", table, err)
			}
		}
		lookUp := &query.Query{From: item, Select: []query.Expr{prices}, Where: query.Compare{Left: query.Column{Column: item.Number}, Right: query.Literal{Value: int64(177)}}}
		expect(t, must(s.Probe(t.Context(), lookUp)).Rows, "[[77]]")
	})
}

func TestOneBlankAmongManyNumbers(t *testing.T) {
	src := open(t, testenv.SQLite(t, shopTables+manyItems+"UPDATE item SET price = '' WHERE id = 209999"), t.TempDir())
	highest := query.Aggregate{Func: query.Max, Of: query.Column{Column: column(src, "item.price")}}
	expect(t, must(src.NewSession().Run(t.Context(), &query.Query{From: src.Schema.Type("item"), Select: []query.Expr{highest}})).Rows, "[[99]]")
}

func TestAProfileThatIsCutShortIsMadeAgain(t *testing.T) {
	address, cache := testenv.SQLite(t, shopTables+strings.Replace(manyItems, "210000", "1000", 1)), t.TempDir()
	open(t, address, cache)
	file := profile.Files(cache)[0]
	whole := must(os.ReadFile(file.Path))
	for _, size := range []int{len(whole), len(whole) - 1, 200, 0} {
		if err := os.WriteFile(file.Path, whole[:size], 0o600); err != nil {
			t.Fatal(err)
		}
		expect(t, describe(open(t, address, cache).Profile.Lookup("item 999x")), "item.name [Item 999x] 1")
	}
}

func TestSumsHaveNoRoundingErrors(t *testing.T) {
	const items = `INSERT INTO item (id, name, maker, price) VALUES (4, 'B', 3, 0.1), (5, 'B', 3, 0.2), (6, 'B', 3, -0.3),
		(7, 'C', 3, 1000000.1), (8, 'C', 3, -1000000), (9, 'D', 3, 1), (10, 'D', 3, 0), (11, 'D', 3, 0);`
	inBoth(t, strings.Replace(shopTables, "price real", "price double precision", 1)+items, func(t *testing.T, address string) {
		session := open(t, address, t.TempDir()).NewSession()
		for form, want := range map[string]string{
			"sum(price_1(itemid('B')))":     "[[0]]",
			"average(price_1(itemid('B')))": "[[0]]",
			"sum(price_1(itemid('C')))":     "[[0.1]]",
			"average(price_1(itemid('D')))": "[[0.333333333333333]]",
			"table(itemid('C'),minus(price_1(row),1000000),where(is(price_1(row),greater(0))))": "[[0.1]]",
		} {
			expect(t, must(session.Run(t.Context(), must(session.Compile(must(funql.Parse(form)))))).Rows, want)
		}
	})
}
