package textfile

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// OneLine turns every control character into a space, so that users' text can
// neither break a row nor send commands to a terminal.
func OneLine(text string) string { return blankControls(text, "") }

// Plain is OneLine for text that may keep its tabs and its line ends.
func Plain(text string) string {
	return blankControls(strings.ReplaceAll(text, "\r\n", "\n"), "\t\n")
}

func blankControls(text, except string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !strings.ContainsRune(except, r) {
			return ' '
		}
		return r
	}, text)
}

// formulaSigns open a formula. Spreadsheets set up for East Asia take the full-width ones too.
const formulaSigns = "=+-@＝＋－＠"

// defuse puts an apostrophe before text that a spreadsheet would run as a
// formula. Numbers, and a sign alone, stay as they are.
func defuse(cell string) string {
	text := strings.TrimLeftFunc(cell, unicode.IsSpace)
	sign, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsRune(formulaSigns, sign) || size == len(text) || isDecimal(text) {
		return cell
	}
	return "'" + cell
}

// isDecimal is false for what only Go takes as a number, such as "-Inf" and "+0x1p2".
func isDecimal(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && strings.Trim(text, "0123456789.+-eE") == ""
}

// TabLine is a row for cut and awk as well as for spreadsheets: always one line, with a
// tab only between cells. A cell is quoted only if it opens with a quote, which would
// otherwise swallow the cells after it.
func TabLine(cells ...string) string {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = defuse(OneLine(cell))
		if strings.HasPrefix(strings.TrimLeft(safe[i], " "), `"`) {
			safe[i] = `"` + strings.ReplaceAll(safe[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(safe, "\t") + "\n"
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
		w.cells = append(w.cells, defuse(Plain(cell)))
	}
	return w.csv.Write(w.cells)
}

// Flush writes what is buffered and returns the first error of any write.
func (w *Writer) Flush() error {
	w.csv.Flush()
	return w.csv.Error()
}

// NewJSONEncoder writes JSON Lines, with <, > and & left readable and every control character escaped.
func NewJSONEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(controlEscaper{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

// controlEscaper escapes the controls from U+007F to U+009F, which JSON allows and
// some terminals obey. An encoder hands it one whole value at a time.
type controlEscaper struct{ w io.Writer }

func (c controlEscaper) Write(value []byte) (int, error) {
	isHighControl := func(r rune) bool { return r > '~' && unicode.IsControl(r) }
	rest := value
	for at := bytes.IndexFunc(rest, isHighControl); at >= 0; at = bytes.IndexFunc(rest, isHighControl) {
		control, size := utf8.DecodeRune(rest[at:])
		if _, err := fmt.Fprintf(c.w, `%s\u%04x`, rest[:at], control); err != nil {
			return 0, err
		}
		rest = rest[at+size:]
	}
	_, err := c.w.Write(rest)
	return len(value), err
}
