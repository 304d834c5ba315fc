package metrics

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/vectors"
)

// KMeansBaseline leaves every node alone, and gives it the cluster of its word's vector. A vector has two halves, from
// the word's dependencies and from the words around it with its own spelling. It is then averaged with the vectors of
// the word's conjuncts and appositives.
func KMeansBaseline(c *corpus.Corpus, seed uint64) corpus.Analysis {
	const dimensions, averagings, clusters = 50, 2, 30
	rng, weights := rand.New(rand.NewPCG(seed, seed)), make([]float64, c.Words.Len())
	for _, w := range c.Word {
		weights[w]++
	}
	for w, uses := range weights {
		weights[w] = math.Log1p(uses) // or the many rare words would decide the dimensions
	}
	var points mat.Dense
	points.Augment(
		dependencyContexts(c).Reduce(weights, dimensions, rng),
		windowContexts(c).Beside(spellings(c)).Reduce(weights, dimensions, rng))
	vectors.Normalise(&points)
	for range averagings {
		addConjuncts(c, &points)
	}

	clusterOf, a := vectors.KMeans(&points, weights, clusters, rng), corpus.NewAnalysis(c)
	for u, w := range c.Word {
		a.Class[u] = clusterOf[w]
	}
	return a
}

func dependencyContexts(c *corpus.Corpus) vectors.Sparse {
	var counts vectors.Counts
	for u, p := range c.Parent {
		if p >= 0 {
			counts.Add(c.Word[u], 2*c.Label[u], c.Word[p])
			counts.Add(c.Word[p], 2*c.Label[u]+1, c.Word[u])
		}
	}
	return counts.PPMI(0)
}

// windowContexts counts the content words within a few tokens, as skip-gram vectors do (Levy and Goldberg 2014).
func windowContexts(c *corpus.Corpus) vectors.Sparse {
	const window = 5
	var counts vectors.Counts
	for _, s := range c.Sentences {
		for u := s.First; u < s.End; u++ {
			for v := s.First; v < s.End; v++ {
				if distance := c.Token[u] - c.Token[v]; u != v && max(distance, -distance) <= window {
					counts.Add(c.Word[u], 0, c.Word[v])
				}
			}
		}
	}
	return counts.PPMI(0)
}

// spellings counts each word's runs of three to five letters, which fastText's vectors share.
func spellings(c *corpus.Corpus) vectors.Sparse {
	const shortest, longest = 3, 5
	var counts vectors.Counts
	runs := corpus.NewVocabulary(nil)
	for w, word := range c.Words.Names() {
		letters := []rune("<" + word + ">")
		for n := shortest; n <= longest; n++ {
			for i := 0; i+n <= len(letters); i++ {
				counts.Add(int32(w), 0, runs.Add(string(letters[i:i+n])))
			}
		}
	}
	return counts.PPMI(0)
}

// addConjuncts averages each word's vector with the direction of those of its conjuncts and appositives.
func addConjuncts(c *corpus.Corpus, points *mat.Dense) {
	words, dimensions := points.Dims()
	others := mat.NewDense(words, dimensions, nil)
	for u, p := range c.Parent {
		if p >= 0 && corpus.IsConjunct(c.Labels.Name(c.Label[u])) {
			a, b := int(c.Word[u]), int(c.Word[p])
			floats.Add(others.RawRowView(a), points.RawRowView(b))
			floats.Add(others.RawRowView(b), points.RawRowView(a))
		}
	}
	vectors.Normalise(others)
	points.Add(points, others)
	vectors.Normalise(points)
}
