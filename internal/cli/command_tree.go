package cli

import "github.com/spf13/cobra"

// CommandTree returns the root command, from which a release's man pages and completions are made.
func CommandTree() *cobra.Command { return rootCommand(systemHost()) }
