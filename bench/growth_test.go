//go:build unix

package bench

// The benchmarks of this file run every command whose input can grow, on a usual input and on ten times as much.

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"semparse/internal/testenv"
)

// growth measures the command that a function makes for a size, at the usual size and at ten times that.
func growth(b *testing.B, name string, usual int, at func(b *testing.B, size int) command) {
	b.Run(name, func(b *testing.B) { scale(b, at(b, usual), at(b, 10*usual)) })
}

// made runs a command, and returns the folder that it wrote.
func made(b *testing.B, args ...string) string {
	dir := filepath.Join(b.TempDir(), "made")
	once(b, append(args, "--out", dir)...)
	return dir
}

func shopWorkbook(b *testing.B, rows int) string {
	book, next := excelize.NewFile(), map[string]int{}
	shopRows(rows, func(table string, cells ...any) {
		if next[table]++; next[table] == 1 {
			_, err := book.NewSheet(table)
			must(b, err)
		}
		must(b, book.SetSheetRow(table, fmt.Sprint("A", next[table]), &cells))
	})
	must(b, book.DeleteSheet("Sheet1"))
	path := filepath.Join(b.TempDir(), "shop.xlsx")
	must(b, book.SaveAs(path))
	return path
}

// manyTables writes a SQLite file of tables with twelve columns each.
func manyTables(b *testing.B, tables int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var script strings.Builder
	for i, table := range wideSchema(tables, 12, random) {
		script.WriteString(table.script(i, random))
	}
	return testenv.SQLite(b, "BEGIN;"+script.String()+"COMMIT;")
}

func BenchmarkGrowthOfTables(b *testing.B) {
	_, mixed, _ := shopPatterns()
	for _, source := range []struct {
		name string
		make func(*testing.B, int) string
	}{{"csv", shopFolder}, {"xlsx", shopWorkbook}, {"sqlite", shopDatabase}} {
		growth(b, "init/"+source.name, 5000, func(b *testing.B, rows int) command {
			return command{"domain", "init", source.make(b, rows), "--out", "$OUT"}
		})
		growth(b, "ask/"+source.name, 5000, func(b *testing.B, rows int) command {
			return command{"ask", "--domain", made(b, "domain", "init", source.make(b, rows)), mixed[0]}
		})
	}
	growth(b, "parse/csv", 5000, func(b *testing.B, rows int) command {
		return command{"parse", "--domain", made(b, "domain", "init", shopFolder(b, rows)), shopQuestions(b, rows, 70, mixed...)}
	})
}

func BenchmarkGrowthOfSchemas(b *testing.B) {
	draft := func(b *testing.B, tables int) string { return made(b, "domain", "init", manyTables(b, tables)) }
	growth(b, "init", 10, func(b *testing.B, tables int) command {
		return command{"domain", "init", manyTables(b, tables), "--out", "$OUT"}
	})
	growth(b, "check", 10, func(b *testing.B, tables int) command { return command{"domain", "check", draft(b, tables)} })
	growth(b, "similar", 10, func(b *testing.B, tables int) command { return command{"domain", "similar", draft(b, tables)} })
}

func BenchmarkGrowthOfQuestions(b *testing.B) {
	const rows, usual = 5000, 140
	_, mixed, strange := shopPatterns()
	shop := made(b, "domain", "init", shopDatabase(b, rows))
	asked := func(b *testing.B, n int) string {
		return shopQuestions(b, rows, n, slices.Concat(mixed, strange)...)
	}
	lines := func(b *testing.B, name, header, pattern string, n int) string {
		text := []byte(header)
		for i := range n {
			product := madeUpName(rows/100 + i)
			text = append(text, strings.NewReplacer("PRODUCT", product, "WORD", strings.ReplaceAll(product, " ", "")).Replace(pattern)...)
		}
		return writeFile(b, name, string(text))
	}
	const form = "answer(price_1(productid('PRODUCT')))\n"
	gold := func(b *testing.B, n int) string {
		return lines(b, "gold.tsv", "question\tform\n", "What is the tariff of PRODUCT?\t"+form, n)
	}
	tested := func(b *testing.B, n int) string {
		return made(b, "selftrain", "--domain", shop, "--questions", asked(b, 14), "--test", gold(b, n))
	}
	on := func(name string, at func(*testing.B, int) string, args ...string) {
		growth(b, name, usual, func(b *testing.B, n int) command { return append(slices.Clone(args), at(b, n)) })
	}
	on("selftrain", asked, "selftrain", "--domain", shop, "--out", "$OUT", "--questions")
	on("selftrain-paper", asked, "selftrain", "--config", "paper", "--domain", shop, "--out", "$OUT", "--questions")
	on("response", gold, "response", "--domain", shop, "--out", "$OUT", "--questions")
	on("supervised", gold, "supervised", "--domain", shop, "--out", "$OUT", "--questions")
	on("parse", asked, "parse", "--domain", shop)
	on("eval", gold, "eval", "--domain", shop, "--gold")
	on("check", asked, "domain", "check", shop, "--questions")
	on("exec", func(b *testing.B, n int) string { return lines(b, "forms.txt", "", form, n) }, "exec", "--domain", shop)
	on("report", tested, "report")
	growth(b, "eval-compare", usual, func(b *testing.B, n int) command {
		model := tested(b, n)
		return command{"eval", "--model", model, "--compare", model}
	})
	growth(b, "words", usual, func(b *testing.B, n int) command {
		words := lines(b, "words.tsv", "word\tsymbol\n", "WORD\tproduct.price\n", n)
		return command{"domain", "words", made(b, "domain", "init", shopDatabase(b, rows)), words}
	})
}

