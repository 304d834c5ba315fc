//go:build unix

package bench

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/questiontest"
	"semparse/internal/testenv"
)

func stateNames(b *testing.B) (names []string) {
	for _, name := range questiontest.Run(b, questiontest.Data(b, "geo880").Source, "state(all)") {
		names = append(names, name.(string))
	}
	return names
}

// geoQuestions writes Geoquery's 880 questions with their forms, and ten times as
// many: each with another opening and, where it names a state, about other states.
func geoQuestions(b *testing.B) (usual, tenfold string) {
	set, err := benchmark.Load(b.Context(), "geo880", testenv.Store(b).Path)
	must(b, err)
	states := stateNames(b)
	openings := []string{"", "please ", "tell me ", "show me ", "I want to know ", "so ", "can you tell me ", "could you find out ", "please tell me ", "I would like to see "}
	var few, many strings.Builder
	for i, e := range slices.Concat(set.Train, set.Test) {
		must(b, json.NewEncoder(&few).Encode(map[string]string{"question": e.Question, "form": e.Form}))
		for j, opening := range openings {
			question, form := opening+strings.ToLower(e.Question), e.Form
			if _, rest, ok := strings.Cut(form, "stateid('"); ok {
				old := rest[:strings.IndexByte(rest, '\'')]
				other := states[(i+7*j)%len(states)]
				question, form = strings.ReplaceAll(question, old, other), strings.ReplaceAll(form, "stateid('"+old, "stateid('"+other)
			}
			must(b, json.NewEncoder(&many).Encode(map[string]string{"question": question, "form": form}))
		}
	}
	return writeFile(b, "usual.jsonl", few.String()), writeFile(b, "tenfold.jsonl", many.String())
}

func BenchmarkQuestions(b *testing.B) {
	usual, tenfold := geoQuestions(b)
	for _, config := range []string{"default", "paper"} {
		model := filepath.Join(b.TempDir(), "model")
		once(b, "selftrain", "--data", "geo880", "--config", config, "--out", model)
		both := func(name string, args ...string) {
			b.Run(config+"/"+name, func(b *testing.B) { scale(b, append(slices.Clone(args), usual), append(slices.Clone(args), tenfold)) })
		}
		for _, train := range []string{"selftrain", "response", "supervised"} {
			both(train, train, "--data", "geo880", "--config", config, "--out", "$OUT", "--questions")
		}
		both("parse", "parse", "--model", model, "--json", "--workers", "1")
		both("eval", "eval", "--model", model, "--gold")
		b.Run(config+"/geo-clarke", func(b *testing.B) {
			measure(b, "selftrain", "--data", "geo-clarke", "--config", config, "--out", "$OUT")
		})
		b.Run(config+"/ask", func(b *testing.B) {
			short := "Which rivers run through states bordering Texas?"
			long := "Which rivers run through " + strings.Repeat("states that border ", 10) + "the state with the largest population?"
			scale(b, command{"ask", "--model", model, short}, command{"ask", "--model", model, long})
		})
	}
}
