package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the longest line that is read, in bytes.
const MaxLine = 4 << 20

// ErrNotUTF8 is the cause when a line has other bytes.
var ErrNotUTF8 = errors.New("this is not UTF-8 text; save the file as UTF-8")

const byteOrderMark = "\ufeff"

// Lines reads text a line at a time. It takes UTF-8, or UTF-16 with a byte
// order mark, and lines that end in LF, CRLF or CR.
type Lines struct {
	name    string
	scanner *bufio.Scanner
	line    []byte
	number  int
	err     error
}

// NewLines reads the undecoded bytes of r. Messages call the file name.
func NewLines(name string, r io.Reader) *Lines {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(make([]byte, 16<<10), MaxLine+len("\r\n"))
	scanner.Split(lineSplitter())
	return &Lines{name: name, scanner: scanner}
}

// lineSplitter remembers how far it has looked, since the decoder hands a long
// line over in small pieces.
func lineSplitter() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		if i := bytes.IndexByte(data[searched:], '\n'); i >= 0 {
			end = searched + i
		}
		if i := bytes.IndexByte(data[searched:end], '\r'); i >= 0 {
			end = searched + i
		}
		undecided := end == len(data) || end == len(data)-1 && data[end] == '\r'
		if len(data) == 0 || undecided && !atEOF {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}

// Next moves to the next line. It returns false at the end or after a fault.
func (l *Lines) Next() bool {
	if l.err != nil {
		return false
	}
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			l.err = Errorf(l.name, l.number+1, "the line is longer than the limit of %d MiB", MaxLine>>20)
		} else if err != nil {
			l.err = &Error{File: l.name, Err: cause(err)}
		}
		return false
	}
	l.number++
	// Files joined with cat keep the mark of each part.
	l.line = bytes.TrimPrefix(l.scanner.Bytes(), []byte(byteOrderMark))
	if !utf8.Valid(l.line) || bytes.IndexByte(l.line, 0) >= 0 {
		l.err = l.Errorf("%w", ErrNotUTF8)
	}
	return l.err == nil
}

// Bytes is the line without its ending. It is valid until the next call of Next.
func (l *Lines) Bytes() []byte { return l.line }

// Text is the line without its ending.
func (l *Lines) Text() string { return string(l.line) }

// Number is the number of the line, from 1.
func (l *Lines) Number() int { return l.number }

// Err is the fault that stopped Next, if any.
func (l *Lines) Err() error { return l.err }

// Errorf returns an *Error at the current line.
func (l *Lines) Errorf(format string, args ...any) error {
	return Errorf(l.name, l.number, format, args...)
}
