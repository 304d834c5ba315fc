package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"semparse/configs"
	"semparse/internal/config"
	"semparse/internal/textfile"
)

// quickSeeds is the fewest seeds that have a spread.
const quickSeeds = 2

// Names lists the built-in experiments.
func Names() []string {
	return []string{"table2", "table3", "table4", "climb", "binary", "choices", "details", "datasets", "ablation", "spider", "learning", "reuse", "pruning", "figure1", "figure2", "mixing", "departures", "quality"}
}

// Experiment is a table or figure: its runs, and what to make of them.
type Experiment struct {
	Name  string `yaml:"-"`
	Title string `yaml:"title"`
	About string `yaml:"about"`
	Seeds int    `yaml:"seeds"`
	// RealData is set if the samples cannot stand in for its data, so that a quick table has no runs.
	RealData bool `yaml:"real_data"`

	Every Spec `yaml:"every"` // what all runs have in common
	Runs  []struct {
		Name string `yaml:"name"`
		Spec `yaml:",inline"`
	} `yaml:"runs"`
	Readings []Reading `yaml:"readings"` // the first is the main one

	Layout `yaml:",inline"`
	More   []Layout `yaml:"more"` // further tables of the same runs
	Traces []struct {
		Title   string   `yaml:"title"`
		Measure string   `yaml:"measure"`
		Runs    []string `yaml:"runs"`
	} `yaml:"traces"`
	Lists       []List   `yaml:"lists"`
	Convergence []string `yaml:"convergence"` // runs whose chains are judged; "A B" pools the chains of two
	Claims      []Claim  `yaml:"claims"`

	file string
}

// Layout is a table of runs.
type Layout struct {
	Caption string     `yaml:"caption"`
	Label   string     `yaml:"label"` // the heading above the rows' labels
	Columns []Column   `yaml:"columns"`
	Rows    []Row      `yaml:"rows"`
	Quoted  [][]string `yaml:"quoted"` // last rows that no run makes: a label, and figures from elsewhere
	// Plot, if set, is the title of a chart of each further column against the first.
	Plot string `yaml:"plot"`
}

func (e *Experiment) layouts() []Layout { return append([]Layout{e.Layout}, e.More...) }

// Column is a measure of each row's run.
type Column struct {
	Title    string `yaml:"title"`
	Measure  string `yaml:"measure"`
	Interval bool   `yaml:"interval"`
}

// Row is a run. Each list goes by column, and replaces Run or the column's
// measure where it has an entry; "-" leaves the cell empty.
type Row struct {
	Label     string     `yaml:"label"`
	Run       string     `yaml:"run"`
	Runs      []string   `yaml:"runs"`
	Measures  []string   `yaml:"measures"`
	Published []*float64 `yaml:"published"`
	RealData  bool       `yaml:"real_data"` // the samples lack its measures, so a quick table leaves it out
}

// ReadExperiment reads a built-in experiment, or a YAML file like one.
func ReadExperiment(name string) (*Experiment, error) {
	e := &Experiment{Name: name, Seeds: 5, file: "reproduce/" + name + ".yaml"}
	text, err := configs.FS.ReadFile(e.file)
	if extension := filepath.Ext(name); extension != "" {
		e.Name, e.file = fileName(strings.TrimSuffix(filepath.Base(name), extension)), name
		text, err = textfile.ReadFile(name)
	}
	if err == nil {
		err = config.Decode(e.file, text, e)
	}
	if err != nil {
		return nil, err
	}
	if err := e.check(); err != nil {
		return nil, &textfile.Error{File: e.file, Err: err}
	}
	return e, nil
}

// check finds mistakes before any run is made.
func (e *Experiment) check() error {
	var defined, used []string
	for _, r := range e.Runs {
		if err := checkCommand(r.over(e.Every).Command); err != nil {
			return fmt.Errorf("run %q: %w", r.Name, err)
		}
		defined = append(defined, r.Name)
	}
	for _, table := range e.layouts() {
		for _, row := range table.Rows {
			for i := range table.Columns {
				used = append(used, cmp.Or(at(row.Runs, i), row.Run))
			}
		}
	}
	for _, trace := range e.Traces {
		used = append(used, trace.Runs...)
	}
	for _, list := range e.Lists {
		used = append(used, list.Run)
	}
	for _, claim := range e.Claims {
		for _, t := range claim.Tests {
			if (t.Above == "") != (len(t.Between) == 2) {
				return fmt.Errorf("claim %q: a test needs either above, or between with two numbers", claim.Text)
			}
			for _, side := range []string{t.Of, cmp.Or(t.Above, t.Over, t.Of)} {
				name, _, _ := strings.Cut(side, " ")
				used = append(used, name)
			}
		}
	}
	for _, names := range e.Convergence {
		used = append(used, strings.Fields(names)...)
	}
	for _, name := range used {
		if !slices.Contains(defined, name) {
			return fmt.Errorf("no run is named %q; the nearest is %q", name, config.Nearest(name, defined))
		}
	}
	if slices.ContainsFunc(e.Readings, func(r Reading) bool { return r.Name == "" }) {
		return errors.New("each reading needs a name")
	}
	if e.Seeds < 1 || len(e.Runs) == 0 {
		return errors.New("an experiment needs at least one run and one seed")
	}
	return nil
}

func at[T any](list []T, i int) (item T) {
	if i < len(list) {
		item = list[i]
	}
	return item
}

