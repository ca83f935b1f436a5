package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const apiHelp = `Print the public API of a schema's SDKs: one sorted line for each symbol, with no comments.

Commit the output, and a review shows each change to the API as a changed line.`

const apiExamples = `  gen api schema.json > api.txt
  gen api schema.json --language go`

func newAPI(sources *sources) *cobra.Command {
	var names []string
	var options plan.Options
	cmd := &cobra.Command{
		Use:     "api [SOURCE] [flags] [-- ARGS]",
		Short:   "Print the public API of a schema's SDKs",
		Long:    apiHelp,
		Example: apiExamples,
		Args:    sources.oneSource,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runAPI(cmd, sources, names, options)
		},
	}
	languageFlag(cmd, &names, "list")
	runtimeFlag(cmd, &options.Runtimes)
	subsetFlags(cmd, &sources.subset)
	return cmd
}

func runAPI(cmd *cobra.Command, sources *sources, names []string, options plan.Options) error {
	chosen, err := languages.Parse(names)
	if err != nil {
		return err
	}
	options.Runtimes, err = sources.project.runtimes(options.Runtimes)
	if err != nil {
		return err
	}
	pkg, err := sources.load(cmd)
	if err != nil {
		return err
	}
	plans, diagnostics := languages.Plan(model.Open(pkg), chosen, languages.Alike(options))
	if err := diag.Err(diagnostics); err != nil {
		return err
	}
	printDiagnostics(cmd.ErrOrStderr(), diagnostics)
	return report.WriteAPI(cmd.OutOrStdout(), plans)
}
