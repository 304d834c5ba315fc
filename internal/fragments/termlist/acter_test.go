package termlist

import (
	"os"
	"strings"
	"testing"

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
	for _, scores := range must(CrossValidate(subjects, must(GeneralEnglish()))) {
		for _, baseline := range scores[1:] {
			if scores[0].F1 <= baseline.F1 || scores[0].First100 <= baseline.First100 {
				t.Errorf("%+v does not beat %+v", scores[0], baseline)
			}
		}
	}
}

func BenchmarkList(b *testing.B) {
	text, weights, general := acterSubject(b, "wind").Text, must(DefaultWeights()), must(GeneralEnglish())
	for b.Loop() {
		must(NewText(text.corpus, text.analysis)).List(weights, general)
	}
}
