package input

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/text"
	"semparse/internal/textfile"
)

var (
	// headerRow has only plain names, of which one is "question".
	headerRow = regexp.MustCompile(`(?i)^([\w" ]*[\t,;])*[" ]*questions?[" ]*([\t,;][\w" ]*)*$`)
	// tableSign is a tab, or the name of a column of gold.
	tableSign = regexp.MustCompile(`(?i)\t|(^|[,;])[" ]*(answer|form)s?[" ]*([,;]|$)`)
)

// hasHeader reports whether the start of a file has the header of a table of questions. Below
// a title it takes a further sign, since "list the id, question" is a question of a plain list.
func hasHeader(start []byte) bool {
	const mostTitleRows = 20
	lines := textfile.NewLines("", bytes.NewReader(start))
	for lines.Next() && lines.Number() <= mostTitleRows+1 {
		if headerRow.Match(lines.Bytes()) && (lines.Number() == 1 || tableSign.Match(lines.Bytes())) {
			return true
		}
	}
	return false
}

func readTable(name string, r io.Reader, yield func(Row) bool) error {
	questionNames := []string{"question", "questions"}
	table, err := textfile.NewTable(name, r, questionNames...)
	if err != nil {
		return err
	}
	question, form, answer := table.Column(questionNames...), table.Column("form", "forms"), table.Column("answer", "answers")
	if question < 0 {
		return textfile.Errorf(name, table.HeaderLine, `no column is called "question"; add a header, or save one question a line as .txt`)
	}
	for table.Next() {
		cells := table.Row()
		row := Row{Line: table.Line(), Question: text.Question{Text: cells[question]}}
		if form >= 0 {
			row.Form = cells[form]
		}
		if choice := table.Column("choice"); choice >= 0 && cells[choice] != "" && table.Column("form 1") >= 0 {
			chosen := table.Column("form " + cells[choice])
			if chosen < 0 || cells[chosen] == "" {
				return table.Errorf("the choice %q is not the number of a reading in this row", cells[choice])
			}
			row.Form = cells[chosen]
		}
		if answer >= 0 {
			if err := row.splitAnswer(cells[answer]); err != nil {
				return table.Errorf("%v", err)
			}
		}
		if row.Question.Text != "" && !yield(row) {
			return nil
		}
	}
	return table.Err()
}

// splitAnswer reads a cell: a JSON list, or items set apart by ";", "|" or line ends.
func (row *Row) splitAnswer(content string) error {
	if strings.HasPrefix(content, "[") {
		var list []any
		if err := json.Unmarshal([]byte(content), &list); err != nil {
			return fmt.Errorf("the answer is not a JSON list: %w", err)
		}
		return row.setAnswer(list)
	}
	for item := range strings.FieldsFuncSeq(content, func(r rune) bool { return r == ';' || r == '|' || r == '\n' }) {
		item = strings.TrimSpace(item)
		point, isPoint := cell.Number(item, cell.Point)
		comma, isComma := cell.Number(item, cell.Comma)
		switch {
		case isPoint && isComma && point != comma && strings.Contains(item, ","):
			return fmt.Errorf("the answer %s may be %v or %v; write one of those", item, point, comma)
		case isPoint:
			row.Answer = append(row.Answer, point)
		case isComma:
			row.Answer = append(row.Answer, comma)
		case item != "":
			row.Answer = append(row.Answer, item)
		}
	}
	return nil
}
