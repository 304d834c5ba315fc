package run

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type settings struct {
	Sweeps int     `yaml:"sweeps"`
	Alpha  float64 `yaml:"alpha"`
	Moves  []string
}

func spec(sweeps int) Spec {
	return Spec{
		Kind: "fragments", Command: "fragments sample", Seed: 1, Extends: "sweeps",
		Settings: settings{sweeps, 1e-35, []string{"local"}}, Inputs: []Input{HashBytes("text", []byte("a"))},
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func open(t *testing.T, dir string, s Spec, force bool) *Run {
	t.Helper()
	r, err := Open(dir, s, force)
	check(t, err)
	t.Cleanup(r.Close)
	return r
}

func finished(t *testing.T) string {
	t.Helper()
	r := open(t, filepath.Join(t.TempDir(), "run"), spec(10), false)
	check(t, r.WriteBytes("model/weights", []byte("w")))
	check(t, r.Log(0))
	check(t, r.Finish(map[string]int{"n": 1}))
	r.Close()
	return r.Dir
}

func TestSameRunResumesAndGrows(t *testing.T) {
	dir := finished(t)
	moved := spec(10)
	moved.Inputs[0].Name = "renamed"
	moved.Settings = map[string]any{"sweeps": 10, "alpha": 1e-35, "moves": []string{"local"}, "added_later": false}
	r := open(t, dir, moved, false)
	if !r.Resumed || !r.Finished {
		t.Errorf("the same run: %+v", r)
	}
	r.Close()
	if r = open(t, dir, spec(20), false); !r.Resumed || r.Finished {
		t.Errorf("more sweeps: %+v", r)
	}
}

func TestDifferentRunIsRefused(t *testing.T) {
	dir := finished(t)
	for want, change := range map[string]func(*Spec){
		"its seed is 1, not 2":      func(s *Spec) { s.Seed = 2 },
		"its alpha is 1e-35, not 2": func(s *Spec) { s.Settings = settings{10, 2, []string{"local"}} },
		"its sweeps is 10, not 5":   func(s *Spec) { *s = spec(5) },
		"it read other input":       func(s *Spec) { s.Inputs[0] = HashBytes("text", []byte("b")) },
		"made by fragments sample":  func(s *Spec) { s.Command = "selftrain" },
	} {
		s := spec(10)
		change(&s)
		_, err := Open(dir, s, false)
		wantError(t, err, want)
	}
}

func TestForceRemovesOnlyOurFiles(t *testing.T) {
	dir := finished(t)
	check(t, os.WriteFile(filepath.Join(dir, "notes.txt"), []byte("mine"), 0o666))
	r := open(t, dir, spec(5), true)
	wantError(t, r.WriteBytes("notes.txt", nil), "was not written by semparse")
	names, _ := filepath.Glob(filepath.Join(dir, "[a-z]*"))
	if want := []string{r.Path(ConfigFile), r.Path("notes.txt"), r.Path(ManifestFile)}; r.Resumed || !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestForceKeepsEdits(t *testing.T) {
	dir := finished(t)
	path := filepath.Join(dir, "model", "weights")
	check(t, os.WriteFile(path, nil, 0o666))
	wantError(t, CheckWhole(dir, "model/weights"), "it has 0 of its 1 bytes")
	check(t, os.WriteFile(path, []byte("m"), 0o666))
	r := open(t, dir, spec(5), true)
	if got, _ := os.ReadFile(r.Path("model/edited-weights")); string(got) != "m" || len(r.Kept) != 1 {
		t.Errorf("kept %v, with %q", r.Kept, got)
	}
}

func TestDamageIsToldFromAnEditedTable(t *testing.T) {
	const table, gone = "word\tsymbol\nbig\tsize\n", "gone"
	for _, c := range []struct {
		name, text string
		isDamaged  bool
	}{
		{"model", gone, true}, {"model", "", true}, {"model", strings.ToUpper(table), true}, {"model", table, false},
		{"words.tsv", gone, true}, {"words.tsv", "", true}, {"words.tsv", table[:15], true}, {"words.tsv", strings.Repeat("\x00", len(table)), true},
		{"words.tsv", "word\tsymbol\n", false}, {"words.tsv", table + "wide\tsize", false}, {"words.tsv", "word;symbol\r\nbig;s", false},
	} {
		r := open(t, t.TempDir(), spec(1), false)
		check(t, errors.Join(r.WriteBytes(c.name, []byte(table)), r.Finish(nil), os.WriteFile(r.Path(c.name), []byte(c.text), 0o666)))
		if c.text == gone {
			check(t, os.Remove(r.Path(c.name)))
		}
		r.Close()
		if r = open(t, r.Dir, spec(1), false); r.Finished == c.isDamaged || slices.Contains(r.Damaged, c.name) != c.isDamaged {
			t.Errorf("%s with %q: finished is %v, with the damage %v", c.name, c.text, r.Finished, r.Damaged)
		}
	}
}

func TestFolderOfOtherFiles(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o666))
	_, err := Open(dir, spec(1), false)
	wantError(t, err, "holds other files, such as notes.txt")
	check(t, os.WriteFile(filepath.Join(dir, ConfigFile), nil, 0o666))
	_, err = Open(dir, spec(1), true)
	wantError(t, err, "config.yaml was not written by semparse")
	_, err = Open(filepath.Join(dir, "notes.txt", "run"), spec(1), false)
	wantError(t, err, "cannot write")
}

func TestTwoRunsOnOneFolder(t *testing.T) {
	r := open(t, t.TempDir(), spec(1), false)
	_, err := Open(r.Dir, spec(1), true)
	wantError(t, err, "in use by another run")
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	r := open(t, finished(t), spec(20), false)
	wantError(t, r.Write("model/weights", func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return errors.New("no space")
	}), "no space")
	entries, _ := os.ReadDir(r.Path("model"))
	if got, _ := os.ReadFile(r.Path("model/weights")); string(got) != "w" || len(entries) != 1 {
		t.Errorf("got %d bytes and files %v", len(got), entries)
	}
}

func TestLogResumesPastATornRow(t *testing.T) {
	r := open(t, finished(t), spec(20), false)
	check(t, os.WriteFile(r.Path(LogFile), []byte("0\n1\n2\n{\"swe"), 0o666))
	wantError(t, r.KeepLog(4), "has 3 rows")
	check(t, r.KeepLog(2))
	check(t, r.Log(7))
	if rows, err := ReadRows[int](r.Dir, LogFile); err != nil || !slices.Equal(rows, []int{0, 1, 7}) {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestStoredFormats(t *testing.T) {
	m, err := ReadKind("testdata/format1", "fragments")
	if err != nil || !m.Finished || m.Settings["sweeps"] != 10.0 {
		t.Errorf("format 1: got %+v, %v", m, err)
	}
	_, err = ReadKind("testdata/format1", "questions")
	wantError(t, err, "holds a fragments model")
	for text, want := range map[string]string{
		`{"format": 2, "seed": "new"}`: "written by a newer version",
		"{\n\"format\": 1,":            "run.json:2: the file is damaged",
	} {
		dir := t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, ManifestFile), []byte(text), 0o666))
		_, err := Read(dir)
		wantError(t, err, want)
	}
}
