package cli

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/source"
	"semparse/internal/questions/train"
	"semparse/internal/run"
)

// trainOptions are the flags of the three experiments.
type trainOptions struct {
	parserSource
	questions, test, labels string
	formsOnly               bool
	trainSize               int
	// learn is the experiment itself.
	learn func(ctx context.Context, job train.Job, in *trainInput) (train.Round, error)
	// blind is set if it never looks at the gold of its training questions.
	blind bool
}

// trainInput is the data of an experiment.
type trainInput struct {
	train, test, labels []eval.Gold
	untouched           []string
}

const trainInputHelp = `

The input is --data NAME, or --domain DIR with --questions FILE, or with neither
the built-in sample. A row is printed for each iteration; row 0 is the untrained
model.`

func newSelftrainCommand(app *App) *cobra.Command {
	o := &trainOptions{blind: true, learn: func(ctx context.Context, job train.Job, in *trainInput) (train.Round, error) {
		return train.SelfTrain(ctx, job, eval.Questions(in.train), labelsOf(in.labels))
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
	o := &trainOptions{learn: func(ctx context.Context, job train.Job, in *trainInput) (train.Round, error) {
		return train.Response(ctx, job, eval.Questions(in.train), func(i int, given []any) bool {
			return in.train[i].Answer != nil && answer.Same(given, in.train[i].Answer)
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
	o := &trainOptions{learn: func(ctx context.Context, job train.Job, in *trainInput) (train.Round, error) {
		return train.Supervised(ctx, job, labelsOf(in.train))
	}}
	return o.command(app, &cobra.Command{
		Use:   "supervised",
		Short: "Train a question parser on logical forms",
		Long:  `Train a question parser on questions with their logical forms.` + trainInputHelp,
		Example: `  semparse supervised --data geo880 --out runs/supervised
  semparse supervised --domain shop --questions forms.tsv --test held-out.tsv`,
	})
}

func labelsOf(gold []eval.Gold) []train.Label {
	labels := make([]train.Label, len(gold))
	for i, g := range gold {
		labels[i] = train.Label{Question: g.Question, Form: g.Form, Answer: g.Answer}
	}
	return labels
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
		if in.train, err = drawQuestions(in.train, o.trainSize, app.Seed); err != nil {
			return err
		}
	}
	if o.formsOnly {
		if in.test, err = withoutAnswers(in.test); err != nil {
			return err
		}
	}
	inputs := append(in.hashes(e.Source, o.blind), run.HashBytes("language", e.Language.Source), run.HashBytes("solver", []byte(o.solver)))
	r, err := app.openRun(run.Spec{Kind: config.Questions, Command: cmd.Name(), Settings: e.Configuration, Inputs: inputs})
	if err != nil {
		return err
	}
	defer r.Close()
	t := &trainRun{app: app, ctx: cmd.Context(), run: r, in: in, engine: e}
	if r.Finished {
		return t.printStored()
	}
	note := app.treeNote(e)
	for _, g := range slices.Concat(in.train, in.test) {
		note(g.Question)
	}
	chosen, err := o.learn(t.ctx, train.Job{Parser: e.Parser, Settings: e.Training, Seed: app.Seed, Workers: app.Workers, Observe: t.observe}, in)
	if err != nil {
		return err
	}
	return t.finish(chosen)
}

func (o *trainOptions) read(ctx context.Context, app *App, src *source.Source) (in *trainInput, err error) {
	in = &trainInput{}
	if o.dir == "" {
		load := app.loadGoldSet
		if o.formsOnly && o.blind {
			load = app.loadFormsOnly
		}
		set, err := load(ctx, o.dataName(), src)
		if err != nil {
			return nil, err
		}
		in = &trainInput{train: set.train, test: set.test, untouched: set.Untouched}
	}
	if o.questions != "" && o.blind {
		if in.train, err = app.readGold(ctx, o.questions, src); o.dir != "" {
			in.test = eval.Labelled(in.train)
		}
	} else if o.questions != "" {
		in.train, err = app.readLabelled(ctx, o.questions, src)
	}
	if o.test != "" && err == nil {
		in.untouched = nil
		in.test, err = app.readLabelled(ctx, o.test, src)
	}
	if o.labels != "" && err == nil {
		in.labels, err = app.readLabelled(ctx, o.labels, src)
	}
	return in, err
}

// hashes identify the input by what was read, however its files were spelled.
func (in *trainInput) hashes(src *source.Source, blind bool) []run.Input {
	hash := func(name string, gold []eval.Gold, blind bool) run.Input {
		var content []byte
		for _, g := range gold {
			row := []any{g.Question}
			if !blind && g.Form != nil {
				row = append(row, g.Form.String())
			}
			if !blind {
				row = append(row, g.Answer)
			}
			line, _ := json.Marshal(row) // strings and finite numbers cannot fail
			content = append(content, line...)
		}
		return run.HashBytes(name, content)
	}
	return []run.Input{
		run.HashBytes("domain", src.Profile.Fingerprint()),
		hash("train", in.train, blind), hash("test", in.test, false), hash("labels", in.labels, false),
	}
}
