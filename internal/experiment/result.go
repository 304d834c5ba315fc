package experiment

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/experiment/chart"
	"semparse/internal/experiment/stats"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

const (
	resultFormat = 1
	resultSuffix = ".result.json"
)

// Result is all that a sweep or a paper's table has to show.
type Result struct {
	Format     int           `json:"format"`
	Name       string        `json:"name"`
	Title      string        `json:"title"`
	Notes      []string      `json:"notes"`
	Tables     []Table       `json:"tables"`
	Charts     []chart.Chart `json:"charts"`
	Claims     []Verdict     `json:"claims"`
	Cells      []Cell        `json:"cells"` // the numbers behind the tables
	Runs       int           `json:"runs"`
	CPUSeconds float64       `json:"cpu_seconds"`
	Failures   []Failure     `json:"failures"`
	Credit     string        `json:"credit,omitempty"` // that the licence of its data requires

	perRun [][]string // a sweep's measures for each run, under a header
}

// Table is text in rows and columns.
type Table struct {
	Title  string     `json:"title,omitempty"`
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
	Words  int        `json:"words"` // how many columns at the left are not numbers
	Notes  []string   `json:"notes,omitempty"`
}

// Failure is a run that did not finish.
type Failure struct {
	Run   string `json:"run"`
	Error string `json:"error"`
}

// Cell is a measure over seeds.
type Cell struct {
	Row       string          `json:"row"`
	Column    string          `json:"column"`
	Seeds     int             `json:"seeds"`
	Mean      float64         `json:"mean"`
	Spread    float64         `json:"sd"`
	Interval  *stats.Interval `json:"interval,omitempty"` // by bootstrap, for accuracies
	Published *float64        `json:"published,omitempty"`

	places int
}

func newCell(row, column string, s sample, interval bool) Cell {
	c := Cell{Row: row, Column: column, Seeds: len(s.values), places: s.places()}
	if c.Seeds > 0 {
		c.Mean, c.Spread = stats.MeanSpread(s.values)
	}
	if interval && len(s.scores) > 0 {
		bounds := bootstrap(s.scores)
		c.Interval = &bounds
	}
	return c
}

// bootstrap has a fixed seed, so that the same runs give the same table.
func bootstrap(scores [][]float64) stats.Interval {
	return stats.Bootstrap(scores, rand.New(rand.NewPCG(1, 1)))
}

// cellWriter writes the cells of a column alike, so that they line up, and says
// how many seeds a cell has if some are missing.
func cellWriter(column []Cell, seeds int) func(Cell) string {
	places, varies := 0, false
	for _, c := range column {
		places, varies = max(places, c.places), varies || c.Spread > 0
	}
	if slices.ContainsFunc(column, func(c Cell) bool { return math.Abs(c.Mean) >= 10 }) {
		places = min(places, 1)
	}
	return func(c Cell) string {
		if c.Seeds == 0 {
			return "–"
		}
		text := fmt.Sprintf("%.*f", places, c.Mean)
		if varies && c.Seeds > 1 {
			text += fmt.Sprintf(" ± %.*f", places, c.Spread)
		}
		if c.Interval != nil {
			text += fmt.Sprintf(" [%.3f, %.3f]", c.Interval.Low, c.Interval.High)
		}
		if c.Seeds < seeds {
			text += fmt.Sprintf(" (%d of %d)", c.Seeds, seeds)
		}
		return text
	}
}

// legend says how to read cells.
func legend(seeds int, cells []Cell) []string {
	text := fmt.Sprintf("Mean ± standard deviation over %d seeds, with no ± in a column where they all agree.", seeds)
	if seeds == 1 {
		text = "One seed."
	}
	if slices.ContainsFunc(cells, func(c Cell) bool { return c.Interval != nil }) {
		text += " In brackets, a 95% bootstrap interval over test questions and seeds."
	}
	return []string{text}
}

// places is how many decimals to show: three for shares, and fewer for counts.
func (s sample) places() int {
	if len(s.values) == 0 {
		return 0
	}
	mean, spread := stats.MeanSpread(s.values)
	counts := s.scores == nil && !slices.ContainsFunc(s.values, func(x float64) bool { return x != math.Trunc(x) })
	switch {
	case math.Abs(mean) >= 100 || counts && spread == 0:
		return 0
	case math.Abs(mean) > 2 || counts:
		return 1
	}
	return 3
}

// Number writes a measure as tables show it.
func Number(x float64) string { return fmt.Sprintf("%.*f", sample{values: []float64{x}}.places(), x) }

func exact(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// Cost says how many runs the result needs, and how long they took.
func (r *Result) Cost() string {
	if r.Runs == 1 {
		return fmt.Sprintf("1 run, %.1f CPU seconds.", r.CPUSeconds)
	}
	return fmt.Sprintf("%d runs, %.1f CPU seconds in all.", r.Runs, r.CPUSeconds)
}

func (r *Result) records() [][]string {
	records := [][]string{{"row", "column", "seeds", "mean", "sd", "low", "high", "published"}}
	for _, c := range r.Cells {
		record := []string{c.Row, c.Column, strconv.Itoa(c.Seeds), "", "", "", "", ""}
		if c.Seeds > 0 {
			record[3], record[4] = exact(c.Mean), exact(c.Spread)
		}
		if c.Interval != nil {
			record[5], record[6] = fmt.Sprintf("%.4f", c.Interval.Low), fmt.Sprintf("%.4f", c.Interval.High)
		}
		if c.Published != nil {
			record[7] = exact(*c.Published)
		}
		records = append(records, record)
	}
	return records
}

func writeCSV(records [][]string) func(io.Writer) error {
	return func(w io.Writer) error {
		out := textfile.NewWriter(w, ',')
		for _, record := range records {
			if err := out.Write(record...); err != nil {
				return err
			}
		}
		return out.Flush()
	}
}

// ReadResults returns the results that were saved in dir, the papers' tables in
// their usual order.
func ReadResults(dir string) ([]*Result, error) {
	entries, _ := os.ReadDir(dir)
	var results []*Result
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), resultSuffix) {
			continue
		}
		r := new(Result)
		err := run.ReadJSON(dir, entry.Name(), r)
		if r.Format > resultFormat || err == nil {
			err = run.CheckFormat(filepath.Join(dir, entry.Name()), r.Format, resultFormat)
		}
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	slices.SortStableFunc(results, func(a, b *Result) int { return slices.Index(Names(), a.Name) - slices.Index(Names(), b.Name) })
	return results, nil
}
