package sampler

// Without pruning, every node sums over every class. A label's labelled routes are then the same sparse matrix,
// from the classes of the argument to those of its host, for all the nodes of a batch. It is laid out flat once.

type labelMatrix struct {
	epoch   int32
	shared  []matrixEntry // multiply the subtree averaged over γ
	entries []matrixEntry
}

type matrixEntry struct {
	host, class int32 // indices among the candidates
	weight      float64
}

func (c *chart) matrixOf(label int32) *labelMatrix {
	for int(label) >= len(c.matrices) {
		c.matrices = append(c.matrices, labelMatrix{})
	}
	s, m := c.s, &c.matrices[label]
	if m.epoch == c.epoch {
		return m
	}
	m.epoch, m.shared, m.entries = c.epoch, m.shared[:0], m.entries[:0]
	for i, class := range c.every {
		for slot := range s.Filled(class, label) {
			role, host, weight := slot.Role, int32(i), perCustomer(s, slot, s.Uses(class))
			m.shared = append(m.shared, matrixEntry{host: host, weight: weight * s.AlphaArg})
			for d := s.Arguments.Rooms[role].FirstDish; d != 0; d = s.Arguments.Dishes[d].NextInRoom {
				if dish := &s.Arguments.Dishes[d]; dish.Customers > 0 {
					m.entries = append(m.entries, matrixEntry{host, c.place[dish.Value], weight * float64(dish.Customers)})
				}
			}
		}
	}
	return m
}

// addLabelledRoutes adds labelledRoute for every class at once.
func (m *labelMatrix) addLabelledRoutes(here *cell) {
	sums, subtree := here.asArgument, here.subtree
	for _, e := range m.shared {
		sums[e.host] += e.weight * here.anyClass
	}
	for _, e := range m.entries {
		sums[e.host] += e.weight * subtree[e.class]
	}
}
