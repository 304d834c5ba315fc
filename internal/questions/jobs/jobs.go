// Package jobs reads the database of Jobs640 (Tang and Mooney 2001), which is
// Prolog facts about job postings.
package jobs

import (
	"maps"
	"slices"
	"strconv"

	"semparse/internal/questions/ingest"
	"semparse/internal/questions/prolog"
)

// ReadTables reads jobdata into the tables that data/domains/jobs describes.
func ReadTables(jobdata string) ([]*ingest.Table, error) {
	headers := map[string][]string{
		"job":    {"job", "category", "title", "company", "recruiter", "req_exp", "des_exp", "req_deg", "des_deg", "posted"},
		"salary": {"job", "amount", "kind", "unit"},
	}
	for _, name := range []string{"city", "country", "language", "platform", "application", "area"} {
		headers[name] = []string{"job", name}
	}
	tables, err := prolog.ReadTables(jobdata, headers)
	if err != nil {
		return nil, err
	}
	for name, t := range tables {
		tables[name] = withID(t)
	}
	tables["job"].Merge("job")
	if tables["salary"], err = yearly(tables["salary"]); err != nil {
		return nil, err
	}
	return slices.Collect(maps.Values(tables)), nil
}

// withID drops the facts of the 200 postings that have no id, since nothing says
// which of them a fact is about.
func withID(t *ingest.Table) *ingest.Table {
	t.Cells = slices.DeleteFunc(t.Cells, func(cells []string) bool { return cells[0] == "" })
	return t
}

// yearly gives each job one salary for a year: the top of its range, if it has one.
func yearly(salaries *ingest.Table) (*ingest.Table, error) {
	const hoursPerYear = 2080 // as in the domain's units
	best := map[string]float64{}
	for row := range salaries.Rows() {
		amount, err := strconv.ParseFloat(salaries.Cell(row, "amount"), 64)
		if err != nil {
			return nil, salaries.Errorf(row, "%q is no salary", salaries.Cell(row, "amount"))
		}
		if salaries.Cell(row, "unit") == "hour" {
			amount *= hoursPerYear
		}
		job := salaries.Cell(row, "job")
		best[job] = max(best[job], amount)
	}
	t := ingest.NewTable("salary", salaries.File, "job", "salary")
	for _, job := range slices.Sorted(maps.Keys(best)) {
		t.Append(job, strconv.FormatFloat(best[job], 'f', -1, 64))
	}
	return t, nil
}
