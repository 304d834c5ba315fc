package experiment

import (
	"cmp"
	"slices"

	"semparse/internal/experiment/chart"
)

// plot draws a line for each column of a table but the first, with a point for each row.
func plot(name string, table Layout, cells []Cell) chart.Chart {
	c := chart.Chart{Name: name, Title: table.Plot, XLabel: at(table.Columns, 0).Title}
	xs := slices.DeleteFunc(slices.Clone(cells), func(x Cell) bool { return x.Column != c.XLabel })
	slices.SortStableFunc(xs, func(a, b Cell) int { return cmp.Compare(a.Mean, b.Mean) })
	for _, column := range table.Columns {
		line := chart.Line{Label: column.Title}
		for _, x := range xs {
			if i := slices.IndexFunc(cells, func(y Cell) bool { return y.Row == x.Row && y.Column == column.Title }); i >= 0 {
				line.X, line.Y = append(line.X, x.Mean), append(line.Y, cells[i].Mean)
			}
		}
		if column.Title != c.XLabel && len(line.X) > 0 {
			c.Lines = append(c.Lines, line)
		}
	}
	return c
}
