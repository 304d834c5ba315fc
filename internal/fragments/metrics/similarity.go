package metrics

import (
	"math"
	"slices"

	"semparse/internal/fragments/corpus"
)

// ClassSimilarity holds the measures of the paper's Table 1. A fragment's vector counts, over all its
// uses, the (label, word) above it and each (label, word) below it; similarity is their cosine.
type ClassSimilarity struct {
	// Coherence is the mean similarity between the fragments of a class, averaged over the classes
	// that have two or more.
	Coherence float64 `json:"coherence"`
	// External is the greatest mean similarity of a class's fragments to those of another class,
	// averaged over all classes.
	External float64 `json:"external_similarity"`
}

type entry struct {
	index int32
	value float64
}

// Similarity measures how alike the fragments of each class are, and how distinct the classes.
func Similarity(c *corpus.Corpus, a corpus.Analysis) ClassSimilarity {
	fragments := corpus.FindFragments(c, a)
	vectors, features := contextVectors(c, a, fragments)
	var members []uint64
	for u, f := range fragments.ID {
		if f >= 0 {
			members = append(members, pack(a.Class[u], f))
		}
	}
	slices.Sort(members)
	members = slices.Compact(members)

	// The mean of pairwise cosines is a product of the means of unit vectors.
	var means [][]entry
	var result ClassSimilarity
	sum, nontrivial := newAccumulator(features), 0
	for len(members) > 0 {
		n, self := 0, 0.0
		for ; n < len(members) && members[n]>>32 == members[0]>>32; n++ {
			vector := vectors[uint32(members[n])]
			sum.add(vector, 1)
			self += squaredNorm(vector)
		}
		members = members[n:]
		mean := sum.take(nil)
		if n > 1 {
			result.Coherence += max(0, squaredNorm(mean)-self) / float64(n*(n-1))
			nontrivial++
		}
		scale(mean, 1/float64(n))
		means = append(means, mean)
	}
	result.Coherence /= float64(max(nontrivial, 1))
	result.External = meanNearest(means, features)
	return result
}

// Contexts holds the vector of each fragment.
type Contexts struct{ vectors [][]entry }

// NewContexts counts the contexts of the fragments.
func NewContexts(c *corpus.Corpus, a corpus.Analysis, fragments corpus.Fragments) Contexts {
	vectors, _ := contextVectors(c, a, fragments)
	return Contexts{vectors}
}

// Cosine returns the similarity of two fragments.
func (c Contexts) Cosine(f, g int32) float64 {
	x, y, sum := c.vectors[f], c.vectors[g], 0.0
	if len(x) > len(y) {
		x, y = y, x
	}
	for _, e := range x {
		if i, ok := slices.BinarySearchFunc(y, e.index, func(o entry, index int32) int { return int(o.index - index) }); ok {
			sum += e.value * y[i].value
		}
	}
	return sum
}

func pack(high, low int32) uint64 { return uint64(high)<<32 | uint64(uint32(low)) }

// contextVectors returns a unit vector for each fragment, empty where it has no neighbours.
func contextVectors(c *corpus.Corpus, a corpus.Analysis, fragments corpus.Fragments) (vectors [][]entry, features int) {
	ids := map[uint64]int32{}
	var pairs []uint64
	note := func(node, direction, label, word int32) {
		context := pack(2*label+direction, word)
		id, ok := ids[context]
		if !ok {
			id = int32(len(ids))
			ids[context] = id
		}
		pairs = append(pairs, pack(fragments.ID[a.Root[node]], id))
	}
	for u, p := range c.Parent {
		if p >= 0 && a.Root[u] == int32(u) {
			note(int32(u), 0, c.Label[u], c.Word[p])
			note(p, 1, c.Label[u], c.Word[u])
		}
	}
	slices.Sort(pairs)
	vectors = make([][]entry, len(fragments.Size))
	for i, pair := range pairs {
		vector := &vectors[pair>>32]
		if i == 0 || pair != pairs[i-1] {
			*vector = append(*vector, entry{index: int32(uint32(pair))})
		}
		(*vector)[len(*vector)-1].value++
	}
	for _, vector := range vectors {
		scale(vector, 1/math.Sqrt(squaredNorm(vector)))
	}
	return vectors, len(ids)
}

// meanNearest averages each vector's greatest product with another, through an inverted index.
func meanNearest(vectors [][]entry, features int) float64 {
	holders := make([][]entry, features)
	nearest := make([]float64, len(vectors))
	products := newAccumulator(len(vectors))
	var found []entry
	for i, vector := range vectors {
		for _, e := range vector {
			products.add(holders[e.index], e.value)
			holders[e.index] = append(holders[e.index], entry{int32(i), e.value})
		}
		found = products.take(found[:0])
		for _, e := range found {
			nearest[i], nearest[e.index] = max(nearest[i], e.value), max(nearest[e.index], e.value)
		}
	}
	sum := 0.0
	for _, value := range nearest {
		sum += value
	}
	return sum / float64(max(len(vectors), 1))
}

func squaredNorm(vector []entry) float64 {
	sum := 0.0
	for _, e := range vector {
		sum += e.value * e.value
	}
	return sum
}

func scale(vector []entry, by float64) {
	for i := range vector {
		vector[i].value *= by
	}
}

// An accumulator sums sparse vectors of positive values.
type accumulator struct {
	dense   []float64
	touched []int32
}

func newAccumulator(size int) *accumulator { return &accumulator{dense: make([]float64, size)} }

func (s *accumulator) add(vector []entry, weight float64) {
	for _, e := range vector {
		if s.dense[e.index] == 0 {
			s.touched = append(s.touched, e.index)
		}
		s.dense[e.index] += weight * e.value
	}
}

// take appends the sum to dst and starts afresh.
func (s *accumulator) take(dst []entry) []entry {
	for _, i := range s.touched {
		dst = append(dst, entry{i, s.dense[i]})
		s.dense[i] = 0
	}
	s.touched = s.touched[:0]
	return dst
}
