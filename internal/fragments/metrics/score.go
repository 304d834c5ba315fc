// Package metrics scores an analysis: against annotated terms, and by the paper's measures of
// distributional similarity.
package metrics

import (
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/terms"
)

// Scores are those of one analysis. Precision, recall and F1 are of its units.
type Scores struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
	AMI       float64 `json:"ami"`
}

// A Scorer compares analyses of one corpus with its terms.
type Scorer struct {
	corpus *corpus.Corpus
	// scored lists the sentences that count.
	scored []int32
	// rank is a node's place among the content tokens of the corpus, or -1 if it is none.
	rank  []int32
	units map[span]bool
	// heads are nodes, and classes the annotators' class of each.
	heads, classes []int32
}

// A span is a row of content tokens, by rank.
type span struct{ first, last int32 }

// NewScorer scores the documents from firstDoc up to endDoc, as far as the annotation covers them.
func NewScorer(c *corpus.Corpus, gold *terms.Set, firstDoc, endDoc int) (*Scorer, error) {
	sc := &Scorer{corpus: c, rank: make([]int32, c.NumNodes()), units: map[span]bool{}}
	names := corpus.NewVocabulary(nil)
	var s conllu.Sentence
	var before []int32 // by token: the content tokens before it
	var longest []*terms.Term
	total := int32(0)
	for i, sentence := range c.Sentences {
		if !gold.Covered[i] || int(sentence.Doc) < firstDoc || int(sentence.Doc) >= endDoc {
			continue
		}
		if err := s.Load(sentence.Raw); err != nil {
			return nil, err
		}
		sc.scored = append(sc.scored, int32(i))
		before, longest = append(before[:0], total), longest[:0]
		for t := range s.Tokens {
			if corpus.Content(s.Tokens[t].Label) {
				total++
			}
			before, longest = append(before, total), append(longest, nil)
		}
		for j := range gold.Terms[i] {
			term := &gold.Terms[i][j]
			if unit := (span{before[term.First], before[term.Last+1] - 1}); unit.last > unit.first {
				sc.units[unit] = true
			}
			// "(AND cell_type cell_type)" is no class of its own.
			old := longest[term.Head]
			if term.Class != "" && !strings.HasPrefix(term.Class, "(") && (old == nil || term.Last-term.First > old.Last-old.First) {
				longest[term.Head] = term
			}
		}
		for u := sentence.First; u < sentence.End; u++ {
			t := c.Token[u]
			sc.rank[u] = before[t]
			if before[t+1] == before[t] {
				sc.rank[u] = -1
			}
			if term := longest[t]; term != nil {
				sc.heads, sc.classes = append(sc.heads, u), append(sc.classes, names.Add(term.Class))
			}
		}
	}
	return sc, nil
}

// Size returns the numbers of scored sentences, of multi-word terms, and of term heads with a class.
func (sc *Scorer) Size() (sentences, units, heads int) {
	return len(sc.scored), len(sc.units), len(sc.heads)
}

// Score scores an analysis. Its units are the uses of multi-word fragments that the whole corpus has
// at least twice; one is right if a term has the same content tokens.
func (sc *Scorer) Score(a corpus.Analysis) Scores {
	c := sc.corpus
	fragments := corpus.FindFragments(c, a)
	found, right := 0, 0
	var nodes []int32
	for _, i := range sc.scored {
		for u := c.Sentences[i].First; u < c.Sentences[i].End; u++ {
			f := fragments.ID[u]
			if f < 0 || fragments.Size[f] < 2 || fragments.Uses[f] < 2 {
				continue
			}
			found++
			nodes = c.Compartment(nodes[:0], a, u)
			if unit, ok := sc.spanOf(nodes); ok && sc.units[unit] {
				right++
			}
		}
	}
	classes := make([]int32, len(sc.heads))
	for i, u := range sc.heads {
		classes[i] = a.Class[u]
	}
	return Scores{
		Precision: share(right, found), Recall: share(right, len(sc.units)),
		F1: share(2*right, found+len(sc.units)), AMI: AMI(classes, sc.classes),
	}
}

// spanOf reports whether the nodes' content tokens stand in a row.
func (sc *Scorer) spanOf(nodes []int32) (span, bool) {
	var s span
	n := int32(0)
	for _, u := range nodes {
		if r := sc.rank[u]; r >= 0 {
			n++
			if n == 1 {
				s = span{r, r}
			}
			s = span{min(s.first, r), max(s.last, r)}
		}
	}
	return s, n == s.last-s.first+1
}

func share(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// WordBaseline leaves every node alone, with its word for a class.
func WordBaseline(c *corpus.Corpus) corpus.Analysis {
	a := corpus.NewAnalysis(c)
	copy(a.Class, c.Word)
	return a
}

// EdgeBaseline joins every nn and amod edge, with the top word for a class.
func EdgeBaseline(c *corpus.Corpus) corpus.Analysis {
	a := WordBaseline(c)
	for u, label := range c.Label {
		if name := c.Labels.Name(label); name == "nn" || name == "amod" {
			a.Root[u], a.Class[u] = a.Root[c.Parent[u]], a.Class[c.Parent[u]]
		}
	}
	return a
}
