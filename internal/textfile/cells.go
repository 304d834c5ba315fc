package textfile

import (
	"errors"
	"slices"
	"strings"
)

var errOpenQuote = errors.New("a quote opens a cell here and is never closed")

// line is a line of text with its number in the file.
type line struct {
	text   string
	number int
}

// splitCells appends the trimmed cells of one row, taking further lines from
// more while a quoted cell is open. Unlike encoding/csv, it accepts quotes as
// people type them (`12" pipe`, `"Big" Sur`) yet reports one that would swallow
// the following rows.
func splitCells(cells []string, text string, separator byte, more func() (line, bool)) ([]string, error) {
	for {
		cell, rest, quoted, err := quotedCell(text, separator, more)
		if err != nil {
			return cells, err
		}
		if !quoted {
			cell, rest = text, ""
			if i := strings.IndexByte(text, separator); i >= 0 {
				cell, rest = text[:i], text[i:]
			}
		}
		cells = append(cells, strings.TrimSpace(cell))
		if rest == "" {
			return cells, nil
		}
		text = rest[1:]
	}
}

// quotedCell reads a quoted cell, if text starts with one. What is left is
// empty or starts with the separator.
func quotedCell(text string, separator byte, more func() (line, bool)) (cell, rest string, quoted bool, err error) {
	text, quoted = strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !quoted {
		return "", "", false, nil
	}
	var earlier []byte // the cell's lines before this one
	end := closingQuote(text)
	for ; end < 0; end = closingQuote(text) {
		earlier = append(append(earlier, text...), '\n')
		next, ok := more()
		if !ok || len(earlier) > MaxLine {
			return "", "", false, errOpenQuote
		}
		text = next.text
	}
	rest = strings.TrimLeft(text[end+1:], " ")
	switch {
	case rest == "" || rest[0] == separator:
		return strings.ReplaceAll(string(earlier)+text[:end], `""`, `"`), rest, true, nil
	case earlier == nil:
		return "", "", false, nil
	}
	return "", "", false, errOpenQuote
}

// closingQuote is the index of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if i+1 == len(text) || text[i+1] != '"' {
				return i
			}
			i++
		}
	}
	return -1
}

// swallowsRows reports whether the lines of one quoted row are rather a row
// each. Tabs are seldom part of a cell, and many programs write them with no quoting.
func swallowsRows(lines []line, cells []string, separator byte) bool {
	if separator != '\t' || len(lines) < 2 {
		return false
	}
	tabs := strings.Count(lines[0].text, "\t")
	swallowsTab := len(cells) <= tabs || strings.Contains(strings.Join(cells, ""), "\t")
	return tabs > 0 && swallowsTab && !slices.ContainsFunc(lines, func(l line) bool { return strings.Count(l.text, "\t") != tabs && l.text != "" })
}

func filled(cells []string) int {
	n := 0
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}
