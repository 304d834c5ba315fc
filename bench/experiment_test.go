//go:build unix

package bench

import (
	"fmt"
	"path/filepath"
	"testing"

	"semparse/internal/testenv"
)

func gridOf(b *testing.B, seeds int) string {
	return writeFile(b, "grid.yaml", fmt.Sprintf("command: fragments sample\nconfig: paper\nset: {sweeps: 2}\n"+
		"seeds: %d\ngrid: {alpha_syn: [1, 2, 3, 4, 5], prune: [true, false]}\n", seeds))
}

// BenchmarkSweep makes 100 small runs, and 1,000. The CPU time includes the runs'.
func BenchmarkSweep(b *testing.B) {
	scale(b, command{"sweep", gridOf(b, 10), "--out", "$OUT"}, command{"sweep", gridOf(b, 100), "--out", "$OUT"})
}

// BenchmarkSweepAgain is the same 100 runs when all are finished.
func BenchmarkSweepAgain(b *testing.B) {
	args := command{"sweep", gridOf(b, 10), "--out", b.TempDir()}
	once(b, args...)
	measure(b, args...)
}

func reportOn(b *testing.B, args ...string) command {
	dir := filepath.Join(b.TempDir(), "run")
	once(b, append(args, "--out", dir)...)
	return command{"report", dir}
}

func BenchmarkReport(b *testing.B) {
	b.Run("sweep", func(b *testing.B) { measure(b, reportOn(b, "sweep", gridOf(b, 10))...) })
	b.Run("geo880", func(b *testing.B) {
		testenv.Mirror(b)
		measure(b, reportOn(b, "selftrain", "--data", "geo880")...)
	})
	// 200 abstracts, and all 1,999.
	b.Run("genia", func(b *testing.B) {
		sample := func(docs string) command {
			return reportOn(b, "fragments", "sample", testenv.Reference(b, "genia.conllu.gz"), "--sweeps", "2", "--docs", docs)
		}
		scale(b, sample("200"), sample("1999"))
	})
}
