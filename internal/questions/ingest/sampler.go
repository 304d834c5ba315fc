package ingest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/config"
	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
)

// longestCell is how many bytes of a cell a sample keeps.
const longestCell = 200

// columnFacts hold for all the cells of a column, and not only for those of the sample.
type columnFacts struct {
	blanks   bool
	notWhole bool // some cell is not a whole number, written as it would be printed
	notRises bool // some number is not greater than the one above it
	last     int64
}

// A sampler keeps an even sample of rows that it sees once (Vitter's Algorithm R).
type sampler struct {
	*Sample
	kept   []keptRow
	limit  int
	random *rand.Rand
}

type keptRow struct {
	number int
	cells  []string
	at     Place
}

func newSampler(name string, header []string, limit int) *sampler {
	s := &Sample{Table: &database.Table{Name: name}, facts: make([]columnFacts, len(header))}
	for _, name := range header {
		s.Columns = append(s.Columns, &database.Column{Name: name})
	}
	return &sampler{Sample: s, limit: limit, random: rand.New(rand.NewPCG(1, 1))}
}

func (s *sampler) add(cells []string, at Place) {
	for i, text := range cells {
		s.facts[i].add(text, s.Rows == 0)
	}
	s.keep(cells, at)
}

func (s *sampler) keep(cells []string, at Place) {
	slot := s.Rows
	s.Rows++
	if slot < s.limit {
		s.kept = append(s.kept, keptRow{})
	} else if slot = s.random.IntN(s.Rows); slot >= s.limit {
		return
	}
	kept := &s.kept[slot]
	kept.number, kept.at, kept.cells = s.Rows, at, kept.cells[:0]
	for _, text := range cells {
		if len(text) > longestCell {
			text = strings.ToValidUTF8(text[:longestCell], "")
		}
		kept.cells = append(kept.cells, strings.Clone(text))
	}
}

// remove takes back a row that turned out to be no data.
func (s *sampler) remove(at Place) {
	s.Rows--
	s.kept = slices.DeleteFunc(s.kept, func(r keptRow) bool { return r.at == at })
	if len(s.kept) < s.Rows {
		s.limit = len(s.kept)
	}
}

func (s *sampler) finish() *Sample {
	slices.SortFunc(s.kept, func(a, b keptRow) int { return cmp.Compare(a.number, b.number) })
	s.Cells = make([][]string, len(s.Columns))
	for _, r := range s.kept {
		s.Places = append(s.Places, r.at)
		for i, text := range r.cells {
			s.Cells[i] = append(s.Cells[i], text)
		}
	}
	s.WritesNA = s.Origin < SQLiteFile && slices.ContainsFunc(s.Cells, hasNAAmongNumbers)
	return s.Sample
}

func hasNAAmongNumbers(cells []string) bool {
	if !slices.Contains(cells, "NA") {
		return false
	}
	r := cell.Numbers(cells)
	return r.Read > r.Odd
}

func (f *columnFacts) add(text string, first bool) {
	if cell.Empty(text) {
		f.blanks = true
	} else if !f.notWhole {
		n, ok := wholeNumber(text)
		f.notWhole, f.notRises, f.last = !ok, f.notRises || !first && n <= f.last, n
	}
}

// wholeNumber reads 7, and a data frame's 7.0, but not 007 or +7.
func wholeNumber(text string) (int64, bool) {
	text = strings.TrimSuffix(text, ".0")
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil && (text == "0" || text[0] != '+' && strings.TrimPrefix(text, "-")[0] != '0')
}

// findTable finds the table that a plan names, as it is written or else in another letter case.
func findTable[T any](tables []T, t *tablePlan, source string, nameOf func(T) string) (found T, err error) {
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = nameOf(table)
	}
	i := slices.Index(names, t.Name)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), t.Name) })
	}
	switch {
	case i >= 0:
		return tables[i], nil
	case len(names) == 0:
		return found, t.at.Errorf("%s has no table at all", source)
	}
	return found, t.at.Errorf("%s has no table %q; the nearest is %q", source, t.Name, config.Nearest(t.Name, names))
}

// A report gathers what is said about a source.
type report struct{ warnings, notes []string }

func (r *report) warn(at Place, format string, args ...any) {
	r.warnings = append(r.warnings, at.Errorf(format, args...).Error())
}

func (r *report) note(at Place, format string, args ...any) {
	r.notes = append(r.notes, at.Errorf(format, args...).Error())
}

// A tally counts the times that one thing happens, and keeps the first few places.
type tally struct {
	count   int
	example string
	places  []Place
}

func (t *tally) add(at Place, example string) {
	const shown = 10
	if t.count++; t.count == 1 {
		t.example = strings.Clone(example)
	}
	if t.count <= shown {
		t.places = append(t.places, at)
	}
}

// tell says a message at the first place, if there is one, and lists the others after it.
func (t *tally) tell(say func(Place, string, ...any), format string, args ...any) {
	if t.count == 0 {
		return
	}
	var others []string
	for _, at := range t.places[1:] {
		if at.File == t.places[0].File {
			others = append(others, strconv.Itoa(at.Line))
		}
	}
	message := fmt.Sprintf(format, args...)
	if others != nil {
		message += "; likewise at " + strings.Join(others, ", ")
	}
	if more := t.count - 1 - len(others); more > 0 {
		message += fmt.Sprintf(", and %d more", more)
	}
	say(t.places[0], "%s", message)
}
