// Package texttest writes small parsed texts for tests.
package texttest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// CoNLLU spells out sentences whose tokens are given as form/tag/head/label, with Penn tags and no lemmas.
func CoNLLU(sentences ...string) string {
	var b strings.Builder
	for _, sentence := range sentences {
		for i, token := range strings.Fields(sentence) {
			f := strings.Split(token, "/")
			fmt.Fprintf(&b, "%d\t%s\t_\t%s\t%[3]s\t_\t%s\t%s\t_\t_\n", i+1, f[0], f[1], f[2], f[3])
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Reader reads a text.
func Reader(text string) *conllu.Reader {
	return conllu.NewReader("text", strings.NewReader(text), conllu.Options{})
}

// Corpus makes a corpus of lemmas from a text.
func Corpus(t testing.TB, text string) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Read(Reader(text), corpus.Settings{Words: "lemma"})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Analysed returns the text with the analysis that analyse makes of it.
func Analysed(t testing.TB, text string, analyse func(*corpus.Corpus) corpus.Analysis) *conllu.Reader {
	t.Helper()
	c := Corpus(t, text)
	var out bytes.Buffer
	if err := c.Write(&out, analyse(c)); err != nil {
		t.Fatal(err)
	}
	return Reader(out.String())
}

// RandomText draws a few sentences with any shape, and with words and labels that rules look for.
func RandomText(t *rapid.T) string {
	words := rapid.SampledFrom(strings.Fields("not/RB only/RB is/VBZ by/IN of/IN and/CC nor/CC (/-LRB- )/-RRB- ,/, that/WDT to/TO " +
		"inhibits/VBZ induced/VBN causes/VBZ has/VBZ IL-2/NN LPS-induced/JJ -ed/JJ T-/NN inhibition/NN inhibitor/NN effect/NN " +
		"ability/NN expression/NN cells/NNS able/JJ"))
	labels := rapid.SampledFrom(strings.Fields("nsubj nsubjpass dobj prep pobj pcomp case obl nmod attr acomp cop cc conj neg advmod " +
		"dep mwe nn amod appos rcmod vmod xcomp ccomp agent aux mark det punct prep_of prep_by prep_on"))
	sentences := make([]string, rapid.IntRange(1, 3).Draw(t, "sentences"))
	for s := range sentences {
		tokens := make([]string, rapid.IntRange(1, 12).Draw(t, "tokens"))
		ids := make([]int, len(tokens))
		for i := range ids {
			ids[i] = i + 1
		}
		// A token's head comes earlier in a random order, so there is no cycle.
		order := append([]int{0}, rapid.Permutation(ids).Draw(t, "order")...)
		for i, id := range order[1:] {
			head := order[i-rapid.IntRange(0, i).Draw(t, "head")]
			tokens[id-1] = fmt.Sprintf("%s/%d/%s", words.Draw(t, "word"), head, labels.Draw(t, "label"))
		}
		sentences[s] = strings.Join(tokens, " ")
	}
	return CoNLLU(sentences...)
}
