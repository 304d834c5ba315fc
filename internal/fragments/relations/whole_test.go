package relations

import (
	"slices"
	"testing"

	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

// expectTriples checks that each parse gives its triple, as describe spells it, among those that --hedged lists.
func expectTriples(t *testing.T, wanted map[string]string) {
	t.Helper()
	for parse, want := range wanted {
		got := describe(extract(t, texttest.CoNLLU(parse), metrics.WordBaseline).Triples(Filter{Hedged: true}))
		if !slices.Contains(got, want) {
			t.Errorf("%s\n got %q\nwant %q", parse, got, want)
		}
	}
}

func TestQualifiersStayVisible(t *testing.T) {
	const willBind = "A/NN/3/nsubj will/MD/3/aux bind/VB/0/root B/NN/3/dobj and/CC/3/cc "
	expectTriples(t, map[string]string{
		willBind + "block/VB/3/conj C/NN/6/dobj":                                                                "A|will block|C|1",
		willBind + "blocks/VBZ/3/conj C/NN/6/dobj":                                                              "A|block|C|1",
		"A/NN/3/nsubj will/MD/3/aux cause/VB/0/root inhibition/NN/3/dobj of/IN/4/prep B/NN/5/pobj":              "A|will inhibit|B|1",
		"A/NN/3/nsubj often/RB/3/advmod binds/VBZ/0/root B/NN/3/dobj and/CC/3/cc blocks/VBZ/3/conj C/NN/6/dobj": "A|block|C|1+often",
		"A/NN/5/nsubj is/VBZ/5/cop sometimes/RB/5/advmod a/DT/5/det poison/NN/0/root":                           "A|be|poison|1+sometimes",
		"A/NN/4/nsubj is/VBZ/4/cop very/RB/4/advmod safe/JJ/0/root":                                             "A|be|very safe|1",
		"A/NN/2/nsubj helps/VBZ/0/root to/TO/4/aux cool/VB/2/xcomp B/NN/4/dobj":                                 "A|help cool|B|1",
		"A/NN/2/nsubj helps/VBZ/0/root B/NN/2/dobj to/TO/5/aux cool/VB/2/xcomp C/NN/5/dobj":                     "B|cool|C|1 possible",
	})
}

func TestTheFutureIsATripleOfItsOwn(t *testing.T) {
	text := texttest.CoNLLU("A/NN/2/nsubj binds/VBZ/0/root B/NN/2/dobj", "A/NN/3/nsubj will/MD/3/aux bind/VB/0/root B/NN/3/dobj")
	if got := triples(t, text, metrics.WordBaseline); !slices.Equal(got, []string{"A|bind|B|1", "A|will bind|B|1"}) {
		t.Errorf("got %q", got)
	}
}

func TestPhrasesKeepWhatLimitsThem(t *testing.T) {
	expectTriples(t, map[string]string{
		"the/DT/3/det steel/NN/3/nn pipes/NNS/7/nsubj laid/VBN/3/vmod in/IN/4/prep clay/NN/5/pobj resist/VBP/0/root rust/NN/7/dobj": "steel pipes laid in clay|resist|rust|1",
		"A/NN/2/nsubj sends/VBZ/0/root aid/NN/2/dobj to/TO/2/prep towns/NNS/4/pobj lacking/VBG/5/vmod water/NN/6/dobj":              "A|send|aid|1+to towns lacking water",
		"A/NN/2/nsubj sets/VBZ/0/root rules/NNS/2/dobj for/IN/3/prep firms/NNS/4/pobj selling/VBG/5/vmod gas/NN/6/dobj":             "A|set|rules for firms|1+selling gas",
		"costs/NNS/3/nsubjpass are/VBP/3/auxpass accounted/VBN/0/root for/IN/3/prep":                                                "costs|be accounted for||1",
		"brass/NN/2/nsubj consists/VBZ/0/root of/IN/2/prep copper/NN/3/pobj and/CC/4/cc zinc/NN/4/conj":                             "brass|consist of|copper and zinc|1",
		"inns/NNS/2/nsubj serve/VBP/0/root smoked/VBN/2/dobj and/CC/3/cc fresh/JJ/6/amod fish/NN/3/conj":                            "inns|serve|smoked and fresh fish|1",
		"exports/NNS/3/nsubj are/VBP/3/cop goods/NNS/0/root and/CC/3/cc services/NNS/3/conj":                                        "exports|be|goods and services|1",
	})
}

func TestOurDoubtIsNotTheTexts(t *testing.T) {
	expectTriples(t, map[string]string{
		"the/DT/2/det sum/NN/3/nsubj becomes/VBZ/0/root":                                                           "sum|become||1 doubtful",
		"prices/NNS/2/nsubj rose/VBD/0/root :/:/2/punct see/VB/2/parataxis":                                        "prices|rise||1 doubtful",
		"tests/NNS/2/nsubj run/VBN/0/root on/IN/2/prep steel/NN/3/pobj":                                            "tests|run on|steel|1 doubtful",
		"two/CD/2/num kinds/NNS/4/nsubj are/VBP/4/cop wet/JJ/0/root and/CC/4/cc dry/JJ/4/conj":                     "two kinds|be|wet|1 doubtful",
		"In/IN/5/prep Table/NN/1/pobj 3/CD/4/num rates/NNS/5/nsubj exceed/VBP/0/root costs/NNS/5/dobj":             "3 rates|exceed|costs|1+In Table doubtful",
		"2.1/CD/3/num Design/NNP/3/nn Pumps/NNS/4/nsubj move/VBP/0/root water/NN/4/dobj":                           "2.1 Design Pumps|move|water|1 doubtful",
		"A/NN/2/nsubj weighs/VBZ/0/root approx/NN/2/dobj ././2/punct":                                              "A|weigh|approx|1 doubtful",
		"In/IN/6/prep Table/NN/1/pobj 3/CD/4/num rates/NNS/6/nsubj may/MD/6/aux exceed/VB/0/root costs/NNS/6/dobj": "3 rates|exceed|costs|1+In Table possible",
	})
}
