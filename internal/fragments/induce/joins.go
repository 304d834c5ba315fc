package induce

import (
	"cmp"
	"math"
	"slices"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
)

// A joinPrior says how readily each node of a corpus is joined to its head, under a model's recipe.
type joinPrior struct {
	model       *Model
	corpus      *corpus.Corpus
	rank, order []int32
	// odds is by node of the corpus: 0 if it cannot be joined, and above 1 if it more likely is than not.
	odds []float64
}

// bias sets the odds, and from them the biases of the corpus's text. A unit is a run of words, so a modifier can be
// joined only if all the words between it and its head can, and no more readily than they.
func (p *joinPrior) bias(c *corpus.Corpus, text *grammar.Text, origin []int32) {
	n := c.NumNodes()
	p.corpus = c
	p.rank, p.odds = slices.Grow(p.rank[:0], n)[:n], slices.Grow(p.odds[:0], n)[:n]
	clear(p.odds)
	for tree := range c.NumTrees() {
		root, end := c.Tree(tree)
		p.order = p.order[:0]
		for u := root; u < end; u++ {
			p.order = append(p.order, u)
		}
		slices.SortFunc(p.order, func(a, b int32) int { return cmp.Compare(c.Token[a], c.Token[b]) })
		for i, u := range p.order {
			p.rank[u] = int32(i)
		}
		p.span(root)
	}
	for u, at := range origin {
		text.Nodes[u].Bias = p.odds[at]
		if p.odds[at] > 0 {
			text.Nodes[u].Bias *= p.model.Settings.Recipe.Join[c.Labels.Name(c.Label[at])]
		}
	}
}

// span sets the odds below u, and returns the ranks of the first and last words that could be in a unit with it.
func (p *joinPrior) span(u int32) (first, last int32) {
	children := p.corpus.Children(u)
	after, _ := slices.BinarySearchFunc(children, p.rank[u], func(v, rank int32) int { return cmp.Compare(p.rank[v], rank) })
	first, last = p.rank[u], p.rank[u]
	inner := math.Inf(1)
	for _, v := range slices.Backward(children[:after]) {
		if from, to := p.span(v); to == first-1 && p.joinable(v, true) {
			inner = min(inner, p.own(v))
			first, p.odds[v] = from, inner
		}
	}
	inner = math.Inf(1)
	for _, v := range children[after:] {
		if from, to := p.span(v); from == last+1 && p.joinable(v, false) {
			inner = min(inner, p.own(v))
			last, p.odds[v] = to, inner
		}
	}
	return first, last
}

func (p *joinPrior) joinable(v int32, beforeHead bool) bool {
	label := p.corpus.Labels.Name(p.corpus.Label[v])
	// A number before its head counts it (three genes); after it, it names it (interleukin 2).
	return p.model.Settings.Recipe.Join[label] > 0 && (label != "num" || !beforeHead)
}

// strongOdds bounds a word's odds either way.
const strongOdds = 400

// own is a modifier's odds by itself. Nouns and numbers seldom pass comment, and a word with no odds yet is trusted.
func (p *joinPrior) own(v int32) float64 {
	tag, word := p.corpus.Tag[v], int(p.corpus.Word[v])
	if tag == corpus.Noun || tag == corpus.Name || tag == corpus.Number || word >= len(p.model.WordOdds) {
		return strongOdds
	}
	return p.model.WordOdds[word]
}

// cutSingles undoes the fragments that are used only once: a phrase that does not recur is not a unit.
func cutSingles(text *grammar.Text, choices []grammar.Choice) {
	uses, spellings := map[string]int{}, make([]string, len(choices))
	for u, n := range text.Nodes {
		if n.Parent >= 0 && choices[u].Joined && !choices[n.Parent].Joined && spellings[n.Parent] == "" {
			spellings[n.Parent] = grammar.Spell(text, choices, n.Parent)
			uses[spellings[n.Parent]]++
		}
	}
	for u, n := range text.Nodes {
		if choices[u].Joined {
			spellings[u] = spellings[n.Parent]
			choices[u].Joined = uses[spellings[u]] > 1
		}
	}
}
