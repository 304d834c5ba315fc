package ingest

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"semparse/internal/config"
	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
)

// A cleaner turns the cells of one column into what a copy stores.
type cleaner struct {
	columnPlan
	index     int // among the source's columns
	declared  string
	isWhole   bool   // a label that is stored as a whole number
	isRowID   bool   // and whose numbers rise from row to row
	unit      string // the one that its numbers may carry
	naIsBlank bool
	today     float64
	spellings *spellings // of its type of values, if it has one

	odd, blank, moved, bareYear, respelled tally
}

func newCleaner(s *Sample, c *columnPlan) (*cleaner, error) {
	source := s.Column(c.Name)
	if source == nil {
		var names []string
		for _, c := range s.Columns {
			names = append(names, c.Name)
		}
		return nil, c.at.Errorf("table %q has no column %q; the nearest is %q", s.Name, c.Name, config.Nearest(c.Name, names))
	}
	k := &cleaner{columnPlan: *c, index: slices.Index(s.Columns, source), declared: "TEXT", today: float64(time.Now().Unix()) / 86400}
	k.Name = source.Name
	facts := s.facts[k.index]
	switch {
	case c.Use == asNumber || c.Spelling.Counted():
		k.declared = "NUMERIC"
	case c.Use == asDate || source.Stored == database.Binary:
	case s.Origin == SQLiteFile:
		k.declared = affinity(source)
	case c.Use == asFlag:
		k.declared = "INTEGER"
	case c.Use == asLabel && !facts.notWhole:
		k.declared, k.isWhole, k.isRowID = "INTEGER", true, !facts.notRises && !facts.blanks
	default:
		k.naIsBlank = s.WritesNA
	}
	if c.Use == asNumber || c.Use == asDate {
		return k, k.settleSpelling(s, source)
	}
	return k, nil
}

// asWritten returns a cleaner for a second column that keeps the text of a database's dates, or
// nil. Answers show that, since "August 2008" names no day. A time in another zone is shown in UTC.
func (k *cleaner) asWritten(s *Sample) *cleaner {
	isTime := func(text string) bool { return isZoned(text) || cell.IsNumber(text) && !isYear(text) }
	isRespelled := func(text string) bool { return cell.NeedsCleaning(text, true) }
	cells, name := s.Cells[k.index], k.Name+database.AsWritten
	if s.Origin != SQLiteFile || k.Use != asDate || s.Column(name) != nil {
		return nil
	}
	if slices.ContainsFunc(cells, isTime) || !slices.ContainsFunc(cells, isRespelled) {
		return nil
	}
	return &cleaner{columnPlan: columnPlan{Name: name, Use: asText}, index: k.index, declared: "TEXT"}
}

var isZoned = regexp.MustCompile(`:\d\d[.\d]* ?([-+]\d|[A-Z]{3})`).MatchString

// affinity is a declared type under which a column of a database keeps its cells, and compares as it did.
func affinity(c *database.Column) string {
	switch {
	case c.Declared == "":
		return ""
	case c.Stored == database.Text:
		return "TEXT"
	}
	return "NUMERIC"
}

// settleSpelling takes the spelling from the cells, where the spec gives none.
func (k *cleaner) settleSpelling(s *Sample, source *database.Column) error {
	cells := s.Cells[k.index]
	if source.Stored == database.Number || k.Spelling == cell.Duration {
		return nil
	}
	var r cell.Reading
	if k.Use == asDate {
		r = cell.Dates(cells)
	} else {
		r = cell.Numbers(cells)
	}
	k.unit = r.Unit
	if k.Spelling != "" {
		return nil
	}
	k.Spelling = r.Spelling
	if r.Twofold == "" || k.Use == asNumber && s.Origin != SemicolonFile {
		return nil
	}
	why := "its mark may set off thousands or decimals: give the spelling, point (1,234.5) or comma (1.234,5)"
	if k.Use == asDate {
		why = "the day or the month may come first: give the spelling, dmy or mdy"
	}
	return s.Places[slices.Index(cells, r.Twofold)].Errorf("in column %q, %q has two readings, as %s, at %s:%d", k.Name, r.Twofold, why, k.at.File, k.at.Line)
}

// value cleans a cell of a database, whose stored type comes before any spelling.
func (k *cleaner) value(v any, at Place) any {
	text, isText := v.(string)
	switch {
	case v == nil || k.Use < asNumber:
		return v
	case isText:
		return k.text(strings.TrimSpace(text), at)
	case k.Use == asDate && !k.Spelling.Counted():
		return k.text(database.Spell(v), at)
	}
	return v
}

