package source

import (
	"math"
	"strconv"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
)

// dropRoundingErrors mends the sums and differences in a query's rows. In binary, 0.1 + 0.2 - 0.3
// is about 3e-17, but a sum of numbers with one decimal has one decimal too.
//
// A number moves only by a tiny part of its last decimal, so it keeps the further
// digits of a row that the profile has not seen.
func (s *Source) dropRoundingErrors(q *query.Query, rows [][]any) {
	const tiny = 1e-5
	for i := range q.Select {
		places := s.decimalsOfColumn(q, i)
		if places == 0 || places >= anyDecimals || query.Is[query.Column](q.Select[i]) {
			continue
		}
		for _, row := range rows {
			if x, ok := row[i].(float64); ok {
				rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', places, 64), 64)
				if math.Abs(x-rounded) < tiny*math.Pow10(-places) {
					row[i] = rounded
				}
			}
		}
	}
}

// anyDecimals stands for those of a quotient, which may never end.
const anyDecimals = 100

func (s *Source) decimalsOfColumn(q *query.Query, i int) int {
	places := s.decimals(q, q.Select[i])
	for _, other := range q.Union {
		places = max(places, s.decimalsOfColumn(other, i))
	}
	return places
}

// decimals is the most digits after the point that an expression of a query would have in exact arithmetic.
func (s *Source) decimals(q *query.Query, e query.Expr) int {
	switch e := e.(type) {
	case query.Column:
		return s.Profile.Of(e.Column).Decimals
	case query.Literal:
		x, _ := e.Value.(float64)
		return profile.Decimals(x)
	case query.Via:
		return s.decimals(q, e.Expr)
	case query.Cell:
		return s.decimalsOfColumn(q.Rows, e.Index)
	case query.Aggregate:
		return s.decimalsOfAggregate(e.Func, s.decimals(q, e.Of))
	case query.Summary:
		return s.decimalsOfAggregate(e.Func, s.decimalsOfColumn(e.Query, 0))
	case query.Arithmetic:
		left, right := s.decimals(q, e.Left), s.decimals(q, e.Right)
		return [...]int{query.Add: max(left, right), query.Subtract: max(left, right), query.Multiply: left + right, query.Divide: anyDecimals}[e.Op]
	}
	return 0
}

func (s *Source) decimalsOfAggregate(f query.Func, of int) int {
	switch f {
	case query.Count:
		return 0
	case query.Average, query.Median: // one that is not 0 shows within so many digits
		return of + len(strconv.Itoa(s.Profile.TableRows()))
	}
	return of
}
