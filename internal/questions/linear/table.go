package linear

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// A Table is a Model laid out for scoring, and read only. It is a hash table with linear probing, all in
// bytes, so that a program can have it built in and use it with no start-up. A nil Table has no weights.
type Table struct{ slots, rows []byte }

// A slot is three little-endian words: half of an ID, which is 0 if the slot is empty; the weight; and the
// number of the row, from 1. The other half of the ID gives its place. A row is a Hidden, likewise.
type slot [12]byte

const rowSize = 8 * len(Hidden{})

var littleEndian = binary.LittleEndian

func (s *slot) check() uint32   { return littleEndian.Uint32(s[0:]) }
func (s *slot) weight() float32 { return math.Float32frombits(littleEndian.Uint32(s[4:])) }
func (s *slot) row() int        { return int(littleEndian.Uint32(s[8:])) }

// newTable has room for so many weights, and is then at most three quarters full.
func newTable(weights int) *Table {
	return &Table{slots: make([]byte, len(slot{})<<bits.Len(uint(weights+weights/3)))}
}

// Image is the table as TableOf takes it: the size of the slots, the slots and the rows.
func (t *Table) Image() []byte {
	return slices.Concat(littleEndian.AppendUint32(nil, uint32(len(t.slots))), t.slots, t.rows)
}

// TableOf returns the table that an Image is, with no copy.
func TableOf(image []byte) *Table {
	size, rest := littleEndian.Uint32(image), image[4:]
	return &Table{rest[:size], rest[size:]}
}

func checkOf(id ID) uint32 { return uint32(id>>32) | 1 }

// find returns the slot of a feature, or the empty one where it would go.
func (t *Table) find(id ID) *slot {
	const size = uint(len(slot{}))
	mask := uint(len(t.slots))/size - 1
	for i := uint(id); ; i++ {
		if s := (*slot)(t.slots[i&mask*size:]); s.check() == checkOf(id) || s.check() == 0 {
			return s
		}
	}
}

// entry returns the weight of a feature, and its row or nil.
func (t *Table) entry(id ID) (float32, *[rowSize]byte) {
	if t == nil {
		return 0, nil
	}
	s := t.find(id)
	if s.row() == 0 {
		return s.weight(), nil
	}
	return s.weight(), (*[rowSize]byte)(t.rows[(s.row()-1)*rowSize:])
}

// Of returns the weight of a feature.
func (t *Table) Of(id ID) float32 {
	weight, _ := t.entry(id)
	return weight
}

func (t *Table) add(id ID, weight float32) *slot {
	s := t.find(id)
	littleEndian.PutUint32(s[0:], checkOf(id))
	littleEndian.PutUint32(s[4:], math.Float32bits(s.weight()+weight))
	return s
}

func (t *Table) addRow(id ID, row *Row) {
	for _, word := range row.hidden() {
		t.rows = littleEndian.AppendUint64(t.rows, uint64(word))
	}
	littleEndian.PutUint32(t.add(id, 0)[8:], uint32(len(t.rows)/rowSize))
}

// Table lays a model out for scoring.
func (m *Model) Table() *Table {
	t := newTable(len(m.Weights) + len(m.Rows))
	for id, weight := range m.Weights {
		t.add(id, weight)
	}
	for id, row := range m.Rows {
		t.addRow(id, &row)
	}
	return t
}

// Read reads lines of a feature's name, its weight and perhaps its Row in hexadecimal, with tabs between them.
// It adds some changes to those weights.
func Read(file, text string, changes Weights) (*Table, error) {
	t, number := newTable(strings.Count(text, "\n")+1+len(changes)), 0
	for line := range strings.Lines(text) {
		number++
		if line[0] == '#' {
			continue
		}
		if !t.readLine(strings.TrimSpace(line)) {
			return nil, textfile.Errorf(file, number, "expected a feature, a tab and its weight")
		}
	}
	for id, change := range changes {
		t.add(id, change)
	}
	return t, nil
}

func (t *Table) readLine(line string) (ok bool) {
	name, numbers, _ := strings.Cut(line, "\t")
	weight, digits, hasRow := strings.Cut(numbers, "\t")
	x, err := strconv.ParseFloat(weight, 32)
	if err != nil || hasRow && len(digits) != hex.EncodedLen(units) {
		return false
	}
	id := Named(name)
	t.add(id, float32(x))
	if hasRow {
		var row Row
		_, err = hex.Decode(row[:], []byte(digits))
		t.addRow(id, &row)
	}
	return err == nil
}
