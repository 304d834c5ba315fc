// Package rawtext finds a user's text files, tells raw text from CoNLL-U, and parses raw text with spaCy.
package rawtext

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// Wanted says which files of a folder are read.
type Wanted int

// The kinds of file that a command takes.
const (
	RawOnly Wanted = iota
	RawOrParsed
)

// Files are the input of a command. The first says whether they are raw text or CoNLL-U.
type Files struct {
	Paths []string
	Raw   bool
	// Ignored are the files in folders that are not of the wanted kinds.
	Ignored []string

	stdin io.Reader
	first io.ReadCloser // a pipe that has been peeked at, and cannot be opened again
}

// Find lists the given files, and those inside the given folders. The path "-" stands for stdin.
func Find(paths []string, stdin io.Reader, wanted Wanted) (*Files, error) {
	f := &Files{stdin: stdin, Raw: true}
	for _, path := range paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
			f.Paths = append(f.Paths, path) // opening it will report any fault
		} else if err := f.addFolder(path, wanted); err != nil {
			return nil, err
		}
	}
	if wanted == RawOnly {
		return f, nil
	}
	return f, f.peek()
}

func (f *Files) addFolder(folder string, wanted Wanted) error {
	var raw, parsed []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		isHidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", folder, err)
		case entry.IsDir() && name != "." && (isHidden || isRunFolder(path)):
			return fs.SkipDir
		case entry.IsDir() || isHidden:
		case hasRawName(path) && isRegular(path):
			raw = append(raw, path)
		case hasParsedName(path) && wanted == RawOrParsed:
			parsed = append(parsed, path)
		default:
			f.Ignored = append(f.Ignored, path)
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case len(raw) > 0 && len(parsed) > 0:
		return fmt.Errorf("%s has both raw text (%s) and CoNLL-U (%s): name the files to read", folder, raw[0], parsed[0])
	case len(raw)+len(parsed) == 0:
		return fmt.Errorf("%s has no text files (.txt, .text or .md): save PDF, Word or HTML files as plain text first", folder)
	}
	f.Paths = slices.Concat(f.Paths, raw, parsed)
	return nil
}

func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

func hasRawName(path string) bool {
	return slices.Contains([]string{".txt", ".text", ".md", ""}, extension(path))
}

func hasParsedName(path string) bool { return strings.HasPrefix(extension(path), ".conll") }

func isRunFolder(path string) bool { return isRegular(filepath.Join(path, run.ManifestFile)) }

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return path != "-" && err == nil && info.Mode().IsRegular()
}

// Open opens one of the files.
func (f *Files) Open(path string) (io.ReadCloser, error) {
	if first := f.first; first != nil && path == f.Paths[0] {
		f.first = nil
		return first, nil
	}
	return textfile.Open(path, f.stdin)
}

// peekBytes is how much of a file decides whether it is CoNLL-U.
const peekBytes = 8 << 10

// peek sets Raw from the name and the start of the first file.
func (f *Files) peek() error {
	path := f.Paths[0]
	if hasParsedName(path) {
		f.Raw = false
		return nil
	}
	file, err := f.Open(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewReaderSize(file, peekBytes)
	start, err := buffered.Peek(peekBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return errors.Join(err, file.Close())
	}
	// The start alone may end inside a character or a gzip block. A real fault comes up again when the file is read.
	text, _ := decode(path, bytes.NewReader(start))
	f.Raw = !isCoNLLU(text)
	if isRegular(path) {
		return file.Close()
	}
	f.first = struct {
		io.Reader
		io.Closer
	}{buffered, file}
	return nil
}

// decode unpacks a file and returns its text, or as much as comes before a fault.
func decode(path string, r io.Reader) ([]byte, error) {
	unpacked, err := conllu.Gunzip(r)
	if err != nil {
		return nil, &textfile.Error{File: textfile.Name(path), Err: err}
	}
	return textfile.ReadAll(textfile.Name(path), unpacked)
}

// conlluOpening matches a comment of CoNLL-U, or else the line of a first word, with tabs or with ten columns.
var conlluOpening = regexp.MustCompile(`\A(\s*#.*\n)*?\s*(#\s*(sent_id|newdoc|global\.columns)\b|\d+(-\d+)?((\t[^\t\n]*){5}|( +\S+){5} +(\d+|_)( +\S+){3} *\n))`)

func isCoNLLU(text []byte) bool { return conlluOpening.Match(text[:min(len(text), peekBytes)]) }

// read returns the text of a raw file, with each line ended by a line feed.
func (f *Files) read(path string) ([]byte, error) {
	file, err := f.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := decode(path, file)
	switch {
	case bytes.HasPrefix(text, []byte("%PDF-")):
		return nil, textfile.Errorf(textfile.Name(path), 0, "this is a PDF file: save it as plain text first, as pdftotext does")
	case isCoNLLU(text):
		return nil, textfile.Errorf(textfile.Name(path), 0, "this is CoNLL-U, where raw text was expected")
	}
	return text, err
}

// check reads every file that can be read twice, so that a fault in the last does not waste the parse of the others.
// It returns the size of the text in bytes, or 0 if some of it is in a pipe.
func (f *Files) check() (int, error) {
	size, known := 0, true
	for _, path := range f.Paths {
		if _, err := os.Stat(path); path == "-" || err == nil && !isRegular(path) {
			known = false
			continue
		}
		text, err := f.read(path)
		if err != nil {
			return 0, err
		}
		size += len(bytes.TrimSpace(text))
	}
	if !known {
		return 0, nil
	}
	if size == 0 {
		return 0, f.errNoText()
	}
	return size, nil
}

func (f *Files) errNoText() error {
	if len(f.Paths) > 1 {
		return fmt.Errorf("the %d files have no sentences", len(f.Paths))
	}
	return fmt.Errorf("%s: the file has no sentences", textfile.Name(f.Paths[0]))
}
