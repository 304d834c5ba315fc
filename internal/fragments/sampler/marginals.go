package sampler

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/fragments/grammar"
)

// baseMarginal fills P^base. Each child is joined or cut, and H weighs k joined children by their k! orderings,
// so the sum runs along a chain whose state is the number joined so far.
func (c *chart) baseMarginal(u int32) {
	here, end := c.cell(u), c.text.Nodes[u].End
	base, stop := c.row(here.end-here.top), c.s.Base.Stop()
	for j := range base {
		base[j] = stop
	}
	here.base = base
	chain := cutChain{params: &c.s.Params, none: base, some: c.scratch[:0]}
	for v := u + 1; v < end; v = c.text.Nodes[v].End {
		child := c.cell(v)
		if cut, below := child.options(); c.text.Nodes[v].End < end {
			chain.extend(cut, below, child.join)
		} else {
			chain.finish(cut, below, child.join)
		}
	}
	c.scratch = chain.some
}

// options returns a node's rows as cut from its parent, and as joined to it. The second is to be multiplied by join.
func (here *cell) options() (cut, below []float64) {
	if here.join > 0 {
		return here.asArgument, here.base[:len(here.asArgument)]
	}
	return here.asArgument, here.asArgument
}

// A cutChain has a row of columns for each number of joined children, from none to most.
type cutChain struct {
	params     *grammar.Params
	none, some []float64
	most       int
}

func (c *cutChain) row(joined int) []float64 {
	if joined == 0 {
		return c.none
	}
	return c.some[(joined-1)*len(c.none):]
}

func (c *cutChain) extend(cut, below []float64, join float64) {
	k, n := c.most, len(cut)
	below = below[:n]
	if join > 0 {
		c.most, c.some = k+1, slices.Grow(c.some, n)[:(k+1)*n]
		row, fewer, orderings := c.row(k + 1)[:n], c.row(k)[:n], join*c.params.Places(float64(k+1))
		for j := range row {
			row[j] = fewer[j] * below[j] * orderings
		}
	}
	for ; k > 0; k-- {
		row, fewer, orderings := c.row(k)[:n], c.row(k - 1)[:n], join*c.params.Places(float64(k))
		for j := range row {
			row[j] = row[j]*cut[j] + fewer[j]*below[j]*orderings
		}
	}
	floats.Mul(c.none, cut)
}

// finish extends the chain by its last child, and sums its rows into the first.
func (c *cutChain) finish(cut, below []float64, join float64) {
	sum := c.none[:len(cut)]
	below = below[:len(cut)]
	for j := range sum {
		sum[j] *= cut[j] + below[j]*join
	}
	for k := 1; k <= c.most; k++ {
		row, orderings := c.row(k)[:len(cut)], join*c.params.Places(float64(k+1))
		for j := range sum {
			sum[j] += row[j] * (cut[j] + below[j]*orderings)
		}
	}
}

// subtreeMarginal fills P^sub: the fragment at u comes new from H, or from the class's cache.
func (c *chart) subtreeMarginal(u int32) {
	here, node := c.cell(u), &c.text.Nodes[u]
	here.subtree = c.row(len(here.candidates))
	subtree, base := here.subtree, here.base
	fromBase, columnOf := here.terms.fromBase[:len(subtree)], here.columnOf[:len(subtree)]
	if c.s.LearnsHeads() {
		for i, class := range here.candidates {
			subtree[i] = fromBase[i] * c.s.HeadWord(class, node) * base[columnOf[i]]
		}
	} else {
		head := c.s.HeadWord(grammar.NewClass, node)
		for i := range subtree {
			subtree[i] = fromBase[i] * head * base[columnOf[i]]
		}
	}
	c.findMatches(u)
	c.listServings(here)
	c.weighServings(u)
	for _, at := range here.servings {
		subtree[at.candidate] += c.cachedRoute(at, int(columnOf[at.candidate])) * c.classes[here.candidates[at.candidate]].noArguments
	}
	here.anyClass = floats.Dot(here.terms.prior, subtree)
}

// cachedRoute is the weight of a serving by the class in a column, with its arguments' subtrees.
func (c *chart) cachedRoute(at serving, column int) float64 {
	match := &c.matches[at.match]
	w := at.weight * match.scale
	for _, v := range match.arguments {
		w *= c.cell(v).asArgument[column]
	}
	return w
}

// argumentMarginal sums v's subtree over its roles and classes, for each class that could be above it.
func (c *chart) argumentMarginal(v int32) {
	if c.every == nil {
		c.sumOverRoles(c.cell(v), c.text.Nodes[v].Label)
	} else {
		c.sumOverEveryRole(c.cell(v), c.text.Nodes[v].Label)
	}
}

func (c *chart) rescale(v int32) {
	here, largest := c.cell(v), 0.0
	row, below := here.options()
	join := here.join
	for j, x := range row {
		x += join * below[j]
		if x > largest {
			largest = x
		}
	}
	here.scale = 1 / largest
	here.join *= here.scale
	floats.Scale(here.scale, row)
}
