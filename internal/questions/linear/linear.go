// Package linear is a linear model over named features, and the fitting of its weights.
package linear

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/textfile"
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

// with is the ID of a name that has one more part.
func (id ID) with(part string) ID {
	h := mix(uint64(id), uint64(len(part)))
	for ; len(part) > 8; part = part[8:] {
		h = mix(h, binary.LittleEndian.Uint64([]byte(part[:8])))
	}
	var tail [8]byte
	copy(tail[:], part)
	return ID(mix(h, binary.LittleEndian.Uint64(tail[:])))
}

// mix is the step of wyhash, which takes eight bytes at a time. Hashing is most of the cost of a feature.
func mix(h, word uint64) uint64 {
	high, low := bits.Mul64(h^0xa0761d6478bd642f, word^0xe7037ed1a0b428db)
	return high ^ low
}

// Weights are those of a model. A feature that is not listed has none.
type Weights map[ID]float32

// Names gives the names of features.
type Names map[ID]string

// A Feature is one measurement of a candidate.
type Feature struct {
	ID    ID
	Value float32
}

// A Scorer scores features, on one goroutine.
type Scorer struct {
	Weights Weights
	// Names, if not nil, collects the name of every feature, and makes vectors keep their features.
	Names Names
}

// A Vector is the features of something, and their score.
type Vector struct {
	Scorer   *Scorer
	Score    float64
	Features []Feature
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
	v.Score += value * float64(v.Scorer.Weights[id])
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
	v.Features = append(v.Features, other.Features...)
}

// Read reads lines of a feature's name, a tab and its weight.
func Read(file, text string) (Weights, error) {
	w, number := make(Weights, strings.Count(text, "\n")), 0
	for line := range strings.Lines(text) {
		number++
		if line[0] == '#' {
			continue
		}
		name, weight, _ := strings.Cut(strings.TrimSpace(line), "\t")
		x, err := strconv.ParseFloat(weight, 32)
		if err != nil {
			return nil, textfile.Errorf(file, number, "expected a feature, a tab and its weight")
		}
		w[Named(name)] = float32(x)
	}
	return w, nil
}

// Text is what Read reads, sorted by name.
func (w Weights) Text(names Names) []byte {
	var text bytes.Buffer
	for _, id := range slices.SortedFunc(maps.Keys(w), func(a, b ID) int { return strings.Compare(names[a], names[b]) }) {
		fmt.Fprintf(&text, "%s\t%g\n", names[id], w[id])
	}
	return text.Bytes()
}

// Score is that of some features.
func (w Weights) Score(features []Feature) (score float64) {
	for _, f := range features {
		score += float64(f.Value) * float64(w[f.ID])
	}
	return score
}
