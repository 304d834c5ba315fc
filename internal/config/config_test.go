package config

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

type settings struct {
	Sweeps int     `yaml:"sweeps"`
	Alpha  float64 `yaml:"alpha_syn"`
	Prune  bool    `yaml:"prune"`
	Learn  struct {
		Name    string             `yaml:"name"`
		Steps   []int              `yaml:"steps"`
		Weights map[string]float64 `yaml:"weights"`
	} `yaml:"learn"`
}

func (s settings) Validate() error {
	if s.Sweeps < 0 {
		return errors.New("sweeps must not be negative")
	}
	return nil
}

// load reads my.yaml over built-in configurations of its own.
func load(t *testing.T, text string, sets ...string) (settings, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my.yaml", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	var s settings
	d := newDecoder(&s)
	d.builtIn = fstest.MapFS{
		"default.yaml": {Data: []byte("questions: {other: 1}\nfragments: {sweeps: 5, prune: true, learn: {name: d, weights: {a: 1}}}")},
		"paper.yaml":   {Data: []byte("fragments: {sweeps: 100}")},
	}
	err := d.load("my.yaml", Fragments, 0)
	if err == nil {
		err = d.apply(sets)
	}
	return s, err
}

func TestLayers(t *testing.T) {
	want := settings{Sweeps: 5, Alpha: 1e-35}
	want.Learn.Name, want.Learn.Steps, want.Learn.Weights = "d", []int{1, 2}, map[string]float64{"a": 1, "B": 2}
	for _, text := range []string{
		"alpha_syn: 1e-35\nlearn:\n  steps: [1, 2]\n",
		"fragments:\n  alpha_syn:\u00a0\"1e-35\"\n  learn.steps: [1, 2]\nquestions:\n  other: 2\n",
		"\ufeff---\r\nAlpha-Syn: 1.0e-35\r\n\r\nLearn: {Steps: [1, 2]}\r\n",
	} {
		got, err := load(t, text, "prune=false", "learn.weights.B=2")
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	if got, err := load(t, "base: Paper\n"); err != nil || !reflect.DeepEqual(got, settings{Sweeps: 100}) {
		t.Errorf("over paper: got %+v, %v", got, err)
	}
}

func TestAFileWithEverySettingHasOnlyItsOwnWeights(t *testing.T) {
	const rest = "alpha_syn: 1\nprune: false\nlearn: {weights: {b: 2}}\n"
	for text, want := range map[string]map[string]float64{rest: {"a": 1, "b": 2}, "sweeps: 1\n" + rest: {"b": 2}} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got.Learn.Weights, want) {
			t.Errorf("%q: got %v, %v", text, got.Learn.Weights, err)
		}
	}
}

func TestAWeightBesideAWholeSectionIsKept(t *testing.T) {
	got, err := load(t, "learn.weights.c: 3\nfragments: {sweeps: 1, alpha_syn: 1, prune: false, learn: {weights: {b: 2}}}\n")
	if want := map[string]float64{"b": 2, "c": 3}; err != nil || !reflect.DeepEqual(got.Learn.Weights, want) {
		t.Errorf("got %v, %v", got.Learn.Weights, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ text, set, want string }{
		{"prune: true\nswepes: 3\n", "", `my.yaml:2: unknown key "swepes"; the nearest is "sweeps"`},
		{"learn:\n  nome: x\n", "", `my.yaml:2: unknown key "nome"; the nearest is "name"`},
		{"sweeps: 1.5\n", "", `my.yaml:1: sweeps: expected a whole number, not "1.5"`},
		{"alpha_syn: 0,5\n", "", `my.yaml:1: alpha_syn: expected a number, not "0,5"`},
		{"alpha_syn: .nan\n", "", `my.yaml:1: alpha_syn: expected a number`},
		{"prune:\n", "", `my.yaml:1: prune: expected true or false`},
		{"learn: 3\n", "", `my.yaml:1: expected a group of settings, such as learn.name`},
		{"sweeps: 1\nsweeps: 2\n", "", `my.yaml:2: sweeps is already on line 1`},
		{"prune: no\nsweeps: -1\nalpha_syn: 2\n", "", `my.yaml:2: sweeps must not be negative`},
		{"learn:\n\tname: x\n", "", `my.yaml:2: found character that cannot start any token`},
		{"base: my.yaml\n", "", `my.yaml:1: base must be`},
		{"sweeps: 1\n---\nprune: no\n", "", `my.yaml:2: "---" starts a second document`},
		{"- a\n", "", `my.yaml:1: expected lines of "key: value"`},
		{"", "steps=1", `--set steps=1: unknown key "steps"; the nearest is "learn.steps"`},
		{"", "sweeps=-2", `--set sweeps=-2: sweeps must not be negative`},
		{"", "prune", `--set prune: expected key=value`},
		{"", "sweeps.x=1", `--set sweeps.x=1: unknown key`},
	} {
		if _, err := load(t, c.text, strings.Fields(c.set)...); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q %s:\n got %v\nwant %s", c.text, c.set, err, c.want)
		}
	}
}
