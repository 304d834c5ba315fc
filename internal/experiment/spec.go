// Package experiment turns a sweep or a paper's table into runs, and finished
// runs into tables, charts and verdicts. It knows runs only by their folders.
package experiment

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/dataset"
	"semparse/internal/experiment/batch"
)

// MaxRuns is the largest number of runs in one call.
const MaxRuns = 10_000

// Spec is a command line without its seed.
type Spec struct {
	Command string              `yaml:"command"`
	Config  string              `yaml:"config"`
	Data    string              `yaml:"data"`
	Docs    string              `yaml:"docs"`
	Args    []string            `yaml:"args"` // any other flags and files
	Set     map[string]Value    `yaml:"set"`
	Then    map[string][]string `yaml:"then"` // commands on the model, by the name that their measures get
}

// Value is a setting as it stands after "key=" on the command line.
type Value string

// UnmarshalYAML keeps a number's spelling, and puts a list or group on one line.
func (v *Value) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*v = Value(node.Value)
		return nil
	}
	node.Style = yaml.FlowStyle
	text, err := yaml.Marshal(node)
	*v = Value(strings.TrimSpace(string(text)))
	return err
}

// Options are the command line's changes to a sweep or a table.
type Options struct {
	Config    string   // replaces the file's, if set
	Sets      []string // for every run
	FirstSeed uint64
	Seeds     int    // replaces the file's, if set
	Quick     bool   // use the built-in samples
	Genia     string // a file to read in place of the data set
}

func checkCommand(command string) error {
	if !slices.Contains([]string{"selftrain", "response", "supervised", "eval", "fragments sample"}, command) {
		return fmt.Errorf("command must be selftrain, response, supervised, eval or fragments sample, not %q", command)
	}
	return nil
}

// over returns s with its gaps filled from base.
func (s Spec) over(base Spec) Spec {
	merged := Spec{
		Command: cmp.Or(s.Command, base.Command), Config: cmp.Or(s.Config, base.Config),
		Data: cmp.Or(s.Data, base.Data), Docs: cmp.Or(s.Docs, base.Docs),
		Args: slices.Concat(base.Args, s.Args), Set: map[string]Value{}, Then: map[string][]string{},
	}
	for _, layer := range []Spec{base, s} {
		maps.Copy(merged.Set, layer.Set)
		maps.Copy(merged.Then, layer.Then)
	}
	return merged
}

// group is the runs that differ only in their seed.
type group struct {
	spec   Spec
	seeds  []uint64
	jobs   []batch.Job
	runs   []*Run // those that succeeded
	credit string // that its data requires
}

func newGroup(s Spec, seeds []uint64, o Options) *group {
	s.Config = cmp.Or(o.Config, s.Config, "default")
	if o.Quick {
		s.Data, s.Docs = "sample", ""
	}
	// The name comes from the data set, so that it stays the same wherever the file is.
	name := folderName(s.args(o.Sets))
	credit := dataset.CreditFor(s.args(nil)...)
	if s.Data == "genia" && o.Genia != "" {
		s.Data, s.Args = "", append(slices.Clone(s.Args), "--", o.Genia)
	}
	g := &group{spec: s, seeds: seeds, credit: credit}
	for _, seed := range seeds {
		args := slices.Insert(s.args(o.Sets), len(strings.Fields(s.Command)), "--seed", fmt.Sprint(seed))
		job := batch.Job{Name: fmt.Sprintf("%s/seed-%d", name, seed), Args: args}
		for _, key := range slices.Sorted(maps.Keys(s.Then)) {
			job.Then = append(job.Then, s.Then[key])
		}
		g.jobs = append(g.jobs, job)
	}
	return g
}

// args spells equal specs alike, which is how tables come to share their runs.
func (s Spec) args(sets []string) []string {
	args := strings.Fields(s.Command)
	for _, flag := range [][2]string{{"--config", s.Config}, {"--data", s.Data}, {"--docs", s.Docs}} {
		if flag[1] != "" {
			args = append(args, flag[:]...)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Set)) {
		args = append(args, "--set", key+"="+string(s.Set[key]))
	}
	for _, set := range sets {
		args = append(args, "--set", set)
	}
	return append(args, s.Args...)
}

// folderName can be read, is safe on any system, and differs for different arguments.
func folderName(args []string) string {
	words := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.HasPrefix(arg, "--") })
	name := fileName(strings.Join(words, " "))
	sum := sha256.Sum256([]byte(strings.Join(args, "\x00")))
	return fmt.Sprintf("%s-%x", strings.TrimRight(name[:min(len(name), 90)], "-"), sum[:5])
}

func fileName(text string) string {
	return strings.Trim(regexp.MustCompile(`[^a-z0-9_.]+`).ReplaceAllString(strings.ToLower(text), "-"), "-.")
}

func countSeeds(first uint64, n int) []uint64 {
	seeds := make([]uint64, n)
	for i := range seeds {
		seeds[i] = first + uint64(i)
	}
	return seeds
}

// Plan is a sweep or a table, ready to run.
type Plan struct {
	name    string // of its result
	isSweep bool
	groups  []*group
	result  func() (*Result, error) // once the groups have their runs
}

// Jobs lists the runs of the plans, each once.
func Jobs(plans ...*Plan) ([]batch.Job, error) {
	var jobs []batch.Job
	index := map[string]int{}
	for _, plan := range plans {
		for _, g := range plan.groups {
			for _, job := range g.jobs {
				i, shared := index[job.Name]
				if !shared {
					i, index[job.Name] = len(jobs), len(jobs)
					jobs = append(jobs, batch.Job{Name: job.Name, Args: job.Args})
				}
				jobs[i].Then = append(jobs[i].Then, job.Then...)
			}
		}
	}
	return jobs, checkSize(len(jobs))
}

func checkSize(runs int) error {
	if runs > MaxRuns {
		return fmt.Errorf("this is more than the limit of %d runs; split it into several sweeps", MaxRuns)
	}
	return nil
}

// Result reads the plan's runs from the batch, which has made them with these outcomes.
func (p *Plan) Result(b batch.Batch, outcomes []batch.Outcome) (*Result, error) {
	byName := map[string]batch.Outcome{}
	for i, job := range b.Jobs {
		byName[job.Name] = outcomes[i]
	}
	var failures []Failure
	seen := map[string]bool{}
	runs, seconds := 0, 0.0
	for _, g := range p.groups {
		g.runs = nil
		for i, job := range g.jobs {
			outcome := byName[job.Name]
			if outcome.OK() {
				if r, err := readJob(b.RunDir(job), g.spec, outcome); err != nil {
					outcome.Error = err.Error()
				} else {
					r.name, r.seed = job.Name, g.seeds[i]
					g.runs = append(g.runs, r)
				}
			}
			if !seen[job.Name] {
				seen[job.Name], runs, seconds = true, runs+1, seconds+outcome.CPUSeconds
				if !outcome.OK() {
					failures = append(failures, Failure{job.Name, outcome.Error})
				}
			}
		}
	}
	result, err := p.result()
	if err != nil {
		return nil, err
	}
	result.Format, result.Runs, result.CPUSeconds, result.Failures = resultFormat, runs, seconds, failures
	for _, g := range p.groups {
		result.Credit = cmp.Or(result.Credit, g.credit)
	}
	return result, nil
}
