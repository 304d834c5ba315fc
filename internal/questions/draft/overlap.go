package draft

import (
	"strings"

	"semparse/internal/questions/table"
)

// overlaps finds the text columns that have values in common, without comparing
// every pair. Each column offers the values of its glance, and one pass over all
// values finds who holds them.
type overlaps struct {
	columns           []*column   // by their number
	offered           table.Index // in lower case
	offers, holds     [][]int32   // the values of each column
	offerers, holders [][]int32   // the columns of each value
}

func newOverlaps(sheets []*sheet) *overlaps {
	o := new(overlaps)
	for _, s := range sheets {
		o.columns = append(o.columns, s.columns...)
	}
	o.offers, o.holds = make([][]int32, len(o.columns)), make([][]int32, len(o.columns))
	for i, c := range o.columns {
		if c.number = int32(i); c.kind == textual {
			o.offer(c)
		}
	}
	o.holders = make([][]int32, o.offered.Len())
	for _, c := range o.columns {
		for i := 0; c.kind == textual && i < c.distinct.Len(); i++ {
			if id := o.offered.Find(strings.ToLower(c.distinct.At(i))); id >= 0 {
				o.holds[c.number], o.holders[id] = append(o.holds[c.number], id), append(o.holders[id], c.number)
			}
		}
	}
	return o
}

func (o *overlaps) offer(c *column) {
	for _, value := range c.glance {
		for _, item := range append(items(value, c.split), value) {
			id, isNew := o.offered.Add(strings.ToLower(item))
			if isNew {
				o.offerers = append(o.offerers, nil)
			}
			if others := o.offerers[id]; others == nil || others[len(others)-1] != c.number {
				o.offers[c.number], o.offerers[id] = append(o.offers[c.number], id), append(others, c.number)
			}
		}
	}
}

// with says, by their number, which columns hold a value that c offers, or the reverse.
func (o *overlaps) with(c *column) []bool {
	found := make([]bool, len(o.columns))
	for _, id := range o.offers[c.number] {
		for _, other := range o.holders[id] {
			found[other] = true
		}
	}
	for _, id := range o.holds[c.number] {
		for _, other := range o.offerers[id] {
			found[other] = true
		}
	}
	return found
}

// items parts a cell at the mark of its lists, if it has one.
func items(value, mark string) []string {
	if mark == "" {
		return []string{strings.TrimSpace(value)}
	}
	parts := strings.Split(value, mark)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}
