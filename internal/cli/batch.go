package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"semparse/internal/experiment"
	"semparse/internal/experiment/batch"
	"semparse/internal/run"
)

// failuresShown keeps a sweep in which everything failed from filling the screen.
const failuresShown = 20

// batchOptions are the flags that sweep and reproduce share.
type batchOptions struct {
	experiment.Options
	onSlurm, wait bool
	slurm         batch.Slurm
}

func (o *batchOptions) addFlags(app *App, cmd *cobra.Command) {
	app.outFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&o.Seeds, "seeds", 0, "run `N` seeds, counting up from --seed")
	flags.BoolVar(&o.onSlurm, "slurm", false, "submit the runs as a Slurm job array; the same command collects them later")
	flags.BoolVar(&o.wait, "wait", false, "with --slurm, wait for the runs and collect them")
	flags.StringVar(&o.slurm.Partition, "partition", "", "Slurm partition `NAME`")
	flags.StringVar(&o.slurm.Time, "time", "", "Slurm time `LIMIT` of each run, such as 1:00:00")
	flags.StringVar(&o.slurm.Memory, "memory", "", "Slurm memory `SIZE` of each run, such as 2G")
	flags.IntVar(&o.slurm.CPUs, "cpus", 0, "Slurm cores `N` of each run (default 1)")
	flags.IntVar(&o.slurm.ArraySize, "array-size", 0, "at most `N` tasks in the Slurm array, which share out the runs (default 1000)")
	flags.StringArrayVar(&o.slurm.Options, "sbatch", nil, "another `OPTION` for sbatch, as in --sbatch=--account=lab")
}

// resolve takes in the common flags, and a file's Slurm settings where no flag replaces them.
func (o *batchOptions) resolve(app *App, cmd *cobra.Command, file batch.Slurm) error {
	if o.Seeds < 0 {
		return usageErrorf("--seeds takes how many seeds to run")
	}
	for _, flag := range []string{"wait", "partition", "time", "memory", "cpus", "array-size", "sbatch"} {
		if cmd.Flags().Changed(flag) && !o.onSlurm {
			return usageErrorf("--%s needs --slurm", flag)
		}
	}
	o.slurm = batch.Slurm{
		Partition: cmp.Or(o.slurm.Partition, file.Partition), Time: cmp.Or(o.slurm.Time, file.Time),
		Memory: cmp.Or(o.slurm.Memory, file.Memory), CPUs: cmp.Or(o.slurm.CPUs, file.CPUs),
		ArraySize: cmp.Or(o.slurm.ArraySize, file.ArraySize), Options: append(file.Options, o.slurm.Options...),
	}
	app.configured = true
	o.Sets, o.FirstSeed = app.Sets, app.Seed
	if cmd.Flags().Changed("config") {
		o.Config = app.Config
	}
	return nil
}

