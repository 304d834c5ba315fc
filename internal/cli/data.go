package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"semparse/internal/dataset"
	"semparse/internal/fragments/genia"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/profile"
)

func dataCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "data",
		Short: "List, fetch and export the public data sets",
		Long: `List and fetch the public data sets. --data NAME fetches on first use.

Files are checked against their git blob ids and kept in SEMPARSE_CACHE, by
default the user's cache folder. Set SEMPARSE_MIRROR to a folder or URL to fetch
from there; one machine's cache can be another's mirror.`,
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "list",
		Short:   "List the data sets, and the cached copies of your own tables",
		Example: "  semparse data list",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return listData(app) },
	}, &cobra.Command{
		Use:       "fetch NAME...",
		Short:     "Fetch data sets, and print where their files are",
		Example:   "  semparse data fetch geo880 jobs",
		Args:      cobra.MinimumNArgs(1),
		ValidArgs: dataNames(),
		RunE:      func(cmd *cobra.Command, names []string) error { return fetchData(cmd.Context(), app, names) },
	}, dataExportCommand(app))
	return cmd
}

func dataNames() []string {
	var names []string
	for _, set := range dataset.Sets() {
		names = append(names, set.Name)
	}
	return names
}

func listData(app *App) error {
	store := app.store()
	var rows [][]string
	for _, set := range dataset.Sets() {
		fetched := store.Cached(set)
		if app.JSON {
			if err := app.printJSON(struct {
				dataset.Set
				Fetched bool `json:"fetched"`
			}{set, fetched}); err != nil {
				return err
			}
		}
		rows = append(rows, []string{set.Name, map[bool]string{true: "yes", false: "no"}[fetched], set.Licence, set.About})
	}
	if !app.JSON {
		app.printTable([]string{"name", "fetched", "licence", "what it is"}, rows)
		app.printf("\n%s. \"data fetch NAME\" credits each set.\n", dataset.GeniaCredit)
	}
	return listCaches(app, store.Cache)
}

// cacheRow is a file in the cache that holds some of a user's rows.
type cacheRow struct {
	Name  string `json:"name"`  // of its source
	Cache string `json:"cache"` // copy or profile
	Path  string `json:"path"`
	Bytes int64  `json:"bytes"`
}

func listCaches(app *App, cache string) error {
	var found []cacheRow
	for _, c := range ingest.Copies(cache) {
		found = append(found, cacheRow{c.Source, "copy", c.Path, c.Bytes})
	}
	for _, p := range profile.Files(cache) {
		found = append(found, cacheRow{p.Source, "profile", p.Path, p.Bytes})
	}
	var rows [][]string
	for _, c := range found {
		if app.JSON {
			if err := app.printJSON(c); err != nil {
				return err
			}
		}
		rows = append(rows, []string{c.Cache, fmt.Sprintf("%.1f", float64(c.Bytes)/1e6), c.Name, c.Path})
	}
	if !app.JSON && len(rows) > 0 {
		app.printf("\n")
		app.printTable([]string{"cache", "MB", "of", "kept in"}, rows)
		app.printf("\nThese hold rows and values, and only you can read them. Each is made again when it is needed,\nso you may remove any, or all with: rm -r %q %q\n",
			filepath.Join(cache, ingest.Folder), filepath.Join(cache, profile.Folder))
	}
	return nil
}

func fetchData(ctx context.Context, app *App, names []string) error {
	for _, name := range names {
		set, err := dataset.Find(name)
		if err != nil {
			return usageError{err}
		}
		var joined string
		if set.Name == "genia" {
			if joined, err = genia.Save(ctx, app.store()); err != nil {
				return err
			}
		}
		paths, err := app.store().Fetch(ctx, set.Name)
		if err != nil {
			return err
		}
		if name := filepath.Base(joined); joined != "" {
			paths[name], set.Files = joined, append(set.Files, name)
		}
		if len(set.Files) == 0 {
			app.notef("%s is built in: there is nothing to fetch", set.Name)
		} else {
			app.notef("%s", set.Notice())
		}
		if app.JSON {
			if err := app.printJSON(map[string]any{"name": set.Name, "files": paths}); err != nil {
				return err
			}
			continue
		}
		for _, file := range set.Files {
			app.printf("%s\n", paths[file])
		}
	}
	return nil
}
