package ingest

import (
	"math"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
)

// sums are the running sums of a table's columns, by which a row shows itself to
// be a total. Its label alone does not: Total is also a toothpaste.
type sums struct {
	spelling cell.Spelling
	now      sumMark
	marks    []sumMark // the sums at the start and at each total, where a group may begin or end
	dropped  int       // how many marks have been forgotten after the first
	columns  []columnCounts
	numbers  []float64
	highest  []float64
}

type sumMark struct {
	rows int
	sums []float64
}

// columnCounts are of the cells in rows of data.
type columnCounts struct{ numbers, texts, blanks int }

func newSums(width int, decimalComma bool) *sums {
	s := &sums{spelling: cell.Point, columns: make([]columnCounts, width), numbers: make([]float64, width), highest: make([]float64, width)}
	s.now.sums = make([]float64, width)
	if decimalComma {
		s.spelling = cell.Comma
	}
	s.mark()
	return s
}

// read gives the numbers of a row, with NaN for other cells. It gives up on a column of text.
func (s *sums) read(cells []string) []float64 {
	const patience = 50
	for i, text := range cells {
		s.numbers[i] = math.NaN()
		if c := s.columns[i]; text == "" || c.texts > patience+10*c.numbers {
			continue
		}
		x, ok := cell.Number(text, s.spelling)
		for _, other := range []cell.Spelling{cell.Point, cell.Comma} {
			if !ok && other != s.spelling {
				x, ok = cell.Number(text, other)
			}
		}
		if ok {
			s.numbers[i] = x
		}
	}
	return s.numbers
}

func isNumber(x float64) bool { return !math.IsNaN(x) }

func hasNumber(numbers []float64) bool { return slices.ContainsFunc(numbers, isNumber) }

func (s *sums) count(r heldRow) {
	for i, text := range r.cells {
		switch c := &s.columns[i]; {
		case isNumber(r.numbers[i]):
			c.numbers++
		case text == "":
			c.blanks++
		default:
			c.texts++
		}
	}
}

func (s *sums) isNumeric(column int) bool { return s.columns[column].numbers > s.columns[column].texts }

func (s *sums) isText(column int) bool {
	return s.columns[column].numbers == 0 && s.columns[column].texts > 0
}

func (s *sums) textColumns() (n int) {
	for i := range s.columns {
		if s.isText(i) {
			n++
		}
	}
	return n
}

func (s *sums) add(numbers []float64) {
	s.now.rows++
	for i, x := range numbers {
		if isNumber(x) {
			s.now.sums[i] += x
			s.highest[i] = max(s.highest[i], x)
		}
	}
}

// mark notes that a group of rows may end here, and returns the number of the mark.
func (s *sums) mark() int {
	if len(s.marks) > 2*maxHeld {
		s.marks, s.dropped = slices.Delete(s.marks, 1, 2), s.dropped+1
	}
	s.marks = append(s.marks, sumMark{s.now.rows, slices.Clone(s.now.sums)})
	return s.dropped + len(s.marks) - 1
}

// lacksText reports whether a row is blank in a column of text that every other row of data fills.
// Own is 1 if the row has itself been counted as data, and otherwise 0.
func (s *sums) lacksText(r heldRow, own int) bool {
	for i, text := range r.cells {
		if text == "" && s.isText(i) && s.columns[i].blanks <= own {
			return true
		}
	}
	return false
}

// exceedsAll reports whether each of a row's numbers is well above any other in its column.
func (s *sums) exceedsAll(r heldRow) bool {
	for i, x := range r.numbers {
		if x <= 1.5*s.highest[i] {
			return false
		}
	}
	return true
}

// agreeing lists the columns in which a row has the sum between two marks, and counts those in which it has not.
// Figures that were rounded one by one may miss their total by the slack, as a share of it.
func agreeing(numbers []float64, from, to sumMark, slack float64) (agree []int, differ int) {
	for i, x := range numbers {
		switch sum := to.sums[i] - from.sums[i]; {
		case !isNumber(x) || x == 0 && sum == 0:
		case math.Abs(x-sum) <= slack*math.Abs(sum):
			agree = append(agree, i)
		default:
			differ++
		}
	}
	return agree, differ
}

const exactly, roughly = 1e-9, 0.005

// evidence says how far a row shows itself to be a total. A sum alone is never certain: a
// payment may equal the invoices above it, and 30 may follow 10 and 20.
type evidence uint8

const (
	none     evidence = iota
	possible          // the row is kept, and answers that count it are unsure
	certain           // the row is left out
)

// leastTelling is the number below which a sum says nothing: the ids 1 and 2 add up to the id 3.
const leastTelling = 10

// labelledTotal weighs a row that has a word for totals against the rows between two marks.
func (s *sums) labelledTotal(r heldRow, from, to sumMark) evidence {
	isPlain, rows := slices.ContainsFunc(r.cells, isPlainTotal), to.rows-from.rows
	slack := exactly
	if isPlain {
		slack = roughly
	}
	agree, differ := agreeing(r.numbers, from, to, slack)
	followsTotal := s.marks[len(s.marks)-1].rows > 0
	switch {
	case len(agree) == 0 || rows < 1:
		return none
	case s.lacksText(r, 0):
		return certain
	case rows == 1: // a group of one row, such as "Subtotal" after an earlier one
		return evidenceIf(isPlain && followsTotal, certain)
	case len(agree) == 1 && differ > 0 && math.Abs(r.numbers[agree[0]]) < leastTelling:
		return evidenceIf(isPlain, possible)
	case slices.ContainsFunc(r.cells, endsInTotal), rows > 2 && len(agree) >= differ:
		return certain
	}
	return possible // "All Saints" is 30, after 10 and 20
}

