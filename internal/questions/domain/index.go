package domain

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
)

// nameIndex is a hash table in flat arrays, which a snapshot holds as they are.
// It keeps 61 bits of each key's hash and not the key: among a million names, a
// look-up finds a wrong one about once in 10^12 times.
type nameIndex struct {
	buckets  []uint32 // where the tags with each run of leading bits start, and the end
	tags     []uint64 // sorted: a hash, and in its last bits the way of naming
	entities []Entity // sorted within each tag
	longest  int      // words
}

// hashKey is FNV-1a with its bits mixed, and room for a way of naming. Snapshots
// depend on it.
func hashKey(key string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(key) {
		h = (h ^ uint64(key[i])) * 1099511628211
	}
	return (h ^ h>>32) * 0x9e3779b97f4a7c15 &^ (ways - 1)
}

func (x *nameIndex) bucket(tag uint64) uint64 {
	i, _ := bits.Mul64(tag&^(ways-1), uint64(len(x.buckets)-1))
	return i
}

func (x *nameIndex) find(hash, way uint64) []Entity { return x.between(hash+way, hash+way) }

// between returns the entities of the tags from low to high, which share a hash.
func (x *nameIndex) between(low, high uint64) []Entity {
	i := x.bucket(low)
	start, end := x.buckets[i], x.buckets[i+1]
	from, _ := slices.BinarySearch(x.tags[start:end], low)
	to, _ := slices.BinarySearch(x.tags[start:end], high+1)
	return x.entities[start:end][from:max(from, to):max(from, to)]
}

type entry struct {
	tag    uint64
	entity Entity
}

type indexer struct {
	entries []entry
	longest int
}

func (x *indexer) add(key string, way uint64, e Entity) {
	if key != "" {
		x.entries = append(x.entries, entry{hashKey(key) + way, e})
		x.longest = max(x.longest, strings.Count(key, " ")+1)
	}
}

// index sorts the entries: by counting into buckets, and then within each.
func (x *indexer) index() nameIndex {
	n := len(x.entries)
	index := nameIndex{buckets: make([]uint32, n/4+2), longest: x.longest}
	next := make([]uint32, len(index.buckets))
	for _, e := range x.entries {
		next[index.bucket(e.tag)+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	index.tags, index.entities = make([]uint64, n), make([]Entity, n)
	for _, e := range x.entries {
		i := &next[index.bucket(e.tag)]
		index.tags[*i], index.entities[*i] = e.tag, e.entity
		*i++
	}
	var bucket []entry
	var start, kept uint32
	for b, end := range next[:len(next)-1] {
		bucket = bucket[:0]
		for ; start < end; start++ {
			bucket = append(bucket, entry{index.tags[start], index.entities[start]})
		}
		slices.SortFunc(bucket, func(a, b entry) int {
			if a.tag != b.tag {
				return cmp.Compare(a.tag, b.tag)
			}
			return int(a.entity - b.entity)
		})
		for _, e := range slices.Compact(bucket) {
			index.tags[kept], index.entities[kept] = e.tag, e.entity
			kept++
		}
		index.buckets[b+1] = kept
	}
	index.tags, index.entities = index.tags[:kept], index.entities[:kept]
	return index
}
