package main

import "github.com/spf13/cobra"

// runtimeFlag adds --runtime to a command.
func runtimeFlag(cmd *cobra.Command, runtimes *map[string]string) {
	cmd.Flags().StringToStringVar(runtimes, "runtime", nil,
		"oldest Pulumi runtime that one SDK must work with, as `language=version` (repeatable)")
}
