package sampler

import (
	"math"
	"math/rand/v2"
	"testing"

	"semparse/internal/fragments/grammar"
)

// The enumerated texts are too small for the chart's filters to err, for labels to share a list of slots, for its
// probes to need several rounds, or for a word to be in more classes than a node has candidates. This one is not.
func TestTheChartAgreesWithPlainLookUps(t *testing.T) {
	const classes = 300
	rng, p := rand.New(rand.NewPCG(1, 0)), tinyParams(false)
	text, _ := tinyText(p, randomTrees(rng, 2000)...)
	for u := range text.Nodes {
		text.Nodes[u].Label += 64 * rng.Int32N(2)
	}
	base := grammar.NewBase(text, p)
	base.Weigh(text)
	s, choices := grammar.NewState(text, base, p), make([]grammar.Choice, len(text.Nodes))
	for u := range choices {
		choices[u] = grammar.Choice{Class: 1 + rng.Int32N(1+rng.Int32N(classes)), Role: uint8(rng.Int32N(p.Roles))}
	}
	if err := s.Start(choices, rng); err != nil {
		t.Fatal(err)
	}
	inUse, c := appendClasses([]int32{grammar.NewClass}, s), newChart(s, text)
	c.freeze(nil, 0)
	for _, root := range text.Roots[:30] {
		c.begin(root)
		for i := range c.cells {
			start := len(c.ids)
			for _, at := range rng.Perm(len(inUse))[:1+rng.IntN(len(inUse))] {
				c.ids = append(c.ids, inUse[at])
			}
			c.cells[i].candidates = c.ids[start:]
		}
		checkChart(t, c)
	}
	c.freeze(inUse, 0)
	for _, root := range text.Roots[:5] {
		c.begin(root)
		checkChart(t, c)
	}
}

func checkChart(t *testing.T, c *chart) {
	t.Helper()
	for i := range c.cells {
		c.cells[i].pinned = i%5 == 4
	}
	if !c.fill() {
		t.Fatal("the chart is beyond float64")
	}
	for u := c.root; u < c.text.Nodes[c.root].End; u++ {
		if checkCuts(t, c, u); u > c.root {
			checkArgument(t, c, u)
		}
		if c.text.Nodes[u].End == u+1 {
			checkLeaf(t, c, u)
		}
	}
}

// checkCuts sums P^base over every set of joined children.
func checkCuts(t *testing.T, c *chart, u int32) {
	t.Helper()
	for j, got := range c.cell(u).base {
		var sum func(v int32, joined float64) float64
		sum = func(v int32, joined float64) float64 {
			if v == c.text.Nodes[u].End {
				return c.s.Base.Stop() * math.Gamma(joined+1)
			}
			child, next := c.cell(v), c.text.Nodes[v].End
			total := child.asArgument[j] * sum(next, joined)
			if !child.pinned {
				total += child.join * child.base[j] * sum(next, joined+1)
			}
			return total
		}
		if want := sum(u+1, 0); !near(got, want) {
			t.Fatalf("node %d has P^base %g in column %d, want %g", u, got, j, want)
		}
	}
}

func near(a, b float64) bool { return math.Abs(a/b-1) < 1e-9 }

func checkArgument(t *testing.T, c *chart, v int32) {
	t.Helper()
	node, here := &c.text.Nodes[v], c.cell(v)
	parent := c.cell(node.Parent)
	var r routes
	for j, host := range parent.candidates {
		want := 0.0
		for i, class := range here.candidates {
			r.fill(c.s, argument{host: host, others: c.s.Uses(host), label: node.Label, class: class})
			want += r.total * here.subtree[i]
			if i > 0 {
				continue
			}
			if plain := plainWeight(c.s, host, node.Label, class); !near(r.total, plain) {
				t.Fatalf("the routes from class %d to class %d weigh %g, want %g", host, class, r.total, plain)
			}
		}
		if got := here.asArgument[parent.columnOf[j]] / here.scale; !near(got, want) {
			t.Fatalf("node %d as an argument of class %d weighs %g, want %g", v, host, got, want)
		}
	}
}

// plainWeight sums an argument's routes from the restaurants alone, without the slots.
func plainWeight(s *grammar.State, host, label, class int32) float64 {
	w := spareWeight(s, host, s.Uses(host)) * s.Base.Label(label) * s.ClassPrior(class)
	for i := range s.RoleList {
		if role := int32(i); s.RoleList[role].Class == host {
			hasLabel, _ := s.Labels.Split(role, s.Labels.Find(role, label))
			w += s.OneArgument(role, s.Uses(host)) * hasLabel * s.ArgumentClass(role, class)
		}
	}
	return w
}

func checkLeaf(t *testing.T, c *chart, v int32) {
	t.Helper()
	s, node := c.s, &c.text.Nodes[v]
	for i, class := range c.cell(v).candidates {
		cached, open := s.Bodies.Split(class, s.Bodies.Find(class, node.Word+1))
		want := (cached + open*s.HeadWord(class, node)*s.Base.Stop()) * s.NoArguments(class)
		if got := c.cell(v).subtree[i]; !near(got, want) {
			t.Fatalf("leaf %d in class %d weighs %g, want %g", v, class, got, want)
		}
	}
}
