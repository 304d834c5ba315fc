// Package cli is the command line: flags in, tables out. No other package prints.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/version"
)

// Main runs the program and returns its exit status: 0, 1 for a failure or 2
// for wrong usage.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	// A reader that leaves early, as head does, must not kill a run half way.
	signal.Ignore(syscall.SIGPIPE)

	out := &checkedWriter{w: stdout}
	app := &App{
		Stdin: &interruptibleReader{done: ctx.Done(), r: stdin}, Stdout: out, Stderr: stderr,
		stdinIsTerminal: isTerminal(stdin), stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr),
	}
	root := rootCommand(app)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(app.Stdin)
	root.SetOut(out)
	root.SetErr(stderr)
	started := false
	watchCommands(root, &started)

	cmd, err := root.ExecuteContextC(ctx)
	app.clearProgress()
	app.warnKept(app.files.Kept())
	if err == nil {
		err = out.err
		if flags := root.PersistentFlags(); started && !app.configured && (flags.Changed("set") || flags.Changed("config")) {
			app.warnf("%s takes nothing from --config or --set", cmd.CommandPath())
		}
	}
	_, misused := errors.AsType[usageError](err)
	_, badSet := errors.AsType[*config.SetError](err)
	switch {
	case err == nil || errors.Is(err, syscall.EPIPE):
		return 0
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		if app.Out != "" {
			app.messagef("semparse: interrupted; the same command carries on")
		} else {
			app.messagef("semparse: interrupted")
		}
		return 1
	case misused || badSet || !started && out.err == nil:
		app.messagef("semparse: %s\nSee '%s --help'.", strings.TrimSpace(err.Error()), cmd.CommandPath())
		return 2
	}
	app.messagef("semparse: %v", err)
	return 1
}

func rootCommand(app *App) *cobra.Command {
	root := &cobra.Command{
		Use:   "semparse",
		Short: "Semantic parsing without labelled data",
		Long: `Semantic parsing without labelled data.

From a database and unlabelled questions, train a parser that answers questions.
From dependency-parsed text, find its terms, their classes and their relations.`,
		Example: `  semparse selftrain --out runs/sample
  semparse ask --model runs/sample "Which rivers run through Germany?"
  semparse fragments sample --out runs/text
  semparse fragments show --model runs/text`,
		Version:       version.Release,
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if app.Workers < 0 || app.Workers > maxWorkers {
				return usageErrorf("--workers must be from 1 to %d", maxWorkers)
			}
			if app.Workers == 0 {
				app.Workers = runtime.GOMAXPROCS(0)
			}
			return nil
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&app.Config, "config", "default", "settings: default, paper, paper-tuned or a YAML `FILE`")
	flags.StringArrayVar(&app.Sets, "set", nil, "change one setting, as `key=value`; may be repeated")
	flags.Uint64Var(&app.Seed, "seed", 1, "seed `N` of the random source")
	flags.IntVar(&app.Workers, "workers", 0, "use `N` cores (default all); results do not depend on it")
	flags.BoolVar(&app.JSON, "json", false, "write results as JSON")
	flags.BoolVarP(&app.Quiet, "quiet", "q", false, "show no progress")
	completeFlag(root, "config", cobra.ShellCompDirectiveDefault, "default", "paper", "paper-tuned")

	group := func(id, title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = id
			root.AddCommand(cmd)
		}
	}
	group("questions", "Questions:", append(questionCommands(app), domainCommands(app)...)...)
	group("fragments", "Text:", fragmentsCommand(app))
	group("experiments", "Experiments:", reproduceCommand(app), sweepCommand(app), fitCommand(app), reportCommand(app), dataCommand(app))
	root.AddCommand(versionCommand(app), slurmTaskCommand(app))
	return root
}

// watchCommands notes when a command's own work starts: any error before that
// is wrong usage. It also makes a mistyped subcommand an error.
func watchCommands(cmd *cobra.Command, started *bool) {
	for _, sub := range cmd.Commands() {
		watchCommands(sub, started)
	}
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	} else if cmd.HasParent() && !cmd.Runnable() {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			var names []string
			for _, sub := range cmd.Commands() {
				names = append(names, sub.Name())
			}
			return usageErrorf("unknown command %q; %s has %s", args[0], cmd.Name(), strings.Join(names, ", "))
		}
	}
}

// usageError is a mistake in the command line, which exits with status 2.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// completeFlag offers fixed words for a flag in the shell.
func completeFlag(cmd *cobra.Command, flag string, directive cobra.ShellCompDirective, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, directive)))
}
