package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// explainFlagError adds the flag that the user may have meant, or else where to find them all.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		given := "--" + unknown.GetSpecifiedName()
		// A prefix of a flag counts as that flag.
		for _, name := range known {
			if len(given) > len("--x") && strings.HasPrefix(name, given) {
				given = name
			}
		}
		if hint := suggest.Hint(given, known); hint != "" && unknown.GetSpecifiedShortnames() == "" {
			return fmt.Errorf("%w%s", err, hint)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}

// addCompletions tells shells which flags name a folder.
func addCompletions(cmd *cobra.Command) {
	for _, flags := range []*pflag.FlagSet{cmd.PersistentFlags(), cmd.Flags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			if kind, _ := pflag.UnquoteUsage(flag); kind == "folder" {
				_ = cobra.MarkFlagDirname(flags, flag.Name) // This fails only if there is no such flag.
			}
		})
	}
	for _, child := range cmd.Commands() {
		addCompletions(child)
	}
}
