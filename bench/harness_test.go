//go:build unix

package bench

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// cost is what one run of the program took.
type cost struct {
	Wall, CPU time.Duration
	Peak      float64 // resident memory, in MB
}

// command is one use of the program. In its arguments, $OUT stands for a folder
// that is new for each run.
type command []string

const (
	binaryVariable = "SEMPARSE_BIN"
	// baselineVariable names a build of the commit de01525, which ran queries in memory.
	baselineVariable = "SEMPARSE_BASELINE_BIN"
	meterVariable    = "SEMPARSE_BENCH_METER"
)

func TestMain(m *testing.M) {
	if os.Getenv(meterVariable) != "" {
		os.Exit(meter(os.Args[1:]))
	}
	flag.Parse()
	if os.Getenv(binaryVariable) == "" && flag.Lookup("test.bench").Value.String() != "" {
		build := exec.Command("make", "-s", "-C", "..", "build")
		build.Stderr = os.Stderr
		binary, err := filepath.Abs("../bin/semparse")
		if err != nil || build.Run() != nil || os.Setenv(binaryVariable, binary) != nil {
			os.Exit(1)
		}
	}
	cache, err := os.MkdirTemp("", "semparse-bench")
	if err != nil || os.Setenv("SEMPARSE_CACHE", cache) != nil {
		os.Exit(1)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

// meter runs a program and prints its cost. It is a process of its own because
// Linux starts a child's peak memory at its parent's, and benchmarks grow large
// while they make their inputs.
func meter(args []string) int {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stderr = os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	state := cmd.ProcessState
	c := cost{Wall: time.Since(start), CPU: state.UserTime() + state.SystemTime()}
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		c.Peak = float64(usage.Maxrss) / 1024
	}
	if runtime.GOOS == "darwin" {
		c.Peak /= 1024 // counted in bytes there
	}
	if json.NewEncoder(os.Stdout).Encode(c) != nil {
		return 1
	}
	return 0
}

// baseline makes the benchmark run the earlier program from now on, and reports whether there is one.
func baseline(b *testing.B) bool {
	program := os.Getenv(baselineVariable)
	if program != "" {
		b.Setenv(binaryVariable, program)
	}
	return program != ""
}

// once runs the program with its output thrown away. Use it for set-up too.
func once(b *testing.B, args ...string) cost {
	b.Helper()
	argv := []string{os.Getenv(binaryVariable)}
	for _, arg := range args {
		if strings.Contains(arg, "$OUT") {
			arg = strings.ReplaceAll(arg, "$OUT", filepath.Join(b.TempDir(), "out"))
		}
		argv = append(argv, arg)
	}
	self, err := os.Executable()
	if err != nil {
		b.Fatal(err)
	}
	cmd := exec.Command(self, argv...)
	cmd.Env = append(os.Environ(), meterVariable+"=1")
	if os.Getenv("SEMPARSE_MIRROR") == "" {
		cmd.Env = append(cmd.Env, "SEMPARSE_MIRROR="+b.TempDir()) // never time a download
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	var c cost
	if err == nil {
		err = json.Unmarshal(out, &c)
	}
	if err != nil {
		b.Fatalf("semparse %s: %v\n%s", strings.Join(args, " "), err, &stderr)
	}
	return c
}

// typical is the median of up to nine runs: as many as fit in a second.
func typical(b *testing.B, args command) cost {
	b.Helper()
	var costs []cost
	for start := time.Now(); len(costs) == 0 || len(costs) < 9 && time.Since(start) < time.Second; {
		costs = append(costs, once(b, args...))
	}
	slices.SortFunc(costs, func(x, y cost) int { return int(x.Wall - y.Wall) })
	return costs[len(costs)/2]
}

// measure reports the wall time, CPU time and peak memory of a command.
func measure(b *testing.B, args ...string) cost {
	b.Helper()
	return report(b, typical(b, args))
}

func report(b *testing.B, c cost) cost {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.Wall.Seconds(), "wall-s")
	b.ReportMetric(c.CPU.Seconds(), "cpu-s")
	b.ReportMetric(c.Peak, "peak-MB")
	return c
}

// scale measures a command on a usual input and on one ten times as large, and
// reports how many times the CPU time and memory the second takes.
func scale(b *testing.B, usual, tenfold command) {
	b.Helper()
	var base cost
	b.Run("usual", func(b *testing.B) { base = measure(b, usual...) })
	b.Run("tenfold", func(b *testing.B) {
		if c := measure(b, tenfold...); base.CPU > 0 {
			b.ReportMetric(c.CPU.Seconds()/base.CPU.Seconds(), "x-time")
			b.ReportMetric(c.Peak/base.Peak, "x-memory")
		}
	})
}

// writeFile saves an input in a folder that ends with the benchmark.
func writeFile(b *testing.B, name, content string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}
