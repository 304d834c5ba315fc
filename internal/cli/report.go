package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/output"
	"semparse/internal/report"
)

func reportCommand(app *App) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "report DIR",
		Short: "Write one HTML page about a run, a sweep or the papers' tables",
		Long: `Write one HTML page about a run, a sweep or the papers' tables, and print its path.
The page holds all that it needs, and opens with no network.`,
		Example: `  semparse report runs/sample
  semparse report runs/grid --out grid.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return writeReport(app, args[0], out) },
	}
	cmd.Flags().StringVar(&out, "out", "", "write to this `FILE` or folder, or - for standard output (default DIR/report.html)")
	cmd.Flags().BoolVar(&app.Force, "force", false, "replace a report that you have edited, keeping a copy")
	return cmd
}

func writeReport(app *App, dir, out string) error {
	page, err := report.Read(dir)
	if err != nil {
		return err
	}
	if out == "-" {
		buffer := bufio.NewWriter(app.Stdout)
		if err := page.Write(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	}
	out = cmp.Or(out, dir)
	isFolder := filepath.Ext(out) == "" || strings.HasSuffix(out, "/")
	if info, err := os.Stat(out); err == nil {
		isFolder = info.IsDir()
	}
	if isFolder {
		out = filepath.Join(out, "report.html")
	}
	file := output.File{Path: out, Mark: report.Mark, Private: page.Private}
	if !app.Force && file.Edited() {
		return fmt.Errorf("%s has been edited; choose another --out, or pass --force to replace it and keep a copy", out)
	}
	if err := app.files.Write(file, page.Write); err != nil {
		return err
	}
	if app.JSON {
		return app.printJSON(map[string]string{"report": out})
	}
	app.printf("%s\n", out)
	return nil
}
