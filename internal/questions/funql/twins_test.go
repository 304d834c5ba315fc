package funql_test

import (
	"testing"

	"semparse/data"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/schema"
)

func TestTwinRelationsHaveOneNormalForm(t *testing.T) {
	spec, err := schema.ReadSpec(data.FS, "domains/geoquery")
	questiontest.Must(t, err)
	d, err := schema.New(spec)
	questiontest.Must(t, err)
	for form, want := range map[string]string{
		"river(loc_2(state(all)))":          "river(traverse_2(state(all)))",
		"longest(major(loc_2(state(all))))": "longest(major(traverse_2(state(all))))",
		"loc_1(major(river(all)))":          "traverse_1(major(river(all)))",
		"loc_1(riverid('red'))":             "traverse_1(riverid('red'))",
		// These may be other things than rivers.
		"major(loc_2(state(all)))": "major(loc_2(state(all)))",
		"city(loc_2(state(all)))":  "city(loc_2(state(all)))",
		"loc_1(major(all))":        "loc_1(major(all))",
	} {
		if got := funql.Normal(d, parse(t, form)).String(); got != want {
			t.Errorf("%s became %s, not %s", form, got, want)
		}
	}
}
