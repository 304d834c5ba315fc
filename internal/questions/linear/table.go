package linear

import (
	"encoding/hex"
	"math/bits"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// A Table is a Model laid out for scoring, and read only. It is a hash table
// with linear probing, which stays in the processor's cache where a map does not.
// A nil Table has no weights.
type Table struct {
	slots []slot
	rows  []Hidden
}

// A slot keeps half of an ID, which is 0 if it is empty. The other half gives its place.
type slot struct {
	check  uint32
	weight float32
	row    int32 // counts from 1
}

// newTable has room for so many weights, and is then at most half full.
func newTable(weights int) *Table { return &Table{slots: make([]slot, 2<<bits.Len(uint(weights)))} }

func checkOf(id ID) uint32 { return uint32(id>>32) | 1 }

// find returns the slot of a feature, or the empty one where it would go.
func (t *Table) find(id ID) *slot {
	for i := uint(id); ; i++ {
		if s := &t.slots[i&uint(len(t.slots)-1)]; s.check == checkOf(id) || s.check == 0 {
			return s
		}
	}
}

// entry returns the weight of a feature, and its row or nil.
func (t *Table) entry(id ID) (float32, *Hidden) {
	if t == nil {
		return 0, nil
	}
	s := t.find(id)
	if s.row == 0 {
		return s.weight, nil
	}
	return s.weight, &t.rows[s.row-1]
}

// Of returns the weight of a feature.
func (t *Table) Of(id ID) float32 {
	weight, _ := t.entry(id)
	return weight
}

func (t *Table) add(id ID, weight float32) {
	s := t.find(id)
	s.check, s.weight = checkOf(id), s.weight+weight
}

func (t *Table) addRow(id ID, row *Row) {
	t.rows = append(t.rows, row.hidden())
	s := t.find(id)
	s.check, s.row = checkOf(id), int32(len(t.rows))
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
	t.rows = make([]Hidden, 0, len(text)/hex.EncodedLen(units)) // room for as many as the text could have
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
