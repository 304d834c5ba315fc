package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
)

// stored was written by format version 1. It is never made again: every later
// version must open it as it is.
const stored = "testdata/version1"

func open(dir string) (*parser.Worker, error) {
	m, language, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	d, err := store.OpenDomain(dir)
	if err != nil {
		return nil, err
	}
	p, err := parser.New(d, language, m)
	if err != nil {
		return nil, err
	}
	return p.NewWorker(), nil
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
	} {
		w, err := open(c.dir)
		questiontest.Must(t, err)
		if r := w.Parse(text.Question{Text: c.question}); r.Err != nil || !funql.SameAnswer(r.Readings[0].Answer.Values(), []any{c.want}) {
			t.Errorf("%s: got %+v, want %v", c.question, r, c.want)
		}
	}
}

func TestAStoredRunsSettingsAreItsModels(t *testing.T) {
	w, err := open(stored)
	questiontest.Must(t, err)
	if got := questiontest.Job(t, w.Domain, filepath.Join(stored, "config.yaml")).Settings.Settings; !reflect.DeepEqual(got, w.Model.Settings) {
		t.Errorf("got %+v, want %+v", got, w.Model.Settings)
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
		{"model.json", swap(`"format": 1`, `"format": 3`), "newer"},
		{"model.json", swap(`"symbol"`, `"operator": "xor", "symbol"`), `has the operator "xor"`},
		{"model.json", swap(`"focus"`, `"focsu"`), `model.json: there is no feature "focsu"`},
		{"model.json", swap(`"readings": 12`, `"readings": "many"`), "model.json:"},
		{"domain.bin", half, "domain.bin"},
		{"language.yaml", half, "language.yaml"},
		{"language.yaml", func([]byte) []byte { return nil }, "language.yaml"},
	} {
		if _, err := open(edited(t, c.file, c.edit)); err == nil || !strings.Contains(err.Error(), c.want) {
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
		w, err := open(stored)
		if model {
			w, err = open(edited(t, "model.json", func([]byte) []byte { return content }))
		} else if language, bad := text.ReadLanguage("fuzz.yaml", content); bad == nil {
			p, err := parser.New(w.Domain, language, w.Model)
			questiontest.Must(t, err)
			w = p.NewWorker()
		}
		if err != nil {
			return
		}
		for _, q := range []string{"the bulk of the 2 heaviest lions", "keepers not hired in May 2021 or earning over 5k"} {
			if r := w.Parse(text.Question{Text: q}); (r.Err == nil) == (len(r.Readings) == 0) {
				t.Errorf("%s: error %v with %d readings", q, r.Err, len(r.Readings))
			}
		}
	})
}
