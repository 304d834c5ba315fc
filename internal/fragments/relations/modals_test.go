package relations

import (
	"fmt"
	"strings"
	"testing"

	"semparse/internal/fragments/metrics"
)

// withVerbForms spells out a sentence whose tokens are form/UPOS/head/label, and then perhaps /VerbForm.
func withVerbForms(sentence string) string {
	var b strings.Builder
	for i, token := range strings.Fields(sentence) {
		f, feats := strings.Split(token, "/"), "_"
		if len(f) > 4 {
			feats = "VerbForm=" + f[4]
		}
		fmt.Fprintf(&b, "%d\t%s\t%[2]s\t%s\t_\t%s\t%s\t%s\t_\t_\n", i+1, f[0], f[1], feats, f[2], f[3])
	}
	return b.String() + "\n"
}

func TestAnUnmarkedModalHedges(t *testing.T) {
	for sentence, want := range map[string]Hedge{
		"Salz/NOUN/4/nsubj kann/AUX/4/aux/Fin Rost/NOUN/4/obj verursachen/VERB/0/root/Inf":                                                     Possible,
		"sal/NOUN/3/nsubj puede/AUX/3/aux/Fin causar/VERB/0/root/Inf óxido/NOUN/3/obj":                                                         Possible,
		"Rost/NOUN/5/nsubj:pass kann/AUX/5/aux/Fin von/ADP/4/case Salz/NOUN/5/obl:agent verursacht/VERB/0/root/Part werden/AUX/5/aux:pass/Inf": Possible,
		"Salz/NOUN/4/nsubj hat/AUX/4/aux/Fin Rost/NOUN/4/obj verursacht/VERB/0/root/Part":                                                      Plain,
		"salt/NOUN/3/nsubj does/AUX/3/aux/Fin cause/VERB/0/root/Inf rust/NOUN/3/obj":                                                           Plain,
		"salt/NOUN/3/nsubj will/AUX/3/aux/Fin cause/VERB/0/root/Inf rust/NOUN/3/obj":                                                           Plain,
	} {
		facts := extract(t, withVerbForms(sentence), metrics.WordBaseline).Facts
		if len(facts) != 1 || facts[0].Hedge != want {
			t.Errorf("%s: got %+v, want one fact that is %v", sentence, facts, want)
		}
	}
}
