package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// languageFlag adds --language to a command, which does something to the languages.
func languageFlag(cmd *cobra.Command, names *[]string, verb string) {
	usage := "`languages` to " + verb + ": " + strings.Join(languages.Names(languages.All), ", ") + " or all"
	cmd.Flags().StringSliceVar(names, "language", []string{"all"}, usage)
	// This fails only if there is no such flag.
	_ = cmd.RegisterFlagCompletionFunc("language", completeLanguage)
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

// languageTitles lists the languages in words.
func languageTitles() string { return english.List(languages.Titles(languages.Names(languages.All))) }
