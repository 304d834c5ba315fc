package conllu

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// Options say how much to read, and how strictly.
type Options struct {
	// Docs stops the reader after that many documents; 0 reads all.
	Docs int
	// SkipInvalid passes over faulty sentences and counts them.
	SkipInvalid bool
}

// A Reader streams the sentences of one or more files, plain or gzipped.
type Reader struct {
	options Options
	paths   []string // not yet opened
	open    func(path string) (io.ReadCloser, error)

	name   string
	file   io.Closer
	input  *textfile.Lines
	held   bool // the current line opens the next sentence
	marked bool // this file has had a newdoc comment
	inFile int  // sentences that this file has given
	fault  error

	document string // the id of this file's last newdoc comment

	block    []byte
	lines    []int // the file's line number of each line in block
	sentence Sentence
	count    int
	docs     int
	newDoc   bool // a skipped sentence opened a document
	skipped  int
}

// Open reads the files in order, each when its turn comes. The path "-" stands for stdin.
func Open(paths []string, stdin io.Reader, options Options) *Reader {
	return OpenWith(paths, func(path string) (io.ReadCloser, error) { return textfile.Open(path, stdin) }, options)
}

// OpenWith is Open with another way to open a file.
func OpenWith(paths []string, open func(path string) (io.ReadCloser, error), options Options) *Reader {
	return &Reader{options: options, paths: paths, open: open}
}

// NewReader reads one stream, which messages call name.
func NewReader(name string, r io.Reader, options Options) *Reader {
	return OpenWith([]string{name}, func(string) (io.ReadCloser, error) { return io.NopCloser(r), nil }, options)
}

// Skipped returns the number of faulty sentences passed over so far.
func (r *Reader) Skipped() int { return r.skipped }

// Errorf returns an error placed at the first line of the sentence that was last read.
func (r *Reader) Errorf(format string, args ...any) error {
	return &textfile.Error{File: r.name, Line: r.lines[0], Err: fmt.Errorf(format, args...)}
}

// Close releases the open file.
func (r *Reader) Close() error {
	file := r.file
	r.file, r.input = nil, nil
	if file == nil {
		return nil
	}
	return file.Close()
}

// Next returns the next sentence, or io.EOF. The following call overwrites the sentence and its
// tokens, but not their strings.
func (r *Reader) Next() (*Sentence, error) {
	for {
		if r.input == nil {
			if err := r.openNext(); err != nil {
				return nil, err
			}
		}
		found, err := r.readBlock()
		if err == nil && !found {
			err = r.finishFile()
		}
		if err != nil {
			return nil, err
		}
		if !found {
			continue
		}
		s := &r.sentence
		line, err := s.parse(string(r.block))
		if s.newDoc {
			r.marked, r.document = true, s.place.Document
		}
		r.newDoc = r.newDoc || s.newDoc || !r.marked
		if r.newDoc && r.docs == r.options.Docs && r.docs > 0 {
			r.paths = nil
			if err := r.Close(); err != nil {
				return nil, err
			}
			continue
		}
		if err != nil {
			err = &textfile.Error{File: r.name, Line: r.lines[line], Err: err}
			if !r.options.SkipInvalid {
				return nil, err
			}
			if r.fault == nil {
				r.fault = err
			}
			r.skipped++
			continue
		}
		r.number(s)
		return s, nil
	}
}

func (r *Reader) number(s *Sentence) {
	if r.newDoc {
		r.docs++
		r.newDoc = false
	}
	r.count++
	r.inFile++
	s.Doc, s.place.Document = r.docs-1, r.document
	if s.ID == "" {
		s.ID = strconv.Itoa(r.count)
	}
}

func (r *Reader) openNext() error {
	if len(r.paths) == 0 {
		return io.EOF
	}
	file, err := r.open(r.paths[0])
	if err != nil {
		return err
	}
	r.name, r.paths, r.file = textfile.Name(r.paths[0]), r.paths[1:], file
	source, err := Gunzip(file)
	if err != nil {
		return &textfile.Error{File: r.name, Err: err}
	}
	r.input = textfile.NewLines(r.name, source)
	r.inFile, r.held, r.marked, r.fault, r.document = 0, false, false, nil, ""
	return nil
}

// Gunzip unpacks r if it is gzipped, and passes it on if not.
func Gunzip(r io.Reader) (*bufio.Reader, error) {
	const size = 64 << 10
	in := bufio.NewReaderSize(r, size)
	if magic, _ := in.Peek(2); !bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		return in, nil
	}
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return nil, fmt.Errorf("damaged gzip file: %w", err)
	}
	return bufio.NewReaderSize(unzipped, size), nil
}

func (r *Reader) finishFile() error {
	switch {
	case r.inFile > 0:
		return r.Close()
	case r.fault != nil:
		return fmt.Errorf("no valid sentence in the file: %w", r.fault)
	}
	return fmt.Errorf("%s: the file has no sentences", r.name)
}

// readBlock gathers the lines of one sentence, and reports whether there was one.
func (r *Reader) readBlock() (bool, error) {
	r.block, r.lines = r.block[:0], r.lines[:0]
	words, others := 0, 0
	for r.held || r.input.Next() {
		r.held = false
		line := r.input.Bytes()
		if len(bytes.TrimSpace(line)) == 0 {
			if words+others > 0 {
				break
			}
			continue
		}
		line = bytes.TrimLeft(line, " ")
		kind := kindOf(line)
		if words > 0 && opensSentence(line, kind) {
			r.held = true
			break
		}
		if kind == wordLine {
			words++
			line = tidy(line)
		} else if kind != commentLine {
			others++
		}
		r.block = append(append(r.block, line...), '\n')
		r.lines = append(r.lines, r.input.Number())
		if len(r.block) > MaxSentenceBytes {
			return false, r.Errorf("more than %d MiB with no blank line, which is the limit for a sentence: is this CoNLL-U?", MaxSentenceBytes>>20)
		}
	}
	err := r.input.Err()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = textfile.Errorf(r.name, r.input.Number(), "the gzip file is cut short")
	}
	return words+others > 0, err
}

// opensSentence finds the start of a sentence that no blank line announces.
func opensSentence(line []byte, kind lineKind) bool {
	isFirstToken := bytes.HasPrefix(line, []byte("1\t")) || bytes.HasPrefix(line, []byte("1-"))
	return kind == commentLine || isFirstToken
}

// tidy brings a word's line to ten columns where that is not a guess: tabs after the last column,
// spaces for tabs, and CoNLL-X without its two optional columns.
func tidy(line []byte) []byte {
	tabs := bytes.Count(line, []byte{'\t'})
	if last := line[len(line)-1]; tabs == columns-1 && last != ' ' {
		return line
	}
	text := strings.TrimRight(string(line), " \t")
	fields := strings.Split(text, "\t")
	if len(fields) == 1 {
		fields = strings.Fields(text)
		if len(fields) != columns || strings.Trim(fields[0], "0123456789") != "" {
			return line
		}
	}
	for len(fields) >= columns-2 && len(fields) < columns {
		fields = append(fields, "_")
	}
	return []byte(strings.Join(fields, "\t"))
}
