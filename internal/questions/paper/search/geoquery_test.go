package search_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"semparse/internal/config"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/paper/search"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
	"semparse/internal/testenv"
)

const lpTimeout = 10 * time.Second

// A workload is the graphs of all 880 Geoquery questions under one model.
type workload struct {
	name     string
	graphs   []*graph.Graph
	readings int // the length of the k-best list that the model asks for
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func questions(t testing.TB, name string) (set *benchmark.Set, all []text.Question) {
	t.Helper()
	set, err := benchmark.Load(t.Context(), name, testenv.Store(t).Path)
	check(t, err)
	for _, e := range slices.Concat(set.Train, set.Test) {
		all = append(all, text.Question{Text: e.Question, Heads: text.WordHeads(strings.Fields(e.Question), e.Heads)})
	}
	return set, all
}

// geoquery returns, for each configuration, the workloads of the initial model
// and of the last that self-training on the paper's 250 questions makes.
func geoquery(t testing.TB) (workloads []workload) {
	t.Helper()
	if !lpsolve.Available {
		t.Skip("needs lp_solve and the build tag lpsolve")
	}
	_, all := questions(t, "geo880")
	clarke, unlabelled := questions(t, "geo-clarke")
	src := questiontest.Data(t, "geo-clarke").Source
	language, err := store.Language(src.Schema.Language, "")
	check(t, err)
	for _, name := range []string{"paper", "default"} {
		var settings train.Settings
		check(t, config.Load(name, config.Questions, nil, &settings))
		initial, err := parser.New(src, language, parser.Initial(settings.Settings))
		check(t, err)
		var last *parser.Model
		job := train.Job{Parser: initial, Settings: settings, Workers: runtime.GOMAXPROCS(0), Observe: func(r train.Round) error {
			last = r.Model
			return nil
		}}
		_, err = train.SelfTrain(t.Context(), job, unlabelled[:len(clarke.Train)], nil)
		check(t, err)
		trained, err := initial.With(last)
		check(t, err)
		workloads = append(workloads,
			workload{name + "-initial", graphsOf(t, initial, all), settings.Readings},
			workload{name + "-trained", graphsOf(t, trained, all), settings.Readings})
	}
	return workloads
}

func graphsOf(t testing.TB, p *parser.Parser, questions []text.Question) (graphs []*graph.Graph) {
	t.Helper()
	worker := questiontest.Worker(p)
	for _, q := range questions {
		problem, err := worker.Prepare(q)
		check(t, err)
		weights := make([]float64, p.Space.Len())
		copy(weights, p.W)
		problem.Features.Score(&problem.Graph, weights)
		graphs = append(graphs, &problem.Graph)
	}
	return graphs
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
			check(t, group.Wait())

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
			if compared < 875 || widest > 1e-6 {
				t.Error("want at least 875, within 1e-6")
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
			var reference, best, list []float64
			for b.Loop() {
				reference = append(reference, microseconds(w.graphs, func(g *graph.Graph) { _, _ = lpsolve.Solve(g, lpTimeout) })...)
				best = append(best, microseconds(w.graphs, func(g *graph.Graph) { _, _ = s.Best(g) })...)
				if w.readings > 1 {
					list = append(list, microseconds(w.graphs, func(g *graph.Graph) { _, _ = s.KBest(g, w.readings, 3) })...)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(report(b, "lpsolve-µs", reference)/report(b, "search-µs", best), "times-faster")
			if list != nil {
				report(b, "kbest-µs", list)
			}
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
