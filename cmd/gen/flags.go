package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/schema"
)

// This file has the flags that several commands share.

// languageFlag adds --language to a command. The verb says in the help what the command does with the languages.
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

// runtimeFlag adds --runtime to a command.
func runtimeFlag(cmd *cobra.Command, runtimes *map[string]string) {
	cmd.Flags().StringToStringVar(runtimes, "runtime", nil,
		"oldest Pulumi runtime that one SDK must work with, as `language=version` (repeatable)")
}

// runtimes merges the values of --runtime with the project's, where the flag wins, and checks them.
func (p *projectFile) runtimes(fromFlag map[string]string) (map[string]string, error) {
	return languages.ParseRuntimes(byLanguage(p.Runtimes, fromFlag))
}

// subsetFlags adds --include and --exclude to a command.
func subsetFlags(cmd *cobra.Command, subset *schema.Subset) {
	cmd.Flags().StringArrayVar(&subset.Include, "include", nil,
		"keep only the resources and functions whose token matches `glob`, and what they use (repeatable)")
	cmd.Flags().StringArrayVar(&subset.Exclude, "exclude", nil,
		"leave out the resources and functions whose token matches `glob` (repeatable)")
}
