package experiment

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/config"
	"semparse/internal/experiment/batch"
	"semparse/internal/run"
)

// Numbers holds the numbers of a JSON value under dotted keys. True is 1, and an
// item of a list goes by its "name", or else by its place.
type Numbers map[string]float64

func (n Numbers) add(key string, value any) {
	below := func(name string) string { return strings.TrimPrefix(key+"."+name, ".") }
	switch value := value.(type) {
	case float64:
		n[key] = value
	case bool:
		if n[key] = 0; value {
			n[key] = 1
		}
	case map[string]any:
		for name, inner := range value {
			n.add(below(name), inner)
		}
	case []any:
		for i, item := range value {
			object, _ := item.(map[string]any)
			name, _ := object["name"].(string)
			n.add(below(cmp.Or(strings.ReplaceAll(name, " ", "_"), strconv.Itoa(i))), item)
		}
	}
}

// UnmarshalJSON flattens any JSON value.
func (n *Numbers) UnmarshalJSON(data []byte) error {
	var value any
	err := json.Unmarshal(data, &value)
	*n = Numbers{}
	n.add("", value)
	return err
}

// Run is what tables can read of a run folder.
type Run struct {
	Metrics Numbers
	Log     []Numbers

	dir, name string
	seed      uint64
	outputs   map[string]any // of the later commands
	marks     []marks        // read when first needed
}

// ReadRun reads the log of the run in dir and, if it has finished, its metrics.
func ReadRun(dir string, finished bool) (*Run, error) {
	r := &Run{dir: dir, Metrics: Numbers{}, outputs: map[string]any{}}
	var err error
	if r.Log, err = run.ReadRows[Numbers](dir, run.LogFile); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if finished {
		return r, run.ReadJSON(dir, run.MetricsFile, &r.Metrics)
	}
	return r, nil
}

func readJob(dir string, s Spec, outcome batch.Outcome) (*Run, error) {
	r, err := ReadRun(dir, true)
	if err != nil {
		return nil, err
	}
	if outcome.CPUSeconds > 0 {
		r.Metrics[cpuSeconds] = outcome.CPUSeconds
	}
	for name, command := range s.Then {
		var values []any
		if err := json.Unmarshal(outcome.Output(command), &values); err != nil {
			return nil, err
		}
		if r.outputs[name] = values; len(values) == 1 {
			r.outputs[name] = values[0]
		}
		r.Metrics.add(name, r.outputs[name])
	}
	return r, nil
}

// cpuSeconds is the measure of the CPU time that the run's command took.
const cpuSeconds = "cpu_seconds"

// StepName is what the run's log counts: iterations or sweeps.
func (r *Run) StepName() string {
	if len(r.Log) > 0 {
		if _, ok := r.Log[0]["sweep"]; ok {
			return "sweep"
		}
	}
	return "iteration"
}

// Trace is the course of a key of the log.
func (r *Run) Trace(key string) (steps, values []float64) {
	step := r.StepName()
	for _, row := range r.Log {
		if value, ok := row[key]; ok {
			steps, values = append(steps, row[step]), append(values, value)
		}
	}
	return steps, values
}

// value reads a measure. A plain key is one of the metrics. KEY@last, KEY@10 and
// KEY@best read the log at its end, at that step or where KEY is greatest, and
// KEY@best:OTHER where OTHER is. Step 0, the untrained start, is never the best.
// "A - B" is the difference of two measures.
func (r *Run) value(measure string) (float64, error) {
	if first, second, isDifference := strings.Cut(measure, " - "); isDifference {
		a, errA := r.value(first)
		b, errB := r.value(second)
		return a - b, cmp.Or(errA, errB)
	}
	key, when, fromLog := strings.Cut(measure, "@")
	row := r.Metrics
	if fromLog {
		row = r.logRow(key, when)
	}
	value, ok := row[key]
	switch {
	case ok:
		return value, nil
	case len(row) == 0:
		return 0, fmt.Errorf("the runs' logs have no row for the measure %q", measure)
	}
	return 0, fmt.Errorf("the runs have no measure %q; the nearest is %q", key, config.Nearest(key, slices.Sorted(maps.Keys(row))))
}

func (r *Run) logRow(key, when string) Numbers {
	step := r.StepName()
	kind, guide, _ := strings.Cut(when, ":")
	var chosen Numbers
	best := math.Inf(-1)
	for _, row := range r.Log {
		score, scored := row[cmp.Or(guide, key)]
		switch {
		case kind == "last", kind == strconv.Itoa(int(row[step])):
			chosen = row
		case kind == "best" && scored && row[step] > 0 && score > best:
			chosen, best = row, score
		}
	}
	return chosen
}

// sample is a measure over the seeds of a group.
type sample struct {
	seeds  []uint64
	values []float64
	scores [][]float64 // by seed and test question, where the measure is an accuracy
}

func (g *group) sample(measure string) (sample, error) {
	var s sample
	for _, r := range g.runs {
		value, err := r.value(measure)
		if err != nil && measure == cpuSeconds {
			continue // a run that was killed and resumed has no time
		} else if err != nil {
			return sample{}, err
		}
		s.seeds, s.values = append(s.seeds, r.seed), append(s.values, value)
		scores, err := r.scores(measure)
		if err != nil {
			return sample{}, err
		}
		if scores != nil {
			s.scores = append(s.scores, scores)
		}
	}
	return s, nil
}
