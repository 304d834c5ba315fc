package svm_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"semparse/internal/questions/paper/svm"
	"semparse/internal/testenv"
)

func randomVector(r *rand.Rand, dim, entries int) svm.Vector {
	v := make(svm.Vector, entries)
	for k := range v {
		v[k] = svm.Entry{Index: r.Int32N(int32(dim)), Value: r.Float64()}
	}
	return v
}

func randomWeights(r *rand.Rand, dim int) []float64 {
	w := make([]float64, dim)
	for k := range w {
		w[k] = r.NormFloat64()
	}
	return w
}

// noisyExamples labels random points by a hidden plane, with some mistakes.
func noisyExamples(n, dim int) []svm.Example {
	r := rand.New(rand.NewPCG(1, 2))
	truth := randomWeights(r, dim)
	examples := make([]svm.Example, n)
	for i := range examples {
		x := randomVector(r, dim, 12)
		examples[i] = svm.Example{X: x, Positive: x.Dot(truth) > r.NormFloat64()}
	}
	return examples
}

func binaryObjective(examples []svm.Example, c float64, w []float64) float64 {
	sum := 0.0
	for _, x := range w {
		sum += x * x / 2
	}
	for _, example := range examples {
		margin := example.X.Dot(w)
		if !example.Positive {
			margin = -margin
		}
		sum += c * math.Pow(max(0, 1-margin), 2)
	}
	return sum
}

// liblinear trains with LIBLINEAR's primal solver, which shares no method with ours.
func liblinear(t *testing.T, examples []svm.Example, c float64) []float64 {
	t.Helper()
	program := testenv.Program(t, "liblinear-train")
	var problem strings.Builder
	for _, example := range examples {
		problem.WriteString(map[bool]string{true: "+1", false: "-1"}[example.Positive])
		for _, e := range example.X.Compact() {
			fmt.Fprintf(&problem, " %d:%v", e.Index+1, e.Value)
		}
		problem.WriteString("\n")
	}
	in, out := filepath.Join(t.TempDir(), "problem"), filepath.Join(t.TempDir(), "model")
	if err := os.WriteFile(in, []byte(problem.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command(program, "-s", "2", "-e", "1e-9", "-c", fmt.Sprint(c), in, out).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	model, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	_, weights, _ := strings.Cut(string(model), "\nw\n")
	var w []float64
	for field := range strings.FieldsSeq(weights) {
		x, err := strconv.ParseFloat(field, 64)
		if err != nil {
			t.Fatal(err)
		}
		w = append(w, x)
	}
	return w
}

func TestBinaryEqualsLIBLINEAR(t *testing.T) {
	for _, dim := range []int{30, 500} {
		examples := noisyExamples(600, dim)
		for _, c := range []float64{0.01, 1, 20} {
			want := binaryObjective(examples, c, liblinear(t, examples, c))
			got := binaryObjective(examples, c, svm.Binary(examples, dim, svm.Options{C: c}))
			t.Logf("%d features, C = %g: %.6f against %.6f (%+.4f%%)", dim, c, got, want, 100*(got/want-1))
			if math.Abs(got/want-1) > 1e-3 {
				t.Errorf("%d features, C = %g: the objectives differ by more than 0.1%%", dim, c)
			}
		}
	}
}

func TestBinaryKeepsTheStartWhereDataIsSilent(t *testing.T) {
	// ½(w − ½)² + 3(1 + w)² is least at w = −11/14. The second example has no weight.
	examples := []svm.Example{{X: svm.Vector{{0, 0.5}, {0, 0.5}}}, {X: svm.Vector{{1, 1}}}}
	w := svm.Binary(examples, 3, svm.Options{C: 1.5, Weight: []float64{2, 0}, Start: []float64{0.5, 7}})
	if math.Abs(w[0]+11.0/14) > 1e-9 || w[1] != 7 || w[2] != 0 {
		t.Errorf("got %v", w)
	}
	if w := svm.Binary(nil, 2, svm.Options{Start: []float64{1, 2}}); !slices.Equal(w, []float64{1, 2}) {
		t.Errorf("with no examples got %v", w)
	}
}

func TestCompact(t *testing.T) {
	got := svm.Vector{{5, 1}, {2, 3}, {5, -1}, {2, 1}, {0, 2}}.Compact()
	if want := (svm.Vector{{0, 2}, {2, 4}}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
