package grammar

import (
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

var dateParts = map[text.Operator][]query.Part{
	text.ByYear: {query.Year}, text.ByQuarter: {query.Quarter}, text.ByMonth: {query.Month, query.MonthOfYear},
	text.ByDay: {query.Day}, text.ByWeekday: {query.Weekday}, text.ByHour: {query.Hour},
}

var partNames = [...]string{
	query.Year: "year", query.Quarter: "quarter", query.Month: "month", query.Day: "day",
	query.MonthOfYear: "month of year", query.Weekday: "weekday", query.Hour: "hour",
}

func isDate(column *schema.Column) bool { return column.Kind == schema.DateColumn }

// findDateParts reads "month" as a part of any date in play, and "order month" as a part of the order date.
func (c *chart) findDateParts() {
	plain := c.terms
	for _, cue := range c.Cues {
		for _, part := range dateParts[cue.Operator] {
			add := func(t term) {
				t.Expr, t.Shape, t.kind = query.DatePart{Part: part, Of: t.Expr}, partNames[part], "part"
				t.Add("part", t.Shape, c.Text(cue.Span), c.kinds[cue.Start])
				c.terms = append(c.terms, t)
			}
			for _, column := range c.columnsInPlay(isDate) {
				add(c.unsaid(column, cue.Span))
			}
			for i := range plain {
				date := &plain[i]
				isBeside := c.leadsTo(date.uses, cue.Words(), 0) || c.leadsTo(cue.Words(), date.uses, 0)
				if date.Column != nil && isDate(date.Column) && isBeside {
					add(date.changed(cue.Words()))
				}
			}
		}
	}
}

var operations = map[text.Operator]query.Operation{
	text.Times: query.Multiply, text.Ratio: query.Divide, text.Plus: query.Add, text.Difference: query.Subtract,
}

// findArithmetic reads "price times quantity" and "profit per unit", within one row.
func (c *chart) findArithmetic() {
	plain := c.terms
	for cue := range c.CuesOf(text.Times, text.Ratio, text.Plus, text.Difference) {
		for i := range plain {
			left := &plain[i]
			for j := 0; left.isMeasure() && left.head+1 == cue.Start && j < len(plain); j++ {
				right := &plain[j]
				if right.isMeasure() && right.Type == left.Type && c.leadsTo(cue.Words(), right.uses, 0) {
					t := left.changed(cue.Words() | right.uses)
					t.Expr, t.Shape = query.Arithmetic{Op: operations[cue.Operator], Left: left.Expr, Right: right.Expr}, "formula"
					t.Include(&right.Vector)
					t.Add("formula", c.Text(cue.Span))
					c.terms = append(c.terms, t)
				}
			}
		}
	}
}
