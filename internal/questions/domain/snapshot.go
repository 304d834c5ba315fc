package domain

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"sync"
	"unsafe"

	"semparse/internal/questions/text"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// A snapshot is this line, the format version, a list of arrays and a checksum.
// An array is its length in bytes and then its bytes, little-endian as they lie
// in memory, padded to a multiple of eight. The first holds the header as JSON.
// Opening one copies nothing.
const snapshotMagic = "semparse domain\n"

type snapshotHeader struct {
	Spec    *Spec
	Probe   string // the key of keyProbe when the names were indexed
	Longest int
}

// keyProbe shows whether text.Key has changed since a snapshot was written.
const keyProbe = "St. John's-on-Sea & Straße 's (Café), C++ C# .NET -1,234.5 3/4 1990-05-17 10:30 a_b 50% $5 <= x@y.z İ 東京 ﬁ’x"

// arrays visits the arrays of a domain in their stored order, to write or to read them.
func (d *Domain) arrays(c *codec) {
	for _, t := range d.EntityTypes() {
		for _, labels := range t.labels {
			array(c, &labels.Text)
			array(c, &labels.Ends)
		}
	}
	for signature := range d.stored {
		switch {
		case signature.Members != nil:
			array(c, &signature.Members.Set)
		case signature.Links != nil:
			array(c, &signature.Links.starts)
			array(c, &signature.Links.targets)
		default:
			array(c, &signature.Column.values)
		}
	}
	array(c, &d.names.buckets)
	array(c, &d.names.tags)
	array(c, &d.names.entities)
}

// stored yields the signatures that have facts of their own.
func (d *Domain) stored(yield func(Signature) bool) {
	for _, s := range d.Symbols {
		for _, signature := range s.Signatures {
			if s.Kind <= Attribute && !yield(signature) {
				return
			}
		}
	}
}

// codec writes arrays to w or, without one, takes them from data.
type codec struct {
	w    io.Writer
	data []byte
	err  error
}

func (c *codec) write(data []byte) {
	if c.err == nil {
		_, c.err = c.w.Write(data)
	}
}

var errDamaged = errors.New("the stored domain is cut short or damaged")

func array[T byte | uint32 | int32 | uint64 | float64](c *codec, items *[]T) {
	size := uint64(unsafe.Sizeof(*new(T)))
	if c.w != nil {
		length := uint64(len(*items)) * size
		c.write(binary.LittleEndian.AppendUint64(nil, length))
		c.write(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*items))), length))
		c.write(make([]byte, -length%8))
		return
	}
	if len(c.data) < 8 {
		c.err = errDamaged
		return
	}
	length, rest := binary.LittleEndian.Uint64(c.data), c.data[8:]
	if length > uint64(len(rest)) || length%size != 0 {
		c.err = errDamaged
		return
	}
	if length > 0 {
		*items = unsafe.Slice((*T)(unsafe.Pointer(&rest[0])), length/size)
	}
	c.data = rest[length+-length%8:]
}

// Snapshot writes the whole domain: its spec, its facts and its index of names.
func (d *Domain) Snapshot(w io.Writer) error {
	header, err := json.Marshal(snapshotHeader{d.Spec, text.Key(keyProbe), d.names.longest})
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	c := &codec{w: io.MultiWriter(w, sum)}
	c.write(binary.LittleEndian.AppendUint64([]byte(snapshotMagic), FormatVersion))
	array(c, &header)
	d.arrays(c)
	c.write(binary.LittleEndian.AppendUint64(nil, uint64(sum.Sum32())))
	return c.err
}

// Hash identifies the spec and the facts, wherever and however they were saved.
func (d *Domain) Hash() string { return d.hash() }

func (d *Domain) hasher() func() string {
	return sync.OnceValue(func() string {
		sum := sha256.New()
		_ = d.Snapshot(sum) // a hash takes every write
		return hex.EncodeToString(sum.Sum(nil))
	})
}

