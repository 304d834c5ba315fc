package sampler

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"semparse/internal/fragments/grammar"
)

// A site is an edge at which a fragment may be composed with the one below it.
type site struct {
	lower int32 // the dependent
	join  bool  // as proposed
}

// edgeIndex groups the edges that can be joined by their two words and label.
type edgeIndex struct {
	edges []edge
	byKey map[edgeKey][]edge
}

type edge struct{ lower, tree int32 }

type edgeKey struct{ head, label, word int32 }

func keyOf(t *grammar.Text, v int32) edgeKey {
	n := &t.Nodes[v]
	return edgeKey{t.Nodes[n.Parent].Word, n.Label, n.Word}
}

func newEdgeIndex(t *grammar.Text) *edgeIndex {
	x := &edgeIndex{byKey: map[edgeKey][]edge{}}
	for _, root := range t.Roots {
		for v := root + 1; v < t.Nodes[root].End; v++ {
			if t.Nodes[v].Bias > 0 {
				x.edges = append(x.edges, edge{v, root})
				x.byKey[keyOf(t, v)] = append(x.byKey[keyOf(t, v)], edge{v, root})
			}
		}
	}
	return x
}

// composeOrDecompose takes all the sites where one fragment of one class meets another, at most one in a tree so
// that they do not overlap, and redraws how many of them are joined (Liang, Jordan and Klein 2010).
func (m *Sampler) composeOrDecompose() {
	b := &m.block
	if !m.findSites() {
		return
	}
	n, before := len(b.sites), 0
	for _, at := range b.sites {
		if m.s.Choices[at.lower].Joined {
			before++
		}
	}
	after := n * m.rng.IntN(2)
	if m.rng.Float64() < partialJoin {
		after = m.rng.IntN(n + 1)
	}
	left := after
	for i := range b.sites {
		b.sites[i].join = m.rng.IntN(n-i) < left
		if b.sites[i].join {
			left--
		}
	}
	b.sites = slices.DeleteFunc(b.sites, func(at site) bool { return at.join == m.s.Choices[at.lower].Joined })
	if len(b.sites) == 0 {
		return
	}

	m.beginProposal()
	b.back.MulLog(logPattern(n, before))
	b.forth.MulLog(logPattern(n, after))
	for _, at := range slices.Backward(b.sites) {
		m.removeSite(at.lower)
	}
	for _, at := range b.sites {
		m.addSite(at)
	}
	m.settleProposal(m.report.Compose.of(len(b.sites)))
}

// partialJoin is how often the number of joined sites is drawn uniformly, and not as all or none.
const partialJoin = 0.2

// logPattern is the log probability of proposing one particular way to join k of n sites.
func logPattern(n, k int) float64 {
	p := partialJoin / float64(n+1)
	if k == 0 || k == n {
		p += (1 - partialJoin) / 2
	}
	return math.Log(p) - combin.LogGeneralizedBinomial(float64(n), float64(k))
}

// findSites fills block.sites with a random edge and those like it, and reports whether the move goes ahead.
func (m *Sampler) findSites() bool {
	const budget = 10 // edges
	b := &m.block
	if b.edges == nil {
		b.edges = newEdgeIndex(m.text)
	}
	if len(b.edges.edges) == 0 {
		return false
	}
	anchor := b.edges.edges[m.rng.IntN(len(b.edges.edges))]
	alike := b.edges.byKey[keyOf(m.text, anchor.lower)]
	if !m.affordable(len(alike), budget) {
		return false
	}
	b.sites = b.sites[:0]
	want := m.siteKind(anchor.lower)
	for i, e := range alike {
		firstOfTree := i == 0 || alike[i-1].tree != e.tree
		if e == anchor || firstOfTree && e.tree != anchor.tree && m.siteKind(e.lower) == want {
			b.sites = append(b.sites, site{lower: e.lower})
		}
	}
	return true
}

// siteKind hashes what joining or cutting a site leaves as it is: the class above, and the fragment that joining
// gives. A collision would only put unlike sites in one proposal.
func (m *Sampler) siteKind(lower int32) uint64 {
	upper := m.s.Host(m.text.Nodes[lower].Parent)
	return m.hashFragment(uint64(m.s.Choices[upper].Class), upper, lower)
}

