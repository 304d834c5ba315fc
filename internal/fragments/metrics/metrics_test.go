package metrics

import (
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/terms"
	"semparse/internal/fragments/texttest"
	"semparse/internal/testenv"
)

func information(x, y []int32) float64 {
	sum, n := 0.0, float64(len(x))
	for i := range x {
		var left, right, both float64
		for j := range x {
			if x[i] == x[j] {
				left++
			}
			if y[i] == y[j] {
				right++
			}
			if x[i] == x[j] && y[i] == y[j] {
				both++
			}
		}
		sum += math.Log(both*n/(left*right)) / n
	}
	return sum
}

func TestAMIAgainstAllPermutations(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		labels := rapid.SliceOfN(rapid.Int32Range(0, 2), 6, 6)
		x, y := labels.Draw(t, "x"), labels.Draw(t, "y")
		expected := 0.0
		var permute func(k int)
		permute = func(k int) {
			if k == len(y) {
				expected += information(x, y) / 720
			}
			for i := k; i < len(y); i++ {
				y[k], y[i] = y[i], y[k]
				permute(k + 1)
				y[k], y[i] = y[i], y[k]
			}
		}
		permute(0)
		want := 1.0
		if most := (information(x, x) + information(y, y)) / 2; most > 0 {
			want = (information(x, y) - expected) / (most - expected)
		}
		if got := AMI(x, y); !(math.Abs(got-want) < 1e-9) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestScore(t *testing.T) {
	c := texttest.Corpus(t, texttest.CoNLLU(
		"T/NN/2/nn cells/NNS/0/root", "the/DT/3/det T/NN/3/nn cell/NN/0/root", // found twice, and right
		"big/JJ/2/amod effect/NN/0/root", "big/JJ/2/amod effects/NNS/0/root", // found twice, and wrong
		"B/NN/2/nn cell/NN/0/root", // used once, so not found
		"site/NN/0/root of/IN/1/prep entry/NN/2/pobj"))
	gold, err := terms.Read("terms", strings.NewReader("term,class\nT cell,cell\nB cell,cell\nsite of entry,place\n"), c)
	if err != nil {
		t.Fatal(err)
	}
	for docs, want := range map[[2]int]Scores{{0, 6}: {0.5, 0.5, 0.5, 1}, {1, 3}: {0.5, 1, 2.0 / 3, 1}} {
		scorer, err := NewScorer(c, gold, docs[0], docs[1])
		if err != nil {
			t.Fatal(err)
		}
		if got := scorer.Score(EdgeBaseline(c)); got != want {
			t.Errorf("documents %v: got %+v, want %+v", docs, got, want)
		}
	}
}

func TestSimilarity(t *testing.T) {
	// a and b have the contexts {x} and {x, y}, and c has {y}. The two heads have {a, b} and {b, c}.
	c := corpus.MustParse("x(dobj:a)", "x(dobj:b)", "y(dobj:b)", "y(dobj:c)")
	a := corpus.NewAnalysis(c)
	a.Class = []int32{0, 1, 0, 1, 3, 1, 3, 2}
	cosine := math.Sqrt(0.5)
	want := ClassSimilarity{Coherence: cosine, External: (0.5 + 0.5 + cosine/2 + cosine/2) / 4}
	if got := Similarity(c, a); !(math.Abs(got.Coherence-want.Coherence)+math.Abs(got.External-want.External) < 1e-12) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// The figures are those of an independent script, on the first 500 abstracts.
func TestBaselinesOnGENIA(t *testing.T) {
	c, err := corpus.Read(conllu.Open([]string{testenv.Reference(t, "genia.conllu.gz")}, nil, conllu.Options{Docs: 500}), corpus.Settings{Words: "lemma"})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := testenv.Store(t).Path(t.Context(), "GENIAcorpus3.02.tgz")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{testenv.Reference(t, "genia-terms.tsv.gz"), archive} {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		gold, err := terms.Read(path, file, c)
		if err != nil {
			t.Fatal(err)
		}
		scorer, err := NewScorer(c, gold, 0, 500)
		if err != nil {
			t.Fatal(err)
		}
		edges, words := scorer.Score(EdgeBaseline(c)), scorer.Score(WordBaseline(c))
		if off := max(math.Abs(edges.Precision-0.66), math.Abs(edges.Recall-0.40), math.Abs(edges.F1-0.50), math.Abs(words.AMI-0.40)); !(off < 0.005) {
			t.Errorf("%s: got %+v and %+v", path, edges, words)
		}
	}
}