func evidenceIf(holds bool, e evidence) evidence {
	if holds {
		return e
	}
	return none
}

// totalOfAbove weighs a row against those above it, back to the start or to an earlier total.
func (s *sums) totalOfAbove(r heldRow, isLabelled bool) (best evidence) {
	lacksFirstCell := r.cells[0] == "" && s.columns[0].blanks == 0
	if !isLabelled && !lacksFirstCell {
		return none
	}
	for _, from := range s.marks {
		switch {
		case !isLabelled:
			best = max(best, s.namelessTotal(r, from))
		case s.isMean(r, from):
			return certain
		default:
			best = max(best, s.labelledTotal(r, from, s.now))
		}
	}
	return best
}

// namelessTotal weighs a row that lacks its first cell. With words in another, as in ",Jam,30",
// it may only lack its id.
func (s *sums) namelessTotal(r heldRow, from sumMark) evidence {
	agree, differ := agreeing(r.numbers, from, s.now, exactly)
	switch {
	case s.now.rows-from.rows < 2 || len(agree) == 0 || len(agree) < differ:
		return none
	case r.hasWords():
		return possible
	}
	return certain
}

func (r heldRow) hasWords() bool {
	for i, text := range r.cells {
		if !isNumber(r.numbers[i]) && !cell.Missing(text) {
			return true
		}
	}
	return false
}

func (s *sums) isMean(r heldRow, from sumMark) bool {
	rows := s.now.rows - from.rows
	if rows < 2 || !slices.ContainsFunc(r.cells, isMeanLabel) {
		return false
	}
	for i, x := range r.numbers {
		mean := (s.now.sums[i] - from.sums[i]) / float64(rows)
		if math.Abs(x-mean) <= roughly*math.Abs(mean) || x == math.Round(mean) {
			return true
		}
	}
	return false
}

// totalOfBelow weighs a row against those below it, as far as the end or a later total.
func (s *sums) totalOfBelow(r heldRow) (best evidence) {
	own := r.mark - s.dropped
	if own <= 0 {
		return none
	}
	for _, to := range s.marks[own+1:] {
		best = max(best, s.labelledTotal(r, s.marks[own], to))
	}
	return best
}

// totalOfOthers weighs a row without a word for totals, such as "Europe", against all the rest, of
// which other is one. To be certain it must have no name, or be their sum in unrelated columns.
func (s *sums) totalOfOthers(r, other heldRow) evidence {
	others := sumMark{s.now.rows - 1, slices.Clone(s.now.sums)}
	largest := 0.0
	for i, x := range r.numbers {
		if isNumber(x) {
			others.sums[i] -= x
			largest = max(largest, x)
		}
	}
	agree, differ := agreeing(r.numbers, s.marks[0], others, exactly)
	switch {
	case others.rows < 3 || len(agree) == 0 || len(agree) < differ || largest < leastTelling:
		return none
	case !r.hasWords() && s.lacksText(r, 1), !inProportion(r, other, agree):
		return certain
	}
	return possible
}

// inProportion reports whether two rows stand in about one ratio in these columns, as they
// do in a net price and its tax. If one such column adds up by chance, so do the others.
func inProportion(a, b heldRow, columns []int) bool {
	const slack = 0.02
	ratio := func(i int) float64 { return b.numbers[i] / a.numbers[i] }
	return !slices.ContainsFunc(columns, func(i int) bool {
		return math.Abs(ratio(i)-ratio(columns[0])) > slack*math.Abs(ratio(i))
	})
}

// hasTotalLabel reports whether one of a row's first cells starts or ends with a word for totals.
func hasTotalLabel(cells []string) bool {
	const labelColumns = 4
	for _, text := range cells[:min(labelColumns, len(cells))] {
		first, _, isPhrase := strings.Cut(text, " ")
		if isSummaryWord(first) || isPhrase && isSummaryWord(text[strings.LastIndexByte(text, ' ')+1:]) {
			return true
		}
	}
	return false
}

func isSummaryWord(word string) bool {
	if len(word) < 3 || len(word) > len("zwischensumme:") || word[0] <= '9' {
		return false
	}
	return isOneOf(word, "total", "totals", "subtotal", "sub-total", "sum", "summe", "zwischensumme", "gesamt", "all", "overall", "world") || isMeanLabel(word)
}

func isPlainTotal(text string) bool {
	return isOneOf(text, "total", "totals", "grand total", "subtotal", "sub-total", "sub total", "sum", "summe", "gesamt")
}

// endsInTotal is true of "Total" and "North total", and false of "Total Recall".
func endsInTotal(text string) bool { return isPlainTotal(text[strings.LastIndexByte(text, ' ')+1:]) }

func isMeanLabel(text string) bool { return isOneOf(text, "average", "avg", "mean") }

func isOneOf(text string, words ...string) bool {
	text = strings.TrimSuffix(text, ":")
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, text) })
}
