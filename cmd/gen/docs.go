package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/docs"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
)

const docsHelp = `Write the reference docs of a schema: a page for each resource, function and module.

The HTML site opens from disk or any static host, and needs nothing from the network. The Markdown
pages are for GitHub and MkDocs. SOURCE and ARGS are as for gen sdk.

Files that are right already are not touched, pages that are no longer generated are removed, and
your own files stay. With --check nothing is written, and the exit code is 1 if anything would be.`

const docsExamples = `  gen docs schema.json --out site
  gen docs schema.json --out docs/reference --format markdown
  gen docs schema.json --out site --check`

func newDocs(sources *sources) *cobra.Command {
	var options docs.Options
	cmd := &cobra.Command{
		Use:     "docs [SOURCE] [flags] [-- ARGS]",
		Short:   "Write the reference docs of a schema",
		Long:    docsHelp,
		Example: docsExamples,
		Args:    sources.oneSource,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runDocs(cmd, sources, options)
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&options.Out, "out", "o", "", "`folder` that gets the pages (required without a project file)")
	languageFlag(cmd, &options.Languages, "show the SDKs of")
	flags.StringVar((*string)(&options.Format), "format", string(docs.HTML), "`format` of the pages: html or markdown")
	flags.StringVar(&sources.options.Version, "version", "", "`version` to use in place of the schema's")
	flags.StringVar(&options.Overview, "overview", "",
		"`file` of Markdown for the first page (default "+project.DefaultOverview+" beside the project file)")
	runtimeFlag(cmd, &options.Runtimes)
	folderFlags(cmd, &options.Check, &options.Force)
	subsetFlags(cmd, &sources.subset)
	return cmd
}

func runDocs(cmd *cobra.Command, sources *sources, options docs.Options) error {
	if options.Out == "" {
		return errors.New("missing --out; name the folder that gets the pages")
	}
	if options.Format != docs.HTML && options.Format != docs.Markdown {
		return fmt.Errorf("unknown format %q; the formats are html, markdown", options.Format)
	}
	options.Runtimes = byLanguage(sources.project.Runtimes, options.Runtimes)
	pkg, err := sources.load(cmd)
	if err != nil {
		return err
	}
	loaded := model.Open(pkg)
	// The project's version is only for development. It still decides such things as Go's import path.
	options.HideVersion = sources.options.Version == "" && loaded.OwnVersion == ""
	if !cmd.Flags().Changed("overview") {
		options.Overview = sources.project.OverviewOf(loaded.Name)
	}
	return syncFolders(cmd, options.Check, func(progress func(done, total int)) (synced, error) {
		options.Progress = progress
		result, err := docs.Write(cmd.Context(), pkg, options)
		if err != nil {
			return synced{}, err
		}
		return synced{[]output.Result{result.Folder}, result.Warnings}, nil
	})
}
