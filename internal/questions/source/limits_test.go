package source_test

import (
	"errors"
	"strings"
	"testing"

	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/testenv"
)

// Of 1,000 items with three makers, each has a third of the others beside it, so their pairs are some 330,000.
func TestAQueryIsRunAsFarAsItsEffortAllows(t *testing.T) {
	src := open(t, testenv.SQLite(t, shopTables+strings.Replace(manyItems, "210000", "1000", 1)), t.TempDir())
	item := src.Schema.Type("item")
	maker := item.Links[0]
	others := query.Via{Path: query.Path{maker, maker.Reverse}, Expr: query.Column{Column: item.Label}}
	pairs := &query.Query{From: item, Select: []query.Expr{query.Aggregate{Func: query.Count, Of: others}}}
	session := src.NewSession()
	if table := must(session.Probe(t.Context(), pairs)); table != nil {
		t.Errorf("a probe gave %v", table.Rows)
	}
	if _, err := session.RunLimited(t.Context(), pairs, source.ForLikely); !errors.Is(err, source.ErrTooCostly) {
		t.Errorf("the limited run gave %v", err)
	}
	// The makers have 334, 334 and 332 items.
	expect(t, must(session.RunLimited(t.Context(), pairs, 100*source.ForLikely)).Rows, "[[333336]]")
}

func TestAGlanceDoesLessThanAProbe(t *testing.T) {
	src := open(t, testenv.SQLite(t, shopTables+strings.Replace(manyItems, "210000", "30000", 1)), t.TempDir())
	item := src.Schema.Type("item")
	names := &query.Query{From: item, Select: []query.Expr{query.Aggregate{Func: query.Count, Of: query.Column{Column: item.Label}}}}
	session := src.NewSession()
	expect(t, must(session.Probe(t.Context(), names)).Rows, "[[30000]]")
	// What a probe has found must not help a glance, or the order of the questions would matter.
	if table := must(session.Glance(t.Context(), names)); table != nil {
		t.Errorf("a glance gave %v", table.Rows)
	}
}

func TestSmallTablesLeaveTheirShareOfTheSampleToALargeOne(t *testing.T) {
	var columns, fields []string
	for _, c := range "abcdefghijklmnopqrst" {
		for _, d := range "abcde" {
			columns, fields = append(columns, "x"+string(c)+string(d)+" real"), append(fields, "x"+string(c)+string(d)+": x"+string(c)+string(d))
		}
	}
	script := shopTables + strings.Replace(manyItems, "210000", "30000", 1) + "CREATE TABLE wide (name text, " + strings.Join(columns, ", ") + ");"
	src := openDomain(t, shopDomain+"  wide:\n    name: name\n    numbers: {"+strings.Join(fields, ", ")+"}\n", testenv.SQLite(t, script), "")
	if src.Profile.Sampled(src.Schema.Type("item")) {
		t.Error("30,000 rows of five columns are sampled")
	}
}
