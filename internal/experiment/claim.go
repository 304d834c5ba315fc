package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"semparse/internal/experiment/stats"
)

// The verdicts on a claim.
const (
	Holds       = "holds"
	Fails       = "fails"
	WithinNoise = "within noise"
	Untested    = "untested"   // too few seeds, or failed runs
	DependsOn   = "depends on" // the settings follow
)

// Claim is a statement of a paper, and the tests that must all hold for it to.
type Claim struct {
	Text    string `yaml:"text"`
	Measure string `yaml:"measure"` // for tests that name only a run
	Tests   []Test `yaml:"tests"`
}

// Test compares measures, each written "RUN MEASURE". Either Of is above
// another, or Of, divided by Over if that is given, lies between two numbers.
type Test struct {
	Text    string    `yaml:"text"` // what the evidence calls it
	Of      string    `yaml:"of"`
	Above   string    `yaml:"above"`
	Over    string    `yaml:"over"`
	Between []float64 `yaml:"between"`
}

// Verdict is a claim after its tests.
type Verdict struct {
	Claim    string   `json:"claim"`
	Verdict  string   `json:"verdict"`
	Evidence []string `json:"evidence"`
}

// judge fails a claim if any test fails, and upholds it only if all hold.
func (c Claim) judge(measure func(run, measure string) (sample, error)) (Verdict, error) {
	v := Verdict{Claim: c.Text, Verdict: Holds}
	worstLast := []string{Holds, WithinNoise, Untested, Fails}
	for _, test := range c.Tests {
		var samples [2]sample
		for i, name := range []string{test.Of, cmp.Or(test.Above, test.Over, test.Of)} {
			run, key, _ := strings.Cut(name, " ")
			var err error
			if samples[i], err = measure(run, cmp.Or(key, c.Measure)); err != nil {
				return v, err
			}
		}
		verdict, evidence := test.judge(samples[0], samples[1])
		v.Evidence = append(v.Evidence, evidence+"; "+verdict)
		if slices.Index(worstLast, verdict) > slices.Index(worstLast, v.Verdict) {
			v.Verdict = verdict
		}
	}
	return v, nil
}

func (t Test) judge(a, b sample) (verdict, evidence string) {
	name, operator, combine := t.Of, "", func(x, _ float64) float64 { return x }
	switch {
	case t.Above != "":
		name, operator, combine = t.Of+" against "+t.Above, "-", func(x, y float64) float64 { return x - y }
	case t.Over != "":
		name, operator, combine = t.Of+" over "+t.Over, "/", func(x, y float64) float64 { return x / y }
	}
	evidence = cmp.Or(t.Text, name)
	paired := pair(a, b, combine)
	if len(paired.values) == 0 {
		return Untested, evidence
	}
	places := paired.places()
	if t.Above != "" {
		places = max(a.places(), b.places())
	}
	mean := func(s sample, places int) string { return fmt.Sprintf("%.*f", places, stat.Mean(s.values, nil)) }
	if evidence += ": "; operator != "" {
		evidence += fmt.Sprintf("%s %s %s = ", mean(a, a.places()), operator, mean(b, b.places()))
	}
	evidence += mean(paired, places)
	var interval stats.Interval
	switch {
	case len(paired.scores) > 0 && t.Over == "":
		interval = bootstrap(paired.scores)
	case len(paired.values) > 1:
		interval = stats.StudentInterval(paired.values)
	default:
		return Untested, evidence + " on one seed"
	}
	evidence += fmt.Sprintf(" [%.*f, %.*f]", places, interval.Low, places, interval.High)

	holds, fails := interval.Low > 0, interval.High < 0
	if t.Above == "" {
		low, high := t.Between[0], t.Between[1]
		holds, fails = interval.Low >= low && interval.High <= high, interval.High < low || interval.Low > high
		evidence += fmt.Sprintf(", claimed %g to %g", low, high)
	}
	switch {
	case holds:
		return Holds, evidence
	case fails:
		return Fails, evidence
	}
	return WithinNoise, evidence
}

// pair combines two samples seed by seed and, where both score the same number
// of questions, question by question.
func pair(a, b sample, combine func(x, y float64) float64) sample {
	var paired sample
	for i, seed := range a.seeds {
		j := slices.Index(b.seeds, seed)
		if j < 0 {
			continue
		}
		paired.values = append(paired.values, combine(a.values[i], b.values[j]))
		if len(a.scores) == len(a.seeds) && len(b.scores) == len(b.seeds) && len(a.scores[i]) == len(b.scores[j]) {
			scores := make([]float64, len(a.scores[i]))
			for q := range scores {
				scores[q] = combine(a.scores[i][q], b.scores[j][q])
			}
			paired.scores = append(paired.scores, scores)
		}
	}
	return paired
}
