package sampler

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

func randomTree(rng *rand.Rand, depth int) string {
	var children []string
	for range rng.IntN(depth + 1) {
		children = append(children, fmt.Sprintf("l%d:%s", rng.IntN(3), randomTree(rng, depth-1)))
	}
	word := fmt.Sprint("w", rng.IntN(6))
	if children == nil {
		return word
	}
	return word + "(" + strings.Join(children, " ") + ")"
}

func randomTrees(rng *rand.Rand, n int) []string {
	trees := make([]string, n)
	for i := range trees {
		trees[i] = randomTree(rng, 3)
	}
	return trees
}

// startAlone leaves every node alone, in the class of its word.
func startAlone(t interface{ Fatal(...any) }, p grammar.Params, trees ...string) *grammar.State {
	text, base := tinyText(p, trees...)
	s, choices := grammar.NewState(text, base, p), make([]grammar.Choice, len(text.Nodes))
	for u, n := range text.Nodes {
		choices[u] = grammar.Choice{Class: n.Word + 1, Role: uint8(n.Label % p.Roles)}
	}
	if err := s.Start(choices, rand.New(rand.NewPCG(1, 1))); err != nil {
		t.Fatal(err)
	}
	return s
}

// counted lists the customers of every dish, as the state's restaurants have them.
func counted(s *grammar.State) map[string]int32 {
	counts := map[string]int32{}
	add := func(f *pyp.Franchise, name func(pyp.Dish) string) {
		for _, d := range f.Dishes {
			if d.Customers != 0 {
				counts[name(d)] += d.Customers
			}
		}
	}
	role := func(d pyp.Dish) string {
		return fmt.Sprint(s.RoleList[d.Room].Class, s.RoleList[d.Room].Number, d.Value)
	}
	add(&s.Bodies, func(d pyp.Dish) string { return fmt.Sprint("fragment ", d.Room, d.Value) })
	add(&s.Arguments, func(d pyp.Dish) string { return "class " + role(d) })
	add(&s.Labels, func(d pyp.Dish) string { return "label " + role(d) })
	for class := range int32(len(s.ClassList)) {
		if s.Uses(class) != 0 {
			counts[fmt.Sprint("uses ", class)] = s.Uses(class)
		}
	}
	return counts
}

// recounted lists the same from the analysis.
func recounted(s *grammar.State) map[string]int32 {
	counts := map[string]int32{}
	for u, c := range s.Choices {
		if c.Joined {
			continue
		}
		counts[fmt.Sprint("uses ", c.Class)]++
		counts[fmt.Sprint("fragment ", c.Class, s.Intern(int32(u)))]++
		if n := s.Text.Nodes[u]; n.Parent >= 0 {
			host := s.Choices[s.Host(n.Parent)].Class
			counts["class "+fmt.Sprint(host, c.Role, c.Class)]++
			counts["label "+fmt.Sprint(host, c.Role, n.Label)]++
		}
	}
	return counts
}

func TestCountsAndLogJointSurviveAnyMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, p := rapid.Uint64().Draw(t, "seed"), tinyParams(rapid.Bool().Draw(t, "extended"))
		p.AlphaSyn = rapid.SampledFrom([]float64{1e-35, 0.1, 100}).Draw(t, "alpha_syn")
		p.AlphaEdge = rapid.SampledFrom([]float64{1e-10, 1}).Draw(t, "alpha_edge")
		p.DSyn = rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "d_syn")
		p.Roles = rapid.SampledFrom([]int32{1, 3, grammar.MaxRoles}).Draw(t, "roles")
		s := startAlone(t, p, randomTrees(rand.New(rand.NewPCG(seed, 0)), 12)...)
		m := New(s, Settings{
			Moves: Moves{Local: 1, Word: 1, SplitMerge: 2, Compose: 2, Realign: 2}, Batch: 4, OwnClasses: 2, Neighbours: 2, Extras: 1,
			Prune:            rapid.Bool().Draw(t, "prune"),
			AlphaSynProposal: rapid.SampledFrom([]float64{1e-35, 0.1, 100}).Draw(t, "proposal"),
		}, 2)
		for sweep := range 3 {
			if _, err := m.Sweep(t.Context(), Stream(seed, sweep)); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := counted(s), recounted(s); !reflect.DeepEqual(got, want) {
			t.Fatalf("the state counts\n%v\nbut its analysis has\n%v", got, want)
		}
		var snapshot grammar.Snapshot
		new(grammar.Archive).Save(s, &snapshot)
		if slow := grammar.SlowLogJoint(s.Text, s.Base, p, snapshot); !(math.Abs(slow-s.LogJoint()) < 1e-7) {
			t.Fatalf("the running log joint is %v, and the slow one %v", s.LogJoint(), slow)
		}
	})
}

func TestExtremeTreesStayFinite(t *testing.T) {
	for name, tree := range map[string]string{
		"deep": strings.Repeat("a(x:", 300) + "b" + strings.Repeat(")", 300),
		"wide": "a(" + strings.Repeat("x:b ", 300) + "x:b)",
	} {
		p := tinyParams(false)
		s := startAlone(t, p, tree, tree, "a(x:b)")
		m := New(s, global(Moves{Local: 1, Word: 1, SplitMerge: 1, Compose: 1, Realign: 1}), 1)
		for sweep := range 2 {
			if _, err := m.Sweep(t.Context(), Stream(1, sweep)); err != nil {
				t.Fatal(err)
			}
		}
		var snapshot grammar.Snapshot
		new(grammar.Archive).Save(s, &snapshot)
		if slow := grammar.SlowLogJoint(s.Text, s.Base, p, snapshot); !(math.Abs(slow-s.LogJoint()) < 1e-6) {
			t.Errorf("%s: the running log joint is %v, and the slow one %v", name, s.LogJoint(), slow)
		}
	}
}

func TestTheLocalMoveAllocatesNothingPerTree(t *testing.T) {
	const trees = 400
	s := startAlone(t, tinyParams(false), randomTrees(rand.New(rand.NewPCG(1, 0)), trees)...)
	m := New(s, Settings{Moves: Moves{Local: 1}, Batch: 64, OwnClasses: 2, Prune: true, Neighbours: 2, Extras: 1}, 1)
	var (
		archive  grammar.Archive
		snapshot grammar.Snapshot
		step     int
	)
	sweep := func() {
		step++
		if _, err := m.Sweep(t.Context(), Stream(1, step)); err != nil {
			t.Fatal(err)
		}
		archive.Save(s, &snapshot)
		if err := archive.Restore(s, snapshot, 0); err != nil {
			t.Fatal(err)
		}
	}
	for range 5 {
		sweep()
	}
	// A few for each batch remain, to hand its steps to the workers.
	if n := testing.AllocsPerRun(5, sweep); n > trees/4 {
		t.Errorf("%v allocations in a sweep of %d trees", n, trees)
	}
}
