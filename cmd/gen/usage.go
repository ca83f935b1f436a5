package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sdkgen/sdkgen/internal/core/suggest"
	"github.com/sdkgen/sdkgen/internal/languages"
)

// explainFlagError adds the flag that the user may have meant, or else where to find them all.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		given := "--" + unknown.GetSpecifiedName()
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

// addCompletions tells shells the values of the flags that several commands have.
func addCompletions(cmd *cobra.Command) {
	for _, flags := range []*pflag.FlagSet{cmd.PersistentFlags(), cmd.Flags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			// These fail only if the command has said better, or has no such flag.
			switch kind, _ := pflag.UnquoteUsage(flag); {
			case kind == "folder":
				_ = cobra.MarkFlagDirname(flags, flag.Name)
			case flag.Name == "language":
				_ = cmd.RegisterFlagCompletionFunc(flag.Name, completeLanguage)
			}
		})
	}
	for _, child := range cmd.Commands() {
		addCompletions(child)
	}
}

// completeLanguage completes the last name of a list with commas.
func completeLanguage(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	var choices []cobra.Completion
	for _, language := range languages.All {
		choices = append(choices, cobra.CompletionWithDesc(before+language.Name, language.Title))
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}
