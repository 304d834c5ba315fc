package reading_test

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"semparse/data"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/query/querytest"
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

func TestReadings(t *testing.T) {
	files := fstest.MapFS{
		"domain.yaml": {Data: []byte(`
types:
  supplier: {name: name, texts: {country: }, links: {parent: {to: supplier}}}
  product: {name: name, numbers: {price: }, links: {supplier: }, flags: {organic: }}
  order: {key: id, numbers: {sales: }, dates: {placed: }, texts: {region: }, links: {product: }}`)},
		"supplier.csv": {Data: []byte("name,country,parent\nAcme,Peru,\n")},
		"product.csv":  {Data: []byte("name,price,supplier,organic\nChai,2,Acme,yes\n")},
		"order.csv":    {Data: []byte("id,sales,placed,region,product\n1,3,2016-01-01,West,Chai\n")},
	}
	src := must(source.Open(t.Context(), must(schema.ReadSpec(files, ".")), source.Options{Cache: t.TempDir(), FS: files}))
	defer src.Close()
	words := must(reading.New(src.Schema))
	const in2016, byRegion = "table(order(placed_2(2016)),region_1(row),", "group_by(region_1(row))"
	for _, c := range [][2]string{
		{"top(3,most(supplier(supplier_1(product(all)))))", "the 3 suppliers with the most products"},
		{"fewest(supplier(supplier_1(organic(all))))", "the supplier with the fewest organic products"},
		{in2016 + "sum(sales_1(row))," + byRegion + ")", "total sales by region, for orders in 2016"},
		{in2016 + byRegion + ",descending(sum(sales_1(row))),first(1))", "the region with the highest total sales, for orders in 2016"},
		{"largest_by(region(all),sum(sales_1(region_2(each))))", "the region with the highest total sales"},
		{"having(supplier(all),count(supplier_2(each)),greater(3))", "suppliers with more than 3 products"},
		{"nth(2,smallest_one(price_1(supplier_2(supplierid(acme)))))", "the product of the supplier Acme with the second lowest price"},
		{"count(order(intersection(region_2(regionid(west)),sales_2(between(5,20000)))))", "the number of orders with region West and sales between 5 and 20,000"},
		{"average(price_1(organic(all)))", "the average price of organic products"},
		{"table(product(all),divide(count(row,organic(row)),count(row)))", "the number of organic products divided by number of products"},
		{"table(order(placed_2(2016)),sum(sales_1(row)),count(row))", "the total sales and number of orders, for orders in 2016"},
		{"sales_1(orderid(1))", "the sales of order 1"},
		{"exclude(product(all),product_1(order(all)))", "products with no orders"},
		{"parent_1(supplierid(acme))", "the parent of the supplier Acme"},
		{"parent_2(supplierid(acme))", "suppliers whose parent is the supplier Acme"},
		{"country_1(supplier(all))", "the countries of suppliers"},
		{"price_2(greater(average(price_1(all))))", "products with price over the average price of products"},
		{"table(product(all),row,price_1(row),descending(price_1(row)))", "products, with price, sorted by price, highest first"},
		{"table(order(all),month_of(placed_1(row)),count(row),group_by(month_of(placed_1(row))))", "number of orders by month"},
		{"table(product(all),row,where(contains(row,'ch')))", `products with name containing "ch"`},
		{"whether(is(count(order(placed_2(less(2000)))),greater(0)))", "whether there are orders before 2000"},
	} {
		q, _, err := funql.Compile(src.Schema, must(funql.Parse(c[0])), src.Profile)
		if err != nil {
			t.Fatal(c[0], err)
		}
		if got := words.Of(q); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
		if got := words.Of(q.WithMeasure()); q.Ranked() && got != c[1] {
			t.Errorf("with its measure, %s is read as %s", c[0], got)
		}
	}
}

func TestEveryQueryHasAReadingInEveryLanguage(t *testing.T) {
	world, r := must(querytest.NewWorld(1, false)), rand.New(rand.NewPCG(1, 1))
	templates := func(file string) []string {
		var language struct{ Templates map[string]string }
		if err := yaml.Unmarshal(must(fs.ReadFile(data.FS, file)), &language); err != nil {
			t.Fatal(err)
		}
		return slices.Sorted(maps.Keys(language.Templates))
	}
	for _, file := range must(fs.Glob(data.FS, "readings/*.yaml")) {
		if got, want := templates(file), templates("readings/en.yaml"); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", file, got, want)
		}
		words := must(reading.New(&schema.Schema{Language: strings.TrimSuffix(strings.TrimPrefix(file, "readings/"), ".yaml")}))
		for range 1000 {
			q := world.Query(r, false)
			if got := words.Of(q); got == "" || strings.Contains(got, "{") || strings.Contains(got, "  ") {
				t.Errorf("%s is read as %q", funql.Print(world.Schema, q), got)
			}
		}
	}
}
