//go:build unix

package bench

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"semparse/internal/testenv"
)

func sampleCommand(file string, docs int, flags ...string) command {
	return slices.Concat(command{"fragments", "sample", file, "--docs", strconv.Itoa(docs), "--quiet", "--out", "$OUT"}, flags)
}

// BenchmarkSample times whole runs: default until it stops, and paper for ten sweeps.
func BenchmarkSample(b *testing.B) {
	genia := testenv.Reference(b, "genia.conllu.gz")
	for _, c := range []struct {
		name  string
		flags []string
	}{{"default", nil}, {"paper-10", []string{"--config", "paper", "--sweeps", "10"}}} {
		b.Run(c.name+"/genia-50-500", func(b *testing.B) {
			scale(b, sampleCommand(genia, 50, c.flags...), sampleCommand(genia, 500, c.flags...))
		})
		b.Run(c.name+"/genia-1999", func(b *testing.B) { measure(b, sampleCommand(genia, 1999, c.flags...)...) })
		b.Run(c.name+"/web-text", func(b *testing.B) { measure(b, sampleCommand(webText(b), 1000, c.flags...)...) })
	}
}

func webText(b *testing.B) string {
	files, _ := filepath.Glob(filepath.Join(testenv.Mirror(b), "UniversalDependencies/UD_English-EWT/*/en_ewt-ud-dev.conllu"))
	if len(files) == 0 {
		b.Skip("the mirror lacks UD_English-EWT")
	}
	return files[0]
}

// BenchmarkSamplerSweep times one sweep of paper: a run of some sweeps, less a run of none, over their number.
// x-wall is its wall time over that of a pruned sweep of 500 abstracts on two workers.
func BenchmarkSamplerSweep(b *testing.B) {
	genia := testenv.Reference(b, "genia.conllu.gz")
	var reference float64
	for _, c := range []struct {
		name           string
		docs, sweeps   int
		workers, prune string
	}{
		{"pruned-500", 500, 20, "2", "true"},
		{"pruned-500-one-worker", 500, 20, "1", "true"},
		{"pruned-1999", 1999, 20, "2", "true"},
		{"unpruned-500", 500, 2, "2", "false"},
	} {
		b.Run(c.name, func(b *testing.B) {
			run := func(sweeps int) cost {
				return typical(b, sampleCommand(genia, c.docs,
					"--config", "paper", "--sweeps", strconv.Itoa(sweeps), "--workers", c.workers, "--set", "prune="+c.prune))
			}
			none, some := run(0), run(c.sweeps)
			wall := (some.Wall - none.Wall).Seconds() / float64(c.sweeps)
			if c.name == "pruned-500" {
				reference = wall
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(wall, "wall-s/sweep")
			b.ReportMetric((some.CPU-none.CPU).Seconds()/float64(c.sweeps), "cpu-s/sweep")
			b.ReportMetric(some.Peak, "peak-MB")
			if reference > 0 {
				b.ReportMetric(wall/reference, "x-wall")
			}
		})
	}
}

// BenchmarkApply labels 500 abstracts and 5,000 (all of GENIA, two and a half times) with a model of the first 500.
func BenchmarkApply(b *testing.B) {
	genia, model := testenv.Reference(b, "genia.conllu.gz"), filepath.Join(b.TempDir(), "run")
	once(b, "fragments", "sample", genia, "--docs", "500", "--quiet", "--out", model)
	apply := command{"fragments", "apply", "--model", model, genia, genia, genia, "--docs"}
	scale(b, slices.Concat(apply, command{"500"}), slices.Concat(apply, command{"5000"}))
}
