package sampler

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Without pruning, every node sums over every class. The classes' terms are then the same rows for all the nodes of a
// batch, and a label's labelled routes the same sparse matrix, from the classes of the argument to those of its host.
// They are laid out flat once.

// everyClass is what the nodes of a batch share. Its rows are by candidate.
type everyClass struct {
	columns       []int32 // 0, 1, …
	terms         candidateTerms
	spare, atRoot []float64
	matrices      []labelMatrix // by label
	perCustomer   []float64     // by dish of Labels
}

type labelMatrix struct {
	shared  []matrixEntry // multiply the subtree averaged over γ
	entries []matrixEntry
}

type matrixEntry struct {
	host, class int32 // indices among the candidates
	weight      float64
}

func (c *chart) layRows() {
	all, n := &c.all, len(c.every)
	for len(all.columns) < n {
		all.columns = append(all.columns, int32(len(all.columns)))
	}
	for _, row := range [...]*[]float64{&all.terms.prior, &all.terms.fromBase, &all.spare, &all.atRoot} {
		*row = slices.Grow((*row)[:0], n)[:n]
	}
	c.gather(all.terms, c.every)
	for i, class := range c.every {
		all.spare[i], all.atRoot[i] = c.classes[class].spare, c.s.RootClass(class)
	}
}

func (c *chart) layMatrices() {
	s, all, labels := c.s, &c.all, c.s.Labels.Dishes
	for i := range all.matrices {
		m := &all.matrices[i]
		m.shared, m.entries = m.shared[:0], m.entries[:0]
	}
	all.perCustomer = slices.Grow(all.perCustomer[:0], len(labels))[:len(labels)]
	for l := range labels {
		if label := &labels[l]; label.Customers > 0 {
			for int(label.Value) >= len(all.matrices) {
				all.matrices = append(all.matrices, labelMatrix{})
			}
			m, class := &all.matrices[label.Value], s.RoleList[label.Room].Class
			all.perCustomer[l] = perCustomer(s, label.Room, label.Customers, s.Uses(class))
			m.shared = append(m.shared, matrixEntry{host: c.place[class], weight: all.perCustomer[l] * s.AlphaArg})
		}
	}
	for d := range s.Arguments.Dishes {
		dish := &s.Arguments.Dishes[d]
		if dish.Customers == 0 {
			continue
		}
		host, class := c.place[s.RoleList[dish.Room].Class], c.place[dish.Value]
		for l := s.Labels.Rooms[dish.Room].FirstDish; l != 0; l = labels[l].NextInRoom {
			if labels[l].Customers > 0 {
				m := &all.matrices[labels[l].Value]
				m.entries = append(m.entries, matrixEntry{host, class, all.perCustomer[l] * float64(dish.Customers)})
			}
		}
	}
}

// sumOverEveryRole fills a node's asArgument, once it has its subtree.
func (c *chart) sumOverEveryRole(here *cell, label int32) {
	subtree, anyClass := here.subtree, here.anyClass
	sums := floats.ScaleTo(c.row(len(c.every)), c.s.Base.Label(label)*anyClass, c.all.spare)
	here.asArgument = sums
	if int(label) >= len(c.all.matrices) {
		return
	}
	for _, e := range c.all.matrices[label].shared {
		sums[e.host] += e.weight * anyClass
	}
	for _, e := range c.all.matrices[label].entries {
		sums[e.host] += e.weight * subtree[e.class]
	}
}
