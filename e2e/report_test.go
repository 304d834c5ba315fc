//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// markup would run, load a picture or end the page's data if it did not stay text.
const markup = `</script><script>console.error(1)</script><img/src="x">'%_=cmd()`

// awkward is a folder name that must stay text in pages, job scripts and Slurm's
// file name patterns.
const awkward = `a "b" 'c' $(touch hit) %j_%A =cmd() <script>`

func TestReports(t *testing.T) {
	t.Parallel()
	b := newBrowser(newFolder(t))
	for name, test := range map[string]func(*browser){"questions": questionsReport, "fragments": fragmentsReport, "sweep": sweepReport} {
		t.Run(name, func(sub *testing.T) {
			b.T = sub
			defer func() { b.T = t }()
			test(b)
		})
	}
}

// narrows checks that a search leaves some of the items, each with the word.
func (b *browser) narrows(section, items, word string) {
	b.Helper()
	before := b.texts(section + " " + items)
	b.search(section, strings.ToUpper(word))
	found := b.texts(section + " " + items)
	lacks := func(text string) bool { return !strings.Contains(strings.ToLower(text), strings.ToLower(word)) }
	if len(found) == 0 || slices.ContainsFunc(found, lacks) || !slices.ContainsFunc(before, lacks) {
		b.Errorf("searching %s for %q gave %q", section, word, found)
	}
}

func questionsReport(b *browser) {
	b.check(os.CopyFS(b.path("sample"), os.DirFS("../data/domains/sample")))
	row, err := json.Marshal(object{"question": "Which rivers " + markup + " run through Spain?", "form": "answer(country(all))"})
	b.check(err)
	b.write("test.jsonl", string(row)+`
{"question": "Which countries are there?", "form": "answer(country(all))"}
{"question": "Which cities are there?", "form": "answer(city(all))"}
`)
	b.semparse("selftrain", "--domain", "sample", "--questions", "sample/train.tsv", "--test", "test.jsonl", "--out", "awkward")
	b.open(strings.TrimSpace(b.semparse("report", "awkward")))
	b.narrows("#questions", ".item", markup)

	b.semparse("supervised", "--out", "questions")
	b.open(strings.TrimSpace(b.semparse("report", "questions")))
	b.checkLayout("questions")
	b.narrows("#words", ".item", b.texts("#words .item b")[0])
	b.narrows("#questions", ".item", "capital")
	if len(b.texts("#questions .alignment .symbol")) < len(b.texts("#questions .item")) {
		b.Error("questions lack their alignments")
	}
}

func fragmentsReport(b *browser) {
	sample, err := os.ReadFile("../data/text/health.conllu")
	b.check(err)
	b.write("text.conllu", fmt.Sprintf("%s\n# sent_id = <b>\n1\t%s\t_\tNOUN\tNN\t_\t0\troot\t_\t_\n", sample, markup))
	b.semparse("fragments", "sample", "text.conllu", "--sweeps", "10", "--out", awkward)
	b.open(strings.TrimSpace(b.semparse("report", awkward)))
	b.checkLayout("fragments")
	b.contains(b.texts("h1")[0], awkward)
	b.narrows("#classes", ".item", "insulin")
	b.narrows("#sentences", ".item", "aspirin")
	b.narrows("#sentences", ".item", markup)

	// Clicking a word shows its class.
	b.eval(`document.querySelector("#sentences .word").click()`)
	b.contains(b.texts("#classes .count")[0], "1 of ")
	b.contains(b.texts("#classes .item")[0], b.eval(`document.querySelector("#sentences .word").title.replace("c", "C")`))
}

func sweepReport(b *browser) {
	b.write("grid.yaml", fmt.Sprintf("command: fragments sample\nconfig: paper\nset: {sweeps: 8}\nseeds: 2\n"+
		"grid: {words: [form, lemma, %q], alpha_syn: [0.1, 1, 100]}\n", markup))
	b.exits(1, "semparse", "sweep", "grid.yaml", "--out", "grid")
	b.open(strings.TrimSpace(b.semparse("report", "grid")))
	b.checkLayout("sweep")
	b.narrows("#summary", ".filter + div tbody tr", "lemma")
	b.narrows("#summary", ".filter + div tbody tr", markup)
}
