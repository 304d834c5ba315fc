package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// withStored copies testdata/stored, where de01525 wrote sweep1, and a7773fc the rest.
func withStored(t *testing.T) workspace {
	w := newWorkspace(t)
	w.must(os.CopyFS(filepath.Join(w.dir, "stored"), os.DirFS("testdata/stored")))
	w.write("text.conllu", workspace{t, "testdata/release1"}.read("text.conllu"))
	return w
}

func TestQuestionModelsOfFormat3Open(t *testing.T) {
	w := withStored(t)
	w.write("asked.txt", "the town of Ada Moor\nWho is the Greenhorn\nhow many staff are there\n")
	learnedWord, label, count := `"answer":["Oslo"]`, `"answer":["Cy Park"]`, `"answer":[6]`
	w.wantIn(w.succeed("parse --json --model stored/questions3 asked.txt"), learnedWord, label, count)
	w.wantIn(w.succeed("parse --json --model stored/questions3-paper asked.txt"), count)
	for _, name := range []string{"stored/questions3", "stored/questions3-paper"} {
		w.succeed("report " + name)
		w.succeed("selftrain --domain stored/staff --questions asked.txt --config " + name + "/config.yaml")
	}
}

// A config.yaml that names the paper's parser lies over paper, but must take none of its later settings.
func TestStoredConfigurationsTakeNothingFromPaper(t *testing.T) {
	w := withStored(t)
	w.write("asked.txt", "the town of Ada Moor\nhow many staff are there\n")
	settings := func(out, flags string) string {
		w.succeed("selftrain --domain stored/staff --questions asked.txt --out " + out + " " + flags)
		return w.read(out + "/config.yaml")
	}
	if got, want := settings("old", "--config stored/questions3-paper/config.yaml"), settings("tuned", "--config paper-tuned"); got != want {
		t.Errorf("a stored run of paper-tuned now means\n%s\nand not\n%s", got, want)
	}
	former := settings("former", "--config paper --set decisions.as_written=false --set decisions.ordered=false --set choose_next=false")
	if again := settings("again", "--config former/config.yaml"); again != former || former == settings("printed", "--config paper") {
		t.Errorf("a run with the three departures had\n%s\nand now means\n%s", former, again)
	}
}

func TestFragmentsRunOfFormat2OpensAndResumes(t *testing.T) {
	w := withStored(t)
	w.wantIn(w.succeed("fragments show --model stored/fragments2 --export terms"), "blood clotting")
	w.wantIn(w.succeed("fragments apply --model stored/fragments2 text.conllu"), "Frag=")
	w.succeed("report stored/fragments2")
	out := w.succeed("fragments sample text.conllu --config stored/fragments2/config.yaml --sweeps 3 --out stored/fragments2")
	if !strings.Contains(out, "sweep   3") || strings.Contains(out, "sweep   2") || strings.Contains(out, "mending") {
		t.Errorf("the run did not carry on from its second sweep:\n%s", out)
	}
}

func TestResultsOfFormat1Open(t *testing.T) {
	w := withStored(t)
	for name, classes := range map[string]string{"stored/sweep1": "37", "stored/sweep1-receipts": "45"} {
		w.wantIn(w.succeed("report --out - "+name), "Sweep grid.yaml", ">"+classes+"<")
	}
}

// The receipts tell the one file that was edited from those that were not.
func TestStoredReceiptsAreRead(t *testing.T) {
	w := withStored(t)
	const dir = "stored/sweep1-receipts"
	w.write(dir+"/summary.md", "my notes")
	w.succeed("sweep stored/grid.yaml --seeds 2 --out " + dir)
	copies, _ := filepath.Glob(filepath.Join(w.dir, dir, "edited-*"))
	if len(copies) != 1 || w.read(dir+"/edited-summary.md") != "my notes" {
		t.Errorf("got the copies %v", copies)
	}
}
