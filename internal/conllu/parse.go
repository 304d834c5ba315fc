package conllu

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// Limits on input, far above real text.
const (
	MaxWords         = 2000
	MaxSentenceBytes = 4 << 20
)

const columns = 10

const howToParse = "parse the text first, with semparse fragments parse (spaCy), Stanza or UDPipe"

// ErrUnparsed marks tokens that no dependency parser has seen.
var ErrUnparsed = errors.New("no dependency heads in column 7: " + howToParse)

// ErrNotTree marks heads that do not form trees.
var ErrNotTree = errors.New("not a tree")

// Parse reads one sentence in the form of Sentence.Raw.
func Parse(raw string) (*Sentence, error) {
	s := new(Sentence)
	if err := s.Load(raw); err != nil {
		return nil, err
	}
	return s, nil
}

// Load is Parse into a sentence whose memory is used again.
func (s *Sentence) Load(raw string) error {
	if line, err := s.parse(raw); err != nil {
		return &textfile.Error{File: "sentence", Line: line + 1, Err: err}
	}
	return nil
}

// parse fills s from raw. With an error it returns the faulty line, counted from 0.
func (s *Sentence) parse(raw string) (int, error) {
	*s = Sentence{Raw: raw, Tokens: s.Tokens[:0], place: Place{Offset: NoOffset}, marks: s.marks}
	n, gluedUntil := 0, 0
	for line := range lines(raw) {
		switch kindOf(line) {
		case commentLine:
			s.readComment(line)
		case rangeLine:
			id, _, _ := strings.Cut(line, "\t")
			_, last, _ := strings.Cut(id, "-")
			gluedUntil, _ = strconv.Atoi(last) // a range only affects spacing
		case wordLine:
			if err := s.readWord(line); err != nil {
				return n, err
			}
			s.Tokens[len(s.Tokens)-1].glued = len(s.Tokens) < gluedUntil
		case emptyNodeLine:
		}
		n++
	}
	if len(s.Tokens) == 0 {
		return 0, errors.New("a sentence with no words")
	}
	if token, err := s.checkHeads(); err != nil {
		return lineOfToken(raw, token), err
	}
	return 0, nil
}

func (s *Sentence) readComment(line string) {
	key, value, _ := strings.Cut(line[1:], "=")
	key = strings.ToLower(strings.TrimSpace(key))
	switch key {
	case "sent_id":
		s.ID = strings.TrimSpace(value)
	case "text":
		s.text = strings.TrimSpace(value)
	case "newdoc", "newdoc id", "newdoc_id":
		s.newDoc, s.place.Document = true, strings.TrimSpace(value)
	case "offset":
		// Other tools may mean something else by this comment, so what is no count is passed over.
		if offset, err := strconv.Atoi(strings.TrimSpace(value)); err == nil && offset >= 0 {
			s.place.Offset = offset
		}
	}
}

const noHead = -1

func (s *Sentence) readWord(line string) error {
	var f [columns]string
	n, start := 0, 0
	for i := range len(line) {
		if line[i] == '\t' {
			if n < columns {
				f[n] = line[start:i]
			}
			n, start = n+1, i+1
		}
	}
	switch {
	case n == 0:
		return fmt.Errorf("expected CoNLL-U, with 10 columns and tabs between them, found %.40q: if this is plain text, %s", line, howToParse)
	case n+1 != columns:
		return fmt.Errorf("expected 10 columns with tabs between them, found %d", n+1)
	case len(s.Tokens) == MaxWords:
		return fmt.Errorf("a sentence of more than %d words, which is the limit", MaxWords)
	}
	f[n] = line[start:]
	if id, err := strconv.Atoi(strings.TrimSpace(f[0])); err != nil || id != len(s.Tokens)+1 {
		return fmt.Errorf("expected token id %d, found %.40q", len(s.Tokens)+1, f[0])
	}
	head := noHead
	if text := strings.TrimSpace(f[6]); text != "_" && text != "" {
		var err error
		if head, err = strconv.Atoi(text); err != nil || head < 0 {
			return fmt.Errorf("the head in column 7 must be a token id or 0, found %.40q", text)
		}
	}
	s.Tokens = append(s.Tokens, Token{
		Form: f[1], Lemma: f[2], UPOS: f[3], XPOS: f[4], Feats: f[5], Head: head, Label: f[7], Misc: f[9],
	})
	return nil
}

// checkHeads makes sure that every token leads to a root. With an error it returns the token's index.
func (s *Sentence) checkHeads() (int, error) {
	missing := 0
	for i := range s.Tokens {
		if s.Tokens[i].Head == noHead {
			missing++
		}
	}
	if missing == len(s.Tokens) {
		return 0, ErrUnparsed
	}
	s.marks = s.marks[:0]
	for i := range s.Tokens {
		switch t := &s.Tokens[i]; {
		case t.Head == noHead:
			return i, fmt.Errorf("%w: token %d has no head", ErrNotTree, i+1)
		case t.Head > len(s.Tokens):
			return i, fmt.Errorf("%w: head %d is out of range, as the sentence has %d tokens", ErrNotTree, t.Head, len(s.Tokens))
		case t.Head == i+1:
			return i, fmt.Errorf("%w: token %d is its own head", ErrNotTree, i+1)
		}
		s.marks = append(s.marks, 0)
	}
	// Each walk marks its path. Meeting its own mark is a cycle; an older one leads to a root.
	for i := range s.Tokens {
		walk, u := int32(i+1), i
		for u >= 0 && s.marks[u] == 0 {
			s.marks[u] = walk
			u = s.Tokens[u].Head - 1
		}
		if u >= 0 && s.marks[u] == walk {
			return u, fmt.Errorf("%w: the heads form a cycle through token %d", ErrNotTree, u+1)
		}
	}
	return 0, nil
}

func lineOfToken(raw string, token int) int {
	n := 0
	for line := range lines(raw) {
		if kindOf(line) == wordLine {
			if token == 0 {
				break
			}
			token--
		}
		n++
	}
	return n
}
