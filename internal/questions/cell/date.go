package cell

import (
	"math"
	"strings"
	"time"
	"unicode"
)

const (
	secondsPerDay = 86400
	serialOf1970  = 25569
	julianOf1970  = 2440587.5
	// A year of two digits below this is in the 2000s, as spreadsheets have it.
	centuryPivot = 50
)

// Date reads a cell as days since 1970. A time of day is the fraction, in UTC if
// it names a zone. A month alone ("May 2024") is its first day.
func Date(s string, spelling Spelling) (float64, bool) {
	if spelling.Counted() {
		return countedDate(s, spelling)
	}
	s, fraction, ok := cutTime(strings.TrimSpace(s))
	if !ok {
		return 0, false
	}
	day, _, ok := calendarDate(s, spelling)
	return float64(day.Unix()/secondsPerDay) + fraction, ok
}

// ISO reads a date as people write one in a sentence ("17 May 1990", "May 17th,
// 1990", "May 1990", "1990-05-17") and gives "1990-05-17" or "1990-05". It
// refuses one with two readings, such as 01/02/1990.
func ISO(s string) (string, bool) {
	day, hasDay, ok := calendarDate(strings.TrimSpace(s), "")
	switch {
	case !ok:
		return "", false
	case hasDay:
		return day.Format(time.DateOnly), true
	}
	return day.Format("2006-01"), true
}

// FormatDate prints days since 1970 as an ISO date, with the time if there is one.
func FormatDate(days float64) string {
	t := time.Unix(int64(math.Round(days*secondsPerDay)), 0).UTC()
	if t.Unix()%secondsPerDay == 0 {
		return t.Format(time.DateOnly)
	}
	return t.Format(time.DateTime)
}

func countedDate(s string, spelling Spelling) (float64, bool) {
	x, ok := Number(s, Point)
	switch {
	case spelling == Serial:
		return x - serialOf1970, ok
	case spelling == Julian:
		return x - julianOf1970, ok
	case math.Abs(x) > 1e11: // as seconds, this would be past the year 5000
		x /= 1000
	}
	return x / secondsPerDay, ok
}

// cutTime takes "14:30", "T14:30:05.2+01:00" or "2:30 PM" off the end of a date.
func cutTime(s string) (date string, fraction float64, ok bool) {
	colon := strings.IndexByte(s, ':')
	if colon < 0 {
		return s, 0, true
	}
	start := colon
	for start > 0 && isDigit(s[start-1]) {
		start--
	}
	var parts [3]int
	rest := s[start:]
	for i := range parts {
		var width int
		if parts[i], width = leadingInt(rest); width == 0 || width > 2 {
			return "", 0, false
		}
		if rest = rest[width:]; i == 2 || !strings.HasPrefix(rest, ":") {
			break
		}
		rest = rest[1:]
	}
	rest = strings.ToLower(strings.TrimLeft(strings.TrimLeft(rest, "0123456789.,"), " \u202f"))
	if zone, found := strings.CutPrefix(rest, "pm"); found {
		parts[0], rest = parts[0]%12+12, zone
	} else if zone, found := strings.CutPrefix(rest, "am"); found {
		parts[0], rest = parts[0]%12, zone
	}
	offset, ok := zoneOffset(strings.TrimSpace(rest))
	seconds := parts[0]*3600 + parts[1]*60 + parts[2] - offset
	ok = ok && parts[0] < 24 && parts[1] < 60 && parts[2] < 60
	return strings.TrimRight(s[:start], "T ,"), float64(seconds) / secondsPerDay, ok
}

// zoneOffset reads "z", "+01:00", "gmt-8", "cest" or "+0200 cest" as seconds east of UTC.
func zoneOffset(zone string) (seconds int, ok bool) {
	zone = strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(zone, "utc"), "gmt"))
	if zone == "" || zone == "z" {
		return 0, true
	}
	if zone[0] != '+' && zone[0] != '-' {
		// Names such as IST and CST belong to several zones, and are not read.
		hours, known := map[string]int{
			"wet": 0, "west": 1, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10, "aedt": 11,
			"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8,
		}[zone]
		return hours * 3600, known
	}
	hours, width := leadingInt(zone[1:])
	minutes, _ := leadingInt(strings.TrimPrefix(zone[1+width:], ":"))
	if width > 2 {
		hours, minutes = hours/100, hours%100
	}
	if seconds = hours*3600 + minutes*60; zone[0] == '-' {
		seconds = -seconds
	}
	return seconds, width > 0 && hours <= 14 && minutes < 60
}

