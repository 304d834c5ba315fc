package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f within %g", what, got, want, tolerance)
	}
}

func TestStudentInterval(t *testing.T) {
	// The tables give t = 2.776 for four degrees of freedom.
	got := StudentInterval([]float64{1, 2, 3, 4, 5})
	near(t, "low", got.Low, 3-2.776*math.Sqrt(0.5), 1e-3)
	near(t, "high", got.High, 3+2.776*math.Sqrt(0.5), 1e-3)
}

func TestBootstrapMatchesTheBinomial(t *testing.T) {
	scores := make([]float64, 400)
	for i := range 300 {
		scores[i] = 1
	}
	half := 1.96 * math.Sqrt(0.75*0.25/400)
	// Seeds that agree add no information, and must not narrow the interval.
	for _, seeds := range [][][]float64{{scores}, {scores, scores, scores}} {
		got := Bootstrap(seeds, rand.New(rand.NewPCG(1, 2)))
		near(t, "low", got.Low, 0.75-half, 0.005)
		near(t, "high", got.High, 0.75+half, 0.005)
	}
	if got := Bootstrap([][]float64{scores, make([]float64, 400)}, rand.New(rand.NewPCG(1, 2))); got.High-got.Low < 0.7 {
		t.Errorf("seeds that disagree give only %v", got)
	}
}

// autoregressive chains have an effective size of N(1-phi)/(1+phi).
func autoregressive(phi float64, shift func(chain, i int) float64) [][]float64 {
	random := rand.New(rand.NewPCG(3, 4))
	chains := make([][]float64, 4)
	for c := range chains {
		x := 0.0
		for i := range 5000 {
			x = phi*x + random.NormFloat64()
			chains[c] = append(chains[c], x+shift(c, i))
		}
	}
	return chains
}

func TestConvergence(t *testing.T) {
	for _, phi := range []float64{0, 0.5, 0.9} {
		rhat, effective := Convergence(autoregressive(phi, func(int, int) float64 { return 0 }))
		near(t, "R-hat", rhat, 1, 0.01)
		near(t, "effective size over theory", effective/(20000*(1-phi)/(1+phi)), 1, 0.15)
	}
	// Eight halves of variance 1, half of them shifted by 2: their means vary by 8/7.
	for name, shift := range map[string]func(c, i int) float64{
		"apart":    func(c, _ int) float64 { return float64(c % 2 * 2) },
		"drifting": func(_, i int) float64 { return float64(i / 2500 * 2) },
	} {
		rhat, effective := Convergence(autoregressive(0, shift))
		near(t, name+": R-hat", rhat, math.Sqrt(1+8.0/7), 0.02)
		near(t, name+": effective size", effective, 8, 3)
	}
	if rhat, _ := Convergence([][]float64{{1, 1, 1, 1}, {1, 1, 1, 1}}); rhat != 1 {
		t.Errorf("equal constant chains: R-hat %v", rhat)
	}
}

func TestMcNemar(t *testing.T) {
	// One or none of ten tosses, on either side, is 22 of the 1,024 outcomes.
	if p := McNemar(9, 1); math.Abs(p-22.0/1024) > 1e-12 || McNemar(1, 9) != p || McNemar(0, 0) != 1 {
		t.Errorf("p = %v", p)
	}
}
