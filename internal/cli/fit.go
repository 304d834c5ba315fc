package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"semparse/configs"
	"semparse/internal/atomicfile"
	"semparse/internal/config"
	"semparse/internal/output"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/fit"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/tuning"
	"semparse/internal/questions/wordnet"
	"semparse/internal/textfile"
)

type fitOptions struct {
	out, parses, tuning, tables, settings string
	without                               []string
	words                                 bool
}

func fitCommand(app *App) *cobra.Command {
	var o fitOptions
	cmd := &cobra.Command{
		Use:   "fit --out FILE [--without NAME...]",
		Short: "Fit the default parser's weights on the tuning suites",
		Long: `Fit the default parser's weights and its confidence on the suites that
tuning/suites.yaml lists, and print each suite's cross-validated scores. The same
data and settings give the same bytes.

Run it in a clone of the repository, with WordNet installed. "make weights" first
writes the tables that it needs.`,
		Example: `  semparse fit --out data/weights/default.tsv
  semparse fit --words --out data/weights/words.tsv
  semparse fit --out held-out.tsv --without geoquery chinook`,
		RunE: func(cmd *cobra.Command, more []string) error {
			if o.out == "" {
				return usageErrorf("say where the weights go: --out FILE")
			}
			if len(more) > 0 && len(o.without) == 0 {
				return usageErrorf("unexpected argument %q; names to leave out follow --without", more[0])
			}
			o.without = append(o.without, more...)
			return o.run(cmd.Context(), app)
		},
	}
	cmd.Flags().StringVar(&o.out, "out", "", "write the weights to `FILE`")
	cmd.Flags().StringVar(&o.parses, "parses", "", "write each question's cross-validated parse to the new `FILE`, as JSON lines")
	cmd.Flags().BoolVar(&o.words, "words", false, "fit the weights by which training learns words, and not the parser's")
	cmd.Flags().StringSliceVar(&o.without, "without", nil, "leave out the suite or database `NAME`, with every copy of it")
	cmd.Flags().StringVar(&o.tuning, "tuning", "tuning", "the folder `DIR` that has suites.yaml")
	cmd.Flags().StringVar(&o.tables, "tables", "tuning/tables", "the folder `DIR` that has the suites' tables")
	cmd.Flags().StringVar(&o.settings, "settings", "", "lay the YAML `FILE` over the settings of configs/fit.yaml")
	return cmd
}

func (o *fitOptions) run(ctx context.Context, app *App) error {
	if old, err := os.ReadFile(o.out); err == nil {
		if _, err := linear.Read(o.out, string(old), nil); err != nil {
			return output.NotOurs(o.out)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, err := os.Lstat(o.parses); err == nil {
		return usageErrorf("%s exists; --parses writes only a new file", o.parses)
	}
	job, err := o.newJob(app)
	if err != nil {
		return err
	}
	plan, err := tuning.ReadPlan(o.tuning)
	if err != nil {
		return err
	}
	words, err := wordnet.Open(wordnet.DefaultDir())
	if err != nil {
		return err
	}
	data, err := plan.Load(ctx, tuning.Options{Tables: o.tables, Sets: app.store(), WordNet: words, Without: o.without, Workers: app.Workers})
	if err != nil {
		return err
	}
	defer data.Close()
	app.notef("Drafted %d databases and ran their gold.", len(data.Databases))
	if len(data.TooLarge) > 0 {
		app.notef("Left out for their size: %s.", strings.Join(data.TooLarge, ", "))
	}
	job.Databases = data.Databases
	var outcomes []fit.Outcome
	if o.words {
		err = job.RunWords(ctx)
	} else {
		outcomes, err = job.Run(ctx)
	}
	if err != nil {
		return err
	}
	if err := atomicfile.WriteBytes(o.out, append(data.Header(), job.Model.Text(job.Names)...)); err != nil {
		return err
	}
	app.notef("Wrote %d weights to %s.", len(job.Model.Weights), o.out)
	if o.words {
		return nil
	}
	if o.parses != "" {
		text, err := tuning.Parses(outcomes)
		if err == nil {
			err = atomicfile.WriteBytes(o.parses, text)
		}
		if err != nil {
			return err
		}
	}
	return app.printSuiteScores(data.Scores(outcomes, job.Parser.Threshold))
}

func (o *fitOptions) newJob(app *App) (*fit.Job, error) {
	job := &fit.Job{Workers: app.Workers, Observe: func(round, taught, all int) {
		app.notef("Round %d: %d of %d questions have a right reading.", round, taught, all)
	}}
	app.configured = true
	model, _, err := engine.Untrained(engine.Options{Config: app.Config, Sets: app.Sets})
	if err != nil {
		return nil, err
	}
	if model.Default == nil {
		return nil, usageErrorf("only the default parser has weights to fit")
	}
	job.Parser = model.Default.Settings
	const builtIn = "fit.yaml"
	text, err := fs.ReadFile(configs.FS, builtIn)
	if err == nil {
		err = config.Decode(builtIn, text, &job.Settings)
	}
	if err != nil || o.settings == "" {
		return job, err
	}
	if text, err = textfile.ReadFile(o.settings); err != nil {
		return nil, err
	}
	return job, config.Decode(o.settings, text, &job.Settings)
}

func (app *App) printSuiteScores(scores []tuning.SuiteScores) error {
	if app.JSON {
		return app.printJSON(scores)
	}
	var rows [][]string
	for _, s := range scores {
		rows = append(rows, append(scoresRow(s.Suite, s.Scores), fmt.Sprintf("%.3f", s.Trained.Accuracy), fmt.Sprintf("%.3f", s.Trained.Precision)))
	}
	app.printTable(append(scoresHeader("suite"), "trained", "and right when sure"), rows)
	return nil
}
