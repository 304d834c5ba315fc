package cli

import (
	"github.com/spf13/cobra"

	"semparse/internal/version"
)

func versionCommand(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, the commit and whether lp_solve is built in",
		Example: "  semparse version --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			build := version.Get()
			if app.JSON {
				return app.printJSON(build)
			}
			lpsolve := "without"
			if build.LPSolve {
				lpsolve = "with"
			}
			app.printf("semparse %s (commit %s, %s, %s lp_solve)\n", build.Version, build.Commit, build.Go, lpsolve)
			return nil
		},
	}
}
