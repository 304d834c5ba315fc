package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/source"
	"semparse/internal/questions/train"
	"semparse/internal/questions/trainrun"
	"semparse/internal/run"
)

// trainOptions are the flags of the three experiments.
type trainOptions struct {
	parserSource
	questions, test, labels string
	formsOnly               bool
	trainSize               int
	// learn is the experiment itself.
	learn func(ctx context.Context, job train.Job, in *trainrun.Input) (train.Round, error)
	// blind is set if it never looks at the gold of its training questions.
	blind bool
}

const trainInputHelp = `

The input is --data NAME, or --domain DIR with --questions FILE, or with neither
the built-in sample. A row is printed for each iteration; row 0 is the untrained
model.`

func newSelftrainCommand(app *App) *cobra.Command {
	o := &trainOptions{blind: true, learn: func(ctx context.Context, job train.Job, in *trainrun.Input) (train.Round, error) {
		return train.SelfTrain(ctx, job, eval.Questions(in.Train), trainrun.Labels(in.Labels))
	}}
	cmd := o.command(app, &cobra.Command{
		Use:   "selftrain",
		Short: "Train a question parser with no labels",
		Long: `Train a question parser on its own most confident parses. Forms and answers in
--questions are never used for training; they score the result.` + trainInputHelp,
		Example: `  semparse selftrain --out runs/sample
  semparse selftrain --data geo-clarke --config paper --out runs/paper
  semparse selftrain --domain shop --questions asked.txt --out runs/shop`,
	})
	cmd.Flags().StringVar(&o.labels, "labels", "", "also learn from the forms or answers in `FILE`")
	return cmd
}

func newResponseCommand(app *App) *cobra.Command {
	o := &trainOptions{learn: func(ctx context.Context, job train.Job, in *trainrun.Input) (train.Round, error) {
		return train.Response(ctx, job, eval.Questions(in.Train), func(i int, given []any) bool {
			return in.Train[i].Answer != nil && answer.Same(given, in.Train[i].Answer)
		})
	}}
	return o.command(app, &cobra.Command{
		Use:   "response",
		Short: "Train a question parser from right-or-wrong feedback",
		Long:  `Train a question parser that is told only whether each of its answers is right.` + trainInputHelp,
		Example: `  semparse response --data geo-clarke --config paper --set learner=binary
  semparse response --domain shop --questions answered.csv --out runs/shop`,
	})
}

func newSupervisedCommand(app *App) *cobra.Command {
	o := &trainOptions{learn: func(ctx context.Context, job train.Job, in *trainrun.Input) (train.Round, error) {
		return train.Supervised(ctx, job, trainrun.Labels(in.Train))
	}}
	return o.command(app, &cobra.Command{
		Use:   "supervised",
		Short: "Train a question parser on logical forms",
		Long:  `Train a question parser on questions with their logical forms.` + trainInputHelp,
		Example: `  semparse supervised --data geo880 --out runs/supervised
  semparse supervised --domain shop --questions forms.tsv --test held-out.tsv`,
	})
}

func (o *trainOptions) command(app *App, cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return o.run(cmd, app) }
	o.domainSource.addFlags(cmd)
	o.addSolverFlag(cmd)
	cmd.Flags().StringVar(&o.questions, "questions", "", "train on the questions in `FILE`: text, JSON Lines, CSV, TSV or CoNLL-U")
	cmd.Flags().StringVar(&o.test, "test", "", "score each iteration on the forms or answers in `FILE`")
	cmd.Flags().IntVar(&o.trainSize, "train-size", 0, "train on only `N` of the questions, which --seed draws")
	cmd.Flags().BoolVar(&o.formsOnly, "forms-only", false, "score the test questions by their forms, and run no query for them")
	app.outFlags(cmd)
	return cmd
}

