package draft

import (
	"strings"

	"semparse/internal/questions/cell"
)

// settleSpellings decides the columns that can be read in two ways, by the
// options, the other columns or the custom of the file's format.
func (d *drafter) settleSpellings() error {
	decided := map[*column]cell.Spelling{}
	for _, s := range d.sheets {
		for _, c := range s.columns {
			if c.doubt == nil || c.link != nil || c == s.id {
				continue
			}
			spelling, option := d.options.Numbers, " (--numbers)"
			if c.kind == dated {
				spelling, option = d.options.Dates, " (--dates)"
			}
			if spelling == "" {
				spelling = d.likelySpelling(c)
			}
			if spelling == "" {
				return c.locate(c.doubt, option)
			}
			decided[c] = spelling
		}
	}
	for c, spelling := range decided {
		if c.spelling = spelling; c.kind == numeric {
			c.measure(c.sample(c.distinct.Len()))
		}
	}
	return nil
}

func (d *drafter) likelySpelling(c *column) cell.Spelling {
	if spelling := agreedSpelling(c.kind, c.sheet); spelling != "" {
		return spelling
	}
	if c.kind == dated && strings.Count(c.doubt.Value, ".") >= 2 {
		return cell.DayFirst // nobody writes the month first between dots
	}
	// Spreadsheets turn to semicolons where the comma marks decimals.
	semicolons := c.sheet.Separator == ';'
	if c.kind == numeric && !semicolons {
		return cell.Point
	}
	var alike []*sheet
	for _, s := range d.sheets {
		if (s.Separator == ';') == semicolons {
			alike = append(alike, s)
		}
	}
	return agreedSpelling(c.kind, alike...)
}

// agreedSpelling is the one spelling that the clear columns of a kind have.
func agreedSpelling(k kind, sheets ...*sheet) cell.Spelling {
	var agreed cell.Spelling
	for _, s := range sheets {
		for _, c := range s.columns {
			telling := c.spelling == cell.DayFirst || c.spelling == cell.MonthFirst || c.kind == numeric && c.spelling != ""
			if c.kind != k || !telling {
				continue
			}
			if agreed != "" && agreed != c.spelling {
				return ""
			}
			agreed = c.spelling
		}
	}
	return agreed
}
