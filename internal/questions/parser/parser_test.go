package parser_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
)

func zoo(tb testing.TB, configuration string) *parser.Worker {
	tb.Helper()
	return questiontest.Worker(questiontest.Job(tb, questiontest.Domain(tb, "testdata/zoo"), configuration).Parser)
}

type example struct{ question, want string }

func examples(tb testing.TB) (all []example) {
	tb.Helper()
	content, err := os.ReadFile("testdata/zoo.txt")
	questiontest.Must(tb, err)
	for line := range strings.Lines(string(content)) {
		if question, want, ok := strings.Cut(strings.TrimSpace(line), " => "); ok {
			all = append(all, example{question, want})
		}
	}
	return all
}

func answerOf(r *parser.Result) string {
	if refusal, ok := errors.AsType[*parser.Refusal](r.Err); ok {
		return "refused: " + refusal.Words
	}
	if r.Err != nil {
		return r.Err.Error()
	}
	return answer.Line(slices.Compact(answer.Of(r.Readings[0].Table, 1)))
}

func TestUntrainedAnswers(t *testing.T) {
	w := zoo(t, "default")
	for _, e := range examples(t) {
		if r := w.Parse(text.Question{Text: e.question}); answerOf(r) != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.question, answerOf(r), e.want)
			if r.Err == nil {
				t.Log(r.Readings[0].Form)
			}
		}
	}
}

func TestUnknownWordsAndNamesMakeItUnsure(t *testing.T) {
	w := zoo(t, "default")
	for question, word := range map[string]string{
		"What is the weight of Dumbo?":  "dumbo",
		"Which animals are striped?":    "striped",
		"list the nocturnal animals":    "nocturnal",
		"Which animals are in Narnia?":  "narnia",
		"How many teeth does Nile have": "teeth",
	} {
		r := w.Parse(text.Question{Text: question})
		if r.Confidence >= w.Model.Settings.Threshold || !slices.Contains(r.Unknown, word) {
			t.Errorf("%s: confidence %.2f, unknown %v", question, r.Confidence, r.Unknown)
		}
	}
	if r := w.Parse(text.Question{Text: "What is the weight of Leo?"}); r.Confidence < 0.9 {
		t.Errorf("a plain question has confidence %.2f", r.Confidence)
	}
}

func TestCaseAndPunctuationChangeNothing(t *testing.T) {
	for _, configuration := range []string{"default", "paper"} {
		w := zoo(t, configuration)
		for _, e := range examples(t) {
			want := w.Parse(text.Question{Text: e.question})
			for _, variant := range []string{strings.ToUpper(e.question), "  “" + strings.ReplaceAll(e.question, " ", " \t") + "” !!", strings.TrimRight(e.question, "?")} {
				if got := w.Parse(text.Question{Text: variant}); answerOf(got) != answerOf(want) || got.Confidence != want.Confidence {
					t.Errorf("%s: %q gives %s, not %s", configuration, variant, answerOf(got), answerOf(want))
				}
			}
		}
	}
}

// checkReadings holds for any text: every reading is a tree of the graph, its
// form is well typed and reads back, and the form's best alignment is no worse.
func checkReadings(t interface{ Fatalf(string, ...any) }, w *parser.Worker, question string) {
	pr, err := w.Prepare(text.Question{Text: question})
	if err != nil {
		return
	}
	weights := slices.Grow(slices.Clone(w.W), w.Space.Len())[:w.Space.Len()]
	r := w.Solve(pr, weights)
	if !(r.Confidence >= 0 && r.Confidence <= 1) || (r.Err == nil) != (len(r.Readings) > 0) {
		t.Fatalf("%q: confidence %v, error %v, %d readings", question, r.Confidence, r.Err, len(r.Readings))
	}
	for _, reading := range r.Readings {
		again, err := funql.Parse(reading.Form.String())
		if err = errors.Join(err, pr.Graph.Validate(reading.Tree), funql.Check(w.Schema, reading.Form)); err != nil || !again.Equal(reading.Form) {
			t.Fatalf("%q gives %s: %v", question, reading.Form, err)
		}
	}
	if r.Err == nil && r.Readings[0].Tree.Proven {
		best := r.Readings[0]
		if aligned, ok := w.Align(pr, weights, best.Form); !ok || aligned.Score < best.Tree.Score-1e-9 {
			t.Fatalf("%q: %s scores %v, but its best alignment %v (found: %v)", question, best.Form, best.Tree.Score, aligned.Score, ok)
		}
	}
}

func TestAnyWordsGiveWellFormedReadings(t *testing.T) {
	var words []string
	for _, e := range examples(t) {
		words = append(words, strings.Fields(e.question)...)
	}
	for _, configuration := range []string{"default", "paper"} {
		w := zoo(t, configuration)
		w.Thorough = true
		rapid.Check(t, func(t *rapid.T) {
			for range 10 {
				checkReadings(t, w, strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 8).Draw(t, "words"), " "))
			}
		})
	}
}

func TestStoppingEarlyChangesNoResult(t *testing.T) {
	quick, thorough := zoo(t, "default"), zoo(t, "default")
	thorough.Thorough = true
	for _, e := range examples(t) {
		a, b := quick.Parse(text.Question{Text: e.question}), thorough.Parse(text.Question{Text: e.question})
		if answerOf(a) != answerOf(b) || a.Confidence != b.Confidence {
			t.Errorf("%s: %s at %v, but %s at %v", e.question, answerOf(a), a.Confidence, answerOf(b), b.Confidence)
		}
	}
}

func TestOddQuestionsGetAReason(t *testing.T) {
	w := zoo(t, "default")
	for question, reason := range map[string]string{
		strings.Repeat("animal ", 500): "500 words, and the limit is 64",
		"?!":                           "no words",
		"動物園 зоопарк":                  "no reading",
	} {
		if r := w.Parse(text.Question{Text: question}); r.Err == nil || !strings.Contains(r.Err.Error(), reason) {
			t.Errorf("%.20q: got %v, want %q", question, r.Err, reason)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.question)
	}
	workers := []*parser.Worker{zoo(f, "default"), zoo(f, "paper")}
	f.Fuzz(func(t *testing.T, question string) {
		for _, w := range workers {
			if r := w.Parse(text.Question{Text: question}); r.Err == nil {
				if err := funql.Check(w.Schema, r.Readings[0].Form); err != nil {
					t.Fatalf("%s: %v", r.Readings[0].Form, err)
				}
			}
		}
	})
}
