package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/fragments/induce"
	"semparse/internal/output"
	"semparse/internal/run"
)

type fragmentsApplyOptions struct {
	input      textInput
	model, out string
}

func fragmentsApplyCommand(app *App) *cobra.Command {
	var o fragmentsApplyOptions
	cmd := &cobra.Command{
		Use:   "apply --model DIR [FILE...]",
		Short: "Label new text with a sampled model",
		Long: `Label new text with a sampled model, which does not change. The text is CoNLL-U,
or raw text, which is parsed as by fragments parse. With no file, it reads standard
input. The output is CoNLL-U with Frag, Class and Role in MISC, as in a run's
analysis.conllu; show, eval, relations and ask take it as --model.`,
		Example: `  semparse fragments apply --model runs/mine new.conllu > labelled.conllu
  zcat pubmed.conllu.gz | semparse fragments apply --model runs/mine --out labelled.conllu`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	cmd.Flags().StringVar(&o.model, "model", "", "the run folder `DIR` of fragments sample")
	cobra.CheckErr(cmd.MarkFlagRequired("model"))
	completeFlag(cmd, "model", cobra.ShellCompDirectiveFilterDirs)
	cmd.Flags().StringVar(&o.out, "out", "", "write to the new file `FILE`, not to standard output")
	cmd.Flags().BoolVar(&app.Force, "force", false, "replace what an earlier apply wrote to --out")
	o.input.addFlags(cmd)
	return cmd
}

func (o *fragmentsApplyOptions) run(app *App, cmd *cobra.Command, files []string) error {
	if len(files) == 0 && o.input.data == "" {
		if app.stdinIsTerminal {
			return usageErrorf("give files to label, or pipe them in")
		}
		files = []string{"-"}
	}
	file := output.File{Path: o.out, Mark: "Frag="}
	if err := output.Check(file); err != nil {
		return err
	}
	if _, err := os.Lstat(o.out); err == nil && !app.Force {
		return fmt.Errorf("%s exists; --force replaces it", o.out)
	}
	if _, err := run.ReadKind(o.model, config.Fragments); err != nil {
		return err
	}
	model, err := induce.ReadModel(o.model)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s has no %s: run the same fragments sample command again to finish it", o.model, induce.ModelFile)
	}
	if err != nil {
		return err
	}
	r, err := o.input.open(app, cmd, files)
	if err != nil {
		return err
	}
	defer r.Close()
	label := func(w io.Writer) error { return model.Apply(cmd.Context(), r, w, app.Workers) }
	if o.out == "" {
		err = label(app.Stdout)
	} else if err = app.files.Write(file, label); err == nil {
		err = prepareIndex(app, o.out)
	}
	o.input.reportSkipped(app, r)
	return o.input.explain(err)
}
