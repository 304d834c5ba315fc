package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"semparse/internal/dataset"
	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
)

// stored was written by format version 1. It is never made again: every later
// version must open it as it is.
const stored = "testdata/version1"

// storedPaper was written by format version 2, under --config paper.
const storedPaper = "testdata/version2-paper"

func open(t testing.TB, dir string) (*engine.Worker, error) {
	e, err := engine.Open(t.Context(), engine.Options{Model: dir, Data: dataset.Store{Cache: t.TempDir()}})
	if err != nil {
		return nil, err
	}
	t.Cleanup(e.Close)
	return e.NewWorker(), nil
}

func TestModelsOfEveryVersionAnswer(t *testing.T) {
	for _, c := range []struct {
		dir, question string
		want          any
	}{
		{stored, "the bulk of Zed", 350.0}, // a learned word
		{stored, "Which keeper has the most animals?", "Ben Ito"},
		{"testdata/version2", "hefty animals in Savanna", "Zed"},         // a learned cut
		{"testdata/version2", "How many keepers have zub animals?", 1.0}, // a learned negation
		{storedPaper, "the weight of Zed", 350.0},
	} {
		w, err := open(t, c.dir)
		questiontest.Must(t, err)
		r, err := w.Answer(t.Context(), text.Question{Text: c.question}, engine.Request{})
		if err != nil || r.Err != nil || !answer.Same(r.Results[0].Values(), []any{c.want}) {
			t.Errorf("%s: got %+v, want %v", c.question, r, c.want)
		}
	}
}

func TestWhatDoesNotCarryOverIsNamed(t *testing.T) {
	trained := func(b []byte) []byte {
		return bytes.Replace(b, []byte(`"learned"`), []byte(`"weights": {"focus": 2, "word|bulk|weight_1": 0.4}, "harmless": ["kind"], "learned"`), 1)
	}
	w, err := open(t, edited(t, "model.json", trained))
	questiontest.Must(t, err)
	if notes := strings.Join(w.Notes, "\n"); !strings.Contains(notes, "weights for focus, word;") || !strings.HasSuffix(notes, ": kind") {
		t.Errorf("notes %q", notes)
	}
	if w, err = open(t, stored); err != nil || w.Notes != nil {
		t.Errorf("a model with only words: %v, notes %q", err, w.Notes)
	}
}

func TestStoredConfigurationsLoad(t *testing.T) {
	today, _, err := engine.Untrained(engine.Options{Config: "default"})
	questiontest.Must(t, err)
	for _, dir := range []string{stored, "testdata/version2"} {
		m, _, err := engine.Untrained(engine.Options{Config: filepath.Join(dir, "config.yaml")})
		if err != nil || !reflect.DeepEqual(m, today) {
			t.Errorf("%s: got %+v, %v", dir, m.Default, err)
		}
	}
	m, _, err := engine.Untrained(engine.Options{Config: storedPaper + "/config.yaml"})
	if err != nil || m.Paper == nil || m.Paper.Weights["distance"] != 1 {
		t.Errorf("the paper's: got %+v, %v", m, err)
	}
}

// edited copies the stored run, with one file changed.
func edited(tb testing.TB, name string, edit func([]byte) []byte) string {
	dir := tb.TempDir()
	questiontest.Must(tb, os.CopyFS(dir, os.DirFS(stored)))
	content, err := os.ReadFile(filepath.Join(dir, name))
	questiontest.Must(tb, err)
	questiontest.Must(tb, os.WriteFile(filepath.Join(dir, name), edit(content), 0o666))
	return dir
}

func TestDamageIsNamed(t *testing.T) {
	half := func(b []byte) []byte { return b[:len(b)/2] }
	swap := func(old, with string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(with), 1) }
	}
	for _, c := range []struct {
		file string
		edit func([]byte) []byte
		want string
	}{
		{"model.json", half, "model.json"},
		{"model.json", swap(`"format": 1`, `"format": 4`), "newer"},
		{"model.json", swap(`"symbol"`, `"operator": "xor", "symbol"`), `has the operator "xor"`},
		{"model.json", swap(`"readings": 12`, `"readings": "many"`), "model.json:"},
		{"domain.bin", half, "domain.bin"},
		{"language.yaml", half, "language.yaml"},
		{"language.yaml", func([]byte) []byte { return nil }, "language.yaml"},
	} {
		if _, err := open(t, edited(t, c.file, c.edit)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.file, err, c.want)
		}
	}
}

func FuzzModel(f *testing.F) {
	for _, name := range []string{"model.json", "language.yaml"} {
		content, err := os.ReadFile(filepath.Join(stored, name))
		questiontest.Must(f, err)
		f.Add(name == "model.json", content)
	}
	f.Fuzz(func(t *testing.T, model bool, content []byte) {
		w, err := open(t, stored)
		if model {
			w, err = open(t, edited(t, "model.json", func([]byte) []byte { return content }))
		} else if language, bad := text.ReadLanguage("fuzz.yaml", content); bad == nil {
			p, err := parser.Open(w.Source, language, w.Parser.Stored().(*parser.Model))
			questiontest.Must(t, err)
			w = w.With(p).NewWorker()
		}
		if err != nil {
			return
		}
		for _, q := range []string{"the bulk of the 2 heaviest lions", "keepers not hired in May 2021 or earning over 5k"} {
			r, err := w.Answer(t.Context(), text.Question{Text: q}, engine.Request{})
			questiontest.Must(t, err)
			if (r.Err == nil) == (len(r.Readings) == 0) {
				t.Errorf("%s: error %v with %d readings", q, r.Err, len(r.Readings))
			}
		}
	})
}
