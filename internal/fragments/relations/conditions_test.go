package relations

import (
	"slices"
	"testing"

	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/texttest"
)

func TestConditionsWithoutIf(t *testing.T) {
	const rings = "bells/NNS/2/nsubj ring/VBP/0/root "
	expectTriples(t, map[string]string{
		rings + "as/RB/4/advmod soon/RB/2/advmod as/IN/7/mark ships/NNS/7/nsubj reach/VBP/4/advcl port/NN/7/dobj":                         "ships|reach|port|1 conditional",
		rings + "as/IN/5/mark wind/NN/5/nsubj increases/VBZ/2/advcl at/IN/5/prep sea/NN/6/pobj":                                           "wind|increase at|sea|1 conditional",
		rings + "every/DT/4/det time/NN/2/npadvmod ships/NNS/6/nsubj reach/VBP/4/rcmod port/NN/6/dobj":                                    "ships|reach|port|1 conditional",
		rings + "after/IN/5/mark ships/NNS/5/nsubj reach/VBP/2/advcl port/NN/5/dobj":                                                      "ships|reach|port|1 conditional",
		"bells/NNS/2/nsubj rang/VBD/0/root after/IN/5/mark crews/NNS/5/nsubj left/VBD/2/advcl port/NN/5/dobj":                             "crews|leave|port|1",
		rings + "while/IN/5/mark ships/NNS/5/nsubj load/VBP/2/advcl coal/NN/5/dobj":                                                       "ships|load|coal|1 conditional",
		rings + ",/,/2/punct while/IN/6/mark ships/NNS/6/nsubj load/VBP/2/advcl coal/NN/6/dobj":                                           "ships|load|coal|1",
		rings + "when/WRB/4/advmod in/IN/7/prep fog/NN/4/pobj ships/NNS/7/nsubj reach/VBP/2/advcl port/NN/7/dobj":                         "ships|reach|port|1+when in fog conditional",
		"pull/VB/0/root ropes/NNS/1/dobj and/CC/1/cc bells/NNS/6/nsubj will/MD/6/aux wake/VB/1/conj monks/NNS/6/dobj":                     "bells|will wake|monks|1 conditional",
		"A/NN/3/nsubj must/MD/3/aux move/VB/0/root and/CC/3/cc B/NN/7/nsubj will/MD/7/aux feel/VB/3/conj C/NN/7/dobj":                     "B|will feel|C|1 conditional",
		"A/NN/3/nsubj will/MD/3/aux move/VB/0/root and/CC/3/cc B/NN/7/nsubj will/MD/7/aux feel/VB/3/conj C/NN/7/dobj":                     "B|will feel|C|1",
		"only/RB/2/advmod then/RB/5/advmod can/MD/5/aux A/NN/5/nsubj dry/VB/0/root and/CC/5/cc B/NN/8/nsubj holds/VBZ/5/conj C/NN/8/dobj": "B|hold|C|1 conditional",
		"A/NN/2/nsubj sets/VBZ/0/root speed/NN/2/dobj ,/,/3/punct assuming/VBG/3/vmod grip/NN/5/dobj":                                     "A|set|speed|1 doubtful",
	})
}

func TestWhatSetsTheSceneStays(t *testing.T) {
	expectTriples(t, map[string]string{
		"dogs/NNS/3/nsubjpass are/VBP/3/auxpass bred/VBN/0/root ,/,/3/punct to/TO/6/aux hunt/VB/3/advcl":                                              "dogs|be bred||1+to hunt",
		"roads/NNS/2/nsubj are/VBP/0/root often/RB/2/advmod icy/JJ/2/acomp":                                                                           "roads|be|icy|1+often",
		"A/NN/2/nsubj runs/VBZ/0/root races/NNS/2/dobj ,/,/3/punct in/IN/8/prep which/WDT/5/pobj speed/NN/8/nsubj wins/VBZ/3/rcmod prizes/NNS/8/dobj": "speed|win|prizes|1+races",
		"chains/NNS/6/nsubj ,/,/1/punct when/WRB/4/advmod oiled/VBN/1/advcl ,/,/1/punct resist/VBP/0/root rust/NN/6/dobj":                             "chains|resist|rust|1+when oiled",
		"in/IN/4/prep winter/NN/1/pobj lakes/NNS/4/nsubj freeze/VBP/0/root and/CC/4/cc ferries/NNS/7/nsubj need/VBP/4/conj tugs/NNS/7/dobj":           "ferries|need|tugs|1+in winter",
		"in/IN/13/prep the/DT/5/det cold/JJ/5/amod dry/JJ/5/amod lands/NNS/1/pobj of/IN/5/prep the/DT/11/det far/JJ/11/amod bare/JJ/11/amod " +
			"windy/JJ/11/amod north/NN/6/pobj herds/NNS/13/nsubj eat/VBP/0/root moss/NN/13/dobj": "herds|eat|moss|1+in the cold dry lands of the far bare windy north doubtful",
	})
}

