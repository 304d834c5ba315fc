package grammar

import (
	"cmp"
	"slices"

	"semparse/internal/fragments/corpus"
)

// Arrange fills a text with a corpus's trees, with neutral biases and no traits. It returns each node's number in
// the corpus, in the memory of origin.
func (t *Text) Arrange(c *corpus.Corpus, origin []int32) []int32 {
	t.Nodes, t.Roots = slices.Grow(t.Nodes[:0], c.NumNodes()), t.Roots[:0]
	origin = slices.Grow(origin[:0], c.NumNodes())
	var pending []int32
	var add func(u, parent int32)
	add = func(u, parent int32) {
		at, start := int32(len(t.Nodes)), len(pending)
		t.Nodes = append(t.Nodes, Node{Word: c.Word[u], Label: c.Label[u], Parent: parent, Bias: 1, Traits: [NumTraits]int32{0, 1, 2}})
		origin = append(origin, u)
		pending = append(pending, c.Children(u)...)
		slices.SortStableFunc(pending[start:], func(a, b int32) int {
			return cmp.Or(cmp.Compare(c.Label[a], c.Label[b]), cmp.Compare(c.Word[a], c.Word[b]))
		})
		for i := range c.Children(u) {
			add(pending[start+i], at)
		}
		pending = pending[:start]
		t.Nodes[at].End = int32(len(t.Nodes))
	}
	for tree := range c.NumTrees() {
		root, _ := c.Tree(tree)
		t.Roots = append(t.Roots, int32(len(t.Nodes)))
		add(root, -1)
	}
	return origin
}
