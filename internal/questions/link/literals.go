package link

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"semparse/internal/questions/text"
)

// findLiterals adds the numbers and dates of a question.
func (l *Linker) findLiterals(s *Sentence) {
	words := make([]*text.Word, len(s.Words))
	for i := range words {
		words[i] = &s.Words[i].Word
	}
	for i := 0; i < len(words); {
		literal, ok := l.literalAt(s, words, i)
		if !ok {
			i++
			continue
		}
		s.Literals = append(s.Literals, literal)
		if longer, ok := l.withUnit(s, literal); ok {
			s.Literals = append(s.Literals, longer)
		}
		i = literal.End
	}
}

func (l *Linker) literalAt(s *Sentence, words []*text.Word, i int) (Literal, bool) {
	word := words[i].Text
	found := Literal{Span: Span{i, i + 1}}
	if first, last, ok := l.Language.Period(word); ok {
		found.Literal, found.Until = first, &last
		return found, true
	}
	if literal, n := l.startOfRun(words[i:]); n > 0 {
		found.Literal, found.End = literal, i+n
		return found, true
	}
	if literal, n := l.Language.Literal(words[i:]); n > 0 {
		found.Literal, found.End = literal, i+n
		if !literal.IsNumber() && found.End < len(words) && isTime(words[found.End].Text) {
			found.Time = words[found.End].Text
			found.End++
		}
		return found, true
	}
	if number, ok := l.withSuffix(s, i); ok {
		return number, true
	}
	if quarter, ok := l.quarterAt(words, i); ok {
		return quarter, true
	}
	place, isOrdinal := l.ordinal(word)
	found.Number, found.Ordinal = float64(place), isOrdinal
	if times, ok := l.Language.Repeats[word]; ok {
		found.Number = times
	}
	found.Month = l.Language.Month(word)
	found.Weekday = 1 + slices.IndexFunc(l.Language.Weekdays, func(day string) bool {
		return word == day || s.Words[i].Plural && slices.Contains(l.Language.Singulars(word), day)
	})
	return found, found.Number != 0 || found.Month != 0 || found.Weekday != 0
}

// startOfRun reads a date that takes its year, and perhaps its month, from the end of its run: "MARCH 3 to March 20 2023".
func (l *Linker) startOfRun(words []*text.Word) (text.Literal, int) {
	const longest = 2
	for n := 1; n <= longest && n+1 < len(words); n++ {
		if !words[n].Is(text.RangeEnd) {
			continue
		}
		rest := words[n+1:]
		end, length := l.Language.Literal(rest)
		for from := length - 1; from > 0 && !end.IsNumber(); from-- {
			whole := slices.Concat(words[:n], rest[from:length])
			if start, taken := l.Language.Literal(whole); taken == len(whole) && len(start.Date) == len(end.Date) {
				return start, n
			}
		}
	}
	return text.Literal{}, 0
}

// withSuffix reads a number that runs on into a unit ("5kg") or into a capital that scales it ("2M").
func (l *Linker) withSuffix(s *Sentence, i int) (Literal, bool) {
	span, word := Span{i, i + 1}, s.Words[i].Text
	digits := strings.TrimRightFunc(word, unicode.IsLetter)
	x, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return Literal{}, false
	}
	suffix := word[len(digits):]
	scale := l.Language.Scales[strings.ToUpper(suffix)]
	if scale > 0 && strings.HasSuffix(s.Typed(span), strings.ToUpper(suffix)) {
		return Literal{Span: span, Literal: text.Literal{Number: x * scale}}, true
	}
	unit := l.Language.Unit(suffix)
	return Literal{Span: span, Literal: text.Literal{Number: x}, Unit: unit, Scale: scale}, unit.Of != ""
}

func isTime(word string) bool {
	_, err := time.Parse(time.TimeOnly, word)
	return err == nil
}

func (l *Linker) ordinal(word string) (int, bool) {
	if place, ok := l.Language.Ordinals[word]; ok {
		return place, true
	}
	if slices.Contains(l.Language.First, word) {
		return 1, true
	}
	return 0, false
}

// quarterAt reads "Q2 2016" or "second quarter of 2016" as a run of three months.
func (l *Linker) quarterAt(words []*text.Word, start int) (Literal, bool) {
	quarter, at := 0, start+1
	if digits, isShort := strings.CutPrefix(words[start].Text, "q"); isShort {
		quarter, _ = strconv.Atoi(digits) // it is 0 for any other word
	} else if at < len(words) && slices.Contains(l.Language.Cues[text.ByQuarter], words[at].Text) {
		quarter, _ = l.ordinal(words[start].Text)
		at++
	}
	if at < len(words) && words[at].Is(text.Genitive) {
		at++
	}
	if quarter < 1 || quarter > 4 || at >= len(words) {
		return Literal{}, false
	}
	year, _ := l.Language.Literal(words[at : at+1])
	month := func(n int) text.Literal {
		return text.Literal{Date: time.Date(int(year.Number), time.Month(n), 1, 0, 0, 0, 0, time.UTC).Format("2006-01")}
	}
	return Literal{Span: Span{start, at + 1}, Literal: month(3*quarter - 2), Until: new(month(3 * quarter))}, year.Date != ""
}

// withUnit is a number together with the unit, currency or per cent sign after it.
func (l *Linker) withUnit(s *Sentence, number Literal) (Literal, bool) {
	if number.End == len(s.Words) || !number.IsNumber() || number.Ordinal {
		return number, false
	}
	next := &s.Words[number.End]
	number.End++
	number.Unit, number.Percent = l.Language.Unit(next.Text), next.Is(text.Percent)
	return number, number.Unit.Of != "" || number.Percent || slices.Contains(l.Language.Currencies, next.Text)
}