func TestClausesThatOnlyPickOut(t *testing.T) {
	const whoDropLitter = " people/NNS/2/dobj who/WP/5/nsubj drop/VBP/3/rcmod litter/NN/5/dobj"
	expectTriples(t, map[string]string{
		"towns/NNS/2/nsubj fine/VBP/0/root" + whoDropLitter:                                                           "people|drop|litter|1 doubtful",
		"towns/NNS/2/nsubj fined/VBD/0/root" + whoDropLitter:                                                          "people|drop|litter|1",
		"A/NN/2/nsubj awaits/VBZ/0/root the/DT/4/det date/NN/2/dobj picked/VBN/4/vmod by/IN/5/prep courts/NNS/6/pobj": "courts|pick|date|1 doubtful",
	})
}

func TestPhrasesStayWhole(t *testing.T) {
	expectTriples(t, map[string]string{
		"top/JJ/2/amod grade/NN/6/nsubj and/CC/2/cc export/NN/5/nn apples/NNS/2/conj need/VBP/0/root wax/NN/6/dobj":                       "top grade and export apples|need|wax|1",
		"Brie/NNP/5/nsubj ,/,/1/punct feta/NNP/1/appos ,/,/1/punct needs/VBZ/0/root salt/NN/5/dobj":                                       "Brie|need|salt|1",
		"heads/NNS/6/nsubj of/IN/1/prep trade/NN/2/pobj and/CC/1/cc farms/NNS/1/conj sign/VBP/0/root deals/NNS/6/dobj":                    "heads of trade and farms|sign|deals|1",
		"laws/NNS/2/nsubj bind/VBP/0/root firms/NNS/2/dobj and/CC/3/cc traders/NNS/3/conj in/IN/3/prep ports/NNS/6/pobj":                  "laws|bind|firms and traders in ports|1",
		"A/NN/4/nsubj does/VBZ/4/aux not/RB/4/neg list/VB/0/root fuel/NN/6/nn types/NNS/4/dobj lacking/VBG/6/vmod lead/NN/7/dobj":         "A|not list|fuel types|1+lacking lead",
		"B/NN/3/nsubjpass is/VBZ/3/auxpass cut/VBN/0/root by/IN/3/prep steel/NN/6/nn saws/NNS/4/pobj lacking/VBG/6/vmod teeth/NNS/7/dobj": "steel saws lacking teeth|cut|B|1",
	})
}

func TestOddShapesAreDoubtful(t *testing.T) {
	expectTriples(t, map[string]string{
		"Summary/NNP/2/nn Pumps/NNPS/3/nsubj move/VBP/0/root water/NN/3/dobj":                                               "Summary Pumps|move|water|1 doubtful",
		"Overall/NN/5/nsubj ,/,/1/punct a/DT/4/det fee/NN/1/appos covers/VBZ/0/root costs/NNS/5/dobj":                       "Overall|cover|costs|1 doubtful",
		"A/NN/2/nsubj gave/VBD/0/root the/DT/4/det reason/NN/2/dobj that/WDT/7/dobj mills/NNS/7/nsubj closed/VBD/4/rcmod":   "mills|close|reason|1 doubtful",
		"A/NN/2/nsubj gained/VBD/0/root somewhat/RB/2/advmod of/IN/2/prep fame/NN/4/pobj":                                   "A|gain of|fame|1+somewhat doubtful",
		"A/NN/2/nsubj scores/VBZ/0/root 5/CD/2/dobj –/:/2/punct":                                                            "A|score|5|1 doubtful",
		"A/NN/2/nsubj acts/VBZ/0/root to/TO/4/aux back/VB/2/advcl ,/,/2/punct B/NN/2/dobj":                                  "A|act|B|1+to back doubtful",
		"SAFETY/NN/2/nsubj CHECKS/VBZ/0/root LIST/NN/2/dobj":                                                                "SAFETY|check|LIST|1 doubtful",
		"care/NN/5/nsubj and/CC/1/cc feeding/VBG/1/conj cows/NNS/3/dobj takes/VBZ/0/root time/NN/5/dobj":                    "care|take|time|1 doubtful",
		"Figure/NNP/3/dep 2.4/CD/3/num gears/NNS/0/root driven/VBN/3/vmod by/IN/4/prep belts/NNS/5/pobj":                    "belts|drive|Figure 2.4 gears|1 doubtful",
		"in/IN/7/prep rain/NN/1/pobj ;/:/2/punct snow/NN/2/conj ,/,/7/punct A/NN/7/nsubj needs/VBZ/0/root B/NN/7/dobj":      "A|need|B|1+in rain; snow doubtful",
		"old/JJ/2/amod barns/NNS/5/nsubj and/CC/2/cc sheds/NNS/2/conj need/VBP/0/root paint/NN/5/dobj":                      "sheds|need|paint|1 doubtful",
		"oil/NN/2/nn spread/NN/4/nsubj and/CC/4/cc cools/VBZ/0/root shafts/NNS/4/dobj":                                      "oil spread|cool|shafts|1 doubtful",
		"lift/NN/3/nsubjpass is/VBZ/3/auxpass thrust/VBN/0/root or/CC/3/cc force/NN/3/conj":                                 "lift|be thrust||1 doubtful",
		"tin/NN/3/nsubj is/VBZ/3/cop low/JJ/0/root down/RP/3/prt":                                                           "tin|be|low|1 doubtful",
		"crews/NNS/2/nsubj find/VBP/0/root lifting/VBG/2/xcomp crates/NNS/3/dobj":                                           "crews|lift|crates|1 doubtful",
		"pump/NN/2/nn design/NN/4/nn Small/JJ/4/amod pumps/NNS/5/nsubj move/VBP/0/root water/NN/5/dobj":                     "pump design Small pumps|move|water|1 doubtful",
		"Pumps/NNPS/2/nn Figure/NNP/4/nsubj 2/CD/2/num shows/VBZ/0/root valves/NNS/4/dobj":                                  "Pumps Figure 2|show|valves|1 doubtful",
		"linked/VBN/4/nsubj to/IN/1/prep ports/NNS/2/pobj needs/VBZ/0/root funds/NNS/4/dobj":                                "linked to ports|need|funds|1 doubtful",
		"A/NN/2/nsubj lists/VBZ/0/root parts/NNS/2/dobj under/IN/2/prep :/:/2/punct":                                        "A|list|parts|1 doubtful",
		"A/NN/2/nsubj sends/VBZ/0/root heat/NN/2/dobj through/IN/2/prep the/DT/6/det wet/JJ/4/pobj":                         "A|send|heat|1+through the wet doubtful",
		"A/NN/2/nsubj forces/VBZ/0/root B/NN/5/nsubj to/TO/5/aux bend/VB/2/ccomp and/CC/5/cc cracks/VBZ/5/conj C/NN/7/dobj": "B|crack|C|1 doubtful",
	})
}

