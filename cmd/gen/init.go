package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/app/setup"
)

const initHelp = `Switch a provider's repository from Pulumi's generators to gen, or set up a new one.

It writes the project file, and a stand-in for pulumi that goes first on make's PATH. It then generates the SDKs,
and removes the files that only Pulumi's generator wrote. No recipe changes. The working tree must be clean.

A report says what the switch changes for the SDKs' users, and what is left to do. The exit code is 1 if
the build would still generate an SDK without gen. SOURCE is needed only if the schema is in no usual place.`

const initExamples = `  gen init --dry-run
  gen init --gen-repository https://example.com/acme/sdkgen.git
  gen init api/schema.yaml --out clients`

// initJob is the settings of gen init.
type initJob struct {
	sources          *sources
	given            project.Project
	dryRun, listsAll bool
}

func newInit(sources *sources) *cobra.Command {
	job := &initJob{sources: sources}
	cmd := &cobra.Command{
		Use:     "init [SOURCE] [flags]",
		Short:   "Switch a provider's repository to gen",
		Long:    initHelp,
		Example: initExamples,
		Args:    cobra.MaximumNArgs(1),
		RunE:    job.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&job.given.Out, "out", "o", "",
		"`folder` that has a folder for each language (default \""+project.DefaultOut+"\")")
	flags.BoolVar(&job.dryRun, "dry-run", false, "write nothing, and print the report")
	flags.BoolVar(&job.listsAll, "all", false, "cut no list of the report short")
	flags.StringVar(&job.given.GenRepository, "gen-repository", "",
		"git `address` of a clone of sdkgen, from which CI builds this gen")
	flags.StringVar(&job.given.GenArchive, "gen-archive", "",
		"`address` of this gen's archive, from which CI installs it")
	return cmd
}

func (j *initJob) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("config") || cmd.Flags().Changed("no-config") {
		return errors.New("gen init takes neither --config nor --no-config; it writes " + project.FileName +
			" at the top of the project")
	}
	if len(args) > 0 {
		j.given.Schema = args[0]
	}
	j.given.SchemaDir = j.sources.options.SchemaDir
	j.given.GenVersion = ownVersion()
	if err := enterProject(&j.given.Schema, &j.given.Out, &j.given.SchemaDir); err != nil {
		return err
	}
	if err := j.sources.project.read(); err != nil {
		return err
	}
	planned, err := setup.Plan(cmd.Context(), j.given, j.sources.project.Project, j.sources.options)
	if err != nil {
		return err
	}
	printDiagnostics(cmd.ErrOrStderr(), planned.Warnings())
	report := planned.Report(j.listsAll)
	out := cmd.OutOrStdout()
	if !j.dryRun {
		out = cmd.ErrOrStderr()
		if err := planned.Apply(cmd.Context()); err != nil {
			return err
		}
	}
	if _, err := fmt.Fprint(out, report); err != nil {
		return err
	}
	if !planned.IsComplete() {
		return errFinding
	}
	return nil
}

// enterProject changes to the top folder of the project, and rewrites the paths to lead from there.
func enterProject(paths ...*string) error {
	top, err := project.FindTop()
	if err != nil {
		return err
	}
	from, _ := filepath.Abs(top) // Abs needs only the working folder, which FindTop just read.
	for _, path := range paths {
		if *path == "" {
			continue
		}
		whole, _ := filepath.Abs(*path)
		relative, _ := filepath.Rel(from, whole) // A path on another drive stays absolute.
		*path = cmp.Or(relative, whole)
	}
	return os.Chdir(top)
}
