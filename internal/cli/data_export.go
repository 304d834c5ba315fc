package cli

import "github.com/spf13/cobra"

func dataExportCommand(*App) *cobra.Command { return &cobra.Command{Use: "export"} }
