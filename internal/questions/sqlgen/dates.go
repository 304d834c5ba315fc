package sqlgen

import (
	"fmt"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
)

// In SQLite a date is ISO text, which sorts in the order of time.

// pick fills in the format of the statement's dialect.
func (g *Generator) pick(sqlite, postgres string, args ...any) string {
	if g.postgres {
		return fmt.Sprintf(postgres, args...)
	}
	return fmt.Sprintf(sqlite, args...)
}

// readDate reads a stored cell as a date.
func (w *writer) readDate(v value, spelling string) value {
	const julianOf1970, julianOfExcelStart = "2440587.5", "2415018.5"
	switch {
	case spelling == "unix": // a number that as seconds would be past the year 5000 counts milliseconds
		n := w.asNumber(v).sql
		return w.fromSeconds("CASE WHEN abs(" + n + ") > 1e11 THEN " + n + " / 1000 ELSE " + n + " END")
	case spelling == "excel":
		return w.fromSeconds("round((" + w.asNumber(v).sql + " + " + julianOfExcelStart + " - " + julianOf1970 + ") * 86400)")
	case spelling == "julian":
		return w.fromSeconds("round((" + w.asNumber(v).sql + " - " + julianOf1970 + ") * 86400)")
	case v.kind == Date:
		return v
	case w.postgres:
		return computed(Date, "CAST("+v.sql+" AS timestamp)").when(predicate{sql: w.asText(v).operand() + " ~ '^[0-9]'"})
	case v.empty:
		return computed(Date, "datetime("+v.sql+")")
	}
	v.kind = Date
	return v
}

func (w *writer) fromSeconds(seconds string) value {
	return computed(Date, w.pick("datetime(%s, 'unixepoch')", "timezone('UTC', to_timestamp(%s))", seconds))
}

// seconds counts them since 1970.
func (w *writer) seconds(date value) value {
	return computed(Number, w.pick("unixepoch(%s)", "EXTRACT(EPOCH FROM %s)", date.sql))
}

// instant is a date in a form that equals every other spelling of it, such as one with a time of midnight.
func (w *writer) instant(date value) value {
	if w.postgres && date.kind == Date {
		return date
	}
	v := computed(Date, w.pick("datetime(%s)", "CAST(%s AS timestamp)", date.sql))
	v.full = date.full && date.kind == Date
	return v
}

// inPeriod compares a date with a year, a month or a day, by its two ends, so that an index serves.
func (w *writer) inPeriod(v value, op query.Comparison, p query.Period, negated bool) predicate {
	first, next, ok := p.Span()
	if !ok || v.kind != Date {
		w.fail("only a date can be compared with a period, such as 1990-05, and not %.40q", p.ISO)
		return never
	}
	day := func(t time.Time) value {
		if t.Year() > 9999 && !w.postgres {
			return value{sql: "'9999-12-32'", full: true}
		}
		return value{sql: w.bind(t.Format(time.DateOnly), "date"), full: true, stored: database.Date}
	}
	switch op {
	case query.Less, query.AtLeast:
		return compared(v, op, day(first), negated)
	case query.AtMost:
		return compared(v, query.Less, day(next), negated)
	case query.Greater:
		return compared(v, query.AtLeast, day(next), negated)
	case query.NotEqual:
		return anyOf([]predicate{compared(v, query.Less, day(first), false), compared(v, query.AtLeast, day(next), false)}).negatedIf(negated)
	}
	return allOf([]predicate{compared(v, query.AtLeast, day(first), false), compared(v, query.Less, day(next), false)}).negatedIf(negated)
}

func (w *writer) datePart(part query.Part, date value, purpose purpose) value {
	if date.kind != Date {
		date = w.instant(date)
	}
	number := func(sqlite, postgres string) value {
		return computed(Number, w.pick("CAST(strftime('%"+sqlite+"', %s) AS integer)", "EXTRACT("+postgres+" FROM %s)", date.sql))
	}
	text := func(sqlite, postgres string) value {
		return computed(Text, w.pick(sqlite, "to_char(%s, '"+postgres+"')", date.sql))
	}
	switch part {
	case query.Year:
		return number("%Y", "YEAR")
	case query.MonthOfYear:
		return number("%m", "MONTH")
	case query.Hour:
		if w.postgres && (date.column == nil || date.column.Stored == database.Date || date.column.Declared == "") { // which refuses to take an hour from a day
			date.sql = "CAST(" + date.sql + " AS timestamp)"
		}
		return number("%H", "HOUR")
	case query.Quarter:
		return text("(strftime('%%Y-Q', %[1]s) || ((strftime('%%m', %[1]s) + 2) / 3))", `YYYY-"Q"Q`)
	case query.Month:
		return text("strftime('%%Y-%%m', %s)", "YYYY-MM")
	case query.Day:
		return text("date(%s)", "YYYY-MM-DD")
	}
	if purpose == sorted {
		return computed(Number, w.pick("((strftime('%%w', %s) + 6) %% 7)", "EXTRACT(ISODOW FROM %s)", date.sql))
	}
	const names = "WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' " +
		"WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' WHEN '0' THEN 'Sunday'"
	return text("CASE strftime('%%w', %s) "+names+" END", "FMDay")
}
