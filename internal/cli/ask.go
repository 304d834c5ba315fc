package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/chzyer/readline"
	"github.com/spf13/cobra"

	"semparse/internal/questions/eval"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/record"
	"semparse/internal/textfile"
)

func newAskCommand(app *App) *cobra.Command {
	var source parserSource
	cmd := &cobra.Command{
		Use:   "ask [--model DIR] [--domain DIR] [QUESTION]",
		Short: "Answer a question, and show how it was read",
		Long: `Answer a question, with its logical form and the symbol that each word was given.

With no question, ask prompts for them. --domain alone uses the untrained model;
with --model, it supplies today's tables. With neither, ask uses the built-in
sample, which is about Europe. The exit status is 1 if QUESTION gets no answer.`,
		Example: `  semparse ask "Which rivers run through countries bordering Spain?"
  semparse ask --model runs/paper "Which rivers run through states bordering Texas?"
  semparse ask --domain shop`,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := source.open(cmd, app)
			if err != nil {
				return err
			}
			app.treeNote(p)(parser.Question{})
			w := p.NewWorker()
			if len(args) > 0 {
				return app.answer(w, strings.Join(args, " "))
			}
			return app.prompt(func(question string) {
				if err := app.answer(w, question); err != nil && !app.JSON {
					app.printf("%s\n", printable(err.Error()))
				}
				if !app.JSON {
					app.printf("\n")
				}
			})
		},
	}
	source.addFlags(cmd)
	return cmd
}

// prompt calls each with every line typed, with history on a terminal.
func (app *App) prompt(each func(line string)) error {
	handle := func(line string) {
		if line = strings.TrimSpace(line); line != "" {
			each(line)
		}
	}
	if !app.stdinIsTerminal || !app.stdoutIsTerminal {
		lines := textfile.NewLines(textfile.Name("-"), app.Stdin)
		for lines.Next() {
			handle(lines.Text())
		}
		return lines.Err()
	}
	editor, err := readline.NewEx(&readline.Config{Prompt: "? ", Stdin: io.NopCloser(app.Stdin), Stdout: app.Stdout, Stderr: app.Stderr})
	if err != nil {
		return err
	}
	defer editor.Close()
	app.notef("Ask a question; end with Ctrl-D.")
	for {
		line, err := editor.Readline()
		interrupted := errors.Is(err, readline.ErrInterrupt)
		if interrupted && line != "" {
			continue // Ctrl-C drops the line
		}
		if interrupted || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		handle(line)
	}
}

// askRow is a line of ask --json.
type askRow struct {
	parseRow
	Tokens    []string      `json:"tokens"`
	Alignment []record.Link `json:"alignment"`
	Readings  []askReading  `json:"readings"`
}

type askReading struct {
	Form   string `json:"form"`
	Words  string `json:"words"`
	Answer []any  `json:"answer"`
}

// answer prints what a worker makes of a question, and returns the reason if that is nothing.
func (app *App) answer(w *parser.Worker, question string) error {
	const shown = 3
	r := w.Parse(parser.Question{Text: question})
	if w.Thorough = r.Err == nil && r.Confidence < w.Model.Settings.Threshold; w.Thorough {
		r = w.Parse(parser.Question{Text: question}) // again, for the other readings
		w.Thorough = false
	}
	row := askRow{parseRow: newParseRow(w.Parser, question, r)}
	row.Tokens, row.Alignment = eval.Alignment(r)
	for i, reading := range r.Readings {
		isNew := !slices.ContainsFunc(r.Readings[:i], func(other parser.Reading) bool { return other.Answer.Same(reading.Answer) })
		if isNew && len(row.Readings) < shown {
			row.Readings = append(row.Readings, askReading{reading.Form.String(), funql.Explain(w.Domain, reading.Form), reading.Answer.Values()})
		}
	}
	switch {
	case app.JSON:
		if err := app.printJSON(row); err != nil {
			return err
		}
	case r.Err == nil:
		app.printAnswer(&row)
	case len(r.Unknown) > 0 && errors.Is(r.Err, parser.ErrNoParse):
		return errors.New(r.Err.Error() + "; not understood: " + strings.Join(r.Unknown, ", "))
	}
	return r.Err
}

func (app *App) printAnswer(row *askRow) {
	field := func(name, value string) { app.printf("%-16s%s\n", name, printable(value)) }
	if row.Unsure {
		app.printf("Unsure. The best readings are:\n")
		for i, r := range row.Readings {
			app.printf("  %d. %s: %s\n", i+1, printable(r.Words), printable(summary(r.Answer, 5)))
		}
		app.printf("\n")
	}
	field("answer", summary(row.Answer, 100))
	field("reading", row.Readings[0].Words)
	field("form", *row.Form)
	links := slices.SortedFunc(slices.Values(row.Alignment), func(a, b record.Link) int { return a.Start - b.Start })
	var words []string
	for _, l := range links {
		words = append(words, strings.Join(row.Tokens[l.Start:l.End], " ")+" → "+l.Symbol)
	}
	field("alignment", strings.Join(words, ", "))
	if len(row.Unknown) > 0 {
		field("not understood", strings.Join(row.Unknown, ", "))
	}
	if row.Unproven {
		field("search", "stopped at its limit, so a better reading may exist")
	}
	field("confidence", share(row.Confidence))
}

// summary prints an answer, or the start of a long one.
func summary(answer []any, most int) string {
	switch {
	case len(answer) == 0:
		return "(none)"
	case len(answer) > most:
		return joinValues(answer[:most], "; ") + "; … (" + funql.FormatValue(float64(len(answer))) + " in all; --json gives every one)"
	default:
		return joinValues(answer, "; ")
	}
}
