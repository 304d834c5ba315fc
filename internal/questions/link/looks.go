package link

import (
	"math"
	"strings"
	"unicode"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
)

// IsCode reports whether a name is a letter or two and a number, and so says nothing: "c12".
func IsCode(name string) bool {
	letters := strings.TrimRight(name, "0123456789")
	return len(letters) < len(name) && len(strings.Trim(letters, " _")) <= 2
}

// Look says what the values of a column look like, in terms that hold across databases: "<two words>", "<whole tens>".
func Look(c *schema.Column, stats profile.Stats) string {
	switch {
	case c.Year:
		return "<years>"
	case c.Kind == schema.DateColumn:
		return "<dates>"
	case c.Kind == schema.FlagColumn:
		return "<flags>"
	case c.Kind == schema.NumberColumn:
		return lookOfNumbers(stats)
	case len(stats.Examples) == 0:
		return "<blanks>"
	}
	return lookOfText(stats.Examples[0])
}

func lookOfNumbers(stats profile.Stats) string {
	looks := [...]string{"<fractions>", "<ones>", "<tens>", "<hundreds>", "<thousands>", "<many thousands>", "<many thousands>", "<millions>"}
	if stats.Whole {
		looks = [...]string{"<whole ones>", "<whole ones>", "<whole tens>", "<whole hundreds>", "<thousands>", "<many thousands>", "<many thousands>", "<millions>"}
	}
	digits := math.Ceil(math.Log10(max(stats.High, 1)))
	return looks[int(min(digits, float64(len(looks)-1)))]
}

func lookOfText(value string) string {
	switch words := strings.Count(strings.TrimSpace(value), " ") + 1; {
	case strings.Contains(value, "@"):
		return "<emails>"
	case !strings.ContainsFunc(value, unicode.IsLetter):
		return "<digits>"
	case strings.ContainsFunc(value, unicode.IsDigit) && words > 1:
		return "<words and digits>"
	case strings.ContainsFunc(value, unicode.IsDigit):
		return "<codes>"
	case len(value) == 1:
		return "<letters>"
	case words == 1 && value == strings.ToUpper(value):
		return "<capitals>"
	case words == 1:
		return "<one word>"
	case words == 2:
		return "<two words>"
	}
	return "<many words>"
}
