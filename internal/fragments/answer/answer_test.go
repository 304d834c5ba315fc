package answer

import (
	"os"
	"slices"
	"strings"
	"testing"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/relations"
	"semparse/internal/fragments/texttest"
)

// oneClass is the worst that a sampler can do: every word, opposites included, in one class.
var oneClass = corpus.NewAnalysis

func index(t testing.TB, text string, analyse func(*corpus.Corpus) corpus.Analysis, exact bool) *Index {
	t.Helper()
	facts, err := relations.Extract(texttest.Analysed(t, text, analyse), relations.Options{Workers: 2, Names: true})
	if err != nil {
		t.Fatal(err)
	}
	ix, err := NewIndex(facts)
	if err != nil {
		t.Fatal(err)
	}
	ix.Exact = exact
	return ix
}

func expect(t *testing.T, ix *Index, question, want string) {
	t.Helper()
	answers, err := ix.Ask(question)
	var got []string
	for _, a := range answers {
		got = append(got, a.Answer)
	}
	if err != nil || strings.Join(got, "; ") != want {
		t.Errorf("%s got %q, %v; want %q", question, got, err, want)
	}
}

// Each sentence denies that A inhibits Y. A second one, in which B does, shows that the question works.
func TestNegatedFactsAreNoAnswers(t *testing.T) {
	const control = "B/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj"
	for name, parse := range map[string]string{
		"does not":             "A/NN/4/nsubj does/VBZ/4/aux not/RB/4/neg inhibit/VB/0/root Y/NN/4/dobj",
		"does not, UD":         "A/NN/4/nsubj does/VBZ/4/aux n't/RB/4/advmod inhibit/VB/0/root Y/NN/4/obj",
		"but not, GENIA":       "B/NN/5/nsubj but/CC/3/cc not/RB/1/cc A/NN/1/conj inhibits/VBZ/0/root Y/NN/5/dobj",
		"but not, UD":          "B/NN/5/nsubj but/CC/4/cc not/RB/4/advmod A/NN/1/conj inhibits/VBZ/0/root Y/NN/5/obj",
		"but not, a list":      "B/NN/7/nsubj but/CC/1/cc not/RB/4/neg C/NN/1/conj or/CC/1/cc A/NN/1/conj inhibits/VBZ/0/root Y/NN/7/dobj",
		"but not, object":      "A/NN/2/nsubj inhibits/VBZ/0/root Z/NN/2/dobj but/CC/5/cc not/RB/3/cc Y/NN/3/conj",
		"but not by":           "Y/NN/2/nsubjpass inhibited/VBN/0/root by/IN/2/prep B/NN/3/pobj but/CC/6/cc not/RB/3/cc by/IN/3/conj A/NN/7/pobj",
		"but not, modifier":    "A/NN/2/nsubj inhibits/VBZ/0/root Z/NN/7/nn but/CC/5/cc not/RB/3/cc Y/NN/3/conj expression/NN/2/dobj",
		"but not, owner":       "A/NN/2/nsubj inhibits/VBZ/0/root expression/NN/2/dobj of/IN/3/prep Z/NN/4/pobj but/CC/7/cc not/RB/5/cc Y/NN/5/conj",
		"neither nor":          "Neither/CC/2/preconj C/NN/5/nsubj nor/CC/2/cc A/NN/2/conj inhibits/VBZ/0/root Y/NN/5/dobj",
		"neither nor, UD":      "Neither/CC/2/cc:preconj A/NN/5/nsubj nor/CC/4/cc C/NN/2/conj inhibits/VBZ/0/root Y/NN/5/obj",
		"neither nor, verbs":   "A/NN/3/nsubj neither/CC/3/preconj binds/VBZ/0/root nor/CC/3/cc inhibits/VBZ/3/conj Y/NN/3/dobj",
		"not or":               "A/NN/4/nsubj does/VBZ/4/aux not/RB/4/neg bind/VB/0/root or/CC/4/cc inhibit/VB/4/conj Y/NN/6/dobj",
		"no effect":            "A/NN/2/nsubj has/VBZ/0/root no/DT/5/det inhibitory/JJ/5/amod effect/NN/2/dobj on/IN/5/prep Y/NN/6/pobj",
		"little effect":        "A/NN/2/nsubj has/VBZ/0/root little/JJ/4/amod effect/NN/2/obj on/IN/6/case Y/NN/2/obl",
		"fails to":             "A/NN/2/nsubj fails/VBZ/0/root to/TO/4/aux inhibit/VB/2/xcomp Y/NN/4/dobj",
		"fails to, UD":         "A/NN/2/nsubj failed/VBD/0/root to/TO/4/mark inhibit/VB/2/xcomp Y/NN/4/obj",
		"unable to":            "A/NN/3/nsubj is/VBZ/3/cop unable/JJ/0/root to/TO/5/aux inhibit/VB/3/xcomp Y/NN/5/dobj",
		"lost the ability":     "A/NN/2/nsubj lost/VBD/0/root ability/NN/2/dobj to/TO/5/aux inhibit/VB/3/vmod Y/NN/5/dobj",
		"lack of":              "lack/NN/0/root of/IN/1/prep inhibition/NN/2/pobj of/IN/3/prep Y/NN/4/pobj by/IN/3/prep A/NN/6/pobj",
		"rather than":          "B/NN/5/nsubj rather/RB/1/cc than/IN/2/mwe A/NN/1/conj inhibits/VBZ/0/root Y/NN/5/dobj",
		"threatens to":         "A/NN/2/nsubj threatens/VBZ/0/root to/TO/4/mark inhibit/VB/2/xcomp Y/NN/4/obj",
		"whether":              "We/PRP/2/nsubj asked/VBD/0/root whether/IN/5/mark A/NN/5/nsubj inhibits/VBZ/2/ccomp Y/NN/5/dobj",
		"no evidence, UD":      "no/DT/2/det evidence/NN/0/root that/IN/5/mark A/NN/5/nsubj inhibits/VBZ/2/acl Y/NN/5/obj",
		"not an inhibitor, UD": "A/NN/5/nsubj is/VBZ/5/cop not/RB/5/advmod an/DT/5/det inhibitor/NN/0/root of/IN/7/case Y/NN/5/nmod",
	} {
		t.Run(name, func(t *testing.T) {
			ix := index(t, texttest.CoNLLU(parse, control), oneClass, false)
			expect(t, ix, "What inhibits Y?", "B")
			expect(t, ix, "What affects Y?", "B")
			if answers, _ := ix.Ask("What does A inhibit?"); slices.ContainsFunc(answers, func(a Answer) bool { return strings.Contains(a.Answer, "Y") }) {
				t.Errorf("A inhibits %v", answers)
			}
		})
	}
}

