package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/link"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/schema"
)

// sdkHelp continues the command's summary, which lists the languages.
const sdkHelp = `, each into its own folder.

SOURCE is a JSON or YAML file, - for standard input, a provider's binary or its folder, or
NAME[@VERSION] of a plugin. ARGS parameterize a provider. A project file, which gen init writes, can
stand in for SOURCE and the flags.

Files that are right already are not touched, files that are no longer generated are removed, and
your own files stay. With --check nothing is written, and the exit code is 1 if anything would be.

With --local, gen also prints the command that links the SDK into the program beside it.`

const sdkExamples = `  gen sdk
  gen sdk schema.json
  gen sdk schema.json --language python,go --out build/sdk --version 1.4.0
  gen sdk schema.json --check
  gen sdk ./bin/pulumi-resource-acme --local -- region=eu`

// sdkJob is the settings of a command that writes SDKs.
type sdkJob struct {
	sources      *sources
	options      generate.Options
	check, force bool
	// switches has the value of each flag that a back end declares, by its key.
	switches map[string]*bool
}

func newSDK(sources *sources) *cobra.Command {
	job := &sdkJob{sources: sources}
	summary := "Write the " + languageTitles() + " SDKs of a schema"
	cmd := &cobra.Command{
		Use:     "sdk [SOURCE] [flags] [-- ARGS]",
		Aliases: []string{"gen-sdk"},
		Short:   summary,
		Long:    summary + sdkHelp,
		Example: sdkExamples,
		Args:    sources.oneSource,
		RunE:    func(cmd *cobra.Command, _ []string) error { return job.run(cmd) },
	}
	job.addFlags(cmd)
	folderFlags(cmd, &job.check, &job.force)
	return cmd
}

func (j *sdkJob) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	languageFlag(cmd, &j.options.Languages, "write")
	flags.StringVarP(&j.options.Out, "out", "o", "sdk", "`folder` that gets a folder for each language")
	flags.StringVar(&j.sources.options.Version, "version", "", "`version` to use in place of the schema's")
	flags.BoolVar(&j.options.Local, "local", false, "write SDKs to use from their folders, not to publish")
	flags.StringVar(&j.options.Overlays, "overlays", "",
		"`folder` of hand-written files to add, with a folder for each language")
	flags.StringToStringVar(&j.options.Readmes, "readme", nil, "README of one SDK, as `language=file` (repeatable)")
	flags.StringVar(&j.options.Logo, "logo", "", "`file` that becomes the icon of the NuGet package")
	j.switches = map[string]*bool{}
	for _, option := range languages.Switches() {
		j.switches[option.Key] = flags.Bool(option.Flag, false, option.Help)
	}
	runtimeFlag(cmd, &j.options.Runtimes)
	subsetFlags(cmd, &j.sources.subset)
}

func (j *sdkJob) run(cmd *cobra.Command) error {
	// A mistake in the flags is told at once, since asking a provider for its schema can take long.
	if _, err := languages.Parse(j.options.Languages); err != nil {
		return err
	}
	if j.options.Out == "" {
		return errors.New("--out is empty; name a folder, or . for this one")
	}
	pkg, err := j.sources.load(cmd)
	if err != nil {
		return err
	}
	j.sources.project.checkPin(cmd)
	if j.check {
		if err := j.sources.checkLockAge(cmd, model.Open(pkg)); err != nil {
			return err
		}
	}
	j.options.OverlaysInPlace = j.sources.project.OverlaysInPlace
	written, err := j.write(cmd, pkg)
	if err == nil && j.options.Local && !j.check {
		link.Advise(cmd.OutOrStdout(), cmd.ErrOrStderr(), written.Out, written.Plans)
	}
	return err
}

func (j *sdkJob) write(cmd *cobra.Command, pkg *schema.Package) (*generate.Job, error) {
	j.options.Readmes = byLanguage(j.sources.project.Readmes, j.options.Readmes)
	j.options.Runtimes = byLanguage(j.sources.project.Runtimes, j.options.Runtimes)
	j.options.Switches = map[string]bool{}
	for key, isOn := range j.switches {
		j.options.Switches[key] = *isOn
	}
	planned, err := generate.Plan(model.Open(pkg), j.options)
	if err != nil {
		return nil, err
	}
	return planned, syncFolders(cmd, j.check, func(progress func(done, total int)) (synced, error) {
		folders, warnings, err := planned.Write(cmd.Context(),
			output.Options{Force: j.force, Check: j.check, Progress: progress})
		return synced{folders, warnings}, err
	})
}
