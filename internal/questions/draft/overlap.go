package draft

import (
	"strings"

	"semparse/internal/questions/table"
)

// overlaps finds the text columns that have values in common, without comparing
// every pair. Each column offers the values of its glance, and one pass over all
// values finds who holds them.
type overlaps struct {
	offered           table.Index // in lower case
	offers, holds     map[*column][]int32
	offerers, holders [][]*column // of each value
}

func newOverlaps(sheets []*sheet) *overlaps {
	o := &overlaps{offers: map[*column][]int32{}, holds: map[*column][]int32{}}
	var texts []*column
	for _, s := range sheets {
		for _, c := range s.columns {
			if c.kind == textual {
				texts = append(texts, c)
				o.offer(c)
			}
		}
	}
	o.holders = make([][]*column, o.offered.Len())
	for _, c := range texts {
		for i := range c.distinct.Len() {
			if id := o.offered.Find(strings.ToLower(c.distinct.At(i))); id >= 0 {
				o.holds[c], o.holders[id] = append(o.holds[c], id), append(o.holders[id], c)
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
			if others := o.offerers[id]; others == nil || others[len(others)-1] != c {
				o.offers[c], o.offerers[id] = append(o.offers[c], id), append(others, c)
			}
		}
	}
}

// with is the set of columns that hold a value which c offers, or the reverse.
func (o *overlaps) with(c *column) map[*column]bool {
	found := map[*column]bool{}
	for _, id := range o.offers[c] {
		for _, other := range o.holders[id] {
			found[other] = true
		}
	}
	for _, id := range o.holds[c] {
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
