package experiment

import (
	"maps"
	"slices"
	"strings"
)

// Reading is one way to settle what a paper leaves open. An experiment makes its runs, rows and verdicts under each.
type Reading struct {
	Name   string           `yaml:"name"`
	Config string           `yaml:"config"`
	Set    map[string]Value `yaml:"set"`
}

// readings are those of the experiment, or one that has no name and changes nothing.
func (e *Experiment) readings() []Reading {
	if len(e.Readings) == 0 {
		return []Reading{{}}
	}
	return e.Readings
}

// NumRuns is the most runs that the experiment makes.
func (e *Experiment) NumRuns() int { return len(e.readings()) * len(e.Runs) * e.Seeds }

// A trial is an experiment's runs, by name, under one reading.
type trial struct {
	reading Reading
	named   map[string]*group
}

// label puts the reading's name, if it has one, before some text.
func (t trial) label(text string) string {
	if t.reading.Name == "" || text == "" {
		return t.reading.Name + text
	}
	return t.reading.Name + ": " + text
}

func (t trial) sample(run, measure string) (sample, error) { return t.named[run].sample(measure) }

// pooled joins the runs of some groups, whose names are set apart by spaces.
func (t trial) pooled(names string) *group {
	all := &group{}
	for name := range strings.FieldsSeq(names) {
		all.spec, all.runs = t.named[name].spec, append(all.runs, t.named[name].runs...)
	}
	return all
}

// judgeUnder gives a claim the verdict of the first reading, unless it holds under some readings and not under others.
// It then depends on the settings of the readings whose verdict is not the first's.
func (c Claim) judgeUnder(trials []trial) (Verdict, error) {
	combined := Verdict{Claim: c.Text}
	var differing []Reading
	holds := false
	for i, t := range trials {
		v, err := c.judge(t.sample)
		if err != nil {
			return v, err
		}
		for _, evidence := range v.Evidence {
			combined.Evidence = append(combined.Evidence, t.label(evidence))
		}
		holds = holds || v.Verdict == Holds
		if i == 0 {
			combined.Verdict = v.Verdict
		} else if v.Verdict != combined.Verdict && v.Verdict != Untested {
			differing = append(differing, t.reading)
		}
	}
	if holds && len(differing) > 0 && combined.Verdict != Untested {
		combined.Verdict = DependsOn + " " + settingsOf(differing)
	}
	return combined, nil
}

// settingsOf names what some readings change. Another configuration changes many settings at once, so it is named
// only if no reading is more exact.
func settingsOf(readings []Reading) string {
	var keys []string
	for _, r := range readings {
		if r.Config == "" {
			keys = slices.AppendSeq(keys, maps.Keys(r.Set))
		}
	}
	if len(keys) == 0 {
		return "config"
	}
	slices.Sort(keys)
	return strings.Join(slices.Compact(keys), ", ")
}
