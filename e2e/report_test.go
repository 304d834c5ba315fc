//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// markup would run, load a picture or end the page's data if it did not stay text.
const markup = `</script><script>console.error(1)</script><img/src="x">'%_=cmd()`

// awkward is a folder name that must stay text in pages, job scripts and Slurm's
// file name patterns.
const awkward = `a "b" 'c' $(touch hit) %j_%A =cmd() <script>`

// TestReports shares one browser, and the runs in its folder, among its parts.
func TestReports(t *testing.T) {
	t.Parallel()
	b := newBrowser(newFolder(t))
	for _, part := range []struct {
		name string
		test func(*browser)
	}{
		{"questions stay text", questionsStayText},
		{"errors are wrong answers", errorsAreWrongAnswers},
		{"questions show their SQL and table", questionsShowTheirSQLAndTable},
		{"learned words can be searched", learnedWordsCanBeSearched},
		{"drawings have the symbols of the form", drawingsHaveTheSymbolsOfTheForm},
		{"changes by training are counted", changesByTrainingAreCounted},
		{"sentences stay text", sentencesStayText},
		{"search is by phrase", searchIsByPhrase},
		{"a phrase's own class comes first", aPhrasesOwnClassComesFirst},
		{"a member leads to its sentences", aMemberLeadsToItsSentences},
		{"words are reached by keyboard", wordsAreReachedByKeyboard},
		{"the largest classes differ in colour", largestClassesDifferInColour},
		{"a sweep's rows can be searched", sweepsRowsCanBeSearched},
		{"row names stay in view", rowNamesStayInView},
		{"measures are defined", measuresAreDefined},
		{"filters outlive Back and a reload", filtersOutliveBackAndReload},
		{"Back undoes a link", backUndoesALink},
	} {
		t.Run(part.name, func(sub *testing.T) {
			b.T = sub
			defer func() { b.T = t }()
			part.test(b)
		})
	}
}

func (b *browser) equal(got []string, want ...string) {
	b.Helper()
	if !slices.Equal(got, want) {
		b.Errorf("got %q, want %q", got, want)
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

func (b *browser) openSweep() {
	b.Helper()
	b.write("grid.yaml", fmt.Sprintf("command: fragments sample\nconfig: paper\nset: {sweeps: 8}\nseeds: 2\n"+
		"grid: {words: [form, lemma, %q], alpha_syn: [0.1, 1, 100]}\n", markup))
	b.exits(1, "semparse", "sweep", "grid.yaml", "--out", "grid")
	b.open(strings.TrimSpace(b.semparse("report", "grid")))
}

func sweepsRowsCanBeSearched(b *browser) {
	b.openSweep()
	b.checkLayout("sweep")
	b.narrows("#summary", ".filter + div tbody tr", "lemma")
	b.narrows("#summary", ".filter + div tbody tr", markup)
}

func rowNamesStayInView(b *browser) {
	b.openSweep()
	b.resize(narrow)
	defer b.resize(wide)
	inView := b.eval(`{
		const frame = document.querySelector("#summary .scroll"), row = frame.querySelector("tbody tr");
		frame.scrollIntoView();
		frame.scrollLeft = frame.scrollWidth;
		const {top, bottom} = row.getBoundingClientRect(), {left, right} = frame.getBoundingClientRect();
		const at = (x) => document.elementFromPoint(x, (top + bottom) / 2);
		[frame.scrollLeft > 0, at(left + 2).textContent, at(right - 2) === row.lastElementChild].join("; ");
	}`)
	b.equal([]string{inView}, "true; form, 0.1; true")
}

func measuresAreDefined(b *browser) {
	areDefined := func(section string, names []string) {
		b.Helper()
		if len(names) == 0 {
			b.Errorf("%s has no measures", section)
		}
		for _, name := range names {
			if !slices.Contains(b.texts(section+" .definitions dt"), strings.ReplaceAll(name, "_", " ")) {
				b.Errorf("%s does not define %q", section, name)
			}
		}
	}
	b.openOwnQuestions()
	areDefined("#training", []string{"answer", "normal", "exact", "confidence", "coverage", "examples"})
	areDefined("#questions", b.texts("#questions [data-verdict=wrong]"))
	b.openPapersParser()
	areDefined("#training", []string{"unigram", "bigram"})
	b.openText()
	areDefined("#sampling", append(b.texts("#sampling td.name"), "node share", "acceptance"))
	b.openSweep()
	areDefined("#summary", b.texts("#summary th.number"))
}

func filtersOutliveBackAndReload(b *browser) {
	b.openPapersParser()
	b.search("#questions", "capital")
	b.choose("#questions", "right")
	const state = `[...document.querySelectorAll("#questions :is(input, select, .count, .item b)")].map((e) => e.value ?? e.textContent).join("|")`
	want := b.eval(state)
	b.contains(want, "capital|right|")
	b.open("paper/run.json")
	b.load("history.back()")
	b.equal([]string{b.eval(state)}, want)
	b.load("location.reload()")
	b.equal([]string{b.eval(state)}, want)
}

func backUndoesALink(b *browser) {
	b.openText()
	b.search("#classes", "insulin")
	const state = `[...document.querySelectorAll("input, .count")].map((e) => e.value ?? e.textContent).join("|")`
	before := b.eval(state)
	b.eval(`document.querySelector("#classes .item a").click()`)
	after := b.eval(state)
	b.contains(after, "insulin|", "|class:")
	for _, step := range [][2]string{{"back", before}, {"forward", after}} {
		b.eval(`new Promise((done) => { addEventListener("hashchange", () => done(), {once: true}); history.%s() })`, step[0])
		b.equal([]string{b.eval(state)}, step[1])
	}
}
