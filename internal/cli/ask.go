package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
	"semparse/internal/questions/text"
)

type askOptions struct {
	parserSource
	format formatFlag
	trace  bool
	labels string
}

func newAskCommand(app *App) *cobra.Command {
	var o askOptions
	cmd := &cobra.Command{
		Use:   "ask [--model DIR] [--domain DIR] [QUESTION]",
		Short: "Answer a question, and show how it was read",
		Long: `Answer a question with a table, and show its reading, its SQL and its logical form.

With no question, ask prompts for them; type help there for what else it does.

--domain alone uses the untrained model; with --model, it takes the place of the
model's own domain. With neither, ask uses the built-in sample, which is about
Europe. The exit status is 1 if QUESTION gets no answer.`,
		Example: `  semparse ask "Which rivers run through countries bordering Spain?"
  semparse ask --model runs/paper "Which rivers run through states bordering Texas?"
  semparse ask --domain shop --format csv "Which suppliers are in Germany?"`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd, app, args) },
	}
	o.addFlags(cmd)
	o.format.add(cmd, "print the answer as `FORMAT`: table, or csv or tsv for its rows alone", "table", "csv", "tsv")
	cmd.Flags().BoolVar(&o.trace, "trace", false, "also show what each word may mean, the candidates, and the features that decided")
	cmd.Flags().StringVar(&o.labels, "labels", "", "at the prompt, save the reading whose number you type to the JSON Lines `FILE`")
	return cmd
}

func (o *askOptions) run(cmd *cobra.Command, app *App, words []string) error {
	if err := o.format.check(app); err != nil {
		return err
	}
	switch {
	case o.labels != "" && (len(words) > 0 || !strings.EqualFold(filepath.Ext(o.labels), ".jsonl")):
		return usageErrorf("--labels is for the prompt, and needs a file whose name ends in .jsonl")
	case o.trace && o.format.value != "table":
		return usageErrorf("give --trace or --format %s, not both", o.format.value)
	}
	e, err := o.open(cmd, app)
	if err != nil {
		return err
	}
	app.treeNote(e)(text.Question{})
	if len(words) == 0 {
		return (&dialogue{app: app, cmd: cmd, options: o, worker: e.NewWorker()}).run()
	}
	defer e.Close()
	question := strings.Join(words, " ")
	return o.show(app, e, question, o.answer(cmd.Context(), app, e.NewWorker(), question))
}

// askRow is a line of ask --json.
type askRow struct {
	answerRow
	Tokens    []string      `json:"tokens"`
	Alignment []record.Link `json:"alignment"`
	Readings  []askReading  `json:"readings"`
	// Database is what the SQL runs on.
	Database string        `json:"database"`
	Trace    *record.Trace `json:"trace,omitempty"`
}

type askReading struct {
	Form   string `json:"form"`
	Words  string `json:"words"`
	Answer []any  `json:"answer"`
}

func (o *askOptions) request(app *App) engine.Request {
	request := engine.Request{Measure: !app.JSON, Rivals: engine.Choices - 1, EvenIfSure: o.labels != ""}
	if o.trace {
		request.Detail = parsing.Traced
	}
	return request
}

// answer asks a question, and prints its trace if one is wanted. A failure of the database is the answer's Err.
func (o *askOptions) answer(ctx context.Context, app *App, w *engine.Worker, question string) *engine.Answer {
	a, err := w.Answer(ctx, text.Question{Text: question}, o.request(app))
	if err != nil {
		return failed(err)
	}
	if a.Trace != nil && !app.JSON {
		app.printTrace(a.Trace)
	} else if o.trace && a.Trace == nil && a.Err == nil {
		app.notef("semparse: note: there is no trace of the paper's parser, or of a question that a label settles")
	}
	return a
}

// show prints an answer in the chosen format, and returns the reason if there is none.
func (o *askOptions) show(app *App, e *engine.Engine, question string, a *engine.Answer) error {
	switch {
	case app.JSON:
		row := askRow{answerRow: newAnswerRow(e, question, a), Tokens: a.Tokens, Alignment: a.Alignment, Database: e.Source.DB.Name, Trace: a.Trace}
		for _, r := range a.Results {
			row.Readings = append(row.Readings, askReading{r.Form.String(), e.Words(&r.Reading), r.Values()})
		}
		return cmp.Or(app.printJSON(row), a.Err)
	case a.Err != nil && !a.Refused && len(a.Unknown) > 0:
		return fmt.Errorf("%w; not understood: %s", a.Err, strings.Join(a.Unknown, ", "))
	case a.Err != nil:
		return a.Err
	case o.format.value == "table":
		app.printAnswer(e, a)
		return nil
	}
	if a.Unsure {
		app.warnf("unsure; the question was read as: %s", printable(e.Words(&a.Results[0].Reading)))
	}
	if a.Doubt != "" {
		app.warnf("in doubt: %s", printable(a.Doubt))
	}
	separator, _ := separatorOf(o.format.value)
	return writeRows(app.Stdout, a.Results[0].Table, separator)
}

func (app *App) printAnswer(e *engine.Engine, a *engine.Answer) {
	field := func(name, value string) { app.printf("%-16s%s\n", name, printable(value)) }
	if a.Unsure {
		app.printf("Unsure. ")
	}
	if a.Unsure || len(a.Results) > 1 {
		app.printf("The best readings are:\n")
		for i, r := range a.Results {
			line := e.Words(&r.Reading)
			if r.Table != nil {
				line += ": " + summary(r.Values(), 5)
			}
			app.printf("  %d. %s\n", i+1, printable(line))
		}
		app.printf("\n")
	}
	best := &a.Results[0]
	app.printRows(best.Table)
	app.printf("\n")
	field("reading", e.Words(&best.Reading))
	field("sql", e.SQL(best))
	if e.Source.Imported && e.Domain.Data == "" {
		field("runs on", e.Source.DB.Name)
	}
	field("form", best.Form.String())
	var words []string
	for _, l := range slices.SortedFunc(slices.Values(a.Alignment), func(a, b record.Link) int { return a.Start - b.Start }) {
		words = append(words, strings.Join(a.Tokens[l.Start:l.End], " ")+" → "+l.Symbol)
	}
	if len(words) > 0 {
		field("alignment", strings.Join(words, ", "))
	}
	if len(a.Unknown) > 0 {
		field("not understood", strings.Join(a.Unknown, ", "))
	}
	if a.Doubt != "" {
		field("in doubt", a.Doubt)
	}
	if best.Unproven {
		field("search", "stopped at its limit, so a better reading may exist")
	}
	field("confidence", share(a.Confidence))
}
