package relations

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

func extract(t *testing.T, text string, analyse func(*corpus.Corpus) corpus.Analysis) *Text {
	t.Helper()
	facts, err := Extract(texttest.Analysed(t, text, analyse), Options{Workers: 2, Names: true})
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func describe(triples []*Triple) []string {
	var found []string
	for _, triple := range triples {
		not := map[bool]string{true: "not "}[triple.Negated]
		line := fmt.Sprintf("%s|%s%s|%s|%d", triple.Subject, not, triple.Predicate, triple.Object, triple.Count)
		found = append(found, strings.TrimSpace(strings.Join(append([]string{line}, triple.Arguments...), "+")+" "+triple.Hedge))
	}
	return found
}

func triples(t *testing.T, text string, analyse func(*corpus.Corpus) corpus.Analysis) []string {
	t.Helper()
	return describe(extract(t, text, analyse).Triples(Filter{}))
}

func TestFormsMeetInOneRelation(t *testing.T) {
	got := triples(t, texttest.CoNLLU(
		"X/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj",
		"Y/NN/3/nsubjpass is/VBZ/3/auxpass inhibited/VBN/0/root by/IN/3/prep X/NN/4/pobj",
		"Y/NN/3/nsubj:pass is/VBZ/3/aux:pass inhibited/VBN/0/root by/IN/5/case X/NN/3/obl",
		"inhibition/NN/0/root of/IN/1/prep Y/NN/2/pobj by/IN/1/prep X/NN/4/pobj",
		"inhibition/NN/0/root of/IN/3/case Y/NN/1/nmod by/IN/5/case X/NN/1/nmod",
		"inhibition/NN/0/root of/IN/1/prep Y/NN/2/pobj by/IN/3/prep X/NN/4/pobj",
		"Y/NN/2/nn inhibition/NN/0/root by/IN/2/prep X/NN/3/pobj",
		"X/NN/0/root ,/,/1/punct an/DT/4/det inhibitor/NN/1/appos of/IN/4/prep Y/NN/5/pobj",
		"X-inhibited/JJ/2/amod Y/NN/0/root",
		"X/NN/0/root which/WDT/3/nsubj inhibits/VBZ/1/rcmod Y/NN/3/dobj",
		"X/NN/2/nsubj appears/VBZ/0/root to/TO/4/aux inhibit/VB/2/xcomp Y/NN/4/dobj",
		"X/NN/4/nsubj does/VBZ/4/aux not/RB/4/neg inhibit/VB/0/root Y/NN/4/dobj",
	), metrics.WordBaseline)
	if want := []string{"X|inhibit|Y|10", "X|not inhibit|Y|1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestConstructions(t *testing.T) {
	for parse, want := range map[string]string{
		"A/NN/4/nsubj and/CC/1/cc B/NN/1/conj bind/VBP/0/root and/CC/4/cc block/VBP/4/conj C/NN/4/dobj":                                   "A|bind|C|1; B|bind|C|1; A|block|C|1; B|block|C|1",
		"A/NN/2/nsubj stops/VBZ/0/root the/DT/4/det growth/NN/2/dobj and/CC/4/cc death/NN/4/conj of/IN/4/prep T/NN/9/nn cells/NNS/7/pobj": "A|stop|growth of T cells|1; A|stop|death of T cells|1",
		"Ann/NNP/2/nsubj lives/VBZ/0/root in/IN/4/case New/NNP/2/obl York/NNP/4/flat":                                                     "Ann|live in|New York|1",
		"Rome/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det city/NN/0/root in/IN/6/case Italy/NNP/4/nmod":                                           "Rome|be|city in Italy|1",
		"A/NN/2/nsubj had/VBD/0/root no/DT/4/det effect/NN/2/dobj on/IN/4/prep B/NN/5/pobj":                                               "A|not have|effect on B|1; A|not affect|B|1",
		"A/NN/3/nsubjpass was/VBD/3/auxpass cut/VBN/0/root by/IN/3/prep 50/CD/6/num %/NN/4/pobj":                                          "A|be cut||1+by 50 %",
		"X/NN/4/nsubj and/CC/1/cc B/NN/1/conj block/VBP/0/root C/NN/4/dobj and/CC/5/cc D/NN/5/conj respectively/RB/4/advmod":              "X|block|C|1; B|block|D|1",
		"degradation/NN/0/root of/IN/1/prep X/NN/2/pobj induced/VBN/3/vmod by/IN/4/prep Y/NN/5/pobj":                                      "Y|induce|degradation of X|1",
		"We/PRP/2/nsubj saw/VBD/0/root A/NN/2/dobj":                                                                                       "",
		"a/DT/2/det book/NN/0/root of/IN/2/prep poems/NNS/3/pobj by/IN/2/prep Ann/NNP/5/pobj":                                             "",
	} {
		if got := strings.Join(triples(t, texttest.CoNLLU(parse), metrics.WordBaseline), "; "); got != want {
			t.Errorf("%s\n got %s\nwant %s", parse, got, want)
		}
	}
}

func TestLearnedUnitsSettleFlatCompounds(t *testing.T) {
	text := texttest.CoNLLU("phorbol/NN/3/nn ester-induced/JJ/3/amod IL-2/NN/0/root", "phorbol/NN/2/nn ester/NN/3/nsubj induces/VBZ/0/root IL-2/NN/3/dobj")
	if got := triples(t, text, metrics.EdgeBaseline); !slices.Equal(got, []string{"phorbol ester|induce|IL-2|2"}) {
		t.Errorf("with the unit: got %q", got)
	}
	if got := triples(t, text, metrics.WordBaseline); !slices.Equal(got, []string{"phorbol ester|induce|IL-2|1"}) {
		t.Errorf("without it: got %q", got)
	}
}

func TestGuessBase(t *testing.T) {
	var got []string
	for form := range strings.FieldsSeq("inhibited activated treated purified stopping expressed coupled required linked causing") {
		got = append(got, guessBase(form))
	}
	if want := "inhibit activate treat purify stop express couple require link cause"; strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

func TestAnyTreeGivesWholeTriples(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		checkWhole(rt, extract(t, texttest.RandomText(rt), metrics.EdgeBaseline))
	})
}
