package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/schema"
)

// Columns names the columns of the query's table. No two names are the same.
func (q *Query) Columns() []string {
	names := make([]string, 0, len(q.Select))
	for _, e := range q.Select {
		base := strings.Join(strings.Fields(q.heading(e)), " ")
		name := base
		for n := 2; slices.Contains(names, name); n++ {
			name = base + " " + strconv.Itoa(n)
		}
		names = append(names, name)
	}
	return names
}

func (q *Query) heading(e Expr) string {
	if cell, ok := e.(Cell); ok && q.Rows != nil && cell.Index < len(q.Rows.Select) {
		return q.Rows.heading(q.Rows.Select[cell.Index])
	}
	return heading(q.From, e)
}

// heading names the column that shows an expression of the entities of a type.
func heading(t *schema.Type, e Expr) string {
	switch e := e.(type) {
	case Entity:
		if t != nil {
			return t.Name
		}
	case Column:
		return e.Name
	case Via:
		return viaHeading(t, e)
	case DatePart:
		return [...]string{"year", "quarter", "month", "day", "month", "weekday", "hour"}[e.Part]
	case Arithmetic:
		return heading(t, e.Left) + [...]string{" + ", " - ", " * ", " / "}[e.Op] + heading(t, e.Right)
	case Aggregate:
		return summedHeading(e.Func, heading(t, e.Of))
	case Summary:
		if len(e.Query.Select) > 0 {
			return summedHeading(e.Func, e.Query.heading(e.Query.Select[0]))
		}
	case Literal:
		return fmt.Sprint(e.Value)
	}
	return "answer"
}

func viaHeading(t *schema.Type, e Via) string {
	if len(e.Path) == 0 {
		return heading(t, e.Expr)
	}
	last := e.Path[len(e.Path)-1]
	owner := last.To.Name
	if last.Forward && (last.To == last.From || last.To.Value) {
		owner = last.Symbol.Label // "manager", not "employee"
	}
	name := heading(last.To, e.Expr)
	switch {
	case Is[Entity](e.Expr):
		return owner
	case strings.HasPrefix(strings.ToLower(name), strings.ToLower(owner)) || last.From.Value && len(e.Path) == 1:
		return name
	}
	return owner + " " + name
}

func summedHeading(f Func, of string) string {
	if f == Count {
		return of + " count"
	}
	return [...]string{Sum: "total ", Average: "average ", Min: "minimum ", Max: "maximum ", Median: "median "}[f] + of
}
