package text

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/cell"
)

// A Literal is a number or a date written in a question.
type Literal struct {
	Number float64
	// Date is "1990-05" or "1990-05-17" for a date, and "1990" for a number
	// that may be a year.
	Date string
}

// IsNumber reports whether the literal can be read as a number.
func (l Literal) IsNumber() bool { return len(l.Date) <= len("1990") }

// IsCount reports whether the literal can be a number of things.
func (l Literal) IsCount() bool {
	return l.IsNumber() && l.Number >= 0 && l.Number == math.Trunc(l.Number)
}

// Literal reads the number or date that words begin with, and says how many
// words it takes: none if there is no such thing.
func (l *Language) Literal(words []*Word) (Literal, int) {
	if lit, n := l.date(words); n > 0 {
		return lit, n
	}
	x, n := l.number(words)
	if n == 1 && len(words[0].Text) == len("1990") {
		return year(x), n
	}
	return Literal{Number: x}, n
}

// year is the literal of a number, which is a date too if it lies in the usual range of years.
func year(x float64) Literal {
	if x < 1000 || x >= 2200 || x != math.Trunc(x) {
		return Literal{Number: x}
	}
	return Literal{Number: x, Date: strconv.Itoa(int(x))}
}

// Period reads a word that names a run of numbers or years: "30-40", "40s" or "1990s".
func (l *Language) Period(word string) (first, last Literal, ok bool) {
	from, to, isRange := strings.Cut(word, "-")
	if !isRange {
		decade, isDecade := strings.CutSuffix(word, "0"+l.Decade)
		if !isDecade || l.Decade == "" {
			return first, last, false
		}
		from, to = decade+"0", decade+"9"
		// The 1800s are a century, but the 2000s a decade.
		if century, isRound := strings.CutSuffix(decade, "0"); isRound && century < "20" {
			to = century + "99"
		}
	}
	a, errA := strconv.Atoi(from)
	b, errB := strconv.Atoi(to)
	first, last = year(float64(a)), year(float64(b))
	areYears, areNumbers := first.Date != "" && last.Date != "", first.Date == "" && last.Date == ""
	return first, last, errA == nil && errB == nil && a < b && (areYears || areNumbers && (isRange || len(from) == 2))
}

// HasDigit reports whether a word begins like a number.
func HasDigit(word string) bool {
	return word != "" && isDigit(word[0]) || len(word) > 1 && (word[0] == '-' || word[0] == '.') && isDigit(word[1])
}

// Month returns the number of the month that word names or abbreviates, or 0.
func (l *Language) Month(word string) int {
	const abbreviation = 3
	return 1 + slices.IndexFunc(l.Months, func(month string) bool {
		return month == word || len(word) == abbreviation && strings.HasPrefix(month, word)
	})
}

// date reads "2021-05-17", "May 2021", "May 17th 2021" or "17 of May 2021".
func (l *Language) date(words []*Word) (Literal, int) {
	if first := words[0].Text; HasDigit(first) && strings.ContainsAny(first[1:], "-/.") {
		if _, isNumber := cell.Number(first, l.Decimal); !isNumber {
			if iso, ok := cell.ISO(first); ok {
				return Literal{Date: iso}, 1
			}
		}
	}
	const longest = 4
	month, day := 0, 0
	for i, w := range words[:min(len(words), longest)] {
		digits := strings.TrimRightFunc(w.Text, func(r rune) bool { return r < '0' || r > '9' })
		switch {
		case digits == "" && month == 0 && l.Month(w.Text) > 0:
			month = l.Month(w.Text)
		case i > 0 && w.Is(Genitive):
		case len(digits) == len("1990") && month > 0:
			iso := fmt.Sprintf("%s-%02d", digits, month)
			if day > 0 {
				iso += fmt.Sprintf("-%02d", day)
			}
			if _, ok := cell.ISO(iso); ok {
				return Literal{Date: iso}, i + 1
			}
			return Literal{}, 0
		case day == 0 && digits != "" && len(digits) <= len("31"):
			day, _ = strconv.Atoi(digits) // on failure there is no day
		default:
			return Literal{}, 0
		}
	}
	return Literal{}, 0
}

// number reads "1,200.50", "50k", "twenty five" or "2 million".
func (l *Language) number(words []*Word) (float64, int) {
	first := words[0].Text
	x, ok := l.Numbers[first]
	n := 1
	switch {
	case ok && len(words) > 1:
		if units, ok := l.Numbers[words[1].Text]; ok && x >= 20 && units < 10 {
			x, n = x+units, 2
		}
	case HasDigit(first):
		digits := strings.TrimRightFunc(first, func(r rune) bool { return r < '0' || r > '9' })
		x, ok = cell.Number(digits, l.Decimal)
		if suffix := strings.TrimSuffix(first[len(digits):], "+"); suffix != "" {
			x, ok = x*l.Scales[suffix], ok && l.Scales[suffix] > 0
		}
		// "60 000"
		for ; len(first) <= len("999") && n < len(words) && len(words[n].Text) == len("000"); n++ {
			group, err := strconv.ParseUint(words[n].Text, 10, 16)
			if err != nil {
				break
			}
			x = 1000*x + float64(group)
		}
	case words[0].Is(Determiner) && len(words) > 1 && l.Scales[words[1].Text] > 0:
		x, ok = 1, true // "a million"
	}
	if !ok {
		return 0, 0
	}
	for ; n < len(words) && l.Scales[words[n].Text] > 0; n++ {
		x *= l.Scales[words[n].Text]
	}
	return x, n
}

// A Unit is what a number is measured in.
type Unit struct {
	Of   string // "time"; empty for no unit
	Size float64
}

// Unit looks up a word, in the singular or the plural.
func (l *Language) Unit(word string) Unit {
	for _, singular := range append(l.Singulars(word), word) {
		if u, ok := l.unitOf[singular]; ok {
			return u
		}
	}
	return Unit{}
}
