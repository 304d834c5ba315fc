//go:build unix

package bench

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"semparse/internal/testenv"
)

func sampleCommand(file string, docs int, flags ...string) command {
	return slices.Concat(command{"fragments", "sample", file, "--docs", strconv.Itoa(docs), "--quiet", "--out", "$OUT"}, flags)
}

// BenchmarkSample times whole runs: default until it stops, and paper-tuned for ten sweeps.
func BenchmarkSample(b *testing.B) {
	genia := testenv.Reference(b, "genia.conllu.gz")
	for _, c := range []struct {
		name  string
		flags []string
	}{{"default", nil}, {"paper-tuned-10", []string{"--config", "paper-tuned", "--sweeps", "10"}}} {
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

// BenchmarkSamplerSweep times one sweep of paper-tuned: a run of some sweeps, less a run of none, over their number.
// x-wall is its wall time over that of a pruned sweep of 500 abstracts on two workers. A shared host's speed drifts,
// so each run is compared with runs of that reference just before and after it, and the median of several is given.
func BenchmarkSamplerSweep(b *testing.B) {
	genia := testenv.Reference(b, "genia.conllu.gz")
	sweeper := func(b *testing.B, docs, sweeps int, workers, prune string) func() cost {
		args := func(sweeps int) command {
			return sampleCommand(genia, docs, "--config", "paper-tuned", "--sweeps", strconv.Itoa(sweeps), "--workers", workers, "--set", "prune="+prune)
		}
		none, n := typical(b, args(0)), time.Duration(sweeps)
		return func() cost {
			some := once(b, args(sweeps)...)
			return cost{Wall: (some.Wall - none.Wall) / n, CPU: (some.CPU - none.CPU) / n, Peak: some.Peak}
		}
	}
	for _, c := range []struct {
		name               string
		docs, sweeps, runs int
		workers, prune     string
	}{
		{"pruned-500", 500, 20, 3, "2", "true"},
		{"pruned-500-one-worker", 500, 20, 5, "1", "true"},
		{"pruned-1999", 1999, 20, 5, "2", "true"},
		{"unpruned-500", 500, 2, 1, "2", "false"},
	} {
		b.Run(c.name, func(b *testing.B) {
			reference, sweep := sweeper(b, 500, 20, "2", "true"), sweeper(b, c.docs, c.sweeps, c.workers, c.prune)
			figures := map[string][]float64{}
			before := reference()
			for range c.runs {
				own, after := sweep(), reference()
				for unit, x := range map[string]float64{
					"wall-s/sweep": own.Wall.Seconds(), "cpu-s/sweep": own.CPU.Seconds(), "peak-MB": own.Peak,
					"x-wall": 2 * own.Wall.Seconds() / (before.Wall + after.Wall).Seconds(),
				} {
					figures[unit] = append(figures[unit], x)
				}
				before = after
			}
			b.ReportMetric(0, "ns/op")
			for unit, xs := range figures {
				slices.Sort(xs)
				b.ReportMetric(xs[len(xs)/2], unit)
			}
			b.ReportMetric(slices.Min(figures["x-wall"]), "x-least")
			b.ReportMetric(slices.Max(figures["x-wall"]), "x-most")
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
