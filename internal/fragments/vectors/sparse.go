// Package vectors turns counts of contexts into vectors, and clusters them.
package vectors

import (
	"math"
	"slices"

	"semparse/internal/fragments/pyp"
)

// Counts are how often each row, such as a word, has had each context. The zero value is empty.
type Counts struct {
	columnOf pyp.Index // (relation, other) → 1 + column
	cellOf   pyp.Index // (row, column) → 1 + its place in cells
	matrix   Sparse
}

// Sparse is a matrix as a list of the cells that are not 0.
type Sparse struct {
	Rows, Columns int
	Cells         []Cell
}

// Cell is one number of a Sparse.
type Cell struct {
	Row, Column int32
	Value       float64
}

// Add counts one use of a row in a context, which is a relation to something else.
func (c *Counts) Add(row, relation, other int32) {
	m := &c.matrix
	column := c.columnOf.Get(relation, other) - 1
	if column < 0 {
		column = int32(m.Columns)
		m.Columns++
		c.columnOf.Put(relation, other, column+1)
	}
	at := c.cellOf.Get(row, column) - 1
	if at < 0 {
		at = int32(len(m.Cells))
		m.Cells, m.Rows = append(m.Cells, Cell{Row: row, Column: column}), max(m.Rows, int(row)+1)
		c.cellOf.Put(row, column, at+1)
	}
	m.Cells[at].Value++
}

// PPMI gives each row a unit vector of its pointwise mutual information with each context, where that is positive.
// It leaves out the contexts with less than some share of all counts, whose information is mostly chance.
func (c *Counts) PPMI(leastShare float64) Sparse {
	rows, columns, total := make([]float64, c.matrix.Rows), make([]float64, c.matrix.Columns), 0.0
	for _, cell := range c.matrix.Cells {
		rows[cell.Row] += cell.Value
		columns[cell.Column] += cell.Value
		total += cell.Value
	}
	m := Sparse{Rows: c.matrix.Rows, Columns: c.matrix.Columns}
	squares := make([]float64, m.Rows)
	for _, cell := range c.matrix.Cells {
		share := columns[cell.Column] / total
		cell.Value = math.Log(cell.Value / rows[cell.Row] / share)
		if cell.Value > 0 && share >= leastShare {
			m.Cells = append(m.Cells, cell)
			squares[cell.Row] += cell.Value * cell.Value
		}
	}
	for i := range m.Cells {
		m.Cells[i].Value /= math.Sqrt(squares[m.Cells[i].Row])
	}
	return m
}

// Beside sets the columns of another matrix to the right of m's.
func (m Sparse) Beside(other Sparse) Sparse {
	both := Sparse{Rows: max(m.Rows, other.Rows), Columns: m.Columns + other.Columns, Cells: slices.Clone(m.Cells)}
	for _, cell := range other.Cells {
		cell.Column += int32(m.Columns)
		both.Cells = append(both.Cells, cell)
	}
	return both
}

// Cosines returns the cosine of each pair of the first n rows, which is 0 if either row is empty.
func (m Sparse) Cosines(n int) [][]float64 {
	byColumn, squares := make([][]Cell, m.Columns), make([]float64, n)
	for _, cell := range m.Cells {
		if int(cell.Row) < n {
			byColumn[cell.Column] = append(byColumn[cell.Column], cell)
			squares[cell.Row] += cell.Value * cell.Value
		}
	}
	cosines := make([][]float64, n)
	for i := range cosines {
		cosines[i] = make([]float64, n)
	}
	for _, column := range byColumn {
		for i := range column {
			column[i].Value /= math.Sqrt(squares[column[i].Row])
		}
		for _, a := range column {
			for _, b := range column {
				cosines[a.Row][b.Row] += a.Value * b.Value
			}
		}
	}
	return cosines
}
