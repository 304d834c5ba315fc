package linear

import (
	"slices"
	"strings"
)

// A Candidate is one of the things among which a model chooses.
type Candidate struct {
	// Parts are indexes into the example's Parts. Its features are the sum of those.
	Parts []int32
	// Offset is a part of its score that fitting does not change.
	Offset float64
	Right  bool
}

// A Choice is among candidates, of which some are right.
type Choice struct {
	Candidates []Candidate
	// Whole is set if the hidden units that see a whole candidate count. A search cannot use those.
	Whole bool
}

// A Part is the features of a Vector.
type Part struct {
	Features []Feature
	Closed   bool
}

// An Example is some choices among candidates, which share most of their features.
type Example struct {
	Parts   []Part
	Choices []Choice
	// Weight is how much the example counts.
	Weight float64
	// Group is the database that it is about.
	Group string
}

// A Builder makes an example, and keeps each vector in it once.
type Builder struct {
	Example
	places map[*Vector]int32
}

// NewBuilder returns a builder of an example with some choices that are still empty.
func NewBuilder(choices ...Choice) *Builder {
	return &Builder{Example{Choices: choices, Weight: 1}, map[*Vector]int32{}}
}

// Add adds the candidate that has some vectors to a choice, and returns it.
func (b *Builder) Add(choice int, right bool, vectors ...*Vector) *Candidate {
	c := Candidate{Parts: make([]int32, len(vectors)), Right: right}
	for i, v := range vectors {
		if _, ok := b.places[v]; !ok {
			b.places[v], b.Parts = int32(len(b.Parts)), append(b.Parts, Part{v.Features, v.Closed})
		}
		c.Parts[i] = b.places[v]
	}
	all := &b.Choices[choice].Candidates
	*all = append(*all, c)
	return &(*all)[len(*all)-1]
}

// YesOrNo is the example of a logistic model: the features against none. One that
// comes several times is made a count, and so gets no row: the rows of such features fitted noise.
func YesOrNo(repeated []Feature, yes bool) Example {
	var features []Feature
	for _, f := range repeated {
		if i := slices.IndexFunc(features, func(old Feature) bool { return old.ID == f.ID }); i >= 0 {
			features[i].Value += f.Value
		} else {
			features = append(features, f)
		}
	}
	choice := Choice{[]Candidate{{Parts: []int32{0}, Right: yes}, {Right: !yes}}, true}
	return Example{Parts: []Part{{Features: features}}, Choices: []Choice{choice}, Weight: 1}
}

// Examples are made ready for many fits: their features are numbered once.
type Examples struct {
	examples []numberedExample
	index    map[ID]int32
	ids      []ID
	// isGraded is set for a feature that has other values than 1. It gets no row.
	isGraded []bool
}

// numbered is a feature by its place among the ids.
type numbered struct {
	index int32
	value float32
}

type numberedExample struct {
	parts   [][]numbered
	closed  []bool
	choices []Choice
	weight  float64
	group   string
}

// Add takes in more examples.
func (all *Examples) Add(examples ...Example) {
	for _, e := range examples {
		n := numberedExample{choices: e.Choices, weight: e.Weight, group: e.Group}
		for _, part := range e.Parts {
			features := make([]numbered, len(part.Features))
			for i, f := range part.Features {
				features[i] = numbered{all.number(f), f.Value}
			}
			n.parts, n.closed = append(n.parts, features), append(n.closed, part.Closed)
		}
		all.examples = append(all.examples, n)
	}
}

func (all *Examples) number(f Feature) int32 {
	j, ok := all.index[f.ID]
	if !ok {
		if all.index == nil {
			all.index = map[ID]int32{}
		}
		j = int32(len(all.ids))
		all.index[f.ID], all.ids, all.isGraded = j, append(all.ids, f.ID), append(all.isGraded, false)
	}
	all.isGraded[j] = all.isGraded[j] || f.Value != 1
	return j
}

// Without leaves out the examples of some groups. Nothing may be added to what it returns.
func (all *Examples) Without(isLeftOut func(group string) bool) *Examples {
	some := *all
	some.examples = slices.DeleteFunc(slices.Clone(all.examples), func(e numberedExample) bool { return isLeftOut(e.group) })
	return &some
}

// groupsWith counts the groups that have each feature.
func (all *Examples) groupsWith() []int {
	counts, lastSeen := make([]int, len(all.ids)), make([]int32, len(all.ids))
	byGroup := slices.SortedFunc(slices.Values(all.examples), func(a, b numberedExample) int { return strings.Compare(a.group, b.group) })
	group := int32(0)
	for i, e := range byGroup {
		if i == 0 || e.group != byGroup[i-1].group {
			group++
		}
		for _, part := range e.parts {
			for _, f := range part {
				if lastSeen[f.index] != group {
					lastSeen[f.index] = group
					counts[f.index]++
				}
			}
		}
	}
	return counts
}
