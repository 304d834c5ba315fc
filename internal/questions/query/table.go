package query

// A Table is the result of a query. A cell is nil, a bool, an int64, a float64
// or a string; a date is a string in ISO form.
type Table struct {
	Columns []string
	Rows    [][]any
	// Ordered is set if the query asked for this order. Other tables are sorted by their cells.
	Ordered bool
	// Cut is set if a probe stopped before the last row.
	Cut bool
}