// ShortYear reports whether a date gives only two digits of its year.
func ShortYear(s string) bool {
	s, _, _ = cutTime(s)
	f, ok := splitDate(s)
	return ok && max(f.width[0], f.width[1], f.width[2]) == 2
}

func leadingInt(s string) (n, width int) {
	for width < len(s) && width < 9 && isDigit(s[width]) {
		n = n*10 + int(s[width]-'0')
		width++
	}
	return n, width
}

// dateFields are the numbers of a written date, and its month if that is a word.
type dateFields struct {
	value, width [3]int
	n, month     int
}

func splitDate(s string) (f dateFields, ok bool) {
	for s != "" {
		if isDigit(s[0]) {
			if f.n == len(f.value) {
				return f, false
			}
			f.value[f.n], f.width[f.n] = leadingInt(s)
			s = s[f.width[f.n]:]
			f.n++
			continue
		}
		if strings.IndexByte("-/., '", s[0]) >= 0 {
			s = s[1:]
			continue
		}
		end := strings.IndexFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
		if end < 0 {
			end = len(s)
		}
		word := strings.ToLower(s[:end])
		if month := monthNumber(word); month > 0 && f.month == 0 {
			f.month = month
		} else if !isDateFiller(word) {
			return f, false
		}
		s = s[end:]
	}
	return f, true
}

func monthNumber(word string) int {
	if len(word) < 3 {
		return 0
	}
	english := [...]string{"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december"}
	german := [...]string{"januar", "februar", "märz", "april", "mai", "juni", "juli", "august", "september", "oktober", "november", "dezember"}
	for i := range english {
		if strings.HasPrefix(english[i], word) || strings.HasPrefix(german[i], word) {
			return i + 1
		}
	}
	return 0
}

func isDateFiller(word string) bool {
	switch word {
	case "st", "nd", "rd", "th", "of":
		return true
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		if name := day.String(); len(word) >= 3 && len(word) <= len(name) && strings.EqualFold(name[:len(word)], word) {
			return true
		}
	}
	return false
}

func calendarDate(s string, spelling Spelling) (date time.Time, hasDay, ok bool) {
	f, ok := splitDate(s)
	if !ok {
		return date, false, false
	}
	v, w := f.value, f.width
	var year, yearWidth, month, day int
	hasDay = true
	switch {
	case f.month > 0 && f.n == 1 && w[0] == 4:
		year, yearWidth, month, day, hasDay = v[0], 4, f.month, 1, false
	case f.month > 0 && f.n == 2 && w[0] == 4:
		year, yearWidth, month, day = v[0], 4, f.month, v[1]
	case f.month > 0 && f.n == 2:
		year, yearWidth, month, day = v[1], w[1], f.month, v[0]
	case f.month > 0:
		return date, false, false
	case f.n == 1 && w[0] == 8 && spelling == YearFirst:
		year, yearWidth, month, day = v[0]/10000, 4, v[0]/100%100, v[0]%100
	case f.n == 2 && w[0] == 4 && w[1] == 2 && strings.Contains(s, "-"):
		year, yearWidth, month, day, hasDay = v[0], 4, v[1], 1, false
	case f.n != 3 || w[1] > 2:
		return date, false, false
	case w[0] == 4 || spelling == YearFirst:
		year, yearWidth, month, day = v[0], w[0], v[1], v[2]
	case spelling == DayFirst || spelling == "" && w[2] == 4 && (v[0] > 12 || v[0] == v[1]):
		year, yearWidth, month, day = v[2], w[2], v[1], v[0]
	case spelling == MonthFirst || spelling == "" && w[2] == 4 && v[1] > 12:
		year, yearWidth, month, day = v[2], w[2], v[0], v[1]
	}
	if yearWidth == 2 {
		if year += 1900; year < 1900+centuryPivot {
			year += 100
		}
	} else if yearWidth != 4 {
		return date, false, false
	}
	date = time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	y, m, d := date.Date()
	return date, hasDay, y == year && int(m) == month && d == day
}

// Count is the number by which a counted spelling writes days since 1970.
func Count(days float64, spelling Spelling) float64 {
	switch spelling {
	case Serial:
		return days + serialOf1970
	case Julian:
		return days + julianOf1970
	}
	return math.Round(days * secondsPerDay)
}

// CountedSpelling is the spelling under which numbers from low to high are dates of
// about the last century, or "" if there is none.
func CountedSpelling(low, high float64) Spelling {
	switch {
	case low > 3000 && high < 80_000:
		return Serial
	case low > 2_300_000 && high < 2_600_000:
		return Julian
	case low > 1e7 && high < 3e7:
		return YearFirst
	case max(-low, high) > 1e8 && max(-low, high) < 4e12:
		return Unix
	}
	return ""
}
