package corpus_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/texttest"
	"semparse/internal/testenv"
)

// brackets prints the trees as MustParse reads them.
func brackets(c *corpus.Corpus) string {
	var subtree func(u int32) string
	subtree = func(u int32) string {
		var children []string
		for _, v := range c.Children(u) {
			children = append(children, c.Labels.Name(c.Label[v])+":"+subtree(v))
		}
		if children == nil {
			return c.Words.Name(c.Word[u])
		}
		return c.Words.Name(c.Word[u]) + "(" + strings.Join(children, " ") + ")"
	}
	var trees []string
	for t := range c.NumTrees() {
		root, _ := c.Tree(t)
		trees = append(trees, subtree(root))
	}
	return strings.Join(trees, "; ")
}

func TestEverySchemeGivesTheSameTree(t *testing.T) {
	for want, parses := range map[string][]string{
		"block(nsubjpass:growth(prep_of:cell(nn:t)) neg:not agent:drug)": {
			"Growth/NN/7/nsubjpass of/IN/1/prep T/NN/4/nn cells/NNS/2/pobj is/VBZ/7/auxpass not/RB/7/neg blocked/VBN/0/root by/IN/7/prep drugs/NNS/8/pobj ././7/punct",
			"Growth/NN/7/nsubjpass of/IN/4/case T/NN/4/compound cells/NNS/1/nmod is/VBZ/7/auxpass not/RB/7/neg blocked/VBN/0/root by/IN/9/case drugs/NNS/7/nmod",
			"Growth/NN/7/nsubj:pass of/IN/4/case T/NN/4/compound cells/NNS/1/nmod is/VBZ/7/aux:pass not/RB/7/advmod blocked/VBN/0/root by/IN/9/case drugs/NNS/7/obl:agent",
			"Growth/NN/7/nsubjpass of/IN/1/prep T/NN/4/compound cells/NNS/2/pobj is/VBZ/7/auxpass not/RB/7/neg blocked/VBN/0/ROOT by/IN/7/agent drugs/NNS/8/pobj",
			"Growth/NN/7/nsubjpass of/IN/0/erased T/NN/4/nn cells/NNS/1/prep_of is/VBZ/7/auxpass not/RB/7/neg blocked/VBN/0/root by/IN/0/erased drugs/NNS/7/agent",
		},
		"drug(nsubj:a(conj_or:b))": {
			"A/NN/5/nsubj or/CC/1/cc B/NN/1/conj are/VBP/5/cop drugs/NNS/0/root",
			"A/NN/5/nsubj or/CC/3/cc B/NN/1/conj are/VBP/5/cop drugs/NNS/0/root",
			"A/NN/4/nsubj or/CC/1/cc B/NN/1/conj are/VBP/0/ROOT drugs/NNS/4/attr",
		},
		"a(conj_negcc:b(neg:not))": {
			"A/NN/0/root but/CC/3/cc not/RB/1/cc B/NN/1/conj",
			"A/NN/0/root but/CC/4/cc not/RB/4/advmod B/NN/1/conj",
		},
		"drug(prep_such_as:a)": {
			"drugs/NNS/0/root such/JJ/3/mwe as/IN/1/prep A/NN/3/pobj",
			"drugs/NNS/0/root such/JJ/4/case as/IN/2/fixed A/NN/1/nmod",
		},
		"act(prepc_by:bind(dobj:dna))": {
			"acts/VBZ/0/root by/IN/1/prep binding/VBG/2/pcomp DNA/NN/3/dobj",
			"acts/VBZ/0/root by/IN/3/mark binding/VBG/1/advcl DNA/NN/3/obj",
		},
	} {
		for _, parse := range parses {
			if got := brackets(texttest.Corpus(t, texttest.CoNLLU(parse))); got != want {
				t.Errorf("%s\n got %s\nwant %s", parse, got, want)
			}
		}
	}
}

func TestNegationInOtherLanguages(t *testing.T) {
	for _, columns := range []string{"Polarity=Neg\t1\tadvmod", "_\t1\tadvmod:neg"} {
		c := texttest.Corpus(t, "1\twirkt\twirken\tVERB\t_\t_\t0\troot\t_\t_\n2\tnicht\tnicht\tPART\t_\t"+columns+"\t_\t_\n")
		if got := brackets(c); got != "wirken(neg:nicht)" {
			t.Errorf("got %s", got)
		}
	}
}

