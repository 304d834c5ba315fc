package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/draft"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/wordnet"
)

func domainCommands(app *App) []*cobra.Command {
	cmd := &cobra.Command{
		Use:   "domain",
		Short: "Draft and check the description of your own tables",
		Example: `  semparse domain init shop.sqlite --out shop
  semparse domain check shop --questions asked.txt`,
	}
	cmd.AddCommand(domainInitCommand(app), domainCheckCommand(app), domainSimilarCommand(app), domainWordsCommand(app))
	return []*cobra.Command{cmd}
}

type domainInitOptions struct {
	numbers, dates, language, encoding string
}

func domainInitCommand(app *App) *cobra.Command {
	var o domainInitOptions
	cmd := &cobra.Command{
		Use:   "init SOURCE --out DIR",
		Short: "Draft a domain from a database, a workbook or CSV files",
		Long: `Draft a domain from a SQLite file, a postgres:// URL, or a CSV, TSV or .xlsx
file or a folder of them.

It infers types, keys, names, links, numbers, dates and words, prints what it
found, and writes DIR/domain.yaml for you to edit. Where WordNet is installed it
writes DIR/similar.tsv too. The source is only read. Files are imported into a
SQLite file in your cache, which only you can read.`,
		Example: `  semparse domain init shop.sqlite --out shop
  semparse domain init postgres://reader@localhost/shop --out shop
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
	cmd.Flags().StringVar(&o.encoding, "encoding", "", "`NAME` of the encoding of text files that are not UTF-8, such as windows-1252")
	completeFlag(cmd, "numbers", cobra.ShellCompDirectiveNoFileComp, "point", "comma")
	completeFlag(cmd, "dates", cobra.ShellCompDirectiveNoFileComp, "dmy", "mdy", "ymd")
	return cmd
}

func (app *App) draftOptions(path string, o domainInitOptions) (options draft.Options, err error) {
	if app.Out == "" {
		return options, usageErrorf("say where the domain goes: --out DIR")
	}
	options = draft.Options{Language: o.language, Encoding: o.encoding}
	if options.Numbers, err = cell.NumberSpelling(o.numbers); err != nil {
		return options, usageErrorf("--numbers: %w", err)
	}
	if options.Dates, err = cell.DateSpelling(o.dates); err != nil {
		return options, usageErrorf("--dates: %w", err)
	}
	out, source := realPath(app.Out), realPath(path)
	options.Name = filepath.Base(out)
	if database.IsServer(path) {
		return options, nil
	}
	options.Tables = filepath.ToSlash(source)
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
	if o.language == "" || o.language == "en" {
		options.WordNet, _ = wordnet.Open(wordnet.DefaultDir()) // a note says below that it is missing
	}
	drafted, err := draft.New(ctx, path, options)
	if err != nil {
		return err
	}
	file := filepath.Join(app.Out, "domain.yaml")
	if err := app.writeDraft(file, drafted.YAML, options.WordNet != nil); err != nil {
		return err
	}
	// Opening the draft checks it, and leaves its copy and its profile in the cache for the first question.
	src, err := source.Open(ctx, drafted.Spec, source.Options{Cache: app.store().Cache, Survey: drafted.Survey})
	if err != nil {
		return fmt.Errorf("wrote %s, but cannot open it: %w", file, err)
	}
	defer src.Close()
	s, prepared := src.Schema, src.Prepared
	if err := app.printFindings(file, drafted, prepared); err != nil {
		return err
	}
	if options.WordNet != nil {
		if _, err := app.writeSimilar(options.WordNet, s, app.Out); err != nil {
			return err
		}
	} else if s.Language == "en" {
		app.notef("For synonyms, install WordNet (Debian's wordnet-base) and run: semparse domain similar %s", app.Out)
	}
	if prepared.Imported {
		app.notef("Questions run on a copy of the tables, which is made again when they change: %s", prepared.Address)
	}
	app.notef("Wrote %s. Next: semparse ask --domain %s", file, app.Out)
	return nil
}

func (app *App) printFindings(file string, drafted *draft.Draft, prepared ingest.Prepared) error {
	warnings := append(append([]string{}, prepared.Warnings...), drafted.Warnings...)
	if app.JSON {
		return app.printJSON(map[string]any{"file": file, "inferred": drafted.Findings, "notes": append([]string{}, prepared.Notes...), "warnings": warnings})
	}
	var rows [][]string
	for _, f := range drafted.Findings {
		name := f.Table
		if f.Column != "" {
			name = "  " + f.Column
		}
		rows = append(rows, []string{name, f.Role, f.Detail})
	}
	app.printTable([]string{"table, column", "read as", ""}, rows)
	for _, note := range prepared.Notes {
		app.notef("%s", printable(note))
	}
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
			spec, err := schema.ReadSpecDir(args[0])
			if err != nil {
				return err
			}
			s, err := schema.New(spec)
			if err != nil {
				return err
			}
			dir := args[0]
			if info, err := os.Stat(dir); err == nil && !info.IsDir() {
				dir = filepath.Dir(dir)
			}
			rows, err := app.writeSimilar(db, s, dir)
			if err != nil {
				return err
			}
			file := filepath.Join(dir, schema.SimilarFile)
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
