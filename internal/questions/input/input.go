// Package input reads files of questions: plain text, JSON Lines, CSV, TSV or CoNLL-U.
package input

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"regexp"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/questions/text"
	"semparse/internal/textfile"
)

// A Row is a question, with its form and answer where the file gives them.
type Row struct {
	Line     int
	Question text.Question
	Form     string
	Answer   []any // nil if there is none; an empty answer is not nil
}

// Rows streams the questions of a file, whose name says what kind it is. It
// ends at the first error.
func Rows(name string, r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		buffered := bufio.NewReader(r)
		read := readerOf(name, buffered)
		if err := read(name, buffered, func(row Row) bool { return yield(row, nil) }); err != nil {
			yield(Row{}, err)
		}
	}
}

// A reader calls yield with each row of one kind of file, until that returns false.
type reader func(name string, r io.Reader, yield func(Row) bool) error

func readerOf(name string, content *bufio.Reader) reader {
	switch filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")) {
	case ".csv", ".tsv":
		return readTable
	case ".conllu", ".conll", ".conllx":
		return readTrees
	}
	// Spreadsheets save tables as .txt too, and a pipe has no name. Only what has
	// arrived is looked at, since the writer may be waiting for an answer.
	if _, err := content.Peek(1); err == nil {
		if start, _ := content.Peek(content.Buffered()); hasHeader(start) {
			return readTable
		}
	}
	return readLines
}

// ReadFile returns all the questions of a file, or of stdin for "-".
func ReadFile(path string, stdin io.Reader) ([]Row, error) {
	f, err := textfile.Open(path, stdin)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var rows []Row
	for row, err := range Rows(textfile.Name(path), f) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s: there are no questions in it", textfile.Name(path))
	}
	return rows, nil
}

// listMark is a bullet or a number before a question.
var listMark = regexp.MustCompile(`^(\d{1,4}[.)]|[-*•])\s+`)

// readLines takes a line that starts with a brace as JSON, and any other as a question.
func readLines(name string, r io.Reader, yield func(Row) bool) error {
	lines, isJSON := textfile.NewLines(name, r), strings.Contains(strings.ToLower(filepath.Ext(name)), "json")
	for lines.Next() {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		row := Row{Line: lines.Number()}
		switch {
		case line[0] == '{':
			if err := row.decode(line); err != nil {
				return lines.Errorf("%v", err)
			}
		case strings.HasPrefix(line, "[{") || line == "[":
			return lines.Errorf("this is a JSON array; write one object a line (jq -c '.[]' does that)")
		case isJSON && !strings.ContainsAny(line[:1], "#/`"):
			return lines.Errorf(`not a JSON object; save plain questions as .txt`)
		case isJSON: // a comment or a Markdown fence
			continue
		default:
			row.Question.Text = line[len(listMark.FindString(line)):]
		}
		if !yield(row) {
			return nil
		}
	}
	return lines.Err()
}

func (row *Row) decode(line string) error {
	var object struct {
		Question *string
		Form     string
		Answer   any
		Heads    []int
	}
	if err := json.Unmarshal([]byte(line), &object); err != nil {
		return fmt.Errorf(`not a JSON object with a string "question": %w`, err)
	}
	if object.Question == nil {
		return errors.New(`the object has no "question"`)
	}
	row.Question.Text, row.Form = *object.Question, strings.TrimSpace(object.Form)
	row.Question.Heads = object.Heads
	if object.Heads != nil && !isTree(object.Heads, len(text.Words(row.Question.Text))) {
		return errors.New(`"heads" is not a tree over the question's words: it needs the place of each word's head, from 0, and -1 for the root`)
	}
	return row.setAnswer(object.Answer)
}

// isTree reports whether each of n words leads to a root.
func isTree(heads []int, n int) bool {
	for word := range heads {
		for steps := 0; word != -1; steps++ {
			if word < 0 || word >= len(heads) || steps == n {
				return false
			}
			word = heads[word]
		}
	}
	return len(heads) == n
}

// setAnswer takes a JSON list of cells or of rows, or one cell alone.
func (row *Row) setAnswer(answer any) error {
	list, ok := answer.([]any)
	if !ok && answer != nil {
		list = []any{answer}
	}
	for _, item := range list {
		cells, isRow := item.([]any)
		first, startsWithRow := list[0].([]any)
		if isRow != startsWithRow || len(cells) != len(first) {
			return errors.New("the rows of an answer must all be lists of one length")
		}
		if !isRow {
			cells = []any{item}
		}
		for _, cell := range cells {
			switch cell.(type) {
			case nil, bool, string, float64:
			default:
				return errors.New("an answer is a list of names and numbers, or a list of rows of them")
			}
		}
	}
	row.Answer = list
	return nil
}

func readTrees(name string, r io.Reader, yield func(Row) bool) error {
	trees := conllu.NewReader(name, r, conllu.Options{})
	for {
		s, err := trees.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		tokens, heads := make([]string, len(s.Tokens)), make([]int, len(s.Tokens))
		for i, t := range s.Tokens {
			tokens[i], heads[i] = t.Form, t.Head
		}
		q := text.Question{Text: s.Text(), Heads: text.WordHeads(tokens, heads)}
		// The text may have other words than its tokens: "cannot" is "can" and "not".
		if len(q.Heads) != len(text.Words(q.Text)) {
			q.Heads = nil
		}
		if !yield(Row{Question: q}) {
			return nil
		}
	}
}
