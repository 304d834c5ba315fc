package sampler

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/fragments/grammar"
)

// route is how the draw generates a node.
type route uint8

const (
	ownCompartment route = iota
	fromBase             // joined, in a fragment new from H
	fromCache            // joined, in a cached fragment
)

// shareNewClass is the probability that a compartment with a new class takes one that its tree has just made.
// The chart knows only one new class, so the draw tells them apart afterwards.
const shareNewClass = 0.1

// rolePick records that an argument has taken a role that the counts have as vacant.
type rolePick struct {
	class, label int32
	role         uint8
}

// draw samples an analysis from a filled chart into choices, which start at the tree's root. New classes get the
// numbers -1, -2, …. With no random source it takes the likeliest option at each step.
func (c *chart) draw(rng *rand.Rand, choices []grammar.Choice) {
	c.picks, c.fresh = c.picks[:0], c.fresh[:0]
	for i := range c.cells {
		u, here := c.root+int32(i), &c.cells[i]
		choices[i] = grammar.Choice{Joined: here.route != ownCompartment}
		switch here.route {
		case ownCompartment:
			c.drawLink(rng, u, choices)
			c.drawFragment(rng, u)
		case fromBase:
			c.drawCuts(rng, u)
		case fromCache:
		}
	}
}

// drawLink draws the class of the compartment at u, and its role.
func (c *chart) drawLink(rng *rand.Rand, u int32, choices []grammar.Choice) {
	s, here, choice := c.s, c.cell(u), &choices[u-c.root]
	var role *labelledRole
	if u != c.root {
		host := c.hostClass(u, choices)
		role, choice.Role = c.drawRole(rng, u, host)
		c.notePick(host, u, choice.Role)
	}
	weights := slices.Grow(c.weights[:0], len(here.subtree))[:len(here.subtree)]
	c.weights = weights
	switch {
	case u != c.root:
		floats.MulTo(weights, here.subtree, here.terms.prior)
		if role != nil {
			c.eachCustomer(here, role, func(i int, customers float64) { weights[i] += customers / s.AlphaArg * here.subtree[i] })
		}
	case c.every != nil:
		floats.MulTo(weights, here.subtree, c.all.atRoot)
	default:
		for i, class := range here.candidates {
			weights[i] = here.subtree[i] * s.RootClass(class)
		}
	}
	i := pick(rng, c.weights)
	here.candidate, here.column, choice.Class = i, int(here.columnOf[i]), here.candidates[i]
	if choice.Class != grammar.NewClass {
		return
	}
	if len(c.fresh) > 0 && rng.Float64() < shareNewClass {
		choice.Class = c.fresh[rng.IntN(len(c.fresh))]
		return
	}
	choice.Class = int32(-1 - len(c.fresh))
	c.fresh = append(c.fresh, choice.Class)
}

// drawRole returns the role whose θ gives v its class, which is nil on the spare route, and that role's number.
func (c *chart) drawRole(rng *rand.Rand, v, host int32) (role *labelledRole, number uint8) {
	here, label, known := c.cell(v), c.text.Nodes[v].Label, c.known(host)
	c.weights = append(c.weights[:0], c.classes[known].spare*c.s.Base.Label(label)*here.anyClass)
	roles := c.labelled.of(c.s, known, label)
	for _, r := range roles {
		total := c.s.AlphaArg * here.anyClass
		c.eachCustomer(here, &c.labelled.roles[r], func(i int, customers float64) { total += customers * here.subtree[i] })
		c.weights = append(c.weights, c.labelled.roles[r].perCustomer*total)
	}
	if i := pick(rng, c.weights); i > 0 {
		role = &c.labelled.roles[roles[i-1]]
		return role, role.number
	}
	spare := c.spareRoles(host, label)
	return nil, spare.draw(rng)
}