func (m *Sampler) hashFragment(h uint64, u, lower int32) uint64 {
	const prime = 0x100000001b3
	h = (h ^ uint64(m.text.Nodes[u].Word)) * prime
	for v := u + 1; v < m.text.Nodes[u].End; v = m.text.Nodes[v].End {
		if v == lower || m.s.Choices[v].Joined {
			h = m.hashFragment((h^uint64(m.text.Nodes[v].Label))*prime, v, lower)
		}
	}
	return (h + 1) * prime
}

// siteArguments returns the upper compartment's root and the arguments of a site's two parts, other than the lower
// part itself.
func (m *Sampler) siteArguments(lower int32) (upper int32, arguments []int32) {
	s, b := m.s, &m.block
	upper = s.Host(m.text.Nodes[lower].Parent)
	b.nodes = grammar.AppendArguments(b.nodes[:0], m.text, s.Choices, upper)
	if !s.Choices[lower].Joined {
		b.nodes = slices.DeleteFunc(b.nodes, func(v int32) bool { return v == lower })
		b.nodes = grammar.AppendArguments(b.nodes, m.text, s.Choices, lower)
		slices.Sort(b.nodes)
	}
	return upper, b.nodes
}

func (m *Sampler) below(v, u int32) bool { return u < v && v < m.text.Nodes[u].End }

// removeSite mirrors addSite. The arguments of the lower part change class above them, and so draw new roles.
func (m *Sampler) removeSite(lower int32) {
	upper, arguments := m.siteArguments(lower)
	for _, v := range slices.Backward(arguments) {
		if m.below(v, lower) {
			m.removeArgument(v)
		} else {
			m.edit.RemoveLink(v)
		}
	}
	if choice := m.s.Choices[lower]; !choice.Joined {
		m.removeArgument(lower)
		m.edit.RemoveBody(lower)
		m.weighLowerClasses(lower)
		if m.s.Uses(choice.Class) == 0 && !m.s.InUse(choice.Class) {
			choice.Class = grammar.NewClass
		}
		p := 0.0
		if i := slices.Index(m.block.classes, choice.Class); i >= 0 {
			p = m.block.weights[i]
		}
		m.block.back.Mul(p)
	}
	m.edit.RemoveBody(upper)
}

func (m *Sampler) addSite(at site) {
	b := &m.block
	m.edit.Set(at.lower, grammar.Choice{Joined: at.join})
	upper, arguments := m.siteArguments(at.lower)
	m.edit.AddBody(upper)
	if !at.join {
		m.weighLowerClasses(at.lower)
		i := pick(m.rng, b.weights)
		b.forth.Mul(b.weights[i])
		class := b.classes[i]
		if class == grammar.NewClass {
			class = m.s.AddClass()
		}
		m.edit.Set(at.lower, grammar.Choice{Class: class})
		m.edit.AddBody(at.lower)
		m.addArgument(at.lower)
	}
	for _, v := range arguments {
		if m.below(v, at.lower) {
			m.addArgument(v)
		} else {
			m.edit.AddLink(v)
		}
	}
}

// weighLowerClasses sets block.classes and block.weights to a distribution over the class of a part that is cut
// off: mostly those that use its fragment, then those that have its root word, then a new one.
func (m *Sampler) weighLowerClasses(lower int32) {
	const hasWord, isNew = 0.2, 0.05
	s, b, fragment := m.s, &m.block, m.s.Intern(lower)
	b.classes, b.weights = append(b.classes[:0], grammar.NewClass), append(b.weights[:0], isNew)
	for _, offer := range slices.Backward(s.HeadWords.Offers(m.text.Nodes[lower].Word)) {
		if dish := &s.HeadWords.Dishes[offer.Dish]; dish.Customers > 0 {
			uses := s.Bodies.Dishes[s.Bodies.Find(dish.Room, fragment)].Customers
			b.classes, b.weights = append(b.classes, dish.Room), append(b.weights, hasWord+float64(uses))
		}
	}
	normalise(b.weights)
}
