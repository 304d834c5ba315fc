package query

import "time"

// Span returns the first day of the period, and the day after its last. It fails if the period is misspelt.
func (p Period) Span() (first, next time.Time, ok bool) {
	for _, l := range []struct {
		layout              string
		years, months, days int
	}{{"2006", 1, 0, 0}, {"2006-1", 0, 1, 0}, {"2006-1-2", 0, 0, 1}} {
		if first, err := time.Parse(l.layout, p.ISO); err == nil {
			return first, first.AddDate(l.years, l.months, l.days), true
		}
	}
	return first, next, false
}