// eachCustomer visits the candidates that a role has had, through the role's list or the node's, whichever is
// quicker.
func (c *chart) eachCustomer(here *cell, role *labelledRole, visit func(i int, customers float64)) {
	theta := &c.s.Arguments
	if c.every != nil && 4*int(theta.Rooms[role.role].Dishes) < len(here.candidates) {
		for d := theta.Rooms[role.role].FirstDish; d != 0; d = theta.Dishes[d].NextInRoom {
			if i := c.find(here.candidates, theta.Dishes[d].Value); i >= 0 {
				visit(i, float64(theta.Dishes[d].Customers))
			}
		}
		return
	}
	for i, class := range here.candidates {
		if role.classes.Values.MayHave(class) && c.s.ClassList[class].Places.MayHave(role.role) {
			visit(i, float64(theta.Dishes[theta.Look(&role.classes, class)].Customers))
		}
	}
}

// drawFragment draws the extent of the compartment at u: one of the cached fragments, or a new one.
func (c *chart) drawFragment(rng *rand.Rand, u int32) {
	here := c.cell(u)
	if u+1 == c.text.Nodes[u].End {
		return
	}
	class := here.candidates[here.candidate]
	c.weights = append(c.weights[:0],
		c.classes[class].newFragment*c.s.HeadWord(class, &c.text.Nodes[u])*here.base[here.column])
	c.nodes = c.nodes[:0]
	for _, at := range here.servings {
		if int(at.candidate) == here.candidate {
			c.weights, c.nodes = append(c.weights, c.cachedRoute(at, here.column)), append(c.nodes, at.match)
		}
	}
	if i := pick(rng, c.weights); i > 0 {
		c.lay(c.nodes[i-1])
	} else {
		c.drawCuts(rng, u)
	}
}

func (c *chart) lay(m int32) {
	for at := &c.matches[m]; at.below >= 0; at = &c.matches[at.shorter] {
		c.cell(c.matches[at.below].node).route = fromCache
		c.lay(at.below)
	}
}

// drawCuts decides which children of u are in its fragment, which is new from H. It runs the chain of baseMarginal
// forwards for one column, and samples it backwards.
func (c *chart) drawCuts(rng *rand.Rand, u int32) {
	here := c.cell(u)
	j := here.column
	c.nodes = c.nodes[:0]
	for v := u + 1; v < c.text.Nodes[u].End; v = c.text.Nodes[v].End {
		if c.cell(v).join > 0 {
			c.nodes = append(c.nodes, v)
		}
	}
	n := len(c.nodes)
	c.scratch = slices.Grow(c.scratch[:0], (n+1)*(n+1))[:(n+1)*(n+1)]
	clear(c.scratch)
	forward := func(children int) []float64 { return c.scratch[children*(n+1):][:n+1] }
	// options are the weights of k joined among the first i+1 children, with the last of them cut and joined.
	options := func(i, k int) (w [2]float64) {
		child := c.cell(c.nodes[i])
		w[0] = forward(i)[k] * child.asArgument[j]
		if k > 0 {
			w[1] = forward(i)[k-1] * child.base[j] * child.join * c.s.Places(float64(k))
		}
		return w
	}
	forward(0)[0] = 1
	for i := range n {
		for k := range i + 2 {
			w := options(i, k)
			forward(i + 1)[k] = w[0] + w[1]
		}
	}
	for i, k := n-1, pick(rng, forward(n)); k > 0; i-- {
		if w := options(i, k); i+1 == k || pick(rng, w[:]) == 1 {
			child := c.cell(c.nodes[i])
			child.route, child.column = fromBase, here.column
			k--
		}
	}
}

// logWeight is the log probability that draw gives an analysis, summed over its routes, plus a constant of the
// chart. The analysis must keep to the candidates; classes that the counts lack are new, whatever their numbers.
func (c *chart) logWeight(choices []grammar.Choice) float64 {
	s, w := c.s, grammar.One()
	c.picks, c.fresh = c.picks[:0], c.fresh[:0]
	for i, choice := range choices {
		if choice.Joined {
			continue
		}
		u, class := c.root+int32(i), c.known(choice.Class)
		if u == c.root {
			w.Mul(s.RootClass(class))
		} else {
			host := c.hostClass(u, choices)
			w.Mul(c.weighLink(u, host, choice.Role, class))
			c.notePick(host, u, choice.Role)
		}
		if class == grammar.NewClass {
			w.Mul(c.nameNewClass(choice.Class))
		}
		w.Mul(c.classes[class].noArguments)
		c.weighFragment(&w, u, class, choices)
	}
	return w.Log()
}

