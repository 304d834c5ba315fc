//go:build unix

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/testenv"
)

// largeShop is the SQL of a shop like that of shopRows, with the keys and indexes that a real one has.
func largeShop(rows int) string {
	var syllables []string
	for i := range 6 {
		syllables = append(syllables, fmt.Sprintf("substr('badefigokulameniporusateviwozuxa', 1 + 2 * (i / %d %% 16), 2)", 1<<(4*i)))
	}
	name := strings.Join(slices.Insert(syllables, 3, "' '"), " || ")
	suppliers, products := rows/100, rows*3/10
	numbers := func(from, count int) string {
		return fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i < %d)", from, from+count-1)
	}
	scattered := func(below int) string {
		return fmt.Sprintf("CAST(CAST(i AS bigint) * 2654435761 / 7 %% %d AS integer)", below)
	}
	return fmt.Sprintf(`
		CREATE TABLE suppliers (id integer PRIMARY KEY, name text NOT NULL, country text NOT NULL);
		CREATE TABLE products (id integer PRIMARY KEY, name text NOT NULL, supplier_id integer NOT NULL, price real, organic text);
		CREATE TABLE orders (id integer PRIMARY KEY, product_id integer NOT NULL, quantity integer, order_date text);
		INSERT INTO suppliers %s SELECT i + 1, %s || ' ltd', trim(substr('Chile Ghana Japan NorwayPeru  Spain ', 1 + 6 * %s, 6)) FROM n;
		INSERT INTO products %s SELECT i + 1 - %d, %[2]s, 1 + %[6]s, %s / 100.0, CASE i %% 2 WHEN 0 THEN 'yes' ELSE 'no' END FROM n;
		INSERT INTO orders %s SELECT i, 1 + %s, 1 + i %% 50, (2015 + i %% 10) || '-0' || (1 + i %% 9) || '-' || (10 + i %% 19) FROM n;
		CREATE INDEX product_names ON products (name);
		CREATE INDEX product_suppliers ON products (supplier_id);
		CREATE INDEX order_products ON orders (product_id);
		ANALYZE`,
		numbers(0, suppliers), name, scattered(6), numbers(suppliers, products), suppliers, scattered(suppliers), scattered(1_000_000),
		numbers(1, rows-suppliers-products), scattered(products))
}

// ownSQL is the median time of the statement that ask prints, on a new connection of our driver.
func ownSQL(b *testing.B, address string, ask command) time.Duration {
	printed, err := exec.Command(os.Getenv(binaryVariable), append(ask, "--json")...).Output()
	must(b, err)
	var row struct {
		SQL    string
		Answer []any
	}
	if must(b, json.Unmarshal(printed, &row)); len(row.Answer) == 0 {
		b.Fatalf("no answer: %s", printed)
	}
	var times []time.Duration
	for range 3 {
		db, err := database.Connect(b.Context(), address)
		must(b, err)
		start := time.Now()
		must(b, db.Each(b.Context(), row.SQL, nil, func([]any) bool { return true }))
		times = append(times, time.Since(start))
		db.Close()
	}
	slices.Sort(times)
	return times[1]
}

// BenchmarkLarge asks about a million and ten million rows, where they are. For a
// cold ask, over-ms is its time less twice that of its own SQL.
func BenchmarkLarge(b *testing.B) {
	for _, kind := range []struct {
		name   string
		create func(testing.TB, string) string
	}{{"sqlite", testenv.SQLite}, {"postgres", testenv.Postgres}} {
		for _, rows := range []int{1_000_000, 10_000_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", kind.name, rows), func(b *testing.B) { benchmarkLarge(b, kind.create(b, largeShop(rows)), rows) })
		}
	}
}

func benchmarkLarge(b *testing.B, address string, rows int) {
	if _, rest, ok := strings.Cut(address, "://tester:"); ok {
		b.Setenv("PGPASSWORD", rest[:strings.IndexByte(rest, '@')])
	}
	dir := filepath.Join(b.TempDir(), "shop")
	drafting := once(b, "domain", "init", address, "--out", dir)
	b.Run("init", func(b *testing.B) { report(b, drafting) })
	first := once(b, "ask", "--domain", dir, "How many suppliers are there?")
	b.Run("ask/first", func(b *testing.B) { report(b, first) })
	b.Run("ask/new-profile", func(b *testing.B) {
		b.Setenv("SEMPARSE_CACHE", b.TempDir())
		report(b, once(b, "ask", "--domain", dir, "How many suppliers are there?"))
	})
	for _, q := range [][2]string{
		{"look-up", "What is the price of " + madeUpName(rows/10) + "?"},
		{"category", "How many suppliers are in Peru?"},
		{"total", "What is the total quantity of all orders?"},
		{"ranking", "Which three suppliers have the most products?"},
	} {
		b.Run("ask/"+q[0], func(b *testing.B) {
			ask := command{"ask", "--domain", dir, q[1]}
			own := ownSQL(b, address, ask)
			b.ReportMetric(float64(measure(b, ask...).Wall-2*own)/1e6, "over-ms")
			b.ReportMetric(float64(own)/1e6, "sql-ms")
		})
	}
	lookUps, mixed, strange := shopPatterns()
	train := command{"selftrain", "--questions", shopQuestions(b, rows, 140, slices.Concat(mixed, strange)...), "--out", "$OUT", "--domain"}
	var now cost
	b.Run("selftrain", func(b *testing.B) { now = measure(b, append(train, dir)...) })
	if rows == 1_000_000 && !database.IsServer(address) && os.Getenv(baselineVariable) != "" {
		b.Run("selftrain/baseline", func(b *testing.B) {
			baseline(b)
			old := filepath.Join(b.TempDir(), "shop")
			once(b, "domain", "init", address, "--out", old)
			b.ReportMetric(now.CPU.Seconds()/measure(b, append(train, old)...).CPU.Seconds(), "now/baseline")
		})
	}
	// No index finds a name in this mix of letter cases, so its column is read.
	testenv.Execute(b, address, fmt.Sprintf("INSERT INTO products VALUES (%d, 'McNew eTea', 1, 2.5, 'no')", rows*3/10+1))
	b.Run("ask/new-value", func(b *testing.B) {
		ask := command{"ask", "--domain", dir, fmt.Sprintf(lookUps[0], "mcnew etea")}
		b.ReportMetric(float64(ownSQL(b, address, ask))/1e6, "sql-ms")
		measure(b, ask...)
	})
}

// BenchmarkParseRate compares parse with the baseline's, on Geoquery's 880 questions and on 8,800.
func BenchmarkParseRate(b *testing.B) {
	usual, tenfold := geoQuestions(b)
	for _, config := range []string{"default", "paper"} {
		for _, file := range []string{usual, tenfold} {
			b.Run(config+"/"+filepath.Base(file), func(b *testing.B) {
				parse := command{"parse", "--data", "geo880", "--config", config, "--json", "--workers", "1", file}
				now := measure(b, parse...)
				if baseline(b) {
					b.ReportMetric(typical(b, parse).CPU.Seconds()/now.CPU.Seconds(), "of-baseline-rate")
				}
			})
		}
	}
}
