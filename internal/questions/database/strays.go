package database

import (
	"context"
	"fmt"

	"semparse/internal/questions/cell"
)

// Strays are the cells of a SQLite column of numbers or dates that are not what its SQL expects.
type Strays struct {
	// Unexpected is set if the column holds what its Stored or Clean rules out, such as an empty text among numbers.
	Unexpected bool
	// Unreadable is a cell that is neither blank nor a plain number or date, such as "about 5", or is empty.
	Unreadable string
}

// FindStrays reads all of a SQLite column of numbers, or else of dates.
func (s *Snapshot) FindStrays(ctx context.Context, t *Table, c *Column, isDate bool) (found Strays, err error) {
	name := "t." + Quote(c.Name)
	suspects := "+" + name + " >= ''" // every text sorts after every number
	switch {
	case c.Stored == Number:
	case isDate:
		suspects = name + " NOT GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*'"
	default:
		suspects += fmt.Sprintf(" AND (%s = '' OR %[1]s GLOB '*[^0-9.]*')", name)
	}
	err = s.Each(ctx, fmt.Sprintf("SELECT %s FROM %s AS t WHERE %s", name, t.SQL, suspects), nil, func(row []any) bool {
		text := Spell(row[0])
		isBlank := cell.Missing(text)
		found.Unexpected = found.Unexpected || c.Stored == Number || c.Clean && isBlank
		if !isBlank && !cell.IsPlain(text, isDate) {
			found.Unreadable = text
		}
		return found.Unreadable == ""
	})
	return found, err
}
