package query

import (
	"testing"

	"semparse/internal/questions/schema"
)

func TestAFormulaIsNamedSoThatItCannotBeMisread(t *testing.T) {
	sales, cost := Column{&schema.Column{Name: "sales"}}, Column{&schema.Column{Name: "cost"}}
	all, part := Aggregate{Func: Sum, Of: sales}, Aggregate{Func: Sum, Of: sales, Where: Filled{cost}}
	difference := Arithmetic{Subtract, part, part}
	for want, e := range map[string]Expr{
		"(sales - cost) / sales":                 Arithmetic{Divide, Arithmetic{Subtract, sales, cost}, sales},
		"share of total sales":                   Arithmetic{Divide, part, all},
		"ratio of total sales":                   Arithmetic{Divide, part, part},
		"difference in total sales":              difference,
		"relative difference in total sales (%)": Arithmetic{Multiply, Arithmetic{Divide, difference, part}, Literal{100.0}},
	} {
		if got := (&Query{Select: []Expr{e}}).Columns()[0]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
