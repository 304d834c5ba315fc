package sqlgen_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"semparse/internal/questions/database"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/sqlgen"
	"semparse/internal/testenv"
)

func schemaOf(domain string) *schema.Schema {
	return must(schema.New(must(schema.ReadSpec(fstest.MapFS{"domain.yaml": {Data: []byte(domain)}}, "."))))
}

const shopDomain = `
types:
  supplier: {key: id, name: name, texts: {country: }}
  product:
    key: id
    name: name
    numbers: {price: }
    dates: {added: }
    texts: {colour: }
    links: {supplier: , tag: {table: product_tag, on: product, column: tag}}
  tag: {key: id}
`

const shopTables = `
CREATE TABLE supplier (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
CREATE TABLE tag (id INTEGER PRIMARY KEY);
CREATE TABLE product (id INTEGER PRIMARY KEY, name TEXT, price REAL, added DATE, colour TEXT, supplier INTEGER REFERENCES supplier (id));
CREATE TABLE product_tag (product INTEGER REFERENCES product (id), tag INTEGER REFERENCES tag (id));
`

// shop has so many products and no index but the primary keys.
func shop(t *testing.T, products int) (site, func(form string) *query.Query) {
	s := schemaOf(shopDomain)
	numbers := fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) ", products)
	site := open(t, s, testenv.SQLite(t, shopTables+
		numbers+"INSERT INTO supplier SELECT i, 's' || i, 'c' || (i % 5) FROM n WHERE i % 2 = 0;"+
		numbers+"INSERT INTO tag SELECT i FROM n;"+
		numbers+"INSERT INTO product SELECT i, 'p' || i, i % 97, date('2016-01-01', '+' || (i % 700) || ' days'), 'k' || (i / 3), i / 4 * 2 + 2 FROM n;"+
		numbers+"INSERT INTO product_tag SELECT i, i / 2 + 1 FROM n;"))
	names := must(profile.Open(t.Context(), s, site.db, ""))
	return site, func(form string) *query.Query {
		q, warnings, err := funql.Compile(s, must(funql.Parse(form)), names)
		if err != nil || warnings != nil {
			t.Fatal(form, err, warnings)
		}
		return q
	}
}

