// Package linear is a linear model over named features, with an optional hidden layer, and its fitting.
//
//	score(f) = w·f + sum over units k of  ±max(0, E[k]·f)
//
// The hidden layer finds the combinations of features that nobody wrote down.
package linear

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
)

// separator joins the parts of a feature's name: "show|match|whole".
const separator = '|'

// An ID is the hash of a feature's name. Scoring never builds the name itself.
type ID uint64

// IDOf is the ID of the feature whose name has these parts.
func IDOf(parts ...string) (id ID) {
	for _, part := range parts {
		id = id.with(part)
	}
	return id
}

// Named is IDOf for a whole name.
func Named(name string) (id ID) {
	for part := range strings.SplitSeq(name, string(separator)) {
		id = id.with(part)
	}
	return id
}

// with is the ID of a name that has one more part. Hashing is most of the cost of a
// feature, so this is wyhash's step, which takes up to sixteen bytes at once.
func (id ID) with(part string) ID {
	h := uint64(id) + uint64(len(part))
	for ; len(part) > 16; part = part[16:] {
		h = mix(h^eightBytes(part), eightBytes(part[8:]))
	}
	switch n := len(part); {
	case n >= 8:
		return ID(mix(h^eightBytes(part), eightBytes(part[n-8:])))
	case n >= 4:
		return ID(mix(h, fourBytes(part)<<32|fourBytes(part[n-4:])))
	case n > 0:
		return ID(mix(h, uint64(part[0])<<16|uint64(part[n/2])<<8|uint64(part[n-1])))
	}
	return ID(mix(h, 0))
}

func eightBytes(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }
func fourBytes(s string) uint64  { return uint64(binary.LittleEndian.Uint32([]byte(s[:4]))) }

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}

// Weights are those of a model. A feature that is not listed has none.
type Weights map[ID]float32

// A Model is what fitting finds. Only the commonest features have a row in the hidden layer.
type Model struct {
	Weights Weights
	Rows    map[ID]Row
}

// Names gives the names of features.
type Names map[ID]string

// A Feature is one measurement of a candidate.
type Feature struct {
	ID    ID
	Value float32
}

// A Scorer scores features, on one goroutine.
type Scorer struct {
	Weights *Table
	// Names, if not nil, collects the name of every feature, and makes vectors keep their features.
	Names Names

	skipsHidden bool
}

// Quick returns a scorer that only adds up the weights, for the inner loops of a search.
func (s *Scorer) Quick() Scorer { return Scorer{Weights: s.Weights, skipsHidden: true} }

// A Vector is the features of something, and their score.
type Vector struct {
	Scorer   *Scorer
	Score    float64
	Hidden   Hidden
	Features []Feature
	// Closed is set once Score has the vector's own hidden units too.
	Closed bool
}

// Close adds the score of the hidden units that see one vector at a time. No feature may be added afterwards.
func (v *Vector) Close() {
	if !v.Closed {
		v.Score, v.Closed = v.Score+v.Hidden.score(0, ownUnits), true
	}
}

// Vector returns an empty vector.
func (s *Scorer) Vector() Vector { return Vector{Scorer: s} }

// Add adds a feature that is simply present.
func (v *Vector) Add(name ...string) { v.AddValue(1, name...) }

// AddIf adds a feature if a condition holds.
func (v *Vector) AddIf(holds bool, name ...string) {
	if holds {
		v.AddValue(1, name...)
	}
}

// AddValue adds a feature with a value.
func (v *Vector) AddValue(value float64, name ...string) {
	if value == 0 {
		return
	}
	id := IDOf(name...)
	weight, row := v.Scorer.Weights.entry(id)
	v.Score += value * float64(weight)
	if row != nil && !v.Scorer.skipsHidden {
		v.Hidden.addRow(row)
	}
	if names := v.Scorer.Names; names != nil {
		if _, ok := names[id]; !ok {
			names[id] = strings.Join(name, string(separator))
		}
		v.Features = append(v.Features, Feature{id, float32(value)})
	}
}

// Include adds all the features of another vector.
func (v *Vector) Include(other *Vector) {
	v.Score += other.Score
	v.Hidden.Add(&other.Hidden)
	v.Features = append(v.Features, other.Features...)
}

// Text is what Read reads, sorted by name.
func (m *Model) Text(names Names) []byte {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(m.Weights)), maps.Keys(m.Rows))
	slices.SortFunc(ids, func(a, b ID) int { return strings.Compare(names[a], names[b]) })
	var text []byte
	for _, id := range slices.Compact(ids) {
		text = fmt.Appendf(text, "%s\t%g", names[id], m.Weights[id])
		if row, ok := m.Rows[id]; ok {
			text = hex.AppendEncode(append(text, '\t'), row[:])
		}
		text = append(text, '\n')
	}
	return text
}

// Include adds the weights of a model with other features.
func (m *Model) Include(other *Model) {
	maps.Copy(m.Weights, other.Weights)
	maps.Copy(m.Rows, other.Rows)
}
