//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
)

// openRun trains into a folder, unless an earlier test has, and opens its report.
func (b *browser) openRun(dir string, command ...string) {
	b.Helper()
	if _, err := os.Stat(b.path(dir)); err != nil {
		b.semparse(append(command, "--out", dir)...)
	}
	b.open(strings.TrimSpace(b.semparse("report", dir)))
}

// openOwnQuestions shows the default parser on three questions: one right, one right by
// another form than the gold, and one whose gold is of another question.
func (b *browser) openOwnQuestions() {
	b.Helper()
	b.write("test.tsv", "question\tform\n"+
		"What is the capital of France?\tcapital(loc_2(countryid('France')))\n"+
		"Which countries are there?\tunion(country(all),countryid('Spain'))\n"+
		"name and population of cities in Spain\triver(traverse_2(countryid('Spain')))\n")
	b.write("labels.tsv", "question\tform\n"+
		"the zorb of Paris\tpopulation_1(cityid('Paris'))\n"+
		"the blick of the Loire\tlength_1(riverid('Loire'))\n")
	b.openRun("own", "selftrain", "--data", "sample", "--labels", "labels.tsv", "--test", "test.tsv", "--set", "iterations=1")
}

func (b *browser) openPapersParser() {
	b.Helper()
	b.openRun("paper", "supervised", "--config", "paper")
}

func questionsStayText(b *browser) {
	b.check(os.CopyFS(b.path("sample"), os.DirFS("../data/domains/sample")))
	row, err := json.Marshal(object{"question": "Which rivers " + markup + " run through Spain?", "form": "answer(country(all))"})
	b.check(err)
	b.write("awkward.jsonl", string(row)+"\n"+`{"question": "Which cities are there?", "form": "answer(city(all))"}`)
	b.openRun("awkward", "selftrain", "--domain", "sample", "--questions", "sample/train.tsv", "--test", "awkward.jsonl", "--set", "iterations=1")
	b.narrows("#questions", ".item", markup)
	if info, err := os.Stat(b.path("awkward/report.html")); err != nil || info.Mode().Perm() != 0o600 {
		b.Errorf("others may read a report with a user's rows: %v, %v", info.Mode(), err)
	}
}

func errorsAreWrongAnswers(b *browser) {
	b.openOwnQuestions()
	b.choose("#questions", "errors")
	b.equal(b.texts("#questions .item b"), "name and population of cities in Spain")
	b.choose("#questions", "right")
	b.equal(slices.Sorted(slices.Values(b.texts("#questions .item b"))), "What is the capital of France?", "Which countries are there?")
}

func questionsShowTheirSQLAndTable(b *browser) {
	const question = "name and population of cities in Spain"
	var asked struct {
		SQL, Reading string
		Columns      []string
		Answer       [][]any
	}
	b.openOwnQuestions()
	b.checkLayout("default")
	b.search("#questions", question)
	b.check(json.Unmarshal([]byte(b.semparse("ask", "--model", "own", "--json", question)), &asked))
	if len(asked.Answer) == 0 {
		b.Fatal("the question has no rows")
	}
	b.equal(b.texts("[data-field=SQL]"), asked.SQL)
	b.equal(b.texts("[data-field=reading]"), asked.Reading)
	b.equal(b.texts("[data-field=answer] th"), asked.Columns...)
	b.equal(b.texts("[data-field=answer] tbody tr:first-child td"), fmt.Sprint(asked.Answer[0][0]), fmt.Sprintf("%.0f", asked.Answer[0][1]))
	b.contains(b.texts("[data-field='gold answer']")[0], "Ebro")
	b.contains(strings.Join(b.texts("#questions .phrases > span"), "|"), "of|", "|spainfilter ")
}

func learnedWordsCanBeSearched(b *browser) {
	b.openOwnQuestions()
	b.narrows("#words", ".item", "zorb")
}

func drawingsHaveTheSymbolsOfTheForm(b *browser) {
	b.openPapersParser()
	b.checkLayout("paper")
	b.search("#questions", "next_to_2")
	b.eval(`for (const more = document.querySelector("#questions .more"); !more.hidden; ) more.click()`)
	drawn := 0
	for i := range b.texts("#questions .item") {
		item := fmt.Sprintf("#questions .item:nth-child(%d) ", i+1)
		for _, symbol := range b.texts(item + ".symbol") {
			b.contains(strings.Join(b.texts(item+"code"), " "), strings.Fields(symbol)...)
			drawn += strings.Count(symbol, "next_to_2")
		}
	}
	if drawn == 0 {
		b.Error("no drawing has next_to_2")
	}
}

func changesByTrainingAreCounted(b *browser) {
	b.openPapersParser()
	var questions strings.Builder
	for line := range strings.Lines(b.read("paper/predictions.jsonl")) {
		var p struct{ Question string }
		b.check(json.Unmarshal([]byte(line), &p))
		questions.WriteString(p.Question + "\n")
	}
	b.write("asked.txt", questions.String())
	forms := func(flags string) []string {
		return strings.Split(strings.TrimSuffix(b.shell("semparse parse -q asked.txt "+flags+" | cut -f2"), "\n"), "\n")
	}
	before, after, changed := forms("--config paper"), forms("--model paper"), 0
	for i := range before {
		if before[i] != after[i] {
			changed++
		}
	}
	b.contains(b.texts("#training")[0], fmt.Sprintf("Training changed the form of %d of the %d test questions.", changed, len(before)))
	b.choose("#questions", "changed by training")
	b.equal(b.texts("#questions .count"), fmt.Sprintf("%d of %d", changed, len(before)))
}
