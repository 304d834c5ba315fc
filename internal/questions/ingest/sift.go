package ingest

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/textfile"
)

// maxHeld bounds the rows that wait for later ones to show what they are.
const maxHeld = 100

var (
	isRemark    = regexp.MustCompile(`(?i)^((sources?|notes?|nb|quelle)\s*:|[*†©#] ?\pL)`).MatchString
	isStatistic = regexp.MustCompile(`(?i)^(average|avg|mean|median|min|minimum|max|maximum|count|std ?dev)\b`).MatchString
)

// A sifter tells the rows of one part that are data from units, totals and footnotes.
// It sees each row once, and holds back only the few that are in doubt.
type sifter struct {
	sampler *sampler
	part    *part
	file    string
	sums    *sums

	rows        int // of data, so far
	lastLine    int
	afterTotal  bool
	first, last heldRow
	labelled    []heldRow // called totals, but not of the rows above them
	tail        []heldRow // footnotes, unless data follows
	short       []tally   // the short rows that have a number, by its column

	dropped map[string]*tally // by what they are
	padded  tally
	wide    []string
}

type heldRow struct {
	cells   []string
	numbers []float64
	line    int
	mark    int // of the sums where it stands
	asTotal evidence
}

// sift gives a sampler the rows of data, and notes in the part which lines are not.
func sift(ctx context.Context, to *sampler, p *part, file string, rows *textfile.Table) error {
	width := len(rows.Header)
	s := &sifter{sampler: to, part: p, file: file, sums: newSums(width, rows.Separator == ';'), short: make([]tally, width), dropped: map[string]*tally{}}
	p.dropped = map[int]bool{}
	if rows.TitleLine > 0 {
		to.report.note(s.at(rows.TitleLine), "left out, as a title above the header on line %d", rows.HeaderLine)
	}
	for n := 0; rows.Next(); n++ {
		if n%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s.see(rows.Row(), rows.Line(), rows.Short())
		s.lastLine = rows.Line()
	}
	if err := rows.Err(); err != nil {
		return err
	}
	s.finish()
	return s.checkShortRows(rows.Header)
}

func (s *sifter) at(line int) Place { return Place{s.file, line} }

func (s *sifter) see(cells []string, line int, isShort bool) {
	r := heldRow{cells: cells, numbers: s.sums.read(cells), line: line}
	isLabelled := hasTotalLabel(cells)
	if s.rows > 0 && len(cells) > 1 {
		r.asTotal = s.sums.totalOfAbove(r, isLabelled)
	}
	switch {
	case len(cells) == 1:
		s.accept(r)
	case cell.IsVoid(cells):
		s.drop(r, "a row without values")
	case r.asTotal == certain:
		s.releaseTail()
		s.drop(r, "a row of totals")
		s.sums.mark()
		s.afterTotal = true
	case isLabelled && hasNumber(r.numbers):
		r.mark = s.sums.mark()
		s.labelled = append(s.labelled, r.clone())
		if len(s.labelled) > maxHeld {
			s.keepLabelled(s.labelled[0])
			s.labelled = s.labelled[1:]
		}
	case s.rows > 0 && len(s.tail) < maxHeld && s.mayBeFootnote(r, isShort):
		s.tail = append(s.tail, r.clone())
	default:
		s.releaseTail()
		if s.rows == 1 && cell.IsUnits(s.first.cells, cells) {
			s.takeBack(s.first, "a row of units")
			s.sums, s.rows = newSums(len(cells), s.sums.spelling == cell.Comma), 0
		}
		if isShort {
			s.noteShort(r)
		} else {
			s.sums.count(r)
		}
		if r.asTotal == possible {
			s.doubt(r, sumOfOthers)
		}
		s.accept(r)
	}
}

func (r heldRow) clone() heldRow {
	r.cells, r.numbers = slices.Clone(r.cells), slices.Clone(r.numbers)
	return r
}

// mayBeFootnote reports whether a row is no data, should it be among the last. "Egg,,"
// alone is a product without a price; after the totals or a gap, it is a remark.
func (s *sifter) mayBeFootnote(r heldRow, isShort bool) bool {
	first := r.cells[0]
	isApart := s.afterTotal || s.tail != nil || r.line > s.lastLine+1
	switch {
	case first == "":
		return false
	case hasNumber(r.numbers) && (s.afterTotal || s.tail != nil):
		return isStatistic(first)
	case slices.ContainsFunc(r.cells[2:], isFilled):
		return false
	case r.cells[1] != "":
		return len(r.cells) > 2 && isRemark(first)
	}
	isWordy := strings.Count(first, " ") >= 3 && (isShort || s.sums.isNumeric(0))
	return isApart || isWordy || isRemark(first)
}

