// Package conllu reads and writes dependency trees in CoNLL-U and CoNLL-X, one sentence at a time.
package conllu

import (
	"iter"
	"slices"
	"strings"
)

// A Token is one syntactic word. Empty columns hold "_", as in the file.
type Token struct {
	Form, Lemma, UPOS, XPOS, Feats, Label, Misc string
	// Head is the id of the governing token, counted from 1; a root has 0.
	Head int

	// glued marks a word that the next one follows without a space, through a multiword token.
	glued bool
}

// A Sentence is one or more trees over a row of tokens.
type Sentence struct {
	// ID is the sent_id, or the sentence's number where the file gives none.
	ID string
	// Doc counts documents from 0. Until a file marks one with "# newdoc", each sentence is its own.
	Doc int
	// Raw is every line of the sentence, each ending in a line feed. The other strings point into it.
	Raw string
	// Tokens leaves out multiword ranges and empty nodes, so token id i is Tokens[i-1].
	Tokens []Token

	text   string
	place  Place
	newDoc bool
	marks  []int32 // scratch space of the cycle check
}

// NoOffset is the offset of a sentence that has no "# offset" comment.
const NoOffset = -1

// A Place leads from a sentence back to the raw text that it was parsed from.
type Place struct {
	// Document is the id in the last "# newdoc id" comment, or "". For raw text it is the file's name.
	Document string
	// Offset is the number of characters (Unicode code points) before the sentence in that file, or NoOffset.
	Offset int
}

// Place returns where the sentence came from. A Reader gives the document of every sentence. Parse and Load
// see one sentence alone, so they know the document only of the sentence that opens it.
func (s *Sentence) Place() Place { return s.place }

// Text returns the sentence as it was written, or else its tokens joined.
func (s *Sentence) Text() string {
	if s.text != "" {
		return s.text
	}
	return s.Span(0, len(s.Tokens))
}

// Clone returns a copy that the reader will not overwrite.
func (s *Sentence) Clone() Sentence {
	clone := *s
	clone.Tokens, clone.marks = slices.Clone(s.Tokens), nil
	return clone
}

// Span joins the tokens from index first up to end, with spaces where the text had them.
func (s *Sentence) Span(first, end int) string {
	if end == first+1 {
		return s.Tokens[first].Form
	}
	var b strings.Builder
	for i := first; i < end; i++ {
		if i > first && s.Tokens[i-1].SpaceAfter() {
			b.WriteByte(' ')
		}
		b.WriteString(s.Tokens[i].Form)
	}
	return b.String()
}

// SpaceAfter reports whether a space follows the token in the text.
func (t *Token) SpaceAfter() bool {
	return !t.glued && Attribute(t.Misc, "SpaceAfter") != "No"
}

// Attribute returns the value of key in a FEATS or MISC column, or "".
func Attribute(column, key string) string {
	for column != "" {
		var item string
		item, column, _ = strings.Cut(column, "|")
		if len(item) > len(key) && item[len(key)] == '=' && item[:len(key)] == key {
			return item[len(key)+1:]
		}
	}
	return ""
}

// Rewrite appends the sentence raw to dst, with its closing blank line. It changes only MISC:
// misc gets each token's index and old column ("" for none), and appends the new column.
func Rewrite(dst []byte, raw string, misc func(dst []byte, token int, old string) []byte) []byte {
	token := 0
	for line := range lines(raw) {
		if kindOf(line) != wordLine {
			dst = append(append(dst, line...), '\n')
			continue
		}
		cut := strings.LastIndexByte(line, '\t') + 1
		dst = append(dst, line[:cut]...)
		old := line[cut:]
		if old == "_" {
			old = ""
		}
		start := len(dst)
		dst = misc(dst, token, old)
		if len(dst) == start {
			dst = append(dst, '_')
		}
		dst = append(dst, '\n')
		token++
	}
	return append(dst, '\n')
}

func lines(raw string) iter.Seq[string] {
	return strings.SplitSeq(strings.TrimSuffix(raw, "\n"), "\n")
}

type lineKind int

const (
	wordLine lineKind = iota
	commentLine
	rangeLine
	emptyNodeLine
)

func kindOf[T string | []byte](line T) lineKind {
	if len(line) > 0 && line[0] == '#' {
		return commentLine
	}
	i := 0
	for i < len(line) && '0' <= line[i] && line[i] <= '9' {
		i++
	}
	switch {
	case i == 0 || i == len(line):
		return wordLine
	case line[i] == '-':
		return rangeLine
	case line[i] == '.':
		return emptyNodeLine
	}
	return wordLine
}
