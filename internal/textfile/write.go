package textfile

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// SafeCell puts an apostrophe before text that a spreadsheet would run as a
// formula. Numbers stay as they are.
func SafeCell(cell string) string {
	text := strings.TrimLeft(cell, " \t\r\n")
	if len(text) < 2 || !strings.ContainsAny(text[:1], "=+-@") {
		return cell
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return cell
	}
	return "'" + cell
}

// Writer writes CSV or TSV in which every cell stays text.
type Writer struct {
	csv   *csv.Writer
	cells []string
}

// NewWriter writes rows to w with the given separator. Call Flush at the end.
func NewWriter(w io.Writer, separator rune) *Writer {
	out := csv.NewWriter(w)
	out.Comma = separator
	return &Writer{csv: out}
}

// Write writes one row.
func (w *Writer) Write(cells ...string) error {
	w.cells = w.cells[:0]
	for _, cell := range cells {
		w.cells = append(w.cells, SafeCell(cell))
	}
	return w.csv.Write(w.cells)
}

// Flush writes what is buffered and returns the first error of any write.
func (w *Writer) Flush() error {
	w.csv.Flush()
	return w.csv.Error()
}