func isFilled(text string) bool { return text != "" }

func (s *sifter) releaseTail() {
	for _, r := range s.tail {
		s.accept(r)
	}
	s.tail = nil
}

func (s *sifter) accept(r heldRow) {
	s.rows++
	if s.rows == 1 {
		s.first = r.clone()
	}
	s.last = heldRow{cells: append(s.last.cells[:0], r.cells...), numbers: append(s.last.numbers[:0], r.numbers...), line: r.line}
	s.afterTotal = false
	s.sums.add(r.numbers)
	s.keep(r)
}

func (s *sifter) keep(r heldRow) {
	if s.part.label != "" {
		s.wide = append(append(s.wide[:0], r.cells...), s.part.label)
		r.cells = s.wide
	}
	s.sampler.add(r.cells, s.at(r.line))
}

const sumOfOthers = "is the sum of others, and may be their total"

// keepLabelled keeps a row that has a word for totals, but is not certain to be one. Even if it
// does not add up, it may be one where it lacks what the other rows have, or dwarfs them.
func (s *sifter) keepLabelled(r heldRow) {
	s.keep(r)
	standsOut := s.sums.lacksText(r, 0) || s.sums.textColumns() <= 1 && s.sums.exceedsAll(r)
	switch {
	case r.asTotal == possible:
		s.doubt(r, sumOfOthers)
	case standsOut && slices.ContainsFunc(r.cells, isPlainTotal):
		s.doubt(r, "is called a total, but the other rows do not add up to it")
	}
}

// doubt notes a row that is kept, and may be a total.
func (s *sifter) doubt(r heldRow, why string) {
	const mostWarnings = 3
	why = s.at(r.line).Errorf("this row %s", why).Error()
	if len(s.sampler.totals) >= maxHeld || slices.ContainsFunc(s.sampler.totals, func(t PossibleTotal) bool { return t.Why == why }) {
		return
	}
	s.sampler.totals = append(s.sampler.totals, PossibleTotal{Cells: append(slices.Clone(r.cells), s.part.label), Why: why})
	if len(s.sampler.totals) <= mostWarnings {
		s.sampler.report.warnings = append(s.sampler.report.warnings, why+"; it is kept as data, so remove it if it is none")
	}
}

func (s *sifter) drop(r heldRow, what string) {
	if s.dropped[what] == nil {
		s.dropped[what] = new(tally)
	}
	s.dropped[what].add(s.at(r.line), "")
	s.part.dropped[r.line] = true
}

func (s *sifter) takeBack(r heldRow, what string) {
	s.sampler.remove(s.at(r.line))
	s.drop(r, what)
}

func (s *sifter) finish() {
	s.sums.mark()
	for _, r := range s.labelled {
		r.asTotal = max(r.asTotal, s.sums.totalOfBelow(r))
		if r.asTotal == certain {
			s.drop(r, "a row of totals")
		} else {
			s.keepLabelled(r)
		}
	}
	for _, ends := range [][2]heldRow{{s.last, s.first}, {s.first, s.last}} {
		r, other := ends[0], ends[1]
		if evidence := s.sums.totalOfOthers(r, other); evidence == certain {
			s.takeBack(r, "a row of totals")
			break
		} else if evidence == possible {
			s.doubt(r, sumOfOthers)
		}
	}
	for _, r := range s.tail {
		s.drop(r, "a note below the table")
	}
	for _, what := range []string{"a row of units", "a row without values", "a row of totals", "a note below the table"} {
		if t := s.dropped[what]; t != nil {
			t.tell(s.sampler.report.warn, "left out, as %s", what)
		}
	}
	s.padded.tell(s.sampler.report.note, "the row has fewer cells than the header, so its last columns are blank")
}

func (s *sifter) noteShort(r heldRow) {
	s.padded.add(s.at(r.line), "")
	for i, text := range r.cells {
		if cell.IsNumber(text) {
			s.short[i].add(s.at(r.line), text)
		}
	}
}

// checkShortRows refuses a short row whose missing cell is not its last: a number
// stands among words, and a column of numbers comes later.
func (s *sifter) checkShortRows(header []string) error {
	for i, t := range s.short {
		if t.count == 0 || !s.sums.isText(i) {
			continue
		}
		for later := i + 1; later < len(header); later++ {
			if s.sums.isNumeric(later) {
				return t.places[0].Errorf("the row has fewer cells than the header, and %q falls under %q; add an empty cell where one is missing",
					t.example, header[i])
			}
		}
	}
	return nil
}
