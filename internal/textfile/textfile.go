// Package textfile turns users' files into lines and tables, and says where
// they are wrong. Every reader in the program starts here, so that byte order
// marks, UTF-16 and line endings are dealt with once.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Error is a fault in a file, printed as "file:line: cause".
type Error struct {
	File string
	Line int // from 1; 0 when the fault is in no one line
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an *Error with a formatted cause.
func Errorf(file string, line int, format string, args ...any) error {
	return &Error{File: file, Line: line, Err: fmt.Errorf(format, args...)}
}

// Name is what messages call the file at path.
func Name(path string) string {
	if path == "-" {
		return "<stdin>"
	}
	return path
}

// Open opens path, or stdin if path is "-". The bytes are not yet decoded:
// pass the result to NewLines, NewTable or ReadAll.
func Open(path string, stdin io.Reader) (io.ReadCloser, error) {
	if path == "-" && stdin != nil {
		return io.NopCloser(stdin), nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, &Error{File: path, Err: cause(err)}
	}
	return f, nil
}

// cause drops the "open path:" prefix, which would name the file twice.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// ReadAll returns the text of r as UTF-8, each line ended by "\n".
func ReadAll(name string, r io.Reader) ([]byte, error) {
	var text []byte
	lines := NewLines(name, r)
	for lines.Next() {
		text = append(append(text, lines.Bytes()...), '\n')
	}
	return text, lines.Err()
}

// ReadFile is ReadAll on the file at path.
func ReadFile(path string) ([]byte, error) {
	f, err := Open(path, nil)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return ReadAll(path, f)
}