// The file has 50 model-written sentences as spaCy parses them. Most deny that aspirin inhibits the enzyme.
func TestNegationInSpacysTrees(t *testing.T) {
	text, err := os.ReadFile("testdata/spacy.conllu")
	if err != nil {
		t.Fatal(err)
	}
	ix := index(t, string(text), oneClass, false)
	expect(t, ix, "What inhibits the enzyme?", "heparin; All drugs except aspirin; warfarin")
	expect(t, ix, "What does aspirin block?", "receptor; inhibition of the enzyme")
}

// The file has 66 model-written sentences as spaCy parses them. None claims that aspirin activates the enzyme.
func TestHedgedAndReversedClaims(t *testing.T) {
	text, err := os.ReadFile("testdata/hedged.conllu")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, index(t, string(text), oneClass, false), "What activates the enzyme?",
		"signals; Removal of aspirin; Aspirin deficiency; Aspirin-free medium; Thrombin; Warfarin; Insulin; heparin")
}

// A purpose may not be achieved, so it is no answer. A means that is used does its work.
func TestPurposeClauses(t *testing.T) {
	for verb, want := range map[string]string{"binds": "", "blocks": "", "removes": "", "uses": "A", "forces": "R"} {
		parse := "A/NN/2/nsubj " + verb + "/VBZ/0/root R/NN/2/dobj to/TO/5/aux activate/VB/2/xcomp Y/NN/5/dobj"
		expect(t, index(t, texttest.CoNLLU(parse), oneClass, false), "What activates Y?", want)
	}
}

func TestHedgedFactsAreNoAnswers(t *testing.T) {
	ix := index(t, texttest.CoNLLU(
		"A/NN/3/nsubj may/MD/3/aux inhibit/VB/0/root Y/NN/3/dobj",
		"B/NN/3/nsubj rarely/RB/3/advmod inhibits/VBZ/0/root Y/NN/3/dobj",
		"They/PRP/2/nsubj say/VBP/0/root C/NN/4/nsubj inhibits/VBZ/2/ccomp Y/NN/4/dobj",
		"They/PRP/2/nsubj showed/VBD/0/root D/NN/4/nsubj inhibits/VBZ/2/ccomp Y/NN/4/dobj",
	), oneClass, false)
	expect(t, ix, "What inhibits Y?", "D")
}

func TestAnswersFromDoubtfulTreesAloneAreMarked(t *testing.T) {
	const stray = " odd/JJ/2/dep"
	answers, err := index(t, texttest.CoNLLU(
		"A/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj"+stray,
		"B/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj"+stray,
		"B/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj",
	), oneClass, false).Ask("What inhibits Y?")
	if err != nil || len(answers) != 2 || answers[0].Answer != "B" || answers[0].Doubtful || !answers[1].Doubtful {
		t.Errorf("got %+v, %v; want B, and then a doubtful A", answers, err)
	}
}

