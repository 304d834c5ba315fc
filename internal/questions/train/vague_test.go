package train_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

const harbours = `version: 1
types:
  port: {table: ports, key: name, name: name}
  ship:
    table: ships
    key: name
    name: name
    numbers:
      tonnage: {more: heavy, less: light}
      crew: crew
    links:
      port: port
`

// A fleet is 100 ports with three random ships each.
type fleet struct {
	train.Job
	tonnages [][]float64 // by port
}

func name(prefix string, i int) string { return fmt.Sprintf("%s%c%c", prefix, 'a'+i/26, 'a'+i%26) }

func newFleet(t *testing.T, random *rand.Rand, more string) *fleet {
	t.Helper()
	f := &fleet{tonnages: make([][]float64, 100)}
	ports, ships := ingest.NewTable("ports", "ports", "name"), ingest.NewTable("ships", "ships", "name", "tonnage", "crew", "port")
	for i := range f.tonnages {
		ports.Append(name("Porto", i))
		for j := range 3 {
			tonnage := math.Round(3000 * math.Exp(random.NormFloat64()/2))
			f.tonnages[i] = append(f.tonnages[i], tonnage)
			ships.Append(name("Navis", 3*i+j), answer.Format(tonnage), strconv.Itoa(5+random.IntN(40)), name("Porto", i))
		}
	}
	spec, err := schema.ParseSpec("domain.yaml", []byte(harbours+more))
	questiontest.Must(t, err)
	d, err := source.Open(t.Context(), spec, source.Options{Cache: t.TempDir(), Tables: []*ingest.Table{ports, ships}})
	questiontest.Must(t, err)
	t.Cleanup(d.Close)
	f.Job = questiontest.Job(t, d, "default")
	return f
}

// questions asks about every port, and with "grand" about the first 25 that have a ship above some tonnage.
func (f *fleet) questions(above float64) (questions []string) {
	grand := 0
	for i, tonnages := range f.tonnages {
		questions = append(questions, "ships in "+name("Porto", i))
		if slices.Max(tonnages) > above && grand < 25 {
			grand++
			questions = append(questions, "grand ships in "+name("Porto", i))
		}
	}
	return questions
}

func TestTheCutOfAnAdjectiveIsFoundAndNotInvented(t *testing.T) {
	const fleets = 20
	found, invented := 0, 0
	for seed := range uint64(fleets) {
		f := newFleet(t, rand.New(rand.NewPCG(seed, 0)), "")
		w := trainedOn(t, f.Job, nil, nil, f.questions(4500)...)
		if e, _ := learned(w, "grand"); e.Label() == "ship with tonnage_1 > 4500" {
			found++
		}
		if r := ask(t, w, "grand ships"); r.Confidence >= w.Model.Settings.Threshold || !slices.Contains(r.Unknown, "grand") {
			t.Errorf("a guessed cut has confidence %.2f, and names %v", r.Confidence, r.Unknown)
		}
		if _, ok := learned(trainedOn(t, f.Job, nil, nil, f.questions(0)...), "grand"); ok {
			invented++
		}
	}
	if found < fleets*3/4 || invented > fleets/10 {
		t.Errorf("of %d fleets, found the planted cut in %d, and one that is not there in %d", fleets, found, invented)
	}
}

func TestOneLabelSettlesACut(t *testing.T) {
	f := newFleet(t, rand.New(rand.NewPCG(1, 0)), "")
	count := answer.Of(ask(t, questiontest.Worker(f.Parser), "how many ships have a tonnage under 2500").Readings[0].Table, 1)
	w := trainedOn(t, f.Job, nil, []train.Label{{Question: text.Question{Text: "How many puny ships are there?"}, Answer: count}}, "ships")
	if got := ask(t, w, "ships in the puny ports").Readings[0].Form.String(); strings.Contains(got, "tonnage") {
		t.Errorf("the cut holds before another noun: %s", got)
	}
	got, want := ask(t, w, "puny ships"), ask(t, w, "ships with a tonnage under 2500")
	if !got.Readings[0].SameAnswer(&want.Readings[0]) || got.Confidence < w.Model.Settings.Threshold {
		t.Errorf("got %s at %.2f", got.Readings[0].Form, got.Confidence)
	}
}

func TestAnAdjectiveTakesTheFlagAtItsEndOfAMeasure(t *testing.T) {
	f := newFleet(t, rand.New(rand.NewPCG(1, 0)), `    flags:
      busy: {where: crew > 30}
      giant: {where: tonnage > 6100}
`)
	w := trainedOn(t, f.Job, nil, nil, "heavy ships", "light ships")
	if got := ask(t, w, "how many heavy ships").Readings[0].Form.String(); got != "answer(count(giant(ship(all))))" {
		t.Errorf("got %s", got)
	}
	if e, ok := learned(w, "light"); ok {
		t.Errorf("learned %v", e)
	}
}
