package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/experiment"
	"semparse/internal/experiment/batch"
	"semparse/internal/textfile"
)

type reproduceOptions struct {
	batchOptions
	list bool
	page string
}

func reproduceCommand(app *App) *cobra.Command {
	var o reproduceOptions
	cmd := &cobra.Command{
		Use:   "reproduce NAME...",
		Short: "Reproduce a table or figure of the papers, and test its claims",
		Long: `Reproduce a table or figure of the papers over several seeds, with the published
figures beside ours, and test its claims.

NAME is one that --list shows, "all", or a YAML file like those in configs/reproduce.
Runs that tables share are made once. Without --out, the results go to tables/.`,
		Example: `  semparse reproduce --list
  semparse reproduce table2 table3
  semparse reproduce pruning --genia genia.conllu.gz --slurm
  semparse reproduce all --quick`,
		ValidArgs: append(experiment.Names(), "all"),
		RunE:      func(cmd *cobra.Command, names []string) error { return o.reproduce(app, cmd, names) },
	}
	o.addFlags(app, cmd)
	cmd.Flags().BoolVar(&o.list, "list", false, "list the tables and figures")
	cmd.Flags().BoolVar(&o.Quick, "quick", false, "try it out on the built-in samples, with two seeds")
	cmd.Flags().StringVar(&o.Genia, "genia", "", "read GENIA's trees from `FILE`")
	cmd.Flags().StringVar(&o.page, "update", "", "also write each table between its marks in the Markdown `PAGE`")
	cmd.MarkFlagsMutuallyExclusive("quick", "genia")
	return cmd
}

func (o *reproduceOptions) reproduce(app *App, cmd *cobra.Command, names []string) error {
	if o.list {
		return listExperiments(app)
	}
	if i := slices.Index(names, "all"); i >= 0 {
		names = slices.Replace(names, i, i+1, experiment.Names()...)
	}
	choices := strings.Join(experiment.Names(), ", ")
	if len(names) == 0 {
		return usageErrorf("name what to reproduce: %s or all", choices)
	}
	if err := o.resolve(app, cmd, batch.Slurm{}); err != nil {
		return err
	}
	if o.Genia != "" {
		file, err := textfile.Open(o.Genia, nil)
		if err != nil {
			return err
		}
		file.Close()
	}
	var plans []*experiment.Plan
	for _, name := range names {
		if filepath.Ext(name) == "" && !slices.Contains(experiment.Names(), name) {
			return usageErrorf("there is no %q to reproduce; there are %s and all", name, choices)
		}
		e, err := experiment.ReadExperiment(name)
		if err == nil && o.page != "" {
			err = experiment.CheckPage(o.page, e.Name)
		}
		if err != nil {
			return err
		}
		plan, err := e.Plan(o.Options)
		if err != nil {
			return err
		}
		plans = append(plans, plan)
	}
	if o.Quick {
		app.Out = cmp.Or(app.Out, filepath.Join("tables", "quick"))
	}
	app.Out = cmp.Or(app.Out, "tables")
	return o.run(app, cmd, plans, func(r *experiment.Result) error {
		if o.page == "" || len(r.Failures) > 0 {
			return nil // a page keeps its last whole table
		}
		return r.UpdatePage(&app.files, o.page)
	})
}

func listExperiments(app *App) error {
	var rows [][]string
	for _, name := range experiment.Names() {
		e, err := experiment.ReadExperiment(name)
		if err != nil {
			return err
		}
		runs := e.NumRuns()
		if app.JSON {
			if err := app.printJSON(map[string]any{"name": name, "runs": runs, "title": e.Title}); err != nil {
				return err
			}
		}
		rows = append(rows, []string{name, strconv.Itoa(runs), e.Title})
	}
	if !app.JSON {
		app.printTable([]string{"name", "runs", "what it is"}, rows)
	}
	return nil
}
