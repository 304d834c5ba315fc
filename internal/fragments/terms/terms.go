// Package terms reads annotated terms and places them on the trees of a corpus.
package terms

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// A Term is a row of whole tokens that form one piece of a tree. First, Last and Head are token indexes.
type Term struct {
	First, Last, Head int32
	Class             string
}

// A Set holds the terms of a corpus.
type Set struct {
	// Terms lists them by sentence.
	Terms [][]Term
	// Covered marks the sentences that were annotated, whether or not they have a term.
	Covered []bool
	Counts
	// Glossary has the terms as the file lists them. It is nil where the file gives positions.
	Glossary []string
}

// Counts say what became of the file's terms.
type Counts struct {
	// Used terms are in the set.
	Used int `json:"used"`
	// Inexact terms start or end inside a token, or are not one piece of the tree.
	Inexact int `json:"inexact"`
	// Unaligned terms belong to text that the corpus lacks, or has in other words.
	Unaligned int `json:"unaligned"`
}

// Read reads a table of terms, or GENIA's XML. Either may be gzipped, and the XML may be in a tar archive.
func Read(name string, r io.Reader, c *corpus.Corpus) (*Set, error) {
	in, err := unpack(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	set := &Set{Terms: make([][]Term, len(c.Sentences)), Covered: make([]bool, len(c.Sentences))}
	start, _ := in.Peek(64) // a shorter file gives what it has
	if bytes.HasPrefix(bytes.TrimLeft(start, "\ufeff \t\r\n"), []byte("<")) {
		return set, set.readXML(name, in, c)
	}
	return set, set.readTable(name, in, c)
}

func unpack(r io.Reader) (*bufio.Reader, error) {
	in, err := conllu.Gunzip(r)
	if err != nil {
		return nil, err
	}
	const magicAt, magic = 257, "ustar"
	if start, _ := in.Peek(magicAt + len(magic)); len(start) < magicAt || string(start[magicAt:]) != magic {
		return in, nil
	}
	for archive := tar.NewReader(in); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("the archive has no .xml file")
		}
		if err != nil {
			return nil, err
		}
		if strings.HasSuffix(header.Name, ".xml") {
			return bufio.NewReader(archive), nil
		}
	}
}

// add keeps the tokens from first to last as a term if just one of them has its head outside.
func (set *Set) add(sentence int, s *conllu.Sentence, first, last int, class string) {
	head, heads := 0, 0
	for i := first; i <= last; i++ {
		if h := s.Tokens[i].Head - 1; h < first || h > last {
			head = i
			heads++
		}
	}
	if heads != 1 {
		set.Inexact++
		return
	}
	set.Used++
	set.Terms[sentence] = append(set.Terms[sentence], Term{int32(first), int32(last), int32(head), class})
}

// squeeze removes white space, case and Unicode forms, in which tokenised text differs from its source.
func squeeze(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(text)), ""))
}
