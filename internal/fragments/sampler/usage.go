package sampler

import (
	"cmp"
	"math"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

// usage is what the moves know from the text alone. Choices based on it cancel from every acceptance ratio.
type usage struct {
	occurrences [][]int32     // word → its nodes, ascending
	neighbours  [][]neighbour // word → the words most like it, best first
}

type neighbour struct {
	word   int32
	cosine float32
}

// needNeighbours finds the neighbours of every word, unless it has already.
func (u *usage) needNeighbours(s *grammar.State, neighbours int) {
	if u.neighbours != nil {
		return
	}
	u.neighbours = make([][]neighbour, len(u.occurrences))
	if neighbours > 0 {
		const mostParts = 32 // each takes memory for every word
		vectors := contextVectors(s.Text, u.occurrences)
		words, parts := u.wordsByContext(vectors), min(max(s.Workers, 1), mostParts)
		grammar.InParallel(parts, func(part int) { u.findNeighbours(vectors, words, neighbours, part, parts) })
	}
}

type weighted struct {
	id     int32
	weight float32
}

// contextVectors gives each word a unit vector of its counts of (head, label) and (dependent, label).
func contextVectors(t *grammar.Text, occurrences [][]int32) [][]weighted {
	var (
		index    pyp.Index
		contexts int32
		seen     []int32
	)
	note := func(word, relation int32) {
		if index.Get(word, relation) == 0 {
			contexts++
			index.Put(word, relation, contexts)
		}
		seen = append(seen, index.Get(word, relation))
	}
	vectors := make([][]weighted, len(occurrences))
	for word, nodes := range occurrences {
		seen = seen[:0]
		for _, u := range nodes {
			n := t.Nodes[u]
			if n.Parent >= 0 {
				note(t.Nodes[n.Parent].Word, 2*n.Label)
			}
			for v := u + 1; v < n.End; v = t.Nodes[v].End {
				note(t.Nodes[v].Word, 2*t.Nodes[v].Label+1)
			}
		}
		slices.Sort(seen)
		var vector []weighted
		squares := 0.0
		for i, context := range seen {
			if i == 0 || context != seen[i-1] {
				vector = append(vector, weighted{id: context})
			}
			last := &vector[len(vector)-1]
			squares += float64(2*last.weight + 1)
			last.weight++
		}
		for i := range vector {
			vector[i].weight /= float32(math.Sqrt(squares))
		}
		vectors[word] = vector
	}
	return vectors
}

// wordsByContext inverts the vectors. It keeps only a context's most frequent words, so that the search for neighbours
// is linear in the text.
func (u *usage) wordsByContext(vectors [][]weighted) (words [][]weighted) {
	const perContext = 100
	byFrequency := make([]int32, len(vectors))
	for w := range byFrequency {
		byFrequency[w] = int32(w)
	}
	slices.SortStableFunc(byFrequency, func(a, b int32) int {
		return cmp.Compare(len(u.occurrences[b]), len(u.occurrences[a]))
	})
	for _, w := range byFrequency {
		for _, c := range vectors[w] {
			for int(c.id) >= len(words) {
				words = append(words, nil)
			}
			if len(words[c.id]) < perContext {
				words[c.id] = append(words[c.id], weighted{w, c.weight})
			}
		}
	}
	return words
}

// findNeighbours finds those of every step-th word from first.
func (u *usage) findNeighbours(vectors, words [][]weighted, keep, first, step int) {
	cosine := make([]float32, len(vectors))
	var met []int32
	for w := first; w < len(vectors); w += step {
		met = met[:0]
		for _, c := range vectors[w] {
			for _, other := range words[c.id] {
				if cosine[other.id] == 0 {
					met = append(met, other.id)
				}
				cosine[other.id] += c.weight * other.weight
			}
		}
		best := make([]neighbour, 0, min(keep, len(met))+1)
		for _, other := range met {
			at := len(best)
			for at > 0 && best[at-1].cosine < cosine[other] {
				at--
			}
			if at < keep && int(other) != w {
				best = slices.Insert(best, at, neighbour{other, cosine[other]})
				best = best[:min(len(best), keep)]
			}
			cosine[other] = 0
		}
		u.neighbours[w] = best
	}
}

// similarity is the cosine of two words if the second is among the first's neighbours, and otherwise 0.
func (u *usage) similarity(word, other int32) float64 {
	for _, n := range u.neighbours[word] {
		if n.word == other {
			return float64(n.cosine)
		}
	}
	return 0
}
