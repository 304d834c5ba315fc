package grammar_test

import (
	"database/sql"
	"os"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/draft"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/query"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/testenv"
)

// shop is the default parser on an unedited draft of testdata/shop.sql, and the database to check it by.
type shop struct {
	*parser.Worker
	db *sql.DB
}

// openShop may add some tables to the shop.
func openShop(t *testing.T, more ...string) shop {
	t.Helper()
	script, err := os.ReadFile("testdata/shop.sql")
	questiontest.Must(t, err)
	file := testenv.SQLite(t, string(script)+strings.Join(more, ""))
	drafted, err := draft.New(t.Context(), file, draft.Options{})
	questiontest.Must(t, err)
	src, err := source.Open(t.Context(), drafted.Spec, source.Options{Cache: t.TempDir()})
	questiontest.Must(t, err)
	t.Cleanup(src.Close)
	language, err := store.Language("en", "")
	questiontest.Must(t, err)
	sample := questiontest.Load(t, "sample", "default").Engine.Parser.(*parser.Trained)
	p, err := parser.Open(src, language, sample.Model)
	questiontest.Must(t, err)
	db, err := sql.Open("sqlite", file)
	questiontest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return shop{p.NewWorker(src.NewSession()), db}
}

// gives reports whether a table is that of some SQL, in its order if it has one.
func (s shop) gives(t *testing.T, table *query.Table, statement string) bool {
	t.Helper()
	rows, err := s.db.Query(statement)
	questiontest.Must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	questiontest.Must(t, err)
	var want []any
	for rows.Next() {
		row, cells := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			cells[i] = &row[i]
		}
		questiontest.Must(t, rows.Scan(cells...))
		want = append(want, row)
	}
	got := answer.Of(table, len(table.Columns))
	if !answer.Same(got, want) {
		return false
	}
	return !strings.Contains(statement, "ORDER BY") || slices.EqualFunc(got, want, func(a, b any) bool { return answer.Same([]any{a}, []any{b}) })
}

func TestEachConstructionMakesItsExamples(t *testing.T) {
	s := openShop(t)
	for _, construction := range grammar.Constructions() {
		if len(construction.Examples) == 0 {
			t.Errorf("%s has no example", construction.Name)
		}
		for _, example := range construction.Examples {
			sentence, err := s.Linker.Read(example.Question)
			questiontest.Must(t, err)
			// A new construction has no weights yet, so the search is told to keep its phrases.
			isOwn := func(p *grammar.Phrase) bool { return p.Construction == construction.Name }
			if !slices.ContainsFunc(s.Grammar.Favouring(sentence, isOwn), func(c *grammar.Candidate) bool {
				table, err := s.Session.Run(t.Context(), c.Query)
				questiontest.Must(t, err)
				return slices.ContainsFunc(c.Phrases, isOwn) && s.gives(t, table, example.SQL)
			}) {
				t.Errorf("%s: no candidate for %q uses it and gives the table of %s", construction.Name, example.Question, example.SQL)
			}
		}
	}
}

func TestTheWeightsChooseTheExamplesReadings(t *testing.T) {
	s := openShop(t)
	var wrong []string
	all := 0
	for _, construction := range grammar.Constructions() {
		for _, example := range construction.Examples {
			r, err := s.Parse(t.Context(), example.Question)
			questiontest.Must(t, err)
			if all++; r.Refusal != nil || !s.gives(t, r.Readings[0].Table, example.SQL) {
				wrong = append(wrong, example.Question)
			}
		}
	}
	t.Logf("wrong: %q", wrong)
	if 10*len(wrong) > all {
		t.Errorf("%d of %d examples get a wrong answer: %q", len(wrong), all, wrong)
	}
}

