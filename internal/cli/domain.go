package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/draft"
	"semparse/internal/questions/table"
	"semparse/internal/questions/wordnet"
)

func domainCommands(app *App) []*cobra.Command {
	cmd := &cobra.Command{
		Use:   "domain",
		Short: "Draft and check the description of your own tables",
		Example: `  semparse domain init shop.sqlite --out shop
  semparse domain check shop --questions asked.txt`,
	}
	cmd.AddCommand(domainInitCommand(app), domainCheckCommand(app), domainSimilarCommand(app))
	return []*cobra.Command{cmd}
}

type domainInitOptions struct {
	numbers, dates, language string
}

func domainInitCommand(app *App) *cobra.Command {
	var o domainInitOptions
	cmd := &cobra.Command{
		Use:   "init SOURCE --out DIR",
		Short: "Draft a domain from a SQLite file or a folder of CSV files",
		Long: `Draft a domain from a SQLite file, a folder of CSV files or one CSV file.

It infers types, keys, names, links, numbers, dates and words, prints what it
found, and writes DIR/domain.yaml for you to edit. Where WordNet is installed it
writes DIR/similar.tsv too. The source is only read, and is not copied.`,
		Example: `  semparse domain init shop.sqlite --out shop
  semparse domain init exports/ --out college --dates dmy --numbers comma
  semparse ask --domain shop "Which supplier has the most products?"`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return app.domainInit(cmd.Context(), args[0], o) },
	}
	app.outFlags(cmd)
	cmd.Flag("out").Usage = "write the domain to the folder `DIR`"
	cmd.Flag("force").Usage = "replace an earlier draft, keeping a copy if you have edited it"
	cmd.Flags().StringVar(&o.numbers, "numbers", "", "`SPELLING` of numbers that have two readings: point (1,234.5) or comma (1.234,5)")
	cmd.Flags().StringVar(&o.dates, "dates", "", "`ORDER` of dates that have two readings: dmy, mdy or ymd")
	cmd.Flags().StringVar(&o.language, "language", "", "`CODE` of the questions' language (default en)")
	completeFlag(cmd, "numbers", cobra.ShellCompDirectiveNoFileComp, "point", "comma")
	completeFlag(cmd, "dates", cobra.ShellCompDirectiveNoFileComp, "dmy", "mdy", "ymd")
	return cmd
}

func (app *App) draftOptions(path string, o domainInitOptions) (options draft.Options, err error) {
	if app.Out == "" {
		return options, usageErrorf("say where the domain goes: --out DIR")
	}
	options = draft.Options{Language: o.language, Workers: app.Workers}
	if options.Numbers, err = cell.NumberSpelling(o.numbers); err != nil {
		return options, usageErrorf("--numbers: %w", err)
	}
	if options.Dates, err = cell.DateSpelling(o.dates); err != nil {
		return options, usageErrorf("--dates: %w", err)
	}
	out, source := realPath(app.Out), realPath(path)
	options.Name, options.Tables = filepath.Base(out), filepath.ToSlash(source)
	// A source that was named from here stays found when both folders move.
	if near, err := filepath.Rel(out, source); err == nil && (!filepath.IsAbs(path) || filepath.IsLocal(near)) {
		options.Tables = filepath.ToSlash(near)
	}
	return options, nil
}

// realPath is an absolute path without symbolic links, as far as it exists.
func realPath(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

func (app *App) domainInit(ctx context.Context, path string, o domainInitOptions) error {
	options, err := app.draftOptions(path, o)
	if err != nil {
		return err
	}
	source, err := table.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	var thesaurus *wordnet.DB
	if o.language == "" || o.language == "en" {
		if thesaurus, err = wordnet.Open(wordnet.DefaultDir()); err == nil {
			options.OtherNames = thesaurus.OtherNames
		}
	}
	drafted, err := draft.New(ctx, source, options)
	if err != nil {
		return err
	}
	file := filepath.Join(app.Out, "domain.yaml")
	if err := app.writeDraft(file, drafted.YAML, thesaurus != nil); err != nil {
		return err
	}
	spec, err := domain.ParseSpec(file, drafted.YAML)
	if err != nil {
		return fmt.Errorf("the draft needs an edit: %w", err)
	}
	d, err := domain.Build(spec, drafted.Source)
	if err != nil {
		return fmt.Errorf("the draft needs an edit: %w", err)
	}
	warnings := append(drafted.Warnings, d.Warnings...)
	if err := app.printFindings(file, drafted.Findings, warnings); err != nil {
		return err
	}
	if thesaurus != nil {
		if _, err := writeSimilar(thesaurus, d.Symbols, app.Out); err != nil {
			return err
		}
	} else if d.Language == "en" {
		app.notef("For synonyms, install WordNet (Debian's wordnet-base) and run: semparse domain similar %s", app.Out)
	}
	app.notef("Wrote %s. Next: semparse ask --domain %s", file, app.Out)
	return nil
}

func (app *App) printFindings(file string, findings []draft.Finding, warnings []string) error {
	if app.JSON {
		return app.printJSON(map[string]any{"file": file, "inferred": findings, "warnings": append([]string{}, warnings...)})
	}
	var rows [][]string
	for _, f := range findings {
		name := f.Table
		if f.Column != "" {
			name = "  " + f.Column
		}
		rows = append(rows, []string{name, f.Role, f.Detail})
	}
	app.printTable([]string{"table, column", "read as", ""}, rows)
	for _, warning := range warnings {
		app.warnf("%s", printable(warning))
	}
	return nil
}

func domainSimilarCommand(app *App) *cobra.Command {
	var wordnetDir string
	cmd := &cobra.Command{
		Use:   "similar DIR",
		Short: "Write the WordNet neighbours of a domain's words",
		Long: `Write the WordNet neighbours of a domain's words to DIR/similar.tsv, so that
questions may say "wage" for "salary" on a machine without WordNet. Run it again
after you change the words in domain.yaml. Lines that you added or changed are kept.`,
		Example: "  semparse domain similar shop",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			db, err := wordnet.Open(wordnetDir)
			if err != nil {
				return err
			}
			spec, err := domain.ReadSpecDir(args[0])
			if err != nil {
				return err
			}
			symbols, err := domain.Symbols(spec)
			if err != nil {
				return err
			}
			dir := args[0]
			if info, err := os.Stat(dir); err == nil && !info.IsDir() {
				dir = filepath.Dir(dir)
			}
			rows, err := writeSimilar(db, symbols, dir)
			if err != nil {
				return err
			}
			file := filepath.Join(dir, domain.SimilarFile)
			if app.JSON {
				return app.printJSON(map[string]any{"file": file, "neighbours": rows})
			}
			app.printf("Wrote %d neighbours to %s.\n", rows, file)
			return nil
		},
	}
	cmd.Flags().StringVar(&wordnetDir, "wordnet", wordnet.DefaultDir(), "`DIR` of WordNet 3's database files")
	completeFlag(cmd, "wordnet", cobra.ShellCompDirectiveFilterDirs)
	return cmd
}
