package cli

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"semparse/data"
	"semparse/internal/dataset"
	"semparse/internal/output"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/schema"
)

func dataExportCommand(app *App) *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "export NAME --out DIR",
		Short: "Write a data set of questions as plain files",
		Long: `Write a data set of questions as plain files, to study or to change: its domain,
its tables as CSV, and train.jsonl and test.jsonl, with each question's form and
dependency tree. The folder is a domain that --domain takes.`,
		Example: `  semparse data export geo-clarke --out geo
  semparse selftrain --config paper --domain geo --questions geo/train.jsonl --test geo/test.jsonl`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: benchmark.Names(),
		RunE:      func(cmd *cobra.Command, args []string) error { return exportData(cmd.Context(), app, args[0], dir) },
	}
	cmd.Flags().StringVar(&dir, "out", "", "write to the folder `DIR`")
	completeFlag(cmd, "out", cobra.ShellCompDirectiveFilterDirs)
	return cmd
}

func exportData(ctx context.Context, app *App, name, dir string) error {
	if dir == "" {
		return usageErrorf("say where to write, with --out DIR")
	}
	if err := (&domainSource{data: name}).check(); err != nil {
		return err
	}
	contents, err := benchmark.Export(ctx, name, app.store().Path)
	if err != nil {
		return err
	}
	set, err := dataset.Find(name)
	if err != nil {
		return err
	}
	contents["CREDITS"], contents[schema.LicenceFile] = []byte(set.Notice()+"\n"), []byte(data.WordNetLicence)
	names := slices.Sorted(maps.Keys(contents))
	files := make([]output.File, len(names))
	for i, name := range names {
		files[i] = output.File{Path: filepath.Join(dir, filepath.FromSlash(name))}
	}
	if err := output.Check(files...); err != nil {
		return err
	}
	for i, file := range files {
		if err := os.MkdirAll(filepath.Dir(file.Path), 0o755); err != nil {
			return err
		}
		if err := app.files.WriteBytes(file, contents[names[i]]); err != nil {
			return err
		}
	}
	if app.JSON {
		return app.printJSON(map[string]any{"name": name, "folder": dir, "files": names})
	}
	app.printf("Wrote %d files to %s.\n", len(files), dir)
	return nil
}
