package induce

import (
	"math"

	"semparse/internal/fragments/corpus"
)

// termhood scores how far each word, as a modifier, names a kind (nuclear factor) rather than passes comment
// (important factor). It adds three rates, each estimated with the help of the word's class:
//
//   - words of the first sort come in bursts, within a passage;
//   - they follow other modifiers;
//   - adverbs seldom modify them.
//
// classOf gives each word's class, and canJoin is above 0 for the nodes that are modifiers.
func termhood(c *corpus.Corpus, classOf []int32, canJoin []float64) []float64 {
	words := c.Words.Len()
	inner, graded := make([]rate, words), make([]rate, words)
	advmod, hasAdverbs := c.Labels.ID("advmod")
	for u := range int32(c.NumNodes()) {
		graded[c.Word[u]].of++
		followed := false
		for _, v := range c.Children(u) {
			if hasAdverbs && c.Label[v] == advmod {
				graded[c.Word[u]].count++
			}
			if canJoin[v] > 0 {
				inner[c.Word[v]].of++
				if followed {
					inner[c.Word[v]].count++
				}
				followed = true
			}
		}
	}
	scores, follows, grades := pooled(bursts(c), classOf), pooled(inner, classOf), pooled(graded, classOf)
	for w := range scores {
		scores[w] += follows[w] - grades[w]
	}
	return scores
}

// A rate is so many times out of so many chances.
type rate struct{ count, of float64 }

// bursts is, for each word, how many fewer passages it is in than if it were scattered at random, out of the most
// that there could be.
func bursts(c *corpus.Corpus) []rate {
	const longest = 16 // sentences; a passage also ends with its document, if the text marks documents
	marked := c.NumDocs() < len(c.Sentences)
	uses, passagesOf, lastSeen := make([]float64, c.Words.Len()), make([]float64, c.Words.Len()), make([]int, c.Words.Len())
	passages, length := 0, 0
	for i, s := range c.Sentences {
		length++
		if i == 0 || length > longest || marked && s.Doc != c.Sentences[i-1].Doc {
			passages, length = passages+1, 1
		}
		for _, w := range c.Word[s.First:s.End] {
			uses[w]++
			if lastSeen[w] != passages {
				lastSeen[w] = passages
				passagesOf[w]++
			}
		}
	}
	rates, n := make([]rate, len(uses)), float64(passages)
	for w := range rates {
		scattered := n * (1 - math.Pow(1-1/n, uses[w]))
		rates[w] = rate{scattered - passagesOf[w], scattered - 1}
	}
	return rates
}

// pooled estimates each word's rate, drawn towards that of its class, which is drawn towards that of all words.
func pooled(rates []rate, classOf []int32) []float64 {
	const (
		classWeight = 8  // chances that a word's class counts for
		mostWeight  = 20 // chances that any one word counts for within its class
	)
	var all rate
	classes := map[int32]rate{}
	for w, r := range rates {
		scale, class := 1/(1+r.of/mostWeight), classes[classOf[w]]
		classes[classOf[w]] = rate{class.count + r.count*scale, class.of + r.of*scale}
		all = rate{all.count + r.count*scale, all.of + r.of*scale}
	}
	estimates := make([]float64, len(rates))
	for w, r := range rates {
		class := classes[classOf[w]]
		prior := (class.count + all.count/max(all.of, 1)) / (class.of + 1)
		estimates[w] = (r.count + classWeight*prior) / (r.of + classWeight)
	}
	return estimates
}
