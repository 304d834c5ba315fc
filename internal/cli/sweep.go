package cli

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/experiment"
)

func sweepCommand(app *App) *cobra.Command {
	var o batchOptions
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Run a grid of settings and seeds, and summarise it",
		Long: `Run a grid of settings and seeds on all cores or on Slurm, and summarise it.

FILE is YAML:

  command: selftrain        # or response, supervised, fragments sample
  config: paper
  data: geo-clarke          # or args: [--domain, shop, --questions, asked.txt]
  seeds: 5                  # or a list
  grid:
    confidence: [bigram, proportion, combined]
    learner: [binary, structured]

Finished runs are not made again, and one that fails does not stop the rest.
Without --out, the results go to runs/ and the file's name.`,
		Example: `  semparse sweep grid.yaml --out runs/grid
  semparse sweep grid.yaml --out runs/grid --slurm --partition short --time 30 --memory 1G`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			sweep, err := experiment.ReadSweep(args[0])
			if err != nil {
				return err
			}
			if err := o.resolve(app, cmd, sweep.Slurm); err != nil {
				return err
			}
			plan, err := sweep.Plan(o.Options)
			if err != nil {
				return err
			}
			app.Out = cmp.Or(app.Out, filepath.Join("runs", strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0]))))
			return o.run(app, cmd, []*experiment.Plan{plan}, func(*experiment.Result) error { return nil })
		},
	}
	o.addFlags(app, cmd)
	return cmd
}
