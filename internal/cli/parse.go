package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/input"
	"semparse/internal/questions/text"
	"semparse/internal/textfile"
)

type parseOptions struct {
	parserSource
	format formatFlag
}

func newParseCommand(app *App) *cobra.Command {
	var o parseOptions
	cmd := &cobra.Command{
		Use:   "parse [--model DIR] [--domain DIR] [FILE]",
		Short: "Parse and answer many questions",
		Long: `Parse the questions in FILE or on standard input, and answer them.

Each question gets one row, in order, with five cells set apart by tabs: the
question, its form, its answer, the confidence, and a note. An answer of several
columns is a JSON list of rows. The note says why there is no form, or flags an
answer as unsure. With --format sql, each question gets one statement and nothing
else; one with no reading gets ` + noStatement + `.

--domain alone uses the untrained model; with --model, it takes the place of the
model's own domain.`,
		Example: `  echo "Which rivers run through Germany?" | semparse parse
  semparse parse --model runs/shop --json asked.txt
  semparse parse --domain shop --format sql asked.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "-"
			if len(args) > 0 {
				path = args[0]
			}
			return o.run(cmd, app, path)
		},
	}
	o.addFlags(cmd)
	o.format.add(cmd, "print each question's row as `FORMAT`: tsv, or sql for its statement alone", "tsv", "sql")
	return cmd
}

// noStatement keeps the place of a question with no reading, since evaluators take an empty line for the end of a dialogue.
const noStatement = "SELECT NULL"

func (o *parseOptions) run(cmd *cobra.Command, app *App, path string) error {
	if err := o.format.check(app); err != nil {
		return err
	}
	in, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return err
	}
	defer in.Close()
	e, err := o.open(cmd, app)
	if err != nil {
		return err
	}
	defer e.Close()
	if path == "-" && app.stdinIsTerminal {
		app.notef("Type one question a line; end with Ctrl-D.")
	}
	b := &parseBatch{
		ctx: cmd.Context(), workers: e.NewWorkers(app.Workers), json: app.JSON, sql: o.format.value == "sql",
		out: bufio.NewWriterSize(app.Stdout, 64<<10),
	}
	note := app.treeNote(e)
	for row, err := range input.Rows(textfile.Name(path), flushingReader{in, b}) {
		if err != nil {
			return cmp.Or(b.Flush(), err)
		}
		note(row.Question)
		b.questions = append(b.questions, row.Question)
		if len(b.questions) == parseBatchSize*len(b.workers) {
			if err := b.Flush(); err != nil {
				return err
			}
		}
	}
	if err := b.Flush(); err != nil || b.late.Load() == 0 {
		return err
	}
	return fmt.Errorf("--timeout stopped the queries of %d of the questions", b.late.Load())
}

// parseBatchSize is the number of questions per worker whose rows are held at once.
const parseBatchSize = 64

// parseBatch is the questions that have been read and not yet answered.
type parseBatch struct {
	ctx       context.Context
	workers   engine.Workers
	json, sql bool
	out       *bufio.Writer
	questions []text.Question
	late      atomic.Int64 // how many timed out
	err       error
}

// Flush answers them on all workers, and writes their rows in order. A question that
// times out gets a row that says so. Any other failure of the database ends the rows.
func (b *parseBatch) Flush() error {
	if b.err != nil {
		return b.err
	}
	rows := make([]bytes.Buffer, len(b.questions))
	b.err = b.workers.Each(b.ctx, len(rows), func(ctx context.Context, w *engine.Worker, i int) error {
		a, err := w.Answer(ctx, b.questions[i], engine.Request{NoRows: b.sql})
		if errors.Is(err, engine.ErrTimeout) {
			b.late.Add(1)
			a = failed(err)
		} else if err != nil {
			return fmt.Errorf("%q: %w", b.questions[i].Text, err)
		}
		b.write(&rows[i], w.Engine, b.questions[i].Text, a)
		return nil
	})
	b.questions = b.questions[:0]
	for i := 0; i < len(rows) && rows[i].Len() > 0; i++ {
		_, _ = rows[i].WriteTo(b.out) // Flush reports a failure
	}
	return cmp.Or(b.out.Flush(), b.err)
}

func (b *parseBatch) write(row *bytes.Buffer, e *engine.Engine, question string, a *engine.Answer) {
	switch {
	case b.json:
		_ = textfile.NewJSONEncoder(row).Encode(newAnswerRow(e, question, a)) // strings and finite numbers cannot fail
	case b.sql && a.Err != nil:
		row.WriteString(noStatement + "\n")
	case b.sql:
		row.WriteString(e.SQL(&a.Results[0]) + "\n")
	default:
		row.WriteString(textfile.TabLine(parseCells(question, a)...))
	}
}

func parseCells(question string, a *engine.Answer) []string {
	if a.Err != nil {
		return []string{question, "", "", share(a.Confidence), a.Err.Error()}
	}
	var notes []string
	if a.Unsure {
		notes = append(notes, "unsure")
	}
	if len(a.Unknown) > 0 {
		notes = append(notes, "not understood: "+strings.Join(a.Unknown, ", "))
	}
	if a.Doubt != "" {
		notes = append(notes, "in doubt: "+a.Doubt)
	}
	best := &a.Results[0]
	return []string{question, best.Form.String(), answer.Line(best.Values()), share(a.Confidence), strings.Join(notes, "; ")}
}