// BenchmarkGrowthOfText reads 100 abstracts of GENIA, and 1,000.
func BenchmarkGrowthOfText(b *testing.B) {
	const usual = 100
	genia, terms := testenv.Reference(b, "genia.conllu.gz"), testenv.Reference(b, "genia-terms.tsv.gz")
	models := map[int]string{usual: analysed(b, usual, genia), 10 * usual: analysed(b, 10*usual, genia)}
	growth(b, "sample", usual, func(_ *testing.B, docs int) command { return sampleCommand(genia, docs) })
	growth(b, "sample-paper", usual, func(_ *testing.B, docs int) command {
		return sampleCommand(genia, docs, "--config", "paper", "--sweeps", "2")
	})
	growth(b, "sample-again", usual, func(_ *testing.B, docs int) command {
		return command{"fragments", "sample", genia, "--sweeps", "2", "--docs", strconv.Itoa(docs), "--out", models[docs]}
	})
	growth(b, "apply", usual, func(_ *testing.B, docs int) command {
		return command{"fragments", "apply", "--model", models[usual], genia, "--docs", strconv.Itoa(docs)}
	})
	growth(b, "report", usual, func(_ *testing.B, docs int) command { return command{"report", models[docs]} })
	on := func(name string, args ...string) {
		growth(b, name, usual, func(_ *testing.B, docs int) command {
			return slices.Concat(command{"fragments"}, args, command{"--model", models[docs]})
		})
	}
	on("show", "show")
	on("terms", "show", "--export", "terms")
	on("synonyms", "show", "--export", "synonyms")
	on("eval", "eval", "--terms", terms)
	on("eval-kmeans", "eval", "--terms", terms, "--kmeans")
	on("relations", "relations")
	on("ask", "ask", "What inhibits NF-kappa B?")
	glossary := writeFile(b, "glossary.tsv", "term\nT cell\ntranscription factor\ngene expression\nmonocyte\npromoter\n")
	growth(b, "fit-terms", usual, func(_ *testing.B, docs int) command {
		text := command{"--model", models[docs], "--terms", glossary}
		return slices.Concat(command{"fragments", "fit-terms"}, text, text)
	})
}

// BenchmarkGrowthOfRawText parses the sample's 230 sentences, and ten copies of them.
func BenchmarkGrowthOfRawText(b *testing.B) {
	testenv.SpaCy(b)
	text, err := os.ReadFile("../data/text/health.txt")
	must(b, err)
	growth(b, "parse", 1, func(b *testing.B, copies int) command {
		return command{"fragments", "parse", writeFile(b, "text.txt", strings.Repeat(string(text), copies))}
	})
}

// BenchmarkGrowthOfExperiments makes 20 small runs, and 200. The CPU time includes the runs'.
func BenchmarkGrowthOfExperiments(b *testing.B) {
	const runs = "command: fragments sample, config: paper, docs: 2, set: {sweeps: 1}"
	grid := writeFile(b, "grid.yaml", "{"+runs+", grid: {alpha_syn: [1, 2]}}")
	table := writeFile(b, "table.yaml", "seeds: 1\nruns: [{name: a, "+runs+"}]\ncolumns: [{title: classes, measure: classes}]\nrows: [{label: A, run: a}]\n")
	sweep := func(runs int) command { return command{"sweep", grid, "--seeds", strconv.Itoa(runs / 2)} }
	swept := map[int]string{20: made(b, sweep(20)...), 200: made(b, sweep(200)...)}
	growth(b, "sweep", 20, func(_ *testing.B, runs int) command { return append(sweep(runs), "--out", "$OUT") })
	growth(b, "sweep-again", 20, func(_ *testing.B, runs int) command { return append(sweep(runs), "--out", swept[runs]) })
	growth(b, "report", 20, func(_ *testing.B, runs int) command { return command{"report", swept[runs]} })
	growth(b, "reproduce", 20, func(_ *testing.B, runs int) command {
		return command{"reproduce", table, "--seeds", strconv.Itoa(runs), "--out", "$OUT"}
	})
}

// BenchmarkFixedInput times the commands whose input cannot grow.
func BenchmarkFixedInput(b *testing.B) {
	testenv.Mirror(b)
	once(b, "data", "fetch", "spider")
	for _, line := range []string{"data list", "data fetch spider", "data export geo880 --out $OUT", "reproduce --list"} {
		b.Run(line, func(b *testing.B) { measure(b, strings.Fields(line)...) })
	}
}
