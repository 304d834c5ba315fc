//go:build linux && slow

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// trainings runs a test on each command that writes a run folder.
func trainings(t *testing.T, test func(f folder, args func(out string) []string)) {
	for _, command := range []string{
		"selftrain", "selftrain --config paper", "response", "supervised",
		"fragments sample", "fragments sample --config paper --sweeps 30",
	} {
		t.Run(command, func(t *testing.T) {
			f := newFolder(t)
			test(f, func(out string) []string { return append(strings.Fields(command), "--quiet", "--out", out) })
		})
	}
}

// signalAfter starts the program, signals it, and reports whether that stopped it.
func (f folder) signalAfter(wait time.Duration, signal os.Signal, args ...string) bool {
	cmd := f.command("semparse", args...)
	f.check(cmd.Start())
	timer := time.AfterFunc(wait, func() { _ = cmd.Process.Signal(signal) })
	defer timer.Stop()
	return cmd.Wait() != nil
}

func TestKilledAtRandomMoments(t *testing.T) {
	trainings(t, func(f folder, args func(string) []string) {
		start := time.Now()
		f.semparse(args("alone")...)
		length := time.Since(start)
		random := rand.New(rand.NewPCG(1, 2))
		for i, kills := 0, 0; kills < 20; i++ {
			if i == 200 {
				f.Fatalf("only %d of %d kills came before the end", kills, i)
			}
			out := fmt.Sprint("killed-", i)
			// A second stop lands on the run as it resumes.
			for _, signal := range []os.Signal{syscall.SIGKILL, []os.Signal{syscall.SIGKILL, os.Interrupt}[i%2]}[:1+i%3/2] {
				if f.signalAfter(time.Duration(random.Int64N(int64(length))), signal, args(out)...) {
					kills++
				}
			}
			f.semparse(append(args(out), "--workers", fmt.Sprint(1+i%3))...)
			f.sameFiles("alone", out)
		}
	})
}

// TestFullDisk gives each command a small disk of its own, then more room.
func TestFullDisk(t *testing.T) {
	trainings(t, func(f folder, args func(string) []string) {
		f.semparse(args("alone")...)
		for _, size := range []string{"4k", "16k", "32k"} {
			out := f.exits(0, "unshare", slices.Concat([]string{"--map-root-user", "--mount", "sh", "-euc", `
				size=$1; shift
				mkdir -p disk; mount -t tmpfs -o size=$size none disk
				"$@" || echo "status $?"
				mount -o remount,size=100m disk
				"$@"
				cp -R disk/run after-$size`, "sh", size, "semparse"}, args("disk/run"))...)
			f.contains(out, "status 1", "no space left on device")
			f.sameFiles("alone", "after-"+size)
		}
	})
}

func TestUnwritableFolder(t *testing.T) {
	trainings(t, func(f folder, args func(string) []string) {
		out := f.exits(1, "unshare", append([]string{"--map-root-user", "--mount", "sh", "-euc",
			`mkdir disk; mount -t tmpfs -o ro none disk; exec "$@"`, "sh", "semparse"}, args("disk/run")...)...)
		f.contains(out, "cannot write disk/run", "read-only file system")
	})
}

func TestLostOutput(t *testing.T) {
	trainings(t, func(f folder, args func(string) []string) {
		f.semparse(args("alone")...)
		// A pipe that nobody reads is no failure, and must not cost the run.
		reader, writer, err := os.Pipe()
		f.check(err)
		f.check(reader.Close())
		defer writer.Close()
		cmd := f.command("semparse", args("piped")...)
		cmd.Stdout, cmd.Stderr = writer, writer
		f.check(cmd.Run())
		f.sameFiles("alone", "piped")

		out := f.exits(1, "sh", append([]string{"-c", `exec "$@" >/dev/full`, "sh", "semparse"}, args("full")...)...)
		f.contains(out, "no space left on device")
		f.sameFiles("alone", "full")
	})
}

func TestTwoRunsOnOneFolder(t *testing.T) {
	f := newFolder(t)
	args := []string{"fragments", "sample", "--config", "paper", "--sweeps", "100000", "--workers", "1", "--out", "run"}
	first := f.command("semparse", args...)
	f.check(first.Start())
	f.waitFor("run/log.jsonl")
	f.contains(f.exits(1, "semparse", append(args, "--force")...), "in use by another run")
	f.check(first.Process.Signal(os.Interrupt))
	if _ = first.Wait(); first.ProcessState.ExitCode() != 1 {
		f.Errorf("Ctrl-C gave %v", first.ProcessState)
	}
}

// TestTruncatedModels cuts each file of a run folder in turn. The commands that
// read it must then say the same as before, or name what is damaged.
func TestTruncatedModels(t *testing.T) {
	for train, uses := range map[string][]string{
		"selftrain":        {"ask rivers", "eval", "report"},
		"fragments sample": {"fragments show", "fragments relations", "fragments apply text.conllu", "report"},
	} {
		f := newFolder(t)
		f.write("text.conllu", "1\tAspirin\taspirin\tNOUN\tNN\t_\t0\troot\t_\t_\n")
		f.shell("semparse " + train + " --out run")
		for _, name := range strings.Fields(f.shell("find run -type f -size +1c")) {
			whole := f.read(name)
			for _, use := range uses {
				args := append(strings.Fields(use), "--model", "run")
				if use == "report" {
					args = []string{"report", "run", "--out", "-"}
				}
				want := f.semparse(args...)
				f.write(name, whole[:len(whole)/2])
				cmd := f.command("semparse", args...)
				got, _ := cmd.CombinedOutput()
				refused := cmd.ProcessState.ExitCode() == 1 && strings.Contains(string(got), "run")
				if !refused && string(got) != want {
					f.Errorf("%s with half of %s: %v\n%.300s", use, name, cmd.ProcessState, got)
				}
				f.write(name, whole)
			}
		}
	}
}
