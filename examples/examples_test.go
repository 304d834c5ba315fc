// Package examples_test checks the example databases and their questions.
package examples_test

import (
	"database/sql"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite" // the driver

	"semparse/internal/cli"
	"semparse/internal/questions/answer"
)

type example struct {
	Question, SQL string
	Answer        []any
}

func names() []string { return []string{"shop", "college", "air", "library", "music", "wine", "staff"} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decodeLines[T any](t *testing.T, text string) (rows []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var row T
		must(t, json.Unmarshal([]byte(line), &row))
		rows = append(rows, row)
	}
	return rows
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

// open returns an example as a database, and as the source that users give to
// "domain init".
func open(t *testing.T, name string) (db *sql.DB, source string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name+".sqlite")
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(off)&_pragma=journal_mode(memory)")
	must(t, err)
	t.Cleanup(func() { db.Close() })
	files, err := filepath.Glob(filepath.Join(name, "tables", "*.csv"))
	must(t, err)
	if files == nil {
		_, err = db.Exec(readFile(t, name, name+".sql"))
		must(t, err)
		return db, path
	}
	for _, file := range files {
		rows, err := csv.NewReader(strings.NewReader(readFile(t, file))).ReadAll()
		must(t, err)
		table := strings.TrimSuffix(filepath.Base(file), ".csv")
		_, err = db.Exec(`CREATE TABLE ` + table + ` ("` + strings.Join(rows[0], `" NUMERIC, "`) + `" NUMERIC)`)
		must(t, err)
		for _, row := range rows[1:] {
			_, err = db.Exec(`INSERT INTO ` + table + ` VALUES ('` + strings.Join(row, `', '`) + `')`)
			must(t, err)
		}
	}
	return db, filepath.Dir(files[0])
}

func TestAnswersAreThoseOfTheSQL(t *testing.T) {
	for _, name := range names() {
		db, _ := open(t, name)
		examples := decodeLines[example](t, readFile(t, name, "dev.jsonl")+readFile(t, name, "test.jsonl"))
		if len(examples) < 100 {
			t.Errorf("%s has %d questions", name, len(examples))
		}
		for _, e := range examples {
			var text string
			must(t, db.QueryRow("WITH answer(x) AS ("+e.SQL+") SELECT json_group_array(x) FROM answer").Scan(&text))
			if got := decodeLines[[]any](t, text)[0]; len(got) == 0 || !answer.Same(got, e.Answer) {
				t.Errorf("%s: %s gives %v, not %v", name, e.SQL, got, e.Answer)
			}
		}
	}
}

// The floor is well under today's accuracy: it is there to catch a broken draft. The built-in weights
// were fitted on these very questions, so training has nothing to add, and may cost a few lucky guesses.
func TestUneditedDraftsAnswerMostQuestionsTrainedOrNot(t *testing.T) {
	t.Setenv("SEMPARSE_CACHE", t.TempDir())
	const slack = 0.025
	semparse := func(args ...string) string {
		var stdout, stderr strings.Builder
		if cli.Main(args, strings.NewReader(""), &stdout, &stderr) != 0 {
			t.Fatalf("semparse %s: %s", args, &stderr)
		}
		return stdout.String()
	}
	for _, name := range names() {
		_, source := open(t, name)
		dir := t.TempDir()
		semparse("domain", "init", source, "--out", dir)
		dev := filepath.Join(name, "dev.jsonl")
		type scores struct{ Answer float64 }
		m := decodeLines[struct{ Initial, Test scores }](t, semparse("selftrain", "--domain", dir, "--questions", dev, "--test", dev, "--json"))[0]
		if m.Initial.Answer < 0.7 || m.Test.Answer < m.Initial.Answer-slack {
			t.Errorf("%s: %.2f of the development questions are answered, and %.2f after training", name, m.Initial.Answer, m.Test.Answer)
		}
	}
}
