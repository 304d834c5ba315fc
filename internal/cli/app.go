package cli

import (
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/dataset"
	"semparse/internal/output"
	"semparse/internal/report"
	"semparse/internal/run"
)

const maxWorkers = 4096

// App is what every command shares: the streams and the common flags.
type App struct {
	Stdin  io.Reader // a blocked read returns on Ctrl-C
	Stdout io.Writer // not buffered; a failed write fails the command
	Stderr io.Writer

	Config  string
	Sets    []string
	Seed    uint64
	Workers int // at least 1
	JSON    bool
	Quiet   bool
	Out     string // set by commands that call outFlags
	Force   bool

	stdinIsTerminal, stdoutIsTerminal, stderrIsTerminal bool

	files      output.Writer // writes every file that is not part of a run
	configured bool          // the command has looked at Config and Sets
	bar        *progressbar.ProgressBar
	barLabel   string
}

// outFlags gives a command --out and --force.
func (app *App) outFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&app.Out, "out", "", "keep the results in the folder `DIR`")
	cmd.Flags().BoolVar(&app.Force, "force", false, "start afresh, replacing what an earlier run wrote in --out")
	completeFlag(cmd, "out", cobra.ShellCompDirectiveFilterDirs)
}

// loadSettings fills settings from --config and --set.
func (app *App) loadSettings(section string, settings any) error {
	app.configured = true
	return config.Load(app.Config, section, app.Sets, settings)
}

// openRun opens --out for the run that spec and --seed describe.
func (app *App) openRun(spec run.Spec) (*run.Run, error) {
	spec.Seed, spec.Chosen = app.Seed, config.Chosen(app.Config, spec.Kind, app.Sets)
	r, err := run.Open(app.Out, spec, app.Force)
	if err != nil {
		return nil, err
	}
	if len(r.Damaged) > 0 {
		app.warnf("mending the run in %s, where these files are missing or have changed: %s", r.Dir, strings.Join(r.Damaged, ", "))
	}
	app.warnKept(r.Kept)
	if r.Dir != "" && !r.Finished {
		if err := app.removeReport(r.Dir); err != nil {
			r.Close()
			return nil, err
		}
	}
	return r, nil
}

// removeReport removes the report of a folder whose results are about to change. A user's own page of that name stays.
func (app *App) removeReport(dir string) error {
	page := output.File{Path: filepath.Join(dir, "report.html"), Mark: report.Mark}
	if isOurs := output.Check(page) == nil; isOurs {
		return app.files.Remove(page)
	}
	return nil
}

// warnKept names the copies that were made of edited files.
func (app *App) warnKept(copies []string) {
	for _, path := range copies {
		app.warnf("a file that may hold your edits is kept as %s", path)
	}
}

// store is the cache of data sets, with a bar for downloads.
func (app *App) store() dataset.Store {
	store := dataset.FromEnv()
	store.Progress = func(name string, done, total int64) { app.progress("fetching "+name, int(done), int(total)) }
	store.Waiting = func(name string, pause time.Duration) {
		app.notef("The server is busy: waiting %v, as it asks, before fetching %s again.", pause.Round(time.Second), name)
	}
	return store
}
