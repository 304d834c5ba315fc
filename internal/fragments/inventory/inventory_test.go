package inventory

import (
	"fmt"
	"testing"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

// testInventory joins noun phrases, and has one class for nouns and one for verbs.
func testInventory(t *testing.T) *Inventory {
	text := texttest.CoNLLU(
		"T/NN/2/nn cells/NNS/3/nsubj make/VBP/0/root interleukin-2/NN/3/dobj (/-LRB-/6/punct IL-2/NN/4/appos )/-RRB-/6/punct",
		"T/NN/2/nn cells/NNS/3/nsubj made/VBD/0/root IL-2/NN/3/dobj",
		"T-cells/NNS/2/nsubj grow/VBP/0/root",
		"B/NN/2/nn cells/NNS/3/nsubj make/VBP/0/root IL2/NN/3/dobj",
		"B/NN/2/nn cells/NNS/3/nsubj grow/VBP/0/root")
	c, a, err := corpus.ReadAnalysis(texttest.Analysed(t, text, func(c *corpus.Corpus) corpus.Analysis {
		a := metrics.EdgeBaseline(c)
		for u := range a.Class {
			a.Class[u], a.Role[u] = int32(c.Tag[u]), c.Label[u]
		}
		return a
	}), corpus.Settings{Words: "lemma"})
	if err != nil {
		t.Fatal(err)
	}
	return New(c, a)
}

func TestListings(t *testing.T) {
	inv := testInventory(t)
	verbs, _ := inv.Class(int32(corpus.Verb), 5, 1)
	for _, c := range [][2]any{
		{inv.Units(5), "[{T cells 2 2 1} {B cells 2 2 1}]"},
		{inv.Lookup([]string{"Cell", "b"}, 5), "[{B cells 2 2 1}]"},
		{inv.Lookup([]string{"making"}, 5), "[{make 1 3 3}]"},
		{inv.Lookup([]string{"nothing"}, 5), "[]"},
		{verbs, "{3 5 2 [{make 3} {grow 2}] [{1 5 [{nsubj 5}] [{B cells 2} {T cells 2} {T-cells 1}]}]}"},
	} {
		if got := fmt.Sprint(c[0]); got != c[1] {
			t.Errorf("got %s, want %s", got, c[1])
		}
	}
}
