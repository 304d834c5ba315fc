package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/experiment"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/source"
)

type evalOptions struct {
	parserSource
	suite   suiteOptions
	gold    string
	compare string
	errors  bool
}

func newEvalCommand(app *App) *cobra.Command {
	var o evalOptions
	cmd := &cobra.Command{
		Use:   "eval --model DIR [--data NAME | --gold FILE]",
		Short: "Score a question parser, and list its errors by kind",
		Long: `Score a model on the test questions of a data set, or on a file of questions
with forms or answers. With neither, it is scored on the test questions of its
own run. Without --model, the untrained model is scored.

"exact" compares printed forms, "normal" compares them after rewrites that cannot
change their meaning, and "answer" compares their results.

--data spider, spider-syn and --spider DIR draft each of many databases, and print
the accuracy and the oracle for each kind of query.`,
		Example: `  semparse eval --model runs/paper --data geo-clarke
  semparse eval --model runs/paper --compare runs/other
  semparse eval --model runs/shop --gold checked.csv --errors
  semparse eval --data spider`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd, app) },
	}
	o.addFlags(cmd)
	o.suite.addFlags(app, cmd)
	cmd.Flags().StringVar(&o.gold, "gold", "", "score on the forms or answers in `FILE`")
	cmd.Flags().StringVar(&o.compare, "compare", "", "also test the difference from the stored predictions of the run `DIR`")
	cmd.Flags().BoolVar(&o.errors, "errors", false, "print every error, not only their number")
	return cmd
}

// evalReport is eval --json.
type evalReport struct {
	eval.Summary
	Comparisons []experiment.Comparison `json:"compare,omitempty"`
}

func (o *evalOptions) run(cmd *cobra.Command, app *App) error {
	if err := o.checkSuiteFlags(app); err != nil {
		return err
	}
	if o.isOfSuite() && o.compare != "" {
		return usageErrorf("--compare takes a run on one domain, and Spider has many")
	}
	if o.isOfSuite() {
		return o.runSuite(cmd.Context(), app)
	}
	if o.gold == "" && o.dir != "" && o.model == "" {
		return usageErrorf("--domain needs --gold FILE to score on")
	}
	if o.gold != "" && !o.given() && o.model == "" {
		return usageErrorf("say what the questions are about, with --model DIR, --domain DIR or --data NAME")
	}
	e, err := o.open(cmd, app)
	if err != nil {
		return err
	}
	defer e.Close()
	gold, err := o.readGold(cmd.Context(), app, e.Source)
	if err != nil {
		return err
	}
	note := app.treeNote(e)
	for _, g := range gold {
		note(g.Question)
	}
	predictions, err := eval.Predict(cmd.Context(), e.NewWorkers(app.Workers), gold)
	if err != nil {
		return err
	}
	report := evalReport{Summary: eval.Summarize(e, gold, predictions)}
	if o.compare != "" {
		if report.Comparisons, err = compareWithRun(predictions, o.compare); err != nil {
			return err
		}
	}
	if !app.JSON {
		app.printEval(&report, o.errors)
		return nil
	}
	if !o.errors {
		report.Errors = nil
	}
	return app.printJSON(report)
}

// readGold reads what the flags say to score on.
func (o *evalOptions) readGold(ctx context.Context, app *App, src *source.Source) ([]eval.Gold, error) {
	switch {
	case o.gold != "":
		return app.readLabelled(ctx, o.gold, src)
	case o.data != "" || o.model == "":
		set, err := eval.LoadSet(ctx, o.dataName(), app.store(), src)
		return set.Test, err
	}
	gold, err := eval.FromRun(ctx, o.model, src)
	if err == nil && len(gold) == 0 {
		return nil, usageErrorf("%s had no test questions; give --data NAME or --gold FILE", o.model)
	}
	return gold, err
}

func (app *App) printEval(report *evalReport, every bool) {
	app.printAccuracies([]string{"all", "surest 70%"}, report.Accuracy, report.Confident)
	if report.Expressible != nil {
		app.printf("The parser can express %s of the gold forms.\n", share(*report.Expressible))
	}
	app.printf("The lexicon has %.2f words per function.\n", report.WordsPerFunction)
	app.printComparisons(report.Comparisons)
	var rows [][]string
	for _, kind := range report.KindsInOrder() {
		if kind != eval.SameAnswer {
			rows = append(rows, []string{kind, strconv.Itoa(report.Kinds[kind])})
		}
	}
	if len(rows) > 0 {
		app.printf("\n")
		app.printTable([]string{"kind of error", "questions"}, rows)
	}
	if n := report.Kinds[eval.SameAnswer]; n > 0 {
		app.printf("\nRight by the answer alone (%s): %d.\n", eval.SameAnswer, n)
	}
	for i := 0; every && i < len(report.Errors); i++ {
		const shown = 5
		p := &report.Errors[i]
		got := p.Error
		if got == "" {
			got = p.Form + " = " + summary(p.Answer, shown)
		}
		app.printf("\n%s (%s, confidence %.2f)\n  got   %s\n  want  %s\n", printable(p.Question), p.Kind, p.Confidence,
			printable(got), printable(strings.TrimPrefix(p.Gold+" = "+summary(p.GoldAnswer, shown), " = ")))
	}
}
