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
	if s.now.sums = make([]float64, width); decimalComma {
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

// lacksText reports whether a row is blank in a column of text that every row of data fills.
func (s *sums) lacksText(r heldRow) bool {
	for i, text := range r.cells {
		if text == "" && s.isText(i) && s.columns[i].blanks == 0 {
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

// agreeing counts a row's numbers that are the sums between two marks, and those that are not.
// Figures that were rounded one by one may miss their total by the slack, as a share of it.
func agreeing(numbers []float64, from, to sumMark, slack float64) (agree, differ int) {
	for i, x := range numbers {
		switch sum := to.sums[i] - from.sums[i]; {
		case !isNumber(x) || x == 0 && sum == 0:
		case math.Abs(x-sum) <= slack*math.Abs(sum):
			agree++
		default:
			differ++
		}
	}
	return agree, differ
}

const exactly, roughly = 1e-9, 0.005

// addsUp reports whether a row that is called a total is that of the rows between two marks.
// One row is enough for a group only if the total is plainly no row like it.
func (s *sums) addsUp(r heldRow, from, to sumMark) bool {
	slack, rows := exactly, to.rows-from.rows
	if slices.ContainsFunc(r.cells, isPlainTotal) {
		slack = roughly
	}
	agree, _ := agreeing(r.numbers, from, to, slack)
	return agree > 0 && (rows > 1 || rows == 1 && (s.lacksText(r) || s.marks[len(s.marks)-1].rows > 0 && slack == roughly))
}

// isTotalOfAbove reports whether a row sums up those above it, back to the start or to
// an earlier total. Without a label, it must lack the first cell, which all others have.
func (s *sums) isTotalOfAbove(r heldRow, isLabelled bool) bool {
	if !isLabelled && (r.cells[0] != "" || s.columns[0].blanks > 0) {
		return false
	}
	return slices.ContainsFunc(s.marks, func(from sumMark) bool {
		if isLabelled {
			return s.addsUp(r, from, s.now) || s.isMean(r, from)
		}
		agree, differ := agreeing(r.numbers, from, s.now, exactly)
		return s.now.rows-from.rows > 1 && agree > 0 && agree >= differ
	})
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

// isTotalOfBelow reports whether a row sums up those below it, as far as the end or a later total.
func (s *sums) isTotalOfBelow(r heldRow) bool {
	own := r.mark - s.dropped
	return own > 0 && slices.ContainsFunc(s.marks[own+1:], func(to sumMark) bool { return s.addsUp(r, s.marks[own], to) })
}

type evidence uint8

const (
	none evidence = iota
	likely
	certain
)

// totalOfOthers says how far a row of data without a label, such as "World", shows itself
// to be the sum of all the rest. Among a few small numbers, that happens by chance.
func (s *sums) totalOfOthers(r heldRow) evidence {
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
	case others.rows < 3 || agree == 0 || agree < differ || largest < 10:
		return none
	case agree > 1 || s.lacksText(r) || r.cells[0] == "" || others.rows >= 5 && largest >= 1000:
		return certain
	}
	return likely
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

func isMeanLabel(text string) bool { return isOneOf(text, "average", "avg", "mean") }

func isOneOf(text string, words ...string) bool {
	text = strings.TrimSuffix(text, ":")
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, text) })
}
