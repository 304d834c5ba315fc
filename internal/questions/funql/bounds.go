package funql

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"semparse/internal/questions/domain"
)

// span is the values from low to high, with both ends.
type span struct{ low, high float64 }

const secondsPerDay = 24 * 60 * 60

func before(x float64) float64 { return math.Nextafter(x, math.Inf(-1)) }
func after(x float64) float64  { return math.Nextafter(x, math.Inf(1)) }

// period is the days from start until so many years, months and days later.
func period(start time.Time, years, months, days int) span {
	end := start.AddDate(years, months, days)
	return span{float64(start.Unix() / secondsPerDay), before(float64(end.Unix() / secondsPerDay))}
}

func parseDate(text string) (span, error) {
	for _, l := range []struct {
		layout              string
		years, months, days int
	}{{"2006", 1, 0, 0}, {"2006-1", 0, 1, 0}, {"2006-1-2", 0, 0, 1}} {
		if start, err := time.Parse(l.layout, text); err == nil {
			return period(start, l.years, l.months, l.days), nil
		}
	}
	return span{}, fmt.Errorf("%.40q is no date; write date('1990'), date('1990-05') or date('1990-05-17')", text)
}

// spans returns the values that a bound or a bare value accepts, as numbers or
// as dates. Between the two, a number is a year.
func (x *Executor) spans(n *node, as class) []span {
	switch n.op {
	case opBeyond, opFrom:
		return beyond(x.spans(n.args[0], as), n.rising, n.op == opBeyond)
	case opBetween:
		a, b := x.spans(n.args[0], as), x.spans(n.args[1], as)
		if len(a) == 0 || len(b) == 0 {
			return nil
		}
		return []span{hull(append(a, b...))}
	case opUnion:
		return append(x.spans(n.args[0], as), x.spans(n.args[1], as)...)
	}
	var spans []span
	for _, v := range distinct(x.eval(n).numbers) {
		switch {
		case n.class == dates && as == numbers:
			year := float64(time.Unix(int64(math.Floor(v))*secondsPerDay, 0).UTC().Year())
			spans = append(spans, span{year, year})
		case n.class == numbers && as == dates:
			spans = append(spans, period(time.Date(int(max(-1e6, min(v, 1e6))), 1, 1, 0, 0, 0, 0, time.UTC), 1, 0, 0))
		case n.op == opDate:
			spans = append(spans, span{v, n.scale})
		default:
			spans = append(spans, span{v, v})
		}
	}
	return spans
}

func hull(spans []span) span {
	all := spans[0]
	for _, s := range spans {
		all = span{min(all.low, s.low), max(all.high, s.high)}
	}
	return all
}

// beyond returns the values above, or below, every one of spans.
func beyond(spans []span, rising, strictly bool) []span {
	if len(spans) == 0 {
		return nil
	}
	all := span{math.Inf(-1), math.Inf(1)}
	for _, s := range spans {
		switch {
		case rising && strictly:
			all.low = max(all.low, after(s.high))
		case rising:
			all.low = max(all.low, s.low)
		case strictly:
			all.high = min(all.high, before(s.low))
		default:
			all.high = min(all.high, s.high)
		}
	}
	return []span{all}
}

// attribute is the one behind a selector, a comparative or a threshold.
func (n *node) attribute() *domain.Symbol { return cmp.Or(n.symbol.Measure, n.symbol.Inverse) }

// selected returns the values that a selector, a comparative or a threshold accepts.
func (x *Executor) selected(n *node) []span {
	attribute, arg := n.attribute(), n.args[0]
	var spans []span
	if arg.class == things {
		for _, v := range measure(attribute, x.set(arg)).numbers {
			spans = append(spans, span{v, v})
		}
	} else {
		spans = x.spans(arg, measureClass(attribute))
	}
	if n.op == opThreshold {
		for i, s := range spans {
			spans[i] = span{s.low * n.scale, s.high * n.scale}
		}
	}
	if n.op != opSelector {
		spans = beyond(spans, n.rising, n.op == opComparative)
	}
	return spans
}

func (x *Executor) selectBy(n *node) []domain.Entity {
	attribute, spans := n.attribute(), x.selected(n)
	found := x.scratch[:0]
	for i := range attribute.Signatures {
		if column := attribute.Signatures[i].Column; n.has(column.Type.ID) {
			for _, s := range spans {
				found = column.AppendBetween(found, s.low, s.high)
			}
		}
	}
	return x.toSet(found)
}

// having keeps the members for which some value of the measure meets the bound.
func (x *Executor) having(n *node) (kept []domain.Entity) {
	m, bound := n.args[1], n.args[2]
	var spans []span
	first := true
	x.forEach(x.set(n.args[0]), func(e domain.Entity) {
		if first || bound.open {
			spans, first = x.spans(bound, m.class), false
			slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
			for i := 1; i < len(spans); i++ { // so that the last to start before a value decides
				spans[i].high = max(spans[i].high, spans[i-1].high)
			}
		}
		if slices.ContainsFunc(x.eval(m).numbers, func(v float64) bool {
			i, _ := slices.BinarySearchFunc(spans, after(v), func(s span, v float64) int { return cmp.Compare(s.low, v) })
			return i > 0 && spans[i-1].high >= v
		}) {
			kept = append(kept, e)
		}
	})
	return kept
}
