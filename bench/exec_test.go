//go:build unix

package bench

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/benchmark"
	"semparse/internal/testenv"
)

// BenchmarkExec runs Geoquery's 880 gold forms, and those about ten other states each.
func BenchmarkExec(b *testing.B) {
	set, err := benchmark.Load(b.Context(), "geo880", testenv.Store(b).Path)
	must(b, err)
	states := stateNames(b)
	var usual, tenfold strings.Builder
	for i, e := range slices.Concat(set.Train, set.Test) {
		usual.WriteString(e.Form + "\n")
		for j := range 10 {
			form := e.Form
			if before, rest, ok := strings.Cut(form, "stateid('"); ok {
				form = before + "stateid('" + states[(i+7*j)%len(states)] + rest[strings.IndexByte(rest, '\''):]
			}
			tenfold.WriteString(form + "\n")
		}
	}
	scale(b, command{"exec", "--data", "geo880", "--json", writeFile(b, "usual.txt", usual.String())},
		command{"exec", "--data", "geo880", "--json", writeFile(b, "tenfold.txt", tenfold.String())})
}

// BenchmarkExecShop loads a shop of 100,000 rows and one of a million, and runs
// 1,000 look-ups and three forms that read whole tables.
func BenchmarkExecShop(b *testing.B) {
	const spec = `
types:
  supplier: {table: suppliers, key: id, name: name, texts: {country: country}}
  product: {table: products, key: id, name: name, numbers: {price: price}, flags: {organic: organic}, links: {supplier: supplier_id}}
  order: {table: orders, key: id, numbers: {quantity: quantity}, dates: {placed: order_date}, links: {product: product_id}}`
	forms := "most(supplier(supplier_1(product_1(order(all)))))\ncount(order(placed_2(date('2020'))))\n" +
		"top(5,largest_by(organic(all),sum(quantity_1(product_2(each)))))\n"
	for i := range 1000 {
		forms += fmt.Sprintf("count(order(product_2(productid('%s'))))\n", madeUpName(10_000+17*i))
	}
	for _, source := range []struct {
		name string
		make func(*testing.B, int) string
	}{{"csv", shopFolder}, {"sqlite", shopDatabase}} {
		b.Run(source.name, func(b *testing.B) {
			exec := func(rows int) command {
				file := writeFile(b, "domain.yaml", fmt.Sprintf("tables: %q", source.make(b, rows))+spec)
				return command{"exec", "--domain", filepath.Dir(file), writeFile(b, "forms.txt", forms)}
			}
			scale(b, exec(100_000), exec(1_000_000))
		})
	}
}
