package corpus

import (
	"encoding/binary"
	"slices"
)

// Fragments says which compartments of an analysis are uses of the same fragment: the same words
// under the same labels, with siblings in any order.
type Fragments struct {
	// ID is the fragment of each compartment's root, and -1 at other nodes.
	ID []int32
	// Size and Uses count each fragment's nodes and compartments.
	Size, Uses []int32
}

// FindFragments numbers the fragments in order of first use.
func FindFragments(c *Corpus, a Analysis) Fragments {
	// A shape is a word, or a word with its joined children. Children follow their parents, so the
	// backward pass meets them first.
	shape := make([]int32, c.NumNodes())
	sizes := slices.Repeat([]int32{1}, c.Words.Len())
	shapes := map[string]int32{}
	var edges []uint64
	var key []byte
	for u := int32(c.NumNodes()) - 1; u >= 0; u-- {
		edges = edges[:0]
		size := int32(1)
		for _, v := range c.Children(u) {
			if a.Root[v] != v {
				edges = append(edges, uint64(c.Label[v])<<32|uint64(shape[v]))
				size += sizes[shape[v]]
			}
		}
		shape[u] = c.Word[u]
		if size == 1 {
			continue
		}
		slices.Sort(edges)
		key = binary.LittleEndian.AppendUint32(key[:0], uint32(c.Word[u]))
		for _, e := range edges {
			key = binary.LittleEndian.AppendUint64(key, e)
		}
		id, ok := shapes[string(key)]
		if !ok {
			id = int32(len(sizes))
			shapes[string(key)] = id
			sizes = append(sizes, size)
		}
		shape[u] = id
	}

	f := Fragments{ID: make([]int32, len(shape))}
	ids := slices.Repeat([]int32{-1}, len(sizes))
	for u, s := range shape {
		f.ID[u] = -1
		if a.Root[u] != int32(u) {
			continue
		}
		if ids[s] < 0 {
			ids[s] = int32(len(f.Size))
			f.Size, f.Uses = append(f.Size, sizes[s]), append(f.Uses, 0)
		}
		f.ID[u] = ids[s]
		f.Uses[ids[s]]++
	}
	return f
}

// Compartment appends the nodes of the compartment whose root is u.
func (c *Corpus) Compartment(nodes []int32, a Analysis, u int32) []int32 {
	nodes = append(nodes, u)
	for _, v := range c.Children(u) {
		if a.Root[v] != v {
			nodes = c.Compartment(nodes, a, v)
		}
	}
	return nodes
}
