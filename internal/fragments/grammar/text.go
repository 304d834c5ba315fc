package grammar

import (
	"math"

	"semparse/internal/fragments/pyp"
)

// NumTraits is the number of traits that a word has, such as its shape and its suffix.
const NumTraits = 3

// Text is a forest of dependency trees in preorder. Siblings are sorted by label and then word, so that equal
// fragments are spelt alike wherever they occur.
type Text struct {
	Nodes []Node
	Roots []int32
}

// Node is one word of a tree. The children of u are u+1, Nodes[u+1].End, … while below Nodes[u].End.
type Node struct {
	Word, Label int32
	Parent      int32 // -1 at a root
	End         int32 // just past its subtree
	// Traits depend on the word alone. No two kinds of trait share a number.
	Traits [NumTraits]int32
	// Conjunct is true of a conjunct or an appositive of its parent, other than a verb.
	Conjunct bool
	// Edge is H's probability of this node as a dependent of its parent, and Base.Weigh fills it in.
	Edge float64
	// Bias multiplies the joint probability when the node is in its parent's compartment. 1 is neutral.
	Bias float64
}

// Alike reports whether two siblings have the same label and word.
func (t *Text) Alike(u, v int32) bool {
	return t.Nodes[u].Label == t.Nodes[v].Label && t.Nodes[u].Word == t.Nodes[v].Word
}

// Base is the base grammar H, with the corpus distributions of words, labels and traits. It is fixed during
// sampling. Words, labels and traits that its text lacks have the probability of ones that were seen once.
type Base struct {
	grow, smoothing    float64
	weak               bool
	word, label, trait frequencies
	dependents         frequencies // of each word
	labelOfWord        pyp.Index   // counts by head word and label
	wordOfLabel        pyp.Index   // counts by label and dependent word
	logStop            float64
}

type frequencies struct {
	count  []float64
	total  float64
	shares []float64
	once   float64 // the share of something seen once
}

func (f *frequencies) add(id int32) {
	for int(id) >= len(f.count) {
		f.count = append(f.count, 0)
	}
	f.count[id]++
	f.total++
}

func (f *frequencies) of(id int32) float64 {
	if int(id) >= len(f.count) {
		return 0
	}
	return f.count[id]
}

func (f *frequencies) share(id int32) float64 {
	if int(id) >= len(f.shares) {
		return f.once
	}
	return f.shares[id]
}

func (f *frequencies) normalise(total float64) {
	f.once = 1 / max(total, 1)
	for _, n := range f.count {
		f.shares = append(f.shares, max(n, 1)*f.once)
	}
}

// NewBase estimates H from a text.
func NewBase(t *Text, p Params) *Base {
	b := &Base{grow: p.Grow, smoothing: p.Smoothing, weak: p.WeakBase, logStop: math.Log1p(-p.Grow)}
	for _, n := range t.Nodes {
		if b.word.of(n.Word) == 0 {
			for _, trait := range n.Traits {
				b.trait.add(trait)
			}
		}
		b.word.add(n.Word)
		if n.Parent < 0 {
			continue
		}
		head := t.Nodes[n.Parent].Word
		b.label.add(n.Label)
		b.dependents.add(head)
		b.labelOfWord.Put(head, n.Label, b.labelOfWord.Get(head, n.Label)+1)
		b.wordOfLabel.Put(n.Label, n.Word, b.wordOfLabel.Get(n.Label, n.Word)+1)
	}
	b.word.normalise(b.word.total)
	b.label.normalise(b.label.total)
	b.trait.normalise(b.trait.total / NumTraits)
	return b
}

// Weigh fills in the Edge of every node of a text, which need not be the one that H was estimated from.
func (b *Base) Weigh(t *Text) {
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if n.Parent < 0 {
			continue
		}
		if b.weak {
			n.Edge = b.grow * b.label.share(n.Label) * b.word.share(n.Word)
			continue
		}
		head := t.Nodes[n.Parent].Word
		label := (float64(b.labelOfWord.Get(head, n.Label)) + b.smoothing) /
			(b.dependents.of(head) + b.smoothing*float64(max(len(b.label.count), 1)))
		word := (float64(b.wordOfLabel.Get(n.Label, n.Word)) + b.smoothing) /
			(b.label.of(n.Label) + b.smoothing*float64(len(b.word.count)))
		n.Edge = b.grow * label * word
	}
}

// Stop is H's probability that a node takes no further dependent.
func (b *Base) Stop() float64 { return 1 - b.grow }

// Label is the corpus probability of an edge label.
func (b *Base) Label(label int32) float64 { return b.label.share(label) }

// Words is the number of distinct words.
func (b *Base) Words() int { return len(b.word.count) }

// Frequency is the number of nodes with a word.
func (b *Base) Frequency(word int32) int { return int(b.word.of(word)) }
