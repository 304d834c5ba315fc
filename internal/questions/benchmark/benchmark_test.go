package benchmark_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/questiontest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ids(examples []benchmark.Example) map[string]bool {
	found := map[string]bool{}
	for _, e := range examples {
		found[e.ID] = true
	}
	return found
}

func TestSets(t *testing.T) {
	sizes := map[string][3]int{
		"geo-clarke": {250, 250, 0}, "geo880": {600, 280, 0}, "geo880-query": {675, 205, 106}, "geo880-length": {600, 280, 146},
		"geo250-es": {123, 127, 0}, "geo250-ja": {123, 127, 0}, "geo250-tr": {123, 127, 0},
		"geo880-de": {600, 280, 0}, "jobs": {500, 140, 0}, "geo-dev": {423, 423, 0}, "geo-dev-de": {423, 423, 0}, "jobs-dev": {500, 500, 0},
	}
	for _, name := range benchmark.Names() {
		t.Run(name, func(t *testing.T) {
			set := questiontest.Data(t, name)
			train, test := ids(set.Train), ids(set.Test)
			if got := [3]int{len(train), len(test), len(set.Untouched)}; name != "sample" && got != sizes[name] {
				t.Errorf("sizes %v, want %v", got, sizes[name])
			}
			if len(set.Source.Warnings) > 0 {
				t.Errorf("warnings: %q", set.Source.Warnings)
			}
			for _, e := range slices.Concat(set.Train, set.Test) {
				if train[e.ID] && test[e.ID] && !strings.Contains(name, "-dev") {
					t.Errorf("%s is in both parts", e.ID)
				}
				questiontest.Run(t, set.Source, e.Form)
			}
		})
	}
}

func TestDevelopmentQuestionsAreInNoTestSet(t *testing.T) {
	development := ids(questiontest.Data(t, "geo-dev").Train)
	for _, e := range slices.Concat(questiontest.Data(t, "geo-clarke").Test, questiontest.Data(t, "geo880").Test) {
		if development[e.ID] {
			t.Errorf("%s is a test question", e.ID)
		}
	}
}

// TestJobsListsOnlyTrainingNames also checks that constants are spelt as the data set spells them.
func TestJobsListsOnlyTrainingNames(t *testing.T) {
	set := questiontest.Data(t, "jobs-dev")
	all := ""
	for _, e := range set.Train {
		f, err := funql.Parse(e.Form)
		check(t, err)
		_, unknown, err := funql.Compile(set.Source.Schema, f, set.Source.Profile)
		check(t, err)
		if unknown != nil || f.String() != e.Form {
			t.Errorf("%s is printed as %s, with the unknown names %v", e.Form, f, unknown)
		}
		all += e.Form
	}
	for _, of := range set.Source.Schema.EntityTypes() {
		for _, name := range of.Spec.Names {
			if constant := funql.Constant(set.Source.Schema, of.ID, name).String(); !strings.Contains(strings.ToLower(all), strings.ToLower(constant)) {
				t.Errorf("no training form has %s", constant)
			}
		}
	}
}

func TestGermanNames(t *testing.T) {
	p := questiontest.Data(t, "geo880-de").Source.Profile
	for key, want := range map[string]string{"kaliforniens": "state.name [california]", "vereinigten staaten": "country.name [usa]"} {
		if values := p.Lookup(key); len(values) != 1 || fmt.Sprint(values[0].Column, values[0].Spellings) != want {
			t.Errorf("%s names %v, want %s", key, values, want)
		}
	}
}
