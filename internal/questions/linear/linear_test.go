package linear_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"semparse/internal/questions/linear"
)

var settings = linear.Settings{Epochs: 40, Rate: 0.1}

func present(names ...string) (features []linear.Feature) {
	for _, name := range names {
		features = append(features, linear.Feature{ID: linear.Named(name), Value: 1})
	}
	return features
}

// With one feature to a class, the likeliest chance is the class's share of yeses.
func TestALogisticFitFindsEachShare(t *testing.T) {
	shares := map[string]float64{"rare": 0.1, "even": 0.5, "usual": 0.8}
	var examples []linear.Example
	for _, name := range []string{"rare", "even", "usual"} {
		for i := range 200 {
			examples = append(examples, linear.YesOrNo(present(name), float64(i) < 200*shares[name]))
		}
	}
	weights := linear.Fit(examples, nil, settings)
	for name, share := range shares {
		if got := linear.Chance(weights.Score(present(name))); math.Abs(got-share) > 0.02 {
			t.Errorf("%s has the chance %.3f, want %.1f", name, got, share)
		}
	}
}

func TestAFeatureOfOneDatabaseGetsNoWeight(t *testing.T) {
	var examples []linear.Example
	for _, group := range []string{"a", "a", "b", "b"} {
		e := linear.YesOrNo(present("shared", "only in "+group), true)
		e.Group = group
		examples = append(examples, e)
	}
	s := settings
	s.LeastGroups = 2
	weights := linear.Fit(examples, nil, s)
	if weights.Score(present("shared")) <= 0 || weights.Score(present("only in a")) != 0 {
		t.Errorf("the weights are %v", weights)
	}
}

func TestWeightsAreReadAsTheyWereWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	scorer, weights := linear.Scorer{Names: linear.Names{}}, linear.Weights{}
	v := scorer.Vector()
	for i := range 2000 {
		v.Add("kind", strings.Repeat("é", random.IntN(12)), strconv.Itoa(i))
		if i%2 == 0 {
			weights[v.Features[i].ID] = float32(random.NormFloat64())
		}
	}
	changes := linear.Weights{v.Features[0].ID: 1, v.Features[1].ID: 2}
	read, err := linear.Read("weights.tsv", string(weights.Text(scorer.Names)), changes)
	if err != nil || len(scorer.Names) != 2000 {
		t.Fatalf("2000 features have %d names, and the error is %v", len(scorer.Names), err)
	}
	for id, name := range scorer.Names {
		if got, want := read.Of(linear.Named(name)), weights[id]+changes[id]; got != want {
			t.Errorf("%s has the weight %v, want %v", name, got, want)
		}
	}
}

func TestABadWeightIsNamedByItsLine(t *testing.T) {
	_, err := linear.Read("weights.tsv", "# credit\nshow\t1\nrank\tmuch\n", nil)
	if err == nil || !strings.HasPrefix(err.Error(), "weights.tsv:3:") {
		t.Errorf("the error is %v", err)
	}
}