// weighLink sums the routes by which v gets a role and a class.
func (c *chart) weighLink(v, host int32, number uint8, class int32) float64 {
	label, known, prior, theta := c.text.Nodes[v].Label, c.known(host), c.classes[class].prior, &c.s.Arguments
	spare := c.spareRoles(host, label)
	w := c.classes[known].spare * c.s.Base.Label(label) * prior * spare.probability(number)
	for _, r := range c.labelled.of(c.s, known, label) {
		if role := &c.labelled.roles[r]; role.number == number {
			w += role.perCustomer * (float64(theta.Dishes[theta.FindIn(&role.classes, class)].Customers) + c.s.AlphaArg*prior)
		}
	}
	return w
}

// nameNewClass is the probability that the next new class is a given one.
func (c *chart) nameNewClass(class int32) float64 {
	if slices.Contains(c.fresh, class) {
		return shareNewClass / float64(len(c.fresh))
	}
	c.fresh = append(c.fresh, class)
	if len(c.fresh) == 1 {
		return 1
	}
	return 1 - shareNewClass
}

func (c *chart) weighFragment(w *grammar.Product, u, class int32, choices []grammar.Choice) {
	here, fromH := c.cell(u), grammar.One()
	fromH.Mul(c.classes[class].newFragment * c.s.HeadWord(class, &c.text.Nodes[u]))
	size := c.weighBase(&fromH, u, choices)
	for _, at := range here.servings {
		if here.candidates[at.candidate] == class && at.weight > 0 &&
			c.s.Fragments.All[c.matches[at.match].fragment].Size == size && c.within(at.match, choices) {
			w.Mul(at.weight + fromH.Value())
			return
		}
	}
	w.MulProduct(fromH)
}

func (c *chart) weighBase(w *grammar.Product, u int32, choices []grammar.Choice) (size int32) {
	w.Mul(c.s.Base.Stop())
	size = 1
	joined := 0.0
	for v := u + 1; v < c.text.Nodes[u].End; v = c.text.Nodes[v].End {
		if choices[v-c.root].Joined {
			joined++
			w.Mul(c.s.Places(joined) * c.text.Nodes[v].Edge * c.text.Nodes[v].Bias)
			size += c.weighBase(w, v, choices)
		}
	}
	return size
}

// known returns a class if the counts have it, and otherwise NewClass.
func (c *chart) known(class int32) int32 {
	if class > 0 && c.s.InUse(class) {
		return class
	}
	return grammar.NewClass
}

// hostClass returns the class of the compartment above v.
func (c *chart) hostClass(v int32, choices []grammar.Choice) int32 {
	return choices[hostWithin(c.text, c.root, choices, c.text.Nodes[v].Parent)-c.root].Class
}

// hostWithin returns the root of the compartment that holds u, under choices that start at the tree's root.
func hostWithin(t *grammar.Text, root int32, choices []grammar.Choice, u int32) int32 {
	for choices[u-root].Joined {
		u = t.Nodes[u].Parent
	}
	return u
}

func (c *chart) notePick(host, v int32, role uint8) {
	if c.s.ClassList[c.known(host)].UsedRoles>>role&1 == 0 {
		c.picks = append(c.picks, rolePick{host, c.text.Nodes[v].Label, role})
	}
}

func (c *chart) spareRoles(host, label int32) spareRoles {
	var alike, taken uint64
	for _, p := range c.picks {
		if p.class == host && p.label == label {
			alike |= 1 << p.role
		} else if p.class == host {
			taken |= 1 << p.role
		}
	}
	return newSpareRoles(c.s, c.known(host), alike, taken)
}
