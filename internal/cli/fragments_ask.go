package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/answer"
	"semparse/internal/fragments/relations"
	"semparse/internal/questions/input"
	"semparse/internal/textfile"
)

type fragmentsAskOptions struct {
	model string
	files []string
	top   int
	exact bool
}

func fragmentsAskCommand(app *App) *cobra.Command {
	var o fragmentsAskOptions
	cmd := &cobra.Command{
		Use:   "ask --model DIR [QUESTION | --questions FILE]",
		Short: "Answer questions from the text, each answer with its sentence",
		Long: `Answer questions from the text, each answer with its sentence.

The forms are "What VERBs X?" and "What does X VERB?", also with "who", in the
passive and with a preposition, and "What is X?". What the text denies or hedges is
never an answer. One that rests on a doubtful parse is marked. With no question
and no file, questions are read from standard input.`,
		Example: `  semparse fragments ask --model runs/genia "What inhibits NF-kappa B?"
  semparse fragments ask --model runs/genia "What does IL-2 induce?" --top 5
  semparse fragments ask --model runs/genia --questions questions.txt --json`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), app, args) },
	}
	analysisFlag(cmd, &o.model)
	cmd.Flags().StringArrayVar(&o.files, "questions", nil, "read questions from `FILE`: text, JSON Lines, CSV or CoNLL-U; may be repeated")
	cmd.Flags().IntVar(&o.top, "top", 0, "give at most `N` answers to a question (default all)")
	cmd.Flags().BoolVar(&o.exact, "exact", false, "the baseline: match only the same verb and the same argument, with no classes")
	return cmd
}

func (o *fragmentsAskOptions) run(ctx context.Context, app *App, args []string) error {
	switch {
	case len(args) > 0 && len(o.files) > 0:
		return usageErrorf("give a question or --questions, not both")
	case o.top < 0:
		return usageErrorf("--top takes a number of answers")
	case len(args) == 0 && len(o.files) == 0:
		o.files = []string{"-"}
	}
	index, err := openIndex(app, o.model)
	if err != nil {
		return err
	}
	defer index.Close()
	index.Exact = o.exact
	warnCapped(app, index.Capped())
	if len(args) > 0 {
		question := strings.Join(args, " ")
		answers, err := index.Ask(question)
		if notUnderstood(err) {
			return usageError{err}
		}
		if err != nil {
			return fmt.Errorf("%s: %w", answer.StorePath(analysisPath(o.model)), err)
		}
		return o.print(app, question, answers, nil)
	}
	for _, path := range o.files {
		if err := o.askFile(ctx, app, index, path); err != nil {
			return err
		}
	}
	return nil
}

func (o *fragmentsAskOptions) askFile(ctx context.Context, app *App, index *answer.Index, path string) error {
	file, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return err
	}
	defer file.Close()
	if path == "-" && app.stdinIsTerminal {
		app.notef(`Type a question such as "What inhibits X?". Ctrl-D ends.`)
	}
	for row, err := range input.Rows(textfile.Name(path), file) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		question := row.Question.Text
		answers, err := index.Ask(question)
		if err != nil && !notUnderstood(err) {
			return fmt.Errorf("%s: %w", answer.StorePath(analysisPath(o.model)), err)
		}
		if !app.JSON {
			app.printf("%s\n", printable(question))
		}
		if err := o.print(app, question, answers, err); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func notUnderstood(err error) bool { return errors.As(err, new(answer.FormError)) }

// placeOf says where a sentence is: by its file and offset if the text records them, or else by its id.
func placeOf(s relations.Source) string {
	if s.Document == "" || s.Offset == nil {
		return s.ID
	}
	return fmt.Sprintf("%s, offset %d", s.Document, *s.Offset)
}

// print shows the answers to a question, or else why it was not understood.
func (o *fragmentsAskOptions) print(app *App, question string, answers []answer.Answer, problem error) error {
	if o.top > 0 {
		answers = answers[:min(o.top, len(answers))]
	}
	reason := ""
	if problem != nil {
		reason = problem.Error()
	}
	if app.JSON {
		return app.printJSON(struct {
			Question string          `json:"question"`
			Answers  []answer.Answer `json:"answers"`
			Error    string          `json:"error,omitempty"`
		}{question, answers, reason})
	}
	var text strings.Builder
	for i, a := range answers {
		fmt.Fprintf(&text, "%3d. %s", i+1, printable(a.Answer))
		if a.Count > 1 {
			fmt.Fprintf(&text, "  (%d sentences)", a.Count)
		}
		if a.Doubtful {
			text.WriteString("  (doubtful parse)")
		}
		fmt.Fprintf(&text, "\n     %s [%s]\n", printable(a.Text), printable(placeOf(a.Source)))
	}
	if problem != nil {
		fmt.Fprintf(&text, "     Not understood: %s.\n", reason)
	} else if len(answers) == 0 {
		text.WriteString("     No answer in this text.\n")
	}
	_, err := fmt.Fprint(app.Stdout, text.String())
	return err
}
