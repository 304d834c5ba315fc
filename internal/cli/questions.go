package cli

import "github.com/spf13/cobra"

func questionCommands(_ *App) []*cobra.Command {
	return nil
}
