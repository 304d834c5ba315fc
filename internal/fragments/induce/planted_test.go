package induce

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"semparse/internal/config"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/run"
)

// planted draws trees from a known grammar: four classes of verb, whose subject and object come from given classes
// of noun. Each noun class has single words and two-word units. Units share their heads and their modifiers.
// Words are named for nothing but their number.
func planted(sentences int) (c *corpus.Corpus, classOf map[string]int32) {
	const classes, members = 4, 4
	rng := rand.New(rand.NewPCG(5, 5))
	classOf = map[string]int32{}
	noun := func(class int) string {
		i := rng.IntN(2 * members)
		if i >= members {
			head, modifier := fmt.Sprint("h", class*2+i%2), fmt.Sprint("m", (i+class*members)%10)
			classOf[head+" "+modifier] = int32(class)
			return head + "(nn:" + modifier + ")"
		}
		word := fmt.Sprint("w", class*members+i)
		classOf[word] = int32(class)
		return word
	}
	trees := make([]string, sentences)
	for i := range trees {
		class := rng.IntN(classes)
		verb := fmt.Sprint("w", (classes+class)*members+rng.IntN(members))
		classOf[verb] = int32(classes + class)
		trees[i] = fmt.Sprintf("%s(nsubj:%s dobj:%s)", verb, noun(class), noun((class+1)%classes))
	}
	return corpus.MustParse(trees...), classOf
}

func loadSettings(t testing.TB, name string, sets ...string) Settings {
	t.Helper()
	var s Settings
	if err := config.Load(name, config.Fragments, sets, &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAPlantedGrammarIsFound(t *testing.T) {
	c, classOf := planted(400)
	// No label is favoured and no edge starts joined. The priors are scaled to a text of this size.
	small := "classes.concentration=1 classes.discount=0 alpha_root=1 d_syn=0.1 roles=4 grow=0.3 "
	for name, sets := range map[string]string{
		"local":     small + "sweeps=60",
		"all moves": small + "sweeps=30 moves.word=1 moves.split_merge=1 moves.compose=1 moves.realign=1",
	} {
		r, err := run.Open("", run.Spec{}, false)
		if err != nil {
			t.Fatal(err)
		}
		job := Job{Corpus: c, Settings: loadSettings(t, "paper-tuned", strings.Fields(sets)...), Seed: 1, Workers: 1, Progress: func(Stats) {}}
		_, a, err := job.Run(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		var units, joined, right float64
		var found, truth []int32
		for u := range int32(c.NumNodes()) {
			isModifier := c.Labels.Name(c.Label[u]) == "nn"
			if a.Root[u] != u {
				joined++
			}
			if isModifier {
				if units++; a.Root[u] == c.Parent[u] {
					right++
				}
				continue
			}
			name := c.Words.Name(c.Word[u])
			if name[0] == 'h' {
				name += " " + c.Words.Name(c.Word[u+1])
			}
			found, truth = append(found, a.Class[a.Root[u]]), append(truth, classOf[name])
		}
		f1, ami := 2*right/(units+joined), metrics.AMI(found, truth)
		t.Logf("%s: units F1 %.2f, classes AMI %.2f", name, f1, ami)
		if f1 < 0.8 || ami < 0.8 {
			t.Errorf("%s: units F1 %.2f and classes AMI %.2f", name, f1, ami)
		}
	}
}
