package termlist

import (
	"testing"

	"semparse/internal/fragments/texttest"
)

// scoresOf has the score of each term of a text.
func scoresOf(text *Text, w Weights) map[string]float64 {
	scores := map[string]float64{}
	for _, term := range text.Rank(w, must(GeneralEnglish()), 0) {
		scores[term.Text] = term.Score
	}
	return scores
}

func TestACandidateRisesWithItsNeighbours(t *testing.T) {
	pair := func(a, b string) string { return uses(1, a+"/NN/4/nn "+b+"/NN/2/dobj") }
	both := func(a, b string) string { return uses(1, a+"/NN/2/dobj and/CC/3/cc "+b+"/NN/3/conj") }
	// By these weights the first score depends on the count alone.
	alone := Weights{
		Word:   map[string]float64{"bias": -3, "lower_case_uses": 1},
		Phrase: map[string]float64{"bias": -3, "lower_case_uses": 1},
	}
	revised := alone
	revised.WordRevision = map[string]float64{"conjuncts": 1}
	revised.PhraseRevision = map[string]float64{"same_first": 1, "same_head": 1}
	good := uses(30, "rotor/NN/4/nn blade/NN/2/dobj") + uses(30, "nacelle/NN/2/dobj")
	for _, test := range []struct{ better, worse, text string }{
		{"hub", "cup", both("nacelle", "hub") + both("tea", "cup")},
		{"hub", "cup", both("hub", "nacelle") + both("cup", "tea")},
		{"rotor hub", "tea cup", pair("rotor", "hub") + pair("tea", "cup") + pair("tea", "pot")},
		{"fan blade", "tea cup", pair("fan", "blade") + pair("tea", "cup") + pair("egg", "cup")},
	} {
		text := textOf(t, good+test.text)
		before, after := scoresOf(text, alone), scoresOf(text, revised)
		if before[test.better] != before[test.worse] || after[test.better] <= after[test.worse] {
			t.Errorf("%q should pass %q: from %v to %v", test.better, test.worse, before, after)
		}
	}
	text := textOf(t, good+texttest.CoNLLU("tea/NN/2/nn cup/NN/0/root"))
	if before, after := scoresOf(text, alone), scoresOf(text, revised); before["rotor blade"] != after["rotor blade"] {
		t.Errorf("a phrase is its own neighbour: from %v to %v", before, after)
	}
}
