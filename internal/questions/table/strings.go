package table

import (
	"hash/maphash"
	"unsafe"
)

// Strings is a list of strings in two flat arrays, so that a million of them
// cost the collector nothing and can be stored as they are. It only grows.
type Strings struct {
	Text []byte
	Ends []uint32
}

// Len is the number of strings.
func (s *Strings) Len() int { return len(s.Ends) }

// At returns string i without copying it.
func (s *Strings) At(i int) string {
	var start uint32
	if i > 0 {
		start = s.Ends[i-1]
	}
	text := s.Text[start:s.Ends[i]]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Append adds a string at the end.
func (s *Strings) Append(text string) {
	s.Text = append(roomFor(s.Text, len(text)), text...)
	s.Ends = append(roomFor(s.Ends, 1), uint32(len(s.Text)))
}

// roomFor doubles a full slice. Append alone adds a quarter, and so copies a
// long column four times over.
func roomFor[T any](items []T, more int) []T {
	if len(items)+more <= cap(items) {
		return items
	}
	return append(make([]T, 0, 2*len(items)+more), items...)
}

// Index numbers distinct strings in the order of their arrival, in less memory
// than a map. The zero value is empty.
type Index struct {
	Strings
	// Most keys count up from 1. Those are found in counted, by their value.
	counted []int32 // ids from 1; 0 where there is none
	seed    maphash.Seed
	slots   []slot
	hashed  int
}

type slot struct {
	hash uint32
	id   int32 // from 1; 0 in a free slot
}

// counter is the value of a plainly written whole number, or -1.
func counter(text string) (n int) {
	if len(text) == 0 || len(text) > 9 || text[0] == '0' {
		return -1
	}
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return -1
		}
		n = 10*n + int(c-'0')
	}
	return n
}

// Find returns the number of text, or -1.
func (x *Index) Find(text string) int32 {
	if n := counter(text); n >= 0 && n < len(x.counted) && x.counted[n] != 0 {
		return x.counted[n] - 1
	}
	if x.slots == nil {
		return -1
	}
	s, _ := x.probe(text)
	return s.id - 1
}

// Add returns the number of text, and whether it is new.
func (x *Index) Add(text string) (id int32, added bool) {
	if n := counter(text); n >= 0 && n < 4*x.Len()+1<<14 {
		if id := x.Find(text); id >= 0 {
			return id, false
		}
		if more := n + 1 - len(x.counted); more > 0 {
			x.counted = roomFor(x.counted, more)[:n+1]
		}
		x.Append(text)
		x.counted[n] = int32(x.Len())
		return x.counted[n] - 1, true
	}
	if 3*x.hashed >= 2*len(x.slots) {
		x.grow()
	}
	s, hash := x.probe(text)
	if s.id != 0 {
		return s.id - 1, false
	}
	x.Append(text)
	x.hashed++
	*s = slot{hash, int32(x.Len())}
	return s.id - 1, true
}

func (x *Index) probe(text string) (*slot, uint32) {
	hash, mask := uint32(maphash.String(x.seed, text)), uint32(len(x.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		if s := &x.slots[i]; s.id == 0 || s.hash == hash && x.At(int(s.id-1)) == text {
			return s, hash
		}
	}
}

func (x *Index) grow() {
	old := x.slots
	if old == nil {
		x.seed = maphash.MakeSeed()
	}
	x.slots = make([]slot, max(16, 2*len(old)))
	mask := uint32(len(x.slots) - 1)
	for _, s := range old {
		if s.id == 0 {
			continue
		}
		i := s.hash & mask
		for x.slots[i].id != 0 {
			i = (i + 1) & mask
		}
		x.slots[i] = s
	}
}
