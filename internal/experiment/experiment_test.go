package experiment

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/experiment/batch"
	"semparse/internal/experiment/chart"
	"semparse/internal/output"
)

func bySeed(values ...float64) sample {
	return sample{seeds: countSeeds(1, len(values)), values: values}
}

// byQuestion is one seed that gets questions from..to of 200 right.
func byQuestion(from, to int) sample {
	s := bySeed(float64(to-from) / 200)
	s.scores = [][]float64{make([]float64, 200)}
	for q := from; q < to; q++ {
		s.scores[0][q] = 1
	}
	return s
}

func TestVerdicts(t *testing.T) {
	above, half := Test{Of: "a", Above: "b"}, Test{Of: "a", Between: []float64{0.4, 0.6}}
	for name, c := range map[string]struct {
		test Test
		a, b sample
		want string
	}{
		"ten more right and none lost":    {above, byQuestion(0, 110), byQuestion(0, 100), Holds},
		"ten more right but many swapped": {above, byQuestion(0, 110), byQuestion(50, 150), WithinNoise},
		"ten fewer right":                 {above, byQuestion(0, 100), byQuestion(0, 110), Fails},
		"equal":                           {above, byQuestion(0, 100), byQuestion(0, 100), WithinNoise},
		"a small lead at every seed":      {above, bySeed(11, 51.1, 91), bySeed(10, 50, 90), Holds},
		"a lead at some seeds":            {above, bySeed(20, 45, 91), bySeed(10, 50, 90), WithinNoise},
		"one seed":                        {above, bySeed(2), bySeed(1), Untested},
		"failed runs":                     {above, sample{}, bySeed(1, 2), Untested},
		"inside":                          {half, bySeed(0.5, 0.51, 0.49), bySeed(0, 0, 0), Holds},
		"on the edge":                     {half, bySeed(0.58, 0.6, 0.63), bySeed(0, 0, 0), WithinNoise},
		"outside":                         {half, bySeed(0.2, 0.21, 0.2), bySeed(0, 0, 0), Fails},
		"a ratio":                         {Test{Of: "a", Over: "b", Between: []float64{20, 80}}, bySeed(40, 82, 39), bySeed(1, 2, 1), Holds},
	} {
		if got, evidence := c.test.judge(c.a, c.b); got != c.want {
			t.Errorf("%s: %s, want %s (%s)", name, got, c.want, evidence)
		}
	}
}

