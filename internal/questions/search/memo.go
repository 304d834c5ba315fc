package search

const memoBits = 15

// A memo remembers, for a set of used tokens and an agenda, a bound on what is
// still to be earned. A new entry replaces whatever was in its place.
type memo struct {
	entries []memoEntry
	salt    uint64 // changes with each graph, which spares clearing the entries
	shift   uint
}

type memoEntry struct {
	used, agenda uint64
	left         value
}

func (m *memo) reset() {
	if m.entries == nil {
		m.entries = make([]memoEntry, 1<<memoBits)
	}
	m.salt += golden
}

const golden = 0x9e3779b97f4a7c15

func (m *memo) entry(used, agenda uint64) *memoEntry {
	return &m.entries[(used*golden+agenda)*golden>>(64-memoBits)]
}

func (m *memo) get(used, agenda uint64) (left value, ok bool) {
	e := m.entry(used, agenda)
	return e.left, e.used == used && e.agenda == agenda^m.salt
}

func (m *memo) put(used, agenda uint64, left value) {
	*m.entry(used, agenda) = memoEntry{used, agenda ^ m.salt, left}
}

// scramble gives a slot 64 well-mixed bits. An agenda's hash is their sum.
func scramble(slot int32) uint64 {
	x := uint64(slot) * golden
	x = (x ^ x>>32) * golden
	return x ^ x>>29
}
