package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/query"
	"semparse/internal/textfile"
)

// answerRow is a line of parse --json, and the start of one of ask --json.
type answerRow struct {
	Question   string   `json:"question"`
	Form       *string  `json:"form"`
	Answer     []any    `json:"answer"`
	Columns    []string `json:"columns"`
	SQL        *string  `json:"sql"`
	Reading    *string  `json:"reading"`
	Confidence float64  `json:"confidence"`
	Score      *float64 `json:"score"`
	Unsure     bool     `json:"unsure,omitempty"`
	Doubt      string   `json:"doubt,omitempty"`
	Unknown    []string `json:"unknown,omitempty"`
	Unproven   bool     `json:"unproven,omitempty"`
	Error      string   `json:"error,omitempty"`
}

func newAnswerRow(e *engine.Engine, question string, a *engine.Answer) answerRow {
	row := answerRow{Question: question, Confidence: a.Confidence, Unknown: a.Unknown, Unsure: a.Unsure, Doubt: a.Doubt}
	if a.Err != nil {
		row.Error = a.Err.Error()
		return row
	}
	best := &a.Results[0]
	row.Form, row.Answer, row.Columns = new(best.Form.String()), best.Values(), best.Table.Columns
	row.SQL, row.Reading, row.Score, row.Unproven = new(e.SQL(best)), new(e.Words(&best.Reading)), &best.Score, best.Unproven
	return row
}

// failed is the answer to a question whose queries could not be run.
func failed(err error) *engine.Answer { return &engine.Answer{Parse: &parsing.Parse{Err: err}} }

// formatFlag is --format, whose first choice is its default.
type formatFlag struct {
	value   string
	choices []string
}

func (f *formatFlag) add(cmd *cobra.Command, usage string, choices ...string) {
	f.choices = choices
	cmd.Flags().StringVar(&f.value, "format", choices[0], usage)
	completeFlag(cmd, "format", cobra.ShellCompDirectiveNoFileComp, choices...)
}

func (f *formatFlag) check(app *App) error {
	f.value = strings.ToLower(f.value)
	if !slices.Contains(f.choices, f.value) {
		return usageErrorf("--format: %q is none of %s", f.value, strings.Join(f.choices, ", "))
	}
	if app.JSON && f.value != f.choices[0] {
		return usageErrorf("give --json or --format %s, not both", f.value)
	}
	return nil
}

func textOf(row []any) []string {
	cells := make([]string, len(row))
	for i, cell := range row {
		cells[i] = answer.Format(cell)
	}
	return cells
}

// printRows prints a table for people, or the start of a long one.
func (app *App) printRows(t *query.Table) {
	const shown = 100
	if len(t.Rows) == 0 {
		app.printf("(none)\n")
		return
	}
	var rows [][]string
	for _, row := range t.Rows[:min(len(t.Rows), shown)] {
		rows = append(rows, textOf(row))
	}
	app.printTable(t.Columns, rows)
	if len(t.Rows) > shown {
		app.printf("… (%d rows in all; --format csv gives every one)\n", len(t.Rows))
	}
}

// separatorOf gives what sets cells apart in the formats csv and tsv.
func separatorOf(format string) (separator rune, ok bool) {
	separator, ok = map[string]rune{"csv": ',', "tsv": '\t'}[strings.ToLower(format)]
	return separator, ok
}

// writeRows writes a whole table for a spreadsheet.
func writeRows(out io.Writer, t *query.Table, separator rune) error {
	w := textfile.NewWriter(out, separator)
	err := w.Write(t.Columns...)
	for i := 0; err == nil && i < len(t.Rows); i++ {
		err = w.Write(textOf(t.Rows[i])...)
	}
	return cmp.Or(err, w.Flush())
}

// summary prints an answer on one line, or the start of a long one.
func summary(values []any, most int) string {
	switch {
	case len(values) == 0:
		return "(none)"
	case len(values) > most:
		return fmt.Sprintf("%s; … (%d in all)", answer.Line(values[:most]), len(values))
	}
	return answer.Line(values)
}
