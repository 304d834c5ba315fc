package cli

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// workspace is a folder in which a test calls semparse.
type workspace struct {
	*testing.T
	dir string
}

func (w workspace) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w workspace) write(name, text string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o777))
	w.must(os.WriteFile(path, []byte(text), 0o666))
}

func (w workspace) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(w.dir, name))
	return string(text)
}

func (w workspace) call(line string) (string, error) {
	cmd := exec.Command("semparse", strings.Fields(line)...)
	cmd.Dir = w.dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (w workspace) succeed(line string) string {
	w.Helper()
	out, err := w.call(line)
	if err != nil {
		w.Fatalf("%s: %v\n%s", line, err, out)
	}
	return out
}

// written lists the files in "out", but for hidden ones and the runs of a sweep.
func (w workspace) written() (names []string) {
	w.must(fs.WalkDir(os.DirFS(w.dir), "out", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "runs" || entry.Name() == ".semparse":
			return fs.SkipDir
		case !entry.IsDir() && entry.Name() != ".lock":
			names = append(names, name)
		}
		return nil
	}))
	return names
}

func (w workspace) clear() { w.must(os.RemoveAll(filepath.Join(w.dir, "out"))) }

func editedName(name string) string {
	return filepath.Join(filepath.Dir(name), "edited-"+filepath.Base(name))
}

const (
	smallTraining   = "selftrain --data sample --questions asked.txt --test test.tsv --set iterations=1 --out out"
	smallSweep      = "command: fragments sample\nconfig: paper\nset: {sweeps: 2}\n"
	smallExperiment = `seeds: 1
runs: [{name: base, command: fragments sample, config: paper, set: {sweeps: 2}}]
columns: [{title: classes, measure: classes}]
rows: [{label: Base, run: base}]
traces: [{title: Classes, measure: classes, runs: [base]}]
`
)

func newWorkspace(t *testing.T) workspace {
	t.Parallel()
	w := workspace{t, t.TempDir()}
	w.write("grid.yaml", smallSweep)
	w.write("mine.yaml", smallExperiment)
	w.write("asked.txt", "Which rivers run through Germany?\nWhat is the capital of France?\nWhich streams cross Spain?\n")
	w.write("test.tsv", "question\tanswer\nWhat is the capital of Italy?\tRome\n")
	w.write("staff.csv", "name,salary\nAnn,10\nBob,20\n")
	return w
}

// TestUsersFilesAreTheirs finds the names that each command writes by calling it.
func TestUsersFilesAreTheirs(t *testing.T) {
	for _, line := range []string{
		"sweep grid.yaml --out out",
		"reproduce mine.yaml --out out",
		"domain init staff.csv --out out",
		"report model --out out",
		"fragments apply --model model --data sample --out out/labelled.conllu",
		"fragments sample --config paper --sweeps 1 --out out",
		smallTraining,
	} {
		t.Run(line, func(t *testing.T) {
			w := newWorkspace(t)
			if strings.Contains(line, " model ") {
				w.succeed("fragments sample --config paper --sweeps 1 --out model")
			}
			w.succeed(line)
			names := w.written()
			if len(names) == 0 {
				t.Fatal("nothing was written")
			}
			if out := w.succeed(line + " --force"); len(w.written()) != len(names) {
				t.Errorf("a second call left %v:\n%s", w.written(), out)
			}
			w.checkEditsAreKept(line, names)
			for _, name := range names {
				w.checkIsRefused(line, name)
			}
		})
	}
}

func (w workspace) checkEditsAreKept(line string, names []string) {
	const edit = "\n# my note\n"
	edited := map[string]string{}
	for _, name := range names {
		if filepath.Base(name) != "run.json" { // it is the record itself
			edited[name] = w.read(name) + edit
			w.write(name, edited[name])
		}
	}
	out := w.succeed(line + " --force")
	for name, text := range edited {
		switch {
		case filepath.Base(name) == "similar.tsv":
			if !strings.Contains(w.read(name), edit) {
				w.Errorf("%s has lost the user's line", name)
			}
		case w.read(editedName(name)) != text || !strings.Contains(out, editedName(name)):
			w.Errorf("the edit of %s is not kept and named:\n%s", name, out)
		case w.read(name) == text:
			w.Errorf("%s is not written again", name)
		}
	}
}

func (w workspace) checkIsRefused(line, name string) {
	const mine = "my own work\n"
	for _, force := range []string{"", " --force"} {
		w.clear()
		w.write(name, mine)
		out, err := w.call(line + force)
		isNamed := strings.Contains(out, filepath.Base(name)) || strings.Contains(out, "holds other files")
		if w.read(name) != mine || err == nil || !isNamed {
			w.Errorf("the user's %s is not refused by %s%s:\n%s", name, line, force, out)
		}
	}
}

func TestUsersFigureIsTheirs(t *testing.T) {
	w := newWorkspace(t)
	const line, figure = "reproduce mine.yaml --update page.md", "figures/mine-classes.svg"
	w.write("page.md", "<!-- begin mine -->\n<!-- end mine -->\n")
	w.write(figure, "<svg/>")
	if out, err := w.call(line); err == nil || w.read(figure) != "<svg/>" {
		t.Fatalf("the user's figure is not refused:\n%s", out)
	}
	w.must(os.Remove(filepath.Join(w.dir, figure)))
	w.succeed(line)
	w.write(figure, "<svg/>")
	if w.succeed(line); w.read(editedName(figure)) != "<svg/>" {
		t.Error("the edited figure is not kept")
	}
}

// The refusal comes before Slurm is called, so this needs no Slurm.
func TestUsersSlurmFilesAreTheirs(t *testing.T) {
	w := newWorkspace(t)
	for _, name := range []string{"out/slurm/job.sh", "out/slurm/plan.json"} {
		w.checkIsRefused("sweep grid.yaml --out out --slurm", name)
	}
}

func TestALongerRunKeepsEdits(t *testing.T) {
	w := newWorkspace(t)
	w.succeed("fragments sample --config paper --sweeps 1 --out out")
	w.write("out/analysis.conllu", "corrected")
	w.succeed("fragments sample --config paper --sweeps 2 --out out")
	if w.read("out/edited-analysis.conllu") != "corrected" {
		t.Errorf("the edit is lost: %v", w.written())
	}
}

// Folders of the first release have no receipts, and are otherwise the same.
func TestFoldersWithoutReceipts(t *testing.T) {
	for line, name := range map[string]string{
		"sweep grid.yaml --out out":               "out/summary.md",
		"reproduce mine.yaml --out out --force":   "out/mine.csv",
		"domain init staff.csv --out out --force": "out/domain.yaml",
	} {
		t.Run(line, func(t *testing.T) {
			w := newWorkspace(t)
			w.succeed(line)
			names := w.written()
			for _, name := range names {
				w.must(os.RemoveAll(filepath.Join(w.dir, filepath.Dir(name), ".semparse")))
			}
			edited := w.read(name) + "# my note\n"
			w.write(name, edited)
			w.succeed(line)
			if w.read(editedName(name)) != edited || len(w.written()) != len(names)+1 {
				t.Errorf("want a copy of %s alone, and got %v", name, w.written())
			}
		})
	}
}