// run makes the plans' runs in --out, then saves and prints each result and
// passes it to keep.
func (o *batchOptions) run(app *App, cmd *cobra.Command, plans []*experiment.Plan, keep func(*experiment.Result) error) error {
	jobs, err := experiment.Jobs(plans...)
	if err != nil {
		return err
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	if m, err := run.Read(app.Out); err == nil {
		return fmt.Errorf("%s holds a run of %s; choose another --out", app.Out, m.Command)
	}
	lock, err := run.Lock(app.Out)
	if err != nil {
		return err
	}
	defer lock.Close()
	for _, plan := range plans {
		if err := plan.CheckFolder(app.Out); err != nil {
			return err
		}
	}

	if app.Force {
		if err := app.removeReport(app.Out); err != nil {
			return err
		}
	}

	b := batch.Batch{Program: program, Dir: app.Out, Jobs: jobs, Force: app.Force, Files: &app.files}
	outcomes, err := o.make(app, cmd, b)
	if queued, ok := errors.AsType[*batch.Queued](err); ok {
		if app.JSON {
			return app.printJSON(queued)
		}
		app.printf("%v.\nRun this command again, without --force, to collect the results.\n", queued)
		return nil
	} else if err != nil {
		return err
	}
	var errs []error
	failed := map[string]bool{}
	for i, plan := range plans {
		result, err := plan.Result(b, outcomes)
		if err == nil {
			err = app.saveResult(result)
		}
		if err == nil {
			for _, failure := range result.Failures {
				failed[failure.Run] = true
			}
			err = errors.Join(keep(result), printResult(app, result, i > 0))
		}
		errs = append(errs, err)
	}
	app.notef("Markdown, CSV, LaTeX and charts are in %s.", app.Out)
	if len(failed) > 0 {
		errs = append(errs, fmt.Errorf("%d of %d runs failed; what each printed is in %s", len(failed), len(jobs), b.LogDir()))
	}
	return errors.Join(errs...)
}

// saveResult writes a result into --out, unless it is empty and would replace an earlier one.
func (app *App) saveResult(r *experiment.Result) error {
	exists, isSame := r.Saved(app.Out)
	if allFailed := len(r.Failures) >= r.Runs && len(r.Failures) > 0; allFailed && exists {
		app.warnf("every run of %s failed, so its earlier tables and charts stay as they are", r.Name)
		return nil
	}
	if !isSame {
		if err := app.removeReport(app.Out); err != nil {
			return err
		}
	}
	return r.Save(&app.files, app.Out)
}

func (o *batchOptions) make(app *App, cmd *cobra.Command, b batch.Batch) ([]batch.Outcome, error) {
	ended, reused := 0, 0
	warned := map[string]bool{}
	done := func(job batch.Job, outcome batch.Outcome) {
		ended++
		for _, warning := range outcome.Warnings {
			if !warned[warning] && len(warned) < failuresShown {
				warned[warning] = true
				app.warnf("%s: %s", job.Name, printable(warning))
			}
		}
		switch {
		case !outcome.OK():
			app.notef("[%d/%d] failed: %s", ended, len(b.Jobs), job.Name)
		case outcome.Reused:
			reused++
		case !app.stderrIsTerminal:
			app.notef("[%d/%d] made %s", ended, len(b.Jobs), job.Name)
		}
		app.progress("runs", ended, len(b.Jobs))
		if ended == len(b.Jobs) && reused > 0 && !o.onSlurm {
			app.notef("%d of %d runs were already finished.", reused, ended)
		}
	}
	if !o.onSlurm {
		app.progress("runs", 0, len(b.Jobs))
		return b.Run(cmd.Context(), app.Workers, done)
	}
	var waiting func(*batch.Queued)
	if o.wait {
		wasFailing := false
		waiting = func(q *batch.Queued) {
			if q.Fault != nil && !wasFailing {
				app.warnf("%v; still waiting", q.Fault)
			}
			wasFailing = q.Fault != nil
			if q.New {
				app.notef("%v.", q)
			}
			app.progress("runs", q.Total-q.Pending, q.Total)
		}
	}
	return b.OnSlurm(cmd.Context(), o.slurm, app.Workers, waiting, done)
}

func printResult(app *App, r *experiment.Result, follows bool) error {
	if app.JSON {
		return app.printJSON(r)
	}
	lines := func(texts ...string) {
		for _, text := range texts {
			app.printf("%s\n", printable(text))
		}
	}
	if follows {
		lines("")
	}
	lines(r.Title)
	lines(r.Notes...)
	for _, t := range r.Tables {
		if lines(""); t.Title != "" {
			lines(t.Title)
		}
		app.printTable(t.Header, t.Rows)
		lines(t.Notes...)
	}
	lines("")
	for _, claim := range r.Claims {
		lines(claim.Claim + ": " + claim.Verdict)
		for _, evidence := range claim.Evidence {
			lines("    " + evidence)
		}
	}
	for i, failure := range r.Failures {
		if i == failuresShown {
			lines(fmt.Sprintf("and %d more, all named in %s.md", len(r.Failures)-i, r.Name))
			break
		}
		lines("failed: "+failure.Run, "    "+failure.Error)
	}
	lines(r.Cost())
	return nil
}

func slurmTaskCommand(app *App) *cobra.Command {
	return &cobra.Command{
		Use:    batch.TaskCommand + " PLAN TASK",
		Short:  "Make the runs of one task of a job array",
		Hidden: true,
		Args:   cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := strconv.Atoi(args[1])
			if err != nil {
				return usageError{err}
			}
			return batch.RunTask(cmd.Context(), args[0], task, app.Workers)
		},
	}
}