func TestOddSentences(t *testing.T) {
	const aspirin = "block(nsubj:aspirin dobj:activation(nn:platelet))"
	for name, want := range map[string]string{
		"two-roots": aspirin + "; result", "one-word": "result; " + aspirin, "only-punctuation": aspirin,
		"whitespace-token": aspirin, "space-in-word": strings.Replace(aspirin, "aspirin", "vitamin k", 1),
	} {
		if got := brackets(writtenBack(t, filepath.Join("../../conllu/testdata", name+".conllu"))); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// writtenBack checks that the file comes back unchanged but for the marks in MISC.
func writtenBack(t *testing.T, path string) *corpus.Corpus {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c := texttest.Corpus(t, string(text))
	var out bytes.Buffer
	if err := c.Write(&out, corpus.NewAnalysis(c)); err != nil {
		t.Fatal(err)
	}
	bare := regexp.MustCompile(`\|?Frag=\d+\|Class=0\n`).ReplaceAllString(out.String(), "\n")
	if bare = strings.ReplaceAll(bare, "\t\n", "\t_\n"); strings.TrimSpace(bare) != strings.TrimSpace(string(text)) {
		t.Errorf("%s changed", path)
	}
	return c
}

func TestPublicFilesAreWrittenBack(t *testing.T) {
	files := 0
	err := filepath.WalkDir(testenv.Mirror(t), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && strings.Contains(entry.Name(), ".conllu") && entry.Name() != "empty-file.conllu" {
			writtenBack(t, path)
			files++
		}
		return err
	})
	if err != nil || files == 0 {
		t.Errorf("read %d files: %v", files, err)
	}
}

func TestWords(t *testing.T) {
	text := texttest.CoNLLU("Bodies/NNS/2/nsubj bound/VBD/0/root activators/NNS/2/dobj binding/VBG/3/vmod")
	for settings, want := range map[corpus.Settings]string{
		{Words: "form"}:                "bound bodies activators binding",
		{Words: "lemma"}:               "bind body activator",
		{Words: "stem"}:                "bind bodi activ",
		{Words: "lemma", Tagged: true}: "bind/verb body/noun activator/noun",
	} {
		c, err := corpus.Read(texttest.Reader(text), settings)
		if err != nil || strings.Join(c.Words.Names(), " ") != want {
			t.Errorf("%v: got %v, %v", settings, c.Words.Names(), err)
		}
	}
}

func TestClearKeepsOnlyTheModelsWords(t *testing.T) {
	c := corpus.NewWith(corpus.Settings{Words: "form"}, []string{"x", "b"}, []string{"root"})
	for _, word := range []string{"new", "newer"} {
		s, err := texttest.Reader(texttest.CoNLLU("b/NN/0/root " + word + "/NN/1/nn")).Next()
		if err != nil {
			t.Fatal(err)
		}
		c.Clear()
		c.Add(s)
		if !slices.Equal(c.Word, []int32{1, 2}) || c.Words.Len() != 3 || c.Spelling[2] != word || brackets(c) != "b(nn:"+word+")" {
			t.Errorf("got %v of %v", c.Word, c.Words.Names())
		}
	}
}

func TestFragmentsIgnoreTheOrderOfSiblings(t *testing.T) {
	c := corpus.MustParse("a(nn:b amod:c)", "a(amod:c nn:b)", "a(nn:c amod:b)", "a(nn:b(amod:c))")
	a := corpus.NewAnalysis(c)
	for u := range a.Root {
		a.Root[u] = int32(u / 3 * 3)
	}
	if f := corpus.FindFragments(c, a); !slices.Equal(f.Uses, []int32{2, 1, 1}) || !slices.Equal(f.Size, []int32{3, 3, 3}) {
		t.Errorf("got %+v", f)
	}
}

// Any trees under any labels give a corpus in preorder, whose analyses survive writing and reading.
func TestAnalysisRoundTrip(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := texttest.Corpus(t, texttest.RandomText(rt))
		a := corpus.NewAnalysis(c)
		for u, p := range c.Parent {
			if p >= int32(u) || p >= 0 && !slices.Contains(c.Children(p), int32(u)) {
				rt.Fatalf("node %d has parent %d", u, p)
			}
			switch a.Class[u] = rapid.Int32Range(0, 9).Draw(rt, "class"); {
			case p < 0:
			case rapid.Bool().Draw(rt, "joined"):
				a.Root[u], a.Class[u] = a.Root[p], a.Class[p]
			default:
				a.Role[u] = rapid.Int32Range(0, 3).Draw(rt, "role")
			}
		}
		var first, second bytes.Buffer
		if err := c.Write(&first, a); err != nil {
			rt.Fatal(err)
		}
		again, b, err := corpus.ReadAnalysis(texttest.Reader(first.String()), corpus.Settings{Words: "lemma"})
		if err != nil || fmt.Sprint(a) != fmt.Sprint(b) || !c.SameTrees(again) {
			rt.Fatalf("wrote %v, read %v: %v", a, b, err)
		}
		if err := again.Write(&second, b); err != nil || second.String() != first.String() {
			rt.Fatalf("a second analysis did not replace the first: %v", err)
		}
	})
}

func TestReadAnalysisRefusesOtherText(t *testing.T) {
	for misc, want := range map[string]string{"_": "has no Frag and Class", "Frag=7|Class=1": "not in that fragment"} {
		_, _, err := corpus.ReadAnalysis(texttest.Reader("1\ta\t_\tNN\t_\t_\t0\troot\t_\t"+misc+"\n"), corpus.Settings{Words: "form"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkReadGENIA(b *testing.B) {
	path := testenv.Reference(b, "genia.conllu.gz")
	for b.Loop() {
		if _, err := corpus.Read(conllu.Open([]string{path}, nil, conllu.Options{}), corpus.Settings{Words: "lemma"}); err != nil {
			b.Fatal(err)
		}
	}
}
