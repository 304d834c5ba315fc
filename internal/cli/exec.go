package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/database"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/reading"
	"semparse/internal/questions/source"
	"semparse/internal/textfile"
)

func newExecCommand(app *App) *cobra.Command {
	var o domainSource
	cmd := &cobra.Command{
		Use:   "exec [--data NAME | --domain DIR] [FILE]",
		Short: "Run logical forms",
		Long: `Run logical forms, one a line, from FILE or standard input.

Each form gets one line of output: its answers, set apart by tabs. A row of
several columns is a JSON list. A malformed form gets an empty line and a message,
and the exit status is then 1. Blank lines and lines that start with # are passed
over. With neither --data nor --domain, the forms run on the built-in sample.`,
		Example: `  echo "answer(capital(loc_2(countryid('france'))))" | semparse exec
  semparse exec --data geo880 --json forms.txt
  semparse exec --domain shop forms.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "-"
			if len(args) > 0 {
				path = args[0]
			}
			return runExec(cmd, app, &o, path)
		},
	}
	o.addFlags(cmd)
	o.addTimeoutFlag(cmd)
	return cmd
}

// execRow is a line of exec --json.
type execRow struct {
	Form    *string  `json:"form"`
	Answer  []any    `json:"answer"`
	Columns []string `json:"columns"`
	SQL     *string  `json:"sql"`
	Reading *string  `json:"reading"`
	Error   string   `json:"error,omitempty"`
	Warning string   `json:"warning,omitempty"`
}

func runExec(cmd *cobra.Command, app *App, o *domainSource, path string) error {
	if err := o.check(); err != nil {
		return err
	}
	in, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return err
	}
	defer in.Close()
	src, err := engine.OpenDomain(cmd.Context(), o.domain(), app.store())
	if err != nil {
		return err
	}
	defer src.Close()
	o.noteSample(app)
	app.noteWarnings(o.domain(), src)
	if path == "-" && app.stdinIsTerminal {
		app.notef("Type one form a line; end with Ctrl-D.")
	}
	out := bufio.NewWriterSize(app.Stdout, 64<<10)
	defer out.Flush()
	lines, encoder := textfile.NewLines(textfile.Name(path), flushingReader{in, out}), textfile.NewJSONEncoder(out)
	session := src.NewSession()
	words, err := reading.New(src.Schema)
	if err != nil {
		return err
	}
	forms, failed := 0, 0
	for lines.Next() && cmd.Context().Err() == nil {
		text := strings.TrimSpace(lines.Text())
		if text == "" || text[0] == '#' {
			continue
		}
		forms++
		ctx, cancel := engine.WithTimeout(cmd.Context(), o.timeout)
		row, err := execute(ctx, session, words, text, app.JSON)
		cancel()
		if _, isFatal := errors.AsType[*database.Error](err); isFatal {
			return lines.Errorf("%w", err)
		} else if err != nil {
			row.Error = err.Error()
		}
		if row.Error != "" {
			failed++
		}
		if cause := row.Error + row.Warning; cause != "" {
			_ = out.Flush() // so that the message stands by its row; the next write reports a failure
			app.warnf("%s", printable(lines.Errorf("%s", cause).Error()))
		}
		if app.JSON {
			err = encoder.Encode(row)
		} else {
			_, err = out.WriteString(textfile.TabLine(textOf(row.Answer)...))
		}
		if err != nil {
			return err
		}
	}
	if failed > 0 {
		err = fmt.Errorf("%d of %d forms could not be run", failed, forms)
	}
	return cmp.Or(out.Flush(), cmd.Context().Err(), lines.Err(), err)
}

// execute runs one form. Only a row that is to be described gets its SQL and its reading.
func execute(ctx context.Context, s *source.Session, words *reading.Writer, text string, described bool) (execRow, error) {
	r, warnings, err := engine.Execute(ctx, s, text)
	if err != nil {
		return execRow{}, err
	}
	row := execRow{Form: new(r.Form.String()), Answer: answer.Of(r.Table, len(r.Table.Columns)), Columns: r.Table.Columns}
	if len(warnings) > 0 {
		row.Warning = warnings[0]
	} else if row.Warning, err = s.Doubt(ctx, r.Query); err != nil {
		return execRow{}, err
	}
	if described {
		statement, _ := s.Generator.Printed(r.Query) // it has just run
		row.SQL, row.Reading = &statement, new(words.Of(r.Query))
	}
	return row, nil
}

// flushingReader sends what has been written before it waits for more input,
// so that a person or a program gets each answer at once.
type flushingReader struct {
	r   io.Reader
	out interface{ Flush() error }
}

func (f flushingReader) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.r.Read(p)
}
