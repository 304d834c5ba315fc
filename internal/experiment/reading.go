package experiment

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Reading is one way to settle what a paper leaves open. An experiment makes its runs, rows and verdicts under each.
type Reading struct {
	Name   string           `yaml:"name"`
	Config string           `yaml:"config"`
	Set    map[string]Value `yaml:"set"`
	// Setting is what a verdict is said to depend on if this reading changes it. The default is the keys of Set, or
	// else "config".
	Setting string `yaml:"setting"`
}

func (r Reading) setting() string {
	return cmp.Or(r.Setting, strings.Join(slices.Sorted(maps.Keys(r.Set)), " and "), "config")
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
	if t.reading.Name == "" {
		return text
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

// judgeUnder gives a claim the verdict of the first reading. But if the claim holds under that one and not under
// another, or the reverse, the verdict names the settings that it depends on.
func (c Claim) judgeUnder(trials []trial) (Verdict, error) {
	verdicts := make([]Verdict, len(trials))
	for i, t := range trials {
		var err error
		if verdicts[i], err = c.judge(t.sample); err != nil {
			return Verdict{}, err
		}
	}
	first := verdicts[0]
	if len(trials) == 1 {
		return first, nil
	}
	combined := Verdict{Claim: c.Text, Verdict: first.Verdict}
	var settings []string
	for i, v := range verdicts {
		for _, evidence := range v.Evidence {
			combined.Evidence = append(combined.Evidence, trials[i].label(evidence))
		}
		bothTested := v.Verdict != Untested && first.Verdict != Untested
		if setting := trials[i].reading.setting(); bothTested && (v.Verdict == Holds) != (first.Verdict == Holds) && !slices.Contains(settings, setting) {
			settings = append(settings, setting)
		}
	}
	if len(settings) > 0 {
		combined.Verdict = DependsOn + " " + strings.Join(settings, ", ")
	}
	return combined, nil
}
