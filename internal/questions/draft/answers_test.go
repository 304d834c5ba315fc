package draft

import (
	"fmt"
	"testing"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/text"
)

// answers checks the untrained parser of a draft, with the given neighbours of its words.
func answers(t *testing.T, drafted *Draft, similar map[string]map[string]float64, wants map[string]string) {
	t.Helper()
	spec, err := domain.ParseSpec("domain.yaml", drafted.YAML)
	must(t, err)
	d, err := domain.Build(spec, drafted.Source)
	must(t, err)
	d.Similar = similar
	w := questiontest.Job(t, d, "default").Parser.NewWorker()
	for question, want := range wants {
		got := "unsure"
		if r := w.Parse(text.Question{Text: question}); r.Confidence >= w.Model.Settings.Threshold {
			got = fmt.Sprint(r.Readings[0].Answer.Values())
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", question, got, want)
		}
	}
}

func TestADraftOfFlightsAnswers(t *testing.T) {
	drafted, err := draftOf(t, folder(t, files{
		"airlines": "id,name,country,membership_type / 1,Aurora,Norland,full / 2,Breeze,Sudland,full / 3,Comet,Sudland,guest",
		"airports": "id,name,country,elevation / 1,Elm,Norland,20 / 2,Fir,Norland,900 / 3,Oak,Sudland,5",
		"flights": "id,flight_number,airline_id,origin_airport_id,destination_airport_id,price / " +
			"1,AU101,1,3,1,90 / 2,BR202,2,1,2,70 / 3,BR303,2,2,3,80 / 4,CO404,3,3,2,60",
	}), Options{})
	must(t, err)
	expect(t, drafted, "name: flight_number", "membership_type: membership_type")
	answers(t, drafted, nil, map[string]string{
		"flights from Oak to Fir":                  "[CO404]",
		"flights out of Elm":                       "[BR202]",
		"flights into Elm":                         "[AU101]",
		"flights from Norland":                     "[BR202 BR303]",
		"airlines from Norland":                    "[Aurora]",
		"How much is BR202?":                       "[70]",
		"Where is Oak?":                            "[Sudland]",
		"Where is the highest airport in Norland?": "[Fir]",
		"airports or airport in Sudland":           "[Oak]",
		"flights that commence at Elm":             "unsure",
		"What is the highest tower in Norland?":    "unsure",
		"What is the headcount of Aurora?":         "unsure",
		"Which airlines have nocturnal flights?":   "unsure",
	})
}

func TestADraftOfBooksAnswers(t *testing.T) {
	drafted, err := draftOf(t, folder(t, files{
		"publishers": "id,name,founded_year / 1,Lark,2001 / 2,Wren,1950",
		"books":      "title,publisher_id,publication_year,copies_in_stock / Ember,1,2010,4 / Frost,2,2001,0",
	}), Options{})
	must(t, err)
	answers(t, drafted, map[string]map[string]float64{"publication year": {"publish": 0.65}}, map[string]string{
		"books published in 2001":       "[Frost]",
		"When was Ember published?":     "[2010]",
		"Who published Ember?":          "[Lark]",
		"books published by Wren":       "[Frost]",
		"Which books are out of stock?": "unsure",
	})
}

func TestColumnsWithOneFirstWordBelongTogether(t *testing.T) {
	drafted, err := draftOf(t, folder(t, files{
		"trails": "name,north_gate,north_toll,south_gate,south_toll / Ridge,Ely,5,Rye,9 / Creek,Bath,6,York,8",
	}), Options{})
	must(t, err)
	answers(t, drafted, nil, map[string]string{"the toll of Ely": "[5]", "the toll of Rye": "[9]"})
}
