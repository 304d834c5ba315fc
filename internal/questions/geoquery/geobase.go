// Package geoquery reads the files of Geoquery (Zelle and Mooney 1996): its
// database of Prolog facts and its 880 questions, in English and in German.
package geoquery

import (
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/ingest"
	"semparse/internal/questions/prolog"
	"semparse/internal/textfile"
)

// ReadTables reads geobase into the tables that data/domains/geoquery describes.
func ReadTables(geobase string) ([]*ingest.Table, error) {
	tables, err := prolog.ReadTables(geobase, map[string][]string{
		"country":  {"name", "population", "area"},
		"state":    {"name", "code", "capital", "population", "area", "number", "city1", "city2", "city3", "city4"},
		"city":     {"state", "code", "name", "population"},
		"river":    {"name", "length", "states"},
		"lake":     {"name", "area", "states"},
		"border":   {"state", "code", "states"},
		"highlow":  {"state", "code", "high", "high_elevation", "low", "low_elevation"},
		"mountain": {"state", "code", "name", "elevation"},
	})
	if err != nil {
		return nil, err
	}
	if tables["country"].Rows() != 1 {
		return nil, textfile.Errorf(geobase, 0, "expected one country")
	}
	addCapitals(tables["city"], tables["state"])
	tables["place"], tables["place_state"] = places(tables["highlow"], tables["mountain"])
	for _, name := range []string{"river", "lake", "border"} {
		tables[name+"_state"] = statesOf(tables[name])
	}
	// No fact says that anything is in the country.
	for _, name := range []string{"state", "city", "river", "lake", "place"} {
		tables[name].AddColumn("country", tables["country"].Cell(0, "name"))
	}
	return slices.Collect(maps.Values(tables)), nil
}

// addCapitals gives every capital a row: the small ones have no city fact.
func addCapitals(cities, states *ingest.Table) {
	for row := range states.Rows() {
		cities.Append(states.Cell(row, "name"), states.Cell(row, "code"), states.Cell(row, "capital"), "")
	}
	cities.Merge("name", "state")
}

// statesOf gives a row to each state in the lists of a table's last column.
func statesOf(t *ingest.Table) *ingest.Table {
	pairs := ingest.NewTable(t.Name+"_state", t.File, "name", "state")
	for _, cells := range t.Cells {
		for state := range strings.FieldsFuncSeq(cells[len(cells)-1], func(r rune) bool { return r == ';' }) {
			pairs.Append(cells[0], state)
		}
	}
	pairs.Merge("name", "state")
	return pairs
}

// places joins the highest and lowest points of the states with the mountains, and says where each is.
func places(highlow, mountains *ingest.Table) (t, locations *ingest.Table) {
	t = ingest.NewTable("place", highlow.File, "name", "elevation", "state", "mountain")
	peaks := map[[2]string]bool{} // by state and short name: "mckinley" is "mount mckinley"
	for row := range highlow.Rows() {
		cell := func(column string) string { return highlow.Cell(row, column) }
		t.Append(cell("high"), cell("high_elevation"), cell("state"), "yes")
		t.Append(cell("low"), cell("low_elevation"), cell("state"), "")
		peaks[[2]string{cell("state"), strings.TrimPrefix(cell("high"), "mount ")}] = true
	}
	for row := range mountains.Rows() {
		state, name := mountains.Cell(row, "state"), mountains.Cell(row, "name")
		if !peaks[[2]string{state, name}] {
			t.Append(name, mountains.Cell(row, "elevation"), state, "yes")
		}
	}
	locations = ingest.NewTable("place_state", t.File, t.Header...)
	for _, cells := range t.Cells {
		locations.Append(cells...)
	}
	locations.Merge("name", "elevation", "state")
	t.Merge("name", "elevation")
	return t, locations
}
