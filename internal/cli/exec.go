package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/funql"
	"semparse/internal/textfile"
)

func newExecCommand(app *App) *cobra.Command {
	var source domainSource
	cmd := &cobra.Command{
		Use:   "exec [--data NAME | --domain DIR] [FILE]",
		Short: "Run logical forms",
		Long: `Run logical forms, one a line, from FILE or standard input.

Each form gets one line of output: its answers, set apart by tabs. A malformed
form gets an empty line and a message, and the exit status is then 1. Blank lines
and lines that start with # are passed over. With neither --data nor --domain,
the forms run on the built-in sample.`,
		Example: `  echo "answer(capital(loc_2(countryid('france'))))" | semparse exec
  semparse exec --data geo880 --json forms.txt
  semparse exec --domain shop forms.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "-"
			if len(args) > 0 {
				path = args[0]
			}
			return runExec(cmd, app, source, path)
		},
	}
	source.addFlags(cmd)
	return cmd
}

// execRow is a line of exec --json.
type execRow struct {
	Form    *string `json:"form"`
	Answer  []any   `json:"answer"`
	Error   string  `json:"error,omitempty"`
	Warning string  `json:"warning,omitempty"`
}

func runExec(cmd *cobra.Command, app *App, source domainSource, path string) error {
	in, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return err
	}
	defer in.Close()
	d, err := source.load(cmd, app)
	if err != nil {
		return err
	}
	if path == "-" && app.stdinIsTerminal {
		app.notef("Type one form a line; end with Ctrl-D.")
	}
	out := bufio.NewWriterSize(app.Stdout, 64<<10)
	defer out.Flush()
	lines, encoder := textfile.NewLines(textfile.Name(path), flushingReader{in, out}), jsonEncoder(out)
	executor := funql.NewExecutor(d)
	forms, failed := 0, 0
	for lines.Next() && cmd.Context().Err() == nil {
		text := strings.TrimSpace(lines.Text())
		if text == "" || text[0] == '#' {
			continue
		}
		forms++
		row := execute(executor, text)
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
			err = writeAnswer(out, row.Answer)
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

// execute runs one form. One that no entity can satisfy has its empty answer and
// a warning, since the gold forms of public data sets include such.
func execute(executor *funql.Executor, text string) execRow {
	defer executor.Reset()
	form, err := funql.Parse(text)
	if err != nil {
		return execRow{Error: err.Error()}
	}
	result, err := executor.Run(form)
	if err != nil {
		return execRow{Error: err.Error()}
	}
	row := execRow{Form: new(form.String()), Answer: result.Values()}
	if err := executor.Check(form); err != nil {
		row.Warning = err.Error()
	} else if unknown := executor.UnknownNames(form); len(unknown) > 0 {
		row.Warning = fmt.Sprintf("nothing in the tables is %s", unknown[0])
	}
	return row
}

func writeAnswer(out *bufio.Writer, answer []any) error {
	for i, item := range answer {
		text := funql.FormatValue(item)
		if _, isName := item.(string); isName {
			text = textfile.SafeCell(printable(text))
		}
		if i > 0 {
			text = "\t" + text
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	return out.WriteByte('\n')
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
