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
		return arithmeticHeading(t, e)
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

// arithmeticHeading names one measure for two sets of rows by what is made of them: "difference in total sales". Any other formula is written out.
func arithmeticHeading(t *schema.Type, e Arithmetic) string {
	left, right := heading(t, e.Left), heading(t, e.Right)
	inner, isNested := e.Left.(Arithmetic)
	whole, _ := e.Right.(Aggregate)
	switch {
	case e.Op == Multiply && isNested && inner.Op == Divide && right == "100":
		return left + " (%)"
	case e.Op == Subtract && left == right:
		return "difference in " + right
	case e.Op == Divide && left == "difference in "+right:
		return "relative " + left
	case e.Op == Divide && left == right && whole.Where == nil:
		return "share of " + right
	case e.Op == Divide && left == right:
		return "ratio of " + right
	}
	if isNested {
		left = "(" + left + ")"
	}
	if Is[Arithmetic](e.Right) {
		right = "(" + right + ")"
	}
	return left + [...]string{" + ", " - ", " * ", " / "}[e.Op] + right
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