func TestDatesAndLoosePhrasesDoNotAct(t *testing.T) {
	const isPaidBy = "B/NN/3/nsubjpass is/VBZ/3/auxpass paid/VBN/0/root by/IN/3/prep "
	for parse, want := range map[string]string{
		isPaidBy + "Q2/NNP/4/pobj ,/,/5/punct 1999/CD/5/appos":          "B|be paid by|Q2, 1999|1",
		isPaidBy + "rent/NN/4/pobj including/VBG/5/prep heat/NN/6/pobj": "rent|pay|B|1",
	} {
		if got := triples(t, texttest.CoNLLU(parse), metrics.WordBaseline); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", parse, got, want)
		}
	}
}

func TestPhrasesThatNameNothingAreVague(t *testing.T) {
	for _, parse := range []string{
		"which/WDT/2/det wheel/NN/3/nsubj drives/VBZ/0/root B/NN/3/dobj",
		"the/DT/2/det roof/NN/5/nsubj of/IN/2/prep which/WDT/3/pobj sheds/VBZ/0/root rain/NN/5/dobj",
		"those/DT/2/det States/NNPS/3/nsubj drive/VBP/0/root B/NN/3/dobj",
		"the/DT/2/det third/JJ/3/nsubj drives/VBZ/0/root B/NN/3/dobj",
	} {
		text := extract(t, texttest.CoNLLU(parse), metrics.WordBaseline)
		if named, all := text.Triples(Filter{Hedged: true}), text.Triples(Filter{Hedged: true, Vague: true}); len(named) != 0 || len(all) != 1 {
			t.Errorf("%s: got %q, and %q with vague phrases", parse, describe(named), describe(all))
		}
	}
}

func TestLemmasKeepTheirSilentE(t *testing.T) {
	for forms, want := range map[string]string{"tapes\ttap": "A|tape|B|1", "taps\ttap": "A|tap|B|1", "fixes\tfix": "A|fix|B|1"} {
		text := "1\tA\tA\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n2\t" + forms + "\tVERB\tVBZ\t_\t0\troot\t_\t_\n3\tB\tB\tNOUN\tNN\t_\t2\tdobj\t_\t_\n\n"
		if got := triples(t, text, metrics.WordBaseline); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", forms, got, want)
		}
	}
}

func TestHeadingsWithAParticipleAreDoubtful(t *testing.T) {
	const parse = "Tools/NNS/2/nsubj borrowed/VBD/0/root from/IN/2/prep farms/NNS/3/pobj"
	expect := func(text, parse string, want int) {
		if got := triples(t, "# text = "+text+"\n"+texttest.CoNLLU(parse), metrics.WordBaseline); len(got) != want {
			t.Errorf("%s: got %q, want %d plain facts", text, got, want)
		}
	}
	expect("Tools borrowed from farms", parse, 0)
	expect("Tools borrowed from farms.", parse+" ././2/punct", 1)
}
