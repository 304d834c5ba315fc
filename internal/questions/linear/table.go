package linear

import (
	"math/bits"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// A Table is Weights laid out for scoring, and read only. It is a hash table
// with linear probing, which stays in the processor's cache where a map does not.
// A nil Table has no weights.
type Table struct{ slots []slot }

// A slot keeps half of an ID, which is 0 if it is empty. The other half gives its place.
type slot struct {
	check  uint32
	weight float32
}

// newTable has room for so many weights, and is then at most half full.
func newTable(weights int) *Table { return &Table{make([]slot, 2<<bits.Len(uint(weights)))} }

func checkOf(id ID) uint32 { return uint32(id>>32) | 1 }

// find returns the slot of a feature, or the empty one where it would go.
func (t *Table) find(id ID) *slot {
	for i := uint(id); ; i++ {
		if s := &t.slots[i&uint(len(t.slots)-1)]; s.check == checkOf(id) || s.check == 0 {
			return s
		}
	}
}

// Of returns the weight of a feature.
func (t *Table) Of(id ID) float32 {
	if t == nil {
		return 0
	}
	return t.find(id).weight
}

func (t *Table) add(id ID, weight float32) {
	s := t.find(id)
	s.check, s.weight = checkOf(id), s.weight+weight
}

// Table lays the weights out for scoring.
func (w Weights) Table() *Table {
	t := newTable(len(w))
	for id, weight := range w {
		t.add(id, weight)
	}
	return t
}

// Read reads lines of a feature's name, a tab and its weight, and adds some changes to those weights.
func Read(file, text string, changes Weights) (*Table, error) {
	t, number := newTable(strings.Count(text, "\n")+1+len(changes)), 0
	for line := range strings.Lines(text) {
		number++
		if line[0] == '#' {
			continue
		}
		name, weight, _ := strings.Cut(strings.TrimSpace(line), "\t")
		x, err := strconv.ParseFloat(weight, 32)
		if err != nil {
			return nil, textfile.Errorf(file, number, "expected a feature, a tab and its weight")
		}
		t.add(Named(name), float32(x))
	}
	for id, change := range changes {
		t.add(id, change)
	}
	return t, nil
}