func (o *trainOptions) run(cmd *cobra.Command, app *App) error {
	if err := o.check(); err != nil {
		return err
	}
	if o.dir != "" && o.questions == "" {
		return usageErrorf("--domain needs --questions FILE to train on")
	}
	if !o.given() && o.questions+o.test+o.labels != "" {
		return usageErrorf("say what the questions are about, with --domain DIR or --data NAME")
	}
	e, err := o.open(cmd, app)
	if err != nil {
		return err
	}
	defer e.Close()
	in, err := o.read(cmd.Context(), app, e.Source)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("train-size") {
		if err := in.DrawTraining(o.trainSize, app.Seed); err != nil {
			return usageErrorf("--train-size %v", err)
		}
	}
	if o.formsOnly {
		if err := in.DropTestAnswers(); err != nil {
			return usageErrorf("--forms-only: %v", err)
		}
	}
	r, err := app.openRun(run.Spec{Kind: config.Questions, Command: cmd.Name(), Settings: e.Configuration, Inputs: o.inputs(in, e)})
	if err != nil {
		return err
	}
	defer r.Close()
	printer := trainPrinter{app: app, dir: r.Dir, settings: e.Training}
	if r.Finished {
		return printer.printStored()
	}
	note := app.treeNote(e)
	for _, g := range slices.Concat(in.Train, in.Test) {
		note(g.Question)
	}
	ctx, recorder := cmd.Context(), &trainrun.Recorder{Run: r, Input: in, Engine: e, Workers: app.Workers}
	observe := func(round train.Round) error {
		row, err := recorder.Observe(ctx, round)
		if err == nil {
			printer.printRow(row)
		}
		return err
	}
	chosen, err := o.learn(ctx, train.Job{Parser: e.Parser, Settings: e.Training, Seed: app.Seed, Workers: app.Workers, Observe: observe}, in)
	if err != nil {
		return err
	}
	metrics, err := recorder.Finish(ctx, chosen)
	if err != nil {
		return err
	}
	return printer.printMetrics(metrics)
}

func (o *trainOptions) read(ctx context.Context, app *App, src *source.Source) (in *trainrun.Input, err error) {
	in = &trainrun.Input{}
	if o.dir == "" {
		runsForms := src
		if o.formsOnly && o.blind {
			runsForms = nil
		}
		set, err := eval.LoadSet(ctx, o.dataName(), app.store(), runsForms)
		if err != nil {
			return nil, err
		}
		in = &trainrun.Input{Train: set.Train, Test: set.Test, Untouched: set.Untouched}
	}
	if o.questions != "" && o.blind {
		in.Train, err = eval.ReadFile(ctx, o.questions, app.Stdin, src)
		if o.dir != "" {
			in.Test = eval.Labelled(in.Train)
		}
	} else if o.questions != "" {
		in.Train, err = app.readLabelled(ctx, o.questions, src)
	}
	if o.test != "" && err == nil {
		in.Untouched = nil
		in.Test, err = app.readLabelled(ctx, o.test, src)
	}
	if o.labels != "" && err == nil {
		in.Labels, err = app.readLabelled(ctx, o.labels, src)
	}
	return in, err
}

// inputs identify what a run reads by its content, however its files were spelled.
func (o *trainOptions) inputs(in *trainrun.Input, e *engine.Engine) []run.Input {
	markBuiltIn := func(input run.Input, isUnchanged bool) run.Input {
		if isOfDataSet := o.dir == ""; isOfDataSet && isUnchanged {
			input.Name, input.BuiltIn = input.Name+" of "+o.dataName(), true
		}
		return input
	}
	inputs := []run.Input{
		markBuiltIn(run.HashBytes("domain", e.Source.Profile.Fingerprint()), true),
		markBuiltIn(trainrun.HashQuestions("training set", in.Train, o.blind), o.questions == "" && o.trainSize == 0),
		markBuiltIn(trainrun.HashQuestions("test set", in.Test, false), o.test == "" && !o.formsOnly),
		trainrun.HashQuestions("labels", in.Labels, false),
		trainrun.HashLanguage(e),
		run.HashBytes("solver", []byte(o.solver)),
	}
	if _, isPaper := e.Parser.(*paper.Parser); !isPaper {
		inputs = append(inputs, trainrun.HashWeights())
	}
	return inputs
}
