//go:build unix

package bench

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"semparse/internal/dataset"
	"semparse/internal/questions/database"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/store"
	"semparse/internal/questions/suite"
	"semparse/internal/questions/text"
	"semparse/internal/testenv"
)

// inProcess is what some work costs the benchmark's own process.
func inProcess(b *testing.B, work func()) cost {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start, before := time.Now(), cpu()
	work()
	return cost{Wall: time.Since(start), CPU: cpu() - before}
}

// BenchmarkSpider runs parse with one worker on each of the 25 databases, from a cold start of the
// program. Beside it, the gold SQL runs alone, in the same build of SQLite and with no program to start.
func BenchmarkSpider(b *testing.B) {
	databases, err := suite.Spider(b.Context(), "spider", testenv.Store(b))
	must(b, err)
	var parse, gold cost
	questions := 0
	for _, db := range databases {
		var lines strings.Builder
		for _, c := range db.Cases {
			lines.WriteString(c.Question + "\n")
		}
		dir := filepath.Join(b.TempDir(), db.Name)
		once(b, "domain", "init", db.Tables, "--out", dir)
		own := typical(b, command{"parse", "--domain", dir, "--json", "--workers", "1", writeFile(b, "questions.txt", lines.String())})
		alone := inProcess(b, func() { runGold(b, db) })
		parse = cost{parse.Wall + own.Wall, parse.CPU + own.CPU, max(parse.Peak, own.Peak)}
		gold.CPU += alone.CPU
		questions += len(db.Cases)
	}
	report(b, parse)
	b.ReportMetric(float64(questions)/parse.Wall.Seconds(), "questions/s")
	b.ReportMetric(float64(questions)/parse.CPU.Seconds(), "questions/cpu-s")
	b.ReportMetric(gold.CPU.Seconds(), "gold-cpu-s")
	b.ReportMetric(parse.CPU.Seconds()/gold.CPU.Seconds(), "x-gold")
}

func runGold(b *testing.B, db *suite.Database) {
	file, err := database.OpenLenient(db.Plain)
	must(b, err)
	defer file.Close()
	for _, c := range db.Cases {
		_, err := file.Rows(b.Context(), c.SQL)
		must(b, err)
	}
}

// A wideTable is a generated table. Tables share the words of their columns, as those of a real schema do.
type wideTable struct {
	noun, parent        string
	numbers, categories []string
}

func compounds(firsts, lasts string) (words []string) {
	for first := range strings.FieldsSeq(firsts) {
		for last := range strings.FieldsSeq(lasts) {
			words = append(words, first+" "+last)
		}
	}
	return words
}

// wideSchema makes up to 100 tables in a tree. Each has an id, a name, a date and a link, and then up to 200 other columns.
func wideSchema(tables, columns int, random *rand.Rand) (schema []wideTable) {
	nouns := compounds("sales purchase service retail freight repair rental export partner training", "order account contract ticket invoice agent branch product project vehicle")
	const qualifiers = "net gross planned actual opening closing monthly annual base final"
	numbers := compounds(qualifiers, "price cost weight budget profit discount score balance volume revenue")
	categories := compounds(qualifiers, "status region channel segment priority tier colour method category owner")
	pick := func(words []string) []string {
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		return slices.Clone(words[:(columns-4)/2])
	}
	for i, noun := range nouns[:tables] {
		schema = append(schema, wideTable{noun, nouns[max(i-1, 0)/3], pick(numbers), pick(categories)})
	}
	return schema
}

const wideRows = 200

func wideValue(n int) string {
	return []string{"Amber", "Cobalt", "Indigo", "Ochre", "Sienna", "Teal"}[n%6]
}

func (t *wideTable) script(number int, random *rand.Rand) string {
	identifier := func(words string) string { return strings.ReplaceAll(words, " ", "_") }
	var sql strings.Builder
	fmt.Fprintf(&sql, "CREATE TABLE %ss (id INTEGER PRIMARY KEY, name TEXT, start_date TEXT, %s_id INTEGER REFERENCES %[2]ss (id)", identifier(t.noun), identifier(t.parent))
	for i := range t.numbers {
		fmt.Fprintf(&sql, ", %s REAL, %s TEXT", identifier(t.numbers[i]), identifier(t.categories[i]))
	}
	sql.WriteString(");\n")
	for row := range wideRows {
		fmt.Fprintf(&sql, "INSERT INTO %ss VALUES (%d, '%s', '%d-%02d-15', %d",
			identifier(t.noun), row+1, madeUpName(number*wideRows+row), 2018+random.IntN(6), 1+random.IntN(12), 1+random.IntN(wideRows))
		for range t.numbers {
			fmt.Fprintf(&sql, ", %.2f, '%s'", 1000*random.Float64(), wideValue(random.Int()))
		}
		sql.WriteString(");\n")
	}
	return sql.String()
}

func (t *wideTable) question(number int, random *rand.Rand) string {
	patterns := []string{
		"how many NOUNs are there", "NUMBER of NAME", "total NUMBER of NOUNs by CATEGORY in 2021", "top 5 NOUNs by NUMBER, with their CATEGORY",
		"which PARENT has the most NOUNs", "what share of NOUNs have CATEGORY VALUE?", "PARENTs with no VALUE NOUNs", "average price by status",
		"Show the name and NUMBER of each NOUN whose CATEGORY is VALUE and whose OTHER is above 500, sorted by start date.",
		"Which PARENTs have more than 2 NOUNs with a NUMBER below the average?",
	}
	one := func(words []string) string { return words[random.IntN(len(words))] }
	return strings.NewReplacer(
		"NOUN", t.noun, "PARENT", t.parent, "NUMBER", one(t.numbers), "OTHER", one(t.numbers), "CATEGORY", one(t.categories),
		"VALUE", wideValue(random.Int()), "NAME", madeUpName(number*wideRows+random.IntN(wideRows)),
	).Replace(one(patterns))
}

// BenchmarkWideSchema times each of 500 answers from an open domain, with its rows.
func BenchmarkWideSchema(b *testing.B) {
	for _, size := range [][2]int{{10, 12}, {100, 12}, {1, 200}} {
		b.Run(fmt.Sprintf("tables=%d,columns=%d", size[0], size[1]), func(b *testing.B) {
			random, script := rand.New(rand.NewPCG(1, 2)), "BEGIN;"
			schema := wideSchema(size[0], size[1], random)
			for i := range schema {
				script += schema[i].script(i, random)
			}
			dir := filepath.Join(b.TempDir(), "domain")
			once(b, "domain", "init", testenv.SQLite(b, script+"COMMIT;"), "--out", dir)
			e, err := engine.Open(b.Context(), engine.Options{Config: "default", Domain: store.Domain{Path: dir}, Data: dataset.FromEnv()})
			must(b, err)
			defer e.Close()
			worker := e.NewWorker()
			var wall, cpu []float64
			for range 500 {
				i := random.IntN(len(schema))
				q := text.Question{Text: schema[i].question(i, random)}
				c := inProcess(b, func() { _, err = worker.Answer(b.Context(), q, engine.Request{}) })
				must(b, err)
				wall, cpu = append(wall, 1000*c.Wall.Seconds()), append(cpu, 1000*c.CPU.Seconds())
			}
			b.ReportMetric(0, "ns/op")
			for unit, times := range map[string][]float64{"ms": wall, "cpu-ms": cpu} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], "median-"+unit)
				b.ReportMetric(times[len(times)*99/100], "p99-"+unit)
			}
		})
	}
}
