package relations

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

func TestOpenIEKeepsTheSentencesWords(t *testing.T) {
	facts := extract(t, texttest.CoNLLU(
		"The/DT/2/det dam/NN/5/nsubjpass may/MD/5/aux be/VB/5/auxpass rebuilt/VBN/0/root by/IN/5/agent Lee/NNP/6/pobj in/IN/5/prep May/NNP/8/pobj",
		"Lee/NNP/3/nsubj never/RB/3/neg tried/VBD/0/root to/TO/5/aux look/VB/3/xcomp at/IN/5/prep it/PRP/6/pobj",
		"No/DT/2/det dam/NN/3/nsubj leaks/VBZ/0/root",
	), metrics.WordBaseline)
	var out strings.Builder
	if err := facts.WriteOpenIE(&out, facts.Triples(Filter{Hedged: true, Vague: true})); err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(out.String()) {
		got = append(got, strings.Join(strings.Split(strings.TrimSpace(line), "\t")[2:], "|"))
	}
	if want := []string{"may be rebuilt by|The dam|Lee|in May", "never tried to look at|Lee|it", "not leaks|dam"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFactsJoinAtTheirTerms(t *testing.T) {
	facts := extract(t, texttest.CoNLLU(
		"<Salt>/NN/2/nsubj raises/VBZ/0/root blood/NN/4/nn pressure/NN/2/dobj",
		"High/JJ/3/amod blood/NN/3/nn pressure/NN/4/nsubj harms/VBZ/0/root kidneys/NNS/4/dobj",
		"Lack/NN/5/nsubj of/IN/1/prep sleep/NN/2/pobj never/RB/5/neg harms/VBZ/0/root the/DT/7/det kidney/NN/5/dobj",
		"Kidneys/NNS/2/nsubj fail/VBP/0/root",
	), metrics.WordBaseline)
	var out strings.Builder
	if err := facts.WriteGraphML(&out, facts.Triples(Filter{})); err != nil {
		t.Fatal(err)
	}
	type item struct {
		ID     string   `xml:"id,attr"`
		Source string   `xml:"source,attr"`
		Target string   `xml:"target,attr"`
		Data   []string `xml:"data"`
	}
	var graph struct {
		Nodes []item `xml:"graph>node"`
		Edges []item `xml:"graph>edge"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &graph); err != nil {
		t.Fatal(err)
	}
	terms := map[string]string{}
	for _, node := range graph.Nodes {
		terms[node.ID] = node.Data[0]
	}
	var got []string
	for _, edge := range graph.Edges {
		got = append(got, terms[edge.Source]+"|"+edge.Data[0]+"|"+terms[edge.Target])
	}
	want := []string{"<Salt>|raise|blood pressure", "blood pressure|harm|kidneys", "Lack of sleep|not harm|kidneys"}
	if !slices.Equal(got, want) || len(terms) != 4 {
		t.Errorf("got %q among %d nodes, want %q among 4", got, len(terms), want)
	}
}

func TestTheCapIsReported(t *testing.T) {
	// n subjects, each with n objects.
	lists := func(n int) string {
		var tokens []string
		for i := range 2*n + 1 {
			link := map[int]string{0: fmt.Sprint(n+1, "/nsubj"), n + 1: fmt.Sprint(n+1, "/dobj")}[i]
			switch {
			case i == n:
				tokens = append(tokens, "bind/VBP/0/root")
				continue
			case link == "":
				link = fmt.Sprint(i/(n+1)*(n+1)+1, "/conj")
			}
			tokens = append(tokens, fmt.Sprintf("P%d/NN/%s", i, link))
		}
		return strings.Join(tokens, " ")
	}
	facts := extract(t, texttest.CoNLLU(lists(31), lists(32)), metrics.WordBaseline)
	if !slices.Equal(facts.Capped, []string{"2"}) || len(facts.Facts) != 31*31+MaxFacts {
		t.Errorf("got %d facts, capped in %q", len(facts.Facts), facts.Capped)
	}
}

// Real sentences with some heads and labels changed reach more rules than random ones do.
func TestDamagedTreesGiveWholeTriples(t *testing.T) {
	text, err := os.ReadFile("testdata/claims.conllu")
	if err != nil {
		t.Fatal(err)
	}
	labels := strings.Fields("nsubj nsubj:outer nsubjpass csubj dobj iobj prep pobj pcomp case obl attr acomp cop cc conj neg advmod " +
		"dep compound amod appos relcl acl advcl xcomp ccomp parataxis agent aux mark det expl poss punct")
	random := rand.New(rand.NewPCG(1, 2))
	var damaged strings.Builder
	for range 30 {
		for line := range strings.Lines(string(text)) {
			if cells := strings.Split(line, "\t"); len(cells) > 7 && random.IntN(4) == 0 {
				if cells[7] = labels[random.IntN(len(labels))]; random.IntN(8) == 0 {
					cells[6] = "0"
				}
				line = strings.Join(cells, "\t")
			}
			damaged.WriteString(line)
		}
	}
	checkWhole(t, extract(t, damaged.String(), metrics.EdgeBaseline))
}

func checkWhole(t interface{ Fatalf(string, ...any) }, facts *Text) {
	for _, triple := range facts.Triples(Filter{Hedged: true}) {
		lostObject := triple.Object == "" && triple.Facts[0].Object != nil
		if triple.Subject == "" || triple.Predicate == "" || triple.SubjectTerm == "" || lostObject {
			t.Fatalf("got %+v", triple)
		}
	}
}
