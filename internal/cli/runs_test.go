package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func (w workspace) wantIn(text string, wanted ...string) {
	w.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			w.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func (w workspace) fail(line string) string {
	w.Helper()
	out, err := w.call(line)
	if err == nil {
		w.Fatalf("%s succeeded:\n%s", line, out)
	}
	return out
}

func (w workspace) has(name string) bool {
	_, err := os.Stat(filepath.Join(w.dir, name))
	return err == nil
}

func (w workspace) replace(name, pattern, with string) {
	w.Helper()
	old := regexp.MustCompile(pattern)
	if !old.MatchString(w.read(name)) {
		w.Fatalf("%s has no %s", name, pattern)
	}
	w.write(name, old.ReplaceAllString(w.read(name), with))
}

// Each file in turn is cut short.
func TestRunningAgainMendsARun(t *testing.T) {
	for _, line := range []string{"fragments sample --config paper --sweeps 2 --docs 5 --out out", smallTraining} {
		t.Run(line, func(t *testing.T) {
			w := newWorkspace(t)
			w.succeed(line)
			whole := map[string]string{}
			for _, name := range w.written() {
				whole[name] = w.read(name)
			}
			for name, text := range whole {
				if filepath.Base(name) == "run.json" {
					continue
				}
				w.write(name, text[:len(text)-2])
				w.wantIn(w.succeed(line), "mending", filepath.Base(name))
				for other, want := range whole {
					if w.read(other) != want {
						t.Errorf("%s differs after %s was mended", other, name)
					}
				}
			}
		})
	}
}

func TestMendingKeepsASoundCheckpoint(t *testing.T) {
	w := newWorkspace(t)
	const line = "fragments sample --config paper --sweeps 2 --out out"
	w.succeed(line)
	w.write("out/analysis.conllu", "corrected")
	if out := w.succeed(line); strings.Contains(out, "sweep   1") || w.read("out/edited-analysis.conllu") != "corrected" {
		t.Errorf("the run began again, or lost the edit:\n%s", out)
	}
}

func TestAnEditedTableIsNoDamage(t *testing.T) {
	w := newWorkspace(t)
	w.succeed(smallTraining)
	header, _, _ := strings.Cut(w.read("out/to-label.tsv"), "\n")
	w.write("out/to-label.tsv", header+"\n")
	if out := w.succeed(smallTraining); w.read("out/to-label.tsv") != header+"\n" {
		t.Errorf("the pruned table was replaced:\n%s", out)
	}
}

func TestASweepMendsItsRuns(t *testing.T) {
	w := newWorkspace(t)
	const line = "sweep grid.yaml --seeds 2 --out out"
	w.succeed(line)
	want := w.read("out/summary.csv")
	metrics, _ := filepath.Glob(filepath.Join(w.dir, "out/runs/*/seed-2/metrics.json"))
	w.must(os.WriteFile(metrics[0], []byte("{}"), 0o666))
	w.wantIn(w.succeed(line), "1 of 2 runs were already finished")
	if got := w.read("out/summary.csv"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestASweepMakesRunsOfAnotherBuildAfresh(t *testing.T) {
	w := newWorkspace(t)
	const line = "sweep grid.yaml --out out"
	w.succeed(line)
	want := w.read("out/summary.csv")
	outcomes, _ := filepath.Glob(filepath.Join(w.dir, "out/logs/*/seed-1.json"))
	w.replace(strings.TrimPrefix(outcomes[0], w.dir), `"build":"\w+"`, `"build":"other"`)
	w.wantIn(w.succeed(line), "runs of another build of semparse are made afresh", "[1/1] made")
	kept, _ := filepath.Glob(filepath.Join(w.dir, "out/earlier/1/*/seed-1/metrics.json"))
	if len(kept) != 1 || w.read("out/summary.csv") != want {
		t.Errorf("kept %v, and the summary is\n%s", kept, w.read("out/summary.csv"))
	}
	w.wantIn(w.succeed(line), "1 of 1 runs were already finished")
}

func TestNoReportOutlivesItsResults(t *testing.T) {
	const sample, sweep = "fragments sample --config paper --out out --sweeps ", "sweep grid.yaml --out out"
	for next, first := range map[string]string{
		sample + "1 --seed 2 --force": sample + "1",
		sample + "2":                  sample + "1",
		sweep + " --force":            sweep,
		sweep + " --seeds 2":          sweep,
	} {
		t.Run(next, func(t *testing.T) {
			w := newWorkspace(t)
			w.succeed(first)
			w.succeed("report out")
			if w.succeed(first); !w.has("out/report.html") {
				t.Error("a call that changed nothing removed the report")
			}
			if w.succeed(next); w.has("out/report.html") {
				t.Error("the old report is still there")
			}
			w.write("out/report.html", "my own page")
			if w.succeed(first + " --force"); w.read("out/report.html") != "my own page" {
				t.Error("the user's own page is gone")
			}
		})
	}
}

func TestARefusalSaysWhatChanged(t *testing.T) {
	w := newWorkspace(t)
	w.succeed(smallTraining)
	manifest := w.read("out/run.json")

	w.replace("out/run.json", `("name": "language",\s+"sha256": ")`, "${1}0")
	w.wantIn(w.fail(smallTraining), "the built-in language has changed")

	w.write("out/run.json", manifest)
	w.replace("out/run.json", `("name": "set of weights",\s+"sha256": ")`, "${1}0")
	w.wantIn(w.fail(smallTraining), "the built-in set of weights has changed")

	w.write("out/run.json", manifest)
	w.replace("out/run.json", `"threshold": [\d.]+`, `"threshold": 0.125`)
	w.wantIn(w.fail(smallTraining), "its threshold is 0.125, not")
	w.replace("out/run.json", `"commit": ".*"`, `"commit": "earlier"`)
	w.wantIn(w.fail(smallTraining), "another version of semparse", "its threshold is 0.125", "which is the built-in default")
	w.wantIn(w.fail(smallTraining+" --set threshold=0.25"), "its threshold is 0.125, not 0.25)")
	w.write("mine.yaml", "threshold: 0.25\n")
	w.wantIn(w.fail(smallTraining+" --config mine.yaml"), "its threshold is 0.125, not 0.25)")

	w.write("out/run.json", manifest)
	w.write("asked.txt", "Which rivers are there?\n")
	w.wantIn(w.fail(smallTraining), "it read other input: training set")

	w.clear()
	w.must(os.CopyFS(filepath.Join(w.dir, "out"), os.DirFS("../questions/store/testdata/version2")))
	w.wantIn(w.fail("selftrain --out out"), "another version of semparse", "built-in default")
}