func TestMeasures(t *testing.T) {
	r := &Run{Metrics: Numbers{}, Log: []Numbers{
		{"iteration": 0, "right": 9, "sure": 9}, {"iteration": 1, "right": 5, "sure": 1},
		{"iteration": 2, "right": 4, "sure": 3}, {"iteration": 3, "right": 2, "sure": 2},
	}}
	if err := r.Metrics.UnmarshalJSON([]byte(`{"test": {"n": 7}, "systems": [{"name": "a b", "f1": 6}]}`)); err != nil {
		t.Fatal(err)
	}
	for measure, want := range map[string]float64{
		"test.n": 7, "systems.a_b.f1": 6, "right@0": 9, "right@last": 2, "right@best": 5, "right@best:sure": 4,
	} {
		if got, err := r.value(measure); got != want || err != nil {
			t.Errorf("%s is %v, %v; want %v", measure, got, err, want)
		}
	}
	for _, measure := range []string{"test.m", "right@4", "right@best:shure"} {
		if _, err := r.value(measure); err == nil {
			t.Errorf("%s has a value", measure)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `=cmd() <script> 5% _a_b "q" $x & \y|[z](u)`
	r := &Result{
		Name: "r", Title: text, Tables: []Table{{Header: []string{"h"}, Rows: [][]string{{text}}, Words: 1}},
		Cells:  []Cell{{Row: text, Seeds: 1, Mean: -1}},
		Charts: []chart.Chart{{Name: "r", Title: text, Bars: []chart.Bar{{Label: "東京 é", Value: 1}}}},
	}
	dir := t.TempDir()
	if err := r.Save(new(output.Writer), dir); err != nil {
		t.Fatal(err)
	}
	for extension, want := range map[string]string{
		"csv": `"'=cmd() <script> 5% _a_b ""q"" $x & \y|[z](u)",,1,-1,0`,
		"md":  `| =cmd() &lt;script> 5% \_a_b "q" \$x &amp; \\y\|[z]\(u) |`,
		"tex": `=cmd() \textless{}script\textgreater{} 5\% \_a\_b \texttt{"}q\texttt{"} \$x \& \textbackslash{}y\textbar{}{[}z{]}(u) \\`,
		"svg": `&lt;script&gt;`,
		"pdf": `%PDF`,
	} {
		if got, _ := os.ReadFile(filepath.Join(dir, "r."+extension)); !strings.Contains(string(got), want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
}

func TestAShellReadsQuotedWordsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching("[a=%_ '\"$`\\\\<*~#;\n]{0,6}"), 1, 4).Draw(t, "words")
		out, err := exec.Command("sh", "-c", `printf '%s\0' `+batch.Quote(words...)).Output()
		if got := strings.Split(string(out), "\x00"); err != nil || !slices.Equal(got[:len(got)-1], words) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestUpdatePageKeepsTheProse(t *testing.T) {
	page := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(page, []byte("Before.\n<!-- begin r -->\nold\n<!-- end r -->\nAfter.\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	r := &Result{Name: "r", Runs: 2, CPUSeconds: 3}
	for range 2 {
		if err := r.UpdatePage(new(output.Writer), page); err != nil {
			t.Fatal(err)
		}
	}
	want := "Before.\n<!-- begin r -->\n\n2 runs, 3.0 CPU seconds in all.\n\n<!-- end r -->\nAfter.\n"
	if got, _ := os.ReadFile(page); string(got) != want {
		t.Errorf("got %q", got)
	}
	if CheckPage(page, "other") == nil {
		t.Error("a page with no marks for the table passes")
	}
}

func TestAVerdictNamesTheSettingsThatItDependsOn(t *testing.T) {
	claim := Claim{Measure: "x", Tests: []Test{{Of: "run", Between: []float64{0, 1}}}}
	under := func(r Reading, values ...float64) trial {
		g := &group{}
		for i, x := range values {
			g.runs = append(g.runs, &Run{seed: uint64(i), Metrics: Numbers{"x": x}})
		}
		return trial{reading: r, named: map[string]*group{"run": g}}
	}
	holds := func(r Reading) trial { return under(r, 0.5, 0.51, 0.49) }
	fails := func(r Reading) trial { return under(r, 5, 5.1, 4.9) }
	unclear := func(r Reading) trial { return under(r, 0.9, 1, 1.1) }
	var plain Reading
	start, base := Reading{Set: map[string]Value{"start": "0"}}, Reading{Set: map[string]Value{"base": "0"}}
	tuned := Reading{Config: "paper-tuned"}
	for _, c := range []struct {
		trials []trial
		want   string
	}{
		{[]trial{holds(plain), holds(start), under(base)}, Holds},
		{[]trial{fails(plain), unclear(start)}, Fails},
		{[]trial{fails(plain), holds(start), fails(base)}, "depends on start"},
		{[]trial{holds(plain), fails(start), unclear(base), fails(tuned)}, "depends on base, start"},
		{[]trial{holds(plain), holds(start), fails(tuned)}, "depends on config"},
	} {
		if got, err := claim.judgeUnder(c.trials); got.Verdict != c.want || err != nil {
			t.Errorf("got %q, %v; want %q from %q", got.Verdict, err, c.want, got.Evidence)
		}
	}
}

// Two seeds of one start agree, and hide that another start has settled elsewhere.
func TestPooledChainsShowThatStartsDisagree(t *testing.T) {
	chains := func(level float64) *group {
		g := &group{spec: Spec{Command: "fragments sample"}, runs: []*Run{{}, {}}}
		for _, r := range g.runs {
			for sweep := range 40 {
				r.Log = append(r.Log, Numbers{"sweep": float64(sweep), "log_joint": level + float64(sweep%2), "classes": 1})
			}
		}
		return g
	}
	trials := []trial{{named: map[string]*group{"low": chains(0), "high": chains(10)}}}
	for runs, want := range map[string]string{"low": "The chains agree", "low high": "The chains disagree"} {
		if table, _ := convergence(underEach(trials, []string{runs})); !strings.HasPrefix(table.Notes[0], want) {
			t.Errorf("%s: %s", runs, table.Notes[0])
		}
	}
}
