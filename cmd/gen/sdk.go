package main

import (
	"errors"
	"maps"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/gen"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/schema"
)

// sdkHelp follows the summary.
const sdkHelp = `, each into its own folder.

SOURCE is a JSON or YAML file, - for standard input, a provider's binary or its folder, or
NAME[@VERSION] of a plugin. ARGS parameterize a provider. A project file, which gen init writes, can
stand in for SOURCE and the flags.

Files that are right already are not touched, files that are no longer generated are removed, and
your own files stay. With --check nothing is written, and the exit code is 1 if anything would be.`

const sdkExamples = `  gen sdk
  gen sdk schema.json
  gen sdk schema.json --language python,go --out build/sdk --version 1.4.0
  gen sdk schema.json --check
  gen sdk ./bin/pulumi-resource-acme --local -- region=eu`

func newSDK(sources *sources) *cobra.Command {
	var options gen.Options
	summary := "Write the " + languageTitles() + " SDKs of a schema"
	cmd := &cobra.Command{
		Use:     "sdk [SOURCE] [flags] [-- ARGS]",
		Aliases: []string{"gen-sdk"},
		Short:   summary,
		Long:    summary + sdkHelp,
		Example: sdkExamples,
		Args:    sources.oneSource,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runSDK(cmd, sources, options)
		},
	}
	flags := cmd.Flags()
	languageFlag(cmd, &options.Languages, "write")
	flags.StringVarP(&options.Out, "out", "o", "sdk", "`folder` that gets a folder for each language")
	flags.StringVar(&sources.options.Version, "version", "", "`version` to use in place of the schema's")
	flags.BoolVar(&options.Local, "local", false, "write SDKs to use from their folders, not to publish")
	flags.StringVar(&options.Overlays, "overlays", "", "`folder` of hand-written files to add, with a folder for each language")
	flags.StringToStringVar(&options.Readmes, "readme", nil, "README of one SDK, as `language=file` (repeatable)")
	flags.BoolVar(&options.SplitGo, "split-go", false, "write a large Go package as several, which take less memory to compile")
	folderFlags(cmd, &options.Check, &options.Force)
	subsetFlags(cmd, &sources.subset)
	return cmd
}

func runSDK(cmd *cobra.Command, sources *sources, options gen.Options) error {
	// A mistake in the flags is told at once, since asking a provider for its schema can take long.
	if _, err := languages.Parse(options.Languages); err != nil {
		return err
	}
	if options.Out == "" {
		return errors.New("--out is empty; name a folder, or . for this one")
	}
	readmes := map[string]string{}
	maps.Copy(readmes, sources.project.Readmes)
	maps.Copy(readmes, options.Readmes)
	options.Readmes = readmes
	return syncFolders(cmd, sources, options.Check, func(pkg *schema.Package, progress func(done, total int)) (synced, error) {
		options.Progress = progress
		result, err := gen.SDK(cmd.Context(), pkg, options)
		if err != nil {
			return synced{}, err
		}
		return synced{result.Folders, result.Warnings}, nil
	})
}
