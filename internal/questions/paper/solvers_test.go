package paper_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/paper"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/paper/search"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/questiontest"
)

// The few graphs that lp_solve does not finish in a second mostly outlast ten too, so only the benchmark waits for them.
const lpTimeout, benchmarkTimeout = time.Second, 10 * time.Second

// A workload is the graphs of all 880 Geoquery questions under one model.
type workload struct {
	name   string
	graphs []*graph.Graph
}

func needLPSolve(tb testing.TB) {
	tb.Helper()
	if !lpsolve.Available {
		tb.Skip("needs lp_solve and the build tag lpsolve")
	}
}

// geoquery returns, for each configuration, the workloads of the initial model
// and of the one that self-training on the paper's 250 questions makes.
func geoquery(tb testing.TB) (workloads []workload) {
	tb.Helper()
	needLPSolve(tb)
	all := questiontest.Load(tb, "geo880", "paper")
	for _, name := range []string{"paper", "paper-tuned"} {
		s := questiontest.Load(tb, "geo-clarke", name)
		for i, p := range []parsing.Parser{s.Parser, selfTrain(tb, s).Parser} {
			w := workload{name: name + []string{"-initial", "-trained"}[i]}
			for _, gold := range slices.Concat(all.Train, all.Test) {
				g, err := p.(*paper.Parser).Graph(gold.Question)
				questiontest.Must(tb, err)
				w.graphs = append(w.graphs, g)
			}
			workloads = append(workloads, w)
		}
	}
	return workloads
}

// The lot settles ties, and not the solver, so both start from one accuracy.
func TestSolversStartAlike(t *testing.T) {
	needLPSolve(t)
	s := questiontest.Load(t, "geo-dev", "paper")
	ilp, err := paper.New(s.Engine.Source, s.Engine.Language, s.Parser.Stored().(*paper.Model), paper.LPSolve)
	questiontest.Must(t, err)
	a, b := normalAccuracy(t, s, s.Parser, s.Test), normalAccuracy(t, s, ilp, s.Test)
	if t.Logf("the search starts from %.3f, and lp_solve from %.3f", a, b); math.Abs(a-b) > 0.01 {
		t.Error("want them within 0.01")
	}
}

func TestSolversAgreeOnGeoquery(t *testing.T) {
	for _, w := range geoquery(t) {
		t.Run(w.name, func(t *testing.T) {
			references, errs := make([]graph.Tree, len(w.graphs)), make([]error, len(w.graphs))
			var group errgroup.Group
			group.SetLimit(runtime.GOMAXPROCS(0))
			for i, g := range w.graphs {
				group.Go(func() error {
					references[i], errs[i] = lpsolve.Solve(g, lpTimeout)
					return nil
				})
			}
			questiontest.Must(t, group.Wait())

			s, compared, widest := search.New(), 0, 0.0
			for i, g := range w.graphs {
				tree, err := s.Best(g)
				switch reference := references[i]; {
				case errors.Is(err, graph.ErrNoTree) && errors.Is(errs[i], graph.ErrNoTree):
					compared++
				case err != nil || !tree.Proven || g.Validate(tree) != nil:
					t.Errorf("question %d: the search gives %v, %v", i, tree, err)
				case errors.Is(errs[i], lpsolve.ErrTimeout):
				case errs[i] != nil || g.Validate(reference) != nil:
					t.Errorf("question %d: lp_solve gives %v, %v", i, reference, errs[i])
				case reference.Proven:
					compared++
					widest = max(widest, math.Abs(g.Score(tree)-g.Score(reference)))
				}
			}
			t.Logf("lp_solve finished %d of %d graphs; scores differ by at most %.1g", compared, len(w.graphs), widest)
			// Where every arc earns something, a few graphs take lp_solve longer than its limit.
			if compared < 860 || widest > 1e-6 {
				t.Error("want at least 860, within 1e-6")
			}
		})
	}
}

// BenchmarkSolversOnGeoquery times both solvers on one core, question by
// question. Their times include all that they do with a finished graph.
func BenchmarkSolversOnGeoquery(b *testing.B) {
	for _, w := range geoquery(b) {
		b.Run(w.name, func(b *testing.B) {
			s := search.New()
			var reference, best []float64
			for b.Loop() {
				reference = append(reference, microseconds(w.graphs, func(g *graph.Graph) { _, _ = lpsolve.Solve(g, benchmarkTimeout) })...)
				best = append(best, microseconds(w.graphs, func(g *graph.Graph) { _, _ = s.Best(g) })...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(report(b, "lpsolve-µs", reference)/report(b, "search-µs", best), "times-faster")
			var nodes, arcs []float64
			for _, g := range w.graphs {
				nodes, arcs = append(nodes, float64(len(g.Nodes))), append(arcs, float64(len(g.Arcs)))
			}
			report(b, "nodes", nodes)
			report(b, "arcs", arcs)
		})
	}
}

func microseconds(graphs []*graph.Graph, solve func(*graph.Graph)) []float64 {
	times := make([]float64, len(graphs))
	for i, g := range graphs {
		start := time.Now()
		solve(g)
		times[i] = float64(time.Since(start)) / float64(time.Microsecond)
	}
	return times
}

func report(b *testing.B, unit string, values []float64) (mean float64) {
	slices.Sort(values)
	for _, v := range values {
		mean += v / float64(len(values))
	}
	b.ReportMetric(values[len(values)/2], unit+"-median")
	b.ReportMetric(mean, unit+"-mean")
	b.ReportMetric(values[len(values)-1], unit+"-max")
	return mean
}
