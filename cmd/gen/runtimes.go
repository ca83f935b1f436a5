package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// runtimeFlag adds --runtime to a command.
func runtimeFlag(cmd *cobra.Command, runtimes *map[string]string) {
	cmd.Flags().StringToStringVar(runtimes, "runtime", nil,
		"oldest Pulumi runtime that one SDK must work with, as `language=version` (repeatable)")
}

// runtimes lays the values of --runtime over the project's, and checks them.
func (p *projectFile) runtimes(fromFlag map[string]string) (map[string]string, error) {
	return languages.ParseRuntimes(byLanguage(p.Runtimes, fromFlag))
}
