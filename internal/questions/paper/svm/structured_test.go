package svm_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"semparse/internal/questions/paper/svm"
)

type structure struct {
	diff svm.Vector
	loss float64
}

// A listed problem writes out every structure of every example.
type listed [][]structure

const dim = 8

func randomProblem(seed uint64, n int) listed {
	r := rand.New(rand.NewPCG(seed, 0))
	problem := make(listed, n)
	for i := range problem {
		gold := randomVector(r, dim/2, 4)
		problem[i] = []structure{{}} // gold itself
		for range 10 {
			diff := slices.Clone(gold)
			for _, e := range randomVector(r, dim, 4) {
				diff = append(diff, svm.Entry{Index: e.Index, Value: -e.Value})
			}
			problem[i] = append(problem[i], structure{diff, float64(1 + r.IntN(4))})
		}
	}
	return problem
}

func (p listed) oracle(_, i int, w []float64) (svm.Vector, float64) {
	worst := p[i][0]
	for _, s := range p[i] {
		if s.loss-s.diff.Dot(w) > worst.loss-worst.diff.Dot(w) {
			worst = s
		}
	}
	return worst.diff, worst.loss
}

// objective returns the primal objective and a subgradient.
func (p listed) objective(w []float64, opts svm.Options) (value float64, gradient []float64) {
	gradient = make([]float64, dim)
	for k := range w {
		gradient[k] = w[k] - opts.Start[k]
		value += gradient[k] * gradient[k] / 2
	}
	for i := range p {
		diff, loss := p.oracle(0, i, w)
		slack, cost := loss-diff.Dot(w), opts.C*opts.Weight[i]
		value += cost * slack * slack
		diff.AddTo(gradient, -2*cost*slack)
	}
	return value, gradient
}

// bruteForce minimises the primal over all structures by the ellipsoid method,
// which has nothing in common with cutting planes in the dual.
func (p listed) bruteForce(opts svm.Options) float64 {
	w, best := slices.Clone(opts.Start), math.Inf(1)
	var shape [dim][dim]float64
	for k := range dim {
		shape[k][k] = 1e4
	}
	for range 2500 {
		value, gradient := p.objective(w, opts)
		best = min(best, value)
		var step [dim]float64
		width := 0.0
		for a := range dim {
			for b := range dim {
				step[a] += shape[a][b] * gradient[b]
			}
			width += step[a] * gradient[a]
		}
		for a := range dim {
			w[a] -= step[a] / math.Sqrt(width) / (dim + 1)
			for b := range dim {
				shape[a][b] = (shape[a][b] - 2*step[a]*step[b]/width/(dim+1)) * dim * dim / (dim*dim - 1)
			}
		}
		if width < 1e-14 { // no point left is better by more than √width
			break
		}
	}
	return best
}

func randomOptions(seed uint64, n int) svm.Options {
	r := rand.New(rand.NewPCG(seed, 1))
	opts := svm.Options{C: []float64{0.05, 1, 10}[seed%3], Start: randomWeights(r, dim), Seed: seed}
	for range n {
		opts.Weight = append(opts.Weight, float64(r.IntN(4))/2)
	}
	return opts
}

func train(t *testing.T, n int, oracle svm.Oracle, opts svm.Options) []float64 {
	t.Helper()
	w, err := svm.Structured(t.Context(), n, dim, oracle, opts)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func checkOptimal(t *testing.T, p listed, w []float64, opts svm.Options) {
	t.Helper()
	got, _ := p.objective(w, opts)
	want := p.bruteForce(opts)
	t.Logf("C = %g: %.6f against %.6f (%+.4f%%)", opts.C, got, want, 100*(got/want-1))
	if !(math.Abs(got/want-1) <= 1e-3) {
		t.Errorf("C = %g: the objectives differ by more than 0.1%%", opts.C)
	}
}

func TestStructuredEqualsBruteForce(t *testing.T) {
	for seed := range uint64(9) {
		p, opts := randomProblem(seed, 20), randomOptions(seed, 20)
		checkOptimal(t, p, train(t, len(p), p.oracle, opts), opts)
	}
}

func TestStructuredIgnoresTheNumberOfWorkers(t *testing.T) {
	p, opts := randomProblem(1, 200), randomOptions(1, 200)
	want := train(t, len(p), p.oracle, opts)
	for _, opts.Workers = range []int{2, 7} {
		if got := train(t, len(p), p.oracle, opts); !slices.Equal(got, want) {
			t.Errorf("%d workers give %v, one gives %v", opts.Workers, got, want)
		}
	}
}

func TestStructuredResumesFromItsPlanes(t *testing.T) {
	p, opts := randomProblem(4, 30), randomOptions(4, 30)
	opts.Planes = new(svm.Planes)
	train(t, 20, p.oracle, opts)

	p[0], opts.C = randomProblem(5, 1)[0], 2
	opts.Planes.Forget(0)
	checkOptimal(t, p, train(t, len(p), p.oracle, opts), opts)

	calls := 0
	train(t, len(p), func(worker, i int, w []float64) (svm.Vector, float64) {
		calls++
		return p.oracle(worker, i, w)
	}, opts)
	if calls > len(p) {
		t.Errorf("a solved problem took %d oracle calls for %d examples", calls, len(p))
	}
}

func TestStructuredStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := svm.Structured(ctx, 100, dim, func(int, int, []float64) (svm.Vector, float64) {
		calls++
		cancel()
		return nil, 0
	}, svm.Options{})
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}
