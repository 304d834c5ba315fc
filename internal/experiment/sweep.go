package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
	"semparse/internal/experiment/batch"
	"semparse/internal/experiment/chart"
	"semparse/internal/textfile"
)

// Past these numbers of settings a chart cannot be read, and is left out.
const maxBars, maxLines = 60, 12

// Sweep is a grid of settings and seeds.
type Sweep struct {
	Spec     `yaml:",inline"`
	Grid     Grid        `yaml:"grid"`
	Seeds    Seeds       `yaml:"seeds"`
	Measures []string    `yaml:"measures"` // the summary's columns
	Slurm    batch.Slurm `yaml:"slurm"`

	path string
}

// Grid lists what varies, in the file's order.
type Grid []Axis

// Axis is a setting, a flag such as "--questions", or one of command, config,
// data and docs, with the values that it takes.
type Axis struct {
	Key    string
	Values []Value
}

// UnmarshalYAML reads lines of "key: [values]".
func (g *Grid) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return errors.New(`expected lines of "key: [value, value]"`)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		axis := Axis{Key: pair[0].Value}
		values := pair[1]
		if values.Kind == yaml.ScalarNode && !strings.Contains(values.Value, ",") {
			values = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{values}}
		}
		if values.Decode(&axis.Values) != nil || len(axis.Values) == 0 {
			return fmt.Errorf(`line %d: expected a list of values, as in "%s: [1, 2]"`, values.Line, axis.Key)
		}
		if slices.ContainsFunc(*g, func(a Axis) bool { return a.Key == axis.Key }) {
			return fmt.Errorf("line %d: %s is there twice", pair[0].Line, axis.Key)
		}
		*g = append(*g, axis)
	}
	return nil
}

// Seeds is a number of seeds, or a list of them.
type Seeds struct {
	Count int
	List  []uint64
}

// UnmarshalYAML reads "5" or "[1, 2, 3]".
func (s *Seeds) UnmarshalYAML(node *yaml.Node) error {
	if n, err := strconv.Atoi(node.Value); err == nil && n > 0 {
		s.Count = n
		return nil
	}
	if node.Decode(&s.List) != nil || len(s.List) == 0 {
		return errors.New("expected how many, such as 5, or a list, such as [1, 2, 3]")
	}
	slices.Sort(s.List)
	s.List = slices.Compact(s.List)
	return nil
}

// ReadSweep reads a sweep file.
func ReadSweep(path string) (*Sweep, error) {
	text, err := textfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s := &Sweep{path: path}
	return s, config.Decode(path, text, s)
}

// Validate checks the command, of the file or of its grid.
func (s *Sweep) Validate() error {
	commands := []Value{Value(s.Command)}
	if i := slices.IndexFunc(s.Grid, func(a Axis) bool { return a.Key == "command" }); i >= 0 {
		commands = s.Grid[i].Values
	}
	for _, command := range commands {
		if err := checkCommand(string(command)); err != nil {
			return err
		}
	}
	return nil
}

// Plan lays out every combination of the grid with every seed.
func (s *Sweep) Plan(o Options) (*Plan, error) {
	size := cmp.Or(o.Seeds, s.Seeds.Count, len(s.Seeds.List), 1)
	count := size
	for _, axis := range s.Grid {
		size = min(size, MaxRuns+1) * len(axis.Values)
	}
	if err := checkSize(size); err != nil {
		return nil, &textfile.Error{File: s.path, Err: err}
	}
	seeds := s.Seeds.List
	if o.Seeds > 0 || seeds == nil {
		seeds = countSeeds(o.FirstSeed, count)
	}
	points := [][]string{nil}
	for _, axis := range s.Grid {
		var longer [][]string
		for _, point := range points {
			for _, value := range axis.Values {
				longer = append(longer, append(slices.Clone(point), string(value)))
			}
		}
		points = longer
	}
	p := &Plan{name: sweepName, isSweep: true}
	for _, point := range points {
		p.groups = append(p.groups, newGroup(s.at(point), seeds, o))
	}
	p.result = func() (*Result, error) { return s.result(points, p.groups) }
	return p, nil
}