func TestDoubts(t *testing.T) {
	s := openShop(t)
	for question, isDoubtful := range map[string]bool{
		"which customers recommended Green Tea": true,
		"which customers boycotted Salmon":      true,
		"products over 20":                      true,
		"average price by aisle":                true,
		"posh product prices":                   true,
		"average price by category":             false,
		"total stock and tonnage":               true,
		"total stock of staplers":               true,
		"suppliers located in Japan":            false,
	} {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		isUnsure := len(r.Doubts) > 0 || r.Confidence < s.Parser.Settings.Threshold
		if isUnsure != isDoubtful {
			t.Errorf("%q has the confidence %.2f and the doubts %q", question, r.Confidence, r.Doubts)
		}
	}
}

func TestARateIsNotTakenForItsAmount(t *testing.T) {
	s := openShop(t, `CREATE TABLE towns (name TEXT PRIMARY KEY, income_per_head REAL); INSERT INTO towns VALUES ('Alby', 30), ('Corve', 41);`)
	for question, doubts := range map[string]int{"the income of Alby": 1, "the income per head of Alby": 0} {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		if len(r.Doubts) != doubts {
			t.Errorf("%q has the doubts %q", question, r.Doubts)
		}
	}
}

func TestACountOfPairsIsInDoubt(t *testing.T) {
	s := openShop(t, `CREATE TABLE stops (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO stops VALUES (1, 'Quay'), (2, 'Mill'), (3, 'Yard');
		CREATE TABLE buses (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO buses VALUES (1, 'Red'), (2, 'Blue');
		CREATE TABLE bus_stops (bus_id INTEGER REFERENCES buses, stop_id INTEGER REFERENCES stops, PRIMARY KEY (bus_id, stop_id));
		INSERT INTO bus_stops VALUES (1, 1), (1, 2), (2, 1), (2, 2);`)
	r, err := s.Parse(t.Context(), "how many bus stops are there")
	questiontest.Must(t, err)
	if !s.gives(t, r.Readings[0].Table, "SELECT 3") && len(r.Doubts) == 0 {
		t.Errorf("the answer %v has no doubt", r.Readings[0].Table.Rows)
	}
}

func TestAListedNameThatNoRowHasStillFilters(t *testing.T) {
	jobs := questiontest.Load(t, "jobs-dev", "default").Engine
	w := jobs.Parser.(*parser.Trained).NewWorker(jobs.Source.NewSession())
	r, err := w.Parse(t.Context(), "which jobs at Boeing use java")
	questiontest.Must(t, err)
	if r.Refusal != nil || len(r.Readings[0].Table.Rows) > 0 {
		t.Errorf("the answer has rows, or the refusal %v", r.Refusal)
	}
}

func TestANameIsFoundInsideAList(t *testing.T) {
	s := openShop(t, `CREATE TABLE songs (id INTEGER PRIMARY KEY, name TEXT, writer TEXT);
		INSERT INTO songs VALUES (1, 'Fen', 'Ivy Rook'), (2, 'Tor', 'Ivy Rook/Jo Wren'), (3, 'Lea', 'Jo Wren'), (4, 'Weir', 'Jo Wren'),
			(5, 'Holt', 'Ivy Rook'), (6, 'Dell', 'Kit Lark'), (7, 'Mere', 'Kit Lark');`)
	r, err := s.Parse(t.Context(), "how many songs have the writer Ivy Rook")
	questiontest.Must(t, err)
	if !s.gives(t, r.Readings[0].Table, "SELECT 3") {
		t.Errorf("the answer is %v", r.Readings[0].Table.Rows)
	}
}

func TestAQuestionMayBeTypedInManyWays(t *testing.T) {
	s := openShop(t)
	const want = "SELECT avg(price) FROM products WHERE category = 'drinks' AND supplier_id = 1"
	for _, question := range []string{
		"What is the average price of drinks from Kiri Leaf?",
		"WHAT IS THE AVERAGE PRICE OF DRINKS FROM KIRI LEAF",
		"what’s the average price of drinks from “Kiri Leaf” ?",
		"  avg price of drinks\tfrom kiri  leaf.",
		"average prices of drinks from Kíri Leaf",
	} {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		if r.Refusal != nil || !s.gives(t, r.Readings[0].Table, want) {
			t.Errorf("%q has another answer, or the refusal %v", question, r.Refusal)
		}
	}
}
