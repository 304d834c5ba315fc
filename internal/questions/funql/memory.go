package funql

// memory holds nodes by their keys, and reuses their storage after a clear.
type memory struct {
	nodes map[nodeKey]*node
	pool  []*node
	used  int
	size  int // entities and values in the results of its nodes
}

func (m *memory) add(key nodeKey, n node) *node {
	if m.used == len(m.pool) {
		m.pool = append(m.pool, new(node))
	}
	if m.nodes == nil {
		m.nodes = map[nodeKey]*node{}
	}
	kept := m.pool[m.used]
	m.used++
	if n.id = 2 * int32(m.used); n.general {
		n.id++
	}
	*kept, m.nodes[key] = n, kept
	return kept
}

func (m *memory) clear() {
	clear(m.nodes)
	for _, n := range m.pool[:m.used] {
		*n = node{}
	}
	m.used, m.size = 0, 0
}

// What an executor may keep from one question to the next.
const (
	maxGeneralNodes      = 4096
	maxGeneralSize       = 1 << 20
	generalSizePerEntity = 8
)

// Reset ends a question: it forgets the parts of forms that hold a name or a
// number. The general parts, such as "all products that were ordered", cost
// whole tables and come again, so they stay until they take too much room.
// Results stay valid.
func (x *Executor) Reset() {
	x.particular.clear()
	if x.general.used > maxGeneralNodes || x.general.size > maxGeneralSize+generalSizePerEntity*x.domain.Size() {
		x.general.clear()
	}
}

func (x *Executor) memoryOf(general bool) *memory {
	if general {
		return &x.general
	}
	return &x.particular
}

func (x *Executor) add(key nodeKey, n node) *node { return x.memoryOf(n.general).add(key, n) }
