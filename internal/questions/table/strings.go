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
	s.Text = append(s.Text, text...)
	s.Ends = append(s.Ends, uint32(len(s.Text)))
}

// Index numbers distinct strings in the order of their arrival. It takes a
// third of the memory of a map. The zero value is empty.
type Index struct {
	Strings
	seed  maphash.Seed
	slots []slot
}

type slot struct {
	hash uint32
	id   int32 // from 1; 0 in a free slot
}

// Find returns the number of text, or -1.
func (x *Index) Find(text string) int32 {
	if x.slots == nil {
		return -1
	}
	s, _ := x.probe(text)
	return s.id - 1
}

// Add returns the number of text, and whether it is new.
func (x *Index) Add(text string) (id int32, added bool) {
	if 3*x.Len() >= 2*len(x.slots) {
		x.grow()
	}
	s, hash := x.probe(text)
	if s.id != 0 {
		return s.id - 1, false
	}
	x.Append(text)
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
