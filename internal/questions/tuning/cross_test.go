package tuning

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/store"
	"semparse/internal/questions/suite"
	"semparse/internal/questions/text"
	"semparse/internal/questions/wordnet"
	"semparse/internal/testenv"
)

var (
	askedOfEach = flag.Int("questions", 150, "how many questions to ask of each database; 0 for all")
	crossSeed   = flag.Uint64("seed", 1, "the seed that draws the questions")
	tablesDir   = flag.String("tables", "", `ask of every tuning database, with the folder that "make tuning-tables" writes`)
)

// openDraft drafts a database, with WordNet if that is installed.
func openDraft(tb testing.TB, tables string) *engine.Engine {
	tb.Helper()
	words, _ := wordnet.Open(wordnet.DefaultDir())
	src, err := (&suite.Database{Tables: tables}).Open(tb.Context(), words, tb.TempDir())
	questiontest.Must(tb, err)
	return openEngine(tb, engine.Options{Source: src})
}

func openEngine(tb testing.TB, o engine.Options) *engine.Engine {
	tb.Helper()
	o.Config = "default"
	e, err := engine.Open(tb.Context(), o)
	questiontest.Must(tb, err)
	tb.Cleanup(e.Close)
	return e
}

func openExample(tb testing.TB, name string) *engine.Engine {
	tb.Helper()
	dir := filepath.Join(repository, "examples", name)
	script, err := os.ReadFile(filepath.Join(dir, name+".sql"))
	if err != nil {
		return openDraft(tb, filepath.Join(dir, "tables"))
	}
	return openDraft(tb, testenv.SQLite(tb, "BEGIN;"+string(script)+"COMMIT;"))
}

// survives asks a question, and reports whether the worker may be used again. A refusal
// is a good answer here; a panic, an error and a reading that cannot be shown are not.
func survives(t *testing.T, w *engine.Worker, question string) (ok bool) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%q: panic: %v\n%s", question, cause, debug.Stack())
		}
	}()
	a, err := w.Answer(t.Context(), text.Question{Text: question}, engine.Request{Measure: true, Rivals: 2, Detail: parsing.Traced})
	if err != nil {
		t.Errorf("%q: %v", question, err)
		return false
	}
	if !(a.Confidence >= 0 && a.Confidence <= 1+1e-9) {
		t.Errorf("%q: the confidence is %v", question, a.Confidence)
	}
	for i := range a.Results {
		if r := &a.Results[i]; w.SQL(r) == "" || w.Words(&r.Reading) == "" {
			t.Errorf("%q: reading %d has no SQL or no words", question, i+1)
		}
	}
	return true
}

// checkCandidates holds every candidate to be a query that has SQL, and not only those that are run.
func checkCandidates(t *testing.T, w *parser.Worker, question string) {
	t.Helper()
	s, refusal := w.Linker.Read(question)
	if refusal != nil {
		return
	}
	for _, c := range w.Grammar.Candidates(s) {
		if _, err := w.Session.Generator.SQL(c.Query); err != nil {
			t.Errorf("%q, read as %s: %v", question, parser.Explain(s, c), err)
		}
	}
}

// askSample asks a draw of the questions, which differs from one subtest to the next.
func askSample(t *testing.T, e *engine.Engine, questions []string) {
	t.Helper()
	var seed [32]byte
	copy(seed[:], filepath.Base(t.Name()))
	order := rand.New(rand.NewPCG(*crossSeed, rand.NewChaCha8(seed).Uint64())).Perm(len(questions))
	if *askedOfEach > 0 {
		order = order[:min(len(order), *askedOfEach)]
	}
	w, trained := e.NewWorker(), e.Parser.(*parser.Trained)
	proposer := trained.NewWorker(w.Session)
	for _, i := range order {
		checkCandidates(t, proposer, questions[i])
		if !survives(t, w, questions[i]) {
			w = e.NewWorker()
		}
	}
}

func questionsOf(cases []suite.Case) (questions []string) {
	for _, c := range cases {
		questions = append(questions, c.Question)
	}
	return questions
}

// Nearly all of the questions that a database is asked here are about other databases.
func TestCommittedQuestionsOnOtherDatabases(t *testing.T) {
	questions := questionsOf(committedCases(t))
	for _, name := range []string{"air", "college", "library", "music", "shop", "staff", "wine"} {
		t.Run(name, func(t *testing.T) { askSample(t, openExample(t, name), questions) })
	}
	t.Run("sample", func(t *testing.T) {
		askSample(t, openEngine(t, engine.Options{Domain: store.Domain{Data: "sample"}, Data: dataset.Store{Cache: t.TempDir()}}), questions)
	})
}

func TestAllQuestionsOnPublicDatabases(t *testing.T) {
	p, sets := committedPlan(t), testenv.Store(t)
	entries, err := p.entries(t.Context(), Options{Sets: sets})
	questiontest.Must(t, err)
	var questions []string
	for _, e := range entries {
		if questions = append(questions, questionsOf(e.cases)...); e.forms != nil {
			set, err := benchmark.Load(t.Context(), e.forms.Data, sets.Path)
			questiontest.Must(t, err)
			for _, example := range set.Train {
				questions = append(questions, example.Question)
			}
		}
	}
	if *tablesDir == "" {
		quick := []string{"geoquery", "jobs-dev", "chinook", "spider/hospital_1", "spider/cre_Theme_park", "spider/college_3"}
		entries = slices.DeleteFunc(entries, func(e *entry) bool {
			return !slices.Contains(quick, e.name) || e.forms == nil && !strings.HasPrefix(e.cases[0].Tables, suite.SpiderPrefix)
		})
	}
	for _, e := range entries {
		t.Run(e.name, func(t *testing.T) {
			if e.forms != nil {
				askSample(t, openEngine(t, engine.Options{Domain: store.Domain{Data: e.forms.Data}, Data: sets}), questions)
				return
			}
			tables, err := Locator(t.Context(), *tablesDir, sets)(e.cases[0].Tables)
			questiontest.Must(t, err)
			askSample(t, openDraft(t, tables), questions)
		})
	}
}

func FuzzQuestion(f *testing.F) {
	for i, c := range committedCases(f) {
		if strings.Contains(c.Tables, "examples/shop") && i%4 == 0 {
			f.Add(c.Question)
		}
	}
	for _, odd := range []string{
		"", "?", `"`, "top 0 products", "top -3 products by price", "the 99999999999999999999th order", "price over 1e999", "orders on 31 February 2020",
		"products between and", "not not not organic or", "products named '%_\\'", "\xff\x00 İ ß", strings.Repeat("orders of customers of ", 15), strings.Repeat("price ", 70),
	} {
		f.Add(odd)
	}
	e := openExample(f, "shop")
	f.Fuzz(func(t *testing.T, question string) { survives(t, e.NewWorker(), question) })
}
