package cell

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Number reads a cell as a number. Signs of currency and per cent are dropped,
// and common units, so "12%" and "12 kg" are 12. An accountant's "(5)" and "5-" are -5.
func Number(s string, spelling Spelling) (float64, bool) {
	if x, ok := shortDecimal(s, spelling); ok {
		return x, true
	}
	if spelling == Duration {
		return duration(s)
	}
	var buffer [32]byte
	plain, ok := appendPlain(buffer[:0], s, spelling)
	if !ok {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(plain), 64)
	if x == 0 {
		x = 0 // and not -0
	}
	return x, err == nil && !math.IsInf(x, 0)
}

// Integer reads a whole number with all its digits, of which a float64 keeps 15.
func Integer(s string, spelling Spelling) (int64, bool) {
	plain, ok := appendPlain(nil, s, spelling)
	n, err := strconv.ParseInt(string(plain), 10, 64)
	return n, ok && err == nil
}

func duration(s string) (total float64, ok bool) {
	if d, err := time.ParseDuration(strings.TrimSuffix(strings.ReplaceAll(s, " ", ""), "in")); err == nil {
		return d.Seconds(), true
	}
	parts := strings.Split(s, ":")
	for i, part := range parts {
		x, err := strconv.ParseFloat(part, 64)
		if err != nil || !isDigit(part[0]) || i > 0 && (x >= 60 || len(part) < 2) {
			return 0, false
		}
		total = total*60 + x
	}
	return total, len(parts) <= 3
}

// appendPlain writes a number as strconv reads it.
func appendPlain(plain []byte, s string, spelling Spelling) ([]byte, bool) {
	if strings.Contains(s, "\xef") { // the first byte of the full-width digits
		s = width.Fold.String(s)
	}
	s, negative := bare(s)
	if negative {
		plain = append(plain, '-')
	}
	decimal, group := '.', ','
	if spelling == Comma {
		decimal, group = ',', '.'
	}
	run, groups := 0, 0 // digits since the last separator; separators so far
	rest := ""
scan:
	for i, r := range s {
		switch {
		case '0' <= r && r <= '9':
			plain = append(plain, byte(r))
			run++
		case r == group || r == '\'' || r == '’' || unicode.IsSpace(r):
			// Inner groups of two are the Indian way: 12,34,567.
			if run == 0 || run > 3 || s[0] == '0' || groups > 0 && run < 2 {
				return nil, false
			}
			run, groups = 0, groups+1
		default:
			rest = s[i:]
			break scan
		}
	}
	if groups > 0 && run != 3 {
		return nil, false
	}
	if fraction, ok := strings.CutPrefix(rest, string(decimal)); ok {
		plain, rest = append(plain, '.'), fraction
	}
	for _, r := range rest {
		if (r < '0' || r > '9') && !strings.ContainsRune("eE+-", r) {
			return nil, false
		}
	}
	return append(plain, rest...), s != ""
}

// shortDecimal is the quick path for the commonest cells, 12 and 12.5. With 15 digits
// at most, both terms of the quotient are exact, and so it is rounded as ParseFloat's is.
func shortDecimal(s string, spelling Spelling) (float64, bool) {
	if s == "" || len(s) > 15 {
		return 0, false
	}
	n, scale := 0.0, 0.0
	for i := range len(s) {
		switch {
		case isDigit(s[i]):
			n, scale = n*10+float64(s[i]-'0'), scale*10
		case s[i] == '.' && scale == 0 && i > 0 && spelling != Comma:
			scale = 1
		default:
			return 0, false
		}
	}
	return n / max(1, scale), true
}

// bare strips a number of its sign, currency and per cent sign.
func bare(s string) (digits string, negative bool) {
	s = trimUnit(s)
	if len(s) > 2 && s[0] == '(' && s[len(s)-1] == ')' {
		return trimUnit(s[1 : len(s)-1]), true
	}
	if digits, ok := strings.CutSuffix(s, "-"); ok {
		return trimUnit(digits), true
	}
	switch r, size := utf8.DecodeRuneInString(s); r {
	case '-', '−', '–':
		return trimUnit(s[size:]), true
	case '+':
		return trimUnit(s[size:]), false
	}
	return s, false
}

func trimUnit(s string) string {
	if s != "" && isDigit(s[0]) && isDigit(s[len(s)-1]) {
		return s
	}
	s = strings.TrimSpace(s)
	// A letter right after a number may be anything: 5G, 10m, 12A.
	if n := len(strings.TrimRightFunc(s, isUnitRune)); n > 0 && (len(s)-n > 1 || s[n-1] == ' ') && isUnit(s[n:]) {
		s = s[:n]
	}
	for _, code := range [...]string{"US$", "R$", "USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "INR", "SEK", "kr", "zł"} {
		// Without the space or the sign, USD100 is as likely a code as a sum.
		if rest, ok := strings.CutPrefix(s, code); ok && rest != "" && (!isDigit(rest[0]) || strings.HasSuffix(code, "$")) {
			s = rest
		}
		s = strings.TrimSuffix(s, code)
	}
	return strings.TrimFunc(s, func(r rune) bool { return r == '%' || unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) })
}

func isUnitRune(r rune) bool { return unicode.IsLetter(r) || r == '°' || r == '²' || r == '/' }

func isUnit(s string) bool {
	switch strings.ToLower(s) {
	case "kg", "g", "mg", "lb", "lbs", "oz", "km", "m", "cm", "mm", "mi", "miles", "ft", "km²", "m²", "ha", "l", "ml", "km/h", "mph",
		"sec", "min", "mins", "minutes", "h", "hrs", "hours", "days", "years", "mb", "gb", "tb", "kcal", "kw", "kwh", "hp", "°c", "°f":
		return true
	}
	return false
}

// Unit is the currency or unit that is written with a number, in lower case.
func Unit(s string) string {
	if s == "" || isDigit(s[0]) && isDigit(s[len(s)-1]) {
		return ""
	}
	return strings.ToLower(strings.TrimFunc(s, func(r rune) bool {
		return !unicode.Is(unicode.Sc, r) && r != '%' && r != '²' && !unicode.IsLetter(r)
	}))
}
