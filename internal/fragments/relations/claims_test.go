package relations

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

// Each model-written sentence of these files has comments of the form "# KIND = subject | verb | object", whose
// parts are matched as pieces of text in any case. KIND is states, denies, not_stated, or the name of a hedge.
// claims.conllu has spaCy's trees, and schemes.conllu has other labels, languages and tags too.
func TestWhatSentencesClaim(t *testing.T) {
	comment := regexp.MustCompile(`(?m)^# (\w+) = (.*)\|(.*)\|(.*)$`)
	for _, file := range []string{"testdata/claims.conllu", "testdata/schemes.conllu"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for sentence := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
			facts := extract(t, sentence+"\n", metrics.WordBaseline)
			found := facts.Triples(Filter{Hedged: true, Vague: true})
			checks := comment.FindAllStringSubmatch(sentence, -1)
			if len(checks) == 0 {
				t.Errorf("no check in:\n%s", sentence)
			}
			for _, check := range checks {
				if kinds := kindsOf(found, check[2:]); !fulfils(kinds, check[1]) {
					t.Errorf("%s: got %q, from %q", check[0], kinds, describe(found))
				}
			}
		}
	}
}

// kindsOf returns how the triples that match the parts are claimed.
func kindsOf(triples []*Triple, parts []string) []string {
	var kinds []string
	for _, triple := range triples {
		matches := true
		for i, text := range []string{triple.Subject, triple.Predicate, triple.Object} {
			matches = matches && strings.Contains(strings.ToLower(text), strings.ToLower(strings.TrimSpace(parts[i])))
		}
		switch {
		case !matches:
		case triple.Hedge != "":
			kinds = append(kinds, triple.Hedge)
		case triple.Negated:
			kinds = append(kinds, "denies")
		default:
			kinds = append(kinds, "states")
		}
	}
	return slices.Compact(kinds)
}

func fulfils(kinds []string, want string) bool {
	if want == "not_stated" {
		return !slices.Contains(kinds, "states") && !slices.Contains(kinds, "denies")
	}
	return slices.Equal(kinds, []string{want})
}

// In UD, the inner clause heads "The X is that …", and X hangs from it as nsubj:outer.
func TestOuterSubjects(t *testing.T) {
	const inner = " that/IN/6/mark frost/NN/6/nsubj cracks/VBZ/0/root pipes/NNS/6/obj"
	for opening, want := range map[string]string{
		"The/DT/2/det reason/NN/6/nsubj:outer is/VBZ/6/cop":   "states",
		"The/DT/2/det myth/NN/6/nsubj is/VBZ/6/cop":           "reported",
		"The/DT/2/det legend/NN/6/nsubj:outer is/VBZ/6/cop":   "reported",
		"The/DT/2/det fear/NN/6/nsubj:outer is/VBZ/6/cop":     "possible",
		"truth/NN/6/nsubj:outer may/MD/6/aux be/VB/6/cop":     "possible",
		"truth/NN/6/nsubj:outer is/VBZ/6/cop not/RB/6/advmod": "possible",
	} {
		found := extract(t, texttest.CoNLLU(opening+inner), metrics.WordBaseline).Triples(Filter{Hedged: true})
		if kinds := kindsOf(found, []string{"", "crack", "pipe"}); !fulfils(kinds, want) {
			t.Errorf("%s: got %q, want %s", opening, describe(found), want)
		}
	}
}
