//go:build linux && slow

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"semparse/internal/testenv"
)

const grid = `
command: fragments sample
config: paper
set: {sweeps: 30}
seeds: 3
grid:
  prune: [true, false]
`

func (f folder) waitFor(pattern string) {
	f.Helper()
	for range 6000 {
		if found, _ := filepath.Glob(f.path(pattern)); len(found) > 0 {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	f.Fatalf("%s never came", pattern)
}

func (f folder) sameSweep(a, b string) {
	f.Helper()
	f.sameFiles(a+"/runs", b+"/runs")
	if x, y := f.read(a+"/summary.csv"), f.read(b+"/summary.csv"); x != y {
		f.Errorf("the summaries differ:\n%s\n%s", x, y)
	}
}

func TestSweepKilledHalfWay(t *testing.T) {
	f := newFolder(t)
	f.write("grid.yaml", grid)
	f.semparse("sweep", "grid.yaml", "--out", "alone")
	for out, signal := range map[string]os.Signal{"killed": os.Kill, "interrupted": os.Interrupt} {
		cmd := f.command("semparse", "sweep", "grid.yaml", "--out", out, "--workers", "2")
		f.check(cmd.Start())
		f.waitFor(out + "/runs/*/seed-3/log.jsonl")
		f.check(cmd.Process.Signal(signal))
		if cmd.Wait() == nil {
			f.Fatal("the sweep ended before the signal")
		}
		f.contains(f.semparse("sweep", "grid.yaml", "--out", out), "runs were already finished")
		f.sameSweep("alone", out)
	}
}

// slurmFolder refuses any Slurm but the one that scripts/with-slurm.sh starts.
func slurmFolder(t *testing.T) folder {
	testenv.Program(t, "sbatch")
	if conf, _ := os.ReadFile(os.Getenv("SLURM_CONF")); !strings.HasPrefix(string(conf), "ClusterName=test\n") {
		t.Skip("run through make test-slurm")
	}
	f := newFolder(t)
	f.write("grid.yaml", grid)
	return f
}

const drain = `while [ -n "$(squeue --noheader)" ]; do sleep 0.2; done`

func TestSlurmEqualsLocal(t *testing.T) {
	f := slurmFolder(t)
	f.semparse("sweep", "grid.yaml", "--out", "local")
	args := []string{"sweep", "grid.yaml", "--out", awkward, "--slurm", "--partition", "main", "--time", "7", "--memory", "300M"}
	f.contains(f.semparse(append(args, "--sbatch=--hold")...), "submitted 6 of 6 runs")
	f.contains(f.shell("squeue --noheader --format='%P %l %m'"), "main 7:00 300M")
	var queued struct{ Job string }
	f.check(json.Unmarshal([]byte(f.semparse(append(args, "--json")...)), &queued))
	f.contains(f.semparse(args...), "is still at work in this folder: 0 of 6")

	// Cancel the array half way: a run's log is written when it ends. The next call submits what is missing.
	f.exits(0, "scontrol", "release", queued.Job)
	f.waitFor("a*/logs/*/seed-3.txt")
	f.exits(0, "scancel", queued.Job)
	f.shell(drain)
	if out := f.semparse(args...); !strings.Contains(out, "submitted") || strings.Contains(out, "6 of 6") {
		f.Errorf("after the cancel: %s", out)
	}
	f.shell(drain)
	f.contains(f.semparse(args...), "log_joint", "6 runs")
	f.sameSweep("local", awkward)
	f.shell("test ! -e hit; ls a*/slurm/*_0.txt")
}

func TestSlurmNamesFailures(t *testing.T) {
	f := slurmFolder(t)
	f.write("grid.yaml", "command: selftrain\nconfig: paper\ngrid: {learner: [binary, nonsense]}\nslurm: {partition: none}\n")
	f.contains(f.exits(1, "semparse", "sweep", "grid.yaml", "--slurm"), "invalid partition")
	f.contains(f.exits(1, "semparse", "sweep", "grid.yaml", "--slurm", "--partition", "main", "--wait"),
		"--set learner=nonsense", "1 of 2 runs failed")
}

func TestSlurmReproduces(t *testing.T) {
	f := slurmFolder(t)
	f.semparse("reproduce", "table3", "figure2", "--quick", "--seeds", "1", "--out", "local")
	f.semparse("reproduce", "table3", "figure2", "--quick", "--seeds", "1", "--out", "slurm", "--slurm", "--wait")
	for _, name := range []string{"table3.csv", "figure2.csv"} {
		if f.read("local/"+name) != f.read("slurm/"+name) {
			f.Errorf("%s differs", name)
		}
	}
}

func TestSlurmSharesOutRuns(t *testing.T) {
	f := slurmFolder(t)
	f.semparse("sweep", "grid.yaml", "--out", "local")
	args := []string{"sweep", "grid.yaml", "--out", "slurm", "--slurm", "--array-size", "2", "--time", "7"}
	f.semparse(append(args, "--sbatch=--hold")...)
	f.contains(f.shell("squeue --noheader --format='%K %l'"), "0-1 21:00")
	job := strings.TrimSpace(f.shell("squeue --noheader --format=%F"))

	for _, variable := range []string{"SQUEUE_STATES=RUNNING", "SQUEUE_PARTITION=other", "SQUEUE_USERS=nobody", "SQUEUE_FORMAT2=Name"} {
		f.contains(f.exits(0, "env", append([]string{variable, "semparse"}, args...)...), "job "+job+" is still at work")
	}
	f.exits(0, "scontrol", "release", job)
	f.semparse(append(args, "--wait")...)
	f.sameSweep("local", "slurm")
}

func TestSlurmRefusesALargeArray(t *testing.T) {
	f := slurmFolder(t)
	f.contains(f.exits(1, "semparse", "sweep", "grid.yaml", "--slurm", "--seeds", "600", "--array-size", "1200"), "--array-size sets a lower limit")
}
