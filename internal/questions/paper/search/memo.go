package search

import "math/bits"

// A memo remembers, for a set of used tokens and an agenda, a bound on what is
// still to be earned. A new entry replaces whatever was in its place.
// Agendas are told apart by a hash of 64 bits.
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
	m.salt += golden
}

// reserve sizes the table for so many steps. A small table stays in the cache.
func (m *memo) reserve(steps int) {
	const minBits, maxBits = 6, 17
	size := min(max(bits.Len(uint(steps/4)), minBits), maxBits)
	m.entries, m.shift = resize(m.entries, 1<<size), uint(64-size)
}

// golden is 2⁶⁴ divided by the golden ratio, which spreads bits well.
const golden = 0x9e3779b97f4a7c15

func (m *memo) entry(used, agenda uint64) *memoEntry {
	return &m.entries[(used*golden+agenda)*golden>>(m.shift&63)]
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