// text cleans a cell of a file.
func (k *cleaner) text(text string, at Place) any {
	var v any
	switch {
	case text == "":
		return nil
	case k.Use == asNumber || k.Spelling.Counted():
		v = k.number(text)
	case k.Use == asDate:
		v = k.date(text, at)
	case k.Use == asFlag:
		if yes, ok := cell.YesNo(text); ok || text == "-1" {
			v = yes || !ok
		}
	case cell.Empty(text) || k.naIsBlank && text == "NA":
	case k.isWhole:
		if n, ok := wholeNumber(text); ok {
			return n
		}
		return text
	case k.spellings != nil:
		return k.respell(text, at)
	default:
		return text
	}
	if v == nil && cell.Missing(text) {
		k.blank.add(at, text)
	} else if v == nil {
		k.odd.add(at, text)
	}
	return v
}

// spellings are the first spelling of each value of a type, by each spelling and by its loose form.
type spellings struct{ exact, loose map[string]string }

// respell makes one value of "Drink", "drink" and "Drink.". In a text with digits,
// which may be a code, case may matter. So it may in a type of very many values.
func (k *cleaner) respell(text string, at Place) string {
	const mostValues = 5000
	first, ok := k.spellings.exact[text]
	if !ok {
		if len(k.spellings.exact) >= mostValues || strings.ContainsAny(text, "0123456789") {
			return text
		}
		text = strings.Clone(text)
		key := Loose(text)
		first = cmp.Or(k.spellings.loose[key], text)
		k.spellings.exact[text], k.spellings.loose[key] = first, first
	}
	if first != text {
		k.respelled.add(at, text+`" is read as "`+first)
	}
	return first
}

func (k *cleaner) number(text string) any {
	const exactDigits = 1 << 53
	x, ok := cell.Number(text, k.Spelling)
	if k.Spelling.Counted() && !ok {
		days, isDate := cell.Date(text, "")
		x, ok = cell.Count(days, k.Spelling), isDate
	} else if unit := cell.Unit(text); unit != "" && k.unit != "" && unit != k.unit {
		return nil // 500 g is not more than 2 kg
	}
	switch {
	case !ok:
		return nil
	case math.Abs(x) >= exactDigits:
		if n, ok := cell.Integer(text, k.Spelling); ok {
			return n
		}
	case x == math.Trunc(x):
		return int64(x)
	}
	return x
}

func (k *cleaner) date(text string, at Place) any {
	if len(text) == len(time.DateOnly) && text[4] == '-' {
		if _, err := time.Parse(time.DateOnly, text); err == nil {
			return text
		}
	}
	days, ok := cell.Date(text, k.Spelling)
	if !ok && isYear(text) {
		k.bareYear.add(at, text)
		return text + "-01-01"
	}
	if x, isNumber := cell.Number(text, cell.Point); !ok && isNumber {
		// One column may hold dates in several of the ways that SQLite and spreadsheets store them.
		spelling := cell.CountedSpelling(x, x)
		days, ok = cell.Date(text, cmp.Or(spelling, cell.YearFirst))
	}
	if !ok {
		return nil
	}
	if k.Past && days > k.today && cell.ShortYear(text) {
		days = float64(time.Unix(int64(math.Round(days*86400)), 0).UTC().AddDate(-100, 0, 0).Unix()) / 86400
	}
	iso := cell.FormatDate(days)
	if k.moved.count == 0 && text != iso {
		k.moved.add(at, text+`" is read as "`+iso)
	}
	return iso
}

// tell reports what was changed. It returns its warning of cells that could not be read, if it has one.
func (k *cleaner) tell(r *report) (warning string) {
	what := "number"
	if k.Use == asDate {
		what = "date"
	} else if k.Use == asFlag {
		what = "yes or no"
	} else if k.unit != "" {
		what = "number in " + k.unit
	}
	k.odd.tell(r.warn, "in column %q, %.40q is no %s, and is left blank", k.Name, k.odd.example, what)
	k.blank.tell(r.note, "in column %q, %q is read as blank", k.Name, k.blank.example)
	k.bareYear.tell(r.note, "in column %q, %q is read as the first day of that year", k.Name, k.bareYear.example)
	k.respelled.tell(r.note, `in column %q, "%s"`, k.Name, k.respelled.example)
	k.moved.tell(r.note, `in column %q, "%s", and the others likewise`, k.Name, k.moved.example)
	if k.odd.count == 0 {
		return ""
	}
	return r.warnings[len(r.warnings)-1]
}

// Loose is the form in which two tables' spellings of one value agree. Spreadsheets
// turn 007 into 7, and 7 into 7.0; typing varies case, spaces and a closing full stop.
func Loose(text string) string {
	if digits := strings.TrimSuffix(text, ".0"); digits != "" && strings.Trim(digits, "0123456789") == "" {
		return cmp.Or(strings.TrimLeft(digits, "0"), "0")
	}
	return strings.ToLower(strings.TrimSuffix(strings.Join(strings.Fields(norm.NFKC.String(text)), " "), "."))
}