func TestOppositesAreNoAnswers(t *testing.T) {
	ix := index(t, texttest.CoNLLU(
		"A/NN/2/nsubj induces/VBZ/0/root X/NN/2/dobj",
		"B/NN/2/nsubj inhibits/VBZ/0/root X/NN/2/dobj",
		"C/NN/2/nsubj inhibits/VBZ/0/root induction/NN/2/dobj of/IN/3/prep X/NN/4/pobj",
		"D/NN/2/nsubj induces/VBZ/0/root degradation/NN/2/dobj of/IN/3/prep X/NN/4/pobj",
		"E/NN/2/nsubj induces/VBZ/0/root reduced/VBN/5/amod X/NN/5/nn expression/NN/2/dobj",
		"F/NN/2/nsubj induces/VBZ/0/root inhibition/NN/2/dobj of/IN/3/prep X/NN/4/pobj",
		"G/NN/2/nsubj buys/VBZ/0/root X/NN/2/dobj",
		"H/NN/2/nsubj sells/VBZ/0/root X/NN/2/dobj",
	), oneClass, false)
	expect(t, ix, "What induces X?", "A")
	expect(t, ix, "What inhibits X?", "B; F; C")
	expect(t, ix, "Who buys X?", "G")
}

func TestClassesWidenVerbsOfOneDirection(t *testing.T) {
	text := texttest.CoNLLU("A/NN/2/nsubj induces/VBZ/0/root X/NN/2/dobj", "B/NN/2/nsubj stimulates/VBZ/0/root X/NN/2/dobj")
	expect(t, index(t, text, oneClass, false), "What induces X?", "A; B")
	expect(t, index(t, text, metrics.WordBaseline, false), "What induces X?", "A")
	expect(t, index(t, text, oneClass, true), "What induces X?", "A")
}

func TestQuestions(t *testing.T) {
	text := texttest.CoNLLU(
		"Interleukin-2/NN/5/nsubj (/-LRB-/3/punct IL-2/NN/1/appos )/-RRB-/3/punct activates/VBZ/0/root human/JJ/8/amod T/NN/8/nn cells/NNS/5/dobj",
		"IL-2/NN/2/nsubj binds/VBZ/0/root to/TO/2/prep Ras/NN/3/pobj",
		"RA/NN/2/nsubj blocks/VBZ/0/root production/NN/2/dobj of/IN/3/prep IL-2/NN/4/pobj",
		"Tax/NN/2/nsubj interacts/VBZ/0/root with/IN/2/prep I/NN/6/nn kappa/NN/6/nn B/NN/3/pobj",
		"Tax/NN/3/nsubjpass is/VBZ/3/auxpass required/VBN/0/root for/IN/3/prep growth/NN/4/pobj",
		"Tax/NN/4/nsubj is/VBZ/4/cop a/DT/4/det toxin/NN/0/root",
		"Zinc/NN/3/nsubj is/VBZ/3/cop essential/JJ/0/root for/IN/3/prep growth/NN/4/pobj",
		"It/PRP/2/nsubj binds/VBZ/0/root Ras/NN/2/dobj")
	ix := index(t, text, metrics.EdgeBaseline, false)
	for question, want := range map[string]string{
		"What activates T cells?": "Interleukin-2 (IL-2)", "what activated the t-cell": "Interleukin-2 (IL-2)",
		"What does IL2 activate?": "human T cells", "What is activated by IL-2?": "human T cells",
		"What are T cells activated by?": "Interleukin-2 (IL-2)", "What can activate T cells?": "Interleukin-2 (IL-2)",
		"Which cytokine activates T cells?": "Interleukin-2 (IL-2)", "Which cells does IL-2 activate?": "human T cells",
		"What does interleukin 2 ( IL-2 ) bind?": "Ras", "What does IL-2 bind to?": "Ras", "What binds Ras?": "IL-2",
		"What inhibits IL-2?": "RA", "What blocks the production of IL-2?": "RA", "What blocks IL-2 production?": "RA",
		"What interacts with Tax?": "I kappa B", "What does growth require?": "Tax", "What is Tax?": "toxin",
		"What is essential for growth?": "Zinc", "What is zinc essential for?": "growth",
		"What does RAS block?": "", "What does TaxS interact with?": "", "WHAT ACTIVATES T CELLS?": "Interleukin-2 (IL-2)",
		"What does Ras block?": "", "What interacts with kappa B?": "", "What requires growth?": "", "What does Ras activate?": "",
	} {
		expect(t, ix, question, want)
	}
	expect(t, index(t, text, metrics.EdgeBaseline, true), "What activates T cells?", "")
	for _, question := range []string{"Why?", "Does IL-2 bind Ras?", "What does not bind Ras?", "What binds" + strings.Repeat(" x", MaxQuestionWords)} {
		if _, err := ix.Ask(question); err == nil {
			t.Errorf("%s was understood", question)
		}
	}
}

func FuzzAsk(f *testing.F) {
	for _, question := range []string{"What inhibits the Y of ( x ) ?", "What does A inhibit?", "What is Y inhibited by?", "Which drug can inhibit Y"} {
		f.Add(question)
	}
	ix := index(f, texttest.CoNLLU("A/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj"), oneClass, false)
	f.Fuzz(func(t *testing.T, question string) {
		if answers, err := ix.Ask(question); answers == nil || len(answers) > 1 || err != nil && len(answers) > 0 {
			t.Fatalf("got %v, %v", answers, err)
		}
	})
}
