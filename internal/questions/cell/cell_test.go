package cell

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestNumber(t *testing.T) {
	for spelling, cases := range map[Spelling]map[string]float64{
		Point: {"12": 12, " 1,234.5 ": 1234.5, "$1,200": 1200, "-$3.50": -3.5, "$-3": -3, "(5)": -5, "50.00-": -50, "１２．５": 12.5, "12%": 12, "1 234 567": 1234567,
			"1'234.5": 1234.5, "12,34,567": 1234567, ".5": 0.5, "1.5E+3": 1500, "2e3": 2000, "−4": -4, "USD 7": 7, "12 kg": 12, "90min": 90, "-4 °C": -4},
		Comma:    {"1.234,5": 1234.5, "3,5 €": 3.5, "1\u202f234,50 EUR": 1234.5, "0,125": 0.125},
		Duration: {"3:45": 225, "1:03:45": 3825, "1:42.5": 102.5},
	} {
		for s, want := range cases {
			if got, ok := Number(s, spelling); !ok || got != want {
				t.Errorf("Number(%q, %s) = %v, %v; want %v", s, spelling, got, ok, want)
			}
		}
	}
	for _, s := range []string{"", "$", "1,5", "0,125", "1,2345", "1.2.3", "555 1234", "12-3", "Inf", "NaN", "0x10", "1e999", "e5", "1_000", "USD100", "5G", "12 Main"} {
		if got, ok := Number(s, Point); ok {
			t.Errorf("Number(%q) = %v; want no number", s, got)
		}
	}
}

func TestDateReadsWhatTimeWrites(t *testing.T) {
	layouts := []struct {
		layout   string
		spelling Spelling
	}{
		{time.DateOnly, ""}, {time.DateTime, ""}, {time.RFC3339Nano, ""}, {time.RFC1123, ""}, {"2006/1/2", ""},
		{"2 Jan 2006", ""}, {"January 2, 2006", ""}, {"02-Jan-06", ""}, {"Monday, 2 January 2006", ""}, {"20060102", YearFirst},
		{"02.01.2006", DayFirst}, {"2/1/06 15:04", DayFirst}, {"1/2/2006 3:04:05 PM", MonthFirst},
	}
	rapid.Check(t, func(t *rapid.T) {
		moment := time.Unix(rapid.Int64Range(0, 2e9).Draw(t, "seconds"), 0).UTC()
		for _, l := range layouts {
			s := moment.Format(l.layout)
			want, _ := time.Parse(l.layout, s)
			got, ok := Date(s, l.spelling)
			if !ok || math.Round(got*secondsPerDay) != float64(want.Unix()) {
				t.Fatalf("Date(%q) = %s, %v", s, FormatDate(got), ok)
			}
		}
		if got, _ := Date(strconv.FormatInt(moment.Unix(), 10), Unix); !strings.HasPrefix(moment.Format(time.DateTime), FormatDate(got)) {
			t.Fatalf("%v as seconds is read as %s", moment, FormatDate(got))
		}
	})
}

func TestISO(t *testing.T) {
	for s, want := range map[string]string{
		"May 17th, 1990": "1990-05-17", "3rd of March 1850": "1850-03-03", "sept 2001": "2001-09", "17/05/1990": "1990-05-17",
		"01/02/1990": "", "1990": "", "2023-02-30": "", "may 5": "", "1.2.3": "",
	} {
		if got, _ := ISO(s); got != want {
			t.Errorf("ISO(%q) = %q; want %q", s, got, want)
		}
	}
}

func TestReadings(t *testing.T) {
	for _, c := range []struct {
		read     func([]string) Reading
		cells    string
		spelling Spelling
		odd      int
		twofold  string
	}{
		{Numbers, "1|n/a||2", "", 0, ""},
		{Numbers, "1.234|2.5", Point, 0, ""},
		{Numbers, "1.234|2,5", Comma, 0, ""},
		{Numbers, "7|1.234", "", 0, "1.234"},
		{Numbers, "1.5|2,5|3,5|1,000", Comma, 1, "1,000"},
		{Numbers, "1|many", "", 1, ""},
		{Dates, "2024-01-02|3 May 2020", "", 0, ""},
		{Dates, "01/02/2024|13/02/2024", DayFirst, 0, ""},
		{Dates, "01/02/2024|02/13/2024", MonthFirst, 0, ""},
		{Dates, "01/01/2024|01/02/2024", "", 0, "01/02/2024"},
		{Dates, "01/02/2024|13/02/2024|02/13/2024", DayFirst, 1, "01/02/2024"},
	} {
		if r := c.read(strings.Split(c.cells, "|")); r.Spelling != c.spelling || r.Odd != c.odd || r.Twofold != c.twofold {
			t.Errorf("%s: got %+v", c.cells, r)
		}
	}
}

func TestShortDecimalsAreRoundedAsStrconvDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringMatching(`\d{1,8}(\.\d{1,8})?`).Draw(t, "number")
		want, _ := strconv.ParseFloat(s, 64)
		if got, ok := Number(s, Point); !ok || got != want {
			t.Fatalf("Number(%q) = %v, %v", s, got, ok)
		}
	})
}

func TestZones(t *testing.T) {
	for s, want := range map[string]string{
		"2024-03-01T23:00:00+09:00": "2024-03-01 14:00:00", "2024-03-01 20:00-0800": "2024-03-02 04:00:00", "2024-03-01 01:00:00+05:30": "2024-02-29 19:30:00",
		"2023-05-01 20:00:00.5 +0200 CEST m=+0.001": "2023-05-01 18:00:00", "1 May 2023 8:00 PM EST": "2023-05-02 01:00:00",
		"2024-03-01 10:00:00+01": "2024-03-01 09:00:00", "2024-03-01 10:00 GMT-3": "2024-03-01 13:00:00", "2024-03-01 10:00 IST": "",
	} {
		if days, ok := Date(s, ""); ok != (want != "") || ok && FormatDate(days) != want {
			t.Errorf("Date(%q) = %s, %v; want %q", s, FormatDate(days), ok, want)
		}
	}
}

func FuzzCell(f *testing.F) {
	for _, s := range []string{"-$1,234.50", "(1.234,5 €)", "2024-05-17T10:00:00Z", "May 3rd, 99 1:05 pm"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if x, ok := Number(s, Comma); ok && (math.IsNaN(x) || math.IsInf(x, 0)) {
			t.Errorf("Number(%q) = %v", s, x)
		}
		if days, ok := Date(s, DayFirst); ok {
			if again, _ := Date(FormatDate(days), ""); math.Abs(again-days) > 1e-6 {
				t.Errorf("Date(%q) prints as %s, which reads as another day", s, FormatDate(days))
			}
		}
	})
}

func TestMargins(t *testing.T) {
	cells := func(row string) []string { return strings.Split(row, "|") }
	for row, want := range map[string]bool{"|kg|EUR": true, "|-|(m)": true, "Jam|kg|": false, "|4|": false, "||": false} {
		if IsUnits(cells(row), cells("Tea|2|3,5")) != want {
			t.Errorf("IsUnits(%s) is not %v", row, want)
		}
	}
	if !IsVoid(cells("|-|n/a")) || IsVoid(cells("|0|")) {
		t.Error("IsVoid is wrong")
	}
}
