//go:build unix

package bench

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite" // the driver
)

// madeUpName gives each number a name of its own, in two words.
func madeUpName(n int) string {
	syllables := []string{"ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru", "sa", "te", "vi", "wo", "zu", "xa"}
	var name strings.Builder
	for i := range 6 {
		if i == 3 {
			name.WriteByte(' ')
		}
		name.WriteString(syllables[n%len(syllables)])
		n /= len(syllables)
	}
	return name.String()
}

// shopRows hands over a shop of n rows in all, each table's header first.
func shopRows(n int, add func(table string, cells ...any)) {
	random := rand.New(rand.NewPCG(1, 2))
	suppliers, products := n/100, n*3/10
	countries := []string{"Chile", "Ghana", "Japan", "Norway", "Peru", "Spain"}
	add("suppliers", "id", "name", "country")
	for i := range suppliers {
		add("suppliers", i+1, madeUpName(i)+" ltd", countries[random.IntN(len(countries))])
	}
	add("products", "id", "name", "supplier_id", "price", "organic")
	for i := range products {
		add("products", i+1, madeUpName(suppliers+i), 1+random.IntN(suppliers), float64(random.IntN(1e6))/100, []string{"yes", "no"}[i%2])
	}
	add("orders", "id", "product_id", "quantity", "order_date")
	for i := range n - suppliers - products {
		add("orders", i+1, 1+random.IntN(products), 1+random.IntN(50), fmt.Sprintf("%d-%02d-%02d", 2015+random.IntN(10), 1+random.IntN(12), 1+random.IntN(28)))
	}
}

func shopFolder(b *testing.B, n int) string {
	b.Helper()
	tables := map[string][]byte{}
	shopRows(n, func(table string, cells ...any) {
		tables[table] = fmt.Appendf(tables[table], strings.Repeat(",%v", len(cells))[1:]+"\n", cells...)
	})
	dir := b.TempDir()
	for table, text := range tables {
		must(b, os.WriteFile(filepath.Join(dir, table+".csv"), text, 0o666))
	}
	return dir
}

func shopDatabase(b *testing.B, n int) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "shop.sqlite")
	db, err := sql.Open("sqlite", path)
	must(b, err)
	defer db.Close()
	tx, err := db.Begin()
	must(b, err)
	inserts := map[string]*sql.Stmt{}
	shopRows(n, func(table string, cells ...any) {
		if insert := inserts[table]; insert != nil {
			_, err = insert.Exec(cells...)
		} else if _, err = tx.Exec("CREATE TABLE " + table + fmt.Sprintf("("+strings.Repeat(",%v", len(cells))[1:]+")", cells...)); err == nil {
			inserts[table], err = tx.Prepare("INSERT INTO " + table + " VALUES (" + strings.Repeat(",?", len(cells))[1:] + ")")
		}
		if err != nil {
			b.Fatal(err)
		}
	})
	must(b, tx.Commit())
	return path
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// shopQuestions makes questions from patterns whose %s is a product.
func shopQuestions(b *testing.B, rows, count int, patterns ...string) string {
	b.Helper()
	var text strings.Builder
	for i := range count {
		product := madeUpName(rows/100 + i*7919%(rows*3/10))
		text.WriteString(strings.ReplaceAll(patterns[i%len(patterns)], "%s", product) + "\n")
	}
	return writeFile(b, "questions.txt", text.String())
}

// shopPatterns are look-ups, those with questions that read whole tables, and questions with new words.
func shopPatterns() (lookUps, mixed, strange []string) {
	lookUps = []string{"What is the price of %s?", "Who is the supplier of %s?", "How many orders does %s have?"}
	mixed = append([]string{
		"Which supplier has the most products?", "What is the cheapest organic product?",
		"How many products cost more than %s?", "What is the average price of products from Peru?",
	}, lookUps...)
	return lookUps, mixed, []string{
		"Who stocks %s?", "What is the tariff of %s?", "Which firm offers the most goods?", "How many purchases of %s were there?",
		"Which goods come from Peru?", "How many bulky orders does %s have?", "Which suppliers have zilch products?",
	}
}

// BenchmarkDatabase takes a shop of 1,000, 100,000 and a million rows from its
// tables to answers. If look-ups need no scan, parsing them takes about as
// long at every size, once the model is open (ask/model).
func BenchmarkDatabase(b *testing.B) {
	lookUps, mixed, strange := shopPatterns()
	for _, rows := range []int{1_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("rows=", rows), func(b *testing.B) {
			folder, dir, model := shopFolder(b, rows), filepath.Join(b.TempDir(), "shop"), filepath.Join(b.TempDir(), "model")
			once(b, "domain", "init", folder, "--out", dir)
			varied := shopQuestions(b, rows, 70, mixed...)
			question := fmt.Sprintf(lookUps[0], madeUpName(rows/100))
			b.Run("init/csv", func(b *testing.B) { measure(b, "domain", "init", folder, "--out", "$OUT") })
			b.Run("init/sqlite", func(b *testing.B) { measure(b, "domain", "init", shopDatabase(b, rows), "--out", "$OUT") })
			b.Run("ask/domain", func(b *testing.B) { measure(b, "ask", "--domain", dir, question) })
			once(b, "selftrain", "--domain", dir, "--questions", varied, "--out", model)
			b.Run("ask/model", func(b *testing.B) { measure(b, "ask", "--model", model, question) })
			b.Run("parse/3000-look-ups", func(b *testing.B) {
				measure(b, "parse", "--model", model, shopQuestions(b, rows, 3000, lookUps...))
			})
			b.Run("selftrain/140-with-new-words", func(b *testing.B) {
				measure(b, "selftrain", "--domain", dir, "--questions", shopQuestions(b, rows, 140, slices.Concat(mixed, strange)...), "--out", "$OUT")
			})
			b.Run("parse/70-varied", func(b *testing.B) { measure(b, "parse", "--model", model, varied) })
		})
	}
}

// BenchmarkManyTables drafts 30 and 300 tables, each with twelve columns of text.
func BenchmarkManyTables(b *testing.B) {
	word := func(n int) string { return strings.ReplaceAll(madeUpName(n), " ", "") }
	for _, tables := range []int{30, 300} {
		b.Run(fmt.Sprint("tables=", tables), func(b *testing.B) {
			dir, n := b.TempDir(), tables
			for table := range tables {
				text := "id,name," + word(table/2) + "_id"
				for row := range 101 {
					if row > 0 {
						text += fmt.Sprintf("%d,%s,%d", row, madeUpName(n), 1+n%100)
					}
					for range 11 {
						n++
						text += "," + word(n)
					}
					text += "\n"
				}
				must(b, os.WriteFile(filepath.Join(dir, word(table)+".csv"), []byte(text), 0o666))
			}
			measure(b, "domain", "init", dir, "--out", "$OUT")
		})
	}
}