func TestStatementsAreThoseThatAPersonWouldWrite(t *testing.T) {
	s, compile := shop(t, 10)
	for _, c := range [][2]string{
		{"count(product(colour_2(colourid(k1))))", `SELECT COUNT(*) AS "product count" FROM "product" WHERE "colour" = 'k1'`},
		{"product(added_2(date('2016')))", `SELECT "name" FROM "product" WHERE "added" >= '2016-01-01' AND "added" < '2017-01-01'`},
		{"product(supplier_2(supplierid(s2)))", `SELECT "name" FROM "product" WHERE "supplier" IN (SELECT "id" FROM "supplier" WHERE "name" = 's2')`},
		{"product(tag_2(tagid(3)))", `SELECT "name" FROM "product" WHERE "id" IN (SELECT "product" FROM "product_tag" WHERE "tag" = 3)`},
		{"largest_one(price_1(product(all)))", `SELECT "name" FROM "product" WHERE "price" = (SELECT MAX("price") FROM "product")`},
		{"colour_1(price_2(less(3)))", `SELECT DISTINCT "colour" FROM "product" WHERE "colour" IS NOT NULL AND "price" < 3`},
		{"table(product(all),row,field(id,supplier_1(row)))", `SELECT "name", "supplier" FROM "product"`},
		{
			"table(product(all),country_1(supplier_1(row)),average(price_1(row)),group_by(country_1(supplier_1(row))))",
			`SELECT s."country", AVG(p."price") AS "average price" FROM "product" p LEFT JOIN "supplier" s ON s."id" = p."supplier" GROUP BY s."country"`,
		},
		{
			"most(supplier(supplier_1(product(all))))",
			`WITH "ranked" AS (SELECT s."name", COUNT(*) AS "product count" FROM "supplier" s JOIN "product" p ON p."supplier" = s."id" GROUP BY s."id") ` +
				`SELECT "name" FROM "ranked" WHERE "product count" = (SELECT MAX("product count") FROM "ranked")`,
		},
	} {
		if got := must(s.Printed(compile(c[0]))); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

// The budget counts steps of SQLite's machine. A scan for each row would take thousands a row.
func TestWorkGrowsWithTheRows(t *testing.T) {
	const products, stepsPerRow = 4000, 400
	s, compile := shop(t, products)
	snapshot := must(s.db.Begin(t.Context()))
	defer snapshot.End()
	run := func(form string) error {
		statement := must(s.SQL(compile(form)))
		return snapshot.EachWithin(t.Context(), products*stepsPerRow, statement.Text, statement.Args, func([]any) bool { return true })
	}
	for _, form := range []string{
		"top(3,most(supplier(supplier_1(product(all)))))",
		"fewest(tag(tag_1(product(price_2(greater(5))))))",
		"most(supplier(supplier_1(tag_2(tag(all)))))",
		"exclude(supplier(all),supplier_1(product(price_2(greater(average(price_1(all)))))))",
		"not(product(tag_2(tag_1(price_2(less(9))))))",
		"largest_by(colour(all),sum(price_1(colour_2(each))))",
		"smallest_by(colour(all),count(supplier_1(colour_2(each))))",
		"having(supplier(all),average(price_1(supplier_2(each))),greater(50))",
		"having(supplier(all),price_1(supplier_2(each)),greater(50))",
		"nth(2,largest_one(price_1(product(supplier_2(country_2(countryid(c1)))))))",
		"table(product(all),colour_1(row),median(price_1(row)),group_by(colour_1(row)))",
	} {
		if err := run(form); err != nil {
			t.Errorf("%s: %v", form, err)
		}
	}
	if run("largest_by(product(all),count(price_2(greater(price_1(each)))))") == nil {
		t.Error("a query that is quadratic kept to the budget")
	}
}

func TestNamesAndValuesStayText(t *testing.T) {
	words := []string{`a"b`, "it's", "x; DROP TABLE t; --", "100%", "select", "/* ?1 $1 :a", `back\slash`, "ranked", "true", "Öl preis"}
	inBoth(t, func(t *testing.T, create func(testing.TB, string) string) {
		script := ""
		for _, word := range words {
			script += fmt.Sprintf("CREATE TABLE %s (%[1]s TEXT, n INTEGER);", database.Quote(word))
			for _, value := range append([]string{"line\nbreak", "100 more"}, words...) {
				script += fmt.Sprintf("INSERT INTO %s VALUES ('%s', 1);", database.Quote(word), strings.ReplaceAll(value, "'", "''"))
			}
		}
		address := create(t, script)
		for _, word := range words {
			quoted := strings.TrimSpace(string(must(yaml.Marshal(&yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: word}))))
			domain := schemaOf(fmt.Sprintf("types: {thing: {table: %s, name: %[1]s, numbers: {n: }}}", quoted))
			s, thing := open(t, domain, address), domain.Type("thing")
			label, n := query.Column{Column: thing.Label}, query.Column{Column: thing.Columns[0]}
			var queries []*query.Query
			for _, where := range []query.Condition{
				query.OneOf{Of: label, Values: []string{word, "no\nsuch\\' --"}},
				query.Contains{Of: label, Part: word},
				query.And{query.Contains{Of: label, Part: word}, query.Not{Condition: query.Compare{Left: query.Arithmetic{Op: query.Divide, Left: n, Right: n}, Op: query.Less, Right: n}}},
				query.Compare{Left: label, Right: query.Literal{Value: word}},
			} {
				total := query.Aggregate{Func: query.Sum, Of: n}
				queries = append(queries, &query.Query{
					From: thing, Where: where, Select: []query.Expr{label, query.Aggregate{Of: label}},
					Group: []query.Expr{label}, Order: []query.Sort{{By: total}}, Limit: 1,
				})
			}
			want := fmt.Sprint([][]any{{word, 1}})
			for i, printed := range s.runInShell(t, queries) {
				bound, err := s.run(t, queries[i])
				if err != nil || fmt.Sprint(bound) != want || fmt.Sprint(printed) != want {
					t.Errorf("%s gave %v, %v, and printed %v", must(s.Printed(queries[i])), bound, err, printed)
				}
			}
		}
	})
}

func TestStoredSpellings(t *testing.T) {
	domain := schemaOf(`
types:
  t:
    table: everything
    dates: {a: {spelling: unix}, b: {spelling: excel}, c: {spelling: julian}, d: }
    numbers: {e: }
    flags: {f: , g: {where: d < 2016-05-18}, h: {where: e}}`)
	inBoth(t, func(t *testing.T, create func(testing.TB, string) string) {
		s := open(t, domain, create(t, `CREATE TABLE t (a BIGINT, b REAL, c DOUBLE PRECISION, d TEXT, e TEXT, f INTEGER);
			INSERT INTO t VALUES (1463486400000, 42507.5, 2457526, '2016-05-17T12:00:00', '1.5', -1), (NULL, NULL, NULL, 'NULL', '', 0);
			CREATE VIEW everything AS SELECT * FROM t`))
		q := &query.Query{From: domain.Type("t")}
		for _, c := range domain.Columns {
			q.Select = append(q.Select, query.Column{Column: c})
		}
		const noon = "2016-05-17 12:00:00 "
		want := "[[" + strings.Repeat(noon, 4) + "1.5 1 1 1 1] [" + strings.Repeat("<nil> ", 5) + "0 0 0 2]]"
		if rows, err := s.run(t, q); err != nil || fmt.Sprint(rows) != want {
			t.Errorf("got %v, %v", rows, err)
		}
	})
}

func TestFaultsNameTheirLine(t *testing.T) {
	db := must(database.Connect(t.Context(), testenv.SQLite(t, shopTables)))
	defer db.Close()
	for _, c := range [][3]string{
		{"table: product_tag", "table: product_tags", `domain.yaml:10: there is no table "product_tags"; the nearest is "product_tag"`},
		{"{price: }", "{price: prize}", `domain.yaml:7: table "product" has no column "prize"; the nearest is "price"`},
		{"tag: {key: id}", "tag: {table: tag}", "domain.yaml:10: tag: type tag needs a key or a name"},
		{"{supplier: ,", "{supplier: {column: [id, name]},", "domain.yaml:10: supplier: 2 columns cannot match the 1 of supplier (id)"},
		{"texts: {colour: }", "flags: {dear: {where: price > lots}}", `domain.yaml:9: dear: where compares price with "lots", which is not a number`},
	} {
		domain := strings.Replace(shopDomain, c[0], c[1], 1)
		if _, err := sqlgen.New(schemaOf(domain), db.Catalogue); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}