// OpenSnapshot opens what Snapshot wrote. The domain goes on using data, which
// must not change. Messages call it name.
func OpenSnapshot(name string, data []byte) (*Domain, error) {
	const start = len(snapshotMagic) + 8
	if !bytes.HasPrefix(data, []byte(snapshotMagic[:min(len(data), len(snapshotMagic))])) {
		return nil, textfile.Errorf(name, 0, "not a stored domain")
	}
	if len(data) < start+8 {
		return nil, &textfile.Error{File: name, Err: errDamaged}
	}
	version := binary.LittleEndian.Uint32(data[len(snapshotMagic):])
	if err := run.CheckFormat(name, int(version), FormatVersion); err != nil {
		return nil, err
	}
	if uintptr(unsafe.Pointer(&data[0]))%8 != 0 {
		data = bytes.Clone(data)
	}
	end := len(data) - 8
	if end%8 == 0 && uint64(crc32.ChecksumIEEE(data[:end])) == binary.LittleEndian.Uint64(data[end:]) {
		if d := readSnapshot(&codec{data: data[start:end]}); d != nil {
			return d, nil
		}
	}
	return nil, &textfile.Error{File: name, Err: errDamaged}
}

func readSnapshot(c *codec) *Domain {
	var headerText []byte
	var header snapshotHeader
	if array(c, &headerText); json.Unmarshal(headerText, &header) != nil || !header.Spec.whole() {
		return nil
	}
	d, _, err := declare(header.Spec)
	if err != nil {
		return nil
	}
	d.arrays(c)
	d.number()
	if d.names.longest = header.Longest; c.err != nil || len(c.data) > 0 || !d.sound() {
		return nil
	}
	if header.Probe != text.Key(keyProbe) {
		d.indexNames()
	}
	d.finish()
	return d
}

// whole reports whether a spec from JSON is free of nulls.
func (s *Spec) whole() bool {
	return s != nil && !slices.Contains(s.Words, nil) && !slices.ContainsFunc(slices.Concat(s.Types, s.Values), func(t *TypeSpec) bool {
		return t == nil || slices.Contains(t.Fields, nil)
	})
}

// sound reports whether every offset and entity is in range and in order. A
// checksum catches accidents; this keeps a forged file from causing a panic.
func (d *Domain) sound() bool {
	for _, t := range d.EntityTypes() {
		for _, labels := range t.labels {
			if labels.Len() != t.Size || !soundOffsets(labels.Ends, len(labels.Text)) {
				return false
			}
		}
	}
	for signature := range d.stored {
		t, ok := d.Types[signature.Result], false
		first, end := t.First, t.First+Entity(t.Size)
		switch a := signature.Links; {
		case signature.Members != nil:
			set := signature.Members.Set
			ok = soundSets([]uint32{0, uint32(len(set))}, set, first, end)
		case a != nil:
			ok = len(a.starts) == a.From.Size+1 && soundSets(a.starts, a.targets, first, end)
		default:
			ok = len(signature.Column.values) == signature.Column.Type.Size
		}
		if !ok {
			return false
		}
	}
	return d.names.sound(Entity(d.Size()))
}

func soundOffsets(offsets []uint32, length int) bool {
	var last uint32
	for _, offset := range offsets {
		if offset < last {
			return false
		}
		last = offset
	}
	return int(last) == length
}

func soundSets(starts []uint32, entities []Entity, first, end Entity) bool {
	if !soundOffsets(starts, len(entities)) {
		return false
	}
	for i := 1; i < len(starts); i++ {
		least := first
		for _, e := range entities[starts[i-1]:starts[i]] {
			if e < least || e >= end {
				return false
			}
			least = e + 1
		}
	}
	return true
}

func (x *nameIndex) sound(total Entity) bool {
	if len(x.buckets) < 2 || len(x.tags) != len(x.entities) || !soundOffsets(x.buckets, len(x.tags)) || x.longest < 0 {
		return false
	}
	for i, e := range x.entities {
		if e < 0 || e >= total || i > 0 && (x.tags[i] < x.tags[i-1] || x.tags[i] == x.tags[i-1] && e <= x.entities[i-1]) {
			return false
		}
	}
	return true
}
