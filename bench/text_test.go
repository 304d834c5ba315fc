//go:build unix

package bench

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"semparse/internal/testenv"
)

// analysed returns a run folder for the first docs documents of the files. The commands that read it take
// as long after two sweeps as after many.
func analysed(b *testing.B, docs int, files ...string) string {
	dir := filepath.Join(b.TempDir(), "run")
	once(b, append([]string{"fragments", "sample", "--sweeps", "2", "--docs", strconv.Itoa(docs), "--out", dir}, files...)...)
	return dir
}

// BenchmarkText times the commands that read a fragments run, on 500 abstracts and on 5,000 (all of GENIA,
// two and a half times).
func BenchmarkText(b *testing.B) {
	genia, store := testenv.Reference(b, "genia.conllu.gz"), testenv.Store(b)
	questions, err := store.Fetch(b.Context(), "usp-questions")
	if err != nil {
		b.Fatal(err)
	}
	xml, err := store.Path(b.Context(), "GENIAcorpus3.02.tgz")
	if err != nil {
		b.Fatal(err)
	}
	usual, tenfold := analysed(b, 500, genia), analysed(b, 5000, genia, genia, genia)
	for _, c := range []struct {
		name string
		args command
	}{
		{"show", command{"show"}},
		{"show-terms", command{"show", "--export", "terms"}},
		{"eval-table", command{"eval", "--terms", testenv.Reference(b, "genia-terms.tsv.gz")}},
		{"eval-xml", command{"eval", "--terms", xml}},
		{"relations", command{"relations"}},
		{"relations-openie", command{"relations", "--hedged", "--pronouns", "--format", "openie"}},
		{"relations-graphml", command{"relations", "--format", "graphml"}},
		{"ask-one", command{"ask", "What inhibits NF-kappa B?"}},
		{"ask-2000", command{"ask", "--json", "--questions", questions["question.sbj.txt"], "--questions", questions["question.obj.txt"]}},
	} {
		on := func(model string) command {
			return slices.Concat(command{"fragments"}, c.args, command{"--model", model})
		}
		b.Run(c.name, func(b *testing.B) { scale(b, on(usual), on(tenfold)) })
	}
}

// BenchmarkShow times fragments show on other amounts and kinds of text.
func BenchmarkShow(b *testing.B) {
	genia := testenv.Reference(b, "genia.conllu.gz")
	web, _ := filepath.Glob(filepath.Join(testenv.Mirror(b), "UniversalDependencies/UD_English-EWT/*/en_ewt-ud-dev.conllu"))
	if len(web) == 0 {
		b.Skip("the mirror lacks UD_English-EWT")
	}
	for _, c := range []struct {
		name, file string
		docs       int
	}{{"genia-50", genia, 50}, {"genia-1999", genia, 1999}, {"web-text", web[0], 1000}} {
		b.Run(c.name, func(b *testing.B) { measure(b, "fragments", "show", "--model", analysed(b, c.docs, c.file)) })
	}
}