// Plan lays out the experiment's runs.
func (e *Experiment) Plan(o Options) (*Plan, error) {
	seeds := e.Seeds
	if o.Quick {
		seeds = min(seeds, quickSeeds)
		e.Rows = slices.DeleteFunc(e.Rows, func(row Row) bool { return row.RealData })
		e.More = slices.DeleteFunc(e.More, func(table Layout) bool {
			return slices.ContainsFunc(table.Rows, func(row Row) bool { return row.RealData })
		})
	}
	if o.Quick && e.RealData {
		e.Rows = nil
		*e = Experiment{Name: e.Name, Title: e.Title, Seeds: e.Seeds, Layout: e.Layout, About: "This table needs real data."}
	}
	seeds = cmp.Or(o.Seeds, seeds)
	if err := checkSize(seeds); err != nil {
		return nil, err
	}
	p := &Plan{name: e.Name}
	var trials []trial
	for _, reading := range e.readings() {
		t := trial{reading: reading, named: map[string]*group{}}
		for _, r := range e.Runs {
			spec := Spec{Config: reading.Config, Set: reading.Set}.over(r.over(e.Every))
			t.named[r.Name] = newGroup(spec, countSeeds(o.FirstSeed, seeds), o)
			p.groups = append(p.groups, t.named[r.Name])
		}
		trials = append(trials, t)
	}
	p.result = func() (*Result, error) {
		r := &Result{Name: e.Name, Title: cmp.Or(e.Title, e.Name)}
		if o.Quick {
			r.Notes = append(r.Notes, "These runs are on the built-in samples, and say nothing about the papers.")
		}
		if o.Config != "" || len(o.Sets) > 0 {
			r.Notes = append(r.Notes, "Changed for every run: "+strings.TrimSpace(o.Config+" "+strings.Join(o.Sets, " "))+".")
		}
		if e.About != "" {
			r.Notes = append(r.Notes, strings.TrimSpace(e.About))
		}
		if err := e.fill(r, trials, seeds); err != nil {
			return nil, &textfile.Error{File: e.file, Err: err}
		}
		return r, nil
	}
	return p, nil
}

func (e *Experiment) fill(r *Result, trials []trial, seeds int) error {
	for _, table := range e.layouts() {
		first := len(r.Cells)
		if err := table.addTable(r, trials, seeds); err != nil {
			return err
		}
		if table.Plot != "" {
			r.Charts = append(r.Charts, plot(e.Name+"-"+strconv.Itoa(len(r.Charts)+1), table, r.Cells[first:]))
		}
	}
	for _, t := range trials {
		for _, list := range e.Lists {
			list.Title = t.label(list.Title)
			if err := list.add(r, t.named[list.Run]); err != nil {
				return err
			}
		}
	}
	for _, trace := range e.Traces {
		labels, groups := underEach(trials, trace.Runs)
		if c, ok := traceChart(e.Name+"-"+fileName(trace.Measure), trace.Title, trace.Measure, labels, groups); ok {
			r.Charts = append(r.Charts, c)
		}
	}
	if t, ok := convergence(underEach(trials, e.Convergence)); ok {
		r.Tables = append(r.Tables, t)
	}
	for _, claim := range e.Claims {
		verdict, err := claim.judgeUnder(trials)
		if err != nil {
			return err
		}
		r.Claims = append(r.Claims, verdict)
	}
	return nil
}

// underEach lists some runs under each reading.
func underEach(trials []trial, runs []string) (labels []string, groups []*group) {
	for _, t := range trials {
		for _, names := range runs {
			labels, groups = append(labels, t.label(strings.Join(strings.Fields(names), " and "))), append(groups, t.pooled(names))
		}
	}
	return labels, groups
}

// addTable has the rows of each reading in turn, and puts the published figure to the right of each of ours.
func (l Layout) addTable(r *Result, trials []trial, seeds int) error {
	if len(l.Rows) == 0 {
		return nil
	}
	t := Table{Title: l.Caption, Header: []string{l.Label}, Words: 1}
	for _, trial := range trials {
		for _, row := range l.Rows {
			t.Rows = append(t.Rows, []string{trial.label(row.Label)})
		}
	}
	for i, column := range l.Columns {
		var cells []Cell
		var rows []int // that have a cell in this column
		for j := range t.Rows {
			trial, row := trials[j/len(l.Rows)], l.Rows[j%len(l.Rows)]
			if measure := cmp.Or(at(row.Measures, i), column.Measure); measure != "-" {
				s, err := trial.sample(cmp.Or(at(row.Runs, i), row.Run), measure)
				if err != nil {
					return err
				}
				cell := newCell(trial.label(row.Label), column.Title, s, column.Interval)
				cell.Published = at(row.Published, i)
				cells, rows = append(cells, cell), append(rows, j)
			}
		}
		add := func(title string, text func(Cell) string) {
			t.Header = append(t.Header, title)
			for j := range t.Rows {
				t.Rows[j] = append(t.Rows[j], "")
			}
			for k, j := range rows {
				t.Rows[j][len(t.Header)-1] = text(cells[k])
			}
		}
		add(column.Title, cellWriter(cells, seeds))
		if slices.ContainsFunc(cells, func(c Cell) bool { return c.Published != nil }) {
			add("paper", func(c Cell) string {
				if c.Published == nil {
					return ""
				}
				return Number(*c.Published)
			})
		}
		r.Cells = append(r.Cells, cells...)
	}
	for _, quoted := range l.Quoted {
		row := make([]string, len(t.Header))
		copy(row, quoted)
		t.Rows = append(t.Rows, row)
	}
	t.Notes = legend(seeds, r.Cells)
	r.Tables = append(r.Tables, t)
	return nil
}
