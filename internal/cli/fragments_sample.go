package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/induce"
	"semparse/internal/fragments/inventory"
	"semparse/internal/run"
)

type fragmentsSampleOptions struct {
	input  textInput
	sweeps int
}

func fragmentsSampleCommand(app *App) *cobra.Command {
	var o fragmentsSampleOptions
	cmd := &cobra.Command{
		Use:   "sample [FILE... | --data NAME]",
		Short: "Learn units and classes from raw or parsed text",
		Long: `Learn multi-word units and their classes by sampling a Pitman-Yor grammar. The
input is files or folders of CoNLL-U, or of raw text, which is parsed as by
fragments parse. With no input, it reads the built-in sample.

Ctrl-C saves the run and stops. The same command resumes it, and a larger
--sweeps carries it further. --sweeps 0 writes the starting analysis, unsampled.`,
		Example: `  semparse fragments sample papers/ --out runs/papers
  semparse fragments sample abstracts.conllu --out runs/mine
  semparse fragments sample --data genia --docs 500 --config paper --sweeps 100 --out runs/genia`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.input.addFlags(cmd)
	cmd.Flags().IntVar(&o.sweeps, "sweeps", 0, "make exactly `N` sweeps (default: as the configuration says)")
	app.outFlags(cmd)
	return cmd
}

func (o *fragmentsSampleOptions) run(app *App, cmd *cobra.Command, files []string) error {
	var settings induce.Settings
	if err := app.loadSettings(config.Fragments, &settings); err != nil {
		return err
	}
	if !app.Force && run.SampledByRelease1(app.Out) {
		app.notef("%s was begun by an earlier release, so it keeps that release's built-in settings.", app.Out)
		settings = induce.Settings{}
		if err := config.LoadRelease1(app.Config, config.Fragments, app.Sets, &settings); err != nil {
			return err
		}
	}
	if cmd.Flags().Changed("sweeps") {
		settings.Sweeps = o.sweeps
		if err := settings.Validate(); err != nil {
			return usageErrorf("--%v", err)
		}
	}
	c, err := o.input.read(app, cmd, files, settings.Text)
	if err != nil {
		return err
	}
	r, err := app.openRun(run.Spec{
		Kind: config.Fragments, Command: "fragments sample", Settings: settings, Extends: "sweeps",
		Inputs: []run.Input{o.identify(c, files)},
	})
	if err != nil {
		return err
	}
	defer r.Close()
	if r.Finished {
		var result induce.Metrics
		if err := run.ReadJSON(r.Dir, run.MetricsFile, &result); err != nil {
			return err
		}
		app.notef("%s already holds this run.", r.Dir)
		return printSampleResult(app, result)
	}

	job := induce.Job{Corpus: c, Settings: settings, Seed: app.Seed, Workers: app.Workers}
	job.Progress = func(s induce.Stats) {
		app.notef("sweep %3d  log joint %.0f  accepted %2.0f%%  classes %d (%d trivial)  multi-word uses %d (%.0f%% reused, %.0f%% of nodes)",
			s.Sweep, s.LogJoint, 100*s.Acceptance, s.Classes, s.TrivialClasses, s.MultiwordUses, 100*s.ReusedShare, 100*s.NodeShare)
		app.progress("sampling", s.Sweep, settings.Sweeps)
	}
	result, analysis, err := job.Run(cmd.Context(), r)
	if err != nil {
		if r.Dir != "" && errors.Is(err, cmd.Context().Err()) {
			app.notef("Saved in %s: the same command resumes the run.", r.Dir)
		}
		return err
	}
	if r.Dir != "" {
		if err := prepareIndex(app, r.Dir); err != nil {
			return err
		}
	}
	if err := printSampleResult(app, result); err != nil || app.JSON {
		return err
	}
	if r.Dir != "" {
		app.notef("Next: semparse fragments show --model %s", r.Dir)
		return nil
	}
	// With no folder to browse later, show a little of what was found.
	listing, err := (&fragmentsShowOptions{top: 5}).list(inventory.New(c, analysis), nil)
	if err != nil {
		return err
	}
	app.printf("\n")
	listing.print(app, true)
	app.notef("Nothing was saved: give --out DIR to keep the model.")
	return nil
}

// identify names the text in the run's manifest.
func (o *fragmentsSampleOptions) identify(c *corpus.Corpus, files []string) run.Input {
	input := run.Input{Name: o.input.name, SHA256: c.Hash(), BuiltIn: len(files) == 0}
	if docs := o.input.options.Docs; docs > 0 {
		input.Name += fmt.Sprintf(" --docs %d", docs)
	}
	return input
}

func printSampleResult(app *App, m induce.Metrics) error {
	if app.JSON {
		return app.printJSON(m)
	}
	app.printTable(nil, [][]string{
		{"sweeps", strconv.Itoa(m.Sweep)},
		{"log joint", fmt.Sprintf("%.0f", m.LogJoint)},
		{"classes", strconv.Itoa(m.Classes)},
		{"  with one fragment", strconv.Itoa(m.TrivialClasses)},
		{"  coherence", fmt.Sprintf("%.3f", m.Coherence)},
		{"  external similarity", fmt.Sprintf("%.3f", m.External)},
		{"uses of multi-word fragments", strconv.Itoa(m.MultiwordUses)},
		{"  share of nodes in them", fmt.Sprintf("%.1f%%", 100*m.NodeShare)},
		{"  share reused", fmt.Sprintf("%.1f%%", 100*m.ReusedShare)},
		{"multi-word fragments used twice", strconv.Itoa(m.ReusedFragments)},
	})
	return nil
}
