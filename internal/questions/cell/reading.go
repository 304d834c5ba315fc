package cell

import (
	"cmp"
	"maps"
	"slices"
)

// A Reading says how well the cells of a column read as numbers, or as dates.
type Reading struct {
	// Spelling reads the most cells. It is empty if no cell tells the spellings apart.
	Spelling Spelling
	// Read and Odd count the cells that it reads, and those that it does not. Missing cells are neither.
	Read, Odd int
	// Twofold is a cell with two readings, if the other cells do not agree on one of them.
	Twofold string
	// Unit is the commonest currency or unit that is written with the numbers,
	// and Units counts the cells of each, with "" for those that have none.
	Unit  string
	Units map[string]int
}

// Numbers reads a column as numbers.
func Numbers(cells []string) Reading {
	r := reading(cells, Number, Point, Comma)
	r.Units = map[string]int{}
	for _, s := range cells {
		if r.Read > 0 && IsNumber(s) {
			r.Units[Unit(s)]++
		}
	}
	for _, unit := range slices.Sorted(maps.Keys(r.Units)) {
		if r.Unit == "" || r.Units[unit] > r.Units[r.Unit] {
			r.Unit = unit
		}
	}
	return r
}

// Dates reads a column as dates.
func Dates(cells []string) Reading { return reading(cells, Date, DayFirst, MonthFirst) }

func reading(cells []string, read func(string, Spelling) (float64, bool), a, b Spelling) Reading {
	var r Reading
	var onlyA, onlyB int
	for _, s := range cells {
		if Missing(s) {
			continue
		}
		x, okA := read(s, a)
		y, okB := read(s, b)
		switch {
		case okA && okB:
			r.Read++
			if x != y {
				r.Twofold = cmp.Or(r.Twofold, s)
			}
		case okA:
			onlyA++
		case okB:
			onlyB++
		default:
			r.Odd++
		}
	}
	most, fewest := max(onlyA, onlyB), min(onlyA, onlyB)
	r.Read, r.Odd = r.Read+most, r.Odd+fewest
	if onlyB > onlyA {
		r.Spelling = b
	} else if onlyA > 0 {
		r.Spelling = a
	}
	// One slip among many cells of the other spelling leaves no doubt.
	if most > 10*fewest {
		r.Twofold = ""
	}
	return r
}

// IsNumber reports whether a cell is a number in either spelling.
func IsNumber(s string) bool {
	_, ok := Number(s, Point)
	if !ok {
		_, ok = Number(s, Comma)
	}
	return ok
}
