package induce

import (
	"math"
	"slices"
	"testing"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
)

func TestClassesButThoseOfVerbsMergeByContextAndConjuncts(t *testing.T) {
	c := corpus.MustParse(
		"eat(dobj:pear)", "eat(dobj:plum)", "peel(dobj:pear)", "peel(dobj:plum)",
		"drive(dobj:car(conj_and:van conj_and:bus))", "drive(dobj:van)", "drive(dobj:bus)")
	var text grammar.Text
	text.Arrange(c, nil)
	for u, n := range text.Nodes {
		text.Nodes[u].Conjunct = corpus.IsConjunct(c.Labels.Name(n.Label))
	}
	alone := make([]int32, c.Words.Len())
	for w := range alone {
		alone[w] = int32(w + 1)
	}
	isVerb := func(word int32) bool { return slices.Contains([]string{"eat", "peel", "drive"}, c.Words.Name(word)) }
	merged := mergeClasses(&text, alone, isVerb, 2)
	want := map[string]string{
		"eat": "eat", "peel": "peel", "pear": "fruit", "plum": "fruit",
		"drive": "drive", "car": "vehicle", "van": "vehicle", "bus": "vehicle",
	}
	for v, a := range c.Words.Names() {
		for w, b := range c.Words.Names() {
			if together := merged[v] == merged[w]; together != (want[a] == want[b]) {
				t.Errorf("%s and %s share a class: %v", a, b, together)
			}
		}
	}
}

func finished(t *testing.T, c *corpus.Corpus, s Settings) *chain {
	t.Helper()
	ch := newChain(c, s, 1, 1)
	err := ch.start()
	for err == nil && !ch.done() {
		_, err = ch.sweep(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return ch
}

func TestAWordInsideAUnitKeepsItsOwnClass(t *testing.T) {
	var trees []string
	for range 30 {
		trees = append(trees, "rise(nsubj:aspirin)", "take(dobj:aspirin)", "halve(nsubj:dose)")
	}
	c := corpus.MustParse(append(trees, "halve(nsubj:dose(nn:aspirin))", "halve(nsubj:dose(nn:aspirin))")...)
	const aspirinAlone = 1
	inside := c.NumNodes() - 1
	for set, keeps := range map[string]bool{"recipe.inner_classes=true": true, "recipe.inner_classes=false": false} {
		a := finished(t, c, loadSettings(t, "default", "sweeps=0", set)).analysis()
		want := a.Class[inside-1]
		if keeps {
			want = a.Class[aspirinAlone]
		}
		if a.Root[inside] != int32(inside-1) || a.Class[inside] != want || a.Class[inside-1] == a.Class[aspirinAlone] {
			t.Errorf("%s: the last tree has the roots %v and classes %v", set, a.Root[inside-2:], a.Class[inside-2:])
		}
	}
}

func TestTheStartJoinsItsShareOfEdges(t *testing.T) {
	for set, want := range map[string]float64{"start_joined=0": 0, "start_joined=0.3": 0.3, "start_joined=1": 1} {
		s := loadSettings(t, "paper", "sweeps=0", set)
		c, joined := sampleCorpus(t, s), 0.0
		for u, root := range finished(t, c, s).analysis().Root {
			if root != int32(u) {
				joined++
			}
		}
		if got := joined / float64(c.NumNodes()-c.NumTrees()); math.Abs(got-want) > 0.05 {
			t.Errorf("%s joins %.2f of the edges", set, got)
		}
	}
}
