package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/suite"
	"semparse/internal/questions/trainrun"
	"semparse/internal/questions/wordnet"
	"semparse/internal/run"
)

// suiteOptions are the flags of eval that only suites of many databases take.
type suiteOptions struct {
	spider    string
	noWordNet bool
	training  suite.Training
}

func (o *suiteOptions) addFlags(app *App, cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.spider, "spider", "", "score on the folder `DIR`, in Spider's layout: dev.json or --gold, and database/")
	completeFlag(cmd, "spider", cobra.ShellCompDirectiveFilterDirs)
	cmd.Flags().BoolVar(&o.noWordNet, "no-wordnet", false, "draft Spider's databases without WordNet")
	cmd.Flags().Float64Var(&o.training.Share, "selftrain", 0, "first train on the text of this `SHARE` of each Spider database's questions")
	cmd.Flags().IntVar(&o.training.Labels, "answers", 0, "also train on the answers to `N` random questions of each, which keep their earlier marks")
	cmd.Flags().BoolVar(&o.training.Offers, "offered", false, "give those answers to the questions that to-label.tsv offers")
	app.outFlags(cmd)
	cmd.Flag("out").Usage = "keep Spider's scores and predictions in the folder `DIR`"
}

func (o *evalOptions) isOfSuite() bool {
	return o.suite.spider != "" || slices.Contains(suite.SpiderNames(), o.dataName())
}

// checkSuiteFlags refuses flags that do not go with what is scored.
func (o *evalOptions) checkSuiteFlags(app *App) error {
	switch isOfSuite := o.isOfSuite(); {
	case !isOfSuite && (o.suite.noWordNet || app.Out != "" || o.suite.training != suite.Training{}):
		return usageErrorf("--no-wordnet, --selftrain, --answers, --offered and --out go with --spider DIR, or with --data %s", strings.Join(suite.SpiderNames(), ", "))
	case !(o.suite.training.Share >= 0 && o.suite.training.Share <= 1) || o.suite.training.Labels < 0:
		return usageErrorf("--selftrain is a share from 0 to 1, and --answers cannot be negative")
	case isOfSuite && (o.model != "" || o.dir != ""):
		return usageErrorf("Spider has many databases, and each is drafted and answered untrained; give no --model or --domain")
	case isOfSuite && o.data != "" && (o.suite.spider != "" || o.gold != ""):
		return usageErrorf("give either --data, or --spider DIR with its --gold FILE")
	}
	return nil
}

func (o *evalOptions) runSuite(ctx context.Context, app *App) (err error) {
	options := suite.Options{Workers: app.Workers, Engine: engine.Options{Config: app.Config, Sets: app.Sets, Data: app.store(), Timeout: o.timeout}}
	options.Training = o.suite.training
	options.Training.Seed, app.configured = app.Seed, true
	_, settings, err := engine.Untrained(options.Engine)
	if err != nil {
		return err
	}
	if !o.suite.noWordNet {
		if options.WordNet, err = wordnet.Open(wordnet.DefaultDir()); err != nil {
			return fmt.Errorf("%w; --no-wordnet scores without it", err)
		}
	}
	var databases []*suite.Database
	if o.suite.spider != "" {
		databases, err = suite.SpiderFolder(o.suite.spider, o.gold)
	} else {
		databases, err = suite.Spider(ctx, o.dataName(), app.store())
	}
	if err != nil {
		return err
	}
	r, err := app.openRun(run.Spec{Kind: config.Questions, Command: "eval", Settings: settings, Inputs: o.suiteInputs(databases)})
	if err != nil {
		return err
	}
	defer r.Close()
	evaluation, err := app.evaluateOnce(ctx, r, databases, options)
	if err != nil {
		return err
	}
	return app.printSuiteReport(&evaluation, o.errors)
}

func (o *evalOptions) suiteInputs(databases []*suite.Database) []run.Input {
	var questions []byte
	for _, db := range databases {
		for _, c := range db.Cases {
			questions = fmt.Appendf(questions, "%q %q %q\n", db.Name, c.Question, c.SQL)
		}
	}
	return []run.Input{
		run.HashBytes("questions", questions), run.HashBytes("--no-wordnet", strconv.AppendBool(nil, o.suite.noWordNet)),
		run.HashBytes("--selftrain, --answers and --offered", fmt.Append(nil, o.suite.training)),
		trainrun.HashWeights(),
	}
}

const suitePredictions = "predictions.jsonl"

// evaluateOnce answers a suite, unless the run has done so.
func (app *App) evaluateOnce(ctx context.Context, r *run.Run, databases []*suite.Database, o suite.Options) (e suite.Evaluation, err error) {
	if r.Finished {
		app.notef("%s already holds these scores; --force makes them afresh.", r.Dir)
		e.Predictions, err = run.ReadRows[suite.Prediction](r.Dir, suitePredictions)
		return e, err
	}
	if e, err = suite.Evaluate(ctx, databases, o); err != nil {
		return e, err
	}
	for _, warning := range e.Warnings {
		app.warnf("%s", printable(warning))
	}
	if len(e.Predictions) == 0 {
		return e, errors.New("no question has gold SQL that runs")
	}
	if err := run.WriteRows(r, suitePredictions, e.Predictions); err != nil {
		return e, err
	}
	return e, r.Finish(e.Report())
}

func (app *App) printSuiteReport(e *suite.Evaluation, withErrors bool) error {
	report := e.Report()
	wrong := slices.DeleteFunc(e.Predictions, func(p suite.Prediction) bool { return p.Right || !withErrors })
	if app.JSON {
		return app.printJSON(struct {
			suite.Report
			Wrong []suite.Prediction `json:"wrong,omitempty"`
		}{report, wrong})
	}
	rows := [][]string{scoresRow("all", report.Scores)}
	for _, kind := range slices.Sorted(maps.Keys(report.Kinds)) {
		rows = append(rows, scoresRow(kind, report.Kinds[kind]))
	}
	app.printTable(scoresHeader("kind of query"), rows)
	for _, p := range wrong {
		app.printf("\n%s (%s, %s, confidence %.2f)\n  got   %s\n  want  %s\n",
			printable(p.Question), printable(p.Database), p.Kind, p.Confidence, printable(cmp.Or(p.Error, p.SQL)), printable(p.Gold))
	}
	return nil
}

func scoresHeader(first string) []string {
	return []string{first, "questions", "accuracy", "oracle", "sure", "right when sure", "calibration gap"}
}

func scoresRow(name string, s suite.Scores) []string {
	return []string{name, strconv.Itoa(s.N), share(s.Accuracy), share(s.Oracle), share(s.Sure), share(s.Precision), share(s.Gap)}
}