func (s *Sweep) at(point []string) Spec {
	spec := Spec{}.over(s.Spec)
	fields := map[string]*string{"command": &spec.Command, "config": &spec.Config, "data": &spec.Data, "docs": &spec.Docs}
	for i, axis := range s.Grid {
		switch field := fields[axis.Key]; {
		case field != nil:
			*field = point[i]
		case strings.HasPrefix(axis.Key, "--"):
			spec.Args = slices.Insert(spec.Args, 0, axis.Key+"="+point[i])
		default:
			spec.Set[axis.Key] = Value(point[i])
		}
	}
	return spec
}

func (s *Sweep) result(points [][]string, groups []*group) (*Result, error) {
	r := &Result{Name: sweepName, Title: "Sweep " + filepath.Base(s.path)}
	t := Table{}
	for _, axis := range s.Grid {
		t.Header = append(t.Header, axis.Key)
	}
	if len(s.Grid) == 0 {
		t.Header, points = []string{"command"}, [][]string{{s.Command}}
	}
	r.perRun = perRun(t.Header, points, groups)
	measures := s.Measures
	if measures == nil {
		measures = usualMeasures(r.perRun[0][len(t.Header)+2:])
	}
	var labels []string
	for _, point := range points {
		t.Rows, labels = append(t.Rows, slices.Clone(point)), append(labels, strings.Join(point, ", "))
	}
	t.Words, t.Header = len(t.Header), append(t.Header, measures...)
	axes := strings.Join(t.Header[:t.Words], ", ")
	for m, measure := range measures {
		bars := chart.Chart{Name: "summary-" + fileName(measure), Title: measure + " by " + axes}
		var cells []Cell
		var missing error
		for i, g := range groups {
			sample, err := g.sample(measure)
			cell := newCell(labels[i], measure, sample, m == 0)
			cells = append(cells, cell)
			if missing = cmp.Or(missing, err); cell.Seeds > 0 {
				bars.Bars = append(bars.Bars, chart.Bar{Label: labels[i], Value: cell.Mean, Spread: cell.Spread})
			}
		}
		text := cellWriter(cells, len(groups[0].seeds))
		for i, cell := range cells {
			t.Rows[i] = append(t.Rows[i], text(cell))
		}
		r.Cells = append(r.Cells, cells...)
		if len(bars.Bars) == 0 && missing != nil {
			return nil, &textfile.Error{File: s.path, Err: missing}
		}
		// Bars from zero would hide the differences between log probabilities.
		if len(r.Charts) < 2 && len(bars.Bars) > 1 && len(bars.Bars) <= maxBars && bars.Bars[0].Value >= 0 {
			r.Charts = append(r.Charts, bars)
		}
	}
	for _, key := range usualTraces() {
		if c, ok := traceChart("summary-trace-"+key, key, key, labels, groups); ok && len(groups) <= maxLines {
			r.Charts = append(r.Charts, c)
		}
	}
	t.Notes = legend(len(groups[0].seeds), r.Cells)
	r.Tables = []Table{t}
	if chains, ok := convergence(labels, groups); ok {
		chains.Header[0] = axes
		r.Tables = append(r.Tables, chains)
	}
	return r, nil
}

// usualMeasures picks the summary's columns from those that the runs have.
func usualMeasures(have []string) []string {
	usual := []string{"test.normal", "test.answer", "test.exact", "initial.normal", "initial.answer", "iterations",
		"accuracy", "oracle", "sure", "right_when_sure", "calibration_gap",
		"log_joint", "classes", "trivial_classes", "coherence", "external_similarity"}
	return slices.DeleteFunc(usual, func(m string) bool { return !slices.Contains(have, m) })
}

func usualTraces() []string { return []string{"test.normal", "log_joint", "classes"} }

// perRun has a row for each run, with all of its metrics.
func perRun(axes []string, points [][]string, groups []*group) [][]string {
	all := Numbers{}
	for _, g := range groups {
		for _, r := range g.runs {
			maps.Copy(all, r.Metrics)
		}
	}
	keys := slices.Sorted(maps.Keys(all))
	records := [][]string{slices.Concat(axes, []string{"seed", "run"}, keys)}
	for i, g := range groups {
		for _, r := range g.runs {
			record := append(slices.Clone(points[i]), fmt.Sprint(r.seed), "runs/"+r.name)
			for _, key := range keys {
				text := ""
				if value, ok := r.Metrics[key]; ok {
					text = exact(value)
				}
				record = append(record, text)
			}
			records = append(records, record)
		}
	}
	return records
}
