package cli

import "github.com/spf13/cobra"

func domainCommands(_ *App) []*cobra.Command {
	return nil
}
