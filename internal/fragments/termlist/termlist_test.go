package termlist

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func textOf(t testing.TB, conllu string) *Text {
	c := texttest.Corpus(t, conllu)
	return must(NewText(c, metrics.EdgeBaseline(c)))
}

func list(text *Text, others ...*Text) []*Term {
	return text.List(must(DefaultWeights()), must(GeneralEnglish()).Against(others...))
}

func position(terms []*Term, text string) int {
	return slices.IndexFunc(terms, func(t *Term) bool { return t.Text == text })
}

func TestCandidates(t *testing.T) {
	split := strings.NewReplacer("hyph\t_\t_", "hyph\t_\tSpaceAfter=No", "glued\t_\t_", "nn\t_\tSpaceAfter=No", "hyph", "punct")
	terms := list(textOf(t, texttest.CoNLLU(
		"Conflicts/NNS/4/nsubj of/IN/3/case interest/NN/1/nmod rose/VBD/0/root 5/CD/6/num %/NN/4/dobj",
		"I/PRP/2/nsubj saw/VBD/0/root a/DT/4/det conflict/NN/2/dobj of/IN/6/case interest/NN/4/nmod",
		"floating/VBG/3/amod wind/NN/3/nn farms/NNS/4/nsubj need/VBP/0/root λ/NN/4/dobj",
		"interleukin/NN/0/root 2/CD/1/nn",
	)+split.Replace(texttest.CoNLLU("tip/NN/3/glued -/HYPH/3/hyph speed/NN/4/nn ratio/NN/0/root"))))
	var got []string
	for _, term := range terms {
		got = append(got, strings.Join(term.Forms, "|"))
	}
	slices.Sort(got)
	want := "conflict of interest|Conflicts of interest, conflict|Conflicts, farms, floating wind, floating wind farms, " +
		"interest, interleukin, interleukin 2, ratio, tip-speed, tip-speed ratio, wind, wind farms"
	if strings.Join(got, ", ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func uses(times int, phrase string) string {
	return strings.Repeat(texttest.CoNLLU(fmt.Sprintf("We/PRP/2/nsubj saw/VBD/0/root %s", phrase)), times)
}

func TestParticularTermsComeFirst(t *testing.T) {
	rotors, gearboxes := uses(4, "rotor/NN/4/nn blades/NNS/2/dobj"), uses(3, "gearbox/NN/4/nn bearings/NNS/2/dobj")
	text := textOf(t, uses(9, "people/NNS/2/dobj")+uses(1, "nacelle/NN/2/dobj")+rotors+gearboxes+uses(300, "it/PRP/2/dobj"))
	terms := list(text)
	if at := position(terms, "nacelle"); at < 0 || at > position(terms, "people") {
		t.Error("a rare word used once is not above a common word used often")
	}
	if position(terms, "rotor blades") > position(terms, "gearbox bearings") {
		t.Error("of two like phrases, the commoner is not first")
	}
	terms = list(text, textOf(t, rotors+uses(300, "it/PRP/2/dobj")))
	if position(terms, "rotor blades") < position(terms, "nacelle") || position(terms, "gearbox bearings") > position(terms, "rotor blades") {
		t.Error("a phrase that the other text shares does not fall")
	}
}

func TestAnAbbreviationHasItsDocumentsSense(t *testing.T) {
	define := func(first, second string) string {
		return "# newdoc\n" + texttest.CoNLLU(first+"/NN/2/nn "+second+"/NN/0/root (/-LRB-/4/punct PC/NN/2/appos )/-RRB-/4/punct")
	}
	pc := uses(1, "PC/NN/2/dobj")
	text := textOf(t, define("prostate", "cancer")+define("personal", "computer")+pc+pc+pc+define("prostate", "cancer")+define("prostatic", "cancer")+"# newdoc\n"+pc)
	var got []string
	for _, set := range text.SynonymSets() {
		got = append(got, fmt.Sprint(*set))
	}
	if want := "{[PC prostate cancer] 6} {[PC personal computer] 5}"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	terms := list(text)
	for _, term := range terms {
		if term.Text == "PC" && term.Score != terms[position(terms, term.Synonyms[0])].Score {
			t.Errorf("%+v does not have the score of its long form", term)
		}
	}
	if areVariants("androgenreceptor", "adrenergicreceptor") {
		t.Error("two receptors are one sense")
	}
}

func TestRelatedTermsShareContexts(t *testing.T) {
	text := textOf(t, uses(2, "rotors/NNS/2/dobj")+strings.Repeat(texttest.CoNLLU("rotors/NNS/2/nsubj hum/VBP/0/root"), 2))
	terms := list(text)
	if text.Relate(terms); len(terms[0].Related) > 0 {
		t.Errorf("a term alone has the related terms %v", terms[0].Related)
	}
	c := texttest.Corpus(t, uses(2, "rotors/NNS/2/dobj")+uses(2, "hubs/NNS/2/dobj")+strings.Repeat(texttest.CoNLLU("gears/NNS/2/nsubj hum/VBP/0/root"), 2))
	text = must(NewText(c, corpus.NewAnalysis(c)))
	terms = list(text)
	if text.Relate(terms); fmt.Sprint(terms[position(terms, "rotors")].Related) != "[hubs]" {
		t.Errorf("got %+v", terms[position(terms, "rotors")])
	}
}

func TestAnyTreesGiveAnOrderedList(t *testing.T) {
	weights, general := must(DefaultWeights()), must(GeneralEnglish())
	rapid.Check(t, func(rt *rapid.T) {
		text := textOf(t, texttest.RandomText(rt))
		terms, last := text.Rank(weights, general, 0), 1.0
		text.Relate(terms)
		for _, term := range terms {
			if inOrder := term.Score >= 0 && term.Score <= last; !inOrder || term.Forms[0] != term.Text {
				rt.Fatalf("%+v comes after a score of %v", term, last)
			}
			last = term.Score
		}
	})
}

func TestTechnicalTextHasALowerCut(t *testing.T) {
	general := must(GeneralEnglish())
	ordinary := textOf(t, uses(9, "people/NNS/2/dobj")+uses(1, "kinase/NN/2/dobj"))
	technical := textOf(t, uses(1, "people/NNS/2/dobj")+uses(9, "kinase/NN/2/dobj"))
	if a, b := ordinary.cutFactor(general), technical.cutFactor(general); a != 1 || b != 0.25 {
		t.Errorf("the factors are %v and %v", a, b)
	}
}

func TestScoresCountEachWrittenFormOnce(t *testing.T) {
	terms := []*Term{{Text: "Rotor", Forms: []string{"Rotor", "rotor", "rotors"}}, {Text: "day", Forms: []string{"day", "hub"}}}
	got := NewGold([]string{"ROTOR", "hub", "yaw", "stall", "pitch", "wake"}).Score("list", terms)
	if got.Precision != 0.5 || got.Recall != 1.0/3 || math.Abs(got.F1-0.4) > 1e-9 || got.First100 != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestRegressionFindsPlantedWeights(t *testing.T) {
	random, planted := rand.New(rand.NewPCG(1, 2)), []float64{-1, 2, 0}
	examples := make([]example, 20_000)
	for i := range examples {
		values := []float64{1, random.NormFloat64(), random.NormFloat64()}
		offset := values[2]
		examples[i] = example{values, offset, indicator(random.Float64() < logistic(offset+floats.Dot(planted, values)))}
	}
	if got := must(regress(examples, []int{0, 1, 2})); !floats.EqualApprox(got, planted, 0.08) {
		t.Errorf("got %v, want %v", got, planted)
	}
}

func TestAFeatureThatTheSubjectsDisagreeOnIsDropped(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	subject := func(planted ...float64) []example {
		examples := make([]example, 2000)
		for i := range examples {
			values := []float64{1, random.NormFloat64(), random.NormFloat64()}
			examples[i] = example{values: values, label: indicator(random.Float64() < logistic(floats.Dot(planted, values)))}
		}
		return examples
	}
	usual, odd := subject(-1, 2, 1), subject(1, -0.5, 1)
	for _, c := range []struct {
		subjects [][]example
		want     []int
	}{
		{[][]example{usual, odd}, []int{0, 2}},
		{[][]example{usual, usual, odd}, []int{0, 2}},
		{[][]example{usual, usual, usual, odd}, []int{0, 1, 2}},
		{[][]example{odd}, []int{0, 1, 2}},
	} {
		got, weights, err := chooseFeatures(c.subjects, 3)
		if err != nil || !slices.Equal(got, c.want) || len(weights) != len(got) {
			t.Errorf("%d subjects: got %v with the weights %v, want %v (%v)", len(c.subjects), got, weights, c.want, err)
		}
	}
}

func TestAWordThatIsAlwaysInOnePlaceRanksLower(t *testing.T) {
	var text string
	for _, verb := range strings.Fields("saw cut took held lost sold kept made") {
		text += texttest.CoNLLU("We/PRP/2/nsubj "+verb+"/VBD/0/root zorbs/NNS/2/dobj", "We/PRP/2/nsubj saw/VBD/0/root blorbs/NNS/2/dobj")
	}
	terms := list(textOf(t, text))
	if varied, fixed := terms[position(terms, "zorbs")], terms[position(terms, "blorbs")]; varied.Score <= fixed.Score {
		t.Errorf("the word in varied places scores %v, and the other %v", varied.Score, fixed.Score)
	}
}

func TestWeightsNameTheFeatures(t *testing.T) {
	if _, err := ParseWeights("w.yaml", []byte("word: {keyness: 1, luck: 2}")); err == nil || !strings.Contains(err.Error(), `no feature "luck"`) {
		t.Errorf("got %v", err)
	}
}
