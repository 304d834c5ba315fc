package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/input"
	"semparse/internal/questions/parser"
	"semparse/internal/textfile"
)

func newParseCommand(app *App) *cobra.Command {
	var source parserSource
	cmd := &cobra.Command{
		Use:   "parse [--model DIR] [--domain DIR] [FILE]",
		Short: "Parse and answer many questions",
		Long: `Parse the questions in FILE or on standard input, and answer them.

Each question gets one row, in order, with five cells set apart by tabs: the
question, its form, its answer, the confidence, and a note. The note says why
there is no form, or flags an answer as unsure. --domain alone uses the untrained
model; with --model, it supplies today's tables.`,
		Example: `  echo "Which rivers run through Germany?" | semparse parse
  semparse parse --model runs/shop --json asked.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "-"
			if len(args) > 0 {
				path = args[0]
			}
			return runParse(cmd, app, &source, path)
		},
	}
	source.addFlags(cmd)
	return cmd
}

// parseRow is a line of parse --json.
type parseRow struct {
	Question   string   `json:"question"`
	Form       *string  `json:"form"`
	Answer     []any    `json:"answer"`
	Confidence float64  `json:"confidence"`
	Score      *float64 `json:"score"`
	Unsure     bool     `json:"unsure,omitempty"`
	Unknown    []string `json:"unknown,omitempty"`
	Unproven   bool     `json:"unproven,omitempty"`
	Error      string   `json:"error,omitempty"`
}

func newParseRow(p *parser.Parser, question string, r *parser.Result) parseRow {
	row := parseRow{Question: question, Confidence: r.Confidence, Unknown: r.Unknown}
	if r.Err != nil {
		row.Error = r.Err.Error()
		return row
	}
	best := &r.Readings[0]
	row.Form, row.Answer, row.Score = new(best.Form.String()), best.Answer.Values(), &best.Tree.Score
	row.Unsure, row.Unproven = r.Confidence < p.Model.Settings.Threshold, !best.Tree.Proven
	return row
}

func (row *parseRow) cells() []string {
	form, note := "", row.Error
	if row.Form != nil {
		form = *row.Form
	}
	if row.Unsure {
		note = "unsure"
	}
	if len(row.Unknown) > 0 && row.Error == "" {
		note = strings.TrimPrefix(note+"; not understood: "+strings.Join(row.Unknown, ", "), "; ")
	}
	return []string{row.Question, form, joinValues(row.Answer, "; "), share(row.Confidence), note}
}

func joinValues(values []any, separator string) string {
	items := make([]string, len(values))
	for i, v := range values {
		items[i] = funql.FormatValue(v)
	}
	return strings.Join(items, separator)
}

func runParse(cmd *cobra.Command, app *App, source *parserSource, path string) error {
	in, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return err
	}
	defer in.Close()
	p, err := source.open(cmd, app)
	if err != nil {
		return err
	}
	if path == "-" && app.stdinIsTerminal {
		app.notef("Type one question a line; end with Ctrl-D.")
	}
	b := &parseBatch{ctx: cmd.Context(), team: p.NewTeam(app.Workers), json: app.JSON, out: bufio.NewWriterSize(app.Stdout, 64<<10)}
	note := app.treeNote(p)
	for row, err := range input.Rows(textfile.Name(path), flushingReader{in, b}) {
		if err != nil {
			return cmp.Or(b.Flush(), err)
		}
		note(row.Question)
		if b.questions = append(b.questions, row.Question); len(b.questions) == parseBatchSize*len(b.team) {
			if err := b.Flush(); err != nil {
				return err
			}
		}
	}
	return b.Flush()
}

// parseBatchSize is the number of questions per worker whose rows are held at once.
const parseBatchSize = 64

// parseBatch is the questions that have been read and not yet answered.
type parseBatch struct {
	ctx       context.Context
	team      parser.Team
	json      bool
	out       *bufio.Writer
	questions []parser.Question
}

// Flush answers them on all workers, and writes their rows in order.
func (b *parseBatch) Flush() error {
	rows := make([]bytes.Buffer, len(b.questions))
	err := b.team.Each(b.ctx, len(rows), func(w *parser.Worker, i int) {
		row := newParseRow(w.Parser, b.questions[i].Text, w.Parse(b.questions[i]))
		if b.json {
			_ = jsonEncoder(&rows[i]).Encode(row) // strings and finite numbers cannot fail
			return
		}
		cells := row.cells()
		for j, cell := range cells {
			cells[j] = textfile.SafeCell(printable(cell))
		}
		rows[i].WriteString(strings.Join(cells, "\t") + "\n")
	})
	if b.questions = b.questions[:0]; err != nil {
		return err
	}
	for i := range rows {
		_, _ = rows[i].WriteTo(b.out) // Flush reports a failure
	}
	return b.out.Flush()
}
