package linear_test

import (
	"bytes"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"semparse/data"
	"semparse/internal/questions/linear"
)

var settings = linear.Settings{Epochs: 40, Rate: 0.1}

func present(names ...string) (features []linear.Feature) {
	for _, name := range names {
		features = append(features, linear.Feature{ID: linear.Named(name), Value: 1})
	}
	return features
}

func fitted(examples []linear.Example, s linear.Settings, l linear.Layer) *linear.Table {
	var all linear.Examples
	all.Add(examples...)
	return all.Fit(s, l).Table()
}

// No weights alone can say yes to just one of two features.
func TestTheHiddenLayerLearnsExclusiveOr(t *testing.T) {
	cases := map[string]bool{"always": false, "always a": true, "always b": true, "always a b": false}
	var examples []linear.Example
	for range 200 {
		for _, names := range slices.Sorted(maps.Keys(cases)) {
			examples = append(examples, linear.YesOrNo(present(strings.Fields(names)...), cases[names]))
		}
	}
	with, without := fitted(examples, settings, linear.Layer{Rate: 0.02, Spread: 0.1}), fitted(examples, settings, linear.Layer{})
	for names, yes := range cases {
		features := present(strings.Fields(names)...)
		if chance := linear.Chance(with.Score(features)); yes && chance < 0.8 || !yes && chance > 0.2 {
			t.Errorf("%q has the chance %.2f", names, chance)
		}
		if chance := linear.Chance(without.Score(features)); math.Abs(chance-0.5) > 0.1 {
			t.Errorf("with no hidden layer, %q has the chance %.2f", names, chance)
		}
	}
}

// The packed sums must be those of plain arithmetic, after a trip through the file, and the features' shares must add up to them.
func TestAScoreIsThatOfThePlainFormula(t *testing.T) {
	const steps = 128
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		m, names := linear.Model{Weights: linear.Weights{}, Rows: map[linear.ID]linear.Row{}}, linear.Names{}
		var inputs [len(linear.Row{})]float64
		want := 0.0
		for i := range 1 + random.IntN(200) {
			var row linear.Row
			for k := range row {
				row[k] = byte(random.Uint32())
				inputs[k] += float64(int8(row[k])) / steps
			}
			id := linear.IDOf(strconv.Itoa(i))
			names[id], m.Rows[id], m.Weights[id] = strconv.Itoa(i), row, float32(random.IntN(9)-4)
			want += float64(m.Weights[id])
		}
		for k, input := range inputs {
			want += math.Pow(-1, float64(k)) * max(input, 0)
		}
		table, err := linear.Read("weights.tsv", string(m.Text(names)), nil)
		if err != nil {
			t.Fatal(err)
		}
		v := (&linear.Scorer{Weights: linear.TableOf(table.Image()), Names: names}).Vector()
		for i := range len(names) {
			v.Add(strconv.Itoa(i))
		}
		v.Close()
		shared := 0.0
		for _, share := range table.Shares([]*linear.Vector{&v}) {
			shared += share
		}
		if got := v.Score + v.Hidden.Whole(); got != want || shared != want {
			t.Fatalf("the score is %v and the shares add up to %v, want %v", got, shared, want)
		}
	}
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
	weights := fitted(examples, settings, linear.Layer{})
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
	weights := fitted(examples, s, linear.Layer{})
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
	read, err := linear.Read("weights.tsv", string((&linear.Model{Weights: weights}).Text(scorer.Names)), changes)
	if err != nil || len(scorer.Names) != 2000 {
		t.Fatalf("2000 features have %d names, and the error is %v", len(scorer.Names), err)
	}
	for id, name := range scorer.Names {
		if got, want := read.Of(linear.Named(name)), weights[id]+changes[id]; got != want {
			t.Errorf("%s has the weight %v, want %v", name, got, want)
		}
	}
}

func TestTheBuiltInTableIsThatOfTheBuiltInWeights(t *testing.T) {
	table, err := linear.Read("default.tsv", data.ParserWeights, nil)
	if err != nil || !bytes.Equal(table.Image(), data.ParserTable) {
		t.Errorf(`the table is out of date, or the error is %v; run "go generate ./data"`, err)
	}
}

func TestABadWeightIsNamedByItsLine(t *testing.T) {
	_, err := linear.Read("weights.tsv", "# credit\nshow\t1\nrank\tmuch\n", nil)
	if err == nil || !strings.HasPrefix(err.Error(), "weights.tsv:3:") {
		t.Errorf("the error is %v", err)
	}
}
