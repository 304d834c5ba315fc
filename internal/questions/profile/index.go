package profile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"iter"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// An index finds values by the hash of a key. It is two arrays of bytes, so that
// reading it from the cache takes no work. Among a million keys, a look-up finds a
// wrong one about once in 10^13 times.
type index struct {
	// The entries are sorted. Each is a hash of eight bytes and the offset of a record in four.
	entries []byte
	records []byte
	Longest int // words in a key
}

const entrySize = 12

// A naming is a way in which a key stands for a value.
type naming uint8

const (
	wholeValue naming = iota
	partOfValue
	qualifiedName
	wordOfValues
)

// hash is FNV-1a of the way and the key.
func hash(key string, way naming) uint64 {
	const start, prime = 14695981039346656037, 1099511628211
	h := (start ^ uint64(way)) * prime
	for i := range len(key) {
		h = (h ^ uint64(key[i])) * prime
	}
	return h
}

func (x *index) find(s *schema.Schema, key string, way naming) (values []Value) {
	wanted, n := hash(key, way), len(x.entries)/entrySize
	hashAt := func(i int) uint64 { return binary.LittleEndian.Uint64(x.entries[i*entrySize:]) }
	for i := sort.Search(n, func(i int) bool { return hashAt(i) >= wanted }); i < n && hashAt(i) == wanted; i++ {
		offset := int(binary.LittleEndian.Uint32(x.entries[i*entrySize+8:]))
		if v, ok := decode(s, x.records[min(offset, len(x.records)):]); ok {
			v.Partial = way == partOfValue
			values = append(values, v)
		}
	}
	return values
}

func encode(record []byte, v *Value) []byte {
	for _, n := range []int{v.Column.ID, v.Rows, v.Uses, len(v.Spellings)} {
		record = binary.AppendUvarint(record, uint64(n))
	}
	for _, s := range append([]string{v.Name}, v.Spellings...) {
		record = append(binary.AppendUvarint(record, uint64(len(s))), s...)
	}
	return record
}

// decode reports false for what cannot be a record, as in a damaged file.
func decode(s *schema.Schema, record []byte) (v Value, ok bool) {
	reader := bytes.NewBuffer(record)
	number := func() int {
		n, _ := binary.ReadUvarint(reader) // 0 past the end
		return int(n & math.MaxInt32)
	}
	column, rows, uses, spellings := number(), number(), number(), number()
	if column >= len(s.Columns) || spellings == 0 || spellings > reader.Len() {
		return v, false
	}
	v = Value{Column: s.Columns[column], Rows: rows, Uses: uses, Spellings: make([]string, spellings)}
	v.Name = string(reader.Next(number()))
	for i := range v.Spellings {
		v.Spellings[i] = string(reader.Next(number()))
	}
	return v, true
}

type entry struct {
	hash   uint64
	record uint32
}

// An indexer gathers the entries of an index.
type indexer struct {
	index
	added []entry
}

// add stores a value under a key, and returns its record.
func (x *indexer) add(key string, way naming, v *Value) uint32 {
	record := uint32(len(x.records))
	x.records = encode(x.records, v)
	x.added = append(x.added, entry{hash(key, way), record})
	x.Longest = max(x.Longest, strings.Count(key, " ")+1)
	return record
}

// mostWords is the length from which a value is a text, and no name that has parts.
const mostWords = 8

// addWords adds each word of a column's names, with the number of names that have it. It is given their keys.
func (x *indexer) addWords(column *schema.Column, keys iter.Seq[string]) {
	const shortest = 3
	names := map[string]int{}
	for key := range keys {
		words := strings.Fields(key)
		for i := 0; len(words) > 1 && len(words) < mostWords && i < len(words); i++ {
			if len(words[i]) >= shortest && !text.HasDigit(words[i]) {
				names[words[i]]++
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(names)) {
		if names[word] > 1 {
			x.add(word, wordOfValues, &Value{Column: column, Spellings: []string{word}, Rows: names[word]})
		}
	}
}

// addParts adds the first and the last words of a column's values, where they point
// to one value. It is given the record of each whole key.
func (x *indexer) addParts(records map[string]uint32) {
	owners := map[string]string{} // "" where there are several
	for key := range records {
		if strings.Count(key, " ") >= mostWords {
			continue
		}
		for i := range len(key) {
			if key[i] != ' ' {
				continue
			}
			for _, part := range []string{key[:i], key[i+1:]} {
				if owner, seen := owners[part]; !seen {
					owners[part] = key
				} else if owner != key {
					owners[part] = ""
				}
			}
		}
	}
	for part, owner := range owners {
		if _, isWhole := records[part]; owner != "" && !isWhole && len(part) > 1 && !isNumeral(part) {
			x.added = append(x.added, entry{hash(part, partOfValue), records[owner]})
		}
	}
}

func isNumeral(key string) bool { return strings.Trim(key, "0123456789 ") == "" }

func (x *indexer) finish() index {
	slices.SortFunc(x.added, func(a, b entry) int { return cmp.Or(cmp.Compare(a.hash, b.hash), cmp.Compare(a.record, b.record)) })
	x.entries = make([]byte, 0, len(x.added)*entrySize)
	for _, e := range x.added {
		x.entries = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(x.entries, e.hash), e.record)
	}
	return x.index
}
