package profile

import (
	"encoding/binary"
	"iter"
	"math"
)

// A spool holds the cells of one column in a few bytes each. A tally takes over a hundred
// for each value, so a table's columns wait in spools, and are tallied one at a time.
type spool []byte

// Each cell starts with one of these tags.
const (
	blankCell byte = iota
	falseCell
	trueCell
	integerCell
	realCell
	textCell
	proseCell
)

// prose stands for a text that is too long to be kept.
type prose struct{}

func (s *spool) add(cell any) {
	switch v := cell.(type) {
	case bool:
		tag := falseCell
		if v {
			tag = trueCell
		}
		*s = append(*s, tag)
	case int64:
		*s = binary.AppendVarint(append(*s, integerCell), v)
	case float64:
		*s = binary.LittleEndian.AppendUint64(append(*s, realCell), math.Float64bits(v))
	case string:
		if len(v) > longestValue {
			*s = append(*s, proseCell)
		} else {
			*s = append(append(*s, textCell, byte(len(v))), v...)
		}
	default:
		*s = append(*s, blankCell)
	}
}

// all gives back the cells, each with the number of its row.
func (s spool) all() iter.Seq2[int, any] {
	return func(yield func(int, any) bool) {
		for row, rest := 0, s; len(rest) > 0; row++ {
			cell, size := firstCell(rest[0], rest[1:])
			if !yield(row, cell) {
				return
			}
			rest = rest[1+size:]
		}
	}
}

// firstCell reads the cell that follows a tag, and says how many bytes it took.
func firstCell(tag byte, data []byte) (cell any, size int) {
	switch tag {
	case falseCell, trueCell:
		return tag == trueCell, 0
	case integerCell:
		return binary.Varint(data)
	case realCell:
		return math.Float64frombits(binary.LittleEndian.Uint64(data)), 8
	case textCell:
		size = 1 + int(data[0])
		return string(data[1:size]), size
	case proseCell:
		return prose{}, 0
	}
	return nil, 0
}
