package cli

import "github.com/spf13/cobra"

func fragmentsCommand(_ *App) *cobra.Command {
	return &cobra.Command{
		Use:   "fragments",
		Short: "Find terms, classes and relations in dependency-parsed text",
	}
}
