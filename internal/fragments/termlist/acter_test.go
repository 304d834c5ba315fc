package termlist

import (
	"os"
	"slices"
	"strings"
	"testing"

	"semparse/data"
	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/testenv"
)

// acterSubject has the edge rule's units in place of sampled ones, which keeps the test quick.
func acterSubject(t testing.TB, name string) Subject {
	r := conllu.Open([]string{testenv.Reference(t, "acter/"+name+".conllu.gz")}, nil, conllu.Options{})
	defer r.Close()
	c := must(corpus.Read(r, corpus.Settings{Words: "lemma"}))
	var terms []string
	for line := range strings.Lines(string(must(os.ReadFile(testenv.Reference(t, "acter/"+name+".terms.tsv"))))) {
		term, _, _ := strings.Cut(line, "\t")
		terms = append(terms, term)
	}
	return Subject{must(NewText(c, metrics.EdgeBaseline(c))), NewGold(terms)}
}

func TestEachHeldOutSubjectBeatsTheBaselines(t *testing.T) {
	subjects := []Subject{acterSubject(t, "corp"), acterSubject(t, "equi"), acterSubject(t, "wind")}
	for _, fold := range must(CrossValidate(subjects, must(GeneralEnglish()))) {
		scores := fold.Lists
		for _, baseline := range scores[1:] {
			if scores[0].F1 <= baseline.F1 || scores[0].First100 <= baseline.First100 {
				t.Errorf("%+v does not beat %+v", scores[0], baseline)
			}
		}
	}
}

func TestAFoldOwesNothingToItsOwnTerms(t *testing.T) {
	text := textOf(t, string(must(data.FS.ReadFile("text/health.conllu"))))
	subjects := []Subject{
		{text, NewGold([]string{"blood pressure", "insulin", "cortisol"})},
		{text, NewGold([]string{"blood sugar", "insulin", "aspirin"})},
		{text, NewGold([]string{"heart rate", "caffeine", "aspirin"})},
	}
	general := must(GeneralEnglish())
	before := must(CrossValidate(subjects, general))
	subjects[0].Gold = NewGold([]string{"risk", "high", "regular exercise"})
	after := must(CrossValidate(subjects, general))
	if !slices.Equal(before[0].Unused, after[0].Unused) {
		t.Errorf("a subject's own terms change its unused features, from %v to %v", before[0].Unused, after[0].Unused)
	}
	if slices.Equal(before[1].Unused, after[1].Unused) {
		t.Error("its terms change no other subject's features either, so this shows nothing")
	}
}

func BenchmarkList(b *testing.B) {
	text, weights, general := acterSubject(b, "wind").Text, must(DefaultWeights()), must(GeneralEnglish())
	for b.Loop() {
		must(NewText(text.corpus, text.analysis)).List(weights, general)
	}
}
