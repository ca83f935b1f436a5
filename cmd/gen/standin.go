package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// standIn answers "pulumi package gen-sdk" for the script that gen init puts on make's PATH.
type standIn struct {
	sdkJob
	cwd, server string
}

// Every command of Pulumi's takes these flags, which mean nothing here. Each maps to its letter, if it has one.
var (
	ignoredSwitches = map[string]string{
		"non-interactive":            "",
		"emoji":                      "e",
		"logtostderr":                "",
		"logflow":                    "",
		"disable-integrity-checking": "",
		"fully-qualify-stack-names":  "Q",
	}
	ignoredSettings = map[string]string{"color": "", "verbose": "v", "tracing": "", "profiling": "", "otel-traces": ""}
)

func newStandIn(sources *sources) *cobra.Command {
	s := &standIn{sdkJob: sdkJob{sources: sources}}
	cmd := &cobra.Command{
		Use:    "stand-in package gen-sdk SOURCE [flags] [--] [ARGS]",
		Short:  "Answer a call of pulumi package gen-sdk",
		Hidden: true,
		RunE:   s.run,
	}
	s.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVarP(&s.cwd, "cwd", "C", "", "`folder` to run in")
	flags.StringVar(&s.server, "server", "", "`address` from which Pulumi downloads the plugin")
	for name, letter := range ignoredSwitches {
		flags.BoolP(name, letter, false, "has no effect")
	}
	for name, letter := range ignoredSettings {
		flags.StringP(name, letter, "", "has no effect")
	}
	return cmd
}

func (s *standIn) run(cmd *cobra.Command, args []string) error {
	if len(args) < 3 || !slices.Equal(args[:2], []string{"package", "gen-sdk"}) {
		return errors.New("pulumi package gen-sdk needs a schema or a provider")
	}
	if s.cwd != "" {
		if err := os.Chdir(s.cwd); err != nil {
			return err
		}
	}
	if err := s.sources.setProviderArgs(args[3:], cmd.Flags().Changed("extension")); err != nil {
		return err
	}
	file := &s.sources.project
	if err := file.read(); err != nil {
		return err
	}
	pkg, err := s.load(cmd, args[2])
	if err != nil {
		return err
	}
	if !s.isOwnPackage(model.Open(pkg).Name) {
		file.Project = new(project.Project)
	}
	if err := file.apply(cmd); err != nil {
		return err
	}
	// The Terraform bridge passes copies of hand-written files that lie in the SDK, and then moves the result there.
	s.options.LendsOverlays = !isSamePath(s.options.Overlays, file.Overlays) && !isSamePath(s.options.Out, file.Out)
	pkg, err = s.sources.cut(cmd, pkg)
	if err != nil {
		return err
	}
	_, err = s.write(cmd, pkg)
	return err
}

// isOwnPackage reports whether the project file is for a package.
// A build may also generate the SDKs of other packages, for its tests.
func (s *standIn) isOwnPackage(name string) bool {
	own := s.sources.project.Package
	return own == "" || own == name
}

// defaultVersion is for a recipe that gives one language no version. Providers' CI puts a release's version in
// PROVIDER_VERSION, and without that the SDK would be released under the development version.
func (s *standIn) defaultVersion(name string) string {
	development := s.sources.project.Version
	if development == "" || !s.isOwnPackage(name) {
		return ""
	}
	return cmp.Or(os.Getenv("PROVIDER_VERSION"), development)
}

// load reads a source as gen sdk does. If that fails, the source may be one that Pulumi would download or run, so it
// asks Pulumi for the schema. It does not ask about a schema file, a schema that has errors, or an extension.
func (s *standIn) load(cmd *cobra.Command, source string) (*schema.Package, error) {
	options := s.sources.project.WithLock(cmd.Context(), s.sources.options, "")
	if !cmd.Flags().Changed("schema-dir") {
		options.SchemaDir = s.sources.project.SchemaDir
	}
	options.DefaultVersion = s.defaultVersion
	pkg, err := schema.Load(cmd.Context(), source, options)
	if err == nil || slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(source)) {
		return pkg, err
	}
	if _, isAtFault := errors.AsType[schema.Failure](err); isAtFault || options.Extension {
		return nil, err
	}
	saved, askErr := s.askPulumi(cmd, source)
	if askErr != nil {
		return nil, fmt.Errorf("%w; nor did pulumi package get-schema give its schema: %w", err, askErr)
	}
	defer os.Remove(saved)
	options.Args = nil
	return schema.Load(cmd.Context(), saved, options)
}

// askPulumi returns the path of a temporary file that holds the source's schema.
func (s *standIn) askPulumi(cmd *cobra.Command, source string) (string, error) {
	args := []string{"package", "get-schema"}
	if s.server != "" {
		args = append(args, "--server", s.server)
	}
	args = append(args, "--", source)
	args = append(args, s.sources.options.Args...)
	pulumi := exec.CommandContext(cmd.Context(), "pulumi", args...)
	pulumi.Stderr = cmd.ErrOrStderr()
	text, err := pulumi.Output()
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp("", "schema-*.json")
	if err != nil {
		return "", err
	}
	_, err = file.Write(text)
	return file.Name(), errors.Join(err, file.Close())
}

func isSamePath(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
